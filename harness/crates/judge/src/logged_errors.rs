//! The errors in an operator's log, grouped by message, and which of them it recovered from.

use std::collections::{BTreeMap, HashMap, HashSet};

use kubematrix_model::{
    Role,
    messages::log_line,
    timeline::{PodActivity, Seconds},
};

use crate::facts::Facts;

pub struct LoggedError<'a> {
    pub at: Seconds,
    pub pod: &'a PodActivity<'a>,
    pub line: &'a str,
    pub message: String,
    /// Its message without names and numbers.
    pub sort: String,
}

/// Those of the row under test that the row does not allow.
pub fn all<'a>(facts: &'a Facts<'a>) -> Vec<LoggedError<'a>> {
    let mut errors = Vec::new();
    for pod in facts.activity.pods_of(Role::UnderTest) {
        for &(at, line) in
            pod.lines.iter().filter(|(at, line)| *at >= facts.activity.since && !facts.policy.allows_line(line))
        {
            let Some(message) = log_line::error(line) else { continue };
            errors.push(LoggedError { at, pod, line, sort: log_line::generalised(&message), message });
        }
    }
    errors
}

/// Without those that tell of a request which was later granted, and those that a program got past as it started.
pub fn not_recovered_from<'a>(facts: &'a Facts<'a>) -> Vec<LoggedError<'a>> {
    let mut errors = all(facts);
    let up = facts.activity.up_since.unwrap_or(f64::NEG_INFINITY);
    let in_service: HashSet<String> =
        errors.iter().filter(|error| error.at > up).map(|error| error.sort.clone()).collect();
    let overcome = overcome_refusals(facts);
    let progress: HashMap<&str, Seconds> = facts
        .activity
        .pods
        .iter()
        .map(|pod| (pod.info.uid.as_str(), facts.activity.signs(pod).last_progress))
        .collect();
    errors.retain(|error| {
        let got_past_it = !in_service.contains(&error.sort) && progress[error.pod.info.uid.as_str()] > error.at;
        !got_past_it && !overcome.iter().any(|refusal| log_line::quotes(error.line, refusal))
    });
    errors
}

/// The messages of the refused requests whose work some replica has done since, or had done already.
fn overcome_refusals<'a>(facts: &Facts<'a>) -> HashSet<&'a str> {
    let mut requests = Vec::from_iter(facts.requests().filter(|(_, it)| !it.resource.is_empty() && facts.is_own(it)));
    requests.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut open: HashMap<(String, bool), Vec<&str>> = HashMap::new();
    let mut overcome = HashSet::new();
    for (_, request) in requests {
        let key = (request.key(), request.is_write());
        match request.code {
            ..400 => overcome.extend(open.remove(&key).into_iter().flatten()),
            // A write that was given up after a conflict has a finding of its own.
            409 => overcome.extend([request.refusal.message.as_str()]),
            _ => open.entry(key).or_default().push(&request.refusal.message),
        }
    }
    overcome.retain(|message| !open.values().flatten().any(|still| still == message));
    overcome
}

/// Errors of one sort together, the most frequent first.
pub fn groups<'e, 'a>(errors: impl Iterator<Item = &'e LoggedError<'a>>) -> Vec<Vec<&'e LoggedError<'a>>> {
    let mut groups: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    errors.for_each(|error| groups.entry(&error.sort).or_default().push(error));
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}
