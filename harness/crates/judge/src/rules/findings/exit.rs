//! A process that exited. A restart is a recovery only once it has got past where the last run died.

use kubematrix_model::{
    ObjectRef, Role,
    messages::{crash::Crash, log_line},
    prose::last_lines,
    record::{Finding, Kind, Severity},
    timeline::{Activity, PodActivity, ProcessExit, Seconds},
};

use crate::{
    facts::Facts,
    rule::{About, Observations, Rule, Symptom},
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    found.symptoms.extend(symptoms(facts, Role::UnderTest));
}

type Exits<'a> = [(Seconds, &'a ProcessExit, &'a PodActivity<'a>)];

/// One for each container that has exited.
pub fn symptoms<'a>(facts: &'a Facts<'a>, role: Role) -> Vec<Symptom<'a>> {
    facts.activity.exits(role).iter().map(|exits| symptom(facts, exits)).collect()
}

/// What came of the exits of a container that never died in service.
fn outcome<'a>(activity: &Activity<'a>, exits: &Exits<'a>) -> (Severity, &'static str) {
    let (at, exit, pod) = exits[exits.len() - 1];
    if activity.has_recovered(at, exit, pod) {
        (Severity::Note, ", and recovers after a restart")
    } else if exits.len() < 3 && activity.has_outlasted_watching(at, exit, pod) {
        (Severity::Warn, ", and nothing shows that its restart got any further")
    } else if pod.info.workload.kind == "CronJob" {
        // Its next run may not have come yet, and the cell never waited for it.
        (Severity::Warn, "")
    } else {
        (Severity::Fail, "")
    }
}

fn how(exit: &ProcessExit) -> String {
    match (exit.reason.as_str(), exit.code) {
        (ProcessExit::OUT_OF_MEMORY, _) => "runs out of memory".to_owned(),
        (ProcessExit::PROBE_FAILED, _) => format!("is killed because {}", exit.message),
        (_, ProcessExit::START_ERROR) => "cannot start (code 128)".to_owned(),
        (_, 139) => "crashes with a segmentation fault (code 139)".to_owned(),
        (_, 134) => "aborts (code 134)".to_owned(),
        (_, code) => format!("exits with code {code}"),
    }
}

fn symptom<'a>(facts: &Facts<'a>, exits: &Exits<'a>) -> Symptom<'a> {
    let in_service = exits.iter().find(|(at, exit, pod)| {
        pod.info.workload.is_long_running() && exit.code != 0 && facts.activity.up_since.is_some_and(|up| *at > up)
    });
    let (severity, outcome) = if in_service.is_some() { (Severity::Fail, "") } else { outcome(&facts.activity, exits) };
    // The first run to die in service is the one that says why. Later ones may only trip over what it left.
    let logged = exits.iter().rfind(|(_, exit, pod)| !pod.tail_of(&exit.process).is_empty());
    let &(at, exit, pod) = in_service.or(logged).unwrap_or(&exits[exits.len() - 1]);
    let message = if exit.reason == ProcessExit::PROBE_FAILED { "" } else { &exit.message };
    let said = Some(pod.tail_of(&exit.process)).filter(|tail| !tail.is_empty()).unwrap_or(message);
    let crash = Crash::of(said);

    let what = format!("{} {}", facts.name_of_container(pod, &exit.process.container), how(exit));
    let times = if exits.len() > 1 { format!(" ({} times)", exits.len()) } else { String::new() };
    let cause = format!("{what}{outcome}: {}", log_line::stable(&crash.last_words));
    let finding = Finding::new(Kind::OperatorExited, severity, cause.trim_end_matches(": "))
        .saying(format!("{what}{times}{outcome}: {}", crash.last_words).trim_end_matches(": "))
        .about(ObjectRef { kind: "Pod".to_owned(), name: pod.info.name.clone(), ..ObjectRef::default() })
        .quoting(&last_lines(said, 15));
    Symptom { finding, at, about: About::Exit { exit, pod, crash } }
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn an_exit_fails_unless_a_restart_gets_further() {
        let died = Story::running().exit(1, "ERROR no licence\nINFO stopping").verdict();
        assert_eq!(grave(&died), [(Kind::OperatorExited, Fail)]);
        assert_eq!(died.findings[0].cause, "the operator exits with code 1: no licence");

        let restarted = Story::starting().exit(1, "cold cache").restart().ask(request("watch", "pods", 200));
        assert_eq!(restarted.wait(30.0).up().verdict().status, Status::Pass);
    }
}
