//! The rows of an inventory share clusters in real life. Each is judged alone, with only what it needs from the others:
//! CRDs, its namespace, and the objects that its Pods and webhooks name.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use kubematrix_model::{Object, apis, digest::digest_of, json::Fields, record::RowId, references};
use serde_json::json;

use crate::{
    config::{Row, UNNAMED_RELEASE},
    manifest::export::STAND_IN,
    plan::row::LoadedRow,
    sources::Installable,
};

/// A kind, a namespace and a name. A CRD goes by the kind and group that it defines.
pub type Key = [String; 3];

const LENT_KINDS: [&str; 8] = [
    "CustomResourceDefinition",
    "Namespace",
    "ServiceAccount",
    "Secret",
    "ConfigMap",
    "Service",
    "PriorityClass",
    "RuntimeClass",
];
const ANY_NAMESPACE: &str = "*";

fn key(kind: &str, namespace: &str, name: &str) -> Key {
    let is_cluster_wide = ["Namespace", "PriorityClass", "RuntimeClass"].contains(&kind);
    [kind, if is_cluster_wide { "" } else { namespace }, name].map(str::to_owned)
}

fn crd_key(group: &str, kind: &str) -> Key {
    key("CustomResourceDefinition", group, kind)
}

/// Each object of a row, with its namespace.
fn objects(loaded: &LoadedRow) -> impl Iterator<Item = (&Object, &str)> {
    let all = loaded.sources.iter().flat_map(|source| source.preview());
    all.map(|it| (it, Some(it.body.namespace()).filter(|it| !it.is_empty()).unwrap_or(loaded.row.namespace())))
}

fn supplies((object, namespace): (&Object, &str)) -> Key {
    match object.is_crd() {
        true => crd_key(object.body.text("/spec/group"), object.body.text("/spec/names/kind")),
        false => key(object.kind(), namespace, object.body.name()),
    }
}

/// What other rows may borrow of an object. Where nothing says which namespace it goes to, it may be in any. A custom
/// resource such as an ExternalSecret or a Certificate stands for the Secret that its controller makes.
fn offered_as(row: &Row, (object, namespace): (&Object, &str)) -> Vec<Key> {
    let namespaces =
        [Some(namespace), (row.namespace.is_none() && object.body.namespace().is_empty()).then_some(ANY_NAMESPACE)];
    let named = ["/spec/target/name", "/spec/secretName", "/spec/destination/name"]
        .iter()
        .find_map(|field| object.body.pointer(field)?.as_str());
    let secret = named
        .or(object.kind().ends_with("Secret").then(|| object.body.name()))
        .filter(|_| !apis::is_built_in(object.api_version()));
    let keys = |namespace| {
        [supplies((object, namespace))].into_iter().chain(secret.map(|name| key("Secret", namespace, name)))
    };
    namespaces.into_iter().flatten().flat_map(keys).collect()
}

fn wants((object, namespace): (&Object, &str)) -> Vec<Key> {
    let named = references::objects_needed_by(object).into_iter();
    let named =
        named.map(|it| key(&it.kind, if it.namespace.is_empty() { namespace } else { &it.namespace }, &it.name));
    named.chain([crd_key(object.group(), object.kind()), key("Namespace", "", namespace)]).collect()
}

/// Which of several definitions to lend to `user`, and how much of it. A fault in the rest is the lender's to answer for.
fn loan(key: &Key, offers: &[&Object], user: &Object) -> Option<Object> {
    let serves = |crd: &Object| {
        crd.body
            .items("/spec/versions")
            .iter()
            .any(|it| user.api_version().ends_with(&format!("/{}", it.text("/name"))))
    };
    let mut object = (*offers.iter().max_by_key(|it| (serves(it), it.api_version().ends_with("/v1")))?).clone();
    let labels = object.body["metadata"]["labels"].clone();
    let mut metadata = json!({"name": key[2], "namespace": key[1]});
    match key[0].as_str() {
        "CustomResourceDefinition" | "PriorityClass" | "RuntimeClass" => return Some(object),
        // Where a repository describes several clusters, nothing says which one's labels apply.
        "Namespace" if offers.iter().any(|it| it.body["metadata"]["labels"] != labels) => return None,
        "Namespace" => metadata["labels"] = labels,
        _ => {}
    }
    let mut body = json!({"apiVersion": "v1", "kind": key[0], "metadata": metadata});
    if object.body["metadata"]["labels"][STAND_IN].is_string() {
        body["metadata"]["labels"] = json!({STAND_IN: "true"});
        body["data"] = object.body["data"].clone();
    } else if object.kind() == "Service" {
        let port = |it: &serde_json::Value| json!({"name": it["name"], "port": it["port"], "protocol": it["protocol"]});
        body["spec"] = json!({"ports": Vec::from_iter(object.body.items("/spec/ports").iter().map(port))});
    }
    object.body = body.into();
    Some(object)
}

