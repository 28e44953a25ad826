//! Real Kubernetes servers behind one interface. A [`Provider`] starts a [`Cluster`] to a [`Spec`].

pub mod local;
mod quirks;

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use async_trait::async_trait;

use crate::{api::Api, results::ProviderName, version::Version};

/// How much of a control plane a row needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Profile {
    /// Enough to judge manifests.
    Bare,
    /// With controllers and admission webhooks.
    Full,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Spec {
    pub provider: ProviderName,
    pub version: Version,
    pub profile: Profile,
    pub gates: BTreeMap<String, bool>,
}

#[async_trait]
pub trait Provider: Send + Sync {
    /// Gets what a cluster of this version needs, and returns words that change when that does.
    async fn prepare(&self, version: Version) -> Result<String>;

    /// Returns once the cluster is ready. A failed start leaves nothing behind.
    async fn start(&self, spec: &Spec) -> Result<Box<dyn Cluster>>;
}

#[async_trait]
pub trait Cluster: Send + Sync {
    /// With an administrator's rights.
    fn api(&self) -> &Api;

    fn kubeconfig(&self) -> &Path;

    /// How a part of the cluster died, if one has.
    async fn casualty(&self) -> Option<String>;

    /// Has the controllers running, if the profile has any.
    async fn ensure_controllers(&self) -> Result<()>;

    /// Has the controllers running and aware of every CRD so far.
    async fn refresh_controllers(&self) -> Result<()>;

    /// Returns it to how it was when it started. An error says why that cannot be vouched for.
    async fn reset(&mut self) -> Result<()>;

    async fn stop(self: Box<Self>) -> Result<()>;
}
