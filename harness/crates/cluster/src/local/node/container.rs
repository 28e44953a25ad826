//! Starting one container: as a command in a sandbox, in its image, or as a plain process where the host allows no
//! sandbox.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use kubematrix_host::{
    engine::MOUNT,
    pki, process,
    process::{Child, scratch::Directory},
};
use kubematrix_model::{json::Fields, prose::pattern};
use serde_json::{Value, json};

use crate::{
    HostCommand, Program,
    local::node::{
        Shared, environment,
        environment::Env,
        image,
        log::LogWriter,
        network::{API_PORT, Holder, Network},
        volumes,
    },
    sandbox,
    sandbox::ContainerRecipe,
};

pub struct Container<'a> {
    pub shared: &'a Shared,
    /// Its entry in the Pod's spec.
    pub spec: &'a Value,
    pub program: &'a Program,
    /// `None` for a plain process, which is on the host's network.
    pub network: Option<&'a Network>,
    /// Holds the Pod's `hosts` file and `volumes`.
    pub pod_directory: &'a Path,
    pub directory: Directory,
}

pub enum Running {
    Process(Box<Child>),
    Image(Box<image::Running>),
}

impl Running {
    pub async fn wait(&mut self) -> Result<i32> {
        match self {
            Self::Process(child) => Ok(sandbox::exit_code(child.wait().await?)),
            Self::Image(container) => container.wait().await,
        }
    }

    pub fn process_group(&self) -> Option<u32> {
        match self {
            Self::Process(child) => Some(child.id()),
            Self::Image(_) => None,
        }
    }

    pub async fn stop(self, grace: Duration) {
        match self {
            Self::Process(mut child) => child.stop(grace).await,
            Self::Image(container) => container.stop(grace).await,
        }
    }
}

impl Container<'_> {
    /// An error if the last exit was that of our helper, which could not start the container's program.
    pub fn check_that_it_started(&self) -> Result<()> {
        match fs::read_to_string(self.directory.join(sandbox::FAULT_FILE)) {
            Ok(fault) => bail!("the container {} could not be started: {fault}", self.spec.text("/name")),
            Err(_) => Ok(()),
        }
    }

    pub async fn start(&self, pod: &Value, log: &LogWriter) -> Result<Running> {
        let env = environment::of(&self.shared.wiring.api, pod, self.spec, self.given_env(pod)?).await?;
        let expanded = |list: &str| -> Vec<String> {
            self.spec.items(list).iter().map(|word| environment::expand(word.text(""), &env)).collect()
        };
        let (command, args) = (expanded("/command"), expanded("/args"));
        let mut recipe = ContainerRecipe { mounts: self.mounts(&env)?, env, ..ContainerRecipe::default() };
        let Program::Command(host) = self.program else {
            return Ok(Running::Image(image::run(self, pod, (command, args), recipe, log).await?.into()));
        };
        fs::create_dir_all(self.directory.join("home"))?;
        recipe.words =
            host.words.iter().cloned().chain(flags(command).filter(|_| host.inherits_flags)).chain(args).collect();
        recipe.directory = Some(host.directory.clone());
        let mut command = match self.network.map(|network| &network.holder) {
            Some(Holder::Process(holder)) => {
                recipe.network_of = Some(holder.id());
                sandbox::helper("container", &self.directory, &recipe)?
            }
            _ => self.plain_process(pod, host, recipe).await?,
        };
        let (child, output) = Child::spawn_piped(&mut command)?;
        log.copy_from(output);
        Ok(Running::Process(child.into()))
    }

    /// The variables that a kubelet or an image would supply.
    fn given_env(&self, pod: &Value) -> Result<Env> {
        let mut env = Env::from([("HOSTNAME".to_owned(), pod.name().to_owned())]);
        if self.network.is_some() {
            env.insert("KUBERNETES_SERVICE_HOST".to_owned(), "127.0.0.1".to_owned());
            for name in ["KUBERNETES_SERVICE_PORT", "KUBERNETES_SERVICE_PORT_HTTPS"] {
                env.insert(name.to_owned(), API_PORT.to_string());
            }
        }
        if let Program::Command(host) = self.program {
            let root = if self.network.is_some() { Path::new(MOUNT) } else { &*self.directory };
            env.insert("HOME".to_owned(), root.join("home").to_string_lossy().into_owned());
            env.insert("PATH".to_owned(), process::search_path(&host.tools)?.to_string_lossy().into_owned());
            env.extend(host.env.clone());
        }
        Ok(env)
    }

    fn mounts(&self, env: &Env) -> Result<Vec<(PathBuf, PathBuf)>> {
        let mut mounts = vec![(self.pod_directory.join("hosts"), "/etc/hosts".into())];
        for mount in self.spec.items("/volumeMounts") {
            let inner = [mount.text("/subPath"), &environment::expand(mount.text("/subPathExpr"), env)].concat();
            anyhow::ensure!(
                !inner.starts_with('/') && inner.split('/').all(|part| part != ".."),
                "the subPath {inner} leaves its volume"
            );
            let source = self.pod_directory.join(volumes::FOLDER).join(mount.text("/name")).join(inner);
            if !source.exists() {
                fs::create_dir_all(&source)?;
            }
            mounts.push((source, Path::new("/").join(mount.text("/mountPath"))));
        }
        Ok(mounts)
    }

    /// Nothing can be mounted, so volumes are reached through TMPDIR and through the paths in arguments and variables.
    async fn plain_process(
        &self,
        pod: &Value,
        host: &HostCommand,
        mut recipe: ContainerRecipe,
    ) -> Result<process::Command> {
        let (wiring, temporary) = (&self.shared.wiring, self.directory.join("tmp"));
        let user = json!({"token": volumes::token(&wiring.api, pod, "").await?});
        let kubeconfig = self
            .directory
            .write("kubeconfig", pki::kubeconfig(wiring.port, &wiring.authority, user, pod.namespace()))?;
        fs::set_permissions(&kubeconfig, fs::Permissions::from_mode(0o600))?;
        fs::create_dir_all(&temporary)?;
        recipe.mounts.sort_by_key(|(_, target)| std::cmp::Reverse(target.clone()));
        for (source, target) in recipe.mounts.iter().filter(|(_, target)| target != Path::new("/tmp")) {
            if let Ok(link) = target.strip_prefix("/tmp").map(|rest| temporary.join(rest))
                && !link.exists()
            {
                fs::create_dir_all(link.parent().unwrap_or(&temporary))?;
                std::os::unix::fs::symlink(source, link)?;
            }
            let named = regex::Regex::new(&format!(
                "(^|=){}(/|$)",
                regex::escape(target.to_string_lossy().trim_end_matches('/'))
            ))?;
            let arguments = recipe.words.iter_mut().skip(1);
            for text in arguments.chain(
                recipe.env.iter_mut().filter(|(name, _)| !["PATH", "HOME"].contains(&name.as_str())).map(|it| it.1),
            ) {
                *text = named
                    .replace(text, |it: &regex::Captures<'_>| format!("{}{}{}", &it[1], source.display(), &it[2]))
                    .into_owned();
            }
        }
        let mut command = process::bare_command(&recipe.words[0]);
        command.args(&recipe.words[1..]).envs(&recipe.env).current_dir(&host.directory);
        command.env("KUBECONFIG", kubeconfig).env("TMPDIR", temporary);
        Ok(command)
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
