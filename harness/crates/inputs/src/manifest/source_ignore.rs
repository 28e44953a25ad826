//! The files that Flux leaves out of a Git repository's artifact, by the rules of `sourceignore` in fluxcd/pkg.

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use kubematrix_host::files;

use crate::manifest::{boundary::Boundary, files::kustomization_in};

/// Those of Flux's own patterns that can match YAML. They hold only where the repository gives none.
static USUAL: LazyLock<Gitignore> = LazyLock::new(|| {
    let of_ci = ".github/ .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml";
    let others = "codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml";
    patterns(Path::new(""), &format!("{of_ci} {others}").replace(' ', "\n"))
});

pub struct SourceIgnore {
    /// `None` if nothing is left out.
    repository: Option<Boundary>,
    /// From the GitRepository's `ignore`, which outranks the files.
    of_source: Gitignore,
    /// From the `.sourceignore` of each directory.
    of_directories: RefCell<HashMap<PathBuf, Gitignore>>,
}

/// Like Git, it passes over a line that is no pattern.
fn patterns(directory: &Path, text: &str) -> Gitignore {
    let mut builder = GitignoreBuilder::new(directory);
    for line in text.lines() {
        builder.add_line(None, line).ok();
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}

impl SourceIgnore {
    pub fn nothing() -> Self {
        Self { repository: None, of_source: Gitignore::empty(), of_directories: RefCell::default() }
    }

    pub fn new(repository: &Boundary, of_source: &str) -> Self {
        let of_source = patterns(repository.root(), of_source);
        Self { repository: Some(repository.clone()), of_source, ..Self::nothing() }
    }

    /// The directories above `path` have to be canonical.
    pub fn covers(&self, path: &Path) -> bool {
        let Some(repository) = &self.repository else { return false };
        // A pattern may take back a file in a directory that another leaves out, so only files are asked about.
        if path.is_dir() {
            return kustomization_in(path).is_some_and(|file| self.covers(&file));
        }
        let Ok(inside) = path.strip_prefix(repository.root()) else { return false };
        let mut read = self.of_directories.borrow_mut();
        let directories = Vec::from_iter(path.ancestors().skip(1).take_while(|it| it.starts_with(repository.root())));
        for directory in &directories {
            read.entry(directory.to_path_buf()).or_insert_with(|| {
                let file = Some(directory.join(".sourceignore")).filter(|it| it.is_file() && repository.holds(it));
                patterns(directory, &file.and_then(|it| files::read_text(&it).ok()).unwrap_or_default())
            });
        }
        let mut lists = Vec::from_iter([&self.of_source].into_iter().chain(directories.iter().map(|it| &read[*it])));
        lists.retain(|list| !list.is_empty());
        if lists.is_empty() {
            return USUAL.matched_path_or_any_parents(inside, false).is_ignore();
        }
        let mut verdicts = lists.into_iter().map(|list| list.matched_path_or_any_parents(path, false));
        verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
    }
}
