//! A container as every runtime is given it: its words, variables and mounts, worked out from its Pod.

use std::{fs, path::Path};

use anyhow::{Result, bail};
use k8s_openapi::api::core::v1;
use kubematrix_host::{cache::ImageConfig, in_root, process, process::scratch::Directory};
use kubematrix_model::prose::pattern;

use super::{running::CannotStart, service_links};
use crate::{
    Program,
    local::node::{
        environment::{self, Env},
        view::PodView,
        volumes,
        wiring::Shared,
    },
    sandbox::{ContainerRecipe, bubblewrap::Mount},
};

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
    pub mounts: Vec<Mount>,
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
        Ok(Launch { command, args, mounts: self.mounts(pod, &env)?, env })
    }

    /// The same for its image. `command` then has all of the words.
    pub async fn launch_image(&self, pod: &PodView, image: &ImageConfig) -> Result<Launch> {
        self.check_user(pod, image)?;
        let Launch { command, args, env, mounts } =
            self.launch(pod, service_links::of(&self.shared.wiring.api, pod, true).await?).await?;
        let command = image.words(command, args);
        if command.is_empty() {
            bail!(CannotStart("neither the container nor its image has a command".to_owned()));
        }
        if env.iter().any(|(name, value)| name.contains('\0') || value.contains('\0')) {
            bail!(CannotStart("an environment variable holds a NUL byte".to_owned()));
        }
        Ok(Launch { command, args: Vec::new(), env, mounts })
    }

    /// Its own settings, with its Pod's user and group where it has none.
    pub fn security(&self, pod: &PodView) -> v1::SecurityContext {
        let (own, shared) = (
            self.spec.security_context.clone().unwrap_or_default(),
            pod.spec.security_context.clone().unwrap_or_default(),
        );
        v1::SecurityContext {
            run_as_user: own.run_as_user.or(shared.run_as_user),
            run_as_group: own.run_as_group.or(shared.run_as_group),
            run_as_non_root: own.run_as_non_root.or(shared.run_as_non_root),
            ..own
        }
    }

    fn check_user(&self, pod: &PodView, image: &ImageConfig) -> Result<(), CannotStart> {
        let (security, name) = (self.security(pod), image.user_and_group().0);
        match security.run_as_user.or(name.parse().ok()) {
            _ if security.run_as_non_root != Some(true) => Ok(()),
            Some(0) => Err(CannotStart("the container has runAsNonRoot, and would run as root".to_owned())),
            None => Err(CannotStart(format!(
                "the container has runAsNonRoot, and its image's user `{name}` is not a number"
            ))),
            Some(_) => Ok(()),
        }
    }

    /// The same for a command of this host, which sees the container's directory at `seen_at`.
    pub async fn launch_command(&self, pod: &PodView, mut given: Env, seen_at: &Path) -> Result<ContainerRecipe> {
        let Program::Command(host) = self.program else { bail!("the container {} is no command", self.spec.name) };
        given.insert("HOME".to_owned(), seen_at.join("home").to_string_lossy().into_owned());
        given.insert("PATH".to_owned(), process::search_path(&host.tools)?.to_string_lossy().into_owned());
        given.extend(host.env.clone());
        let Launch { command, args, env, mounts } = self.launch(pod, given).await?;
        fs::create_dir_all(self.directory.join("home"))?;
        let mounts = mounts.into_iter().map(|mount| (mount.source, mount.target)).collect();
        let inherited = flags(command).filter(|_| host.inherits_flags);
        let words = host.words.iter().cloned().chain(inherited).chain(args).collect();
        Ok(ContainerRecipe { words, env, directory: Some(host.directory.clone()), mounts, network_of: None })
    }

    fn mounts(&self, pod: &PodView, env: &Env) -> Result<Vec<Mount>> {
        let directory = self.pod_directory.canonicalize()?;
        let mut mounts =
            vec![Mount { source: directory.join("hosts"), target: "/etc/hosts".into(), is_read_only: true }];
        for mount in self.spec.volume_mounts.iter().flatten() {
            let expanded = mount.sub_path_expr.as_ref().map(|text| environment::expand(text, env));
            let inner = mount.sub_path.clone().or(expanded).unwrap_or_default();
            // Another container may have put links in the volume.
            let source = in_root::resolve(&directory.join(volumes::FOLDER).join(&mount.name), Path::new(&inner))?;
            if !source.exists() {
                fs::create_dir_all(&source)?;
            }
            let has_content =
                pod.volumes().iter().any(|volume| volume.name == mount.name && volumes::has_content(volume));
            let is_read_only = has_content || mount.read_only == Some(true);
            mounts.push(Mount { source, target: Path::new("/").join(&mount.mount_path), is_read_only });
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
