//! Argo CD, whose Applications are followed to what they install.

use std::path::{Path, PathBuf};

use async_trait::async_trait;
use kubematrix_host::{files, walk, walk::Links, yaml};
use kubematrix_model::{
    Object,
    json::{Fields, overlay},
    prose::pattern,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{
    config::release_name,
    discover::{
        Application,
        deployer::Deployer,
        repository::Tree,
        scope::Scope,
        view::{self, List, or_default},
    },
    manifest,
    manifest::boundary::Boundary,
    sources::{
        ChartSpec, Source,
        kinds::{KustomizeSource, PathSource},
    },
};

const KUSTOMIZE_FIELDS: [&str; 7] =
    ["namePrefix", "nameSuffix", "namespace", "commonLabels", "commonAnnotations", "patches", "components"];

pub struct ArgoCd;

#[async_trait(?Send)]
impl Deployer for ArgoCd {
    fn owns_object(&self, object: &Object) -> bool {
        object.group() == "argoproj.io" && ["Application", "ApplicationSet"].contains(&object.kind())
    }

    fn reason_to_leave(&self, object: &Object) -> Option<&'static str> {
        (object.kind() == "ApplicationSet")
            .then_some("its generators make its Applications, and only Argo CD runs them")
    }

    async fn follow(&self, object: &Object, scope: &Scope<'_>) -> Application {
        let name = object.body.name();
        let spec: ApplicationSpec = view::of(&object.body["spec"]);
        let written = if spec.sources.is_empty() { std::slice::from_ref(&spec.source) } else { &spec.sources };
        Application::new(name, sources(scope, name, written).await).in_namespace(&spec.destination.namespace)
    }
}

