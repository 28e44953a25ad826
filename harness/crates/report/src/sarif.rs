//! The record as SARIF 2.1.0, which code scanning tools show on the lines of a pull request.

use std::collections::BTreeSet;

use kubematrix_model::{
    Origin,
    prose::one_line,
    record::{Obstruction, Record, Severity, Status, table::Table},
    version::spell,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

const UNREADABLE: &str = "unreadable";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// GitHub refuses a whole file if one result has no location.
fn location(origin: Option<&Origin>) -> Value {
    let (file, line) = origin.map_or(("matrix.toml", 1), |it| (&it.file, it.line.max(1)));
    let uri = utf8_percent_encode(file, ESCAPED).to_string();
    json!({"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line}}})
}

/// SARIF reads square brackets as a link.
fn message(text: &str) -> Value {
    json!({"text": one_line(text).replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]")})
}

pub fn render(record: &Record) -> String {
    let (table, mut rules, mut results, mut notifications) =
        (Table::of(record), BTreeSet::new(), Vec::new(), Vec::new());
    for row in &table.rows {
        for cause in row.causes() {
            let (finding, versions) = (cause.finding, spell(&cause.versions));
            let next = if finding.next.is_empty() { String::new() } else { format!(". Next: {}", finding.next) };
            rules.insert(finding.kind.to_string());
            results.extend(finding.occurrences().iter().map(|occurrence| {
                json!({
                    "ruleId": finding.kind,
                    "level": if finding.severity == Severity::Fail { "error" } else { "warning" },
                    "message": message(&format!("{} on Kubernetes {versions}: {}{next}", row.id, occurrence.message)),
                    "locations": [location(row.cells[&cause.versions[0]].place_of(occurrence.origin.as_ref()))],
                })
            }));
        }
        for stretch in row.stretches(|cell| cell.obstruction == Some(Obstruction::Damaged)) {
            rules.insert(UNREADABLE.to_owned());
            results.push(json!({
                "ruleId": UNREADABLE,
                "level": "error",
                "message": message(&format!("{} cannot be judged: {}", row.id, stretch.first.cause().unwrap_or_default())),
                "locations": [location(stretch.first.declared_at.as_ref())],
            }));
        }
        notifications.extend(row.stretches(|cell| !cell.status.is_verdict()).iter().map(|stretch| {
            let (status, cause) = (stretch.first.status, stretch.first.cause().unwrap_or_default());
            json!({"level": "warning", "message": message(&format!("{}: {status} {}: {cause}", row.id, stretch.versions))})
        }));
    }
    let rules = Vec::from_iter(rules.iter().map(|id| json!({"id": id})));
    let is_sound = table.cells().all(|cell| cell.status != Status::Error);
    let run = json!({
        "tool": {"driver": {"name": "kubematrix", "version": record.run.harness, "rules": rules}},
        "invocations": [{"executionSuccessful": is_sound, "toolExecutionNotifications": notifications}],
        "results": results,
    });
    format!(
        "{:#}\n",
        json!({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]})
    )
}
