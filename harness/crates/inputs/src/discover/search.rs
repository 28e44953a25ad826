//! A [`Search`] of one repository, and the opening of its applications, several at a time.

use std::{
    cell::Cell,
    path::{Path, PathBuf},
};

use futures::StreamExt;
use kubematrix_model::{Object, apis, json::Fields};

use crate::{
    config::Located,
    discover::{Application, Deferral, deployers, repository::Repository},
    manifest::boundary::Boundary,
    sources::{
        Source,
        load::{Loaded, Loader},
    },
};

pub struct Search<'a> {
    pub loader: &'a Loader<'a>,
    pub repository: Repository,
    pub boundary: Boundary,
    /// What the paths of sources are relative to.
    directory: PathBuf,
    deferral: Option<&'a Deferral>,
    found: Cell<usize>,
    opened: Cell<usize>,
}

/// An application whose sources have been loaded.
#[derive(Clone)]
pub struct Opened {
    pub application: Application,
    /// The version that its chart or bundle gives itself.
    pub version: Option<String>,
    /// Its GitOps objects, the ConfigMaps and Secrets that those may name, and whatever is encrypted.
    pub definitions: Vec<Object>,
    /// It installs something besides GitOps objects, or could not be opened.
    pub is_row: bool,
    pub is_readable: bool,
}

fn is_gitops(object: &Object) -> bool {
    apis::is_gitops(object.group(), object.kind())
}

impl Opened {
    /// Whether it has an object that lays out a cluster, such as a Flux Kustomization.
    pub fn installs_others(&self) -> bool {
        self.definitions.iter().any(|it| deployers::of_object(it).is_some_and(|deployer| deployer.installs_others(it)))
    }
}

impl<'a> Search<'a> {
    /// `inside` is a directory of the repository.
    pub async fn new(loader: &'a Loader<'a>, inside: &Path, deferral: Option<&'a Deferral>) -> std::io::Result<Self> {
        let directory = std::env::current_dir()?;
        Ok(Self {
            boundary: Boundary::around(inside, loader.top_directory.as_ref().unwrap_or(&directory)),
            repository: Repository::around(inside).await,
            loader,
            directory,
            deferral,
            found: Cell::new(0),
            opened: Cell::new(0),
        })
    }

    /// The canonical paths in the working tree that an application is made from.
    pub fn read_by(&self, application: &Application) -> Vec<PathBuf> {
        let sources = application.sources.iter().flatten();
        sources.flat_map(|source| source.installs_from(&self.boundary)).chain(application.reads.clone()).collect()
    }

    /// In the same order.
    pub async fn open_all(&self, applications: Vec<Application>) -> Vec<Opened> {
        self.found.update(|found| found + applications.len());
        let opening = futures::stream::iter(applications.into_iter().enumerate()).map(async |(index, application)| {
            let opened = self.open(application).await;
            self.opened.update(|done| done + 1);
            self.loader.cache.rendered(self.opened.get(), self.found.get());
            (index, opened)
        });
        let mut all: Vec<_> = opening.buffer_unordered(kubematrix_host::os::host::cores() + 1).collect().await;
        all.sort_by_key(|(index, _)| *index);
        all.into_iter().map(|(_, opened)| opened).collect()
    }

    /// An application with a source that cannot be read becomes two, so that its other sources are still judged.
    pub async fn split(&self, opened: Opened) -> Vec<Opened> {
        let whole = &opened.application;
        let (mut read, mut unread) = (Vec::new(), Vec::new());
        for source in whole.sources.iter().flatten().filter(|_| !opened.is_readable) {
            if self.load(source.clone(), whole).await.is_some() { &mut read } else { &mut unread }.push(source.clone());
        }
        if read.is_empty() || unread.is_empty() {
            return vec![opened];
        }
        let part = |kind: &str, sources| Application { kind: kind.to_owned(), sources: Ok(sources), ..whole.clone() };
        vec![self.open(part("other sources", read)).await, self.open(part("unread sources", unread)).await]
    }

    async fn load(&self, source: Box<dyn Source>, application: &Application) -> Option<Loaded> {
        let namespace = application.namespace.as_deref().unwrap_or("default");
        Located::nowhere(source).load(self.loader, &self.directory, namespace).await.ok()
    }

    pub async fn open(&self, mut application: Application) -> Opened {
        if let Err(why) = &application.sources {
            application.obstruction = self.repository.obstruction(why);
        }
        if self.deferral.is_some_and(|it| it.defers(&application, &self.directory, &self.boundary)) {
            application.is_deferred = true;
            return Opened { application, version: None, definitions: Vec::new(), is_row: true, is_readable: true };
        }
        let (mut objects, mut encrypted, mut version) = (Vec::new(), Vec::new(), None);
        let mut is_readable = application.sources.is_ok();
        let mut is_unknown = false;
        for source in application.sources.iter().flatten() {
            let Some(loaded) = self.load(source.clone(), &application).await else {
                is_readable = false;
                continue;
            };
            is_unknown |= loaded.source.objects().is_none() && loaded.source.preview().is_empty();
            version = version.or(loaded.version);
            objects.extend(loaded.source.preview().iter().cloned());
            encrypted.extend(loaded.encrypted);
        }
        let is_stand_in = |it: &Object| {
            encrypted.iter().any(|other| other.origin == it.origin && other.body.name() == it.body.name())
        };
        objects.retain(|object| !is_stand_in(object));
        let is_row = !is_readable || is_unknown || objects.iter().any(|object| !is_gitops(object));
        if let Some(unread) = &application.unread_variables
            && let Some(why) = objects.iter().filter(|it| !is_gitops(it)).find_map(|it| unread.objection_to(it))
        {
            application.reads = self.read_by(&application);
            application.sources = Err(why);
        }
        objects.retain(|it| is_gitops(it) || it.is("", "ConfigMap") || it.is("", "Secret"));
        objects.extend(encrypted);
        self.deferral.iter().for_each(|it| it.note_definitions(&objects));
        Opened { application, version, definitions: objects, is_row, is_readable }
    }
}
