//! Writes of the operator's that met "the object has been modified": those that it gave up, and conflicts that keep
//! recurring.

use std::collections::BTreeMap;

use kubematrix_model::{
    fields::changes,
    json::Fields,
    prose::some_of,
    record::{Finding, Kind, Severity},
    timeline::{Request, Seconds},
};

use crate::{causes::Clue, facts::Facts};

const STORM: usize = 20;
const TIME_TO_RETRY: Seconds = 2.0;

fn revision(object: &serde_json::Value) -> Option<u64> {
    object.text("/metadata/resourceVersion").parse().ok()
}

pub fn clues<'a>(facts: &Facts<'a>) -> Vec<Clue<'a>> {
    let mut objects: BTreeMap<_, Vec<(Seconds, &Request)>> = BTreeMap::new();
    // Replicas of an operator are meant to fight over a lock.
    for (at, request) in facts.requests().filter(|(_, it)| (it.is_write() || it.verb == "delete") && !it.is_lock()) {
        objects.entry(request.key()).or_default().push((at, request));
    }
    let clue = |writes: &Vec<(Seconds, &'a Request)>| {
        let &(at, lost) = writes.iter().rfind(|(_, request)| request.code == 409 && facts.is_own(request))?;
        // A deletion settles the matter only if it left no time for a retry.
        let is_late_deletion =
            |(later, request): &&(Seconds, &Request)| request.verb == "delete" && *later > at + TIME_TO_RETRY;
        let writes = writes.iter().take_while(|write| !is_late_deletion(write));
        let finding = of_object(facts, &Vec::from_iter(writes.map(|(_, request)| *request)))?;
        Some(Clue::new(finding, at, Some(lost)))
    };
    objects.values().filter_map(clue).collect()
}

fn of_object(facts: &Facts<'_>, writes: &[&Request]) -> Option<Finding> {
    let is_own = |request: &Request| facts.is_own(request);
    let is_conflict = |request: &&Request| is_own(request) && request.code == 409 && request.reason == "Conflict";
    let (place, conflicts) =
        (writes.iter().rposition(is_conflict)?, writes.iter().copied().filter(is_conflict).count());
    let (lost, stored) = (writes[place], || writes.iter().copied().filter(|it| it.code < 400));
    // Events are logged as they end, so revisions say more than order does.
    let newer = stored().filter(|it| revision(&lost.sent).is_some() && revision(&it.answer) > revision(&lost.sent));
    let rival =
        newer.min_by_key(|it| revision(&it.answer)).or(writes[..place].iter().copied().rfind(|it| it.code < 400));
    let rival_name = rival.map_or("another writer".to_owned(), |it| {
        if is_own(it) { "the operator itself".to_owned() } else { it.writer() }
    });
    let finding = |cause: String, detail: String, advice: &str| {
        let finding =
            Finding::new(Kind::Conflict, Severity::Warn, cause).saying(format!("{}: {detail}", lost.object()));
        Some(finding.about(lost.object()).quoting(&lost.refusal.message).advising(advice))
    };
    if conflicts >= STORM {
        let detail = format!("{conflicts} of the operator's writes conflicted, the last with {rival_name}");
        return finding(
            format!("the operator's writes to a {} conflict again and again", lost.kind()),
            detail,
            "patch only the fields that it owns",
        );
    }
    let is_settled =
        |it: &&Request| it.code < 400 && (it.verb == "delete" || (is_own(it) && it.subresource == lost.subresource));
    // An update of an object that is being deleted is not worth a retry.
    let last_change_of_life =
        writes[..place].iter().rfind(|it| it.code < 400 && ["create", "delete"].contains(&it.verb.as_str()));
    if writes[place..].iter().any(is_settled)
        || last_change_of_life.is_some_and(|it| it.verb == "delete")
        || rival.is_some_and(is_own)
    {
        return None;
    }
    let read = stored().find(|it| revision(&it.answer).is_some() && revision(&it.answer) == revision(&lost.sent));
    let mut meant = read.filter(|_| lost.verb == "update").map(|read| changes::between(&read.answer, &lost.sent));
    if let Some((meant, last)) = meant.as_mut().zip(stored().max_by_key(|it| revision(&it.answer))) {
        let is_status = lost.subresource == "status";
        meant.retain(|change| change.pointer.starts_with("/status") == is_status && !change.holds_in(&last.answer));
        if meant.is_empty() {
            return None;
        }
    }
    let paths: Vec<String> = meant.unwrap_or_default().into_iter().map(|change| change.path).collect();
    let what = if paths.is_empty() { String::new() } else { format!(" of {}", some_of(&paths, 3)) };
    let detail = format!("the operator's update{what} lost to a write by {rival_name}, and was never retried");
    let cause = format!("the operator gives up its update of a {} after a conflict", lost.kind());
    finding(cause, detail, "read the object again and retry, or send a patch")
        .map(|finding| Finding { paths, ..finding })
}
