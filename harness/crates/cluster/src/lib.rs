//! Real Kubernetes servers behind one interface. A [`Provider`] starts a [`Cluster`] to a [`Spec`]. What only some
//! clusters can do is a separate trait, which a cluster offers or does not.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use anyhow::Result;
use async_trait::async_trait;
use futures::stream::BoxStream;
use kubematrix_api::{Api, Resource};
use kubematrix_model::{
    Capabilities, Column, Profile,
    fault::NoVerdict,
    json::{Fields, container_statuses_of},
    record::ProviderName,
};
use serde_json::Value;

pub mod audit;
pub mod external;
mod finalizers;
mod front;
pub mod kind;
pub mod local;
mod quirks;
pub mod sandbox;
pub mod traits;

/// Resources that a server may go on obeying after they are removed. A cluster that ever held one is not reused.
const STICKY: [&str; 9] = [
    "validatingadmissionpolicies",
    "validatingadmissionpolicybindings",
    "mutatingadmissionpolicies",
    "mutatingadmissionpolicybindings",
    "limitranges",
    "resourcequotas",
    "flowschemas",
    "prioritylevelconfigurations",
    "servicecidrs",
];

const STICKY_WRITE: &str = "the server may go on obeying a policy or a limit that the last cell wrote";

/// Cells whose specs are equal can use one cluster in turn.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Spec {
    pub provider: ProviderName,
    pub column: Column,
    pub platform: std::sync::Arc<kubematrix_model::Platform>,
    pub profile: Profile,
    pub gates: BTreeMap<String, bool>,
}

/// What a provider's clusters cost, for the scheduler.
#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub seconds_to_start: f64,
    /// How many this host has room for.
    pub most_at_once: usize,
}

/// A cluster that did not come up, with what its nodes logged.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{reason}")]
pub struct BootFailure {
    pub reason: String,
    pub logs: String,
}

impl BootFailure {
    /// The logs as an evidence file, with its name.
    pub fn evidence(self) -> (String, String) {
        ("failed-node.log".to_owned(), self.logs)
    }
}

#[async_trait]
pub trait Provider: Send + Sync {
    fn capabilities(&self) -> Capabilities;

    fn cost(&self) -> Cost;

    /// Why it cannot give a cluster some trait of the platform.
    fn unavailable_trait(&self, spec: &Spec) -> Option<String>;

    /// Downloads what a cluster of this column needs, and returns words that change when that does.
    async fn prepare(&self, column: &Column) -> Result<String>;

    /// Returns once the cluster is ready. A failed start leaves nothing behind.
    async fn start(&self, spec: &Spec) -> Result<Box<dyn Cluster>>;
}

#[async_trait]
pub trait Cluster: Send + Sync {
    /// With an administrator's rights.
    fn api(&self) -> &Api;

    fn kubeconfig(&self) -> &Path;

    fn capabilities(&self) -> Capabilities;

    /// Which part of the control plane has died and how, if one has.
    async fn crashed_component(&self) -> Option<String>;

    /// What the API server has printed since the cluster was last clean.
    async fn server_log(&self) -> String;

    /// All that a container prints in its run number `restart`, from 0, until that run ends.
    async fn follow_log(&self, pod: &Value, container: &str, restart: u32) -> Result<BoxStream<'static, Vec<u8>>>;

    /// Starts the controller manager, where that is started on demand.
    async fn ensure_controllers(&self) -> Result<()> {
        Ok(())
    }

    /// Has the controller manager running and aware of every CRD so far.
    async fn refresh_controllers(&self) -> Result<()> {
        Ok(())
    }

    /// The objects of a resource that the cell made, itself or through their owners. All that is judged or published
    /// is listed through this, since a borrowed cluster has other users. In a cluster of our own it is every object.
    async fn own_objects(&self, resource: &Resource) -> Result<Vec<Value>> {
        self.api().list(&resource.collection("")).await
    }

    /// Whether an object is among [`Cluster::own_objects`].
    async fn owns(&self, _object: &Value) -> Result<bool> {
        Ok(true)
    }

    /// The namespaces that hold those objects. An empty name stands for all namespaces.
    fn own_namespaces(&self) -> BTreeSet<String> {
        [String::new()].into()
    }

    /// Why a row's workloads may not run here.
    fn objection_to_programs(&self) -> Option<String> {
        None
    }

    /// What of the cluster's own has kept the cell from being judged, since the cluster was last clean.
    fn obstacle(&self) -> Option<String> {
        None
    }

