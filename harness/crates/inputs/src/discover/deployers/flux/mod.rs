//! Flux, whose Kustomizations and HelmReleases are followed to what they install.

mod helm_release;
mod kustomization;
mod references;

use std::path::{Path, PathBuf};

use async_trait::async_trait;
use kubematrix_host::files;
use kubematrix_model::{Object, apis, fault::BadInput, json::Fields};
use serde_json::{Value, json};

pub use self::helm_release::{post_renderers, release_name_of};
use crate::{
    discover::{Application, deployer::Deployer, scope::Scope},
    manifest::boundary::Boundary,
    sources::load::Loader,
};

pub struct Flux;

pub fn is_kustomization(object: &Object) -> bool {
    object.is("kustomize.toolkit.fluxcd.io", "Kustomization")
}

#[async_trait(?Send)]
impl Deployer for Flux {
    fn owns_object(&self, object: &Object) -> bool {
        is_kustomization(object) || object.is("helm.toolkit.fluxcd.io", "HelmRelease")
    }

    async fn follow(&self, object: &Object, scope: &Scope<'_>) -> Vec<Application> {
        vec![if is_kustomization(object) {
            kustomization::follow(scope, object).await
        } else {
            helm_release::follow(scope, object).await
        }]
    }

    fn installs_others(&self, object: &Object) -> bool {
        is_kustomization(object)
    }

    fn depends_on<'o>(&self, object: &'o Object) -> Vec<&'o str> {
        object.body.items("/spec/dependsOn").iter().map(|it| it.text("/name")).collect()
    }

    /// The files that hold Flux's sources.
    fn shared_objects(&self, root: &Path, loader: &Loader<'_>, boundary: &Boundary) -> Result<Vec<Object>, BadInput> {
        let paths = boundary.files_below(root)?.into_iter();
        let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "yaml" || it == "yml"));
        let is_source = |path: &PathBuf| files::read_text(path).is_ok_and(|text| text.contains("apiVersion: source."));
        let objects = paths.filter(is_source).flat_map(|path| loader.read(&[path])).flatten();
        Ok(objects.filter(|object| apis::is_gitops(object.group(), object.kind())).collect())
    }
}

/// The `patches` of a Kustomization or a post-renderer, with those in the two forms that its beta APIs had.
fn patches(holder: &Value) -> Vec<Value> {
    let merges = holder.items("/patchesStrategicMerge").iter().map(|it| json!({"patch": it.to_string()}));
    let edits = holder
        .items("/patchesJson6902")
        .iter()
        .map(|it| json!({"patch": it["patch"].to_string(), "target": it["target"]}));
    holder.items("/patches").iter().cloned().chain(merges).chain(edits).collect()
}
