//! From the changing status of one Pod to events. A [`PodTracker`] remembers what it has reported.

use std::collections::HashMap;

use jiff::Timestamp;
use kubematrix_model::{
    ContainerKind,
    json::{Fields, container_statuses_of},
    prose::{clip, pattern},
    timeline::{Exit, PodInfo, PodState, Process},
};
use serde_json::Value;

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
    pub exits: Vec<(Exit, Option<Timestamp>)>,
    pub state: Option<PodState>,
}

impl PodTracker {
    pub fn new(info: PodInfo, unavailable_reason: Option<String>) -> Self {
        Self { info, unavailable_reason, state: None, runs: HashMap::new() }
    }

    pub fn update(&mut self, pod: &Value) -> News {
        let mut news = News::default();
        for status in container_statuses_of(pod) {
            let Some(component) = self.info.component(status.text("/name")).filter(|it| it.runs()) else { continue };
            let (state, restarts) = (&status["state"], status.number("/restartCount") as u32);
            let ending =
                Some(&state["terminated"]).filter(|it| it.is_object()).unwrap_or(&status["lastState"]["terminated"]);
            let is_running = state["running"].is_object();
            let started = restarts + u32::from(is_running || ending.is_object());
            let ended = started - u32::from(is_running);
            let process =
                |restart| Process { pod: self.info.uid.clone(), container: component.container.clone(), restart };
            let seen = self.runs.entry(component.container.clone()).or_default();
            news.starts.extend((seen.0..started).map(process));
            let code = ending.number("/exitCode");
            let is_meant_to_end = match component.kind {
                ContainerKind::Init => code == 0,
                _ if self.info.workload.is_long_running() => false,
                // The sidecars of a Job are killed when it is done.
                kind => code == 0 || kind == ContainerKind::Sidecar,
            };
            for restart in (seen.1..ended).filter(|_| ending.is_object() && !is_meant_to_end) {
                let (reason, message) = (ending.text("/reason").to_owned(), ending.text("/message").to_owned());
                news.exits.push((
                    Exit { process: process(restart), code, reason, message },
                    ending.text("/finishedAt").parse().ok(),
                ));
            }
            *seen = (seen.0.max(started), seen.1.max(ended));
        }
        let unready = container_statuses_of(pod).find(|status| status["ready"] != true);
        let state = PodState {
            address: pod.text("/status/podIP").to_owned(),
            is_ready: pod.is("Ready"),
            has_succeeded: pod.text("/status/phase") == "Succeeded",
            waiting: unready.map(waiting_for).unwrap_or_default(),
            lacks_object: container_statuses_of(pod)
                .any(|it| it.text("/state/waiting/reason") == "CreateContainerConfigError"),
            unavailable_reason: self.unavailable_reason.clone().or_else(|| unavailable_reason(pod)),
        };
        if self.state.as_ref() != Some(&state) {
            news.state = Some(self.state.insert(state).clone());
        }
        news
    }
}

fn waiting_for(status: &Value) -> String {
    let said =
        [status.text("/state/waiting/message"), status.text("/state/waiting/reason"), "it does not pass its probes"];
    format!("container {}: {}", status.text("/name"), said.iter().find(|it| !it.is_empty()).unwrap_or(&""))
}

/// Why the real nodes of this host cannot run a Pod.
pub fn unavailable_reason(pod: &Value) -> Option<String> {
    let is_unpulled = |status: &&Value| {
        pattern!("^(ErrImage|ImagePull|ImageInspect|Registry)").is_match(status.text("/state/waiting/reason"))
    };
    let unpulled = container_statuses_of(pod).find(is_unpulled).map(|status| {
        format!("the image {} cannot be pulled; put it on this host and in the row's `images`", status.text("/image"))
    });
    let unplaced = pod
        .condition("PodScheduled")
        .filter(|it| it["reason"] == "Unschedulable" && !it.text("/message").contains("PersistentVolumeClaim"));
    unpulled.or(unplaced.map(|it| format!("no node here can take a Pod: {}", clip(it.text("/message"), 200))))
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
