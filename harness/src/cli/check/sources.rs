//! From the sources on `check`'s command line to the applications that they hold, and to their rows.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Result, bail};
use kubematrix_host::files;
use kubematrix_inputs::{
    config::{Located, Matrix, Row, release_name},
    discover,
    discover::{Application, Deferral, Found, Roots, deployers, names, survey, survey::Survey},
    manifest,
    manifest::boundary::Boundary,
    plan::row::LoadedRow,
    sources::{
        ChartSpec, Source,
        kinds::{KustomizeSource, ObjectsSource, OlmSource, PathSource, UrlSource},
        load::{LoadError, Loader},
    },
};
use kubematrix_model::{
    fault::BadInput,
    prose::{count, pattern, some_of, without_login},
    redact::Secrets,
};

use crate::cli::{args, session::Session};

pub const STANDARD_INPUT: &str = "-";

/// `chart` has the values and the release's name for any chart.
fn recognise(source: &str, chart: &ChartSpec) -> Result<Box<dyn Source>> {
    let path = Path::new(source);
    let folder =
        |file: &str| path.parent().filter(|_| path.file_stem().is_some_and(|stem| stem == file) && path.is_file());
    let helm = |place: String| {
        let name = if chart.name.is_empty() { release_name(&names::of_source(&place)) } else { chart.name.clone() };
        ChartSpec { name, chart: place, ..chart.clone() }.boxed()
    };
    let is_bundle = [path, &path.join("manifests")]
        .into_iter()
        .flat_map(manifest::files::manifests_in)
        .any(|it| survey::holds_csv(&it));
    Ok(if source == STANDARD_INPUT {
        let text = files::read_text(Path::new("/dev/stdin"))?;
        ObjectsSource(manifest::parse(&text, "standard input")?).boxed()
    } else if source.contains("://") && (source.starts_with("oci://") || manifest::files::is_chart(path)) {
        helm(source.to_owned())
    } else if source.contains("://") {
        UrlSource { url: source.to_owned(), sha256: None }.boxed()
    } else if let Some(folder) = folder("Chart").or(manifest::files::is_chart(path).then_some(path)) {
        helm(files::shown(folder))
    } else if let Some(folder) = folder("kustomization").or(manifest::files::is_kustomization(path).then_some(path)) {
        KustomizeSource::new(files::shown(folder)).boxed()
    } else if is_bundle || (path.is_file() && survey::holds_csv(path)) {
        OlmSource(source.to_owned()).boxed()
    } else {
        PathSource(source.to_owned()).boxed()
    })
}

fn survey_of(root: &Path, args: &args::Check, loader: &Loader<'_>, boundary: &Boundary) -> Result<Survey, BadInput> {
    let is_excluded = |path: &Path| {
        let forms = [path, Path::new(path.file_name().unwrap_or_default()), &Path::new(&args.sources[0]).join(path)];
        let patterns = args
            .exclude
            .iter()
            .flat_map(|it| glob::Pattern::new(it.as_str().trim_start_matches("./").trim_end_matches('/')));
        patterns.into_iter().any(|pattern| forms.iter().any(|form| pattern.matches_path(form)))
    };
    let survey = survey(root, boundary, &is_excluded)?;
    if !survey.skipped.is_empty() {
        let (skipped, names) =
            (count(survey.skipped.len(), "file"), Vec::from_iter(survey.skipped.iter().map(|it| files::shown(it))));
        loader.cache.note(format!(
            "skipped {skipped} that nothing installs, such as other YAML: {}",
            some_of(&names, if args.how.verbose { usize::MAX } else { 3 })
        ));
    }
    Ok(survey)
}

/// The sources of the one application that a directory holds, if it holds just one, at its top.
fn as_one_application(survey: &Survey, root: &Path, chart: &ChartSpec) -> Result<Option<Vec<Box<dyn Source>>>> {
    let Survey { charts, kustomizations, bundles, files: manifests, .. } = survey;
    Ok(match &[&charts[..], kustomizations, bundles].concat()[..] {
        _ if !survey.outside.is_empty() || !survey.application_lists.is_empty() => None,
        [] if manifests.iter().all(|file| file.parent() == Some(root)) => {
            Some(manifests.iter().map(|file| PathSource(files::shown(file)).boxed()).collect())
        }
        [only] if manifests.is_empty() && (only == root || bundles.contains(only)) => {
            Some(vec![recognise(&files::shown(only), chart)?])
        }
        _ => None,
    })
}

