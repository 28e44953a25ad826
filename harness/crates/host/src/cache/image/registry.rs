//! Asking a [`Registry`] for one image. The client library neither retries nor follows an index inside an index.

use std::{net::IpAddr, path::Path, time::Duration};

use anyhow::{Context, anyhow};
use docker_credential::DockerCredential;
use futures::TryStreamExt;
use kubematrix_model::{
    json::Fields,
    prose::{clip, one_line},
};
use oci_client::{
    Client, Reference,
    client::{ClientConfig, ClientProtocol},
    errors::{OciDistributionError, OciErrorCode},
    manifest::{self, OciDescriptor, OciImageManifest},
    secrets::RegistryAuth,
};
use serde::Deserialize;
use serde_json::Value;
use tokio::io::AsyncWriteExt;

use super::{config::ImageConfig, layer::MOST_BYTES};
use crate::cache::download::{CONNECT_LIMIT, Failure, STALL_LIMIT};

/// The seconds before each further try.
const BACK_OFF: [u64; 3] = [1, 3, 9];
const MOST_TAGS: usize = 20_000;
const MOST_INDEXES: usize = 4;
const MOST_CONFIG_BYTES: i64 = 8 << 20;
const MANIFEST_TYPES: [&str; 4] = [
    manifest::OCI_IMAGE_INDEX_MEDIA_TYPE,
    manifest::OCI_IMAGE_MEDIA_TYPE,
    manifest::IMAGE_MANIFEST_LIST_MEDIA_TYPE,
    manifest::IMAGE_MANIFEST_MEDIA_TYPE,
];

pub struct Registry {
    client: Client,
    image: Reference,
    credentials: RegistryAuth,
}

/// Such a registry is spoken to in plain HTTP, as Docker does.
pub fn is_on_loopback(registry: &str) -> bool {
    let host = url::Url::parse(&format!("http://{registry}")).ok().and_then(|it| it.host_str().map(str::to_owned));
    host.is_some_and(|host| {
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|it: IpAddr| it.is_loopback())
    })
}

/// Those of `docker login` or `podman login`, which may come from a credential helper.
fn credentials(registry: &str) -> RegistryAuth {
    let server = if registry == "docker.io" { "https://index.docker.io/v1/" } else { registry };
    match docker_credential::get_credential(server).or_else(|_| docker_credential::get_podman_credential(registry)) {
        Ok(DockerCredential::UsernamePassword(user, password)) => RegistryAuth::Basic(user, password),
        // Azure's registry, which is the one that gives identity tokens, takes one as this user's password.
        Ok(DockerCredential::IdentityToken(token)) => {
            RegistryAuth::Basic("00000000-0000-0000-0000-000000000000".to_owned(), token)
        }
        Err(_) => RegistryAuth::Anonymous,
    }
}

/// An error that another try may get past is [`Failure::Broken`].
fn failure(error: OciDistributionError) -> Failure {
    use OciDistributionError::{AuthenticationFailure, RegistryError, RequestError, ServerError, UnauthorizedError};
    let is_throttled = matches!(&error, RegistryError { envelope, .. } if envelope.errors.iter().any(|it| it.code == OciErrorCode::Toomanyrequests));
    match error {
        _ if is_throttled || matches!(error, ServerError { code: 429, .. }) => {
            anyhow!("the registry limits pulls (429), and `docker login` may raise that limit").into()
        }
        ServerError { code: code @ 500.., .. } => anyhow!("the registry answered {code}").into(),
        ServerError { code: 404, .. } => Failure::Absent("the registry does not have it".to_owned()),
        ServerError { code, .. } => Failure::Unreachable(format!("the registry answered {code}")),
        UnauthorizedError { .. } | AuthenticationFailure(_) => {
            Failure::Absent("the registry does not have it, or wants a `docker login`".to_owned())
        }
        RegistryError { envelope, .. } => {
            let said = envelope.errors.first().map(|it| clip(&one_line(&it.message), 200));
            Failure::Absent(format!("the registry answered \"{}\"", said.unwrap_or_default()))
        }
        RequestError(error) if error.is_connect() => Failure::Unreachable("its registry cannot be reached".to_owned()),
        RequestError(error) => anyhow!(error.without_url()).into(),
        other => Failure::Absent(clip(&one_line(&other.to_string()), 200)),
    }
}

async fn patiently<T, F: Future<Output = Result<T, Failure>>>(attempt: impl Fn() -> F) -> Result<T, Failure> {
    let mut pauses = BACK_OFF.into_iter();
    loop {
        match attempt().await {
            Err(Failure::Broken(error)) => match pauses.next() {
                Some(seconds) => tokio::time::sleep(Duration::from_secs(seconds)).await,
                None => return Err(Failure::Unreachable(format!("{error:#}"))),
            },
            settled => return settled,
        }
    }
}

/// The entry of an index for this host: its plainest variant, or else an index inside it.
fn for_this_host(index: &Value) -> Option<&str> {
    let architecture = crate::os::host::platform().1;
    let fits = |entry: &&Value| match entry.get("platform") {
        Some(platform) => platform["os"] == "linux" && platform["architecture"] == architecture,
        None => true,
    };
    let entries = index.items("/manifests").iter().filter(fits);
    entries.min_by_key(|it| (it["platform"].is_null(), it.text("/platform/variant"))).map(|it| it.text("/digest"))
}

