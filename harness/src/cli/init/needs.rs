//! What an install needs for its custom resources: another install of the repository, or the CRDs of a well-known project.

use std::collections::BTreeSet;

use kubematrix_model::{Object, apis, json::Fields};

use super::installs::FoundInstall;

/// The API group, the name of the row, and where the project publishes its CRDs. cert-manager needs none, as it is stood in for.
pub const WELL_KNOWN: [(&str, &str, &str); 2] = [
    (
        "monitoring.coreos.com",
        "prometheus-operator-crds",
        "https://github.com/prometheus-operator/prometheus-operator/releases/download/v0.76.0/stripped-down-crds.yaml",
    ),
    (
        "gateway.networking.k8s.io",
        "gateway-api-crds",
        "https://github.com/kubernetes-sigs/gateway-api/releases/download/v1.1.0/standard-install.yaml",
    ),
];

fn defines(objects: &[Object], object: &Object) -> bool {
    objects.iter().any(|crd| crd.is_crd() && object.is(crd.body.text("/spec/group"), crd.body.text("/spec/names/kind")))
}

/// The places in `all` of the installs that it needs, and the names of the well-known rows.
pub fn of(install: &FoundInstall, all: &[FoundInstall]) -> (BTreeSet<usize>, BTreeSet<&'static str>) {
    let (mut installs, mut projects) = (BTreeSet::new(), BTreeSet::new());
    for object in
        install.objects.iter().filter(|it| !apis::is_built_in(it.api_version()) && !defines(&install.objects, it))
    {
        let suppliers = all.iter().enumerate().filter(|(_, other)| defines(&other.objects, object));
        // A user of a chart most likely installs the operator's chart.
        match suppliers.min_by_key(|(place, other)| (!installs.contains(place), other.installer != install.installer)) {
            Some((place, _)) => drop(installs.insert(place)),
            None => projects
                .extend(WELL_KNOWN.iter().filter(|(group, ..)| *group == object.group()).map(|(_, name, _)| *name)),
        }
    }
    (installs, projects)
}
