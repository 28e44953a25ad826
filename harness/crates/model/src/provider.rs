//! What a cluster is asked to be.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::version::Minor;

#[derive(Debug, Clone, Default)]
pub struct KindSettings {
    pub repository: Option<String>,
    pub images: BTreeMap<Minor, String>,
    /// The user's cluster config, or null.
    pub cluster: Value,
}

/// How much of a control plane a row needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Profile {
    /// Enough to judge manifests.
    Bare,
    /// With controllers and admission webhooks.
    Full,
}

pub const BUILT_IN_NAMESPACES: [&str; 4] = ["default", "kube-system", "kube-public", "kube-node-lease"];
