//! Containers that an engine runs, through testcontainers. They have no network but their Pod's, which is held by one
//! more container that runs this program.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use anyhow::{Context, Result};
use async_trait::async_trait;
use kubematrix_api::pause;
use kubematrix_host::{
    engine,
    engine::MOUNT,
    os::processes,
    process::{capture::Capture, scratch, scratch::Directory},
};
use kubematrix_model::json::Fields;
use serde_json::Value;
use testcontainers::{
    ContainerAsync, ContainerRequest, GenericImage, ImageExt,
    core::{AccessMode, Mount},
    runners::AsyncRunner,
};

use crate::{
    Program,
    local::node::{
        container::{Container, Launch},
        log::LogWriter,
        network::{Network, PodSite},
        running::Running,
        runtime::{ContainerRuntime, PreparedPod},
        view::PodView,
        volumes,
        wiring::Shared,
    },
    sandbox,
    sandbox::NetworkRecipe,
};

const PROGRAMS: &str = "/.kubematrix-bin";
const VOLUMES: &str = "/.kubematrix-volumes";

pub struct EngineRuntime;

struct EnginePod {
    /// Keeps the network namespace alive, as Kubernetes' pause container does.
    holder: EngineContainer,
    network: Network,
}

struct EngineContainer(ContainerAsync<GenericImage>);

#[async_trait]
impl ContainerRuntime for EngineRuntime {
    /// Where the host has no engine, obtaining the image says so.
    async fn runs(&self, _: &Shared, program: &Program, _: &[&str]) -> bool {
        matches!(program, Program::Image)
    }

    async fn obtain_image(&self, shared: &Shared, name: &str) -> Result<crate::ObtainedImage> {
        let image = obtain(shared, name).await?;
        let digest = image.text("/RepoDigests/0").split_once('@').map_or(image.text("/Id"), |(_, digest)| digest);
        Ok(crate::ObtainedImage { digest: digest.to_owned(), takes_exec: false })
    }

    async fn prepare(&self, site: &PodSite<'_>, first: &Container<'_>) -> Result<Box<dyn PreparedPod>> {
        let (network, recipe) = Network::open(site).await?;
        let mut holder = hold_network(site.shared, first.image(), site.directory, &network.directory, recipe).await?;
        network.until_held(&mut holder, &Capture::for_log()).await?;
        Ok(Box::new(EnginePod { holder, network }))
    }
}

#[async_trait]
impl PreparedPod for EnginePod {
    fn network_directory(&self) -> Option<&Path> {
        Some(&self.network.directory)
    }

    async fn start(&self, container: &Container<'_>, pod: &PodView, log: &LogWriter) -> Result<Box<dyn Running>> {
        Ok(Box::new(run(container, pod, &self.holder, log).await?))
    }

    async fn stop(self: Box<Self>) {
        Box::new(self.holder).stop(Duration::from_secs(10)).await;
    }
}

/// What the engine knows of an image, which is pulled if need be.
async fn obtain(shared: &Shared, name: &str) -> Result<Value> {
    let engine = engine::find().await?;
    let image = engine.obtain(&shared.cache.mirrored_image(name), !shared.cache.is_offline()).await?;
    shared.scratch.uses_engine(engine.program)?;
    engine.open_socket().await?;
    Ok(image)
}

/// By the image's id, so that what runs is what was inspected, and nothing is pulled.
fn request(image: &Value, words: &[String], directory: &Path) -> Result<ContainerRequest<GenericImage>> {
    static MADE: AtomicU64 = AtomicU64::new(0);
    let (entrypoint, arguments) = words.split_first().context("the container has no command")?;
    Ok(GenericImage::new("sha256", image.text("/Id").trim_start_matches("sha256:"))
        .with_entrypoint(entrypoint)
        .with_cmd(arguments)
        .with_container_name(scratch::container_name(&format!("pod-{}", MADE.fetch_add(1, Ordering::Relaxed))))
        .with_mount(Mount::bind_mount(directory.to_string_lossy(), MOUNT)))
}

