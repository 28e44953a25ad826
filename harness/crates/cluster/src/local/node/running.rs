//! One run of a container, as the node sees it under every runtime.

use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;
use kubematrix_host::process::Child;

use crate::sandbox::{self, exec::ExecTarget};

#[async_trait]
pub trait Running: Send + Sync {
    /// Its exit code. An error is a fault of the runtime, and never the container's. It may be cancelled and called again.
    async fn wait(&mut self) -> Result<i32>;

    /// If it is a process of this host, so that the node can see whether it is busy.
    fn process_group(&self) -> Option<u32> {
        None
    }

    fn exec_target(&self) -> Option<ExecTarget> {
        None
    }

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

/// Why no node would start a container. It ends at once, with the code that containerd gives.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CannotStart(pub String);

#[async_trait]
impl Running for CannotStart {
    async fn wait(&mut self) -> Result<i32> {
        Ok(kubematrix_model::timeline::ProcessExit::START_ERROR as i32)
    }

    async fn stop(self: Box<Self>, _: Duration) {}
}
