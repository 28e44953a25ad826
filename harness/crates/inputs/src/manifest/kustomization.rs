//! What a kustomization draws on. kustomize builds it; this only follows its references, as a [`Reach`].

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use kubematrix_host::{files, yaml};
use kubematrix_model::{
    json::Fields,
    prose::{pattern, without_login},
};
use serde_json::Value;

use crate::{
    manifest,
    manifest::{boundary::Boundary, files::kustomization_in, source_ignore::SourceIgnore},
};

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
    /// Each path as it is written, which may lead through links.
    pub written: BTreeSet<PathBuf>,
    pub charts: Vec<InflatedChart>,
    /// A kustomization does more than list resources that exist, each once.
    pub needs_build: bool,
}

/// An entry of `helmCharts`.
pub struct InflatedChart {
    /// The kustomization's `chartHome`.
    pub home: PathBuf,
    pub name: String,
    pub repo: Option<String>,
    pub version: Option<String>,
}

impl InflatedChart {
    /// Where kustomize looks for it, before it would pull it.
    pub fn directory(&self) -> PathBuf {
        match self.repo.as_ref().and(self.version.as_ref()) {
            Some(version) => self.home.join(format!("{}-{version}", self.name)).join(&self.name),
            None => self.home.join(&self.name),
        }
    }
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
        | "targetfilepath"
        | "valuesfile"
        | "additionalvaluesfiles" => Some(Purpose::Input),
        _ => None,
    }
}

