//! A [`Finding`]: something that happened to an object, with the server's words and a next step.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ObjectRef, Origin, prose::clip, record::is_default, version::Minor};

const MOST_QUOTED: usize = 4000;

/// Listed with causes before their symptoms, which is the order that findings are shown in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    LostObject,
    ApiNotServed,
    Rejected,
    MissingDependency,
    WebhookFailed,
    Forbidden,
    Conflict,
    MissingReference,
    OperatorExited,
    Expectation,
    SampleDiffers,
    StuckDeletion,
    LeftBehind,
    StaleCrd,
    UpgradeObstacle,
    InstallerRefuses,
    NodeLabel,
    HotLoop,
    Drift,
    DeprecatedApi,
    DroppedField,
    LogErrors,
    ServerWarning,
    /// A kind that a later release of kubematrix wrote.
    #[serde(other)]
    #[schemars(skip)]
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Fail,
    Warn,
    Note,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Finding {
    pub kind: Kind,
    pub severity: Severity,
    /// What happened to which object, in one line.
    pub message: String,
    /// What like findings have in common.
    #[serde(default)]
    pub cause: String,
    /// How many like findings were folded into this one.
    #[serde(default = "one")]
    pub count: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub objects: Vec<String>,
    /// The fields concerned; the first hundred, if there are more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paths: Vec<String>,
    /// The server's or the log's own words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub quote: String,
    /// What to do about it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next: String,
    /// Where the first object or the step is written.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scenario: Option<String>,
    /// The like findings that were folded into this one; the first hundred, if there are more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: Vec<Occurrence>,
    /// For drift: the API group and kind of the objects, as `apps/Deployment`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resource: Option<String>,
    /// For an API in a stored Helm release: the version on which that release can no longer be upgraded.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocks_helm_on: Option<Minor>,
    /// The version that removes its API, or with which its trouble begins, whichever versions were tested.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deadline: Option<Minor>,
    /// The reason that the row's `ignore` gives for making it a note.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ignored_because: Option<String>,
    /// `message` without its count of like findings, if it has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_message: Option<String>,
    /// For a deprecated API that the operator calls: the version that removes it, and the calls, as in `answers`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forecast: Option<Forecast>,
    /// The same cell on stock Kubernetes does not have it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only_on_platform: bool,
    /// With `check --baseline`: that commit has it too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_in_baseline: bool,
    /// The first of `objects`, for `ignore`. It is not stored.
    #[serde(skip)]
    pub subject: Option<ObjectRef>,
    /// The field as the server named it, where `paths` has a shorter form. It is not stored.
    #[serde(skip)]
    pub refused_field: Option<String>,
}

/// That a later Kubernetes will break the operator.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Forecast {
    pub breaks_on: Minor,
    /// The API version and the resource that it calls, as "batch/v1beta1 cronjobs".
    pub calls: String,
    /// The version on which the same release was seen to do without them, which makes the warning a note.
    #[serde(default, skip_serializing_if = "is_default")]
    pub disproved_on: Option<Minor>,
}

/// One place where a finding shows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Occurrence {
    pub message: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub object: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
    /// The field whose line `origin` is to point at. It is not stored.
    #[serde(skip)]
    pub field: Option<String>,
}

fn one() -> usize {
    1
}

impl Finding {
    pub fn new(kind: Kind, severity: Severity, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self {
            kind,
            severity,
            message: cause.clone(),
            cause,
            count: 1,
            objects: Vec::new(),
            paths: Vec::new(),
            quote: String::new(),
            next: String::new(),
            blocks_helm_on: None,
            deadline: None,
            ignored_because: None,
            first_message: None,
            forecast: None,
            only_on_platform: false,
            is_in_baseline: false,
            subject: None,
            refused_field: None,
            origin: None,
            scenario: None,
            resource: None,
            others: Vec::new(),
        }
    }

    /// Its own place, and then those of the findings that were folded into it.
    pub fn occurrences(&self) -> Vec<Occurrence> {
        let message = self.first_message.as_ref().unwrap_or(&self.message).clone();
        let (object, origin) = (self.objects.first().cloned(), self.origin.clone());
        let own = Occurrence { message, object, origin, field: self.field() };
        [own].into_iter().chain(self.others.iter().cloned()).collect()
    }

    /// The field whose line a report is to point at.
    pub fn field(&self) -> Option<String> {
        let api_version =
            [Kind::ApiNotServed, Kind::DeprecatedApi].contains(&self.kind).then(|| "apiVersion".to_owned());
        self.refused_field.clone().or(self.paths.first().cloned()).or(api_version)
    }

    pub fn saying(self, message: impl Into<String>) -> Self {
        Self { message: message.into(), ..self }
    }

    pub fn about(self, object: ObjectRef) -> Self {
        Self { objects: vec![object.to_string()], subject: Some(object), ..self }
    }

    pub fn quoting(self, quote: &str) -> Self {
        Self { quote: clip(quote.trim_end(), MOST_QUOTED), ..self }
    }

    pub fn due(self, deadline: Option<Minor>) -> Self {
        Self { deadline, ..self }
    }

    pub fn advising(self, next: impl Into<String>) -> Self {
        Self { next: next.into(), ..self }
    }
}
