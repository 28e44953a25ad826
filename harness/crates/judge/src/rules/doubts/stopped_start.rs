//! A start that was given up, for a reason that no other rule has found.

use kubematrix_model::timeline::Event;

use crate::{facts::Facts, rule::Rule};

pub const RULE: Rule = Rule::Doubts(doubt);

fn doubt(facts: &Facts<'_>) -> Option<String> {
    let was_stopped = facts.events().any(|(_, event)| matches!(event, Event::StartEnded { problem: Some(_), .. }));
    was_stopped.then(|| "its programs did not all come up; see their logs and events in the evidence".to_owned())
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn it_is_never_a_pass() {
        let stop =
            Event::StartEnded { row: String::new(), role: Role::UnderTest, problem: Some(StartProblem::Failing) };
        assert_eq!(Story::starting().then(stop).verdict().status, Status::Untested);
        assert_eq!(Story::starting().up().verdict().status, Status::Pass);
    }
}
