//! The `kind` provider: clusters made by the real kind program, in which every Pod runs.

mod cluster;
mod config;
pub mod images;
mod inventory;

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use anyhow::{Result, bail};
use async_trait::async_trait;
use kubematrix_host::{
    cache::{Cache, Tool},
    engine,
    os::host,
    process,
    process::{scratch, scratch::Scratch},
};
use kubematrix_model::{
    Capabilities, Column, KindSettings,
    fault::{NoVerdict, Unavailable},
    json::Fields,
    prose::{last_lines, pattern},
    version::Version,
};
use tokio::sync::{OnceCell, Semaphore};

use self::cluster::{CAPABILITIES, KindCluster, Nodes};
use crate::{BootFailure, Cluster, Cost, Provider, Spec, audit, traits};

const CREATE_LIMIT: Duration = Duration::from_secs(600);
/// What one node takes, measured, with room for an operator.
const NODE_MEMORY: u64 = 1200 << 20;
pub const NODE_INOTIFY_INSTANCES: u64 = 32;

/// A node image's name and id.
type Image = Arc<OnceCell<Result<(String, String), NoVerdict>>>;

pub struct KindProvider {
    cache: Arc<Cache>,
    scratch: Arc<Scratch>,
    settings: KindSettings,
    images: Mutex<HashMap<Version, Image>>,
    pulls: Semaphore,
    on_path: OnceCell<Option<(PathBuf, u64)>>,
    /// The versions of kind that the one on the path has been reported to be older than.
    passed_over: Mutex<HashSet<u64>>,
}

/// The N of kind 0.N. A kind 1.0 is later than any of those.
fn number_of(version: &semver::Version) -> u64 {
    if version.major == 0 { version.minor } else { u64::MAX }
}

async fn kind_on_path() -> Option<(PathBuf, u64)> {
    let program = host::on_path("kind", &[])?;
    let said = process::stdout_of(process::command(&program).arg("version"), Duration::from_secs(30)).await.ok()?;
    let version = pattern!(r"\d+\.\d+\.\d+").find(&said)?.as_str().parse().ok()?;
    Some((program, number_of(&version)))
}

impl KindProvider {
    pub fn new(cache: Arc<Cache>, scratch: Arc<Scratch>, settings: KindSettings) -> Self {
        Self {
            cache,
            scratch,
            settings,
            images: Mutex::default(),
            pulls: Semaphore::new(2),
            on_path: OnceCell::new(),
            passed_over: Mutex::default(),
        }
    }

    /// How many clusters this host has room for.
    fn room(&self) -> usize {
        let nodes = self.settings.cluster.items("/nodes");
        // Two clusters cannot both publish a fixed port.
        if nodes.iter().flat_map(|node| node.items("/extraPortMappings")).any(|it| it["hostPort"].as_i64() > Some(0)) {
            return 1;
        }
        let by_memory = host::available_memory().map_or(u64::MAX, |bytes| bytes / NODE_MEMORY);
        let by_inotify =
            host::inotify_instances().map_or(u64::MAX, |most| (most / NODE_INOTIFY_INSTANCES).saturating_sub(1));
        (by_memory.min(by_inotify) as usize / nodes.len().max(1)).clamp(1, host::cores())
    }

    /// The kind on the path if it is new enough for this version, and otherwise ours. Also the N of its version, 0.N.
    async fn program(&self, version: Version) -> Result<(PathBuf, u64)> {
        let oldest = images::oldest_kind(version);
        let too_old =
            |found: u64| format!("kind 0.{found} is too old for Kubernetes {version}, which needs kind 0.{oldest}");
        match self.on_path.get_or_init(kind_on_path).await {
            Some((program, found)) if *found >= oldest => return Ok((program.clone(), *found)),
            Some((_, found)) if self.passed_over.lock().unwrap_or_else(|it| it.into_inner()).insert(oldest) => {
                self.cache
                    .note(format!("{}; a downloaded kind is used in place of the one on the path", too_old(*found)));
            }
            _ => {}
        }
        let fetched = self.cache.tool(Tool::Kind).await?;
        let found = number_of(&fetched.version);
        if found < oldest {
            bail!(Unavailable(format!("{}; no source has that, so put it on the path", too_old(found))));
        }
        Ok((fetched.program(), found))
    }

