//! `check --suggest`: the search for a chart version or a value that carries a Helm release through a move.
//!
//! [`release`] knows what a release could be changed to, [`trials`] judges one such change, [`route`] chooses which to
//! try, and [`advice`] says how to make the ones that worked.

mod advice;
mod place;
mod release;
mod route;
mod trials;
mod values;

use std::sync::Arc;

use kubematrix_inputs::{candidates::ChartRepository, plan::row::LoadedRow, sources::load::Loader};
use kubematrix_model::{
    record::{
        Record, Suggestion,
        moving::without_old_failures,
        table::{Table, TableRow},
    },
    redact::Secrets,
    version::{Minor, Version},
};

use self::{
    release::Release,
    trials::{Trials, Way},
};
use crate::runner::OnDemand;

pub struct Request<'a> {
    pub loader: &'a Loader<'a>,
    pub runner: &'a OnDemand,
    pub rows: &'a [Arc<LoadedRow>],
    pub versions: &'a [Version],
    /// Those of `--chart-repo`, and then the user's own.
    pub named_repositories: Vec<ChartRepository>,
    pub own_repositories: Vec<ChartRepository>,
    pub runs_images: bool,
    pub kube_context: Option<&'a str>,
}

/// The first version that a row does not survive as it is.
fn first_break(row: &TableRow<'_>, from: Minor, to: Minor) -> Option<Minor> {
    let stored = from.next().through(to).find(|by| row.stored_apis(from, *by).next().is_some());
    row.breaks(from, to).iter().filter(|it| it.is_blocker).map(|it| it.by).chain(stored).min()
}

/// One for each Helm release that the move from `from` breaks, with the secrets that its words may hold.
pub async fn suggestions(request: &Request<'_>, record: &Record, from: Minor) -> Vec<(Suggestion, Secrets)> {
    let record = without_old_failures(record, from);
    let table = Table::of(&record);
    if !table.tested_versions().contains(&from) {
        request.loader.cache.note(format!("nothing is suggested, as no upgrade can be tried on {from}"));
    }
    let search = async |loaded: &Arc<LoadedRow>| {
        let row = table.row(&loaded.row.id).filter(|_| Release::is_in(loaded))?;
        let judged =
            row.versions_where(|cell| cell.status.is_verdict() && !cell.plan.is_next && cell.plan.kubernetes >= from);
        let versions = Vec::from_iter(request.versions.iter().copied().filter(|it| judged.contains(&it.minor)));
        let target = *judged.last().filter(|_| judged.contains(&from))?;
        let breaks_on = first_break(row, from, target)?;
        request.loader.cache.note(format!("searching for what mends {} on {breaks_on}", row.id));
        let nothing = Suggestion {
            row: row.id.clone(),
            changes: Vec::new(),
            reaches: breaks_on.previous(),
            alternative: None,
            newest: None,
            notes: Vec::new(),
        };
        let repositories = [&request.named_repositories[..], &request.own_repositories];
        Some(match Release::of(loaded, request.loader, repositories).await {
            Ok(release) => {
                let mut trials = Trials::new(&release, request.runner, Way { from, target, versions });
                if request.runs_images {
                    trials.run_images_if_possible().await;
                }
                let route = route::find(&trials, breaks_on).await;
                let suggestion = advice::of(route, &trials, &row.cells[&from], request.kube_context, nothing);
                (suggestion, trials.into_secrets())
            }
            Err(why) => (
                Suggestion { notes: vec![format!("its chart could not be opened: {why:#}")], ..nothing },
                Release::secrets_of(loaded),
            ),
        })
    };
    futures::future::join_all(request.rows.iter().map(search)).await.into_iter().flatten().collect()
}
