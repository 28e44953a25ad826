//! Finds out which release of an operator works on which Kubernetes, by running it.
//!
//! The stable interface is the command line and the files that it reads and writes. This library only exposes the
//! program's entry point.

mod cli;
mod runner;
mod store;
mod suggest;

/// Runs the `kubematrix` command line with this process's arguments.
///
/// Call it first thing in `main`: kubematrix starts its own executable again for helper processes.
pub fn main() -> std::process::ExitCode {
    cli::main()
}
