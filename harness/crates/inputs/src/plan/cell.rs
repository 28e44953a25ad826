//! What is to be done in one clean cluster, and how it is to be judged. A [`CellPlan`] never changes once it is made.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use kubematrix_host::cache::Tool;
use kubematrix_model::{
    Capabilities, Criteria, Profile, Role,
    prose::slug,
    timeline::{Limitation, SkipReason},
    version::Minor,
    workload::pod_template,
};

use crate::{
    config::{ApplyMode, RunSettings, UninstallMode},
    plan::{row::LoadedRow, steps, unused_crds::UnusedCrds},
    scenario::{Action, Scenario, Step},
    sources::Installable,
};

/// What a cluster is leased for.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    Install,
    /// Through so many earlier releases, in turn.
    UpgradeOperator {
        releases: usize,
    },
    UpgradeCluster(&'a Scenario),
    /// An install with no scenarios, which a user's shell follows.
    Shell,
}

/// What the cluster and this host can do.
pub struct Environment {
    pub capabilities: Capabilities,
    /// Why the stand-in node cannot run images, if it cannot.
    pub no_images: Option<String>,
    /// Why commands cannot have a sandbox, if they cannot.
    pub no_sandbox: Option<String>,
}

pub struct CellPlan<'a> {
    pub phases: Vec<Phase<'a>>,
    /// Programs, scenarios or a shell follow the install, so Pods and controllers have to run.
    pub needs_running_pods: bool,
    pub unused_crds: UnusedCrds,
    pub limitations: Vec<Limitation>,
    pub criteria: Criteria,
}

pub enum Phase<'a> {
    /// Installs a row, or upgrades to it, and waits until its programs are up.
    Install(Box<InstallPhase<'a>>),
    Scenario(ScenarioPhase<'a>),
    Skip {
        scenario: &'a str,
        reason: SkipReason,
    },
    /// Applies this row's samples, which stay.
    Samples(&'a LoadedRow),
    /// Watches the programs until nothing is left undecided.
    Observe,
    /// Of an earlier release, on the way to the one whose upgrade is judged.
    BeginEarlierUpgrade,
    BeginUpgrade,
    /// Deletes the objects that earlier scenarios kept.
    Tidy,
    /// Removes the row under test, unless nothing of it ran or could hang. `is_asked_for` by a scenario's step, it
    /// always happens, and finds the scenario's objects as they are.
    Uninstall {
        install: Box<InstallPhase<'a>>,
        is_asked_for: bool,
    },
    /// Moves the control plane to this minor. Then, as its owner would sooner or later, it upgrades the row's Helm
    /// releases and restarts the programs.
    UpgradeCluster {
        to: Minor,
        gates: BTreeMap<String, bool>,
        install: Box<InstallPhase<'a>>,
    },
}

pub struct InstallPhase<'a> {
    pub loaded: &'a LoadedRow,
    pub role: Role,
    /// `None` if its programs are not to run.
    pub run: Option<RunSettings>,
    /// Its commands have no sandbox, and so share the host's ports.
    pub shares_host_ports: bool,
}

pub struct ScenarioPhase<'a> {
    pub scenario: &'a Scenario,
    /// The scenario's own, unless it is played twice.
    pub name: String,
    pub namespace: String,
    pub steps: Vec<&'a Step>,
    pub apply: ApplyMode,
    pub tools: Vec<PathBuf>,
    pub helm: Tool,
    /// A later phase goes on with its objects, so they are not removed.
    pub keeps_objects: bool,
}

struct Planner<'a, 'e> {
    environment: &'e Environment,
    plan: CellPlan<'a>,
    scenarios: usize,
}

impl<'a> CellPlan<'a> {
    pub fn new(loaded: &'a LoadedRow, task: Task<'a>, minor: Minor, environment: &Environment) -> Self {
        let mut plan = Self {
            unused_crds: UnusedCrds::default(),
            phases: Vec::new(),
            needs_running_pods: !matches!(task, Task::Install) || loaded.profile(minor) == Profile::Full,
            limitations: Vec::new(),
            criteria: Criteria {
                policy: loaded.row.policy.clone(),
                is_lenient: loaded.row.is_inventory,
                is_from_elsewhere: loaded.row.is_inventory && loaded.plan(minor).is_packaged,
                requires_uninstall: false,
                before_upgrade: None,
                fresh_install: None,
            },
        };
        if !loaded.row.withheld_variables.is_empty() {
            plan.limitations.push(Limitation::WithheldVariables(loaded.row.withheld_variables.clone()));
        }
        // A chart's templates may ask the server what it has.
        let sources = loaded.installs().flat_map(|it| &it.sources).map(|source| source.objects());
        if let Some(objects) = sources.collect::<Option<Vec<_>>>().filter(|_| !plan.needs_running_pods) {
            plan.unused_crds = UnusedCrds::among(&Vec::from_iter(objects.into_iter().flatten().chain(&loaded.samples)));
        }
        let mut planner = Planner { environment, plan, scenarios: 0 };
        match task {
            Task::Install => planner.fresh_install(loaded, minor),
            Task::UpgradeOperator { releases } => planner.operator_upgrade(loaded, releases, minor),
            Task::UpgradeCluster(scenario) => planner.cluster_upgrade(loaded, scenario, minor),
            Task::Shell => planner.install_with_needs(loaded, &[]),
        }
        planner.plan
    }

