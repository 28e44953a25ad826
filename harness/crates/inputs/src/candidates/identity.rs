//! Telling whether two charts of one name are the same chart. Many vendors publish a `redis`.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::Result;
use kubematrix_host::{
    files,
    process::scratch::{Directory, Scratch},
    walk,
    walk::Links,
    yaml,
};
use kubematrix_model::json::Fields;
use serde_json::Value;

use crate::sources::chart_archive;

/// A chart's files, unpacked if need be.
pub struct ChartFolder {
    pub path: PathBuf,
    _unpacked: Option<Directory>,
}

impl ChartFolder {
    /// `chart` is a directory or an archive.
    pub fn of(chart: &Path, scratch: &Scratch) -> Result<Self> {
        if chart.is_dir() {
            return Ok(Self { path: chart.to_owned(), _unpacked: None });
        }
        let unpacked = scratch.directory("unpacked")?;
        chart_archive::unpack(chart, &unpacked)?;
        Ok(Self { path: unpacked.to_path_buf(), _unpacked: Some(unpacked) })
    }

    pub fn metadata(&self) -> Value {
        yaml::settings(&self.path.join("Chart.yaml"))
    }

    /// The text of each file below one of its folders, by its path there.
    pub fn texts_in(&self, folder: &str) -> BTreeMap<PathBuf, String> {
        let folder = self.path.join(folder);
        let paths = walk::files(&folder, Links::Skip, |path| Ok(!path.is_symlink())).unwrap_or_default();
        paths.iter().filter_map(|path| Some((files::relative(path, &folder), files::read_text(path).ok()?))).collect()
    }

    /// One version must have the same templates. Two must name the same home and sources, or share half of their templates.
    pub fn is_same_chart_as(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|it| it.texts_in("templates"));
        let [own, published] = [self, other].map(Self::metadata);
        let version =
            |metadata: &Value| metadata.text("/version").trim_start_matches('v').split('+').next().map(str::to_owned);
        if version(&own) == version(&published) {
            return ours == theirs;
        }
        let has_address = own["home"].is_string() || own["sources"].is_array();
        let shared = ours.iter().filter(|(path, text)| theirs.get(*path) == Some(text)).count();
        (has_address && ["home", "sources"].iter().all(|key| own[key] == published[key]))
            || (shared > 0 && 2 * shared >= ours.len())
    }
}
