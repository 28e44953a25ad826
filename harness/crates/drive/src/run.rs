//! Carrying out a plan's phases in order.

use anyhow::{Result, bail};
use kubematrix_inputs::plan::cell::{CellPlan, Phase};
use kubematrix_model::{
    fault::Unavailable,
    timeline::{Event, Limitation, SkipReason},
};

use crate::{Workplace, driver::Driver, narration, stored, supervisor::Supervisor};

/// Carries out the plan, and then `afterwards`, while the programs are still supervised.
pub async fn run<T>(
    plan: &CellPlan<'_>,
    place: Workplace<'_>,
    afterwards: impl Future<Output = Result<T>>,
) -> Result<T> {
    let supervisor = Supervisor::new(place.cluster, place.recorder);
    let mut driver = Driver::new(plan, place, &supervisor)?;
    let work = async {
        let outcome = driver.carry_out().await;
        // The server may be gone, and the evidence so far is still worth having.
        let collected = driver.collect_evidence().await;
        outcome.and(collected)?;
        afterwards.await
    };
    tokio::select! {
        outcome = work => outcome,
        fault = supervisor.supervise(), if plan.needs_running_pods => Err(fault),
    }
}

impl Driver<'_> {
    async fn carry_out(&mut self) -> Result<()> {
        if let Some(reason) = self.place.cluster.objection_to_programs().filter(|_| self.plan.starts_workloads()) {
            bail!(Unavailable(reason));
        }
        let lacks_audit_log = self.plan.needs_running_pods && self.place.cluster.audit_log().is_none();
        for limitation in self.plan.limitations.iter().cloned().chain(lacks_audit_log.then_some(Limitation::NoAuditLog))
        {
            self.place.recorder.record(Event::Limitation(limitation));
        }
        for (index, phase) in self.plan.phases.iter().enumerate() {
            narration::of_phase(phase).into_iter().for_each(|what| self.place.recorder.tell(what));
            match phase {
                Phase::Install(install) => self.install(install, &install.loaded.sources).await?,
                Phase::Scenario(scenario) => self.play(scenario).await?,
                Phase::Skip { scenario, reason } => self.skip(scenario, *reason),
                Phase::Samples(loaded) => self.apply_samples(loaded).await?,
                Phase::Observe => self.observe().await?,
                Phase::Tidy => self.delete_old_objects().await?,
                Phase::Uninstall { install, is_asked_for } => {
                    if !self.uninstall(install, *is_asked_for).await? {
                        break;
                    }
                }
                Phase::BeginEarlierUpgrade if !self.progress.is_going_well() => break,
                Phase::BeginEarlierUpgrade => self.place.recorder.record(Event::EarlierUpgradeBegan),
                Phase::BeginUpgrade => {
                    // The rest of a scenario that upgrades the cluster builds on its earlier steps.
                    let continues_a_scenario =
                        matches!(self.plan.phases.get(index + 1), Some(Phase::UpgradeCluster { .. }));
                    if self.progress.halted.is_some() || (continues_a_scenario && !self.progress.failed.is_empty()) {
                        break;
                    }
                    self.installed.before_upgrade = stored::all(self.place.cluster, &self.installed.own).await?;
                    self.place.recorder.record(Event::UpgradeBegan);
                }
                Phase::UpgradeCluster { to, gates, install } => self.upgrade_cluster(*to, gates, install).await?,
            }
        }
        Ok(())
    }

    pub fn skip(&self, scenario: &str, reason: SkipReason) {
        self.place.recorder.record(Event::ScenarioSkipped { name: scenario.to_owned(), reason });
    }
}
