//! What is kept of the logs of processes.

use std::sync::atomic::{AtomicBool, AtomicUsize};

use kubematrix_host::process::capture::Capture;
use kubematrix_model::{Role, timeline::Process};

/// The log of one run of one container.
pub struct ProcessLog {
    pub process: Process,
    pub role: Role,
    pub operator: String,
    /// Names the run in the evidence.
    pub title: String,
    pub kept: Capture,
    pub has_ended: AtomicBool,
}

#[derive(Default)]
pub struct LineCounts {
    pub notable: AtomicUsize,
    pub forbidden: AtomicUsize,
}
