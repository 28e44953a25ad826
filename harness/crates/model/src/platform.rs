//! A [`Platform`]: how the clusters that people really run differ from stock Kubernetes.

use std::{collections::BTreeMap, path::PathBuf};

use serde_json::Value;

use crate::prose::{count, join, some_of};

/// The default is stock Kubernetes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Platform {
    /// `None` for stock Kubernetes.
    pub name: Option<String>,
    /// Follows the server's own `gitVersion`, and its `minor`.
    pub version_suffix: String,
    pub minor_suffix: String,
    pub admission: Vec<String>,
    pub pod_security: Option<String>,
    /// A Pod of these classes is admitted only where a ResourceQuota covers it.
    pub limited_priority_classes: Vec<String>,
    pub service_range: Option<String>,
    pub feature_gates: BTreeMap<String, bool>,
    pub node_labels: BTreeMap<String, String>,
    pub absent_node_labels: Vec<String>,
    /// Something issues the certificates that OpenShift's annotations ask for.
    pub has_service_ca: bool,
    /// What a new cluster has, CRDs first.
    pub objects: Vec<Value>,
    /// What the real platform does that matters, and that the imitation does not.
    pub leaves_out: Vec<String>,
    /// Somebody else makes its clusters.
    pub commands: Option<Commands>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Commands {
    pub up: String,
    pub down: Option<String>,
    /// A row's programs may run there, even beside other people's workloads.
    pub is_unguarded: bool,
    pub directory: PathBuf,
}

impl Platform {
    pub const STOCK: &str = "kubernetes";
    /// The label of a CRD that only stands in for a vendor's kind.
    pub const IMITATED: &str = "kubematrix.invalid/imitated";

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(Self::STOCK)
    }

    /// Whether a new cluster has an object of this kind.
    pub fn has(&self, kind: &str) -> bool {
        self.objects.iter().any(|object| object["kind"] == kind)
    }

    pub fn changes_version(&self) -> bool {
        !self.version_suffix.is_empty() || !self.minor_suffix.is_empty()
    }

    /// Each way in which it differs from stock Kubernetes, in a few words.
    pub fn traits(&self) -> Vec<String> {
        let labelled = |label: &str, text: String| (!text.is_empty()).then(|| format!("{label} {text}"));
        let (crds, others): (Vec<_>, Vec<_>) =
            self.objects.iter().partition(|it| it["kind"] == "CustomResourceDefinition");
        let kinds = Vec::from_iter(crds.iter().filter_map(|crd| crd["spec"]["names"]["kind"].as_str()));
        let traits = [
            labelled("a version that ends in", self.version_suffix.clone()),
            labelled("a minor that ends in", self.minor_suffix.clone()),
            labelled("the admission plugins", self.admission.join(" and ")),
            labelled("the default Pod Security level", self.pod_security.clone().unwrap_or_default()),
            labelled("a quota required for", self.limited_priority_classes.join(" and ")),
            labelled("the Service range", self.service_range.clone().unwrap_or_default()),
            labelled(
                "the feature gates",
                join(self.feature_gates.iter().map(|(gate, on)| format!("{gate}={on}")), " and "),
            ),
            (!self.node_labels.is_empty()).then(|| "its node labels".to_owned()),
            labelled("no node labelled", self.absent_node_labels.join(" or ")),
            self.has_service_ca.then(|| "serving certificates for Services".to_owned()),
            labelled("the kinds", some_of(&kinds, 3)),
            self.has("SecurityContextConstraints")
                .then(|| "security context constraints on the row's own workloads".to_owned()),
            self.has("ValidatingAdmissionPolicy")
                .then(|| "admission policies in place of the vendor's rules".to_owned()),
            (!others.is_empty()).then(|| format!("{} of its own", count(others.len(), "object"))),
            labelled("but no", self.leaves_out.join(" and no ")),
        ];
        traits.into_iter().flatten().collect()
    }
}
