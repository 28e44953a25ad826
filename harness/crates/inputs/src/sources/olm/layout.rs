//! The Deployments and RBAC that OLM makes from a ClusterServiceVersion.

use std::collections::BTreeSet;

use anyhow::Result;
use kubematrix_model::{
    Object,
    json::{Fields, items_mut, overlay},
};
use serde_json::{Value, json};

use crate::sources::olm::{
    rbac::{RBAC, binding},
    serving,
};

/// `others` are the bundle's other objects. The operator watches every namespace if it can, as in OLM's default group.
pub fn objects(csv: &Object, mut others: Vec<Object>, namespace: &str) -> Result<Vec<Object>> {
    let (spec, strategy) = (&csv.body["spec"], &csv.body["spec"]["install"]["spec"]);
    let modes = spec.items("/installModes");
    let watches_all =
        modes.is_empty() || modes.iter().any(|it| it["type"] == "AllNamespaces" && it["supported"] == true);
    let (mut made, mut accounts) = (Vec::new(), BTreeSet::new());
    for (list, is_cluster_wide) in [("permissions", watches_all), ("clusterPermissions", true)] {
        for (index, grant) in strategy[list].items("").iter().enumerate() {
            let (account, name) =
                (grant.text("/serviceAccountName"), format!("{}-{}-{index}", csv.body.name(), list.to_lowercase()));
            let kind = if is_cluster_wide { "ClusterRole" } else { "Role" };
            made.push(json!({"apiVersion": format!("{RBAC}/v1"), "kind": kind, "metadata": {"name": name}, "rules": grant["rules"]}));
            made.push(binding(&format!("{kind}Binding"), &name, (kind, &name), account, namespace));
            accounts.insert(account);
        }
    }
    accounts.retain(|name| {
        *name != "default" && !others.iter().any(|it| it.is("", "ServiceAccount") && it.body.name() == *name)
    });
    made.extend(
        accounts.iter().map(|name| json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name}})),
    );
    for written in strategy.items("/deployments") {
        let mut deployment = deployment(csv, written, namespace, watches_all);
        let (before, after) = serving::objects(spec, &mut deployment, &mut others, namespace)?;
        made.extend(before.into_iter().chain([deployment]).chain(after));
    }
    // OLM puts every object of a bundle in the operator's namespace.
    for object in others.iter_mut().filter(|it| !it.body.namespace().is_empty()) {
        object.edit()["metadata"]["namespace"] = namespace.into();
    }
    others.extend(made.into_iter().map(|body| Object { body: body.into(), origin: csv.origin.clone() }));
    Ok(others)
}

fn deployment(csv: &Object, written: &Value, namespace: &str, watches_all: bool) -> Value {
    // Operators read the namespaces to watch from these, through the downward API.
    let annotations = json!({
        "olm.operatorGroup": "global-operators",
        "olm.operatorNamespace": namespace,
        "olm.targetNamespaces": if watches_all { "" } else { namespace },
    });
    let mut deployment = json!({
        "apiVersion": "apps/v1", "kind": "Deployment",
        "metadata": {"name": written["name"], "labels": written["label"]},
        "spec": written["spec"],
    });
    overlay(&mut deployment, &json!({"spec": {"template": {"metadata": {"annotations": annotations}}}}));
    for container in items_mut(&mut deployment, "/spec/template/spec/containers") {
        let condition = json!({"name": "OPERATOR_CONDITION_NAME", "value": csv.body.name()});
        let others = container.items("/env").iter().filter(|it| it["name"] != condition["name"]).cloned();
        container["env"] = others.chain([condition.clone()]).collect();
    }
    deployment
}
