//! The `local` provider: a real control plane as child processes, with no root and no container engine.

mod daemon;
mod egress;
mod plane;
mod reset;
mod rewind;

use std::{path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;

use self::{
    plane::{Plane, Programs},
    reset::Pristine,
};
use super::{Cluster, Profile, Provider, Spec};
use crate::{
    api::Api,
    cache::{Cache, Tool},
    fault::Unavailable,
    process::scratch::Scratch,
    version::{OLDEST, Version},
};

/// A free port can be taken between our choosing it and the server's binding it.
const PORT_TRIES: usize = 4;
/// A server never returns the memory of the CRDs that it has served, so one that has grown to this is replaced.
const MOST_MEMORY: u64 = 1 << 30;

pub struct Local {
    pub cache: Arc<Cache>,
    pub scratch: Arc<Scratch>,
}

impl Local {
    async fn programs(&self, version: Version) -> Result<Programs> {
        if !cfg!(target_os = "linux") {
            return Err(Unavailable("the local provider needs Linux; use --provider kind".to_owned()).into());
        }
        if version.minor < OLDEST {
            return Err(Unavailable(format!(
                "Kubernetes {version} is older than {OLDEST}, the oldest that can be run"
            ))
            .into());
        }
        let (server, etcd) =
            tokio::join!(self.cache.tool(Tool::Server(version)), self.cache.tool(Tool::etcd_for(version.minor)));
        Ok(Programs { server: server?, etcd: etcd? })
    }
}

#[async_trait]
impl Provider for Local {
    async fn prepare(&self, version: Version) -> Result<String> {
        let Programs { server, etcd } = self.programs(version).await?;
        Ok(format!("{} etcd {}", server.version, etcd.version))
    }

    async fn start(&self, spec: &Spec) -> Result<Box<dyn Cluster>> {
        let programs = self.programs(spec.version).await?;
        let mut tries = 1;
        let plane = loop {
            match Plane::boot(self.scratch.directory("cluster")?, programs.clone(), spec.clone()).await {
                Err(error) if tries < PORT_TRIES && format!("{error:#}").contains("address already in use") => {
                    tries += 1
                }
                booted => break booted.with_context(|| format!("Kubernetes {} did not start", spec.version))?,
            }
        };
        let pristine = Pristine::note(&plane.api, plane.store.clone()).await?;
        Ok(Box::new(LocalCluster { plane, pristine, profile: spec.profile }))
    }
}

struct LocalCluster {
    plane: Plane,
    pristine: Pristine,
    profile: Profile,
}

#[async_trait]
impl Cluster for LocalCluster {
    fn api(&self) -> &Api {
        &self.plane.api
    }

    fn kubeconfig(&self) -> &Path {
        &self.plane.kubeconfig
    }

    async fn casualty(&self) -> Option<String> {
        self.plane.casualty().await
    }

    async fn ensure_controllers(&self) -> Result<()> {
        if self.plane.controllers.is_running().await { Ok(()) } else { self.plane.start_controllers().await }
    }

    async fn refresh_controllers(&self) -> Result<()> {
        self.plane.start_controllers().await
    }

    async fn reset(&mut self) -> Result<()> {
        ensure!(self.plane.memory().await < MOST_MEMORY, "the server has grown too large");
        // Left running, it would write after the rewind.
        self.plane.controllers.stop().await;
        self.pristine.restore(&self.plane.api, self.profile == Profile::Full).await
    }

    async fn stop(self: Box<Self>) -> Result<()> {
        self.plane.stop().await;
        Ok(())
    }
}
