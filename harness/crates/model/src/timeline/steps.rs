//! What came of putting an object to the server, and of a scenario's steps.

use std::{fmt, time::Duration};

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
pub struct Submission {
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

impl Submission {
    /// The kind of the one that stands for a chart as a whole.
    pub const HELM_RELEASE: &str = "Helm release";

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
    /// The words of the server, the command or the comparison.
    pub quote: String,
    pub kind: MissKind,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MissKind {
    /// An `expect` or `absent` that was not met in `limit`. Unless it `timed_out`, it held and then stopped holding.
    Unmet {
        awaited: Awaited,
        limit: Duration,
        timed_out: bool,
        nearest: Nearest,
    },
    /// A `reject` whose object the server took. A webhook that does not run may have a rule for it.
    WronglyAccepted {
        object: ObjectRef,
        has_idle_webhook: bool,
    },
    /// A `reject` whose object was refused without the words of its `message`.
    RefusedOtherwise {
        object: ObjectRef,
        wanted: String,
    },
    NotDeleted(ObjectRef),
    /// A `run`. `missing_program` is one that it called, and that this host does not have.
    Script {
        script: String,
        ending: ScriptEnding,
        missing_program: Option<String>,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScriptEnding {
    TimedOut(Duration),
    /// With its exit status, as the host prints that.
    Failed(String),
    /// With what is wrong with its JUnit report.
    NoReport(String),
    TestsFailed {
        failed: usize,
        of: usize,
        first: String,
    },
}

/// How many of the selected objects a step wants to match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quantity {
    #[default]
    Some,
    All,
    None,
}

/// The live object that came nearest to an expectation, or that stands in its way.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Nearest {
    pub object: Option<ObjectRef>,
    pub differences: Vec<Difference>,
    /// The server would not list the kind, and `differences` has its answer.
    pub is_unlisted: bool,
    /// The step's `cel` cannot be evaluated, and no program's work would change that.
    pub has_broken_condition: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    /// Empty if it is not about one field.
    pub path: String,
    pub detail: String,
}

impl Difference {
    pub fn at(path: &str, detail: impl Into<String>) -> Self {
        Self { path: path.to_owned(), detail: detail.into() }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path.as_str() {
            "" => f.write_str(&self.detail),
            path => write!(f, "{path}: {}", self.detail),
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Awaited {
    /// As in "Pod with labels app=shop".
    pub subject: String,
    pub quantity: Quantity,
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
    /// The stand-in node turned away an `exec` or a `port-forward`.
    pub was_turned_away: bool,
}

/// A Pod or PersistentVolumeClaim that this cluster will never run, finish or bind.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unfinished {
    /// The object itself, then its owner, and so on.
    pub lineage: Vec<ObjectRef>,
    pub obstacle: Obstacle,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// The stand-in node only reports such a Pod as running.
    NeverCompletes,
    NoProvisioner,
    /// Why real nodes cannot run the Pod.
    Unavailable(String),
}
