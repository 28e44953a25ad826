//! The stored result of a run. A [`Record`] is `matrix.json`, and every report is rendered from it alone.
//!
//! Released records must open in every later release: a new field needs a default, and nothing is renamed or removed.

pub mod breaks;
pub mod changes;
mod finding;
mod lineage;
pub mod merge;
pub mod moving;
mod outcomes;
mod samples;
mod suggestion;
pub mod table;

use std::{collections::BTreeMap, fmt};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::{
    finding::{Finding, Forecast, Kind, Occurrence, Severity},
    outcomes::{CellAttempt, ScenarioResult, ScenarioStatus, TestResult, Uninstall, Upgrade, Upgraded},
    samples::{MadeObject, Sample, Samples},
    suggestion::{Edit, NewestChart, ReleaseChange, Suggestion},
};
use crate::{Origin, version::Minor};

pub const FORMAT: u32 = 1;

/// Implements `Display` as the word that serde writes.
macro_rules! display_as_serialized {
    ($($name:ty),+) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(serde_json::to_value(self).unwrap_or_default().as_str().unwrap_or_default())
            }
        }
    )+};
}
display_as_serialized!(Status, Depth, ProviderName, Kind, Severity, ScenarioStatus);

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The results of one kubematrix run.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(title = "matrix.json")]
pub struct Record {
    pub format: u32,
    #[serde(default)]
    pub run: Run,
    /// The cells that the run set out to test, in the table's order.
    #[serde(default)]
    pub planned: Vec<Planned>,
    /// The cells that a shard left to the other shards, so that `merge` can tell when one is missing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub elsewhere: Vec<Planned>,
    /// What changed since the run before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes: Option<changes::Changes>,
    /// What `check --suggest` found for each release that the move breaks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub suggestions: Vec<Suggestion>,
    /// Those that it finished.
    pub cells: Vec<Cell>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Run {
    pub id: String,
    /// The version of kubematrix.
    pub harness: String,
    #[schemars(with = "String")]
    pub started: Timestamp,
    /// Absent while it runs, and if it was interrupted.
    #[schemars(with = "Option<String>")]
    pub finished: Option<Timestamp>,
    /// It ran only some of the config's rows, scenarios or versions.
    pub filtered: bool,
    /// The version of the live cluster that its rows were read from.
    #[serde(skip_serializing_if = "is_default")]
    pub cluster: Option<Minor>,
    /// The version that a move starts from. Reports leave out what is so there already.
    #[serde(skip_serializing_if = "is_default")]
    pub from: Option<Minor>,
    /// In a shard: the rows of the whole run, in the order that `merge` gives them.
    #[serde(skip_serializing_if = "is_default")]
    pub row_order: Vec<RowId>,
    /// With `check --baseline`: the commit that `changes` are from. Only the rows that differ from it were judged.
    #[serde(skip_serializing_if = "is_default")]
    pub baseline: Option<Baseline>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Baseline {
    /// As it was named.
    pub reference: String,
    pub commit: String,
}

/// What kept a row from being read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Obstruction {
    /// Its own deployer could not read it either.
    Damaged,
    /// Its files are encrypted, or ask for something that kubematrix does not follow.
    Unfollowed,
    /// A download failed, or this host lacks something.
    Unavailable,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct RowId {
    pub operator: String,
    pub release: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub variant: Option<String>,
    /// Absent on stock Kubernetes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub platform: Option<String>,
}

impl RowId {
    /// "1.2.5", or "1.2.5/helm".
    pub fn edition(&self) -> String {
        self.variant.as_ref().map_or_else(|| self.release.clone(), |variant| format!("{}/{variant}", self.release))
    }

    /// Its edition, with its platform if it has one: "1.2.5 (eks)".
    pub fn label(&self) -> String {
        self.edition() + &self.platform.as_ref().map(|platform| format!(" ({platform})")).unwrap_or_default()
    }

    /// What names it on a command line, beside `--platform`.
    pub fn selector(&self) -> String {
        format!("{}@{}", self.operator, self.edition())
    }

    /// By `NAME`, `NAME@RELEASE` or `NAME@RELEASE/VARIANT`.
    pub fn is_selected_by(&self, selector: &str) -> bool {
        selector.strip_prefix(&self.operator).is_some_and(|rest| {
            rest.is_empty() || rest.strip_prefix('@').is_some_and(|rest| rest == self.release || rest == self.edition())
        })
    }
}

impl fmt::Display for RowId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.operator, self.label())
    }
}

