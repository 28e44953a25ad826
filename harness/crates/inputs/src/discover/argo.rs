//! Following an Argo CD Application to what it installs.

use std::path::{Path, PathBuf};

use kubematrix_host::{files, walk, walk::Links, yaml};
use kubematrix_model::{
    Object,
    json::{Fields, overlay},
    prose::pattern,
};
use serde_json::{Map, Value, json};

use crate::{
    config::release_name,
    discover::{Application, flux::remote_chart, graph::Scope, repository::Tree},
    manifest,
    manifest::boundary::Boundary,
    sources::{
        ChartSpec, Source,
        kinds::{KustomizeSource, PathSource},
    },
};

const KUSTOMIZE_FIELDS: [&str; 7] =
    ["namePrefix", "nameSuffix", "namespace", "commonLabels", "commonAnnotations", "patches", "components"];

pub async fn application(scope: &Scope<'_>, object: &Object) -> Application {
    let (name, spec) = (object.body.name(), &object.body["spec"]);
    let all = Some(spec.items("/sources")).filter(|it| !it.is_empty()).unwrap_or(std::slice::from_ref(&spec["source"]));
    let sources = async {
        let mut sources = Vec::new();
        // One with neither only lends its files to the others.
        for source in all.iter().filter(|it| it.get("chart").or(it.get("path")).is_some()) {
            sources.extend(follow(scope, name, source, all).await?);
        }
        Some(sources)
            .filter(|it| !it.is_empty())
            .ok_or("it names no chart, and no path that holds manifests".to_owned())
    };
    Application::new(name, sources.await).in_namespace(spec.text("/destination/namespace"))
}

async fn tree_of(scope: &Scope<'_>, source: &Value) -> Result<Tree, String> {
    scope.repository.tree(scope.git, source.text("/repoURL"), source.text("/targetRevision")).await
}

async fn follow(scope: &Scope<'_>, name: &str, source: &Value, all: &[Value]) -> Result<Vec<Box<dyn Source>>, String> {
    let url = source.text("/repoURL");
    if source.get("plugin").is_some() {
        return Err("a plugin of Argo CD makes its manifests".to_owned());
    }
    if source.get("chart").is_some() || url.starts_with("oci://") {
        let version = Some(source["targetRevision"].as_str().unwrap_or("*").to_owned());
        let chart = ChartSpec { version, ..chart(scope, name, source, all, None).await? };
        // Argo CD names a registry without a scheme.
        let url = if url.contains("://") { url.to_owned() } else { format!("oci://{url}") };
        return Ok(vec![remote_chart(chart, &url, source.text("/chart"))?]);
    }
    let tree = tree_of(scope, source).await?;
    let directory = tree.find(source.text("/path"))?;
    let (mut source, boundary) = (source.clone(), tree.boundary());
    for file in [".argocd-source.yaml".to_owned(), format!(".argocd-source-{name}.yaml")].map(|it| directory.join(it)) {
        boundary.check(&file).map_err(|problem| problem.to_string())?;
        let overrides = yaml::settings(&file);
        if overrides.is_object() {
            overlay(&mut source, &overrides);
        }
    }
    let source = &source;
    let sources = if manifest::files::is_chart(&directory) && source.get("kustomize").is_none() {
        let chart = chart(scope, name, source, all, Some(&tree)).await?;
        vec![ChartSpec { chart: tree.name(&directory), ..chart }.boxed()]
    } else if manifest::files::is_kustomization(&directory) {
        let overlay = kustomize_fields(&source["kustomize"]);
        vec![KustomizeSource { overlay, ..KustomizeSource::new(tree.name(&directory)) }.boxed()]
    } else {
        manifests(&directory, &source["directory"], &boundary)?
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

fn manifests(directory: &Path, options: &Value, boundary: &Boundary) -> Result<Vec<PathBuf>, String> {
    // A pattern may be a list, as in `{a.yaml,b/*}`.
    let matches = |key: &str, file: &Path| {
        let patterns = options[key].as_str()?.trim_matches(['{', '}']).split(',').flat_map(glob::Pattern::new);
        Some(patterns.into_iter().any(|it| it.matches_path(file.strip_prefix(directory).unwrap_or(file))))
    };
    let is_wanted = |path: &Path| {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        Ok(!is_hidden && (options["recurse"] == true || !path.is_dir()))
    };
    let mut found = walk::files(directory, Links::Skip, is_wanted).map_err(|problem| problem.to_string())?;
    found.retain(|file| matches("include", file) != Some(false) && matches("exclude", file) != Some(true));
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
    source: &Value,
    all: &[Value],
    tree: Option<&Tree>,
) -> Result<ChartSpec, String> {
    let (helm, mut values, mut set) = (&source["helm"], json!({}), Vec::new());
    let mut add = |text: &str, file: &str| {
        let documents = yaml::documents(text, file).map_err(|problem| problem.to_string())?;
        if documents.iter().any(|(_, it)| it["sops"].is_object()) {
            return Err(format!("its values file {file} is encrypted"));
        }
        documents.iter().for_each(|(_, more)| overlay(&mut values, more));
        Ok(())
    };
    for file in helm.items("/valueFiles").iter().map(|file| file.text("")) {
        let found = match (file.strip_prefix('$').and_then(|it| it.split_once('/')), tree) {
            _ if file.contains("://") => {
                return Err(format!("its values are in {}", kubematrix_model::prose::without_login(file)));
            }
            (Some((lender, path)), _) => {
                let lender =
                    all.iter().find(|it| it["ref"] == lender).ok_or(format!("no source has `ref: {lender}`"))?;
                tree_of(scope, lender).await?.find(path)
            }
            (None, Some(tree)) => tree.find(&Path::new(source.text("/path")).join(file).to_string_lossy()),
            (None, None) if file == "values.yaml" => continue,
            (None, None) => return Err(format!("its values file {file} lies inside a chart from a repository")),
        };
        if found.is_ok() || helm["ignoreMissingValueFiles"] != true {
            add(&files::read_text(&found?).map_err(|problem| problem.to_string())?, file)?;
        }
    }
    add(&helm.get("valuesObject").map_or(helm.text("/values").to_owned(), Value::to_string), "`values`")?;
    for parameter in helm.items("/parameters") {
        let (key, value) = (parameter.text("/name"), parameter.text("/value"));
        if parameter["forceString"] == true && pattern!(r"^[\w.-]+$").is_match(key) {
            overlay(&mut values, &kubematrix_model::json::nested(key, json!(value)));
        } else {
            let is_list = value.starts_with('{') && value.ends_with('}');
            set.push(format!(
                "{key}={}",
                if is_list { value.to_owned() } else { value.replace("\\,", ",").replace(',', "\\,") }
            ));
        }
    }
    if !helm.items("/fileParameters").is_empty() {
        return Err("some of its values are in `fileParameters`".to_owned());
    }
    Ok(ChartSpec {
        name: release_name(helm["releaseName"].as_str().unwrap_or(name)),
        values_yaml: (values != json!({})).then(|| values.to_string()),
        set,
        is_rendered_only: true,
        ..ChartSpec::default()
    })
}
