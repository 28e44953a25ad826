//! The fields of an Application's source that are used.

use serde::Deserialize;
use serde_json::Value;

use crate::discover::view::{List, or_default};

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ApplicationSource {
    #[serde(rename = "repoURL")]
    pub repo_url: String,
    pub target_revision: Option<String>,
    pub chart: Option<String>,
    pub path: Option<String>,
    /// The name under which the other sources can use its files.
    #[serde(rename = "ref")]
    pub alias: Option<String>,
    pub plugin: Option<Value>,
    pub kustomize: Option<Value>,
    pub directory: Option<DirectoryOptions>,
    pub helm: Option<HelmOptions>,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DirectoryOptions {
    pub recurse: bool,
    pub include: Option<String>,
    pub exclude: Option<String>,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HelmOptions {
    pub release_name: Option<String>,
    pub namespace: Option<String>,
    pub value_files: List<String>,
    pub ignore_missing_value_files: bool,
    pub values: String,
    pub values_object: Option<Value>,
    pub parameters: List<HelmParameter>,
    pub file_parameters: List<HelmParameter>,
    pub kube_version: Option<String>,
    pub api_versions: List<String>,
    pub skip_crds: bool,
    pub skip_schema_validation: bool,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HelmParameter {
    pub name: String,
    pub value: Value,
    pub force_string: bool,
    /// Of a file parameter.
    pub path: String,
}
