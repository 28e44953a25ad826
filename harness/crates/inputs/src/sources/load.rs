//! Install sources made ready before any cluster starts. The [`Loader`] reads, downloads and builds each one once.

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

use anyhow::Result;
use kubematrix_host::{cache::Cache, files, process::scratch::Scratch, yaml};
use kubematrix_model::{
    Object,
    fault::{BadInput, NoVerdict},
};
use serde_json::Value;

use crate::{
    config::Located,
    git::Git,
    manifest,
    manifest::{boundary::Boundary, export},
    sources::Installable,
};

/// A source, and a digest of its content.
#[derive(Clone)]
pub struct Loaded {
    pub source: Arc<Installable>,
    pub digest: String,
    /// The version that a chart or a bundle gives itself.
    pub version: Option<String>,
    /// The objects that were left out because they are encrypted.
    pub encrypted: Vec<Object>,
}

impl Loaded {
    pub(super) fn new(source: Installable, digest: String) -> Self {
        Self { source: Arc::new(source), digest, version: None, encrypted: Vec::new() }
    }

    /// Plain objects. An encrypted one is left out, and an empty Secret stands in for one that is encrypted.
    pub(super) fn of_objects(objects: Vec<Object>, digest: String) -> Result<Self> {
        let (encrypted, plain): (Vec<_>, Vec<_>) = objects.into_iter().partition(Object::is_encrypted);
        let stand_ins = encrypted.iter().filter(|it| it.is("", "Secret")).map(export::emptied);
        let objects = export::as_written(plain.into_iter().chain(stand_ins).collect())?;
        Ok(Self { encrypted, ..Self::new(Installable::Objects(objects), digest) })
    }
}

/// Where a source is named.
pub struct Site<'a> {
    /// Its entry in the config, for problems to point to.
    pub entry: &'a Located<()>,
    /// What its paths are relative to.
    pub base: &'a Path,
    /// The row's.
    pub namespace: &'a str,
}

#[derive(Clone)]
pub enum LoadError {
    /// The user must mend it.
    Input(BadInput),
    Other(NoVerdict),
}

impl From<anyhow::Error> for LoadError {
    fn from(error: anyhow::Error) -> Self {
        error.downcast().map_or_else(|error| Self::Other(error.into()), Self::Input)
    }
}

impl LoadError {
    pub(super) fn into_error(self) -> anyhow::Error {
        match self {
            Self::Input(problems) => problems.into(),
            Self::Other(why) => why.into(),
        }
    }
}

impl std::fmt::Display for LoadError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Input(problems) => problems.fmt(f),
            Self::Other(NoVerdict::Unavailable(reason) | NoVerdict::HarnessError(reason)) => f.write_str(reason),
        }
    }
}

/// The outcomes of some work, by key. Those who ask for one at the same time share the work.
pub(super) struct Memo<T>(RefCell<HashMap<String, Rc<Outcome<T>>>>);

type Outcome<T> = tokio::sync::OnceCell<Result<T, LoadError>>;

impl<T: Clone> Memo<T> {
    fn new() -> Self {
        Self(RefCell::default())
    }

    pub async fn get(&self, key: String, work: impl AsyncFnOnce() -> Result<T, LoadError>) -> Result<T, LoadError> {
        let outcome = self.0.borrow_mut().entry(key).or_default().clone();
        outcome.get_or_init(|| work()).await.clone()
    }
}

pub struct Loader<'a> {
    pub cache: &'a Cache,
    pub scratch: &'a Scratch,
    pub git: &'a Git,
    /// The caller has looked into the subdirectories of each directory that it loads.
    pub searches_subdirectories: bool,
    /// What stands for the repository of files that are in no Git checkout. Default: the base of their paths.
    pub top_directory: Option<PathBuf>,
    /// Some of a repository's rows may have been left out, so that even a lone one is among others.
    pub is_for_a_gate: bool,
    /// A later `prepare` may change the files, so each chart is installed from a copy.
    pub(super) copies_charts: bool,
    files: RefCell<HashMap<PathBuf, Result<Vec<Object>, BadInput>>>,
    pub(super) sources: Memo<Loaded>,
    pub(super) pulled_charts: Memo<PathBuf>,
    indexes: Memo<Rc<Value>>,
}

