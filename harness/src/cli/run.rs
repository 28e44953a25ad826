//! `run`: from a config and filters to a [`RunPlan`], and from a plan to a table and an exit status.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, bail};
use clap::ValueEnum;
use kubematrix_cluster::external::External;
use kubematrix_host::{files, process::scratch};
use kubematrix_inputs::{
    config,
    config::Matrix,
    plan::{identity::Unrepeatable, row::LoadedRow},
    scenario::Scenario,
};
use kubematrix_model::{
    KindSettings, Platform,
    fault::BadInput,
    prose::{command_line, count, suggestion, without_login},
    record,
    record::{Cell, Record, Status, moving::Move, table::Table},
    redact::Secrets,
    version::{Minor, Version},
};

use crate::{
    cli::{
        args,
        args::{DEFAULT_CONFIG, DEFAULT_RESULTS, Format, How, Provider},
        exit::{Exit, is_denied},
        output,
        results_writer::{Privacy, ResultsWriter},
        session::Session,
        signals::Signals,
    },
    runner,
    runner::{Context, Options, Update},
    store::Store,
};

const MOST_CELLS: usize = 50_000;

#[derive(Default)]
pub struct RunPlan {
    pub rows: Vec<Arc<LoadedRow>>,
    pub versions: Vec<Version>,
    /// The version that a move starts from, which is one of `versions`.
    pub from: Option<Minor>,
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

pub async fn main(args: args::Run, signals: &mut Signals) -> Result<Exit> {
    let session = Session::fetching(&args.how.fetching)?;
    match signals.race_loading(plan(&args, &session)).await {
        Ok(plan) => Ok(execute(plan?, &args.how, &session, signals).await?.0),
        Err(interrupted) => Ok(interrupted),
    }
}

/// The rows that `--operator` selects. A hidden row only runs when it is named.
fn select(matrix: &Matrix, selectors: &[String], problems: &mut BadInput) -> Vec<usize> {
    let ids = || matrix.rows.iter().map(|row| &row.id);
    for selector in
        selectors.iter().filter(|selector| !matrix.rows.is_empty() && !ids().any(|id| id.is_selected_by(selector)))
    {
        problems.keep(config::find(ids(), selector).map_err(|problem| BadInput::of(format!("--operator: {problem}"))));
    }
    let selected = |row: &config::Row| {
        if selectors.is_empty() { !row.hidden } else { selectors.iter().any(|it| row.id.is_selected_by(it)) }
    };
    (0..matrix.rows.len()).filter(|&index| selected(&matrix.rows[index])).collect()
}

fn keep_scenarios(rows: &mut Vec<LoadedRow>, names: &[String]) -> Result<(), BadInput> {
    let scenarios = || rows.iter().flat_map(|loaded| &loaded.scenarios);
    if let Some(name) = names.iter().find(|name| !scenarios().any(|scenario| scenario.is_called(name))) {
        let known: std::collections::BTreeSet<&str> = scenarios().map(|scenario| scenario.name.as_str()).collect();
        return Err(BadInput::of(format!(
            "--scenario: no scenario is `{name}`; {}",
            suggestion(name, &Vec::from_iter(known))
        )));
    }
    for loaded in rows.iter_mut() {
        let is_named = |scenario: &Scenario| names.iter().any(|name| scenario.is_called(name));
        (loaded.scenarios, loaded.left_out) = loaded.scenarios.drain(..).partition(is_named);
    }
    rows.retain(|loaded| !loaded.scenarios.is_empty());
    Ok(())
}

/// A forgotten `{release}` makes a table that tests one release many times.
fn warn_of_identical_releases(rows: &[LoadedRow], session: &Session) {
    let mut alike = std::collections::BTreeMap::<_, Vec<&str>>::new();
    for loaded in rows.iter().filter(|it| it.load_failure.is_none() && !it.sources.is_empty()) {
        let id = &loaded.row.id;
        alike.entry((&id.operator, &id.variant, loaded.content())).or_default().push(&id.release);
    }
    for ((operator, ..), releases) in alike.into_iter().filter(|(_, releases)| releases.len() > 1) {
        let releases = kubematrix_model::prose::some_of(&releases, 6);
        session.progress.warn(&format!(
            "these releases of {operator} install and run identical things, so their rows will be the same: {releases}"
        ));
    }
}

async fn plan(args: &args::Run, session: &Session) -> Result<RunPlan> {
    let (matrix, mut problems) = session.config(&args.config).await;
    let selected = select(&matrix, &args.operator, &mut problems);
    let range = args.versions.as_ref().or(matrix.kubernetes.as_ref());
    let mut rows = session.load_rows(&matrix, &selected, problems).await?;
    let Some(range) = range else {
        bail!(BadInput::of(
            "no versions are named; give some, as in `kubematrix run last:4`, or set `kubernetes` in the config"
        ));
    };
    if rows.is_empty() {
        bail!(BadInput::of("every row is hidden, so there is nothing to run"));
    }
    warn_of_identical_releases(&rows, session);
    if !args.scenario.is_empty() {
        keep_scenarios(&mut rows, &args.scenario)?;
    }
    let versions = session.versions(range).await?;
    let whole =
        matrix.kubernetes.as_ref().and_then(|all| all.versions(versions.last()?.minor).ok()).unwrap_or_default();
    let stops_early = matrix.kubernetes.as_ref().is_some_and(|all| all.needs_newest()) && !range.needs_newest();
    let fewer_versions =
        stops_early || whole.iter().any(|wanted| versions.iter().all(|version| version.minor != wanted.minor));

    let mut flags: Vec<String> = args.scenario.iter().map(|name| format!("--scenario={name}")).collect();
    if args.config != Path::new(DEFAULT_CONFIG) {
        flags.extend(["--config".to_owned(), files::shown(&args.config)]);
    }
    Ok(RunPlan {
        rows: crate::cli::platforms::spread(session, &matrix, rows, range, &args.how.platform).await?,
        versions,
        out: Some(args.out.clone()),
        filtered: fewer_versions
            || !args.operator.is_empty()
            || !args.scenario.is_empty()
            || !args.how.platform.is_empty(),
        kind: matrix.kind,
        how_to_run: Some("add [operator.run] to each of those rows; an empty table is enough"),
        secrets: matrix.secrets,
        reproduce: Some(Box::new(move |cell, version| {
            let words = ["run".to_owned(), version, format!("--operator={}", cell.plan.row.selector())];
            words.into_iter().chain(flags.iter().cloned()).collect()
        })),
        ..RunPlan::default()
    })
}

/// Runs a plan, saving cells as they end, and prints the table.
pub async fn execute(mut plan: RunPlan, how: &How, session: &Session, signals: &mut Signals) -> Result<(Exit, Record)> {
    let planned = |plan: &RunPlan| {
        let minors = || plan.versions.iter().map(|version| version.minor);
        Vec::from_iter(
            plan.rows.iter().flat_map(|loaded| minors().filter(|it| loaded.runs_on(*it)).map(|it| loaded.plan(it))),
        )
    };
    let (mut elsewhere, has_platforms) =
        (planned(&plan), plan.rows.iter().any(|loaded| loaded.platform.name.is_some()));
    let mut row_order = Vec::new();
    if let Some(shard) = how.shard {
        row_order.extend(plan.rows.iter().map(|loaded| loaded.row.id.clone()));
        (plan.rows, plan.versions) = shard.share(&plan.rows, &plan.versions, plan.from.is_some())?;
    }
    let (own, spare) = (planned(&plan), plan.spare.take());
    let keys = HashSet::<_>::from_iter(own.iter().map(|it| it.key()));
    elsewhere.retain(|it| !keys.contains(&it.key()));
    let cells = own.len();
    if cells > MOST_CELLS {
        bail!(BadInput::of(format!("this run has {cells} cells, and the limit is {MOST_CELLS}")));
    }
    Context::check_chosen_provider(how.provider.name()).await?;

    let store = plan.out.as_deref().map(Store::open).transpose()?;
    let known = store.as_ref().filter(|_| how.resume).map(Store::verdicts).unwrap_or_default();
    let privacy = Privacy::new(&plan.rows, &plan.secrets, session, store.is_some())?;
    let mut results = ResultsWriter::begin(store, privacy, own, elsewhere, plan.filtered)?;
    results.record.run.cluster = plan.cluster;
    results.record.run.from = plan.from;
    results.record.run.row_order = row_order;
    // Remove what killed runs left. Errors are ignored here, and `clean` reports them.
    scratch::abandoned().iter().for_each(|path| drop(scratch::remove(path)));
    let options = Options {
        provider: how.provider.name(),
        kind: plan.kind.clone(),
        jobs: how.jobs.map(usize::from),
        retries: how.retries,
        verbose: how.verbose,
        fresh: how.fresh,
        known,
    };
    let (context, mut events) = session.context(options);
    let progress = &session.progress;
    progress.expect_cells(cells, how.verbose);
    let mut not_resumed = BTreeMap::<Unrepeatable, usize>::new();
    let mut misconfigured = None;
    let mut handle = |event: Update, results: &mut ResultsWriter| {
        match event {
            Update::NotResumed(reason) => *not_resumed.entry(reason).or_default() += 1,
            Update::BadInput(planned) => misconfigured = Some(planned),
            Update::Note(note) => progress.note(&note),
            Update::Doing(planned, what) => progress.doing(&planned, &what),
            Update::Started(planned) => progress.started(&planned),
            Update::Finished(mut finished) => {
                let cell = &mut finished.cell;
                let exact =
                    cell.server_version.as_deref().and_then(Version::within).unwrap_or(cell.plan.kubernetes.into());
                let mut words = plan.reproduce.as_ref().map(|words| words(cell, exact.to_string())).unwrap_or_default();

                words.extend(
                    has_platforms.then(|| {
                        format!("--platform={}", cell.plan.row.platform.as_deref().unwrap_or(Platform::STOCK))
                    }),
                );
                let can_be_chosen = cell.server_version.is_some()
                    && <Provider as ValueEnum>::from_str(&cell.provider.to_string(), false).is_ok();
                words.extend(can_be_chosen.then(|| format!("--provider={}", cell.provider)));
                let mirrors = how.fetching.mirrors.all.iter();
                words.extend(
                    mirrors.map(|it| format!("--mirror={}={}", without_login(&it.from), without_login(&it.to))),
                );
                cell.reproduce = format!("kubematrix {}", command_line(&words));
                results.add(*finished)?;
            }
        }
        anyhow::Ok(())
    };
    let borrowed = context.borrowed_clusters();
    let mut running = tokio::spawn(runner::run(context, plan.rows.clone(), plan.versions.clone(), spare));
    let consume = async {
        loop {
            tokio::select! {
                event = events.recv() => match event {
                    Some(event) => handle(event, &mut results)?,
                    None => return anyhow::Ok((&mut running).await?),
                },
                // A cell is announced once it is on disk.
                () = results.due() => results.save()?.iter().for_each(|cell| progress.finished(cell)),
            }
        }
    };
    let ending = signals.race(consume).await;
    running.abort();
    while let Some(event) = events.recv().await {
        handle(event, &mut results)?;
    }
    let interrupted = ending.as_ref().err().copied();
    results.record.run.finished = matches!(ending, Ok(Ok(()))).then(record::now);
    results.save()?.iter().for_each(|cell| progress.finished(cell));
    let unreturned = give_back(&borrowed, signals).await;
    ending.unwrap_or(Ok(()))?;
    progress.clear();
    let format = plan.format.unwrap_or(Format::Terminal);
    output::data(if format == Format::Terminal { "\n" } else { "" })?;
    output::data(&crate::cli::stored::render(&results.record, format, plan.out.as_deref(), how.verbose))?;
    crate::cli::github::announce(&results.record, format == Format::Terminal);
    let table = Table::of(&results.record);
    if how.resume {
        output::note(&format!("--resume kept {} of {}", table.count(|cell| cell.resumed), count(cells, "cell")));
        not_resumed.iter().for_each(|(reason, cells)| output::note(&format!("  {cells} ran again, because {reason}")));
    }
    let idle = plan.rows.iter().filter(|loaded| loaded.row.run.is_none() && loaded.has_program()).count();
    if let Some(how_to_run) = plan.how_to_run.filter(|_| idle > 0) {
        output::note(&format!(
            "The programs of {} did not run. To run their images, {how_to_run}.",
            count(idle, "row")
        ));
    }
    advise(&Table::of(&Move::of(&results.record).news), plan.out.as_deref(), how);
    if let Some(planned) = misconfigured.filter(|_| interrupted.is_none()) {
        bail!(BadInput::of(format!("{planned}: [operator.run] does not fit the chart's workloads, as its cell says")));
    }
    Ok((interrupted.or(unreturned).unwrap_or_else(|| Exit::of_record(&results.record, &how.deny)), results.record))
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
