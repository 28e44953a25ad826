//! Finds what there is to install in a repository.

use std::path::{Path, PathBuf};

use crate::manifest::{Object, files};

const DEEPEST: usize = 4;
const NOT_OURS: [&str; 9] =
    ["target", "vendor", "node_modules", "test", "tests", "testdata", "hack", "results", "scenarios"];
const SAMPLES: [&str; 4] = ["samples", "sample", "examples", "example"];

#[derive(Default)]
pub struct Survey {
    /// The kustomization that kubebuilder and operator-sdk deploy from, or one that no other lies above.
    pub kustomization: Option<PathBuf>,
    pub charts: Vec<PathBuf>,
    /// Plain manifests.
    pub files: Vec<(PathBuf, Vec<Object>)>,
    /// Manifests that show how the operator is used.
    pub samples: Vec<(PathBuf, Vec<Object>)>,
    kustomizations: Vec<PathBuf>,
}

impl Survey {
    pub fn of_this_directory() -> Self {
        let mut survey = Self::default();
        survey.visit(Path::new("."), 0, false);
        let usual = survey.kustomizations.iter().find(|path| path.ends_with("config/default"));
        survey.kustomization =
            usual.or(survey.kustomizations.iter().min_by_key(|path| path.components().count())).cloned();
        survey
    }

    fn visit(&mut self, directory: &Path, depth: usize, is_sample: bool) {
        if files::is_chart(directory) && !is_sample {
            return self.charts.push(directory.to_owned());
        }
        if files::is_kustomization(directory) && !is_sample {
            self.kustomizations.push(directory.to_owned());
        }
        // Most YAML in a repository is not Kubernetes objects, and is passed over.
        let is_whole = |objects: &Vec<Object>| {
            !objects.is_empty()
                && objects.iter().all(|it| it.body["metadata"].is_object() && it.group() != "kustomize.config.k8s.io")
        };
        let found = files::manifests_in(directory)
            .into_iter()
            .filter_map(|path| Some((path.clone(), files::read(&path).ok().filter(is_whole)?)));
        if is_sample {
            self.samples.extend(found)
        } else {
            self.files.extend(found)
        }
        for child in files::entries(directory)
            .unwrap_or_default()
            .into_iter()
            .filter(|path| depth < DEEPEST && path.is_dir() && !path.is_symlink())
        {
            let name = child.file_name().unwrap_or_default().to_string_lossy();
            if !name.starts_with('.') && !NOT_OURS.contains(&&*name) {
                self.visit(&child, depth + 1, is_sample || SAMPLES.contains(&&*name));
            }
        }
    }
}
