//! `fetch`: fills the cache, so that a run needs no network.

use std::path::Path;

use anyhow::{Result, bail};
use futures::future::join_all;
use kubematrix_host::{
    cache::{Network, Tool},
    files,
};
use kubematrix_inputs::plan::row::LoadedRow;
use kubematrix_model::{
    fault::{BadInput, NoVerdict},
    version::Minor,
};

use crate::{
    cli::{args, args::DEFAULT_CONFIG, exit::Exit, output, session::Session},
    runner::Options,
};

/// The images that the rows run, each with its digest, and what runs them.
async fn images(session: &Session, rows: &[LoadedRow]) -> Vec<(String, Result<String, NoVerdict>)> {
    let running = rows.iter().filter(|loaded| loaded.row.run.as_ref().is_some_and(|run| run.runs_images()));
    let names = std::collections::BTreeSet::from_iter(running.flat_map(LoadedRow::images));
    if names.is_empty() {
        return Vec::new();
    }
    let runtime = kubematrix_cluster::sandbox::bubblewrap::find(&session.cache, session.scratch.path()).await;
    let runtime = runtime.map(files::shown).map_err(|why| NoVerdict::Unavailable(why.to_owned()));
    let pull = async |name: &str| {
        (name.to_owned(), session.cache.image(name).await.map(|it| it.digest).map_err(NoVerdict::from))
    };
    [(Tool::Bubblewrap.to_string(), runtime)].into_iter().chain(join_all(names.into_iter().map(pull)).await).collect()
}

pub async fn main(args: args::Fetch) -> Result<Exit> {
    let session = Session::open(Network::Refresh)?;
    session.cache.add_mirrors(&args.mirrors.all);
    let config = args.config.as_deref().or(Some(Path::new(DEFAULT_CONFIG)).filter(|path| path.exists()));
    let (matrix, problems) = match config {
        Some(path) => session.config(path).await,
        None => Default::default(),
    };
    let rows = session.load_rows(&matrix, &Vec::from_iter(0..matrix.rows.len()), problems).await?;
    let Some(range) = args.versions.as_ref().or(matrix.kubernetes.as_ref()) else {
        bail!(BadInput::of("no versions are named; give some, as in `kubematrix fetch 1.18..1.30`"));
    };
    let (context, _events) = session.context(Options::default());
    let mut wanted = session.versions(range).await?;
    // A scenario that upgrades the cluster needs the minors above its own.
    for minor in wanted.iter().map(|version| version.minor).collect::<Vec<_>>() {
        let most = rows.iter().flat_map(|loaded| loaded.upgrades_on(minor)).map(|it| it.upgrades_on(minor)).max();
        for above in (1..=most.unwrap_or(0)).map(|step| Minor(minor.0 + step)) {
            if wanted.iter().all(|version| version.minor != above) {
                wanted.push(above.into());
            }
        }
    }
    let versions = join_all(wanted.into_iter().map(async |version| {
        let (server, kubectl) =
            tokio::join!(context.fetch_servers(version), session.cache.tool(Tool::Kubectl(version.minor.into())));
        (format!("Kubernetes {version}"), server.and_then(|server| kubectl.map(|_| server)).map_err(NoVerdict::from))
    }));
    let kind = (kubematrix_host::os::host::on_path("kind", &[]).is_none()
        && kubematrix_host::engine::find().await.is_ok())
    .then_some(Tool::Kind);
    let tools = join_all([Tool::Helm, Tool::Kustomize, Tool::Flux].into_iter().chain(kind).map(async |tool| {
        (tool.to_string(), session.cache.tool(tool).await.map(|it| it.version.to_string()).map_err(NoVerdict::from))
    }));
    let (versions, tools, images) = tokio::join!(versions, tools, images(&session, &rows));
    let mut exit = if versions.iter().any(|(_, fetched)| fetched.is_ok()) { Exit::OK } else { Exit::ERROR };
    let rows = rows.into_iter().filter_map(|loaded| Some((loaded.row.id.to_string(), Err(loaded.load_failure?))));
    session.progress.clear();
    for (name, fetched) in versions.into_iter().chain(tools).chain(images).chain(rows) {
        let state = match fetched {
            Ok(version) => version,
            Err(NoVerdict::Unavailable(reason)) => format!("MISSING: {reason}"),
            Err(NoVerdict::HarnessError(reason)) => {
                exit = Exit::ERROR;
                format!("ERROR: {reason}")
            }
        };
        output::data(&format!("{name:16} {}\n", kubematrix_model::redact::without_secrets(&state)))?;
    }
    output::note(&format!("The cache is {}", files::shown(session.cache.root())));
    Ok(exit)
}
