//! What Pods' statuses say: exits, which are the operator's doing, and obstacles, which are the host's.

use serde_json::Value;

use crate::{
    json::Fields,
    prose::{clip, last_lines, one_line, pattern},
    results::{Finding, Kind, Severity},
};

/// The exits of one container.
#[derive(Debug, Clone)]
pub struct Exits {
    pub pod: String,
    pub container: String,
    pub count: i64,
    /// The last one's `terminated` state.
    pub last: Value,
}

fn containers(pod: &Value) -> impl Iterator<Item = &Value> {
    pod.items("/status/initContainerStatuses").iter().chain(pod.items("/status/containerStatuses"))
}

pub fn exits(pod: &Value) -> impl Iterator<Item = Exits> {
    containers(pod).filter_map(|status| {
        let (state, earlier) = (&status["state"], &status["lastState"]["terminated"]);
        let is_done = state["terminated"]["exitCode"] == 0
            && pod.items("/spec/initContainers").iter().any(|it| it["name"] == status["name"]);
        let last = Some(&state["terminated"]).filter(|it| it.is_object() && !is_done).unwrap_or(earlier);
        let count = status.number("/restartCount") + i64::from(!state["running"].is_object() && !is_done);
        last.is_object().then(|| Exits {
            pod: pod.name().to_owned(),
            container: status.text("/name").to_owned(),
            count,
            last: last.clone(),
        })
    })
}

/// Why this host cannot run a Pod.
pub fn obstacle(pod: &Value) -> Option<String> {
    let unpulled = containers(pod)
        .find(|it| pattern!("^(ErrImage|ImagePull|ImageInspect|Registry)").is_match(it.text("/state/waiting/reason")));
    let unpulled = unpulled.map(|it| {
        format!("the image {} cannot be pulled; put it on this host and in the row's `images`", it.text("/image"))
    });
    let unplaced = pod
        .condition("PodScheduled")
        .filter(|it| it["reason"] == "Unschedulable" && !it.text("/message").contains("PersistentVolumeClaim"));
    unpulled.or(unplaced.map(|it| format!("no node here can take a Pod: {}", clip(it.text("/message"), 200))))
}

/// What a Pod that is not ready is waiting for.
pub fn waiting(pod: &Value) -> String {
    let Some(status) = containers(pod).find(|it| it["ready"] != true) else {
        return "its Pod has not started".to_owned();
    };
    let said =
        [status.text("/state/waiting/message"), status.text("/state/waiting/reason"), "it does not pass its probes"];
    format!("container {}: {}", status.text("/name"), said.iter().find(|it| !it.is_empty()).unwrap_or(&""))
}

/// `log` is that container's.
pub fn exited(exits: &Exits, log: &str, severity: Severity) -> Finding {
    let how = match (exits.last.text("/reason"), exits.last.text("/message")) {
        ("OOMKilled", _) => "runs out of memory".to_owned(),
        (_, message) if message.contains("liveness") => "is killed for failing its liveness probe".to_owned(),
        _ => format!("exits with code {}", exits.last.number("/exitCode")),
    };
    let said = if log.trim().is_empty() { exits.last.text("/message") } else { log };
    // A Go panic ends in pages of stack.
    let last = pattern!(r"(?m)^(panic: |F\d{4} ).*")
        .find_iter(said)
        .last()
        .map_or_else(|| last_lines(said, 1), |it| it.as_str().to_owned());
    let finding = Finding::new(Kind::OperatorExited, severity, format!("the operator {how}"));
    let when = if severity == Severity::Note { " before it is ready, and recovers" } else { "" };
    let message = format!("{}{when} (container {}): {}", finding.cause, exits.container, clip(&one_line(&last), 240));
    finding.saying(message.trim_end_matches(": ")).about(format!("Pod {}", exits.pod)).quoting(&last_lines(said, 15))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn exits_are_counted_in_every_state_that_a_kubelet_reports() {
        let count = |restarts: i64, state: Value, last: Value| {
            let pod = json!({"status": {"containerStatuses": [{"restartCount": restarts, "state": state, "lastState": last}]}});
            exits(&pod).map(|it| it.count).sum::<i64>()
        };
        let ended = || json!({"terminated": {"exitCode": 1}});
        assert_eq!(count(0, json!({"waiting": {}}), json!({})), 0);
        assert_eq!(count(0, ended(), json!({})), 1);
        assert_eq!(count(1, json!({"running": {}}), ended()), 1);
        assert_eq!(count(1, json!({"waiting": {}}), ended()), 2);
    }
}
