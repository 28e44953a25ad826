//! What came of installing the row under test and the rows that it needs.

use kubematrix_model::{
    Role, apis,
    prose::pattern,
    record::{Finding, Kind, Severity},
    timeline::{Attempt, Event, Limitation, Outcome},
};

use crate::{
    attempts,
    causes::Clue,
    facts::Facts,
    fold, requests, symptoms,
    symptoms::{About, Symptom},
};

/// Adds what the installs showed. Returns why no pass can be claimed, if a dependency is missing or nothing could run.
pub fn judge<'s, 'a>(
    facts: &'s Facts<'a>,
    findings: &mut Vec<Finding>,
    clues: &mut Vec<Clue<'a>>,
    symptoms: &mut Vec<Symptom<'s, 'a>>,
) -> Option<String> {
    let mut untested = facts.limitations().find_map(|limitation| match limitation {
        Limitation::CannotRun(reason) => Some(reason.clone()),
        _ => None,
    });
    for (_, event) in facts.events() {
        let (need, cause) = match event {
            Event::Sent { role: Role::UnderTest, attempts, .. } => {
                for finding in own_findings(facts, attempts, symptoms) {
                    match finding.kind {
                        Kind::WebhookFailed => {
                            symptoms.push(Symptom { finding, about: About::Webhook { probed: None, run: None } })
                        }
                        Kind::MissingDependency if !facts.is_lenient => {
                            untested.get_or_insert(crate::excuse::missing_dependency(&finding));
                            findings.push(finding);
                        }
                        Kind::Rejected if facts.is_lenient && placeholder(&finding).is_some() => {
                            let name = placeholder(&finding).unwrap_or_default();
                            untested.get_or_insert(format!("it is a template, and nothing here gives {name} a value"));
                            findings.push(Finding { severity: Severity::Note, ..finding });
                        }
                        Kind::DroppedField => clues.push(Clue::new(finding, f64::NEG_INFINITY, None)),
                        _ => findings.push(finding),
                    }
                }
                continue;
            }
            Event::Sent { row, attempts, .. } => {
                let found = fold::fold(attempts::findings(facts, &Vec::from_iter(attempts), &[]), Vec::new());
                (row, found.into_iter().find(|it| it.severity == Severity::Fail || it.kind == Kind::MissingDependency))
            }
            Event::StartEnded { row, role: Role::Needed, problem: Some(_) } => (row, Some(failure_of_needs(facts))),
            _ => continue,
        };
        if let Some(cause) = cause {
            let reason = format!("it needs {need}, which does not install here: {}", cause.cause);
            let advice = format!("name a release in `needs` that works on {}", facts.minor);
            findings.push(
                Finding::new(Kind::MissingDependency, Severity::Warn, &reason).quoting(&cause.quote).advising(advice),
            );
            untested.get_or_insert(reason);
        }
    }
    untested
}

/// When a hook has exited, Helm's own complaint only repeats that.
fn own_findings(facts: &Facts<'_>, attempts: &[Attempt], symptoms: &[Symptom<'_, '_>]) -> Vec<Finding> {
    let is_of_hook = |it: &Symptom<'_, '_>| {
        matches!(it.about, About::Exit { pod, .. } if pod.info.workload.is_helm_hook)
            && it.finding.severity == Severity::Fail
    };
    if facts.activity.install.is_some_and(|install| install.hook_failed) && symptoms.iter().any(is_of_hook) {
        return Vec::new();
    }
    // In an inventory, what such an object installs has a row of its own.
    let has_own_row = |it: &&Attempt| {
        facts.is_lenient
            && matches!(it.outcome, Outcome::NotServed { .. })
            && apis::is_gitops(it.object.group(), &it.object.kind)
    };
    attempts::findings(facts, &Vec::from_iter(attempts.iter().filter(|it| !has_own_row(it))), &[])
}

/// A `${NAME}` in a refusal: the manifest is a template that some script fills in.
fn placeholder(finding: &Finding) -> Option<&str> {
    Some(pattern!(r"\$\{\w+\}|\(\(\w+\)\)|\{\{[\w. ]+\}\}").find(&finding.quote)?.as_str())
}

/// The gravest thing that is wrong with the programs of the needed rows.
pub fn failure_of_needs(facts: &Facts<'_>) -> Finding {
    let blocking =
        requests::clues(facts, Role::Needed).into_iter().filter(|clue| clue.is_blocking).map(|clue| clue.finding);
    let symptoms = symptoms::of_programs(facts, Role::Needed).into_iter().map(|symptom| symptom.finding);
    let gravest = fold::fold(blocking.collect(), symptoms.collect()).into_iter().next();
    gravest.unwrap_or_else(|| Finding::new(Kind::OperatorExited, Severity::Fail, "one of its Jobs or hooks fails"))
}
