//! The webhooks' decisions.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::{settings::has_fault, sidecar::containers_for};

pub fn review(path: &str, review: &Value) -> Value {
    let object = &review["request"]["object"];
    let mut response = json!({"uid": review["request"]["uid"], "allowed": true});
    if path == "/validate" && object["spec"]["size"].as_i64().is_none_or(|size| size <= 0) {
        response["allowed"] = false.into();
        response["status"] = json!({"code": 422, "message": "size must be positive"});
    }
    let patch = if path == "/mutate" { mutations(object) } else { Vec::new() };
    if !patch.is_empty() {
        response["patchType"] = "JSONPatch".into();
        response["patch"] = BASE64_STANDARD.encode(Value::from(patch).to_string()).into();
    }
    json!({"apiVersion": review["apiVersion"], "kind": "AdmissionReview", "response": response})
}

fn mutations(object: &Value) -> Vec<Value> {
    let injection =
        |containers| json!({"op": "replace", "path": "/spec/template/spec/containers", "value": containers});
    let mut patch = Vec::from_iter(containers_for(object).map(injection));
    // A webhook that decodes into structs from an older client library patches away every field that they lack.
    if has_fault("old-types") {
        let managers = 0..object["metadata"]["managedFields"].as_array().map_or(0, Vec::len);
        let fields =
            managers.flat_map(|at| ["fieldsType", "fieldsV1"].map(|it| format!("/metadata/managedFields/{at}/{it}")));
        let unknown = fields.chain(["/spec/securityContext/seccompProfile".to_owned()]);
        patch.extend(
            unknown.filter(|path| object.pointer(path).is_some()).map(|path| json!({"op": "remove", "path": path})),
        );
    }
    patch
}
