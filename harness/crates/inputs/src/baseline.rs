//! The commit that a change is compared with. A [`BaselineTree`] holds its files, and knows which differ in the working tree.
//! The user's own files, index and references are only read.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use kubematrix_host::{
    files, process,
    process::scratch::{Directory, Scratch},
};
use kubematrix_model::{
    fault::BadInput,
    prose::{command_line, pattern},
};

use crate::{
    git::{self, LIMIT, git},
    manifest::boundary::top_of_checkout,
};

pub struct BaselineTree {
    pub commit: String,
    /// That of the user's checkout.
    root: PathBuf,
    /// Each file has its whole path below this, since rows are named after their folders.
    mirror: Directory,
    /// The files that differ, by their paths in the working tree, and the folders above them.
    changed: HashSet<PathBuf>,
    above_changed: HashSet<PathBuf>,
    /// A link has changed, or a file that decides which others are read.
    pub may_differ_anywhere: bool,
    /// A file of some chart has changed, or a chart has a link, which may lead to one that has.
    pub may_differ_in_a_chart: bool,
}

async fn commit_of(root: &Path, reference: &str) -> Result<String, BadInput> {
    if let Some(commit) =
        git::ask(root, &["rev-parse", "--verify", "--end-of-options", &format!("{reference}^{{commit}}")]).await
    {
        return Ok(commit);
    }
    let fetch = match reference.strip_prefix("origin/") {
        _ if pattern!("[~^]").is_match(reference) => vec!["--unshallow".to_owned()],
        Some(branch) => {
            vec!["--depth=1".to_owned(), "origin".to_owned(), format!("{branch}:refs/remotes/origin/{branch}")]
        }
        None if pattern!("^[0-9a-f]{40,}$").is_match(reference) => {
            vec!["--depth=1".to_owned(), "origin".to_owned(), reference.to_owned()]
        }
        None => vec!["--depth=1".to_owned(), "origin".to_owned(), format!("{reference}:{reference}")],
    };
    Err(BadInput::of(match git::ask(root, &["rev-parse", "--is-shallow-repository"]).await.as_deref() {
        Some("true") => format!(
            "--baseline: this shallow clone lacks `{reference}`; get it with `git fetch {}`",
            command_line(&fetch)
        ),
        _ => format!("--baseline: this repository has no tag, branch or commit `{reference}`"),
    }))
}

/// The entries of a listing that ends each with a zero byte.
async fn listed(directory: &Path, words: &[&str]) -> Result<Vec<String>> {
    Ok(process::stdout_of(git(directory).args(words), LIMIT).await?.split_terminator('\0').map(str::to_owned).collect())
}

impl BaselineTree {
    /// `inside` is a path in the user's checkout.
    pub async fn of(inside: &Path, reference: &str, scratch: &Scratch) -> Result<Self> {
        let inside = inside.canonicalize()?;
        let Some(root) = top_of_checkout(&inside) else {
            bail!(BadInput::of(format!("--baseline: `{}` is not in a Git repository", files::shown(&inside))));
        };
        let commit = commit_of(root, reference).await?;
        let tracked =
            listed(root, &["diff", "-z", "--name-only", "--no-renames", "--ignore-submodules=none", &commit, "--"])
                .await?;
        let untracked = listed(root, &["ls-files", "-z", "--others", "--exclude-standard"]).await?;
        let changed = HashSet::<_>::from_iter(tracked.iter().chain(&untracked).map(|name| root.join(name)));
        let mut tree = Self {
            commit,
            root: root.to_owned(),
            mirror: scratch.directory("baseline")?,
            above_changed: changed.iter().flat_map(|path| path.ancestors()).map(Path::to_owned).collect(),
            changed,
            may_differ_anywhere: false,
            may_differ_in_a_chart: false,
        };
        tree.check_out(root, &tree.commit).await?;
        let steers =
            |path: &PathBuf| path.ends_with(".sourceignore") || path.is_symlink() || tree.place_of(path).is_symlink();
        tree.may_differ_anywhere = tree.changed.iter().any(steers);
        let staged = listed(root, &["ls-files", "-z", "--stage"]).await?;
        let links =
            staged.iter().filter_map(|entry| Some(root.join(entry.strip_prefix("120000 ")?.split_once('\t')?.1)));
        tree.may_differ_in_a_chart = tree.changed.iter().cloned().chain(links).any(|path| tree.is_of_a_chart(&path));
        Ok(tree)
    }

    /// A directory that has changed is a submodule, and may hold charts.
    fn is_of_a_chart(&self, path: &Path) -> bool {
        let is_chart =
            |folder: &Path| folder.join("Chart.yaml").exists() || self.place_of(folder).join("Chart.yaml").exists();
        path.is_dir() || path.extension().is_some_and(|it| it == "tgz") || path.ancestors().any(is_chart)
    }

    /// With the submodules that the working tree has. Its `.git` leads to the user's own, for the remotes and the branches.
    async fn check_out(&self, checkout: &Path, commit: &str) -> Result<()> {
        let (copy, index) = (self.place_of(checkout), self.mirror.join("index"));
        fs::create_dir_all(&copy)?;
        for words in [
            ["read-tree", "--no-sparse-checkout", commit],
            ["checkout-index", "--all", &format!("--prefix={}/", copy.display())],
        ] {
            let mut command = git(checkout);
            command.env("GIT_INDEX_FILE", &index).args(["-c", "core.splitIndex=false", "-c", "core.fsmonitor=false"]);
            process::stdout_of(command.args(words), LIMIT).await?;
        }
        fs::remove_file(index)?;
        let git_directory = git::ask(checkout, &["rev-parse", "--absolute-git-dir"]).await.unwrap_or_default();
        fs::write(copy.join(".git"), format!("gitdir: {git_directory}\n"))?;
        if !copy.join(".gitmodules").exists() {
            return Ok(());
        }
        for entry in listed(checkout, &["ls-tree", "-r", "-z", commit]).await? {
            if let Some((commit, path)) = entry.strip_prefix("160000 commit ").and_then(|it| it.split_once('\t'))
                && checkout.join(path).join(".git").exists()
            {
                let submodule = checkout.join(path);
                Box::pin(self.check_out(&submodule, &commit_of(&submodule, commit).await?)).await?;
            }
        }
        Ok(())
    }

    /// Where the baseline has an absolute path of the working tree.
    pub fn place_of(&self, path: &Path) -> PathBuf {
        self.mirror.join(path.strip_prefix("/").unwrap_or(path))
    }

    /// How to name a file or a glob of the command line from the baseline's working directory. `None` if only the working
    /// tree has it.
    pub fn argument(&self, written: &str) -> Option<String> {
        let Ok(path) = std::path::absolute(written) else { return Some(written.to_owned()) };
        let Ok(target) = path.canonicalize() else { return Some(written.to_owned()) };
        if !target.starts_with(&self.root) {
            return Some(target.display().to_string());
        }
        let here = std::env::current_dir().unwrap_or_default();
        self.place_of(&target).exists().then(|| files::relative(&target, &here).display().to_string())
    }

    /// A text with the working tree's paths in the place of the baseline's.
    pub fn as_in_working_tree(&self, text: &str) -> String {
        text.replace(&*self.mirror.to_string_lossy(), "")
    }

    /// For a file or a folder, on either side.
    pub fn may_differ(&self, path: &Path) -> bool {
        let path = path.strip_prefix(&*self.mirror).map_or(path.to_owned(), |inside| Path::new("/").join(inside));
        self.above_changed.contains(&path) || path.ancestors().any(|it| self.changed.contains(it))
    }
}
