//! How far a workload's controller has got, by the status that it writes.

use kubematrix_model::{json::Fields, messages::reply};
use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, PartialEq)]
pub enum Rollout {
    /// All of its Pods are current and ready, and there are this many. A Job that is complete has none.
    Done(usize),
    /// This many Pods are ready, and its update strategy replaces none of them.
    KeepsOldPods(usize),
    InProgress,
    /// Its controller could not create a Pod, and was told this.
    PodRefused(String),
    /// It is a Job that has given up.
    Failed,
}

/// The counts of every kind of workload. Each has only some of them.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    observed_generation: i64,
    replicas: i64,
    updated_replicas: i64,
    ready_replicas: i64,
    desired_number_scheduled: i64,
    current_number_scheduled: i64,
    updated_number_scheduled: i64,
    number_ready: i64,
}

impl Rollout {
    pub fn of(workload: &Value) -> Self {
        let status = Status::deserialize(&workload["status"]).unwrap_or_default();
        let replicas = workload.number("/spec/replicas");
        let (wanted, counts) = match workload.text("/kind") {
            "Job" if workload.is("Failed") => return Self::Failed,
            "Job" if workload.is("Complete") || workload["spec"]["suspend"] == true => return Self::Done(0),
            "Job" => return Self::InProgress,
            "DaemonSet" => (
                status.desired_number_scheduled,
                [status.current_number_scheduled, status.updated_number_scheduled, status.number_ready],
            ),
            "Deployment" | "StatefulSet" => {
                (replicas, [status.replicas, status.updated_replicas, status.ready_replicas])
            }
            _ => (replicas, [status.replicas, status.replicas, status.ready_replicas]),
        };
        let [present, updated, ready] = counts;
        let is_observed = status.observed_generation >= workload.number("/metadata/generation");
        if is_observed && [present, ready] == [wanted; 2] && updated >= wanted - left_as_they_are(workload, wanted) {
            return if updated == 0 && wanted > 0 {
                Self::KeepsOldPods(wanted as usize)
            } else {
                Self::Done(wanted as usize)
            };
        }
        let refusal = workload.condition("ReplicaFailure").map(|condition| condition.text("/message"));
        // Other controllers are about to mend these.
        let refusal = refusal.filter(|message| !reply::is_about_to_be_mended(message));
        refusal.map_or(Self::InProgress, |message| Self::PodRefused(message.to_owned()))
    }
}

/// How many of a workload's Pods its controller does not replace by itself.
fn left_as_they_are(workload: &Value, wanted: i64) -> i64 {
    if workload.text("/spec/updateStrategy/type") == "OnDelete" || workload["spec"]["paused"] == true {
        wanted
    } else {
        workload.number("/spec/updateStrategy/rollingUpdate/partition")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rollout::Rollout;
    #[test]
    fn a_rollout_ends_where_its_strategy_says() {
        let of = |strategy: Value, updated: i64| {
            Rollout::of(&json!({
            "kind": "StatefulSet",
            "spec": {"replicas": 3, "updateStrategy": strategy},
            "status": {"replicas": 3, "readyReplicas": 3, "updatedReplicas": updated},
            }))
        };
        let partition = || json!({"rollingUpdate": {"partition": 2}});
        assert_eq!(of(json!({"type": "RollingUpdate"}), 2), Rollout::InProgress);
        assert_eq!(of(partition(), 0), Rollout::InProgress);
        assert_eq!(of(partition(), 1), Rollout::Done(3));
        assert_eq!(of(json!({"type": "OnDelete"}), 0), Rollout::KeepsOldPods(3));
    }
}
