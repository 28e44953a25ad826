//! `url`: a manifest that is downloaded.

use anyhow::Result;
use async_trait::async_trait;
use kubematrix_host::files::{self, file_digest};
use kubematrix_model::prose::{pattern, without_login};

use crate::{
    config::format::SourceTable,
    manifest,
    sources::{
        load::{Loaded, Loader, Site},
        sensitive::Sensitive,
        source::{Rebase, Source, SourceKind},
    },
};

pub const KIND: SourceKind = SourceKind { key: "url", options: &["sha256"], read };

#[derive(Debug, Clone)]
pub struct UrlSource {
    pub url: String,
    pub sha256: Option<String>,
}

fn read(url: String, table: SourceTable, _: &str) -> Result<Box<dyn Source>, String> {
    if !url::Url::parse(&url).is_ok_and(|url| ["http", "https"].contains(&url.scheme())) {
        return Err(
            "this source is not an http or https URL; in a password, write `/` as %2F and `#` as %23".to_owned()
        );
    }
    if table.sha256.as_ref().is_some_and(|sum| !pattern!("^[0-9a-fA-F]{64}$").is_match(sum)) {
        return Err("`sha256` must be 64 hexadecimal digits, as `sha256sum` prints them".to_owned());
    }
    Ok(Box::new(UrlSource { url, sha256: table.sha256 }))
}

#[async_trait(?Send)]
impl Source for UrlSource {
    async fn load(&self, loader: &Loader<'_>, site: &Site<'_>) -> Result<Loaded> {
        let path =
            loader.cache.url(&self.url, self.sha256.as_deref()).await.map_err(|error| site.entry.locate(error))?;
        let name = without_login(self.url.split('?').next().unwrap_or(&self.url));
        Loaded::of_objects(manifest::parse(&files::read_text(&path)?, &name)?, file_digest(&path)?)
    }

    fn write(&self, _: Rebase<'_>) -> Option<SourceTable> {
        Some(SourceTable { url: Some(self.url.clone()), sha256: self.sha256.clone(), ..SourceTable::default() })
    }

    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>> {
        vec![Sensitive::Url(&mut self.url)]
    }
}
