//! From a kind to the [`Resource`] that serves it. Groups are asked one at a time: aggregated discovery is empty on old
//! servers, and one broken group must not hide the others.

use anyhow::Result;
use kubematrix_model::json::Fields;
use serde_json::Value;

use crate::Api;

#[derive(Debug, Clone)]
pub struct Resource {
    pub api_version: String,
    pub kind: String,
    pub plural: String,
    pub namespaced: bool,
    pub can_list: bool,
}

impl Resource {
    /// One that every version serves, so that discovery need not be asked.
    fn known(api_version: &str, kind: &str, namespaced: bool) -> Self {
        let plural = format!("{}s", kind.to_lowercase());
        Self { api_version: api_version.to_owned(), kind: kind.to_owned(), plural, namespaced, can_list: true }
    }

    /// A namespaced kind of the core group, such as `Pod`.
    pub fn core(kind: &str) -> Self {
        Self::known("v1", kind, true)
    }

    pub fn mutating_webhooks() -> Self {
        Self::known("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", false)
    }

    pub fn webhook_configurations() -> [Self; 2] {
        [
            Self::mutating_webhooks(),
            Self::known("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", false),
        ]
    }

    pub fn api_services() -> Self {
        Self::known("apiregistration.k8s.io/v1", "APIService", false)
    }

    /// The custom resources of a v1 CRD in their storage version, which needs no conversion webhook.
    pub fn stored_by(crd: &Value) -> Option<Self> {
        let version = crd.items("/spec/versions").iter().find(|version| version["storage"] == true)?;
        Some(Self {
            api_version: format!("{}/{}", crd.text("/spec/group"), version.text("/name")),
            kind: crd.text("/spec/names/kind").to_owned(),
            plural: crd.text("/spec/names/plural").to_owned(),
            namespaced: crd.text("/spec/scope") == "Namespaced",
            can_list: true,
        })
    }

    pub fn group(&self) -> &str {
        self.api_version.split_once('/').map_or("", |(group, _)| group)
    }

    /// The path of its objects in a namespace, or in all of them for "".
    pub fn collection(&self, namespace: &str) -> String {
        match (root(&self.api_version), &self.plural) {
            (root, plural) if self.namespaced && !namespace.is_empty() => {
                format!("{root}/namespaces/{}/{plural}", escape(namespace))
            }
            (root, plural) => format!("{root}/{plural}"),
        }
    }

    pub fn object(&self, namespace: &str, name: &str) -> String {
        format!("{}/{}", self.collection(namespace), escape(name))
    }
}

/// Text as one segment of a path, or one value in a query.
pub fn escape(text: &str) -> String {
    url::form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>().replace('+', "%20")
}

fn root(api_version: &str) -> String {
    match api_version.split_once('/') {
        Some((group, version)) => format!("/apis/{}/{}", escape(group), escape(version)),
        None => format!("/api/{}", escape(api_version)),
    }
}

impl Api {
    /// What an API version serves, without subresources.
    pub async fn resources(&self, api_version: &str) -> Result<Vec<Resource>> {
        let list = self.get(&root(api_version)).await?.found()?.unwrap_or_default();
        let resource = |entry: &Value| Resource {
            api_version: api_version.to_owned(),
            kind: entry.text("/kind").to_owned(),
            plural: entry.text("/name").to_owned(),
            namespaced: entry["namespaced"] == true,
            can_list: entry.items("/verbs").iter().any(|verb| verb == "list"),
        };
        Ok(list.items("/resources").iter().map(resource).filter(|it| !it.plural.contains('/')).collect())
    }

    pub async fn resource(&self, api_version: &str, kind: &str) -> Result<Option<Resource>> {
        Ok(self.resources(api_version).await?.into_iter().find(|resource| resource.kind == kind))
    }

    /// Every API version that is served, each group's preferred one first.
    pub async fn api_versions(&self) -> Result<Vec<String>> {
        let groups = self.get("/apis").await?.ok()?;
        let versions = groups.items("/groups").iter().flat_map(|group| group.items("/versions"));
        Ok(["v1"].into_iter().chain(versions.map(|it| it.text("/groupVersion"))).map(str::to_owned).collect())
    }

    /// The versions of a group that have a kind.
    pub async fn versions_serving(&self, group: &str, kind: &str) -> Result<Vec<String>> {
        let mut served = Vec::new();
        for version in self.api_versions().await? {
            let in_group = version.split_once('/').map_or("", |(group, _)| group) == group;
            if in_group && self.resource(&version, kind).await.is_ok_and(|found| found.is_some()) {
                served.push(version);
            }
        }
        Ok(served)
    }
}
