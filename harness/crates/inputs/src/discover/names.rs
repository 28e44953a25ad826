//! Names for rows that nobody named.

use std::{
    collections::{HashMap, HashSet},
    ffi::OsStr,
    path::Path,
};

use kubematrix_host::yaml;
use kubematrix_model::prose::{one_line, pattern};

use crate::discover::Application;

/// The last part of a path or URL that says whose it is: `gadget` for `gadget/config/default`. A chart's own name
/// comes before those of the folders around it.
pub fn of_source(source: &str) -> String {
    let path = std::fs::canonicalize(source).unwrap_or_else(|_| source.split('?').next().unwrap_or(source).into());
    let last = if path.is_dir() { path.file_name() } else { path.file_stem() };
    let parents = path.ancestors().skip(1).filter_map(Path::file_name);
    let says_nothing = pattern!(
        r"[*?\[]|^v?\d+(\.\d+)+$|^(?i:all|base|bundle|charts?|config|default|deploy|dist|download|helm|install|k8s|kubernetes|kustomization|kustomize|latest|main|manifests?|master|releases?)$"
    );
    let chart = yaml::settings(&path.join("Chart.yaml"));
    let of_chart = chart["name"].as_str().map(OsStr::new);
    let mut names = last.into_iter().chain(of_chart).chain(parents).map(|name| one_line(&name.to_string_lossy()));
    names.find(|name| !says_nothing.is_match(name)).unwrap_or_else(|| "manifests".to_owned())
}

/// What tells each application from the others of its name, if there are any.
pub fn variants(applications: &[&Application]) -> Vec<Option<String>> {
    let mut namesakes = HashMap::<&str, Vec<&Application>>::new();
    applications.iter().for_each(|it| namesakes.entry(&it.name).or_default().push(it));
    let traits = |it: &Application| [it.place.clone(), it.kind.clone(), it.namespace.clone().unwrap_or_default()];
    let mut taken = HashSet::new();
    let variant = |it: &Application| {
        let (mut rivals, mut parts) = (namesakes[&*it.name].clone(), Vec::new());
        for (index, own) in traits(it).into_iter().enumerate() {
            let before = rivals.len();
            rivals.retain(|other| traits(other)[index] == own);
            parts.extend((rivals.len() < before && !own.is_empty()).then(|| one_line(&own)));
        }
        let numbered = (2..).map(|number: usize| [&parts[..], &[number.to_string()]].concat());
        let mut choices = [parts.clone()].into_iter().chain(numbered).map(|parts| parts.join(":"));
        choices.find(|choice| taken.insert((it.name.clone(), choice.clone()))).filter(|choice| !choice.is_empty())
    };
    applications.iter().copied().map(variant).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_says_whose_files_they_are() {
        for (source, name) in [
            ("/nowhere/gadget/config/default", "gadget"),
            ("https://example.test/acme/gadget/releases/download/v1.2.3/install.yaml?a=b", "gadget"),
            ("/nowhere/gadget/*.yaml", "gadget"),
            ("/nowhere/budget.yaml", "budget"),
            ("/deploy/all.yaml", "manifests"),
        ] {
            assert_eq!(super::of_source(source), name);
        }
    }
}
