//! Giving a copy of a chart the dependencies that it lacks.
//!
//! `helm dependency build` is not used. It needs each repository added first, cannot use the cache under `--offline`,
//! and follows a `file://` dependency out of the repository.

use std::{fs, path::Path};

use anyhow::{Result, bail};
use kubematrix_host::files;
use kubematrix_model::{fault::BadInput, json::Fields};

use crate::{
    manifest::boundary::Boundary,
    sources::{ChartSpec, chart, chart_files::ChartFiles, chart_pull::pull, load::Loader},
};

/// Charts that depend on each other by path could form a circle.
const MOST_LOCAL_DEPENDENCIES: usize = 100;

/// The work of giving one chart its dependencies, and those theirs.
pub struct DependencyBuild<'a> {
    loader: &'a Loader<'a>,
    helm: &'a Path,
    boundary: &'a Boundary,
    copied: usize,
}

impl<'a> DependencyBuild<'a> {
    pub fn new(loader: &'a Loader<'a>, helm: &'a Path, boundary: &'a Boundary) -> Self {
        Self { loader, helm, boundary, copied: 0 }
    }

    /// Copies a chart, and adds each dependency that it lacks, at the version in its lock file if it has one.
    pub async fn copy(&mut self, chart: &Path, copy: &Path) -> Result<()> {
        self.copied += 1;
        if self.copied > MOST_LOCAL_DEPENDENCIES {
            bail!(BadInput::of(format!(
                "{} is among more than {MOST_LOCAL_DEPENDENCIES} `file://` dependencies; look for charts that depend on each other",
                files::shown(&chart.join("Chart.yaml"))
            )));
        }
        ChartFiles::of(chart, self.boundary)?.copy_to(copy)?;
        fs::create_dir_all(copy.join("charts"))?;
        for dependency in chart::missing_dependencies(copy) {
            let (name, repository) = (dependency.text("/name"), dependency.text("/repository"));
            let local = repository.strip_prefix("file://").map(|path| chart.join(path));
            if let Some(local) = local.filter(|it| it.join("Chart.yaml").is_file()) {
                if !self.boundary.holds(&local) {
                    bail!(
                        self.boundary.refusal(format!("`{repository}` in {}", files::shown(&chart.join("Chart.yaml"))))
                    );
                }
                let place =
                    copy.join("charts").join(kubematrix_model::prose::slug(name, 20) + "-" + &self.copied.to_string());
                Box::pin(self.copy(&local.canonicalize()?, &place)).await?;
                continue;
            }
            let (chart_name, repo) = match repository.split_once("://") {
                Some(("oci", _)) => (format!("{}/{name}", repository.trim_end_matches('/')), None),
                Some(("http" | "https", _)) => (name.to_owned(), Some(repository.to_owned())),
                _ => bail!(BadInput::of(format!(
                    "the chart depends on `{name}`, which is not in it; run `helm dependency build {}`",
                    files::shown(chart)
                ))),
            };
            let version = dependency["version"].as_str().map(str::to_owned);
            let archive =
                pull(self.loader, &ChartSpec { chart: chart_name, repo, version, ..ChartSpec::default() }, self.helm)
                    .await?;
            fs::copy(&archive, copy.join("charts").join(archive.file_name().unwrap_or_default()))?;
        }
        Ok(())
    }
}
