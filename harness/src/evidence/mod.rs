//! What happened in a cluster, as plain data: the parts that act record it, and `diagnose` reads it.

mod request;

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::request::Request;
use crate::json::Fields;

/// Where an object was written.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Origin {
    pub file: String,
    pub line: usize,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectRef {
    pub api_version: String,
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

impl ObjectRef {
    pub fn of(body: &Value) -> Self {
        let name = if body.name().is_empty() { body.text("/metadata/generateName") } else { body.name() };
        Self {
            api_version: body.text("/apiVersion").to_owned(),
            kind: body.text("/kind").to_owned(),
            namespace: body.namespace().to_owned(),
            name: name.to_owned(),
        }
    }

    pub fn group(&self) -> &str {
        self.api_version.split_once('/').map_or("", |(group, _)| group)
    }
}

impl fmt::Display for ObjectRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.namespace.as_str(), self.name.as_str()) {
            (_, "") => write!(f, "{}", self.kind),
            ("", name) => write!(f, "{} {name}", self.kind),
            (namespace, name) => write!(f, "{} {namespace}/{name}", self.kind),
        }
    }
}

/// The server's "no".
#[derive(Debug, Clone, Default)]
pub struct Refusal {
    pub code: u16,
    pub message: String,
    /// Field and complaint, where the server gave them apart.
    pub causes: Vec<(String, String)>,
}

impl Refusal {
    /// From a `Status` object.
    pub fn of(code: u16, status: &Value) -> Self {
        let cause = |cause: &Value| (cause.text("/field").to_owned(), cause.text("/message").to_owned());
        let causes = status.items("/details/causes").iter().map(cause).collect();
        Self { code, message: status.text("/message").to_owned(), causes }
    }

    /// Nothing judged the object: a webhook could not be asked.
    pub fn is_webhook_failure(&self) -> bool {
        self.message.contains("failed calling webhook") || self.message.contains("conversion webhook for")
    }
}

#[derive(Debug, Clone)]
pub enum Outcome {
    /// `dropped` holds the paths that were sent and did not come back.
    Accepted {
        dropped: Vec<String>,
    },
    Refused(Refusal),
    /// Discovery does not list the kind at this version. `served` are the API versions that do have it.
    NotServed {
        served: Vec<String>,
    },
}

/// One object put to the server.
#[derive(Debug, Clone)]
pub struct Attempt {
    pub object: ObjectRef,
    pub origin: Origin,
    pub outcome: Outcome,
    pub warnings: Vec<String>,
    /// For a CRD, the group and kind that it defines.
    pub defines: Option<(String, String)>,
    /// The name that it got, if it is new.
    pub created: Option<String>,
    /// An install does not need it, so its refusal only warns.
    pub optional: bool,
}

impl Attempt {
    pub fn new(body: &Value, origin: &Origin, outcome: Outcome) -> Self {
        let object = ObjectRef::of(body);
        let defines = (object.kind == "CustomResourceDefinition")
            .then(|| (body.text("/spec/group").to_owned(), body.text("/spec/names/kind").to_owned()));
        Self { object, origin: origin.clone(), outcome, warnings: Vec::new(), defines, created: None, optional: false }
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self.outcome, Outcome::Accepted { .. })
    }
}

/// A scenario's step that did not hold.
#[derive(Debug, Clone)]
pub struct Miss {
    pub origin: Origin,
    /// What went wrong, in words that are the same on every run.
    pub cause: String,
    pub message: String,
    pub quote: String,
    /// It ran out of time, which a starved host can cause.
    pub timed_out: bool,
}

/// What one container printed.
#[derive(Debug, Clone)]
pub struct Log {
    pub pod: String,
    pub container: String,
    pub text: String,
    /// The container has run, and its node would not give the log.
    pub is_lost: bool,
}
