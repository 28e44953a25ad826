//! Controllers whose objects are recognised but not followed. Each object is an untested row, so that a pass does not
//! seem to cover it.

use kubematrix_model::Object;

use crate::discover::deployer::Deployer;

const KINDS: [(&str, &str); 4] = [
    ("helm.cattle.io", "HelmChart"),
    ("fleet.cattle.io", "GitRepo"),
    ("helm.fluxcd.io", "HelmRelease"),
    ("fluxcd.controlplane.io", "ResourceSet"),
];

pub struct OtherControllers;

impl Deployer for OtherControllers {
    fn owns_object(&self, object: &Object) -> bool {
        KINDS.contains(&(object.group(), object.kind()))
    }

    fn reason_to_leave(&self, _: &Object) -> Option<&'static str> {
        Some("only its own controller knows what it installs")
    }
}
