//! Builds from conda-forge. The [`Channel`] keeps the few records that matter from an index of several hundred megabytes.

use std::{
    collections::BTreeSet,
    fmt, fs,
    io::BufReader,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use kubematrix_model::{digest::digest_of, fault::BadInput, version::Minor};
use rattler_conda_types::{ChannelConfig, Subdir};
use serde::{
    Deserialize, Serialize,
    de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor},
};
use tokio::sync::Mutex;

use crate::cache::{
    Package, Tool,
    download::{Downloader, Failure},
    offer::{Download, Offer, Packing, is_recent},
    setting,
};

const SERVER: &str = "kubernetes-server";

fn package(tool: Tool) -> &'static str {
    match tool {
        Tool::Server(_) => SERVER,
        Tool::Kubectl(_) => "kubernetes-client",
        Tool::Etcd(_) => "etcd",
        Tool::Helm | Tool::Helm4 => "kubernetes-helm",
        Tool::Kustomize => "kustomize",
        Tool::Flux => "flux",
        Tool::Kind => "kubernetes-kind",
        Tool::Bubblewrap => "bubblewrap",
    }
}

/// The packages that kubematrix itself may need.
const OWN_PACKAGES: [&str; 7] =
    [SERVER, "kubernetes-client", "etcd", "kubernetes-helm", "kustomize", "kubernetes-kind", "bubblewrap"];

/// The records of some packages.
#[derive(Default, Serialize, Deserialize)]
struct Index {
    /// Those that were looked for, whether or not the channel has them.
    names: BTreeSet<String>,
    records: Vec<Record>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Record {
    name: String,
    version: String,
    #[serde(default)]
    build_number: u64,
    sha256: Option<String>,
    #[serde(default)]
    file: String,
}

pub struct Channel {
    /// The address of this platform's packages, with its closing slash.
    base: String,
    memo: PathBuf,
    refresh: bool,
    index: Mutex<Index>,
}

impl Channel {
    pub fn new(root: &Path, refresh: bool) -> Result<Self> {
        let mut config = ChannelConfig::default_with_root_dir(root.to_owned());
        if let Some(alias) = setting("CONDA_CHANNEL_ALIAS") {
            let parsed = format!("{}/", alias.trim_end_matches('/')).parse();
            config.channel_alias =
                parsed.map_err(|error| BadInput::of(format!("CONDA_CHANNEL_ALIAS is not a URL: {error}")))?;
        }
        let channel = rattler_conda_types::Channel::from_name("conda-forge", &config);
        let base =
            channel.platform_url(Subdir::current().context("conda-forge does not know this platform")?).to_string();
        let memo = root.join("conda-forge").join(format!("packages-{}.json", &digest_of(base.as_bytes())[..12]));
        Ok(Self { base, memo, refresh, index: Mutex::default() })
    }

    /// The builds of one package. The whole index is downloaded only if the stored extract is old or lacks that name.
    async fn records(&self, downloader: &Downloader, name: &str) -> Result<Vec<Record>, Failure> {
        let mut index = self.index.lock().await;
        if !index.names.contains(name) {
            *index = fs::read(&self.memo).ok().and_then(|it| serde_json::from_slice(&it).ok()).unwrap_or_default();
            if self.refresh || !is_recent(&self.memo) || !index.names.contains(name) {
                let mut names = std::mem::take(&mut index.names);
                names.extend(OWN_PACKAGES.into_iter().chain([name]).map(str::to_owned));
                let packed = tempfile::NamedTempFile::new_in(self.folder()?).context("cannot write to the cache")?;
                let url = format!("{}repodata.json.zst", self.base);
                downloader.save(&url, None, packed.path(), "the conda-forge index", u64::MAX).await?;
                let memo = self.memo.clone();
                let extracted = tokio::task::spawn_blocking(move || extract(packed, names, &memo));
                *index = extracted.await.context("reading stopped")??;
            }
        }
        Ok(index.records.iter().filter(|it| it.name == name && it.sha256.is_some()).cloned().collect())
    }

