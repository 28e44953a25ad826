//! One row in one clean cluster. A [`Trial`] installs it, plays its scenarios, and gathers what happened.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{Context, subject::Subject};
use crate::{
    cache::Tool,
    cluster::{Cluster, Profile},
    diagnose::{self, attempts, redact::Redactor},
    evidence::{Attempt, Outcome},
    install::{Installation, Installer, apply::Applier, rewrite::Rewrite},
    manifest::Object,
    process::scratch::Directory,
    prose::{slug, some_of},
    results::{Finding, Kind, ScenarioResult, ScenarioStatus, Severity, seconds},
    scenario::{
        Action, Scenario, Step,
        play::{Played, Player},
    },
    version::Version,
};

/// What a trial has found so far.
#[derive(Default)]
pub struct Observed {
    pub findings: Vec<Finding>,
    pub scenarios: Vec<ScenarioResult>,
    pub notes: Vec<String>,
    /// Why no pass can be claimed, though nothing of the row's own failed.
    pub blocked: Option<String>,
    /// A time limit ran out.
    pub timed_out: bool,
    /// Evidence, by file name.
    pub files: Vec<(String, String)>,
    pub redactor: Redactor,
}

impl Observed {
    pub fn has_failed(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Fail)
    }

    pub fn append(&mut self, file: &str, text: &str) {
        match self.files.iter_mut().find(|(name, _)| name == file) {
            Some((_, earlier)) => *earlier += text,
            None if text.is_empty() => {}
            None => self.files.push((file.to_owned(), text.to_owned())),
        }
    }

    fn log(&mut self, attempts: &[Attempt]) {
        let line = |attempt: &Attempt| {
            let outcome = match &attempt.outcome {
                Outcome::Accepted { .. } => "accepted".to_owned(),
                Outcome::Refused(refusal) => format!("refused: {}", refusal.message),
                Outcome::NotServed { .. } => "not served".to_owned(),
            };
            let warnings: String = attempt.warnings.iter().map(|warning| format!("    warning: {warning}\n")).collect();
            format!("{}: {} {}: {outcome}\n{warnings}", attempt.origin, attempt.object.api_version, attempt.object)
        };
        self.append("replies.txt", &attempts.iter().map(line).collect::<String>());
    }

    fn learn_secrets<'a>(&mut self, objects: impl IntoIterator<Item = &'a Object>) {
        objects
            .into_iter()
            .filter(|object| object.is("", "Secret"))
            .for_each(|secret| self.redactor.learn(&secret.body));
    }
}

pub struct Trial<'a> {
    pub context: &'a Context,
    pub cluster: &'a dyn Cluster,
    pub version: Version,
    pub observed: &'a mut Observed,
    pub applier: Applier,
    directory: Directory,
    /// The row's own, once installed.
    installed: Installation,
    /// What was judged but has nothing behind it.
    idle: Vec<String>,
    played: usize,
}

impl<'a> Trial<'a> {
    pub fn new(
        context: &'a Context,
        cluster: &'a dyn Cluster,
        version: Version,
        observed: &'a mut Observed,
    ) -> Result<Self> {
        let (applier, directory) = (Applier::new(cluster.api()), context.scratch.directory("cell")?);
        Ok(Self {
            context,
            cluster,
            version,
            observed,
            applier,
            directory,
            installed: Installation::default(),
            idle: Vec::new(),
            played: 0,
        })
    }

    pub async fn run(&mut self, subject: &Subject) -> Result<()> {
        let installed = self.set_up(subject).await?;
        for scenario in subject.scenarios_on(self.version.minor) {
            let result = match installed {
                true => self.scenario(subject, scenario).await?,
                false => skipped(scenario, "did not run, because the install did not succeed"),
            };
            self.observed.scenarios.push(result);
        }
        Ok(())
    }

    /// Installs what the row needs and then the row. Returns whether scenarios can start.
    pub async fn set_up(&mut self, subject: &Subject) -> Result<bool> {
        for need in &subject.needs {
            let installation = self.install(need).await?;
            let mut findings =
                diagnose::fold(attempts::findings(&installation.attempts, &[], self.version.minor)).into_iter();
            if let Some(cause) = findings.find(|it| it.severity == Severity::Fail || it.kind == Kind::MissingDependency)
            {
                let reason = format!("it needs {}, which does not install here: {}", need.row.id, cause.cause);
                let finding = Finding::new(Kind::MissingDependency, Severity::Warn, &reason).quoting(&cause.quote);
                let advice = format!(
                    "name a release of {} that works on {} in `needs`",
                    need.row.id.operator, self.version.minor
                );
                self.observed.findings.push(finding.advising(advice));
                self.observed.blocked.get_or_insert(reason);
            }
        }
        self.installed = self.install(subject).await?;
        self.record(attempts::findings(&self.installed.attempts, &[], self.version.minor));
        let ready = self.installed.is_whole() && self.observed.blocked.is_none();
        if ready && subject.profile(self.version.minor) == Profile::Full {
            self.applier.crds.settle(true).await?;
            self.cluster.refresh_controllers().await?;
        }
        Ok(ready)
    }

    fn record(&mut self, findings: Vec<Finding>) {
        let missing = findings.iter().find(|finding| finding.kind == Kind::MissingDependency);
        if let Some(missing) = missing.filter(|_| !self.context.options.lenient) {
            self.observed.blocked.get_or_insert(format!("{}; {}", missing.cause, missing.next));
        }
        self.observed.findings.extend(findings);
    }

