//! A chart and its values as a config or a deployer names them, before anything is read.

use kubematrix_model::prose::without_login;

use crate::config::format::ChartPart;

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
    pub chart_values: Vec<String>,
    pub skip: Vec<ChartPart>,
    pub post_render: Vec<String>,
    pub kube_version: Option<String>,
    pub api_versions: Vec<String>,
}

impl ChartSpec {
    pub fn is_remote(&self) -> bool {
        self.repo.is_some() || self.chart.contains("://")
    }

    pub fn is_packaged(&self) -> bool {
        self.is_remote() || self.chart.ends_with(".tgz")
    }

    /// The same release of the chart `name` in the repository or registry at `url`.
    pub fn in_repository(self, url: &str, name: &str) -> Result<Self, String> {
        match url.split_once("://") {
            Some(("oci", _)) => {
                let chart = format!("{}/{name}", url.trim_end_matches('/')).trim_end_matches('/').to_owned();
                Ok(Self { chart, ..self })
            }
            Some(("http" | "https", _)) => Ok(Self { chart: name.to_owned(), repo: Some(url.to_owned()), ..self }),
            _ => Err(format!("Helm cannot pull a chart from `{}`", without_login(url))),
        }
    }
}
