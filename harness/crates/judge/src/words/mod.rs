//! The findings that more than one rule gives.

pub mod api;
pub mod drift;
pub mod dropped_field;
pub mod installers;
pub mod obstacle;
pub mod refusal;
pub mod step;
pub mod submission;
pub mod webhook;
