//! A program that writes one object again and again, and changes nothing by it.

use std::collections::BTreeSet;

use kubematrix_model::{
    Role, apis,
    fields::{changes, changes::Change},
    prose::some_of,
    record::{Finding, Kind, Severity},
    timeline::{Repeats, Request},
};

use crate::{
    facts::Facts,
    rule::{Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let workloads = facts.activity.workloads(Role::UnderTest);
    let mut seen = BTreeSet::new();

    for pods in workloads {
        for repeats in facts.activity.repeats(&pods) {
            let request = repeats.writes[0].1;
            found.findings.extend(of_series(&facts.name_of(pods[0]), &repeats).filter(|_| seen.insert(request.key())));
        }
    }
}

/// What a write that changed nothing was trying to change.
fn undone_by_server(request: &Request) -> Vec<String> {
    let mut paths = words::dropped_field::paths(request);
    if paths.is_empty() && request.verb == "update" {
        let is_status = request.subresource == "status";
        let differences = changes::between(&request.sent, &request.answer).into_iter();
        paths.extend(
            differences
                .filter(|it| it.pointer.starts_with("/status") == is_status && it.pointer.matches('/').count() > 1)
                .map(|it| it.path),
        );
    }
    paths
}

fn of_series(who: &str, repeats: &Repeats<'_>) -> Option<Finding> {
    let writes = &repeats.writes;
    let (mut futile, mut paths) = (0, BTreeSet::new());
    for (index, (_, request)) in writes.iter().enumerate().skip(1) {
        let changes = changes::between(&writes[index - 1].1.answer, &request.answer);
        let undoes_the_last = index > 1
            && changes::between(&writes[index - 2].1.answer, &request.answer).iter().all(Change::is_of_a_timestamp);
        if changes.iter().all(Change::is_of_a_timestamp) || undoes_the_last {
            futile += 1;
            paths.extend(if changes.is_empty() {
                undone_by_server(request)
            } else {
                changes.into_iter().map(|it| it.path).collect()
            });
        }
    }
    if futile < repeats.threshold() {
        return None;
    }
    let ((first, request), (last, _), paths) = (writes[0], writes[writes.len() - 1], Vec::from_iter(paths));
    let (at_issue, advice) = match &paths[..] {
        [] => (
            String::new(),
            "compare only the fields that the operator sets: the server may fill in a default on this version",
        ),
        paths => {
            (format!(", over {}", some_of(paths, 3)), "write only when something that the server keeps has changed")
        }
    };
    let kind = apis::kind_of(&request.api_version, &request.resource).unwrap_or(request.kind());
    let finding = Finding::new(
        Kind::HotLoop,
        Severity::Warn,
        format!("{who} rewrites the same {kind} again and again{at_issue}"),
    )
    .saying(format!(
        "{}: {who} wrote it {} times in {:.1} s to no effect{at_issue}",
        request.object(),
        writes.len(),
        last - first
    ))
    .about(request.object())
    .advising(advice);
    Some(Finding { paths, ..finding })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn writes_that_make_progress_are_no_loop() {
        let twelve = |value: fn(u32) -> u32| {
            let write = |turn| request("update", "things", 200).holding(json!({"spec": {"a": value(turn)}}));
            grave(&(0..12).map(write).fold(Story::running(), Story::ask).verdict())
        };
        assert_eq!(twelve(|_| 1), [(Kind::HotLoop, Warn)]);
        assert_eq!(twelve(|turn| turn), []);
    }
}
