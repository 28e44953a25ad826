//! kustomize, run by hand on each kustomization that no other draws on.

use std::path::PathBuf;

use kubematrix_host::files;

use crate::{
    discover::{
        Application,
        deployer::{Deployer, DeployerSearch},
    },
    sources::{Source, kinds::KustomizeSource},
};

pub struct Kustomize;

impl Deployer for Kustomize {
    fn surveyed(&self, search: &DeployerSearch<'_>) -> Vec<(PathBuf, Application)> {
        let found = |path: &PathBuf| {
            let source = KustomizeSource::new(files::shown(path));
            (path.clone(), Application::new(&search.name_of(path), Ok(vec![source.boxed()])))
        };
        search.survey.kustomizations.iter().map(found).collect()
    }
}
