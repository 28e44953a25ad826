//! An upgrade in which the new release's operator never ran, because its update strategy keeps the old Pods.

use kubematrix_model::timeline::{Event, Limitation};

use crate::{facts::Facts, rule::Rule};

pub const RULE: Rule = Rule::Doubts(doubt);

fn doubt(facts: &Facts<'_>) -> Option<String> {
    facts.events().find_map(|(_, event)| {
        let Event::Limitation(Limitation::OldPodsKept(workload)) = event else { return None };
        Some(format!("the update strategy of {workload} keeps its old Pods, so the new release did not run"))
    })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn only_the_upgrade_that_is_judged_counts() {
        let kept = || Event::Limitation(Limitation::OldPodsKept(workload("StatefulSet", "operator")));
        assert_eq!(Story::upgraded().then(kept()).verdict().status, Status::Untested);
        assert_eq!(Story::running().then(kept()).then(Event::UpgradeBegan).verdict().status, Status::Pass);
    }
}
