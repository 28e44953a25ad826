//! The runbook that carries a cluster and what it runs to a later Kubernetes, worked out from a record.

mod mending;
pub mod plan;
mod route;
mod step;
mod suggested;
pub mod text;
mod tracks;