    fn audit_log(&self) -> Option<&dyn AuditLog> {
        None
    }

    fn upgrader(&self) -> Option<&dyn Upgrader> {
        None
    }

    fn image_store(&self) -> Option<&dyn ImageStore> {
        None
    }

    fn stand_in_node(&self) -> Option<&dyn StandInNode> {
        None
    }

    /// Returns the cluster to how it was when it started. After an error it must not be used again.
    async fn reset(&mut self) -> Result<()>;

    async fn stop(self: Box<Self>) -> Result<()>;
}

#[async_trait]
pub trait AuditLog: Send + Sync {
    /// The text written since the last call, or since the cluster was last clean.
    async fn take(&self) -> Result<String>;
}

#[async_trait]
pub trait Upgrader: Send + Sync {
    /// Restarts the control plane to another spec, on the same etcd. The cluster cannot be reset afterwards.
    async fn upgrade(&self, spec: &Spec) -> Result<()>;

    /// Whether the API server is down on purpose.
    fn is_upgrading(&self) -> bool;
}

/// The images of real nodes.
#[async_trait]
pub trait ImageStore: Send + Sync {
    /// Copies an image from this host to the nodes. Returns false if the host does not have it.
    async fn load(&self, name: &str) -> Result<bool>;
}

/// A node with no kubelet. Each Pod stays pending until the node is told how to run it.
#[async_trait]
pub trait StandInNode: Send + Sync {
    fn run_pod(&self, uid: &str, programs: PodPrograms);

    /// Pulls an image if need be. [`Unavailable`](kubematrix_model::fault::Unavailable) says why it cannot run here.
    /// `of_pod` are all the images of its Pod, which run in the same way.
    async fn obtain_image(&self, name: &str, of_pod: &[&str]) -> Result<ObtainedImage>;

    /// A network that leads only to the API server. `None` if this host allows none.
    async fn network_for_a_step(&self) -> Result<Option<Box<dyn StepNetwork>>>;

    /// Whether it has turned away an `exec` or a `port-forward` since this was last asked.
    fn take_refusal(&self) -> bool;

    /// Whether a process of this Pod is using a core, or waiting for one, at this instant.
    fn is_computing(&self, uid: &str) -> bool;

    /// Why a Pod could not be run, when the cause is ours or the host's.
    fn failure(&self) -> Option<NoVerdict>;
}

pub struct ObtainedImage {
    pub digest: String,
    /// Its containers take `exec`, so those probes are run.
    pub takes_exec: bool,
}

/// It lasts until it is dropped.
pub trait StepNetwork: Send + Sync {
    /// The words that run the command after them in this network.
    fn launcher(&self) -> Vec<std::ffi::OsString>;
}

/// What to run for one Pod. A container that is not named is only reported ready.
#[derive(Debug, Clone, Default)]
pub struct PodPrograms {
    pub containers: HashMap<String, Program>,
    /// Containers that do not run are reported as having succeeded, so that the Pod can finish.
    pub finishes: bool,
}

#[derive(Debug, Clone)]
pub enum Program {
    Command(HostCommand),
    /// The container's own image.
    Image,
}

/// A program of this host that stands in for a container's entrypoint.
#[derive(Debug, Clone)]
pub struct HostCommand {
    /// The program's path, then its first arguments.
    pub words: Vec<String>,
    /// The flags in the container's own `command` are passed on.
    pub inherits_flags: bool,
    pub directory: PathBuf,
    /// Added to the container's environment.
    pub env: BTreeMap<String, String>,
    /// Directories to search before the host's PATH.
    pub tools: Vec<PathBuf>,
}

/// [`Cluster::follow_log`] for a Pod on a real node.
async fn follow_kubelet_log(
    api: &Api,
    pod: &Value,
    container: &str,
    restart: u32,
) -> Result<BoxStream<'static, Vec<u8>>> {
    let status = container_statuses_of(pod).find(|status| status["name"] == container);
    // A kubelet keeps the logs of a container's current run and the one before.
    let option = match status.map_or(0, |status| status.number("/restartCount")) - i64::from(restart) {
        0 => "follow=true",
        1 => "previous=true",
        _ => anyhow::bail!("the kubelet no longer has it"),
    };
    let path = format!("/api/v1/namespaces/{}/pods/{}/log", pod.namespace(), pod.name());
    api.stream(&format!("{path}?container={container}&{option}")).await
}
