//! A command in namespaces of its own, where it has a Pod's network and paths. It still sees the host's files and
//! processes, so this is no place for an image.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use async_trait::async_trait;
use kubematrix_host::{
    engine::MOUNT,
    process::{Child, capture::Capture},
};

use crate::{
    Program,
    local::node::{
        container::{Container, PodSite},
        log::LogWriter,
        network::{self, Network},
        runtime::{ContainerRuntime, PreparedPod, Running},
        view::PodView,
        wiring::Shared,
    },
    sandbox,
};

pub struct Sandboxed;

struct SandboxedPod {
    /// Keeps the network namespace alive, as Kubernetes' pause container does.
    holder: Child,
    network: Network,
}

/// Our helper, which becomes the container's program.
struct Helper {
    child: Child,
    container: String,
    fault_file: PathBuf,
}

#[async_trait]
impl ContainerRuntime for Sandboxed {
    async fn runs(&self, shared: &Shared, program: &Program) -> bool {
        matches!(program, Program::Command(_)) && sandbox::unavailable_reason(shared.scratch.path()).await.is_none()
    }

    async fn prepare(&self, site: &PodSite<'_>, _: &Container<'_>) -> Result<Box<dyn PreparedPod>> {
        let (network, recipe) = Network::open(site).await?;
        let log = Capture::for_log();
        let mut holder =
            Child::spawn_into(&mut sandbox::helper("pod-network", &network.directory, &recipe)?, &log, &log)?;
        network.until_held(&mut holder, &log).await?;
        Ok(Box::new(SandboxedPod { holder, network }))
    }
}

#[async_trait]
impl PreparedPod for SandboxedPod {
    fn network_directory(&self) -> Option<&Path> {
        Some(&self.network.directory)
    }

    async fn start(&self, container: &Container<'_>, pod: &PodView, log: &LogWriter) -> Result<Box<dyn Running>> {
        let mut recipe = container.launch_command(pod, network::api_variables(), Path::new(MOUNT)).await?;
        recipe.network_of = Some(self.holder.id());
        let (child, output) = Child::spawn_piped(&mut sandbox::helper("container", &container.directory, &recipe)?)?;
        log.copy_from(output);
        let fault_file = container.directory.join(sandbox::FAULT_FILE);
        Ok(Box::new(Helper { child, container: container.spec.name.clone(), fault_file }))
    }

    async fn stop(mut self: Box<Self>) {
        self.holder.kill().await;
    }
}

#[async_trait]
impl Running for Helper {
    async fn wait(&mut self) -> Result<i32> {
        let code = Running::wait(&mut self.child).await?;
        match fs::read_to_string(&self.fault_file) {
            Ok(fault) => bail!("the container {} could not be started: {fault}", self.container),
            Err(_) => Ok(code),
        }
    }

    fn process_group(&self) -> Option<u32> {
        self.child.process_group()
    }

    async fn stop(mut self: Box<Self>, grace: Duration) {
        self.child.stop(grace).await;
    }
}
