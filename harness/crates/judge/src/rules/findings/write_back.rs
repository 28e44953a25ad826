//! The operator's changes to a user's object that still stand once it has settled.

use std::collections::BTreeMap;

use kubematrix_model::{
    apis,
    fields::{changes, changes::Change},
    json::Fields,
    record::{Finding, Severity},
    timeline::Request,
};

use crate::{
    facts::Facts,
    rule::{Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let mut objects: BTreeMap<_, Vec<&Request>> = BTreeMap::new();
    facts.stored_writes().for_each(|(_, request)| objects.entry(request.key()).or_default().push(request));
    found.findings.extend(objects.into_values().flat_map(|writes| written_back(facts, writes)));
}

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
        .filter_map(|(severity, changes)| words::drift::finding(last, "the operator", severity, changes))
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn the_spec_is_the_users_and_the_status_is_not() {
        let write = |verb, body| Request {
            api_version: "example.test/v1".to_owned(),
            ..request(verb, "things", 200).holding(body)
        };
        let then = |body| {
            Story::running()
                .ask(write("create", json!({"spec": {"a": 1}})).by_user())
                .ask(write("update", body))
                .verdict()
        };
        assert_eq!(grave(&then(json!({"spec": {"a": 2}}))), [(Kind::Drift, Warn)]);
        assert_eq!(grave(&then(json!({"spec": {"a": 1}, "status": {"a": 2}}))), []);
    }
}
