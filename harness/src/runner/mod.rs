//! Runs cells: prepares providers, schedules jobs, and leases each a clean cluster. It emits [`Event`]s and never prints.

mod attempt;
mod cell;
mod context;
mod events;
mod evidence;
mod health;
mod job;
mod lease;
mod lines;
mod options;
mod placement;
mod providers;
mod queue;
mod schedule;

pub use self::{
    context::Context,
    events::{Event, Finished},
    options::Options,
    schedule::run,
};
