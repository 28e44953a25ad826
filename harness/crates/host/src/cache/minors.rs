//! Which minors of Kubernetes there are: the newest, the coming one, and those on disk.

use anyhow::{Context, Result};
use kubematrix_model::{prose::join, version::Minor};

use super::{Cache, DownloadSource, Network, Tool, download::Failure, offer::is_recent, official};

impl Cache {
    /// The newest minor that the first source to answer has, or else that is on disk.
    pub async fn newest(&self) -> Result<Minor> {
        let memo = self.root.join(format!("newest-{}", join(self.sources.iter().map(|source| source.name()), "+")));
        let remembered = std::fs::read_to_string(&memo).ok().and_then(|text| text.parse::<Minor>().ok());
        if let Some(newest) = remembered.filter(|_| self.network == Network::WhenNeeded && is_recent(&memo)) {
            return Ok(newest);
        }
        for &source in self.sources.iter().filter(|_| !self.is_offline()) {
            if let Ok(newest) = self.newest_at(source).await {
                // If the cache is read-only, the next run just asks the source again.
                std::fs::create_dir_all(&self.root).and_then(|()| std::fs::write(&memo, newest.to_string())).ok();
                return Ok(newest);
            }
        }
        let newest = self.servers().pop().max(remembered);
        newest.context("cannot tell which Kubernetes is the newest: no source answered, and the cache holds none")
    }

    async fn newest_at(&self, source: DownloadSource) -> Result<Minor, Failure> {
        let question = async {
            match source {
                DownloadSource::Official => official::newest(&self.downloader).await,
                DownloadSource::CondaForge => self.conda.newest(&self.downloader).await,
            }
        };
        self.ask(source, question).await
    }

    /// Each source, with its newest Kubernetes if it answers.
    pub async fn probe(&self) -> Vec<(DownloadSource, Option<Minor>)> {
        futures::future::join_all(self.sources.iter().map(async |&source| (source, self.newest_at(source).await.ok())))
            .await
    }

    /// The released minors whose servers are in the cache.
    pub fn servers(&self) -> Vec<Minor> {
        let stored = self.stored(Tool::Server(Minor(0).into()));
        let minors: std::collections::BTreeSet<Minor> = stored
            .iter()
            .filter(|(version, ..)| version.pre.is_empty())
            .map(|(version, ..)| Minor(version.minor as u16))
            .collect();
        minors.into_iter().collect()
    }

    /// The coming minor. From now on, its servers are those of its newest pre-release.
    pub async fn find_next(&self) -> Result<Minor> {
        let find = async || {
            let official = DownloadSource::Official;
            if self.sources.contains(&official)
                && !self.is_offline()
                && let Ok(version) = self.ask(official, official::prerelease(&self.downloader)).await
            {
                return Ok(Minor(version.minor as u16));
            }
            Ok(self.newest().await?.next())
        };
        self.next.get_or_try_init(find).await.copied()
    }

    /// The coming minor, if this run has asked for it.
    pub fn next(&self) -> Option<Minor> {
        self.next.get().copied()
    }

    pub(super) fn is_of_next(&self, tool: Tool) -> bool {
        matches!(tool, Tool::Server(version) | Tool::Kubectl(version) if Some(version.minor) == self.next())
    }
}
