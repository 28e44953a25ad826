//! Helm, run by hand on each chart: once for each environment's values file, or else with the chart's defaults.

use std::path::{Path, PathBuf};

use kubematrix_host::{
    files,
    walk::{self, Links},
    yaml,
};
use kubematrix_model::prose::pattern;

use crate::{
    config::release_name,
    discover::{
        Application,
        deployer::{Deployer, DeployerSearch},
    },
    sources::{ChartSpec, Source},
};

pub struct Helm;

impl Deployer for Helm {
    fn surveyed(&self, search: &DeployerSearch<'_>) -> Vec<(PathBuf, Application)> {
        let mut found = Vec::new();
        for path in &search.survey.charts {
            let own_name = yaml::settings(&path.join("Chart.yaml"))["name"].as_str().map(str::to_owned);
            let name = own_name.unwrap_or_else(|| search.name_of(path).replace(".tgz", ""));
            let chart = ChartSpec { chart: files::shown(path), name: release_name(&name), ..search.chart.clone() };
            let environments = if chart.values.is_empty() { environments(path) } else { Vec::new() };
            if environments.is_empty() {
                let has_only_defaults = chart.values.is_empty() && chart.set.is_empty();
                found.push((
                    path.clone(),
                    Application { has_only_defaults, ..Application::new(&name, Ok(vec![chart.clone().boxed()])) },
                ));
            }
            for (environment, file) in environments {
                let shared = values_files(path).into_iter().filter(|(name, _)| is_shared(name)).map(|(_, file)| file);
                let values = shared.chain([file.clone()]).map(|it| files::shown(&it)).collect();
                let application = Application::new(&name, Ok(vec![ChartSpec { values, ..chart.clone() }.boxed()]));
                found.push((file, Application { cluster: Some(environment), ..application }));
            }
        }
        found
    }
}

/// Such as values-production.yaml, production.values.yaml or values/production.yaml, each with that name.
fn values_files(chart: &Path) -> Vec<(String, PathBuf)> {
    let folders = ["", "values", "env", "envs", "environments"].map(|folder| chart.join(folder));
    let named = |file: PathBuf| {
        let inside = file.strip_prefix(chart).ok()?.to_str()?;
        let found =
            pattern!(r"^(?:(?:\w+/)?values[-_.](.+)|(?:\w+/)?(.+)[-_.]values|\w+/(.+))\.ya?ml$").captures(inside)?;
        Some((found.iter().skip(1).flatten().next()?.as_str().to_owned(), file.clone()))
    };
    folders.iter().flat_map(|folder| files::entries(folder).unwrap_or_default()).filter_map(named).collect()
}

fn is_shared(name: &str) -> bool {
    ["common", "base", "global", "shared"].contains(&name)
}

/// The values files in a chart that each stand for a place where it is installed.
pub fn environments(chart: &Path) -> Vec<(String, PathBuf)> {
    let is_no_place = pattern!(r"(?i)example|sample|schema|secret|template|default|\blint\b|^ci$|^values$");
    let mut found = values_files(chart);
    found.retain(|(name, _)| !is_shared(name) && !is_no_place.is_match(name));
    // A template may read such a file itself, as the values of another chart.
    let templates = if found.is_empty() {
        Ok(Vec::new())
    } else {
        walk::files(&chart.join("templates"), Links::Skip, |path| Ok(!path.is_symlink()))
    };
    let text = String::from_iter(templates.iter().flatten().flat_map(|file| files::read_text(file)));
    found.retain(|(_, file)| !text.contains(&format!("Get \"{}\"", files::relative(file, chart).display())));
    // By itself, this one is for the chart's own tests.
    if found.iter().all(|(name, _)| name.starts_with("test")) { Vec::new() } else { found }
}
