//! `clean`: removes what runs that were killed left behind, and on request, superseded downloads.

use anyhow::Result;
use kubematrix_host::{
    cache::{Cache, Network},
    engine,
    process::scratch,
};

use crate::cli::{exit::Exit, output};

pub async fn main(cleans_cache: bool) -> Result<Exit> {
    let mut outcomes = Vec::new();
    for path in scratch::abandoned() {
        // The killed run's own clean-up process may be removing it at the same time.
        let removed = scratch::remove(&path).or_else(|error| if path.exists() { Err(error) } else { Ok(()) });
        outcomes.push(removed.map(|()| format!("{}, with its processes and containers", path.display())));
    }
    if let Ok(engine) = engine::find().await {
        for name in engine.orphans().await? {
            outcomes.push(
                engine.run(&["rm", "--force", "--volumes", &name]).await.map(|_| format!("the container {name}")),
            );
        }
    }
    if cleans_cache && scratch::is_any_run_alive() {
        output::note("note: the cache is left alone while another run may be using it");
    } else if cleans_cache {
        for path in Cache::open(Network::Never, std::sync::Arc::new(drop))?.superseded().await {
            let removed = std::fs::remove_dir_all(&path).map_err(anyhow::Error::from);
            outcomes.push(removed.map(|()| format!("{}, which a newer download supersedes", path.display())));
        }
    }
    if outcomes.is_empty() {
        output::data("Nothing is left from earlier runs.\n")?;
    }
    let mut exit = Exit::OK;
    for outcome in outcomes {
        match outcome {
            Ok(what) => output::data(&format!("Removed {what}\n"))?,
            Err(error) => {
                output::note(&format!("error: {error:#}"));
                exit = Exit::ERROR;
            }
        }
    }
    Ok(exit)
}