impl<'a> Loader<'a> {
    pub fn new(cache: &'a Cache, scratch: &'a Scratch, git: &'a Git) -> Self {
        Self {
            cache,
            scratch,
            git,
            searches_subdirectories: false,
            top_directory: None,
            is_for_a_gate: false,
            copies_charts: false,
            files: RefCell::default(),
            sources: Memo::new(),
            pulled_charts: Memo::new(),
            indexes: Memo::new(),
        }
    }

    /// The index.yaml of a chart repository.
    pub(crate) async fn index(&self, repository: &str) -> Result<Rc<Value>> {
        let url = format!("{}/index.yaml", repository.trim_end_matches('/'));
        let fetch = async || Ok(Rc::new(yaml::settings(&self.cache.url(&url, None).await?)));
        self.indexes.get(url.clone(), fetch).await.map_err(LoadError::into_error)
    }

    /// The repository of a path that a source names.
    pub(super) fn boundary(&self, site: &Site<'_>, written: &str) -> Boundary {
        let base = site.base;
        let (path, top) = (base.join(written), self.top_directory.as_deref().unwrap_or(base));
        // A config is trusted like a Makefile, but a release that we checked out for it is not.
        if site.entry.is_in_config() && !base.starts_with(self.scratch.path()) {
            Boundary::around_target(&path, top)
        } else {
            Boundary::around(&path, top)
        }
    }

    /// The files that a path or a glob names, all of which lie in its repository.
    pub(super) fn manifest_files(&self, site: &Site<'_>, written: &str) -> Result<Vec<PathBuf>, BadInput> {
        let boundary = self.boundary(site, written);
        boundary.check(&site.base.join(written)).map_err(|problem| site.entry.problem(problem))?;
        let paths = manifest::files::expand(site.base, written).map_err(|problem| site.entry.problem(problem))?;
        paths.iter().try_for_each(|path| boundary.check(path)).map_err(|problem| site.entry.problem(problem))?;
        Ok(paths)
    }

    /// The objects in one entry of a row's `samples`. A folder of samples often has a kustomization too, which is passed over.
    pub fn samples(&self, written: &Located<String>, base: &Path) -> Result<Vec<Object>, BadInput> {
        let site = Site { entry: &Located { value: (), origin: written.origin.clone() }, base, namespace: "" };
        let boundary = self.boundary(&site, &written.value);
        let mut paths = Vec::new();
        for path in manifest::files::matches(base, &written.value)
            .map_err(|problem| written.problem(self.git.label(&problem)))?
        {
            let inside =
                manifest::files::manifests_in(&path).into_iter().filter(|it| manifest::files::looks_like_manifest(it));
            paths.extend(if path.is_dir() { inside.collect() } else { vec![path] });
        }
        paths.retain(|path| !manifest::files::KUSTOMIZATIONS.iter().any(|name| path.ends_with(name)));
        paths.iter().try_for_each(|path| boundary.check(path)).map_err(|problem| written.problem(problem))?;
        let samples = self.read(&paths)?;
        if samples.is_empty() {
            Err(written.problem(format!("`{}` holds no object", written.value)))
        } else {
            Ok(samples)
        }
    }

    /// After something that may have changed the files.
    pub fn forget(&mut self) {
        self.files.get_mut().clear();
        self.sources = Memo::new();
        self.copies_charts = true;
    }

    pub fn read(&self, paths: &[PathBuf]) -> Result<Vec<Object>, BadInput> {
        let read = |path: &Path| manifest::parse(&files::read_text(path)?, &self.git.label(&files::shown(path)));
        manifest::files::read_all(paths, |path| {
            self.files.borrow_mut().entry(path.to_owned()).or_insert_with(|| read(path)).clone()
        })
    }
}
