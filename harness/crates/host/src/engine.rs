//! Docker or Podman, by its command line. An [`Engine`] is one that answered.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result};
use kubematrix_model::{
    fault::Unavailable,
    json::Fields,
    prose::{last_lines, one_line},
};
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::{
    cache::setting,
    process,
    process::{Command, capture::Capture},
};

const LIMIT: Duration = Duration::from_secs(120);
const TRANSFER_LIMIT: Duration = Duration::from_secs(1800);

/// Every container of ours has a folder of its run's scratch directory mounted here, which is how it is recognised.
pub const MOUNT: &str = "/.kubematrix";

#[derive(Debug)]
pub struct Engine {
    pub program: &'static str,
    pub version: String,
    pub cgroup_v2: bool,
    pub rootless: bool,
    /// Its `save` takes `--platform`, as Docker's does from 28.
    pub saves_one_platform: bool,
}

/// The first engine that answers, asked once for each run.
pub async fn find() -> Result<&'static Engine, Unavailable> {
    static FOUND: OnceCell<Result<Engine, Unavailable>> = OnceCell::const_new();
    let search = async || {
        let chosen = setting("KIND_EXPERIMENTAL_PROVIDER");
        let mut reasons = Vec::new();
        for program in ["docker", "podman"].into_iter().filter(|it| chosen.as_ref().is_none_or(|chosen| chosen == it)) {
            match Engine::ask(program).await {
                Ok(engine) => return Ok(engine),
                Err(reason) => reasons.push(reason),
            }
        }
        if reasons.is_empty() {
            reasons.push("KIND_EXPERIMENTAL_PROVIDER names neither docker nor podman".to_owned());
        }
        Err(Unavailable(format!("no container engine answers ({})", reasons.join("; "))))
    };
    FOUND.get_or_init(search).await.as_ref().map_err(Clone::clone)
}

/// An image's name with the registry that Docker and a kubelet assume. Podman assumes none.
pub fn qualified(name: &str) -> String {
    match name.split_once('/') {
        Some(("docker.io" | "index.docker.io", rest)) => qualified(rest),
        Some((host, _)) if host.contains(['.', ':']) || host == "localhost" => name.to_owned(),
        Some(_) => format!("docker.io/{name}"),
        None => format!("docker.io/library/{name}"),
    }
}

impl Engine {
    async fn ask(program: &'static str) -> Result<Self, String> {
        let mut info = process::command(program);
        let output = process::output(info.args(["info", "--format", "{{json .}}"]), Duration::from_secs(30)).await;
        let output = output.map_err(|_| format!("{program} is not installed"))?;
        let info: Value = serde_json::from_str(&output.stdout).unwrap_or_default();
        let version = [info.text("/ServerVersion"), info.text("/version/Version")].concat();
        if version.is_empty() {
            let said = format!("{}\n{}", info.text("/ServerErrors/0"), output.stderr);
            return Err(format!("{program}: {}", one_line(&last_lines(said.trim(), 1))));
        }
        let is_recent = |version: &str| version.split('.').next().and_then(|major| major.parse().ok()) >= Some(28);
        Ok(Self {
            // The podman-docker package installs a `docker` that runs Podman, which kind has to be told.
            program: if info["host"].is_object() { "podman" } else { program },
            saves_one_platform: is_recent(info.text("/ServerVersion")) && is_recent(info.text("/ClientInfo/Version")),
            version,
            cgroup_v2: info.text("/CgroupVersion") == "2" || info.text("/host/cgroupVersion") == "v2",
            rootless: info.items("/SecurityOptions").iter().any(|option| option == "name=rootless")
                || info["host"]["security"]["rootless"] == true,
        })
    }

    pub fn command(&self) -> Command {
        process::command(self.program)
    }

    pub async fn run(&self, words: &[&str]) -> Result<String> {
        process::stdout_of(self.command().args(words), LIMIT).await
    }

    /// What the engine knows of an image, if it is on this host.
    pub async fn image(&self, name: &str) -> Option<Value> {
        let said = self.run(&["image", "inspect", "--", name]).await.ok()?;
        serde_json::from_str::<Vec<Value>>(&said).ok()?.pop()
    }

    pub async fn image_id(&self, name: &str) -> Option<String> {
        Some(self.image(name).await?.text("/Id").to_owned())
    }

    /// The tags of a repository that are on this host.
    pub async fn tags(&self, repository: &str) -> Result<Vec<String>> {
        Ok(self.run(&["images", "--format", "{{.Tag}}", "--", repository]).await?.lines().map(str::to_owned).collect())
    }

