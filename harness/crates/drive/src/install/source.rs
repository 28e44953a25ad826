//! Installing and removing each kind of [`Installable`].

use std::sync::Arc;

use anyhow::Result;
use kubematrix_inputs::sources::{Chart, Installable};
use kubematrix_model::{
    BUILT_IN_NAMESPACES, Object,
    json::Fields,
    timeline::{Imitation, Outcome, Submission},
};
use serde_json::json;

use crate::install::{Installation, Installer, apply::namespace_of, bundle, calls, gitops, in_order};

impl Installer<'_> {
    /// In order. A GitOps controller first gathers the objects of them all.
    pub(super) async fn install_sources(
        &mut self,
        sources: &[Arc<Installable>],
        done: &mut Installation,
    ) -> Result<()> {
        let mut gathered = Vec::new();
        for source in sources {
            match (self.row.controller, &**source) {
                (Some(_), Installable::Objects(objects)) => gathered.extend_from_slice(objects),
                (Some(_), Installable::Chart(chart)) if chart.is_rendered_only => {
                    gathered.extend(self.render(chart, done).await?)
                }
                _ => self.install_source(source, done).await?,
            }
        }
        let Some(controller) = self.row.controller else { return Ok(()) };
        self.install_objects(&gitops::as_sent(controller, gathered, self.row.namespace()), done).await
    }

    /// What `helm template` gives when it is told this cluster's version and APIs, as Argo CD tells it.
    pub(super) async fn render(&mut self, chart: &Chart, done: &mut Installation) -> Result<Vec<Object>> {
        done.submissions.extend(self.applier.crds.settle(false).await?);
        done.imitations.extend(chart.skipped_schema.clone().map(Imitation::SchemaSkipped));
        let api = &self.applier.api;
        let mut apis = api.api_versions().await?;
        for resources in futures::future::join_all(apis.clone().iter().map(|it| api.resources(it))).await {
            apis.extend(resources?.iter().map(|it| format!("{}/{}", it.api_version, it.kind)));
        }
        // Argo CD drops a vendor's suffix.
        let version = api.version().await?;
        let version = version.split(['-', '+']).next().unwrap_or_default();
        match chart.template(self.row.namespace(), version, &apis, true).await? {
            Ok(mut objects) => {
                chart.place(&mut objects);
                objects.retain(gitops::is_synced);
                Ok(objects)
            }
            Err(output) => {
                let release = json!({"kind": Submission::HELM_RELEASE, "metadata": {"name": chart.name}});
                let refusal = Outcome::Refused(self.own_refusal(&output).await?);
                done.submissions.push(Submission::new(&release, &chart.origin, refusal));
                Ok(Vec::new())
            }
        }
    }

    /// Installs it, or upgrades what an earlier release installed, and adds the outcome to `done`.
    async fn install_source(&mut self, source: &Installable, done: &mut Installation) -> Result<()> {
        match source {
            Installable::Objects(objects) => self.install_objects(objects, done).await,
            Installable::Bundle(bundle) => {
                bundle::check_requirements(self, bundle, done).await?;
                self.install_objects(&bundle.objects, done).await
            }
            Installable::Chart(chart) if chart.is_rendered_only => {
                let objects = self.render(chart, done).await?;
                self.install_objects(&objects, done).await
            }
            Installable::Chart(chart) => {
                done.submissions.extend(self.applier.crds.settle(true).await?);
                done.imitations.extend(chart.skipped_schema.clone().map(Imitation::SchemaSkipped));
                let row = chart.in_own_namespace(self.row);
                Installer { row: &row, applier: self.applier, ..*self }.install_chart(chart, done).await
            }
            Installable::Calls(kinds) => calls::try_each(self, kinds, done).await,
        }
    }

    /// Removes it as its user would, without waiting for it to go. Returns what was said of anything that stays.
    pub async fn uninstall(&mut self, source: &Installable) -> Result<Vec<String>> {
        match source {
            Installable::Objects(objects) => self.delete_objects(objects.iter()).await,
            // OLM leaves an operator's CRDs.
            Installable::Bundle(bundle) => self.delete_objects(bundle.objects.iter().filter(|it| !it.is_crd())).await,
            Installable::Chart(chart) if chart.is_rendered_only => {
                let objects = self.render(chart, &mut Installation::default()).await?;
                self.delete_objects(objects.iter()).await
            }
            Installable::Chart(chart) => {
                let row = chart.in_own_namespace(self.row);
                Installer { row: &row, applier: self.applier, ..*self }.uninstall_chart(chart).await
            }
            Installable::Calls(_) => Ok(Vec::new()),
        }
    }

    async fn install_objects(&mut self, objects: &[Object], done: &mut Installation) -> Result<()> {
        for object in in_order(objects) {
            self.put_or_defer(object, true, done).await?;
        }
        done.objects.extend_from_slice(objects);
        Ok(())
    }

    /// In the order of the files, as `kubectl delete` goes.
    async fn delete_objects(&mut self, objects: impl Iterator<Item = &Object>) -> Result<Vec<String>> {
        let mut refusals = Vec::new();
        for object in Vec::from_iter(objects.filter(|object| !object.body.name().is_empty())) {
            let Some(resource) = self.applier.resolve(object.api_version(), object.kind()).await? else {
                continue;
            };
            let namespace = namespace_of(&object.body, &resource, self.row.namespace());
            let reply = self.applier.api.delete(&resource.object(namespace, object.body.name()), None).await?;
            let is_permanent = object.is("", "Namespace") && BUILT_IN_NAMESPACES.contains(&object.body.name());
            if !reply.is_success() && ![404, 409].contains(&reply.code) && !is_permanent {
                refusals.push(format!("{} cannot be deleted: {}", object.reference(), reply.refusal().message));
            }
        }
        Ok(refusals)
    }
}
