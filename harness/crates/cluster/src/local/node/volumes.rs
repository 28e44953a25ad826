//! A Pod's volumes as directories, kept current with their Secrets and ConfigMaps.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};
use k8s_openapi::api::core::v1::{
    ConfigMapProjection, DownwardAPIProjection, KeyToPath, SecretProjection, Volume, VolumeProjection,
};
use kubematrix_api::{Api, escape};
use kubematrix_model::json::Fields;
use serde_json::json;

use crate::local::node::{downward, view::PodView};

/// The folder of a Pod's directory that holds its volumes.
pub const FOLDER: &str = "volumes";

pub type Files = BTreeMap<String, Vec<u8>>;

/// The Pod cannot start until this exists.
#[derive(Debug, thiserror::Error)]
#[error("{0} not found")]
pub struct MissingObject(String);

/// A Secret or a ConfigMap in the Pod's namespace.
#[derive(Clone, Copy)]
pub struct DataReference<'a> {
    kind: &'static str,
    name: &'a str,
    is_required: bool,
}

impl<'a> DataReference<'a> {
    pub fn secret(name: &'a str, optional: Option<bool>) -> Self {
        Self { kind: "Secret", name, is_required: optional != Some(true) }
    }

    pub fn config_map(name: &'a str, optional: Option<bool>) -> Self {
        Self { kind: "ConfigMap", name, is_required: optional != Some(true) }
    }
}

/// The data that `reference` names; only `keys`, under their new names, if there are any.
pub async fn data(api: &Api, pod: &PodView, reference: DataReference<'_>, keys: &[(&str, &str)]) -> Result<Files> {
    let DataReference { kind, name, is_required } = reference;
    let path = format!("/api/v1/namespaces/{}/{}s/{}", pod.namespace(), kind.to_lowercase(), escape(name));
    let object = api.get(&path).await?.found()?;

    let Some(object) = object else {
        return if is_required { Err(MissingObject(format!("{kind} \"{name}\"")).into()) } else { Ok(Files::new()) };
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
        return Err(MissingObject(format!("key {key} of {kind} \"{name}\"")).into());
    }
    let chosen = keys.iter().filter_map(|(key, name)| Some(((*name).to_owned(), all.get(*key)?.clone())));
    Ok(if keys.is_empty() { all } else { chosen.collect() })
}

/// A token for the Pod's ServiceAccount. It lasts a day, so it needs no renewal.
pub async fn token(api: &Api, pod: &PodView, audience: &str) -> Result<String> {
    let account = pod.spec.service_account_name.as_deref().unwrap_or_default();
    let bound = json!({"apiVersion": "v1", "kind": "Pod", "name": pod.name(), "uid": pod.uid()});
    let audiences: Vec<&str> = Some(audience).into_iter().filter(|audience| !audience.is_empty()).collect();
    let request = json!({"spec": {"audiences": audiences, "expirationSeconds": 86400, "boundObjectRef": bound}});
    let reply =
        api.post(&format!("/api/v1/namespaces/{}/serviceaccounts/{account}/token", pod.namespace()), &request).await?;
    Ok(reply
        .found()?
        .ok_or_else(|| MissingObject(format!("ServiceAccount \"{account}\"")))?
        .text("/status/token")
        .to_owned())
}

pub struct Volumes {
    api: Api,
    directory: PathBuf,
    written: HashMap<String, Files>,
    /// By audience.
    tokens: HashMap<String, String>,
}

/// Any other kind of volume is an empty directory.
pub fn has_content(volume: &Volume) -> bool {
    volume.secret.is_some()
        || volume.config_map.is_some()
        || volume.downward_api.is_some()
        || volume.projected.is_some()
}

/// A Secret, ConfigMap or downward API volume has the files of a projected one with that single source.
fn projections(volume: &Volume) -> Vec<VolumeProjection> {
    let Volume { secret, config_map, downward_api, projected, .. } = volume.clone();
    if let Some(projected) = projected {
        return projected.sources.unwrap_or_default();
    }
    vec![VolumeProjection {
        secret: secret.map(|it| SecretProjection {
            name: it.secret_name.unwrap_or_default(),
            items: it.items,
            optional: it.optional,
        }),
        config_map: config_map.map(|it| ConfigMapProjection { name: it.name, items: it.items, optional: it.optional }),
        downward_api: downward_api.map(|it| DownwardAPIProjection { items: it.items }),
        ..VolumeProjection::default()
    }]
}

fn keys(items: &Option<Vec<KeyToPath>>) -> Vec<(&str, &str)> {
    items.iter().flatten().map(|item| (&*item.key, &*item.path)).collect()
}

impl Volumes {
    pub fn new(api: &Api, directory: PathBuf) -> Self {
        Self { api: api.clone(), directory, written: HashMap::new(), tokens: HashMap::new() }
    }

    pub async fn refresh(&mut self, pod: &PodView) -> Result<()> {
        for volume in pod.volumes() {
            let (name, mut files) = (&volume.name, Files::new());
            for source in &projections(volume) {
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

    async fn files(&mut self, pod: &PodView, source: &VolumeProjection) -> Result<Files> {
        if let Some(it) = &source.secret {
            return data(&self.api, pod, DataReference::secret(&it.name, it.optional), &keys(&it.items)).await;
        }
        if let Some(it) = &source.config_map {
            return data(&self.api, pod, DataReference::config_map(&it.name, it.optional), &keys(&it.items)).await;
        }
        if let Some(request) = &source.service_account_token {
            let audience = request.audience.as_deref().unwrap_or_default();
            if !self.tokens.contains_key(audience) {
                self.tokens.insert(audience.to_owned(), token(&self.api, pod, audience).await?);
            }
            return Ok([(request.path.clone(), self.tokens[audience].clone().into())].into());
        }
        let items = source.downward_api.iter().flat_map(|it| &it.items).flatten();
        Ok(items
            .map(|it| (it.path.clone(), downward::value(pod, None, &it.field_ref, &it.resource_field_ref).into()))
            .collect())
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
