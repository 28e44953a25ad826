//! Settings that make Terraform and Argo CD overlook the fields that an operator writes into a user's object.

use kubematrix_model::{
    prose::{join, pattern, printable},
    record::Finding,
};

/// Each key or index of a path such as `spec.nodes[0]["a.b/c"]`; an index is `Err`.
fn segments(path: &str) -> impl Iterator<Item = Result<String, &str>> {
    pattern!(r#"\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|([^.\[]+)"#).captures_iter(path).map(|found| {
        match (found.get(1), found.get(2)) {
            (Some(index), _) => Err(index.as_str()),
            (_, Some(quoted)) => Ok(serde_json::from_str(quoted.as_str()).unwrap_or_default()),
            _ => Ok(found[0].to_owned()),
        }
    })
}

fn pointer(path: &str) -> String {
    let token =
        |segment: Result<String, &str>| segment.unwrap_or_else(str::to_owned).replace('~', "~0").replace('/', "~1");
    segments(path).map(|segment| format!("/{}", token(segment))).collect()
}

/// Nothing, unless the finding is drift.
pub fn settings(finding: &Finding) -> String {
    let Some((group, kind)) = finding.resource.as_deref().and_then(|it| it.split_once('/')) else {
        return String::new();
    };
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    // Setting `computed_fields` replaces its default, so the default's two entries are repeated.
    let defaults = ["metadata.annotations", "metadata.labels"];
    let own = finding.paths.iter().map(String::as_str).filter(|path| defaults.iter().all(|it| !path.starts_with(it)));
    let fields = defaults.into_iter().chain(own).map(|path| quoted(path).replace("${", "$${").replace("%{", "%%{"));
    printable(&format!(
        "\nFor Terraform's kubernetes_manifest:\n\n  computed_fields = [\n{}\n  ]\n\nFor an Argo CD Application, under spec:\n\n  ignoreDifferences:\n    - group: {}\n      kind: {}\n      jsonPointers:\n{}\n",
        join(fields.map(|field| format!("    {field},")), "\n"),
        quoted(group),
        quoted(kind),
        join(finding.paths.iter().map(|path| format!("        - {}", quoted(&pointer(path)))), "\n"),
    ))
}

#[cfg(test)]
mod tests {
    use kubematrix_model::json::field_path;

    use super::*;

    #[test]
    fn a_path_becomes_the_pointer_to_the_same_field() {
        let path = field_path(&field_path("spec.nodes[0]", "a.b/c~"), "x");
        assert_eq!(pointer(&path), "/spec/nodes/0/a.b~1c~0/x");
    }
}
