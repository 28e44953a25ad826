//! The config given to kind: the user's, with what kubematrix needs merged in.

use std::{collections::BTreeMap, path::Path};

use kubematrix_host::{engine::MOUNT, yaml};
use kubematrix_model::{
    Platform,
    json::{Fields, items_mut},
};
use serde_json::{Value, json};

use crate::traits::ADMISSION_FILE;

pub const POLICY_FILE: &str = "audit-policy.json";
const AUDIT_FOLDER: &str = "/var/log/kubematrix";
pub const AUDIT_LOG: &str = "/var/log/kubematrix/audit.log";

/// `shared` is mounted in every node, and holds [`POLICY_FILE`].
pub fn merged(user: &Value, image: &str, gates: &BTreeMap<String, bool>, shared: &Path) -> Value {
    let mut config =
        if user.is_null() { json!({"kind": "Cluster", "apiVersion": "kind.x-k8s.io/v1alpha4"}) } else { user.clone() };
    if config.items("/nodes").is_empty() {
        config["nodes"] = json!([{"role": "control-plane"}]);
    }
    let ours = patch(&config).to_string();
    for node in items_mut(&mut config, "/nodes") {
        node["image"] = image.into();
        push(node, "extraMounts", json!({"hostPath": shared, "containerPath": MOUNT, "readOnly": true}));
        // A node's patches come after the cluster's, and ours must be the last.
        push(node, "kubeadmConfigPatches", ours.clone().into());
    }
    for (gate, on) in gates {
        config["featureGates"][gate] = (*on).into();
    }
    // Clusters run side by side, so they can share neither a name nor a port.
    config["name"] = Value::Null;
    config["networking"]["apiServerAddress"] =
        if config["networking"]["ipFamily"] == "ipv6" { "::1" } else { "127.0.0.1" }.into();
    config["networking"]["apiServerPort"] = 0.into();
    config
}

/// `has_admission_file` is whether the shared folder holds one.
pub fn add_platform(config: &mut Value, platform: &Platform, has_admission_file: bool) {
    let mut arguments = serde_json::Map::new();
    if !platform.admission.is_empty() {
        // The flag replaces kubeadm's own.
        arguments.insert(
            "enable-admission-plugins".into(),
            format!("NodeRestriction,{}", platform.admission.join(",")).into(),
        );
    }
    arguments.extend(
        has_admission_file
            .then(|| ("admission-control-config-file".into(), format!("{MOUNT}/{ADMISSION_FILE}").into())),
    );
    let patch = json!({"kind": "ClusterConfiguration", "apiServer": {"extraArgs": arguments}}).to_string();
    for node in items_mut(config, "/nodes").filter(|_| !arguments.is_empty()) {
        push(node, "kubeadmConfigPatches", patch.clone().into());
    }
    if let Some(range) = &platform.service_range {
        config["networking"]["serviceSubnet"] = range.as_str().into();
    }
}

fn push(parent: &mut Value, key: &str, item: Value) {
    parent[key] = parent[key].items("").iter().cloned().chain([item]).collect();
}

/// With no `apiVersion` it fits every kubeadm format: kind turns `extraArgs` into a list for those that want one.
fn patch(config: &Value) -> Value {
    // A patch replaces a list whole, so the user's volumes are repeated in ours.
    let of_nodes = config.items("/nodes").iter().flat_map(|node| node.items("/kubeadmConfigPatches"));
    let patches = config.items("/kubeadmConfigPatches").iter().chain(of_nodes);
    let patches = patches.flat_map(|patch| yaml::documents(patch.text(""), "").unwrap_or_default());
    let mut volumes = patches
        .filter_map(|(_, it)| it["apiServer"]["extraVolumes"].as_array().cloned())
        .next_back()
        .unwrap_or_default();
    volumes.extend([
        json!({"name": "kubematrix", "hostPath": MOUNT, "mountPath": MOUNT, "readOnly": true}),
        json!({"name": "kubematrix-audit", "hostPath": AUDIT_FOLDER, "mountPath": AUDIT_FOLDER, "pathType": "DirectoryOrCreate"}),
    ]);
    let arguments = json!({
        "audit-policy-file": format!("{MOUNT}/{POLICY_FILE}"),
        "audit-log-path": AUDIT_LOG,
        "audit-log-maxsize": "4096",
        // Webhooks are then called at their Pods, without waiting for kube-proxy.
        "enable-aggregator-routing": "true",
    });
    let mut patch =
        json!({"kind": "ClusterConfiguration", "apiServer": {"extraArgs": arguments, "extraVolumes": volumes}});
    // On a busy host a lone controller loses its lease, and exits.
    if config.items("/nodes").iter().filter(|node| node["role"] != "worker").count() == 1 {
        patch["scheduler"]["extraArgs"]["leader-elect"] = "false".into();
        patch["controllerManager"]["extraArgs"] =
            json!({"leader-elect": "false", "kube-api-qps": "200", "kube-api-burst": "400"});
    }
    patch
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_nodes_gates_and_volumes_survive() {
        let user = json!({
            "featureGates": {"Theirs": true},
            "kubeadmConfigPatches": ["kind: ClusterConfiguration\napiServer:\n  extraVolumes: [{name: theirs}]\n"],
            "nodes": [{"role": "control-plane", "extraMounts": [{"hostPath": "/a"}]}, {"role": "worker"}],
        });
        let config = merged(&user, "node:v1", &[("Ours".to_owned(), false)].into(), Path::new("/shared"));
        assert_eq!(config["featureGates"], json!({"Theirs": true, "Ours": false}));
        assert_eq!((config.items("/nodes/0/extraMounts").len(), config.text("/nodes/1/image")), (2, "node:v1"));
        let ours: Value = serde_json::from_str(config.text("/nodes/0/kubeadmConfigPatches/0")).unwrap();
        assert_eq!(ours.text("/apiServer/extraVolumes/0/name"), "theirs");
    }
}
