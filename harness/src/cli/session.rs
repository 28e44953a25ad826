//! What every command that fetches or starts something needs. A [`Session`] owns the cache and the scratch directory.

use std::{path::Path, sync::Arc};

use anyhow::Result;
use kubematrix_host::{
    cache::{Cache, Network},
    process::scratch::Scratch,
};
use kubematrix_inputs::{
    config,
    config::Matrix,
    git::Git,
    plan::{lending, load::RowLoader, row::LoadedRow},
    sources::load::Loader,
};
use kubematrix_model::{
    fault::BadInput,
    version::{OLDEST, Range, Version},
};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::{
    cli::progress::Progress,
    runner::{Context, Options, Update},
};

pub struct Session {
    pub progress: Progress,
    pub cache: Arc<Cache>,
    pub git: Git,
    pub scratch: Arc<Scratch>,
}

impl Session {
    pub fn open(network: Network) -> Result<Self> {
        let progress = Progress::new();
        let cache = Arc::new(Cache::open(network, progress.listener())?);
        let scratch = Arc::new(Scratch::create()?);
        Ok(Self { progress, git: Git::new(&cache, &scratch), cache, scratch })
    }

    pub fn fetching(how: &crate::cli::args::Fetching) -> Result<Self> {
        let session = Self::open(if how.offline { Network::Never } else { Network::WhenNeeded })?;
        session.cache.add_mirrors(&how.mirrors.all);
        Ok(session)
    }

    pub async fn versions(&self, range: &Range) -> Result<Vec<Version>> {
        let newest = if range.needs_newest() { self.cache.newest().await? } else { OLDEST };
        let next = if range.has_next() { self.cache.find_next().await? } else { OLDEST };
        Ok(range.versions(newest, next).map_err(BadInput::of)?)
    }

    pub async fn config(&self, path: &Path) -> (Matrix, BadInput) {
        self.cache.add_mirrors(&config::mirrors(path));
        let mut tags = config::Tags::new();
        for repository in config::repositories(path) {
            let listed = self.git.tags(&repository, &config::directory_of(path)).await;
            tags.insert(repository, listed.map_err(|error| format!("{error:#}")));
        }
        config::load(path, &tags)
    }

    pub fn loader(&self) -> Loader<'_> {
        Loader::new(&self.cache, &self.scratch, &self.git)
    }

    /// The rows at `indexes` with their files read, or those files' problems after the `problems` met so far.
    pub async fn load_rows(&self, matrix: &Matrix, indexes: &[usize], problems: BadInput) -> Result<Vec<LoadedRow>> {
        self.load_rows_with(&mut self.loader(), matrix, indexes, problems).await
    }

    /// The same, with a loader that may have read some of the files already.
    pub async fn load_rows_with(
        &self,
        loader: &mut Loader<'_>,
        matrix: &Matrix,
        indexes: &[usize],
        problems: BadInput,
    ) -> Result<Vec<LoadedRow>> {
        // The rows of an inventory that do not run may still have what the others need.
        let is_inventory = matrix.rows.iter().any(|row| row.is_inventory);
        loader.searches_subdirectories |= is_inventory;
        let mut loader = RowLoader::new(&matrix.rows, loader);
        loader.problems = problems;
        let mut loaded = Vec::new();
        for index in if is_inventory { Vec::from_iter(0..matrix.rows.len()) } else { indexes.to_vec() } {
            loaded.push(loader.load(index).await);
        }
        if is_inventory {
            lending::lend(&mut loaded);
            loaded = indexes.iter().map(|index| std::mem::take(&mut loaded[*index])).collect();
        }
        let mask = matrix.secrets.mask();
        Ok(loader.problems.reworded(|problem| mask.apply(problem)).or(loaded)?)
    }

    pub fn context(&self, options: Options) -> (Arc<Context>, UnboundedReceiver<Update>) {
        let (sender, receiver) = unbounded_channel();
        (Arc::new(Context::new(self.cache.clone(), self.scratch.clone(), options, sender)), receiver)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.progress.clear();
    }
}
