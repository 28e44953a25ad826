//! kubectl, run by hand on plain manifests. The files of a folder get its name, and so become one row.

use std::path::PathBuf;

use kubematrix_host::files;

use crate::{
    discover::{
        Application,
        deployer::{Deployer, DeployerSearch},
    },
    sources::{Source, kinds::PathSource},
};

pub struct KubectlDeployer;

impl Deployer for KubectlDeployer {
    fn surveyed(&self, search: &DeployerSearch<'_>) -> Vec<(PathBuf, Application)> {
        let found = |path: &PathBuf| {
            let source = PathSource(files::shown(path));
            let name = search.name_of(path.parent().unwrap_or(path));
            (path.clone(), Application::new(&name, Ok(vec![source.boxed()])))
        };
        search.survey.files.iter().map(found).collect()
    }
}