    /// An image on this host, pulled if it is absent and `may_pull`.
    pub async fn obtain(&self, name: &str, may_pull: bool) -> Result<Value> {
        if let Some(image) = self.image(name).await {
            return Ok(image);
        }
        if !may_pull {
            return Err(Unavailable(format!("the image {name} is not on this host, and the run is offline")).into());
        }
        let output =
            process::output(self.command().args(["pull", "--quiet", "--", &qualified(name)]), TRANSFER_LIMIT).await?;
        let cannot = || Unavailable(format!("the image {name} cannot be pulled: {}", last_lines(&output.stderr, 1)));
        Ok(self.image(name).await.ok_or_else(cannot)?)
    }

    /// Writes an archive that kind can import, under the name that a kubelet will look for.
    pub async fn save(&self, name: &str, archive: &Path) -> Result<()> {
        let (image, full_name) =
            (self.image(name).await.with_context(|| format!("the image {name} has gone"))?, qualified(name));
        // Podman keeps an image that was built here under `localhost/`.
        let lacks_full_name = self.image_id(&full_name).await.is_none();
        if lacks_full_name {
            self.run(&["tag", image.text("/Id"), &full_name]).await?;
        }
        let mut save = self.command();
        save.args(["save", "--output"]).arg(archive);
        // Docker's containerd store would list every platform of the image, and kind's import fails on the absent ones.
        if self.saves_one_platform {
            let parts = ["/Os", "/Architecture", "/Variant"].map(|part| image.text(part));
            save.arg(format!("--platform={}", parts.join("/").trim_end_matches('/')));
        }
        let saved = process::stdout_of(save.args(["--", &full_name]), TRANSFER_LIMIT).await;
        if lacks_full_name {
            self.run(&["rmi", "--", &full_name]).await?;
        }
        saved.map(drop)
    }

    /// Has the engine's API answer where testcontainers looks for it.
    pub async fn open_socket(&self) -> Result<()> {
        static OPENED: OnceCell<Option<process::Child>> = OnceCell::const_new();
        let Some(socket) = process::engine_socket::reserved() else { return Ok(()) };
        let open = async || {
            if self.program == "docker" {
                let address = self.run(&["context", "inspect", "--format", "{{.Endpoints.docker.Host}}"]).await?;
                let remote =
                    || Unavailable("the Docker context is on another host, where our files cannot be mounted".into());
                std::os::unix::fs::symlink(address.trim().strip_prefix("unix://").ok_or_else(remote)?, socket)?;
                return Ok(None);
            }
            // Podman has no daemon, and few hosts enable its socket. This one ends with the run.
            let (mut service, log) = (self.command(), Capture::for_log());
            service.args(["system", "service", "--time=0", &format!("unix://{}", socket.display())]);
            let service = process::Child::spawn_into(&mut service, &log, &log)?;
            let is_open = crate::poll(Duration::from_secs(30), || async { Ok(socket.exists().then_some(())) }).await?;
            is_open.with_context(|| format!("Podman's API did not start: {}", last_lines(&log.text(), 2)))?;
            anyhow::Ok(Some(service))
        };
        OPENED.get_or_try_init(open).await.map(drop)
    }

    /// The containers of runs whose scratch directory has gone, as it does in a reboot.
    pub async fn orphans(&self) -> Result<Vec<String>> {
        let mut orphans = Vec::new();
        for name in self.run(&["ps", "--all", "--filter", "name=^kubematrix-", "--format", "{{.Names}}"]).await?.lines()
        {
            // The container may have been removed since it was listed.
            let Ok(said) = self.run(&["container", "inspect", name]).await else { continue };
            let found: Value = serde_json::from_str(&said).context("the engine's answer is not JSON")?;
            let ours = found.items("/0/Mounts").iter().find(|mount| mount["Destination"] == MOUNT);
            let run = ours.and_then(|mount| process::scratch::containing(Path::new(mount.text("/Source")), name));
            // Another user's directory cannot be looked into, which is not the same as its being gone.
            if run.is_some_and(|run| run.join("lock").try_exists().is_ok_and(|exists| !exists)) {
                orphans.push(name.to_owned());
            }
        }
        Ok(orphans)
    }
}

#[cfg(test)]
mod tests {
    use super::qualified;

    #[test]
    fn each_spelling_of_an_image_on_docker_hub_has_one_full_name() {
        for name in ["app:1", "library/app:1", "docker.io/app:1", "index.docker.io/library/app:1"] {
            assert_eq!(qualified(name), "docker.io/library/app:1");
        }
        for name in ["docker.io/team/app", "localhost/app", "registry.test:5000/app"] {
            assert_eq!(qualified(name), name);
        }
    }
}
