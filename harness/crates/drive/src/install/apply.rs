//! Sends one object to the server. The [`Applier`] remembers what it has sent, so that sending again updates.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use kubematrix_api::{APPLY_PATCH, Api, MERGE_PATCH, Reply, Resource, STRATEGIC_PATCH, escape, pause};
use kubematrix_host::cache::{Cache, Tool};
use kubematrix_inputs::{config::ApplyMode, manifest::export::LAST_APPLIED};
use kubematrix_model::{
    Object, Refusal, apis,
    fields::dropped,
    json::Fields,
    prose::{clip, pattern},
    timeline::{Outcome, Submission},
    version::Minor,
};
use serde_json::{Value, json};

use crate::install::{crds::Crds, update};

const TRIES: usize = 3;
/// The most `false` values of one object that are tried as `true`.
const MOST_PROBES: usize = 40;

#[derive(Clone, Copy)]
pub struct Sending<'a> {
    pub mode: ApplyMode,
    /// For an object that names none.
    pub namespace: &'a str,
    pub dry_run: bool,
}

pub struct Applier {
    pub api: Api,
    pub kubectl: Kubectl,
    pub crds: Crds,
    /// The Helm releases so far, by namespace and name.
    pub releases: HashSet<(String, String)>,
    resources: HashMap<String, Vec<Resource>>,
    namespaces: HashSet<String>,
    /// By each object's path.
    sent: HashMap<String, Arc<Value>>,
}

/// What it takes to run kubectl against the cluster. The program is fetched only when an update needs it.
pub struct Kubectl {
    pub cache: Arc<Cache>,
    pub minor: Minor,
    pub kubeconfig: PathBuf,
    /// For its files.
    pub directory: PathBuf,
}

impl Kubectl {
    pub async fn program(&self) -> Result<PathBuf> {
        Ok(self.cache.tool(Tool::Kubectl(self.minor.into())).await?.program())
    }
}

/// How long a webhook gets to answer when we make a namespace. That request is ours, and tests nothing.
const WEBHOOK_PATIENCE: Duration = Duration::from_secs(10);

impl Applier {
    pub fn new(api: &Api, kubectl: Kubectl) -> Self {
        Self {
            api: api.clone(),
            kubectl,
            crds: Crds::new(api),
            releases: HashSet::new(),
            resources: HashMap::new(),
            namespaces: HashSet::new(),
            sent: HashMap::new(),
        }
    }

    pub async fn resolve(&mut self, api_version: &str, kind: &str) -> Result<Option<Resource>> {
        self.crds.prepare_for(api_version, kind).await?;
        let find = |resources: &Vec<Resource>| resources.iter().find(|resource| resource.kind == kind).cloned();
        // Only built-in kinds are remembered: the others come and go.
        if let Some(resource) = self.resources.get(api_version).and_then(find) {
            return Ok(Some(resource));
        }
        let resources = self.api.resources(api_version).await?;
        let resource = find(&resources);
        if apis::is_built_in(api_version) {
            self.resources.insert(api_version.to_owned(), resources);
        }
        Ok(resource)
    }

    pub async fn not_served(&self, object: &Object) -> Result<Submission> {
        let served = self.api.versions_serving(object.group(), object.kind()).await?;
        Ok(Submission::new(&object.body, &object.origin, Outcome::NotServed { served }))
    }

    /// Creates a namespace that is named but not there. Returns the server's refusal, if it would not.
    pub async fn ensure_namespace(&mut self, name: &str) -> Result<Option<Refusal>> {
        let path = format!("/api/v1/namespaces/{}", escape(name));
        if !self.namespaces.contains(name) && self.api.get(&path).await?.code == 404 {
            let deadline = Instant::now() + WEBHOOK_PATIENCE;
            loop {
                let reply = self.api.post("/api/v1/namespaces", &json!({"metadata": {"name": name}})).await?;
                if reply.is_success() || reply.code == 409 {
                    break;
                }
                if !reply.refusal().is_webhook_failure() || Instant::now() > deadline {
                    return Ok(Some(reply.refusal()));
                }
                pause(250).await;
            }
        }
        self.namespaces.insert(name.to_owned());
        Ok(None)
    }

    /// The server's version.
    pub fn minor(&self) -> Minor {
        self.kubectl.minor
    }

    pub fn server_was_upgraded_to(&mut self, minor: Minor) {
        self.kubectl.minor = minor;
        self.resources.clear();
    }

    /// Forgets which namespaces exist, after something that may have removed one.
    pub fn forget_namespaces(&mut self) {
        self.namespaces.clear();
    }

