//! A log that the row judges, and that the node did not give.

use kubematrix_model::timeline::Limitation;

use crate::{facts::Facts, rule::Rule};

pub const RULE: Rule = Rule::Doubts(doubt);

fn doubt(facts: &Facts<'_>) -> Option<String> {
    let judges_logs = facts.policy.budget.is_some() || !facts.policy.forbidden_lines.is_empty();
    let is_lost = facts.limitations().any(|limitation| matches!(limitation, Limitation::LogLost(_)));
    (judges_logs && is_lost).then(|| "the node did not give a log that this row judges".to_owned())
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn it_matters_only_to_a_row_that_judges_logs() {
        let story = Story::running();
        let story = story.clone().then(Event::Limitation(Limitation::LogLost(story.process())));
        assert_eq!(story.judged_by(Policy { budget: Some(0), ..Policy::default() }).status, Status::Untested);
        assert_eq!(story.verdict().status, Status::Pass);
    }
}
