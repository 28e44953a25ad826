//! What the exits of a row's processes mean. A restart is a recovery only once it has got past where the last run died.

use kubematrix_model::{
    Role,
    prose::{clip, last_lines, one_line, pattern},
    record::{Finding, Kind, Severity},
    timeline::{Exit, log_line},
};

use crate::{
    facts::Facts,
    symptoms::{About, Symptom},
};

pub fn failed_its_liveness_probe(exit: &Exit) -> bool {
    pattern!("liveness|startup probe").is_match(&exit.message)
}

/// One for each container that has exited.
pub fn symptoms<'s, 'a>(facts: &'s Facts<'a>, role: Role) -> Vec<Symptom<'s, 'a>> {
    let activity = &facts.activity;
    let mut symptoms = Vec::new();
    for exits in activity.exits(role) {
        let &(last_time, last_exit, last_pod) = &exits[exits.len() - 1];
        let is_long_running = last_pod.info.workload.is_long_running();
        let in_service = exits
            .iter()
            .find(|(at, exit, _)| is_long_running && exit.code != 0 && activity.up_since.is_some_and(|up| *at > up));
        let (severity, outcome) = match in_service {
            Some(_) => (Severity::Fail, ""),
            None if activity.has_recovered(last_time, last_exit, last_pod) => {
                (Severity::Note, ", and recovers after a restart")
            }
            None if exits.len() < 3 && activity.has_outlasted_watching(last_time, last_exit, last_pod) => {
                (Severity::Warn, ", and nothing shows that its restart got any further")
            }
            // A CronJob's next run may not have come yet, and the cell never waited for it.
            None if last_pod.info.workload.kind == "CronJob" => (Severity::Warn, ""),
            None => (Severity::Fail, ""),
        };
        // The first run to die in service is the one that says why. Later ones may only trip over what it left.
        let logged = exits.iter().rfind(|(_, exit, pod)| !pod.tail_of(&exit.process).is_empty());
        let &(at, exit, pod) = in_service.or(logged).unwrap_or(&exits[exits.len() - 1]);
        let how = match exit.reason.as_str() {
            "OOMKilled" => "runs out of memory".to_owned(),
            _ if failed_its_liveness_probe(exit) => "is killed for failing a probe".to_owned(),
            _ if exit.code == 128 + 11 => "crashes with a segmentation fault (code 139)".to_owned(),
            _ if exit.code == 128 + 6 => "aborts (code 134)".to_owned(),
            _ => format!("exits with code {}", exit.code),
        };
        let said = Some(pod.tail_of(&exit.process)).filter(|tail| !tail.is_empty()).unwrap_or(&exit.message);
        let last_words = log_line::last_words(said);
        let last_words = clip(&one_line(&log_line::error(last_words).unwrap_or_else(|| last_words.to_owned())), 240);
        let what = format!("{} {how}", facts.name_of_container(pod, &exit.process.container));
        let times = if exits.len() > 1 { format!(" ({} times)", exits.len()) } else { String::new() };
        let cause = format!("{what}{outcome}: {}", crate::logs::stable(&last_words));
        let finding = Finding::new(Kind::OperatorExited, severity, cause.trim_end_matches(": "))
            .saying(format!("{what}{times}{outcome}: {last_words}").trim_end_matches(": "))
            .about(format!("Pod {}", pod.info.name))
            .quoting(&last_lines(said, 15));
        symptoms.push(Symptom { finding, about: About::Exit { at, exit, pod } });
    }
    symptoms
}
