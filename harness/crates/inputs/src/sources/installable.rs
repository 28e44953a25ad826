//! One entry of a row's `install`, loaded and ready to be installed.

use std::path::PathBuf;

use kubematrix_host::process::scratch::Directory;
use kubematrix_model::{Object, ObjectRef, Origin, json::Fields};

use crate::{
    config::Row,
    sources::{chart::Unrendered, olm::Bundle},
};

pub enum Installable {
    /// Plain objects, from files, a URL or kustomize.
    Objects(Vec<Object>),
    Chart(Box<Chart>),
    Bundle(Bundle),
    /// The kinds that a live cluster's clients call. Installing them only lists each, to see whether the server answers.
    Calls(Vec<ObjectRef>),
}

impl Installable {
    /// `None` if they are only known once it is installed, as a chart's are.
    pub fn objects(&self) -> Option<&[Object]> {
        match self {
            Self::Objects(objects) => Some(objects),
            Self::Bundle(bundle) => Some(&bundle.objects),
            Self::Chart(_) | Self::Calls(_) => None,
        }
    }

    /// Its objects as far as they can be known with no cluster.
    pub fn preview(&self) -> &[Object] {
        match self {
            Self::Chart(chart) => &chart.preview,
            _ => self.objects().unwrap_or_default(),
        }
    }

    /// Roughly how long it takes to install.
    pub fn estimated_seconds(&self) -> f64 {
        match self {
            Self::Chart(_) => 0.6,
            _ => self.preview().iter().map(|object| if object.is_crd() { 0.1 } else { 0.01 }).sum(),
        }
    }

    /// Whether its installer keeps a record in the cluster, which has to be upgraded after the cluster is.
    pub fn stores_a_release(&self) -> bool {
        matches!(self, Self::Chart(_))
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
    pub fn in_own_namespace(&self, row: &Row) -> Row {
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
