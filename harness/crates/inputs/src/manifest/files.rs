//! From a path that a user gave to text, and to the manifest files that it stands for.

use std::path::{Path, PathBuf};

use kubematrix_host::{
    files::{entries, read_text, shown},
    walk,
};
use kubematrix_model::{Object, fault::BadInput, prose::pattern};

pub const KUSTOMIZATIONS: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

pub fn read(path: &Path) -> Result<Vec<Object>, BadInput> {
    crate::manifest::parse(&read_text(path)?, &shown(path))
}

/// Every file's objects, or every file's problems.
pub fn read_all(
    paths: &[PathBuf],
    read: impl FnMut(&Path) -> Result<Vec<Object>, BadInput>,
) -> Result<Vec<Object>, BadInput> {
    let mut problems = BadInput::default();
    let objects =
        paths.iter().map(PathBuf::as_path).map(read).filter_map(|read| problems.keep(read)).flatten().collect();
    problems.or(objects)
}

pub fn kustomization_in(directory: &Path) -> Option<PathBuf> {
    KUSTOMIZATIONS.iter().map(|name| directory.join(name)).find(|path| path.is_file())
}

pub fn is_kustomization(directory: &Path) -> bool {
    kustomization_in(directory).is_some()
}

pub fn is_chart(path: &Path) -> bool {
    path.join("Chart.yaml").is_file() || path.extension().is_some_and(|extension| extension == "tgz")
}

/// What `kubectl -f DIRECTORY` reads.
pub fn manifests_in(directory: &Path) -> Vec<PathBuf> {
    let is_manifest = |path: &PathBuf| {
        path.is_file()
            && path.extension().is_some_and(|extension| ["yaml", "yml", "json"].iter().any(|e| extension == *e))
    };
    entries(directory).unwrap_or_default().into_iter().filter(is_manifest).collect()
}

/// Tells a manifest, even a damaged one, from the other YAML and JSON in a repository.
pub fn looks_like_manifest(path: &Path) -> bool {
    let text = read_text(path).unwrap_or_default();
    let documents = kubematrix_host::yaml::documents(&text, "");
    let Ok(documents) = documents else { return pattern!(r#"(?m)(^|\{ *|")apiVersion"? *:"#).is_match(&text) };
    // Tools' own settings have a `kind` too.
    let is_of_a_tool = pattern!(concat!(
        r"^(skaffold|config|kind\.x-k8s\.io|k3d\.io|eksctl\.io|backstage\.io|ctlptl\.dev|kuttl\.dev|kubeadm\.k8s\.io",
        r"|(chainsaw|cli)\.kyverno\.io|[\w.]*config\.k8s\.io)/"
    ));
    documents.iter().any(|(_, document)| {
        let has = |key: &str| document.get(key).is_some();
        let is_object = (has("kind") || has("apiVersion")) && (has("metadata") || has("items"));
        is_object && !is_of_a_tool.is_match(document["apiVersion"].as_str().unwrap_or_default())
    })
}

/// What a path or glob under `base` matches.
pub fn matches(base: &Path, written: &str) -> Result<Vec<PathBuf>, String> {
    let literal = base.join(written);
    if literal.exists() {
        return Ok(vec![literal]);
    }
    if !written.contains(['*', '?', '[']) {
        let cure = if written.contains('\\') { "; write paths with `/`" } else { "" };
        return Err(format!("`{}` does not exist{cure}", shown(&literal)));
    }
    let pattern = Path::new(&glob::Pattern::escape(&base.to_string_lossy())).join(written);
    let options = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    let invalid = |error: glob::PatternError| format!("`{written}` is not a valid glob: {}", error.msg);
    glob::Pattern::new(written).map_err(invalid)?;
    // The glob crate follows links for `**`, even in a circle, so a walk of ours first shows that it will end.
    if let Some((before, _)) = written.split_once("**") {
        let is_visible = |path: &Path| Ok(!path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b".")));
        for directory in matches(base, before).unwrap_or_default() {
            walk::files(&directory, walk::Links::Follow, is_visible).map_err(|problem| problem.to_string())?;
        }
    }
    let found = glob::glob_with(&pattern.to_string_lossy(), options).map_err(invalid)?;
    let found = found.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
    if found.is_empty() { Err(format!("`{written}` matches no file")) } else { Ok(found) }
}

/// The manifest files that a file, directory or glob stands for. Like kubectl, it does not enter subdirectories.
pub fn expand(base: &Path, written: &str) -> Result<Vec<PathBuf>, String> {
    let mut files = Vec::new();
    for path in matches(base, written)? {
        for file in if path.is_dir() { manifests_in(&path) } else { vec![path] } {
            let (name, directory) = (file.file_name().unwrap_or_default(), shown(file.parent().unwrap_or(base)));
            let cure = if KUSTOMIZATIONS.iter().any(|known| name == *known) {
                format!("install the directory with `{{ kustomize = \"{directory}\" }}`")
            } else if name == "Chart.yaml" {
                format!("install the chart with `{{ helm = \"{directory}\" }}`")
            } else {
                if !files.contains(&file) {
                    files.push(file);
                }
                continue;
            };
            return Err(format!("`{}` is not a manifest; {cure}, or name the manifests with a glob", shown(&file)));
        }
    }
    if files.is_empty() {
        return Err(format!(
            "`{written}` holds no .yaml, .yml or .json file; `{written}/**/*.yaml` reads subdirectories"
        ));
    }
    Ok(files)
}
