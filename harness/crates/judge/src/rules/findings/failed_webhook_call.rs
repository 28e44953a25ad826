//! A call to a webhook that failed while the operator was up, other than one that our own steps met.

use kubematrix_model::{
    Role,
    messages::reply::FailedCall,
    record::{Finding, Severity},
    timeline::{Backend, Event},
};

use crate::{
    facts::Facts,
    rule::{Clue, Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let has_exited = |up: f64| facts.activity.exits(Role::UnderTest).concat().iter().any(|(at, ..)| *at > up);
    let Some(up) = facts.activity.up_since.filter(|up| !has_exited(*up)) else { return };
    let idle = Vec::from_iter(facts.last_probes().filter(|it| it.service.backend == Backend::DoesNotRun));
    let is_fair = |said: &str| !idle.iter().any(|webhook| FailedCall::of(said).webhook == Some(&webhook.name));
    let refused = facts.requests().filter(|(at, it)| {
        *at > up && it.refusal.is_webhook_failure() && !it.is_harness() && is_fair(&it.refusal.message)
    });
    let closed = refused.map(|(at, request)| {
        Clue::new(
            words::webhook::failure(&request.refusal.message, Severity::Warn).about(request.object()),
            at,
            Some(request),
        )
    });
    // The server's log does not say when.
    let open =
        failing_open(facts).filter(|finding| is_fair(&finding.quote)).map(|finding| Clue::new(finding, up, None));
    found.clues.extend(closed.chain(open));
}

fn failing_open<'a>(facts: &Facts<'a>) -> impl Iterator<Item = Finding> + use<'a> {
    facts.events().filter_map(|(_, event)| {
        let Event::WebhookFailedOpen { line } = event else { return None };
        let finding = words::webhook::failure(line.split_once("] ").map_or(line, |(_, said)| said), Severity::Warn);
        let cause = format!("{} and fails open, so objects are admitted unchecked", finding.cause);
        Some(Finding { message: cause.clone(), cause, ..finding })
    })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_failed_call_counts_once_the_operator_is_up() {
        let call = || Request { refusal: refusal(FAILED_CALL), ..request("create", "things", 500) };
        assert_eq!(grave(&Story::running().ask(call()).verdict()), [(Kind::WebhookFailed, Warn)]);
        assert_eq!(grave(&Story::starting().ask(call()).up().verdict()), []);
    }
}
