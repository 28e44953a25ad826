//! Choosing one sample for each of an install's CRDs, by having a real server judge them.

use std::{collections::HashSet, path::PathBuf, sync::Arc};

use anyhow::Result;
use kubematrix_drive::install::{
    apply::{Applier, Kubectl, Sending},
    rewrite::Rewrite,
};
use kubematrix_host::files;
use kubematrix_inputs::{config::ApplyMode, manifest};
use kubematrix_model::{Object, json::Fields, timeline::Outcome};

use crate::{
    cli::{
        init::{installs::FoundInstall, left_out},
        session::Session,
    },
    runner::Options,
};

/// So many samples of one kind are tried before it is left without.
const TRIES: usize = 5;

/// The samples that the newest server takes as they are, with no warning.
pub async fn accepted(session: &Session, install: &FoundInstall, files: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut candidates = Vec::new();
    for crd in install.objects.iter().filter(|it| it.is_crd()) {
        let is_its_kind = |it: &Object| it.is(crd.body.text("/spec/group"), crd.body.text("/spec/names/kind"));
        let read = files.iter().filter_map(|path| Some((path, manifest::files::read(path).ok()?)));
        let own = read.filter(|(_, objects)| !objects.is_empty() && objects.iter().all(is_its_kind));
        candidates.extend(own.take(TRIES).map(|(path, objects)| (crd, path, objects)));
    }
    if candidates.is_empty() {
        return Ok(Vec::new());
    }
    match judge(session, &candidates).await {
        Ok(accepted) => Ok(accepted),
        Err(why) => left_out("the samples", format!("no server could judge them: {why:#}")).map(|()| Vec::new()),
    }
}

/// Each candidate is a CRD, a file, and the objects in that file.
async fn judge(session: &Session, candidates: &[(&Object, &PathBuf, Vec<Object>)]) -> Result<Vec<PathBuf>> {
    let ((context, _events), minor) = (session.context(Options::default()), session.cache.newest().await?);
    let job = context
        .prepare(Arc::default(), minor.into())
        .await
        .map_err(|cell| anyhow::anyhow!(cell.reason.unwrap_or_default()))?;
    let cluster = context.provider(job.spec.provider).start(&job.spec).await?;
    let (kubeconfig, directory) = (cluster.kubeconfig().to_owned(), session.scratch.path().to_owned());
    let mut applier =
        Applier::new(cluster.api(), Kubectl { cache: session.cache.clone(), minor, kubeconfig, directory });
    let how = Sending { mode: ApplyMode::Create, namespace: "default", dry_run: false };
    let (mut accepted, mut installed, mut has_sample) = (Vec::new(), HashSet::new(), HashSet::new());
    for (crd, path, objects) in candidates {
        if has_sample.contains(crd.body.name()) {
            continue;
        }
        if installed.insert(crd.body.name()) {
            applier.apply(&Rewrite::default().apply(crd), how).await?;
        }
        let mut complaint = None;
        for object in objects {
            let attempt = applier.apply(object, Sending { dry_run: true, ..how }).await?;
            complaint = complaint.or(match attempt.outcome {
                Outcome::Refused(refusal) => Some(refusal.message),
                Outcome::NotServed { .. } => Some(format!("the install does not serve {}", object.api_version())),
                Outcome::Accepted { dropped } => {
                    attempt.warnings.into_iter().chain(dropped.iter().map(|it| format!("the server drops {it}"))).next()
                }
            });
        }
        match complaint {
            Some(why) => left_out(files::shown(path), why)?,
            None => {
                has_sample.insert(crd.body.name());
                accepted.push((*path).clone());
            }
        }
    }
    cluster.stop().await?;
    Ok(accepted)
}
