//! Finding the rows of a table in what a user already has: files, a repository or a live cluster. Each thing that is
//! installed by itself is an [`Application`], and becomes one row.

mod argo;
pub mod cluster;
mod flux;
mod graph;
mod helmfile;
pub mod names;
mod repository;
pub mod survey;

use std::path::Path;

use kubematrix_model::{record::RowId, redact::Secrets};

pub use self::graph::Graph;
use crate::{
    config::{Located, Row, UNNAMED_RELEASE},
    sources::Source,
};

#[derive(Debug, Clone)]
pub struct Application {
    pub name: String,
    pub release: Option<String>,
    /// Where it was found, and the kind of object that names it. These tell it from another of the same name.
    pub place: String,
    pub kind: String,
    pub namespace: Option<String>,
    /// Paths are relative to the working directory. An error says why it could not be followed.
    pub sources: Result<Vec<Box<dyn Source>>, String>,
    /// Where the values of its `${NAME}` variables are, if some of them cannot be read.
    pub unread_variables: Option<String>,
    /// The environment variables whose secrets its templates did not get.
    pub withheld_variables: Vec<String>,
    /// The data of the Secrets that its variables or values were taken from.
    pub secrets: Secrets,
}

/// The applications that are to be rows.
pub struct Found {
    pub applications: Vec<Application>,
    /// The data of Secrets that has been read, and that other objects may repeat.
    pub secrets: Secrets,
}

impl Application {
    pub fn new(name: &str, sources: Result<Vec<Box<dyn Source>>, String>) -> Self {
        Self {
            name: name.to_owned(),
            release: None,
            place: String::new(),
            kind: String::new(),
            namespace: None,
            sources,
            unread_variables: None,
            withheld_variables: Vec::new(),
            secrets: Secrets::default(),
        }
    }

    /// Equal for two applications that install the same things under the same name.
    fn key(&self) -> String {
        format!("{} {:?} {:?}", self.name, self.namespace, self.sources)
    }

    /// An empty name is no namespace.
    pub fn in_namespace(self, namespace: &str) -> Self {
        match crate::config::namespace_name(namespace.to_owned()) {
            Ok(namespace) => Self { namespace: Some(namespace), ..self },
            Err(_) if namespace.is_empty() => self,
            Err(problem) => Self { sources: self.sources.and(Err(problem)), ..self },
        }
    }
}

/// `directory` is the working directory.
pub fn rows(applications: Vec<Application>, directory: &Path) -> Vec<Row> {
    let variants = names::variants(&applications);
    let row = |(application, variant): (Application, Option<String>)| Row {
        id: RowId {
            operator: kubematrix_model::prose::one_line(&application.name),
            release: application.release.unwrap_or(UNNAMED_RELEASE.to_owned()),
            variant,
            platform: None,
        },
        directory: directory.to_owned(),
        namespace: application.namespace,
        is_inventory: true,
        withheld_variables: application.withheld_variables,
        unopened: application.sources.as_ref().err().cloned(),
        install: application.sources.into_iter().flatten().map(Located::nowhere).collect(),
        ..Row::default()
    };
    applications.into_iter().zip(variants).map(row).collect()
}
