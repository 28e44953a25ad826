//! The ways in which a repository's operator is installed. Each [`FoundInstall`] has been read and built.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::Result;
use kubematrix_host::files;
use kubematrix_inputs::{
    config::{ApplyMode, Located, Row, release_name},
    discover, manifest,
    manifest::{boundary::Boundary, kustomization::Reach},
    sources::{
        ChartSpec, Source,
        kinds::{KustomizeSource, OlmSource, PathSource},
        load::Loader,
    },
};
use kubematrix_model::{
    Object,
    json::Fields,
    prose::{pattern, some_of},
    record::RowId,
    workload::{pod_template, workload_of},
};

use crate::cli::{init::left_out::left_out, session::Session};

pub struct FoundInstall {
    pub row: Row,
    /// As far as they are known with no cluster.
    pub objects: Vec<Object>,
    /// What makes it: "kustomize", "helm", "olm" or "manifests".
    pub installer: &'static str,
}

fn has_part(path: &Path, parts: &regex::Regex) -> bool {
    Path::new(&files::shown(path)).iter().any(|part| parts.is_match(&part.to_string_lossy()))
}

pub fn is_other(path: &Path) -> bool {
    has_part(
        path,
        pattern!(
            r"^(\..+|tests?|testdata|e2e.*|hack|cmd|internal|pkg|docs?|scenarios|third_party|vendor|node_modules)$"
        ),
    )
}

pub fn is_sample(path: &Path) -> bool {
    has_part(path, pattern!("^(samples?|examples?)$"))
}

pub fn name_of(directory: &Path) -> String {
    release_name(&directory.file_name().unwrap_or_default().to_string_lossy())
}

async fn objects(loader: &mut Loader<'_>, row: &Row, directory: &Path) -> Result<Vec<Object>, String> {
    let mut objects = Vec::new();
    for source in &row.install {
        let loaded = source.load(loader, directory, row.namespace()).await.map_err(|why| why.to_string())?;
        objects.extend(loaded.source.preview().iter().cloned());
    }
    Ok(objects)
}

/// A bundle repeats the files that it was made from, and an object can be created only once.
fn plain_sources(loader: &mut Loader<'_>, manifests: &[PathBuf]) -> Vec<Box<dyn Source>> {
    let mut files =
        Vec::from_iter(manifests.iter().filter_map(|path| Some((path, loader.read(std::slice::from_ref(path)).ok()?))));
    let mut seen = HashSet::new();
    files.sort_by_key(|(_, objects)| std::cmp::Reverse(objects.len()));
    files.retain(|(_, objects)| objects.iter().all(|it| seen.insert(it.reference().to_string())));
    files.sort_by_key(|(path, objects)| (!objects.iter().any(|it| it.is_crd() || it.is("", "Namespace")), *path));
    files.iter().map(|(path, _)| PathSource(files::shown(path)).boxed()).collect()
}

/// The installs in the working directory.
pub async fn find(session: &Session) -> Result<Vec<FoundInstall>> {
    let (here, mut loader) = (std::env::current_dir()?, session.loader());
    loader.searches_subdirectories = true;

    let boundary = Boundary::around(&here, &here);
    let survey = discover::survey(&here, &boundary, &|path| is_other(path) || is_sample(path))?;
    let (name, usual) = (name_of(&here), here.join("config/default"));
    let mut candidates = Vec::from_iter(&survey.kustomizations);
    candidates.sort_by_key(|path| path.components().count());
    // A repository often has kustomizations for its dashboards and demos too, which define and are granted nothing.
    let is_operator = |path: &&PathBuf| {
        let mut objects =
            Reach::of(path, &boundary).resources.into_iter().flat_map(|file| manifest::files::read(&file)).flatten();
        objects.any(|it| it.is_crd() || it.kind() == "ClusterRole" || it.kind() == "Role")
    };
    let kustomization =
        manifest::files::is_kustomization(&usual).then_some(&usual).or(candidates.iter().copied().find(is_operator));
    let kustomization = kustomization.or(candidates.first().copied().filter(|_| survey.charts.is_empty()));
    let others = Vec::from_iter(candidates.iter().filter(|it| Some(**it) != kustomization).map(|it| files::shown(it)));
    if !others.is_empty() {
        left_out(some_of(&others, 4), "a row takes one kustomization")?;
    }
    // Each is a row's name, the directory that it is made from, and its sources.
    let mut drafts = Vec::from_iter(
        kustomization.map(|it| (name.clone(), it, vec![KustomizeSource::new(files::shown(it)).boxed()])),
    );
    for path in &survey.charts {
        let chart = ChartSpec { chart: files::shown(path), name: name_of(path), ..ChartSpec::default() };
        drafts.push((name_of(path), path, vec![chart.boxed()]));
    }
    if drafts.is_empty() {
        drafts.push((name.clone(), &here, plain_sources(&mut loader, &survey.files)));
    }
    if let [bundle, ..] = &survey.bundles[..] {
        match drafts.iter().any(|(.., sources)| !sources.is_empty()) {
            true => {
                left_out(files::shown(bundle), "it is an OLM bundle; a row with `{ olm = ... }` would test it too")?
            }
            false => drafts.push((name.clone(), bundle, vec![OlmSource(files::shown(bundle)).boxed()])),
        }
    }
    let applies_on_server = files::read_text(Path::new("Makefile"))
        .is_ok_and(|text| pattern!(r"apply .*--server-side(=true| |$)").is_match(&text));
    let mut installs = Vec::new();
    for (operator, path, sources) in drafts.into_iter().filter(|(.., sources)| !sources.is_empty()) {
        let installer = match path {
            _ if survey.charts.contains(path) => "helm",
            _ if survey.bundles.contains(path) => "olm",
            _ if kustomization == Some(path) => "kustomize",
            _ => "manifests",
        };
        let mut id = RowId { operator, ..RowId::default() };
        // Two charts may have folders of one name.
        while installs.iter().any(|other: &FoundInstall| other.installer == installer && other.row.id == id) {
            id.operator += "-chart";
        }
        let mut row = Row {
            id,
            apply: if installer != "helm" && applies_on_server { ApplyMode::ServerSide } else { ApplyMode::default() },
            directory: here.clone(),
            install: sources.into_iter().map(Located::nowhere).collect(),
            ..Row::default()
        };
        match objects(&mut loader, &row, &here).await {
            Ok(objects) => {
                row.namespace = namespace_of(&objects);
                installs.push(FoundInstall { row, objects, installer });
            }
            Err(why) => left_out(files::shown(path), why)?,
        }
    }
    name_variants(&mut installs, &name);
    Ok(installs)
}

