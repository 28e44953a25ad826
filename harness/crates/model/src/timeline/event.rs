//! Every kind of [`Event`] in a timeline.

use serde::{Deserialize, Serialize};

use crate::{
    Component, ContainerKind, ObjectRef, Refusal, Role, Workload,
    record::TestResult,
    timeline::{Concern, Miss, Removal, Request, Seconds, Submission, Surroundings},
    version::Minor,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// Objects of a row's `install` were put to the server.
    Sent {
        row: String,
        role: Role,
        submissions: Vec<Submission>,
    },
    Installed(Box<Install>),
    Concern(Box<Concern>),
    /// The wait for a row's programs to come up has ended.
    StartEnded {
        row: String,
        role: Role,
        problem: Option<StartProblem>,
    },
    /// What came before was only the state to upgrade from.
    UpgradeBegan,
    /// An upgrade along the chain that leads to the release to upgrade from.
    EarlierUpgradeBegan,
    ClusterUpgraded(Minor),
    /// What an upgrade did to an object that was there before it.
    Harmed {
        object: ObjectRef,
        harm: Harm,
    },
    /// What follows says nothing of whether the release works.
    UninstallBegan,
    Uninstalled(Removal),

    PodCreated(Box<PodInfo>),
    PodChanged {
        pod: String,
        state: PodState,
    },
    PodDeleted {
        pod: String,
    },
    ProcessStarted(Process),
    ProcessExited(ProcessExit),
    /// Only errors, signs of a missing API, and lines that the row forbids are recorded.
    LogLine {
        process: Process,
        text: String,
    },
    /// The last lines of a process that has ended, or that was still running at the end.
    LogTail {
        process: Process,
        text: String,
    },

    Request(Box<Request>),
    WatchClosed {
        id: String,
    },
    /// What discovery lists for an API version, as plural and kind. `GROUP/` stands for every version of a group.
    Discovery {
        api_version: String,
        resources: Vec<(String, String)>,
    },
    WebhookProbed(Webhook),
    /// A line of the API server's log.
    WebhookFailedOpen {
        line: String,
    },
    Services(Vec<Service>),

    ScenarioBegan {
        name: String,
        namespace: String,
    },
    StepSent(Box<Submission>),
    StepMissed(Box<Miss>),
    /// The state of the cluster just after a step failed.
    Surroundings(Surroundings),
    /// `was_interrupted` if it was cut short because a program was failing.
    ScenarioEnded {
        tests: Vec<TestResult>,
        was_interrupted: bool,
    },
    ScenarioSkipped {
        name: String,
        reason: SkipReason,
    },

    /// The row's samples, once the operator has settled.
    Sampled(crate::record::Samples),
    Limitation(Limitation),
    /// Nothing was left to wait for. Before an upgrade, this ends the part about the earlier release or version.
    ObservationEnded,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Harm {
    Deleted,
    /// An object of that name is there, with another UID.
    Recreated,
    /// The new release's CRD would not take it as it is stored.
    NoLongerValid(Refusal),
    /// A dry run of an update, or of its deletion, went through before the upgrade and is now refused.
    CannotBeUpdated(Refusal),
    CannotBeDeleted(Refusal),
    /// It was deleted after the upgrade, and nothing took these finalizers off it.
    KeepsFinalizers(Vec<String>),
}

/// What one row put in the cluster.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Install {
    pub row: String,
    pub is_needed: bool,
    /// Its programs are to be run.
    pub runs: bool,
    /// The API groups of its CRDs.
    pub groups: Vec<String>,
    /// One of its roles may create CRDs, so its programs may define kinds that its manifests do not.
    pub may_create_crds: bool,
    /// With the hooks that this install or upgrade called for.
    pub workloads: Vec<Workload>,
    /// Those among them that are hooks for an upgrade, and not for a first install.
    pub upgrade_hooks: Vec<Workload>,
    /// Webhooks and APIServices that were judged, and are kept from being called.
    pub disabled_webhooks: Vec<String>,
    pub dry_run_hooks: Vec<String>,
    /// Helm gave up on a chart, and so never showed its hooks.
    pub has_unseen_hooks: bool,
    /// Helm gave up because a hook did not succeed.
    pub hook_failed: bool,
    /// The Certificates that the stand-in for cert-manager issued, and what they ask for that it cannot make.
    pub issued_certificates: Vec<String>,
    pub unsupported_certificates: Vec<UnsupportedCertificate>,
    pub imitations: Vec<Imitation>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<Dropped>,
}

