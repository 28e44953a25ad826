//! What the server made of a scenario's objects, and the step that did not hold.

use kubematrix_model::{
    Role,
    record::{Finding, Kind, Severity},
    timeline::Event,
};

use crate::{
    facts::Facts,
    rule::{About, Clue, Observations, Rule, Symptom},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let installed = Vec::from_iter(facts.entries.iter().flat_map(|entry| match &entry.event {
        Event::Sent { role: Role::UnderTest, submissions, .. } => &submissions[..],
        _ => &[],
    }));
    for played in &facts.scenarios {
        let own = |finding: Finding| Finding { scenario: Some(played.name.to_owned()), ..finding };
        let at = played.ended;
        for finding in words::submission::findings(facts, &played.submissions, &installed).into_iter().map(own) {
            match finding.kind {
                Kind::WebhookFailed => found.symptoms.push(Symptom { finding, at, about: About::Call(Some(played)) }),
                kind => found.clues.push(Clue {
                    is_blocking: kind == Kind::MissingDependency,
                    ..Clue::new(finding, played.began, None)
                }),
            }
        }
        let finding = match played.miss {
            Some(miss) => words::step::finding(miss),
            None if played.was_interrupted => {
                let cause = format!("\"{}\" was stopped, because a program was failing", played.name);
                Finding::new(Kind::Expectation, Severity::Fail, cause)
            }
            None => continue,
        };
        found.symptoms.push(Symptom { finding: own(finding), at, about: About::Step(played) });
    }
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_step_that_does_not_hold_fails_its_own_scenario() {
        let verdict = Story::running().scenario().miss(unmet(|_| {})).verdict();
        assert_eq!(
            (grave(&verdict), verdict.scenarios[0].status),
            (vec![(Kind::Expectation, Fail)], ScenarioStatus::Fail)
        );
        assert_eq!(verdict.findings[0].cause, "there is no ConfigMap result after 3s");
        let mut typo = unmet(|it| it.exists = true);
        if let MissKind::Unmet { nearest, .. } = &mut typo {
            nearest.has_broken_condition = true;
        }
        let idle = Surroundings { idle_writers: vec!["Deployment operator".to_owned()], ..Surroundings::default() };
        assert_eq!(
            Story::installed().scenario().then(Event::Surroundings(idle)).miss(typo).verdict().status,
            Status::Fail
        );
        assert_eq!(Story::running().scenario().end().verdict().scenarios[0].status, ScenarioStatus::Pass);
    }
}
