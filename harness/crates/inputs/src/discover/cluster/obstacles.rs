//! What would hinder the upgrade of a live cluster, though every manifest works on the next version.

use jiff::{SignedDuration, Timestamp};
use kubematrix_model::{
    Object, RequestRule,
    json::{Fields, matches_labels},
    services_called_by,
    timeline::{Concern, Problem, UpgradeObstacle},
    version::{Minor, Version},
    workload::pod_template,
};
use serde_json::{Value, json};

/// A budget that ran out more lately than this is taken to be in the middle of a rollout.
const LONGEST_ROLLOUT: SignedDuration = SignedDuration::from_mins(10);

/// `minor` is that of the control plane.
pub fn among(objects: &[Object], minor: Option<Minor>) -> Vec<Concern> {
    let mut concerns = Vec::new();
    for object in objects {
        let obstacles = match (object.group(), object.kind()) {
            ("policy", "PodDisruptionBudget") => Vec::from_iter(of_budget(&object.body, objects)),
            ("admissionregistration.k8s.io", _) => {
                object.body.items("/webhooks").iter().filter_map(|it| of_webhook(it, objects)).collect()
            }
            ("", "Node") => {
                let kubelet = Version::within(object.body.text("/status/nodeInfo/kubeletVersion")).map(|it| it.minor);
                Vec::from_iter(kubelet.filter(|it| Some(*it) < minor).map(UpgradeObstacle::OldKubelet))
            }
            _ if object.is_crd() => of_crd(&object.body),
            _ => Vec::new(),
        };
        concerns.extend(obstacles.into_iter().map(|obstacle| Concern {
            object: object.reference(),
            origin: object.origin.clone(),
            hook: None,
            is_idle: false,
            problem: Problem::Hinders(obstacle),
        }));
    }
    concerns
}

/// The workloads in a namespace whose Pods a selector takes, each with the labels of those Pods.
fn selected<'a>(
    objects: &'a [Object],
    namespace: &'a str,
    selector: &'a Value,
) -> impl Iterator<Item = (&'a Object, &'a Value)> {
    let workloads = objects.iter().filter(move |it| {
        it.body.namespace() == namespace && ["Deployment", "StatefulSet", "DaemonSet"].contains(&it.kind())
    });
    let labelled = workloads.filter_map(|it| Some((it, &pod_template(it)?["metadata"]["labels"])));
    labelled.filter(move |(_, labels)| matches_labels(selector, labels))
}

/// A count or a percentage, which the disruption controller rounds up.
fn scaled(amount: &Value, pods: i64) -> Option<i64> {
    amount.as_i64().or_else(|| Some((amount.as_str()?.strip_suffix('%')?.parse::<i64>().ok()? * pods + 99) / 100))
}

/// An autoscaler may be about to raise them.
fn least_replicas(workload: &Object, objects: &[Object]) -> i64 {
    let scales_it = |it: &&Object| {
        let target =
            [it.body.namespace(), it.body.text("/spec/scaleTargetRef/kind"), it.body.text("/spec/scaleTargetRef/name")];
        it.kind() == "HorizontalPodAutoscaler"
            && target == [workload.body.namespace(), workload.kind(), workload.body.name()]
    };
    objects
        .iter()
        .filter(scales_it)
        .map(|it| it.body.number("/spec/minReplicas"))
        .fold(workload.body.number("/spec/replicas"), i64::max)
}

fn of_budget(budget: &Value, objects: &[Object]) -> Option<UpgradeObstacle> {
    let (spec, status) = (&budget["spec"], &budget["status"]);
    let workloads = Vec::from_iter(selected(objects, budget.namespace(), spec.get("selector")?).map(|(it, _)| it));
    // A drain leaves a DaemonSet's Pods alone.
    if !workloads.is_empty() && workloads.iter().all(|it| it.kind() == "DaemonSet") {
        return None;
    }
    let replicas: i64 = workloads.iter().map(|it| least_replicas(it, objects)).sum();
    let pods = Some(replicas.max(status.number("/expectedPods"))).filter(|pods| *pods > 0)?;
    let needed = scaled(&spec["minAvailable"], pods).or_else(|| Some(pods - scaled(&spec["maxUnavailable"], pods)?))?;
    if needed >= pods {
        return Some(UpgradeObstacle::BudgetIsTooTight { needed, pods });
    }
    let condition = budget.condition("DisruptionAllowed").filter(|it| it["status"] == "False")?;
    let since: Timestamp = condition.text("/lastTransitionTime").parse().ok()?;
    let healthy = status.number("/currentHealthy");
    let is_evictable = healthy == 0 && spec["unhealthyPodEvictionPolicy"] == "AlwaysAllow";
    (Timestamp::now().duration_since(since) > LONGEST_ROLLOUT && !is_evictable)
        .then_some(UpgradeObstacle::BudgetIsUsedUp { healthy, pods })
}

