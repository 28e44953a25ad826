//! A [`Finding`]: something that happened to an object, with the server's words and a next step.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Origin,
    prose::{clip, pattern},
    record::is_default,
};

const MOST_QUOTED: usize = 4000;

/// Listed with causes before their symptoms, which is the order that findings are shown in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    ApiNotServed,
    Rejected,
    MissingDependency,
    WebhookFailed,
    Forbidden,
    Conflict,
    MissingReference,
    OperatorExited,
    Expectation,
    StuckDeletion,
    LeftBehind,
    StaleCrd,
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
    pub blocks_helm_on: Option<crate::version::Minor>,
    /// The reason that the row's `ignore` gives for making it a note.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ignored_because: Option<String>,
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
            ignored_because: None,
            origin: None,
            scenario: None,
            resource: None,
            others: Vec::new(),
        }
    }

    /// Its own place, and then those of the findings that were folded into it.
    pub fn occurrences(&self) -> Vec<Occurrence> {
        let message = pattern!(r" \(and \d+ more like it\)$").replace(&self.message, "").into_owned();
        let (object, origin) = (self.objects.first().cloned(), self.origin.clone());
        let own = Occurrence { message, object, origin, field: self.field() };
        [own].into_iter().chain(self.others.iter().cloned()).collect()
    }

    /// The field as the server named it. `paths` has a CRD's in a shorter form.
    pub fn field(&self) -> Option<String> {
        let quoted = pattern!(r"^([a-z]\w*[.\[]\S*): ").captures(&self.quote).filter(|_| self.kind == Kind::Rejected);
        let api_version =
            [Kind::ApiNotServed, Kind::DeprecatedApi].contains(&self.kind).then(|| "apiVersion".to_owned());
        quoted.map(|found| found[1].to_owned()).or(self.paths.first().cloned()).or(api_version)
    }

    pub fn saying(self, message: impl Into<String>) -> Self {
        Self { message: message.into(), ..self }
    }

    pub fn about(self, object: impl ToString) -> Self {
        Self { objects: vec![object.to_string()], ..self }
    }

    pub fn quoting(self, quote: &str) -> Self {
        Self { quote: clip(quote.trim_end(), MOST_QUOTED), ..self }
    }

    pub fn advising(self, next: impl Into<String>) -> Self {
        Self { next: next.into(), ..self }
    }
}