/// What the config says of a row on a version.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    Supported,
    Broken,
    #[default]
    None,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Planned {
    #[serde(flatten)]
    pub row: RowId,
    pub kubernetes: Minor,
    #[serde(default)]
    pub claim: Claim,
    /// The row has neither `supports` nor `broken`. It is expected to work, though nobody has said that it does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claim_is_assumed: bool,
    /// The clusters or environments of a repository that have this row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clusters: Vec<String>,
    /// The version is the coming minor, and its server a pre-release.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_next: bool,
    /// The row is a published chart or a live Helm release, whose templates are not among the user's files.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_packaged: bool,
}

impl fmt::Display for Planned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.row, self.kubernetes)
    }
}

impl Planned {
    pub fn key(&self) -> (&RowId, Minor) {
        (&self.row, self.kubernetes)
    }

    /// A name that is the same in every run, and safe in a path or a link.
    pub fn slug(&self) -> String {
        let digest = crate::digest::digest_of(self.row.to_string().as_bytes());
        format!("{}-{}-{}", crate::prose::slug(&self.row.to_string(), 80), &digest[..6], self.kubernetes)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ProviderName {
    Local,
    Kind,
    External,
}

/// How much a pass proves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Depth {
    /// The server accepted the manifests.
    Manifests,
    /// The operator ran; its workloads did not.
    Simulated,
    /// Everything ran.
    Cluster,
}

impl Depth {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Manifests => "the server judged the manifests, and the operator did not run",
            Self::Simulated => "the operator ran, and its workloads did not",
            Self::Cluster => "everything ran",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Pass,
    Warn,
    Flaky,
    Fail,
    Error,
    Untested,
}

impl Status {
    pub const ALL: [Self; 6] = [Self::Pass, Self::Warn, Self::Flaky, Self::Fail, Self::Error, Self::Untested];

    pub fn works(self) -> bool {
        matches!(self, Self::Pass | Self::Warn)
    }

