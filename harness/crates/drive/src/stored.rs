//! The objects that hold users' data, as they were [`Stored`] before an upgrade, and what became of each.

use anyhow::Result;
use kubematrix_api::{Api, CRDS, MERGE_PATCH, Reply, Resource, SENTINEL};
use kubematrix_cluster::Cluster;
use kubematrix_inputs::config::ApplyMode;
use kubematrix_model::{
    Object, ObjectRef, Origin,
    json::Fields,
    timeline::{Harm, Outcome},
};
use serde_json::{Value, json};

use crate::install::{
    Installation,
    apply::{Applier, Sending},
};

const CRD: &str = "CustomResourceDefinition";
const MOST_OF_A_KIND: usize = 200;

pub struct Stored {
    resource: Resource,
    object: ObjectRef,
    body: Value,
    /// It is a custom resource among the old release's own manifests or hooks.
    is_of_release: bool,
    /// Those that the server allowed. Only custom resources are tried.
    writes: Vec<Write>,
}

#[derive(Clone, Copy)]
enum Write {
    Update,
    Delete,
}

impl Write {
    async fn dry_run(self, api: &Api, path: &str) -> Result<Reply> {
        match self {
            Self::Update => {
                let patch = json!({"metadata": {"annotations": {SENTINEL: "update"}}});
                api.patch(&format!("{path}?dryRun=All"), MERGE_PATCH, &patch).await
            }
            Self::Delete => api.delete_as_dry_run(path).await,
        }
    }
}

fn is_among<'a>(object: &ObjectRef, manifests: impl IntoIterator<Item = &'a Object>) -> bool {
    manifests.into_iter().any(|manifest| manifest.kind() == object.kind && manifest.body.name() == object.name)
}

/// Every CRD, Namespace, claim and custom resource of the cell. `release` is the one that is installed.
pub async fn all(cluster: &dyn Cluster, release: &Installation) -> Result<Vec<Stored>> {
    let mut built_in = Vec::new();
    for (api_version, kind) in [("apiextensions.k8s.io/v1", CRD), ("v1", "Namespace"), ("v1", "PersistentVolumeClaim")]
    {
        built_in.extend(cluster.api().resource(api_version, kind).await?);
    }
    let mut stored = Vec::new();
    for resource in built_in {
        stored.extend(cluster.own_objects(&resource).await?.into_iter().map(|body| Stored::new(&resource, body)));
    }
    let crds = stored.iter().filter(|it| it.object.kind == CRD);
    for resource in Vec::from_iter(crds.filter_map(|crd| Resource::stored_by(&crd.body))) {
        // They cannot be listed if their conversion webhook does not run.
        for body in cluster.own_objects(&resource).await.unwrap_or_default().into_iter().take(MOST_OF_A_KIND) {
            let mut custom = Stored::new(&resource, body);
            custom.is_of_release = is_among(&custom.object, release.objects.iter().chain(&release.hooks));
            for write in [Write::Update, Write::Delete] {
                let path = resource.object(&custom.object.namespace, &custom.object.name);
                custom.writes.extend(write.dry_run(cluster.api(), &path).await?.is_success().then_some(write));
            }
            stored.push(custom);
        }
    }
    stored.retain(|it| !it.body.is_terminating());
    Ok(stored)
}

impl Stored {
    fn new(resource: &Resource, body: Value) -> Self {
        let object = ObjectRef {
            api_version: resource.api_version.clone(),
            kind: resource.kind.clone(),
            ..ObjectRef::of(&body)
        };
        Self { resource: resource.clone(), object, body, is_of_release: false, writes: Vec::new() }
    }

    /// Whether its removal is the new release's own business: it has an owner, or the release has dropped it.
    fn may_go(&self, release: &Installation) -> bool {
        let has_owner =
            !self.body.items("/metadata/ownerReferences").is_empty() && self.object.kind != "PersistentVolumeClaim";
        has_owner || (self.is_of_release && !is_among(&self.object, &release.objects))
    }
}

