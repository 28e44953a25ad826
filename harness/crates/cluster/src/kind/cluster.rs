//! One running kind cluster.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use async_trait::async_trait;
use futures::stream::BoxStream;
use kubematrix_api::Api;
use kubematrix_host::{
    engine::Engine,
    process,
    process::{Command, capture::LOG_BYTES, scratch::Directory},
};
use kubematrix_model::{Capabilities, json::Fields, version::Version};
use serde_json::Value;
use tokio::sync::Mutex;

use crate::{
    AuditLog, Cluster, ImageStore, STICKY_WRITE, Spec, audit,
    kind::{config::AUDIT_LOG, inventory::Inventory},
    traits,
};

pub const CAPABILITIES: Capabilities =
    Capabilities { runs_pods: true, has_audit_log: true, can_upgrade: false, can_reset: true };
const READY_LIMIT: Duration = Duration::from_secs(300);
const COMMAND_LIMIT: Duration = Duration::from_secs(600);

/// The containers of one cluster, and the program that manages them.
pub struct Nodes {
    pub program: PathBuf,
    pub engine: &'static Engine,
    pub name: String,
    pub kubeconfig: PathBuf,
    pub directory: Directory,
}

impl Nodes {
    pub fn kind(&self, words: &[&str]) -> Command {
        let mut kind = process::command(&self.program);
        kind.args(words).args(["--name", &self.name]).current_dir(&*self.directory);
        kind.env("KIND_EXPERIMENTAL_PROVIDER", self.engine.program).env("KUBECONFIG", &self.kubeconfig);
        kind
    }

    /// What the control plane's node has logged: its boot, and then its kubelet and containerd.
    pub async fn logs(&self) -> String {
        let (node, mut logs) = (self.control_plane(), String::new());
        for words in [&["logs", "--tail=500", &node][..], &["exec", &node, "journalctl", "--no-pager", "--lines=2000"]]
        {
            let output = process::transcript(self.engine.command().args(words), Duration::from_secs(30)).await;
            let said = output.map_or_else(|error| error.to_string(), |output| output.stdout);
            logs += &format!("==> {} {} <==\n{said}\n", self.engine.program, words.join(" "));
        }
        logs
    }

    pub async fn delete(&self) -> Result<()> {
        process::stdout_of(&mut self.kind(&["delete", "cluster"]), COMMAND_LIMIT).await.map(drop)
    }

    fn control_plane(&self) -> String {
        format!("{}-control-plane", self.name)
    }
}

pub struct KindCluster {
    nodes: Nodes,
    api: Api,
    inventory: Inventory,
    /// How many bytes of the audit log have been read.
    audit_offset: Mutex<usize>,
    saw_sticky_write: AtomicBool,
    leased: jiff::Timestamp,
    /// How often the control plane's containers had restarted when it became ready.
    restarts: u64,
    /// Image ids, by name.
    loaded: Mutex<HashMap<String, String>>,
}

/// What is not ready yet. kind's own wait looks only at control-plane nodes, and succeeds when it times out.
async fn unready(api: &Api) -> Result<Option<String>> {
    let is_starting =
        |node: &Value| node.items("/spec/taints").iter().any(|it| it.text("/key").starts_with("node.kubernetes.io/"));
    let nodes = api.list("/api/v1/nodes").await?;
    if let Some(node) = nodes.iter().find(|node| !node.is("Ready") || is_starting(node)) {
        return Ok(Some(format!("the node {}", node.name())));
    }
    let pods = api.list("/api/v1/pods").await?;
    if let Some(pod) = pods.iter().find(|pod| !pod.is("Ready") && pod.text("/status/phase") != "Succeeded") {
        return Ok(Some(format!("the Pod {}/{}", pod.namespace(), pod.name())));
    }
    for name in ["coredns", "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"] {
        if !pods.iter().any(|pod| pod.name().starts_with(name)) {
            return Ok(Some(name.to_owned()));
        }
    }
    let has_account = api.get("/api/v1/namespaces/default/serviceaccounts/default").await?.is_success();
    Ok((!has_account).then(|| "the default ServiceAccount".to_owned()))
}

async fn restarts(api: &Api) -> Result<u64> {
    let pods = api.list("/api/v1/namespaces/kube-system/pods?labelSelector=tier%3Dcontrol-plane").await?;
    Ok(pods.iter().filter_map(|pod| pod["status"]["containerStatuses"][0]["restartCount"].as_u64()).sum())
}

