//! The cause of a step that did not hold: a fault with the same field, object, kind or namespace.

use kubematrix_model::{
    apis,
    prose::has_word,
    record::Kind,
    timeline::{Miss, MissKind, Request},
};

use crate::{
    facts::Facts,
    played::PlayedScenario,
    rule::{About, Clue, Rule, Symptom},
};

pub const RULE: Rule = Rule::Links(is_linked);

fn is_linked(facts: &Facts<'_>, clue: &Clue<'_>, symptom: &Symptom<'_>) -> bool {
    let About::Step(played) = symptom.about else { return false };
    let Some(miss) = played.miss else { return clue.is_blocking && clue.workload.is_some() };
    match (clue.finding.kind, &clue.unwatched, clue.request) {
        (Kind::DroppedField, ..) => clue.finding.paths.iter().any(|path| is_about_field(miss, path)),
        // A call that failed open lets an object in unchecked, or unchanged. Only the server's log has it, with no object.
        (Kind::WebhookFailed, _, None) => {
            !played.submissions.is_empty()
                && matches!(miss.kind, MissKind::WronglyAccepted { .. } | MissKind::Unmet { .. })
        }
        (_, Some(name), _) => {
            let did_nothing = clue.times.len() > 1 && !facts.activity.has_acted_since(played.began);
            clue.is_blocking || has_kind(played, name) || did_nothing
        }
        (.., Some(request)) => played.waited_in_vain() && is_about_request(played, clue, request),
        _ => false,
    }
}

fn is_about_field(miss: &Miss, path: &str) -> bool {
    let is_lost_rule =
        matches!(miss.kind, MissKind::WronglyAccepted { .. }) && path.ends_with("x-kubernetes-validations");
    is_lost_rule || path.rsplit('.').next().is_some_and(|field| has_word(&miss.quote, field))
}

/// Whether the scenario sent or waited for this kind or resource.
fn has_kind(played: &PlayedScenario<'_>, name: &str) -> bool {
    let awaited = played.awaited();
    let mut objects =
        played.submissions.iter().map(|submission| &submission.object).chain(awaited.map(|it| &it.object));
    awaited.is_some_and(|awaited| awaited.resource == name)
        || objects.any(|object| object.kind == name || apis::is_plural_of(name, &object.kind))
}

fn is_about_request(played: &PlayedScenario<'_>, clue: &Clue<'_>, request: &Request) -> bool {
    let awaited = played.awaited();
    let is_where_awaited = awaited.is_some_and(|awaited| awaited.object.namespace == request.namespace);
    if is_where_awaited && awaited.is_some_and(|it| it.resource == request.resource && it.object.name == request.name) {
        return true;
    }
    let is_routine = clue.is_usual && (!request.is_write() || clue.finding.kind == Kind::Conflict);
    !is_routine
        && clue.happened_between(played.began, played.ended)
        && (request.namespace == played.namespace || is_where_awaited || has_kind(played, &request.resource))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_denial_explains_a_step_only_in_its_namespace_and_before_it_failed() {
        let denial = || request("create", "secrets", 403);
        let playing = Story::running().scenario();
        let linked = playing.clone().ask(denial()).miss(unmet(|_| {}));
        assert_eq!(grave(&linked.verdict()), [(Kind::Forbidden, Fail), (Kind::Expectation, Fail)]);

        let elsewhere = playing.clone().ask(denial().within("other")).miss(unmet(|_| {}));
        let afterwards = playing.miss(unmet(|_| {})).ask(request("create", "configmaps", 403).named("result"));
        for story in [elsewhere, afterwards] {
            assert_eq!(grave(&story.verdict()), [(Kind::Expectation, Fail), (Kind::Forbidden, Warn)]);
        }
    }
}
