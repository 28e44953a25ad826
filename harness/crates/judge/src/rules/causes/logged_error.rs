//! The error that a program logged most often while it was waited for. It has to be new, or to name the scenario's
//! objects, and not be one that the program recovered from.

use std::collections::HashSet;

use kubematrix_model::{
    messages::log_line,
    prose::{clip, count, has_word, one_line},
    record::{Finding, Kind, Severity},
};

use crate::{
    facts::Facts,
    logged_errors::{self, LoggedError},
    rule::{Rule, Symptom},
};

pub const RULE: Rule = Rule::Describes(describe);

fn describe(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Finding> {
    let from = symptom.waited_since().filter(|_| !facts.policy.allow.contains(&Kind::LogErrors))?;
    let errors = logged_errors::not_recovered_from(facts);
    let chronic: HashSet<&str> =
        errors.iter().filter(|error| error.at < from).map(|error| error.sort.as_str()).collect();
    let is_linked = |error: &LoggedError<'_>| match symptom.scenario() {
        Some(played) => {
            let names_awaited = played.awaited().is_some_and(|awaited| has_word(error.line, &awaited.object.name));
            let names_it = names_awaited || played.is_named_in(error.line) || has_word(error.line, played.namespace);
            names_it || !chronic.contains(error.sort.as_str())
        }
        None => symptom.workload() == Some(&error.pod.info.workload),
    };
    let meanwhile = errors.iter().filter(|error| (from..=symptom.at).contains(&error.at) && is_linked(error));
    let group = logged_errors::groups(meanwhile).into_iter().next()?;
    let said = clip(&one_line(&group[0].message), 300);
    let cause = format!("the operator logs an error: {}", log_line::stable(&said));
    let finding = Finding::new(Kind::LogErrors, Severity::Fail, cause)
        .saying(format!("while it was waited for, the operator logged ({}): {said}", count(group.len(), "time")));
    Some(Finding { count: group.len(), ..finding.quoting(group[0].line) })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_new_error_is_the_headline_and_an_old_one_or_a_lost_race_is_not() {
        let headline = |story: Story, line: &str| story.log(line).miss(unmet(|_| {})).verdict().findings[0].kind;
        assert_eq!(headline(Story::running().scenario(), "ERROR locked"), Kind::LogErrors);
        assert_eq!(headline(Story::running().log("ERROR locked").scenario(), "ERROR locked"), Kind::Expectation);

        let race = Request { reason: "AlreadyExists".to_owned(), ..request("create", "secrets", 409) };
        let line = format!("ERROR {}", race.refusal.message);
        assert_eq!(headline(Story::running().scenario().ask(race), &line), Kind::Expectation);
    }
}
