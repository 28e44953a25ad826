//! The last look at the programs: watching for as long as something about them is undecided, and no longer.

use anyhow::Result;
use kubematrix_model::{
    Role,
    timeline::{Activity, Event, Seconds},
};

use crate::{
    driver::Driver,
    waiting::{EXTRA_TIME, is_start_undecided, may_be_looping},
};

/// Time for a program to finish what the last step set off: to write back, or to exit.
const LINGER: Seconds = 0.3;
/// A kubelet takes a second or two to report an exit.
const LINGER_WITH_A_KUBELET: Seconds = 2.0;

impl Driver<'_> {
    pub async fn observe(&mut self) -> Result<()> {
        if self.supervisor.has_rows() && self.progress.halted.is_none() {
            self.watch_until_decided().await?;
        }
        if self.plan.needs_running_pods {
            self.supervisor.catch_up().await?;
            self.webhooks.record_failures(self.place.cluster, self.place.recorder).await;
        }
        let logs = crate::recorder::lock(&self.supervisor.logs).clone();
        let running = logs.iter().filter(|log| !log.has_ended.load(std::sync::atomic::Ordering::SeqCst));
        running.for_each(|log| self.supervisor.record_tail(log));
        if self.supervisor.has_rows() && self.progress.is_going_well() {
            self.read_at_every_version().await?;
            self.probe_pod_webhooks().await?;
        }
        self.place.recorder.record(Event::ObservationEnded);
        Ok(())
    }

    async fn watch_until_decided(&mut self) -> Result<()> {
        let (began, has_failed) = (self.place.recorder.now(), !self.progress.failed.is_empty());
        let linger = if self.place.cluster.capabilities().runs_pods { LINGER_WITH_A_KUBELET } else { LINGER };
        let is_decided = |activity: &Activity<'_>| {
            let within = activity.pods.iter().map(|pod| pod.info.within).fold(0.0, f64::max);
            let is_undecided = || match has_failed {
                true => is_retry_due(activity),
                false => is_start_undecided(activity, Role::UnderTest) || is_conduct_undecided(activity),
            };
            let waited = activity.now - began;
            waited >= linger
                && (waited > within + EXTRA_TIME || activity.is_certain_to_fail(Role::UnderTest) || !is_undecided())
        };
        loop {
            if self.place.recorder.look(is_decided) {
                // A process that has been restarted has to answer anew.
                let has_silent_webhook =
                    !has_failed && self.webhooks.probe_after_restart(self.place.cluster, self.place.recorder).await?;
                self.supervisor.catch_up().await?;
                if !has_silent_webhook && self.place.recorder.look(is_decided) {
                    return Ok(());
                }
            } else {
                self.webhooks.probe_after_restart(self.place.cluster, self.place.recorder).await?;
            }
            self.place.recorder.pause().await;
        }
    }
}

/// Whether a request that failed a moment ago may yet be retried with success.
fn is_retry_due(activity: &Activity<'_>) -> bool {
    let failing = Vec::from_iter(activity.workloads(Role::UnderTest).iter().flat_map(|pods| activity.failing(pods)));
    failing.iter().any(|it| it.line.is_none() && !it.is_persistent() && it.needs_following_up(activity.now, 0.0))
}

/// Whether a failure has to be followed up, a series of writes may be a loop, or an operator that has done nothing yet
/// has not been watched for `observe`.
fn is_conduct_undecided(activity: &Activity<'_>) -> bool {
    // After an upgrade there are objects to work on from the start. After an install, what it does first is only set-up.
    let has_acted =
        activity.has_acted_since(if activity.since > 0.0 { activity.since } else { activity.up_since.unwrap_or(0.0) });
    activity.workloads(Role::UnderTest).iter().any(|pods| {
        let Some(newest) = pods.iter().rfind(|pod| pod.is_serving()) else { return false };
        let ready_since = newest.became_ready.last().copied().unwrap_or(newest.created);
        (!has_acted && activity.now - ready_since < newest.info.observe)
            || activity.failing(pods).iter().any(|it| it.needs_following_up(activity.now, newest.info.within))
    }) || may_be_looping(activity)
}
