//! Objects that were read from standard input or from a live cluster. No config can name them.

use anyhow::Result;
use async_trait::async_trait;
use kubematrix_model::{Object, digest::digest_of, prose::join};

use crate::{
    config::format::SourceTable,
    sources::{
        load::{Loaded, Loader, Site},
        sensitive::Sensitive,
        source::{Rebase, Source},
    },
};

#[derive(Debug, Clone)]
pub struct ObjectsSource(pub Vec<Object>);

#[async_trait(?Send)]
impl Source for ObjectsSource {
    async fn load(&self, _: &Loader<'_>, _: &Site<'_>) -> Result<Loaded> {
        Loaded::of_objects(self.0.clone(), digest_of(join(self.0.iter().map(|it| &it.body), "").as_bytes()))
    }

    fn write(&self, _: Rebase<'_>) -> Option<SourceTable> {
        None
    }

    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>> {
        Vec::new()
    }

    fn unsaved_objects(&self) -> Option<&[Object]> {
        Some(&self.0)
    }
}
