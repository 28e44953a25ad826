//! Finding what explains each symptom. A clue that explains a failure becomes a failure itself, and so the headline.

use kubematrix_model::{
    record::{Kind, Severity},
    timeline::Request,
};

use crate::{
    facts::Facts,
    rule::{About, Clue, Excuse, Observations, REPORTING_DELAY, Rule, Symptom},
    rules, words,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Explanation {
    /// A clue, or an exit, is linked to it.
    Caused,
    Excused(Excuse),
    None,
}

/// An explanation for each symptom, in their order. Exits come first, as other symptoms may follow from them.
pub fn explain(facts: &Facts<'_>, found: &mut Observations<'_>) -> Vec<Explanation> {
    let mut explanations: Vec<Explanation> = Vec::new();
    for symptom in &found.symptoms {
        let exit = found.symptoms.iter().zip(&explanations).find(|(earlier, _)| follows_from(symptom, earlier));
        let explanation = match exit {
            _ if symptom.finding.severity == Severity::Note => Explanation::Caused,
            Some((_, excused @ Explanation::Excused(_))) => excused.clone(),
            Some(_) => Explanation::Caused,
            None => explain_one(facts, symptom, &mut found.clues),
        };
        if explanation == Explanation::None && symptom.finding.severity == Severity::Fail {
            found.findings.extend(rules::ALL.iter().find_map(|rule| match rule {
                Rule::Describes(describe) => describe(facts, symptom),
                _ => None,
            }));
        }
        explanations.push(explanation);
    }
    explanations
}

/// Whether `earlier` is a fatal exit that is enough to account for a symptom.
fn follows_from(symptom: &Symptom<'_>, earlier: &Symptom<'_>) -> bool {
    let is_exit = |symptom: &Symptom<'_>| matches!(symptom.about, About::Exit { .. });
    let is_in_time =
        symptom.scenario().is_none_or(|played| (played.began..=played.ended + REPORTING_DELAY).contains(&earlier.at));
    is_exit(earlier) && earlier.finding.severity == Severity::Fail && !is_exit(symptom) && is_in_time
}

fn is_linked(facts: &Facts<'_>, clue: &Clue<'_>, symptom: &Symptom<'_>) -> bool {
    symptom.finding.severity == Severity::Fail
        && clue.happened_between(f64::NEG_INFINITY, symptom.at)
        && !clue.request.is_some_and(Request::is_bookkeeping)
        && rules::ALL.iter().any(|rule| matches!(rule, Rule::Links(links) if links(facts, clue, symptom)))
}

fn explain_one(facts: &Facts<'_>, symptom: &Symptom<'_>, clues: &mut [Clue<'_>]) -> Explanation {
    let mut is_caused = false;
    let mut missing_dependency = None;
    for clue in clues.iter_mut().filter(|clue| is_linked(facts, clue, symptom)) {
        clue.is_usual = false;
        if clue.finding.kind == Kind::MissingDependency && facts.fresh_install.is_none() {
            missing_dependency.get_or_insert(Excuse::Untested(words::api::missing_dependency(&clue.finding)));
        } else {
            clue.finding.severity = Severity::Fail;
            is_caused = true;
        }
    }
    if is_caused {
        return Explanation::Caused;
    }
    let excuses = rules::ALL.iter().filter_map(|rule| match rule {
        Rule::Excuses(excuse) => excuse(facts, symptom),
        _ => None,
    });
    let mut excuses = excuses.filter(|excuse| facts.fresh_install.is_none() || !matches!(excuse, Excuse::Untested(_)));
    missing_dependency.or_else(|| excuses.next()).map_or(Explanation::None, Explanation::Excused)
}
