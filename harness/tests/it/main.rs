//! The real program against real servers. One binary, because linking each would double the build.

mod bad_input;
mod charts;
mod downloads;
mod fairness;
mod faults;
mod files;
mod init;
mod installs;
mod operators;
mod publish;
mod reuse;
mod steps;
#[path = "../support/mod.rs"]
mod support;
mod trust;
