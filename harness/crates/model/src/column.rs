//! Where a cell runs: its [`Column`] of the table, and the [`Capabilities`] of the cluster that stands for it.

use serde::{Deserialize, Serialize};

use crate::version::{Minor, Version};

/// A Kubernetes version on a platform.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Column {
    pub version: Version,
    pub platform: String,
}

impl Column {
    pub fn new(version: Version, platform: &crate::Platform) -> Self {
        Self { version, platform: platform.name().to_owned() }
    }

    pub fn minor(&self) -> Minor {
        self.version.minor
    }

    /// The same platform, `minors` versions later.
    pub fn later(&self, minors: u16) -> Self {
        Self { version: Minor(self.minor().0 + minors).into(), platform: self.platform.clone() }
    }
}

/// What a provider's clusters can do. Code asks for these, and never for the provider's name.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Capabilities {
    /// A real kubelet runs every Pod. Otherwise a stand-in node runs only the containers that it is told to.
    pub runs_pods: bool,
    pub has_audit_log: bool,
    /// The control plane can move to the next minor.
    pub can_upgrade: bool,
    /// A used cluster can be cleaned for another cell.
    pub can_reset: bool,
}
