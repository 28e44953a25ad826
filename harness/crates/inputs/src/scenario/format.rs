//! The keys of a scenario file. These types are also its JSON Schema, so their comments are what an editor shows.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::scenario::step::StepKeys;

/// A kubematrix scenario: steps that must hold once the operator is installed.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "scenario.yaml")]
pub struct ScenarioKeys {
    /// What it shows; its folder's name if absent.
    pub name: Option<String>,
    /// The versions that it applies to; all of them if absent.
    pub kubernetes: Option<String>,
    /// What it needs of a cluster.
    pub requires: Vec<Requirement>,
    /// Where it runs; a new namespace if absent.
    pub namespace: Option<String>,
    pub steps: Vec<StepKeys>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Requirement {
    /// Containers that really run.
    Nodes,
}
