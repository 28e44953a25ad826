//! A container's environment, worked out from its Pod as a kubelet does.

use std::collections::BTreeMap;

use anyhow::Result;
use kubematrix_api::Api;
use kubematrix_host::os::host;
use kubematrix_model::{
    json::Fields,
    prose::{join, pattern},
};
use serde_json::Value;

use crate::local::node::{ADDRESS, NAME, volumes};

pub type Env = BTreeMap<String, String>;

pub async fn of(api: &Api, pod: &Value, container: &Value, mut env: Env) -> Result<Env> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    for source in container.items("/envFrom") {
        for (field, kind) in
            [("secretRef", "Secret"), ("configMapRef", "ConfigMap")].iter().filter(|(it, _)| source[it].is_object())
        {
            let data = volumes::data(api, pod, kind, &source[field], &[]).await?;
            env.extend(data.iter().map(|(key, value)| (format!("{}{key}", source.text("/prefix")), text(value))));
        }
    }
    for variable in container.items("/env") {
        let (name, source) = (variable.text("/name"), &variable["valueFrom"]);
        let stored = [("secretKeyRef", "Secret"), ("configMapKeyRef", "ConfigMap")]
            .into_iter()
            .find(|(it, _)| source[it].is_object());
        let value = match stored {
            Some((field, kind)) => {
                let data = volumes::data(api, pod, kind, &source[field], &[(source[field].text("/key"), name)]).await?;
                data.get(name).map(|value| text(value))
            }
            None if source.is_object() => Some(downward(pod, container, source)),
            None => Some(expand(variable.text("/value"), &env)),
        };
        env.extend(value.map(|value| (name.to_owned(), value)));
    }
    Ok(env)
}

/// Replaces `$(NAME)` where it is defined. `$$` is a dollar sign.
pub fn expand(text: &str, env: &Env) -> String {
    let replace = |found: &regex::Captures<'_>| match found.get(1) {
        Some(name) => env.get(name.as_str()).cloned().unwrap_or_else(|| found[0].to_owned()),
        None => "$".to_owned(),
    };
    pattern!(r"\$\$|\$\(([^)]*)\)").replace_all(text, replace).into_owned()
}

/// The value of a `fieldRef` or a `resourceFieldRef`.
pub fn downward(pod: &Value, container: &Value, source: &Value) -> String {
    if let Some(reference) = source.get("resourceFieldRef") {
        let named = pod.items("/spec/containers").iter().find(|it| it["name"] == reference["containerName"]);
        return resource(named.unwrap_or(container), reference);
    }
    let path = source.text("/fieldRef/fieldPath");
    if let Some(found) = pattern!(r"^metadata\.(\w+)\['(.*)'\]$").captures(path) {
        return pod["metadata"][&found[1]][&found[2]].text("").to_owned();
    }
    let pointer = format!("/{}", path.replace('.', "/"));
    match path {
        // The one address that the operator can bind.
        "status.podIP" | "status.podIPs" => "127.0.0.1".to_owned(),
        "status.hostIP" | "status.hostIPs" => ADDRESS.to_string(),
        "spec.nodeName" => NAME.to_owned(),
        "metadata.labels" | "metadata.annotations" => {
            join(pod.entries(&pointer).map(|(key, value)| format!("{key}={value}")), "\n")
        }
        _ => pod.text(&pointer).to_owned(),
    }
}

fn resource(container: &Value, reference: &Value) -> String {
    let (bound, name) = reference.text("/resource").split_once('.').unwrap_or_default();
    // A container with no limit is told the node's size.
    let unset = match (bound, name) {
        ("requests", _) => 0.0,
        (_, "cpu") => host::cores() as f64,
        _ => host::available_memory().unwrap_or(1 << 32) as f64,
    };
    let amount = quantity(container["resources"][bound][name].text("")).unwrap_or(unset);
    let divisor = quantity(reference.text("/divisor")).filter(|divisor| *divisor > 0.0).unwrap_or(1.0);
    ((amount / divisor - 1e-9).ceil() as u64).to_string()
}

fn quantity(text: &str) -> Option<f64> {
    let found = pattern!("^(.*?)(?:(m)|([kKMGTPE])(i)?)?$").captures(text)?;
    let power =
        found.get(3).and_then(|unit| "KMGTPE".find(&unit.as_str().to_uppercase())).map_or(0, |index| index as i32 + 1);
    let base: f64 = if found.get(4).is_some() { 1024.0 } else { 1000.0 };
    Some(found[1].parse::<f64>().ok()? * base.powi(if found.get(2).is_some() { -1 } else { power }))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn references_expand_as_the_kubelet_expands_them() {
        let env = [("A".to_owned(), "$(B)".to_owned()), ("B".to_owned(), "b".to_owned())].into();
        assert_eq!(expand("$(A) $(B) $$(B) $(C) $B $$$(B) $(", &env), "$(B) b $(B) $(C) $B $b $(");
    }

    #[test]
    fn resources_are_divided_and_rounded_up() {
        let container = json!({"resources": {"limits": {"cpu": "250m", "memory": "1536Mi"}}});
        let value = |name: &str, divisor: &str| resource(&container, &json!({"resource": name, "divisor": divisor}));
        assert_eq!(
            [value("limits.cpu", "0"), value("limits.cpu", "1m"), value("limits.memory", "1Gi")],
            ["1", "250", "2"]
        );
        assert_eq!([value("limits.memory", ""), value("requests.cpu", "1")], ["1610612736", "0"]);
    }
}
