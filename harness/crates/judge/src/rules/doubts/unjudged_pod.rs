//! A workload whose Pods the server gave no verdict on. One whose real Pod was admitted needs no dry run.

use kubematrix_model::timeline::{Concern, Problem};

use crate::{facts::Facts, rule::Rule, words};

pub const RULE: Rule = Rule::Doubts(doubt);

fn doubt(facts: &Facts<'_>) -> Option<String> {
    let has_pod =
        |concern: &Concern| facts.activity.pods.iter().any(|pod| pod.info.workload.name == concern.object.name);
    let mut unjudged = facts.concerns().filter(|concern| matches!(concern.problem, Problem::PodNotJudged(_)));
    words::refusal::unjudged_pod(unjudged.find(|concern| !concern.is_idle && !has_pod(concern))?)
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_real_pod_settles_it() {
        let status = |story: Story| story.concern(Problem::PodNotJudged(refusal("Timeout"))).verdict().status;
        assert_eq!([status(Story::installed()), status(Story::running())], [Status::Untested, Status::Pass]);
    }
}
