//! An object that a webhook spoiled, or a Pod that its controller was never allowed to create.

use std::collections::BTreeMap;

use kubematrix_model::{
    messages::reply,
    prose::has_word,
    timeline::{Concern, Problem, Request, Seconds},
};

use crate::{
    facts::Facts,
    rule::{Clue, Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let mut last: BTreeMap<_, Option<Clue<'a>>> = BTreeMap::new();
    for (at, request) in facts.requests().filter(|(_, it)| it.is_write() && !it.is_harness() && !facts.is_own(it)) {
        let is_spoiled = [400, 422].contains(&request.code) && !request.mutations().is_empty();
        let is_passing =
            reply::is_about_to_be_mended(&request.refusal.message) || request.refusal.is_of_something_going();
        let is_refused_pod = request.resource == "pods"
            && request.verb == "create"
            && [400, 403, 422].contains(&request.code)
            && !is_passing;
        let name = Some(request.sent["metadata"]["generateName"].as_str().unwrap_or(&request.name));
        let finding = (is_spoiled || is_refused_pod).then(|| {
            let how = request.mutations().pop().map_or(format!("as {} sent it", request.writer()), |it| {
                format!("as the webhook {} left it", it.webhook)
            });
            words::refusal::of_write(request, &how).into_iter().next()
        });
        let clue = finding.flatten().map(|finding| Clue {
            is_usual: !is_spoiled && !is_failed_create(facts, at, request),
            ..Clue::new(finding, at, Some(request))
        });
        let earlier = last.entry((&request.resource, &request.subresource, &request.namespace, name)).or_default();
        if let Some(mut clue) = clue {
            clue.times.splice(0..0, earlier.take().map(|it| it.times).unwrap_or_default());
            *earlier = Some(clue);
        } else if request.code < 400 {
            earlier
                .take_if(|it| it.request.is_some_and(|refused| refused.mutations().is_empty() || refused.code == 403));
        }
    }
    found.clues.extend(last.into_values().flatten());
}

/// Whether a controller's refused Pod is worth a finding of its own, as the FailedCreate event that users would see.
fn is_failed_create(facts: &Facts<'_>, at: Seconds, request: &Request) -> bool {
    let said = &request.refusal.message;
    // The look over the install has reported it, or a scenario may be showing that a policy works.
    let is_known = |it: &Concern| {
        matches!(it.problem, Problem::PodRefused(_) | Problem::Lacks { .. })
            && request.name.starts_with(&it.object.name)
    };
    let is_meant = request.refusal.is_webhook_denial() || request.refusal.is_policy_denial();
    // What it lacked was about to be made, or had just been tidied away.
    let is_passing = facts.requests().any(|(when, other)| {
        let is_in_time = (other.verb == "create" && when > at - 1.0) || (other.verb == "delete" && when < at);
        is_in_time
            && other.code < 400
            && other.resource != "pods"
            && request.refusal.lacks_an_object()
            && has_word(said, &other.name)
    });
    request.is_from_kubernetes() && !is_meant && !is_passing && !facts.concerns().any(is_known)
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_refused_pod_counts_unless_its_controller_then_makes_it() {
        let pod =
            |code| Request { user: "system:kube-controller-manager".to_owned(), ..request("create", "pods", code) };
        let refused = Story::running().ask(pod(422));
        assert_eq!(grave(&refused.verdict()), [(Kind::Rejected, Warn)]);
        assert_eq!(grave(&refused.ask(pod(201)).verdict()), []);
    }
}
