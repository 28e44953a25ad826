//! A host that cannot be reached without real nodes. A process's last words must name it, or else it must be a Pod or
//! a Service, or come up in an error about the scenario's objects.

use kubematrix_model::{
    Role,
    messages::{crash::Sign, log_line, script},
    prose::has_word,
    timeline::{Seconds, Service},
};

use crate::{
    facts::Facts,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    if facts.capabilities.runs_pods {
        return None;
    }
    let reason = match &symptom.about {
        About::Exit { crash, .. } if crash.sign == Some(Sign::UnreachableHost) => {
            format!("the program can reach only the API server here, and it ended with: {}", crash.last_words)
        }
        About::Start { from, .. } => logged_meanwhile(facts, symptom, *from)?,
        About::Step(played) if played.waited_for_objects() => {
            let script = played.failed_script().unwrap_or_default();
            let is_cluster_call = |line: &&str| {
                dials_the_cluster(facts, line)
                    || (script::reads_cluster_address(&script) && log_line::is_network_error(line))
            };
            match played.miss?.quote.lines().next_back().filter(|_| !script.is_empty()).filter(is_cluster_call) {
                Some(line) => format!(
                    "the step dialled the address of a Pod or a Service, which `kubectl port-forward` can reach: {}",
                    log_line::quoted(line)
                ),
                None => logged_meanwhile(facts, symptom, played.began)?,
            }
        }
        _ => return None,
    };
    Some(Excuse::Untested(format!("needs nodes: {reason}")))
}

fn dials_the_cluster(facts: &Facts<'_>, line: &str) -> bool {
    let is_named = |service: &Service| {
        log_line::names_host(line, &service.name) || service.addresses.iter().any(|address| has_word(line, address))
    };
    log_line::is_network_error(line) && (log_line::names_cluster_address(line) || facts.services().any(is_named))
}

fn logged_meanwhile(facts: &Facts<'_>, symptom: &Symptom<'_>, from: Seconds) -> Option<String> {
    let is_about_an_object = |line: &str| {
        log_line::is_network_error(line)
            && !log_line::names_loopback(line)
            && log_line::error(line).is_some()
            && symptom.scenario().is_some_and(|played| played.is_named_in(line))
    };
    let pods = facts
        .activity
        .pods_of(Role::UnderTest)
        .filter(|pod| symptom.workload().is_none_or(|it| *it == pod.info.workload));
    let mut lines = pods.flat_map(|pod| &pod.lines).filter(|(at, _)| (from..=symptom.at).contains(at));
    let (_, line) = lines.find(|(_, line)| dials_the_cluster(facts, line) || is_about_an_object(line))?;
    Some(format!("the operator can reach only the API server here, and it logged: {}", log_line::quoted(line)))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_host_excuses_an_exit_only_as_its_last_words() {
        let status = |story: Story, words| story.exit(1, words).verdict().status;
        assert_eq!(status(Story::running(), "ERROR lookup db.test: no such host"), Status::Untested);
        assert_eq!(status(Story::running(), "INFO lookup db.test: no such host\npanic: nil map"), Status::Fail);
        assert_eq!(status(Story::running().on_real_nodes(), "ERROR lookup db.test: no such host"), Status::Fail);
    }
    #[test]
    fn a_host_excuses_a_step_only_if_it_is_in_the_cluster() {
        let status = |host: &str| {
            let story = Story::running().service("store", Backend::DoesNotRun).scenario();
            story.log(&format!("INFO lookup {host}: no such host")).miss(unmet(|_| {})).verdict().status
        };
        assert_eq!([status("store"), status("updates.test")], [Status::Untested, Status::Fail]);
    }
}
