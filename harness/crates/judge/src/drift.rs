//! What the operator and its webhooks do to objects that a user wrote, which tools like Terraform see as endless change.

use std::collections::BTreeMap;

use kubematrix_model::{
    apis,
    fields::{changes, changes::Change, dropped, dropped::is_zero},
    json::Fields,
    prose::{clip, join, some_of},
    record::{Finding, Kind, Severity},
    timeline::{Request, Seconds},
};

use crate::{causes::Clue, facts::Facts};

const PATCH_THE_JSON: &str =
    "patch the JSON as it came: a type from an older client loses the fields that it does not know";

/// Every write that was stored. Those from before an upgrade say who made each object.
fn stored<'a>(facts: &Facts<'a>) -> impl Iterator<Item = (Seconds, &'a Request)> {
    facts
        .activity
        .requests
        .iter()
        .copied()
        .filter(|(_, it)| it.is_write() && it.code < 400 && it.answer.is_object() && !it.is_dry_run())
}

fn by_webhooks<'a>(facts: &Facts<'a>) -> impl Iterator<Item = (Seconds, &'a Request, Finding)> {
    let recent = stored(facts).filter(|(at, request)| *at >= facts.activity.since && request.subresource.is_empty());
    recent.flat_map(|(at, request)| mutated(request).into_iter().map(move |finding| (at, request, finding)))
}

/// What the operator and its webhooks add or change.
pub fn findings(facts: &Facts<'_>) -> Vec<Finding> {
    let mut objects: BTreeMap<_, Vec<&Request>> = BTreeMap::new();
    stored(facts).for_each(|(_, request)| objects.entry(request.key()).or_default().push(request));
    let written_back = objects.into_values().flat_map(|writes| written_back(facts, writes));
    written_back
        .chain(by_webhooks(facts).map(|(.., finding)| finding).filter(|it| it.severity == Severity::Note))
        .collect()
}

/// The fields that webhooks remove.
pub fn stripped<'a>(facts: &Facts<'a>) -> Vec<Clue<'a>> {
    let removals = by_webhooks(facts).filter(|(.., finding)| finding.severity == Severity::Warn);
    let probes = facts.requests().filter_map(|(at, request)| Some((at, request, stripped_from_probe(request)?)));
    removals.chain(probes).map(|(at, request, finding)| Clue::new(finding, at, Some(request))).collect()
}

/// Our probe has only fields that this server keeps, so any that are missing from the answer went in a webhook.
fn stripped_from_probe(request: &Request) -> Option<Finding> {
    if !request.is_harness() || request.name != Request::PROBE_POD || request.resource != "pods" || request.code >= 400
    {
        return None;
    }
    let (paths, mut webhooks) = (dropped::paths(&request.sent, &request.answer), request.mutations());
    if webhooks.iter().any(|it| it.patch.iter().any(|operation| operation["op"] == "remove")) {
        webhooks.retain(|it| it.patch.iter().any(|operation| operation["op"] == "remove"));
    }
    let cause =
        format!("the webhook {} strips newer fields from Pods: {}", webhooks.first()?.webhook, some_of(&paths, 3));
    let finding = Finding::new(Kind::Drift, Severity::Warn, cause).about("Pod").advising(PATCH_THE_JSON);
    (!paths.is_empty()).then_some(Finding { paths, ..finding })
}

/// A field that a webhook strips was not dropped by the server.
pub fn forget_drops_by_webhooks(clues: &mut Vec<Clue<'_>>) {
    let stripped = Vec::from_iter(clues.iter().map(|clue| clue.finding.clone()).filter(|it| it.kind == Kind::Drift));
    let is_stripped = |dropped: &Finding| {
        let covers =
            |it: &Finding| dropped.paths.iter().all(|path| it.paths.iter().any(|parent| path.starts_with(parent)));
        stripped.iter().any(|it| it.objects == dropped.objects && covers(it))
    };
    clues.retain(|clue| clue.finding.kind != Kind::DroppedField || !is_stripped(&clue.finding));
}

/// Puts the webhook that changed an object, and the fields that it removed, at the head of that object's refusal.
pub fn blame_webhook(refusal: Finding, request: &Request) -> Finding {
    let Some(mutation) = request.mutations().pop().filter(|_| !request.refusal.is_webhook_denial()) else {
        return refusal;
    };
    let removals =
        mutation.patch.iter().filter(|operation| operation["op"] == "remove").map(|operation| operation.text("/path"));
    let removed = Vec::from_iter(
        removals.filter(|pointer| !request.sent.pointer(pointer).is_none_or(is_zero)).map(changes::path_of),
    );
    let deed = match &removed[..] {
        [] => format!("the webhook {} changes the {}", mutation.webhook, request.kind()),
        paths => format!("the webhook {} strips {}", mutation.webhook, some_of(paths, 2)),
    };
    let paths = [removed, refusal.paths.clone()].concat();
    Finding {
        cause: format!("{deed}, and then {}", refusal.cause),
        message: format!("{deed}, and then {}", refusal.message),
        paths,
        ..refusal
    }
}