    fn folder(&self) -> Result<&Path> {
        let folder = self.memo.parent().context("the cache has no directory")?;
        fs::create_dir_all(folder).with_context(|| format!("cannot write to the cache at {}", folder.display()))?;
        Ok(folder)
    }

    /// The newest build of a package among the versions that `accept` takes.
    async fn best(
        &self,
        downloader: &Downloader,
        name: &str,
        accept: impl Fn(&semver::Version) -> bool,
    ) -> Result<(semver::Version, Record), Failure> {
        let records = self.records(downloader, name).await?.into_iter();
        let records = records.filter_map(|record| Some((semver::Version::parse(&record.version).ok()?, record)));
        let records = records.filter(|(version, _)| version.pre.is_empty() && accept(version));
        let best = records.max_by_key(|(version, record)| (version.clone(), record.build_rank()));
        best.ok_or_else(|| Failure::Absent(format!("conda-forge has no such {name}")))
    }

    pub async fn newest(&self, downloader: &Downloader) -> Result<Minor, Failure> {
        Ok(Minor(self.best(downloader, SERVER, |version| version.major == 1).await?.0.minor as u16))
    }

    pub async fn offer(&self, downloader: &Downloader, tool: Tool) -> Result<Offer, Failure> {
        let (version, record) = self.best(downloader, package(tool), |version| tool.accepts(version)).await?;
        Ok(Offer { version, downloads: vec![self.download(record)] })
    }

    /// The newest version that `wanted` takes, and its download.
    pub async fn package(&self, downloader: &Downloader, wanted: &Package) -> Result<(String, Download), Failure> {
        let mut records = self.records(downloader, &wanted.name).await?;
        // A version names a directory of the cache, so one that conda would not parse is passed over.
        let version = |record: &Record| record.version.parse::<rattler_conda_types::Version>().ok();
        records.retain(|record| version(record).is_some());
        records.sort_by_cached_key(|record| std::cmp::Reverse((version(record), record.build_rank())));
        if let Some(record) = records.iter().find(|record| wanted.accepts(&record.version)) {
            return Ok((record.version.clone(), self.download(record.clone())));
        }
        let mut versions: Vec<String> = records.into_iter().map(|record| record.version).collect();
        versions.dedup();
        Err(Failure::Absent(match versions[..] {
            [] => "conda-forge has no package of that name for this host".to_owned(),
            _ => format!("conda-forge has only {}", kubematrix_model::prose::some_of(&versions, 8)),
        }))
    }

    fn download(&self, record: Record) -> Download {
        let (url, sha256) = (format!("{}{}", self.base, record.file), record.sha256.unwrap_or_default());
        Download { url, sha256, packing: Packing::Conda }
    }
}

impl Record {
    /// Among builds of one version, the later is better, and `.conda` unpacks faster than `.tar.bz2`.
    fn build_rank(&self) -> (u64, bool) {
        (self.build_number, self.file.ends_with(".conda"))
    }
}

/// Reads the records of these packages out of the packed index, and stores them at `memo` in its place.
fn extract(packed: tempfile::NamedTempFile, names: BTreeSet<String>, memo: &Path) -> Result<Index> {
    let mut index = Index { names, records: Vec::new() };
    let mut reader = serde_json::Deserializer::from_reader(BufReader::new(zstd::Decoder::new(packed.reopen()?)?));
    (&mut index).deserialize(&mut reader).context("the conda-forge index is damaged")?;
    fs::write(packed.path(), serde_json::to_vec(&index)?)?;
    fs::set_permissions(packed.path(), std::os::unix::fs::PermissionsExt::from_mode(0o644))?;
    packed.persist(memo)?;
    Ok(index)
}

impl<'de> DeserializeSeed<'de> for &mut Index {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

/// Visits both the whole index and its two maps of records, whose keys are file names: `NAME-VERSION-BUILD.conda`.
impl<'de> Visitor<'de> for &mut Index {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("records by file name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if key == "packages" || key == "packages.conda" {
                map.next_value_seed(&mut *self)?;
            } else if key.rsplitn(3, '-').nth(2).is_some_and(|name| self.names.contains(name)) {
                self.records.push(Record { file: key, ..map.next_value()? });
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
}
