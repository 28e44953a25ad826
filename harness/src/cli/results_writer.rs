//! Finished cells on their way to disk. The [`ResultsWriter`] keeps a results directory whole and current during a run.

use std::{
    collections::HashMap,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Result;
use kubematrix_host::process::{self, scratch};
use kubematrix_inputs::{plan, plan::row::LoadedRow};
use kubematrix_model::{
    record,
    record::{Cell, FORMAT, Planned, Record, Run, Suggestion},
    redact,
    redact::{Paths, Secrets},
};

use crate::{cli::session::Session, runner::Finished, store::Store};

/// Saving rewrites whole files. To keep a large run linear, it may take this share of the time at most.
const SAVING_SHARE: u32 = 100;

/// What is kept out of every cell.
pub struct Privacy {
    secrets: Secrets,
    paths: Paths,
}

impl Privacy {
    /// Paths stay as they are when no results are written, so that the terminal shows files as they were named.
    pub fn new(rows: &[Arc<LoadedRow>], known: &Secrets, session: &Session, writes_results: bool) -> Result<Self> {
        let mut secrets = plan::secrets::in_environment();
        secrets.extend(known);
        rows.iter().for_each(|row| secrets.extend(&plan::secrets::in_config(row)));
        if !writes_results {
            return Ok(Self { secrets, paths: Paths::default() });
        }
        let mut named = vec![
            (session.scratch.path().to_owned(), "$TMPDIR/kubematrix"),
            (session.cache.root().to_owned(), "$KUBEMATRIX_CACHE"),
        ];
        named.extend(dirs::home_dir().map(|home| (home, "~")));
        let mut others = Vec::from_iter(rows.iter().flat_map(|row| plan::secrets::directories(row)));
        others.extend(scratch::executable().parent().map(Path::to_owned).into_iter().chain([std::env::temp_dir()]));
        Ok(Self { secrets, paths: Paths::new(&std::env::current_dir()?, &named, &others) })
    }
}

pub struct ResultsWriter {
    pub record: Record,
    store: Option<Store>,
    privacy: Privacy,
    unsaved: Vec<Cell>,
    next_save: Instant,
}

impl ResultsWriter {
    pub fn begin(
        store: Option<Store>,
        privacy: Privacy,
        planned: Vec<Planned>,
        elsewhere: Vec<Planned>,
        filtered: bool,
    ) -> Result<Self> {
        let started = record::now();
        let id = run_id(started);
        let harness = env!("CARGO_PKG_VERSION").to_owned();
        let run = Run { id, harness, started, filtered, ..Run::default() };
        let record = Record { format: FORMAT, run, planned, elsewhere, ..Record::default() };
        let mut results = Self { record, store, privacy, unsaved: Vec::new(), next_save: Instant::now() };
        results.store.iter().try_for_each(Store::retire_record)?;
        results.save()?;
        Ok(results)
    }

    pub fn paths(&self) -> &Paths {
        &self.privacy.paths
    }

    pub fn publishable(
        &self,
        Finished { cell, evidence, mut secrets }: Finished,
    ) -> Result<(Cell, Vec<(String, String)>)> {
        secrets.extend(&self.privacy.secrets);
        let evidence = if self.store.is_some() { evidence } else { Vec::new() };
        redact::publishable(&cell, evidence, secrets, &self.privacy.paths, |file| Path::new(file).exists())
    }

    /// Every cell and every evidence file enters the results here, and nowhere else.
    pub fn add(&mut self, finished: Finished) -> Result<()> {
        let (mut cell, evidence) = self.publishable(finished)?;
        if let Some(store) = self.store.as_ref().filter(|_| !evidence.is_empty()) {
            let name = format!("{}-{}", cell.plan.slug(), cell.provider);
            cell.evidence = Some(store.write_evidence(&self.record.run.id, &name, &evidence)?);
        }
        self.unsaved.push(cell);
        Ok(())
    }

    pub fn add_suggestion(&mut self, suggestion: &Suggestion, mut secrets: Secrets) -> Result<()> {
        secrets.extend(&self.privacy.secrets);
        self.record.suggestions.push(redact::publishable_suggestion(suggestion, &secrets, &self.privacy.paths)?);
        Ok(())
    }

    /// Resolves when there is something to save and it is time to.
    pub async fn due(&self) {
        if self.unsaved.is_empty() {
            std::future::pending::<()>().await;
        }
        tokio::time::sleep_until(self.next_save.into()).await;
    }

    /// Returns the cells that this call wrote to disk for the first time.
    pub fn save(&mut self) -> Result<Vec<Cell>> {
        let (started, saved) = (Instant::now(), std::mem::take(&mut self.unsaved));
        self.record.cells.extend(saved.iter().cloned());
        let places: HashMap<_, usize> = self.record.planned.iter().map(Planned::key).zip(0..).collect();
        self.record.cells.sort_by_cached_key(|cell| places.get(&cell.plan.key()).copied());
        kubematrix_judge::compare(&mut self.record.cells);
        self.store.iter().try_for_each(|store| crate::cli::publish::write(store, &mut self.record))?;
        self.next_save = Instant::now() + (started.elapsed() * SAVING_SHARE).saturating_sub(Duration::from_millis(500));
        Ok(saved)
    }
}

/// A name for a run that starts now, which sorts by time.
pub fn run_id(started: jiff::Timestamp) -> String {
    format!("{}-{}", started.strftime("%Y%m%d-%H%M%S"), process::run_id())
}
