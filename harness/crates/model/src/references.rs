//! The objects that a Pod cannot be admitted or started without.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    Object, ObjectRef,
    json::{Fields, containers_of},
    services_called_by,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference<'a> {
    pub kind: &'static str,
    pub name: &'a str,
}

impl Reference<'_> {
    /// The API versions that may serve its kind, the newest first.
    pub fn api_versions(self) -> &'static [&'static str] {
        match self.kind {
            "PriorityClass" => &["scheduling.k8s.io/v1"],
            "RuntimeClass" => &["node.k8s.io/v1", "node.k8s.io/v1beta1"],
            _ => &["v1"],
        }
    }

    pub fn is_namespaced(self) -> bool {
        !self.kind.ends_with("Class")
    }

    /// The fields of a Pod's spec that make admission look for it.
    pub fn admission_fields(self) -> &'static [&'static str] {
        match self.kind {
            "PriorityClass" => &["priorityClassName"],
            "RuntimeClass" => &["runtimeClassName"],
            "ServiceAccount" => &["serviceAccountName", "serviceAccount"],
            _ => &[],
        }
    }
}

pub fn service_account(pod: &Value) -> &str {
    let named = [pod.text("/spec/serviceAccountName"), pod.text("/spec/serviceAccount")];
    named.into_iter().find(|name| !name.is_empty()).unwrap_or("default")
}

/// Without those that controllers put in every namespace.
pub fn of(pod: &Value) -> BTreeSet<Reference<'_>> {
    let mut named = vec![
        ("ServiceAccount", service_account(pod)),
        ("PriorityClass", pod.text("/spec/priorityClassName")),
        ("RuntimeClass", pod.text("/spec/runtimeClassName")),
    ];
    // A kubelet sets up only the volumes that some container mounts.
    let mounts = Vec::from_iter(containers_of(pod).flat_map(|it| it.items("/volumeMounts")).map(|it| it.text("/name")));
    let volumes = pod.items("/spec/volumes").iter().filter(|volume| mounts.contains(&volume.text("/name")));
    let sources = volumes.flat_map(|volume| volume.items("/projected/sources").iter().chain([volume]));
    let variables = containers_of(pod)
        .flat_map(|it| it.items("/env").iter().map(|it| &it["valueFrom"]).chain(it.items("/envFrom")));
    for (field, source) in sources.chain(variables).flat_map(|holder| holder.entries("")) {
        let kind = match field.as_str() {
            "secret" | "secretRef" | "secretKeyRef" => "Secret",
            "configMap" | "configMapRef" | "configMapKeyRef" => "ConfigMap",
            _ => continue,
        };
        if source["optional"] != true {
            named.extend([(kind, source.text("/name")), (kind, source.text("/secretName"))]);
        }
    }
    let is_everywhere =
        |it: &(&str, &str)| matches!(*it, ("ServiceAccount", "default") | ("ConfigMap", "kube-root-ca.crt"));
    named.retain(|it| !it.1.is_empty() && !is_everywhere(it));
    named.into_iter().map(|(kind, name)| Reference { kind, name }).collect()
}

/// Whether none of a Pod's programs can start without an object. Its first init container may make what only later ones read.
pub fn blocks_start(pod: &Value, reference: Reference<'_>) -> bool {
    let Some(first) = pod.items("/spec/initContainers").first() else { return of(pod).contains(&reference) };
    // A kubelet sets up every container's volumes before it starts any.
    let mounts = containers_of(pod).map(|it| json!({"volumeMounts": it["volumeMounts"]}));
    let mut at_first = pod.clone();
    (at_first["spec"]["initContainers"], at_first["spec"]["containers"]) = (json!([first]), mounts.collect());
    of(&at_first).iter().any(|it| (it.kind, it.name) == (reference.kind, reference.name))
}

/// The objects without which this one cannot do its work. A namespace is empty where it is the object's own, or none.
pub fn objects_needed_by(object: &Object) -> Vec<ObjectRef> {
    let of_pods = crate::workload::pod_template(object).into_iter().flat_map(of);
    let of_pods =
        of_pods.map(|it| ObjectRef { kind: it.kind.to_owned(), name: it.name.to_owned(), ..ObjectRef::default() });
    of_pods.chain(services_called_by(&object.body).into_iter().map(|(service, _)| service)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_init_container_starts_without_the_variables_of_later_ones_but_not_without_their_volumes() {
        let blocks = |init: Value, main: Value| {
            let volumes = json!([{"name": "v", "secret": {"secretName": "s"}}]);
            let pod = json!({"spec": {"initContainers": init, "containers": [main], "volumes": volumes}});
            blocks_start(&pod, Reference { kind: "Secret", name: "s" })
        };
        let reader = json!({"envFrom": [{"secretRef": {"name": "s"}}]});
        assert!(!blocks(json!([{}]), reader.clone()));
        assert!(blocks(json!([]), reader.clone()) && blocks(json!([reader]), json!({})));
        assert!(blocks(json!([{}]), json!({"volumeMounts": [{"name": "v"}]})));
    }
}
