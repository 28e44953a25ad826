//! Sending each mutating Pod webhook a dry-run Pod that uses this version's newer fields. A webhook that was built with
//! older types loses them, which the audit log then shows.

use std::{collections::BTreeSet, time::Duration};

use anyhow::Result;
use kubematrix_api::{MERGE_PATCH, Resource};
use kubematrix_model::{RequestRule, json::Fields, timeline::Request, version::Minor};
use serde_json::{Map, Value, json};

use crate::{driver::Driver, install::rewrite::is_disabled};

const NAMESPACE: &str = "kubematrix-probe";
const NAME_LABEL: &str = "kubernetes.io/metadata.name";

/// A server drops the fields that it lacks. The two here that depend on the version would leave an empty handler.
fn newer_fields(minor: Minor) -> Value {
    let mut main = json!({
        "name": "main", "image": "example.invalid/probe",
        "resizePolicy": [{"resourceName": "cpu", "restartPolicy": "NotRequired"}],
        "livenessProbe": {"tcpSocket": {"port": 80}, "terminationGracePeriodSeconds": 5},
        "startupProbe": {"tcpSocket": {"port": 80}},
        "volumeMounts": [{"name": "data", "mountPath": "/data", "readOnly": true, "recursiveReadOnly": "IfPossible"}],
    });
    if minor >= Minor(24) {
        main["readinessProbe"] = json!({"grpc": {"port": 80}});
    }
    if minor >= Minor(30) {
        main["lifecycle"] = json!({"preStop": {"sleep": {"seconds": 1}}});
    }
    json!({
        "containers": [main],
        "initContainers": [{"name": "sidecar", "image": "example.invalid/probe", "restartPolicy": "Always"}],
        "volumes": [{"name": "data", "emptyDir": {}}],
        "os": {"name": "linux"},
        "hostUsers": true,
        "setHostnameAsFQDN": true,
        "schedulingGates": [{"name": "example.invalid/probe"}],
        "resources": {"limits": {"cpu": "64", "memory": "64Gi"}},
        "securityContext": {
            "seccompProfile": {"type": "RuntimeDefault"}, "appArmorProfile": {"type": "RuntimeDefault"},
            "fsGroupChangePolicy": "OnRootMismatch", "supplementalGroupsPolicy": "Merge", "seLinuxChangePolicy": "Recursive",
        },
        "topologySpreadConstraints": [{
            "maxSkew": 1, "topologyKey": "zone", "whenUnsatisfiable": "DoNotSchedule", "minDomains": 1, "nodeTaintsPolicy": "Honor",
        }],
    })
}

/// The fewest labels that a selector takes.
fn labels_for(selector: &Value) -> Map<String, Value> {
    let mut labels = selector["matchLabels"].as_object().cloned().unwrap_or_default();
    for condition in
        selector.items("/matchExpressions").iter().filter(|it| ["In", "Exists"].contains(&it.text("/operator")))
    {
        labels
            .entry(condition.text("/key"))
            .or_insert(condition.items("/values").first().cloned().unwrap_or("true".into()));
    }
    labels
}

fn mutates_new_pods(webhook: &Value) -> bool {
    !is_disabled(webhook) && RequestRule::all_in(webhook).any(|rule| rule.covers_creating("", "pods"))
}

impl Driver<'_> {
    pub async fn probe_pod_webhooks(&mut self) -> Result<()> {
        let api = self.place.cluster.api();
        let configurations = self.place.cluster.own_objects(&Resource::mutating_webhooks()).await?;
        let webhooks = configurations.iter().flat_map(|it| it.items("/webhooks"));
        let mut sent = BTreeSet::new();
        for webhook in webhooks.filter(|it| mutates_new_pods(it) && !self.webhooks.is_idle(it)) {
            let (labels, mut namespace_labels) =
                (labels_for(&webhook["objectSelector"]), labels_for(&webhook["namespaceSelector"]));
            if !sent.insert(json!([labels, namespace_labels]).to_string()) {
                continue;
            }
            // Pod webhooks are not called for a PodTemplate, so its answer has just the fields that this server keeps.
            let template = json!({"metadata": {"name": Request::PROBE_POD}, "template": {"spec": newer_fields(self.applier.kubectl.minor)}});
            let kept = api.post("/api/v1/namespaces/kube-public/podtemplates?dryRun=All", &template).await?;
            let namespace = match namespace_labels.remove(NAME_LABEL) {
                Some(name) => name.text("").to_owned(),
                None if namespace_labels.is_empty() => "default".to_owned(),
                None => format!("{NAMESPACE}-{}", sent.len()),
            };
            self.applier.ensure_namespace(&namespace).await?;
            if !namespace_labels.is_empty() {
                api.patch(
                    &format!("/api/v1/namespaces/{namespace}"),
                    MERGE_PATCH,
                    &json!({"metadata": {"labels": namespace_labels}}),
                )
                .await?;
                api.await_webhook_configurations().await?;
            }
            let pod = json!({"metadata": {"name": Request::PROBE_POD, "labels": labels}, "spec": kept.body["template"]["spec"]});
            let path = format!("/api/v1/namespaces/{namespace}/pods?dryRun=All");
            let has_account = || async {
                let reply = api.post(&path, &pod).await?;
                Ok((reply.code != 403 || !reply.refusal().lacks_an_object()).then_some(()))
            };
            kubematrix_host::poll(Duration::from_secs(5), has_account).await?;
        }
        if !sent.is_empty() {
            self.supervisor.catch_up().await?;
        }
        Ok(())
    }
}
