//! The providers of a run, each prepared once.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use kubematrix_cluster::{BootFailure, external::External, kind::KindProvider, local::Local};
use kubematrix_host::{cache::Cache, process::scratch::Scratch};
use kubematrix_inputs::plan::row::LoadedRow;
use kubematrix_model::{Column, record::ProviderName, version::Minor};

use crate::runner::Options;

pub struct Providers {
    pub local: Local,
    pub kind: KindProvider,
    pub external: Arc<External>,
    /// By `--provider`.
    pub chosen: Option<ProviderName>,
    /// The columns whose kind node did not come up, and whose cells now run on `local`.
    pub unbootable: Mutex<HashMap<Column, BootFailure>>,
}

impl Providers {
    pub fn new(cache: &Arc<Cache>, scratch: &Arc<Scratch>, options: &Options) -> Self {
        Self {
            local: Local { cache: cache.clone(), scratch: scratch.clone() },
            kind: KindProvider::new(cache.clone(), scratch.clone(), options.kind.clone()),
            external: Arc::new(External::new(scratch.clone())),
            chosen: options.provider,
            unbootable: Mutex::default(),
        }
    }

    /// Those to try, best first.
    pub fn candidates(&self, loaded: &LoadedRow, minor: Minor) -> Vec<ProviderName> {
        let gains_from_nodes = match &loaded.row.run {
            Some(run) => run.has_image(),
            None => loaded.scenarios_on(minor).any(|scenario| scenario.needs_nodes),
        };
        match self.chosen {
            _ if loaded.platform.commands.is_some() => vec![ProviderName::External],
            Some(provider) => vec![provider],
            // On kind the manifests' images would run in place of the commands.
            None if loaded.row.run.is_some() && !gains_from_nodes => vec![ProviderName::Local],
            None if gains_from_nodes => vec![ProviderName::Kind, ProviderName::Local],
            None => vec![ProviderName::Local, ProviderName::Kind],
        }
    }
}
