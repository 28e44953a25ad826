//! Programs and files from elsewhere. The [`Cache`] fetches each once, verifies it, and serves it from disk afterwards.

mod conda;
mod download;
mod entry;
mod fetch_package;
mod image;
mod minors;
mod mirrors;
mod offer;
mod official;
mod package;
mod progress;
mod settings;
mod tool;

use std::{
    collections::{HashMap, HashSet},
    fmt::Display,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Context, Result, anyhow, bail};
use kubematrix_model::{
    digest::digest_of,
    fault::{BadInput, NoVerdict, Unavailable},
    prose::{slug, without_login},
    version::Minor,
};
use tokio::sync::{OnceCell, Semaphore};

pub use self::{
    download::STALL_LIMIT,
    entry::CacheEntry,
    image::{Image, ImageConfig, is_on_loopback},
    mirrors::Mirror,
    package::Package,
    progress::{DownloadProgress, Listener},
    settings::{DownloadSource, setting},
    tool::{Installed, Tool},
};
use self::{
    download::{Downloader, Failure},
    offer::{Download, Offer, is_recent},
};
use crate::files::file_digest;

const PARALLEL_DOWNLOADS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Network {
    /// Only what is on disk.
    Never,
    /// What is on disk, unless the sources have not been asked for a newer patch in a day.
    WhenNeeded,
    /// The newest patch that the sources have.
    Refresh,
}

type Slot<T> = Arc<OnceCell<Result<T, NoVerdict>>>;

pub struct Cache {
    root: PathBuf,
    sources: Vec<DownloadSource>,
    network: Network,
    downloader: Downloader,
    listener: Listener,
    conda: conda::Channel,
    dropped: Mutex<HashSet<DownloadSource>>,
    tools: Mutex<HashMap<Tool, Slot<Installed>>>,
    images: Mutex<HashMap<String, Slot<Image>>>,
    mirrors: std::sync::RwLock<Vec<Mirror>>,
    turns: Semaphore,
    /// The minor that `next` stands for, once somebody has asked.
    next: OnceCell<Minor>,
}

