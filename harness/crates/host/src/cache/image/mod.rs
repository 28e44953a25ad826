//! Container images, pulled by digest and unpacked in the cache. An [`Image`] is ready to be a container's root.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
    sync::PoisonError,
};

use anyhow::{Context, Result, bail};
use kubematrix_model::{digest::digest_of, fault::Unavailable};
use serde::{Deserialize, Serialize};

use self::registry::Registry;
pub use self::{config::ImageConfig, registry::is_on_loopback};
use super::{Cache, CacheEntry, DownloadProgress, download::Failure, mirrors};
use crate::{engine::qualified, files};

mod config;
mod layer;
mod registry;

const DESCRIPTION: &str = "image.json";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Image {
    /// As the registry gives it for the name, which is that of the index if there is one.
    pub digest: String,
    pub config: ImageConfig,
    #[serde(skip)]
    pub root: PathBuf,
}

impl Cache {
    /// Where an image is pulled from. A mirror may name it as the manifests do, or with Docker Hub spelt out.
    pub fn mirrored_image(&self, name: &str) -> String {
        let mirrors = self.mirrors.read().unwrap_or_else(PoisonError::into_inner);
        mirrors::apply(&mirrors, &qualified(name)).or_else(|| mirrors::apply(&mirrors, name)).unwrap_or(name.to_owned())
    }

    /// The image, pulled if need be. A tag is looked up once in a run. [`Unavailable`] if it cannot be had.
    pub async fn image(&self, name: &str) -> Result<Image> {
        let slot =
            self.images.lock().unwrap_or_else(PoisonError::into_inner).entry(name.to_owned()).or_default().clone();
        Ok(slot.get_or_init(async || Ok(self.obtain_image(name).await?)).await.clone()?)
    }

    /// The tags of a repository such as `ghcr.io/org/chart`.
    pub async fn tags(&self, repository: &str) -> Result<Vec<String>> {
        if self.is_offline() {
            anyhow::bail!("--offline forbids listing its tags");
        }
        let listed = async { Registry::of(&self.mirrored(repository)).await?.tags().await };
        listed.await.map_err(|failure| match failure {
            Failure::Absent(why) | Failure::Unreachable(why) => anyhow::anyhow!(why),
            Failure::Broken(error) => error,
        })
    }

    fn image_shelf(&self) -> PathBuf {
        self.root.join("images").join(std::env::consts::ARCH)
    }

    async fn obtain_image(&self, name: &str) -> Result<Image> {
        let source = qualified(&self.mirrored_image(name));
        // It names the directory of the image that this name last stood for.
        let memo = self.image_shelf().join("names").join(digest_of(source.as_bytes()));
        let stored = fs::read_to_string(&memo).ok().and_then(|directory| read(&self.image_shelf().join(directory)));
        if let Some(image) = stored.clone().filter(|_| self.is_offline() || source.contains('@')) {
            return Ok(image);
        }
        if self.is_offline() {
            bail!(Unavailable(format!("the image {name} is not in the cache, and --offline forbids pulling it")));
        }
        let why = match (self.pull(&source).await, stored) {
            (Ok(image), _) => {
                // If the cache is read-only, a later run just has to ask the registry.
                fs::create_dir_all(self.image_shelf().join("names"))
                    .and_then(|()| fs::write(memo, folder(&image.digest)))
                    .ok();
                return Ok(image);
            }
            (Err(Failure::Unreachable(why)), Some(image)) => {
                self.note(format!("using the stored copy of the image {name}: {why}"));
                return Ok(image);
            }
            (Err(Failure::Absent(why) | Failure::Unreachable(why)), _) => why,
            (Err(Failure::Broken(error)), _) => return Err(error.context(format!("cannot store the image {name}"))),
        };
        let from = if source == qualified(name) { String::new() } else { format!(" from {source}") };
        let prefix = qualified(name).rsplit_once('/').map(|(prefix, _)| prefix.to_owned()).unwrap_or_default();
        bail!(Unavailable(format!(
            "the image {name} cannot be pulled{from}: {why}; if a copy is kept elsewhere, name it with --mirror {prefix}=REGISTRY/PATH"
        )))
    }

    async fn pull(&self, source: &str) -> Result<Image, Failure> {
        let registry = Registry::of(source).await?;
        let digest = registry.digest().await?;
        let directory = self.image_shelf().join(folder(&digest));
        if let Some(image) = read(&directory) {
            return Ok(image);
        }
        let _turn = self.turns.acquire().await;
        let _lock = CacheEntry::at(&directory).lock().await.context("cannot write to the cache")?;
        if read(&directory).is_none() {
            let filled = self.fill(&registry, source, digest, &directory).await;
            (self.listener)(DownloadProgress::Downloaded { name: source.to_owned() });
            filled?;
        }
        Ok(read(&directory).context("it has gone from the cache")?)
    }

    /// The directory appears only when it is whole.
    async fn fill(&self, registry: &Registry, source: &str, digest: String, directory: &Path) -> Result<(), Failure> {
        let (layers, config) = registry.contents(&digest).await?;
        let stage = tempfile::tempdir_in(self.image_shelf()).context("cannot write to the cache")?;
        let (file, mut tree) = (stage.path().join("layer"), layer::Tree::new(stage.path().join("root"))?);
        let (mut before, total) = (0, layers.iter().map(|layer| layer.size.unsigned_abs()).reduce(u64::saturating_add));
        for layer in &layers {
            let progress = |done: u64| {
                (self.listener)(DownloadProgress::Download { name: source.to_owned(), done: before + done, total });
            };
            registry.save(layer, &file, &progress).await?;
            before += layer.size.unsigned_abs();
            let (file, media_type) = (file.clone(), layer.media_type.clone());
            let unpack = tokio::task::spawn_blocking(move || tree.add(&file, &media_type).map(|()| tree));
            let unpacked = unpack.await.context("unpacking stopped")?;
            tree = unpacked.map_err(|error| Failure::Absent(format!("a layer cannot be unpacked: {error:#}")))?;
        }
        let finish = || {
            tree.finish()?;
            layer::remove(&file)?;
            fs::write(
                stage.path().join(DESCRIPTION),
                serde_json::to_vec(&Image { digest, config, root: PathBuf::new() })?,
            )?;
            layer::remove(directory)?;
            anyhow::Ok(fs::rename(stage.path(), directory)?)
        };
        Ok(finish()?)
    }

    /// The directories of the images that no name stands for any more, as a tag has moved on.
    pub fn superseded_images(&self) -> Vec<PathBuf> {
        let (shelf, entries) = (self.image_shelf(), |path: &Path| files::entries(path).unwrap_or_default());
        let named = entries(&shelf.join("names")).into_iter().flat_map(fs::read_to_string).map(|it| shelf.join(it));
        let kept = HashSet::<PathBuf>::from_iter(named.chain([shelf.join("names")]));
        entries(&shelf).into_iter().filter(|path| path.is_dir() && !kept.contains(path)).collect()
    }
}

/// A digest is the registry's word, so it is not used as a path.
fn folder(digest: &str) -> String {
    kubematrix_model::prose::slug(digest, 140)
}

fn read(directory: &Path) -> Option<Image> {
    let image: Image = serde_json::from_slice(&fs::read(directory.join(DESCRIPTION)).ok()?).ok()?;
    Some(Image { root: directory.join("root").canonicalize().ok()?, ..image })
}
