//! What kind of workload an object is, and where it describes its Pods.

use serde_json::Value;

use crate::{Object, RequestRule, Workload, hook::Hook, json::Fields};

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

/// The long-running workloads whose ServiceAccount these objects allow to list or watch, as "Deployment NAME".
pub fn controllers(objects: &[&Object]) -> Vec<String> {
    let grants_reading = |binding: &Object| {
        let role = &binding.body["roleRef"];
        let found = objects.iter().find(|it| it.kind() == role.text("/kind") && it.body.name() == role.text("/name"));
        found.is_none_or(|role| RequestRule::all_in(&role.body).any(|rule| rule.allows_reading()))
    };
    let bindings = objects.iter().filter(|it| it.kind().ends_with("RoleBinding") && grants_reading(it));
    let accounts = Vec::from_iter(bindings.flat_map(|it| it.body.items("/subjects")).map(|it| it.text("/name")));
    let controller = |object: &&Object| {
        let account = pod_template(object)?["spec"]["serviceAccountName"].as_str().unwrap_or("default");
        let workload = workload_of(object).filter(|it| it.is_long_running() && accounts.contains(&account))?;
        Some(format!("{} {}", workload.kind, workload.name))
    };
    objects.iter().filter_map(controller).collect()
}
