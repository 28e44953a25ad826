//! `[kind]` in matrix.toml, as [`KindSettings`].

use std::{collections::BTreeMap, path::Path};

use kubematrix_host::{files, yaml};
use kubematrix_model::{KindSettings, fault::BadInput, json::Fields, prose::pattern, version::Version};
use serde_json::Value;

use crate::{config::format::KindKeys, document::Document};

pub fn image_name(name: &str) -> Result<(), String> {
    let is_valid = pattern!(r"^[a-zA-Z0-9][-\w.:/@]*$").is_match(name);
    if is_valid { Ok(()) } else { Err(format!("`{name}` cannot name an image")) }
}

pub fn read(document: &mut Document, keys: KindKeys, directory: &Path) -> KindSettings {
    let mut images = BTreeMap::new();
    for (version, image) in keys.images {
        let pointer = format!("/kind/images/{version}");
        document.keep(&pointer, image_name(&image));
        images.extend(document.keep(&pointer, version.parse::<Version>()).map(|version| (version.minor, image)));
    }
    if let Some(repository) = &keys.repository {
        document.keep("/kind/repository", image_name(repository));
    }
    let cluster = keys.config.and_then(|file| document.problems.keep(cluster(&directory.join(file))));
    KindSettings { repository: keys.repository, images, cluster: cluster.unwrap_or_default() }
}

fn cluster(path: &Path) -> Result<Value, BadInput> {
    let file = files::shown(path);
    let mut documents = yaml::documents(&files::read_text(path)?, &file)?;
    documents.retain(|(_, document)| !document.is_null());
    let is_cluster = |it: &Value| it["kind"] == "Cluster" && it.text("/apiVersion") == "kind.x-k8s.io/v1alpha4";
    let [(line, config)] = &mut documents[..] else {
        return Err(BadInput::at(file, 1, "a kind config is one document"));
    };
    if !is_cluster(config) || !config.items("/nodes").iter().all(Value::is_object) {
        return Err(BadInput::at(file, line.to_owned(), "this is not a Cluster of kind.x-k8s.io/v1alpha4"));
    }
    // kind reads these from its working directory, which here is a temporary one.
    for node in kubematrix_model::json::items_mut(config, "/nodes") {
        for mount in kubematrix_model::json::items_mut(node, "/extraMounts").filter(|mount| mount.is_object()) {
            mount["hostPath"] = path.with_file_name(mount.text("/hostPath")).to_string_lossy().into();
        }
    }
    Ok(config.take())
}
