//! The phases of a plan.

mod install;
mod observe;
mod samples;
mod scenario;
mod start;
mod uninstall;
