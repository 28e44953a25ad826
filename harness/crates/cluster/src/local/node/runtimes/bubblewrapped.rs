//! An image with no engine: it is pulled into the cache, and bubblewrap runs it.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, anyhow, bail, ensure};
use async_trait::async_trait;
use kubematrix_host::{
    cache::Image,
    engine, files, in_root,
    process::{Child, capture::Capture},
};
use kubematrix_model::prose::last_lines;
use rustix::process::{Pid, Signal, kill_process};

use crate::{
    ObtainedImage, Program,
    local::node::{
        container::{Container, Launch},
        log::LogWriter,
        network::{HeldNetwork, PodSite},
        running::{CannotStart, Running},
        runtime::{ContainerRuntime, PreparedPod},
        view::PodView,
        wiring::Shared,
    },
    sandbox::{
        self,
        bubblewrap::{self, ImageRecipe, Mount},
        exec::ExecTarget,
    },
};

const USUAL_PATH: &str = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

pub struct Bubblewrapped;

struct BubblewrappedPod(Arc<HeldNetwork>);

struct BubblewrappedContainer {
    bubblewrap: Child,
    target: ExecTarget,
    directory: PathBuf,
    output: Capture,
}

#[async_trait]
impl ContainerRuntime for Bubblewrapped {
    /// An image that the host's engine has may be in no registry, so its Pod is left to that engine.
    async fn runs(&self, shared: &Shared, program: &Program, images: &[&str]) -> bool {
        if !matches!(program, Program::Image) {
            return false;
        }
        if let Ok(engine) = engine::find().await {
            for image in images {
                if engine.image(image).await.is_some() {
                    return false;
                }
            }
        }
        bubblewrap::find(&shared.cache, shared.scratch.path()).await.is_ok()
    }

    async fn obtain_image(&self, shared: &Shared, name: &str) -> Result<ObtainedImage> {
        Ok(ObtainedImage { digest: shared.cache.image(name).await?.digest, takes_exec: true })
    }

    async fn prepare(&self, site: &PodSite<'_>, _: &Container<'_>) -> Result<Box<dyn PreparedPod>> {
        Ok(Box::new(BubblewrappedPod(HeldNetwork::of(site).await?)))
    }
}

/// The fields of the line for a name or a number in the image's /etc/passwd or /etc/group.
fn account(image: &Image, file: &str, wanted: &str) -> Option<Vec<String>> {
    let text = files::read_text(&in_root::resolve(&image.root, Path::new(file)).ok()?).ok()?;
    let mut lines = text.lines().map(|line| Vec::from_iter(line.split(':').map(str::to_owned)));
    lines.find(|fields| fields[0] == wanted || fields.get(2).is_some_and(|id| id == wanted))
}

/// The container's user, group and home directory.
fn identity(container: &Container<'_>, pod: &PodView, image: &Image) -> Result<(u32, u32, String), CannotStart> {
    let (security, (user, group)) = (container.security(pod), image.config.user_and_group());
    let (user, group) = security.run_as_user.map_or((user.to_owned(), group), |id| (id.to_string(), ""));
    let group = security.run_as_group.map_or(group.to_owned(), |id| id.to_string());
    let entry = account(image, "/etc/passwd", &user).unwrap_or_default();
    let group_id = match group.as_str() {
        "" => Some(entry.get(3).and_then(|id| id.parse().ok()).unwrap_or(0)),
        named => named.parse().ok().or_else(|| account(image, "/etc/group", named)?.get(2)?.parse().ok()),
    };
    let user_id = user.parse().ok().or_else(|| entry.get(2)?.parse().ok());
    let (user, group) =
        user_id.zip(group_id).ok_or(CannotStart(format!("the image has no such user or group: {user}:{group}")))?;
    Ok((user, group, entry.get(5).cloned().unwrap_or("/".to_owned())))
}

/// A path in the container, with the image's links followed.
fn without_links(image: &Image, path: &Path) -> Result<PathBuf> {
    Ok(Path::new("/").join(in_root::resolve(&image.root, path)?.strip_prefix(&image.root)?))
}

