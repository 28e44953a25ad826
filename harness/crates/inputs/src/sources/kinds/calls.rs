//! The kinds that a live cluster's clients ask for. No config can name them.

use anyhow::Result;
use async_trait::async_trait;
use kubematrix_model::digest::digest_of;

use crate::{
    config::format::SourceTable,
    sources::{
        Call, Installable,
        load::{Loaded, Loader, Site},
        sensitive::Sensitive,
        source::{Rebase, Source},
    },
};

#[derive(Debug, Clone)]
pub struct CallsSource(pub Vec<Call>);

#[async_trait(?Send)]
impl Source for CallsSource {
    async fn load(&self, _: &Loader<'_>, _: &Site<'_>) -> Result<Loaded> {
        Ok(Loaded::new(Installable::Calls(self.0.clone()), digest_of(format!("{:?}", self.0).as_bytes())))
    }

    fn write(&self, _: Rebase<'_>) -> Option<SourceTable> {
        None
    }

    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>> {
        Vec::new()
    }
}
