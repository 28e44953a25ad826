//! One request to the API server, as its audit log records it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{ObjectRef, Refusal, json::Fields, prose::pattern};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// The audit ID of a watch, by which its end is recognised.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub id: String,
    pub user: String,
    /// The Pod that its token is bound to, if it is.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pod_uid: String,
    /// The address that it came from.
    pub source: String,
    pub agent: String,
    pub verb: String,
    pub uri: String,
    pub api_version: String,
    pub resource: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub subresource: String,
    pub namespace: String,
    pub name: String,
    pub code: u16,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
    #[serde(skip_serializing_if = "Refusal::is_empty")]
    pub refusal: Refusal,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub annotations: BTreeMap<String, String>,
    /// Null for reads, and for objects whose content is never recorded, such as Secrets. The server logs a created or
    /// updated object after decoding it, so this has the defaults filled in and no unknown fields. A patch is as sent.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub sent: Value,
    #[serde(skip_serializing_if = "Value::is_null")]
    pub answer: Value,
}

/// What one admission webhook changed.
pub struct Mutation {
    pub webhook: String,
    /// JSON Patch operations.
    pub patch: Vec<Value>,
}

impl Request {
    /// The user that installs, and that scenarios act as. kind gives it this name too.
    pub const ADMINISTRATOR: &str = "kubernetes-admin";

    /// The name of the Pod that is sent to mutating webhooks as a dry run.
    pub const PROBE_POD: &str = "kubematrix-probe";

    /// Whether we sent it ourselves, and so saw the answer.
    pub fn is_harness(&self) -> bool {
        self.user == Self::ADMINISTRATOR && self.agent == "kubematrix"
    }

    pub fn is_write(&self) -> bool {
        matches!(self.verb.as_str(), "create" | "update" | "patch")
    }

    /// Whether a controller, the scheduler or a node sent it.
    pub fn is_from_kubernetes(&self) -> bool {
        ["system:kube-", "system:node:"].iter().any(|prefix| self.user.starts_with(prefix))
            || (self.user.starts_with("system:serviceaccount:kube-system:")
                && self.agent.starts_with("kube-controller-manager"))
    }

    /// The namespace and name of the ServiceAccount that sent it.
    pub fn service_account(&self) -> Option<(&str, &str)> {
        self.user.strip_prefix("system:serviceaccount:")?.split_once(':')
    }

    pub fn is_denied_by_rbac(&self) -> bool {
        self.annotations.get("authorization.k8s.io/decision").is_some_and(|decision| decision == "forbid")
    }

    pub fn is_dry_run(&self) -> bool {
        self.uri.contains("dryRun=")
    }

    /// Whether it is about a leader election lock: a Lease, one of kopf's peerings, or a ConfigMap or Endpoints that
    /// is named like one.
    pub fn is_lock(&self) -> bool {
        match self.resource.as_str() {
            "leases" => self.namespace != "kube-node-lease",
            "configmaps" | "endpoints" => {
                pattern!(r"(^|[-._])(lock|leader|election)|^[0-9a-f]{8}\.").is_match(&self.name)
            }
            resource => resource.ends_with("kopfpeerings"),
        }
    }

    /// Whether it is about Events or an access review, which a program uses whether or not it works.
    pub fn is_bookkeeping(&self) -> bool {
        self.resource == "events" || self.resource.ends_with("reviews")
    }

    /// Whether it changed an object, other than for leader election or bookkeeping.
    pub fn is_work(&self) -> bool {
        (self.is_write() || self.verb == "delete")
            && self.code < 400
            && !(self.resource == "leases" || self.is_lock() || self.is_bookkeeping() || self.is_dry_run())
    }

    /// Whether it asks a kubelet for something that only a Pod which really runs can give.
    pub fn reaches_into_pod(&self) -> bool {
        self.resource == "pods"
            && ["exec", "attach", "log", "portforward", "proxy"].contains(&self.subresource.as_str())
    }

    /// Whether a webhook refused or changed it. One that lets an object through leaves no trace.
    pub fn was_judged_by_webhook(&self) -> bool {
        self.refusal.is_webhook_denial() || !self.mutations().is_empty()
    }

    pub fn without_bodies(&self) -> Self {
        Self { sent: Value::Null, answer: Value::Null, ..self.clone() }
    }

    pub fn group(&self) -> &str {
        self.api_version.split_once('/').map_or("", |(group, _)| group)
    }

    /// The resource's name stands in where nothing states the kind.
    pub fn kind(&self) -> &str {
        let stated = [self.answer.text("/kind"), self.sent.text("/kind")];
        let is_kind = |kind: &&str| !["", "Status", "DeleteOptions"].contains(kind);
        stated.into_iter().find(is_kind).unwrap_or(&self.resource)
    }

    pub fn object(&self) -> ObjectRef {
        let (kind, namespace, name) = (self.kind().to_owned(), self.namespace.clone(), self.name.clone());
        ObjectRef { api_version: String::new(), kind, namespace, name }
    }

    /// Equal for all requests to one object, through any version of its API.
    pub fn key(&self) -> String {
        format!("{}/{}/{}/{}", self.group(), self.resource, self.namespace, self.name)
    }

    /// The resource as RBAC names it, such as `deployments.apps/status`.
    pub fn target(&self) -> String {
        if self.resource.is_empty() {
            return self.path().to_owned();
        }
        let after =
            |separator: &str, part: &str| if part.is_empty() { String::new() } else { format!("{separator}{part}") };
        format!("{}{}{}", self.resource, after(".", self.group()), after("/", &self.subresource))
    }

    pub fn path(&self) -> &str {
        self.uri.split('?').next().unwrap_or_default()
    }

    /// The path of the object that it is about.
    pub fn object_path(&self) -> String {
        let root = if self.group().is_empty() { "api" } else { "apis" };
        let namespace =
            if self.namespace.is_empty() { String::new() } else { format!("/namespaces/{}", self.namespace) };
        format!("/{root}/{}{namespace}/{}/{}", self.api_version, self.resource, self.name)
    }

    /// Such as `POST /apis/apps/v1/namespaces/shop/deployments`.
    pub fn line(&self) -> String {
        let method = match self.verb.as_str() {
            "create" => "POST",
            "update" => "PUT",
            "list" | "watch" => "GET",
            "deletecollection" => "DELETE",
            other => other,
        };
        format!("{} {}", method.to_uppercase(), self.path())
    }

    /// Who sent it, in words.
    pub fn writer(&self) -> String {
        match self.user.as_str() {
            Self::ADMINISTRATOR => "the scenario".to_owned(),
            // Controllers that share one identity end their user agent with their own name.
            "system:kube-controller-manager" => self.agent.rsplit(['/', ':']).next().unwrap_or_default().to_owned(),
            user => user.strip_prefix("system:serviceaccount:kube-system:").unwrap_or(user).to_owned(),
        }
    }

    /// In the order in which the webhooks were called.
    pub fn mutations(&self) -> Vec<Mutation> {
        let noted = self.annotations.iter().filter(|(key, _)| key.starts_with("patch.webhook.admission.k8s.io/"));
        let notes = noted.filter_map(|(_, note)| serde_json::from_str::<Value>(note).ok());
        notes
            .map(|note| Mutation { webhook: note.text("/webhook").to_owned(), patch: note.items("/patch").to_vec() })
            .collect()
    }
}
