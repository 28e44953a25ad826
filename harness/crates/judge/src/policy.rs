//! What a row's `fatal`, `allow` and `ignore` do to its findings.

use kubematrix_model::{
    Policy, apis,
    policy::IgnoreKeys,
    record::{Finding, Severity},
};

/// They change only warnings. Failures and notes stay as they are.
pub fn weigh<'a>(policy: &Policy, findings: impl Iterator<Item = &'a mut Finding>) {
    for finding in findings.filter(|finding| finding.severity == Severity::Warn) {
        if let Some(entry) = policy.ignore.iter().find(|entry| covers(entry, finding)) {
            finding.severity = Severity::Note;
            finding.ignored_because = Some(entry.reason.clone());
        } else if policy.fatal.contains(&finding.kind) {
            finding.severity = Severity::Fail;
        } else if policy.allow.contains(&finding.kind) {
            finding.severity = Severity::Note;
        }
    }
}

/// A note for each entry of `ignore` that silenced none of these findings.
pub fn unused(policy: &Policy, findings: &[Finding]) -> Vec<String> {
    let is_used = |entry: &IgnoreKeys| findings.iter().any(|it| it.ignored_because.as_ref() == Some(&entry.reason));
    let unused = policy.ignore.iter().filter(|entry| !is_used(entry));
    unused
        .map(|entry| format!("the entry of `ignore` for {} matched no warning of this install", entry.object))
        .collect()
}

/// The kind of a request's object may be a plural.
fn covers(entry: &IgnoreKeys, finding: &Finding) -> bool {
    let Some(object) = finding.subject.as_ref().filter(|_| entry.finding == Some(finding.kind)) else { return false };
    let (kind, name) = entry.object.split_once('/').unwrap_or((&entry.object, ""));
    let namespace = if object.namespace.is_empty() { "default" } else { &object.namespace };
    apis::is_plural_of(&object.kind.to_lowercase(), kind)
        && ["", &object.name, &format!("{namespace}/{}", object.name)].contains(&name)
}
