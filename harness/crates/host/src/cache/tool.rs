//! The programs that kubematrix runs. A [`Tool`] names one and the versions of it that will do.

use std::{fmt, path::PathBuf};

use kubematrix_model::version::{Minor, Version};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tool {
    /// kube-apiserver and kube-controller-manager.
    Server(Version),
    Kubectl(Version),
    /// The etcd 3.N that a server expects; see [`Tool::etcd_for`].
    Etcd(u64),
    Helm,
    Helm4,
    Kustomize,
    Flux,
    Kind,
    Bubblewrap,
}

impl Tool {
    /// The etcd that kubeadm pairs with this Kubernetes.
    pub fn etcd_for(minor: Minor) -> Self {
        Self::Etcd(match minor.0 {
            ..22 => 4,
            22..34 => 5,
            _ => 6,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Server(_) => "kubernetes",
            Self::Kubectl(_) => "kubectl",
            Self::Etcd(_) => "etcd",
            Self::Helm | Self::Helm4 => "helm",
            Self::Kustomize => "kustomize",
            Self::Flux => "flux",
            Self::Kind => "kind",
            Self::Bubblewrap => "bubblewrap",
        }
    }

    pub(super) fn programs(self) -> &'static [&'static str] {
        match self {
            Self::Server(_) => &["kube-apiserver", "kube-controller-manager"],
            Self::Kubectl(_) => &["kubectl"],
            Self::Etcd(_) => &["etcd"],
            Self::Helm | Self::Helm4 => &["helm"],
            Self::Kustomize => &["kustomize"],
            Self::Flux => &["flux"],
            Self::Kind => &["kind"],
            Self::Bubblewrap => &["bwrap"],
        }
    }

    /// The official build to fetch, for the tools whose version does not follow Kubernetes'.
    pub(super) fn official_version(self) -> Option<semver::Version> {
        let (major, minor, patch) = match self {
            Self::Server(_) | Self::Kubectl(_) | Self::Bubblewrap => return None,
            Self::Etcd(4) => (3, 4, 16),
            Self::Etcd(5) => (3, 5, 21),
            Self::Etcd(_) => (3, 6, 5),
            Self::Helm => (3, 22, 0),
            Self::Helm4 => (4, 2, 0),
            Self::Kustomize => (5, 7, 1),
            Self::Flux => (2, 8, 8),
            Self::Kind => (0, 33, 0),
        };
        Some(semver::Version::new(major, minor, patch))
    }

    /// Whether only one version will do, so that no source can have a newer one.
    pub(super) fn is_exact(self) -> bool {
        matches!(self, Self::Server(version) | Self::Kubectl(version) if version.patch.is_some())
    }

    pub(super) fn accepts(self, found: &semver::Version) -> bool {
        let number = (found.major, found.minor, found.patch);
        match self {
            Self::Server(wanted) | Self::Kubectl(wanted) => {
                found.major == 1 && Version::within(&found.to_string()).is_some_and(|found| wanted.admits(found))
            }
            // 3.4.13 is the oldest that is known here to take --unsafe-no-fsync.
            Self::Etcd(minor) => ((3, 4, 13)..(3, minor + 1, 0)).contains(&number),
            // Helm 4 applies on the server, which changes verdicts; 3.14 has every flag that we pass.
            Self::Helm => ((3, 14, 0)..(4, 0, 0)).contains(&number),
            Self::Helm4 => found.major == 4,
            Self::Kustomize => found.major == 5,
            // The first with `ignoreMissingComponents`.
            Self::Flux => ((2, 7, 0)..(3, 0, 0)).contains(&number),
            Self::Kind => number >= (0, 27, 0),
            // The first with overlay mounts.
            Self::Bubblewrap => number >= (0, 11, 0),
        }
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Server(version) => write!(f, "Kubernetes {version}"),
            Self::Kubectl(version) => write!(f, "kubectl {version}"),
            Self::Helm4 => f.write_str("Helm 4"),
            other => f.write_str(other.name()),
        }
    }
}

/// A tool in the cache.
#[derive(Debug, Clone)]
pub struct Installed {
    pub version: semver::Version,
    pub directory: PathBuf,
    pub(super) tool: Tool,
}

impl Installed {
    /// Its main program.
    pub fn program(&self) -> PathBuf {
        self.directory.join(self.tool.programs()[0])
    }
}
