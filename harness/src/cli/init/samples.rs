//! Choosing one file of samples for each of an install's CRDs.

use std::path::Path;

use kubematrix_inputs::manifest::{self, boundary::Boundary};
use kubematrix_model::{Object, json::Fields};

use super::installs::{is_other, is_sample};

pub struct SampleFile {
    /// From the top of the tree.
    pub path: String,
    pub objects: Vec<Object>,
}

/// `installed` are the objects of the install in this tree.
pub fn choose(tree: &Path, installed: &[Object]) -> Vec<SampleFile> {
    let files = Boundary::around(tree, tree).files_below(tree).unwrap_or_default();
    let mut paths = Vec::from_iter(files.iter().flat_map(|file| file.strip_prefix(tree)));
    paths.retain(|path| {
        path.extension().is_some_and(|it| it == "yaml" || it == "yml") && is_sample(path) && !is_other(path)
    });
    paths.sort_by_key(|path| (!path.starts_with("config/samples"), path.components().count()));
    let read = |path: &Path| {
        Some(SampleFile { path: path.display().to_string(), objects: manifest::files::read(&tree.join(path)).ok()? })
    };
    let mut candidates = Vec::from_iter(paths.into_iter().filter_map(read).filter(|file| !file.objects.is_empty()));
    let take_one = |crd: &Object| {
        let is_its_kind = |it: &Object| it.is(crd.body.text("/spec/group"), crd.body.text("/spec/names/kind"));
        let place = candidates.iter().position(|file| file.objects.iter().all(is_its_kind))?;
        Some(candidates.remove(place))
    };
    installed.iter().filter(|it| it.is_crd()).filter_map(take_one).collect()
}
