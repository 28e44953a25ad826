//! A Helm [`Hook`], as its annotations describe it.

use serde_json::Value;

use crate::json::Fields;

/// What Helm does with a release, in the order of its life.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    PreInstall,
    /// Helm creates the objects that are not hooks.
    Install,
    PostInstall,
    PreUpgrade,
    PostUpgrade,
    PreRollback,
    PostRollback,
    PreDelete,
    PostDelete,
}

const EVENTS: [(&str, Stage); 8] = [
    ("pre-install", Stage::PreInstall),
    ("post-install", Stage::PostInstall),
    ("pre-upgrade", Stage::PreUpgrade),
    ("post-upgrade", Stage::PostUpgrade),
    ("pre-rollback", Stage::PreRollback),
    ("post-rollback", Stage::PostRollback),
    ("pre-delete", Stage::PreDelete),
    ("post-delete", Stage::PostDelete),
];

pub struct Hook<'a> {
    /// As its annotation lists them.
    pub events: &'a str,
    /// In order. A test has none.
    pub stages: Vec<Stage>,
    pub weight: i64,
    pub is_deleted_on_success: bool,
}

impl<'a> Hook<'a> {
    pub fn of(object: &'a Value) -> Option<Self> {
        let annotations = &object["metadata"]["annotations"];
        let events = annotations["helm.sh/hook"].as_str()?;
        let is_listed = |event: &str| events.split(',').any(|listed| listed.trim().eq_ignore_ascii_case(event));
        Some(Self {
            events,
            stages: EVENTS.into_iter().filter_map(|(event, stage)| is_listed(event).then_some(stage)).collect(),
            weight: annotations["helm.sh/hook-weight"].text("").parse().unwrap_or(0),
            is_deleted_on_success: annotations["helm.sh/hook-delete-policy"].text("").contains("hook-succeeded"),
        })
    }

    pub fn runs_at(&self, stages: &[Stage]) -> bool {
        stages.iter().any(|stage| self.stages.contains(stage))
    }

    /// Whether an upgrade runs it, or else a first install.
    pub fn is_due(&self, is_upgrade: bool) -> bool {
        self.runs_at(if is_upgrade {
            &[Stage::PreUpgrade, Stage::PostUpgrade]
        } else {
            &[Stage::PreInstall, Stage::PostInstall]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_read_as_helm_reads_them() {
        let object =
            serde_json::json!({"metadata": {"annotations": {"helm.sh/hook": "Post-Upgrade , pre-install,test"}}});
        assert_eq!(Hook::of(&object).unwrap().stages, [Stage::PreInstall, Stage::PostUpgrade]);
    }
}
