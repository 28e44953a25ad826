//! Carries out a [`CellPlan`] in a cluster, and records what happens in a timeline. The [`Driver`] decides when it has
//! seen enough, and never who is to blame.

// The future of a whole cell nests deeper than the compiler follows by default.
#![recursion_limit = "256"]

mod driver;
mod evidence;
mod inspect;
pub mod install;
mod leftovers;
mod logs;
mod narration;
mod phases;
mod pod_events;
mod pod_probe;
mod pod_status;
mod pod_watches;
mod process_log;
mod programs;
mod recorder;
mod requests;
mod rollout;
mod run;
mod running_row;
mod services;
mod steps;
mod stored;
mod supervisor;
mod surroundings;
mod waiting;
mod webhooks;

pub use crate::{driver::Workplace, recorder::Recorder, run::run};

#[cfg(test)]
#[path = "../../samples.rs"]
mod samples;
