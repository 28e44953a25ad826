//! `git`: any other source, at a commit of a Git repository.

use anyhow::Result;
use async_trait::async_trait;

use crate::{
    config::format::SourceTable,
    git,
    sources::{
        ChartSpec,
        load::{Loaded, Loader, Site},
        sensitive::Sensitive,
        source::{Rebase, Source},
    },
};

#[derive(Debug, Clone)]
pub struct GitSource {
    repository: String,
    reference: String,
    /// Its paths are relative to that commit's tree.
    source: Box<dyn Source>,
}

impl GitSource {
    pub fn new(repository: String, reference: Option<String>, source: Box<dyn Source>) -> Self {
        Self { repository, reference: reference.unwrap_or("HEAD".to_owned()), source }
    }
}

#[async_trait(?Send)]
impl Source for GitSource {
    async fn load(&self, loader: &Loader<'_>, site: &Site<'_>) -> Result<Loaded> {
        let tree = loader.git.tree(&self.repository, site.base, &self.reference, "").await;
        let (tree, _) = tree.map_err(|error| site.entry.locate(error))?;
        self.source.load(loader, &Site { base: &tree, ..*site }).await
    }

    fn write(&self, rebase: Rebase<'_>) -> Option<SourceTable> {
        Some(SourceTable {
            git: Some(if git::is_url(&self.repository) { self.repository.clone() } else { rebase(&self.repository) }),
            reference: Some(self.reference.clone()),
            ..self.source.write(&str::to_owned)?
        })
    }

    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>> {
        let mut parts = vec![Sensitive::Url(&mut self.repository)];
        parts.extend(self.source.sensitive_parts());
        parts
    }

    fn starting_point(&self) -> Option<&str> {
        self.source.starting_point()
    }

    fn chart(&self) -> Option<&ChartSpec> {
        self.source.chart()
    }
}
