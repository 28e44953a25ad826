//! The mark in a child's environment, by which it and all that it starts are found and ended.

use std::{
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use rustix::process::{Signal, kill_process, kill_process_group};
use tokio::process::Command;

use crate::os::processes;

/// Holds `RUN/CHILD/`. Descendants inherit it, even those that leave the process group.
const MARK: &str = "KUBEMATRIX_PROCESS";

/// Names this run's directory, processes and containers.
pub fn run_id() -> &'static str {
    static ID: LazyLock<String> = LazyLock::new(|| format!("{:08x}", getrandom::u32().unwrap_or(std::process::id())));
    &ID
}

/// Marks a command that stays in the terminal's process group.
pub fn mark(command: &mut Command) -> String {
    static CHILDREN: AtomicU64 = AtomicU64::new(0);
    let mark = format!("{}/{}/", run_id(), CHILDREN.fetch_add(1, Ordering::Relaxed));
    command.env(MARK, &mark);
    mark
}

/// Kills every process whose mark starts with `prefix`, with its group.
pub(super) fn kill_marked(prefix: &str) {
    let wanted = format!("{MARK}={prefix}");
    // Something may be forking while the list is read, so look again until a pass finds nothing.
    for _ in 0..100 {
        let marked = processes::with_environment(&wanted);
        if marked.is_empty() {
            return;
        }
        for pid in marked {
            // Failure means that it leads no group, or has already gone.
            kill_process_group(pid, Signal::KILL).or_else(|_| kill_process(pid, Signal::KILL)).ok();
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}
