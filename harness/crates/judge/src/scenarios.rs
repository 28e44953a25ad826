//! Each scenario as the timeline has it, a [`Run`], and the result that it comes to.

use kubematrix_model::{
    Role,
    record::{Finding, Kind, ScenarioResult, ScenarioStatus, Severity, TestResult},
    timeline::{Attempt, Awaited, Event, Miss, MissKind, Seconds, SkipReason, Surroundings},
};

use crate::{
    attempts,
    causes::{Clue, Explanation},
    facts::Facts,
    symptoms::{About, Symptom},
};

#[derive(Default)]
pub struct Run<'a> {
    pub name: &'a str,
    pub namespace: &'a str,
    pub began: Seconds,
    pub ended: Seconds,
    pub attempts: Vec<(Seconds, &'a Attempt)>,
    pub miss: Option<&'a Miss>,
    pub surroundings: Option<&'a Surroundings>,
    pub was_interrupted: bool,
    tests: &'a [TestResult],
    skipped: Option<SkipReason>,
}

/// A scenario that upgrades the cluster is played in parts, and only the last is kept.
pub fn runs<'a>(facts: &Facts<'a>) -> Vec<Run<'a>> {
    let mut runs: Vec<Run<'a>> = Vec::new();
    for (at, event) in facts.events() {
        match (event, runs.last_mut()) {
            (Event::ScenarioBegan { name, namespace }, _) => {
                runs.retain(|earlier| earlier.name != name);
                runs.push(Run { name, namespace, began: at, ended: at, ..Run::default() });
            }
            (Event::ScenarioSkipped { name, reason }, _) => {
                runs.retain(|earlier| earlier.name != name);
                runs.push(Run { name, skipped: Some(*reason), ..Run::default() });
            }
            (Event::StepSent(attempt), Some(run)) => run.attempts.push((at, attempt)),
            (Event::StepMissed(miss), Some(run)) => run.miss = Some(miss),
            (Event::Surroundings(surroundings), Some(run)) => run.surroundings = Some(surroundings),
            (Event::ScenarioEnded { tests, was_interrupted }, Some(run)) => {
                (run.ended, run.tests, run.was_interrupted) = (at, tests, *was_interrupted);
            }
            _ => {}
        }
    }
    runs
}

impl<'a> Run<'a> {
    pub fn awaited(&self) -> Option<&'a Awaited> {
        match &self.miss?.kind {
            MissKind::Unmet { awaited, .. } => Some(awaited),
            _ => None,
        }
    }

    /// Adds what the server made of its objects, and the step that did not hold.
    pub fn collect<'s>(&'s self, facts: &Facts<'a>, clues: &mut Vec<Clue<'a>>, symptoms: &mut Vec<Symptom<'s, 'a>>) {
        let installed = facts.entries.iter().flat_map(|entry| match &entry.event {
            Event::Sent { role: Role::UnderTest, attempts, .. } => &attempts[..],
            _ => &[],
        });
        let attempts = Vec::from_iter(self.attempts.iter().map(|(_, attempt)| *attempt));
        let own = |finding: Finding| Finding { scenario: Some(self.name.to_owned()), ..finding };
        for finding in attempts::findings(facts, &attempts, &Vec::from_iter(installed)).into_iter().map(own) {
            match finding.kind {
                Kind::WebhookFailed => {
                    symptoms.push(Symptom { finding, about: About::Webhook { probed: None, run: Some(self) } })
                }
                kind => clues.push(Clue {
                    is_blocking: kind == Kind::MissingDependency,
                    ..Clue::new(finding, f64::NEG_INFINITY, None)
                }),
            }
        }
        let finding = match self.miss {
            Some(miss) => {
                let finding = Finding::new(Kind::Expectation, Severity::Fail, &miss.cause)
                    .saying(&miss.message)
                    .quoting(&miss.quote);
                Finding { origin: Some(miss.origin.clone()), ..finding }
            }
            None if self.was_interrupted => Finding::new(
                Kind::Expectation,
                Severity::Fail,
                format!("\"{}\" was stopped, because a program was failing", self.name),
            ),
            None => return,
        };
        symptoms.push(Symptom { finding: own(finding), about: About::Step(self) });
    }
}

fn words_for(reason: SkipReason) -> &'static str {
    match reason {
        SkipReason::NeedsNodes => "needs nodes, and the local provider has none",
        SkipReason::InstallFailed => "did not run, because the install did not succeed",
        SkipReason::OperatorIsDown => "did not run, because the operator was not running",
        SkipReason::LeftOut => "was left out by --scenario",
        SkipReason::NothingToCheckAfterUpgrade => {
            "ends in no `expect`, `absent` or `reject` to check after the upgrade"
        }
        SkipReason::FailedBeforeUpgrade => "could not be judged before the upgrade",
    }
}

/// `headline` is the cell's gravest failure, if it has one.
pub fn results(
    runs: &[Run<'_>],
    symptoms: &[Symptom<'_, '_>],
    explanations: &[Explanation],
    clues: &[Clue<'_>],
    headline: Option<&Finding>,
) -> Vec<ScenarioResult> {
    let result = |run: &Run<'_>| {
        let is_its =
            |finding: &Finding| finding.scenario.as_deref() == Some(run.name) && finding.severity == Severity::Fail;
        let refusal = clues
            .iter()
            .map(|clue| &clue.finding)
            .find(|finding| is_its(finding) && finding.kind != Kind::DroppedField);
        let symptom = symptoms.iter().zip(explanations).find(|(symptom, _)| is_its(&symptom.finding));
        let (status, reason) = match (run.skipped, refusal, symptom) {
            (Some(reason), ..) => (ScenarioStatus::Skipped, Some(words_for(reason).to_owned())),
            (_, Some(refusal), _) => (ScenarioStatus::Fail, Some(refusal.message.clone())),
            (.., Some((_, Explanation::Excused(why)))) => {
                (ScenarioStatus::Skipped, Some(format!("could not be judged: {why}")))
            }
            (.., Some((_, Explanation::Skipped(why)))) => (ScenarioStatus::Skipped, Some(why.clone())),
            (.., Some((symptom, _))) => {
                let finding = headline.filter(|_| run.was_interrupted).unwrap_or(&symptom.finding);
                (ScenarioStatus::Fail, Some(finding.message.clone()))
            }
            _ if run.attempts.iter().any(|(_, attempt)| !attempt.is_accepted()) => {
                (ScenarioStatus::Skipped, Some("needs a kind that nothing installed".to_owned()))
            }
            _ => (ScenarioStatus::Pass, None),
        };
        let seconds = ((run.ended - run.began) * 1000.0).round() / 1000.0;
        ScenarioResult { name: run.name.to_owned(), status, reason, seconds, tests: run.tests.to_vec() }
    };
    runs.iter().map(result).collect()
}
