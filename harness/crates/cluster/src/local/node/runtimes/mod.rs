//! Every [`ContainerRuntime`], one to a file.

mod bubblewrapped;
mod engine;
mod plain_process;
mod sandboxed;

use anyhow::{Result, bail};

use crate::{
    Program,
    local::node::{runtime::ContainerRuntime, wiring::Shared},
};

/// In order of preference.
const RUNTIMES: &[&dyn ContainerRuntime] =
    &[&sandboxed::Sandboxed, &plain_process::PlainProcess, &bubblewrapped::Bubblewrapped, &engine::EngineRuntime];

/// The first runtime that runs a program, with its place in the list, which tells it from the others.
pub async fn for_program(
    shared: &Shared,
    program: &Program,
    images: &[&str],
) -> Result<(usize, &'static dyn ContainerRuntime)> {
    for (place, runtime) in RUNTIMES.iter().enumerate() {
        if runtime.runs(shared, program, images).await {
            return Ok((place, *runtime));
        }
    }
    bail!("no container runtime of this host runs such a program")
}