    async fn image(&self, version: Version) -> Result<(String, String)> {
        let slot = self.images.lock().unwrap_or_else(|it| it.into_inner()).entry(version).or_default().clone();
        let obtain = async {
            let engine = engine::find().await?;
            if self.cache.next() == Some(version.minor) && !self.settings.images.contains_key(&version.minor) {
                bail!(Unavailable("kind publishes no node image of a pre-release".to_owned()));
            }
            if let Some(obstacle) = images::unavailable_reason(engine, version.minor) {
                bail!(Unavailable(obstacle));
            }
            let name = images::choose(engine, &self.settings, version, self.program(version).await?.1).await?;
            let _turn = self.pulls.acquire().await?;
            if engine.image(&name).await.is_none() && !self.cache.is_offline() {
                self.cache.note(format!("pulling {name}"));
            }
            let id = engine.obtain(&name, !self.cache.is_offline()).await?.text("/Id").to_owned();
            Ok((name, id))
        };
        Ok(slot.get_or_init(|| async { obtain.await.map_err(NoVerdict::from) }).await.clone()?)
    }

    async fn create(&self, nodes: &Nodes, image: &str, spec: &Spec) -> Result<()> {
        let shared = nodes.directory.join("shared");
        std::fs::create_dir(&shared)?;
        std::fs::write(shared.join(config::POLICY_FILE), audit::policy())?;
        let admission = traits::admission_configuration(&spec.platform, spec.column.minor());
        admission.iter().try_for_each(|text| std::fs::write(shared.join(traits::ADMISSION_FILE), text))?;
        let mut config = config::merged(&self.settings.cluster, image, &spec.gates, &shared);
        config::add_platform(&mut config, &spec.platform, admission.is_some());
        let config = nodes.directory.write("kind.json", config.to_string())?;
        let mut create = nodes.kind(&["create", "cluster", "--retain"]);
        create.arg("--config").arg(config).arg("--kubeconfig").arg(&nodes.kubeconfig);
        let output = process::output(&mut create, CREATE_LIMIT).await?;
        if !output.succeeded() {
            let errors =
                pattern!(r"(?m)^(ERROR: |error execution phase|docker: Error|Error: ).*").find_iter(&output.stderr);
            let errors: Vec<String> = errors.take(3).map(|line| last_lines(line.as_str(), 1)).collect();
            let said = if errors.is_empty() { last_lines(&output.stderr, 3) } else { errors.join("; ") };
            bail!("kind {}: {said}", output.ending());
        }
        Ok(())
    }
}

#[async_trait]
impl Provider for KindProvider {
    fn capabilities(&self) -> Capabilities {
        CAPABILITIES
    }

    fn cost(&self) -> Cost {
        Cost { seconds_to_start: 30.0, most_at_once: self.room() }
    }

    fn unavailable_trait(&self, spec: &Spec) -> Option<String> {
        spec.platform
            .changes_version()
            .then(|| "kind cannot report another version to its Pods, and the local provider can".to_owned())
    }

    async fn prepare(&self, column: &Column) -> Result<String> {
        let (_, id) = self.image(column.version).await?;
        Ok(format!("{id} {}", self.settings.cluster))
    }

    async fn start(&self, spec: &Spec) -> Result<Box<dyn Cluster>> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let (engine, (image, _)) = (engine::find().await?, self.image(spec.column.version).await?);
        self.scratch.uses_engine(engine.program)?;
        let name = scratch::container_name(&MADE.fetch_add(1, Ordering::Relaxed).to_string());
        let directory = self.scratch.directory("kind")?;
        let nodes = Nodes {
            program: self.program(spec.column.version).await?.0,
            engine,
            name,
            kubeconfig: directory.join("kubeconfig"),
            directory,
        };
        let started = async {
            self.create(&nodes, &image, spec).await?;
            KindCluster::await_ready(&nodes, spec, &image).await
        };
        match started.await {
            Ok((api, inventory)) => Ok(Box::new(KindCluster::new(nodes, api, inventory).await?)),
            Err(error) => {
                let logs = nodes.logs().await;
                nodes.delete().await.ok();
                Err(BootFailure { reason: format!("the kind node {image} did not come up: {error:#}"), logs }.into())
            }
        }
    }
}
