//! What the cache tells its user while it works.

use std::sync::Arc;

pub enum DownloadProgress {
    Download { name: String, done: u64, total: Option<u64> },
    Downloaded { name: String },
    Note(String),
    Rendered { done: usize, total: usize },
}

pub type Listener = Arc<dyn Fn(DownloadProgress) + Send + Sync>;
