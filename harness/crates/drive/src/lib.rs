//! Carries out a [`CellPlan`] in a cluster, and records what happens in a timeline. The [`Driver`] decides when it has
//! seen enough, and never who is to blame.

// The future of a whole cell nests deeper than the compiler follows by default.
#![recursion_limit = "256"]

mod evidence;
mod inspect;
pub mod install;
mod install_phase;
mod leftovers;
mod logs;
mod narration;
mod observe;
mod pod_events;
mod pod_probe;
mod pod_watches;
mod programs;
mod recorder;
mod requests;
mod rollout;
mod scenario;
mod start;
mod steps;
mod supervisor;
mod surroundings;
mod uninstall;
mod webhooks;

use std::{collections::BTreeSet, sync::Arc};

use anyhow::{Result, bail};
use kubematrix_cluster::{Cluster, Spec};
use kubematrix_host::{
    cache::Cache,
    process::scratch::{Directory, Scratch},
};
use kubematrix_inputs::plan::cell::{CellPlan, Phase};
use kubematrix_model::{
    Object,
    fault::Unavailable,
    timeline::{Attempt, Event, Limitation, Seconds, SkipReason},
};

pub use crate::recorder::Recorder;
use crate::{
    install::{
        Installation,
        apply::{Applier, Kubectl},
        certificates::Issuer,
    },
    install_phase::InstalledWorkload,
    supervisor::Supervisor,
    webhooks::WebhookProber,
};

/// A clean cluster, and what is needed to work in it.
#[derive(Clone, Copy)]
pub struct Workplace<'a> {
    pub cluster: &'a dyn Cluster,
    pub spec: &'a Spec,
    pub cache: &'a Arc<Cache>,
    pub scratch: &'a Scratch,
    pub recorder: &'a Recorder,
}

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

struct Driver<'a> {
    plan: &'a CellPlan<'a>,
    cluster: &'a dyn Cluster,
    spec: &'a Spec,
    recorder: &'a Recorder,
    supervisor: &'a Supervisor<'a>,
    applier: Applier,
    directory: Directory,
    webhooks: WebhookProber,
    /// `None` once cert-manager itself runs.
    issuer: Option<Issuer>,
    /// The images that were copied to the nodes.
    loaded_images: BTreeSet<String>,
    workloads: Vec<InstalledWorkload>,
    /// The latest install of the row under test, and the objects of the rows that it needs.
    own: Installation,
    needed: Vec<Object>,
    /// What scenarios have made and left for a later phase.
    kept: Vec<Attempt>,
    /// Why the scenarios from here on are not played.
    halted: Option<SkipReason>,
    /// The names of the scenarios in which a step did not hold.
    failed_scenarios: BTreeSet<String>,
    first_scenario_began: Option<Seconds>,
    last_scenario_began: Option<Seconds>,
}

impl<'a> Driver<'a> {
    fn new(plan: &'a CellPlan<'a>, place: Workplace<'a>, supervisor: &'a Supervisor<'a>) -> Result<Self> {
        let Workplace { cluster, spec, recorder, .. } = place;
        let directory = place.scratch.directory("cell")?;
        let kubectl = Kubectl {
            cache: place.cache.clone(),
            minor: spec.column.minor(),
            kubeconfig: cluster.kubeconfig().to_owned(),
            directory: directory.to_owned(),
        };
        Ok(Self {
            plan,
            cluster,
            spec,
            recorder,
            supervisor,
            applier: Applier::new(cluster.api(), kubectl),
            directory,
            webhooks: WebhookProber::default(),
            issuer: Some(Issuer::new(cluster.api().authority().to_owned())?),
            loaded_images: BTreeSet::new(),
            workloads: Vec::new(),
            own: Installation::default(),
            needed: Vec::new(),
            kept: Vec::new(),
            first_scenario_began: None,
            halted: None,
            failed_scenarios: BTreeSet::new(),
            last_scenario_began: None,
        })
    }

    async fn carry_out(&mut self) -> Result<()> {
        if let Some(reason) = self.cluster.objection_to_programs().filter(|_| self.plan.starts_workloads()) {
            bail!(Unavailable(reason));
        }
        let lacks_audit_log = self.plan.needs_running_pods && self.cluster.audit_log().is_none();
        for limitation in self.plan.limitations.iter().cloned().chain(lacks_audit_log.then_some(Limitation::NoAuditLog))
        {
            self.recorder.record(Event::Limitation(limitation));
        }
        for (index, phase) in self.plan.phases.iter().enumerate() {
            narration::of_phase(phase).into_iter().for_each(|what| self.recorder.tell(what));
            match phase {
                Phase::Install(install) => self.install(install, &install.loaded.sources).await?,
                Phase::Scenario(scenario) => self.play(scenario).await?,
                Phase::Skip { scenario, reason } => self.skip(scenario, *reason),
                Phase::Observe => self.observe().await?,
                Phase::Tidy => {
                    let kept = std::mem::take(&mut self.kept);
                    self.tidy(kept.iter().collect()).await?;
                }
                Phase::Uninstall { install, is_asked_for } => {
                    if !self.uninstall(install, *is_asked_for).await? {
                        break;
                    }
                }
                Phase::BeginEarlierUpgrade if self.halted.is_some() || !self.failed_scenarios.is_empty() => break,
                Phase::BeginEarlierUpgrade => self.recorder.record(Event::EarlierUpgradeBegan),
                Phase::BeginUpgrade => {
                    // The rest of a scenario that upgrades the cluster builds on its earlier steps.
                    let continues_a_scenario =
                        matches!(self.plan.phases.get(index + 1), Some(Phase::UpgradeCluster { .. }));
                    if self.halted.is_some() || (continues_a_scenario && !self.failed_scenarios.is_empty()) {
                        break;
                    }
                    self.recorder.record(Event::UpgradeBegan);
                }
                Phase::UpgradeCluster { to, gates, install } => self.upgrade_cluster(*to, gates, install).await?,
            }
        }
        Ok(())
    }

    fn skip(&self, scenario: &str, reason: SkipReason) {
        self.recorder.record(Event::ScenarioSkipped { name: scenario.to_owned(), reason });
    }
}

#[cfg(test)]
#[path = "../../samples.rs"]
mod samples;
