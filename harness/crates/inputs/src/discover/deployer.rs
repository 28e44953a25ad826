//! The [`Deployer`] trait: a tool that installs applications, as far as discovery has to know it.

use std::path::{Path, PathBuf};

use async_trait::async_trait;
use kubematrix_host::files;
use kubematrix_model::{Object, fault::BadInput, json::Fields};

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

    async fn listed_in(&self, _path: &Path, _loader: &Loader<'_>, _boundary: &Boundary) -> Vec<Application> {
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
    async fn follow(&self, object: &Object, _scope: &Scope<'_>) -> Application {
        Application::new(object.body.name(), Err("its deployer does not follow it".to_owned()))
    }

    /// Whether the object waits until the others are followed, since any of them may install what it refers to.
    fn is_followed_last(&self, _object: &Object) -> bool {
        false
    }

    /// What its objects may refer to anywhere in the repository at `root`, outside the directory that is checked too.
    fn shared_objects(&self, _root: &Path, _: &mut Loader<'_>, _: &Boundary) -> Result<Vec<Object>, BadInput> {
        Ok(Vec::new())
    }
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
