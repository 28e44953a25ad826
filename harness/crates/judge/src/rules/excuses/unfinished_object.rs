//! A Pod or a claim that this cluster cannot finish, and that the step waited on, or that the operator made and then
//! waited on.

use kubematrix_model::{
    ObjectRef, apis,
    prose::has_word,
    timeline::{Awaited, Obstacle},
};

use crate::{
    facts::Facts,
    logged_errors,
    played::PlayedScenario,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let About::Step(played) = symptom.about else { return None };
    let mut all = played.surroundings.filter(|_| played.waited_for_objects())?.unfinished.iter();
    let unfinished = all.find(|unfinished| is_waited_on(facts, played, &unfinished.lineage))?;
    // The name of a Pod changes from run to run, and that of its owner does not.
    let object = unfinished.lineage.get(1).filter(|owner| owner.kind == "Job").unwrap_or(&unfinished.lineage[0]);
    let needs = if facts.capabilities.runs_pods { "" } else { "needs nodes: " };
    let obstacle = match &unfinished.obstacle {
        Obstacle::NeverCompletes => "only real nodes run a Pod to completion",
        Obstacle::NoProvisioner => "only real nodes provision a volume",
        Obstacle::Unavailable(reason) => reason,
    };
    Some(Excuse::Untested(format!("{needs}the step waits on {} {}, and {obstacle}", object.kind, object.name)))
}

fn is_waited_on(facts: &Facts<'_>, played: &PlayedScenario<'_>, lineage: &[ObjectRef]) -> bool {
    // A custom resource hangs on what it owns only if its operator looks at that. An idle operator may.
    let runs = facts.activity.install.is_some_and(|install| install.runs) && facts.capabilities.has_audit_log;
    let mut awaited = lineage.iter().filter(|object| apis::is_built_in(&object.api_version) || !runs);
    // A field that is there, and wrong, is not waiting for anything.
    let may_be_held_up = played.awaited().is_none_or(|awaited| !awaited.exists || awaited.is_about_status);
    let names_it = |line: &str| {
        lineage.iter().any(|object| has_word(line, &object.name) && apis::is_built_in(&object.api_version))
    };
    let has_other_trouble = logged_errors::about(facts, played).into_iter().any(|line| !names_it(line));
    awaited.any(|object| step_waits_on(played, object))
        || (may_be_held_up
            && !has_other_trouble
            && lineage.iter().any(|object| operator_waits_on(facts, played, object)))
}

fn step_waits_on(played: &PlayedScenario<'_>, object: &ObjectRef) -> bool {
    if let Some(Awaited { exists, object: awaited, .. }) = played.awaited() {
        return *exists && awaited.kind == object.kind && ["", object.name.as_str()].contains(&awaited.name.as_str());
    }
    let script = played.failed_script().unwrap_or_default().to_lowercase();
    let kind = object.kind.to_lowercase();
    has_word(&script, &object.name)
        && (script.contains(&kind) || (kind == "persistentvolumeclaim" && script.contains("pvc")))
}

/// Whether the operator made it during the scenario, and then read it or had a watch on its kind.
fn operator_waits_on(facts: &Facts<'_>, played: &PlayedScenario<'_>, object: &ObjectRef) -> bool {
    let of_its_kind =
        || facts.own_requests().filter(|(_, it, _)| it.code < 400 && apis::is_plural_of(&it.resource, &object.kind));
    let making = of_its_kind().find(|(at, it, _)| *at >= played.began && it.is_write() && it.name == object.name);
    let Some((made, ..)) = making else { return false };
    of_its_kind().any(|(at, request, _)| match request.verb.as_str() {
        "watch" => true,
        "get" | "list" => at > made && ["", object.name.as_str()].contains(&request.name.as_str()),
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_claim_excuses_a_step_only_if_somebody_waits_on_it() {
        let claim = object("v1", "PersistentVolumeClaim");
        let status = |story: Story, miss| {
            let unfinished = vec![Unfinished { lineage: vec![claim.clone()], obstacle: Obstacle::NoProvisioner }];
            story
                .then(Event::Surroundings(Surroundings { unfinished, ..Surroundings::default() }))
                .miss(miss)
                .verdict()
                .status
        };
        let made = Story::running().scenario().ask(request("create", "persistentvolumeclaims", 201));
        let watched = made.clone().ask(request("watch", "persistentvolumeclaims", 200));
        assert_eq!(status(made.clone(), unmet(|it| (it.object, it.exists) = (claim.clone(), true))), Status::Untested);
        assert_eq!(status(watched.clone(), unmet(|_| {})), Status::Untested);
        assert_eq!(status(watched.clone().log("ERROR bad size in shop"), unmet(|_| {})), Status::Fail);
        assert_eq!(status(watched, unmet(|it| it.exists = true)), Status::Fail);
        assert_eq!(status(made, unmet(|_| {})), Status::Fail);
    }
}
