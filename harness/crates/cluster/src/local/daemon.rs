//! One process of a control plane. A [`Daemon`] keeps its log, so that its death can be explained.

use std::path::Path;

use anyhow::Result;
use kubematrix_host::{
    process,
    process::{Child, Command, capture::Capture},
};
use kubematrix_model::prose::last_lines;
use tokio::sync::Mutex;

pub struct Daemon {
    name: String,
    child: Mutex<Option<Child>>,
    pub log: Capture,
}

/// A command whose relative paths lie in `directory`, which keeps those of sockets short.
pub fn command(program: &Path, directory: &Path) -> Command {
    let mut command = process::bare_command(program);
    command.current_dir(directory).env("HOME", directory).env("TMPDIR", directory);
    command.envs(crate::local::ALLOWANCE.environment.iter().copied());
    command
}

impl Daemon {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), child: Mutex::default(), log: Capture::for_log() }
    }

    /// Starts it, in place of any earlier process.
    pub async fn start(&self, command: &mut Command) -> Result<()> {
        self.start_into(command, &self.log).await
    }

    /// Keeps its standard output apart from its log.
    pub async fn start_into(&self, command: &mut Command, stdout: &Capture) -> Result<()> {
        self.stop().await;
        *self.child.lock().await = Some(Child::spawn_into(command, stdout, &self.log)?);
        Ok(())
    }

    /// Sends SIGKILL. Its state is not needed, and a server with an open watch takes a minute to obey SIGTERM.
    pub async fn stop(&self) {
        if let Some(mut child) = self.child.lock().await.take() {
            child.kill().await;
        }
    }

    pub async fn is_running(&self) -> bool {
        self.child.lock().await.is_some()
    }

    pub async fn memory(&self) -> u64 {
        self.child.lock().await.as_ref().map_or(0, |child| kubematrix_host::os::host::resident_memory(child.id()))
    }

    pub async fn crashed_component(&self) -> Option<String> {
        let status = self.child.lock().await.as_mut()?.exited()?;
        let log = self.log.finish().await;
        // A bad flag is followed by pages of usage, and a fatal error by pages of stack.
        let fatal =
            kubematrix_model::prose::pattern!(r"(?m)^(Error: |error: |F\d{4} |panic: ).*|.*address already in use.*")
                .find(&log);
        // etcd's lines are JSON, and too long to show whole.
        let fatal = kubematrix_model::prose::pattern!("no space left on device").find(&log).or(fatal);
        let words = fatal.map(|line| format!(": {}", last_lines(line.as_str(), 1)));
        let words = words.or_else(|| status.code().map(|_| format!(": {}", last_lines(&log, 3))));
        Some(format!("{} ended with {status}{}", self.name, words.unwrap_or_default()))
    }
}

/// For a Go program that mostly waits. With more threads it spends much of its time waking them.
pub const ONE_THREAD: [(&str, &str); 1] = [("GOMAXPROCS", "1")];
