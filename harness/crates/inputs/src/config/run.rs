//! `[operator.run]`: how a row's programs are started, as [`RunSettings`].

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

use kubematrix_host::os::host;
use kubematrix_model::{digest::digest_of, prose::pattern};
use serde::{Deserialize, Serialize};

use crate::{
    config::{format::RunKeys, place::Place},
    document::{Document, duration},
};

const USUAL_WITHIN: Duration = Duration::from_secs(120);
const USUAL_OBSERVE: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct RunSettings {
    pub operator: String,
    /// These two pick the operator's own container, which `command`, `image` and `args` are about.
    pub deployment: Option<String>,
    pub container: Option<String>,
    pub prepare: Option<String>,
    pub command: Vec<String>,
    /// For any container, by `WORKLOAD` or `WORKLOAD/CONTAINER`.
    pub commands: BTreeMap<String, Vec<String>>,
    pub image: Option<String>,
    pub env: BTreeMap<String, String>,
    pub args: Option<Vec<String>>,
    /// How long its programs may take to become ready.
    pub within: Duration,
    /// How long a program is watched when nothing shows that it works.
    pub observe: Duration,
    pub directory: PathBuf,
    /// The directories of the row's `tools`, once those are fetched.
    pub tools: Vec<PathBuf>,
}

impl RunSettings {
    /// The manifests' own images, as they are.
    pub fn as_written(operator: &str) -> Self {
        Self { operator: operator.to_owned(), within: USUAL_WITHIN, observe: USUAL_OBSERVE, ..Self::default() }
    }

    pub(super) fn read(
        document: &mut Document,
        place: &Place,
        keys: RunKeys,
        operator: &str,
        directory: &Path,
    ) -> Self {
        let RunKeys { deployment, container, prepare, command, commands, image, env, args, within, observe } = keys;
        let names_no_program = |words: &[String]| words.first().is_none_or(String::is_empty);
        if command.as_deref().is_some_and(names_no_program) {
            document.report(&place.of("run/command"), "`command` names no program");
        }
        for (key, words) in &commands {
            let at = format!("{}/{key}", place.of("run/commands"));
            if !pattern!("^[^/]+(/[^/]+)?$").is_match(key) {
                document.report(&at, format!("`{key}` in `commands` must be WORKLOAD or WORKLOAD/CONTAINER"));
            } else if names_no_program(words) {
                document.report(&at, format!("`{key}` in `commands` names no program"));
            }
        }
        if let Some(image) = &image {
            document.keep(&place.of("run/image"), crate::config::kind::image_name(image));
        }
        let mut limit = |key: &str, text: Option<String>| document.keep(&place.of(key), duration(&text?));
        Self {
            operator: operator.to_owned(),
            deployment,
            container,
            prepare,
            command: command.unwrap_or_default(),
            commands,
            image,
            env,
            args,
            within: limit("run/within", within).unwrap_or(USUAL_WITHIN),
            observe: limit("run/observe", observe).unwrap_or(USUAL_OBSERVE),
            directory: directory.to_owned(),
            tools: Vec::new(),
        }
    }

    /// Marks the Pods whose programs these settings change. It changes with them, so that an upgrade replaces the Pods.
    pub fn key(&self) -> String {
        digest_of(format!("{self:?}").as_bytes())[..16].to_owned()
    }

    /// Marks the row's other Pods. It is the same for every release, as the template of a Job cannot be changed.
    pub fn lasting_key(&self) -> String {
        digest_of(self.operator.as_bytes())[..16].to_owned()
    }

    /// Whether the settings are about one container, the operator's own.
    pub fn singles_out_a_container(&self) -> bool {
        let changes = !self.command.is_empty() || self.image.is_some() || self.args.is_some();
        changes
            || self.deployment.is_some()
            || self.container.is_some()
            || (!self.env.is_empty() && self.commands.is_empty())
    }

    /// `command`, then those of `commands`.
    pub fn all_commands(&self) -> impl Iterator<Item = &Vec<String>> {
        [&self.command].into_iter().chain(self.commands.values()).filter(|words| !words.is_empty())
    }

    pub fn has_commands(&self) -> bool {
        self.all_commands().next().is_some()
    }

    /// Commands with no `image` say that the manifests' images are not what is to be tested.
    pub fn has_image(&self) -> bool {
        self.image.is_some() || !self.has_commands()
    }

    /// Whether the stand-in node runs an image for it.
    pub fn runs_images(&self) -> bool {
        self.has_image() && self.command.is_empty()
    }

    /// The path of a program that a command names.
    pub fn program(&self, name: &str) -> Option<PathBuf> {
        if name.contains('/') { Some(self.directory.join(name)) } else { host::on_path(name, &self.tools) }
    }
}