/// Puts the mounts in order, and makes a place for each that lies inside another, as that one may be read-only.
fn arrange(image: &Image, mut mounts: Vec<Mount>) -> Result<Vec<Mount>> {
    for mount in &mut mounts {
        mount.target = without_links(image, &mount.target)?;
    }
    mounts.sort_by(|a, b| a.target.cmp(&b.target));
    for (index, mount) in mounts.iter().enumerate() {
        let is_special = ["/proc", "/dev/fd"].iter().any(|special| mount.target.starts_with(special));
        ensure!(!is_special, CannotStart(format!("nothing can be mounted at {}", mount.target.display())));
        let Some(outer) = mounts[..index].iter().rfind(|outer| mount.target.starts_with(&outer.target)) else {
            continue;
        };
        let rest = mount.target.strip_prefix(&outer.target)?;
        let place = in_root::resolve(&outer.source, rest)?;
        ensure!(place == outer.source.join(rest), "the way to {} has a link in a volume", mount.target.display());
        if mount.source.is_dir() {
            fs::create_dir_all(place)?;
        } else if !place.exists() {
            fs::create_dir_all(place.parent().unwrap_or(&place))?;
            fs::File::create_new(place)?;
        }
    }
    Ok(mounts)
}

#[async_trait]
impl PreparedPod for BubblewrappedPod {
    fn network_directory(&self) -> Option<&Path> {
        Some(&self.0.network.directory)
    }

    async fn start(&self, container: &Container<'_>, pod: &PodView, log: &LogWriter) -> Result<Box<dyn Running>> {
        let Shared { cache, scratch, .. } = container.shared;
        let image = cache.image(container.image()).await?;
        let Launch { command, mut env, mounts, .. } = container.launch_image(pod, &image.config).await?;
        let (user, group, home) = identity(container, pod, &image)?;
        let of_image = image.config.env.iter().flatten().rev().filter_map(|variable| variable.split_once('='));
        for (name, value) in of_image.chain([("PATH", USUAL_PATH), ("HOME", &home)]) {
            env.entry(name.to_owned()).or_insert(value.to_owned());
        }
        let directory = container.spec.working_dir.as_ref().or(image.config.working_dir.as_ref());
        let recipe = ImageRecipe {
            bubblewrap: bubblewrap::find(cache, scratch.path()).await.map_err(|why| anyhow!(why))?.to_owned(),
            root: image.root.clone(),
            is_read_only: container.security(pod).read_only_root_filesystem == Some(true),
            user,
            group,
            hostname: pod.name().chars().take(63).collect(),
            words: command,
            env,
            directory: without_links(&image, Path::new(directory.map_or("/", String::as_str)))?,
            mounts: arrange(&image, mounts)?,
            network_of: Some(self.0.holder.id()),
        };
        let (bubblewrap, output) = Child::spawn_piped(&mut sandbox::helper("image", &container.directory, &recipe)?)?;
        log.copy_from(output);
        let ImageRecipe { env, directory, .. } = recipe;
        let target =
            ExecTarget { process: bubblewrap.id(), is_image: true, network_of: self.0.holder.id(), env, directory };
        Ok(Box::new(BubblewrappedContainer {
            bubblewrap,
            target,
            directory: container.directory.to_owned(),
            output: log.kept.clone(),
        }))
    }
}

#[async_trait]
impl Running for BubblewrappedContainer {
    async fn wait(&mut self) -> Result<i32> {
        let code = Running::wait(&mut self.bubblewrap).await?;
        // Its last words may still be in the pipe.
        let was_set_up = || async { Ok(bubblewrap::was_set_up(&self.directory, &self.output.text()).then_some(())) };
        if kubematrix_host::poll(Duration::from_secs(2), was_set_up).await?.is_none() {
            bail!("a container could not be set up: {}", last_lines(&self.output.text(), 1));
        }
        Ok(code)
    }

    fn process_group(&self) -> Option<u32> {
        self.bubblewrap.process_group()
    }

    fn exec_target(&self) -> Option<ExecTarget> {
        Some(self.target.clone())
    }

    /// Only the program is told to end. bubblewrap itself would end at once, and leave it no time.
    async fn stop(mut self: Box<Self>, grace: Duration) {
        let program = self.bubblewrap.exited().is_none().then(|| self.target.program()).flatten();
        if let Some(program) = program.and_then(|id| Pid::from_raw(id as i32)) {
            // Failure means that it has just ended.
            kill_process(program, Signal::TERM).ok();
            tokio::time::timeout(grace, self.bubblewrap.wait()).await.ok();
        }
        self.bubblewrap.stop(Duration::ZERO).await;
    }
}
