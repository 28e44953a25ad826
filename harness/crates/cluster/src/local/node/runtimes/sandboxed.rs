//! A command in namespaces of its own, where it has a Pod's network and paths. It still sees the host's files and
//! processes, so this is no place for an image.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, bail};
use async_trait::async_trait;
use kubematrix_host::{engine::MOUNT, process::Child};

use crate::{
    Program,
    local::node::{
        container::Container,
        log::LogWriter,
        network::{HeldNetwork, PodSite},
        running::Running,
        runtime::{ContainerRuntime, PreparedPod},
        service_links,
        view::PodView,
        wiring::Shared,
    },
    sandbox,
    sandbox::exec::ExecTarget,
};

pub struct Sandboxed;

struct SandboxedPod(Arc<HeldNetwork>);

/// Our helper, which becomes the container's program.
struct Helper {
    child: Child,
    target: ExecTarget,
    container: String,
    fault_file: PathBuf,
}

#[async_trait]
impl ContainerRuntime for Sandboxed {
    async fn runs(&self, shared: &Shared, program: &Program, _: &[&str]) -> bool {
        matches!(program, Program::Command(_)) && sandbox::unavailable_reason(shared.scratch.path()).await.is_none()
    }

    async fn prepare(&self, site: &PodSite<'_>, _: &Container<'_>) -> Result<Box<dyn PreparedPod>> {
        Ok(Box::new(SandboxedPod(HeldNetwork::of(site).await?)))
    }
}

#[async_trait]
impl PreparedPod for SandboxedPod {
    fn network_directory(&self) -> Option<&Path> {
        Some(&self.0.network.directory)
    }

    async fn start(&self, container: &Container<'_>, pod: &PodView, log: &LogWriter) -> Result<Box<dyn Running>> {
        let links = service_links::of(&container.shared.wiring.api, pod, true).await?;
        let mut recipe = container.launch_command(pod, links, Path::new(MOUNT)).await?;
        recipe.network_of = Some(self.0.holder.id());
        let (child, output) = Child::spawn_piped(&mut sandbox::helper("container", &container.directory, &recipe)?)?;
        log.copy_from(output);
        let fault_file = container.directory.join(sandbox::FAULT_FILE);
        let target = ExecTarget {
            process: child.id(),
            is_image: false,
            network_of: self.0.holder.id(),
            env: recipe.env,
            directory: recipe.directory.unwrap_or_default(),
        };
        Ok(Box::new(Helper { child, target, container: container.spec.name.clone(), fault_file }))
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

    fn exec_target(&self) -> Option<ExecTarget> {
        Some(self.target.clone())
    }

    async fn stop(mut self: Box<Self>, grace: Duration) {
        self.child.stop(grace).await;
    }
}
