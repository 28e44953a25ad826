//! From the config and the host to an immutable plan for each cell.

mod build;
pub mod cell;
pub mod identity;
pub mod lending;
pub mod load;
pub mod mark;
pub mod row;
pub mod secrets;
pub mod selection;
mod steps;
pub mod unused_crds;
