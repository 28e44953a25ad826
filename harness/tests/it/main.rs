//! The real program against real servers. One binary, because linking each would double the build.

mod bad_input;
mod boundary;
mod charts;
mod discovery;
mod downloads;
mod faults;
mod files;
mod gate;
mod gitops;
mod guides;
mod hosts;
mod images;
mod inconclusive;
mod init;
mod installs;
mod layout;
mod lifecycle;
mod limits;
mod operators;
mod platforms;
mod publish;
mod releases;
mod reuse;
mod secrets;
mod steps;
mod suggest;
#[path = "../support/mod.rs"]
mod support;
mod trust;
mod upgrade_controls;
mod verdicts;
