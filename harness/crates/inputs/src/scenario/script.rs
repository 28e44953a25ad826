//! The surroundings of a user's command. A [`Shell`] points it at one cluster and at no other.

use std::{
    ffi::OsStr,
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use anyhow::Result;
use kubematrix_host::{
    files, process,
    process::{Command, scratch::Directory},
    yaml,
};
use kubematrix_model::{json::items_mut, prose::command_line};
use serde_json::Value;

pub struct Shell {
    directory: Directory,
    kubeconfig: PathBuf,
    namespace: String,
    /// The directories that come first on its path.
    path: Vec<PathBuf>,
    /// Comes last on its path, so that a Helm of the user's own, with its plugins, is preferred.
    pub helm_directory: Option<PathBuf>,
}

impl Shell {
    pub fn new(parent: &Path, kubeconfig: &Path, kubectl: &Path, namespace: &str, tools: &[PathBuf]) -> Result<Self> {
        let directory = Directory::new(parent, "shell")?;
        // A copy, so that the command can neither spoil the cluster's own nor need `--namespace`.
        let mut config: Value =
            yaml::documents(&files::read_text(kubeconfig)?, "kubeconfig")?.pop().unwrap_or_default().1;
        items_mut(&mut config, "/contexts").for_each(|context| context["context"]["namespace"] = namespace.into());
        let kubeconfig = directory.write("kubeconfig", format!("{config:#}\n"))?;
        fs::set_permissions(&kubeconfig, fs::Permissions::from_mode(0o600))?;
        // kubectl caches discovery under HOME by address, where it would outlive the cell and litter the user's.
        fs::create_dir(directory.join("bin"))?;
        let [home, kubectl] = [&*directory, kubectl].map(|path| command_line(&[path.to_string_lossy()]));
        let launcher = directory.write("bin/kubectl.sh", format!("#!/bin/sh\nHOME={home} exec {kubectl} \"$@\"\n"))?;
        fs::set_permissions(&launcher, fs::Permissions::from_mode(0o755))?;
        fs::rename(launcher, directory.join("bin/kubectl"))?;
        let path = [&[directory.join("bin")], tools].concat();
        Ok(Self { directory, kubeconfig, namespace: namespace.to_owned(), path, helm_directory: None })
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Result<Command> {
        let (mut command, mut path) = (process::command(program), process::search_path(&self.path)?);
        self.helm_directory.iter().for_each(|directory| path.extend([":".as_ref(), directory.as_os_str()]));
        command.env("PATH", path).env("KUBECONFIG", &self.kubeconfig).env("NAMESPACE", &self.namespace);
        command.env("KUBECACHEDIR", self.directory.join("cache"));
        for name in ["NO_PROXY", "no_proxy"] {
            let others = std::env::var(name).map(|others| format!(",{others}")).unwrap_or_default();
            command.env(name, format!("127.0.0.1,localhost{others}"));
        }
        Ok(command)
    }
}
