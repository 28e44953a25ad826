//! The keys of matrix.toml. These types are also its JSON Schema, so their comments are what an editor shows.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A kubematrix config: which operators to try on which Kubernetes versions.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "matrix.toml")]
pub struct MatrixKeys {
    /// The versions to run when the command line names none, such as "1.18..1.30".
    pub kubernetes: Option<String>,
    /// Feature gates for every row.
    pub feature_gates: Vec<GatesKeys>,
    /// The rows of the table.
    pub operator: Vec<RowKeys>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GatesKeys {
    /// The versions that get these gates; all of them if absent.
    pub kubernetes: Option<String>,
    /// Each gate's name, and whether it is on.
    pub gates: BTreeMap<String, bool>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RowKeys {
    /// The operator's name.
    pub name: Option<String>,
    /// Its release; {release} stands for it in any string.
    pub release: Option<String>,
    /// One row for each: a name, or a table that overrides this row's keys.
    pub releases: Option<Vec<ReleaseKeys>>,
    /// Tells apart two rows of one release.
    pub variant: Option<String>,
    /// The versions claimed to work. If absent, every version that is not broken.
    pub supports: Option<String>,
    /// The versions known to fail.
    pub broken: Option<String>,
    /// For objects that name none.
    pub namespace: Option<String>,
    /// Rows to install first, as NAME[@RELEASE].
    pub needs: Vec<String>,
    /// Keeps the row out of the table.
    pub hidden: bool,
    /// How objects are sent.
    pub apply: ApplyMode,
    /// What to install, in order.
    pub install: Vec<SourceKeys>,
    /// Scenario files, their folders, or globs.
    pub scenarios: Vec<String>,
    /// Feature gates for this row.
    pub feature_gates: Vec<GatesKeys>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it shapes the schema; releases are merged into their row before they are read")]
pub enum ReleaseKeys {
    Name(String),
    Overrides(Box<RowKeys>),
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ApplyMode {
    /// A plain POST.
    #[default]
    Create,
    /// As `kubectl apply --server-side`.
    ServerSide,
    /// As `kubectl apply`.
    ClientSide,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum SourceKeys {
    /// A file, directory or glob.
    Path(String),
    Table(SourceTable),
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SourceTable {
    /// A directory with a kustomization.
    pub kustomize: Option<String>,
    /// A manifest to download.
    pub url: Option<String>,
    /// The checksum of what `url` gives.
    pub sha256: Option<String>,
    /// A chart: a path, an oci:// or https:// reference, or its name in `repo`.
    pub helm: Option<String>,
    /// The URL of the chart's repository.
    pub repo: Option<String>,
    /// The version of a chart that is not a path.
    pub version: Option<String>,
    /// The Helm release's name; the operator's if absent.
    pub name: Option<String>,
    /// Values files.
    pub values: Option<Vec<String>>,
    /// Values as for `helm --set`.
    pub set: Option<Vec<String>>,
}
