//! When Kubernetes began and ceased to serve its own APIs. The server decides every verdict; this table only explains it.
//!
//! The removals are those of kubernetes.io/docs/reference/using-api/deprecation-guide.

use crate::version::Minor;

pub struct Lifetime {
    pub api_version: &'static str,
    pub kinds: &'static [&'static str],
    /// The first minor to serve it by default, or 0 for one older than any that can be run.
    pub since: u16,
    /// The first minor that no longer does, and what replaces it.
    pub removed: Option<(u16, &'static str)>,
}

const fn gone(
    api_version: &'static str,
    kinds: &'static [&'static str],
    since: u16,
    until: u16,
    by: &'static str,
) -> Lifetime {
    Lifetime { api_version, kinds, since, removed: Some((until, by)) }
}

const fn added(api_version: &'static str, kinds: &'static [&'static str], since: u16) -> Lifetime {
    Lifetime { api_version, kinds, since, removed: None }
}

const WORKLOADS: &[&str] = &["Deployment", "DaemonSet", "ReplicaSet", "StatefulSet"];
const WEBHOOKS: &[&str] = &["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];
const ROLES: &[&str] = &["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"];
const REVIEWS: &[&str] =
    &["LocalSubjectAccessReview", "SelfSubjectAccessReview", "SelfSubjectRulesReview", "SubjectAccessReview"];
const FLOW: &[&str] = &["FlowSchema", "PriorityLevelConfiguration"];
const AUTOSCALER: &[&str] = &["HorizontalPodAutoscaler"];
const POD_SECURITY: &str = "Pod Security Admission";

#[rustfmt::skip]
pub const LIFETIMES: &[Lifetime] = &[
    gone("extensions/v1beta1", WORKLOADS, 0, 16, "apps/v1"),
    gone("apps/v1beta1", WORKLOADS, 0, 16, "apps/v1"),
    gone("apps/v1beta2", WORKLOADS, 0, 16, "apps/v1"),
    gone("extensions/v1beta1", &["NetworkPolicy"], 0, 16, "networking.k8s.io/v1"),
    gone("extensions/v1beta1", &["PodSecurityPolicy"], 0, 16, POD_SECURITY),
    gone("admissionregistration.k8s.io/v1beta1", WEBHOOKS, 0, 22, "admissionregistration.k8s.io/v1"),
    gone("apiextensions.k8s.io/v1beta1", &["CustomResourceDefinition"], 0, 22, "apiextensions.k8s.io/v1"),
    gone("apiregistration.k8s.io/v1beta1", &["APIService"], 0, 22, "apiregistration.k8s.io/v1"),
    gone("authentication.k8s.io/v1beta1", &["TokenReview"], 0, 22, "authentication.k8s.io/v1"),
    gone("authorization.k8s.io/v1beta1", REVIEWS, 0, 22, "authorization.k8s.io/v1"),
    gone("certificates.k8s.io/v1beta1", &["CertificateSigningRequest"], 0, 22, "certificates.k8s.io/v1"),
    gone("coordination.k8s.io/v1beta1", &["Lease"], 0, 22, "coordination.k8s.io/v1"),
    gone("extensions/v1beta1", &["Ingress"], 0, 22, "networking.k8s.io/v1"),
    gone("networking.k8s.io/v1beta1", &["Ingress"], 0, 22, "networking.k8s.io/v1"),
    gone("networking.k8s.io/v1beta1", &["IngressClass"], 18, 22, "networking.k8s.io/v1"),
    gone("rbac.authorization.k8s.io/v1beta1", ROLES, 0, 22, "rbac.authorization.k8s.io/v1"),
    gone("scheduling.k8s.io/v1beta1", &["PriorityClass"], 0, 22, "scheduling.k8s.io/v1"),
    gone("storage.k8s.io/v1beta1", &["CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"], 0, 22, "storage.k8s.io/v1"),
    gone("batch/v1beta1", &["CronJob"], 0, 25, "batch/v1"),
    gone("discovery.k8s.io/v1beta1", &["EndpointSlice"], 17, 25, "discovery.k8s.io/v1"),
    gone("events.k8s.io/v1beta1", &["Event"], 0, 25, "events.k8s.io/v1"),
    gone("autoscaling/v2beta1", AUTOSCALER, 0, 25, "autoscaling/v2"),
    gone("policy/v1beta1", &["PodDisruptionBudget"], 0, 25, "policy/v1"),
    gone("policy/v1beta1", &["PodSecurityPolicy"], 0, 25, POD_SECURITY),
    gone("node.k8s.io/v1beta1", &["RuntimeClass"], 0, 25, "node.k8s.io/v1"),
    gone("autoscaling/v2beta2", AUTOSCALER, 0, 26, "autoscaling/v2"),
    gone("flowcontrol.apiserver.k8s.io/v1beta1", FLOW, 20, 26, "flowcontrol.apiserver.k8s.io/v1"),
    gone("storage.k8s.io/v1beta1", &["CSIStorageCapacity"], 21, 27, "storage.k8s.io/v1"),
    gone("flowcontrol.apiserver.k8s.io/v1beta2", FLOW, 23, 29, "flowcontrol.apiserver.k8s.io/v1"),
    gone("flowcontrol.apiserver.k8s.io/v1beta3", FLOW, 26, 32, "flowcontrol.apiserver.k8s.io/v1"),
    added("storage.k8s.io/v1", &["CSIDriver"], 18),
    added("networking.k8s.io/v1", &["Ingress", "IngressClass"], 19),
    added("certificates.k8s.io/v1", &["CertificateSigningRequest"], 19),
    added("events.k8s.io/v1", &["Event"], 19),
    added("node.k8s.io/v1", &["RuntimeClass"], 20),
    added("batch/v1", &["CronJob"], 21),
    added("policy/v1", &["PodDisruptionBudget"], 21),
    added("discovery.k8s.io/v1", &["EndpointSlice"], 21),
    added("autoscaling/v2", AUTOSCALER, 23),
    added("storage.k8s.io/v1", &["CSIStorageCapacity"], 24),
    added("authentication.k8s.io/v1", &["SelfSubjectReview"], 28),
    added("flowcontrol.apiserver.k8s.io/v1", FLOW, 29),
    added("admissionregistration.k8s.io/v1", &["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"], 30),
    added("networking.k8s.io/v1", &["IPAddress", "ServiceCIDR"], 33),
    added("resource.k8s.io/v1", &["DeviceClass", "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice"], 34),
    added("storage.k8s.io/v1", &["VolumeAttributesClass"], 34),
    added("admissionregistration.k8s.io/v1", &["MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding"], 36),
    added("certificates.k8s.io/v1", &["ClusterTrustBundle", "PodCertificateRequest"], 37),
    added("resource.k8s.io/v1", &["DeviceTaintRule"], 37),
    added("storagemigration.k8s.io/v1", &["StorageVersionMigration"], 37),
];

/// Whether an API version is Kubernetes' own, so that no install could supply it. A CRD's group always has a dot, and
/// some end in k8s.io.
pub fn is_built_in(api_version: &str) -> bool {
    let group = |api_version: &'_ str| api_version.split_once('/').map_or("", |(group, _)| group).to_owned();
    let unlisted = ["auditregistration.k8s.io", "internal.apiserver.k8s.io", "lifecycle.k8s.io", "settings.k8s.io"];
    let asked = group(api_version);
    !asked.contains('.')
        || unlisted.contains(&asked.as_str())
        || LIFETIMES.iter().any(|it| group(it.api_version) == asked)
}

/// Whether a kind only tells a GitOps controller, or OLM, what to install.
pub fn is_gitops(group: &str, kind: &str) -> bool {
    match group {
        "argoproj.io" => ["Application", "ApplicationSet", "AppProject"].contains(&kind),
        "operators.coreos.com" => ["Subscription", "OperatorGroup", "CatalogSource"].contains(&kind),
        "helm.cattle.io" | "fleet.cattle.io" | "fluxcd.controlplane.io" => true,
        _ => group.ends_with(".fluxcd.io"),
    }
}

pub fn lifetime(api_version: &str, kind: &str) -> Option<&'static Lifetime> {
    LIFETIMES.iter().find(|it| it.api_version == api_version && it.kinds.contains(&kind))
}

/// Whether a version may serve a kind at some API version. Only those that came or went are known not to.
pub fn may_be_served(api_version: &str, kind: &str, minor: u16) -> bool {
    let is_served = |it: &Lifetime| it.since <= minor && it.removed.is_none_or(|(removed, _)| minor < removed);
    let Some(own) = lifetime(api_version, kind) else { return true };
    // A kind's present API is listed only if it came lately.
    let has_old_successor = own.removed.is_some_and(|(_, by)| by.contains('/') && lifetime(by, kind).is_none());
    has_old_successor || LIFETIMES.iter().any(|it| it.kinds.contains(&kind) && is_served(it))
}

/// The first minor that no longer serves it.
pub fn removal(api_version: &str, kind: &str) -> Option<Minor> {
    Some(Minor(lifetime(api_version, kind)?.removed?.0))
}

/// The APIs that came, went or replaced another, and that a minor serves. Each is listed as Helm's capabilities have it,
/// both with its kind and without.
pub fn served_on(minor: Minor) -> Vec<String> {
    let is_served = |api_version: &str, kind: &str| {
        lifetime(api_version, kind)
            .is_none_or(|it| it.since <= minor.0 && it.removed.is_none_or(|(end, _)| minor.0 < end))
    };
    let mut served = Vec::new();
    for known in LIFETIMES {
        let successor = known.removed.map(|(_, by)| by).filter(|by| by.contains('/'));
        for api_version in [known.api_version].into_iter().chain(successor) {
            for kind in known.kinds.iter().filter(|kind| is_served(api_version, kind)) {
                served.extend([api_version.to_owned(), format!("{api_version}/{kind}")]);
            }
        }
    }
    served
}

/// Whether a resource's name is the usual plural of a kind.
pub fn is_plural_of(plural: &str, kind: &str) -> bool {
    let kind = kind.to_lowercase();
    let irregular = kind.strip_suffix('y').is_some_and(|stem| plural.strip_prefix(stem) == Some("ies"));
    irregular || matches!(plural.strip_prefix(&kind), Some("" | "s" | "es"))
}

/// The kind behind a resource of an API that came or went.
pub fn kind_of(api_version: &str, plural: &str) -> Option<&'static str> {
    let kinds = LIFETIMES.iter().filter(|it| it.api_version == api_version).flat_map(|it| it.kinds);
    kinds.copied().find(|kind| is_plural_of(plural, kind))
}