    /// Whether it says anything about the operator.
    pub fn is_verdict(self) -> bool {
        !matches!(self, Self::Error | Self::Untested)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Cell {
    #[serde(flatten)]
    pub plan: Planned,
    /// What the server said that it was; null if none was started.
    pub server_version: Option<String>,
    pub provider: ProviderName,
    pub depth: Depth,
    pub status: Status,
    /// Some of its scenarios could not run on this host.
    #[serde(default)]
    pub partial: bool,
    /// Why it is `error` or `untested`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub obstruction: Option<Obstruction>,
    /// Where its row is written: in the config, as a GitOps object, or else in its first file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub declared_at: Option<Origin>,
    #[serde(default)]
    pub findings: Vec<Finding>,
    #[serde(default)]
    pub scenarios: Vec<ScenarioResult>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub samples: Option<Samples>,
    /// The digest of each image that the stand-in node ran, by its name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub images: BTreeMap<String, String>,
    /// The ways in which kubematrix made the cluster like its platform. The vendor's own software did not run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Vec<String>,
    /// The rows that were installed first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Vec<RowId>,
    /// Upgrades to this release, or from this version. They never change `status`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub upgrades: Vec<Upgrade>,
    /// Absent if the release was not removed. It never changes `status`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uninstall: Option<Uninstall>,
    /// How the server answered each kind of request that the operator made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answers: BTreeMap<String, String>,
    /// What was seen of its programs, and what was stood in for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<String>,
    /// The parts of a running release that did not run, or that showed no sign of working.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unchecked: Vec<String>,
    /// The workloads that may list or watch objects, and that did not run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub idle_controllers: Vec<String>,
    /// Each time that the cell was tried, if that was more than once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attempts: Vec<CellAttempt>,
    #[serde(default)]
    #[schemars(with = "String")]
    pub started: Timestamp,
    #[serde(default)]
    pub seconds: f64,
    /// A digest of everything that the result depends on.
    #[serde(default)]
    pub inputs: String,
    /// `--resume` took it from an earlier run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resumed: bool,
    /// The command that runs this cell again.
    #[serde(default)]
    pub reproduce: String,
    /// The file or folder in whose directory that command has to be run, if its path could not be published.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reproduce_beside: Option<String>,
    /// Its folder of evidence, relative to the record.
    #[serde(default, skip_serializing_if = "is_default")]
    pub evidence: Option<String>,
}

impl Cell {
    /// A cell with no verdict.
    pub fn blank(plan: Planned, status: Status, reason: Option<String>) -> Self {
        Self {
            plan,
            server_version: None,
            provider: ProviderName::Local,
            depth: Depth::Manifests,
            status,
            partial: false,
            reason,
            obstruction: None,
            declared_at: None,
            findings: Vec::new(),
            scenarios: Vec::new(),
            samples: None,
            images: BTreeMap::new(),
            traits: Vec::new(),
            needs: Vec::new(),
            upgrades: Vec::new(),
            uninstall: None,
            answers: BTreeMap::new(),
            notes: Vec::new(),
            unchecked: Vec::new(),
            idle_controllers: Vec::new(),
            attempts: Vec::new(),
            started: Timestamp::default(),
            seconds: 0.0,
            inputs: String::new(),
            resumed: false,
            reproduce: String::new(),
            reproduce_beside: None,
            evidence: None,
        }
    }

    /// The line of the user's own files to show something at. What comes from a download has none of its own.
    pub fn place_of<'a>(&'a self, origin: Option<&'a Origin>) -> Option<&'a Origin> {
        let is_users = |it: &&Origin| !self.plan.is_packaged && it.line > 0 && !it.file.contains(':');
        origin.filter(is_users).or(self.declared_at.as_ref()).or(origin)
    }

    /// Whether the harness or the host broke, in the cell or in one of its upgrades.
    pub fn has_error(&self) -> bool {
        self.status == Status::Error
            || self.upgrades.iter().any(|upgrade| upgrade.status == Status::Error)
            || self.uninstall.as_ref().is_some_and(|it| it.required && it.status == Status::Error)
    }

    pub fn fails_an_upgrade(&self) -> bool {
        self.upgrades.iter().any(|it| it.status == Status::Fail)
    }

    pub fn fails_to_uninstall(&self) -> bool {
        self.uninstall.as_ref().is_some_and(|it| it.status == Status::Fail)
    }

    /// An uninstall that had to go well on this version did not.
    pub fn fails_required_uninstall(&self) -> bool {
        self.plan.claim == Claim::Supported
            && self.uninstall.as_ref().is_some_and(|it| it.required && it.status == Status::Fail)
    }

    /// A claimed cell failed, or a broken one passed.
    pub fn contradicts_claim(&self) -> bool {
        match self.plan.claim {
            Claim::Supported => self.status == Status::Fail,
            Claim::Broken => self.status.works() && self.settles_claim(),
            Claim::None => false,
        }
    }

    /// The same, for a claim that somebody has made.
    pub fn contradicts_stated_claim(&self) -> bool {
        self.contradicts_claim() && !self.plan.claim_is_assumed
    }

    /// Whether the cell confirms or contradicts its claim. A partial pass on a `broken` version does neither, because
    /// the scenario that breaks it may not have run.
    pub fn settles_claim(&self) -> bool {
        self.status.is_verdict() && !(self.plan.claim == Claim::Broken && self.partial)
    }

    /// Why it is not a plain pass, in words that are the same on every run.
    pub fn cause(&self) -> Option<&str> {
        let gravest = self.findings.first().filter(|finding| finding.severity != Severity::Note);
        self.reason.as_deref().or(gravest.map(|finding| finding.cause.as_str()))
    }
}

/// A duration as the record holds it: seconds, to the millisecond.
pub fn seconds(duration: std::time::Duration) -> f64 {
    duration.as_millis() as f64 / 1000.0
}

/// The present, to the second.
pub fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default()
}
