//! The cause of a webhook's timeout: one that reads through a cache waits for that cache to sync.

use kubematrix_model::messages::reply::CallFault;

use crate::{
    facts::Facts,
    rule::{Clue, Rule, Symptom},
};

pub const RULE: Rule = Rule::Links(is_linked);

fn is_linked(_: &Facts<'_>, clue: &Clue<'_>, symptom: &Symptom<'_>) -> bool {
    clue.unwatched.is_some()
        && clue.times.len() > 1
        && symptom.failed_call().is_some_and(|call| call.fault == CallFault::Timeout)
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_list_that_keeps_failing_explains_a_timeout_and_no_other_fault() {
        let failing = Story::running().ask(request("list", "pods", 403)).ask(request("list", "pods", 403));
        let denial = |fault: &str| {
            let call = sent("v1", "ConfigMap", Outcome::Refused(refusal(&format!("{FAILED_CALL}: {fault}"))));
            grave(&failing.clone().sent(vec![call]).verdict()).into_iter().find(|(kind, _)| *kind == Kind::Forbidden)
        };
        assert_eq!(denial("context deadline exceeded"), Some((Kind::Forbidden, Fail)));
        assert_eq!(denial("x509: unknown authority"), Some((Kind::Forbidden, Warn)));
    }
}