/// An object that the earlier release has, and this one does not.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dropped {
    pub object: ObjectRef,
    /// It is still in the cluster.
    pub is_left: bool,
    /// The names of the webhooks that it configures.
    pub webhooks: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct UnsupportedCertificate {
    pub certificate: ObjectRef,
    /// Such as "a jks keystore".
    pub request: String,
    /// The name of its Secret, and the workloads whose Pods use that.
    pub secret: String,
    pub users: Vec<Workload>,
}

/// A way in which an install was not the real thing.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Imitation {
    Olm,
    /// `--offline` kept Helm from fetching this part of a chart's values schema.
    SchemaSkipped(String),
    /// This Service's own ClusterIP is outside the cluster's range.
    OtherClusterIp(ObjectRef),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StartProblem {
    /// A program was crash-looping, or could not use the API server.
    Failing,
    NotReady {
        workload: Workload,
        waited: Seconds,
    },
    /// The workload's controller could not create a Pod.
    PodRefused {
        workload: Workload,
        message: String,
    },
}

/// A Pod of a row whose programs are run. Other events name it by its UID.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PodInfo {
    pub uid: String,
    pub namespace: String,
    pub name: String,
    pub row: String,
    pub role: Role,
    pub workload: Workload,
    pub service_account: String,
    pub components: Vec<Component>,
    /// The row's `within` and `observe`.
    pub within: Seconds,
    pub observe: Seconds,
}

impl PodInfo {
    pub fn component(&self, container: &str) -> Option<&Component> {
        self.components.iter().find(|component| component.container == container)
    }

    /// Whether the container that does the workload's work really runs.
    pub fn main_runs(&self) -> bool {
        self.components.iter().any(|component| component.kind == ContainerKind::Main && component.runs())
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PodState {
    pub address: String,
    pub is_ready: bool,
    pub has_succeeded: bool,
    /// Why it is not ready, in the node's words.
    pub waiting: String,
    /// A Secret or ConfigMap that it needs does not exist.
    pub lacks_object: bool,
    /// Why this host cannot run it, such as an image that cannot be pulled.
    pub unavailable_reason: Option<String>,
}

/// One run of one container.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Process {
    pub pod: String,
    pub container: String,
    /// How many runs came before it.
    pub restart: u32,
}

/// The end of a process that was not meant to end, or that failed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ProcessExit {
    pub process: Process,
    pub code: i64,
    /// As in the container's status.
    pub reason: String,
    pub message: String,
}

impl ProcessExit {
    /// The reason that the stand-in node gives for a container that it killed. A kubelet says that only in an Event.
    pub const PROBE_FAILED: &str = "ProbeFailed";
    pub const OUT_OF_MEMORY: &str = "OOMKilled";
    /// The code of a container that could not be started.
    pub const START_ERROR: i64 = 128;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Webhook {
    pub name: String,
    /// That of the row which was starting when the webhook was first seen.
    pub role: Role,
    pub service: Service,
    /// Its `failurePolicy` is `Ignore`.
    pub fails_open: bool,
    pub state: WebhookState,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WebhookState {
    Answers,
    NoCaBundle,
    Unreachable,
    /// Some of the ready Pods behind its Service take no connection.
    ReplicaUnreachable,
    /// It takes the connection, and says nothing.
    Hangs,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Service {
    pub namespace: String,
    pub name: String,
    /// Its cluster IP, and the addresses of the Pods that it selects.
    pub addresses: Vec<String>,
    /// The UIDs of those Pods.
    pub pods: Vec<String>,
    pub backend: Backend,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Backend {
    /// It selects no Pod.
    #[default]
    None,
    Runs,
    /// Its Pods are only reported ready.
    DoesNotRun,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    NeedsNodes,
    InstallFailed,
    OperatorIsDown,
    LeftOut,
    NothingToCheckAfterUpgrade,
    FailedBeforeUpgrade,
}

/// Something that this host or this config kept the cell from doing in the usual way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Limitation {
    /// Why the programs of the row under test could not be run at all.
    CannotRun(String),
    /// `[operator.run]` names what the chart, as installed, does not have.
    WrongSelection(String),
    /// Why commands ran as plain processes.
    NoSandbox(String),
    /// Real nodes ran the manifests' images, and not the row's commands.
    CommandsUnused,
    /// The environment variables for which a helmfile got a stand-in.
    WithheldVariables(Vec<String>),
    /// This workload's update strategy replaced none of its Pods.
    OldPodsKept(Workload),
    NoAuditLog,
    AuditLogTooLong,
    TooManyLogLines,
    LogLost(Process),
}
