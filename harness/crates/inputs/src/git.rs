//! Git repositories, by running git. [`Git`] lists their tags and checks out their commits in the run's scratch
//! directory, so that a user's own working tree is never changed.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, PoisonError},
    time::Duration,
};

use anyhow::{Result, bail};
use kubematrix_host::{
    cache::Cache,
    files, process,
    process::{
        Command,
        scratch::{Directory, Scratch},
    },
};
use kubematrix_model::{
    digest::digest_of,
    fault::{BadInput, NoVerdict, Unavailable},
    prose::{last_lines, pattern, without_login},
};
use tokio::sync::Mutex;

pub(crate) const LIMIT: Duration = Duration::from_secs(900);

pub struct Git {
    cache: Arc<Cache>,
    scratch: Arc<Scratch>,
    /// The cache's copy of each URL, which is brought up to date once in a run.
    fetched: Mutex<HashMap<String, Result<PathBuf, NoVerdict>>>,
    /// Held while a tree is checked out, so that two sources do not both make it.
    checking_out: Mutex<()>,
    /// By commit and purpose, each with the name of its tag or branch.
    trees: std::sync::Mutex<HashMap<(String, String), (Directory, String)>>,
}

pub fn is_url(repository: &str) -> bool {
    pattern!(r"^\w+://|^[\w.-]+@[\w.-]+:").is_match(repository)
}

pub(crate) fn git(directory: &Path) -> Command {
    let mut git = process::command("git");
    git.current_dir(directory).args(["-c", "core.hooksPath=/dev/null"]);
    // These are set inside a Git hook, and would lead every command to the user's own index.
    git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
    git.env("GIT_TERMINAL_PROMPT", "0").env("GIT_LFS_SKIP_SMUDGE", "1").env("GIT_OPTIONAL_LOCKS", "0");
    git
}

/// What git prints, or `None` if it fails.
pub async fn ask(directory: &Path, words: &[&str]) -> Option<String> {
    Some(process::stdout_of(git(directory).args(words), LIMIT).await.ok()?.trim_end().to_owned())
}

impl Git {
    pub fn new(cache: &Arc<Cache>, scratch: &Arc<Scratch>) -> Self {
        Self {
            cache: cache.clone(),
            scratch: scratch.clone(),
            fetched: Mutex::default(),
            checking_out: Mutex::default(),
            trees: Default::default(),
        }
    }

    /// A directory in which git finds the repository. A path is relative to `base`.
    async fn directory(&self, repository: &str, base: &Path) -> Result<PathBuf> {
        if kubematrix_host::os::host::on_path("git", &[]).is_none() {
            bail!(Unavailable("git is not installed".to_owned()));
        }
        if !is_url(repository) {
            let directory = base.join(repository);
            if ask(&directory, &["rev-parse", "--git-dir"]).await.is_none() {
                bail!(BadInput::of(format!("`{}` is not in a Git repository", files::shown(&directory))));
            }
            return Ok(directory);
        }
        let mut fetched = self.fetched.lock().await;
        if !fetched.contains_key(repository) {
            fetched.insert(
                repository.to_owned(),
                self.fetch(&self.cache.mirrored(repository)).await.map_err(NoVerdict::from),
            );
        }
        Ok(fetched[repository].clone()?)
    }

