//! Building with `flux build`.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use kubematrix_model::{Object, json::Fields};
use serde_json::{Map, Value, json};

pub const NAME: &str = "kubematrix";

/// The fields of an overlay that Flux applies itself, each with its name in a Flux Kustomization.
const FIELDS: [(&str, &str); 8] = [
    ("namespace", "targetNamespace"),
    ("namePrefix", "namePrefix"),
    ("nameSuffix", "nameSuffix"),
    ("patches", "patches"),
    ("images", "images"),
    ("components", "components"),
    ("ignoreMissingComponents", "ignoreMissingComponents"),
    ("commonMetadata", "commonMetadata"),
];

/// What `flux build` writes in place of each value of a Secret that SOPS has encrypted.
const MASK: &str = "**SOPS**";

/// A Flux Kustomization, with the fields that it takes out of `overlay`.
pub fn kustomization(overlay: &mut Map<String, Value>, variables: &BTreeMap<String, String>) -> Value {
    let mut spec = json!({"postBuild": {"substitute": variables}});
    // A patch of Flux's own cannot be in a file.
    let has_patch_file = overlay.get("patches").is_some_and(|it| it.items("").iter().any(|it| it["path"].is_string()));
    for (field, name) in FIELDS.into_iter().filter(|(field, _)| *field != "patches" || !has_patch_file) {
        if let Some(value) = overlay.remove(field) {
            spec[name] = value;
        }
    }
    json!({"apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization", "metadata": {"name": NAME}, "spec": spec})
}

/// Takes off the labels that name our own Kustomization, and marks a masked Secret as encrypted again.
pub fn restore(object: &mut Object) {
    let is_masked = |value: &Value| {
        let decoded = BASE64_STANDARD.decode(value.text("")).unwrap_or_default();
        value.text("").contains(MASK) || String::from_utf8_lossy(&decoded).contains(MASK)
    };
    let mut data = object.body.entries("/data").chain(object.body.entries("/stringData"));
    let is_encrypted = object.is("", "Secret") && data.any(|(_, value)| is_masked(value));
    drop(data);
    if is_encrypted {
        object.edit()["sops"] = json!({});
    }
    let Some(metadata) = object.edit()["metadata"].as_object_mut() else { return };
    if let Some(labels) = metadata.get_mut("labels").and_then(Value::as_object_mut) {
        labels.retain(|key, _| !matches!(key.strip_prefix("kustomize.toolkit.fluxcd.io/"), Some("name" | "namespace")));
        if labels.is_empty() {
            metadata.remove("labels");
        }
    }
}