    pub async fn apply(&mut self, object: &Object, how: Sending<'_>) -> Result<Submission> {
        let Some(resource) = self.resolve(object.api_version(), object.kind()).await? else {
            return self.not_served(object).await;
        };
        let namespace = namespace_of(&object.body, &resource, how.namespace).to_owned();
        if resource.namespaced
            && let Some(refusal) = self.ensure_namespace(&namespace).await?
        {
            return Ok(Submission::new(&object.body, &object.origin, Outcome::Refused(refusal)));
        }
        let body = as_sent(object, &namespace, how.mode);
        let reply = self.until_sure(&resource, || self.send(&resource, &namespace, &body, how)).await?;
        let outcome = match reply.is_success() {
            true => {
                Outcome::Accepted { dropped: self.dropped(&resource, &namespace, &object.body, &reply.body).await? }
            }
            false => Outcome::Refused(reply.refusal()),
        };
        let mut submission =
            Submission { warnings: reply.warnings, ..Submission::new(&object.body, &object.origin, outcome) };
        submission.object.namespace.clone_from(&namespace);
        if submission.is_accepted() && !how.dry_run {
            submission.created = Some(reply.body.name().to_owned()).filter(|_| reply.code == 201);
            if object.is_crd() {
                self.crds.expect(&reply.body, &object.origin);
            }
            self.sent.insert(resource.object(&namespace, reply.body.name()), body);
        }
        Ok(submission)
    }

    /// Merges `object` into the live one of its name, as `kubectl patch` does: lists of built-in kinds merge by key,
    /// and those of custom kinds are replaced.
    pub async fn patch(&self, object: &Object, resource: &Resource, namespace: &str) -> Result<Submission> {
        let namespace = namespace_of(&object.body, resource, namespace);
        let path = format!("{}?fieldManager=kubematrix", resource.object(namespace, &object.reference().name));
        let kind = if apis::is_built_in(object.api_version()) { STRATEGIC_PATCH } else { MERGE_PATCH };
        let reply = self.until_sure(resource, || self.api.patch(&path, kind, &object.body)).await?;
        let outcome = match reply.is_success() {
            true => Outcome::Accepted { dropped: dropped::paths(&object.body, &reply.body) },
            false => Outcome::Refused(reply.refusal()),
        };
        let mut submission =
            Submission { warnings: reply.warnings, ..Submission::new(&object.body, &object.origin, outcome) };
        submission.object.namespace = namespace.to_owned();
        Ok(submission)
    }

    /// The paths of `sent` that the server did not keep in `stored`.
    ///
    /// The server leaves most `false` values out of its answers, so a missing one shows nothing by itself. A dry run
    /// with that value set to `true` tells whether the server has the field.
    pub async fn dropped(
        &self,
        resource: &Resource,
        namespace: &str,
        sent: &Value,
        stored: &Value,
    ) -> Result<Vec<String>> {
        let mut dropped = dropped::paths(sent, stored);
        // A CRD has hundreds of them, and is slow to validate.
        if resource.kind == "CustomResourceDefinition" {
            return Ok(dropped);
        }
        let omitted = dropped::omitted_false(sent, stored);
        let omitted = omitted.iter().filter(|field| !dropped.iter().any(|parent| field.path.starts_with(parent)));
        let mut batches = vec![omitted.take(MOST_PROBES).collect::<Vec<_>>()];
        while let Some(fields) = batches.pop().filter(|fields| !fields.is_empty()) {
            let mut probe = sent.clone();
            for field in &fields {
                probe.pointer_mut(&field.pointer).into_iter().for_each(|value| *value = true.into());
            }
            probe["metadata"] = json!({"generateName": "probe-", "labels": sent["metadata"]["labels"]});
            let reply = self.api.post(&format!("{}?dryRun=All", resource.collection(namespace)), &probe).await?;
            if reply.is_success() {
                let lost = dropped::paths(&probe, &reply.body);
                let is_lost = |path: &String| lost.iter().any(|parent| path.starts_with(parent));
                dropped.extend(fields.iter().map(|field| field.path.clone()).filter(is_lost));
            } else if fields.len() > 1 {
                // One `true` that is not allowed must not hide the others.
                batches.extend(fields.into_iter().rev().map(|field| vec![field]));
            }
        }
        Ok(dropped)
    }

