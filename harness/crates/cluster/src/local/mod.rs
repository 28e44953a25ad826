//! The `local` provider: a real control plane as child processes, with no root and no container engine.

mod allowance;
mod daemon;
mod egress;
mod node;
mod plane;
mod reset;
mod rewind;
mod version;

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;
use futures::stream::BoxStream;
use kubematrix_api::Api;
use kubematrix_host::{
    cache::{Cache, Tool},
    process::scratch::Scratch,
};
use kubematrix_model::{
    Capabilities, Column, Profile,
    fault::Unavailable,
    version::{OLDEST, Version},
};
use serde_json::Value;

pub use self::allowance::ALLOWANCE;
use self::{
    node::Node,
    plane::{Plane, Programs},
    reset::CleanState,
};
use crate::{AuditLog, Cluster, Cost, Provider, STICKY_WRITE, Spec, StandInNode, Upgrader, audit};

/// Another program can take a port between our choosing it and the server binding it.
const PORT_TRIES: usize = 4;

/// etcd's history and the server's caches grow with each cell, so a long run takes a new control plane now and then.
const MOST_LEASES: usize = 200;

#[derive(Clone)]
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
    fn capabilities(&self) -> Capabilities {
        Capabilities { runs_pods: false, has_audit_log: true, can_upgrade: true, can_reset: true }
    }

    fn cost(&self) -> Cost {
        Cost { seconds_to_start: 3.0, most_at_once: usize::MAX }
    }

    fn unavailable_trait(&self, spec: &Spec) -> Option<String> {
        let has_own_range = plane::keeps_services_on_loopback(spec) && spec.platform.service_range.is_some();
        has_own_range.then(|| "with an operator or a scenario, 1.17 needs its Service range on loopback".to_owned())
    }

    async fn prepare(&self, column: &Column) -> Result<String> {
        let Programs { server, etcd } = self.programs(column.version).await?;
        Ok(format!("{} etcd {}", server.version, etcd.version))
    }

    async fn start(&self, spec: &Spec) -> Result<Box<dyn Cluster>> {
        let programs = self.programs(spec.column.version).await?;
        let mut tries = 1;
        let plane = loop {
            match Plane::boot(self.scratch.directory("cluster")?, programs.clone(), spec.clone()).await {
                Err(error) if tries < PORT_TRIES && format!("{error:#}").contains("address already in use") => {
                    tries += 1
                }
                booted => break booted.with_context(|| format!("Kubernetes {} did not start", spec.column.version))?,
            }
        };
        crate::traits::create_objects(&plane.api, &spec.platform).await?;
        let clean_state = CleanState::note(&plane.api, plane.store.clone()).await?;
        let mut cluster = LocalCluster {
            provider: self.clone(),
            plane,
            clean_state,
            profile: spec.profile,
            leases: 0,
            node: None,
            is_upgrading: AtomicBool::new(false),
            was_upgraded: AtomicBool::new(false),
            saw_sticky_write: AtomicBool::new(false),
        };
        cluster.begin_lease().await?;
        Ok(Box::new(cluster))
    }
}

struct LocalCluster {
    provider: Local,
    /// Only the full profile has one.
    node: Option<Node>,
    plane: Plane,
    clean_state: CleanState,
    profile: Profile,
    leases: usize,
    is_upgrading: AtomicBool,
    was_upgraded: AtomicBool,
    saw_sticky_write: AtomicBool,
}

impl LocalCluster {
    async fn begin_lease(&mut self) -> Result<()> {
        if self.profile == Profile::Full {
            let Local { cache, scratch } = self.provider.clone();
            self.node = Some(Node::start(self.plane.wiring.clone(), scratch, cache).await?);
        }
        self.leases += 1;
        self.plane.forget_logs();
        Ok(())
    }

    async fn stop_node(&mut self) {
        if let Some(node) = self.node.take() {
            node.stop().await;
        }
    }
}

#[async_trait]
impl Cluster for LocalCluster {
    fn api(&self) -> &Api {
        &self.plane.api
    }

    fn kubeconfig(&self) -> &Path {
        &self.plane.kubeconfig
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { has_audit_log: self.profile == Profile::Full, ..self.provider.capabilities() }
    }

    async fn crashed_component(&self) -> Option<String> {
        self.plane.crashed_component().await
    }

    async fn ensure_controllers(&self) -> Result<()> {
        if self.plane.controllers.is_running().await { Ok(()) } else { self.plane.start_controllers().await }
    }

    async fn refresh_controllers(&self) -> Result<()> {
        if self.plane.do_controllers_know_every_crd().await? { Ok(()) } else { self.plane.start_controllers().await }
    }

    async fn server_log(&self) -> String {
        self.plane.server.log.text()
    }

    async fn follow_log(&self, pod: &Value, container: &str, restart: u32) -> Result<BoxStream<'static, Vec<u8>>> {
        self.node.as_ref().and_then(|node| node.follow_log(pod, container, restart)).context("it has no log")
    }

    fn audit_log(&self) -> Option<&dyn AuditLog> {
        self.capabilities().has_audit_log.then_some(self)
    }

    fn upgrader(&self) -> Option<&dyn Upgrader> {
        Some(self)
    }

    fn stand_in_node(&self) -> Option<&dyn StandInNode> {
        Some(self.node.as_ref()?)
    }

    async fn reset(&mut self) -> Result<()> {
        ensure!(!*self.was_upgraded.get_mut(), "the server was upgraded");
        ensure!(self.plane.memory().await < ALLOWANCE.bytes, "the server has grown too large");
        ensure!(self.leases < MOST_LEASES, "it has served {MOST_LEASES} cells");
        // A node or a controller that kept running would write to etcd after the rewind.
        self.stop_node().await;
        self.plane.controllers.stop().await;
        self.take().await?;
        ensure!(!*self.saw_sticky_write.get_mut(), STICKY_WRITE);
        self.clean_state.restore(&self.plane.api, self.profile == Profile::Full).await?;
        self.begin_lease().await
    }

    async fn stop(mut self: Box<Self>) -> Result<()> {
        self.stop_node().await;
        self.plane.stop().await;
        Ok(())
    }
}

#[async_trait]
impl AuditLog for LocalCluster {
    async fn take(&self) -> Result<String> {
        let text = self.plane.audit.take();
        self.saw_sticky_write.fetch_or(audit::shows_sticky_write(&text), Ordering::SeqCst);
        Ok(node::network::with_pod_addresses(&text))
    }
}

#[async_trait]
impl Upgrader for LocalCluster {
    async fn upgrade(&self, spec: &Spec) -> Result<()> {
        let server = self.provider.programs(spec.column.version).await?.server;
        self.was_upgraded.store(true, Ordering::SeqCst);
        self.is_upgrading.store(true, Ordering::SeqCst);
        let restarted = self.plane.restart(server, spec).await;
        self.is_upgrading.store(false, Ordering::SeqCst);
        restarted.with_context(|| format!("Kubernetes {} did not start", spec.column.version))
    }

    fn is_upgrading(&self) -> bool {
        self.is_upgrading.load(Ordering::SeqCst)
    }
}