    /// Whether real nodes would run Pods of a row. What a chart holds is not certain until it is installed.
    pub fn starts_workloads(&self) -> bool {
        let has_workload = |source: &Arc<Installable>| {
            let is_unknown = source.objects().is_none() && source.preview().is_empty();
            is_unknown || source.preview().iter().any(|object| pod_template(object).is_some())
        };
        let installs_workload = |phase: &Phase<'_>| matches!(phase, Phase::Install(install) if install.loaded.sources.iter().any(has_workload));
        self.needs_running_pods && self.phases.iter().any(installs_workload)
    }

    /// Whether its programs hold the host's ports for as long as the cluster lasts.
    pub fn shares_host_ports(&self) -> bool {
        self.phases.iter().any(|phase| matches!(phase, Phase::Install(install) if install.shares_host_ports))
    }
}

impl<'a> Planner<'a, '_> {
    fn add(&mut self, phase: Phase<'a>) {
        self.plan.phases.push(phase);
    }

    fn install_phase(&mut self, loaded: &'a LoadedRow, role: Role, run: Option<RunSettings>) -> Box<InstallPhase<'a>> {
        let Environment { capabilities, no_images, no_sandbox } = self.environment;
        let mut phase = InstallPhase { loaded, role, run, shares_host_ports: false };
        let limitation = match (&phase.run, no_images) {
            (None, _) => None,
            (Some(run), _) if capabilities.runs_pods => (!run.has_image()).then_some(Limitation::CommandsUnused),
            (Some(run), Some(reason)) if run.runs_images() => {
                phase.run = None;
                let reason = format!("the operator's image cannot run, as {reason}; add a `command` to [operator.run]");
                Some(Limitation::CannotRun(reason))
            }
            (Some(run), _) => no_sandbox.clone().filter(|_| run.has_commands()).map(Limitation::NoSandbox),
        };
        phase.shares_host_ports = matches!(limitation, Some(Limitation::NoSandbox(_)));
        let is_new = |limitation: &Limitation| role == Role::UnderTest && !self.plan.limitations.contains(limitation);
        self.plan.limitations.extend(limitation.filter(is_new));
        phase.into()
    }

    /// `present` are the needs that an earlier release has installed.
    fn install_with_needs(&mut self, loaded: &'a LoadedRow, present: &[Arc<LoadedRow>]) {
        let own = self.install_phase(loaded, Role::UnderTest, loaded.row.run.clone());
        for need in loaded.needs.iter().filter(|need| present.iter().all(|it| it.row.id != need.row.id)) {
            let runs_as_written = self.environment.capabilities.runs_pods && own.run.is_some();
            let as_written = runs_as_written.then(|| RunSettings::as_written(&need.row.id.operator));
            let run = need.row.run.clone().or(as_written).filter(|_| self.plan.needs_running_pods);
            let phase = self.install_phase(need, Role::Needed, run);
            self.add(Phase::Install(phase));
        }
        self.add(Phase::Install(own));
    }

    fn samples(&mut self, loaded: &'a LoadedRow) {
        if !loaded.samples_to_apply().is_empty() {
            self.add(Phase::Samples(loaded));
        }
    }

    fn namespace_for(&mut self, scenario: &Scenario) -> String {
        self.scenarios += 1;
        let name = Some(slug(&scenario.name, 24)).filter(|it| !it.is_empty()).unwrap_or("scenario".into());
        scenario.namespace.clone().unwrap_or_else(|| format!("{name}-{}", self.scenarios))
    }

    /// Returns the phase, unless the scenario is skipped.
    fn play(
        &mut self,
        loaded: &LoadedRow,
        scenario: &'a Scenario,
        namespace: String,
        steps: Vec<&'a Step>,
    ) -> Option<&mut ScenarioPhase<'a>> {
        if scenario.needs_nodes && !self.environment.capabilities.runs_pods {
            self.add(Phase::Skip { scenario: &scenario.name, reason: SkipReason::NeedsNodes });
            return None;
        }
        self.add(Phase::Scenario(ScenarioPhase {
            scenario,
            name: scenario.name.clone(),
            namespace,
            steps,
            apply: loaded.row.apply,
            tools: loaded.all_tools(),
            helm: loaded.helm(),
            keeps_objects: self.plan.criteria.before_upgrade.is_some(),
        }));
        match self.plan.phases.last_mut() {
            Some(Phase::Scenario(phase)) => Some(phase),
            _ => None,
        }
    }

    fn fresh_install(&mut self, loaded: &'a LoadedRow, minor: Minor) {
        self.install_with_needs(loaded, &[]);
        let mut after_uninstall = None;
        for scenario in loaded.scenarios_on(minor) {
            let (namespace, (steps, after)) = (self.namespace_for(scenario), scenario.around_uninstall(minor));
            if let Some((phase, after)) = self.play(loaded, scenario, namespace.clone(), steps).zip(after) {
                phase.keeps_objects = true;
                after_uninstall = Some((scenario, namespace, after));
            }
        }
        for scenario in loaded.left_out.iter().filter(|scenario| scenario.applies_to(minor)) {
            self.add(Phase::Skip { scenario: &scenario.name, reason: SkipReason::LeftOut });
        }
        self.samples(loaded);
        self.add(Phase::Observe);
        let is_asked_for = after_uninstall.is_some();
        self.plan.criteria.requires_uninstall = is_asked_for || loaded.row.uninstall == UninstallMode::Require;
        if is_asked_for || loaded.row.uninstall != UninstallMode::Skip {
            let install = self.install_phase(loaded, Role::UnderTest, loaded.row.run.clone());
            self.add(Phase::Uninstall { install, is_asked_for });
        }
        if let Some((scenario, namespace, steps)) = after_uninstall {
            self.play(loaded, scenario, namespace, steps);
        }
    }

    /// Each earlier release is installed over the one before it, and plays those of its scenarios that are new. Their
    /// objects stay, to be checked after the last upgrade.
    fn operator_upgrade(&mut self, loaded: &'a LoadedRow, releases: usize, minor: Minor) {
        let chain = Vec::from_iter(loaded.predecessors().take(releases));
        let Some(from) = chain.first() else { return };
        let steps = if releases > 1 { "the chain of upgrades to " } else { "" };
        self.plan.criteria.before_upgrade =
            Some((format!("{steps}{}", from.loaded.row.id), from.loaded.row.policy.clone()));
        let (mut namespaces, mut present) = (BTreeMap::new(), Vec::new());
        for old in chain.iter().rev().map(|it| &it.loaded) {
            if !self.plan.phases.is_empty() {
                self.add(Phase::BeginEarlierUpgrade);
            }
            self.install_with_needs(old, &present);
            present.extend(old.needs.iter().cloned());
            for scenario in old.scenarios_on(minor) {
                if !namespaces.contains_key(&scenario.file) {
                    let namespace = self.namespace_for(scenario);
                    namespaces.insert(&scenario.file, namespace.clone());
                    self.play(old, scenario, namespace, steps::without_teardown(scenario.around_uninstall(minor).0));
                }
            }
            self.samples(old);
            self.add(Phase::Observe);
        }
        self.add(Phase::BeginUpgrade);
        self.install_with_needs(loaded, &present);
        let mut checked = Vec::new();
        for scenario in from.scenarios.iter().filter(|it| it.applies_to(minor) && it.upgrades_on(minor) == 0) {
            let checks = steps::final_checks(scenario.around_uninstall(minor).0);
            match namespaces.get(&scenario.file).filter(|_| !checks.is_empty()) {
                Some(namespace) => drop(self.play(loaded, scenario, namespace.clone(), checks)),
                None => {
                    self.add(Phase::Skip { scenario: &scenario.name, reason: SkipReason::NothingToCheckAfterUpgrade })
                }
            }
            checked.push(&scenario.name);
        }
        self.add(Phase::Tidy);
        for scenario in loaded.scenarios_on(minor) {
            let namespace = self.namespace_for(scenario);
            if let Some(phase) = self.play(loaded, scenario, namespace, scenario.around_uninstall(minor).0) {
                phase.keeps_objects = false;
                phase.name += if checked.contains(&&scenario.name) { " (from the start)" } else { "" };
            }
        }
        self.add(Phase::Observe);
    }

    fn cluster_upgrade(&mut self, loaded: &'a LoadedRow, scenario: &'a Scenario, first: Minor) {
        self.plan.criteria.before_upgrade = Some((format!("\"{}\"", scenario.name), loaded.row.policy.clone()));
        self.install_with_needs(loaded, &[]);
        let (namespace, mut steps) = (self.namespace_for(scenario), scenario.steps.iter());
        for minor in (first.0..=first.0 + scenario.upgrades_on(first)).map(Minor) {
            if minor > first {
                let install = self.install_phase(loaded, Role::UnderTest, loaded.row.run.clone());
                self.plan.phases.extend([
                    Phase::BeginUpgrade,
                    Phase::UpgradeCluster { to: minor, gates: loaded.gates(minor), install },
                ]);
            }
            let on_this_minor = steps.by_ref().filter(|step| step.applies_to(minor));
            let leg = on_this_minor.take_while(|step| !matches!(step.action, Action::Upgrade)).collect();
            self.play(loaded, scenario, namespace.clone(), leg);
            self.add(Phase::Observe);
        }
    }
}
