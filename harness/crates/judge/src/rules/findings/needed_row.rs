//! A row in `needs` that does not install, or whose programs do not come up.

use kubematrix_model::{
    Role,
    record::{Finding, Kind, Severity},
    timeline::Event,
};

use super::{exit, failing_request, not_up, silent_webhook};
use crate::{
    facts::Facts,
    fold,
    rule::{Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    for (_, event) in facts.events() {
        let (need, cause) = match event {
            Event::Sent { row, role: Role::Needed, submissions } => {
                let findings = words::submission::findings(facts, &Vec::from_iter(submissions), &[]);
                let mut findings = fold::fold(findings, Vec::new()).into_iter();
                (row, findings.find(|it| it.severity == Severity::Fail || it.kind == Kind::MissingDependency))
            }
            Event::StartEnded { row, role: Role::Needed, problem: Some(_) } => (row, Some(gravest_failure(facts))),
            _ => continue,
        };
        let Some(cause) = cause else { continue };
        let reason = format!("it needs {need}, which does not install here: {}", cause.cause);
        let finding = Finding::new(Kind::MissingDependency, Severity::Warn, &reason).quoting(&cause.quote);
        found.findings.push(finding.advising(format!("name a release in `needs` that works on {}", facts.minor)));
        found.doubts.push(reason);
    }
}

/// The gravest thing that is wrong with the programs of the needed rows.
pub fn gravest_failure(facts: &Facts<'_>) -> Finding {
    let blocking = failing_request::clues(facts, Role::Needed)
        .into_iter()
        .filter(|clue| clue.is_blocking)
        .map(|clue| clue.finding);
    let symptoms = [exit::symptoms, not_up::symptoms, silent_webhook::symptoms].map(|of| of(facts, Role::Needed));
    let symptoms = symptoms.into_iter().flatten().map(|symptom| symptom.finding);
    let gravest = fold::fold(blocking.collect(), symptoms.collect()).into_iter().next();
    gravest.unwrap_or_else(|| Finding::new(Kind::OperatorExited, Severity::Fail, "one of its Jobs or hooks fails"))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_needed_row_that_is_refused_leaves_the_cell_untested() {
        let status = |outcome| {
            let submissions = vec![sent("v1", "Service", outcome)];
            Story::installed()
                .then(Event::Sent { row: "store".to_owned(), role: Role::Needed, submissions })
                .verdict()
                .status
        };
        assert_eq!(status(Outcome::Refused(refusal("no ports"))), Status::Untested);
        assert_eq!(status(Outcome::Accepted { dropped: vec!["spec.a".to_owned()] }), Status::Pass);
    }
}
