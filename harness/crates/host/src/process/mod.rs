//! Child processes. A [`Child`] has its own process group and a mark in its environment, so that it and whatever it
//! starts can be found and ended.

pub mod capture;
pub mod engine_socket;
mod marks;
pub mod renderer;
pub mod scratch;

use std::{
    ffi::{OsStr, OsString},
    path::PathBuf,
    process::{ExitStatus, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use kubematrix_model::prose::last_lines;
use rustix::process::{Pid, Signal, kill_process_group};
use tokio::net::unix::pipe;
pub use tokio::process::Command;

pub use self::marks::{mark, run_id};
use self::{capture::Capture, marks::kill_marked};
use crate::os::processes;

/// A command with the user's environment, but without the variables that lead to the user's own clusters.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if ["KUBERNETES_", "HELM_KUBE", "HELM_NAMESPACE"].iter().any(|prefix| text.starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    engine_socket::hide_from(command.as_std_mut());
    command.env("KUBECONFIG", "/dev/null").stdin(Stdio::null());
    command
}

/// The value of PATH with these directories in front.
pub fn search_path(first: &[PathBuf]) -> Result<OsString> {
    let inherited = std::env::var_os("PATH").unwrap_or_else(|| "/usr/bin:/bin".into());
    Ok(std::env::join_paths(first.iter().cloned().chain(std::env::split_paths(&inherited)))?)
}

/// A command with an empty environment.
pub fn bare_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_clear().stdin(Stdio::null());
    command
}

/// Dropping it kills its process group.
pub struct Child {
    inner: tokio::process::Child,
    group: Pid,
    mark: String,
}

impl Child {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let mark = mark(command);
        let inner = command.process_group(0).spawn();
        let inner = inner.with_context(|| format!("cannot start {}", command.as_std().get_program().display()))?;
        let group = inner.id().and_then(|id| Pid::from_raw(id as i32)).context("a new process has no id")?;
        Ok(Self { inner, group, mark })
    }

    /// Starts it with its output going to `stdout` and `stderr`, which may be the same.
    pub fn spawn_into(command: &mut Command, stdout: &Capture, stderr: &Capture) -> Result<Self> {
        let child = Self::spawn(command.stdout(stdout.pipe()?).stderr(stderr.pipe()?));
        // The command holds the pipes' write ends, and the readers would never see them close.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        child
    }

    /// Starts it with both of its output streams going to the pipe that is returned.
    pub fn spawn_piped(command: &mut Command) -> Result<(Self, pipe::Receiver)> {
        let (sender, receiver) = pipe::pipe()?;
        let sender = sender.into_blocking_fd()?;
        let child = Self::spawn(command.stdout(sender.try_clone()?).stderr(sender));
        command.stdout(Stdio::null()).stderr(Stdio::null());
        Ok((child?, receiver))
    }

    pub fn id(&self) -> u32 {
        self.group.as_raw_pid() as u32
    }

    pub fn exited(&mut self) -> Option<ExitStatus> {
        self.inner.try_wait().ok().flatten()
    }

    pub async fn wait(&mut self) -> Result<ExitStatus> {
        Ok(self.inner.wait().await?)
    }

    fn signal(&self, signal: Signal) {
        // Failure means that the group is already empty.
        kill_process_group(self.group, signal).ok();
    }

    pub async fn kill(&mut self) {
        self.signal(Signal::KILL);
        self.inner.wait().await.ok();
    }

    /// Terminates it, waits for `grace`, then kills it and all that it started.
    pub async fn stop(&mut self, grace: Duration) {
        self.signal(Signal::TERM);
        tokio::time::timeout(grace, self.inner.wait()).await.ok();
        self.kill().await;
        let mark = self.mark.clone();
        tokio::task::spawn_blocking(move || kill_marked(&mark)).await.ok();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.inner.id().is_some() {
            self.signal(Signal::KILL);
        }
    }
}

pub struct Output {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    pub fn ending(&self) -> String {
        self.status.map_or("ran out of time".to_owned(), |status| format!("ended with {status}"))
    }
}

/// Runs a tool whose standard output is data.
pub async fn output(command: &mut Command, limit: Duration) -> Result<Output> {
    output_until(command, |_| tokio::time::sleep(limit)).await
}

/// Runs a tool that downloads, for as long as it does not go for `silence` without reading or computing.
pub async fn output_unless_stalled(command: &mut Command, silence: Duration) -> Result<Output> {
    /// An idle Go program still reads a few bytes of its own.
    const LEAST_BYTES: u64 = 2048;
    let stalled = async |id: u32| {
        let (mut read, mut since) = (0, Instant::now());
        while since.elapsed() < silence {
            tokio::time::sleep(Duration::from_millis(500)).await;
            // Where the system does not say, the tool's own limit has to do.
            let now = processes::bytes_read(id).unwrap_or(read + LEAST_BYTES);
            if now >= read + LEAST_BYTES || processes::is_any_runnable(&[id]) {
                (read, since) = (now, Instant::now());
            }
        }
    };
    output_until(command, stalled).await
}

/// `given_up` gets the tool's process id, and returns when the tool is to be killed.
async fn output_until<F: Future<Output = ()>>(
    command: &mut Command,
    given_up: impl FnOnce(u32) -> F,
) -> Result<Output> {
    let (stdout, stderr) = (Capture::new(crate::files::MOST_BYTES as usize), Capture::for_log());
    let mut child = Child::spawn_into(command, &stdout, &stderr)?;
    let given_up = given_up(child.id());
    let status = tokio::select! {
        status = child.wait() => Some(status?),
        () = given_up => None,
    };
    child.kill().await;
    Ok(Output { status, stdout: stdout.finish().await, stderr: stderr.finish().await })
}

/// Runs a user's command, with both streams as one in `stdout`, and ends all that it leaves behind.
pub async fn transcript(command: &mut Command, limit: Duration) -> Result<Output> {
    let both = Capture::for_log();
    let mut child = Child::spawn_into(command, &both, &both)?;
    let status = tokio::time::timeout(limit, child.wait()).await.ok().transpose()?;
    child.stop(Duration::from_secs(2)).await;
    Ok(Output { status, stdout: both.finish().await, stderr: String::new() })
}

/// The standard output of a tool that must succeed.
pub async fn stdout_of(command: &mut Command, limit: Duration) -> Result<String> {
    let output = output(command, limit).await?;
    if !output.succeeded() {
        let program = std::path::Path::new(command.as_std().get_program()).file_name().unwrap_or_default().display();
        let verb = command.as_std().get_args().next().unwrap_or_default().display();
        bail!("`{program} {verb}` {}: {}", output.ending(), last_lines(&output.stderr, 8));
    }
    Ok(output.stdout)
}
