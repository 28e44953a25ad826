//! What kind of workload an object is, and where it describes its Pods.

use serde_json::Value;

use crate::{Object, Workload, hook::Hook};

/// Where an object describes a Pod.
pub fn template(object: &Object) -> Option<&'static str> {
    let pointer = match (object.group(), object.kind()) {
        ("", "Pod") => "",
        ("batch", "CronJob") => "/spec/jobTemplate/spec/template",
        ("apps", "Deployment" | "StatefulSet" | "DaemonSet" | "ReplicaSet")
        | ("batch", "Job")
        | ("", "ReplicationController") => "/spec/template",
        _ => return None,
    };
    object.body.pointer(&format!("{pointer}/spec")).is_some_and(Value::is_object).then_some(pointer)
}

pub fn pod_template(object: &Object) -> Option<&Value> {
    object.body.pointer(template(object)?)
}

pub fn workload_of(object: &Object) -> Option<Workload> {
    let is_helm_hook = Hook::of(&object.body).is_some();
    template(object).map(|_| Workload { kind: object.kind().to_owned(), name: object.reference().name, is_helm_hook })
}
