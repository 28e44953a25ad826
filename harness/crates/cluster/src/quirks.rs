//! Every way in which one Kubernetes version must be run differently from another.

use std::collections::BTreeMap;

use kubematrix_model::{prose::join, version::Minor};

/// Flags that close the unauthenticated port, which is open by default until the flag itself goes.
pub fn server_flags(minor: Minor) -> &'static [&'static str] {
    if minor.0 < 20 { &["--insecure-port=0"] } else { &[] }
}

pub fn controller_flags(minor: Minor) -> &'static [&'static str] {
    if minor.0 < 22 { &["--port=0"] } else { &[] }
}

/// Whether the server can send its calls to Services through a Unix socket. Before, only HTTPS_PROXY diverts them.
pub fn has_egress_socket(minor: Minor) -> bool {
    minor.0 >= 18
}

/// The egress selection by which the server calls a webhook that has a `url`.
pub fn egress_for_urls(minor: Minor) -> &'static str {
    if minor.0 < 20 { "master" } else { "controlplane" }
}

/// From 1.32 a watch with no resource version needs progress notifications, which etcd gives reliably from 3.4.31.
/// Without them it dies after three seconds, and the operator would take the blame.
pub fn server_gates(minor: Minor, etcd: &semver::Version, asked: &BTreeMap<String, bool>) -> BTreeMap<String, bool> {
    let mut gates = asked.clone();
    if minor.0 >= 32 && *etcd < semver::Version::new(3, 4, 31) {
        gates.entry("WatchList".to_owned()).or_insert(false);
    }
    gates
}

pub fn gates_flag(gates: &BTreeMap<String, bool>) -> Option<String> {
    (!gates.is_empty()).then(|| format!("--feature-gates={}", join(gates.iter().map(|(k, v)| format!("{k}={v}")), ",")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_boundary() {
        assert_eq!((server_flags(Minor(19)).len(), server_flags(Minor(20)).len()), (1, 0));
        assert_eq!((controller_flags(Minor(21)).len(), controller_flags(Minor(22)).len()), (1, 0));
        assert_eq!((has_egress_socket(Minor(17)), has_egress_socket(Minor(18))), (false, true));
        let flag =
            |minor, etcd: &str| gates_flag(&server_gates(Minor(minor), &etcd.parse().unwrap(), &BTreeMap::new()));
        assert_eq!(flag(31, "3.4.16"), None);
        assert_eq!(flag(32, "3.4.16").unwrap(), "--feature-gates=WatchList=false");
        assert_eq!(flag(32, "3.5.21"), None);
    }
}
