//! What a kubelet would report of its node and its Pods.

use std::{collections::HashMap, net::Ipv4Addr};

use k8s_openapi::{
    api::core::v1::{
        Container, ContainerState, ContainerStateRunning, ContainerStateTerminated, ContainerStateWaiting,
        ContainerStatus,
    },
    apimachinery::pkg::apis::meta::v1::Time,
};
use kubematrix_host::os::host;
use kubematrix_model::{record, timeline::ProcessExit};
use serde_json::{Value, json};

use crate::local::node::{
    kubelet,
    view::PodView,
    wiring::{ADDRESS, NAME},
};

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
pub type Statuses = HashMap<String, ContainerStatus>;

/// k8s-openapi has its own version of jiff.
fn now() -> Time {
    Time(k8s_openapi::jiff::Timestamp::now())
}

/// The status of a container whose turn has not come.
pub fn initial(container: &Container) -> ContainerStatus {
    ContainerStatus {
        name: container.name.clone(),
        image: container.image.clone().unwrap_or_default(),
        started: Some(false),
        state: Some(waiting("PodInitializing", None)),
        ..ContainerStatus::default()
    }
}

pub fn waiting(reason: &str, message: Option<String>) -> ContainerState {
    let waiting = ContainerStateWaiting { reason: Some(reason.to_owned()), message };
    ContainerState { waiting: Some(waiting), ..ContainerState::default() }
}

pub fn running() -> ContainerState {
    let running = ContainerStateRunning { started_at: Some(now()) };
    ContainerState { running: Some(running), ..ContainerState::default() }
}

/// How a run of a container ended.
pub enum Ending {
    Exited(i32),
    /// It was killed. The text says which probe failed.
    ProbeFailed(String),
}

impl Ending {
    fn code(&self) -> i32 {
        match self {
            Self::Exited(code) => *code,
            Self::ProbeFailed(_) => 137,
        }
    }
}

fn terminated(ending: &Ending) -> ContainerState {
    let (reason, message) = match ending {
        Ending::Exited(0) => ("Completed", None),
        Ending::Exited(_) => ("Error", None),
        Ending::ProbeFailed(which) => (ProcessExit::PROBE_FAILED, Some(which.clone())),
    };
    let terminated = ContainerStateTerminated {
        exit_code: ending.code(),
        reason: Some(reason.to_owned()),
        message,
        finished_at: Some(now()),
        ..ContainerStateTerminated::default()
    };
    ContainerState { terminated: Some(terminated), ..ContainerState::default() }
}

/// `None` unless it has ended for good.
fn exit_code(status: &ContainerStatus) -> Option<i32> {
    Some(status.state.as_ref()?.terminated.as_ref()?.exit_code)
}

fn has_failed(status: &ContainerStatus) -> bool {
    exit_code(status).is_some_and(|code| code != 0)
}

fn has_begun(status: &ContainerStatus) -> bool {
    status.state.as_ref().is_none_or(|state| state.waiting.is_none()) || status.last_state.is_some()
}

fn is_sidecar(container: &Container) -> bool {
    container.restart_policy.as_deref() == Some("Always")
}

/// Whether it is an init container that has to finish, and not a native sidecar.
fn runs_to_completion_first(pod: &PodView, container: &Container) -> bool {
    !is_sidecar(container) && pod.init_containers().iter().any(|init| init.name == container.name)
}

/// The status of a container that does not run: ready, or succeeded where something waits for it to end.
pub fn pretended(pod: &PodView, container: &Container, pod_finishes: bool) -> ContainerStatus {
    let is_init = runs_to_completion_first(pod, container);
    let has_ended = is_init || (pod_finishes && !is_sidecar(container));
    ContainerStatus {
        state: Some(if has_ended { terminated(&Ending::Exited(0)) } else { running() }),
        started: Some(!has_ended),
        ready: is_init || !has_ended,
        ..initial(container)
    }
}

/// Puts an exit in a container's status, and returns whether the container is to be restarted.
pub fn note_exit(pod: &PodView, container: &Container, status: &mut ContainerStatus, ending: &Ending) -> bool {
    let code = ending.code();
    let is_init = runs_to_completion_first(pod, container);
    let restarts = match container.restart_policy.as_deref().or(pod.spec.restart_policy.as_deref()) {
        Some("Never") => false,
        Some("Always") if !is_init => true,
        _ => code != 0,
    };
    status.started = Some(false);
    status.ready = is_init && code == 0;
    if restarts {
        status.last_state = Some(terminated(ending));
        status.state = Some(waiting("CrashLoopBackOff", None));
    } else {
        status.state = Some(terminated(ending));
    }
    restarts
}

/// Whether every init container before this one has succeeded or, if it is a sidecar, started.
pub fn may_start(pod: &PodView, container: &str, statuses: &Statuses) -> bool {
    pod.init_containers().iter().take_while(|init| init.name != container).all(|init| {
        statuses.get(&init.name).is_some_and(|status| match runs_to_completion_first(pod, init) {
            true => exit_code(status) == Some(0),
            false => status.started == Some(true),
        })
    })
}

/// The patch that gives a Pod the status of these containers.
pub fn pod(pod: &PodView, address: Ipv4Addr, statuses: &Statuses) -> Value {
    let of = |list: &[Container]| {
        Vec::from_iter(list.iter().map(|it| statuses.get(&it.name).cloned().unwrap_or_else(|| initial(it))))
    };
    let (init_containers, containers) = (of(pod.init_containers()), of(&pod.spec.containers));
    let phase = match containers.iter().all(|status| exit_code(status).is_some()) {
        _ if init_containers.iter().any(has_failed) => "Failed",
        true if containers.iter().any(has_failed) => "Failed",
        true => "Succeeded",
        false if containers.iter().all(has_begun) => "Running",
        false => "Pending",
    };
    let is_ready = containers.iter().chain(&init_containers).all(|status| status.ready);
    let is_initialized = phase != "Pending" || may_start(pod, "", statuses);
    let conditions =
        [("PodScheduled", true), ("Initialized", is_initialized), ("ContainersReady", is_ready), ("Ready", is_ready)];
    let conditions = conditions.map(|(kind, holds)| {
        json!({"type": kind, "status": if holds { "True" } else { "False" }, "lastTransitionTime": record::now()})
    });
    json!({"status": {
        "phase": phase,
        "hostIP": ADDRESS, "podIP": address, "podIPs": [{"ip": address}], "startTime": pod.metadata.creation_timestamp,
        "conditions": conditions, "containerStatuses": containers, "initContainerStatuses": init_containers,
    }})
}
