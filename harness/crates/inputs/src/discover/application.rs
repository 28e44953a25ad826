//! An [`Application`]: one thing that is installed by itself.

use std::{path::PathBuf, sync::Arc};

use kubematrix_model::{Object, Origin, record::Obstruction, redact::Secrets, timeline::Concern};

use crate::{
    config::{ApplyMode, format::Controller},
    sources::{LiveRelease, Source},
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
    /// Whose doing that error is.
    pub obstruction: Obstruction,
    /// It was not rendered, since the change under test cannot concern it.
    pub is_deferred: bool,
    /// How its deployer sends objects to the server.
    pub apply: ApplyMode,
    pub controller: Option<Controller>,
    /// The cluster or the environment that it is in, where that is known. What it installs is there too.
    pub cluster: Option<String>,
    /// The canonical paths that it is made from, besides those that its sources name.
    pub reads: Vec<PathBuf>,
    /// It is a chart with its default values, which perhaps nobody installs.
    pub has_only_defaults: bool,
    pub unread_variables: Option<UnreadVariables>,
    /// The environment variables whose secrets its templates did not get.
    pub withheld_variables: Vec<String>,
    /// The data of the Secrets that its variables or values were taken from.
    pub secrets: Secrets,
    /// These four are as in its row.
    pub declared_by: Option<(String, Origin)>,
    pub declared_through: Vec<Box<dyn Source>>,
    pub live_release: Option<Arc<LiveRelease>>,
    pub obstacles: Vec<Concern>,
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
            obstruction: Obstruction::Unfollowed,
            is_deferred: false,
            apply: ApplyMode::default(),
            controller: None,
            cluster: None,
            reads: Vec::new(),
            has_only_defaults: false,
            unread_variables: None,
            withheld_variables: Vec::new(),
            secrets: Secrets::default(),
            declared_by: None,
            declared_through: Vec::new(),
            live_release: None,
            obstacles: Vec::new(),
        }
    }

    /// Equal for two applications that install the same things under the same name.
    pub(super) fn key(&self) -> String {
        format!("{} {:?} {:?} {:?} {:?}", self.name, self.namespace, self.sources, self.apply, self.cluster)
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

/// Variables that its deployer would fill in, and whose values cannot be read.
#[derive(Debug, Clone)]
pub struct UnreadVariables {
    /// Where their values are.
    pub place: String,
    /// Each as it stands in the objects, such as `${DOMAIN}`.
    pub placeholders: Vec<String>,
}

impl UnreadVariables {
    /// Why the object cannot be judged, if it has one of them.
    pub(super) fn objection_to(&self, object: &Object) -> Option<String> {
        let text = object.body.to_string();
        let placeholder = self.placeholders.iter().find(|it| text.contains(*it))?;
        Some(format!("the value of `{placeholder}` is in {}", self.place))
    }
}

/// The applications that are to be rows.
pub struct Found {
    pub applications: Vec<Application>,
    /// What looks installable and is not judged, because nothing installs it as it is.
    pub unreached: Vec<PathBuf>,
    /// The data of Secrets that has been read, and that other objects may repeat.
    pub secrets: Secrets,
}
