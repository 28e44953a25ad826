//! The [`ContainerRuntime`] trait: one way of starting containers. The node itself works out each container's
//! environment, volumes, probes and restarts, so those are the same under every runtime.

use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;
use kubematrix_host::process::Child;

use crate::{
    Program,
    local::node::{
        container::{Container, PodSite},
        log::LogWriter,
        view::PodView,
        wiring::Shared,
    },
    sandbox,
};

#[async_trait]
pub trait ContainerRuntime: Send + Sync {
    /// Whether it runs this sort of program, on this host.
    async fn runs(&self, shared: &Shared, program: &Program) -> bool;

    /// Pulls an image if need be. [`Unavailable`](kubematrix_model::fault::Unavailable) says why it cannot run here.
    async fn obtain_image(&self, _shared: &Shared, _name: &str) -> Result<()> {
        Ok(())
    }

    /// Sets up what its containers in one Pod share. `first` is the first of those.
    async fn prepare(&self, site: &PodSite<'_>, first: &Container<'_>) -> Result<Box<dyn PreparedPod>>;
}

#[async_trait]
pub trait PreparedPod: Send + Sync {
    /// The directory of its network. `None` if its containers are on the host's.
    fn network_directory(&self) -> Option<&std::path::Path>;

    /// Called again for each restart, with the Pod as it then is.
    async fn start(&self, container: &Container<'_>, pod: &PodView, log: &LogWriter) -> Result<Box<dyn Running>>;

    /// Called once its containers have stopped.
    async fn stop(self: Box<Self>);
}

/// One run of a container.
#[async_trait]
pub trait Running: Send + Sync {
    /// Its exit code. An error is a fault of the runtime, and never the container's. It may be cancelled and called again.
    async fn wait(&mut self) -> Result<i32>;

    /// If it is a process of this host, so that the node can see whether it is busy.
    fn process_group(&self) -> Option<u32>;

    async fn stop(self: Box<Self>, grace: Duration);
}

#[async_trait]
impl Running for Child {
    async fn wait(&mut self) -> Result<i32> {
        Ok(sandbox::exit_code(Child::wait(self).await?))
    }

    fn process_group(&self) -> Option<u32> {
        Some(self.id())
    }

    async fn stop(mut self: Box<Self>, grace: Duration) {
        Child::stop(&mut self, grace).await;
    }
}
