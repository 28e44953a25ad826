//! What a live cluster knows of how a release was installed. A [`LiveRelease`] is never written to results or a config.

use std::{
    fs,
    path::{Component, Path},
};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use kubematrix_model::json::Fields;
use serde_json::Value;

use crate::sources::ChartSpec;

#[derive(Debug, Default)]
pub struct LiveRelease {
    /// Its `chart` is only a name, as Helm does not record where a chart came from.
    pub chart: ChartSpec,
    /// The chart as Helm stores it, which is without its dependencies. Null under Argo CD.
    pub stored_chart: Value,
    /// The HelmRelease or the Application that would undo an upgrade by hand.
    pub managed_by: Option<String>,
    /// The chart repositories that the cluster's objects name, with its own first.
    pub repositories: Vec<String>,
}

impl LiveRelease {
    pub fn write_stored_chart(&self, directory: &Path) -> Result<()> {
        let stored = &self.stored_chart;
        let mut files = Vec::new();
        for (name, key) in [("Chart.yaml", "metadata"), ("values.yaml", "values"), ("Chart.lock", "lock")] {
            files.extend(stored[key].is_object().then(|| (name, stored[key].to_string().into_bytes())));
        }
        for file in stored.items("/templates").iter().chain(stored.items("/files")) {
            files.push((file.text("/name"), BASE64_STANDARD.decode(file.text("/data"))?));
        }
        let stays_inside = |name: &str| Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
        for (name, content) in files.into_iter().filter(|(name, _)| stays_inside(name)) {
            let path = directory.join(name);
            fs::create_dir_all(path.parent().unwrap_or(directory))?;
            fs::write(path, content)?;
        }
        Ok(())
    }
}
