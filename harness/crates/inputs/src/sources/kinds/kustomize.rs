//! `kustomize`: a kustomization, built with kustomize or with Flux.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use async_trait::async_trait;
use kubematrix_host::{files, yaml};
use kubematrix_model::{digest::digest_of, fault::BadInput, prose::join};

use crate::{
    config::format::SourceTable,
    manifest::{self, boundary::Boundary, source_ignore::SourceIgnore},
    sources::{
        build::Build,
        load::{Loaded, Loader, Site},
        sensitive::Sensitive,
        source::{Rebase, Source, SourceKind, check_yaml_map},
    },
};

pub const KIND: SourceKind =
    SourceKind { key: "kustomize", options: &["overlay", "substitute", "source_ignore"], read };

#[derive(Debug, Clone)]
pub struct KustomizeSource {
    pub directory: String,
    pub overlay: Option<String>,
    /// Present if Flux builds it.
    pub substitute: Option<BTreeMap<String, String>>,
    pub source_ignore: Option<String>,
}

fn read(directory: String, table: SourceTable, _: &str) -> Result<Box<dyn Source>, String> {
    check_yaml_map("overlay", table.overlay.as_deref())?;
    let SourceTable { overlay, substitute, source_ignore, .. } = table;
    if source_ignore.is_some() && substitute.is_none() {
        return Err("`source_ignore` goes with `substitute`".to_owned());
    }
    Ok(Box::new(KustomizeSource { directory, overlay, substitute, source_ignore }))
}

#[async_trait(?Send)]
impl Source for KustomizeSource {
    async fn load(&self, loader: &Loader<'_>, site: &Site<'_>) -> Result<Loaded> {
        let boundary = loader.boundary(site, &self.directory);
        let objects = async { self.build(site.base, &boundary)?.objects(loader).await };
        let objects = objects.await.map_err(|error| site.entry.locate(error))?;
        let digest = digest_of(join(objects.iter().map(|object| &object.body), "").as_bytes());
        Loaded::of_objects(objects, digest)
    }

    fn write(&self, rebase: Rebase<'_>) -> Option<SourceTable> {
        let Self { directory, overlay, substitute, source_ignore } = self.clone();
        Some(SourceTable {
            kustomize: Some(rebase(&directory)),
            overlay,
            substitute,
            source_ignore,
            ..SourceTable::default()
        })
    }

    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>> {
        let overlay = self.overlay.iter_mut().map(|text| Sensitive::Yaml { label: "overlay", text });
        let variables = self.substitute.iter_mut().flatten().map(|(name, value)| Sensitive::Variable { name, value });
        overlay.chain(variables).collect()
    }

    fn paths(&self) -> Vec<&str> {
        vec![&self.directory]
    }

    fn installs_from(&self, boundary: &Boundary) -> Vec<PathBuf> {
        self.build(Path::new(""), boundary).iter().flat_map(|build| build.reach().paths()).collect()
    }
}

impl KustomizeSource {
    /// The kustomization in a directory, as it is.
    pub fn new(directory: String) -> Self {
        Self { directory, overlay: None, substitute: None, source_ignore: None }
    }

    fn build<'a>(&'a self, base: &Path, boundary: &'a Boundary) -> Result<Build<'a>> {
        let directory = base.join(&self.directory);
        boundary.check(&directory)?;
        let may_lack_one = directory.is_dir() && (self.overlay.is_some() || self.substitute.is_some());
        if !manifest::files::is_kustomization(&directory) && !may_lack_one {
            bail!(BadInput::of(format!("`{}` holds no kustomization.yaml", files::shown(&directory))));
        }
        let overlay = yaml::documents(self.overlay.as_deref().unwrap_or_default(), "overlay")?.pop();
        let ignored = match self.substitute {
            Some(_) => SourceIgnore::new(boundary, self.source_ignore.as_deref().unwrap_or_default()),
            None => SourceIgnore::nothing(),
        };
        Ok(Build {
            directory: directory.canonicalize()?,
            overlay: overlay.and_then(|(_, fields)| fields.as_object().cloned()).unwrap_or_default(),
            variables: self.substitute.as_ref(),
            ignored,
            boundary,
        })
    }
}
