//! How an image says that it is to be started.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct ImageConfig {
    /// `USER` or `USER:GROUP`, each a name or a number.
    pub user: Option<String>,
    pub env: Option<Vec<String>>,
    pub entrypoint: Option<Vec<String>>,
    pub cmd: Option<Vec<String>>,
    pub working_dir: Option<String>,
}

impl ImageConfig {
    /// As in Kubernetes: a container's `command` replaces both of the image's lists, and its `args` only the second.
    pub fn words(&self, command: Vec<String>, args: Vec<String>) -> Vec<String> {
        let [entrypoint, cmd] = [&self.entrypoint, &self.cmd].map(|list| list.clone().unwrap_or_default());
        match (command.is_empty(), args.is_empty()) {
            (true, true) => [entrypoint, cmd].concat(),
            (true, false) => [entrypoint, args].concat(),
            (false, _) => [command, args].concat(),
        }
    }

    /// The group is empty if it names none.
    pub fn user_and_group(&self) -> (&str, &str) {
        let both = self.user.as_deref().filter(|it| !it.is_empty()).unwrap_or("0");
        both.split_once(':').unwrap_or((both, ""))
    }
}
