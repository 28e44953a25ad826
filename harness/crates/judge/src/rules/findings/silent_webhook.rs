//! A webhook that did not answer our probe, although its programs were up.

use kubematrix_model::{
    Role,
    messages::reply::CallFault,
    record::{Finding, Kind, Severity},
    timeline::{Backend, Event, Webhook, WebhookState},
};

use crate::{
    facts::Facts,
    rule::{About, Observations, Rule, Symptom},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    found.symptoms.extend(symptoms(facts, Role::UnderTest));
}

pub fn symptoms<'a>(facts: &'a Facts<'a>, role: Role) -> Vec<Symptom<'a>> {
    let has_come_up = facts
        .events()
        .any(|(_, event)| matches!(event, Event::StartEnded { role: of, problem: None, .. } if *of == role));
    let symptom = |webhook: &'a Webhook| {
        let (how, advice) = match webhook.state {
            WebhookState::Answers | WebhookState::Hangs => return None,
            WebhookState::NoCaBundle => {
                ("has no caBundle", "have the operator, a hook or cert-manager's CA injector fill it in")
            }
            WebhookState::Unreachable => words::webhook::fault(CallFault::NoBackend),
            WebhookState::ReplicaUnreachable => {
                ("is not served by every ready replica", "keep a Pod from being ready until its webhook listens")
            }
        };
        let severity = if webhook.fails_open { Severity::Warn } else { Severity::Fail };
        let finding =
            Finding::new(Kind::WebhookFailed, severity, format!("the webhook {} {how}", webhook.name)).advising(advice);
        Some(Symptom { finding, at: facts.activity.now, about: About::Probe(webhook) })
    };
    let own =
        facts.last_probes().filter(|it| has_come_up && it.role == role && it.service.backend != Backend::DoesNotRun);
    own.filter_map(symptom).collect()
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn every_replica_must_answer_in_the_end() {
        let late = Story::starting().probe(WebhookState::ReplicaUnreachable);
        assert_eq!(grave(&late.clone().up().verdict()), [(Kind::WebhookFailed, Fail)]);
        assert_eq!(grave(&late.probe(WebhookState::Answers).up().verdict()), []);
    }
}
