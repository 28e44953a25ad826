//! Builds from conda-forge. The [`Channel`] keeps the few records that matter from an index of several hundred megabytes.

use std::{
    fmt, fs,
    io::BufReader,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use rattler_conda_types::{ChannelConfig, Subdir};
use serde::{
    Deserialize, Serialize,
    de::{Deserializer, IgnoredAny, MapAccess, Visitor},
};
use tokio::sync::OnceCell;

use super::{
    Download, Offer, Packing, Tool, digest_of,
    download::{Downloader, Failure},
    is_recent, setting,
};
use crate::{fault::BadInput, version::Minor};

const SERVER: &str = "kubernetes-server";

fn package(tool: Tool) -> &'static str {
    match tool {
        Tool::Server(_) => SERVER,
        Tool::Kubectl(_) => "kubernetes-client",
        Tool::Etcd(_) => "etcd",
        Tool::Helm => "kubernetes-helm",
        Tool::Kustomize => "kustomize",
        Tool::Kind => "kubernetes-kind",
    }
}

fn may_be_wanted(file: &str) -> bool {
    ["kubernetes-", "etcd-", "kustomize-"].iter().any(|prefix| file.starts_with(prefix))
}

#[derive(Serialize, Deserialize)]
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
    records: OnceCell<Vec<Record>>,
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
        let memo = root.join("conda-forge").join(format!("index-{}.json", &digest_of(base.as_bytes())[..12]));
        Ok(Self { base, memo, refresh, records: OnceCell::new() })
    }

    async fn records(&self, downloader: &Downloader) -> Result<&Vec<Record>, Failure> {
        let load = || async {
            let remembered = fs::read(&self.memo).ok().filter(|_| !self.refresh && is_recent(&self.memo));
            if let Some(records) = remembered.and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
                return Ok(records);
            }
            let packed = tempfile::NamedTempFile::new_in(self.folder()?).context("cannot write to the cache")?;
            let url = format!("{}repodata.json.zst", self.base);
            downloader.save(&url, None, packed.path(), "the conda-forge index", u64::MAX).await?;
            let memo = self.memo.clone();
            Ok(tokio::task::spawn_blocking(move || digest_index(packed, &memo)).await.context("reading stopped")??)
        };
        self.records.get_or_try_init(load).await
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
    ) -> Result<(semver::Version, &Record), Failure> {
        let records = self.records(downloader).await?.iter().filter(|it| it.name == name && it.sha256.is_some());
        let records = records.filter_map(|record| Some((semver::Version::parse(&record.version).ok()?, record)));
        let rank = |(version, it): &(semver::Version, &Record)| {
            (version.clone(), it.build_number, it.file.ends_with(".conda"))
        };
        let best = records.filter(|(version, _)| version.pre.is_empty() && accept(version)).max_by_key(rank);
        best.ok_or_else(|| Failure::Absent(format!("conda-forge has no such {name}")))
    }

    pub async fn newest(&self, downloader: &Downloader) -> Result<Minor, Failure> {
        Ok(Minor(self.best(downloader, SERVER, |version| version.major == 1).await?.0.minor as u16))
    }

    pub async fn offer(&self, downloader: &Downloader, tool: Tool) -> Result<Offer, Failure> {
        let (version, record) = self.best(downloader, package(tool), |version| tool.accepts(version)).await?;
        let (url, sha256) = (format!("{}{}", self.base, record.file), record.sha256.clone().unwrap_or_default());
        Ok(Offer { version, downloads: vec![Download { url, sha256, packing: Packing::Conda }] })
    }
}

/// Reads the wanted records out of the packed index, and replaces it by them.
fn digest_index(packed: tempfile::NamedTempFile, memo: &Path) -> Result<Vec<Record>> {
    #[derive(Deserialize)]
    struct Index {
        #[serde(default, deserialize_with = "wanted_records")]
        packages: Vec<Record>,
        #[serde(default, deserialize_with = "wanted_records", rename = "packages.conda")]
        newer: Vec<Record>,
    }
    let reader = BufReader::new(zstd::Decoder::new(packed.reopen()?)?);
    let mut index: Index = serde_json::from_reader(reader).context("the conda-forge index is damaged")?;
    index.packages.append(&mut index.newer);
    fs::write(packed.path(), serde_json::to_vec(&index.packages)?)?;
    fs::set_permissions(packed.path(), std::os::unix::fs::PermissionsExt::from_mode(0o644))?;
    packed.persist(memo)?;
    Ok(index.packages)
}

fn wanted_records<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Record>, D::Error> {
    struct Wanted;

    impl<'de> Visitor<'de> for Wanted {
        type Value = Vec<Record>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("records by file name")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<Record>, A::Error> {
            let mut records = Vec::new();
            while let Some(file) = map.next_key::<String>()? {
                if may_be_wanted(&file) {
                    records.push(Record { file, ..map.next_value()? });
                } else {
                    map.next_value::<IgnoredAny>()?;
                }
            }
            Ok(records)
        }
    }
    deserializer.deserialize_map(Wanted)
}