/// The namespace that the manifests themselves are written for. With another, a Pod would be parted from its ServiceAccount.
fn namespace_of(objects: &[Object]) -> Option<String> {
    let own = objects.iter().filter(|it| it.is("", "Namespace")).map(|it| it.body.name());
    let of_programs = objects
        .iter()
        .filter(|it| it.is("", "ServiceAccount") || pod_template(it).is_some())
        .map(|it| it.body.namespace());
    let subjects = objects.iter().flat_map(|it| it.body.items("/subjects"));
    let is_installed = |name: &str| objects.iter().any(|it| it.is("", "ServiceAccount") && it.body.name() == name);
    let of_subjects = subjects.filter(|it| is_installed(it.text("/name"))).map(|it| it.text("/namespace"));
    of_programs
        .chain(of_subjects)
        .chain(own)
        .find(|name| !name.is_empty())
        .filter(|name| *name != "default")
        .map(str::to_owned)
}

/// Two installers of one program become variants of one operator.
fn name_variants(installs: &mut [FoundInstall], repository: &str) {
    let Some((first, charts)) = installs.split_first_mut().filter(|(first, _)| first.installer != "helm") else {
        return;
    };
    let crds = |it: &FoundInstall| {
        HashSet::<String>::from_iter(it.objects.iter().filter(|it| it.is_crd()).map(|it| it.body.name().to_owned()))
    };
    let likeness = |chart: &FoundInstall| {
        let has_same_image =
            chart.program().zip(first.program()).is_some_and(|(a, b)| a.repository() == b.repository());
        let has_same_name =
            [repository.strip_suffix("-operator"), Some(repository)].contains(&Some(&chart.row.id.operator));
        (chart.program().is_some(), has_same_image, !crds(chart).is_disjoint(&crds(first)), has_same_name)
    };
    let is_same = |chart: &&mut FoundInstall| {
        matches!(likeness(chart), (true, true, ..) | (true, _, true, _) | (true, _, _, true))
            || chart.row.id.operator == repository
    };
    if let Some(chart) = charts.iter_mut().filter(is_same).max_by_key(|chart| likeness(chart)) {
        for install in [first, chart] {
            (install.row.id.operator, install.row.id.variant) =
                (repository.to_owned(), Some(install.installer.to_owned()));
        }
    }
}

/// The container that is most likely the operator's.
pub struct Program<'a> {
    pub workload: &'a str,
    pub container: &'a str,
    pub image: &'a str,
}

impl<'a> Program<'a> {
    pub fn among(objects: &'a [Object]) -> Option<Self> {
        let workloads = objects.iter().filter(|it| workload_of(it).is_some_and(|workload| workload.is_long_running()));
        let containers = workloads.flat_map(|it| {
            pod_template(it)
                .into_iter()
                .flat_map(|pod| pod.items("/spec/containers"))
                .map(move |container| (it, container))
        });
        let programs = containers.map(|(it, container)| Self {
            workload: it.body.name(),
            container: container.text("/name"),
            image: container.text("/image"),
        });
        programs.min_by_key(|it| (it.container != "manager", it.container.contains("proxy")))
    }

    /// Its image without a tag or a digest.
    pub fn repository(&self) -> &'a str {
        pattern!("(:[^/@]*)?(@.*)?$").split(self.image).next().unwrap_or(self.image)
    }
}

impl FoundInstall {
    pub fn program(&self) -> Option<Program<'_>> {
        Program::among(&self.objects)
    }

    /// Its objects in the tree of a release.
    pub async fn objects_in(&self, session: &Session, tree: &Path) -> Result<Vec<Object>, String> {
        let mut loader = session.loader();
        loader.searches_subdirectories = true;
        objects(&mut loader, &self.row, tree).await
    }
}
