//! The phases of a plan.

mod install;
mod observe;
mod scenario;
mod start;
mod uninstall;
