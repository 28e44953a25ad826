//! Finding a [`Package`] in the cache, or fetching it.

use std::path::PathBuf;

use anyhow::{Result, bail};
use kubematrix_model::fault::Unavailable;

use crate::{
    cache::{Cache, CacheEntry, DownloadSource, Package, download::Failure},
    files,
};

impl Cache {
    /// The directory that holds a package's programs. Its dependencies are not fetched.
    pub async fn package(&self, package: &Package) -> Result<PathBuf> {
        let directory = self.obtain_package(package).await?;
        self.runnable(&directory, package).map(|()| directory)
    }

    async fn obtain_package(&self, package: &Package) -> Result<PathBuf> {
        let shelf = self.root.join("conda-forge").join(std::env::consts::ARCH).join("tools").join(&package.name);
        let mut stored: Vec<(rattler_conda_types::Version, PathBuf)> = Vec::new();
        for path in files::entries(&shelf).unwrap_or_default() {
            let version = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if package.accepts(&version) && CacheEntry::at(&path).is_whole().await {
                stored.extend(version.parse().ok().map(|version| (version, path)));
            }
        }
        let stored = stored.into_iter().max().map(|(_, path)| path);
        let is_exact =
            stored.as_ref().zip(package.version.as_ref()).is_some_and(|(path, wanted)| path.ends_with(wanted));
        let fetch = async {
            let (version, download) = self.conda.package(&self.downloader, package).await?;
            let directory = shelf.join(&version);
            self.store(&directory, &format!("{} {version}", package.name), vec![download], &[]).await?;
            Ok(directory)
        };
        let why_not = match &stored {
            Some(stored) if is_exact => return Ok(stored.clone()),
            _ if self.is_offline() => "--offline forbids fetching it".to_owned(),
            _ if !self.sources.contains(&DownloadSource::CondaForge) => {
                "KUBEMATRIX_SOURCES leaves conda-forge out".to_owned()
            }
            _ => match self.ask(DownloadSource::CondaForge, fetch).await {
                Ok(directory) => return Ok(directory),
                Err(Failure::Absent(why) | Failure::Unreachable(why)) => why,
                Err(Failure::Broken(error)) => bail!(error.context(format!("cannot fetch {package}"))),
            },
        };
        Ok(stored.ok_or_else(|| Unavailable(format!("the tool {package} could not be downloaded: {why_not}")))?)
    }
}