/// What a row would borrow if another had it, each with all that the loan would be judged against: a whole custom resource,
/// or else just the name of the object that needs it.
pub fn needs(loaded: &LoadedRow) -> Vec<(Key, String)> {
    let own = HashSet::<_>::from_iter(objects(loaded).flat_map(|placed| offered_as(&loaded.row, placed)));
    let is_served_anyway = |[kind, group, name]: &Key| {
        kind == "CustomResourceDefinition"
            && (apis::is_built_in(&format!("{group}/v1")) || apis::is_gitops(group, name))
    };
    let mut needs = Vec::new();
    for placed @ (object, _) in objects(loaded) {
        for key in wants(placed).into_iter().filter(|key| !own.contains(key) && !is_served_anyway(key)) {
            let is_crd = key[0] == "CustomResourceDefinition";
            let user = if is_crd { object.body.to_string() } else { object.reference().to_string() };
            needs.push((key, format!("{:?} {user}", loaded.row.clusters)));
        }
    }
    needs
}

/// What a row could lend, each with all that a borrower would get.
pub fn offers(loaded: &LoadedRow) -> Vec<(Key, String)> {
    let keyed =
        objects(loaded).flat_map(|placed| offered_as(&loaded.row, placed).into_iter().map(move |key| (key, placed.0)));
    let lent = keyed.filter(|(key, _)| LENT_KINDS.contains(&key[0].as_str()));
    lent.filter_map(|(key, object)| {
        Some((key.clone(), format!("{:?} {}", loaded.row.clusters, loan(&key, &[object], object)?.body)))
    })
    .collect()
}

/// Two clusters that each have a row of one name are surely two. Other roots may well lead to the same cluster.
fn distinct_clusters(rows: &[LoadedRow]) -> HashSet<(&String, &String)> {
    let mut by_name = HashMap::<&str, HashSet<&String>>::new();
    rows.iter().for_each(|it| by_name.entry(&it.row.id.operator).or_default().extend(&it.row.clusters));
    by_name
        .values()
        .flat_map(|clusters| clusters.iter().flat_map(|one| clusters.iter().map(|other| (*one, *other))))
        .collect()
}

pub fn lend(rows: &mut [LoadedRow]) {
    let mut offers = HashMap::<Key, Vec<(&Row, &Object)>>::new();
    for loaded in rows.iter() {
        for placed in objects(loaded) {
            offered_as(&loaded.row, placed)
                .into_iter()
                .for_each(|key| offers.entry(key).or_default().push((&loaded.row, placed.0)));
        }
    }
    let distinct = distinct_clusters(rows);
    // Those of the borrower's own cluster, or else of no known cluster, or else of one that may be the same.
    let nearest = |borrower: &Row, key: &Key| {
        let distance = |lender: &Row| match borrower.clusters.first() {
            Some(own) if lender.clusters.contains(own) => Some(0),
            Some(own) if lender.clusters.iter().any(|other| distinct.contains(&(own, other))) => None,
            _ => Some(1 + usize::from(!lender.clusters.is_empty())),
        };
        let anywhere = [key[0].clone(), ANY_NAMESPACE.to_owned(), key[2].clone()];
        let all = [offers.get(key), offers.get(&anywhere)].into_iter().flatten().flatten();
        let least = all.clone().filter_map(|(lender, _)| distance(lender)).min();
        Vec::from_iter(
            all.filter(|(lender, _)| least.is_some() && distance(lender) == least).map(|(_, object)| *object),
        )
    };
    let loans_to = |loaded: &LoadedRow| {
        let mut had = HashSet::<_>::from_iter(
            loaded.installs().flat_map(objects).flat_map(|placed| offered_as(&loaded.row, placed)),
        );
        let mut loans = BTreeMap::new();
        for placed in objects(loaded) {
            for key in wants(placed).into_iter().filter(|key| had.insert(key.clone())) {
                loans.extend(loan(&key, &nearest(&loaded.row, &key), placed.0).map(|it| (key, it)));
            }
        }
        Vec::from_iter(loans.into_values())
    };
    let loans = Vec::from_iter(rows.iter().map(loans_to));
    for (loaded, objects) in rows.iter_mut().zip(loans).filter(|(_, objects)| !objects.is_empty()) {
        let id = RowId {
            operator: "objects of other rows".to_owned(),
            release: UNNAMED_RELEASE.to_owned(),
            ..RowId::default()
        };
        let lent = LoadedRow {
            row: Row { id, ..Row::default() },
            content: objects.iter().map(|it| digest_of(it.body.to_string().as_bytes())).collect(),
            sources: vec![Arc::new(Installable::Objects(objects))],
            is_lent: true,
            ..LoadedRow::default()
        };
        loaded.needs.insert(0, Arc::new(lent));
    }
}
