//! Most kustomizations of a large repository only list files. Those files are read as they are, which takes a hundredth
//! of the time of a build, wherever a build is certain to give the same objects.

use std::collections::HashSet;

use kubematrix_host::files;
use kubematrix_model::{Object, json::Fields, prose::pattern};

use crate::{manifest::kustomization::Reach, sources::load::Loader};

/// `None` if it has to be built.
pub fn objects(reach: &Reach, has_variables: bool, loader: &Loader<'_>) -> Option<Vec<Object>> {
    if reach.needs_build {
        return None;
    }
    let paths = Vec::from_iter(reach.resources.iter().cloned());
    for path in &paths {
        let text = files::read_text(path).ok()?;
        if is_read_otherwise(&text) || (has_variables && text.contains('$')) {
            return None;
        }
    }
    let mut objects = loader.read(&paths).ok()?;
    let mut names = HashSet::new();
    if !objects.iter().all(|object| is_left_alone(object) && names.insert(object.reference().to_string())) {
        return None;
    }
    // kustomize's order matters for these alone.
    objects.sort_by_key(|object| (object.kind().ends_with("WebhookConfiguration"), object.is("", "Pod")));
    Some(objects)
}

/// kustomize reads YAML 1.2, and kubectl YAML 1.1. They differ on `yes`, `08`, `1e3`, dates, merges and tags.
fn is_read_otherwise(text: &str) -> bool {
    let unclear = pattern!(concat!(
        r"(?im-u)(^|[\s\[{,])",
        r"(y|n|yes|no|on|off|0\w+|\d[\d.]*[e_][\w+-]+|\d{4}-\d\d-\d\d[\w:.+-]*)",
        r"[ \t\r]*([,:\]}#]|$)",
    ));
    unclear.is_match(text) || pattern!(r"<<|!!|config\.kubernetes\.io/|config\.k8s\.io/").is_match(text)
}

/// kustomize turns every annotation into a string, and Flux does the same for labels.
fn is_left_alone(object: &Object) -> bool {
    let mut entries = object.body.entries("/metadata/annotations").chain(object.body.entries("/metadata/labels"));
    !object.body.name().is_empty() && entries.all(|(_, value)| value.is_string())
}

#[cfg(test)]
mod tests {
    use super::is_read_otherwise;

    #[test]
    fn a_scalar_that_kustomize_may_type_otherwise_needs_a_build() {
        for text in ["a: yes", "a: [On, b]", "- 0644 # mode", "{a: 1e3}", "y: 1", "a: 2024-01-02\r\n", "<<: *b"] {
            assert!(is_read_otherwise(text), "{text}");
        }
        for text in ["a: 'yes'", "a: 0", "a: online", "port: 8080", "image: a:0.1.2", "a: true"] {
            assert!(!is_read_otherwise(text), "{text}");
        }
    }
}
