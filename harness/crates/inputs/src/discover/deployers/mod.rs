//! Every [`Deployer`], one to a file.

mod argo;
pub(super) mod flux;
mod helm;
mod helmfile;
mod kubectl;
mod kustomize;
mod olm;
mod other_controllers;

use std::path::Path;

use kubematrix_model::Object;

pub use self::helm::environments;
use crate::discover::deployer::Deployer;

pub(super) const DEPLOYERS: &[&dyn Deployer] = &[
    &helm::Helm,
    &kustomize::Kustomize,
    &olm::Olm,
    &kubectl::KubectlDeployer,
    &helmfile::Helmfile,
    &flux::Flux,
    &argo::ArgoCd,
    &other_controllers::OtherControllers,
];

pub(super) fn of_object(object: &Object) -> Option<&'static dyn Deployer> {
    DEPLOYERS.iter().copied().find(|deployer| deployer.owns_object(object))
}

pub(super) fn of_file(path: &Path) -> Option<&'static dyn Deployer> {
    DEPLOYERS.iter().copied().find(|deployer| deployer.owns_file(path))
}

/// Whether this is a deployer's own list of applications, as a helmfile is.
pub fn is_application_list(path: &Path) -> bool {
    of_file(path).is_some()
}
