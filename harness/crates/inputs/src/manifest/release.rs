//! A Helm [`Release`] as Helm stores it in a cluster, in a Secret or a ConfigMap.

use std::{collections::BTreeMap, io::Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use kubematrix_host::{files, yaml};
use kubematrix_model::{
    Object, Origin,
    fault::BadInput,
    json::{Fields, overlay},
};
use serde_json::{Value, json};

/// On each object that was taken out of a release, with the release's name.
pub const STORED_IN: &str = "kubematrix.invalid/stored-in-release";

pub struct Release {
    pub name: String,
    pub namespace: String,
    pub chart: Value,
    /// Those that its user gave.
    pub values: Value,
    /// Each has the origin of the Secret or ConfigMap.
    pub objects: Vec<Object>,
}

/// Whether it is a hook that a release stores. The release works without it, until it is rolled back or uninstalled.
pub fn is_stored_hook(object: &Object) -> bool {
    object.body["metadata"]["annotations"][STORED_IN].is_string()
        && kubematrix_model::hook::Hook::of(&object.body).is_some()
}

pub fn is_record(object: &Object) -> bool {
    let is_in_config_map = object.is("", "ConfigMap") && object.body["metadata"]["labels"]["owner"] == "helm";
    (is_in_config_map || object.body["type"] == "helm.sh/release.v1") && object.body["data"]["release"].is_string()
}

/// JSON, compressed, in base64. A Secret's data is in base64 once more.
fn decode(record: &Object) -> anyhow::Result<Value> {
    let mut bytes = BASE64_STANDARD.decode(record.body.text("/data/release"))?;
    if record.kind() == "Secret" {
        bytes = BASE64_STANDARD.decode(bytes)?;
    }
    Ok(serde_json::from_reader(flate2::read::GzDecoder::new(&bytes[..]).take(files::MOST_BYTES))?)
}

/// The revision of each release that `helm upgrade` would start from: the deployed one, or else the latest.
pub fn current<'a>(records: impl IntoIterator<Item = &'a Object>) -> Vec<Result<Release, BadInput>> {
    let mut best = BTreeMap::<_, &Object>::new();
    let label = |record: &'a Object, name: &str| record.body["metadata"]["labels"][name].text("");
    let rank =
        |record: &'a Object| (label(record, "status") == "deployed", label(record, "version").parse::<u64>().ok());
    for record in records {
        let name = Some(label(record, "name")).filter(|name| !name.is_empty()).unwrap_or(record.body.name());
        let kept = best.entry((record.body.namespace(), name)).or_insert(record);
        *kept = std::cmp::max_by_key(*kept, record, |it| rank(it));
    }
    best.into_values().filter(|record| label(record, "status") != "uninstalled").map(open).collect()
}

fn open(record: &Object) -> Result<Release, BadInput> {
    let Origin { file, line } = &record.origin;
    let damaged = |why: String| {
        BadInput::at(file, *line, format!("the Helm release in {} cannot be read: {why}", record.reference()))
    };
    let mut release = decode(record).map_err(|error| damaged(error.to_string()))?;
    let (name, namespace) = (release.text("/name"), release["namespace"].as_str().unwrap_or(record.body.namespace()));
    // An upgrade brings hooks of its own. The stored ones are sent for a rollback or an uninstall.
    let is_sent_later = |event: &Value| event.text("").ends_with("-delete") || event.text("").ends_with("-rollback");
    let hooks = release.items("/hooks").iter().filter(|hook| hook.items("/events").iter().any(is_sent_later));
    let manifest =
        kubematrix_model::prose::join([&release].into_iter().chain(hooks).map(|it| it.text("/manifest")), "\n---\n");
    let documents = yaml::documents(&manifest, "its manifest").map_err(|error| damaged(error.to_string()))?;
    let objects =
        documents.into_iter().flat_map(|(_, document)| crate::manifest::objects_in(document, record.origin.clone()));
    let mut objects = Vec::from_iter(objects.flatten());
    for object in &mut objects {
        if object.body.namespace().is_empty() {
            object.edit()["metadata"]["namespace"] = namespace.into();
        }
        // Helm adds these as it sends an object, and a later release of the chart needs them to take it over.
        let annotations =
            json!({STORED_IN: name, "meta.helm.sh/release-name": name, "meta.helm.sh/release-namespace": namespace});
        let marks =
            json!({"metadata": {"annotations": annotations, "labels": {"app.kubernetes.io/managed-by": "Helm"}}});
        overlay(object.edit(), &marks);
    }
    let (name, namespace) = (name.to_owned(), namespace.to_owned());
    Ok(Release { name, namespace, chart: release["chart"].take(), values: release["config"].take(), objects })
}
