//! The cause of an exit: a request of the same workload that its last words quote, that it waited for, or that failed
//! just before.

use kubematrix_model::{
    messages::{crash::Sign, log_line},
    record::Severity,
    timeline::Seconds,
};

use crate::{
    facts::Facts,
    rule::{About, Clue, Rule, Symptom},
};

pub const RULE: Rule = Rule::Links(is_linked);

const JUST_BEFORE: Seconds = 2.0;

fn is_linked(_: &Facts<'_>, clue: &Clue<'_>, symptom: &Symptom<'_>) -> bool {
    let About::Exit { pod, crash, .. } = &symptom.about else { return false };
    if clue.workload != Some(&pod.info.workload) {
        return false;
    }
    let is_quoted = clue.request.is_some_and(|request| log_line::quotes(&crash.lines, &request.refusal.message));
    let was_waited_for = clue.unwatched.is_some() && crash.waited_for_a_cache;
    let is_telling =
        crash.sign == Some(Sign::RefusedRequest) || (clue.finding.severity != Severity::Note && !clue.is_usual);
    is_quoted || was_waited_for || (is_telling && clue.happened_between(symptom.at - JUST_BEFORE, symptom.at))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_denial_explains_an_exit_that_follows_it_closely_or_quotes_it() {
        let denial = request("get", "secrets", 403);
        let exit =
            |seconds, words: &str| grave(&Story::running().ask(denial.clone()).wait(seconds).exit(1, words).verdict());
        let caused = [(Kind::Forbidden, Fail), (Kind::OperatorExited, Fail)];
        assert_eq!(exit(0.0, "giving up"), caused);
        assert_eq!(exit(30.0, &denial.refusal.message), caused);
        assert_eq!(exit(30.0, "giving up"), [(Kind::OperatorExited, Fail), (Kind::Forbidden, Warn)]);
    }
}
