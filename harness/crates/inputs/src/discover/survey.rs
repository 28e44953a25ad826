//! A [`Survey`] lists what looks installable in a directory tree, without building any of it.

use std::path::{Path, PathBuf};

use kubematrix_host::files;
use kubematrix_model::prose::pattern;

/// Every path is canonical.
#[derive(Default)]
pub struct Survey {
    pub charts: Vec<PathBuf>,
    /// Those that no other kustomization draws on.
    pub kustomizations: Vec<PathBuf>,
    /// The directories that hold a ClusterServiceVersion, with the rest of its bundle.
    pub bundles: Vec<PathBuf>,
    /// The files in which a deployer lists its applications, such as helmfiles.
    pub application_lists: Vec<PathBuf>,
    /// The manifests that none of the above holds.
    pub files: Vec<PathBuf>,
    /// What is no manifest, or what nothing installs: other YAML, templates, tests, links, and unused patches and components.
    pub skipped: Vec<PathBuf>,
    /// The links that would be read, and that lead outside the repository.
    pub outside: Vec<PathBuf>,
}

pub fn holds_csv(file: &Path) -> bool {
    let text = files::read_text(file).unwrap_or_default();
    pattern!(r#"(?m)^kind: *["']?ClusterServiceVersion"#).is_match(&text) && !pattern!("(?m)^  uid: ").is_match(&text)
}
