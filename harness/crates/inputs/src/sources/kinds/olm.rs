//! `olm`: the directory of an OLM bundle.

use std::path::Path;

use anyhow::Result;
use async_trait::async_trait;
use kubematrix_host::files::contents_digest;

use crate::{
    config::format::SourceTable,
    manifest,
    sources::{
        Installable,
        load::{Loaded, Loader, Site},
        olm::Bundle,
        sensitive::Sensitive,
        source::{Rebase, Source, SourceKind},
    },
};

pub const KIND: SourceKind = SourceKind { key: "olm", options: &[], read };

#[derive(Debug, Clone)]
pub struct OlmSource(pub String);

fn read(directory: String, _: SourceTable, _: &str) -> Result<Box<dyn Source>, String> {
    Ok(Box::new(OlmSource(directory)))
}

#[async_trait(?Send)]
impl Source for OlmSource {
    async fn load(&self, loader: &Loader<'_>, site: &Site<'_>) -> Result<Loaded> {
        let inner = Path::new(&self.0).join("manifests").display().to_string();
        let written = if site.base.join(&inner).is_dir() { &inner } else { &self.0 };
        let mut paths = loader.manifest_files(site, written)?;
        paths.retain(|path| manifest::files::looks_like_manifest(path));
        let bundle = Bundle::new(loader.read(&paths)?, site.namespace).map_err(|error| site.entry.locate(error))?;
        let version = bundle.version.clone();
        Ok(Loaded { version, ..Loaded::new(Installable::Bundle(bundle), contents_digest(&paths)) })
    }

    fn write(&self, rebase: Rebase<'_>) -> Option<SourceTable> {
        Some(SourceTable { olm: Some(rebase(&self.0)), ..SourceTable::default() })
    }

    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>> {
        Vec::new()
    }

    fn paths(&self) -> Vec<&str> {
        vec![&self.0]
    }
}
