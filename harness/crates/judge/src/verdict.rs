//! From a timeline to a [`Verdict`]: every rule is applied, each symptom is explained, and the findings are summed up.

use std::collections::BTreeMap;

use kubematrix_model::{
    Criteria,
    record::{Cell, Depth, Finding, Kind, ScenarioResult, ScenarioStatus, Severity, Status, Uninstall},
    timeline::{Event, Timeline},
};

use crate::{
    controls::fresh_install,
    coverage,
    explain::{self, Explanation},
    facts::Facts,
    fold,
    played::PlayedScenario,
    policy,
    rule::{Excuse, Observations, Rule},
    rules, scenario_results, uninstall, words,
};

#[derive(Debug)]
pub struct Verdict {
    pub status: Status,
    /// Why it is `untested`.
    pub reason: Option<String>,
    pub partial: bool,
    pub depth: Depth,
    pub findings: Vec<Finding>,
    pub scenarios: Vec<ScenarioResult>,
    pub notes: Vec<String>,
    pub unchecked: Vec<String>,
    pub answers: BTreeMap<String, String>,
    pub samples: Option<kubematrix_model::record::Samples>,
    pub images: BTreeMap<String, String>,
    pub uninstall: Option<Uninstall>,
    /// A time limit ran out, and nothing else explains the failure.
    pub ran_out_of_time: bool,
    /// And at that moment, work was still going on.
    pub was_busy: bool,
}

impl Verdict {
    /// The cell with this verdict.
    pub fn fill(self, cell: Cell) -> Cell {
        let Self {
            status,
            reason,
            partial,
            depth,
            findings,
            scenarios,
            notes,
            unchecked,
            answers,
            samples,
            images,
            uninstall,
            ..
        } = self;
        Cell {
            status,
            reason,
            partial,
            depth,
            findings,
            scenarios,
            notes,
            unchecked,
            answers,
            samples,
            images,
            uninstall,
            ..cell
        }
    }
}

pub fn judge(criteria: &Criteria, timeline: &Timeline) -> Verdict {
    let uninstall = timeline.entries.iter().position(|entry| matches!(entry.event, Event::UninstallBegan));
    let (working, leaving) = timeline.entries.split_at(uninstall.unwrap_or(timeline.entries.len()));
    let whole = Facts::new(timeline, working, &criteria.policy, criteria.is_lenient);
    let Some((name, policy)) = &criteria.before_upgrade else {
        let mut verdict = verdict(&whole);
        let is_removal = |it: &&mut Finding| it.kind == Kind::ApiNotServed && it.deadline.is_some();
        for finding in verdict.findings.iter_mut().filter(is_removal).filter(|_| criteria.is_from_elsewhere) {
            finding.next = "move to a chart version or values without it; --suggest searches for one".to_owned();
        }
        let uninstall = uninstall::judge(criteria, leaving, verdict.depth != Depth::Manifests);
        return Verdict { uninstall: uninstall.filter(|_| verdict.status.works()), ..verdict };
    };
    let upgrade = timeline.entries.iter().position(|entry| matches!(entry.event, Event::UpgradeBegan));
    let entries = &timeline.entries[..upgrade.unwrap_or(timeline.entries.len())];
    let before = verdict(&Facts::new(timeline, entries, policy, criteria.is_lenient));
    if before.status.works() && upgrade.is_some() {
        return verdict(&Facts { fresh_install: criteria.fresh_install.as_ref(), ..whole });
    }
    let skipped = before.scenarios.iter().find_map(|scenario| scenario.reason.clone());
    let failure =
        before.findings.first().filter(|_| before.status == Status::Fail).map(|finding| finding.cause.clone());
    let why = failure.or(before.reason.clone()).or(skipped).unwrap_or_default();
    Verdict {
        status: Status::Untested,
        reason: Some(format!("{name} did not work on {} before the upgrade: {why}", timeline.column.minor())),
        partial: false,
        findings: Vec::new(),
        scenarios: Vec::new(),
        ..before
    }
}