/// The operator's changes to a user's object that still stand once it has settled.
fn written_back(facts: &Facts<'_>, mut writes: Vec<&Request>) -> Vec<Finding> {
    writes.retain(|it| ["", "status"].contains(&it.subresource.as_str()));
    writes.sort_by_key(|it| it.answer.text("/metadata/resourceVersion").parse::<u64>().ok());
    let Some(first) = writes.iter().rposition(|it| it.verb == "create").filter(|&index| writes[index].is_harness())
    else {
        return Vec::new();
    };
    let (writes, last) = (&writes[first..], writes[writes.len() - 1]);
    let mut changes: Vec<Change> = Vec::new();
    for pair in writes.windows(2).filter(|pair| facts.is_own(pair[1]) && pair[0].api_version == pair[1].api_version) {
        for change in changes::between(&pair[0].answer, &pair[1].answer) {
            match changes.iter_mut().find(|earlier| earlier.pointer == change.pointer) {
                Some(earlier) => earlier.after = change.after,
                None => changes.push(change),
            }
        }
    }
    let stands =
        |it: &Change| it.before != it.after && last.answer.pointer(&it.pointer).is_some() == it.after.is_some();
    changes.retain(|it| {
        stands(it) && !it.pointer.starts_with("/status") && !it.pointer.starts_with("/metadata/finalizers")
    });
    // Changing a workload may be the operator's whole job, as it is an injector's.
    let is_harmful = |it: &Change| !apis::is_built_in(&last.api_version) && !it.pointer.starts_with("/metadata");
    let (harmful, usual) = changes.into_iter().partition(is_harmful);
    [(Severity::Warn, harmful), (Severity::Note, usual)]
        .into_iter()
        .filter_map(|(severity, changes)| finding(last, "the operator", severity, changes))
        .collect()
}

fn mutated(request: &Request) -> Vec<Finding> {
    let mut findings = Vec::new();
    for mutation in request.mutations() {
        let change = |operation: &serde_json::Value| {
            let pointer = operation.text("/path");
            let (before, after) = match operation.text("/op") {
                // The server may have put back a default, and an empty value is no loss.
                "remove"
                    if request.answer.pointer(pointer).is_some()
                        || request.sent.pointer(pointer).is_none_or(is_zero) =>
                {
                    return None;
                }
                "remove" => (request.sent.pointer(pointer), None),
                _ if is_zero(&operation["value"]) && request.answer.pointer(pointer).is_none_or(is_zero) => {
                    return None;
                }
                "replace" => (request.sent.pointer(pointer), operation.get("value")),
                _ => (None, operation.get("value")),
            };
            let is_data = !pointer.starts_with("/status") && !pointer.starts_with("/metadata/managedFields");
            is_data.then(|| Change {
                path: changes::path_of(pointer),
                pointer: pointer.to_owned(),
                before: before.cloned(),
                after: after.cloned(),
            })
        };
        let (removed, others): (Vec<Change>, _) =
            mutation.patch.iter().filter_map(change).partition(|it| it.after.is_none());
        let author = format!("the webhook {}", mutation.webhook);
        findings.extend(finding(request, &author, Severity::Warn, removed));
        findings.extend(finding(request, &author, Severity::Note, others).filter(|_| request.is_harness()));
    }
    findings
}

fn finding(request: &Request, author: &str, severity: Severity, changes: Vec<Change>) -> Option<Finding> {
    let verb = if changes.iter().all(|it| it.after.is_none()) { "strips fields from" } else { "writes into" };
    let said: Vec<String> = changes.iter().map(|it| format!("{} {}", it.verb(), it.path)).collect();
    let value = |value: &Option<serde_json::Value>| {
        value.as_ref().map_or("(absent)".to_owned(), |it| clip(&it.to_string(), 200))
    };
    let quote =
        join(changes.iter().map(|it| format!("{}: {} -> {}", it.path, value(&it.before), value(&it.after))), "\n");
    let advice = match verb {
        "writes into" if severity == Severity::Note => "",
        "writes into" => "keep computed values in `status`, or make them defaults of the CRD",
        _ => PATCH_THE_JSON,
    };
    let finding = Finding::new(Kind::Drift, severity, format!("{author} {verb} the user's {}", request.kind()));
    let finding =
        finding.saying(format!("{}: {author} {}", request.object(), some_of(&said, 4))).about(request.object());
    let (paths, resource) =
        (changes.into_iter().map(|it| it.path).collect(), Some(format!("{}/{}", request.group(), request.kind())));
    (!said.is_empty()).then(|| Finding { paths, resource, ..finding.quoting(&quote).advising(advice) })
}
