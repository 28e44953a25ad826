//! A webhook whose program did not run: it has a rule for the object that was let in, or its Service was called.

use kubematrix_model::timeline::{Backend, MissKind};

use crate::{
    facts::Facts,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    if let About::Step(played) = symptom.about {
        let is_idle = matches!(played.miss?.kind, MissKind::WronglyAccepted { has_idle_webhook: true, .. });
        return is_idle.then(|| Excuse::Skipped("needs a webhook whose program does not run here".to_owned()));
    }
    let (namespace, name) = symptom.failed_call()?.service?;
    let service = facts.services().find(|service| service.namespace == namespace && service.name == name)?;
    let reason = format!(
        "the program behind the webhook's Service {namespace}/{name} did not run; give it a command in [operator.run.commands]"
    );
    (service.backend == Backend::DoesNotRun).then_some(Excuse::Untested(reason))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_failed_call_is_excused_only_by_its_own_service() {
        let with_idle = |name: &str| {
            let call = sent("v1", "ConfigMap", Outcome::Refused(refusal(FAILED_CALL)));
            Story::running().service(name, Backend::DoesNotRun).sent(vec![call]).verdict().status
        };
        assert_eq!([with_idle("hook"), with_idle("other")], [Status::Untested, Status::Fail]);
    }
}