fn find<'a>(facts: &'a Facts<'a>) -> Observations<'a> {
    let mut found = Observations::default();
    for rule in rules::ALL {
        if let Rule::Finds(find) = rule {
            find(facts, &mut found);
        }
    }
    policy::weigh(facts.policy, found.findings.iter_mut());
    policy::weigh(facts.policy, found.clues.iter_mut().map(|clue| &mut clue.finding));
    policy::weigh(facts.policy, found.symptoms.iter_mut().map(|symptom| &mut symptom.finding));
    found
}

fn shown_findings(found: &Observations<'_>, explanations: &[Explanation]) -> Vec<Finding> {
    let clues = found.clues.iter().filter(|clue| !clue.is_usual).map(|clue| &clue.finding);
    let symptoms = found.symptoms.iter().zip(explanations).map(|(symptom, explanation)| match explanation {
        Explanation::Excused(_) => Finding { severity: Severity::Note, ..symptom.finding.clone() },
        _ => symptom.finding.clone(),
    });
    fold::fold(found.findings.iter().chain(clues).cloned().collect(), symptoms.collect())
}

/// The first reason why the cell cannot pass.
fn doubt(
    facts: &Facts<'_>,
    found: &Observations<'_>,
    explanations: &[Explanation],
    scenarios: &[ScenarioResult],
) -> Option<String> {
    let mut doubts = found.doubts.clone();
    let missing = found.clues.iter().filter(|clue| clue.finding.kind == Kind::MissingDependency && clue.is_blocking);
    doubts.extend(missing.filter(|_| !facts.is_lenient).map(|clue| words::api::missing_dependency(&clue.finding)));
    for (symptom, explanation) in found.symptoms.iter().zip(explanations) {
        if let (Severity::Fail, Explanation::Excused(Excuse::Untested(excuse) | Excuse::Particular(excuse))) =
            (symptom.finding.severity, explanation)
        {
            doubts.push(match symptom.scenario() {
                Some(scenario) => format!("{excuse} (\"{}\" did not hold)", scenario.name),
                None => format!("{excuse} ({})", symptom.finding.cause),
            });
        }
    }
    doubts.extend(rules::ALL.iter().find_map(|rule| match rule {
        Rule::Doubts(doubt) => doubt(facts),
        _ => None,
    }));
    if let Some(first) = scenarios.first()
        && scenarios.iter().all(|scenario| scenario.status == ScenarioStatus::Skipped)
    {
        doubts.push(format!(
            "no scenario could run: \"{}\" {}",
            first.name,
            first.reason.as_deref().unwrap_or_default()
        ));
    }
    doubts.into_iter().next()
}

fn verdict(facts: &Facts<'_>) -> Verdict {
    let mut found = find(facts);
    fresh_install::compare(facts, &mut found);
    let explanations = explain::explain(facts, &mut found);
    let findings = shown_findings(&found, &explanations);
    let failure = findings.first().filter(|finding| finding.severity == Severity::Fail);
    let scenarios = scenario_results::results(&facts.scenarios, &found, &explanations, failure);
    let reason = doubt(facts, &found, &explanations, &scenarios).filter(|_| failure.is_none());
    let status = if reason.is_some() { Status::Untested } else { fold::status(&findings) };

    let unexplained = found.symptoms.iter().zip(&explanations).filter(|(_, why)| **why == Explanation::None);
    let mut timeouts = Vec::from_iter(unexplained.map(|(symptom, _)| symptom));
    timeouts.retain(|symptom| symptom.finding.severity == Severity::Fail && symptom.is_a_matter_of_time());
    let was_busy = |scenario: &PlayedScenario<'_>| scenario.surroundings.is_some_and(|it| it.was_busy);
    Verdict {
        partial: status.works() && scenarios.iter().any(|scenario| scenario.status == ScenarioStatus::Skipped),
        depth: coverage::depth(facts),
        notes: [coverage::notes(facts), policy::unused(facts.policy, &findings)].concat(),
        unchecked: coverage::unchecked(facts),
        answers: coverage::answers(facts),
        samples: coverage::samples(facts),
        images: coverage::images(facts),
        ran_out_of_time: !timeouts.is_empty(),
        was_busy: timeouts.iter().any(|symptom| symptom.scenario().is_none_or(was_busy)),
        status,
        reason,
        findings,
        scenarios,
        uninstall: None,
    }
}
