//! Objects that were exported from a cluster, made into what their owner would send to a new one.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use kubematrix_model::{Object, apis, fault::BadInput, json::Fields, prose::pattern};
use serde_json::Value;

use crate::manifest::release;

pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// On each exported object. It has an older API version through which something wrote the object, or else is empty.
pub const WRITTEN_AS: &str = "kubematrix.invalid/written-as";

/// The kinds that record a cluster's own state, and that nobody installs.
pub const STATE_KINDS: [&str; 17] = [
    "CSINode",
    "CSIStorageCapacity",
    "CertificateSigningRequest",
    "ComponentStatus",
    "ControllerRevision",
    "EndpointSlice",
    "Endpoints",
    "Event",
    "IPAddress",
    "Lease",
    "Node",
    "NodeMetrics",
    "PodMetrics",
    "ResourceSlice",
    "ServiceCIDR",
    "StorageVersion",
    "VolumeAttachment",
];

const WRITTEN_BY_SERVER: [&str; 11] = [
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "selfLink",
    "managedFields",
    "ownerReferences",
    "finalizers",
    "generateName",
];

pub fn is_exported(object: &Object) -> bool {
    !object.body.text("/metadata/uid").is_empty() || !object.body.text("/metadata/resourceVersion").is_empty()
}

/// Opens Helm's release records, and cleans or leaves out what was exported. Other objects stay as they are.
pub fn as_written(objects: Vec<Object>) -> Result<Vec<Object>, BadInput> {
    let (records, others): (Vec<_>, Vec<_>) = objects.into_iter().partition(release::is_record);
    let releases = release::current(&records).into_iter().collect::<Result<Vec<_>, _>>()?;
    let stored = Vec::from_iter(releases.into_iter().flat_map(|release| release.objects));
    Ok([without_copies_of(&stored, others), stored].concat())
}

/// Cleans `live`, and leaves out the objects that a release stores, since its own copy is what Helm sends.
pub fn without_copies_of<'a>(stored: impl IntoIterator<Item = &'a Object>, live: Vec<Object>) -> Vec<Object> {
    let key = |object: &Object, namespace: &str| [object.kind(), namespace, object.body.name()].join("/");
    // A release does not show which of its objects are cluster-wide.
    let held = HashSet::<_>::from_iter(stored.into_iter().flat_map(|it| [key(it, it.body.namespace()), key(it, "")]));
    let is_kept = |it: &Object| !held.contains(&key(it, it.body.namespace())) && !is_made_by_cluster(it);
    live.into_iter()
        .filter_map(|it| if is_exported(&it) { is_kept(&it).then(|| clean(it)) } else { Some(it) })
        .collect()
}

fn is_made_by_cluster(object: &Object) -> bool {
    let (metadata, name) = (&object.body["metadata"], object.body.name());
    let has = |map: &str, keys: &[&str]| keys.iter().any(|key| metadata[map][key].is_string());
    let is_standard = match object.kind() {
        "ConfigMap" => pattern!("^(kube-root-ca.crt|extension-apiserver-authentication|kube-apiserver-legacy-service-account-token-tracking)$").is_match(name),
        "Secret" => object.body["type"] == "kubernetes.io/service-account-token",
        "ServiceAccount" => name == "default",
        "Service" => (object.body.namespace(), name) == ("default", "kubernetes"),
        "PriorityClass" => name.starts_with("system-"),
        kind => STATE_KINDS.contains(&kind) && object.group().split_once('.').is_none_or(|(_, rest)| rest == "k8s.io"),
    };
    is_standard
        || metadata
            .items("/managedFields")
            .iter()
            .any(|it| it.text("/manager").starts_with("api-priority-and-fairness-config-producer"))
        || metadata.items("/ownerReferences").iter().any(|owner| owner["controller"] == true)
        || has("labels", &["kubernetes.io/bootstrapping", "kube-aggregator.kubernetes.io/automanaged"])
        || has(
            "annotations",
            &["apf.kubernetes.io/autoupdate-spec", "kubernetes.io/config.mirror", "pv.kubernetes.io/provisioned-by"],
        )
}

fn remove(body: &mut Value, pointer: &str, is_unwanted: impl Fn(&str) -> bool) {
    if let Some(map) = body.pointer_mut(pointer).and_then(Value::as_object_mut) {
        map.retain(|key, _| !is_unwanted(key));
    }
}

/// A server goes on serving and updating a CRD from the days of v1beta1, though it would refuse a new one like it. Such a
/// CRD prunes nothing, so an open schema stands for its own.
fn open_legacy_schema(crd: &mut Value) {
    if crd["spec"]["preserveUnknownFields"] == true {
        remove(crd, "/spec", |key| key == "preserveUnknownFields");
        let open =
            serde_json::json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
        kubematrix_model::json::items_mut(crd, "/spec/versions")
            .filter(|it| it.is_object())
            .for_each(|version| version["schema"] = open.clone());
    }
}