pub async fn applications(args: &args::Check, loader: &mut Loader<'_>, deferral: Option<&Deferral>) -> Result<Found> {
    if args.set.iter().any(|setting| !pattern!("^[^=]+=").is_match(setting)) {
        bail!(BadInput::of("--set takes KEY=VALUE"));
    }
    let name = args.name.as_deref().map(release_name).unwrap_or_default();
    let chart = ChartSpec { name, values: args.values.clone(), set: args.set.clone(), ..ChartSpec::default() };
    let (first, namespace) = (Path::new(&args.sources[0]), args.namespace.as_deref().unwrap_or_default());
    let (root, here) = (first.canonicalize().unwrap_or_default(), std::env::current_dir()?);
    // A pull request can turn the very path that a CI job names into a link.
    for path in args.sources.iter().map(Path::new) {
        Boundary::around(path, &here).check(path)?;
    }
    let is_searched = root.is_dir() && !manifest::files::is_kustomization(&root) && !manifest::files::is_chart(&root);
    loader.top_directory = (is_searched && !root.starts_with(&here)).then(|| root.clone());
    let boundary = Boundary::around(&root, loader.top_directory.as_ref().unwrap_or(&here));
    let survey = match &args.sources[..] {
        [_] if deployers::is_application_list(&root) => {
            Some(Survey { application_lists: vec![root.clone()], ..Survey::default() })
        }
        [_] if root.is_dir() => Some(survey_of(&root, args, loader, &boundary)?),
        _ if !args.exclude.is_empty() => bail!(BadInput::of("--exclude goes with one directory")),
        _ => None,
    };
    let named = match &survey {
        Some(survey) => as_one_application(survey, &root, &chart)?,
        None => Some(args.sources.iter().map(|source| recognise(source, &chart)).collect::<Result<_>>()?),
    };
    let has_chart =
        named.iter().flatten().any(|it| it.chart().is_some()) || survey.iter().any(|it| !it.charts.is_empty());
    if !has_chart && (!args.values.is_empty() || !args.set.is_empty()) {
        bail!(BadInput::of("--values and --set are for a chart, and there is none; name manifests without -f"));
    }
    // A mistake in what the user named stops the run. One in an application that was only found does not.
    let mut problems = BadInput::default();
    for source in named.iter().flatten() {
        let loaded =
            Located::nowhere(source.clone()).load(loader, &here, args.namespace.as_deref().unwrap_or("default")).await;
        if let Err(LoadError::Input(problem)) = loaded {
            problems.add(problem);
        }
    }
    problems.or(())?;
    loader.searches_subdirectories = true;
    let mut roots = Roots::new(loader, root.ancestors().find(|it| it.is_dir()).unwrap_or(&here), deferral).await?;
    match (named, survey) {
        (Some(sources), _) => {
            let usual = if first == STANDARD_INPUT {
                "stdin".to_owned()
            } else {
                names::of_source(&without_login(&args.sources[0]))
            };
            let application =
                Application::new(args.name.as_ref().unwrap_or(&usual), Ok(sources)).in_namespace(namespace);
            roots.add_named(application, Some(root.clone()).filter(|it| args.sources.len() == 1 && it.is_dir())).await;
            let unread =
                Vec::from_iter(deployers::environments(&root).into_iter().map(|(_, file)| files::shown(&file)));
            if manifest::files::is_chart(&root) && args.values.is_empty() && !unread.is_empty() {
                loader
                    .cache
                    .note(format!("the chart is judged with its defaults; -f judges it with {}", some_of(&unread, 3)));
            }
        }
        _ if args.name.is_some() => {
            bail!(BadInput::of("--name is for a source that you name, and this directory has to be searched"))
        }
        (_, survey) => roots.add_survey(&survey.unwrap_or_default(), &root, &chart, namespace).await,
    }
    let found = roots.finish().await?;
    if !found.unreached.is_empty() {
        let names = Vec::from_iter(found.unreached.iter().map(|it| files::shown(it)));
        loader.cache.note(format!(
            "not judged, because no application that could be read installs them as they are: {} ({}); `check PATH` judges one",
            count(names.len(), "path"),
            some_of(&names, if args.how.verbose { usize::MAX } else { 3 })
        ));
    }
    Ok(found)
}

/// A row that is not judged, and only lends its CRDs, for one `--crds`.
async fn supplied_crds(source: &str, loader: &Loader<'_>) -> Result<Row> {
    let (path, here) = (Path::new(source), std::env::current_dir()?);
    let sources = match path.is_dir() && !manifest::files::is_chart(path) && !manifest::files::is_kustomization(path) {
        true => {
            let mut paths = Boundary::around(path, &here).files_below(path)?;
            paths.retain(|it| {
                it.extension().is_some_and(|it| it == "yaml" || it == "yml" || it == "json")
                    && manifest::files::looks_like_manifest(it)
            });
            paths.iter().map(|it| PathSource(files::shown(it)).boxed()).collect()
        }
        false => vec![recognise(source, &ChartSpec::default())?],
    };
    let (shown, mut has_crd) = (without_login(source), false);
    for source in &sources {
        let loaded = Located::nowhere(source.clone()).load(loader, &here, "default").await;
        has_crd |=
            loaded.map_err(|why| BadInput::of(format!("--crds: {why}")))?.source.preview().iter().any(|it| it.is_crd());
    }
    if !has_crd {
        bail!(BadInput::of(format!("--crds: `{shown}` holds no CustomResourceDefinition")));
    }
    let row = discover::rows(&[Application::new(&format!("CRDs of {shown}"), Ok(sources))], &here).remove(0);
    Ok(Row { hidden: true, ..row })
}

#[derive(Default)]
pub struct Inventory {
    pub rows: Vec<LoadedRow>,
    /// Those of `--crds`.
    pub lenders: Vec<LoadedRow>,
    pub secrets: Secrets,
}

pub async fn rows(found: Found, args: &args::Check, session: &Session, loader: &mut Loader<'_>) -> Result<Inventory> {
    let Found { mut applications, secrets, .. } = found;
    applications.retain(|it| !it.is_deferred);
    let mut matrix =
        Matrix { secrets, rows: discover::rows(&applications, &std::env::current_dir()?), ..Matrix::default() };
    for source in BTreeSet::from_iter(&args.crds) {
        matrix.rows.push(supplied_crds(source, loader).await?);
    }
    let all = Vec::from_iter(0..matrix.rows.len());
    let mut rows = session.load_rows_with(loader, &matrix, &all, BadInput::default()).await?;
    let lenders = rows.split_off(applications.len());
    let mut rows = discover::each_once(&applications, rows);
    // What was read from a cluster has stand-ins for its Secrets, and could not be expected to run.
    rows.iter_mut().filter(|_| args.run && !args.cluster).for_each(LoadedRow::run_as_written);
    Ok(Inventory { rows, lenders, secrets: matrix.secrets })
}
