//! The result that each scenario comes to.

use kubematrix_model::{
    record::{Finding, Kind, ScenarioResult, ScenarioStatus, Severity},
    timeline::SkipReason,
};

use crate::{
    explain::Explanation,
    played::PlayedScenario,
    rule::{Excuse, Observations},
};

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
    scenarios: &[PlayedScenario<'_>],
    found: &Observations<'_>,
    explanations: &[Explanation],
    headline: Option<&Finding>,
) -> Vec<ScenarioResult> {
    let result = |played: &PlayedScenario<'_>| {
        let is_its =
            |finding: &Finding| finding.scenario.as_deref() == Some(played.name) && finding.severity == Severity::Fail;
        let refusal = found
            .clues
            .iter()
            .map(|clue| &clue.finding)
            .find(|finding| is_its(finding) && finding.kind != Kind::DroppedField);
        let symptom = found.symptoms.iter().zip(explanations).find(|(symptom, _)| is_its(&symptom.finding));
        let (status, reason) = match (played.skipped, refusal, symptom) {
            (Some(reason), ..) => (ScenarioStatus::Skipped, Some(words_for(reason).to_owned())),
            (_, Some(refusal), _) => (ScenarioStatus::Fail, Some(refusal.message.clone())),
            (.., Some((_, Explanation::Excused(Excuse::Untested(why) | Excuse::Particular(why))))) => {
                (ScenarioStatus::Skipped, Some(format!("could not be judged: {why}")))
            }
            (.., Some((_, Explanation::Excused(Excuse::Skipped(why))))) => (ScenarioStatus::Skipped, Some(why.clone())),
            (.., Some((symptom, _))) => {
                let finding = headline.filter(|_| played.was_interrupted).unwrap_or(&symptom.finding);
                (ScenarioStatus::Fail, Some(finding.message.clone()))
            }
            _ if played.submissions.iter().any(|submission| !submission.is_accepted()) => {
                (ScenarioStatus::Skipped, Some("needs a kind that nothing installed".to_owned()))
            }
            _ => (ScenarioStatus::Pass, None),
        };
        let seconds = ((played.ended - played.began) * 1000.0).round() / 1000.0;
        ScenarioResult { name: played.name.to_owned(), status, reason, seconds, tests: played.tests.to_vec() }
    };
    scenarios.iter().map(result).collect()
}
