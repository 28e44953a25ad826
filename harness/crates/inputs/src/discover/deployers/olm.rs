//! OLM, which installs bundles. A Subscription names one in a catalog, which is not opened.

use std::path::PathBuf;

use kubematrix_host::files;
use kubematrix_model::Object;

use crate::{
    discover::{
        Application,
        deployer::{Deployer, DeployerSearch},
    },
    sources::{Source, kinds::OlmSource},
};

pub struct Olm;

impl Deployer for Olm {
    fn surveyed(&self, search: &DeployerSearch<'_>) -> Vec<(PathBuf, Application)> {
        let found = |path: &PathBuf| {
            let source = OlmSource(files::shown(path));
            (path.clone(), Application::new(&search.name_of(path), Ok(vec![source.boxed()])))
        };
        search.survey.bundles.iter().map(found).collect()
    }

    fn owns_object(&self, object: &Object) -> bool {
        object.is("operators.coreos.com", "Subscription")
    }

    fn reason_to_leave(&self, _: &Object) -> Option<&'static str> {
        Some("it installs from an OLM catalog; check the operator's bundle instead")
    }
}
