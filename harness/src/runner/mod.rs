//! Runs cells: prepares providers, schedules jobs, and leases each a clean cluster. It emits [`Update`]s and never prints.

mod attempt;
mod capacity;
mod cell;
mod context;
mod evidence;
mod health;
mod job;
mod lease;
mod lines;
mod on_demand;
mod options;
mod placement;
mod providers;
mod queue;
mod schedule;
mod update;

pub use self::{
    context::Context,
    lease::ClusterSlot,
    on_demand::OnDemand,
    options::Options,
    schedule::run,
    update::{Finished, Update},
};