/// One with `matchConditions` is given the benefit of the doubt.
fn of_webhook(webhook: &Value, objects: &[Object]) -> Option<UpgradeObstacle> {
    let guards_pods = RequestRule::all_in(webhook).any(|rule| rule.covers_creating("", "pods"));
    if !guards_pods || webhook["failurePolicy"] != "Fail" || !webhook.items("/matchConditions").is_empty() {
        return None;
    }
    let (called, _) = services_called_by(&json!({"webhooks": [webhook]})).pop()?;
    let service = objects.iter().find(|it| it.reference() == called)?;
    let namespace = objects.iter().find(|it| it.is("", "Namespace") && it.body.name() == called.namespace)?;
    if !matches_labels(&webhook["namespaceSelector"], &namespace.body["metadata"]["labels"]) {
        return None;
    }
    let selector = json!({"matchLabels": service.body["spec"].get("selector")?});
    let (workload, _) = selected(objects, &called.namespace, &selector)
        .find(|(_, labels)| matches_labels(&webhook["objectSelector"], labels))?;
    Some(UpgradeObstacle::GuardsOwnPods {
        webhook: webhook.text("/name").to_owned(),
        workload: workload.reference().to_string(),
    })
}

fn of_crd(crd: &Value) -> Vec<UpgradeObstacle> {
    let storage = crd.items("/spec/versions").iter().find(|it| it["storage"] == true).map(|it| &it["name"]);
    let old = crd.items("/status/storedVersions").iter().filter(|it| Some(*it) != storage);
    old.map(|it| UpgradeObstacle::StoredVersion { version: it.text("").to_owned() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::deployment;

    fn with_server(bodies: &[Value]) -> Vec<Object> {
        let mut server = deployment("server", json!([]));
        let spec = json!({"replicas": 3, "template": {"metadata": {"labels": {"app": "a"}}}});
        kubematrix_model::json::overlay(server.edit(), &json!({"metadata": {"namespace": "n"}, "spec": spec}));
        let others = bodies.iter().map(|body| Object { body: body.clone().into(), origin: server.origin.clone() });
        others.chain([server.clone()]).collect()
    }

    #[test]
    fn a_budget_hinders_only_if_it_leaves_no_pod_to_evict() {
        let obstacle = |key: &str, amount: Value, since: Timestamp| {
            let condition = json!({"type": "DisruptionAllowed", "status": "False", "lastTransitionTime": since});
            let spec = json!({key: amount, "selector": {"matchLabels": {"app": "a"}}});
            let status = json!({"currentHealthy": 2, "conditions": [condition]});
            of_budget(&json!({"metadata": {"namespace": "n"}, "spec": spec, "status": status}), &with_server(&[]))
        };
        let (now, too_tight) = (Timestamp::now(), Some(UpgradeObstacle::BudgetIsTooTight { needed: 3, pods: 3 }));
        assert_eq!(obstacle("minAvailable", json!("67%"), now), too_tight);
        assert_eq!(obstacle("maxUnavailable", json!(0), now), too_tight);
        assert_eq!(obstacle("minAvailable", json!("66%"), now), None);
        assert_eq!(obstacle("maxUnavailable", json!("1%"), now), None);
        assert_eq!(
            obstacle("minAvailable", json!(2), Timestamp::UNIX_EPOCH),
            Some(UpgradeObstacle::BudgetIsUsedUp { healthy: 2, pods: 3 })
        );
    }

    #[test]
    fn a_webhook_hinders_only_if_it_must_admit_its_own_pods() {
        let objects = with_server(&[
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "n", "labels": {"own": "yes"}}}),
            json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "s", "namespace": "n"}, "spec": {"selector": {"app": "a"}}}),
        ]);
        let hinders = |change: Value| {
            let mut webhook = json!({
                "failurePolicy": "Fail", "clientConfig": {"service": {"name": "s", "namespace": "n"}},
                "rules": [{"apiGroups": [""], "resources": ["pods"], "operations": ["CREATE"]}],
            });
            kubematrix_model::json::overlay(&mut webhook, &change);
            of_webhook(&webhook, &objects).is_some()
        };
        assert!(hinders(json!({})));
        assert!(!hinders(json!({"failurePolicy": "Ignore"})));
        assert!(!hinders(
            json!({"namespaceSelector": {"matchExpressions": [{"key": "own", "operator": "DoesNotExist"}]}})
        ));
        assert!(!hinders(
            json!({"objectSelector": {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["a"]}]}})
        ));
    }
}
