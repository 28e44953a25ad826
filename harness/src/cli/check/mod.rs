//! `check`: a run of the rows that are found in files, a repository or a live cluster.

mod change;
mod private;
mod save;
mod sources;

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use kubematrix_inputs::{
    candidates::ChartRepository,
    config,
    config::{Matrix, Platforms},
    discover::{Found, cluster::LiveInventory},
    sources::sensitive::assignments,
};
use kubematrix_model::{
    fault::BadInput,
    prose::{pattern, without_login},
    redact::{REDACTED, Secrets},
    version::{Minor, Range, Reported, Version},
};
use tokio::task::JoinSet;

use self::sources::Inventory;
use crate::{
    cli::{
        args,
        execution::{Execution, RunPlan},
        exit::Exit,
        gate::Gate,
        platforms,
        session::Session,
        signals::Signals,
    },
    runner::{ClusterSlot, OnDemand, Options},
    suggest,
};

const USUAL_VERSIONS: &str = "last:4";

/// The versions after a cluster's own. One that is already the newest is judged as it is.
async fn versions_after(own: Version, session: &Session) -> Result<Range> {
    let newest = session.cache.newest().await?;
    if own.minor >= newest {
        session.progress.note(&format!("no Kubernetes after {} can be had, so it is judged on {newest}", own.minor));
    }
    format!("{}..{newest}", own.minor.next().min(newest)).parse().map_err(anyhow::Error::msg)
}

/// The arguments that find the same rows again. A value that is given with `--set` may be a password.
fn arguments(args: &args::Check, secrets: &Secrets) -> Vec<String> {
    let masked = |found: &regex::Captures<'_>| match private::is_private(&found[1], &found[2], secrets) {
        true => format!("{}={REDACTED}", &found[1]),
        false => found[0].to_owned(),
    };
    let mut words = Vec::from_iter(args.sources.iter().map(|source| without_login(source)));
    words.extend(args.cluster.then(|| "--cluster".to_owned()));
    words.extend(args.baseline.iter().map(|reference| format!("--baseline={reference}")));
    words.extend(args.run.then(|| "--run".to_owned()));
    words.extend(args.values.iter().map(|file| format!("--values={file}")));
    words.extend(args.set.iter().map(|it| format!("--set={}", assignments().replace_all(it, masked))));
    words.extend(args.crds.iter().map(|source| format!("--crds={}", without_login(source))));
    words.extend(args.exclude.iter().map(|glob| format!("--exclude={glob}")));
    let options = [("namespace", &args.namespace), ("name", &args.name)];
    words.extend(options.into_iter().filter_map(|(flag, value)| Some(format!("--{flag}={}", value.as_ref()?))));
    words
}

fn check_arguments(args: &args::Check) -> Result<()> {
    args.namespace.clone().map(config::namespace_name).transpose().map_err(BadInput::of)?;
    if let Some(url) = args.chart_repo.iter().find(|url| !pattern!("^(https?|oci)://.").is_match(url)) {
        let url = without_login(url);
        bail!(BadInput::of(format!("--chart-repo takes a URL that starts with https:// or oci://, and not `{url}`")));
    }
    args.write_config.as_deref().map_or(Ok(()), save::check_that_nothing_is_replaced)
}

/// What the live cluster holds, with its version and the platform that it seems to be.
async fn read_cluster(args: &args::Check, session: &Session) -> Result<(Found, Minor, Option<String>)> {
    let inventory = LiveInventory::read(args.context.as_deref(), args.namespace.as_deref()).await?;
    let own = Version::within(&inventory.version).ok_or_else(|| BadInput::of("the cluster is not Kubernetes 1.x"))?;
    session.progress.note(&format!("the cluster is at {}", inventory.version));
    let (known, suffix) = (Platforms::default(), inventory.version.parse::<Reported>().ok().and_then(|it| it.suffix));
    let by_version = || {
        suffix
            .filter(|_| args.how.platform.is_empty())
            .map(|it| platforms::of_suffix(&known, &it, |note| session.progress.note(note)))
    };
    let platform = inventory.is_openshift.then_some("openshift").or_else(by_version).map(str::to_owned);
    Ok((inventory.found, own.minor, platform))
}

/// Has every row judged on `from` too, as the control of a move.
fn start_from(plan: &mut RunPlan, from: Version) {
    plan.from = Some(from.minor);
    if plan.versions.iter().all(|it| it.minor != from.minor) {
        plan.versions.insert(0, from);
        plan.rows
            .iter_mut()
            .flat_map(|row| &mut Arc::make_mut(row).minors)
            .for_each(|minors| minors.extend([from.minor]));
    }
}

