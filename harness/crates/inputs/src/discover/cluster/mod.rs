//! What a live cluster holds, as an [`LiveInventory`]. It is read with get and list alone.

mod applications;
mod calls;
mod gitops;
mod obstacles;

use std::collections::HashSet;

use anyhow::{Context, Result};
use futures::StreamExt;
use kubematrix_api::{Api, Resource, escape};
use kubematrix_model::{Object, Origin, json::Fields, prose::some_of, redact::Secrets, version::Version};

use crate::{
    discover::{Application, Found},
    manifest::export,
    sources::kinds::CallsSource,
};

const PAGE: usize = 500;
const LISTS_AT_ONCE: usize = 8;

pub struct LiveInventory {
    /// As the server gives it, without the `v`.
    pub version: String,
    /// OpenShift's version looks like any other.
    pub is_openshift: bool,
    pub found: Found,
}

/// Each resource once, in the version that the server prefers, and the API versions whose discovery failed.
async fn resources(api: &Api) -> Result<(Vec<Resource>, Vec<String>)> {
    let (mut resources, mut seen, mut broken) = (Vec::new(), HashSet::new(), Vec::new());
    let mut api_versions = api.api_versions().await?;
    // This group only repeats what others serve.
    api_versions.sort_by_key(|api_version| api_version.starts_with("extensions/"));
    for api_version in api_versions.iter().filter(|it| !it.contains("metrics.k8s.io/")) {
        let group = api_version.split_once('/').map_or("", |(group, _)| group);
        match api.resources(api_version).await {
            Ok(found) => {
                resources.extend(found.into_iter().filter(|it| it.can_list && seen.insert((group, it.plural.clone()))))
            }
            Err(_) => broken.push(api_version.clone()),
        }
    }
    Ok((resources, broken))
}

/// `None` if the server will not list it.
async fn list(api: &Api, resource: &Resource, namespace: &str) -> Result<Option<Vec<Object>>> {
    let (mut objects, mut next) = (Vec::new(), String::new());
    loop {
        let mut page =
            api.get(&format!("{}?limit={PAGE}&continue={}", resource.collection(namespace), escape(&next))).await?;
        if !page.is_success() {
            return Ok(None);
        }
        for item in kubematrix_model::json::items_mut(&mut page.body, "/items") {
            (item["apiVersion"], item["kind"]) = (resource.api_version.as_str().into(), resource.kind.as_str().into());
            objects
                .push(Object { body: item.take().into(), origin: Origin { file: "the cluster".to_owned(), line: 0 } });
        }
        next = page.body.text("/metadata/continue").to_owned();
        if next.is_empty() {
            return Ok(Some(objects));
        }
    }
}

/// All of a resource that may be read, and what may not. Someone who cannot list it everywhere may in some `namespaces`.
async fn read(
    api: &Api,
    resource: &Resource,
    namespaces: &[String],
    is_narrowed: bool,
) -> Result<(Vec<Object>, Option<String>)> {
    if !(is_narrowed && resource.namespaced)
        && let Some(objects) = list(api, resource, "").await?
    {
        return Ok((objects, None));
    }
    let mut found = Vec::new();
    for namespace in namespaces.iter().filter(|_| resource.namespaced) {
        found.push((namespace.as_str(), list(api, resource, namespace).await?));
    }
    let readable =
        Vec::from_iter(found.iter().filter(|(_, objects)| objects.is_some()).map(|(namespace, _)| *namespace));
    let unread = match readable[..] {
        [] => Some(resource.plural.clone()),
        _ => (!is_narrowed).then(|| format!("{} outside {}", resource.plural, some_of(&readable, 3))),
    };
    Ok((found.into_iter().filter_map(|(_, objects)| objects).flatten().collect(), unread))
}

impl LiveInventory {
    /// `only` narrows it to one namespace, with the CRDs that its objects need.
    pub async fn read(context: Option<&str>, only: Option<&str>) -> Result<Self> {
        let (api, own_namespace) = Api::connect_as_user(context).await?;
        let version = api.version().await.context("cannot reach the cluster")?;
        if let Some(name) = only
            && api.get(&format!("/api/v1/namespaces/{name}")).await?.code == 404
        {
            anyhow::bail!(kubematrix_model::fault::BadInput::of(format!("the cluster has no namespace `{name}`")));
        }
        let (mut resources, mut unread) = resources(&api).await.context("cannot list the cluster's APIs")?;
        let preferred = resources.clone();
        let is_openshift = resources.iter().any(|it| it.api_version.starts_with("config.openshift.io/"));
        let is_crds = |it: &Resource| it.kind == "CustomResourceDefinition";
        let is_state = |it: &Resource| {
            kubematrix_model::apis::is_built_in(&it.api_version)
                && export::STATE_KINDS.contains(&&*it.kind)
                && it.kind != "Node"
        };
        resources.retain(|it| !is_state(it) && (only.is_none() || it.namespaced || is_crds(it)));
        let namespaces = match (only, api.list_metadata("/api/v1/namespaces").await) {
            (None, Ok(all)) => all.iter().map(|it| it.name().to_owned()).collect(),
            _ => vec![only.map_or(own_namespace, str::to_owned)],
        };
        let lists = futures::stream::iter(&resources).map(|resource| read(&api, resource, &namespaces, only.is_some()));
        let (mut objects, mut seen) = (Vec::new(), HashSet::new());
        for outcome in lists.buffered(LISTS_AT_ONCE).collect::<Vec<_>>().await {
            let (found, refused) = outcome?;
            let is_new =
                |it: &Object| it.body["metadata"]["uid"].as_str().is_some_and(|uid| seen.insert(uid.to_owned()));
            objects.extend(found.into_iter().filter(is_new));
            unread.extend(refused);
        }
        let mut secrets = Secrets::default();
        let counts = Vec::from_iter(objects.extract_if(.., |it| calls::is_request_count(it)));
        let calls = calls::deprecated(&api, &preferred, &counts).await?;
        let mut applications = applications::of(objects, Version::within(&version).map(|it| it.minor), &mut secrets);
        match calls {
            Some(calls) if calls.is_empty() => {}
            Some(calls) => applications.push(Application::new("API clients", Ok(vec![Box::new(CallsSource(calls))]))),
            None => unread.insert(0, "/metrics, which shows the deprecated APIs that clients call".to_owned()),
        }
        // Helm keeps its releases there.
        unread.sort_by_key(|what| !what.starts_with("secrets"));
        let reason = format!("this user has no right to read, or the server would not list: {}", some_of(&unread, 60));
        applications.extend((!unread.is_empty()).then(|| Application::new("not read", Err(reason))));
        Ok(Self { version, is_openshift, found: Found { applications, secrets, unreached: Vec::new() } })
    }
}
