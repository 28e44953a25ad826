//! What a [`Rule`] is, and what rules hand each other. A [`Symptom`] shows that a release does not work, without saying
//! why. A [`Clue`] is something that went wrong, and that may explain one.

use kubematrix_model::{
    Workload,
    messages::{
        crash::Crash,
        reply::{CallFault, FailedCall},
    },
    record::Finding,
    timeline::{MissKind, PodActivity, ProcessExit, Request, ScriptEnding, Seconds, Webhook},
};

use crate::{facts::Facts, played::PlayedScenario};

/// A Deployment's status may show an exit this long before the Pod's does.
pub const REPORTING_DELAY: Seconds = 2.0;

pub enum Rule {
    /// Adds the findings, clues and symptoms that it sees.
    Finds(for<'a> fn(&'a Facts<'a>, &mut Observations<'a>)),
    /// Whether a clue is linked to a symptom, and so is its cause. It is never asked about a clue that came later.
    Links(fn(&Facts<'_>, &Clue<'_>, &Symptom<'_>) -> bool),
    /// Why a symptom with no cause may be due to something that we did not run or supply.
    Excuses(fn(&Facts<'_>, &Symptom<'_>) -> Option<Excuse>),
    /// A headline for a symptom with neither a cause nor an excuse.
    Describes(fn(&Facts<'_>, &Symptom<'_>) -> Option<Finding>),
    /// Why the cell cannot pass, though nothing went wrong.
    Doubts(fn(&Facts<'_>) -> Option<String>),
}

#[derive(Default)]
pub struct Observations<'a> {
    /// They explain nothing, and need no explanation.
    pub findings: Vec<Finding>,
    pub clues: Vec<Clue<'a>>,
    pub symptoms: Vec<Symptom<'a>>,
    /// Why the cell cannot pass.
    pub doubts: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Excuse {
    /// It may be a true failure all the same, so the cell cannot pass.
    Untested(String),
    /// The same, for something that a fresh install did not have to do without. Only this kind excuses an upgrade.
    Particular(String),
    /// Its scenario asks for something that this cell was never going to have.
    Skipped(String),
}

#[derive(Clone)]
pub struct Clue<'a> {
    pub finding: Finding,
    /// Each time that it happened.
    pub times: Vec<Seconds>,
    /// The workload that met it.
    pub workload: Option<&'a Workload>,
    pub request: Option<&'a Request>,
    /// The resource or kind that cannot be listed and watched, if that is what it is.
    pub unwatched: Option<String>,
    /// It keeps its workload from ever working.
    pub is_blocking: bool,
    /// Healthy programs do this too, so it is shown only if it explains something.
    pub is_usual: bool,
}

impl<'a> Clue<'a> {
    pub fn new(finding: Finding, at: Seconds, request: Option<&'a Request>) -> Self {
        Self { finding, times: vec![at], workload: None, request, unwatched: None, is_blocking: false, is_usual: false }
    }

    /// For what was so from the start, such as a field that the server dropped from a manifest.
    pub fn lasting(finding: Finding) -> Self {
        Self::new(finding, f64::NEG_INFINITY, None)
    }

    pub fn happened_between(&self, from: Seconds, to: Seconds) -> bool {
        self.times.iter().any(|at| (from..=to).contains(at))
    }
}

pub struct Symptom<'a> {
    pub finding: Finding,
    /// When it showed.
    pub at: Seconds,
    pub about: About<'a>,
}

pub enum About<'a> {
    Exit {
        exit: &'a ProcessExit,
        pod: &'a PodActivity<'a>,
        crash: Crash,
    },
    /// A workload was waited for, and did not come up.
    Start {
        workload: &'a Workload,
        from: Seconds,
    },
    /// A scenario's step did not hold, or the scenario was cut short.
    Step(&'a PlayedScenario<'a>),
    /// A webhook did not answer our probe.
    Probe(&'a Webhook),
    /// The server's call to a webhook failed, in a scenario or in the install.
    Call(Option<&'a PlayedScenario<'a>>),
}

impl<'a> Symptom<'a> {
    pub fn scenario(&self) -> Option<&'a PlayedScenario<'a>> {
        match self.about {
            About::Step(scenario) => Some(scenario),
            About::Call(scenario) => scenario,
            _ => None,
        }
    }

    /// The workload that exited, or that did not come up.
    pub fn workload(&self) -> Option<&'a Workload> {
        match self.about {
            About::Exit { pod, .. } => Some(&pod.info.workload),
            About::Start { workload, .. } => Some(workload),
            _ => None,
        }
    }

    pub fn failed_call(&self) -> Option<FailedCall<'_>> {
        matches!(self.about, About::Call(_)).then(|| FailedCall::of(&self.finding.quote))
    }

    /// When something began to be waited for in vain.
    pub fn waited_since(&self) -> Option<Seconds> {
        match self.about {
            About::Start { from, .. } => Some(from),
            About::Step(scenario) if scenario.waited_in_vain() => Some(scenario.began),
            _ => None,
        }
    }

    /// Whether a slower host could have caused it.
    pub fn is_a_matter_of_time(&self) -> bool {
        match &self.about {
            About::Exit { exit, crash, .. } => crash.lost_its_lease || exit.reason == ProcessExit::PROBE_FAILED,
            About::Step(scenario) => scenario.miss.is_some_and(|miss| {
                matches!(
                    miss.kind,
                    MissKind::Unmet { timed_out: true, .. }
                        | MissKind::Script { ending: ScriptEnding::TimedOut(_), .. }
                        | MissKind::WronglyAccepted { .. }
                )
            }),
            About::Start { .. } | About::Probe(_) => true,
            About::Call(_) => self.failed_call().is_some_and(|call| call.fault == CallFault::Timeout),
        }
    }
}
