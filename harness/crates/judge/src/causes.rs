//! Finding what explains each symptom. A [`Clue`] that explains a failure becomes a failure itself, and so the headline.

use kubematrix_model::{
    Workload, apis,
    prose::{last_lines, pattern},
    record::{Finding, Kind, Severity},
    timeline::{MissKind, Request, Seconds, log_line},
};

use crate::{
    excuse,
    facts::Facts,
    logs,
    scenarios::Run,
    symptoms::{About, Symptom},
};

/// A request that fails this shortly before an exit is taken to have caused it.
const JUST_BEFORE: Seconds = 2.0;

/// Something that went wrong, and that may explain a symptom.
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

    pub fn is_shown(&self) -> bool {
        !self.is_usual
    }

    fn happened_between(&self, from: Seconds, to: Seconds) -> bool {
        self.times.iter().any(|at| (from..=to).contains(at))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Explanation {
    /// A clue, or an earlier symptom, is tied to it.
    Caused,
    /// It may be a true failure all the same, so the cell cannot pass.
    Excused(String),
    /// Its scenario asks for something that this cell was never going to have.
    Skipped(String),
    None,
}

/// An explanation for each symptom, in their order. Exits come first, as other symptoms may follow from them.
pub fn explain<'a>(facts: &Facts<'a>, symptoms: &[Symptom<'_, 'a>], clues: &mut Vec<Clue<'a>>) -> Vec<Explanation> {
    let mut explanations: Vec<Explanation> = Vec::new();
    for symptom in symptoms {
        let earlier_exit = symptoms.iter().zip(&explanations).find(|(earlier, _)| symptom.may_follow_from(earlier));
        let explanation = match earlier_exit {
            _ if symptom.finding.severity == Severity::Note => Explanation::Caused,
            Some((_, excused @ Explanation::Excused(_))) => excused.clone(),
            Some(_) => Explanation::Caused,
            None => explain_one(facts, symptom, clues),
        };
        explanations.push(explanation);
    }
    explanations
}

fn explain_one<'a>(facts: &Facts<'a>, symptom: &Symptom<'_, 'a>, clues: &mut Vec<Clue<'a>>) -> Explanation {
    let is_failure = symptom.finding.severity == Severity::Fail;
    let (mut missing, mut is_caused) = (None, false);
    for clue in clues.iter_mut().filter(|clue| is_failure && is_linked(facts, clue, symptom)) {
        clue.is_usual = false;
        if clue.finding.kind == Kind::MissingDependency {
            missing.get_or_insert(excuse::missing_dependency(&clue.finding));
        } else {
            (clue.finding.severity, is_caused) = (Severity::Fail, true);
        }
    }
    if is_caused {
        return Explanation::Caused;
    }
    if let Some(excused) = missing.map(Explanation::Excused).or_else(|| excuse::find(facts, symptom)) {
        return excused;
    }
    // Nothing is tied to it, so what else went wrong meanwhile is the best that there is to lead with.
    if let Some((from, to)) = symptom.wait().filter(|_| is_failure) {
        let is_meanwhile = |clue: &&mut Clue<'a>| {
            let is_of_interest = clue.finding.severity != Severity::Note
                && !clue.is_usual
                && !clue.request.is_some_and(Request::is_bookkeeping);
            is_of_interest
                && ![Kind::DroppedField, Kind::MissingDependency].contains(&clue.finding.kind)
                && (clue.unwatched.is_some() || clue.happened_between(from, to))
        };
        match clues.iter_mut().find(is_meanwhile) {
            Some(clue) => clue.finding.severity = Severity::Fail,
            None => clues.extend(
                logs::errors_between(facts, from, to).map(|finding| Clue::new(finding, f64::NEG_INFINITY, None)),
            ),
        }
    }
    Explanation::None
}

