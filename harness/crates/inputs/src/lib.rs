//! Everything that a user gives, read and checked before any cluster starts, and the plan that is made from it.

pub mod baseline;
pub mod candidates;
pub mod config;
pub mod discover;
pub mod document;
pub mod git;
pub mod manifest;
pub mod plan;
pub mod scenario;
pub mod sources;
pub mod tags;

#[cfg(test)]
#[path = "../../samples.rs"]
mod samples;
