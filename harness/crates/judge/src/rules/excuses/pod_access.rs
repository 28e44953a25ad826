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
    let is_refused = |request: &Request| match request.code {
        // From 1.30 the API server takes a WebSocket before it asks the node.
        101 => played.surroundings.is_some_and(|it| it.was_turned_away),
        code => ![200, 404].contains(&code),
    };
    let is_turned_away = |request: &Request| {
        request.reaches_into_pod()
            && is_refused(request)
            && !request.is_denied_by_rbac()
            && !request.uri.contains("previous=true")
    };
    let (_, request) =
        facts.requests().find(|(at, it)| (miss.began..=played.ended).contains(at) && is_turned_away(it))?;
    Some(Excuse::Untested(format!(
        "needs nodes: `{}` reaches into a container that the stand-in node does not run, or cannot open",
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
        assert_eq!([status(500), status(404), status(101)], [Status::Untested, Status::Fail, Status::Fail]);
    }
}
