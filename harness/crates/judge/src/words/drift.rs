//! Findings about changes to an object that a user wrote, which tools like Terraform see as endless change.

use kubematrix_model::{
    fields::changes::Change,
    prose::{clip, join, some_of},
    record::{Finding, Kind, Severity},
    timeline::Request,
};

pub const PATCH_THE_JSON: &str =
    "patch the JSON as it came: a type from an older client loses the fields that it does not know";

pub fn finding(request: &Request, author: &str, severity: Severity, changes: Vec<Change>) -> Option<Finding> {
    let only_removes = changes.iter().all(|change| change.after.is_none());
    let verb = if only_removes { "strips fields from" } else { "writes into" };
    let said: Vec<String> = changes.iter().map(|it| format!("{} {}", it.verb(), it.path)).collect();
    let value = |value: &Option<serde_json::Value>| {
        value.as_ref().map_or("(absent)".to_owned(), |it| clip(&it.to_string(), 200))
    };
    let quote =
        join(changes.iter().map(|it| format!("{}: {} -> {}", it.path, value(&it.before), value(&it.after))), "\n");
    let advice = match severity {
        _ if only_removes => PATCH_THE_JSON,
        Severity::Note => "",
        _ => "keep computed values in `status`, or make them defaults of the CRD",
    };
    let finding = Finding::new(Kind::Drift, severity, format!("{author} {verb} the user's {}", request.kind()));
    let finding =
        finding.saying(format!("{}: {author} {}", request.object(), some_of(&said, 4))).about(request.object());
    let (paths, resource) =
        (changes.into_iter().map(|it| it.path).collect(), Some(format!("{}/{}", request.group(), request.kind())));
    (!said.is_empty()).then(|| Finding { paths, resource, ..finding.quoting(&quote).advising(advice) })
}
