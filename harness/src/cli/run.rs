//! `run`: from a config and filters to a [`RunPlan`].

use std::path::Path;

use anyhow::{Result, bail};
use kubematrix_host::files;
use kubematrix_inputs::{config, config::Matrix, plan::row::LoadedRow, scenario::Scenario};
use kubematrix_model::{fault::BadInput, prose::suggestion, version::OLDEST};

use crate::cli::{
    args,
    args::DEFAULT_CONFIG,
    execution::{Execution, RunPlan},
    exit::Exit,
    session::Session,
    signals::Signals,
};

pub async fn main(args: args::Run, signals: &mut Signals) -> Result<Exit> {
    let session = Session::fetching(&args.how.fetching)?;
    match signals.race_loading(plan(&args, &session)).await {
        Ok(plan) => Execution::of(plan?, &args.how, &session, signals).await?.conclude(),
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

/// Takes `[operator.run]` from each row, with all that rests on it. Its manifests may well work where it is `broken`.
fn stop_running(matrix: &mut Matrix) {
    for row in matrix.rows.iter_mut().filter(|row| row.run.is_some()) {
        (row.run, row.broken, row.upgrade_broken) = (None, None, None);
        row.platform_claims.values_mut().for_each(|(_, broken)| *broken = None);
        row.scenarios.clear();
        row.samples.clear();
        row.settings += "manifests only";
    }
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
    let (mut matrix, mut problems) = session.config(&args.config).await;
    if args.manifests_only {
        stop_running(&mut matrix);
    }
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
    let last = versions.iter().map(|it| it.minor).rfind(|it| Some(*it) != session.cache.next()).unwrap_or(OLDEST);
    let whole = matrix.kubernetes.as_ref().and_then(|all| all.versions(last, last.next()).ok()).unwrap_or_default();
    let stops_early = matrix.kubernetes.as_ref().is_some_and(|all| all.needs_newest()) && !range.needs_newest();
    let fewer_versions =
        stops_early || whole.iter().any(|wanted| versions.iter().all(|version| version.minor != wanted.minor));

    let mut flags: Vec<String> = args.scenario.iter().map(|name| format!("--scenario={name}")).collect();
    flags.extend(args.manifests_only.then(|| "--manifests-only".to_owned()));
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
        how_to_run: (!args.manifests_only)
            .then_some("add [operator.run] to each of those rows; an empty table is enough"),
        secrets: matrix.secrets,
        reproduce: Some(Box::new(move |cell, version| {
            let words = ["run".to_owned(), version, format!("--operator={}", cell.plan.row.selector())];
            words.into_iter().chain(flags.iter().cloned()).collect()
        })),
        ..RunPlan::default()
    })
}