    async fn install(&mut self, subject: &Subject) -> Result<Installation> {
        let rewrite = Rewrite { defuse: true };
        let (cluster, applier, row) = (self.cluster, &mut self.applier, &subject.row);
        let mut installer = Installer { cluster, applier, row, rewrite: &rewrite, directory: &self.directory };
        let installation = installer.install(&subject.sources).await?;
        self.observed.log(&installation.attempts);
        self.observed.learn_secrets(installation.objects.iter().chain(&installation.unrun_hooks));
        let names = |objects: &mut dyn Iterator<Item = &Object>| {
            objects.map(|it| it.reference().to_string()).collect::<Vec<_>>()
        };
        let idle = names(&mut installation.objects.iter().filter(|object| rewrite.idles(object)));
        if !idle.is_empty() {
            self.observed
                .notes
                .push(format!("judged but not called, as the operator does not run: {}", some_of(&idle, 4)));
        }
        let hooks = names(&mut installation.unrun_hooks.iter());
        if !hooks.is_empty() {
            self.observed.notes.push(format!("chart hooks judged by a dry run, and not run: {}", some_of(&hooks, 4)));
        }
        self.idle.extend(idle);
        Ok(installation)
    }

    async fn kubectl(&self, scenario: &Scenario) -> Result<Option<PathBuf>> {
        if !scenario.runs_scripts() {
            return Ok(None);
        }
        Ok(Some(self.context.cache.tool(Tool::Kubectl(self.version.minor.into())).await?.program()))
    }

    async fn scenario(&mut self, subject: &Subject, scenario: &Scenario) -> Result<ScenarioResult> {
        if scenario.needs_nodes {
            return Ok(skipped(scenario, "needs nodes, and the local provider has none"));
        }
        self.played += 1;
        let own = || {
            format!(
                "{}-{}",
                Some(slug(&scenario.name, 24)).filter(|it| !it.is_empty()).unwrap_or("scenario".into()),
                self.played
            )
        };
        let namespace = scenario.namespace.clone().unwrap_or_else(own);
        let steps: Vec<&Step> = scenario.steps_on(self.version.minor).collect();
        let (result, played) = self.play(subject, scenario, &namespace, &steps).await?;
        self.tidy(scenario, &namespace, &played).await?;
        Ok(result)
    }

    async fn play(
        &mut self,
        subject: &Subject,
        scenario: &Scenario,
        namespace: &str,
        steps: &[&Step],
    ) -> Result<(ScenarioResult, Played)> {
        let started = Instant::now();
        for step in steps {
            if let Action::Apply(objects) | Action::Patch(objects) | Action::Reject { objects, .. } = &step.action {
                self.observed.learn_secrets(objects);
            }
        }
        let kubectl = self.kubectl(scenario).await?;
        let (cluster, applier, mode, directory) =
            (self.cluster, &mut self.applier, subject.row.apply, &*self.directory);
        let player =
            Player { cluster, applier, scenario, namespace, mode, directory, kubectl, played: Played::default() };
        let played = player.play(steps).await?;
        self.observed.log(&played.attempts);
        self.observed.append("scripts.log", &played.transcript);
        // The webhook that was to refuse it has been kept from answering.
        if played.wrongly_accepted.is_some() && self.idle.iter().any(|idle| idle.contains("Webhook")) {
            return Ok((skipped(scenario, "needs the operator's webhook, and the row has no [operator.run]"), played));
        }
        let mut findings = attempts::findings(&played.attempts, &self.installed.attempts, self.version.minor);
        findings.extend(played.miss.iter().map(diagnose::miss));
        findings.iter_mut().for_each(|finding| finding.scenario = Some(scenario.name.clone()));
        self.observed.timed_out |= played.miss.as_ref().is_some_and(|miss| miss.timed_out);
        let (status, reason) = match findings.iter().find(|finding| finding.severity == Severity::Fail) {
            Some(failure) => (ScenarioStatus::Fail, Some(failure.message.clone())),
            None if played.has_failed() => {
                (ScenarioStatus::Skipped, Some("needs a kind that nothing installed".to_owned()))
            }
            None => (ScenarioStatus::Pass, None),
        };
        self.record(findings);
        Ok((
            ScenarioResult { name: scenario.name.clone(), status, reason, seconds: seconds(started.elapsed()) },
            played,
        ))
    }

    /// Removes what a scenario made outside its own namespace, where it could satisfy the next one's expectations.
    async fn tidy(&mut self, scenario: &Scenario, namespace: &str, played: &Played) -> Result<()> {
        let api = self.cluster.api();
        for attempt in played.attempts.iter().rev() {
            let object = &attempt.object;
            let shared = (scenario.namespace.is_some() || object.namespace != namespace) && object.kind != "Namespace";
            let Some(name) = attempt.created.as_ref().filter(|_| shared) else { continue };
            let Some(resource) = self.applier.resolve(&object.api_version, &object.kind).await? else { continue };
            let path = resource.object(&object.namespace, name);
            api.delete(&path, None).await?;
            let gone = || async { Ok((api.get(&path).await?.code == 404).then_some(())) };
            crate::api::poll(Duration::from_secs(5), gone).await?;
        }
        Ok(())
    }
}

fn skipped(scenario: &Scenario, reason: &str) -> ScenarioResult {
    ScenarioResult {
        name: scenario.name.clone(),
        status: ScenarioStatus::Skipped,
        reason: Some(reason.to_owned()),
        seconds: 0.0,
    }
}
