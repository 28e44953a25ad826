//! A needed row whose program was down when the symptom showed.

use kubematrix_model::{
    Role,
    timeline::{PodActivity, Seconds},
};

use crate::{
    facts::Facts,
    rule::{About, Excuse, REPORTING_DELAY, Rule, Symptom},
    rules::findings::needed_row,
};

pub const RULE: Rule = Rule::Excuses(excuse);

/// An exit may follow from a needed program that was down this long before it.
const EXIT_DELAY: Seconds = 10.0;

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let from = match symptom.about {
        About::Exit { .. } => symptom.at - EXIT_DELAY,
        About::Call(played) => played?.began,
        About::Step(played) if played.was_interrupted => played.began,
        _ => symptom.waited_since()?,
    };
    let activity = &facts.activity;
    let exited = activity.exits(Role::Needed).concat().into_iter().find(|&(at, exit, pod)| {
        at <= symptom.at + REPORTING_DELAY && (at >= from || !activity.has_recovered(at, exit, pod))
    });
    let is_blocked = |pods: &Vec<&PodActivity<'_>>| {
        activity
            .failing(pods)
            .iter()
            .any(|failing| failing.times[0] <= symptom.at && activity.is_blocking(failing, pods))
    };
    let blocked = activity.workloads(Role::Needed).into_iter().find(is_blocked);
    let row = &exited.map(|(.., pod)| pod).or(blocked.map(|pods| pods[0]))?.info.row;
    Some(Excuse::Particular(format!(
        "it needs {row}, which stopped working: {}",
        needed_row::gravest_failure(facts).cause
    )))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_need_that_dies_after_the_step_excuses_nothing() {
        let playing = Story::running().replica().pod(|pod| pod.role = Role::Needed).scenario();
        assert_eq!(playing.clone().exit(1, "no disk").miss(unmet(|_| {})).verdict().status, Status::Untested);
        assert_eq!(playing.miss(unmet(|_| {})).wait(5.0).exit(1, "no disk").verdict().status, Status::Fail);
    }
}
