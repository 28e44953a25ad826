//! A write that met "the object has been modified" and was given up, and conflicts that keep recurring.

use std::collections::BTreeMap;

use kubematrix_model::{
    fields::{changes, changes::Change},
    json::Fields,
    prose::some_of,
    record::{Finding, Kind, Severity},
    timeline::{Request, Seconds},
};

use crate::{
    facts::Facts,
    rule::{Clue, Observations, Rule},
};

pub const RULE: Rule = Rule::Finds(find);

const STORM: usize = 20;

const TIME_TO_RETRY: Seconds = 2.0;

fn revision(object: &serde_json::Value) -> Option<u64> {
    object.text("/metadata/resourceVersion").parse().ok()
}

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let mut objects: BTreeMap<_, Vec<(Seconds, &Request)>> = BTreeMap::new();
    // Replicas of an operator are meant to fight over a lock.
    for (at, request) in facts.requests().filter(|(_, it)| (it.is_write() || it.verb == "delete") && !it.is_lock()) {
        objects.entry(request.key()).or_default().push((at, request));
    }
    found.clues.extend(objects.values().filter_map(|writes| clue(facts, writes)));
}

/// `timed` are everyone's writes to one object.
fn clue<'a>(facts: &Facts<'a>, timed: &[(Seconds, &'a Request)]) -> Option<Clue<'a>> {
    let is_conflict = |request: &Request| request.code == 409 && request.reason == "Conflict" && facts.is_own(request);
    let place = timed.iter().rposition(|(_, request)| is_conflict(request))?;
    let (at, lost) = timed[place];
    // A deletion settles the matter only if it left no time for a retry.
    let in_time = timed.iter().take_while(|(later, request)| request.verb != "delete" || *later <= at + TIME_TO_RETRY);
    let writes = Vec::from_iter(in_time.map(|(_, request)| *request));
    let (before, after) = writes.split_at_checked(place)?;
    let stored = Vec::from_iter(writes.iter().copied().filter(|write| write.code < 400));

    // Requests are logged as they end, so revisions say more than order does.
    let newer =
        stored.iter().filter(|it| revision(&lost.sent).is_some() && revision(&it.answer) > revision(&lost.sent));
    let rival = newer.min_by_key(|it| revision(&it.answer)).or(before.iter().rfind(|it| it.code < 400));
    let is_own_rival = rival.is_some_and(|rival| facts.is_own(rival));
    let rival = match rival {
        _ if is_own_rival => "the operator itself".to_owned(),
        Some(rival) => rival.writer(),
        None => "another writer".to_owned(),
    };
    // A refused patch does not state its kind.
    let kind = stored.first().unwrap_or(&lost).kind();
    let finding = |cause: String, detail: String| {
        let finding =
            Finding::new(Kind::Conflict, Severity::Warn, cause).saying(format!("{}: {detail}", lost.object()));
        finding.about(lost.object()).quoting(&lost.refusal.message)
    };

    // Replicas that start together race for a while, and one of them gets the work done.
    let is_settled = is_settled(facts, lost, before, after);
    let counted_from = if is_settled && is_own_rival { facts.activity.up_since.unwrap_or(0.0) } else { 0.0 };
    let conflicts = timed.iter().filter(|(at, request)| *at >= counted_from && is_conflict(request)).count();
    if conflicts >= STORM {
        let cause = format!("the operator's writes to a {kind} conflict again and again");
        let detail = format!("{conflicts} of the operator's writes conflicted, the last with {rival}");
        return Some(Clue::new(finding(cause, detail).advising("patch only the fields that it owns"), at, Some(lost)));
    }
    let unmade = unmade_changes(lost, &stored, is_own_rival);
    if is_settled || unmade.as_ref().is_some_and(Vec::is_empty) {
        return None;
    }
    // A controller often loses to its own earlier write, and then finds nothing left to do.
    let is_usual = is_own_rival && unmade.is_none();
    let paths = Vec::from_iter(unmade.into_iter().flatten().map(|change| change.path));
    let what = if paths.is_empty() { String::new() } else { format!(" of {}", some_of(&paths, 3)) };
    let cause = format!("the operator gives up its update of a {kind} after a conflict");
    let detail = format!("the operator's update{what} lost to a write by {rival}, and was never retried");
    let finding =
        Finding { paths, ..finding(cause, detail).advising("read the object again and retry, or send a patch") };
    Some(Clue { is_usual, ..Clue::new(finding, at, Some(lost)) })
}

/// Whether any replica has written it since, or the object is being deleted, and so is not worth a retry.
fn is_settled(facts: &Facts<'_>, lost: &Request, before: &[&Request], after: &[&Request]) -> bool {
    let is_retry = |write: &Request| facts.is_own(write) && write.subresource == lost.subresource;
    let last_change_of_life =
        before.iter().rfind(|it| it.code < 400 && ["create", "delete"].contains(&it.verb.as_str()));
    after.iter().any(|write| write.code < 400 && (write.verb == "delete" || is_retry(write)))
        || last_change_of_life.is_some_and(|write| write.verb == "delete")
}

/// What a lost update was to change, and the object still lacks. `None` if that is not known.
fn unmade_changes(lost: &Request, stored: &[&Request], is_own_rival: bool) -> Option<Vec<Change>> {
    let based_on = revision(&lost.sent).filter(|_| lost.verb == "update")?;
    let read = stored.iter().find(|write| revision(&write.answer) == Some(based_on))?;
    let last = &stored.iter().max_by_key(|write| revision(&write.answer))?.answer;
    let is_status = lost.subresource == "status";
    let mut meant = changes::between(&read.answer, &lost.sent);
    meant.retain(|change| change.pointer.starts_with("/status") == is_status && !change.holds_in(last));
    // What the operator itself has set since is its later word on that field.
    meant.retain(|change| !is_own_rival || last.pointer(&change.pointer) == change.before.as_ref());
    Some(meant)
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_write_that_is_given_up_is_named_whoever_the_rival_was() {
        let write = |code, revision: &str, spec| {
            request("update", "things", code).holding(json!({"metadata": {"resourceVersion": revision}, "spec": spec}))
        };
        let lost_to = |rival: Request| {
            Story::running().ask(write(200, "1", json!({"a": 1})).by_user()).ask(rival).ask(write(
                409,
                "1",
                json!({"a": 2}),
            ))
        };
        let other_field = || write(200, "2", json!({"a": 1, "b": 1}));
        for rival in [other_field(), other_field().by_user()] {
            let verdict = lost_to(rival).verdict();
            assert_eq!(grave(&verdict), [(Kind::Conflict, Warn)]);
            assert_eq!(verdict.findings[0].paths, ["spec.a"]);
        }
        assert_eq!(grave(&lost_to(write(200, "2", json!({"a": 3}))).verdict()), []);
        assert_eq!(grave(&lost_to(other_field()).ask(write(200, "3", json!({"a": 2}))).verdict()), []);
        assert_eq!(grave(&lost_to(other_field()).ask(request("delete", "things", 200).by_user()).verdict()), []);
    }
}