fn read_only(source: &Path, target: impl Into<String>) -> Mount {
    Mount::bind_mount(source.to_string_lossy(), target).with_access_mode(AccessMode::ReadOnly)
}

/// Starts the holder of a Pod's network. Any image will do, as this program and its libraries are mounted into it.
async fn hold_network(
    shared: &Shared,
    image: &str,
    pod_directory: &Path,
    directory: &Directory,
    recipe: NetworkRecipe,
) -> Result<EngineContainer> {
    let recipe = NetworkRecipe { is_in_container: true, clean_up: Some(VOLUMES.into()), ..recipe };
    directory.write(sandbox::RECIPE_FILE, serde_json::to_vec(&recipe)?)?;
    let mut files = processes::own_libraries()?;
    let loader = files.iter().map(|(_, name)| name).find(|name| name.starts_with("ld-"));
    let mut words = loader
        .map_or(Vec::new(), |loader| vec![format!("{PROGRAMS}/{loader}"), "--library-path".into(), PROGRAMS.into()]);
    words.extend([&format!("{PROGRAMS}/kubematrix"), "internal", "pod-network", MOUNT].map(str::to_owned));
    files.push((scratch::executable().to_owned(), "kubematrix".to_owned()));
    let mut request = request(&obtain(shared, image).await?, &words, directory)?
        .with_network("none")
        .with_user("0")
        .with_mount(Mount::bind_mount(pod_directory.join(volumes::FOLDER).to_string_lossy(), VOLUMES));
    for (source, name) in files {
        request = request.with_mount(read_only(&source, format!("{PROGRAMS}/{name}")));
    }
    Ok(EngineContainer(request.start().await.context("a Pod's network could not be set up")?))
}

async fn run(
    container: &Container<'_>,
    pod: &PodView,
    holder: &EngineContainer,
    log: &LogWriter,
) -> Result<EngineContainer> {
    let (spec, image) = (container.spec, obtain(container.shared, container.image()).await?);
    let config = serde_json::from_value(image["Config"].clone())?;
    let Launch { command: words, env, mounts, .. } = container.launch_image(pod, &config).await?;
    let security = container.security(pod);

    // `with_network` would try to create a network of this name.
    let network = format!("container:{}", holder.0.id());
    let mut request = request(&image, &words, &container.directory)?.with_host_config_modifier(move |host| {
        host.network_mode = Some(network.clone());
        host.publish_all_ports = Some(false);
        host.readonly_rootfs = security.read_only_root_filesystem;
    });
    for (name, value) in env {
        request = request.with_env_var(name, value);
    }
    for sandbox::bubblewrap::Mount { source, target, is_read_only } in &mounts {
        request = request.with_mount(if !is_read_only {
            // A container's user is not ours. This fails if another container has made the path, and owns it.
            fs::set_permissions(source, fs::Permissions::from_mode(0o777)).ok();
            Mount::bind_mount(source.to_string_lossy(), target.to_string_lossy())
        } else {
            read_only(source, target.to_string_lossy())
        });
    }
    if let Some(user) = security.run_as_user {
        request = request.with_user(security.run_as_group.map_or(user.to_string(), |group| format!("{user}:{group}")));
    }
    if let Some(directory) = &spec.working_dir {
        request = request.with_working_dir(directory);
    }
    let started = request.start().await.with_context(|| format!("the container {} did not start", spec.name))?;
    log.copy_from(started.stdout(true));
    log.copy_from(started.stderr(true));
    Ok(EngineContainer(started))
}

#[async_trait]
impl Running for EngineContainer {
    async fn wait(&mut self) -> Result<i32> {
        loop {
            match self.0.exit_code().await? {
                Some(code) => return Ok(code as i32),
                None => pause(100).await,
            }
        }
    }

    /// A container that survives this goes when the run ends.
    async fn stop(self: Box<Self>, grace: Duration) {
        self.0.stop_with_timeout(Some(grace.as_secs() as i32)).await.ok();
        self.0.rm().await.ok();
    }
}
