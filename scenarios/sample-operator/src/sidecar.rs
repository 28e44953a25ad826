//! The agent that annotated Deployments get.

use serde_json::{Value, json};

use crate::settings::{has_fault, variable};

/// The containers that a Deployment should have, if they are not the ones it has.
pub fn containers_for(deployment: &Value) -> Option<Vec<Value>> {
    if deployment["metadata"]["annotations"]["sample.kubematrix.dev/inject"] != "true" {
        return None;
    }
    let agent = json!({
        "name": "agent",
        "image": variable("AGENT_IMAGE"),
        "imagePullPolicy": "IfNotPresent",
        "args": ["idle"],
        "env": [{"name": "AGENT_RELEASE", "value": variable("RELEASE")}],
    });
    let mut containers = deployment.pointer("/spec/template/spec/containers")?.as_array()?.clone();
    match containers.iter_mut().find(|container| container["name"] == "agent") {
        Some(present) if present["env"] == agent["env"] || has_fault("keeps-old-sidecar") => return None,
        Some(present) => *present = agent,
        None => containers.push(agent),
    }
    Some(containers)
}
