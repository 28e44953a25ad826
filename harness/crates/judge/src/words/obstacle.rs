//! Findings about what would hinder the upgrade of a live cluster.

use kubematrix_model::{
    ObjectRef,
    record::{Finding, Kind, Severity},
    timeline::UpgradeObstacle,
    version::Minor,
};

/// The first API server that a kubelet may not use, by kubernetes.io/releases/version-skew-policy.
fn beyond_skew(kubelet: Minor) -> Minor {
    Minor(kubelet.0 + if kubelet < Minor(25) { 3 } else { 4 })
}

/// `minor` is the version that the cluster would move to.
pub fn finding(object: &ObjectRef, obstacle: &UpgradeObstacle, minor: Minor) -> Option<Finding> {
    let warning = |cause: &str, detail: String| {
        Finding::new(Kind::UpgradeObstacle, Severity::Warn, cause).saying(format!("{object} {detail}"))
    };
    Some(match obstacle {
        UpgradeObstacle::BudgetIsTooTight { needed, pods } => warning(
            "a disruption budget never allows an eviction, so a node's drain would not end",
            format!("needs {needed} of its {pods} Pods, so it allows no eviction and a drain would not end"),
        )
        .advising("lower minAvailable, raise maxUnavailable or add a replica, unless an operator moves these Pods itself"),
        UpgradeObstacle::BudgetIsUsedUp { healthy, pods } => warning(
            "unready Pods have used up a disruption budget, so a node's drain would not end",
            format!("has only {healthy} of {pods} Pods ready, so it allows no eviction and a drain would not end"),
        )
        .advising("get those Pods ready first"),
        UpgradeObstacle::GuardsOwnPods { webhook, workload } => warning(
            "a webhook fails closed on its own Pods, so they cannot be replaced if a drain takes them all",
            format!("has the webhook {webhook} fail closed on the Pods of {workload}, which serve it"),
        )
        .advising("leave its own namespace or Pods out with a namespaceSelector or an objectSelector"),
        UpgradeObstacle::StoredVersion { version } => warning(
            "a CRD keeps an old version in status.storedVersions, so an upgrade that drops that version would be refused",
            format!("keeps {version} in status.storedVersions, so the server will refuse a CRD without that version"),
        )
        .advising("before you upgrade its operator, rewrite every stored object and take that version out of the list"),
        UpgradeObstacle::OldKubelet(kubelet) => {
            let deadline = Some(beyond_skew(*kubelet)).filter(|it| *it <= minor)?;
            let cause = format!("kubelet {kubelet} is outside the version skew of an API server at {deadline}");
            warning(&cause, format!("has kubelet {kubelet}, which an API server at {deadline} does not support"))
                .due(Some(deadline))
                .advising("upgrade those nodes first")
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kubelet_may_lag_by_two_minors_and_from_1_25_by_three() {
        let warns = |(kubelet, server)| {
            finding(&ObjectRef::default(), &UpgradeObstacle::OldKubelet(Minor(kubelet)), Minor(server)).is_some()
        };
        assert_eq!([(24, 26), (24, 27), (25, 28), (25, 29)].map(warns), [false, true, false, true]);
    }
}
