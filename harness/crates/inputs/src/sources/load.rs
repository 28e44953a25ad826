//! Install sources made ready before any cluster starts. The [`Loader`] reads, downloads and builds each one once.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Result;
use kubematrix_host::{
    cache::Cache,
    files,
    files::{file_digest, files_digest},
    process::scratch::Scratch,
};
use kubematrix_model::{
    Object,
    digest::digest_of,
    fault::{BadInput, NoVerdict},
    prose::{join, some_of, without_login},
};

use crate::{
    config::{Located, SourceSpec},
    git::Git,
    manifest,
    manifest::{boundary::Boundary, export},
    sources::{Installable, olm},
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

impl std::fmt::Display for LoadError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Input(problems) => problems.fmt(f),
            Self::Other(NoVerdict::Unavailable(reason) | NoVerdict::HarnessError(reason)) => f.write_str(reason),
        }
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
    /// A later `prepare` may change the files, so each chart is installed from a copy.
    pub(super) copies_charts: bool,
    files: HashMap<PathBuf, Result<Vec<Object>, BadInput>>,
    sources: HashMap<String, Result<Loaded, LoadError>>,
}

impl<'a> Loader<'a> {
    pub fn new(cache: &'a Cache, scratch: &'a Scratch, git: &'a Git) -> Self {
        Self {
            cache,
            scratch,
            git,
            searches_subdirectories: false,
            top_directory: None,
            copies_charts: false,
            files: HashMap::new(),
            sources: HashMap::new(),
        }
    }

    /// `base` is what its paths are relative to, and `namespace` is the row's.
    pub async fn load(
        &mut self,
        spec: &Located<SourceSpec>,
        base: &Path,
        namespace: &str,
    ) -> Result<Loaded, LoadError> {
        let key = digest_of(format!("{base:?} {namespace} {:?}", spec.value).as_bytes());
        if !self.sources.contains_key(&key) {
            let loaded = self.load_anew(spec, base, namespace).await.map_err(|error| match error.into() {
                LoadError::Input(problems) => {
                    // Helm quotes a value that its schema refuses.
                    let mask = spec.value.secrets(base).mask();
                    LoadError::Input(problems.reworded(|it| mask.apply(&self.git.label(it))))
                }
                other => other,
            });
            self.sources.insert(key.clone(), loaded);
        }
        self.sources[&key].clone()
    }

    async fn load_anew(&mut self, spec: &Located<SourceSpec>, base: &Path, namespace: &str) -> Result<Loaded> {
        let (objects, digest) = match &spec.value {
            SourceSpec::Path(written) => {
                let paths = self.manifest_files(spec, base, written)?;
                if !self.searches_subdirectories {
                    self.mention_subdirectories(&base.join(written), written);
                }
                (self.read(&paths)?, files_digest(&paths, base))
            }
            SourceSpec::Url { url, sha256 } => {
                let path = self.cache.url(url, sha256.as_deref()).await.map_err(|error| located(spec, error))?;
                let name = without_login(url.split('?').next().unwrap_or(url));
                (manifest::parse(&files::read_text(&path)?, &name)?, file_digest(&path)?)
            }
            SourceSpec::Objects(objects) => (objects.clone(), digest_of(format!("{objects:?}").as_bytes())),
            SourceSpec::Kustomize(kustomization) => {
                let boundary = self.boundary(spec, base, &kustomization.directory);
                self.kustomize(kustomization, base, &boundary).await.map_err(|error| located(spec, error))?
            }
            SourceSpec::Helm(chart) => return self.chart(spec, chart, base, namespace).await,
            SourceSpec::Olm(written) => {
                let inner = Path::new(written).join("manifests").display().to_string();
                let written = if base.join(&inner).is_dir() { &inner } else { written };
                let mut paths = self.manifest_files(spec, base, written)?;
                paths.retain(|path| manifest::files::looks_like_manifest(path));
                let bundle = olm::Bundle::new(self.read(&paths)?, namespace).map_err(|error| located(spec, error))?;
                let (version, digest) = (bundle.version.clone(), files_digest(&paths, base));
                return Ok(Loaded {
                    source: Arc::new(Installable::Bundle(bundle)),
                    digest,
                    version,
                    encrypted: Vec::new(),
                });
            }
            SourceSpec::InGit { repository, reference, source } => {
                let (tree, _) =
                    self.git.tree(repository, base, reference, "").await.map_err(|error| located(spec, error))?;
                let inner = Located { value: (**source).clone(), origin: spec.origin.clone() };
                return Box::pin(self.load_anew(&inner, &tree, namespace)).await;
            }
            SourceSpec::Calls(kinds) => {
                let digest = digest_of(format!("{kinds:?}").as_bytes());
                return Ok(Loaded {
                    source: Arc::new(Installable::Calls(kinds.clone())),
                    digest,
                    version: None,
                    encrypted: Vec::new(),
                });
            }
        };
        let (encrypted, plain): (Vec<_>, Vec<_>) = objects.into_iter().partition(Object::is_encrypted);
        let stand_ins = encrypted.iter().filter(|it| it.is("", "Secret")).map(export::emptied);
        let objects = export::as_written(plain.into_iter().chain(stand_ins).collect())?;
        // A finding names the file and the line of its object.
        let digest = digest + &digest_of(join(objects.iter().map(|object| &object.origin), " ").as_bytes());
        Ok(Loaded { source: Arc::new(Installable::Objects(objects)), digest, version: None, encrypted })
    }

