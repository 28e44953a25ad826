//! How far a workload's controller has got, by the status that it writes.

use kubematrix_model::{json::Fields, messages::reply};
use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, PartialEq)]
pub enum Rollout {
    /// All of its Pods are current and ready, and there are this many. A Job that is complete has none.
    Done(usize),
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
        if status.observed_generation >= workload.number("/metadata/generation") && counts == [wanted; 3] {
            return Self::Done(wanted as usize);
        }
        let refusal = workload.condition("ReplicaFailure").map(|condition| condition.text("/message"));
        // Other controllers are about to mend these.
        let refusal = refusal.filter(|message| !reply::is_about_to_be_mended(message));
        refusal.map_or(Self::InProgress, |message| Self::PodRefused(message.to_owned()))
    }
}
