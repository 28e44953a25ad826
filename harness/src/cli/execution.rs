//! From a [`RunPlan`] to a table and an exit status. An [`Execution`] runs the cells, and saves each as it ends.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, bail};
use clap::ValueEnum;
use kubematrix_cluster::external::External;
use kubematrix_host::{files, process::scratch};
use kubematrix_inputs::plan::{identity::Unrepeatable, row::LoadedRow};
use kubematrix_model::{
    KindSettings, Platform,
    fault::BadInput,
    prose::{command_line, count, without_login},
    record,
    record::{Cell, Planned, Status, moving::Move, table::Table},
    redact::Secrets,
    version::{Minor, Version},
};

use crate::{
    cli::{
        args::{DEFAULT_RESULTS, Format, How, Provider},
        exit::{Exit, is_denied},
        gate::Gate,
        output,
        results_writer::{Privacy, ResultsWriter},
        session::Session,
        signals::Signals,
    },
    runner,
    runner::{Context, Finished, Options, Update},
    store::Store,
};

const MOST_CELLS: usize = 50_000;

#[derive(Default)]
pub struct RunPlan {
    pub rows: Vec<Arc<LoadedRow>>,
    pub versions: Vec<Version>,
    /// The version that a move starts from, which is one of `versions`.
    pub from: Option<Minor>,
    pub gate: Option<Gate>,
    pub out: Option<PathBuf>,
    pub filtered: bool,
    /// The version of the live cluster that the rows were read from.
    pub cluster: Option<Minor>,
    /// Those that were learned before the rows were loaded, and that any cell may repeat.
    pub secrets: Secrets,
    /// Default: the terminal's.
    pub format: Option<Format>,
    pub kind: KindSettings,
    pub reproduce: Option<Reproduce>,
    /// A cluster that was started while the rows were being found.
    pub spare: Option<runner::ClusterSlot>,
    /// What would make the programs of a row run, where they do not.
    pub how_to_run: Option<&'static str>,
}

/// The words after `kubematrix` that run a cell again, given its exact version.
type Reproduce = Box<dyn Fn(&Cell, String) -> Vec<String>>;

impl RunPlan {
    fn cells(&self) -> Vec<Planned> {
        let of_row = |loaded: &Arc<LoadedRow>| {
            let minors = self.versions.iter().map(|version| version.minor).filter(|it| loaded.runs_on(*it));
            Vec::from_iter(minors.map(|it| loaded.plan(it)))
        };
        self.rows.iter().flat_map(of_row).collect()
    }

    fn all_rows(&self) -> Vec<Arc<LoadedRow>> {
        self.rows.iter().chain(self.gate.iter().flat_map(|gate| &gate.rows)).cloned().collect()
    }

    pub fn options(&self, how: &How) -> Options {
        Options {
            provider: how.provider.name(),
            kind: self.kind.clone(),
            jobs: how.jobs.map(usize::from),
            retries: how.retries,
            verbose: how.verbose,
            fresh: how.fresh,
            ..Options::default()
        }
    }
}

pub struct Execution<'a> {
    pub plan: RunPlan,
    pub results: ResultsWriter,
    /// How to exit, if a signal came.
    pub interrupted: Option<Exit>,
    how: &'a How,
    session: &'a Session,
    has_platforms: bool,
    not_resumed: BTreeMap<Unrepeatable, usize>,
    misconfigured: Option<Planned>,
    /// How to exit, if an external cluster was not given back.
    unreturned: Option<Exit>,
}

