//! A webhook that fails after an upgrade, and that only the earlier release has. A fresh install would not call it.

use kubematrix_model::record::{Finding, Kind, Severity};

use crate::{
    facts::Facts,
    rule::{About, Rule, Symptom},
};

pub const RULE: Rule = Rule::Describes(describe);

fn describe(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Finding> {
    let name = match symptom.about {
        About::Probe(webhook) => webhook.name.as_str(),
        _ => symptom.failed_call()?.webhook?,
    };
    let left = facts
        .activity
        .install?
        .dropped
        .iter()
        .find(|it| it.is_left && it.webhooks.iter().any(|webhook| webhook == name))?;
    let cause = format!("the upgrade leaves {}, which the new release no longer has", left.object);
    let finding = Finding::new(Kind::LeftBehind, Severity::Fail, cause).about(left.object.clone());
    Some(finding.advising("have the new release delete it, or tell users to"))
}

#[cfg(test)]
mod tests {
    use kubematrix_model::timeline::Dropped;

    use crate::story::*;

    #[test]
    fn only_its_own_configuration_is_blamed() {
        let silent = Story::upgraded().probe(WebhookState::Unreachable);
        let probed = silent.0.entries.iter().find_map(|entry| match &entry.event {
            Event::WebhookProbed(webhook) => Some(webhook.name.clone()),
            _ => None,
        });
        let headline = |webhook: String| {
            let left = Dropped {
                object: object("v1", "ValidatingWebhookConfiguration"),
                is_left: true,
                webhooks: vec![webhook],
            };
            silent.clone().install(|it| it.dropped.push(left.clone())).beside(Vec::new()).findings[0].kind
        };
        assert_eq!([headline(probed.unwrap()), headline("other".to_owned())], [Kind::LeftBehind, Kind::WebhookFailed]);
    }
}
