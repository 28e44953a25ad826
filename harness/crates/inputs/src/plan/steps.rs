//! Which of a scenario's steps are played before an upgrade of the operator, and which after it.

use crate::scenario::{Action, Step};

/// A scenario's steps without the deletions at its end, which would leave nothing to upgrade.
pub fn without_teardown(mut steps: Vec<&Step>) -> Vec<&Step> {
    let is_teardown = |step: &&&Step| match &step.action {
        Action::Expect { expectation, .. } => expectation.is_absence(),
        action => matches!(action, Action::Delete(_)),
    };
    let tail = steps.len() - steps.iter().rev().take_while(is_teardown).count();
    let first_deletion = steps[tail..].iter().position(|step| matches!(step.action, Action::Delete(_)));
    steps.truncate(first_deletion.map_or(steps.len(), |index| tail + index));
    steps
}

/// What a scenario expects once it has made its last change. A `reject` changes nothing, and is asked again too.
pub fn final_checks(steps: Vec<&Step>) -> Vec<&Step> {
    let steps = without_teardown(steps);
    let checks = steps
        .iter()
        .rev()
        .take_while(|step| matches!(step.action, Action::Expect { .. } | Action::Reject { .. }))
        .count();
    steps[steps.len() - checks..].to_vec()
}
