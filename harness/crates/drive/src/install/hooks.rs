//! A chart's hooks: getting them from Helm, and judging by a dry run those that are not to run.

use anyhow::Result;
use kubematrix_host::process::{Output, scratch::Directory};
use kubematrix_inputs::sources::Chart;
use kubematrix_model::{
    Object, Role,
    fault::Unavailable,
    hook::Hook,
    json::Fields,
    timeline::{Activity, Outcome, Seconds, Submission},
};
use serde_json::Value;

use crate::{
    install::{Installer, post_render::HOOKS_ONLY_FILE},
    waiting::PATIENCE,
};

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

    /// `None` if Helm was stopped because one of its hooks keeps failing. It would wait minutes for that.
    pub(super) async fn run_helm_unless_a_hook_fails(
        &self,
        chart: &Chart,
        home: &Directory,
        words: &[&str],
    ) -> Result<Option<Output>> {
        let began = self.recorder.now();
        let is_hopeless =
            |activity: &Activity<'_>| hook_is_failing(activity, began) || unavailable_hook(activity).is_some();
        tokio::select! {
            output = self.run_helm(chart, home, words) => output.map(Some),
            () = self.recorder.until(is_hopeless), if self.hook_limit().is_some() => {
                self.recorder.look(unavailable_hook).map_or(Ok(None), |reason| Err(Unavailable(reason).into()))
            }
        }
    }

    pub(super) async fn dry_run_hooks(&mut self, hooks: &[Object], is_upgrade: bool) -> Result<Vec<Submission>> {
        let mut submissions = Vec::new();
        for hook in hooks {
            let submission = self.applier.apply(hook, self.dry_run()).await?;
            // What another hook would have made, such as its ServiceAccount, is not there in a dry run.
            if !matches!(&submission.outcome, Outcome::Refused(it) if it.code == 403 && it.lacks_an_object()) {
                let is_due = Hook::of(&hook.body).is_some_and(|hook| hook.is_due(is_upgrade));
                submissions.push(Submission { optional: !is_due, ..submission });
            }
        }
        Ok(without_own_kinds(submissions))
    }
}

/// Drops "kind not served" for the chart's own CRDs, which had only a dry run and so could not be served.
pub(super) fn without_own_kinds(mut submissions: Vec<Submission>) -> Vec<Submission> {
    let defined: Vec<_> =
        submissions.iter().filter(|it| it.is_accepted()).filter_map(|it| it.defines.clone()).collect();
    submissions.retain(|it| {
        !matches!(it.outcome, Outcome::NotServed { .. })
            || !defined.contains(&(it.object.group().to_owned(), it.object.kind.clone()))
    });
    submissions
}

fn hook_is_failing(activity: &Activity<'_>, since: Seconds) -> bool {
    let mut loops = activity.crash_loops(Role::UnderTest).chain(activity.crash_loops(Role::Needed));
    // A hook may be retrying until the operator is up.
    loops.any(|(.., pod)| pod.info.workload.is_helm_hook && pod.created > since && !activity.is_another_starting(pod))
}

/// Why real nodes cannot run a hook. A stand-in node reports such a hook as done.
fn unavailable_hook(activity: &Activity<'_>) -> Option<String> {
    let hooks = activity
        .pods
        .iter()
        .filter(|pod| pod.info.workload.is_helm_hook && pod.info.main_runs() && pod.deleted.is_none());
    hooks.filter(|pod| activity.now - pod.created > PATIENCE).find_map(|pod| pod.state?.unavailable_reason.clone())
}
