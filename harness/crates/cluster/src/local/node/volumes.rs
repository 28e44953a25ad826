//! A Pod's volumes as directories, kept current with their Secrets and ConfigMaps.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};
use kubematrix_api::{Api, escape};
use kubematrix_model::json::Fields;
use serde_json::{Value, json};

use crate::local::node::environment;

/// The folder of a Pod's directory that holds its volumes.
pub const FOLDER: &str = "volumes";

pub type Files = BTreeMap<String, Vec<u8>>;

/// The Pod cannot start until this exists.
#[derive(Debug, thiserror::Error)]
#[error("{0} not found")]
pub struct Missing(String);

/// The data of the Secret or ConfigMap that `reference` names; only `keys`, under their new names, if there are any.
pub async fn data(api: &Api, pod: &Value, kind: &str, reference: &Value, keys: &[(&str, &str)]) -> Result<Files> {
    let name = [reference.text("/name"), reference.text("/secretName")].concat();
    let path = format!("/api/v1/namespaces/{}/{}s/{}", pod.namespace(), kind.to_lowercase(), escape(&name));
    let object = api.get(&path).await?.found()?;
    let is_required = reference["optional"] != true;
    let Some(object) = object else {
        return if is_required { Err(Missing(format!("{kind} \"{name}\"")).into()) } else { Ok(Files::new()) };
    };
    let mut all = Files::new();
    for (field, is_encoded) in [("/data", kind == "Secret"), ("/binaryData", true)] {
        for (key, value) in object.entries(field) {
            all.insert(
                key.clone(),
                if is_encoded { BASE64_STANDARD.decode(value.text(""))? } else { value.text("").into() },
            );
        }
    }
    if let Some((key, _)) = keys.iter().find(|(key, _)| is_required && !all.contains_key(*key)) {
        return Err(Missing(format!("key {key} of {kind} \"{name}\"")).into());
    }
    let chosen = keys.iter().filter_map(|(key, name)| Some(((*name).to_owned(), all.get(*key)?.clone())));
    Ok(if keys.is_empty() { all } else { chosen.collect() })
}

/// A token for the Pod's ServiceAccount. It lasts a day, so it needs no renewal.
pub async fn token(api: &Api, pod: &Value, audience: &str) -> Result<String> {
    let account = pod.text("/spec/serviceAccountName");
    let bound = json!({"apiVersion": "v1", "kind": "Pod", "name": pod.name(), "uid": pod["metadata"]["uid"]});
    let audiences: Vec<&str> = Some(audience).into_iter().filter(|audience| !audience.is_empty()).collect();
    let request = json!({"spec": {"audiences": audiences, "expirationSeconds": 86400, "boundObjectRef": bound}});
    let reply =
        api.post(&format!("/api/v1/namespaces/{}/serviceaccounts/{account}/token", pod.namespace()), &request).await?;
    Ok(reply.found()?.ok_or_else(|| Missing(format!("ServiceAccount \"{account}\"")))?.text("/status/token").to_owned())
}

pub struct Volumes {
    api: Api,
    directory: PathBuf,
    written: HashMap<String, Files>,
    /// By audience.
    tokens: HashMap<String, String>,
}

/// Any other kind of volume is an empty directory.
pub fn has_content(volume: &Value) -> bool {
    ["secret", "configMap", "downwardAPI", "projected"].iter().any(|kind| volume[kind].is_object())
}

impl Volumes {
    pub fn new(api: &Api, directory: PathBuf) -> Self {
        Self { api: api.clone(), directory, written: HashMap::new(), tokens: HashMap::new() }
    }

    pub async fn refresh(&mut self, pod: &Value) -> Result<()> {
        for volume in pod.items("/spec/volumes") {
            let (name, mut files) = (volume.text("/name"), Files::new());
            for source in volume.items("/projected/sources").iter().chain([volume]) {
                files.extend(self.files(pod, source).await?);
            }
            let (directory, earlier) = (self.directory.join(name), self.written.get(name));
            if earlier != Some(&files) {
                write(&directory, earlier.unwrap_or(&Files::new()), &files)?;
                self.written.insert(name.to_owned(), files);
            }
        }
        Ok(())
    }

    async fn files(&mut self, pod: &Value, source: &Value) -> Result<Files> {
        for (field, kind) in [("secret", "Secret"), ("configMap", "ConfigMap")] {
            if let Some(reference) = source.get(field) {
                let keys: Vec<_> =
                    reference.items("/items").iter().map(|item| (item.text("/key"), item.text("/path"))).collect();
                return data(&self.api, pod, kind, reference, &keys).await;
            }
        }
        if let Some(request) = source.get("serviceAccountToken") {
            let audience = request.text("/audience");
            if !self.tokens.contains_key(audience) {
                self.tokens.insert(audience.to_owned(), token(&self.api, pod, audience).await?);
            }
            return Ok([(request.text("/path").to_owned(), self.tokens[audience].clone().into())].into());
        }
        let file =
            |item: &Value| (item.text("/path").to_owned(), environment::downward(pod, &Value::Null, item).into());
        Ok(source.items("/downwardAPI/items").iter().map(file).collect())
    }
}

/// The server has checked that no name leads out of the directory.
fn write(directory: &Path, earlier: &Files, files: &Files) -> Result<()> {
    fs::create_dir_all(directory)?;
    for name in earlier.keys().filter(|name| !files.contains_key(*name)) {
        fs::remove_file(directory.join(name))?;
    }
    for (name, content) in files.iter().filter(|(name, content)| earlier.get(*name) != Some(content)) {
        let (draft, path) = (directory.join("..draft"), directory.join(name));
        fs::create_dir_all(path.parent().unwrap_or(directory))?;
        fs::write(&draft, content)?;
        // A container's user is not ours, and a ConfigMap may hold a script. The scratch directory keeps others out.
        for open in path.ancestors().skip(1).take_while(|it| it.starts_with(directory)).chain([draft.as_path()]) {
            fs::set_permissions(open, fs::Permissions::from_mode(0o755))?;
        }
        fs::rename(draft, path)?;
    }
    Ok(())
}