impl<'a> Execution<'a> {
    /// Runs all the cells of a plan, or of this shard of it.
    pub async fn of(mut plan: RunPlan, how: &'a How, session: &'a Session, signals: &mut Signals) -> Result<Self> {
        let has_platforms = plan.rows.iter().any(|loaded| loaded.platform.name.is_some());
        let (mut elsewhere, mut row_order) = (plan.cells(), Vec::new());
        if let Some(shard) = how.shard {
            row_order.extend(plan.rows.iter().map(|loaded| loaded.row.id.clone()));
            (plan.rows, plan.versions) = shard.share(&plan.rows, &plan.versions, plan.from.is_some())?;
        }
        let own = plan.cells();
        let keys = HashSet::<_>::from_iter(own.iter().map(|it| it.key()));
        elsewhere.retain(|it| !keys.contains(&it.key()));
        if own.len() > MOST_CELLS {
            bail!(BadInput::of(format!("this run has {} cells, and the limit is {MOST_CELLS}", own.len())));
        }
        Context::check_chosen_provider(how.provider.name()).await?;

        let store = plan.out.as_deref().map(Store::open).transpose()?;
        let known = store.as_ref().filter(|_| how.resume).map(Store::verdicts).unwrap_or_default();
        let privacy = Privacy::new(&plan.all_rows(), &plan.secrets, session, store.is_some())?;
        let mut results = ResultsWriter::begin(store, privacy, own, elsewhere, plan.filtered)?;
        results.record.run.cluster = plan.cluster;
        results.record.run.from = plan.from;
        results.record.run.baseline = plan.gate.as_ref().map(|gate| gate.baseline.clone());
        results.record.run.row_order = row_order;
        // Remove what killed runs left. Errors are ignored here, and `clean` reports them.
        scratch::abandoned().iter().for_each(|path| drop(scratch::remove(path)));
        let options = Options { known, ..plan.options(how) };
        let mut execution = Self {
            plan,
            results,
            interrupted: None,
            how,
            session,
            has_platforms,
            not_resumed: BTreeMap::new(),
            misconfigured: None,
            unreturned: None,
        };
        execution.run_cells(options, signals).await?;
        Ok(execution)
    }

    async fn run_cells(&mut self, options: Options, signals: &mut Signals) -> Result<()> {
        let (context, mut events) = self.session.context(options);
        let (progress, borrowed) = (&self.session.progress, context.borrowed_clusters());
        progress.expect_cells(self.results.record.planned.len(), self.how.verbose);
        let cells = runner::run(context, self.plan.all_rows(), self.plan.versions.clone(), self.plan.spare.take());
        let mut running = tokio::spawn(cells);
        let consume = async {
            loop {
                tokio::select! {
                    event = events.recv() => match event {
                        Some(event) => self.handle(event)?,
                        None => return anyhow::Ok((&mut running).await?),
                    },
                    // A cell is announced once it is on disk.
                    () = self.results.due() => self.results.save()?.iter().for_each(|cell| progress.finished(cell)),
                }
            }
        };
        let ending = signals.race(consume).await;
        running.abort();
        while let Some(event) = events.recv().await {
            self.handle(event)?;
        }
        self.interrupted = ending.as_ref().err().copied();
        self.results.record.run.finished = matches!(ending, Ok(Ok(()))).then(record::now);
        self.results.save()?.iter().for_each(|cell| progress.finished(cell));
        if let Some(gate) = self.plan.gate.as_mut().filter(|_| self.results.record.run.finished.is_some()) {
            gate.compare(&mut self.results.record);
            self.results.save()?;
        }
        self.unreturned = give_back(&borrowed, signals).await;
        progress.clear();
        ending.unwrap_or(Ok(()))
    }

    fn handle(&mut self, event: Update) -> Result<()> {
        let progress = &self.session.progress;
        match event {
            Update::NotResumed(reason) => *self.not_resumed.entry(reason).or_default() += 1,
            Update::BadInput(planned) => self.misconfigured = Some(planned),
            Update::Note(note) => progress.note(&note),
            Update::Doing(planned, what) => progress.doing(&planned, &what),
            Update::Started(planned) => progress.started(&planned),
            Update::Finished(mut finished) => {
                let mut words = self.command_for(&finished.cell);
                finished.cell.reproduce_beside = self.results.paths().hide_in_command(&mut words);
                finished.cell.reproduce = format!("kubematrix {}", command_line(&words));
                match self.plan.gate.as_mut().filter(|gate| gate.has(&finished.cell.plan.row)) {
                    Some(gate) => {
                        progress.remove(&finished.cell.plan.to_string());
                        gate.add(self.results.publishable(Finished { evidence: Vec::new(), ..*finished })?.0);
                    }
                    None => self.results.add(*finished)?,
                }
            }
        }
        Ok(())
    }

