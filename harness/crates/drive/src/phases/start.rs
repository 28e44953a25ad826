//! Waiting until a row's programs are up, or until it is clear that they will not be.

use anyhow::{Result, bail};
use kubematrix_model::{
    fault::Unavailable,
    timeline::{Activity, Event, Limitation, PodActivity, Seconds, StartProblem},
};

use crate::{
    driver::{Driver, InstalledWorkload},
    rollout::Rollout,
    running_row::RunningRow,
    waiting::{EXTRA_TIME, PATIENCE, is_start_undecided},
};

/// A program that has made no new sort of request for this long has finished starting.
const QUIET: Seconds = 0.4;
/// A program that is computing, or waiting for a core, is not idle. It is given this much longer at most.
const MOST_COMPUTING: Seconds = 30.0;
const MOST_COMPUTING_ONCE_UP: Seconds = 10.0;

enum Start {
    Waiting,
    Ready,
    Stopped(StartProblem),
}

/// When the programs were last seen computing. One sample may catch an idle program in a timer, so it takes two.
#[derive(Default)]
struct Computing {
    at_last_sample: bool,
    last_time: Seconds,
}

impl Driver<'_> {
    /// Returns whether the row's programs are up.
    pub async fn start(&mut self, row: &RunningRow) -> Result<bool> {
        self.place.cluster.ensure_controllers().await?;
        row.is_released.send_replace(true);
        let (began, mut computing) = (self.place.recorder.now(), Computing::default());
        let problem = loop {
            match self.roll_out(row, self.place.recorder.now() - began).await? {
                Start::Stopped(problem) => break Some(problem),
                Start::Waiting => self.webhooks.restart_clock(),
                Start::Ready => {
                    let has_silent_webhook =
                        self.webhooks.probe(self.place.cluster, self.place.recorder, row.role).await?;
                    self.sample(&mut computing);
                    let is_late = self.place.recorder.now() - began > row.run.within.as_secs_f64() + EXTRA_TIME;
                    let is_settled = || {
                        is_late || self.place.recorder.look(|activity| is_settled(activity, row, computing.last_time))
                    };
                    if !has_silent_webhook && is_settled() {
                        self.supervisor.catch_up().await?;
                        if is_settled() && !self.place.recorder.look(|activity| activity.is_certain_to_fail(row.role)) {
                            break None;
                        }
                    }
                }
            }
            self.place.recorder.pause().await;
        };
        if problem.is_none() {
            self.webhooks.begin_use(self.place.cluster).await?;
            // A program may have made CRDs of its own.
            self.place.cluster.refresh_controllers().await?;
        }
        self.record_services().await?;
        self.record_old_pods(row).await?;
        let is_up = problem.is_none();
        self.place.recorder.record(Event::StartEnded { row: row.id.clone(), role: row.role, problem });
        Ok(is_up)
    }

    async fn record_old_pods(&self, row: &RunningRow) -> Result<()> {
        for installed in self.installed.workloads.iter().filter(|it| it.row == row.id && it.is_operator) {
            let live = self.place.cluster.api().get(&installed.path).await?.found()?;
            if let Some(Rollout::KeepsOldPods(_)) = live.as_ref().map(Rollout::of) {
                self.place.recorder.record(Event::Limitation(Limitation::OldPodsKept(installed.workload.clone())));
            }
        }
        Ok(())
    }

    /// Whether a process of a running row is using a core, or waiting for one.
    pub fn is_computing(&self) -> bool {
        let serving = self.place.recorder.look(|activity| {
            Vec::from_iter(activity.pods.iter().filter(|pod| pod.is_serving()).map(|pod| pod.info.uid.clone()))
        });
        self.place.cluster.stand_in_node().is_some_and(|node| serving.iter().any(|uid| node.is_computing(uid)))
    }

    fn sample(&self, computing: &mut Computing) {
        let is_computing = self.is_computing();
        if is_computing && computing.at_last_sample {
            computing.last_time = self.place.recorder.now();
        }
        computing.at_last_sample = is_computing;
    }

    async fn roll_out(&self, row: &RunningRow, waited: Seconds) -> Result<Start> {
        if self.place.recorder.look(|activity| activity.is_certain_to_fail(row.role)) {
            return Ok(Start::Stopped(StartProblem::Failing));
        }
        let own = || self.installed.workloads.iter().filter(|it| it.row == row.id);
        let is_awaited = |it: &&InstalledWorkload| {
            it.is_meant_to_run
                && !it.workload.is_helm_hook
                && (it.workload.is_long_running() || it.workload.kind == "Job")
        };
        let (within, mut progress, mut wanted_pods) = (row.run.within.as_secs_f64(), Start::Ready, 0);
        let is_overdue = waited > PATIENCE.min(within);
        for installed in own().filter(is_awaited) {
            // A Job may have been cleaned up already.
            let rollout = self
                .place
                .cluster
                .api()
                .get(&installed.path)
                .await?
                .found()?
                .map_or(Rollout::Done(0), |live| Rollout::of(&live));
            let pods = self.place.recorder.look(|activity| PodCounts::of(activity, installed));
            let workload = installed.workload.clone();
            if let Some(reason) =
                pods.unavailable_reason.filter(|_| is_overdue || !self.place.cluster.capabilities().runs_pods)
            {
                if installed.is_operator
                    && (installed.workload.is_long_running() || !self.place.cluster.capabilities().runs_pods)
                {
                    bail!(Unavailable(reason));
                }
                continue;
            }
            // What it lacks would be made by a Job or a hook, if that ran.
            let waits_in_vain =
                pods.lacks_object && own().any(|it| !it.is_meant_to_run && !it.workload.is_long_running());
            match rollout {
                Rollout::Done(wanted) if !workload.is_long_running() || (pods.ready >= wanted && pods.unready == 0) => {
                    wanted_pods += wanted.max(usize::from(!workload.is_long_running()));
                }
                Rollout::KeepsOldPods(wanted) if pods.ready >= wanted => wanted_pods += wanted,
                Rollout::Failed => return Ok(Start::Stopped(StartProblem::Failing)),
                Rollout::PodRefused(message) if is_overdue => {
                    return Ok(Start::Stopped(StartProblem::PodRefused { workload, message }));
                }
                _ if waited > within || (is_overdue && waits_in_vain) => {
                    return Ok(Start::Stopped(StartProblem::NotReady { workload, waited: waited.min(within).round() }));
                }
                _ => progress = Start::Waiting,
            }
        }
        if matches!(progress, Start::Ready) && wanted_pods == 0 && own().any(|it| it.is_operator && is_awaited(&it)) {
            bail!(Unavailable(format!("the manifests of {} ask for no Pods", row.id)));
        }
        Ok(progress)
    }
}

