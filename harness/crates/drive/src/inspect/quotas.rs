//! Whether a namespace's quotas leave room for all the replicas of its workloads. A dry run adds to no quota, and a
//! controller may be using the real one up. So the Pods are created, never to be scheduled, in a copy of the namespace.

use std::collections::BTreeSet;

use anyhow::Result;
use kubematrix_api::Resource;
use kubematrix_inputs::config::ApplyMode;
use kubematrix_model::{
    Object, Origin, Refusal,
    hook::Hook,
    json::Fields,
    messages::reply,
    timeline::{Concern, Outcome, Problem},
};
use serde_json::{Value, json};

use super::{Inspector, pod, supply};
use crate::install::{Installation, apply::Sending};

const MOST_REPLICAS: i64 = 100;

pub fn is_limit(object: &Object) -> bool {
    object.is("", "ResourceQuota") || object.is("", "LimitRange")
}

/// Returns once the server enforces every quota and limit range that it holds.
pub async fn put_in_force(cluster: &dyn kubematrix_cluster::Cluster) -> Result<()> {
    for quota in cluster.own_objects(&Resource::core("ResourceQuota")).await? {
        if quota["status"]["hard"].is_null() {
            cluster.api().activate_quota(&quota).await?;
        }
    }
    cluster.api().await_limits().await
}

/// How many Pods it keeps. Those of a Job or a hook come and go.
fn lasting_pods(workload: &Object) -> i64 {
    match workload.kind() {
        _ if Hook::of(&workload.body).is_some() => 0,
        "Job" | "CronJob" => 0,
        _ => workload.body["spec"]["replicas"].as_i64().unwrap_or(1).min(MOST_REPLICAS),
    }
}

impl Inspector<'_> {
    pub(super) async fn quotas(&mut self, done: &Installation) -> Result<Vec<Concern>> {
        if !done.objects.iter().chain(self.needed).any(is_limit) {
            return Ok(Vec::new());
        }
        let quotas = self.cluster.own_objects(&Resource::core("ResourceQuota")).await?;
        let mut concerns = Vec::new();
        for namespace in BTreeSet::from_iter(quotas.iter().map(Value::namespace)) {
            // A pre-install hook runs before its chart's own quota exists.
            let has_own = done.objects.iter().any(|it| is_limit(it) && self.namespace_of(it) == namespace);
            let hooks = done.hooks.iter().filter(|hook| !has_own || !supply::runs_before_install(hook));
            let workloads = done.objects.iter().chain(hooks).filter(|it| self.namespace_of(it) == namespace);
            let mut workloads = Vec::from_iter(workloads.filter_map(|it| Some((it, pod::of(it)?))));
            if workloads.is_empty() {
                continue;
            }
            workloads.sort_by_key(|(workload, _)| lasting_pods(workload) > 0);
            let copy = match self.copy_of(namespace).await? {
                Ok(copy) => copy,
                // Where the programs run, their real Pods meet the real quota.
                Err(_) if self.runs => continue,
                Err(refusal) => {
                    concerns.push(self.concern(done, workloads[0].0, Problem::PodNotJudged(refusal)));
                    continue;
                }
            };
            for (workload, pod) in workloads {
                let refusal = self.create_replicas(&copy, pod, lasting_pods(workload)).await?;
                concerns.extend(refusal.map(|refusal| self.concern(done, workload, Problem::PodRefused(refusal))));
            }
            self.applier.api.delete(&format!("/api/v1/namespaces/{copy}/pods"), Some(0)).await?;
            self.applier.api.delete(&format!("/api/v1/namespaces/{copy}"), None).await?;
        }
        Ok(concerns)
    }

    /// Makes a namespace with the same quotas and limit ranges, and returns its name. A webhook or a policy may refuse it.
    async fn copy_of(&self, namespace: &str) -> Result<Result<String, Refusal>> {
        let api = &self.applier.api;
        let labels = json!({"pod-security.kubernetes.io/enforce": "privileged"});
        let copy = json!({"metadata": {"generateName": "kubematrix-quota-", "labels": labels}});
        let reply = api.post("/api/v1/namespaces", &copy).await?;
        if !reply.is_success() {
            return Ok(Err(reply.refusal()));
        }
        let copy = reply.body.name().to_owned();
        for resource in ["LimitRange", "ResourceQuota"].map(Resource::core) {
            for limit in api.list(&resource.collection(namespace)).await? {
                let same = json!({"metadata": {"name": limit.name()}, "spec": limit["spec"]});
                api.post(&resource.collection(&copy), &same).await?;
            }
        }
        put_in_force(self.cluster).await?;
        Ok(Ok(copy))
    }

    /// The refusal of the first Pod that exceeds a quota. With no replicas, one Pod is sent as a dry run.
    async fn create_replicas(&mut self, namespace: &str, mut pod: Value, replicas: i64) -> Result<Option<Refusal>> {
        pod["apiVersion"] = "v1".into();
        pod["kind"] = "Pod".into();
        pod["metadata"] = json!({"generateName": "replica-"});
        pod["spec"]["schedulerName"] = "kubematrix-none".into();
        for field in ["serviceAccountName", "serviceAccount", "nodeName"] {
            pod["spec"][field] = Value::Null;
        }
        let pod = Object { body: pod.into(), origin: Origin { file: String::new(), line: 0 } };
        for _ in 0..replicas.max(1) {
            let sending = Sending { mode: ApplyMode::Create, namespace, dry_run: replicas <= 0 };
            if let Outcome::Refused(refusal) = self.applier.apply(&pod, sending).await?.outcome {
                return Ok(reply::exceeds_a_quota(&refusal.message).then_some(refusal));
            }
        }
        Ok(None)
    }
}
