//! The ways in which a repository's operator is installed. Each [`FoundInstall`] has been read and built.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::Result;
use kubematrix_host::files;
use kubematrix_inputs::{
    config::{Located, Row, release_name},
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
};

use crate::cli::{init::left_out::left_out, session::Session};

pub struct FoundInstall {
    pub row: Row,
    /// As far as they are known with no cluster.
    pub objects: Vec<Object>,
}

fn has_part(path: &Path, parts: &regex::Regex) -> bool {
    Path::new(&files::shown(path)).iter().any(|part| parts.is_match(&part.to_string_lossy()))
}

fn is_sample(path: &Path) -> bool {
    has_part(path, pattern!("^(samples?|examples?)$"))
}

fn name_of(directory: &Path) -> String {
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

/// The installs in the working directory, and the files that may be samples of its custom resources.
pub async fn find(session: &Session) -> Result<(Vec<FoundInstall>, Vec<PathBuf>)> {
    let (here, mut loader) = (std::env::current_dir()?, session.loader());
    loader.searches_subdirectories = true;
    let is_other =
        |path: &Path| has_part(path, pattern!(r"^(\..+|tests?|testdata|e2e.*|hack|docs?|scenarios|third_party)$"));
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
            false => drafts.push((name, bundle, vec![OlmSource(files::shown(bundle)).boxed()])),
        }
    }
    let mut installs = Vec::<FoundInstall>::new();
    for (mut operator, path, sources) in drafts.into_iter().filter(|(.., sources)| !sources.is_empty()) {
        while installs.iter().any(|other| other.row.id.operator == operator) {
            operator += "-chart";
        }
        let mut row = Row {
            namespace: Some(kubematrix_model::prose::slug(&operator, 63)),
            id: RowId { operator, ..RowId::default() },
            directory: here.clone(),
            install: sources.into_iter().map(Located::nowhere).collect(),
            ..Row::default()
        };
        match objects(&mut loader, &row, &here).await {
            Ok(objects) => {
                row.namespace = objects
                    .iter()
                    .find(|it| it.is("", "Namespace"))
                    .map(|it| it.body.name().to_owned())
                    .or(row.namespace);
                installs.push(FoundInstall { row, objects });
            }
            Err(why) => left_out(files::shown(path), why)?,
        }
    }
    let mut samples = boundary.files_below(&here)?;
    samples.retain(|path| path.extension().is_some_and(|it| it == "yaml" || it == "yml"));
    samples.retain(|path| is_sample(path) && !is_other(path) && !has_part(path, pattern!("^(vendor|node_modules)$")));
    samples.sort_by_key(|path| (!path.starts_with(here.join("config/samples")), path.components().count()));
    Ok((installs, samples))
}

impl FoundInstall {
    /// The tags at which its sources can be read too.
    pub async fn releases(&self, session: &Session, tags: &[String]) -> Result<Vec<String>> {
        let (mut usable, mut loader) = (Vec::new(), session.loader());
        loader.searches_subdirectories = true;
        for tag in tags {
            let (tree, _) = session.git.tree(".", &self.row.directory, tag, "").await?;
            match objects(&mut loader, &self.row, &tree).await {
                Ok(_) => usable.push(tag.clone()),
                Err(why) => left_out(format!("{} {tag}", self.row.id.operator), why)?,
            }
        }
        Ok(usable)
    }
}