fn is_linked(facts: &Facts<'_>, clue: &Clue<'_>, symptom: &Symptom<'_, '_>) -> bool {
    if clue.request.is_some_and(Request::is_bookkeeping) {
        return false;
    }
    match &symptom.about {
        About::Exit { at, exit, pod } => {
            clue.workload == Some(&pod.info.workload) && is_linked_to_exit(clue, *at, pod.tail_of(&exit.process))
        }
        About::Start { workload, .. } => {
            let is_its_pod = |request: &Request| {
                request.resource == "pods" && request.is_from_kubernetes() && request.name.starts_with(&workload.name)
            };
            let is_in_the_way =
                clue.unwatched.is_some() || clue.is_blocking || clue.request.is_some_and(Request::is_lock);
            (clue.workload == Some(workload) && is_in_the_way)
                || (clue.finding.kind == Kind::Rejected && clue.request.is_some_and(is_its_pod))
        }
        About::Step(run) => is_linked_to_step(facts, clue, run),
        // A webhook that reads through a cache waits for that cache to sync.
        About::Webhook { .. } => {
            clue.unwatched.is_some() && clue.times.len() > 1 && crate::webhook::is_timeout(&symptom.finding.quote)
        }
    }
}

fn is_linked_to_exit(clue: &Clue<'_>, at: Seconds, tail: &str) -> bool {
    let last_words = format!("{}\n{}", last_lines(tail, 3), log_line::last_words(tail));
    let is_quoted =
        clue.request.is_some_and(|it| !it.refusal.message.is_empty() && last_words.contains(&it.refusal.message));
    let speaks_of_it = pattern!(r"(?i)could not find the requested resource|no matches for|forbidden|\b(40[34]|422)\b")
        .is_match(&last_words);
    // controller-runtime gives up when a cache does not sync, and then logs a dozen lines as it shuts down.
    let waited_for_it = clue.unwatched.is_some() && pattern!("(?i)(wait|sync).*cache|cache.*sync").is_match(tail);
    let is_just_before = clue.happened_between(at - JUST_BEFORE, at);
    is_quoted
        || waited_for_it
        || (is_just_before && (speaks_of_it || clue.finding.severity != Severity::Note && !clue.is_usual))
}

fn is_linked_to_step(facts: &Facts<'_>, clue: &Clue<'_>, run: &Run<'_>) -> bool {
    let Some(miss) = run.miss else { return clue.is_blocking && clue.workload.is_some() };
    let awaited = run.awaited();
    if clue.finding.kind == Kind::DroppedField {
        let is_named =
            |path: &String| path.rsplit('.').next().is_some_and(|field| excuse::has_word(&miss.quote, field));
        let is_lost_rule = |path: &String| {
            matches!(miss.kind, MissKind::WronglyAccepted { .. }) && path.ends_with("x-kubernetes-validations")
        };
        return clue.finding.paths.iter().any(|path| is_named(path) || is_lost_rule(path));
    }
    // A call that failed open lets an object in unchecked, or unchanged. Only the server's log has it, with no object.
    if clue.finding.kind == Kind::WebhookFailed && clue.request.is_none() {
        return !run.attempts.is_empty()
            && matches!(miss.kind, MissKind::WronglyAccepted { .. } | MissKind::Unmet { .. });
    }
    let is_of_scenario = |name: &str| {
        let mut kinds = run.attempts.iter().map(|(_, attempt)| &attempt.object).chain(awaited.map(|it| &it.object));
        awaited.is_some_and(|it| it.resource == name)
            || kinds.any(|object| object.kind == name || apis::is_plural_of(name, &object.kind))
    };
    if let Some(name) = &clue.unwatched {
        return clue.is_blocking
            || is_of_scenario(name)
            || (clue.times.len() > 1 && !facts.activity.has_acted_since(run.began));
    }
    let Some(request) = clue.request.filter(|_| !matches!(miss.kind, MissKind::Other)) else { return false };
    let is_awaited_object = awaited.is_some_and(|it| it.resource == request.resource && it.object.name == request.name);
    let is_in_its_namespace =
        request.namespace == run.namespace || awaited.is_some_and(|it| it.object.namespace == request.namespace);
    let is_a_probe = clue.is_usual && !request.is_write();
    is_awaited_object
        || (!is_a_probe
            && clue.happened_between(run.began, run.ended)
            && (is_in_its_namespace || is_of_scenario(&request.resource)))
}