impl Registry {
    pub async fn of(name: &str) -> Result<Self, Failure> {
        let image: Reference =
            name.parse().map_err(|error| Failure::Absent(format!("it is no image's name ({error})")))?;
        let registry = image.registry().to_owned();
        let config = ClientConfig {
            protocol: if is_on_loopback(&registry) { ClientProtocol::Http } else { ClientProtocol::Https },
            connect_timeout: Some(CONNECT_LIMIT),
            read_timeout: Some(STALL_LIMIT),
            user_agent: concat!("kubematrix/", env!("CARGO_PKG_VERSION")),
            ..ClientConfig::default()
        };
        let credentials =
            tokio::task::spawn_blocking(move || credentials(&registry)).await.context("no credentials")?;
        Ok(Self { client: Client::try_from(config).context("cannot set up HTTPS")?, image, credentials })
    }

    /// It asks with HEAD, which Docker Hub does not count as a pull.
    pub async fn digest(&self) -> Result<String, Failure> {
        patiently(|| async { self.client.fetch_manifest_digest(&self.image, &self.credentials).await.map_err(failure) })
            .await
    }

    /// Every tag of its repository. A registry may give fewer in a page than it is asked for.
    pub async fn tags(&self) -> Result<Vec<String>, Failure> {
        let mut tags = Vec::<String>::new();
        loop {
            let last = tags.last().map(String::as_str);
            let ask = || async {
                self.client.list_tags(&self.image, &self.credentials, Some(1000), last).await.map_err(failure)
            };
            let mut page = patiently(ask).await?.tags;
            page.retain(|tag| !tags.contains(tag));
            if page.is_empty() || tags.len() > MOST_TAGS {
                return Ok(tags);
            }
            tags.extend(page);
        }
    }

    async fn manifest(&self, digest: &str) -> Result<Value, Failure> {
        let image = self.image.clone_with_digest(digest.to_owned());
        let ask = || async {
            self.client.pull_manifest_raw(&image, &self.credentials, &MANIFEST_TYPES).await.map_err(failure)
        };
        Ok(serde_json::from_slice(&patiently(ask).await?.0).unwrap_or_default())
    }

    /// The layers for this host, lowest first, and how the image starts.
    pub async fn contents(&self, digest: &str) -> Result<(Vec<OciDescriptor>, ImageConfig), Failure> {
        let architecture = crate::os::host::platform().1;
        let not_built = || Failure::Absent(format!("it is not built for linux/{architecture}"));
        let mut manifest = self.manifest(digest).await?;
        for _ in 0..MOST_INDEXES {
            if manifest["manifests"].is_array() {
                manifest = self.manifest(for_this_host(&manifest).ok_or_else(not_built)?).await?;
            }
        }
        let manifest = OciImageManifest::deserialize(&manifest).ok().filter(|it| it.config.size <= MOST_CONFIG_BYTES);
        let manifest = manifest
            .ok_or_else(|| Failure::Absent("its manifest is neither OCI's nor Docker's schema 2".to_owned()))?;
        let file = tempfile::NamedTempFile::new().context("cannot write a temporary file")?;
        self.save(&manifest.config, file.path(), &drop).await?;
        let described: Value = serde_json::from_reader(file).unwrap_or_default();
        if described["os"] != "linux" || described["architecture"] != architecture {
            return Err(not_built());
        }
        Ok((manifest.layers, ImageConfig::deserialize(&described["config"]).unwrap_or_default()))
    }

    /// The client checks the blob's digest. `progress` is told how many bytes have come.
    pub async fn save(
        &self,
        blob: &OciDescriptor,
        path: &Path,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<(), Failure> {
        let size = blob.size.unsigned_abs();
        if size > MOST_BYTES {
            return Err(Failure::Absent(format!("a layer is larger than the limit of {} GiB", MOST_BYTES >> 30)));
        }
        patiently(|| async {
            // By its digest alone, since a descriptor may name any URL to fetch it from.
            let mut stream = self.client.pull_blob_stream(&self.image, blob.digest.as_str()).await.map_err(failure)?;
            let (mut file, mut done) = (tokio::fs::File::create(path).await.context("cannot write to the cache")?, 0);
            while let Some(chunk) = stream.try_next().await.context("a layer was damaged or cut short")? {
                done += chunk.len() as u64;
                if done > size {
                    return Err(Failure::Absent("a layer is larger than its manifest says".to_owned()));
                }
                file.write_all(&chunk).await.context("cannot write to the cache")?;
                progress(done);
            }
            Ok(file.flush().await.context("cannot write to the cache")?)
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_index_gives_the_plainest_image_for_this_host() {
        let ours = crate::os::host::platform().1;
        let entry = |digest: &str, os: &str, variant: &str| json!({"digest": digest, "platform": {"os": os, "architecture": ours, "variant": variant}});
        let (inner, windows) = (json!({"digest": "inner"}), entry("windows", "windows", ""));
        let index = json!({"manifests": [inner, windows, entry("v3", "linux", "v3"), entry("plain", "linux", "")]});
        assert_eq!(for_this_host(&index), Some("plain"));
        assert_eq!(for_this_host(&json!({"manifests": [windows, inner]})), Some("inner"));
        assert_eq!(for_this_host(&json!({"manifests": [windows]})), None);
    }

    #[test]
    fn only_loopback_is_spoken_to_in_plain_http() {
        let registries =
            ["localhost:5000", "127.0.0.2", "[::1]:80", "localhost.example.test", "127.0.0.1.example.test"];
        assert_eq!(registries.map(is_on_loopback), [true, true, true, false, false]);
    }
}
