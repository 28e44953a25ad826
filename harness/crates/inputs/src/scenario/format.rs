//! The keys of a scenario file. These types are also its JSON Schema, so their comments are what an editor shows.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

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

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StepKeys {
    /// Creates or updates objects.
    pub apply: Option<Manifest>,
    /// The server must refuse these objects.
    pub reject: Option<Manifest>,
    /// Deletes objects, without waiting for them to go.
    pub delete: Option<Manifest>,
    /// Merges these fields into the object that they name.
    pub patch: Option<Manifest>,
    /// Some live object must match this one.
    pub expect: Option<Map<String, Value>>,
    /// No live object may match this one.
    pub absent: Option<Map<String, Value>>,
    /// A shell script that must succeed.
    pub run: Option<String>,
    /// Restarts the control plane at the next minor.
    pub upgrade: Option<UpgradeTarget>,
    /// Removes the release. The steps after it must hold once that is done.
    pub uninstall: Option<UninstallTarget>,
    /// With `run`: the JUnit report that the command writes, as a path or a glob.
    pub junit: Option<String>,
    /// With `reject`: text that the refusal must hold.
    pub message: Option<String>,
    /// With `expect` or `absent`: a CEL condition on the object, `self`.
    pub cel: Option<String>,
    /// With `expect`: every selected object must match.
    pub all: Option<bool>,
    /// With `expect`, `absent` or `run`: the time limit, such as "20s".
    pub within: Option<String>,
    /// With `expect` or `absent`: how long it must then stay true.
    #[serde(rename = "for")]
    pub hold: Option<String>,
    /// The versions that the step runs on; all of them if absent.
    pub kubernetes: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Manifest {
    /// A file, directory or glob, relative to the scenario.
    Path(String),
    Inline(Map<String, Value>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum UpgradeTarget {
    Cluster,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum UninstallTarget {
    Release,
}
