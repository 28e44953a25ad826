//! The [`Source`] trait: all that the rest of the program asks of one entry of a row's `install`.

use std::{
    fmt::Debug,
    path::{Path, PathBuf},
};

use anyhow::Result;
use async_trait::async_trait;
use dyn_clone::DynClone;
use kubematrix_model::{Object, digest::digest_of, redact::Secrets};

use crate::{
    config::{Located, format::SourceTable},
    manifest::boundary::Boundary,
    sources::{
        ChartSpec,
        load::{LoadError, Loaded, Loader, Site},
        sensitive::Sensitive,
    },
};

/// How a config names one kind of source.
pub struct SourceKind {
    /// The key of [`SourceTable`] that chooses this kind.
    pub key: &'static str,
    /// The keys that only this kind takes.
    pub options: &'static [&'static str],
    pub read: Reader,
}

/// Takes the value of the kind's key, the whole table, and the name of the row's operator.
type Reader = fn(String, SourceTable, &str) -> Result<Box<dyn Source>, String>;

/// Gives a path as a written config has to name it.
pub type Rebase<'a> = &'a dyn Fn(&str) -> String;

/// Two sources whose `Debug` output is equal are loaded only once, so it has to show every field.
#[async_trait(?Send)]
pub trait Source: Debug + DynClone + Send + Sync {
    async fn load(&self, loader: &Loader<'_>, site: &Site<'_>) -> Result<Loaded>;

    /// The keys that are read as this source. `None` if no config can say it.
    fn write(&self, rebase: Rebase<'_>) -> Option<SourceTable>;

    /// It has no default, so that no kind publishes a password by leaving it out.
    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>>;

    /// The paths of this host that it names, as they are written. The first is the one that it starts from.
    fn paths(&self) -> Vec<&str> {
        Vec::new()
    }

    /// The directory or file that it starts from, in whichever repository and whatever is laid over it.
    fn starting_point(&self) -> Option<&str> {
        self.paths().first().copied()
    }

    /// The canonical paths that it installs from, if its own are relative to the working directory.
    fn installs_from(&self, _boundary: &Boundary) -> Vec<PathBuf> {
        self.paths().first().and_then(|path| Path::new(path).canonicalize().ok()).into_iter().collect()
    }

    /// The Helm release that it makes.
    fn chart(&self) -> Option<&ChartSpec> {
        None
    }

    /// Its objects, if they came from no file. A written config needs them saved to one.
    fn unsaved_objects(&self) -> Option<&[Object]> {
        None
    }

    fn boxed(self) -> Box<dyn Source>
    where
        Self: Sized + 'static,
    {
        Box::new(self)
    }
}

dyn_clone::clone_trait_object!(Source);

impl dyn Source {
    /// The credentials in its URLs, and the values of secret keys. `directory` is what its paths are relative to.
    pub fn secrets(&self, directory: &Path) -> Secrets {
        let mut secrets = Secrets::default();
        for part in dyn_clone::clone_box(self).sensitive_parts() {
            part.add_to(&mut secrets, directory);
        }
        secrets
    }
}

impl Located<Box<dyn Source>> {
    /// Loads the source, unless `loader` has done so before. `base` is what its paths are relative to, and `namespace`
    /// is the row's.
    pub async fn load(&self, loader: &Loader<'_>, base: &Path, namespace: &str) -> Result<Loaded, LoadError> {
        let is_a_download = self.value.chart().is_some_and(|chart| chart.is_remote() && chart.values.is_empty());
        let key =
            digest_of(format!("{:?} {namespace} {:?}", Some(base).filter(|_| !is_a_download), self.value).as_bytes());
        let site = Site { entry: &Located { value: (), origin: self.origin.clone() }, base, namespace };
        let without_secrets = |error: anyhow::Error| match error.into() {
            LoadError::Input(problems) => {
                // Helm quotes a value that its schema refuses.
                let mask = self.value.secrets(base).mask();
                LoadError::Input(problems.reworded(|it| mask.apply(&loader.git.label(it))))
            }
            other => other,
        };
        loader.sources.get(key, async || self.value.load(loader, &site).await.map_err(without_secrets)).await
    }
}

/// For a key whose value is YAML in a string.
pub(super) fn check_yaml_map(key: &str, text: Option<&str>) -> Result<(), String> {
    let documents = kubematrix_host::yaml::documents(text.unwrap_or_default(), key).map_err(|it| it.to_string())?;
    if documents.len() > 1 || documents.iter().any(|(_, document)| !document.is_object()) {
        return Err(format!("`{key}` must be one YAML map"));
    }
    Ok(())
}
