//! A pure function from a plan's criteria and a timeline to a [`Verdict`]. Nothing else assigns blame.
//!
//! It works in three steps. It collects clues (requests that kept failing, fields that were stripped) and symptoms (an
//! exit, a step that did not hold). For each symptom it looks for the clue that explains it, or for an excuse: something
//! that we did not run or supply, and that the evidence ties to it. Then it sums up.

mod apis;
mod attempts;
mod causes;
mod concerns;
mod conflict;
mod drift;
mod dropped;
mod excuse;
mod exits;
mod facts;
mod fold;
mod hot_loop;
mod installers;
mod installs;
mod logs;
mod refusal;
mod requests;
mod scenarios;
mod seen;
mod symptoms;
#[cfg(test)]
mod tests;
mod uninstall;
mod webhook;
mod wording;

use std::collections::BTreeMap;

use kubematrix_model::{
    Criteria, Role,
    record::{Depth, Finding, Kind, ScenarioResult, ScenarioStatus, Severity, Status, Uninstall},
    timeline::{Event, Timeline},
};

use crate::{causes::Explanation, facts::Facts};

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
    pub uninstall: Option<Uninstall>,
    /// A time limit ran out, and nothing else explains the failure.
    pub ran_out_of_time: bool,
    /// And at that moment, work was still going on.
    pub was_busy: bool,
}

pub fn judge(criteria: &Criteria, timeline: &Timeline) -> Verdict {
    let uninstall = timeline.entries.iter().position(|entry| matches!(entry.event, Event::UninstallBegan));
    let (working, leaving) = timeline.entries.split_at(uninstall.unwrap_or(timeline.entries.len()));
    let whole = Facts::new(timeline, working, &criteria.policy, criteria.is_lenient);
    let Some((name, policy)) = &criteria.before_upgrade else {
        let verdict = verdict(&whole);
        let uninstall = uninstall::judge(criteria, leaving, verdict.depth != Depth::Manifests);
        return Verdict { uninstall: uninstall.filter(|_| verdict.status.works()), ..verdict };
    };
    let upgrade = timeline.entries.iter().position(|entry| matches!(entry.event, Event::UpgradeBegan));
    let entries = &timeline.entries[..upgrade.unwrap_or(timeline.entries.len())];
    let before = verdict(&Facts::new(timeline, entries, policy, criteria.is_lenient));
    if before.status.works() && upgrade.is_some() {
        return verdict(&whole);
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

fn verdict(facts: &Facts<'_>) -> Verdict {
    let runs = scenarios::runs(facts);
    let mut clues = [
        requests::clues(facts, Role::UnderTest),
        conflict::clues(facts),
        drift::stripped(facts),
        dropped::clues(facts),
    ]
    .concat();
    let mut symptoms = symptoms::of_programs(facts, Role::UnderTest);
    let mut findings = [
        concerns::findings(facts),
        requests::deprecated(facts),
        drift::findings(facts),
        hot_loop::findings(facts),
        logs::findings(facts),
    ]
    .concat();
    let installs = installs::judge(facts, &mut findings, &mut clues, &mut symptoms);
    for run in &runs {
        run.collect(facts, &mut clues, &mut symptoms);
    }
    clues.extend(webhook::failures_of_others(facts));
    drift::forget_drops_by_webhooks(&mut clues);
    facts.policy.weigh(findings.iter_mut().chain(clues.iter_mut().map(|clue| &mut clue.finding)));
    facts.policy.weigh(symptoms.iter_mut().map(|symptom| &mut symptom.finding));
    let explanations = causes::explain(facts, &symptoms, &mut clues);

    let missing = clues
        .iter()
        .filter(|clue| clue.finding.kind == Kind::MissingDependency && clue.is_blocking && !facts.is_lenient);
    let missing = missing.map(|clue| excuse::missing_dependency(&clue.finding));
    let excuses = symptoms
        .iter()
        .zip(&explanations)
        .filter_map(|(symptom, explanation)| symptom.reason_to_be_untested(explanation));
    let mut untested =
        installs.into_iter().chain(missing).chain(excuses).chain(seen::reason_to_be_untested(facts)).next();
    let unexplained = || {
        symptoms.iter().zip(&explanations).filter(|(it, why)| it.is_a_matter_of_time() && **why == Explanation::None)
    };
    let (ran_out_of_time, was_busy) =
        (unexplained().next().is_some(), unexplained().any(|(symptom, _)| symptom.was_busy()));

    findings.extend(clues.iter().filter(|clue| clue.is_shown()).map(|clue| clue.finding.clone()));
    let shown = symptoms.iter().zip(&explanations).map(|(symptom, explanation)| match explanation {
        Explanation::Excused(_) | Explanation::Skipped(_) => {
            Finding { severity: Severity::Note, ..symptom.finding.clone() }
        }
        _ => symptom.finding.clone(),
    });
    let findings = fold::fold(findings, shown.collect());
    let mut status = fold::status(&findings);
    let failure = findings.first().filter(|_| status == Status::Fail);
    let scenarios = scenarios::results(&runs, &symptoms, &explanations, &clues, failure);
    let skipped = Vec::from_iter(scenarios.iter().filter(|scenario| scenario.status == ScenarioStatus::Skipped));
    if let Some(first) = skipped.first().filter(|_| skipped.len() == scenarios.len()) {
        untested.get_or_insert(format!(
            "no scenario could run: \"{}\" {}",
            first.name,
            first.reason.as_deref().unwrap_or_default()
        ));
    }
    let reason = untested.filter(|_| status != Status::Fail);
    if reason.is_some() {
        status = Status::Untested;
    }
    Verdict {
        partial: status.works() && !skipped.is_empty(),
        depth: seen::depth(facts),
        notes: [seen::notes(facts), facts.policy.unused(&findings)].concat(),
        unchecked: seen::unchecked(facts),
        answers: requests::answers(facts),
        status,
        reason,
        findings,
        scenarios,
        ran_out_of_time,
        was_busy,
        uninstall: None,
    }
}

#[cfg(test)]
#[path = "../../samples.rs"]
mod samples;