fn clean(mut object: Object) -> Object {
    // A server answers in whichever version it is asked for. The record of `kubectl apply` shows which one its owner uses.
    let applied =
        serde_json::from_str(object.body["metadata"]["annotations"][LAST_APPLIED].text("")).unwrap_or_default();
    let applied = Object { body: std::sync::Arc::new(applied), origin: object.origin.clone() };
    if (applied.kind(), applied.body.name()) == (object.kind(), object.body.name())
        && applied.api_version() != object.api_version()
    {
        object = applied;
    }
    let is_older = |entry: &&Value| {
        let is_doomed = apis::lifetime(entry.text("/apiVersion"), object.kind()).is_some_and(|it| it.removed.is_some());
        let is_of_owner = !entry.text("/manager").starts_with("kube-") && entry["fieldsV1"]["f:status"].is_null();
        is_doomed && is_of_owner && entry["apiVersion"] != object.api_version()
    };
    let written_as =
        object.body.items("/metadata/managedFields").iter().find(is_older).map_or("", |it| it.text("/apiVersion"));
    let mark = serde_json::json!({"metadata": {"annotations": {WRITTEN_AS: written_as}}});
    kubematrix_model::json::overlay(object.edit(), &mark);
    if object.is("apiextensions.k8s.io", "CustomResourceDefinition") && object.api_version().ends_with("/v1") {
        open_legacy_schema(object.edit());
    }
    let (kind, body) = ((object.group().to_owned(), object.kind().to_owned()), object.edit());
    remove(body, "", |key| key == "status");
    remove(body, "/metadata", |key| WRITTEN_BY_SERVER.contains(&key));
    remove(body, "/metadata/annotations", |key| key == LAST_APPLIED || key.starts_with("pv.kubernetes.io/"));
    let allocated: &[&str] = match (kind.0.as_str(), kind.1.as_str()) {
        ("", "Service") => {
            for port in kubematrix_model::json::items_mut(body, "/spec/ports") {
                remove(port, "", |key| key == "nodePort");
            }
            let addresses = &["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy", "healthCheckNodePort"];
            &addresses[usize::from(body["spec"]["clusterIP"] == "None")..]
        }
        ("", "Pod") => &["nodeName", "priority", "preemptionPolicy", "overhead", "ephemeralContainers"],
        ("", "PersistentVolumeClaim") => &["volumeName"],
        ("", "ServiceAccount") => {
            remove(body, "", |key| key == "secrets");
            &[]
        }
        ("batch", "Job") if body["spec"]["manualSelector"] != true => {
            for labels in ["/metadata/labels", "/spec/template/metadata/labels"] {
                remove(body, labels, |key| {
                    pattern!(r"^(batch\.kubernetes\.io/)?(controller-uid|job-name)$").is_match(key)
                });
            }
            &["selector"]
        }
        _ => &[],
    };
    remove(body, "/spec", |key| allocated.contains(&key));
    object
}

/// A Secret of the same name that holds nothing, for the Pods that name it.
pub fn emptied(secret: &Object) -> Object {
    let mut body = serde_json::json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": secret.body.name()}});
    if !secret.body.namespace().is_empty() {
        body["metadata"]["namespace"] = secret.body.namespace().into();
    }
    Object { body: body.into(), origin: secret.origin.clone() }
}

/// The label of a Secret whose values are made up.
pub const STAND_IN: &str = "kubematrix.invalid/stand-in";

/// A Secret of the same type with the same keys, and none of its values. Charts look up their own, to keep a password.
pub fn stand_in(secret: &Object) -> Object {
    let (mut copy, metadata) = (emptied(secret), &secret.body["metadata"]);
    let keys = secret.body.entries("/data").chain(secret.body.entries("/stringData")).map(|(key, _)| key.as_str());
    // The server parses a registry's credentials.
    let value = |key: &str| BASE64_STANDARD.encode(if key.starts_with(".docker") { "{}" } else { "withheld" });
    let body = copy.edit();
    body["data"] = keys.map(|key| (key, value(key))).collect();
    body["type"] = secret.body["type"].as_str().unwrap_or("Opaque").into();
    let is_kept = pattern!(r"^((meta\.)?helm\.sh/|kubematrix\.invalid/|kubernetes\.io/service-account\.name$)");
    body["metadata"]["annotations"] = metadata
        .entries("/annotations")
        .filter(|(key, _)| is_kept.is_match(key))
        .map(|(key, it)| (key, it.clone()))
        .collect();
    body["metadata"]["labels"] = metadata
        .entries("/labels")
        .map(|(key, it)| (key.as_str(), it.clone()))
        .chain([(STAND_IN, "true".into())])
        .collect();
    copy
}
