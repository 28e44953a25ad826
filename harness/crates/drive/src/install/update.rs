//! Updating an object that was sent before. What the new manifest leaves out is removed, and what others have written
//! to the object stays.

use std::{path::Path, time::Duration};

use anyhow::{Result, bail};
use kubematrix_api::{Reply, Resource};
use kubematrix_host::{process, process::scratch::Directory};
use kubematrix_model::{
    apis,
    prose::{last_lines, pattern},
};
use serde_json::{Map, Value, json};

const KUBECTL_LIMIT: Duration = Duration::from_secs(120);

/// Whether its lists merge by key. The rules for that are compiled into kubectl, so such updates are left to it.
pub fn merges_strategically(resource: &Resource) -> bool {
    apis::is_built_in(&resource.api_version)
        && !["CustomResourceDefinition", "APIService", "ConfigMap", "Secret"].contains(&resource.kind.as_str())
}

/// The JSON merge patch (RFC 7386) that sets all of `wanted`, and removes what only `before` had.
pub fn merge_patch(before: Option<&Value>, wanted: &Value) -> Value {
    let (Some(Value::Object(before)), Value::Object(wanted)) = (before, wanted) else { return wanted.clone() };
    let removed = before.keys().filter(|key| !wanted.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    let kept = wanted.iter().map(|(key, value)| (key.clone(), merge_patch(before.get(key), value)));
    removed.chain(kept).collect::<Map<_, _>>().into()
}

/// Runs `kubectl apply`, and returns the server's answer as kubectl reported it. `directory` is for its files.
pub async fn kubectl_apply(
    kubectl: &Path,
    kubeconfig: &Path,
    directory: &Path,
    namespace: &str,
    wanted: &Value,
) -> Result<Reply> {
    let home = Directory::new(directory, "kubectl")?;
    let mut command = process::bare_command(kubectl);
    command.env("HOME", &*home).env("KUBECONFIG", kubeconfig);
    command.args(["apply", "--validate=false", "--openapi-patch=false", "--output=json", "--filename"]);
    command.arg(home.write("object.json", wanted.to_string())?);
    command.args((!namespace.is_empty()).then(|| format!("--namespace={namespace}")));
    let output = process::output(&mut command, KUBECTL_LIMIT).await?;
    let warnings = output.stderr.lines().filter_map(|line| line.strip_prefix("Warning: "));
    let warnings = warnings.filter(|warning| !warning.contains("--save-config")).map(str::to_owned).collect();
    let (code, body) = match refusal_in(&output.stderr) {
        _ if output.succeeded() => (200, serde_json::from_str(&output.stdout)?),
        Some((code, message)) => (code, json!({"message": message})),
        None => bail!("kubectl apply {}: {}", output.ending(), last_lines(&output.stderr, 3)),
    };
    Ok(Reply { code, body, warnings })
}

/// The status code and message of the server's refusal, if that is why kubectl failed.
fn refusal_in(stderr: &str) -> Option<(u16, &str)> {
    if let Some(invalid) = pattern!(r#"(?ms)^The ((?:\w+ "[^"]*"|request) is invalid.*)"#).captures(stderr) {
        return Some((422, invalid.get(1)?.as_str().trim_end()));
    }
    // kubectl puts the whole patch between the reason and the message.
    let found = pattern!(
        r#"(?ms)^Error from server(?: \((.*?)\))?: (?:.*^for: "[^"]*": (?:error when patching "[^"]*": )?)?(.*)"#
    )
    .captures(stderr)?;
    let code = match found.get(1).map_or("", |reason| reason.as_str()) {
        "Conflict" => 409,
        "" | "InternalError" | "ServiceUnavailable" | "Timeout" | "ServerTimeout" => 500,
        _ => 400,
    };
    Some((code, found.get(2)?.as_str().trim_end()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_sent_and_is_no_longer_wanted_is_removed() {
        let (before, wanted) = (json!({"a": 1, "b": {"c": 1, "d": [1, 2]}}), json!({"b": {"d": [2]}}));
        assert_eq!(merge_patch(Some(&before), &wanted), json!({"a": null, "b": {"c": null, "d": [2]}}));
    }

    #[test]
    fn a_refusal_is_told_from_a_failure_of_kubectl() {
        let denied = "Error from server (Forbidden): error when applying patch:\n{}\nto:\nResource: \"x\"\n\
                      for: \"a.json\": error when patching \"a.json\": admission webhook \"w\" denied the request\n";
        assert_eq!(refusal_in(denied), Some((400, "admission webhook \"w\" denied the request")));
        assert_eq!(refusal_in("The Job \"a\" is invalid: x\n"), Some((422, "Job \"a\" is invalid: x")));
        assert_eq!(refusal_in("The connection to the server 127.0.0.1:1 was refused"), None);
    }
}
