//! The order in which to upgrade a cluster and its operators, worked out from a record.

mod route;
pub mod steps;
pub mod text;
