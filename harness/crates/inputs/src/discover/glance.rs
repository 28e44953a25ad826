//! A [`Glance`] at an application: what its files say of it before anything is rendered.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use kubematrix_host::{files, walk, walk::Links};
use kubematrix_model::{json::Fields, prose::pattern};

use crate::{
    baseline::BaselineTree,
    discover::Application,
    manifest::{boundary::Boundary, files::kustomization_in},
    sources::chart,
};

/// Among the words of an application whose objects' names are worked out as it is rendered.
pub const COMPUTED_NAMES: &str = "<computed names>";
/// Among the words of one that installs something which is not in its files, such as a chart from a repository.
pub const DOWNLOADS: &str = "<downloads>";

/// The API group of Flux's sources.
pub const FLUX_SOURCES: &str = "source.toolkit.fluxcd.io";

#[derive(Default)]
pub struct Glance {
    /// The canonical files and directories that it is made from.
    pub paths: HashSet<PathBuf>,
    pub words: HashSet<String>,
    /// It may install from other paths of the repository, or its files could not all be read.
    pub must_be_rendered: bool,
}

impl Glance {
    pub fn at(application: &Application, boundary: &Boundary) -> Self {
        let mut glance = Self::default();
        glance.read_text(&format!(
            "{} {:?}",
            application.namespace.as_deref().unwrap_or("default"),
            application.sources
        ));
        for source in application.sources.iter().flatten() {
            let is_download = source.paths().is_empty() || source.chart().is_some_and(|it| it.is_packaged());
            glance.mark(is_download, source.chart().is_some());
            // Plain files are read as fast as they are glanced at.
            let is_plain = source.chart().is_none() && source.paths().first().is_some_and(|it| !Path::new(it).is_dir());
            glance.must_be_rendered |= is_plain || source.unsaved_objects().is_some();
            source.installs_from(boundary).iter().for_each(|path| glance.read_path(path, boundary));
        }
        glance.must_be_rendered |= application.sources.is_err();
        glance
    }

    /// Whether a HelmRelease in it may take its chart, or values files, from the repository itself.
    pub fn may_read(&self, tree: &BaselineTree) -> bool {
        let has = |word: &str| self.words.contains(word);
        let has_values_files = has("valuesFiles") || has("valuesFile");
        (has("GitRepository") && (tree.may_differ_in_a_chart || has_values_files))
            || (has("chartRef") && has("HelmChart"))
    }

    fn mark(&mut self, has_downloads: bool, has_computed_names: bool) {
        self.words.extend(has_downloads.then(|| DOWNLOADS.to_owned()));
        self.words.extend((has_downloads || has_computed_names).then(|| COMPUTED_NAMES.to_owned()));
    }

    fn read_path(&mut self, path: &Path, boundary: &Boundary) {
        if !boundary.holds(path) || !self.paths.insert(path.to_owned()) {
            return;
        }
        if path.extension().is_some_and(|it| it == "tgz") {
            self.mark(true, true);
        } else if path.is_file() {
            self.read_text(&files::read_text(path).unwrap_or_default());
        } else if let Some(file) = kustomization_in(path).filter(|_| !path.join("Chart.yaml").is_file()) {
            self.read_path(&file, boundary);
        } else {
            let below = walk::files(path, Links::Follow, |it| Ok(boundary.holds(it) && !walk::is_generated(it)));
            self.must_be_rendered |= below.is_err();
            let mut more = below.unwrap_or_default();
            for dependency in chart::missing_dependencies(path) {
                match dependency.text("/repository").strip_prefix("file://") {
                    Some(local) => more.push(path.join(local)),
                    None => self.mark(true, true),
                }
            }
            more.iter().flat_map(|it| it.canonicalize()).for_each(|it| self.read_path(&it, boundary));
        }
    }

    fn read_text(&mut self, text: &str) {
        let leads_on =
            pattern!(r"kustomize\.toolkit\.fluxcd\.io/v|repoURL|(?m:^(generators|transformers|validators):)");
        let defines = |group: &str, kind: &str| text.contains(&format!("{group}/v")) && text.contains(kind);
        self.must_be_rendered |=
            defines("argoproj.io", "Application") || defines(FLUX_SOURCES, "GitRepository") || leads_on.is_match(text);
        let downloads =
            pattern!(r#"HelmRelease|helmCharts|(?m:^[ \t]*(?:- |\w+: *\[)["']?(?:\w+://|git@|github\.com/))"#);
        self.mark(downloads.is_match(text), pattern!(r"namePrefix|nameSuffix|\$\{").is_match(text));
        // A source's debug form writes a line break as two characters.
        for word in text.replace("\\n", " ").split(|c: char| !c.is_alphanumeric() && !"-._".contains(c)) {
            if !self.words.contains(word) {
                self.words.insert(word.to_owned());
            }
        }
    }
}
