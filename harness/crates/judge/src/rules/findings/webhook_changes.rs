//! What a mutating webhook adds to an object, and the fields that it strips.

use kubematrix_model::{
    ObjectRef,
    fields::{changes, changes::Change, dropped, dropped::is_zero},
    json::Fields,
    prose::some_of,
    record::{Finding, Kind, Severity},
    timeline::Request,
};

use crate::{
    facts::Facts,
    rule::{Clue, Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let mut stripped = Vec::new();
    for (at, request) in
        facts.stored_writes().filter(|(at, it)| *at >= facts.activity.since && it.subresource.is_empty())
    {
        for finding in mutated(request) {
            match finding.severity {
                Severity::Note => found.findings.push(finding),
                _ => stripped.push(Clue::new(finding, at, Some(request))),
            }
        }
    }
    for (at, request) in facts.requests() {
        stripped.extend(stripped_from_probe(request).map(|finding| Clue::new(finding, at, Some(request))));
    }
    found.clues.retain(|clue| !stripped.iter().any(|removal| accounts_for(&removal.finding, &clue.finding)));
    found.clues.extend(stripped);
}

/// A field that a webhook strips was not dropped by the server.
fn accounts_for(removal: &Finding, dropped: &Finding) -> bool {
    dropped.kind == Kind::DroppedField
        && removal.objects == dropped.objects
        && dropped.paths.iter().all(|path| removal.paths.iter().any(|parent| path.starts_with(parent)))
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
    let finding = Finding::new(Kind::Drift, Severity::Warn, cause)
        .about(ObjectRef { kind: "Pod".to_owned(), ..ObjectRef::default() })
        .advising(words::drift::PATCH_THE_JSON);
    (!paths.is_empty()).then_some(Finding { paths, ..finding })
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
        findings.extend(words::drift::finding(request, &author, Severity::Warn, removed));
        findings
            .extend(words::drift::finding(request, &author, Severity::Note, others).filter(|_| request.is_harness()));
    }
    findings
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_stripped_field_warns_unless_it_was_empty() {
        let stripping = |value: u32| {
            let note = json!({"webhook": "w.test", "patch": [{"op": "remove", "path": "/spec/a"}]});
            let annotations = [("patch.webhook.admission.k8s.io/round_0_index_0".to_owned(), note.to_string())].into();
            let write = request("create", "things", 201).holding(json!({"spec": {}})).by_user();
            grave(
                &Story::running().ask(Request { annotations, sent: json!({"spec": {"a": value}}), ..write }).verdict(),
            )
        };
        assert_eq!(stripping(1), [(Kind::Drift, Warn)]);
        assert_eq!(stripping(0), []);
    }
}
