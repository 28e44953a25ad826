//! An object from before an upgrade that the upgrade deleted, made anew, or left invalid or stuck.

use kubematrix_model::{
    ObjectRef, Refusal, apis,
    prose::join,
    record::{Finding, Kind, Severity},
    timeline::{Event, Harm, Imitation, Request},
};

use crate::{
    facts::Facts,
    rule::{Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

const CRD: &str = "CustomResourceDefinition";

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    for (_, event) in facts.events() {
        let Event::Harmed { object, harm } = event else { continue };
        let findings = match harm {
            Harm::Deleted | Harm::Recreated if is_the_operators_own(facts, object) => Vec::new(),
            Harm::Deleted => vec![loss(object, "deletes")],
            Harm::Recreated => vec![loss(object, "deletes and recreates")],
            Harm::NoLongerValid(refusal) => {
                refused(object, "", refusal).into_iter().map(|finding| invalid(facts, finding)).collect()
            }
            // The operator replaces its own as it sees fit.
            _ if is_the_operators_own(facts, object) => Vec::new(),
            Harm::CannotBeUpdated(refusal) => refused(object, "any update of ", refusal),
            Harm::CannotBeDeleted(refusal) => refused(object, "the deletion of ", refusal),
            Harm::KeepsFinalizers(finalizers) => Vec::from_iter(stuck(facts, object, finalizers)),
        };
        found.findings.extend(findings.into_iter().map(|finding| finding.about(object.clone())));
    }
}

/// A custom resource that the operator made is the operator's to replace.
fn is_the_operators_own(facts: &Facts<'_>, object: &ObjectRef) -> bool {
    let makes_it = |request: &Request| {
        request.code == 201
            && request.kind() == object.kind
            && (&request.namespace, &request.name) == (&object.namespace, &object.name)
    };
    !apis::is_built_in(&object.api_version)
        && facts
            .activity
            .requests
            .iter()
            .any(|(at, request)| *at < facts.activity.since && makes_it(request) && facts.is_own(request))
}

fn loss(object: &ObjectRef, deed: &str) -> Finding {
    let with = match object.kind.as_str() {
        CRD => ", and with it every custom resource of that kind",
        "Namespace" => ", and with it all that it held",
        _ => "",
    };
    Finding::new(Kind::LostObject, Severity::Fail, format!("the upgrade {deed} {object}{with}"))
        .advising("keep it in the new release under the same name, or give it `helm.sh/resource-policy: keep` one release earlier")
}

/// `what` comes before the object's name.
fn refused(object: &ObjectRef, what: &str, refusal: &Refusal) -> Vec<Finding> {
    let subject = format!("{what}{object}, as the earlier release stored it,");
    let findings = words::refusal::findings(&subject, &format!("{what}a stored {}", object.kind), refusal);
    let advice = "let the new release take what earlier ones stored, or migrate those objects first";
    findings.into_iter().map(|finding| finding.advising(advice)).collect()
}

fn stuck(facts: &Facts<'_>, object: &ObjectRef, finalizers: &[String]) -> Option<Finding> {
    facts.fresh_install.filter(|fresh| fresh.releases_objects)?;
    let cause = format!(
        "the new release never takes the finalizer {} off an object from before the upgrade",
        join(finalizers, ", ")
    );
    let finding = Finding::new(Kind::StuckDeletion, Severity::Fail, &cause)
        .saying(format!("{object} cannot be deleted: {cause}"));
    Some(finding.advising("keep removing the finalizers that earlier releases added"))
}

/// OLM checks stored objects against a new CRD, and stops the upgrade. Other installers go on.
fn invalid(facts: &Facts<'_>, finding: Finding) -> Finding {
    let is_olm =
        facts.activity.install.is_some_and(|install| install.imitations.iter().any(|it| matches!(it, Imitation::Olm)));
    let severity = if is_olm { Severity::Fail } else { Severity::Warn };
    Finding { severity, ..finding }
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    fn harmed(story: Story, harm: Harm) -> Story {
        story.then(Event::Harmed { object: object("example.test/v1", "Thing"), harm })
    }

    #[test]
    fn a_lost_custom_resource_fails_unless_the_operator_made_it() {
        let making = request("create", "things", 201).holding(json!({"kind": "Thing"}));
        let after =
            |making| grave(&harmed(Story::running().ask(making).then(Event::UpgradeBegan), Harm::Deleted).verdict());
        assert_eq!(after(making.clone().by_user()), [(Kind::LostObject, Fail)]);
        assert_eq!(after(making), []);
    }

    #[test]
    fn a_kept_finalizer_fails_only_beside_a_fresh_install_that_lets_go() {
        let stuck = harmed(Story::upgraded(), Harm::KeepsFinalizers(vec!["example.test/old".to_owned()]));
        assert_eq!(grave(&stuck.beside(Vec::new())), [(Kind::StuckDeletion, Fail)]);
        assert_eq!(grave(&stuck.verdict()), []);
    }

    #[test]
    fn an_invalid_object_stops_only_olm() {
        let invalid = harmed(Story::upgraded(), Harm::NoLongerValid(refusal("too short")));
        assert_eq!(grave(&invalid.verdict()), [(Kind::Rejected, Warn)]);
        assert_eq!(
            grave(&invalid.install(|it| it.imitations.push(Imitation::Olm)).verdict()),
            [(Kind::Rejected, Fail)]
        );
    }
}
