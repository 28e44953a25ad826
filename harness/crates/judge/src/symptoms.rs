//! What shows that a release does not work, without saying why. Each [`Symptom`] is still to be explained or excused.

use kubematrix_model::{
    Refusal, Role, Workload,
    prose::pattern,
    record::{Finding, Kind, Severity},
    timeline::{Event, Exit, MissKind, PodActivity, Seconds, StartProblem, Webhook},
};

use crate::{causes::Explanation, exits, facts::Facts, refusal, scenarios::Run, webhook};

pub struct Symptom<'s, 'a> {
    pub finding: Finding,
    pub about: About<'s, 'a>,
}

pub enum About<'s, 'a> {
    Exit {
        at: Seconds,
        exit: &'a Exit,
        pod: &'s PodActivity<'a>,
    },
    /// A workload was waited for until `at`, and did not come up.
    Start {
        workload: &'a Workload,
        from: Seconds,
        at: Seconds,
    },
    /// A scenario's step did not hold, or the scenario was cut short.
    Step(&'s Run<'a>),
    /// A webhook did not answer our probe, or a call to it failed in a scenario or in the install.
    Webhook {
        probed: Option<&'a Webhook>,
        run: Option<&'s Run<'a>>,
    },
}

impl<'a> Symptom<'_, 'a> {
    pub fn run(&self) -> Option<&Run<'a>> {
        match self.about {
            About::Step(run) => Some(run),
            About::Webhook { run, .. } => run,
            _ => None,
        }
    }

    /// The time during which something was waited for in vain.
    pub fn wait(&self) -> Option<(Seconds, Seconds)> {
        match self.about {
            About::Start { from, at, .. } => Some((from, at)),
            About::Step(run) => {
                run.miss.filter(|miss| !matches!(miss.kind, MissKind::Other)).map(|_| (run.began, run.ended))
            }
            _ => None,
        }
    }

    /// Whether `earlier` is a fatal exit that is enough to account for this.
    pub fn may_follow_from(&self, earlier: &Self) -> bool {
        let About::Exit { at, .. } = earlier.about else { return false };
        let is_in_time = self.run().is_none_or(|run| (run.began..=run.ended + 2.0).contains(&at));
        earlier.finding.severity == Severity::Fail && !matches!(self.about, About::Exit { .. }) && is_in_time
    }

    /// Whether a slower host could have caused it.
    pub fn is_a_matter_of_time(&self) -> bool {
        self.finding.severity == Severity::Fail
            && match &self.about {
                About::Exit { exit, pod, .. } => {
                    let lost_its_lease =
                        pattern!("leader ?election lost|failed to renew lease").is_match(pod.tail_of(&exit.process));
                    lost_its_lease || exits::failed_its_liveness_probe(exit)
                }
                About::Step(run) => run.miss.is_some_and(|miss| {
                    matches!(
                        miss.kind,
                        MissKind::Unmet { timed_out: true, .. }
                            | MissKind::Script { timed_out: true, .. }
                            | MissKind::WronglyAccepted { .. }
                    )
                }),
                About::Start { .. } => true,
                About::Webhook { probed, .. } => probed.is_some() || webhook::is_timeout(&self.finding.quote),
            }
    }

    pub fn was_busy(&self) -> bool {
        self.run().is_none_or(|run| run.surroundings.is_some_and(|it| it.was_busy))
    }

    pub fn reason_to_be_untested(&self, explanation: &Explanation) -> Option<String> {
        let Explanation::Excused(excuse) = explanation else { return None };
        let what =
            self.run().map_or_else(|| self.finding.cause.clone(), |run| format!("\"{}\" did not hold", run.name));
        (self.finding.severity == Severity::Fail).then(|| format!("{excuse} ({what})"))
    }
}

/// The exits of a role's programs, then what kept them from coming up.
pub fn of_programs<'s, 'a>(facts: &'s Facts<'a>, role: Role) -> Vec<Symptom<'s, 'a>> {
    let mut symptoms = exits::symptoms(facts, role);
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
    symptoms.extend(webhook::silent(facts, role));
    symptoms
}

fn of_start<'s, 'a>(
    facts: &Facts<'a>,
    problem: &'a StartProblem,
    from: Seconds,
    at: Seconds,
) -> Option<Symptom<'s, 'a>> {
    let (workload, finding) = match problem {
        StartProblem::Failing => return None,
        StartProblem::PodRefused { workload, message } => {
            let refusal = Refusal { message: message.clone(), ..Refusal::default() };
            (workload, refusal::findings(&format!("the Pod of {workload}"), "Pod", &refusal).pop()?)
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
                    .about(workload)
                    .advising("see its log and events in the evidence; `within` under [operator.run] gives it longer");
            (workload, finding)
        }
    };
    Some(Symptom { finding, about: About::Start { workload, from, at } })
}

/// Programs that were up, by every other sign, and had still not got their leader election lock at the end.
fn never_leading<'s, 'a>(facts: &'s Facts<'a>, role: Role) -> impl Iterator<Item = Symptom<'s, 'a>> {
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
        (at - from >= pod.info.within)
            .then_some(Symptom { finding, about: About::Start { workload: &pod.info.workload, from, at } })
    })
}