/// `release` is the one that has now been installed.
pub async fn harms(applier: &mut Applier, before: &[Stored], release: &Installation) -> Result<Vec<(ObjectRef, Harm)>> {
    let mut harms = Vec::new();
    for stored in before.iter().filter(|stored| !stored.may_go(release)) {
        harms.extend(harm_to(applier, stored).await?.map(|harm| (stored.object.clone(), harm)));
    }
    let unapplied = release.charts.iter().flat_map(|chart| &chart.crds.own);
    for crd in release.objects.iter().chain(unapplied).filter(|object| object.is_crd()) {
        let Some(old) = before.iter().find(|old| old.object.kind == CRD && old.object.name == crd.body.name()) else {
            continue;
        };
        let is_its = |it: &&Stored| {
            it.object.group() == crd.body.text("/spec/group") && it.object.kind == crd.body.text("/spec/names/kind")
        };
        // The release's own objects have just been sent again.
        let is_unharmed = |it: &&Stored| harms.iter().all(|(object, _)| *object != it.object);
        let objects = Vec::from_iter(before.iter().filter(is_its).filter(|it| !it.is_of_release).filter(is_unharmed));
        harms.extend(invalid_objects(applier, &old.body, crd, &objects).await?);
    }
    Ok(harms)
}

async fn harm_to(applier: &Applier, stored: &Stored) -> Result<Option<Harm>> {
    let Stored { resource, object, body, .. } = stored;
    // The new CRD may serve it at another version only.
    let served = applier.api.versions_serving(object.group(), &object.kind).await?;
    let api_version =
        served.iter().find(|it| **it == object.api_version).or(served.first()).unwrap_or(&object.api_version);
    let resource = Resource { api_version: api_version.clone(), ..resource.clone() };
    let path = resource.object(&object.namespace, &object.name);
    let reply = applier.api.get(&path).await?;
    if reply.code == 404 || reply.body.is_terminating() {
        return Ok(Some(Harm::Deleted));
    }
    if reply.is_success() && reply.body["metadata"]["uid"] != body["metadata"]["uid"] {
        return Ok(Some(Harm::Recreated));
    }
    for write in &stored.writes {
        let refusal = write.dry_run(&applier.api, &path).await?.refusal();
        if refusal.code == 422 || refusal.is_webhook_denial() {
            return Ok(Some(match write {
                Write::Update => Harm::CannotBeUpdated(refusal),
                Write::Delete => Harm::CannotBeDeleted(refusal),
            }));
        }
    }
    Ok(None)
}

fn schema<'a>(crd: &'a Value, version: &str) -> Option<&'a Value> {
    crd.items("/spec/versions").iter().find(|it| it["name"] == version)?.get("schema")
}

/// Has the server judge stored objects, status and all, by the schema of a new CRD. An update of the object itself would
/// pass over its status and, from 1.30, over every unchanged field. So they are sent to a copy of the CRD.
async fn invalid_objects(
    applier: &mut Applier,
    old: &Value,
    new: &Object,
    objects: &[&Stored],
) -> Result<Vec<(ObjectRef, Harm)>> {
    let Some(first) = objects.first() else { return Ok(Vec::new()) };
    let version = first.object.api_version.rsplit('/').next().unwrap_or_default();
    let Some(changed) = schema(&new.body, version).filter(|new| schema(old, version) != Some(new)) else {
        return Ok(Vec::new());
    };
    let group = format!("{}.kubematrix.invalid", first.object.group());
    let name = format!("{}.{group}", first.resource.plural);
    let copy = json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": CRD, "metadata": {"name": name},
        "spec": {
            "group": group, "scope": "Cluster", "names": {"kind": first.object.kind, "plural": first.resource.plural},
            "versions": [{"name": version, "served": true, "storage": true, "schema": changed}],
        },
    });
    let manifest = |body: Value| Object { body: body.into(), origin: Origin { file: String::new(), line: 0 } };
    let sending = |dry_run| Sending { mode: ApplyMode::Create, namespace: "default", dry_run };
    let mut invalid = Vec::new();
    if applier.apply(&manifest(copy), sending(false)).await?.is_accepted() {
        for stored in objects {
            let mut body = stored.body.clone();
            body["apiVersion"] = format!("{group}/{version}").into();
            body["metadata"] = json!({"name": stored.object.name});
            if let Outcome::Refused(refusal) = applier.apply(&manifest(body), sending(true)).await?.outcome
                && refusal.code == 422
            {
                invalid.push((stored.object.clone(), Harm::NoLongerValid(refusal)));
            }
        }
        applier.api.delete(&format!("{CRDS}/{name}"), None).await?;
    }
    Ok(invalid)
}
