//! A row's `prepare`, which runs once before any cluster starts.

use std::{collections::HashMap, path::PathBuf, time::Duration};

use kubematrix_host::{cache::Cache, files, process};
use kubematrix_model::{
    fault::BadInput,
    prose::{last_lines, one_line},
};

use crate::config::{Row, RunSettings};

const LIMIT: Duration = Duration::from_hours(2);

#[derive(Default)]
pub struct Builds {
    prepared: HashMap<(PathBuf, String), Result<(), BadInput>>,
    /// The last row-level `prepare` in each directory.
    latest: HashMap<PathBuf, String>,
}

impl Builds {
    /// Rows that share a script share one run of it, unless the files that it makes `are_read` and another script has
    /// run in that directory since. Returns whether it ran.
    pub async fn prepare(
        &mut self,
        script: &str,
        row: &Row,
        tools: &[PathBuf],
        cache: &Cache,
        are_read: bool,
    ) -> Result<bool, BadInput> {
        let name = if row.git.is_some() { row.id.to_string() } else { row.id.operator.clone() };
        let key = (row.directory.clone(), script.to_owned());
        let is_stale =
            are_read && self.latest.insert(key.0.clone(), key.1.clone()).is_some_and(|latest| latest != script);
        let is_due = is_stale || !self.prepared.contains_key(&key);
        if is_due {
            cache.note(format!("preparing {name}: {}", one_line(script)));
            let mut command = process::command("/bin/sh");
            command.envs(process::search_path(tools).map(|path| ("PATH", path)));
            let outcome =
                match process::transcript(command.args(["-ec", script]).current_dir(&row.directory), LIMIT).await {
                    Ok(output) if output.succeeded() => Ok(()),
                    Ok(output) => Err(format!("{}:\n{}", output.ending(), last_lines(&output.stdout, 20))),
                    Err(error) => Err(format!("{error:#}")),
                };
            self.prepared
                .insert(key.clone(), outcome.map_err(|how| BadInput::of(format!("`prepare` of {name} {how}"))));
        }
        self.prepared[&key].clone().map(|()| is_due)
    }
}

/// A program that is not there is a fault of the config, and must not be taken for the operator's.
pub fn check_commands(run: &RunSettings) -> Result<(), String> {
    let keyed = run.commands.iter().map(|(key, words)| (format!("`{key}` in `commands`"), words));
    for (key, words) in [("`command`".to_owned(), &run.command)].into_iter().chain(keyed) {
        let Some(name) = words.first() else { continue };
        let problem = match run.program(name) {
            Some(program) if kubematrix_host::os::host::is_executable(&program) => continue,
            Some(program) if program.exists() => format!("{} is not executable", files::shown(&program)),
            _ if name.contains(' ') => format!("there is no program `{name}`; write each word as an item of the list"),
            _ => format!(
                "there is no program `{name}`; build it first, name the build in `prepare`, or add it to `tools`"
            ),
        };
        return Err(format!("{key}: {problem}"));
    }
    Ok(())
}
