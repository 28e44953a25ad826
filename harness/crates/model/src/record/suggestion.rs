//! A [`Suggestion`]: the tested changes that carry a Helm release through a move.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Origin,
    record::{Depth, RowId, is_default},
    version::Minor,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Suggestion {
    #[serde(flatten)]
    pub row: RowId,
    /// In the order to make them. Empty if nothing was found.
    pub changes: Vec<ReleaseChange>,
    /// The last version of Kubernetes on which the release works after them.
    pub reaches: Minor,
    /// One value that gets as far without a new chart.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alternative: Option<ReleaseChange>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub newest: Option<NewestChart>,
    /// What was passed over, what could not be searched, and which limit was met.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<String>,
}

/// One `helm upgrade`. With neither a version nor a value, it only has Helm store the release anew.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ReleaseChange {
    /// The version of Kubernetes to make it on.
    pub on: Minor,
    /// The version of Kubernetes that the release would not survive without it.
    pub needed_by: Minor,
    /// The chart's new version.
    #[serde(default, skip_serializing_if = "is_default")]
    pub version: Option<String>,
    /// As for `--set`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: Option<String>,
    /// What the value does to the release's objects.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Vec<String>,
    /// What the user would lose by it, and has to make up for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub loss: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub commands: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub edit: Option<Edit>,
    /// Absent if the upgrade itself was not tried.
    #[serde(default, skip_serializing_if = "is_default")]
    pub depth: Option<Depth>,
    /// The versions of Kubernetes on which a fresh install of the result worked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub installed_on: Vec<Minor>,
    /// The workloads that may list or watch objects, and that did not run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub idle_controllers: Vec<String>,
    /// Those of the upgrade that the release did not have before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Edit {
    /// Absent if only the cluster was read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NewestChart {
    pub version: String,
    /// Why one upgrade to it would not do. Absent if it would.
    #[serde(default, skip_serializing_if = "is_default")]
    pub problem: Option<String>,
}

impl fmt::Display for ReleaseChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.version, &self.value) {
            (Some(version), _) => write!(f, "upgrade to chart {version}"),
            (None, Some(value)) => write!(f, "set {value}"),
            (None, None) => f.write_str("upgrade with the same chart and values, so that Helm stores newer APIs"),
        }?;
        self.loss.iter().try_for_each(|loss| write!(f, ", though {loss}"))
    }
}
