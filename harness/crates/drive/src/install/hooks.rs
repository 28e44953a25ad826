//! A chart's hooks: getting them from Helm, and judging by a dry run those that are not to run.

use anyhow::Result;
use kubematrix_host::process::scratch::Directory;
use kubematrix_inputs::sources::Chart;
use kubematrix_model::{
    Object,
    json::Fields,
    timeline::{Attempt, Outcome},
    workload::hook_events,
};
use serde_json::Value;

use crate::install::{Installer, helm::without_own_kinds, post_render::HOOKS_ONLY_FILE};

/// The hooks in the release that Helm printed, without its tests.
pub fn in_release(chart: &Chart, release: &str) -> Vec<Object> {
    let release: Value = serde_json::from_str(release).unwrap_or_default();
    let is_test = |hook: &Value| hook.items("/events").iter().all(|event| event.text("").starts_with("test"));
    let objects = |hook: &Value| {
        kubematrix_inputs::sources::chart::objects(
            &format!("# Source: {}\n{}", hook.text("/path"), hook.text("/manifest")),
            &chart.origin,
        )
    };
    release.items("/hooks").iter().filter(|hook| !is_test(hook)).flat_map(objects).collect()
}

impl Installer<'_> {
    /// Helm prints no release when it fails. It does for a dry run from which everything but the hooks is left out.
    pub(super) async fn hooks_after_failure(&self, chart: &Chart, home: &Directory) -> Result<Option<Vec<Object>>> {
        home.write(HOOKS_ONLY_FILE, "")?;
        let output = self.run_helm(chart, home, &["install", "--dry-run=server"]).await?;
        Ok(output.succeeded().then(|| in_release(chart, &output.stdout)))
    }

    pub(super) async fn dry_run_hooks(&mut self, hooks: &[Object], is_upgrade: bool) -> Result<Vec<Attempt>> {
        let event = if is_upgrade { "-upgrade" } else { "-install" };
        let mut attempts = Vec::new();
        for hook in hooks {
            let attempt = self.applier.apply(hook, self.dry_run()).await?;
            // What another hook would have made, such as its ServiceAccount, is not there in a dry run.
            if !matches!(&attempt.outcome, Outcome::Refused(it) if it.code == 403 && it.message.ends_with("found")) {
                let is_due = hook_events(&hook.body).is_some_and(|events| events.contains(event));
                attempts.push(Attempt { optional: !is_due, ..attempt });
            }
        }
        Ok(without_own_kinds(attempts))
    }
}
