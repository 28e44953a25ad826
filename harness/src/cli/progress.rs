//! What a run shows while it works. [`Progress`] draws bars on a terminal and prints plain lines anywhere else.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::Duration,
};

use indicatif::{HumanBytes, MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};
use kubematrix_host::{cache, cache::Listener};
use kubematrix_model::{
    prose::{clip, one_line},
    record::{Cell, Planned},
};

use crate::cli::output;

#[derive(Clone)]
pub struct Progress {
    screen: MultiProgress,
    /// By download or cell; the one for the whole run is under "".
    bars: Arc<Mutex<HashMap<String, ProgressBar>>>,
    /// A line is printed for one in so many finished cells.
    stride: Arc<AtomicU64>,
    /// Each note is printed once.
    notes: Arc<Mutex<HashSet<String>>>,
    is_muted: Arc<AtomicBool>,
}

/// No note is printed while it lives.
pub struct Muted(Arc<AtomicBool>);

impl Drop for Muted {
    fn drop(&mut self) {
        self.0.store(false, Ordering::Relaxed);
    }
}

/// A run of more cells than this prints a line only for each tenth of them.
const MOST_LINES: usize = 30;
/// A download of fewer bytes gets no line in a log.
const SMALL_DOWNLOAD: u64 = 1 << 20;
const RENDERING: &str = "rendering";

impl Progress {
    pub fn new() -> Self {
        let target =
            if cache::setting("CI").is_some() { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
        Self {
            screen: MultiProgress::with_draw_target(target),
            bars: Arc::default(),
            stride: Arc::new(1.into()),
            notes: Arc::default(),
            is_muted: Arc::default(),
        }
    }

    fn bars(&self) -> MutexGuard<'_, HashMap<String, ProgressBar>> {
        self.bars.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, name: &str, length: u64, template: &str) -> ProgressBar {
        let style = ProgressStyle::with_template(template).expect("a valid template").progress_chars("=> ");
        let bar = self.screen.add(ProgressBar::new(length).with_style(style).with_message(one_line(name)));
        if !self.screen.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        self.bars().insert(name.to_owned(), bar.clone());
        bar
    }

    pub fn remove(&self, name: &str) {
        if let Some(bar) = self.bars().remove(name) {
            bar.finish_and_clear();
            self.screen.remove(&bar);
        }
    }

    fn line(&self, text: &str) {
        self.screen.suspend(|| output::note(text));
    }

    pub fn note(&self, note: &str) {
        if !self.is_muted.load(Ordering::Relaxed)
            && self.notes.lock().unwrap_or_else(PoisonError::into_inner).insert(note.to_owned())
        {
            self.line(&format!("note: {note}"));
        }
    }

    pub fn without_notes(&self) -> Muted {
        self.is_muted.store(true, Ordering::Relaxed);
        Muted(self.is_muted.clone())
    }

    pub fn warn(&self, warning: &str) {
        self.line(&format!("warning: {warning}"));
    }

    pub fn listener(&self) -> Listener {
        let progress = self.clone();
        Arc::new(move |event| match event {
            cache::DownloadProgress::Note(note) => progress.note(&note),
            cache::DownloadProgress::Rendered { done, total } => progress.rendered(done, total),
            cache::DownloadProgress::Downloaded { name } => progress.remove(&name),
            cache::DownloadProgress::Download { name, done, total } => progress.downloading(&name, done, total),
        })
    }

    fn downloading(&self, name: &str, done: u64, total: Option<u64>) {
        let known = self.bars().get(name).cloned();
        let bar = known.unwrap_or_else(|| {
            if self.screen.is_hidden() && total.is_none_or(|bytes| bytes > SMALL_DOWNLOAD) {
                self.line(&format!(
                    "fetching {name}{}",
                    total.map(|n| format!(" ({})", HumanBytes(n))).unwrap_or_default()
                ));
            }
            self.add(name, total.unwrap_or(0), "  [{bar:20}] {bytes:>10} fetching {wide_msg}")
        });
        bar.set_position(done);
    }

    fn rendered(&self, done: usize, total: usize) {
        let known = self.bars().get(RENDERING).cloned();
        let bar =
            known.unwrap_or_else(|| self.add(RENDERING, 0, "[{bar:30}] {pos}/{len} applications rendered, {elapsed}"));
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        if self.screen.is_hidden() && !self.is_muted.load(Ordering::Relaxed) && done >= 256 && done.is_power_of_two() {
            self.line(&format!("rendered {done} of the {total} applications found so far"));
        }
    }

    pub fn expect_cells(&self, cells: usize, is_verbose: bool) {
        self.remove(RENDERING);
        self.stride.store(if is_verbose || cells <= MOST_LINES { 1 } else { cells as u64 / 10 }, Ordering::Relaxed);
        self.add("", cells as u64, "[{bar:30}] {pos}/{len} cells, {elapsed}");
    }

    pub fn started(&self, plan: &Planned) {
        self.remove(&plan.to_string());
        self.add(&plan.to_string(), 0, "  {spinner} {elapsed:>3} {wide_msg}");
    }

    pub fn doing(&self, plan: &Planned, what: &str) {
        self.line(&format!("{plan}: {}", clip(&one_line(what), 200)));
    }

    pub fn finished(&self, cell: &Cell) {
        self.remove(&cell.plan.to_string());
        let Some(whole) = self.bars().get("").cloned() else { return };
        whole.inc(1);
        let is_news = cell.contradicts_claim() || cell.status == kubematrix_model::record::Status::Error;
        let is_due = match self.stride.load(Ordering::Relaxed) {
            1 => self.screen.is_hidden() || is_news,
            stride => self.screen.is_hidden() && whole.position() % stride == 1,
        };
        if is_due {
            let total = whole.length().unwrap_or(0).to_string();
            let cause = cell.cause().map(|cause| format!(": {}", clip(&one_line(cause), 160))).unwrap_or_default();
            let is_listed = cell.status == kubematrix_model::record::Status::Fail
                && cell.plan.claim == kubematrix_model::record::Claim::Broken;
            let cause = if is_listed { format!(", as listed{cause}") } else { cause };
            let (done, width) = (whole.position(), total.len());
            self.line(&format!(
                "[{done:width$}/{total}] {:8} {} ({:.1} s){cause}",
                cell.status, cell.plan, cell.seconds
            ));
        }
    }

    pub fn clear(&self) {
        self.bars().drain().for_each(|(_, bar)| bar.finish_and_clear());
    }
}
