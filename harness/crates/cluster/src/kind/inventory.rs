//! Cleaning a kind cluster between cells. An [`Inventory`] is what it held when new; a cluster is only used again once
//! it holds exactly that.

use std::{
    collections::{BTreeMap, HashSet},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use futures::{StreamExt, TryStreamExt};
use kubematrix_api::{Api, Resource};
use kubematrix_model::{apis, digest::digest_of, json::Fields};
use serde_json::{Value, json};

use crate::{
    STICKY,
    finalizers::{release, release_instances},
};

const LIMIT: Duration = Duration::from_secs(40);
/// Resources that are not compared: the cluster writes them at any time, or never stores them.
const UNLISTED: [&str; 3] = ["events", "componentstatuses", "bindings"];
/// Objects of these resources change or expire by themselves, so only new ones count as a difference.
const RESTLESS: [&str; 4] = ["leases", "certificatesigningrequests", "endpoints", "endpointslices"];

struct Item {
    plural: String,
    object: Value,
}

pub struct Inventory {
    resources: Vec<Resource>,
    /// By path: the resource, and a digest of the content.
    first: BTreeMap<String, (String, String)>,
}

fn digest(object: &Value) -> String {
    let mut object = object.clone();
    let metadata = object["metadata"].take();
    object["status"].take();
    // An aggregated role's rules come back in any order.
    if let Some(rules) = object.get_mut("rules").and_then(Value::as_array_mut) {
        rules.sort_by_key(Value::to_string);
    }
    let kept = ["uid", "labels", "annotations", "finalizers", "deletionTimestamp"].map(|key| &metadata[key]);
    digest_of(json!([object, kept]).to_string().as_bytes())
}

/// Whether the Pod may have changed its node's files or network, which the API does not show.
fn reaches_the_node(pod: &Value) -> bool {
    let containers = || pod.items("/spec/containers").iter().chain(pod.items("/spec/initContainers"));
    !pod.text("/spec/nodeName").is_empty()
        && (pod.items("/spec/volumes").iter().any(|volume| volume["hostPath"].is_object())
            || containers().any(|container| container["securityContext"]["privileged"] == true))
}

impl Inventory {
    pub async fn take(api: &Api) -> Result<Self> {
        let (mut resources, mut seen) = (Vec::new(), HashSet::new());
        for api_version in
            api.api_versions().await?.iter().filter(|it| apis::is_built_in(it) && !it.starts_with("extensions/"))
        {
            let group = api_version.rsplit_once('/').map(|(group, _)| group.to_owned());
            let listed = api.resources(api_version).await?.into_iter();
            let stored = listed.filter(|it| !UNLISTED.contains(&it.plural.as_str()) && !it.plural.ends_with("reviews"));
            resources.extend(stored.filter(|it| seen.insert((group.clone(), it.plural.clone()))));
        }
        let mut inventory = Self { resources, first: BTreeMap::new() };
        let items = inventory.list(api).await?.into_iter();
        inventory.first = items.map(|(path, item)| (path, (item.plural, digest(&item.object)))).collect();
        Ok(inventory)
    }

    async fn list(&self, api: &Api) -> Result<BTreeMap<String, Item>> {
        let list = |resource: Resource| async move {
            let path = resource.collection("");
            let is_bulky = resource.plural == "customresourcedefinitions";
            let objects = if is_bulky { api.list_metadata(&path).await? } else { api.list(&path).await? };
            let item = |object: Value| {
                (resource.object(object.namespace(), object.name()), Item { plural: resource.plural.clone(), object })
            };
            anyhow::Ok(objects.into_iter().map(item).collect::<Vec<_>>())
        };
        let lists: Vec<_> =
            futures::stream::iter(self.resources.clone()).map(list).buffer_unordered(8).try_collect().await?;
        Ok(lists.into_iter().flatten().collect())
    }

    pub async fn restore(&self, api: &Api) -> Result<()> {
        kubematrix_host::poll(LIMIT, || self.sweep(api)).await?.context("something of the last cell's would not go")?;
        api.delete("/api/v1/namespaces/default/events", None).await?;
        api.await_webhook_configurations().await?;
        let mut difference = None;
        for _ in 0..10 {
            difference = self.difference(&self.list(api).await?);
            if difference.is_none() {
                return Ok(());
            }
            kubematrix_api::pause(200).await;
        }
        bail!("{} is not as it was", difference.unwrap_or_default())
    }

    fn difference(&self, now: &BTreeMap<String, Item>) -> Option<String> {
        let changed = self.first.iter().find(|(path, (plural, first))| {
            !RESTLESS.contains(&plural.as_str()) && now.get(*path).is_none_or(|item| digest(&item.object) != *first)
        });
        changed.map(|(path, _)| path).or(now.keys().find(|path| !self.first.contains_key(*path))).cloned()
    }

    /// Deletes the objects that the new cluster did not have. Returns `Some` once none is left.
    async fn sweep(&self, api: &Api) -> Result<Option<()>> {
        let mut strays = self.list(api).await?;
        strays.retain(|path, _| !self.first.contains_key(path));
        for (path, item) in &strays {
            ensure!(!STICKY.contains(&item.plural.as_str()), "the server may go on obeying {path}");
            ensure!(item.plural != "pods" || !reaches_the_node(&item.object), "{path} may have changed its node");
        }
        let is_hook = |item: &Item| item.plural.ends_with("webhookconfigurations");
        let has_hooks = strays.values().any(is_hook);
        let is_hollow = strays.values().all(|item| item.plural == "namespaces");
        // Webhooks go first, as they could refuse every other deletion.
        for (path, item) in strays.iter().filter(|(_, item)| is_hook(item) || !has_hooks) {
            match item.plural.as_str() {
                _ if !item.object.is_terminating() => {
                    drop(api.delete(path, Some(1).filter(|_| item.plural == "pods")).await?)
                }
                // The controller would take five seconds to find that it is empty.
                "namespaces" if is_hollow => {
                    let namespace = json!({"metadata": {"name": item.object.name()}, "spec": {"finalizers": []}});
                    api.put(&format!("{path}/finalize"), &namespace).await?;
                }
                "customresourcedefinitions" => release_instances(api, path).await?,
                "pods" => drop(api.delete(path, Some(1)).await?),
                _ => {}
            }
            // Without its finalizer, a CRD would leave its objects in etcd for the next one of that name.
            if item.plural != "customresourcedefinitions" {
                release(api, path, &item.object).await?;
            }
        }
        Ok(strays.is_empty().then_some(()))
    }
}
