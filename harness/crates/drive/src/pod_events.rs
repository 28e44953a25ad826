//! From the changing status of one Pod to events. A [`PodTracker`] remembers what it has reported.

use std::collections::HashMap;

use jiff::Timestamp;
use kubematrix_model::{
    ContainerKind,
    json::Fields,
    prose::{clip, pattern},
    timeline::{PodInfo, PodState, Process, ProcessExit},
};
use serde_json::Value;

use crate::pod_status::{ContainerStatus, PodStatus, Terminated};

pub struct PodTracker {
    pub info: PodInfo,
    /// Why the stand-in node cannot run the Pod, if it cannot.
    unavailable_reason: Option<String>,
    state: Option<PodState>,
    /// How many runs of each container have been seen to start, and to end.
    runs: HashMap<String, (u32, u32)>,
}

/// What is new in a Pod's status.
#[derive(Default)]
pub struct News {
    pub starts: Vec<Process>,
    /// Each with the second in which it happened.
    pub exits: Vec<(ProcessExit, Option<Timestamp>)>,
    pub state: Option<PodState>,
}

impl PodTracker {
    pub fn new(info: PodInfo, unavailable_reason: Option<String>) -> Self {
        Self { info, unavailable_reason, state: None, runs: HashMap::new() }
    }

    pub fn update(&mut self, pod: &Value) -> News {
        let status = PodStatus::of(pod);
        let mut news = News::default();
        status.containers().for_each(|container| self.note_runs(container, &mut news));
        let state = PodState {
            address: status.pod_ip.clone(),
            is_ready: pod.is("Ready"),
            has_succeeded: status.phase == "Succeeded",
            waiting: status.containers().find(|container| !container.ready).map(waiting_for).unwrap_or_default(),
            lacks_object: status
                .containers()
                .any(|container| container.state.waiting.reason == "CreateContainerConfigError"),
            unavailable_reason: self.unavailable_reason.clone().or_else(|| unavailable_reason(pod)),
        };
        if self.state.as_ref() != Some(&state) {
            news.state = Some(self.state.insert(state).clone());
        }
        news
    }

    fn note_runs(&mut self, status: &ContainerStatus, news: &mut News) {
        let Some(component) = self.info.component(&status.name).filter(|component| component.runs()) else { return };
        let ending = status.state.terminated.as_ref().or(status.last_state.terminated.as_ref());
        let is_running = status.state.running.is_some();
        let started = status.restart_count + u32::from(is_running || ending.is_some());
        let ended = started - u32::from(is_running);
        let process = |restart| Process { pod: self.info.uid.clone(), container: status.name.clone(), restart };
        let (seen_started, seen_ended) = self.runs.get(&status.name).copied().unwrap_or_default();
        self.runs.insert(status.name.clone(), (seen_started.max(started), seen_ended.max(ended)));
        news.starts.extend((seen_started..started).map(process));

        let Some(Terminated { exit_code, reason, message, finished_at }) = ending else { return };
        let is_meant_to_end = match component.kind {
            ContainerKind::Init => *exit_code == 0,
            _ if self.info.workload.is_long_running() => false,
            // The sidecars of a Job are killed when it is done.
            kind => *exit_code == 0 || kind == ContainerKind::Sidecar,
        };
        for restart in (seen_ended..ended).filter(|_| !is_meant_to_end) {
            let exit = ProcessExit {
                process: process(restart),
                code: *exit_code,
                reason: reason.clone(),
                message: message.clone(),
            };
            news.exits.push((exit, *finished_at));
        }
    }
}

fn waiting_for(status: &ContainerStatus) -> String {
    let said = [&status.state.waiting.message, &status.state.waiting.reason].into_iter().find(|said| !said.is_empty());
    format!("container {}: {}", status.name, said.map_or("it does not pass its probes", String::as_str))
}

/// Why the real nodes of this host cannot run a Pod.
pub fn unavailable_reason(pod: &Value) -> Option<String> {
    let is_unpulled = |container: &&ContainerStatus| {
        pattern!("^(ErrImage|ImagePull|ImageInspect|Registry)").is_match(&container.state.waiting.reason)
    };
    if let Some(ContainerStatus { image, .. }) = PodStatus::of(pod).containers().find(is_unpulled) {
        return Some(format!("the image {image} cannot be pulled; put it on this host and in the row's `images`"));
    }
    let why =
        pod.condition("PodScheduled").filter(|condition| condition["reason"] == "Unschedulable")?.text("/message");
    (!why.contains("PersistentVolumeClaim")).then(|| format!("no node here can take a Pod: {}", clip(why, 200)))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_run_is_reported_once_in_every_state_that_a_kubelet_gives() {
        let info = json!({
            "uid": "u", "namespace": "n", "name": "p", "row": "r", "role": "under-test", "service_account": "a",
            "workload": {"kind": "Deployment", "name": "d", "is_helm_hook": false}, "within": 1, "observe": 1,
            "components": [{"container": "c", "kind": "main", "runs_as": "image", "empty_dirs": []}],
        });
        let mut tracker = PodTracker::new(serde_json::from_value(info).unwrap(), None);
        let mut see = |restarts: i64, state: Value, last: Value| {
            let status = json!({"name": "c", "restartCount": restarts, "state": state, "lastState": last});
            let news = tracker.update(&json!({"status": {"containerStatuses": [status]}}));
            (news.starts.len(), news.exits.len())
        };
        let ended = || json!({"terminated": {"exitCode": 1}});
        assert_eq!(see(0, json!({"waiting": {}}), json!({})), (0, 0));
        assert_eq!(see(0, ended(), json!({})), (1, 1));
        assert_eq!(see(0, json!({"waiting": {}}), ended()), (0, 0));
        assert_eq!(see(1, json!({"running": {}}), ended()), (1, 0));
        assert_eq!(see(3, json!({"running": {}}), ended()), (2, 2));
    }
}
