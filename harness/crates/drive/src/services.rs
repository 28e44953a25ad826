//! The Services of a cell, and the Pods behind them.

use anyhow::Result;
use kubematrix_api::Resource;
use kubematrix_cluster::Cluster;
use kubematrix_model::{
    json,
    json::Fields,
    timeline::{Backend, Service},
};
use serde_json::Value;

use crate::{Recorder, pod_events};

/// Every Service but the API server's own, with the Pods behind it.
pub async fn services(cluster: &dyn Cluster, recorder: &Recorder) -> Result<Vec<Service>> {
    let services = cluster.own_objects(&Resource::core("Service")).await?;
    let pods = cluster.own_objects(&Resource::core("Pod")).await?;
    let running = recorder.look(|activity| {
        let pods = activity.pods.iter().filter(|pod| pod.info.main_runs() && !pod.cannot_run());
        Vec::from_iter(pods.map(|pod| (pod.info.uid.clone(), pod.info.components.clone())))
    });
    let describe = |service: &Value| {
        let selected = Vec::from_iter(pods.iter().filter(|pod| json::selects(service, pod) && !pod.is_terminating()));
        let runs = |pod: &&Value| match running.iter().find(|(uid, _)| uid == pod.text("/metadata/uid")) {
            // Its only ports may be those of a sidecar, such as a proxy.
            Some((_, components)) => {
                !components.iter().any(|it| !it.runs() && has_every_target_port(service, pod, &it.container))
            }
            None => cluster.capabilities().runs_pods && pod_events::unavailable_reason(pod).is_none(),
        };
        let addresses = selected.iter().map(|pod| pod.text("/status/podIP")).chain([service.text("/spec/clusterIP")]);
        Service {
            namespace: service.namespace().to_owned(),
            name: service.name().to_owned(),
            addresses: addresses.filter(|address| address.contains(['.', ':'])).map(str::to_owned).collect(),
            pods: selected.iter().map(|pod| pod.text("/metadata/uid").to_owned()).collect(),
            backend: match selected.iter().any(runs) {
                _ if selected.is_empty() => Backend::None,
                true => Backend::Runs,
                false => Backend::DoesNotRun,
            },
        }
    };
    Ok(services.iter().filter(|it| (it.namespace(), it.name()) != ("default", "kubernetes")).map(describe).collect())
}

fn has_every_target_port(service: &Value, pod: &Value, container: &str) -> bool {
    let container = json::containers_of(pod).find(|it| it["name"] == container);
    let ports = container.map_or(&[][..], |it| it.items("/ports"));
    let is_its = |target: &Value| ports.iter().any(|port| port["name"] == *target || port["containerPort"] == *target);
    service.items("/spec/ports").iter().all(|port| is_its(&port["targetPort"]))
}

/// The name of each ready Pod that runs behind a port of a Service, with the port that it serves that on.
pub async fn replicas(
    cluster: &dyn Cluster,
    recorder: &Recorder,
    service: &Service,
    port: i64,
) -> Result<Vec<(String, i64)>> {
    let path = Resource::core("Service").object(&service.namespace, &service.name);
    let live = cluster.api().get(&path).await?.body;
    let Some(port) = live.items("/spec/ports").iter().find(|it| it["port"] == port) else { return Ok(Vec::new()) };
    let running = recorder.look(|activity| {
        let pods = activity.pods.iter().filter(|pod| pod.is_serving() && pod.is_ready());
        Vec::from_iter(pods.map(|pod| pod.info.uid.clone()).filter(|uid| service.pods.contains(uid)))
    });
    let mut replicas = Vec::new();
    for pod in cluster.own_objects(&Resource::core("Pod")).await? {
        let mut ports = json::containers_of(&pod).flat_map(|container| container.items("/ports"));
        let named = ports.find(|it| it["name"] == port["targetPort"]).map(|it| &it["containerPort"]);
        if let Some(target) = named.unwrap_or(&port["targetPort"]).as_i64()
            && running.iter().any(|uid| uid == pod.text("/metadata/uid"))
        {
            replicas.push((pod.name().to_owned(), target));
        }
    }
    Ok(replicas)
}
