//! What a kubelet would report of its node and its Pods.

use std::{collections::HashMap, net::Ipv4Addr};

use kubematrix_host::os::host;
use kubematrix_model::{json::Fields, record};
use serde_json::{Value, json};

use crate::local::node::{ADDRESS, NAME, kubelet};

pub fn node(version: &str, platform: &kubematrix_model::Platform) -> Value {
    let (arch, now) = (host::platform().1, record::now());
    let mut labels = json!({
        "kubernetes.io/hostname": NAME,
        "kubernetes.io/os": "linux", "beta.kubernetes.io/os": "linux",
        "kubernetes.io/arch": arch, "beta.kubernetes.io/arch": arch,
    });
    kubematrix_model::json::overlay(&mut labels, &json!(platform.node_labels));
    let version = format!("{version}{}", platform.version_suffix);
    let room = json!({"cpu": "64", "memory": "256Gi", "ephemeral-storage": "1Ti", "pods": "1000"});
    let ready = json!({"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": now, "lastTransitionTime": now});
    json!({"metadata": {"name": NAME, "labels": labels}, "status": {
        "capacity": room, "allocatable": room, "conditions": [ready],
        "addresses": [{"type": "InternalIP", "address": ADDRESS}, {"type": "Hostname", "address": NAME}],
        "daemonEndpoints": {"kubeletEndpoint": {"Port": kubelet::PORT}},
        "nodeInfo": {"kubeletVersion": version, "operatingSystem": "linux", "architecture": arch},
    }})
}

/// The statuses of the containers whose turn has come, by name.
pub type Statuses = HashMap<String, Value>;

pub fn waiting(container: &Value) -> Value {
    json!({
        "name": container["name"], "image": container["image"], "imageID": "",
        "ready": false, "started": false, "restartCount": 0, "state": {"waiting": {"reason": "PodInitializing"}},
    })
}

pub fn running() -> Value {
    json!({"running": {"startedAt": record::now()}})
}

fn terminated(code: i32, message: &str) -> Value {
    let reason = if code == 0 { "Completed" } else { "Error" };
    json!({"terminated": {"exitCode": code, "reason": reason, "message": message, "finishedAt": record::now()}})
}

/// Whether it is an init container that has to finish, and not a native sidecar.
fn runs_to_completion_first(pod: &Value, container: &Value) -> bool {
    container["restartPolicy"] != "Always"
        && pod.items("/spec/initContainers").iter().any(|init| init["name"] == container["name"])
}

/// The status of a container that does not run: ready, or succeeded where something waits for it to end.
pub fn pretended(pod: &Value, container: &Value, pod_finishes: bool) -> Value {
    let mut status = waiting(container);
    let is_init = runs_to_completion_first(pod, container);
    let has_ended = is_init || (pod_finishes && container["restartPolicy"] != "Always");
    status["state"] = if has_ended { terminated(0, "") } else { running() };
    (status["started"], status["ready"]) = ((!has_ended).into(), (is_init || !has_ended).into());
    status
}

/// Puts an exit in a container's status, and returns whether the container is to be restarted.
pub fn note_exit(pod: &Value, container: &Value, status: &mut Value, code: i32, message: &str) -> bool {
    let is_init = runs_to_completion_first(pod, container);
    let restarts = match container["restartPolicy"].as_str().unwrap_or(pod.text("/spec/restartPolicy")) {
        "Never" => false,
        "Always" if !is_init => true,
        _ => code != 0,
    };
    (status["started"], status["ready"]) = (false.into(), (is_init && code == 0).into());
    if restarts {
        status["lastState"] = terminated(code, message);
        status["state"] = json!({"waiting": {"reason": "CrashLoopBackOff"}});
    } else {
        status["state"] = terminated(code, message);
    }
    restarts
}

/// Whether every init container before this one has succeeded or, if it is a sidecar, started.
pub fn may_start(pod: &Value, container: &str, statuses: &Statuses) -> bool {
    pod.items("/spec/initContainers").iter().take_while(|init| init["name"] != container).all(|init| {
        statuses.get(init.text("/name")).is_some_and(|status| match runs_to_completion_first(pod, init) {
            true => status["state"]["terminated"]["exitCode"] == 0,
            false => status["started"] == true,
        })
    })
}

/// The patch that gives a Pod the status of these containers.
pub fn pod(pod: &Value, address: Ipv4Addr, statuses: &Statuses) -> Value {
    let of = |list: &str| -> Vec<Value> {
        pod.items(list)
            .iter()
            .map(|it| statuses.get(it.text("/name")).cloned().unwrap_or_else(|| waiting(it)))
            .collect()
    };
    let (initial, containers) = (of("/spec/initContainers"), of("/spec/containers"));
    let exit_code = |status: &Value| status["state"]["terminated"]["exitCode"].as_i64();
    let has_failed = |status: &Value| exit_code(status).is_some_and(|code| code != 0);
    let has_begun = |status: &Value| status["state"]["waiting"].is_null() || status["lastState"].is_object();
    let phase = match containers.iter().all(|status| exit_code(status).is_some()) {
        _ if initial.iter().any(has_failed) => "Failed",
        true if containers.iter().any(has_failed) => "Failed",
        true => "Succeeded",
        false if containers.iter().all(has_begun) => "Running",
        false => "Pending",
    };
    let is_ready = containers.iter().chain(&initial).all(|status| status["ready"] == true);
    let is_initialized = phase != "Pending" || may_start(pod, "", statuses);
    let conditions =
        [("PodScheduled", true), ("Initialized", is_initialized), ("ContainersReady", is_ready), ("Ready", is_ready)];
    let conditions = conditions.map(|(kind, holds)| {
        json!({"type": kind, "status": if holds { "True" } else { "False" }, "lastTransitionTime": record::now()})
    });
    json!({"status": {
        "phase": phase,
        "hostIP": ADDRESS, "podIP": address, "podIPs": [{"ip": address}], "startTime": pod["metadata"]["creationTimestamp"],
        "conditions": conditions, "containerStatuses": containers, "initContainerStatuses": initial,
    }})
}
