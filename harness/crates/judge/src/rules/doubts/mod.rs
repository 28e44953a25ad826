//! The rules that keep a cell from passing, though nothing went wrong.

pub mod lost_log;
pub mod still_retrying;
pub mod stopped_start;
pub mod unjudged_pod;
