//! What the parts of the stand-in node share: its name and address, and its ties to the control plane.

use std::{
    collections::HashMap,
    net::Ipv4Addr,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use kubematrix_api::Api;
use kubematrix_host::process::scratch::Scratch;
use kubematrix_model::fault::NoVerdict;
use tokio::sync::watch;

use crate::{
    PodPrograms,
    local::node::{log::Logs, routes::Routes},
};

pub const NAME: &str = "kubematrix";

/// 198.18.0.0/15 is set aside for tests, so no Pod's address is a real host's.
pub const ADDRESS: Ipv4Addr = Ipv4Addr::new(198, 18, 0, 1);

/// What the node needs of its control plane.
#[derive(Clone)]
pub struct Wiring {
    pub api: Api,
    pub port: u16,
    pub platform: Arc<kubematrix_model::Platform>,
    /// The server's CA certificate.
    pub authority: String,
    pub routes: Arc<Routes>,
    pub logs: Arc<Logs>,
    pub directory: PathBuf,
    pub flags: Arc<Flags>,
}

/// What has happened on the node since the cluster was last clean.
#[derive(Default)]
pub struct Flags {
    /// An image has run. It may use the API server, so that must no longer lead to the host's files or network.
    pub has_run_an_image: std::sync::atomic::AtomicBool,
    /// An `exec` or a `port-forward` was turned away that a real node would have served.
    pub has_turned_away: std::sync::atomic::AtomicBool,
}

pub struct Shared {
    pub wiring: Wiring,
    pub scratch: Arc<Scratch>,
    pub cache: Arc<kubematrix_host::cache::Cache>,
    /// What to run for each Pod, by its UID.
    pub programs: watch::Sender<HashMap<String, PodPrograms>>,
    /// Why a Pod could not be run, through no fault of its own.
    pub failure: Mutex<Option<NoVerdict>>,
}

impl Shared {
    /// Only the first failure is kept, as the others follow from it.
    pub fn fail(&self, error: anyhow::Error) {
        self.failure.lock().unwrap_or_else(std::sync::PoisonError::into_inner).get_or_insert(error.into());
    }
}
