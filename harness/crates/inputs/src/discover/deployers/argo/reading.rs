//! One Application while its sources are read, and the repositories that they name.

use std::path::PathBuf;

use kubematrix_model::json::Fields;
use serde_json::Value;

use super::spec::ApplicationSource;
use crate::discover::{repository::Tree, scope::Scope, view};

pub struct Reading<'a> {
    pub scope: &'a Scope<'a>,
    pub name: &'a str,
    pub namespace: &'a str,
    /// They stay JSON, since a file in their repository may be laid over each.
    pub written: &'a [Value],
    /// The values files that have been read.
    pub reads: Vec<PathBuf>,
}

impl<'a> Reading<'a> {
    pub fn new(scope: &'a Scope<'a>, name: &'a str, spec: &'a Value) -> Self {
        let single = spec.pointer("/sourceHydrator/drySource").unwrap_or(&spec["source"]);
        let written = Some(spec.items("/sources")).filter(|it| !it.is_empty()).unwrap_or(std::slice::from_ref(single));
        Self { scope, name, namespace: spec.text("/destination/namespace"), written, reads: Vec::new() }
    }

    pub async fn tree_of(&self, source: &ApplicationSource) -> Result<Tree, String> {
        self.scope
            .repository
            .tree(self.scope.loader, &source.repo_url, source.target_revision.as_deref().unwrap_or_default())
            .await
    }

    /// The tree of the source that has this `ref`.
    pub async fn lender(&self, alias: &str) -> Result<Tree, String> {
        let mut all = self.written.iter().map(view::of::<ApplicationSource>);
        self.tree_of(&all.find(|it| it.alias.as_deref() == Some(alias)).ok_or(format!("no source has `ref: {alias}`"))?)
            .await
    }
}
