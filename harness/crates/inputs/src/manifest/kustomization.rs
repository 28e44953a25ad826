//! What a kustomization draws on. kustomize builds it; this only follows its references, as a [`Reach`].

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use kubematrix_host::{files, yaml};
use kubematrix_model::prose::{pattern, without_login};
use serde_json::Value;

use crate::{manifest, manifest::boundary::Boundary};

/// Every path is canonical, and inside the repository.
#[derive(Default)]
pub struct Reach {
    /// Its own directory, and those of its bases and components.
    pub directories: BTreeSet<PathBuf>,
    /// The files that hold its objects.
    pub resources: BTreeSet<PathBuf>,
    /// Patches, the inputs of generators, and the like.
    pub other_files: BTreeSet<PathBuf>,
    /// The URLs that kustomize would fetch.
    pub remote: Vec<String>,
    /// The links and references that lead outside the repository, in words. They are not followed.
    pub outside: Vec<String>,
    /// The settings of a generator or a transformer are built or fetched, so the files that they name are not known.
    pub is_incomplete: bool,
}

/// What kustomize makes of a file or a directory.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Objects,
    /// The settings of a generator, a transformer or a validator, which may name more files.
    Plugin,
    Input,
}

/// The fields that name files, in a kustomization and in the settings of kustomize's built-in plugins. kustomize
/// ignores the case of a field's name.
fn purpose_of(field: &str) -> Option<Purpose> {
    match field.to_lowercase().as_str() {
        "resources" | "bases" | "components" => Some(Purpose::Objects),
        "generators" | "transformers" | "validators" => Some(Purpose::Plugin),
        "path"
        | "paths"
        | "files"
        | "env"
        | "envs"
        | "crds"
        | "configurations"
        | "patches"
        | "patchesstrategicmerge"
        | "targetfilepath" => Some(Purpose::Input),
        _ => None,
    }
}

/// Each string under a field that names files, at any depth.
fn references<'a>(value: &'a Value, field: &str, found: &mut Vec<(&'a str, Purpose)>) {
    match value {
        Value::Object(map) => map.iter().for_each(|(field, value)| references(value, field, found)),
        Value::Array(items) => items.iter().for_each(|item| references(item, field, found)),
        Value::String(text) => {
            // A generator's file may be written as KEY=PATH.
            let keyed = text.split_once('=').filter(|_| field.eq_ignore_ascii_case("files"));
            found.extend(purpose_of(field).map(|purpose| (keyed.map_or(text.as_str(), |(_, path)| path), purpose)));
        }
        _ => {}
    }
}

pub fn file_in(directory: &Path) -> Option<PathBuf> {
    manifest::files::KUSTOMIZATIONS.iter().map(|name| directory.join(name)).find(|path| path.is_file())
}

pub fn is_component(directory: &Path, boundary: &Boundary) -> bool {
    file_in(directory).is_some_and(|file| boundary.holds(&file) && yaml::settings(&file)["kind"] == "Component")
}

/// What stands in for the kustomization of a directory that has none, as Flux makes it: every manifest and every
/// kustomization below it. A link that leads outside is listed unread, to be refused.
pub fn implied_resources(directory: &Path, boundary: &Boundary) -> Vec<PathBuf> {
    if manifest::files::is_kustomization(directory) {
        return vec![directory.to_owned()];
    }
    let mut resources = manifest::files::manifests_in(directory);
    resources.retain(|file| !boundary.holds(file) || manifest::files::looks_like_manifest(file));
    for child in files::entries(directory).unwrap_or_default() {
        if child.is_dir() && !child.is_symlink() && !manifest::files::is_chart(&child) && boundary.holds(&child) {
            resources.extend(implied_resources(&child, boundary));
        }
    }
    resources
}

impl Reach {
    pub fn of(directory: &Path, boundary: &Boundary) -> Self {
        Self::with_overlay(directory, &Value::Null, boundary)
    }

    /// `overlay` has more fields of a kustomization, whose paths are relative to `directory` too.
    pub fn with_overlay(directory: &Path, overlay: &Value, boundary: &Boundary) -> Self {
        let mut search = Search { boundary, reach: Self::default(), unread: Vec::new(), plugins: BTreeSet::new() };
        for path in implied_resources(directory, boundary) {
            search.add(&path, Purpose::Objects, format!("`{}`", files::shown(&path)));
        }
        search.follow(overlay, directory, directory);
        while let Some((file, directory)) = search.unread.pop() {
            match files::read_text(&file).and_then(|text| yaml::documents(&text, "")) {
                Ok(documents) => documents.iter().for_each(|(_, it)| search.follow(it, &file, &directory)),
                Err(_) => search.reach.is_incomplete = true,
            }
        }
        search.reach
    }

    pub fn paths(self) -> impl Iterator<Item = PathBuf> {
        self.directories.into_iter().chain(self.resources).chain(self.other_files)
    }
}

struct Search<'a> {
    boundary: &'a Boundary,
    reach: Reach,
    /// The files that may name others, each with the directory that its paths are relative to.
    unread: Vec<(PathBuf, PathBuf)>,
    /// Those of them that were ever found as a plugin's settings.
    plugins: BTreeSet<(PathBuf, PathBuf)>,
}

impl Search<'_> {
    /// Returns whether it is a file of the repository.
    fn add(&mut self, path: &Path, purpose: Purpose, reference: String) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        // Some fields hold paths into an object, such as /data, which may happen to be a directory of this host.
        if path.is_dir() && purpose == Purpose::Input {
            return false;
        }
        if !self.boundary.holds(&path) {
            self.reach.outside.push(reference);
            return false;
        }
        if !path.is_dir() {
            let list =
                if purpose == Purpose::Objects { &mut self.reach.resources } else { &mut self.reach.other_files };
            list.insert(path);
            return true;
        }
        self.reach.is_incomplete |= purpose == Purpose::Plugin;
        if self.reach.directories.insert(path.clone())
            && let Some(file) = file_in(&path)
        {
            match self.boundary.holds(&file) {
                true => self.unread.push((file, path)),
                false => self.reach.outside.push(format!("`{}`", files::shown(&file))),
            }
        }
        false
    }

    fn follow(&mut self, document: &Value, file: &Path, directory: &Path) {
        let mut found = Vec::new();
        references(document, "", &mut found);
        for (written, purpose) in found {
            let reference = format!("`{}` in {}", without_login(written), files::shown(file));
            let path = directory.join(written);
            let is_repository =
                purpose != Purpose::Input && pattern!(r"^git@|^git::|^[\w-]+(\.[\w-]+)+/").is_match(written);
            if path.exists() {
                let is_plugin = self.add(&path, purpose, reference) && purpose == Purpose::Plugin;
                let settings = (path.canonicalize().unwrap_or(path), directory.to_owned());
                if is_plugin && self.plugins.insert(settings.clone()) {
                    self.unread.push(settings);
                }
            } else if pattern!("(?i)^(git::)?file:").is_match(written) {
                self.reach.outside.push(reference);
            } else if is_repository || pattern!(r"^\w+://").is_match(written) {
                self.reach.remote.push(written.to_owned());
                self.reach.is_incomplete |= purpose == Purpose::Plugin;
            } else if purpose == Purpose::Plugin {
                // The settings stand in the kustomization itself.
                for (_, settings) in yaml::documents(written, "").unwrap_or_default() {
                    self.follow(&settings, file, directory);
                }
            }
        }
    }
}
