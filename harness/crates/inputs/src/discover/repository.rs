//! Where the Git URL in a manifest leads: to the user's own working tree, or to a checkout. Either is a [`Tree`].

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
};

use kubematrix_host::files;
use kubematrix_model::{
    fault::BadInput,
    prose::{pattern, without_login},
    record::Obstruction,
};

use crate::{
    git,
    manifest::boundary::{Boundary, top_of_checkout},
    sources::{Source, kinds::GitSource, load::Loader},
};

/// The repository that is being checked.
#[derive(Default)]
pub struct Repository {
    pub root: PathBuf,
    remotes: Vec<String>,
    /// The branches that its working tree stands for: the one checked out, and the default one.
    branches: Vec<String>,
    /// By URL and reference.
    trees: RefCell<HashMap<(String, String), Result<Tree, String>>>,
    blame: Blame,
}

/// Whose doing each error is that a repository or one of its trees has given.
#[derive(Clone, Default)]
struct Blame(Rc<RefCell<Vec<(String, Obstruction)>>>);

impl Blame {
    fn note(&self, why: String, obstruction: Obstruction) -> String {
        self.0.borrow_mut().push((why.clone(), obstruction));
        why
    }

    fn of_git(&self, error: anyhow::Error, hint: &str) -> String {
        let obstruction = if error.is::<BadInput>() { Obstruction::Damaged } else { Obstruction::Unavailable };
        self.note(format!("{error:#}{hint}"), obstruction)
    }
}

#[derive(Clone)]
pub struct Tree {
    root: PathBuf,
    /// The repository and the commit's name, unless this is the working tree.
    git: Option<(String, String)>,
    blame: Blame,
}

/// The same for the HTTPS and the SSH address of one repository.
fn identity(url: &str) -> String {
    let bare = pattern!(r"^(\w+://)?([^/@]*@)?|(\.git)?/*$").replace_all(url, "");
    pattern!(r":(\d+/)?").replace(&bare, "/").to_lowercase()
}

impl Repository {
    /// The one that holds `directory`. Outside any, the directory itself is the root.
    pub async fn around(directory: &Path) -> Self {
        let directory = &directory.canonicalize().unwrap_or_default();
        let ask = async |words: &[&str]| git::ask(directory, words).await.unwrap_or_default();
        let remotes = ask(&["config", "--get-regexp", r"^remote\..*\.url$"]).await;
        let default = ask(&["symbolic-ref", "--short", "refs/remotes/origin/HEAD"]).await.replace("origin/", "");
        let usual = ["", "HEAD", "main", "master"].map(str::to_owned);
        Self {
            root: top_of_checkout(directory).unwrap_or(directory).to_owned(),
            trees: RefCell::default(),
            blame: Blame::default(),
            remotes: remotes.lines().filter_map(|line| Some(identity(line.split_once(' ')?.1))).collect(),
            branches: usual.into_iter().chain([default, ask(&["branch", "--show-current"]).await]).collect(),
        }
    }

    pub fn working_tree(&self) -> Tree {
        Tree { root: self.root.clone(), git: None, blame: self.blame.clone() }
    }

    /// For an application that could not be followed, for this reason.
    pub fn obstruction(&self, why: &str) -> Obstruction {
        self.blame
            .0
            .borrow()
            .iter()
            .find(|(error, _)| why.contains(error))
            .map_or(Obstruction::Unfollowed, |(_, it)| *it)
    }

    /// `reference` may also be a range of semver tags.
    pub async fn tree(&self, loader: &Loader<'_>, url: &str, reference: &str) -> Result<Tree, String> {
        let key = (url.to_owned(), reference.to_owned());
        if let Some(known) = self.trees.borrow().get(&key) {
            return known.clone();
        }
        let tree = self.look_up(loader, url, reference).await;
        self.trees.borrow_mut().entry(key).or_insert(tree).clone()
    }

