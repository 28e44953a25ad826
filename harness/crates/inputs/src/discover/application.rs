//! An [`Application`]: one thing that is installed by itself.

use kubematrix_model::{Object, redact::Secrets};

use crate::{config::ApplyMode, sources::Source};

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
    /// How its deployer sends objects to the server.
    pub apply: ApplyMode,
    pub unread_variables: Option<UnreadVariables>,
    /// The environment variables whose secrets its templates did not get.
    pub withheld_variables: Vec<String>,
    /// The data of the Secrets that its variables or values were taken from.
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
            apply: ApplyMode::default(),
            unread_variables: None,
            withheld_variables: Vec::new(),
            secrets: Secrets::default(),
        }
    }

    /// Equal for two applications that install the same things under the same name.
    pub(super) fn key(&self) -> String {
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

/// Variables that its deployer would fill in, and whose values cannot be read.
#[derive(Debug, Clone)]
pub struct UnreadVariables {
    /// Where their values are.
    pub place: String,
    /// Finds the first variable in an object. Each deployer has its own syntax.
    pub first_in: fn(&Object) -> Option<String>,
}

impl UnreadVariables {
    /// Why the object cannot be judged, if it has a variable.
    pub(super) fn objection_to(&self, object: &Object) -> Option<String> {
        Some(format!("the value of {} is in {}", (self.first_in)(object)?, self.place))
    }
}

/// The applications that are to be rows.
pub struct Found {
    pub applications: Vec<Application>,
    /// The data of Secrets that has been read, and that other objects may repeat.
    pub secrets: Secrets,
}
