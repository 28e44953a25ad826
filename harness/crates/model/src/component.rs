//! The programs of a release. A [`Component`] is one container of one [`Workload`].

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ObjectRef;

/// Why a row is in a cell's cluster.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    UnderTest,
    /// The row under test names it in `needs`.
    Needed,
}

/// A Deployment, StatefulSet, DaemonSet, Job, CronJob or bare Pod that a row installs.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Workload {
    pub kind: String,
    pub name: String,
    pub is_helm_hook: bool,
}

impl Workload {
    pub fn reference(&self) -> ObjectRef {
        ObjectRef { kind: self.kind.clone(), name: self.name.clone(), ..ObjectRef::default() }
    }

    /// Whether its Pods are meant to keep running, and not to finish.
    pub fn is_long_running(&self) -> bool {
        !self.is_helm_hook && !["Job", "CronJob", "Pod"].contains(&self.kind.as_str())
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{} {}", if self.is_helm_hook { "hook " } else { "" }, self.kind, self.name)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ContainerKind {
    /// It has to finish before the others start.
    Init,
    /// The container that does the workload's work.
    Main,
    /// Any other, including an init container with `restartPolicy: Always`.
    Sidecar,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RunsAs {
    /// A program of this host.
    Command,
    Image,
    /// It is only reported ready, or finished.
    NotAtAll,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Component {
    pub container: String,
    pub kind: ContainerKind,
    pub runs_as: RunsAs,
    /// The emptyDir volumes that it mounts, through which a Pod's containers hand each other files.
    pub empty_dirs: Vec<String>,
    /// The name and the digest of the image that runs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub image: Option<(String, String)>,
    /// What the stand-in node does not do for it, and a kubelet would.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub omissions: Vec<Omission>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Omission {
    /// It does not run at all, for this reason.
    Image(String),
    ExecProbe,
    /// An HTTPS or gRPC probe only checks that the port answers.
    ProbeReply,
    LifecycleHook,
    /// It asks for something of its node, such as "a hostPath volume".
    NodeAccess(String),
}

impl Component {
    pub fn runs(&self) -> bool {
        self.runs_as != RunsAs::NotAtAll
    }
}
