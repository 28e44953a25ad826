//! Something that this host lacks, and that a step's script or a process's last words name.

use kubematrix_model::{
    RunsAs,
    messages::crash::Sign,
    timeline::{Limitation, MissKind, PodActivity, ProcessExit},
};

use crate::{
    facts::Facts,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let reason = match &symptom.about {
        About::Exit { exit, pod, crash } => {
            format!("{}: {}", lacked_by_process(facts, exit, pod, crash.sign?)?, crash.last_words)
        }
        About::Step(played) => match &played.miss?.kind {
            MissKind::Script { missing_program: Some(complaint), .. } => {
                format!("this host lacks a program that a step runs: {complaint}")
            }
            _ => return None,
        },
        _ => return None,
    };
    Some(Excuse::Untested(reason))
}

fn lacked_by_process(facts: &Facts<'_>, exit: &ProcessExit, pod: &PodActivity<'_>, sign: Sign) -> Option<&'static str> {
    const LACKS: &str = "this host lacks something that the command needs";
    let is_command = pod.info.component(&exit.process.container).is_some_and(|it| it.runs_as == RunsAs::Command);
    let has_no_sandbox = facts.limitations().any(|limitation| matches!(limitation, Limitation::NoSandbox(_)));
    match sign {
        Sign::OtherProcessor => Some("the program was built for another kind of processor"),
        _ if facts.capabilities.runs_pods => None,
        Sign::OtherUser => Some("needs nodes: a container on the stand-in node has only one user"),
        Sign::MissingLibrary if is_command => Some(LACKS),
        // A shell ends so when it cannot start a program.
        Sign::MissingFile if is_command && matches!(exit.code, 126 | 127) => Some(LACKS),
        Sign::NoSandbox if has_no_sandbox => Some("the program cannot run without a sandbox"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn the_host_must_really_lack_it() {
        let status = |story: Story, code, words| story.exit(code, words).verdict().status;
        assert_eq!(status(Story::running(), 127, "sh: yq: not found"), Status::Untested);
        assert_eq!(status(Story::running(), 1, "licence not found"), Status::Fail);
        let plain = Story::running().then(Event::Limitation(Limitation::NoSandbox(String::new())));
        assert_eq!(status(plain, 1, "address already in use"), Status::Untested);
        assert_eq!(status(Story::running(), 1, "address already in use"), Status::Fail);
        assert_eq!(Story::installed().scenario().script("yq", "", Some("yq")).verdict().status, Status::Untested);
    }
}