    /// Repeats `send` until the answer is about the object. A 500 is such an answer only if a healthy server repeats it.
    async fn until_sure<F: Future<Output = Result<Reply>>>(
        &self,
        resource: &Resource,
        send: impl Fn() -> F,
    ) -> Result<Reply> {
        let mut tries = 0;
        loop {
            let reply = send().await?;
            let message = reply.body.text("/message");
            tries += 1;
            // Controllers are about to make what a Pod needs, or the server has yet to see what we just made.
            let early = pattern!(r#"No API token found|serviceaccount "default" not found|status unknown for quota"#)
                .is_match(message);
            let lagging = reply.code == 404 || pattern!("^[^:]* is forbidden: .*(not|was) found").is_match(message);
            match reply.code {
                _ if reply.refusal().is_webhook_failure() || message.contains("admission webhook") => return Ok(reply),
                _ if early && tries < 100 => pause(100).await,
                409 | 500.. if tries < TRIES => pause(20).await,
                _ if lagging && tries < TRIES => pause(100).await,
                500 if !is_our_fault(message) && self.api.is_ready().await => return Ok(reply),
                401 | 500.. => {
                    bail!("the server answered {} for {}: {}", reply.code, resource.kind, clip(message, 300))
                }
                _ => return Ok(reply),
            }
        }
    }

    async fn send(&self, resource: &Resource, namespace: &str, body: &Value, how: Sending<'_>) -> Result<Reply> {
        let query = if how.dry_run { "?fieldManager=kubematrix&dryRun=All" } else { "?fieldManager=kubematrix" };
        let path = resource.object(namespace, body.name());
        if how.mode == ApplyMode::ServerSide && !body.name().is_empty() {
            return self.api.patch(&format!("{path}{query}&force=true"), APPLY_PATCH, body).await;
        }
        let create = format!("{}{query}", resource.collection(namespace));
        let reply = self.api.post(&create, body).await?;
        // If a Service with a fixed address exists already, the server reports the address as taken, and not the name.
        let may_exist =
            reply.body["reason"] == "AlreadyExists" || (!reply.is_success() && self.sent.contains_key(&path));
        if !may_exist || body.name().is_empty() {
            return Ok(reply);
        }
        let settled = || async { Ok(Some(self.api.get(&path).await?).filter(|live| !live.body.is_terminating())) };
        match kubematrix_host::poll(Duration::from_secs(30), settled).await? {
            None => Ok(reply),
            Some(live) if live.code == 404 => self.api.post(&create, body).await,
            Some(_) => {
                let (before, url) = (self.sent.get(&path).map(Arc::as_ref), format!("{path}{query}"));
                if !update::merges_strategically(resource) {
                    self.api.patch(&url, MERGE_PATCH, &update::merge_patch(before, body)).await
                } else if how.dry_run || before == Some(body) {
                    self.api.patch(&url, STRATEGIC_PATCH, body).await
                } else {
                    self.update_with_kubectl(&url, namespace, before, body).await
                }
            }
        }
    }

    async fn update_with_kubectl(
        &self,
        url: &str,
        namespace: &str,
        before: Option<&Value>,
        body: &Value,
    ) -> Result<Reply> {
        // kubectl learns from this annotation which fields to remove, and a plain create does not set it.
        if let Some(before) = before.filter(|before| before["metadata"]["annotations"][LAST_APPLIED].is_null()) {
            let record = json!({"metadata": {"annotations": {LAST_APPLIED: before.to_string()}}});
            let reply = self.api.patch(url, MERGE_PATCH, &record).await?;
            if !reply.is_success() {
                return Ok(reply);
            }
        }
        let Kubectl { kubeconfig, directory, .. } = &self.kubectl;
        update::kubectl_apply(&self.kubectl.program().await?, kubeconfig, directory, namespace, body).await
    }
}

/// Whether a 500 is about the server's storage and not about the object.
pub fn is_our_fault(message: &str) -> bool {
    pattern!("etcdserver: (request timed out|leader|no leader|mvcc: database space)|context (deadline|canceled)|connection re|transport is|no space left")
        .is_match(message)
}

/// The namespace that an object goes to, or "" if its kind has none.
pub fn namespace_of<'a>(body: &'a Value, resource: &Resource, default: &'a str) -> &'a str {
    match body.namespace() {
        _ if !resource.namespaced => "",
        "" => default,
        named => named,
    }
}

fn as_sent(object: &Object, namespace: &str, mode: ApplyMode) -> Arc<Value> {
    let mut object = object.clone();
    if namespace.is_empty() && !object.body.namespace().is_empty() {
        object.edit()["metadata"]["namespace"] = Value::Null;
    }
    // kubectl clears it too: an exported object has one, and the server refuses that on a create.
    if object.body["metadata"]["resourceVersion"].is_string() {
        object.edit()["metadata"]["resourceVersion"] = Value::Null;
    }
    if mode == ApplyMode::ClientSide && matches!(object.body["metadata"]["annotations"], Value::Null | Value::Object(_))
    {
        let record = format!("{}\n", object.body);
        object.edit()["metadata"]["annotations"][LAST_APPLIED] = record.into();
    }
    object.body
}
