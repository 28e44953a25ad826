//! Knowing that the server obeys its webhook configurations, admission policies, quotas and limit ranges, and publishes
//! its CRDs' schemas, which it does a moment after it stores them.

use std::time::Duration;

use anyhow::{Context, Result};
use kubematrix_host::poll;
use kubematrix_model::json::Fields;
use serde_json::{Value, json};

use crate::{Api, CRDS, MERGE_PATCH, Reply};

/// Part of the name of every object and webhook that this module makes, so that the judge can ignore them.
pub const SENTINEL: &str = "sentinel.kubematrix.invalid";
const LIMIT: Duration = Duration::from_secs(20);
const POLICY_LIMIT: Duration = Duration::from_secs(10);
const OPENAPI_LIMIT: Duration = Duration::from_secs(120);

impl Api {
    /// Waits until the OpenAPI document reflects every change to a CRD so far. It takes them in order, some seconds late,
    /// so this adds a CRD of its own and looks for that.
    pub async fn await_openapi(&self) -> Result<()> {
        // The marker of an earlier wait may still be in the document.
        let group = format!("m{}.{SENTINEL}", std::time::UNIX_EPOCH.elapsed()?.as_micros());
        let name = format!("markers.{group}");
        let version =
            json!({"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": {"type": "object"}}});
        let spec = json!({"group": group, "scope": "Cluster", "names": {"kind": "Marker", "plural": "markers"}, "versions": [version]});
        if !self.post(CRDS, &json!({"metadata": {"name": name}, "spec": spec})).await?.is_success() {
            return Ok(());
        }
        let is_published = async || Ok(self.text("/openapi/v2").await?.contains(&group).then_some(()));
        let published = poll(OPENAPI_LIMIT, is_published).await?;
        self.delete(&format!("{CRDS}/{name}"), None).await?;
        anyhow::ensure!(published.is_some(), "the server's OpenAPI document did not catch up with its CRDs");
        Ok(())
    }

    /// The server takes in changes in order, so once it obeys a new configuration it has seen all earlier ones.
    pub async fn await_webhook_configurations(&self) -> Result<()> {
        for kind in ["mutating", "validating"] {
            let path = format!("/apis/admissionregistration.k8s.io/v1/{kind}webhookconfigurations");
            let webhook = json!({
                "name": SENTINEL,
                "admissionReviewVersions": ["v1"],
                "sideEffects": "None",
                "clientConfig": {"service": {"namespace": "kube-public", "name": "no-such-service"}},
                "objectSelector": {"matchLabels": {SENTINEL: kind}},
                "rules": [{"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": ["podtemplates"]}],
            });
            self.post(&path, &json!({"metadata": {"name": SENTINEL}, "webhooks": [webhook]})).await?.ok()?;
            // A catch-all webhook of the operator's may refuse the probe before ours does. That too shows that the
            // configurations are in force.
            let is_refused = || async { Ok((!self.probe(kind).await?.is_success()).then_some(())) };
            poll(LIMIT, is_refused).await?.context("the server did not load its webhook configurations")?;
            self.delete(&format!("{path}/{SENTINEL}"), None).await?.ok()?;
        }
        Ok(())
    }

    /// As [`Api::await_webhook_configurations`]. The server compiles its policies anew about once a second.
    pub async fn await_admission_policies(&self) -> Result<()> {
        let versions = self.versions_serving("admissionregistration.k8s.io", "ValidatingAdmissionPolicy").await?;
        let Some(version) = versions.first() else { return Ok(()) };
        // A new name each time, as the server may still be obeying the last sentinel.
        let name = format!("{:08x}.{SENTINEL}", getrandom::u32()?);
        let rule =
            json!({"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": ["podtemplates"]});
        let policy = json!({
            "matchConstraints": {"resourceRules": [rule], "objectSelector": {"matchLabels": {SENTINEL: "policy"}}},
            "validations": [{"expression": "false"}],
        });
        let binding = json!({"policyName": name, "validationActions": ["Warn"]});
        let objects = [("validatingadmissionpolicies", policy), ("validatingadmissionpolicybindings", binding)];
        for (resource, spec) in &objects {
            self.post(&format!("/apis/{version}/{resource}"), &json!({"metadata": {"name": name}, "spec": spec}))
                .await?;
        }
        let has_warned =
            || async { Ok(self.probe("policy").await?.warnings.iter().any(|it| it.contains(&name)).then_some(())) };
        // A webhook may turn the probe away before any policy sees it. The limit has then been time enough.
        poll(POLICY_LIMIT, has_warned).await?;
        for (resource, _) in objects.iter().rev() {
            self.delete(&format!("/apis/{version}/{resource}/{name}"), None).await?;
        }
        // Mutating policies are loaded on a timer of their own.
        if !self.versions_serving("admissionregistration.k8s.io", "MutatingAdmissionPolicy").await?.is_empty() {
            crate::pause(1200).await;
        }
        Ok(())
    }

    /// Admission enforces a quota by its status, which a controller fills in, and a bare server has no controllers.
    pub async fn activate_quota(&self, quota: &Value) -> Result<()> {
        let used = Value::from_iter(quota.entries("/spec/hard").map(|(resource, _)| (resource.clone(), "0")));
        let patch = json!({
            "metadata": {"resourceVersion": quota["metadata"]["resourceVersion"]},
            "status": {"hard": quota["spec"]["hard"], "used": used},
        });
        // A conflict means that the controller was first.
        let path = format!("/api/v1/namespaces/{}/resourcequotas/{}/status", quota.namespace(), quota.name());
        self.patch(&path, MERGE_PATCH, &patch).await.map(drop)
    }

    /// As [`Api::await_webhook_configurations`], for quotas and limit ranges.
    pub async fn await_limits(&self) -> Result<()> {
        let claim = json!({
            "metadata": {"name": SENTINEL},
            "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "2"}}},
        });
        let await_probe = async |is_refused: bool| {
            let is_so = || async {
                let reply =
                    self.post("/api/v1/namespaces/kube-public/persistentvolumeclaims?dryRun=All", &claim).await?;
                Ok((reply.is_success() != is_refused || reply.refusal().is_webhook_failure()).then_some(()))
            };
            // A webhook may turn the probe away. The limit has then been time enough.
            poll(POLICY_LIMIT, is_so).await
        };
        let quota = json!({"hard": {"persistentvolumeclaims": "0"}});
        let range = json!({"limits": [{"type": "PersistentVolumeClaim", "max": {"storage": "1"}}]});
        // Where admission knows of no limit, it asks etcd, and remembers the answer. After this, only its cache can refuse.
        await_probe(false).await?;
        for (resource, spec) in [("resourcequotas", quota), ("limitranges", range)] {
            let path = format!("/api/v1/namespaces/kube-public/{resource}");
            let reply = self.post(&path, &json!({"metadata": {"name": SENTINEL}, "spec": spec})).await?;
            // Nothing can be created until that webhook answers, which is long after the limits are in force.
            if reply.refusal().is_webhook_failure() {
                return Ok(());
            }
            let sentinel = reply.ok()?;
            if resource == "resourcequotas" {
                self.activate_quota(&sentinel).await?;
            }
            await_probe(true).await?;
            self.delete(&format!("{path}/{SENTINEL}"), None).await?;
            await_probe(false).await?;
        }
        Ok(())
    }

    /// A dry run of an object that only the sentinel with this label selects.
    async fn probe(&self, label: &str) -> Result<Reply> {
        let probe = json!({
            "metadata": {"name": SENTINEL, "labels": {SENTINEL: label}},
            "template": {"spec": {"containers": [{"name": "none", "image": "none"}]}},
        });
        self.post("/api/v1/namespaces/kube-public/podtemplates?dryRun=All", &probe).await
    }
}
