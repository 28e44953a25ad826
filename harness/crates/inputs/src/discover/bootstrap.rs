//! The clusters that `flux bootstrap` has set up. Each is known by a Kustomization that installs the folder it lies in.

use std::{
    cell::Cell,
    path::{Path, PathBuf},
};

use kubematrix_model::{Object, json::Fields};

use crate::discover::{
    Application,
    deployer::Deployer,
    deployers::flux::{self, Flux},
    installed::MOST_REPEATS_IN_A_LINE,
    scope::{Catalog, Scope},
    search::{Opened, Search},
};

/// The Kustomizations among `definitions`, which were found at `path`, that may install that path. Each comes with its folder.
pub fn candidates<'o>(search: &Search<'_>, path: &Path, definitions: &'o [Object]) -> Vec<(PathBuf, &'o Object)> {
    let candidate = |object: &'o Object| {
        let folder =
            search.repository.root.join(object.body.text("/spec/path").trim_start_matches('/')).canonicalize().ok()?;
        path.starts_with(&folder).then_some((folder, object))
    };
    definitions.iter().filter(|object| flux::is_kustomization(object)).filter_map(candidate).collect()
}

/// What the cluster's own folder holds once Flux has applied it, and so perhaps patched the very object that names it.
/// `None` if that object does not install `path`. `beside` are the definitions that were found with it.
pub async fn open(
    search: &Search<'_>,
    path: &Path,
    object: &Object,
    beside: &[Object],
    elsewhere: &Catalog,
) -> Option<Opened> {
    let application = follow(search, object, beside, elsewhere).await?;
    if !search.read_by(&application).iter().any(|read| read == path) {
        return None;
    }
    let mut opened = search.open(application).await;
    let is_it = |it: &Object| {
        flux::is_kustomization(it)
            && it.body.name() == object.body.name()
            && ["", it.body.namespace()].contains(&object.body.namespace())
    };
    for _ in 0..MOST_REPEATS_IN_A_LINE {
        let Some(applied) = opened.definitions.iter().find(|it| is_it(it)) else { break };
        let next = follow(search, applied, &[&opened.definitions[..], beside].concat(), elsewhere).await?;
        if next.key() == opened.application.key() {
            break;
        }
        opened = search.open(next).await;
    }
    Some(opened)
}

async fn follow(
    search: &Search<'_>,
    object: &Object,
    definitions: &[Object],
    elsewhere: &Catalog,
) -> Option<Application> {
    let mut cluster = Catalog::default();
    definitions.iter().for_each(|it| cluster.add(0, it));
    let Search { repository, loader, .. } = search;
    let scope = Scope {
        repository,
        loader,
        cluster: &cluster,
        parent: 0,
        elsewhere: Some(elsewhere),
        has_missed: Cell::new(false),
    };
    let application = Flux.follow(object, &scope).await.pop()?;
    Some(Application { kind: object.kind().to_owned(), ..application })
}