    /// The repository of a path that a source names.
    pub(super) fn boundary(&self, spec: &Located<SourceSpec>, base: &Path, written: &str) -> Boundary {
        let (path, top) = (base.join(written), self.top_directory.as_deref().unwrap_or(base));
        // A config is trusted like a Makefile, but a release that we checked out for it is not.
        if spec.is_in_config() && !base.starts_with(self.scratch.path()) {
            Boundary::around_target(&path, top)
        } else {
            Boundary::around(&path, top)
        }
    }

    fn manifest_files(&self, spec: &Located<SourceSpec>, base: &Path, written: &str) -> Result<Vec<PathBuf>, BadInput> {
        let boundary = self.boundary(spec, base, written);
        boundary.check(&base.join(written)).map_err(|problem| spec.problem(problem))?;
        let paths = manifest::files::expand(base, written).map_err(|problem| spec.problem(problem))?;
        paths.iter().try_for_each(|path| boundary.check(path)).map_err(|problem| spec.problem(problem))?;
        Ok(paths)
    }

    /// After something that may have changed the files.
    pub fn forget(&mut self) {
        self.files.clear();
        self.sources.clear();
        self.copies_charts = true;
    }

    pub fn read(&mut self, paths: &[PathBuf]) -> Result<Vec<Object>, BadInput> {
        let read = |path: &Path| manifest::parse(&files::read_text(path)?, &self.git.label(&files::shown(path)));
        manifest::files::read_all(paths, |path| self.files.entry(path.to_owned()).or_insert_with(|| read(path)).clone())
    }

    /// A pass must not seem to cover manifests that were never read.
    fn mention_subdirectories(&self, directory: &Path, written: &str) {
        let inside = files::entries(directory).unwrap_or_default().into_iter();
        let visible = |path: &PathBuf| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let unread = inside.filter(|path| visible(path) && !manifest::files::manifests_in(path).is_empty());
        let unread = Vec::from_iter(unread.map(|it| self.git.label(&files::shown(&it))));
        if !unread.is_empty() {
            let (unread, written) = (some_of(&unread, 3), written.trim_end_matches('/'));
            self.cache.note(format!("`{written}` does not include {unread}; `{written}/**/*.yaml` would"));
        }
    }
}

/// Gives bad input the line of the config that led to it.
pub fn located<T>(spec: &Located<T>, error: anyhow::Error) -> anyhow::Error {
    if error.is::<BadInput>() { spec.problem(error).into() } else { error }
}
