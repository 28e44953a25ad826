//! An `exec`, a `port-forward` or the like that the stand-in node turned away during the step.

use kubematrix_model::timeline::Request;

use crate::{
    facts::Facts,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let About::Step(played) = symptom.about else { return None };
    let miss = played.miss.filter(|_| played.waited_for_objects() && !facts.capabilities.runs_pods)?;
    let is_turned_away = |request: &Request| {
        request.reaches_into_pod()
            && ![200, 404].contains(&request.code)
            && !request.is_denied_by_rbac()
            && !request.uri.contains("previous=true")
    };
    let (_, request) =
        facts.requests().find(|(at, it)| (miss.began..=played.ended).contains(at) && is_turned_away(it))?;
    Some(Excuse::Untested(format!(
        "needs nodes: `{}` reaches into a Pod, and the stand-in node has no such thing",
        request.subresource
    )))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_pod_that_does_not_exist_is_no_excuse() {
        let status = |code| {
            let exec = Request { subresource: "exec".to_owned(), ..request("create", "pods", code).by_user() };
            Story::running().scenario().ask(exec).script("kubectl exec", "", None).verdict().status
        };
        assert_eq!([status(500), status(404)], [Status::Untested, Status::Fail]);
    }
}
