//! The Pod that a workload's controller would make from its template.

use kubematrix_model::{Object, json::Fields, workload::pod_template};
use serde_json::{Value, json};

/// Controllers put a hash of this length in names and labels.
const HASH: &str = "5d8c7b9f64";

pub fn of(workload: &Object) -> Option<Value> {
    let (template, name) = (pod_template(workload)?, workload.reference().name);
    let map = |field: &str| Value::from(template["metadata"][field].as_object().cloned().unwrap_or_default());
    let mut pod = json!({
        "metadata": {"generateName": format!("{}-", name.trim_end_matches('-')), "labels": map("labels"), "annotations": map("annotations")},
        "spec": template["spec"],
    });
    if workload.kind() == "StatefulSet" {
        // A long name is fine for the StatefulSet, and too long for these.
        pod["metadata"]["labels"]["controller-revision-hash"] = format!("{name}-{HASH}").into();
        pod["spec"]["hostname"] = format!("{name}-0").into();
        pod["spec"]["subdomain"] = workload.body["spec"]["serviceName"].clone();
        let claims = Vec::from_iter(workload.body.items("/spec/volumeClaimTemplates").iter().map(Value::name));
        let others = template.items("/spec/volumes").iter().filter(|volume| !claims.contains(&volume.text("/name")));
        let volume =
            |claim: &&str| json!({"name": claim, "persistentVolumeClaim": {"claimName": format!("{claim}-{name}-0")}});
        pod["spec"]["volumes"] = claims.iter().map(volume).chain(others.cloned()).collect();
    }
    Some(pod)
}

/// The labels without which no node can take the Pod.
pub fn required_node_labels(pod: &Value) -> Vec<&str> {
    let terms =
        pod.items("/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms");
    // A node has to match just one of the terms.
    let mut labels = terms.first().map(required_by).unwrap_or_default();
    labels.retain(|label| terms.iter().all(|term| required_by(term).contains(label)));
    labels.extend(pod.entries("/spec/nodeSelector").map(|(label, _)| label.as_str()));
    labels
}

fn required_by(term: &Value) -> Vec<&str> {
    let conditions = term.items("/matchExpressions").iter();
    conditions.filter(|it| ["In", "Exists"].contains(&it.text("/operator"))).map(|it| it.text("/key")).collect()
}
