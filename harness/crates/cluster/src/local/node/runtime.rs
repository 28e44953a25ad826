//! The [`ContainerRuntime`] trait: one way of starting containers. The node itself works out each container's
//! environment, volumes, probes and restarts, so those are the same under every runtime.

use anyhow::Result;
use async_trait::async_trait;

use crate::{
    Program,
    local::node::{
        container::Container, log::LogWriter, network::PodSite, running::Running, view::PodView, wiring::Shared,
    },
};

#[async_trait]
pub trait ContainerRuntime: Send + Sync {
    /// Whether it runs this sort of program, on this host, in a Pod that has these images.
    async fn runs(&self, shared: &Shared, program: &Program, images: &[&str]) -> bool;

    /// Pulls an image if need be. [`Unavailable`](kubematrix_model::fault::Unavailable) says why it cannot run here.
    async fn obtain_image(&self, _shared: &Shared, name: &str) -> Result<crate::ObtainedImage> {
        anyhow::bail!("this runtime cannot run the image {name}")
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
    async fn stop(self: Box<Self>) {}
}
