//! A container as every runtime is given it: its words, variables and mounts, worked out from its Pod.

use std::{
    fs,
    net::Ipv4Addr,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use k8s_openapi::api::core::v1;
use kubematrix_host::{process, process::scratch::Directory};
use kubematrix_model::prose::pattern;

use crate::{
    Program,
    local::node::{
        environment::{self, Env},
        view::PodView,
        volumes,
        wiring::Shared,
    },
    sandbox::ContainerRecipe,
};

/// A Pod, and where it is on the node.
pub struct PodSite<'a> {
    pub shared: &'a Shared,
    pub pod: &'a PodView,
    pub address: Ipv4Addr,
    /// Holds its `hosts` file and `volumes`.
    pub directory: &'a Directory,
}

pub struct Container<'a> {
    pub shared: &'a Shared,
    /// Its entry in the Pod's spec.
    pub spec: &'a v1::Container,
    pub program: &'a Program,
    pub pod_directory: &'a Path,
    pub directory: Directory,
}

/// What one run of a container starts with.
pub struct Launch {
    /// As in its spec, with each `$(NAME)` replaced.
    pub command: Vec<String>,
    pub args: Vec<String>,
    pub env: Env,
    /// Each source on the host, and where the program sees it.
    pub mounts: Vec<(PathBuf, PathBuf)>,
}

impl Container<'_> {
    pub fn image(&self) -> &str {
        self.spec.image.as_deref().unwrap_or_default()
    }

    /// `given` are the variables that a kubelet or an image would supply, and that the container's own override.
    pub async fn launch(&self, pod: &PodView, given: Env) -> Result<Launch> {
        let mut env = Env::from([("HOSTNAME".to_owned(), pod.name().to_owned())]);
        env.extend(given);
        let env = environment::of(&self.shared.wiring.api, pod, self.spec, env).await?;
        let expanded =
            |words: &Option<Vec<String>>| words.iter().flatten().map(|word| environment::expand(word, &env)).collect();
        let (command, args) = (expanded(&self.spec.command), expanded(&self.spec.args));
        Ok(Launch { command, args, mounts: self.mounts(&env)?, env })
    }

    /// The same for a command of this host, which sees the container's directory at `seen_at`.
    pub async fn launch_command(&self, pod: &PodView, mut given: Env, seen_at: &Path) -> Result<ContainerRecipe> {
        let Program::Command(host) = self.program else { bail!("the container {} is no command", self.spec.name) };
        given.insert("HOME".to_owned(), seen_at.join("home").to_string_lossy().into_owned());
        given.insert("PATH".to_owned(), process::search_path(&host.tools)?.to_string_lossy().into_owned());
        given.extend(host.env.clone());
        let Launch { command, args, env, mounts } = self.launch(pod, given).await?;
        fs::create_dir_all(self.directory.join("home"))?;
        let inherited = flags(command).filter(|_| host.inherits_flags);
        let words = host.words.iter().cloned().chain(inherited).chain(args).collect();
        Ok(ContainerRecipe { words, env, directory: Some(host.directory.clone()), mounts, network_of: None })
    }

    fn mounts(&self, env: &Env) -> Result<Vec<(PathBuf, PathBuf)>> {
        let mut mounts = vec![(self.pod_directory.join("hosts"), "/etc/hosts".into())];
        for mount in self.spec.volume_mounts.iter().flatten() {
            let expanded = mount.sub_path_expr.as_ref().map(|text| environment::expand(text, env));
            let inner = mount.sub_path.clone().or(expanded).unwrap_or_default();
            anyhow::ensure!(
                !inner.starts_with('/') && inner.split('/').all(|part| part != ".."),
                "the subPath {inner} leaves its volume"
            );
            let source = self.pod_directory.join(volumes::FOLDER).join(&mount.name).join(inner);
            if !source.exists() {
                fs::create_dir_all(&source)?;
            }
            mounts.push((source, Path::new("/").join(&mount.mount_path)));
        }
        Ok(mounts)
    }
}

/// Flags are as often written under `command` as under `args`. Short ones before them are an interpreter's or an init's.
fn flags(command: Vec<String>) -> impl Iterator<Item = String> {
    command.into_iter().skip_while(|word| !pattern!(r"^(--\w|-[a-z][\w-]*=|-[a-z][a-z_-]{3,}$)").is_match(word))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_operators_own_flags_are_taken_from_its_command() {
        for (command, flags) in [
            ("/manager --a b", "--a b"),
            ("/manager -namespace x -v=2", "-namespace x -v=2"),
            ("/tini -g -- /manager -v=2", "-v=2"),
            ("/tini -- /manager", ""),
            ("java -Dx=y -jar a.jar", ""),
            ("python -m app --all", "--all"),
        ] {
            assert_eq!(Vec::from_iter(super::flags(command.split(' ').map(Into::into).collect())).join(" "), flags);
        }
    }
}
