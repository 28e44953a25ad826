//! Naming a Kubernetes object, the place where it was written, and the API server's refusal of it.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::json::Fields;

/// Where an object was written.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Origin {
    pub file: String,
    pub line: usize,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            // It was read from a cluster.
            0 => f.write_str(&self.file),
            line => write!(f, "{}:{line}", self.file),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ObjectRef {
    pub api_version: String,
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

impl ObjectRef {
    pub fn of(body: &Value) -> Self {
        let name = if body.name().is_empty() { body.text("/metadata/generateName") } else { body.name() };
        Self {
            api_version: body.text("/apiVersion").to_owned(),
            kind: body.text("/kind").to_owned(),
            namespace: body.namespace().to_owned(),
            name: name.to_owned(),
        }
    }

    pub fn group(&self) -> &str {
        self.api_version.split_once('/').map_or("", |(group, _)| group)
    }
}

impl fmt::Display for ObjectRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.namespace.as_str(), self.name.as_str()) {
            (_, "") => write!(f, "{}", self.kind),
            ("" | "default", name) => write!(f, "{} {name}", self.kind),
            (namespace, name) => write!(f, "{} {namespace}/{name}", self.kind),
        }
    }
}

/// Each Service that an object has the API server call, with the port.
pub fn services_called_by(object: &Value) -> Vec<(ObjectRef, i64)> {
    let conversion = &object["spec"]["conversion"];
    let clients = object.items("/webhooks").iter().chain([&conversion["webhook"]]).map(|it| &it["clientConfig"]);
    let targets =
        clients.chain([&conversion["webhookClientConfig"], &object["spec"]]).filter_map(|it| it.get("service"));
    let service = |target: &Value| {
        let (namespace, name) = (target.text("/namespace").to_owned(), target.text("/name").to_owned());
        (
            ObjectRef { api_version: "v1".into(), kind: "Service".into(), namespace, name },
            target["port"].as_i64().unwrap_or(443),
        )
    };
    let mut services = Vec::from_iter(targets.filter(|it| it.is_object()).map(service));
    // The server refuses such an object by itself.
    services.retain(|(service, _)| !service.namespace.is_empty() && !service.name.is_empty());
    services.sort();
    services.dedup();
    services
}

/// The API server's answer to a request that it refused.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub code: u16,
    pub message: String,
    /// Field and complaint, where the server gave them apart.
    pub causes: Vec<(String, String)>,
}

impl Refusal {
    /// From a `Status` object.
    pub fn of(code: u16, status: &Value) -> Self {
        let cause = |cause: &Value| (cause.text("/field").to_owned(), cause.text("/message").to_owned());
        let causes = status.items("/details/causes").iter().map(cause).collect();
        Self { code, message: status.text("/message").to_owned(), causes }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
