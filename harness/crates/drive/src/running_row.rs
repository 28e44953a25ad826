//! A row whose programs are to run.

use kubematrix_inputs::config::RunSettings;
use kubematrix_model::{Policy, Role};
use tokio::sync::watch;

pub struct RunningRow {
    pub id: String,
    pub role: Role,
    pub run: RunSettings,
    pub policy: Policy,
    /// Until this is set, the stand-in node starts only its hooks. A program that started before the rest of its
    /// manifests were in would meet errors that a real node, which has an image to pull, is too slow to show.
    pub is_released: watch::Sender<bool>,
}
