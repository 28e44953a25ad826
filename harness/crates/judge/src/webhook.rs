//! Webhooks that the server failed to call, and why.

use std::collections::BTreeMap;

use kubematrix_model::{
    Role,
    prose::pattern,
    record::{Finding, Kind, Severity},
    timeline::{Backend, Event, Webhook, WebhookState},
};

use crate::{
    causes::Clue,
    facts::Facts,
    symptoms::{About, Symptom},
};

pub fn is_timeout(said: &str) -> bool {
    pattern!("(?i)deadline exceeded|timeout exceeded|timed out|(i/o|handshake) timeout|request canceled").is_match(said)
}

const NO_BACKEND: (&str, &str) =
    ("has no backend", "check that its Service selects a ready Pod, on the port that the operator serves");

fn how(said: &str) -> (&'static str, &'static str) {
    if pattern!(r"x509|tls:|TLS handshake error|HTTP response to HTTPS|unable to load root certificates").is_match(said)
    {
        (
            "has a TLS fault",
            "the certificate must name SERVICE.NAMESPACE.svc as a SAN, and `caBundle` must hold its issuer",
        )
    } else if is_timeout(said) {
        ("timed out", "it takes the call and does not answer within `timeoutSeconds`")
    } else if pattern!(
        r"no endpoints|no service port|service .* not found|connection refused|no route to host|code 503"
    )
    .is_match(said)
    {
        NO_BACKEND
    } else {
        ("gave no usable answer", "")
    }
}

/// The finding for the server's message about a failed call.
pub fn failure(said: &str, severity: Severity) -> Finding {
    let name = pattern!(r#"failed calling webhook \\?"([^"\\]+)"#)
        .captures(said)
        .map(|name| format!("the webhook {}", &name[1]));
    let (how, advice) = how(said);
    let cause = format!("{} {how}", name.as_deref().unwrap_or("a conversion webhook"));
    Finding::new(Kind::WebhookFailed, severity, cause).quoting(said).advising(advice)
}

/// The last probe of each webhook.
pub fn last_probes<'a>(facts: &Facts<'a>) -> impl Iterator<Item = &'a Webhook> + use<'a> {
    let probes = facts.entries.iter().filter_map(|entry| match &entry.event {
        Event::WebhookProbed(webhook) => Some((&webhook.name, webhook)),
        _ => None,
    });
    BTreeMap::from_iter(probes).into_values()
}

/// The webhooks that did not answer although their programs were up.
pub fn silent<'s, 'a>(facts: &Facts<'a>, role: Role) -> Vec<Symptom<'s, 'a>> {
    let has_come_up = facts
        .events()
        .any(|(_, event)| matches!(event, Event::StartEnded { role: of, problem: None, .. } if *of == role));
    let symptom = |webhook: &'a Webhook| {
        let (how, advice) = match webhook.state {
            WebhookState::Answers | WebhookState::Hangs => return None,
            WebhookState::NoCaBundle => {
                ("has no caBundle", "have the operator, a hook or cert-manager's CA injector fill it in")
            }
            WebhookState::Unreachable => NO_BACKEND,
        };
        let severity = if webhook.fails_open { Severity::Warn } else { Severity::Fail };
        let finding =
            Finding::new(Kind::WebhookFailed, severity, format!("the webhook {} {how}", webhook.name)).advising(advice);
        Some(Symptom { finding, about: About::Webhook { probed: Some(webhook), run: None } })
    };
    let own =
        last_probes(facts).filter(|it| has_come_up && it.role == role && it.service.backend != Backend::DoesNotRun);
    own.filter_map(symptom).collect()
}

/// Calls that failed while the operator was up, other than those that our own steps met.
pub fn failures_of_others<'a>(facts: &Facts<'a>) -> Vec<Clue<'a>> {
    let has_exited = |up: f64| facts.activity.exits(Role::UnderTest).concat().iter().any(|(at, ..)| *at > up);
    let Some(up) = facts.activity.up_since.filter(|up| !has_exited(*up)) else { return Vec::new() };
    let idle = Vec::from_iter(last_probes(facts).filter(|it| it.service.backend == Backend::DoesNotRun));
    let is_fair = |said: &str| !idle.iter().any(|webhook| said.contains(&webhook.name));
    let refused = facts.requests().filter(|(at, it)| {
        *at > up && it.refusal.is_webhook_failure() && !it.is_harness() && is_fair(&it.refusal.message)
    });
    let closed = refused.map(|(at, request)| {
        Clue::new(failure(&request.refusal.message, Severity::Warn).about(request.object()), at, Some(request))
    });
    let open = failing_open(facts)
        .filter(|finding| is_fair(&finding.quote))
        .map(|finding| Clue::new(finding, f64::INFINITY, None));
    closed.chain(open).collect()
}

fn failing_open<'a>(facts: &Facts<'a>) -> impl Iterator<Item = Finding> + use<'a> {
    facts.events().filter_map(|(_, event)| {
        let Event::WebhookFailedOpen { line } = event else { return None };
        let finding = failure(line.split_once("] ").map_or(line, |(_, said)| said), Severity::Warn);
        let cause = format!("{} and fails open, so objects are admitted unchecked", finding.cause);
        Some(Finding { message: cause.clone(), cause, ..finding })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ways_to_fail_are_told_apart() {
        let cause = |said: &str| {
            failure(
                &format!("failed calling webhook \"w.io\": Post \"https://s.n.svc:443/?timeout=2s\": {said}"),
                Severity::Warn,
            )
            .cause
        };
        assert_eq!(cause("context deadline exceeded"), "the webhook w.io timed out");
        assert_eq!(cause("x509: certificate relies on legacy Common Name field"), "the webhook w.io has a TLS fault");
        assert_eq!(cause("no endpoints available for service \"s\""), "the webhook w.io has no backend");
        assert_eq!(cause("EOF"), "the webhook w.io gave no usable answer");
    }
}
