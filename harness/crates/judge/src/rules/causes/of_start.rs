//! The cause of a start that never ended: the workload's own watch or lock is refused, or its Pods are.

use kubematrix_model::{record::Kind, timeline::Request};

use crate::{
    facts::Facts,
    rule::{About, Clue, Rule, Symptom},
};

pub const RULE: Rule = Rule::Links(is_linked);

fn is_linked(_: &Facts<'_>, clue: &Clue<'_>, symptom: &Symptom<'_>) -> bool {
    let About::Start { workload, .. } = symptom.about else { return false };
    let is_its_pod = |request: &Request| {
        request.resource == "pods" && request.is_from_kubernetes() && request.name.starts_with(&workload.name)
    };
    let is_in_the_way = clue.unwatched.is_some() || clue.is_blocking || clue.request.is_some_and(Request::is_lock);
    (clue.workload == Some(workload) && is_in_the_way)
        || (clue.finding.kind == Kind::Rejected && clue.request.is_some_and(is_its_pod))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_denied_list_keeps_a_program_from_being_ready_and_a_denied_get_does_not() {
        let after = |verb| grave(&Story::starting().ask(request(verb, "pods", 403)).not_ready().verdict());
        assert_eq!(after("list"), [(Kind::Forbidden, Fail), (Kind::Expectation, Fail)]);
        assert_eq!(after("get"), [(Kind::Expectation, Fail), (Kind::Forbidden, Warn)]);
    }
}
