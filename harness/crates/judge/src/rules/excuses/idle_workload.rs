//! A workload that did not run, and whose work a step was waiting for.

use kubematrix_model::prose::{has_word, some_of};

use crate::{
    facts::Facts,
    logged_errors,
    played::PlayedScenario,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let About::Step(played) = symptom.about else { return None };
    if !played.waited_for_objects() || !logged_errors::about(facts, played).is_empty() {
        return None;
    }
    idle_writer(facts, played).or_else(|| idle_controller(facts, played)).map(Excuse::Untested)
}

/// One that RBAC lets write what was waited for.
fn idle_writer(facts: &Facts<'_>, played: &PlayedScenario<'_>) -> Option<String> {
    let writers = Some(&played.surroundings?.idle_writers).filter(|writers| !writers.is_empty())?;
    let runs = facts.activity.install.is_some_and(|install| install.runs);
    let cure = if runs { "add a command for it to [operator.run.commands]" } else { "add [operator.run] to its row" };
    Some(format!("the step waits for work that {} may do, and that did not run; {cure}", some_of(writers, 3)))
}

/// That of a kind which the operator made an object of, or which a script waits on.
fn idle_controller(facts: &Facts<'_>, played: &PlayedScenario<'_>) -> Option<String> {
    let script = played.failed_script().unwrap_or_default();
    let script_waits = has_word(&script, "wait") || has_word(&script, "status");
    facts.installs().filter(|install| !install.runs && !facts.capabilities.runs_pods).find_map(|install| {
        let workload = install.workloads.iter().find(|workload| workload.is_long_running())?;
        let is_its_kind = |group: &str| install.groups.iter().any(|own| own == group);
        let handed_over = facts
            .own_requests()
            .find(|(at, request, _)| played.was_playing_at(*at) && request.is_work() && is_its_kind(request.group()));
        let mut sent = played.submissions.iter().map(|submission| &submission.object);
        let waited_on =
            sent.find(|object| script_waits && is_its_kind(object.group()) && has_word(&script, &object.name));
        let object = handed_over.map(|(_, request, _)| request.object()).or(waited_on.cloned())?;
        Some(format!(
            "{object} is for {workload} of {}, which did not run; add [operator.run] to that row",
            install.row
        ))
    })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn an_idle_writer_excuses_a_step_unless_the_operator_complains_of_that_scenario() {
        let status = |line: &str| {
            let idle = Surroundings { idle_writers: vec!["Deployment worker".to_owned()], ..Surroundings::default() };
            Story::running().scenario().log(line).then(Event::Surroundings(idle)).miss(unmet(|_| {})).verdict().status
        };
        assert_eq!(status("ERROR no metrics"), Status::Untested);
        assert_eq!(status("ERROR bad order in shop"), Status::Fail);
    }
}