/// The present Pods of one workload, as the timeline has them.
struct PodCounts {
    ready: usize,
    unready: usize,
    lacks_object: bool,
    unavailable_reason: Option<String>,
}

impl PodCounts {
    fn of(activity: &Activity<'_>, installed: &InstalledWorkload) -> Self {
        let is_its = |pod: &&PodActivity<'_>| {
            pod.info.workload == installed.workload && pod.info.namespace == installed.namespace
        };
        let pods = activity.pods.iter().filter(is_its).filter(|pod| pod.deleted.is_none());
        Self {
            ready: pods.clone().filter(|pod| pod.is_ready()).count(),
            unready: pods.clone().filter(|pod| !pod.is_ready()).count(),
            lacks_object: pods.clone().any(|pod| pod.state.is_some_and(|state| state.lacks_object)),
            unavailable_reason: pods.into_iter().find_map(|pod| pod.state?.unavailable_reason.clone()),
        }
    }
}

/// Whether each program has either shown that it is up, or been watched for as long as the row says.
fn is_settled(activity: &Activity<'_>, row: &RunningRow, last_computing: Seconds) -> bool {
    let has_finished_starting = |pod: &PodActivity<'_>| {
        let signs = activity.signs(pod);
        let (wait, most_computing) = if signs.show_that_it_is_up() {
            (QUIET, MOST_COMPUTING_ONCE_UP)
        } else {
            (pod.info.observe, MOST_COMPUTING)
        };
        let idle_since = last_computing.min(signs.last_progress + most_computing);
        activity.now >= (signs.last_progress + wait).max(idle_since + wait.min(2.0))
    };
    let mut serving = activity.pods.iter().filter(|pod| pod.is_serving() && pod.info.role == row.role);
    serving.all(has_finished_starting) && !is_start_undecided(activity, row.role)
}
