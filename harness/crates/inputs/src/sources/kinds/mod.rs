//! Every kind of source, one to a file, and the reading of an entry of `install` as one of them.

mod calls;
mod helm;
mod in_git;
mod kustomize;
mod objects;
mod olm;
mod path;
mod url;

use kubematrix_model::prose::join;
use serde_json::{Value, json};

pub use self::{
    calls::CallsSource, in_git::GitSource, kustomize::KustomizeSource, objects::ObjectsSource, olm::OlmSource,
    path::PathSource, url::UrlSource,
};
use crate::{
    config::format::{SourceKeys, SourceTable},
    sources::source::{Source, SourceKind},
};

/// Those that a config can name. Any of them may lie in a Git repository.
const KINDS: &[SourceKind] = &[kustomize::KIND, url::KIND, helm::KIND, olm::KIND, path::KIND];

/// `operator` is the name of the row.
pub(crate) fn read(keys: SourceKeys, operator: &str) -> Result<Box<dyn Source>, String> {
    let mut table = match keys {
        SourceKeys::Path(url) if url.contains("://") => SourceTable { url: Some(url), ..SourceTable::default() },
        SourceKeys::Path(path) => SourceTable { path: Some(path), ..SourceTable::default() },
        SourceKeys::Table(table) => *table,
    };
    let given = json!(table);
    for kind in KINDS {
        check_options(&given, kind.key, kind.options)?;
    }
    check_options(&given, "git", &["ref"])?;
    let chosen = Vec::from_iter(KINDS.iter().filter_map(|kind| Some((kind, given[kind.key].as_str()?))));
    let [(kind, value)] = chosen[..] else {
        let mut keys = Vec::from_iter(KINDS.iter().map(|kind| format!("`{}`", kind.key)));
        let last = keys.pop().unwrap_or_default();
        return Err(format!("a source needs exactly one of {} and {last}", join(keys, ", ")));
    };
    let (repository, reference) = (table.git.take(), table.reference.take());
    let source = (kind.read)(value.to_owned(), table, operator)?;
    Ok(match repository {
        Some(repository) => Box::new(GitSource::new(repository, reference, source)),
        None => source,
    })
}

fn check_options(given: &Value, key: &str, options: &[&str]) -> Result<(), String> {
    match options.iter().find(|option| !given[option].is_null()) {
        Some(option) if given[key].is_null() => Err(format!("`{option}` goes with `{key}`")),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[test]
    fn every_key_belongs_to_one_kind() {
        let mut claimed = Vec::from_iter(KINDS.iter().flat_map(|kind| kind.options.iter().chain([&kind.key])).copied());
        claimed.extend(["git", "ref"]);
        claimed.sort_unstable();
        let table = json!(SourceTable::default());
        let mut keys = Vec::from_iter(table.as_object().unwrap().keys());
        keys.sort_unstable();
        assert_eq!(keys, claimed);
    }

    #[test]
    fn a_source_is_written_as_it_was_read() {
        for keys in [
            json!({"path": "a.yaml"}),
            json!({"olm": "bundle", "git": "https://example.test/a", "ref": "v1"}),
            json!({"url": "https://example.test/a.yaml", "sha256": "0".repeat(64)}),
            json!({"kustomize": "base", "overlay": "namePrefix: a-", "substitute": {"A": "1"}}),
            json!({
                "helm": "a", "repo": "https://example.test", "version": "1.0.0", "name": "b", "namespace": "c",
                "major": 4, "values": ["v.yaml"], "values_yaml": "a: 1", "set": ["a=2"], "rendered_only": true,
            }),
        ] {
            let source = read(SourceKeys::deserialize(&keys).unwrap(), "gadget").unwrap();
            assert_eq!(json!(source.write(&str::to_owned)), json!(SourceTable::deserialize(&keys).unwrap()));
        }
    }
}
