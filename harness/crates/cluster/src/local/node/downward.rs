//! The downward API: what a Pod is told of itself, in variables and in files.

use k8s_openapi::api::core::v1::{Container, ObjectFieldSelector, ResourceFieldSelector};
use kubematrix_host::os::host;
use kubematrix_model::prose::{join, pattern};
use serde_json::json;

use crate::local::node::{
    view::PodView,
    wiring::{ADDRESS, NAME},
};

/// The value of a `fieldRef` or a `resourceFieldRef`. `container` is the one that asks, which a volume does not have.
pub fn value(
    pod: &PodView,
    container: Option<&Container>,
    field_ref: &Option<ObjectFieldSelector>,
    resource_field_ref: &Option<ResourceFieldSelector>,
) -> String {
    match (field_ref, resource_field_ref) {
        (_, Some(selector)) => {
            let named = pod.spec.containers.iter().find(|it| Some(&it.name) == selector.container_name.as_ref());
            resource(named.or(container), selector)
        }
        (Some(selector), None) => field(pod, &selector.field_path),
        (None, None) => String::new(),
    }
}

/// The server admits only these paths.
fn field(pod: &PodView, path: &str) -> String {
    let entries = |map: &str| {
        if map == "metadata.labels" { &pod.metadata.labels } else { &pod.metadata.annotations }.iter().flatten()
    };
    if let Some(found) = pattern!(r"^(metadata\.\w+)\['(.*)'\]$").captures(path) {
        return entries(&found[1])
            .find(|(key, _)| **key == found[2])
            .map(|(_, value)| value.clone())
            .unwrap_or_default();
    }
    match path {
        "metadata.name" => pod.name().to_owned(),
        "metadata.namespace" => pod.namespace().to_owned(),
        "metadata.uid" => pod.uid().to_owned(),
        "metadata.labels" | "metadata.annotations" => {
            join(entries(path).map(|(key, value)| format!("{key}={}", json!(value))), "\n")
        }
        "spec.nodeName" => NAME.to_owned(),
        "spec.serviceAccountName" => pod.spec.service_account_name.clone().unwrap_or_default(),
        // The one address that the operator can bind.
        "status.podIP" | "status.podIPs" => "127.0.0.1".to_owned(),
        "status.hostIP" | "status.hostIPs" => ADDRESS.to_string(),
        _ => String::new(),
    }
}

fn resource(container: Option<&Container>, selector: &ResourceFieldSelector) -> String {
    let (bound, name) = selector.resource.split_once('.').unwrap_or_default();
    // A container with no limit is told the node's size.
    let unset = match (bound, name) {
        ("requests", _) => 0.0,
        (_, "cpu") => host::cores() as f64,
        _ => host::available_memory().unwrap_or(1 << 32) as f64,
    };
    let resources = container.and_then(|it| it.resources.as_ref());
    let amounts = resources.and_then(|it| if bound == "requests" { it.requests.as_ref() } else { it.limits.as_ref() });
    let amount = amounts.and_then(|amounts| quantity(&amounts.get(name)?.0)).unwrap_or(unset);
    let divisor = selector.divisor.as_ref().and_then(|it| quantity(&it.0)).filter(|it| *it > 0.0).unwrap_or(1.0);
    ((amount / divisor - 1e-9).ceil() as u64).to_string()
}

/// The `kube_quantity` crate is not used, as it takes any k8s-openapi 0.x. `cargo install` without `--locked` could give
/// it a later one than kube's, which does not build with no Kubernetes version chosen.
fn quantity(text: &str) -> Option<f64> {
    let found = pattern!("^(.*?)(?:(m)|([kKMGTPE])(i)?)?$").captures(text)?;
    let power =
        found.get(3).and_then(|unit| "KMGTPE".find(&unit.as_str().to_uppercase())).map_or(0, |index| index as i32 + 1);
    let base: f64 = if found.get(4).is_some() { 1024.0 } else { 1000.0 };
    Some(found[1].parse::<f64>().ok()? * base.powi(if found.get(2).is_some() { -1 } else { power }))
}

#[cfg(test)]
mod tests {
    use serde_json::from_value;

    use super::*;

    #[test]
    fn resources_are_divided_and_rounded_up() {
        let container = from_value(json!({"resources": {"limits": {"cpu": "250m", "memory": "1536Mi"}}})).unwrap();
        let value = |name: &str, divisor: &str| {
            resource(Some(&container), &from_value(json!({"resource": name, "divisor": divisor})).unwrap())
        };
        assert_eq!(
            [value("limits.cpu", "0"), value("limits.cpu", "1m"), value("limits.memory", "1Gi")],
            ["1", "250", "2"]
        );
        assert_eq!([value("limits.memory", ""), value("requests.cpu", "1")], ["1610612736", "0"]);
    }

    #[test]
    fn a_pod_is_told_its_own_fields() {
        let metadata = json!({"name": "a", "labels": {"app": "x", "tier": "y"}, "annotations": {"app": "z"}});
        let pod = from_value(json!({"metadata": metadata, "spec": {"serviceAccountName": "b"}})).unwrap();
        for (path, value) in [
            ("metadata.name", "a"),
            ("spec.serviceAccountName", "b"),
            ("metadata.annotations['app']", "z"),
            ("metadata.labels['absent']", ""),
            ("metadata.labels", "app=\"x\"\ntier=\"y\""),
        ] {
            assert_eq!(field(&pod, path), value);
        }
    }
}