/// Its sources stay JSON, since a file in their repository may be laid over each.
#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ApplicationSpec {
    source: Value,
    sources: List<Value>,
    destination: Destination,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Destination {
    namespace: String,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ApplicationSource {
    #[serde(rename = "repoURL")]
    repo_url: String,
    target_revision: Option<String>,
    chart: Option<String>,
    path: Option<String>,
    /// The name under which the other sources can use its files.
    #[serde(rename = "ref")]
    alias: Option<String>,
    plugin: Option<Value>,
    kustomize: Option<Value>,
    directory: DirectoryOptions,
    helm: HelmOptions,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct DirectoryOptions {
    recurse: bool,
    include: Option<String>,
    exclude: Option<String>,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct HelmOptions {
    release_name: Option<String>,
    value_files: List<String>,
    ignore_missing_value_files: bool,
    values: String,
    values_object: Option<Value>,
    parameters: List<HelmParameter>,
    file_parameters: List<Value>,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct HelmParameter {
    name: String,
    value: String,
    force_string: bool,
}

async fn sources(scope: &Scope<'_>, name: &str, written: &[Value]) -> Result<Vec<Box<dyn Source>>, String> {
    let all: Vec<ApplicationSource> = written.iter().map(view::of).collect();
    let mut sources = Vec::new();
    for (source, written) in all.iter().zip(written) {
        // One with neither only lends its files to the others.
        if source.chart.is_none() && source.path.is_none() {
            continue;
        }
        if source.plugin.is_some() {
            return Err("a plugin of Argo CD makes its manifests".to_owned());
        }
        if source.chart.is_some() || source.repo_url.starts_with("oci://") {
            sources.push(remote_chart(scope, name, source, &all).await?);
        } else {
            sources.extend(in_git(scope, name, written.clone(), &all).await?);
        }
    }
    if sources.is_empty() {
        return Err("it names no chart, and no path that holds manifests".to_owned());
    }
    Ok(sources)
}

async fn tree_of(scope: &Scope<'_>, source: &ApplicationSource) -> Result<Tree, String> {
    scope.repository.tree(scope.git, &source.repo_url, source.target_revision.as_deref().unwrap_or_default()).await
}

async fn remote_chart(
    scope: &Scope<'_>,
    name: &str,
    source: &ApplicationSource,
    all: &[ApplicationSource],
) -> Result<Box<dyn Source>, String> {
    let version = Some(source.target_revision.clone().unwrap_or("*".to_owned()));
    let chart = ChartSpec { version, ..chart(scope, name, source, all, None).await? };
    // Argo CD names a registry without a scheme.
    let scheme = if source.repo_url.contains("://") { "" } else { "oci://" };
    let url = format!("{scheme}{}", source.repo_url);
    Ok(chart.in_repository(&url, source.chart.as_deref().unwrap_or_default())?.boxed())
}

async fn in_git(
    scope: &Scope<'_>,
    name: &str,
    mut written: Value,
    all: &[ApplicationSource],
) -> Result<Vec<Box<dyn Source>>, String> {
    let source: ApplicationSource = view::of(&written);
    let tree = tree_of(scope, &source).await?;
    let directory = tree.find(&source.path.unwrap_or_default())?;
    let boundary = tree.boundary();
    for file in [".argocd-source.yaml".to_owned(), format!(".argocd-source-{name}.yaml")].map(|it| directory.join(it)) {
        boundary.check(&file).map_err(|problem| problem.to_string())?;
        let overrides = yaml::settings(&file);
        if overrides.is_object() {
            overlay(&mut written, &overrides);
        }
    }
    let source: &ApplicationSource = &view::of(&written);
    let sources = if manifest::files::is_chart(&directory) && source.kustomize.is_none() {
        let chart = chart(scope, name, source, all, Some(&tree)).await?;
        vec![ChartSpec { chart: tree.name(&directory), ..chart }.boxed()]
    } else if manifest::files::is_kustomization(&directory) {
        let overlay = source.kustomize.as_ref().and_then(kustomize_fields);
        vec![KustomizeSource { overlay, ..KustomizeSource::new(tree.name(&directory)) }.boxed()]
    } else {
        manifests(&directory, &source.directory, &boundary)?
            .iter()
            .map(|file| PathSource(tree.name(file)).boxed())
            .collect()
    };
    Ok(sources.into_iter().map(|source| tree.holding(source)).collect())
}

/// Images and replica counts are left as they are, since no verdict on manifests depends on them.
fn kustomize_fields(options: &Value) -> Option<String> {
    let fields = Map::from_iter(
        KUSTOMIZE_FIELDS.into_iter().filter_map(|key| Some((key.to_owned(), options.get(key)?.clone()))),
    );
    (!fields.is_empty()).then(|| json!(fields).to_string())
}

fn manifests(directory: &Path, options: &DirectoryOptions, boundary: &Boundary) -> Result<Vec<PathBuf>, String> {
    // A pattern may be a list, as in `{a.yaml,b/*}`.
    let matches = |written: &Option<String>, file: &Path| {
        let patterns = written.as_ref()?.trim_matches(['{', '}']).split(',').flat_map(glob::Pattern::new);
        Some(patterns.into_iter().any(|it| it.matches_path(file.strip_prefix(directory).unwrap_or(file))))
    };
    let is_wanted = |path: &Path| {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        Ok(!is_hidden && (options.recurse || !path.is_dir()))
    };
    let mut found = walk::files(directory, Links::Skip, is_wanted).map_err(|problem| problem.to_string())?;
    found
        .retain(|file| matches(&options.include, file) != Some(false) && matches(&options.exclude, file) != Some(true));
    let ends_in =
        |file: &PathBuf, endings: &[&str]| file.extension().is_some_and(|it| endings.iter().any(|end| it == *end));
    if found.iter().any(|file| ends_in(file, &["jsonnet"])) {
        return Err("its manifests are written in Jsonnet".to_owned());
    }
    found.retain(|file| ends_in(file, &["yaml", "yml", "json"]));
    found.iter().try_for_each(|file| boundary.check(file)).map_err(|problem| problem.to_string())?;
    found.retain(|file| manifest::files::looks_like_manifest(file));
    Ok(found)
}

/// Everything but where the chart is. `tree` is the one that holds it, unless it comes from a chart repository.
async fn chart(
    scope: &Scope<'_>,
    name: &str,
    source: &ApplicationSource,
    all: &[ApplicationSource],
    tree: Option<&Tree>,
) -> Result<ChartSpec, String> {
    let (helm, mut values, mut set) = (&source.helm, json!({}), Vec::new());
    let mut add = |text: &str, file: &str| {
        let documents = yaml::documents(text, file).map_err(|problem| problem.to_string())?;
        if documents.iter().any(|(_, it)| it["sops"].is_object()) {
            return Err(format!("its values file {file} is encrypted"));
        }
        documents.iter().for_each(|(_, more)| overlay(&mut values, more));
        Ok(())
    };
    for file in helm.value_files.iter() {
        let found = match (file.strip_prefix('$').and_then(|it| it.split_once('/')), tree) {
            _ if file.contains("://") => {
                return Err(format!("its values are in {}", kubematrix_model::prose::without_login(file)));
            }
            (Some((lender, path)), _) => {
                let lender = all
                    .iter()
                    .find(|it| it.alias.as_deref() == Some(lender))
                    .ok_or(format!("no source has `ref: {lender}`"))?;
                tree_of(scope, lender).await?.find(path)
            }
            (None, Some(tree)) => {
                tree.find(&Path::new(source.path.as_deref().unwrap_or_default()).join(file).to_string_lossy())
            }
            (None, None) if file == "values.yaml" => continue,
            (None, None) => return Err(format!("its values file {file} lies inside a chart from a repository")),
        };
        if found.is_ok() || !helm.ignore_missing_value_files {
            add(&files::read_text(&found?).map_err(|problem| problem.to_string())?, file)?;
        }
    }
    add(&helm.values_object.as_ref().map_or(helm.values.clone(), Value::to_string), "`values`")?;
    for HelmParameter { name: key, value, force_string } in helm.parameters.iter() {
        if *force_string && pattern!(r"^[\w.-]+$").is_match(key) {
            overlay(&mut values, &kubematrix_model::json::nested(key, json!(value)));
        } else {
            let is_list = value.starts_with('{') && value.ends_with('}');
            set.push(format!(
                "{key}={}",
                if is_list { value.to_owned() } else { value.replace("\\,", ",").replace(',', "\\,") }
            ));
        }
    }
    if !helm.file_parameters.is_empty() {
        return Err("some of its values are in `fileParameters`".to_owned());
    }
    Ok(ChartSpec {
        name: release_name(helm.release_name.as_deref().unwrap_or(name)),
        values_yaml: (values != json!({})).then(|| values.to_string()),
        set,
        is_rendered_only: true,
        ..ChartSpec::default()
    })
}
