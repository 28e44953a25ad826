//! The keys of matrix.toml. These types are also its JSON Schema, so their comments are what an editor shows.

use std::collections::BTreeMap;

use kubematrix_model::{policy::IgnoreKeys, record::Kind};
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
    /// The platforms to run on when the command line names none. Default: `["kubernetes"]`.
    pub platforms: Option<Vec<String>>,
    /// Platforms of your own. Built in: kubernetes, eks, gke, gke-autopilot, openshift and restricted.
    pub platform: Vec<PlatformKeys>,
    /// The rows are what one team has installed, as `check --write-config` finds them. Each gets the CRDs that it
    /// needs from the others, a kind that none of them defines only warns, and one that cannot be read is untested.
    pub inventory: bool,
    /// A TOML file of `name = "value"` lines that is kept out of Git. {secrets.NAME} stands for a value in any string.
    pub secrets: Option<String>,
    /// Other places to fetch from. Each key is the start of an image's name, or of the URL of a chart repository, a Git
    /// repository or a manifest, and its value replaces that.
    pub mirrors: BTreeMap<String, String>,
    /// The rows of the table.
    pub operator: Vec<RowKeys>,
    pub kind: KindKeys,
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
    /// One row for each.
    pub releases: Option<ReleasesKeys>,
    /// A Git repository, as a path or a URL. `install`, `prepare` and commands then use the tree of each release's tag.
    pub git: Option<String>,
    /// How a release's tag is written, as in "chart-{release}". Default: just the release.
    pub tag: Option<String>,
    /// A shell command that runs once for each release, before its manifests are read.
    pub prepare: Option<String>,
    /// One row for each combination of these values; {NAME} stands for the value in any string.
    pub variants: BTreeMap<String, Vec<String>>,
    /// Tells apart two rows of one release.
    pub variant: Option<String>,
    /// The versions claimed to work. If absent, every version that is not broken.
    pub supports: Option<String>,
    /// The versions known to fail.
    pub broken: Option<String>,
    /// Further platforms for this row, each with the claims that differ there.
    pub platforms: BTreeMap<String, ClaimKeys>,
    /// For objects that name none.
    pub namespace: Option<String>,
    /// Rows to install first, as NAME[@RELEASE].
    pub needs: Vec<String>,
    /// Keeps the row out of the table.
    pub hidden: bool,
    /// How objects are sent.
    pub apply: ApplyMode,
    /// The GitOps controller that sends them, whose annotations on an object are then obeyed.
    pub controller: Option<Controller>,
    /// In an inventory: the clusters that have this row. It borrows from the rows of the first.
    pub clusters: Vec<String>,
    /// What to install, in order.
    pub install: Vec<SourceKeys>,
    /// Scenario files, their folders, or globs.
    pub scenarios: Vec<String>,
    /// Custom resources to apply with no expectation, as files, folders or globs. What the operator makes of them is compared
    /// between versions.
    pub samples: Vec<String>,
    /// Feature gates for this row.
    pub feature_gates: Vec<GatesKeys>,
    /// Images on this host to load into kind.
    pub images: Vec<String>,
    /// Programs from conda-forge, as NAME or NAME=VERSION, for the path of commands and steps.
    pub tools: Vec<String>,
    /// How to run the operator. Absent: only its manifests are judged. Empty: their own images run.
    pub run: Option<RunKeys>,
    /// Kinds of finding that fail a cell, where they would only warn.
    pub fatal: Vec<Kind>,
    /// Kinds of finding that are only noted.
    pub allow: Vec<Kind>,
    /// Warnings that are only noted, each for one object or kind.
    pub ignore: Vec<IgnoreKeys>,
    pub logs: LogKeys,
    /// Whether the release is removed after its scenarios, and whether that has to go well.
    pub uninstall: UninstallMode,
    /// Another release of this operator to upgrade from, besides the fresh install. "previous" is the one before it in `releases`.
    pub upgrade_from: Option<String>,
    /// The versions on which that upgrade is known to fail.
    pub upgrade_broken: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum ReleasesKeys {
    /// "last:N", for the newest patch of each of the newest minors among the tags of `git`.
    Last(String),
    /// Each is a name, "last:N", or a table that overrides this row's keys.
    List(Vec<ReleaseKeys>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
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
    Table(Box<SourceTable>),
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SourceTable {
    /// A Git repository that holds this source.
    pub git: Option<String>,
    /// Its tag, branch or commit. Default: `HEAD`.
    #[serde(rename = "ref")]
    pub reference: Option<String>,
    /// A file, directory or glob.
    pub path: Option<String>,
    /// The directory of an OLM bundle.
    pub olm: Option<String>,
    /// A directory with a kustomization.
    pub kustomize: Option<String>,
    /// More fields for the kustomization in `kustomize`, as YAML. That directory then needs none of its own.
    pub overlay: Option<String>,
    /// Has Flux build `kustomize`, with these values for each ${NAME}. It may be empty.
    pub substitute: Option<BTreeMap<String, String>>,
    /// With `substitute`: more lines for the repository's .sourceignore.
    pub source_ignore: Option<String>,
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
    /// The major version of Helm: 3, the default, or 4.
    pub major: Option<u8>,
    /// Values files.
    pub values: Option<Vec<String>>,
    /// Values as YAML. They override the files.
    pub values_yaml: Option<String>,
    /// The Helm release's namespace; the row's if absent.
    pub namespace: Option<String>,
    /// Its users only render the chart, as Argo CD does, so no cluster stores a Helm release of it.
    pub rendered_only: Option<bool>,
    /// With `rendered_only`: the Kubernetes version that its templates are told, in place of the cluster's.
    pub kube_version: Option<String>,
    /// With `rendered_only`: the API versions that its templates are told, in place of the cluster's.
    pub api_versions: Option<Vec<String>>,
    /// Values files that lie inside a packed chart. `values` override them.
    pub chart_values: Option<Vec<String>>,
    /// What to leave out of the chart.
    pub skip: Option<Vec<ChartPart>>,
    /// Each is a kustomization's `patches`, `images`, `labels` and `commonAnnotations`, as YAML, for the chart's objects.
    pub post_render: Option<Vec<String>>,
    /// Values as for `helm --set`.
    pub set: Option<Vec<String>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RunKeys {
    /// The operator's Deployment. Default: the only one installed.
    pub deployment: Option<String>,
    /// Its container. Default: the only one.
    pub container: Option<String>,
    /// A shell command that runs once, before any cluster starts.
    pub prepare: Option<String>,
    /// On the local provider, a program of this host that stands in for the entrypoint.
    pub command: Option<Vec<String>>,
    /// The same for any other container, by WORKLOAD or WORKLOAD/CONTAINER: Deployments, StatefulSets, DaemonSets, Jobs
    /// and Helm hooks, with their init containers and sidecars.
    pub commands: BTreeMap<String, Vec<String>>,
    /// Replaces the manifest's image. It is never pulled if this host has it.
    pub image: Option<String>,
    /// Added to the container's environment.
    pub env: BTreeMap<String, String>,
    /// Replaces the container's arguments.
    pub args: Option<Vec<String>>,
    /// How long it may take to become ready. Default: `2m`.
    pub within: Option<String>,
    /// How long to keep watching a program when nothing shows that it works. Default: `10s`.
    pub observe: Option<String>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum UninstallMode {
    /// The outcome is shown beside the cell.
    #[default]
    Report,
    /// Anything that hangs or is left makes the run exit 1.
    Require,
    Skip,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ClaimKeys {
    /// The versions claimed to work. Giving it sets aside the row's own `broken`.
    pub supports: Option<String>,
    /// The versions known to fail.
    pub broken: Option<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlatformKeys {
    pub name: String,
    /// An earlier or built-in platform to start from. Lists and tables are added to its own.
    pub like: Option<String>,
    /// What the server adds to its `gitVersion`, such as "-eks-0a1b2c3".
    pub version_suffix: Option<String>,
    /// What the server adds to its `minor`, such as "+".
    pub minor_suffix: Option<String>,
    /// Admission plugins to switch on.
    pub admission: Vec<String>,
    /// The level for every namespace that sets none.
    pub pod_security: Option<PodSecurity>,
    /// PriorityClasses whose Pods are admitted only where a ResourceQuota covers them.
    pub limited_priority_classes: Vec<String>,
    /// The IPv4 range of Services, such as "172.20.0.0/16".
    pub service_range: Option<String>,
    /// Each gate's name, and whether it is on.
    pub feature_gates: BTreeMap<String, bool>,
    pub node_labels: BTreeMap<String, String>,
    /// Labels that no node has.
    pub absent_node_labels: Vec<String>,
    /// Stand in for OpenShift's service CA.
    pub service_ca: Option<bool>,
    /// Kinds that it serves, with any content, as "GROUP/VERSION KIND".
    pub kinds: Vec<String>,
    /// The same for kinds that have no namespace.
    pub cluster_kinds: Vec<String>,
    /// Objects that a new cluster has, as YAML.
    pub objects: Option<String>,
    /// What the real platform has and this imitation lacks, for each cell to say.
    pub leaves_out: Vec<String>,
    /// What to install before each row.
    pub install: Vec<SourceKeys>,
    /// A shell command that makes a cluster of version {kubernetes}, and writes the file that $KUBECONFIG names.
    pub up: Option<String>,
    /// A shell command that removes that cluster.
    pub down: Option<String>,
    /// Lets a row's programs run on a cluster from `up` that holds other workloads. Their requests pass no guard.
    pub unguarded: Option<bool>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PodSecurity {
    Privileged,
    Baseline,
    Restricted,
}

/// What the operator's log may hold.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LogKeys {
    /// Regular expressions. A line that matches one fails the cell.
    pub forbid: Vec<String>,
    /// Regular expressions for lines to ignore.
    pub allow: Vec<String>,
    /// More error lines than this fail the cell.
    pub budget: Option<usize>,
}

/// Settings of the kind provider.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct KindKeys {
    /// Where node images come from. Default: `kindest/node`.
    pub repository: Option<String>,
    /// A node image for a minor, such as `"1.30" = "kindest/node:v1.30.4"`.
    pub images: BTreeMap<String, String>,
    /// A kind cluster config to merge with ours.
    pub config: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ChartPart {
    /// Its crds/ folder.
    Crds,
    Hooks,
    /// Its values.schema.json.
    Schema,
    /// Helm's check of the rendered objects against the server's OpenAPI document.
    OpenapiValidation,
    /// Its own values.yaml.
    Defaults,
    /// Those of `chart_values` that it lacks.
    MissingValues,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Controller {
    Flux,
    ArgoCd,
}
