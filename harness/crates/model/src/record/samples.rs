//! What came of a row's samples in one cell. They have no expectation, and are compared with those of other versions.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::finding::Severity;
use crate::version::Minor;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Samples {
    pub each: Vec<Sample>,
    /// What the operator made meanwhile, and gave no owner that leads to a sample.
    pub unowned: Vec<MadeObject>,
    /// The other versions in the results that have these samples.
    pub compared_with: Vec<Minor>,
    /// What the row's `fatal` or `allow` makes of a warning that they differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub severity: Option<Severity>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Sample {
    /// Its kind and name.
    pub object: String,
    /// Why the server did not take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// The status of each condition, by its type.
    pub conditions: BTreeMap<String, String>,
    /// What its condition `Ready` or `Available` says, if that does not hold.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub message: String,
    pub made: Vec<MadeObject>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct MadeObject {
    pub kind: String,
    pub name: String,
    pub api_version: String,
}

impl Sample {
    pub const READY: [&str; 2] = ["Ready", "Available"];

    /// The first of [`Sample::READY`] that holds.
    pub fn readiness(&self) -> Option<&'static str> {
        Self::READY.into_iter().find(|kind| self.conditions.get(*kind).is_some_and(|status| status == "True"))
    }
}

impl std::fmt::Display for MadeObject {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.kind, self.name)
    }
}