/// Each string under a field that names files, at any depth.
fn references<'a>(value: &'a Value, field: &str, found: &mut Vec<(&'a str, Purpose)>) {
    match value {
        Value::Object(_) if field == "valuesInline" => {}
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

pub fn is_component(directory: &Path, boundary: &Boundary) -> bool {
    kustomization_in(directory)
        .is_some_and(|file| boundary.holds(&file) && yaml::settings(&file)["kind"] == "Component")
}

/// What stands in for the kustomization of a directory that has none, as Flux makes it: every YAML file and every
/// kustomization below it.
pub fn implied_resources(directory: &Path, ignored: &SourceIgnore) -> Vec<PathBuf> {
    if manifest::files::is_kustomization(directory) {
        return vec![directory.to_owned()];
    }
    let mut resources = Vec::new();
    for path in files::entries(directory).unwrap_or_default() {
        if path.ends_with(".git") || ignored.covers(&path) {
            continue;
        }
        if path.is_dir() && !path.is_symlink() {
            resources.extend(implied_resources(&path, ignored));
        } else if path.extension().is_some_and(|it| it == "yaml" || it == "yml") {
            resources.push(path);
        }
    }
    resources
}

impl Reach {
    pub fn of(directory: &Path, boundary: &Boundary) -> Self {
        Self::with_overlay(directory, &Value::Null, boundary, &SourceIgnore::nothing())
    }

    /// `overlay` has more fields of a kustomization, whose paths are relative to `directory` too.
    pub fn with_overlay(directory: &Path, overlay: &Value, boundary: &Boundary, ignored: &SourceIgnore) -> Self {
        let mut search =
            Search { boundary, ignored, reach: Self::default(), unread: Vec::new(), plugins: BTreeSet::new() };
        let directory = &directory.canonicalize().unwrap_or(directory.to_owned());
        for path in implied_resources(directory, ignored) {
            search.add(&path, Purpose::Objects, || format!("`{}`", files::shown(&path)));
        }
        search.reach.directories.insert(directory.clone());
        search.follow(overlay, directory, directory);
        while let Some((file, directory)) = search.unread.pop() {
            match files::read_text(&file).and_then(|text| yaml::documents(&text, "")) {
                Ok(documents) => documents.iter().for_each(|(_, it)| search.follow(it, &file, &directory)),
                Err(_) => search.reach.is_incomplete = true,
            }
        }
        search.reach.needs_build |= search.reach.is_incomplete;
        search.reach
    }

    pub fn paths(self) -> impl Iterator<Item = PathBuf> {
        let charts = self.charts.into_iter().flat_map(|chart| chart.directory().canonicalize());
        self.directories.into_iter().chain(self.resources).chain(self.other_files).chain(charts)
    }
}

struct Search<'a> {
    boundary: &'a Boundary,
    ignored: &'a SourceIgnore,
    reach: Reach,
    /// The files that may name others, each with the directory that its paths are relative to.
    unread: Vec<(PathBuf, PathBuf)>,
    /// Those of them that were ever found as a plugin's settings.
    plugins: BTreeSet<(PathBuf, PathBuf)>,
}

impl Search<'_> {
    /// Returns whether it is a file of the repository.
    fn add(&mut self, path: &Path, purpose: Purpose, reference: impl Fn() -> String) -> bool {
        let written = path;
        let Some(path) = path.canonicalize().ok().filter(|it| !self.ignored.covers(it)) else {
            self.reach.needs_build = true;
            return false;
        };
        // Some fields hold paths into an object, such as /data, which may happen to be a directory of this host.
        if path.is_dir() && purpose == Purpose::Input {
            return false;
        }
        if !self.boundary.holds(&path) {
            self.reach.outside.push(reference());
            return false;
        }
        self.reach.written.insert(written.to_owned());
        if !path.is_dir() {
            let list =
                if purpose == Purpose::Objects { &mut self.reach.resources } else { &mut self.reach.other_files };
            self.reach.needs_build |= !list.insert(path);
            return true;
        }
        self.reach.is_incomplete |= purpose == Purpose::Plugin;
        match kustomization_in(&path).filter(|_| self.reach.directories.insert(path.clone())) {
            Some(file) if self.boundary.holds(&file) => self.unread.push((file, path)),
            Some(file) => self.reach.outside.push(format!("`{}`", files::shown(&file))),
            None => self.reach.needs_build = true,
        }
        false
    }

    fn add_charts(&mut self, document: &Value, file: &Path, directory: &Path) {
        let home = directory.join(document["helmGlobals"]["chartHome"].as_str().unwrap_or("charts"));
        for entry in document.items("/helmCharts") {
            let text = |key: &str| entry[key].as_str().map(str::to_owned);
            let name = entry.text("/name").to_owned();
            let chart = InflatedChart { home: home.clone(), name, repo: text("repo"), version: text("version") };
            if self.boundary.holds(&chart.directory()) {
                self.reach.charts.push(chart);
            } else {
                self.reach.outside.push(format!("the chart `{}` in {}", chart.name, files::shown(file)));
            }
        }
    }

    fn follow(&mut self, document: &Value, file: &Path, directory: &Path) {
        let only_lists = |(key, value): (&String, &Value)| match key.as_str() {
            "resources" => value.is_array(),
            "kind" => value == "Kustomization",
            _ => key == "apiVersion",
        };
        self.reach.needs_build |= !document.entries("").all(only_lists);
        self.add_charts(document, file, directory);
        let mut found = Vec::new();
        references(document, "", &mut found);
        for (written, purpose) in found {
            let reference = || format!("`{}` in {}", without_login(written), files::shown(file));
            let path = directory.join(written);
            let is_repository =
                purpose != Purpose::Input && pattern!(r"^git@|^git::|^[\w-]+(\.[\w-]+)+/").is_match(written);
            self.reach.needs_build |= !path.exists();
            if path.exists() {
                let is_plugin = self.add(&path, purpose, reference) && purpose == Purpose::Plugin;
                let settings = (path.canonicalize().unwrap_or(path), directory.to_owned());
                if is_plugin && self.plugins.insert(settings.clone()) {
                    self.unread.push(settings);
                }
            } else if pattern!("(?i)^(git::)?file:").is_match(written) {
                self.reach.outside.push(reference());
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
