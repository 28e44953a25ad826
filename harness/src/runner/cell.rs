//! One [`Job`] from its first attempt to a finished cell, with its retries and its upgrades. Every attempt is kept.

use kubematrix_cluster::{BootFailure, Spec};
use kubematrix_inputs::plan::{cell::Task, row::Predecessor};
use kubematrix_model::{
    Profile,
    fault::NoVerdict,
    policy::FreshInstall,
    record::{Cell, CellAttempt, Claim, Severity, Status, Upgrade, Upgraded},
    redact::Secrets,
    version::Minor,
};

use crate::runner::{Context, Finished, attempt::Attempt, job::Job, lease::ClusterSlot};

/// The attempts so far at each task of a job: the fresh install, then each upgrade.
#[derive(Default)]
pub struct History {
    tasks: Vec<Vec<Attempt>>,
    /// Why the job left the provider that was its first choice.
    left_because: Option<BootFailure>,
}

impl History {
    pub fn should_run_again_alone(&self) -> bool {
        self.tasks.iter().any(|attempts| attempts.last().is_some_and(|last| last.may_do_better_alone))
    }

    pub fn seconds(&self) -> f64 {
        self.tasks.iter().flatten().map(|attempt| attempt.cell.seconds).sum()
    }
}

/// An upgrade that a job calls for.
struct PlannedUpgrade<'a> {
    task: Task<'a>,
    of: Upgraded,
    from: String,
    to: String,
    claim: Claim,
}

/// One result for all the attempts at a task. A failure that then passes is `flaky`, and keeps the failure's findings.
fn sum_up(attempts: Vec<Attempt>) -> Option<Finished> {
    let last = &attempts.last()?.cell;
    let failed = attempts.iter().map(|attempt| &attempt.cell).find(|cell| cell.status == Status::Fail);
    let mut cell = failed.filter(|_| last.status != Status::Fail).unwrap_or(last).clone();
    if failed.is_some() && last.status.works() {
        cell.findings.iter_mut().for_each(|finding| finding.severity = finding.severity.max(Severity::Warn));
        cell.notes.push("it passed in another clean cluster; the findings are from the failure".to_owned());
        (cell.status, cell.partial) = (Status::Flaky, last.partial);
    }
    cell.seconds = attempts.iter().map(|attempt| attempt.cell.seconds).sum();
    let (mut evidence, mut secrets, is_repeated) = (Vec::new(), Secrets::default(), attempts.len() > 1);
    for (index, attempt) in attempts.into_iter().enumerate() {
        let Cell { status, started, seconds, .. } = attempt.cell;
        let cause = attempt.cell.cause().map(str::to_owned);
        cell.attempts.extend(is_repeated.then_some(CellAttempt {
            status,
            cause,
            started,
            seconds,
            alone: attempt.was_alone,
        }));
        let prefix = if index == 0 { String::new() } else { format!("attempt-{}-", index + 1) };
        secrets.extend(&attempt.secrets);
        let node_logs = attempt.boot_failure.map(|failure| failure.evidence());
        evidence.extend(
            attempt.evidence.into_iter().chain(node_logs).map(|(name, text)| (format!("{prefix}{name}"), text)),
        );
    }
    Some(Finished { cell, evidence, secrets })
}

