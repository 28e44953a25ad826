//! Knowing that the server has loaded its webhook configurations, which it does a moment after it stores them.

use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::json;

use super::{Api, poll};

/// In the name of every object and webhook made here, so that diagnosis can pass over them.
pub const SENTINEL: &str = "sentinel.kubematrix.invalid";
const LIMIT: Duration = Duration::from_secs(20);

impl Api {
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
            let probe = json!({
                "metadata": {"name": SENTINEL, "labels": {SENTINEL: kind}},
                "template": {"spec": {"containers": [{"name": "none", "image": "none"}]}},
            });
            // A catch-all webhook of the operator's may refuse the probe first, which shows as much.
            let is_refused = || async {
                let reply = self.post("/api/v1/namespaces/kube-public/podtemplates?dryRun=All", &probe).await?;
                Ok((!reply.is_success()).then_some(()))
            };
            poll(LIMIT, is_refused).await?.context("the server did not load its webhook configurations")?;
            self.delete(&format!("{path}/{SENTINEL}"), None).await?.ok()?;
        }
        Ok(())
    }
}
