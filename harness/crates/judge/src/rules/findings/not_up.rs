//! A workload that did not become ready, or that never got its leader election lock.

use kubematrix_model::{
    Refusal, Role,
    record::{Finding, Kind, Severity},
    timeline::{Event, Seconds, StartProblem},
};

use crate::{
    facts::Facts,
    rule::{About, Observations, Rule, Symptom},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    found.symptoms.extend(symptoms(facts, Role::UnderTest));
}

pub fn symptoms<'a>(facts: &'a Facts<'a>, role: Role) -> Vec<Symptom<'a>> {
    let mut symptoms = Vec::new();
    let mut installed = facts.activity.since;
    for (at, event) in facts.events() {
        match event {
            Event::Installed(_) => installed = at,
            Event::StartEnded { role: of, problem: Some(problem), .. } if *of == role => {
                symptoms.extend(of_start(facts, problem, installed, at));
            }
            _ => {}
        }
    }
    symptoms.extend(never_leading(facts, role));

    symptoms
}

fn of_start<'a>(facts: &Facts<'a>, problem: &'a StartProblem, from: Seconds, at: Seconds) -> Option<Symptom<'a>> {
    let (workload, finding) = match problem {
        StartProblem::Failing => return None,
        StartProblem::PodRefused { workload, message } => {
            let refusal = Refusal { message: message.clone(), ..Refusal::default() };
            (
                workload,
                words::refusal::findings(&format!("the Pod of {workload}"), "Pod", &refusal)
                    .pop()?
                    .about(workload.reference()),
            )
        }
        StartProblem::NotReady { workload, waited } => {
            let pod = facts
                .activity
                .pods
                .iter()
                .rfind(|pod| pod.info.workload == *workload && !pod.is_ready() && pod.deleted.is_none());
            let (name, state) = (
                pod.map_or(workload.to_string(), |pod| facts.name_of(pod)),
                if workload.is_long_running() { "ready" } else { "complete" },
            );
            let waiting =
                pod.map_or("its controller has made no Pod", |pod| pod.state.map_or("", |state| &state.waiting));
            let lacks_object = pod.and_then(|pod| pod.state).is_some_and(|state| state.lacks_object);
            let why = if lacks_object { format!(": {waiting}") } else { String::new() };
            let finding =
                Finding::new(Kind::Expectation, Severity::Fail, format!("{name} does not become {state}{why}"))
                    .saying(format!("{name} was not {state} within {waited}s: {waiting}").trim_end_matches(": "))
                    .about(workload.reference())
                    .advising("see its log and events in the evidence; `within` under [operator.run] gives it longer");
            (workload, finding)
        }
    };
    Some(Symptom { finding, at, about: About::Start { workload, from } })
}

/// Programs that were up, by every other sign, and had still not got their leader election lock at the end.
fn never_leading<'a>(facts: &'a Facts<'a>, role: Role) -> impl Iterator<Item = Symptom<'a>> {
    facts.activity.pods_of(role).filter(|pod| pod.is_serving()).filter_map(|pod| {
        let asks = facts.activity.signs(pod).lock_requests;
        let (&(from, _), &(at, request)) = asks.first().zip(asks.last())?;
        let cause = format!("{} never becomes the leader", facts.name_of(pod));
        let finding = Finding::new(Kind::Expectation, Severity::Fail, &cause)
            .saying(format!("{cause}: it asked for {} for {:.0} s", request.object(), at - from))
            .about(request.object())
            .quoting(&request.refusal.message)
            .advising("see who holds the lock, and whether the operator may write it");
        // A cell that was cut short for another reason did not wait for the lock.
        (at - from >= pod.info.within).then_some(Symptom {
            finding,
            at,
            about: About::Start { workload: &pod.info.workload, from },
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_lock_must_have_been_waited_for_as_long_as_the_row_says() {
        let ask = || request("get", "leases", 200).named("lock");
        let asking_for = |seconds| Story::running().ask(ask()).wait(seconds).ask(ask()).verdict();
        assert_eq!(grave(&asking_for(61.0)), [(Kind::Expectation, Fail)]);
        assert_eq!(grave(&asking_for(5.0)), []);
    }
    #[test]
    fn a_workload_that_is_not_ready_is_named() {
        let verdict = Story::starting().not_ready().verdict();
        assert_eq!(grave(&verdict), [(Kind::Expectation, Fail)]);
        assert_eq!(verdict.findings[0].objects, ["Deployment operator"]);
    }
}