async fn plan(args: &args::Check, session: &Session) -> Result<RunPlan> {
    check_arguments(args)?;
    let (mut plan, mut platforms, mut change) = (RunPlan::default(), args.how.platform.clone(), None);
    let Inventory { rows, lenders, secrets } = if let Some(reference) = &args.baseline {
        std::mem::take(&mut change.insert(change::find(args, reference, session).await?).inventory)
    } else {
        let mut loader = session.loader();
        let found = if args.cluster {
            let (found, minor, platform) = read_cluster(args, session).await?;
            platforms.extend(platform.filter(|_| args.how.platform.is_empty()));
            plan.cluster = Some(minor);
            found
        } else {
            sources::applications(args, &mut loader, None).await?
        };
        if found.applications.is_empty() {
            bail!(BadInput::of("found no manifest, chart, kustomization or release that installs anything"));
        }
        sources::rows(found, args, session, &mut loader).await?
    };
    let mut from = args.from.as_ref().map(|it| it.version).or(plan.cluster.map(Version::from));
    let range = match (&args.versions, from) {
        (Some(range), _) => range.clone(),
        (None, Some(from)) => versions_after(from, session).await?,
        (None, None) => USUAL_VERSIONS.parse().map_err(anyhow::Error::msg)?,
    };
    let spread = async |rows| platforms::spread(session, &Matrix::default(), rows, &range, &platforms).await;
    if !rows.is_empty() {
        (plan.rows, plan.versions) = (spread(rows.clone()).await?, session.versions(&range).await?);
    }
    if let Some((change, reference)) = change.zip(args.baseline.clone()) {
        let controls = if rows.is_empty() { Vec::new() } else { spread(change.controls).await? };
        plan.gate = Some(Gate::new(reference, change.tree, controls));
        plan.filtered = true;
    }
    plan.how_to_run = (!args.run && !args.cluster && args.baseline.is_none()).then_some("add --run");
    if args.suggest {
        from = from.or(plan.versions.first().copied());
        if plan.versions.iter().all(|it| Some(it.minor) <= from.map(|from| from.minor)) {
            bail!(BadInput::of(
                "--suggest needs a move: give today's version with --from, and a later one in --versions"
            ));
        }
    }
    if let Some(from) = from.filter(|from| plan.versions.iter().any(|it| it.minor != from.minor)) {
        start_from(&mut plan, from);
    }
    if let Some(file) = &args.write_config {
        let mut known = kubematrix_inputs::plan::secrets::in_environment();
        known.extend(&secrets);
        save::config(file, &[&rows[..], &lenders].concat(), &known, &range, &platforms)?;
    }
    let mut rendered = Secrets::default();
    rows.iter()
        .filter(|_| !args.set.is_empty())
        .for_each(|row| rendered.extend(&kubematrix_inputs::plan::secrets::in_row(row)));
    let words = arguments(args, &rendered);
    plan.reproduce = Some(Box::new(move |_, version| {
        [&["check".to_owned()], &words[..], &["--versions".to_owned(), version]].concat()
    }));
    Ok(RunPlan { secrets, out: args.out.clone(), format: Some(args.format), ..plan })
}

/// Once finding the rows has taken a second, the first version's server is fetched and started meanwhile.
async fn plan_beside_a_boot(args: &args::Check, session: &Session) -> Result<RunPlan> {
    let mut planning = std::pin::pin!(plan(args, session));
    if let Ok(plan) = tokio::time::timeout(Duration::from_secs(1), &mut planning).await {
        return plan;
    }
    let is_plain = args.how.platform.is_empty()
        && args.how.shard.is_none()
        && !args.run
        && !args.cluster
        && !args.how.resume
        && args.baseline.is_none();
    let usual: Range = USUAL_VERSIONS.parse().map_err(anyhow::Error::msg)?;
    let first = match &args.from {
        Some(from) => Some(from.version),
        None => session.versions(args.versions.as_ref().unwrap_or(&usual)).await?.first().copied(),
    };
    let mut booting = JoinSet::new();
    if let Some(version) = first.filter(|_| is_plain) {
        let (context, _) = session.context(Options { provider: args.how.provider.name(), ..Options::default() });
        booting.spawn(ClusterSlot::started_ahead(context, version));
    }
    let plan = planning.await?;
    Ok(RunPlan { spare: booting.join_next().await.and_then(Result::ok), ..plan })
}

pub async fn main(args: args::Check, signals: &mut Signals) -> Result<Exit> {
    let session = Session::fetching(&args.how.fetching)?;
    let plan = match signals.race_loading(plan_beside_a_boot(&args, &session)).await {
        Ok(plan) => plan?,
        Err(interrupted) => return Ok(interrupted),
    };
    let mut execution = Execution::of(plan, &args.how, &session, signals).await?;
    if args.suggest && execution.interrupted.is_none() {
        match signals.race(suggest(&args, &session, &mut execution)).await {
            Ok(outcome) => outcome?,
            Err(interrupted) => execution.interrupted = Some(interrupted),
        }
    }
    execution.conclude()
}

async fn suggest(args: &args::Check, session: &Session, execution: &mut Execution<'_>) -> Result<()> {
    let Execution { plan, results, .. } = execution;
    let Some(from) = plan.from else { return Ok(()) };
    let (loader, runner) = (session.loader(), OnDemand::new(session.context(plan.options(&args.how)).0));
    let request = suggest::Request {
        loader: &loader,
        runner: &runner,
        rows: &plan.rows,
        versions: &plan.versions,
        named_repositories: args.chart_repo.iter().map(|url| ChartRepository::at(url)).collect(),
        own_repositories: ChartRepository::of_user(&loader).await?,
        runs_images: args.run,
        kube_context: args.context.as_deref(),
    };
    for (suggestion, secrets) in suggest::suggestions(&request, &results.record, from).await {
        results.add_suggestion(&suggestion, secrets)?;
    }
    runner.close().await;
    results.save().map(drop)
}