    /// The words after `kubematrix` that run a cell again.
    fn command_for(&self, cell: &Cell) -> Vec<String> {
        let exact = cell.server_version.as_deref().and_then(Version::within).unwrap_or(cell.plan.kubernetes.into());
        let version = if cell.plan.is_next { "next".to_owned() } else { exact.to_string() };
        let mut words = self.plan.reproduce.as_ref().map(|words| words(cell, version)).unwrap_or_default();
        let platform = cell.plan.row.platform.as_deref().unwrap_or(Platform::STOCK);
        words.extend(self.has_platforms.then(|| format!("--platform={platform}")));
        let can_be_chosen =
            cell.server_version.is_some() && Provider::from_str(&cell.provider.to_string(), false).is_ok();
        words.extend(can_be_chosen.then(|| format!("--provider={}", cell.provider)));
        // A mirror in this machine's own files is of no use to a reader.
        let mirrors = self.how.fetching.mirrors.all.iter().filter(|it| !it.to.starts_with("file:"));
        words.extend(mirrors.map(|it| format!("--mirror={}={}", without_login(&it.from), without_login(&it.to))));
        words
    }

    /// Prints the table, and what to do next.
    pub fn conclude(&self) -> Result<Exit> {
        let (Self { plan, how, .. }, record) = (self, &self.results.record);
        let format = plan.format.unwrap_or(Format::Terminal);
        output::data(if format == Format::Terminal { "\n" } else { "" })?;
        output::data(&crate::cli::stored::render(record, format, plan.out.as_deref(), how.verbose))?;
        crate::cli::github::announce(record, format == Format::Terminal);
        if how.resume {
            let kept = Table::of(record).count(|cell| cell.resumed);
            output::note(&format!("--resume kept {kept} of {}", count(record.planned.len(), "cell")));
            self.not_resumed
                .iter()
                .for_each(|(reason, cells)| output::note(&format!("  {cells} ran again, because {reason}")));
        }
        let idle = plan.rows.iter().filter(|loaded| loaded.row.run.is_none() && loaded.has_program()).count();
        if let Some(how_to_run) = plan.how_to_run.filter(|_| idle > 0) {
            output::note(&format!(
                "The programs of {} did not run. To run their images, {how_to_run}.",
                count(idle, "row")
            ));
        }
        advise(&Table::of(&Move::of(record).news), plan.out.as_deref(), how);
        if let Some(out) = plan.out.as_deref().filter(|_| plan.from.is_some()) {
            let results = Some(files::shown(out)).filter(|_| out != Path::new(DEFAULT_RESULTS));
            let words = Vec::from_iter(["plan"].into_iter().chain(results.iter().flat_map(|it| ["--results", it])));
            output::note(&format!("For the runbook: kubematrix {}", command_line(&words)));
        }
        if let Some(planned) = self.misconfigured.as_ref().filter(|_| self.interrupted.is_none()) {
            bail!(BadInput::of(format!(
                "{planned}: [operator.run] does not fit the chart's workloads, as its cell says"
            )));
        }
        Ok(self.interrupted.or(self.unreturned).unwrap_or_else(|| Exit::of_record(record, &how.deny)))
    }
}

/// An interrupt leaves an external cluster as it was at that moment, and only a second one keeps it so. Returns how to exit
/// if a cluster was not given back.
pub async fn give_back(borrowed: &External, signals: &mut Signals) -> Option<Exit> {
    let (problem, exit) = match signals.race(borrowed.give_back()).await {
        Ok(outcome) => (format!("{:#}", outcome.err()?), Exit::ERROR),
        Err(exit) => {
            ("an external cluster may still hold a cell's objects, and `down` may not have run".to_owned(), exit)
        }
    };
    output::note(&format!("error: {problem}"));
    Some(exit)
}

fn advise(table: &Table<'_>, out: Option<&Path>, how: &How) {
    let denied = table.count(|cell| is_denied(cell, &how.deny));
    if denied > 0 {
        output::note(&format!("--deny refuses {}", count(denied, "cell")));
    }
    let Some(out) = out else { return };
    output::note(&format!("Results are in {}", files::shown(out)));
    let urgency = |cell: &&Cell| (!cell.contradicts_claim(), cell.status != Status::Error, cell.status != Status::Fail);
    if let Some(cell) =
        table.cells().filter(|cell| !cell.findings.is_empty() || cell.status == Status::Error).min_by_key(urgency)
    {
        let mut words = vec!["explain".to_owned(), cell.plan.row.selector(), cell.plan.kubernetes.to_string()];
        words.extend(cell.plan.row.platform.iter().map(|name| format!("--platform={name}")));
        if out != Path::new(DEFAULT_RESULTS) {
            words.extend(["--results".to_owned(), files::shown(out)]);
        }
        output::note(&format!("For details: kubematrix {}", command_line(&words)));
    }
}
