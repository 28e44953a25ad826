//! The RBAC objects that OLM makes.

use serde_json::{Value, json};

pub const RBAC: &str = "rbac.authorization.k8s.io";

/// `role` is a kind and a name.
pub fn binding(kind: &str, name: &str, role: (&str, &str), account: &str, namespace: &str) -> Value {
    json!({
        "apiVersion": format!("{RBAC}/v1"), "kind": kind, "metadata": {"name": name},
        "roleRef": {"apiGroup": RBAC, "kind": role.0, "name": role.1},
        "subjects": [{"kind": "ServiceAccount", "name": account, "namespace": namespace}],
    })
}
