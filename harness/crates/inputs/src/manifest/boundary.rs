//! The edge of a repository. Its manifests, charts and links may be a stranger's, so nothing that they name is read
//! unless the [`Boundary`] holds it.

use std::path::{Component, Path, PathBuf};

use kubematrix_host::{files, walk, walk::Links};
use kubematrix_model::fault::BadInput;

#[derive(Debug, Clone)]
pub struct Boundary {
    /// Canonical.
    root: PathBuf,
}

pub fn top_of_checkout(path: &Path) -> Option<&Path> {
    path.ancestors().find(|directory| directory.join(".git").exists())
}

/// Resolves a path step by step, and stops before the first link that `is_left_alone`.
fn resolve(path: &Path, is_left_alone: impl Fn(&Path) -> bool) -> PathBuf {
    let mut reached = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        let next = reached.join(part);
        if next.is_symlink() && is_left_alone(&reached) {
            break;
        }
        reached = next.canonicalize().unwrap_or(next);
    }
    reached
}

impl Boundary {
    /// That of the Git checkout in which `path` is written, even if a link there leads elsewhere. Outside Git, it is
    /// the nearest directory that holds both `path` and `base`.
    pub fn around(path: &Path, base: &Path) -> Self {
        Self::holding(&resolve(path, |parent| top_of_checkout(parent).is_some()), base)
    }

    /// The same for a path whose own links are trusted, as one in matrix.toml is.
    pub fn around_target(path: &Path, base: &Path) -> Self {
        Self::holding(&resolve(path, |_| false), base)
    }

    fn holding(resolved: &Path, base: &Path) -> Self {
        let base = resolve(base, |_| false);
        let shared = || base.ancestors().find(|directory| resolved.starts_with(directory));
        Self { root: top_of_checkout(resolved).or_else(shared).unwrap_or(&base).to_owned() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Whether a path leads to something inside, or to nothing. `.git` counts as outside, as CI keeps its token there.
    pub fn holds(&self, path: &Path) -> bool {
        let Ok(target) = path.canonicalize() else { return true };
        let is_git = |part: Component<'_>| part.as_os_str().eq_ignore_ascii_case(".git");
        target.strip_prefix(&self.root).is_ok_and(|inside| !inside.components().any(is_git))
    }

    pub fn check(&self, path: &Path) -> Result<(), BadInput> {
        if self.holds(path) { Ok(()) } else { Err(self.refusal(format!("`{}`", files::shown(path)))) }
    }

    /// `what` is a link, or a reference and the file that has it.
    pub fn refusal(&self, what: impl std::fmt::Display) -> BadInput {
        let advice = match top_of_checkout(&self.root) {
            Some(_) => "copy what it needs into the repository",
            None => "these files are in no Git checkout, so run kubematrix in the directory that holds them all",
        };
        BadInput::of(format!("{what} leads outside the repository, and is not read; {advice}"))
    }

    /// The files at any depth of one of its directories, without what tools have generated there.
    pub fn files_below(&self, directory: &Path) -> Result<Vec<PathBuf>, BadInput> {
        let is_wanted = |path: &Path| if path.is_symlink() { self.holds(path) } else { !walk::is_generated(path) };
        walk::files(directory, Links::Skip, |path| Ok(is_wanted(path)))
    }

    /// Everything at the top of the repository that it holds.
    pub fn contents(&self) -> Vec<PathBuf> {
        files::entries(&self.root).unwrap_or_default().into_iter().filter(|entry| self.holds(entry)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, os::unix::fs::symlink};

    use super::*;

    #[test]
    fn a_link_belongs_to_the_checkout_that_it_is_written_in() {
        let scratch = tempfile::tempdir().unwrap();
        let path = |name: &str| scratch.path().join(name);
        for directory in ["ours/.git", "ours/app", "theirs/.git", "theirs/app"] {
            fs::create_dir_all(path(directory)).unwrap();
        }
        symlink("../theirs", path("ours/out")).unwrap();
        symlink("app", path("ours/in")).unwrap();
        let is_held = |name: &str| Boundary::around(&path(name), scratch.path()).holds(&path(name));
        let names = ["ours/in", "ours/../theirs/app", "ours/out/app", "ours/.git"];
        assert_eq!(names.map(is_held), [true, true, false, false]);
        assert!(Boundary::around_target(&path("ours/out/app"), scratch.path()).holds(&path("theirs/app")));
    }
}
