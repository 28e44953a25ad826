//! One entry of a row's `install`, as a [`SourceSpec`].

use std::collections::BTreeMap;

use kubematrix_host::yaml;
use kubematrix_model::{Object, ObjectRef, prose::pattern};

use crate::config::{
    format::{SourceKeys, SourceTable},
    namespace_name, release_name,
};

#[derive(Debug, Clone)]
pub enum SourceSpec {
    Path(String),
    Kustomize(KustomizeSpec),
    Url {
        url: String,
        sha256: Option<String>,
    },
    Helm(ChartSpec),
    Olm(String),
    /// The paths of `source` are relative to that commit's tree.
    InGit {
        repository: String,
        reference: String,
        source: Box<SourceSpec>,
    },
    /// What was read from standard input or from a cluster. No config can say this.
    Objects(Vec<Object>),
    /// The kinds that a cluster's clients ask for. No config can say this.
    Calls(Vec<ObjectRef>),
}

#[derive(Debug, Clone, Default)]
pub struct KustomizeSpec {
    pub directory: String,
    pub overlay: Option<String>,
    pub substitute: Option<BTreeMap<String, String>>,
}

#[derive(Debug, Clone, Default)]
pub struct ChartSpec {
    pub chart: String,
    pub repo: Option<String>,
    pub version: Option<String>,
    pub name: String,
    pub namespace: Option<String>,
    pub values: Vec<String>,
    pub values_yaml: Option<String>,
    pub set: Vec<String>,
    pub is_helm_4: bool,
    pub is_rendered_only: bool,
}

impl ChartSpec {
    pub fn is_remote(&self) -> bool {
        self.repo.is_some() || self.chart.contains("://")
    }
}

impl SourceSpec {
    pub fn kustomization(directory: String) -> Self {
        Self::Kustomize(KustomizeSpec { directory, ..KustomizeSpec::default() })
    }

    pub fn chart_mut(&mut self) -> Option<&mut ChartSpec> {
        match self {
            Self::Helm(chart) => Some(chart),
            Self::InGit { source, .. } => source.chart_mut(),
            _ => None,
        }
    }

    pub fn chart(&self) -> Option<&ChartSpec> {
        match self {
            Self::Helm(chart) => Some(chart),
            Self::InGit { source, .. } => source.chart(),
            _ => None,
        }
    }
}

pub(super) fn read(keys: SourceKeys, operator: &str) -> Result<SourceSpec, String> {
    let mut table = match keys {
        SourceKeys::Path(url) if url.contains("://") => SourceTable { url: Some(url), ..SourceTable::default() },
        SourceKeys::Path(path) => SourceTable { path: Some(path), ..SourceTable::default() },
        SourceKeys::Table(table) => *table,
    };
    let given = serde_json::to_value(&table).unwrap_or_default();
    let options: [(&str, &[&str]); 4] = [
        ("helm", &["repo", "version", "name", "namespace", "major", "values", "values_yaml", "set", "rendered_only"]),
        ("kustomize", &["overlay", "substitute"]),
        ("url", &["sha256"]),
        ("git", &["ref"]),
    ];
    for (main, keys) in options.into_iter().filter(|(main, _)| given[main].is_null()) {
        if let Some(key) = keys.iter().find(|key| !given[key].is_null()) {
            return Err(format!("`{key}` goes with `{main}`"));
        }
    }
    for (key, text) in [("overlay", &table.overlay), ("values_yaml", &table.values_yaml)] {
        let documents = yaml::documents(text.as_deref().unwrap_or_default(), key).map_err(|it| it.to_string())?;
        if documents.len() > 1 || documents.iter().any(|(_, document)| !document.is_object()) {
            return Err(format!("`{key}` must be one YAML map"));
        }
    }
    let (git, reference) = (table.git.take(), table.reference.take());
    let source =
        match (table.path.take(), table.kustomize.take(), table.url.take(), table.helm.take(), table.olm.take()) {
            (Some(path), None, None, None, None) if path.is_empty() => {
                return Err("an empty path names nothing".to_owned());
            }
            (Some(path), None, None, None, None) => SourceSpec::Path(path),
            (None, Some(directory), None, None, None) => {
                SourceSpec::Kustomize(KustomizeSpec { directory, overlay: table.overlay, substitute: table.substitute })
            }
            (None, None, Some(url), None, None) => download(url, table.sha256)?,
            (None, None, None, Some(chart), None) => SourceSpec::Helm(chart_spec(chart, table, operator)?),
            (None, None, None, None, Some(bundle)) => SourceSpec::Olm(bundle),
            _ => return Err("a source needs exactly one of `kustomize`, `url`, `helm`, `olm` and `path`".to_owned()),
        };
    Ok(match git {
        Some(repository) => {
            SourceSpec::InGit { repository, reference: reference.unwrap_or("HEAD".to_owned()), source: source.into() }
        }
        None => source,
    })
}

fn download(url: String, sha256: Option<String>) -> Result<SourceSpec, String> {
    if !url::Url::parse(&url).is_ok_and(|url| ["http", "https"].contains(&url.scheme())) {
        return Err(
            "this source is not an http or https URL; in a password, write `/` as %2F and `#` as %23".to_owned()
        );
    }
    if sha256.as_ref().is_some_and(|sum| !pattern!("^[0-9a-fA-F]{64}$").is_match(sum)) {
        return Err("`sha256` must be 64 hexadecimal digits, as `sha256sum` prints them".to_owned());
    }
    Ok(SourceSpec::Url { url, sha256 })
}

fn chart_spec(chart: String, table: SourceTable, operator: &str) -> Result<ChartSpec, String> {
    if table.major.is_some_and(|major| ![3, 4].contains(&major)) {
        return Err("`major` is 3 or 4".to_owned());
    }
    let chart = ChartSpec {
        chart,
        repo: table.repo,
        version: table.version,
        name: table.name.unwrap_or_else(|| release_name(operator)),
        namespace: table.namespace.map(namespace_name).transpose()?,
        values: table.values.unwrap_or_default(),
        values_yaml: table.values_yaml,
        set: table.set.unwrap_or_default(),
        is_helm_4: table.major == Some(4),
        is_rendered_only: table.rendered_only == Some(true),
    };
    if !pattern!("^[a-z0-9]([-.a-z0-9]{0,51}[a-z0-9])?$").is_match(&chart.name) {
        return Err(format!(
            "`{}` cannot name a Helm release; use up to 53 lower-case letters, digits and dashes",
            chart.name
        ));
    }
    // It is not quoted, as it may be a password that has lost its key.
    if let Some(index) = chart.set.iter().position(|setting| !pattern!("^[^=]+=").is_match(setting)) {
        return Err(format!("item {} of `set` must be KEY=VALUE", index + 1));
    }
    match (chart.is_remote(), &chart.version) {
        (false, Some(_)) => Err("`version` goes with `repo` or an oci:// chart, not with a path".to_owned()),
        (true, None) if !chart.chart.starts_with("http") => {
            Err("a chart from a repository needs its `version`".to_owned())
        }
        _ => Ok(chart),
    }
}
