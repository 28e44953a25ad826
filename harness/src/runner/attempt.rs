//! One [`Attempt`] at a task in one clean cluster: plan, lease, drive, judge.

use std::{sync::PoisonError, time::Instant};

use anyhow::{Result, bail};
use kubematrix_cluster::{BootFailure, Cluster, Spec};
use kubematrix_drive::{Recorder, Workplace};
use kubematrix_inputs::plan::cell::{CellPlan, Task};
use kubematrix_judge::Verdict;
use kubematrix_model::{
    fault::{NoVerdict, Unavailable},
    policy::FreshInstall,
    record,
    record::{Cell, Depth, Status},
    redact::Secrets,
    timeline::{Entry, Event, Limitation},
};

use crate::runner::{Context, Update, evidence, health::HealthMonitor, job::Job, lease::ClusterSlot};

pub struct Attempt {
    pub cell: Cell,
    /// By file name.
    pub evidence: Vec<(String, String)>,
    pub secrets: Secrets,
    /// Why it had no cluster, if that did not come up.
    pub boot_failure: Option<BootFailure>,
    /// Nothing else of ours ran beside it.
    pub was_alone: bool,
    /// It broke, or ran out of time in the middle of its work, on an overloaded host.
    pub may_do_better_alone: bool,
}

impl Job {
    pub async fn attempt(
        &self,
        context: &Context,
        slot: &mut ClusterSlot,
        task: Task<'_>,
        spec: &Spec,
        is_alone: bool,
        fresh_install: Option<&FreshInstall>,
    ) -> Attempt {
        let environment = context.environment(&self.loaded, spec.provider).await;
        let mut plan = CellPlan::new(&self.loaded, task, self.plan.kubernetes, &environment);
        plan.criteria.fresh_install = fresh_install.cloned();
        // Plain processes share the host's ports, so their cells take turns.
        let _turn = if plan.shares_host_ports() { Some(context.host_ports.lock().await) } else { None };
        let (mut cell, clock, mut health) = (self.blank(), Instant::now(), HealthMonitor::default());
        let mut recorder = None;
        let outcome = async {
            let (events, planned, is_verbose) = (context.events.clone(), self.plan.clone(), context.options.verbose);
            let tell = move |what: String| {
                if is_verbose {
                    events.send(Update::Doing(planned.clone(), what)).ok();
                }
            };
            tell(format!("getting a cluster from the {} provider", spec.provider));
            let (cluster, history) = slot.lease(context, spec).await?;
            tell(format!("the cluster was {history}"));
            let recorder = recorder.insert(Recorder::new(spec.column.clone(), cluster.capabilities()));
            recorder.listener = is_verbose.then(|| Box::new(tell) as _);
            let recorder = &*recorder;
            recorder.append("cluster.txt", &format!("The cluster was {history}.\n"));
            cell.server_version = Some(cluster.api().version().await?);
            let needs_nodes = self.loaded.row.run.is_some() || self.loaded.scenarios.iter().any(|it| it.needs_nodes);
            if needs_nodes && environment.capabilities.runs_pods && !cluster.capabilities().runs_pods {
                bail!(Unavailable("this cluster has no node that runs Pods".to_owned()));
            }
            cell.traits = spec.platform.traits();
            let has_install = self.loaded.needs.iter().any(|need| need.is_lent && !need.row.install.is_empty());
            cell.traits.extend(
                (has_install && spec.platform.commands.is_none()).then(|| "what its `install` names".to_owned()),
            );
            let place = Workplace { cluster, spec, cache: &context.cache, scratch: &context.scratch, recorder };
            drive_and_judge(&plan, place, cluster, &mut health).await
        };
        let mut is_doubtful = false;
        let outcome = outcome.await;
        let boot_failure = outcome.as_ref().err().and_then(|error| error.downcast_ref::<BootFailure>()).cloned();
        match context.scratch.blame_if_full(outcome).map_err(NoVerdict::from) {
            Ok(verdict) => {
                is_doubtful = verdict.ran_out_of_time && verdict.was_busy;
                cell = verdict.fill(cell);
                if cell.depth == Depth::Manifests {
                    cell.idle_controllers = self.loaded.controllers();
                }
            }
            Err(why) => {
                cell = Cell { server_version: cell.server_version, started: cell.started, ..self.without_verdict(why) }
            }
        }
        context.lines.lock().unwrap_or_else(PoisonError::into_inner).refine(&mut cell.findings);
        if cell.status == Status::Error || plan.shares_host_ports() {
            slot.vacate(context).await;
        }
        let recorded = recorder.map(Recorder::finish);
        let is_wrong = |entry: &Entry| matches!(entry.event, Event::Limitation(Limitation::WrongSelection(_)));
        if recorded.as_ref().is_some_and(|(timeline, ..)| timeline.entries.iter().any(is_wrong)) {
            context.emit(Update::BadInput(self.plan.clone()));
        }
        let (evidence, secrets) =
            recorded.map(|(timeline, files, secrets)| (evidence::files(&timeline, files), secrets)).unwrap_or_default();
        cell.seconds = record::seconds(clock.elapsed());
        let may_do_better_alone = !is_alone && health.was_overloaded() && (is_doubtful || cell.status == Status::Error);
        Attempt { cell, evidence, secrets, boot_failure, was_alone: is_alone, may_do_better_alone }
    }
}

async fn drive_and_judge(
    plan: &CellPlan<'_>,
    place: Workplace<'_>,
    cluster: &dyn Cluster,
    health: &mut HealthMonitor,
) -> Result<Verdict> {
    let driven = tokio::select! {
        driven = kubematrix_drive::run(plan, place, async { Ok(()) }) => driven,
        lost = health.watch(cluster) => return Err(lost),
    };
    // What followed from it says nothing of the operator.
    if let Some(reason) = cluster.obstacle() {
        bail!(Unavailable(reason));
    }
    let verdict = driven.map(|()| kubematrix_judge::judge(&plan.criteria, &place.recorder.timeline()));
    health.confirm(cluster, verdict.as_ref().is_ok_and(|verdict| verdict.ran_out_of_time)).await.and(verdict)
}
