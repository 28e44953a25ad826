//! Fields that the server silently discarded.

use kubematrix_model::{
    fields::dropped,
    prose::pattern,
    record::{Finding, Kind, Severity},
    timeline::Request,
};
use serde_json::{Value, json};

pub fn finding(object: &str, kind: &str, path: &str) -> Finding {
    let field = pattern!(r#"(\["[^"]*"\]|[^.]+)$"#).find(path).map_or(path, |field| field.as_str());
    let finding = Finding::new(Kind::DroppedField, Severity::Warn, format!("the server drops `{field}` from {kind}"))
        .saying(format!("{object}: the server dropped {path}"))
        .advising("the field has no effect here; check its spelling, or require a Kubernetes or a CRD that has it");
    Finding { paths: vec![path.to_owned()], ..finding }
}

/// The paths that a successful write sent, and that the server did not keep.
pub fn paths(request: &Request) -> Vec<String> {
    let is_comparable = request.is_write()
        && request.sent.is_object()
        && request.answer.is_object()
        && request.answer["kind"] != "Status"
        && request.answer["metadata"]["deletionTimestamp"].is_null()
        && request.mutations().is_empty();
    let mut paths = match request.subresource.as_str() {
        "" if is_comparable => dropped::paths(&request.sent, &request.answer),
        "status" if is_comparable => {
            // The comparison passes over `status`, which other writes cannot set.
            let status = |object: &Value| json!({"_status": object["status"]});
            dropped::paths(&status(&request.sent), &status(&request.answer))
                .iter()
                .map(|path| path[1..].to_owned())
                .collect()
        }
        _ => Vec::new(),
    };
    // The directives of a strategic merge patch are not fields, and one of them may have asked for a removal.
    let has_directives = request.verb == "patch" && request.sent.to_string().contains("\"$patch\"");
    paths.retain(|path| !has_directives && !path.contains('$') && !path.starts_with("metadata"));
    paths
}
