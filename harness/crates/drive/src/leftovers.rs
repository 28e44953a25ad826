//! What an uninstall may leave. [`Suspects`] are the objects to look at, and each is read again to see whether it did.

use std::collections::BTreeSet;

use anyhow::Result;
use kubematrix_api::{Api, CRDS, Resource, escape};
use kubematrix_cluster::Cluster;
use kubematrix_model::{
    ObjectRef, Role,
    json::Fields,
    prose::pattern,
    services_called_by,
    timeline::{Activity, Leftover, LeftoverState},
};
use serde_json::Value;

/// Cluster-wide resources that are meant to outlive an operator, as they hold users' data, or that lapse by themselves.
const MEANT_TO_STAY: [&str; 3] = ["customresourcedefinitions", "persistentvolumes", "certificatesigningrequests"];

/// Each is a set of paths in the API.
pub struct Suspects {
    pub with_finalizers: BTreeSet<String>,
    /// Cluster-wide objects that the operator made.
    pub made: BTreeSet<String>,
    /// Webhook configurations and APIServices whose Services existed before the uninstall.
    pub backends: BTreeSet<String>,
}

const RELEASE_LIMIT: std::time::Duration = std::time::Duration::from_secs(30);

/// Those that Kubernetes' own controllers do not release.
pub fn foreign_finalizers(object: &Value) -> Vec<String> {
    let is_built_in = pattern!(
        r"^(orphan|foregroundDeletion|customresourcecleanup\.apiextensions\.k8s\.io|([\w-]+\.)?kubernetes\.io/.*)$"
    );
    let finalizers = object.items("/metadata/finalizers").iter().map(|it| it.text(""));
    finalizers.filter(|finalizer| !is_built_in.is_match(finalizer)).map(str::to_owned).collect()
}

/// Waits for a running operator to take its finalizers off the deleted objects at these paths. Returns those that keep some.
pub async fn await_release(api: &Api, paths: &[String]) -> Result<Vec<Value>> {
    let held = async || {
        let mut held = Vec::new();
        for path in paths {
            let live = api.get(path).await?.body;
            held.extend((live.is_terminating() && !foreign_finalizers(&live).is_empty()).then_some(live));
        }
        anyhow::Ok(held)
    };
    kubematrix_host::poll(RELEASE_LIMIT, || async { Ok(held().await?.is_empty().then_some(())) }).await?;
    held().await
}

async fn missing_service(api: &Api, caller: &Value) -> Result<Option<ObjectRef>> {
    for (service, _) in services_called_by(caller) {
        let namespace = format!("/api/v1/namespaces/{}", escape(&service.namespace));
        let is_gone = api.get(&format!("{namespace}/services/{}", escape(&service.name))).await?.code == 404;
        if is_gone || api.get(&namespace).await?.body.is_terminating() {
            return Ok(Some(service));
        }
    }
    Ok(None)
}

pub async fn with_backends(cluster: &dyn Cluster) -> Result<BTreeSet<String>> {
    let mut paths = BTreeSet::new();
    for resource in Resource::webhook_configurations().into_iter().chain([Resource::api_services()]) {
        for caller in cluster.own_objects(&resource).await? {
            if !services_called_by(&caller).is_empty() && missing_service(cluster.api(), &caller).await?.is_none() {
                paths.insert(resource.object("", caller.name()));
            }
        }
    }
    Ok(paths)
}

impl Suspects {
    /// The objects that had a finalizer when the operator last wrote them.
    pub fn finalized_by_operator(activity: &Activity<'_>) -> BTreeSet<String> {
        let writes = activity.pods_of(Role::UnderTest).flat_map(|pod| &pod.requests).filter(|(_, it)| it.is_work());
        writes.filter(|(_, it)| !foreign_finalizers(&it.answer).is_empty()).map(|(_, it)| it.object_path()).collect()
    }

    pub fn add_from(&mut self, activity: &Activity<'_>) {
        self.with_finalizers.extend(Self::finalized_by_operator(activity));
        let requests = activity.pods_of(Role::UnderTest).flat_map(|pod| &pod.requests).map(|(_, request)| request);
        let made = requests
            .filter(|it| it.is_work() && it.code == 201 && it.namespace.is_empty() && it.subresource.is_empty());
        self.made.extend(made.filter(|it| !MEANT_TO_STAY.contains(&it.resource.as_str())).map(|it| it.object_path()));
    }

    pub async fn leftovers(&self, api: &Api) -> Result<Vec<Leftover>> {
        let mut leftovers = Vec::new();
        for path in BTreeSet::from_iter(self.with_finalizers.iter().chain(&self.made).chain(&self.backends)) {
            // A custom resource cannot be read once its conversion webhook has gone.
            let reply = api.get(path).await?;
            if reply.is_success() {
                let state = self.state_of(api, path, &reply.body).await?;
                leftovers.extend(state.map(|state| Leftover { object: ObjectRef::of(&reply.body), state }));
            }
        }
        Ok(leftovers)
    }

    async fn state_of(&self, api: &Api, path: &str, live: &Value) -> Result<Option<LeftoverState>> {
        let finalizers = foreign_finalizers(live);
        if !finalizers.is_empty() && self.with_finalizers.contains(path) {
            let blocks = terminating_holder(api, path, live).await?;
            return Ok(Some(LeftoverState::HasFinalizers {
                finalizers,
                is_deleted: live.is_terminating() || blocks.is_some(),
                blocks,
            }));
        }
        // It goes when its owner does, and an owner that stays is reported itself.
        if live.is_terminating() || !live.items("/metadata/ownerReferences").is_empty() {
            return Ok(None);
        }
        if let Some(service) = missing_service(api, live).await?.filter(|_| self.backends.contains(path)) {
            let fails_open = live.items("/webhooks").iter().all(|webhook| webhook["failurePolicy"] == "Ignore");
            return Ok(Some(LeftoverState::HasNoBackend { service, fails_open }));
        }
        Ok(self.made.contains(path).then_some(LeftoverState::MadeByOperator))
    }
}

/// The object's Namespace or CRD, if that is being deleted.
async fn terminating_holder(api: &Api, path: &str, live: &Value) -> Result<Option<ObjectRef>> {
    let (plural, object) = (path.rsplit('/').nth(1).unwrap_or_default(), ObjectRef::of(live));
    let crd = format!("{CRDS}/{plural}.{}", object.group());
    for holder in [format!("/api/v1/namespaces/{}", escape(&object.namespace)), crd] {
        let holder = api.get(&holder).await?.body;
        if holder.is_terminating() {
            return Ok(Some(ObjectRef::of(&holder)));
        }
    }
    Ok(None)
}
