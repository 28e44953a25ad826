//! One entry of a row's `install`, ready to be installed. Each way of installing is a [`Source`].

use super::apply::namespace_of;
use std::path::PathBuf;

use anyhow::Result;
use async_trait::async_trait;

use super::{Installation, Installer, chart::Unrendered, in_order};
use crate::config::Row;
use crate::process::scratch::Directory;
use crate::{cluster::BUILT_IN_NAMESPACES, json::Fields};
use crate::{manifest::Object, model::Origin};

#[async_trait]
pub trait Source: Send + Sync {
    /// `None` if they are only known once it is installed, as a chart's are.
    fn objects(&self) -> Option<&[Object]>;

    /// Its objects as far as they can be known with no cluster.
    fn preview(&self) -> &[Object] {
        self.objects().unwrap_or_default()
    }

    /// Roughly how long it takes to install.
    fn estimated_seconds(&self) -> f64;

    /// Whether its installer keeps a record in the cluster, which has to be upgraded after the cluster is.
    fn stores_a_release(&self) -> bool;

    /// Installs it, or upgrades what an earlier release installed, and adds the outcome to `done`.
    async fn install(&self, installer: &mut Installer<'_>, done: &mut Installation) -> Result<()>;
    /// Removes it as its user would, without waiting for it to go. Returns what was said of anything that stays.
    async fn uninstall(&self, installer: &mut Installer<'_>) -> Result<Vec<String>>;
}

/// Plain objects, from files, a URL or kustomize.
pub struct Manifests(pub Vec<Object>);

#[async_trait]
impl Source for Manifests {
    fn objects(&self) -> Option<&[Object]> {
        Some(&self.0)
    }

    fn estimated_seconds(&self) -> f64 {
        self.0.iter().map(|object| if object.is_crd() { 0.1 } else { 0.01 }).sum()
    }

    fn stores_a_release(&self) -> bool {
        false
    }

    async fn install(&self, installer: &mut Installer<'_>, done: &mut Installation) -> Result<()> {
        for object in in_order(&self.0) {
            installer.put_or_defer(object, true, done).await?;
        }
        done.objects.extend(self.0.iter().cloned());
        Ok(())
    }

    /// In the order of the files, as `kubectl delete` goes.
    async fn uninstall(&self, installer: &mut Installer<'_>) -> Result<Vec<String>> {
        let mut refusals = Vec::new();
        for object in self.0.iter().filter(|object| !object.body.name().is_empty()) {
            let Some(resource) = installer.applier.resolve(object.api_version(), object.kind()).await? else {
                continue;
            };
            let namespace = namespace_of(&object.body, &resource, installer.row.namespace());
            let reply = installer.applier.api.delete(&resource.object(namespace, object.body.name()), None).await?;
            let is_permanent = object.is("", "Namespace") && BUILT_IN_NAMESPACES.contains(&object.body.name());
            if !reply.is_success() && ![404, 409].contains(&reply.code) && !is_permanent {
                refusals.push(format!("{} cannot be deleted: {}", object.reference(), reply.refusal().message));
            }
        }
        Ok(refusals)
    }
}

pub struct Chart {
    /// The Helm program.
    pub helm: PathBuf,
    pub is_helm_4: bool,
    pub is_rendered_only: bool,
    pub path: PathBuf,
    /// That directory or archive, and what the links in it lead to.
    pub files: Vec<PathBuf>,
    /// The name of the release.
    pub name: String,
    /// The row's if absent.
    pub namespace: Option<String>,
    pub values: Vec<PathBuf>,
    pub set: Vec<String>,
    /// A URL that its values schema refers to, and that `--offline` keeps Helm from fetching.
    pub skipped_schema: Option<String>,
    pub crds: Unrendered,
    pub preview: Vec<Object>,
    pub origin: Origin,
    /// Holds its copy with dependencies, and its inline values, for as long as it lives.
    pub _own_files: Directory,
}

impl Chart {
    fn in_own_namespace(&self, row: &Row) -> Row {
        Row { namespace: self.namespace.clone().or(row.namespace.clone()), ..row.clone() }
    }

    /// Names the release's namespace in each object that names none, if that is not the row's.
    pub fn place(&self, objects: &mut [Object]) {
        for object in objects.iter_mut().filter(|it| it.body.namespace().is_empty() && self.namespace.is_some()) {
            object.edit()["metadata"]["namespace"] = self.namespace.clone().into();
        }
    }

    /// Helm's flags for its values.
    pub fn value_flags(&self) -> impl Iterator<Item = String> {
        // Helm splits this flag's value at commas, as a CSV record.
        let file = |file: &PathBuf| format!("--values=\"{}\"", file.display().to_string().replace('"', "\"\""));
        let settings = self.set.iter().map(|setting| format!("--set={setting}"));
        let schema = self.skipped_schema.as_ref().map(|_| "--skip-schema-validation".to_owned());
        self.values.iter().map(file).chain(settings).chain(schema)
    }

    /// What Helm is doing when it runs, for a message.
    pub fn work(&self) -> String {
        format!("Helm rendering {}", self.origin.file)
    }
}

#[async_trait]
impl Source for Chart {
    fn objects(&self) -> Option<&[Object]> {
        None
    }

    fn preview(&self) -> &[Object] {
        &self.preview
    }

    fn estimated_seconds(&self) -> f64 {
        0.6
    }

    fn stores_a_release(&self) -> bool {
        true
    }

    async fn install(&self, installer: &mut Installer<'_>, done: &mut Installation) -> Result<()> {
        done.attempts.extend(installer.applier.crds.settle(true).await?);
        done.imitations.extend(self.skipped_schema.iter().map(|url| {
            format!("the values were not checked against the chart's schema, as --offline forbids fetching {url}")
        }));
        let row = self.in_own_namespace(installer.row);
        Installer { row: &row, applier: installer.applier, ..*installer }.install_chart(self, done).await
    }

    async fn uninstall(&self, installer: &mut Installer<'_>) -> Result<Vec<String>> {
        let row = self.in_own_namespace(installer.row);
        Installer { row: &row, applier: installer.applier, ..*installer }.uninstall_chart(self).await
    }
}
