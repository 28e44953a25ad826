//! What was found by looking over an install: whether its Pods can be made and can start, and whether its webhooks
//! lead anywhere. Also what an uninstall left.

use serde::{Deserialize, Serialize};

use crate::{ObjectRef, Origin, Refusal, version::Minor};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Concern {
    pub object: ObjectRef,
    pub origin: Origin,
    /// The events that it is a Helm hook for.
    pub hook: Option<String>,
    /// An install goes through without it: it has no replicas, or is a hook for some other event.
    pub is_idle: bool,
    pub problem: Problem,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    /// The server's answer to a dry run of one of its Pods.
    PodRefused(Refusal),
    /// That dry run got no answer about the Pod itself, only this one.
    PodNotJudged(Refusal),
    /// A webhook stopped that dry run, and may treat the controller's real Pod otherwise.
    PodLeftToWebhook(Refusal),
    /// No security context constraint that its Pods may use admits them. The nearest one refuses these fields, and the
    /// constraints in `admitting` would not.
    BreaksConstraint { constraint: String, fields: Vec<String>, admitting: Vec<String> },
    /// Its Pods name an object that does not exist when they are made.
    Lacks { kind: String, name: String, why: Absence },
    /// Its Pods can only go on nodes that have this label.
    NeedsNodeLabel(String),
    /// The same, and the platform has no such node.
    NodeLabelAbsent(String),
    /// It calls a Service that the row does not install, or if `ports` is given, one that has only those ports.
    NoService { service: ObjectRef, port: i64, ports: Option<Vec<i64>> },
    /// Its custom resources could not be listed at this version. `service` is that of its conversion webhook.
    Unreadable { version: String, refusal: Refusal, service: Option<ObjectRef> },
    /// It is in a chart's `crds` directory, and the live CRD differs at these paths after an upgrade. With none, there
    /// is no live CRD. `refusal` is the answer to updating it by hand.
    StaleCrd { paths: Vec<String>, refusal: Option<Refusal> },
    /// After an upgrade, this CRD's `status.storedVersions` still has a version that is no longer the storage version.
    OldStoredVersion { version: String, is_served: bool },
    /// It has a claim, and the upgrade changed this key of a Secret, which one of its variables is read from.
    SecretChanged { name: String, key: String },
    /// It was exported from a cluster, where something had written it through this API version.
    WrittenAs(String),
    /// It is in this Helm release's stored manifest.
    StoredIn { release: String },
    /// It is in a live cluster, and would hinder that cluster's upgrade.
    Hinders(UpgradeObstacle),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum UpgradeObstacle {
    /// A PodDisruptionBudget that allows no eviction even when all its Pods are ready.
    BudgetIsTooTight {
        needed: i64,
        pods: i64,
    },
    BudgetIsUsedUp {
        healthy: i64,
        pods: i64,
    },
    /// A webhook that has to admit the Pods which serve it.
    GuardsOwnPods {
        webhook: String,
        workload: String,
    },
    /// A CRD's objects may still be stored at a version that is no longer its storage version.
    StoredVersion {
        version: String,
    },
    /// A node that is behind its control plane already.
    OldKubelet(Minor),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Absence {
    NotInRow,
    /// And the row itself creates the namespace, so no cluster could have it beforehand.
    NotInOwnNamespace,
    /// The chart makes it, but only after the hook that needs it.
    MadeLater,
    /// It is a hook, which Helm has deleted again by then.
    DeletedEarlier,
    /// A hook makes it on a first install, and this is an upgrade.
    OnlyOnInstall,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OtherInstaller {
    KubectlApply,
    ServerSideApply,
    /// It applies on the server.
    Helm4,
}

/// An installer's refusal of an object that our own way of installing got in.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct InstallerRefusal {
    pub installer: OtherInstaller,
    pub message: String,
    /// Whether this is the installer that the row's `apply` names. `None` if it names none.
    pub is_chosen: Option<bool>,
}

/// What came of removing a release.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Removal {
    /// What Helm or the server said, where they would not remove something.
    pub refusals: Vec<String>,
    pub leftovers: Vec<Leftover>,
    /// The hooks for a deletion whose programs did not run.
    pub unrun_hooks: Vec<String>,
    /// Why we could not see it through.
    pub fault: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Leftover {
    pub object: ObjectRef,
    pub state: LeftoverState,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeftoverState {
    /// `blocks` is the terminating Namespace or CRD that waits for it.
    HasFinalizers { finalizers: Vec<String>, is_deleted: bool, blocks: Option<ObjectRef> },
    /// A webhook configuration or an APIService whose Service has gone.
    HasNoBackend { service: ObjectRef, fails_open: bool },
    /// It is cluster-wide, and the operator made it.
    MadeByOperator,
}
