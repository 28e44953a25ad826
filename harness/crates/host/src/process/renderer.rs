//! Running a program that turns a repository's files into manifests, as Helm, kustomize and helmfile do. Those files may
//! be a stranger's, so each [`Renderer`] has limits, and can be kept to the files that it is given.

use std::{path::PathBuf, time::Duration};

use anyhow::{Result, bail};
use kubematrix_model::fault::BadInput;

use crate::{
    os::{confinement, host, processes},
    process::{Child, Command, Output, capture::Capture},
};

const MOST_MEMORY: u64 = 2 << 30;
const MOST_OUTPUT: usize = 128 << 20;
const SAMPLE_INTERVAL: Duration = Duration::from_millis(50);

pub struct Renderer<'a> {
    pub command: &'a mut Command,
    /// The program and the file that it renders, as in "Helm rendering charts/shop/Chart.yaml".
    pub work: String,
    /// Time on the processor is the same on a busy host. Time on the clock is only the last bound.
    pub processor_time: Duration,
    pub clock_time: Duration,
}

/// All that a confined renderer may touch, besides its own program and the system's libraries.
#[derive(Default)]
pub struct Access {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    pub network: bool,
}

impl<'a> Renderer<'a> {
    pub fn new(command: &'a mut Command, work: String) -> Self {
        Self { command, work, processor_time: Duration::from_secs(30), clock_time: Duration::from_secs(600) }
    }

    /// Returns false if this host cannot confine a program.
    pub fn confine(&mut self, mut access: Access) -> Result<bool> {
        access.readable.push(self.command.as_std().get_program().into());
        confinement::confine(self.command, &access.readable, &access.writable, access.network)
    }

    /// A renderer that goes past a limit is ended, and its input is [`BadInput`].
    pub async fn run(self) -> Result<Output> {
        let (stdout, stderr) = (Capture::new(MOST_OUTPUT), Capture::for_log());
        let mut child = Child::spawn_into(self.command, &stdout, &stderr)?;
        let id = child.id();
        let ending = tokio::select! {
            status = tokio::time::timeout(self.clock_time, child.wait()) => Ok(status.ok().transpose()?),
            limit = exceeded_limit(id, self.processor_time, &stdout) => Err(limit),
        };
        child.kill().await;
        let (text, stderr) = (stdout.finish().await, stderr.finish().await);
        let limit = match ending {
            Ok(status) if stdout.is_whole() => return Ok(Output { status, stdout: text, stderr }),
            Ok(_) => output_limit(),
            Err(limit) => limit,
        };
        bail!(BadInput::of(format!("{} went past the limit of {limit}; look for a loop in it", self.work)))
    }
}

fn output_limit() -> String {
    format!("{} MiB of output", MOST_OUTPUT >> 20)
}

/// Returns only when the process has gone past a limit, with that limit in words.
async fn exceeded_limit(id: u32, processor_time: Duration, stdout: &Capture) -> String {
    loop {
        tokio::time::sleep(SAMPLE_INTERVAL).await;
        if host::resident_memory(id) > MOST_MEMORY {
            return format!("{} GiB of memory", MOST_MEMORY >> 30);
        }
        if processes::processor_time(id).is_some_and(|used| used > processor_time) {
            return format!("{} s of processor time", processor_time.as_secs());
        }
        if !stdout.is_whole() {
            return output_limit();
        }
    }
}
