//! The Service, certificate, webhooks and APIServices that OLM makes for one Deployment of a ClusterServiceVersion.
//!
//! The names and paths are those of `pkg/controller/install` in operator-framework/operator-lifecycle-manager.

use anyhow::Result;
use kubematrix_host::{pki, pki::Authority};
use kubematrix_model::{
    Object,
    json::{Fields, items_mut},
};
use serde_json::{Value, json};

use crate::sources::olm::rbac::binding;

/// Each volume's name, where it is mounted, and the stem of its two files.
const VOLUMES: [(&str, &str, &str); 2] = [
    ("apiservice-cert", "/apiserver.local.config/certificates", "apiserver"),
    ("webhook-cert", "/tmp/k8s-webhook-server/serving-certs", "tls"),
];

const WEBHOOK_FIELDS: [&str; 8] = [
    "rules",
    "failurePolicy",
    "matchPolicy",
    "objectSelector",
    "sideEffects",
    "timeoutSeconds",
    "admissionReviewVersions",
    "reinvocationPolicy",
];

fn port(description: &Value) -> i64 {
    description["containerPort"].as_i64().filter(|port| *port > 0).unwrap_or(443)
}

/// The objects to make before the Deployment, and those to make after it. Conversion webhooks go into the CRDs among
/// `others`.
pub fn objects(
    csv: &Value,
    deployment: &mut Value,
    others: &mut [Object],
    namespace: &str,
) -> Result<(Vec<Value>, Vec<Value>)> {
    let its_own =
        |list: &str| Vec::from_iter(csv.items(list).iter().filter(|it| it["deploymentName"] == deployment.name()));
    let (webhooks, apis) = (its_own("/webhookdefinitions"), its_own("/apiservicedefinitions/owned"));
    if webhooks.is_empty() && apis.is_empty() {
        return Ok(Default::default());
    }
    let service = format!("{}-service", deployment.name());
    let (authority, host) = (Authority::new("kubematrix in place of OLM")?, format!("{service}.{namespace}"));
    let identity =
        authority.issue(&service, None, &[&host, &format!("{host}.svc"), &format!("{host}.svc.cluster.local")])?;
    let (bundle, secret) = (pki::encode(authority.certificate()), format!("{service}-cert"));
    let mut ports = Vec::from_iter(webhooks.iter().chain(&apis).map(|it| {
        json!({"name": port(it).to_string(), "port": port(it), "targetPort": it.get("targetPort").unwrap_or(&port(it).into())})
    }));
    ports.sort_by_key(|it| it.number("/port"));
    ports.dedup_by_key(|it| it.number("/port"));
    let selector = &deployment["spec"]["selector"]["matchLabels"];
    let mut before = vec![
        json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": service}, "spec": {"selector": selector, "ports": ports}}),
        json!({
            "apiVersion": "v1", "kind": "Secret", "type": "kubernetes.io/tls", "metadata": {"name": secret},
            "data": {"tls.crt": pki::encode(identity.certificate), "tls.key": pki::encode(identity.key), "olmCAKey": bundle},
        }),
    ];
    let account = deployment["spec"]["template"]["spec"]["serviceAccountName"].as_str().unwrap_or("default");
    let delegator = ("ClusterRole", "system:auth-delegator");
    before.push(binding(
        "ClusterRoleBinding",
        &format!("{service}-system:auth-delegator"),
        delegator,
        account,
        namespace,
    ));
    let reader = ("Role", "extension-apiserver-authentication-reader");
    let mut reader = binding("RoleBinding", &format!("{service}-auth-reader"), reader, account, namespace);
    reader["metadata"]["namespace"] = "kube-system".into();
    before.push(reader);
    mount_certificate(deployment, &secret);

    let target =
        |it: &Value| json!({"namespace": namespace, "name": service, "port": port(it), "path": it["webhookPath"]});
    let mut after = Vec::from_iter(apis.iter().map(|api| {
        json!({
            "apiVersion": "apiregistration.k8s.io/v1", "kind": "APIService",
            "metadata": {"name": format!("{}.{}", api.text("/version"), api.text("/group"))},
            "spec": {
                "group": api["group"], "version": api["version"], "groupPriorityMinimum": 2000, "versionPriority": 15,
                "service": target(api), "caBundle": bundle,
            },
        })
    }));
    for description in webhooks {
        let client = json!({"service": target(description), "caBundle": bundle});
        if let Some(sort) = description.text("/type").strip_suffix("AdmissionWebhook") {
            after.push(configuration(sort, description, client));
            continue;
        }
        let is_converted =
            |it: &&mut Object| it.is_crd() && description.items("/conversionCRDs").contains(&it.body.name().into());
        for crd in others.iter_mut().filter(is_converted).filter(|crd| crd.body["spec"].is_object()) {
            let versions = &description["admissionReviewVersions"];
            crd.edit()["spec"]["conversion"] = match crd.api_version() {
                "apiextensions.k8s.io/v1" => {
                    json!({"strategy": "Webhook", "webhook": {"clientConfig": client, "conversionReviewVersions": versions}})
                }
                _ => {
                    json!({"strategy": "Webhook", "webhookClientConfig": client, "conversionReviewVersions": versions})
                }
            };
        }
    }
    Ok((before, after))
}

/// `sort` is `Validating` or `Mutating`.
fn configuration(sort: &str, description: &Value, client: Value) -> Value {
    let mut webhook = json!({"name": description["generateName"], "clientConfig": client});
    for field in WEBHOOK_FIELDS.into_iter().filter(|field| sort == "Mutating" || *field != "reinvocationPolicy") {
        webhook[field] = description[field].clone();
    }
    json!({
        "apiVersion": "admissionregistration.k8s.io/v1", "kind": format!("{sort}WebhookConfiguration"),
        "metadata": {"name": description["generateName"]}, "webhooks": [webhook],
    })
}

fn mount_certificate(deployment: &mut Value, secret: &str) {
    let Some(pod) = deployment.pointer_mut("/spec/template/spec").filter(|pod| pod.is_object()) else { return };
    for (name, path, stem) in VOLUMES {
        let items = ["crt", "key"].map(|end| json!({"key": format!("tls.{end}"), "path": format!("{stem}.{end}")}));
        let volume = json!({"name": name, "secret": {"secretName": secret, "items": items}});
        pod["volumes"] =
            pod.items("/volumes").iter().filter(|it| it["name"] != name).cloned().chain([volume]).collect();
        for container in items_mut(pod, "/containers") {
            let others =
                container.items("/volumeMounts").iter().filter(|it| it["name"] != name && it["mountPath"] != path);
            container["volumeMounts"] = others.cloned().chain([json!({"name": name, "mountPath": path})]).collect();
        }
    }
}
