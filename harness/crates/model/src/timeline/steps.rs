//! What came of putting an object to the server, and of a scenario's steps.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{ObjectRef, Origin, Refusal, json::Fields};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
#[derive(Debug, Clone, Serialize, Deserialize)]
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refused_by: Vec<crate::timeline::InstallerRefusal>,
}

impl Attempt {
    pub fn new(body: &Value, origin: &Origin, outcome: Outcome) -> Self {
        let object = ObjectRef::of(body);
        let defines = (object.kind == "CustomResourceDefinition")
            .then(|| (body.text("/spec/group").to_owned(), body.text("/spec/names/kind").to_owned()));
        Self {
            object,
            origin: origin.clone(),
            outcome,
            warnings: Vec::new(),
            defines,
            created: None,
            optional: false,
            refused_by: Vec::new(),
        }
    }

    pub fn is_for(&self, body: &Value, origin: &Origin) -> bool {
        let name = if body.name().is_empty() { body.text("/metadata/generateName") } else { body.name() };
        self.object.name == name && self.object.kind == body["kind"] && self.origin == *origin
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self.outcome, Outcome::Accepted { .. })
    }
}

/// A scenario's step that did not hold.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Miss {
    pub origin: Origin,
    /// When the step began.
    pub began: crate::timeline::Seconds,
    /// What went wrong, in words that are the same on every run.
    pub cause: String,
    pub message: String,
    pub quote: String,
    pub kind: MissKind,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MissKind {
    /// An `expect` or `absent`. Unless it `timed_out`, it held and then stopped holding.
    Unmet {
        awaited: Awaited,
        timed_out: bool,
    },
    /// A `reject` whose object the server took. A webhook that does not run may have a rule for it.
    WronglyAccepted {
        object: ObjectRef,
        has_idle_webhook: bool,
    },
    /// A `run`. `missing_program` is one that it called, and that this host does not have.
    Script {
        script: String,
        timed_out: bool,
        missing_program: Option<String>,
    },
    Other,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Awaited {
    /// The name is empty if any object of the kind would do.
    pub object: ObjectRef,
    /// The kind's plural.
    pub resource: String,
    /// An object with that name and those labels exists.
    pub exists: bool,
    pub is_about_status: bool,
}

/// What, besides the operator, could have kept a step from holding.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Surroundings {
    pub unfinished: Vec<Unfinished>,
    /// The workloads that do not run, and whose ServiceAccounts may write the awaited kind.
    pub idle_writers: Vec<String>,
    /// Objects were still being written, or a program was still computing, when the step gave up.
    pub was_busy: bool,
}

/// A Pod or PersistentVolumeClaim that this cluster will never run, finish or bind.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unfinished {
    /// The object itself, then its owner, and so on.
    pub lineage: Vec<ObjectRef>,
    pub reason: String,
}
