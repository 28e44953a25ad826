//! `path`: the manifests in a file, a directory or a glob.

use std::path::{Path, PathBuf};

use anyhow::Result;
use async_trait::async_trait;
use kubematrix_host::files::{self, contents_digest};
use kubematrix_model::prose::some_of;

use crate::{
    config::format::SourceTable,
    manifest,
    manifest::boundary::Boundary,
    sources::{
        load::{Loaded, Loader, Site},
        sensitive::Sensitive,
        source::{Rebase, Source, SourceKind},
    },
};

pub const KIND: SourceKind = SourceKind { key: "path", options: &[], read };

#[derive(Debug, Clone)]
pub struct PathSource(pub String);

fn read(path: String, _: SourceTable, _: &str) -> Result<Box<dyn Source>, String> {
    if path.is_empty() {
        return Err("an empty path names nothing".to_owned());
    }
    Ok(Box::new(PathSource(path)))
}

#[async_trait(?Send)]
impl Source for PathSource {
    async fn load(&self, loader: &Loader<'_>, site: &Site<'_>) -> Result<Loaded> {
        let paths = loader.manifest_files(site, &self.0)?;
        if !loader.searches_subdirectories {
            mention_subdirectories(loader, &site.base.join(&self.0), &self.0);
        }
        Loaded::of_objects(loader.read(&paths)?, contents_digest(&paths))
    }

    fn write(&self, rebase: Rebase<'_>) -> Option<SourceTable> {
        Some(SourceTable { path: Some(rebase(&self.0)), ..SourceTable::default() })
    }

    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>> {
        Vec::new()
    }

    fn installs_from(&self, _: &Boundary) -> Vec<PathBuf> {
        let files = manifest::files::expand(Path::new(""), &self.0).unwrap_or_default();
        files.into_iter().flat_map(|file| file.canonicalize()).collect()
    }

    fn paths(&self) -> Vec<&str> {
        vec![&self.0]
    }
}

/// A pass must not seem to cover manifests that were never read.
fn mention_subdirectories(loader: &Loader<'_>, directory: &Path, written: &str) {
    let inside = files::entries(directory).unwrap_or_default().into_iter();
    let visible = |path: &PathBuf| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let unread = inside.filter(|path| visible(path) && !manifest::files::manifests_in(path).is_empty());
    let unread = Vec::from_iter(unread.map(|it| loader.git.label(&files::shown(&it))));
    if !unread.is_empty() {
        let (unread, written) = (some_of(&unread, 3), written.trim_end_matches('/'));
        loader.cache.note(format!("`{written}` does not include {unread}; `{written}/**/*.yaml` would"));
    }
}
