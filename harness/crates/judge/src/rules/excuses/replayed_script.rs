//! A scenario that is played again after an upgrade, and meets what its own script made the first time.

use kubematrix_model::{messages::reply, prose::last_lines, timeline::MissKind};

use crate::{
    facts::Facts,
    rule::{Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let miss = symptom.scenario()?.miss?;
    let is_replayed = facts.activity.since > 0.0 && matches!(miss.kind, MissKind::Script { .. });
    (is_replayed && reply::says_already_exists(&last_lines(&miss.quote, 3)))
        .then(|| Excuse::Skipped("cannot be played twice in one cluster".to_owned()))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn only_after_an_upgrade() {
        let result = |story: Story| {
            story.scenario().script("kubectl create", "already exists", None).verdict().scenarios[0].status
        };
        assert_eq!(result(Story::installed().then(Event::UpgradeBegan)), ScenarioStatus::Skipped);
        assert_eq!(result(Story::installed()), ScenarioStatus::Fail);
    }
}
