//! The helper that runs one more command in a running container, for `kubectl exec` and for `exec` probes.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Context, Result};
use kubematrix_host::{
    os::{namespaces, processes},
    process::{self, scratch},
};
use serde::{Deserialize, Serialize};

const RECIPE_VARIABLE: &str = "KUBEMATRIX_EXEC";
/// The exit code if the command cannot be started, as in a shell.
pub const NOT_FOUND: i32 = 127;

/// A running container, as far as another command needs to know it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ExecTarget {
    /// The process that the node started.
    pub process: u32,
    pub is_image: bool,
    pub network_of: u32,
    pub env: BTreeMap<String, String>,
    pub directory: PathBuf,
}

impl ExecTarget {
    /// The container's own program. Under bubblewrap it comes only once the container is set up, as the child of an init.
    pub fn program(&self) -> Option<u32> {
        if self.is_image { processes::first_child(processes::first_child(self.process)?) } else { Some(self.process) }
    }

    pub fn command(&self, words: &[String]) -> process::Command {
        let mut command = process::bare_command(scratch::executable());
        command.args(["internal", "exec"]).env(RECIPE_VARIABLE, serde_json::json!([self, words]).to_string());
        command
    }
}

/// Returns the command's exit code. Must be called before any thread is started.
pub fn main() -> Result<i32> {
    let (target, words): (ExecTarget, Vec<String>) = serde_json::from_str(&std::env::var(RECIPE_VARIABLE)?)?;
    let (program, arguments) = words.split_first().context("there is no command")?;
    let process = target.program().context("the container is not running")?;
    namespaces::join(target.network_of)?;
    namespaces::enter(process)?;
    let mut command = std::process::Command::new(program);
    match command.args(arguments).env_clear().envs(&target.env).current_dir(&target.directory).status() {
        Ok(status) => Ok(super::exit_code(status)),
        Err(error) => {
            eprintln!("cannot start {program} in the container: {error}");
            Ok(NOT_FOUND)
        }
    }
}
