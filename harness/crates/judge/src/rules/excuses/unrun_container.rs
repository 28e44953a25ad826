//! A container of the same Pod that did not run, and that shares a volume with the one that failed, or that it dialled.

use kubematrix_model::{
    ContainerKind,
    messages::{crash::Sign, log_line},
};

use crate::{
    facts::Facts,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let (pod, own, dialled) = match &symptom.about {
        _ if facts.capabilities.runs_pods => return None,
        About::Exit { exit, pod, crash } => {
            let dialled = (crash.sign == Some(Sign::UnreachableLoopback)).then(|| crash.last_words.clone());
            (*pod, pod.info.component(&exit.process.container)?, dialled)
        }
        About::Start { workload, .. } => {
            let pod = facts.present_pod_of(workload)?;
            let dialled = pod.lines.iter().map(|(_, line)| *line).rfind(|line| log_line::is_network_error(line));
            let main = pod.info.components.iter().find(|component| component.kind == ContainerKind::Main)?;
            (pod, main, dialled.filter(|line| log_line::names_loopback(line)).map(log_line::quoted))
        }
        _ => return None,
    };
    let workload = &pod.info.workload;
    // Once a program has done some work, it has evidently found what it needs.
    let has_worked = pod.requests.iter().any(|(_, request)| request.is_work());
    pod.info.components.iter().filter(|other| !other.runs()).find_map(|other| {
        let name = &other.container;
        let fault = if other.kind == ContainerKind::Init {
            let shared = other.empty_dirs.iter().find(|volume| own.empty_dirs.contains(volume) && !has_worked)?;
            format!("the init container {name} of {workload}, which fills the volume {shared}, did not run")
        } else {
            format!("the program dialled a sidecar, and {name} did not run: {}", dialled.as_ref()?)
        };
        Some(Excuse::Untested(format!(
            "{fault}; give \"{}/{name}\" a command in [operator.run.commands]",
            workload.name
        )))
    })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_container_excuses_only_a_program_that_needs_it() {
        let status = |kind, volume: &str, words| {
            let idle = Component {
                image: None,
                omissions: Vec::new(),
                container: "other".to_owned(),
                kind,
                runs_as: RunsAs::NotAtAll,
                empty_dirs: vec![volume.to_owned()],
            };
            Story::starting().pod(|pod| pod.components.push(idle)).exit(1, words).verdict().status
        };
        assert_eq!(status(ContainerKind::Init, "state", "no config"), Status::Untested);
        assert_eq!(status(ContainerKind::Init, "other", "no config"), Status::Fail);
        assert_eq!(status(ContainerKind::Sidecar, "state", "dial tcp 127.0.0.1:6379"), Status::Untested);
        assert_eq!(status(ContainerKind::Sidecar, "state", "no config"), Status::Fail);
    }
}