impl Job {
    fn upgrades(&self) -> Vec<PlannedUpgrade<'_>> {
        let (minor, row) = (self.plan.kubernetes, &self.loaded.row);
        let of_operator = self.loaded.predecessor.as_deref().map(|from| PlannedUpgrade {
            task: Task::UpgradeOperator { releases: self.loaded.predecessors().count() },
            of: Upgraded::Operator,
            from: from.loaded.row.id.release.clone(),
            to: row.id.release.clone(),
            claim: row.upgrade_claim(minor),
        });
        let of_cluster = self.loaded.upgrades_on(minor).map(|scenario| {
            let to = Minor(minor.0 + scenario.upgrades_on(minor));
            let task = Task::UpgradeCluster(scenario);
            PlannedUpgrade {
                task,
                of: Upgraded::Cluster,
                from: minor.to_string(),
                to: to.to_string(),
                claim: row.arrival_claim(to),
            }
        });
        of_operator.into_iter().chain(of_cluster).collect()
    }

    /// The job's first run. If its cluster does not come up and another provider may stand in, the job moves there.
    pub async fn begin(self, context: &Context, slot: &mut ClusterSlot) -> (Self, History) {
        let (mut history, mut failure) = (History::default(), context.known_boot_failure(&self.spec));
        if failure.is_none() {
            self.run(context, slot, &mut history, false).await;
            failure = history.tasks[0].last().and_then(|install| install.boot_failure.clone());
        }
        let Some(failure) = failure else { return (self, history) };
        let job = match context.fall_back(&self, &failure).await {
            Some(moved) => {
                history = History { tasks: Vec::new(), left_because: Some(failure) };
                moved
            }
            None if history.tasks.is_empty() => self,
            None => return (self, history),
        };
        job.run(context, slot, &mut history, false).await;
        (job, history)
    }

    /// Tries each task that has no attempt yet, or whose last one may do better alone.
    pub async fn run(&self, context: &Context, slot: &mut ClusterSlot, history: &mut History, is_alone: bool) {
        let upgrades = self.upgrades();
        let tasks = Vec::from_iter(
            [(Task::Install, self.plan.claim)].into_iter().chain(upgrades.iter().map(|it| (it.task, it.claim))),
        );
        history.tasks.resize_with(tasks.len(), Vec::new);
        for (index, (task, claim)) in tasks.into_iter().enumerate() {
            let working = history.tasks[0].last().filter(|install| install.cell.status.works());
            let fresh_install = working.map(|install| FreshInstall::of(&install.cell));
            let attempts = &mut history.tasks[index];
            if (index > 0 && fresh_install.is_none()) || attempts.last().is_some_and(|last| !last.may_do_better_alone) {
                continue;
            }
            let spec = match self.spec_for(context, task).await {
                Ok(spec) => spec,
                Err(why) => {
                    attempts.push(Attempt {
                        cell: self.without_verdict(why),
                        evidence: Vec::new(),
                        secrets: Secrets::default(),
                        boot_failure: None,
                        was_alone: is_alone,
                        may_do_better_alone: false,
                    });
                    continue;
                }
            };
            for retries_left in (0..=context.options.retries).rev() {
                let mut attempt = match (task, &fresh_install) {
                    (Task::UpgradeOperator { .. }, Some(fresh)) => {
                        self.attempt_longest_chain(context, slot, &spec, is_alone, fresh, attempts).await
                    }
                    _ => self.attempt(context, slot, task, &spec, is_alone, None).await,
                };
                // A failure that the config expects needs no second opinion.
                let is_expected = attempt.cell.status == Status::Fail && claim == Claim::Broken;
                attempt.may_do_better_alone &= !is_expected;
                let is_final = retries_left == 0
                    || attempt.cell.status != Status::Fail
                    || is_expected
                    || attempt.may_do_better_alone;
                attempts.push(attempt);
                if is_final {
                    break;
                }
                slot.vacate(context).await;
            }
        }
        slot.turn_to(&self.spec);
    }

    /// An upgrade starts from the oldest release from which the one before this can be reached on this version. The
    /// attempts at longer chains are added to `earlier`.
    async fn attempt_longest_chain(
        &self,
        context: &Context,
        slot: &mut ClusterSlot,
        spec: &Spec,
        is_alone: bool,
        fresh_install: &FreshInstall,
        earlier: &mut Vec<Attempt>,
    ) -> Attempt {
        let can_install = |from: &&Predecessor| {
            from.loaded.load_failure.is_none() && from.loaded.row.claim(self.plan.kubernetes) != Claim::Broken
        };
        let mut releases = 1 + self.loaded.predecessors().skip(1).take_while(can_install).count();
        let mut obstacle = String::new();
        loop {
            let mut attempt = self
                .attempt(context, slot, Task::UpgradeOperator { releases }, spec, is_alone, Some(fresh_install))
                .await;
            if attempt.cell.status != Status::Untested || releases == 1 {
                let mut chain =
                    Vec::from_iter(self.loaded.predecessors().take(releases).map(|from| &from.loaded.row.id.release));
                chain.reverse();
                let note = format!("the cluster had {}, in turn", kubematrix_model::prose::join(&chain, ", then "));
                attempt.cell.notes.extend((releases > 1).then_some(note));
                let skipped = self.loaded.predecessors().nth(releases).map(|from| &from.loaded.row.id.release);
                attempt.cell.unchecked.extend(skipped.map(|it| {
                    format!(
                        "the upgrade did not start from {it} or earlier, which does not get as far as {} here{obstacle}",
                        chain[0]
                    )
                }));
                return attempt;
            }
            obstacle = attempt.cell.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
            earlier.push(attempt);
            releases -= 1;
        }
    }

    async fn spec_for(&self, context: &Context, task: Task<'_>) -> Result<Spec, NoVerdict> {
        match task {
            Task::Install | Task::Shell => Ok(self.spec.clone()),
            Task::UpgradeOperator { .. } => {
                let failure = self.loaded.predecessor.as_ref().and_then(|from| from.loaded.load_failure.clone());
                failure.map_or(Ok(Spec { profile: Profile::Full, ..self.spec.clone() }), Err)
            }
            Task::UpgradeCluster(scenario) => Ok(context.prepare_cluster_upgrade(&self.spec, scenario).await?.0),
        }
    }

    pub fn finish(&self, history: History) -> Finished {
        let mut tasks = history.tasks.into_iter().map(sum_up);
        let mut finished = tasks.next().flatten().unwrap_or_else(|| self.blank().into());
        if let Some(failure) = history.left_because {
            finished.cell.notes.push(format!("it ran on the {} provider, because {failure}", self.spec.provider));
            finished.evidence.push(failure.evidence());
        }
        for (index, (upgrade, tried)) in self.upgrades().into_iter().zip(tasks).enumerate() {
            let Finished { cell, evidence, secrets } = tried.unwrap_or_else(|| {
                let why = NoVerdict::Unavailable(format!("a fresh install is `{}` here", finished.cell.status));
                self.without_verdict(why).into()
            });
            finished
                .evidence
                .extend(evidence.into_iter().map(|(name, text)| (format!("upgrade-{}-{name}", index + 1), text)));
            finished.secrets.extend(&secrets);
            finished.cell.seconds += cell.seconds;
            let PlannedUpgrade { of, from, to, claim, .. } = upgrade;
            let Cell { status, depth, reason, findings, scenarios, notes, unchecked, attempts, .. } = cell;
            finished.cell.upgrades.push(Upgrade {
                of,
                from,
                to,
                claim,
                status,
                depth,
                reason,
                findings,
                scenarios,
                notes,
                unchecked,
                attempts,
            });
        }
        finished
    }
}
