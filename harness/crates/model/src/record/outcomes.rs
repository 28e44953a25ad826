//! The outcomes inside a cell: of its scenarios, of the tests that they ran, of its upgrades, and of its uninstall.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::record::{Claim, Depth, Finding, Severity, Status, is_default};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ScenarioResult {
    pub name: String,
    pub status: ScenarioStatus,
    /// Why it failed or was skipped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<String>,
    #[serde(default)]
    pub seconds: f64,
    /// The cases of the JUnit reports that its commands wrote.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tests: Vec<TestResult>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ScenarioStatus {
    Pass,
    Fail,
    Skipped,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TestResult {
    pub name: String,
    pub status: ScenarioStatus,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<String>,
    #[serde(default)]
    pub seconds: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Upgraded {
    Operator,
    Cluster,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Upgrade {
    pub of: Upgraded,
    /// A release of the operator, or a minor of Kubernetes.
    pub from: String,
    pub to: String,
    /// What the config says of where the upgrade ends.
    pub claim: Claim,
    pub status: Status,
    pub depth: Depth,
    /// Why it is `error` or `untested`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<String>,
    #[serde(default)]
    pub findings: Vec<Finding>,
    #[serde(default)]
    pub scenarios: Vec<ScenarioResult>,
    /// The parts of the release that did not run after the upgrade, or that showed no sign of working.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unchecked: Vec<String>,
    /// What was seen of its programs after the upgrade.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<String>,
    /// Each time that the upgrade was tried, if that was more than once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attempts: Vec<CellAttempt>,
}

/// What came of removing the release after its scenarios.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Uninstall {
    pub status: Status,
    /// The row says `uninstall = "require"`, or a scenario has an `uninstall` step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub required: bool,
    /// Why it is `error` or `untested`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<String>,
    #[serde(default)]
    pub findings: Vec<Finding>,
}

impl Uninstall {
    pub fn cause(&self) -> Option<&str> {
        let gravest = self.findings.first().filter(|finding| finding.severity != Severity::Note);
        self.reason.as_deref().or(gravest.map(|finding| finding.cause.as_str()))
    }
}

/// One try of a cell or an upgrade. The evidence of the second is in files named `attempt-2-*`, and so on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CellAttempt {
    pub status: Status,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cause: Option<String>,
    #[schemars(with = "String")]
    pub started: jiff::Timestamp,
    pub seconds: f64,
    /// Nothing else of ours ran beside it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alone: bool,
}

impl Upgrade {
    pub fn contradicts_claim(&self) -> bool {
        match self.claim {
            Claim::Supported => self.status == Status::Fail,
            Claim::Broken => {
                self.status.works() && self.scenarios.iter().all(|it| it.status != ScenarioStatus::Skipped)
            }
            Claim::None => false,
        }
    }

    pub fn cause(&self) -> Option<&str> {
        let gravest = self.findings.first().filter(|finding| finding.severity != Severity::Note);
        self.reason.as_deref().or(gravest.map(|finding| finding.cause.as_str()))
    }
}

impl fmt::Display for Upgrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.of {
            Upgraded::Operator => write!(f, "upgrade from {}", self.from),
            Upgraded::Cluster => write!(f, "cluster upgrade to {}", self.to),
        }
    }
}