impl KindCluster {
    pub async fn await_ready(nodes: &Nodes, spec: &Spec, image: &str) -> Result<(Api, Inventory)> {
        let version = spec.column.version;
        let api = Api::connect(&std::fs::read_to_string(&nodes.kubeconfig)?).await?;
        let is_ready = || async { Ok(matches!(unready(&api).await, Ok(None)).then_some(())) };
        if kubematrix_host::poll(READY_LIMIT, is_ready).await?.is_none() {
            bail!("{} was not ready in {READY_LIMIT:?}", unready(&api).await?.unwrap_or_default());
        }
        let server = api.version().await?;
        ensure!(
            Version::within(&server).is_some_and(|it| version.admits(it)),
            "{image} holds Kubernetes {server}, not {version}"
        );
        // A kubelet may not give itself every label.
        for node in api.list_metadata("/api/v1/nodes").await? {
            let labels = serde_json::json!({"metadata": {"labels": spec.platform.node_labels}});
            api.patch(&format!("/api/v1/nodes/{}", node.name()), kubematrix_api::MERGE_PATCH, &labels).await?.ok()?;
        }
        traits::create_objects(&api, &spec.platform).await?;
        let inventory = Inventory::take(&api).await?;
        Ok((api, inventory))
    }

    pub async fn new(nodes: Nodes, api: Api, inventory: Inventory) -> Result<Self> {
        let mut cluster = Self {
            restarts: restarts(&api).await?,
            nodes,
            api,
            inventory,
            audit_offset: Mutex::default(),
            saw_sticky_write: AtomicBool::new(false),
            leased: jiff::Timestamp::now(),
            loaded: Mutex::default(),
        };
        cluster.begin_lease().await?;
        Ok(cluster)
    }

    async fn begin_lease(&mut self) -> Result<()> {
        let size =
            self.nodes.engine.run(&["exec", &self.nodes.control_plane(), "stat", "--format=%s", AUDIT_LOG]).await?;
        *self.audit_offset.get_mut() = size.trim().parse().context("the audit log has no size")?;
        self.leased = jiff::Timestamp::now();
        Ok(())
    }
}

#[async_trait]
impl Cluster for KindCluster {
    fn api(&self) -> &Api {
        &self.api
    }

    fn kubeconfig(&self) -> &Path {
        &self.nodes.kubeconfig
    }

    fn capabilities(&self) -> Capabilities {
        CAPABILITIES
    }

    async fn crashed_component(&self) -> Option<String> {
        let Ok(now) = restarts(&self.api).await else {
            let node = self.nodes.control_plane();
            let state = self.nodes.engine.run(&["container", "inspect", "--format={{.State.Running}}", &node]).await;
            return (!state.is_ok_and(|it| it.trim() == "true")).then(|| "the kind node has stopped".to_owned());
        };
        (now > self.restarts).then(|| "a part of the kind cluster's control plane has restarted".to_owned())
    }

    async fn server_log(&self) -> String {
        let path = format!("/api/v1/namespaces/kube-system/pods/kube-apiserver-{}/log", self.nodes.control_plane());
        let since = self.leased.strftime("%Y-%m-%dT%H:%M:%SZ");
        self.api.text(&format!("{path}?sinceTime={since}&limitBytes={LOG_BYTES}")).await.unwrap_or_default()
    }

    async fn follow_log(&self, pod: &Value, container: &str, restart: u32) -> Result<BoxStream<'static, Vec<u8>>> {
        crate::follow_kubelet_log(&self.api, pod, container, restart).await
    }

    fn audit_log(&self) -> Option<&dyn AuditLog> {
        Some(self)
    }

    fn image_store(&self) -> Option<&dyn ImageStore> {
        Some(self)
    }

    async fn reset(&mut self) -> Result<()> {
        while self.take().await?.len() > audit::MOST_BYTES / 4 {}
        ensure!(!*self.saw_sticky_write.get_mut(), STICKY_WRITE);
        self.inventory.restore(&self.api).await?;
        if let Some(part) = unready(&self.api).await? {
            bail!("{part} is not ready");
        }
        self.begin_lease().await
    }

    async fn stop(self: Box<Self>) -> Result<()> {
        self.nodes.delete().await
    }
}

#[async_trait]
impl AuditLog for KindCluster {
    async fn take(&self) -> Result<String> {
        let mut offset = self.audit_offset.lock().await;
        let script = format!("tail --bytes=+{} {AUDIT_LOG} | head --bytes={}", *offset + 1, audit::MOST_BYTES / 2);
        let mut text = self.nodes.engine.run(&["exec", &self.nodes.control_plane(), "sh", "-c", &script]).await?;
        // A line that is still being written may end inside a character.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        *offset += text.len();
        self.saw_sticky_write.fetch_or(audit::shows_sticky_write(&text), Ordering::SeqCst);
        Ok(text)
    }
}

#[async_trait]
impl ImageStore for KindCluster {
    async fn load(&self, name: &str) -> Result<bool> {
        let Some(id) = self.nodes.engine.image_id(name).await else { return Ok(false) };
        let mut loaded = self.loaded.lock().await;
        if loaded.get(name) != Some(&id) {
            // `load docker-image` always calls docker, even under Podman.
            let folder = Directory::new(&self.nodes.directory, "image")?;
            self.nodes.engine.save(name, &folder.join("image.tar")).await?;
            let mut load = self.nodes.kind(&["load", "image-archive"]);
            let outcome = process::stdout_of(load.arg(folder.join("image.tar")), COMMAND_LIMIT).await;
            outcome.with_context(|| format!("cannot load {name} into the node"))?;
            loaded.insert(name.to_owned(), id);
        }
        Ok(true)
    }
}
