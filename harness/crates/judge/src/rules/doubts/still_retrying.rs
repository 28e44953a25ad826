//! A program that has done nothing, and was still failing to watch something when its time ran out. It may be about
//! to exit.

use kubematrix_model::{Role, record::Kind, timeline::Why};

use crate::{facts::Facts, rule::Rule};

pub const RULE: Rule = Rule::Doubts(doubt);

fn doubt(facts: &Facts<'_>) -> Option<String> {
    let activity = &facts.activity;
    let is_allowed = [Kind::Forbidden, Kind::MissingDependency].iter().any(|kind| facts.policy.allow.contains(kind));
    if is_allowed || activity.has_acted_since(activity.up_since?) {
        return None;
    }
    activity.workloads(Role::UnderTest).into_iter().find_map(|pods| {
        let failing = activity.failing(&pods).into_iter().find(|it| it.is_watch() && it.is_persistent() && it.may_be_retried(activity.now))?;
        let what = match &failing.why {
            Why::MissingApi { name, api_version } => format!("{name} {}", api_version.trim_end_matches('/')),
            _ => failing.requests.first()?.target(),
        };
        Some(format!(
            "{} did nothing, and was still failing to watch {what} when `within` ran out; add a scenario that shows it working, or raise `within`",
            facts.name_of(pods[0])
        ))
    })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn an_operator_that_has_worked_is_not_doubted() {
        let denied = || request("list", "pods", 403);
        let retrying = |story: Story| {
            story.ask(request("list", "nodes", 200)).ask(denied()).wait(6.0).ask(denied()).verdict().status
        };
        assert_eq!(retrying(Story::running()), Status::Untested);
        assert_eq!(retrying(Story::running().ask(request("create", "things", 201))), Status::Warn);
    }
}