    async fn fetch(&self, url: &str) -> Result<PathBuf> {
        let (shown, copy) = (without_login(url), self.cache.root().join("git").join(&digest_of(url.as_bytes())[..24]));
        let is_stored = copy.join("fetched").exists();
        let why_not = if self.cache.is_offline() && !url.starts_with("file:") {
            "--offline forbids it".to_owned()
        } else {
            let _lock = kubematrix_host::cache::CacheEntry::at(&copy).lock().await?;
            std::fs::create_dir_all(&copy)?;
            process::stdout_of(git(&copy).args(["init", "--quiet", "--bare"]), LIMIT).await?;
            let mut fetch = git(&copy);
            // A URL may come from a manifest, and some of git's other transports run commands.
            fetch.env("GIT_ALLOW_PROTOCOL", "https:http:ssh:git:file");
            fetch.args(["-c", "http.lowSpeedLimit=1", "-c", "http.lowSpeedTime=15"]);
            fetch.envs(
                std::env::var_os("GIT_SSH_COMMAND")
                    .is_none()
                    .then_some(("GIT_SSH_COMMAND", "ssh -o BatchMode=yes -o ConnectTimeout=15")),
            );
            fetch.args([
                "fetch",
                "--quiet",
                "--prune",
                "--update-shallow",
                "--",
                url,
                "+refs/heads/*:refs/heads/*",
                "+refs/tags/*:refs/tags/*",
            ]);
            let output = process::output(fetch.arg("+HEAD:refs/remotes/origin/HEAD"), LIMIT).await?;
            if output.succeeded() {
                std::fs::write(copy.join("fetched"), "")?;
                return Ok(copy);
            }
            last_lines(&output.stderr, 1)
        };
        if !is_stored {
            bail!(Unavailable(format!(
                "cannot fetch {shown} ({}); --mirror names another place",
                why_not.rsplit("': ").next().unwrap_or_default()
            )));
        }
        if !self.cache.is_offline() {
            self.cache.note(format!("using the stored copy of {shown}: {why_not}"));
        }
        Ok(copy)
    }

    pub async fn tags(&self, repository: &str, base: &Path) -> Result<Vec<String>> {
        let directory = self.directory(repository, base).await?;
        Ok(process::stdout_of(git(&directory).args(["tag", "--list"]), LIMIT)
            .await?
            .lines()
            .map(str::to_owned)
            .collect())
    }

    /// The directory that `repository` names, as it is at a tag, branch or commit, with that commit's hash. Those who
    /// give the same `purpose` share one tree.
    pub async fn tree(
        &self,
        repository: &str,
        base: &Path,
        reference: &str,
        purpose: &str,
    ) -> Result<(PathBuf, String)> {
        let directory = self.directory(repository, base).await?;
        let (local, remote) = (format!("{reference}^{{commit}}"), format!("origin/{reference}^{{commit}}"));
        let mut commit = None;
        for name in if is_url(repository) { [remote, local] } else { [local, remote] } {
            commit = commit.or(ask(&directory, &["rev-parse", "--verify", "--end-of-options", &name]).await);
        }
        let Some(commit) = commit else {
            bail!(BadInput::of(format!("{} has no tag, branch or commit `{reference}`", without_login(repository))));
        };
        let prefix = ask(&directory, &["rev-parse", "--show-prefix"]).await.unwrap_or_default();
        let (key, trees) = ((commit.clone(), format!("{reference} {purpose}")), || {
            self.trees.lock().unwrap_or_else(PoisonError::into_inner)
        });
        let _turn = self.checking_out.lock().await;
        if !trees().contains_key(&key) {
            let tree = self.scratch.directory("tree")?;
            let source = ask(&directory, &["rev-parse", "--absolute-git-dir"]).await.unwrap_or_default();
            process::stdout_of(
                git(&tree).args(["clone", "--quiet", "--shared", "--no-checkout", "--", &source, "."]),
                LIMIT,
            )
            .await?;
            process::stdout_of(git(&tree).args(["checkout", "--quiet", "--detach", &commit]), LIMIT).await?;
            trees().insert(key.clone(), (tree, reference.to_owned()));
        }
        Ok((trees()[&key].0.join(prefix), commit))
    }

    /// The text with each path in a tree written as git writes it: `v1.2.0:deploy/app.yaml`.
    pub fn label(&self, text: &str) -> String {
        let trees = self.trees.lock().unwrap_or_else(PoisonError::into_inner);
        trees.values().fold(text.to_owned(), |text, (tree, reference)| {
            [tree.display().to_string(), files::shown(tree)]
                .iter()
                .fold(text, |text, path| text.replace(&format!("{path}/"), &format!("{reference}:")))
        })
    }
}
