//! How far a workload's controller has got, by the status that it writes.

use kubematrix_model::{json::Fields, messages::reply};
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

impl Rollout {
    pub fn of(workload: &Value) -> Self {
        let (wanted, counts) = match workload.text("/kind") {
            "Job" if workload.is("Failed") => return Self::Failed,
            "Job" if workload.is("Complete") || workload["spec"]["suspend"] == true => return Self::Done(0),
            "Job" => return Self::InProgress,
            "DaemonSet" => {
                ("/status/desiredNumberScheduled", ["currentNumberScheduled", "updatedNumberScheduled", "numberReady"])
            }
            "Deployment" | "StatefulSet" => ("/spec/replicas", ["replicas", "updatedReplicas", "readyReplicas"]),
            _ => ("/spec/replicas", ["replicas", "replicas", "readyReplicas"]),
        };
        let is_current = workload.number("/status/observedGeneration") >= workload.number("/metadata/generation");
        if is_current
            && counts.iter().all(|count| workload.number(&format!("/status/{count}")) == workload.number(wanted))
        {
            return Self::Done(workload.number(wanted) as usize);
        }
        let refusal = workload.condition("ReplicaFailure").map(|condition| condition.text("/message"));
        // Other controllers are about to mend these.
        let refusal = refusal.filter(|message| !reply::is_about_to_be_mended(message));
        refusal.map_or(Self::InProgress, |message| Self::PodRefused(message.to_owned()))
    }
}