impl Cache {
    pub fn open(network: Network, listener: Listener) -> Result<Self> {
        let root =
            setting("KUBEMATRIX_CACHE").map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("kubematrix")));
        let root = root.ok_or_else(|| BadInput::of("this user has no cache directory; set KUBEMATRIX_CACHE"))?;
        let root = std::path::absolute(root)?;
        Ok(Self {
            sources: DownloadSource::configured()?,
            network,
            downloader: Downloader::new(listener.clone()),
            listener,
            conda: conda::Channel::new(&root, network == Network::Refresh)?,
            root,
            dropped: Mutex::default(),
            tools: Mutex::default(),
            images: Mutex::default(),
            mirrors: Default::default(),
            turns: Semaphore::new(PARALLEL_DOWNLOADS),
            next: OnceCell::new(),
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn is_offline(&self) -> bool {
        self.network == Network::Never
    }

    /// Those that are added first win.
    pub fn add_mirrors(&self, mirrors: &[Mirror]) {
        self.mirrors.write().unwrap_or_else(PoisonError::into_inner).extend_from_slice(mirrors);
    }

    /// Where a chart, a repository or a manifest is fetched from.
    pub fn mirrored(&self, address: &str) -> String {
        mirrors::apply(&self.mirrors.read().unwrap_or_else(PoisonError::into_inner), address)
            .unwrap_or(address.to_owned())
    }

    pub fn mirrors(&self) -> Vec<Mirror> {
        self.mirrors.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Shows how many of the applications found so far have been rendered.
    pub fn rendered(&self, done: usize, total: usize) {
        (self.listener)(DownloadProgress::Rendered { done, total });
    }

    pub fn note(&self, note: String) {
        (self.listener)(DownloadProgress::Note(note));
    }

    /// The tool, fetched if need be. [`Unavailable`] if no source has it.
    pub async fn tool(&self, tool: Tool) -> Result<Installed> {
        let slot = self.tools.lock().unwrap_or_else(PoisonError::into_inner).entry(tool).or_default().clone();
        Ok(slot.get_or_init(async || Ok(self.obtain(tool).await?)).await.clone()?)
    }

    /// The versions of a tool that are in the cache, with their directories, newest first.
    fn stored(&self, tool: Tool) -> Vec<(semver::Version, DownloadSource, PathBuf)> {
        let mut found = Vec::new();
        for &source in &self.sources {
            for path in crate::files::entries(&self.shelf(tool, source)).unwrap_or_default() {
                let version = path.file_name().and_then(|name| semver::Version::parse(name.to_str()?).ok());
                found.extend(version.filter(|_| path.is_dir()).map(|version| (version, source, path)));
            }
        }
        found.sort_by(|a, b| b.0.cmp(&a.0));
        found
    }

    fn shelf(&self, tool: Tool, source: DownloadSource) -> PathBuf {
        self.root.join(source.name()).join(std::env::consts::ARCH).join(tool.name())
    }

    /// The newest version that is stored whole.
    async fn on_disk(&self, tool: Tool) -> Option<Installed> {
        for (version, _, path) in self.stored(tool) {
            if tool.accepts(&version)
                && version.pre.is_empty() != self.is_of_next(tool)
                && CacheEntry::at(&path).is_whole().await
            {
                return Some(Installed { version, directory: path, tool });
            }
        }
        None
    }

    /// A file whose age tells when this source was last asked for the tool. A new pinned version gets a new file.
    fn stamp(&self, tool: Tool, source: DownloadSource) -> PathBuf {
        let pinned = tool.official_version().map(|version| version.to_string()).unwrap_or_default();
        self.shelf(tool, source).join(format!("asked-for-{}", slug(&format!("{tool} {pinned}"), 60)))
    }

    fn runnable(&self, directory: &Path, name: impl Display) -> Result<()> {
        if CacheEntry::at(directory).make_runnable()? {
            self.note(format!("the cache's copy of {name} had lost its execute permission, which is now restored"));
        }
        Ok(())
    }

    async fn obtain(&self, tool: Tool) -> Result<Installed> {
        let on_disk = self.on_disk(tool).await;
        let is_current = tool.is_exact() || self.sources.iter().any(|&source| is_recent(&self.stamp(tool, source)));
        let installed = match (on_disk, self.network) {
            (Some(installed), Network::Never) => installed,
            (Some(installed), Network::WhenNeeded) if is_current => installed,
            (None, Network::Never) => {
                bail!(Unavailable(format!("{tool} is not in the cache, and --offline forbids fetching it")))
            }
            (on_disk, _) => self.fetch_newest(tool, on_disk).await?,
        };
        self.runnable(&installed.directory, tool)?;
        Ok(installed)
    }

    /// What is `on_disk` serves if no source has anything newer, or if none answers.
    async fn fetch_newest(&self, tool: Tool, on_disk: Option<Installed>) -> Result<Installed> {
        let (mut answers, mut broken) = (Vec::new(), None);
        for &source in &self.sources {
            match self.ask(source, self.fetch(tool, source, on_disk.as_ref())).await {
                Ok(installed) => {
                    // If the cache is read-only, the next run just asks the source again.
                    let stamp = self.stamp(tool, source);
                    std::fs::create_dir_all(self.shelf(tool, source)).and_then(|()| std::fs::write(stamp, "")).ok();
                    return Ok(installed);
                }
                Err(Failure::Absent(_)) => answers.push(format!("{} has no build of it", source.name())),
                Err(Failure::Unreachable(_)) => answers.push(format!("{} cannot be reached", source.name())),
                Err(Failure::Broken(error)) => broken = Some(error.context(format!("cannot fetch {tool}"))),
            }
        }
        let what = if self.is_of_next(tool) { format!("a pre-release of {tool}") } else { tool.to_string() };
        let absent = || Unavailable(format!("{what} could not be downloaded: {}", answers.join(", and "))).into();
        on_disk.ok_or_else(|| broken.unwrap_or_else(absent))
    }

    /// Sends a request to a source. A source that could not be reached once is not tried again in this run.
    async fn ask<T>(
        &self,
        source: DownloadSource,
        question: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let _turn = self.turns.acquire().await;
        let dropped = || self.dropped.lock().unwrap_or_else(PoisonError::into_inner);
        if dropped().contains(&source) {
            return Err(Failure::Unreachable("it was dropped earlier".to_owned()));
        }
        let answer = question.await;
        if let Err(Failure::Unreachable(why)) = &answer
            && dropped().insert(source)
        {
            self.note(format!("the {} source cannot be reached and is not used in this run: {why}", source.name()));
        }
        answer
    }

    async fn fetch(
        &self,
        tool: Tool,
        source: DownloadSource,
        on_disk: Option<&Installed>,
    ) -> Result<Installed, Failure> {
        let Offer { version, downloads } = match source {
            DownloadSource::Official => official::offer(&self.downloader, tool, self.is_of_next(tool)).await?,
            DownloadSource::CondaForge => self.conda.offer(&self.downloader, tool).await?,
        };
        if let Some(installed) = on_disk.filter(|installed| installed.version >= version) {
            return Ok(installed.clone());
        }
        let directory = self.shelf(tool, source).join(version.to_string());
        self.store(&directory, &format!("{} {version}", tool.name()), downloads, tool.programs()).await?;
        Ok(Installed { version, directory, tool })
    }

    /// Fills a cache entry with `programs` from these downloads. With none named, it takes all of a package's programs.
    async fn store(
        &self,
        directory: &Path,
        name: &str,
        downloads: Vec<Download>,
        programs: &'static [&'static str],
    ) -> Result<(), Failure> {
        let fill = async |stage: PathBuf| {
            for download in downloads {
                let file = stage.join(download.url.rsplit('/').next().unwrap_or("download").to_owned() + ".part");
                self.downloader.save(&download.url, Some(&download.sha256), &file, name, u64::MAX).await?;
                let unpack = tokio::task::spawn_blocking(move || entry::unpack(&file, &download, programs));
                unpack.await.context("unpacking stopped")??;
            }
            match programs.iter().find(|program| !stage.join(program).is_file()) {
                Some(program) => Err(Failure::Broken(anyhow!("the download does not hold {program}"))),
                None if stage.read_dir().is_ok_and(|mut files| files.next().is_none()) => {
                    Err(Failure::Absent("the package has no program in bin/".to_owned()))
                }
                None => Ok(()),
            }
        };
        CacheEntry::at(directory).ensure(fill).await
    }

    /// The directories of programs of which the cache also has a later patch of the same minor, whole, and those of
    /// superseded images.
    pub async fn superseded(&self) -> Vec<PathBuf> {
        let (any, mut superseded) = (Minor(0).into(), self.superseded_images());
        for tool in
            [Tool::Server(any), Tool::Kubectl(any), Tool::Etcd(0), Tool::Helm, Tool::Kustomize, Tool::Flux, Tool::Kind]
        {
            let mut kept = HashSet::new();
            for (version, source, path) in self.stored(tool) {
                if kept.contains(&(source, version.major, version.minor)) {
                    superseded.push(path);
                } else if CacheEntry::at(&path).is_whole().await {
                    kept.insert((source, version.major, version.minor));
                }
            }
        }
        superseded
    }

    /// A manifest from a URL. With a checksum it is fetched once. Without, what the URL gives may change, so the
    /// stored copy only serves when the network is forbidden or cannot be reached.
    pub async fn url(&self, url: &str, sha256: Option<&str>) -> Result<PathBuf> {
        let url = &self.mirrored(url);
        if let Err(error) = url::Url::parse(url) {
            bail!(BadInput::of(format!(
                "a source is not a URL ({error}); in a password, write `/` as %2F and `#` as %23"
            )));
        }
        let shown = without_login(url);
        let name = sha256.map_or_else(|| format!("url-{}", digest_of(url.as_bytes())), str::to_lowercase);
        let path = self.root.join("files").join(name);
        let stored =
            path.is_file() && sha256.is_none_or(|sum| file_digest(&path).is_ok_and(|it| it.eq_ignore_ascii_case(sum)));
        if stored && (sha256.is_some() || self.is_offline()) {
            return Ok(path);
        }
        if self.is_offline() {
            return Err(Unavailable(format!("{shown} is not in the cache, and --offline forbids fetching it")).into());
        }
        let _turn = self.turns.acquire().await;
        std::fs::create_dir_all(self.root.join("files")).context("cannot write to the cache")?;
        let part = tempfile::NamedTempFile::new_in(self.root.join("files")).context("cannot write to the cache")?;
        match self.downloader.save(url, sha256, part.path(), url, crate::files::MOST_BYTES).await {
            Ok(()) => drop(part.persist(&path)?),
            Err(Failure::Unreachable(why)) if stored => self.note(format!("using the stored copy of {shown}: {why}")),
            Err(Failure::Unreachable(why)) => return Err(Unavailable(format!("cannot fetch {shown}: {why}")).into()),
            Err(Failure::Absent(why)) => return Err(BadInput::of(why).into()),
            Err(Failure::Broken(error)) => return Err(error),
        }
        Ok(path)
    }
}
