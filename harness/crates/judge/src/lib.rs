//! A pure function from a plan's criteria and a timeline to a [`Verdict`], and the comparison of cells with their
//! controls. Nothing else assigns blame.

mod controls;
mod coverage;
mod explain;
mod facts;
mod fold;
mod logged_errors;
mod played;
mod policy;
mod rule;
mod rules;
mod scenario_results;
mod uninstall;
mod verdict;
mod words;

pub use self::{
    controls::compare,
    verdict::{Verdict, judge},
};

#[cfg(test)]
#[path = "../../samples.rs"]
mod samples;
#[cfg(test)]
mod story;
#[cfg(test)]
mod tests;
