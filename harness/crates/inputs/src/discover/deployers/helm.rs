//! Helm, run by hand on each chart.

use std::path::PathBuf;

use kubematrix_host::{files, yaml};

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
        let found = |path: &PathBuf| {
            let own_name = yaml::settings(&path.join("Chart.yaml"))["name"].as_str().map(str::to_owned);
            let name = own_name.unwrap_or_else(|| search.name_of(path).replace(".tgz", ""));
            let source = ChartSpec { chart: files::shown(path), name: release_name(&name), ..search.chart.clone() };
            (path.clone(), Application::new(&name, Ok(vec![source.boxed()])))
        };
        search.survey.charts.iter().map(found).collect()
    }
}
