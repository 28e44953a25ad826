//! The errors in an operator's log, grouped by message, and which of them it recovered from.

use std::collections::{BTreeMap, HashMap, HashSet};

use kubematrix_model::{
    Role,
    messages::log_line,
    prose::has_word,
    timeline::{PodActivity, Seconds},
};

use crate::{facts::Facts, played::PlayedScenario};

/// For each Pod. Healthy operators log a few errors that nothing shows them to recover from.
pub const USUAL_BUDGET: usize = 10;

/// A controller that backs off, as controller-runtime does from 5 ms, takes over half an hour to try so often.
const MOST_RETRIES: usize = 20;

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

/// Without those that tell of work which was later done, and those that a program got past as it started.
/// A flood of one message stays, whatever follows it.
pub fn not_recovered_from<'a>(facts: &'a Facts<'a>) -> Vec<LoggedError<'a>> {
    let mut errors = all(facts);
    let overcome = overcome_refusals(facts);
    let mut repeats: HashMap<(&str, String), usize> = HashMap::new();
    for error in &errors {
        *repeats.entry((&error.pod.info.uid, error.message.clone())).or_default() += 1;
    }
    let is_flood =
        |error: &LoggedError<'a>| repeats[&(error.pod.info.uid.as_str(), error.message.clone())] > MOST_RETRIES;
    errors.retain(|error| is_flood(error) || !overcome.iter().any(|refusal| log_line::quotes(error.line, refusal)));

    let mut left_behind = HashSet::new();
    for own in errors.chunk_by(|a, b| a.pod.info.uid == b.pod.info.uid) {
        let pod = own[0].pod;
        let start_ended = facts.activity.signs(pod).last_progress.min(facts.activity.up_since.unwrap_or(0.0));

        let is_left_behind = |group: &Vec<&LoggedError<'a>>| {
            let last = group[group.len() - 1];
            (group.len() <= USUAL_BUDGET && last.at < start_ended) || (!is_flood(last) && was_retried(facts, last))
        };
        left_behind.extend(
            groups(own.iter()).into_iter().filter(is_left_behind).map(|group| (&pod.info.uid, group[0].sort.clone())),
        );
    }
    errors.retain(|error| !left_behind.contains(&(&error.pod.info.uid, error.sort.clone())));
    errors
}

/// The lines of those that were logged during a scenario.
pub fn during<'a>(facts: &'a Facts<'a>, played: &PlayedScenario<'_>) -> Vec<&'a str> {
    not_recovered_from(facts)
        .into_iter()
        .filter(|error| played.was_playing_at(error.at))
        .map(|error| error.line)
        .collect()
}

/// Those lines that name the scenario's namespace or its objects. Such an error says more
/// than something that is merely missing nearby. Network errors are left out, as those may be our doing.
pub fn about<'a>(facts: &'a Facts<'a>, played: &PlayedScenario<'_>) -> Vec<&'a str> {
    let is_about_it = |line: &&str| has_word(line, played.namespace) || played.is_named_in(line);
    during(facts, played).into_iter().filter(is_about_it).filter(|line| !log_line::is_network_error(line)).collect()
}

/// Whether the last error of a sort names an object that the operator then wrote, in a scenario that went on to hold.
fn was_retried(facts: &Facts<'_>, last: &LoggedError<'_>) -> bool {
    let is_during = |played: &&PlayedScenario<'_>| played.was_playing_at(last.at);
    facts.scenarios.iter().filter(is_during).filter(|played| played.miss.is_none() && !played.was_interrupted).any(
        |played| {
            let mut later = last.pod.requests_between(last.at, played.ended);
            later.any(|(_, request)| request.is_work() && has_word(last.line, &request.name))
        },
    )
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
