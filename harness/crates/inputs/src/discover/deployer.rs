//! The [`Deployer`] trait: a tool that installs applications, as far as discovery has to know it.

use std::path::{Path, PathBuf};

use async_trait::async_trait;
use kubematrix_host::files;
use kubematrix_model::{Object, fault::BadInput};

use crate::{
    discover::{Application, names, scope::Scope, survey::Survey},
    manifest::boundary::Boundary,
    sources::{ChartSpec, load::Loader},
};

/// A tool is told what to install in one of three ways, and implements only the methods of its own:
///
/// - by a chart, a kustomization, a bundle or a manifest itself: [`Deployer::surveyed`];
/// - by a file that lists applications: [`Deployer::owns_file`] and [`Deployer::listed_in`];
/// - by objects in a cluster: [`Deployer::owns_object`] and the methods after it.
///
/// The sources of each [`Application`] say how it is rendered, and its `apply` how it is sent.
#[async_trait(?Send)]
pub trait Deployer: Sync {
    /// What it would install of the things that a survey found, each with its path.
    fn surveyed(&self, _search: &DeployerSearch<'_>) -> Vec<(PathBuf, Application)> {
        Vec::new()
    }

    /// Whether this file or directory is its list of applications. Such a file is never read as a manifest.
    fn owns_file(&self, _path: &Path) -> bool {
        false
    }

    /// One listing for each of the file's environments.
    async fn listed_in(&self, _path: &Path, _loader: &Loader<'_>, _boundary: &Boundary) -> Vec<Listing> {
        Vec::new()
    }

    /// Whether this object tells it to install something. [`kubematrix_model::apis::is_gitops`] has to know the kind.
    fn owns_object(&self, _object: &Object) -> bool {
        false
    }

    /// Why what this object installs cannot be known from files. Such an object is an untested row.
    fn reason_to_leave(&self, _object: &Object) -> Option<&'static str> {
        None
    }

    /// What an object installs, if there is no reason to leave it.
    async fn follow(&self, _object: &Object, _scope: &Scope<'_>) -> Vec<Application> {
        Vec::new()
    }

    /// Whether such an object is used to lay out a cluster, and not only to install one release.
    fn installs_others(&self, _object: &Object) -> bool {
        false
    }

    /// The names of the objects like it that are applied before it.
    fn depends_on<'o>(&self, _object: &'o Object) -> Vec<&'o str> {
        Vec::new()
    }

    /// What its objects may refer to anywhere in the repository at `root`, outside the directory that is checked too.
    fn shared_objects(&self, _root: &Path, _: &Loader<'_>, _: &Boundary) -> Result<Vec<Object>, BadInput> {
        Ok(Vec::new())
    }
}

/// The applications that a file lists for one environment.
#[derive(Default)]
pub struct Listing {
    pub environment: Option<String>,
    pub applications: Vec<Application>,
    /// The other lists that it includes.
    pub includes: Vec<PathBuf>,
}

/// A directory that has been surveyed.
pub struct DeployerSearch<'a> {
    pub survey: &'a Survey,
    pub root: &'a Path,
    /// Has the values for each chart.
    pub chart: &'a ChartSpec,
}

impl DeployerSearch<'_> {
    pub fn place_of(&self, path: &Path) -> String {
        files::relative(path, self.root).display().to_string()
    }

    /// The name of an application that has only its path to go by.
    pub fn name_of(&self, path: &Path) -> String {
        if path == self.root { names::of_source(&path.to_string_lossy()) } else { self.place_of(path) }
    }
}
