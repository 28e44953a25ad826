//! Telling a cell's own objects from those of the others who use a borrowed cluster. The [`Ledger`] has what was created
//! through the guard, and everything else follows from that.

use std::collections::BTreeSet;

use anyhow::Result;
use jiff::Timestamp;
use kubematrix_api::{Api, Resource, escape};
use kubematrix_model::{json::Fields, prose::pattern, services_called_by};
use serde_json::Value;

/// Owner references may form a circle.
const MOST_OWNERS: usize = 8;

#[derive(Clone, Default)]
pub struct Ledger {
    /// When the cell began, by the server's clock.
    pub since: Timestamp,
    pub created: Vec<Created>,
    /// The namespaces that the cell created, or created something in.
    pub namespaces: BTreeSet<String>,
}

#[derive(Clone)]
pub struct Created {
    pub path: String,
    pub uid: String,
}

impl Created {
    pub fn of(collection: &str, object: &Value) -> Self {
        Self { path: format!("{collection}/{}", escape(object.name())), uid: object.text("/metadata/uid").to_owned() }
    }
}

impl Ledger {
    pub fn is_earlier(&self, object: &Value) -> bool {
        object.text("/metadata/creationTimestamp").parse().is_ok_and(|made: Timestamp| made < self.since)
    }

    fn has_path(&self, ending: &str) -> bool {
        self.created.iter().any(|created| created.path.ends_with(ending))
    }

    fn has_namespace(&self, name: &str) -> bool {
        self.has_path(&format!("/api/v1/namespaces/{}", escape(name)))
    }

    /// Whether the cell created an object, its namespace, or one of its owners. An Event goes with the object that it
    /// is about, and a webhook configuration with the Service that it calls.
    pub async fn owns(&self, server: &Api, object: &Value) -> Result<bool> {
        let mut object = object.clone();
        for _ in 0..MOST_OWNERS {
            let uids = [object.text("/metadata/uid"), object.text("/involvedObject/uid")];
            if self.has_namespace(object.namespace()) || self.created.iter().any(|it| uids.contains(&it.uid.as_str())) {
                return Ok(true);
            }
            if self.is_earlier(&object) {
                return Ok(false);
            }
            match next_of_kin(server, &object).await? {
                Some(next) => object = next,
                None => return Ok(false),
            }
        }
        Ok(false)
    }

    /// Only the namespaces that the cell uses are asked, and no Secret is read that was there before the cell.
    pub async fn own_objects(&self, server: &Api, resource: &Resource) -> Result<Vec<Value>> {
        if self.has_path(&format!("/customresourcedefinitions/{}.{}", resource.plural, resource.group())) {
            return server.list(&resource.collection("")).await;
        }
        let mut own = Vec::new();
        for namespace in if resource.namespaced { self.namespaces.clone() } else { [String::new()].into() } {
            if self.has_namespace(&namespace) {
                own.extend(server.list(&resource.collection(&namespace)).await?);
                continue;
            }
            for outline in server.list_metadata(&resource.collection(&namespace)).await? {
                if self.is_earlier(&outline) {
                    continue;
                }
                let Some(object) = server.get(&resource.object(&namespace, outline.name())).await?.found()? else {
                    continue;
                };
                // A Secret is only read to be masked, and an operator need not give an owner to those that it makes.
                if resource.plural == "secrets" || self.owns(server, &object).await? {
                    own.push(object);
                }
            }
        }
        Ok(own)
    }
}

/// The object that says whose this one is.
async fn next_of_kin(server: &Api, object: &Value) -> Result<Option<Value>> {
    if let Some((service, _)) = services_called_by(object).first() {
        let path = format!("/api/v1/namespaces/{}/services/{}", escape(&service.namespace), escape(&service.name));
        // The Service may be missing, which is the cell's fault if the namespace is the cell's.
        let namespace = serde_json::json!({"metadata": {"namespace": service.namespace}});
        return Ok(Some(server.get(&path).await?.found()?.unwrap_or(namespace)));
    }
    let Some(next) = object.get("involvedObject").or(object.items("/metadata/ownerReferences").first()) else {
        return Ok(None);
    };
    let resource = server.resource(next.text("/apiVersion"), next.text("/kind")).await.unwrap_or_default();
    let Some(resource) = resource.filter(|resource| resource.plural != "secrets") else { return Ok(None) };
    Ok(server.get(&resource.object(object.namespace(), next.text("/name"))).await?.ok().ok())
}

/// How many workloads run outside the namespaces of Kubernetes itself and of its usual distributions.
pub async fn count_other_workloads(server: &Api) -> Result<usize> {
    let is_of_system = pattern!(concat!(
        "^(kube-(system|public|node-lease|flannel)|local-path-storage|(openshift|gke|gmp|amazon)(-.*)?",
        "|calico-(system|apiserver)|tigera-operator)$"
    ));
    let workloads = [
        ("v1", "Pod"),
        ("apps/v1", "Deployment"),
        ("apps/v1", "StatefulSet"),
        ("apps/v1", "DaemonSet"),
        ("batch/v1", "CronJob"),
    ];
    let mut count = 0;
    for (api_version, kind) in workloads {
        let Some(resource) = server.resource(api_version, kind).await? else { continue };
        let is_counted = |it: &&Value| {
            let has_counted_owner =
                it.items("/metadata/ownerReferences").iter().any(|owner| owner["apiVersion"] == "apps/v1");
            !is_of_system.is_match(it.namespace()) && !it.is_terminating() && !has_counted_owner
        };
        count += server.list_metadata(&resource.collection("")).await?.iter().filter(is_counted).count();
    }
    Ok(count)
}
