//! The real program against real servers. One binary, because linking each would double the build.

mod bad_input;
mod downloads;
mod installs;
mod reuse;
mod steps;
#[path = "../support/mod.rs"]
mod support;
