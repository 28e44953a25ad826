//! Installing and removing each kind of [`Installable`].

use anyhow::Result;
use kubematrix_inputs::sources::Installable;
use kubematrix_model::{BUILT_IN_NAMESPACES, Object, json::Fields, timeline::Imitation};

use crate::install::{Installation, Installer, apply::namespace_of, bundle, calls, in_order};

impl Installer<'_> {
    /// Installs it, or upgrades what an earlier release installed, and adds the outcome to `done`.
    pub(super) async fn install_source(&mut self, source: &Installable, done: &mut Installation) -> Result<()> {
        match source {
            Installable::Objects(objects) => self.install_objects(objects, done).await,
            Installable::Bundle(bundle) => {
                bundle::check_requirements(self, bundle, done).await?;
                self.install_objects(&bundle.objects, done).await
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
