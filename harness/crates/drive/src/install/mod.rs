//! Installing a row's sources in a cluster. The [`Installer`] tries every object, and returns what the server made of
//! each as an [`Installation`].

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::Result;
use kubematrix_api::escape;
use kubematrix_cluster::Cluster;
use kubematrix_inputs::{
    config::Row,
    plan::unused_crds,
    sources::{Installable, chart::Unrendered},
};
use kubematrix_model::{
    Object, apis,
    json::Fields,
    timeline::{Imitation, Outcome, Submission},
};

use self::{
    apply::{Applier, Sending},
    rewrite::Rewrite,
};
use crate::Recorder;

pub mod apply;
mod bundle;
mod calls;
pub mod certificates;
mod crds;
mod gitops;
mod helm;
mod helm_command;
mod hooks;
mod keys;
pub mod post_render;
pub mod rewrite;
mod service_address;
pub mod source;
mod update;
mod warnings;
pub mod workload;

#[derive(Default)]
pub struct Installation {
    pub submissions: Vec<Submission>,
    /// Everything that its sources hold, charts as rendered.
    pub objects: Vec<Object>,
    /// Chart hooks, other than tests. They run if the row does, and are otherwise judged by a dry run.
    pub hooks: Vec<Object>,
    pub charts: Vec<InstalledChart>,
    /// Helm could not render a chart, and so never showed its hooks.
    pub has_unseen_hooks: bool,
    /// Helm gave up because a hook did not succeed.
    pub hook_failed: bool,
    pub imitations: Vec<Imitation>,
    /// Objects that could not be judged yet, to be tried again at the end.
    pub deferred: Vec<Object>,
}

/// What one chart put in the cluster, or would have.
pub struct InstalledChart {
    pub name: String,
    /// As rendered, which is what the release stores.
    pub objects: Vec<Object>,
    pub hooks: Vec<Object>,
    pub crds: Unrendered,
    pub is_upgrade: bool,
    pub succeeded: bool,
    pub applies_on_server: bool,
}

impl InstalledChart {
    pub fn holds(&self, object: &Object) -> bool {
        let mut all = [&self.objects, &self.hooks, &self.crds.own, &self.crds.optional].into_iter().flatten();
        all.any(|own| Arc::ptr_eq(&own.body, &object.body))
    }
}

impl Installation {
    pub fn submission_for(&self, object: &Object) -> Option<&Submission> {
        self.submissions.iter().find(|submission| submission.is_for(&object.body, &object.origin))
    }

    pub fn chart_of(&self, object: &Object) -> Option<&InstalledChart> {
        self.charts.iter().find(|chart| chart.holds(object))
    }

    pub fn is_whole(&self) -> bool {
        self.submissions.iter().all(|submission| submission.is_accepted() || submission.optional)
    }
}

pub struct Installer<'a> {
    pub cluster: &'a dyn Cluster,
    pub recorder: &'a Recorder,
    pub applier: &'a mut Applier,
    pub row: &'a Row,
    pub rewrite: &'a Rewrite,
    pub unused_crds: &'a unused_crds::UnusedCrds,
    /// For Helm's files.
    pub directory: &'a Path,
}

impl<'a> Installer<'a> {
    fn how(&self, dry_run: bool) -> Sending<'a> {
        Sending { mode: self.row.apply, namespace: self.row.namespace(), dry_run }
    }

    pub async fn install(&mut self, sources: &[Arc<Installable>]) -> Result<Installation> {
        let mut done = Installation::default();
        self.install_sources(sources, &mut done).await?;
        for object in std::mem::take(&mut done.deferred) {
            self.put_or_defer(&object, !self.rewrite.disables_webhooks(), &mut done).await?;
        }
        done.submissions.extend(self.applier.crds.settle(false).await?);
        Ok(done)
    }

    /// Sends the objects that had to wait for the running operator: for a kind that it defines, or for its webhook.
    pub async fn finish(&mut self, done: &mut Installation) -> Result<()> {
        let deadline = tokio::time::Instant::now() + Duration::from_secs(5);
        for object in std::mem::take(&mut done.deferred) {
            let is_served = || self.cluster.api().resource(object.api_version(), object.kind());
            kubematrix_host::poll(deadline.saturating_duration_since(tokio::time::Instant::now()), is_served).await?;
            self.put_or_defer(&object, false, done).await?;
        }
        Ok(())
    }

    async fn put_or_defer(&mut self, original: &Object, may_wait: bool, done: &mut Installation) -> Result<()> {
        for object in self.rewrite.expand(original)? {
            let mut submission = self.put(original, &object).await?;
            submission.optional |= kubematrix_inputs::manifest::release::is_stored_hook(original);
            let is_early = match &submission.outcome {
                Outcome::NotServed { .. } => !apis::is_built_in(object.api_version()),
                Outcome::Refused(refusal) => {
                    refusal.is_webhook_failure()
                        && !self.rewrite.disables_webhooks()
                        && !apis::is_built_in(object.api_version())
                }
                Outcome::Accepted { .. } => false,
            };
            if is_early && may_wait {
                done.deferred.push(original.clone());
                break;
            }
            done.submissions.push(submission);
        }
        Ok(())
    }

    async fn put(&mut self, object: &Object, rewritten: &Object) -> Result<Submission> {
        let stored = Sending { mode: gitops::mode_for(self.row, object), ..self.how(false) };
        let dry_run = Sending { dry_run: true, ..stored };
        // A Pod is only admitted once the controllers have given its namespace a ServiceAccount.
        if object.is("", "Pod") {
            self.cluster.ensure_controllers().await?;
        }
        // An APIService with nothing behind it breaks discovery for everyone.
        let only_judged = self.rewrite.disables_webhooks() && rewrite::is_aggregated_api(object);
        // A borrowed cluster's own namespaces must not be written to, and this would add nothing to one.
        let is_bare = object.is("", "Namespace") && object.body.entries("/metadata").count() == 1;
        if is_bare
            && self.applier.api.get(&format!("/api/v1/namespaces/{}", escape(object.body.name()))).await?.is_success()
        {
            return Ok(Submission::new(&object.body, &object.origin, Outcome::Accepted { dropped: Vec::new() }));
        }
        if self.unused_crds.holds(object) {
            let judged = if self.rewrite.hides_part_of(object) { object } else { rewritten };
            return self.applier.apply(judged, dry_run).await;
        }
        if only_judged || self.rewrite.hides_part_of(object) {
            let judged = self.applier.apply(object, dry_run).await?;
            if only_judged || !judged.is_accepted() {
                return Ok(judged);
            }
        }
        self.applier.apply(rewritten, stored).await
    }
}

/// Namespaces, then CRDs, then the rest as written.
pub fn in_order(objects: &[Object]) -> Vec<&Object> {
    let mut ordered: Vec<&Object> = objects.iter().collect();
    ordered.sort_by_key(|object| (!object.is("", "Namespace"), !object.is_crd()));
    ordered
}
