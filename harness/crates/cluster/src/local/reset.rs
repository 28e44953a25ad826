//! A used control plane made as good as new. [`CleanState`] rewinds etcd, undoes what the server holds in memory, and
//! proves both; any doubt is an error, and the plane is replaced.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use kubematrix_api::{Api, CRDS, MERGE_PATCH, escape};
use kubematrix_host::poll;
use kubematrix_model::json::Fields;
use serde_json::{Value, json};

use crate::{STICKY, local::rewind::Baseline};

const LIMIT: Duration = Duration::from_secs(5);

/// Keys that the server writes by itself, some of them only after it has said that it is ready.
const OWN: [&str; 7] = [
    "/registry/configmaps/kube-system/extension-apiserver-authentication",
    "/registry/configmaps/kube-system/kube-apiserver-legacy-service-account-token-tracking",
    "/registry/flowschemas/",
    "/registry/prioritylevelconfigurations/",
    "/registry/servicecidrs/kubernetes",
    "/registry/ipaddresses/10.96.0.1",
    "/registry/apiregistration.k8s.io/apiservices/",
];

/// The collections that decide how the server treats other objects.
const INFLUENTIAL: [&str; 14] = [
    "/api/v1/namespaces",
    "/api/v1/serviceaccounts",
    CRDS,
    "/apis/apiregistration.k8s.io/v1/apiservices",
    "/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations",
    "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations",
    "/apis/rbac.authorization.k8s.io/v1/clusterroles",
    "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings",
    "/apis/rbac.authorization.k8s.io/v1/roles",
    "/apis/rbac.authorization.k8s.io/v1/rolebindings",
    "/apis/scheduling.k8s.io/v1/priorityclasses",
    "/apis/storage.k8s.io/v1/storageclasses",
    "/api/v1/nodes",
    "/api/v1/pods",
];

pub struct CleanState {
    baseline: Baseline,
    api_versions: Vec<String>,
}

impl CleanState {
    pub async fn note(api: &Api, etcd: Api) -> Result<Self> {
        let (baseline, api_versions) = tokio::try_join!(Baseline::take(etcd), sorted_api_versions(api))?;
        Ok(Self { baseline, api_versions })
    }

    /// Nothing but the server may be running. `has_webhooks` is whether it calls admission webhooks.
    pub async fn restore(&mut self, api: &Api, has_webhooks: bool) -> Result<()> {
        let touched = self.baseline.changed().await?;
        let is_sticky = |key: &&String| {
            let is_own = key.ends_with("/servicecidrs/kubernetes") || self.baseline.holds(key);
            !is_own && STICKY.contains(&key.split('/').nth(2).unwrap_or_default())
        };
        if let Some(key) = touched.iter().find(is_sticky) {
            bail!("the server may go on obeying {key}");
        }
        let hooks: Vec<String> = touched.iter().filter(|it| it.contains("webhookconfigurations/")).cloned().collect();
        if has_webhooks && !hooks.is_empty() {
            self.baseline.restore(&hooks).await?;
            api.await_webhook_configurations().await?;
        }
        for key in touched.iter().filter(|key| !self.baseline.holds(key)) {
            if let Some((namespace, name)) =
                key.strip_prefix("/registry/services/specs/").and_then(|it| it.split_once('/'))
            {
                release(api, namespace, name).await?;
            }
        }
        self.baseline.restore(&self.baseline.changed().await?).await?;
        poll(LIMIT, || self.has_caught_up(api, &touched)).await?.context("the server's caches did not follow etcd")?;
        for key in self.baseline.changed().await? {
            // The server makes an APIService for each CRD's group. Such a one is left over from the last row.
            let is_trace = key.contains("/apiservices/") && !self.baseline.holds(&key);
            ensure!(!is_trace && OWN.iter().any(|own| key.starts_with(own)), "{key} was written after the rewind");
            self.baseline.adopt(&key).await?;
        }
        Ok(())
    }

    async fn has_caught_up(&self, api: &Api, touched: &[String]) -> Result<Option<()>> {
        for path in INFLUENTIAL {
            let resource = format!("/{}/", path.rsplit('/').next().unwrap_or_default().replace("nodes", "minions"));
            if touched.iter().any(|key| key.contains(&resource)) {
                let cached = format!("{path}?resourceVersion=0");
                let (cached, stored) = tokio::try_join!(revisions(api, &cached), revisions(api, path))?;
                if cached != stored {
                    return Ok(None);
                }
            }
        }
        // A group leaves `/apis` a moment before its own discovery document goes.
        for key in touched.iter().filter(|key| !self.baseline.holds(key)) {
            let name = key.strip_prefix("/registry/apiregistration.k8s.io/apiservices/");
            if let Some((version, group)) = name.and_then(|name| name.split_once('.')) {
                let reply = api.get(&format!("/apis/{group}/{version}")).await?;
                if reply.code != 404 && !(reply.is_success() && reply.body.items("/resources").is_empty()) {
                    return Ok(None);
                }
            }
        }
        let is_left = |key: &String| key.contains("/apiservices/") && !self.baseline.holds(key);
        let is_clean =
            sorted_api_versions(api).await? == self.api_versions && !self.baseline.changed().await?.iter().any(is_left);
        Ok(is_clean.then_some(()))
    }
}

/// Only a deletion through the API frees a Service's address and ports.
async fn release(api: &Api, namespace: &str, name: &str) -> Result<()> {
    let path = format!("/api/v1/namespaces/{}/services/{}", escape(namespace), escape(name));
    api.patch(&path, MERGE_PATCH, &json!({"metadata": {"finalizers": null}})).await?.found()?;
    api.delete(&path, None).await?.found().map(drop)
}

async fn sorted_api_versions(api: &Api) -> Result<Vec<String>> {
    let mut versions = api.api_versions().await?;
    versions.sort();
    Ok(versions)
}

async fn revisions(api: &Api, path: &str) -> Result<Vec<(String, String)>> {
    let revision = |it: &Value| (it.text("/metadata/uid").to_owned(), it.text("/metadata/resourceVersion").to_owned());
    let mut revisions: Vec<_> = api.list_metadata(path).await?.iter().map(revision).collect();
    revisions.sort();
    Ok(revisions)
}
