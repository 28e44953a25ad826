//! A command as a plain process on the host's network, where the host allows no sandbox.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use anyhow::Result;
use async_trait::async_trait;
use kubematrix_host::{pki, process, process::Child};
use serde_json::json;

use crate::{
    Program,
    local::node::{
        container::Container,
        log::LogWriter,
        network::PodSite,
        running::Running,
        runtime::{ContainerRuntime, PreparedPod},
        service_links,
        view::PodView,
        volumes,
        wiring::Shared,
    },
    sandbox::ContainerRecipe,
};

pub struct PlainProcess;

#[async_trait]
impl ContainerRuntime for PlainProcess {
    async fn runs(&self, _: &Shared, program: &Program, _: &[&str]) -> bool {
        matches!(program, Program::Command(_))
    }

    async fn prepare(&self, _: &PodSite<'_>, _: &Container<'_>) -> Result<Box<dyn PreparedPod>> {
        Ok(Box::new(Self))
    }
}

#[async_trait]
impl PreparedPod for PlainProcess {
    fn network_directory(&self) -> Option<&Path> {
        None
    }

    async fn start(&self, container: &Container<'_>, pod: &PodView, log: &LogWriter) -> Result<Box<dyn Running>> {
        let links = service_links::of(&container.shared.wiring.api, pod, false).await?;
        let recipe = container.launch_command(pod, links, &container.directory).await?;
        let (child, output) = Child::spawn_piped(&mut command(container, pod, recipe).await?)?;
        log.copy_from(output);
        Ok(Box::new(child))
    }
}

/// Nothing can be mounted, so volumes are reached through TMPDIR and through the paths in arguments and variables.
async fn command(container: &Container<'_>, pod: &PodView, mut recipe: ContainerRecipe) -> Result<process::Command> {
    let (wiring, temporary) = (&container.shared.wiring, container.directory.join("tmp"));
    let user = json!({"token": volumes::token(&wiring.api, pod, "").await?});
    let kubeconfig = container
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
        let named =
            regex::Regex::new(&format!("(^|=){}(/|$)", regex::escape(target.to_string_lossy().trim_end_matches('/'))))?;
        let arguments = recipe.words.iter_mut().skip(1);
        for text in arguments
            .chain(recipe.env.iter_mut().filter(|(name, _)| !["PATH", "HOME"].contains(&name.as_str())).map(|it| it.1))
        {
            *text = named
                .replace(text, |it: &regex::Captures<'_>| format!("{}{}{}", &it[1], source.display(), &it[2]))
                .into_owned();
        }
    }
    let mut command = process::bare_command(&recipe.words[0]);
    command
        .args(&recipe.words[1..])
        .envs(&recipe.env)
        .current_dir(recipe.directory.as_deref().unwrap_or(Path::new("/")));
    command.env("KUBECONFIG", kubeconfig).env("TMPDIR", temporary);
    Ok(command)
}