    /// Whether the URL, or its mirror, is a remote of this repository or its very directory. A copy with no remote on a
    /// server, as an archive is, goes by the name of its directory.
    fn is_at(&self, loader: &Loader<'_>, url: &str) -> bool {
        let (own, written, mirrored) =
            (identity(&self.root.to_string_lossy()), identity(url), identity(&loader.cache.mirrored(url)));
        let has_no_server = self.remotes.iter().all(|remote| remote.starts_with(['/', '.']));
        let has_its_name = own.rsplit('/').next() == written.rsplit('/').next();
        self.remotes.contains(&written)
            || self.remotes.contains(&mirrored)
            || (mirrored != written && mirrored == own)
            || (has_no_server && has_its_name && git::is_url(url))
    }

    async fn look_up(&self, loader: &Loader<'_>, url: &str, reference: &str) -> Result<Tree, String> {
        let (git, is_own) = (loader.git, self.is_at(loader, url));
        if is_own && self.branches.iter().any(|branch| branch == reference) {
            return Ok(self.working_tree());
        }
        if !is_own && (!git::is_url(url) || url.starts_with("file:")) {
            return Err(format!("`{}` is not the URL of a Git server", without_login(url)));
        }
        let (repository, here) = (if is_own { files::shown(&self.root) } else { url.to_owned() }, Path::new("."));
        let mut reference = Some(reference).filter(|it| !it.is_empty()).unwrap_or("HEAD").to_owned();
        if pattern!(r"[*<>~^]|\.x$").is_match(&reference) {
            let range = pattern!(r"(\d) +([<>])").replace_all(&reference, "$1, $2").parse::<semver::VersionReq>();
            let tags = git.tags(&repository, here).await.map_err(|error| self.blame.of_git(error, ""))?;
            let mut releases = crate::tags::releases(&tags, "{release}").into_iter();
            let newest = releases.rfind(|it| range.as_ref().is_ok_and(|range| range.matches(&it.version)));
            reference = newest.ok_or(format!("no tag of {} is in `{reference}`", without_login(url)))?.name;
        }
        let hint = if self.remotes.is_empty() { "; if that is this repository, add it as a Git remote" } else { "" };
        let (root, _) =
            git.tree(&repository, here, &reference, "").await.map_err(|error| self.blame.of_git(error, hint))?;
        Ok(Tree {
            root: root.canonicalize().map_err(|error| error.to_string())?,
            git: Some((repository, reference)),
            blame: self.blame.clone(),
        })
    }
}

impl Tree {
    /// The canonical path of a file or directory that a manifest names. It has to lie inside the tree.
    pub fn find(&self, written: &str) -> Result<PathBuf, String> {
        let (path, boundary) = (self.root.join(written.trim_start_matches('/')), self.boundary());
        if !boundary.holds(&path) {
            return Err(boundary.refusal(format!("`{written}`")).to_string());
        }
        path.canonicalize()
            .map_err(|_| self.blame.note(format!("its repository has no `{written}`"), Obstruction::Damaged))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn has_empty_submodule_in(&self, folder: &str) -> bool {
        let listed = self.find(".gitmodules").ok().and_then(|file| files::read_text(&file).ok()).unwrap_or_default();
        let mut paths =
            pattern!(r"(?m)^\s*path *= *(\S+)").captures_iter(&listed).map(|found| PathBuf::from(&found[1]));
        paths.any(|path| {
            path.starts_with(folder) && files::entries(&self.root.join(&path)).unwrap_or_default().is_empty()
        })
    }

    pub fn boundary(&self) -> Boundary {
        Boundary::around_target(&self.root, &self.root)
    }

    /// A path that [`Tree::find`] gave, as a source in this tree names it.
    pub fn name(&self, path: &Path) -> String {
        if self.git.is_some() { files::relative(path, &self.root).display().to_string() } else { files::shown(path) }
    }

    pub fn holding(&self, source: Box<dyn Source>) -> Box<dyn Source> {
        match self.git.clone() {
            Some((repository, reference)) => Box::new(GitSource::new(repository, Some(reference), source)),
            None => source,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_repository_has_many_addresses() {
        for url in ["https://me:pw@Example.test/a/b.git", "git@example.test:a/b", "ssh://git@example.test:22/a/b.git/"]
        {
            assert_eq!(super::identity(url), "example.test/a/b");
        }
    }
}
