//! A container that asks for something of its node, which the stand-in node does not give, and then exits or never gets ready.

use kubematrix_model::{Omission, timeline::ProcessExit};

use crate::{
    facts::Facts,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let components = match symptom.about {
        About::Exit { exit, pod, .. } if exit.code != ProcessExit::START_ERROR => {
            std::slice::from_ref(pod.info.component(&exit.process.container)?)
        }
        About::Start { workload, .. } => &facts.present_pod_of(workload)?.info.components,
        _ => return None,
    };
    components.iter().find_map(|component| {
        component.omissions.iter().find_map(|omission| match omission {
            Omission::NodeAccess(what) => {
                Some(Excuse::Untested(format!("needs nodes: the container {} asks for {what}", component.container)))
            }
            _ => None,
        })
    })
}

#[cfg(test)]
mod tests {
    use kubematrix_model::Omission;

    use crate::story::*;

    #[test]
    fn only_what_is_asked_of_the_node_excuses_an_exit() {
        let status = |omission: Omission| {
            Story::running()
                .pod(|it| it.components[0].omissions = vec![omission.clone()])
                .exit(1, "no disks")
                .verdict()
                .status
        };
        assert_eq!(status(Omission::NodeAccess("a hostPath volume".to_owned())), Status::Untested);
        assert_eq!(status(Omission::LifecycleHook), Status::Fail);
    }
}
