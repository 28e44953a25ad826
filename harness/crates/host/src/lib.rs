//! The machine that kubematrix runs on: its files, child processes, downloads and container engine.

pub mod cache;
pub mod engine;
pub mod files;
pub mod in_root;
pub mod os;
pub mod pki;
mod poll;
pub mod process;
mod scalar;
pub mod tree;
pub mod walk;
pub mod yaml;

pub use self::poll::poll;
