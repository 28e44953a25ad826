//! The walk through a directory tree that fills a [`Survey`].

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use kubematrix_host::{
    files,
    walk::{MOST_LEVELS, is_generated},
    yaml,
};
use kubematrix_model::{fault::BadInput, json::Fields, prose::pattern};

use crate::{
    discover::{
        deployers::is_application_list,
        survey::{Survey, holds_csv},
    },
    manifest::{
        self,
        boundary::Boundary,
        kustomization::{self, Reach},
    },
};

fn name(path: &Path) -> std::borrow::Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// operator-sdk keeps one with no Deployments, from which it makes the bundle's.
fn is_csv_stub(file: &Path) -> bool {
    holds_csv(file)
        && manifest::files::read(file)
            .is_ok_and(|all| all.iter().all(|it| it.body.items("/spec/install/spec/deployments").is_empty()))
}

/// `is_excluded` is given paths relative to `root`.
pub fn survey(root: &Path, boundary: &Boundary, is_excluded: &dyn Fn(&Path) -> bool) -> Result<Survey, BadInput> {
    let mut survey = Survey::default();
    let root = root.canonicalize().unwrap_or(root.to_owned());
    let is_excluded = |path: &Path| is_excluded(path.strip_prefix(&root).unwrap_or(path));
    survey.visit(&root, boundary, &is_excluded, 0)?;
    let directories = HashSet::<PathBuf>::from_iter(survey.kustomizations.iter().cloned());
    let used = survey.keep_outermost_kustomizations(boundary);
    survey.bundles.retain(|bundle| !manifest::files::manifests_in(bundle).iter().any(|file| used.contains(file)));
    survey.files.retain(|file| !used.contains(file));
    survey.charts.retain(|chart| !used.contains(chart));
    survey.skipped.retain(|file| !used.contains(file));
    // What a kustomization has commented out is often only a part of an object.
    let is_leftover = |file: &mut PathBuf| {
        let owner = file.ancestors().find(|it| directories.contains(*it));
        let inside = owner.and_then(|owner| file.strip_prefix(owner).ok());
        inside.is_some_and(|it| it.components().count() == 1 || it.to_string_lossy().contains("patch"))
    };
    let leftovers = Vec::from_iter(survey.files.extract_if(.., is_leftover));
    survey.skipped.extend(leftovers);
    Ok(survey)
}

impl Survey {
    /// Leaves out each kustomization that another draws on, and returns all that they draw on. Of those that draw on
    /// each other, the first stays, so that kustomize gets to name the circle.
    fn keep_outermost_kustomizations(&mut self, boundary: &Boundary) -> HashSet<PathBuf> {
        let reach = |directory: &PathBuf| {
            HashSet::from_iter(Reach::of(directory, boundary).paths().filter(|path| path != directory))
        };
        let reaches: HashMap<&PathBuf, HashSet<PathBuf>> =
            self.kustomizations.iter().map(|it| (it, reach(it))).collect();
        let mut inner = HashSet::new();
        for (outer, reached) in &reaches {
            let is_inner =
                |other: &&PathBuf| !reaches.get(other).is_some_and(|back| back.contains(*outer) && other < outer);
            inner.extend(reached.iter().filter(is_inner).cloned());
        }
        self.kustomizations.retain(|directory| !inner.contains(directory));
        let is_component = |directory: &mut PathBuf| kustomization::is_component(directory, boundary);
        self.skipped.extend(self.kustomizations.extract_if(.., is_component));
        inner
    }

    fn visit(
        &mut self,
        directory: &Path,
        boundary: &Boundary,
        is_excluded: &dyn Fn(&Path) -> bool,
        depth: usize,
    ) -> Result<(), BadInput> {
        if depth > MOST_LEVELS {
            let shown = files::shown(directory);
            return Err(BadInput::of(format!(
                "`{shown}` lies deeper than the limit of {MOST_LEVELS} levels of directories"
            )));
        }
        let description = directory.join("Chart.yaml");
        if !boundary.holds(&description) {
            self.outside.push(description);
            return Ok(());
        }
        if description.is_file() {
            let is_of_chart = |file: &PathBuf| {
                file.strip_prefix(directory).is_ok_and(|it| it.iter().any(|it| it == "templates" || it == "crds"))
            };
            let mut extras = boundary.files_below(directory)?;
            extras.retain(|file| file.extension().is_some_and(|it| it == "yaml") && !is_of_chart(file));
            self.skipped.extend(extras.into_iter().filter(|file| manifest::files::looks_like_manifest(file)));
            self.charts.extend((yaml::settings(&description).text("/type") != "library").then(|| directory.to_owned()));
            return Ok(());
        }
        let mut own = manifest::files::manifests_in(directory);
        own.retain(|file| {
            !is_excluded(file) && !is_application_list(file) && !manifest::files::KUSTOMIZATIONS.contains(&&*name(file))
        });
        self.outside.extend(own.extract_if(.., |file| !boundary.holds(file)));
        // A test's assertions are parts of objects, and some of its objects are meant to be refused.
        let is_test =
            own.iter().any(|file| pattern!(r"^(chainsaw-test|\d+-(assert|errors).*)\.ya?ml$").is_match(&name(file)));
        let (manifests, others): (Vec<_>, Vec<_>) = own
            .into_iter()
            .partition(|file| !is_test && manifest::files::looks_like_manifest(file) && !is_csv_stub(file));
        self.skipped.extend(others);
        if manifest::files::is_kustomization(directory) {
            self.kustomizations.push(directory.to_owned());
        }
        if !manifest::files::is_kustomization(directory) && manifests.iter().any(|file| holds_csv(file)) {
            self.bundles.push(directory.to_owned());
        } else {
            self.files.extend(manifests.into_iter().flat_map(|file| file.canonicalize()));
        }
        for path in files::entries(directory).unwrap_or_default().into_iter().filter(|path| !is_excluded(path)) {
            // A bundle's scorecard tests lie beside its manifests.
            let is_of_bundle = path.ends_with("tests") && self.bundles.contains(&directory.join("manifests"));
            if (is_application_list(&path) || (path.is_file() && manifest::files::is_chart(&path)))
                && !boundary.holds(&path)
            {
                self.outside.push(path);
            } else if is_application_list(&path) {
                // The subfolders of a helmfile.d are not a part of it.
                for inner in files::entries(&path).unwrap_or_default() {
                    if inner.is_dir() && !inner.is_symlink() && !is_excluded(&inner) {
                        self.visit(&inner, boundary, is_excluded, depth + 2)?;
                    }
                }
                self.application_lists.push(path);
            } else if path.is_file() && manifest::files::is_chart(&path) {
                self.charts.push(path);
            } else if (path.is_symlink() && !path.is_file())
                || pattern!(r"\.(YA?ML|jsonnet|cue|ya?ml\.\w+)$").is_match(&name(&path))
            {
                self.skipped.push(path);
            } else if path.is_dir()
                && !path.is_symlink()
                && !is_generated(&path)
                && !is_of_bundle
                && !path.ends_with("vendor")
            {
                self.visit(&path, boundary, is_excluded, depth + 1)?;
            }
        }
        Ok(())
    }
}
