//! The sources of one Argo CD Application.

use std::path::{Path, PathBuf};

use kubematrix_host::{
    walk::{self, Links},
    yaml,
};
use kubematrix_model::{
    json::{Fields, overlay},
    prose::pattern,
};
use serde_json::{Map, Value, json};

use super::{
    plugin,
    reading::Reading,
    spec::{ApplicationSource, DirectoryOptions},
};
use crate::{
    discover::view,
    manifest::{self, boundary::Boundary},
    sources::{
        ChartSpec, Source,
        kinds::{KustomizeSource, PathSource},
    },
};

const FIELDS: &str = "repoURL targetRevision path chart ref name helm kustomize directory plugin";
/// These go into the kustomization as they are.
const KUSTOMIZE_PASSED_ON: &str = "namePrefix nameSuffix namespace commonAnnotations patches";
const KUSTOMIZE_OBEYED: &str =
    "commonLabels labelWithoutSelector labelIncludeTemplates images replicas components ignoreMissingComponents";
const KUSTOMIZE_HARMLESS: &str = "version forceCommonLabels forceCommonAnnotations commonAnnotationsEnvsubst";

impl Reading<'_> {
    pub async fn sources(&mut self) -> Result<Vec<Box<dyn Source>>, String> {
        let (mut sources, mut names_any) = (Vec::new(), false);
        for written in self.written {
            view::only_fields(written, "source", FIELDS)?;
            view::only_fields(&written["helm"], "helm", super::chart::FIELDS)?;
            let source: ApplicationSource = view::of(written);
            if source.chart.as_ref().is_some_and(|it| !it.is_empty()) || source.repo_url.starts_with("oci://") {
                sources.push(self.remote_chart(&source).await?);
            } else if source.path.is_some() {
                sources.extend(self.in_git(written.clone()).await?);
            } else {
                // It only lends its files to the others.
                continue;
            }
            names_any = true;
        }
        if names_any { Ok(sources) } else { Err("it names no chart and no path".to_owned()) }
    }

    async fn remote_chart(&mut self, source: &ApplicationSource) -> Result<Box<dyn Source>, String> {
        if source.plugin.is_some() {
            return Err(plugin::UNKNOWN.to_owned());
        }
        let version = Some(source.target_revision.clone().unwrap_or("*".to_owned()));
        let chart = ChartSpec { version, ..self.chart(source, None).await? };
        // Argo CD names a registry without a scheme.
        let scheme = if source.repo_url.contains("://") { "" } else { "oci://" };
        let url = format!("{scheme}{}", source.repo_url);
        Ok(chart.in_repository(&url, source.chart.as_deref().unwrap_or_default())?.boxed())
    }

    async fn in_git(&mut self, mut written: Value) -> Result<Vec<Box<dyn Source>>, String> {
        let source: ApplicationSource = view::of(&written);
        let tree = self.tree_of(&source).await?;
        let directory = tree.find(&source.path.unwrap_or_default())?;
        let boundary = tree.boundary();
        for file in [".argocd-source.yaml".to_owned(), format!(".argocd-source-{}.yaml", self.name)]
            .map(|it| directory.join(it))
        {
            boundary.check(&file).map_err(|problem| problem.to_string())?;
            let overrides = yaml::settings(&file);
            if overrides.is_object() {
                overlay(&mut written, &overrides);
            }
        }
        let source: &ApplicationSource = &view::of(&written);
        let has_kustomization = manifest::files::is_kustomization(&directory);
        // The options of a tool choose it. Without any, a kustomization outranks a chart.
        let sources = if let Some(plugin) = &source.plugin {
            plugin::check_that_it_only_runs_kustomize(self.scope, plugin.text("/name"))?;
            vec![KustomizeSource::new(tree.name(&directory)).boxed()]
        } else if manifest::files::is_chart(&directory)
            && (source.helm.is_some() || (!has_kustomization && source.directory.is_none()))
        {
            vec![ChartSpec { chart: tree.name(&directory), ..self.chart(source, Some(&tree)).await? }.boxed()]
        } else if has_kustomization {
            let overlay = kustomize_fields(source.kustomize.as_ref().unwrap_or(&Value::Null), &directory)?;
            vec![KustomizeSource { overlay, ..KustomizeSource::new(tree.name(&directory)) }.boxed()]
        } else {
            let files =
                manifests(&directory, source.directory.as_ref().unwrap_or(&DirectoryOptions::default()), &boundary)?;
            files.iter().map(|file| PathSource(tree.name(file)).boxed()).collect()
        };
        Ok(sources.into_iter().map(|source| tree.holding(source)).collect())
    }
}

/// What Argo CD adds to a kustomization with `kustomize edit`.
fn kustomize_fields(options: &Value, directory: &Path) -> Result<Option<String>, String> {
    view::only_fields(options, "kustomize", &[KUSTOMIZE_PASSED_ON, KUSTOMIZE_OBEYED, KUSTOMIZE_HARMLESS].join(" "))?;
    let mut fields = Map::from_iter(KUSTOMIZE_PASSED_ON.split(' ').map(|key| (key.to_owned(), options[key].clone())));
    let labels = Some(&options["commonLabels"]).filter(|it| it.is_object()).map(|pairs| {
        json!({"pairs": pairs, "includeSelectors": options["labelWithoutSelector"] != true, "includeTemplates": options["labelIncludeTemplates"] == true})
    });
    let image = |written: &Value| {
        let found = pattern!(r"^(?:([^=]+)=)?(.+?)(?::([\w.-]+))?(?:@(.+))?$").captures(written.text(""))?;
        let part = |index: usize| found.get(index).map(|it| it.as_str());
        Some(json!({"name": part(1).or(part(2)), "newName": part(2), "newTag": part(3), "digest": part(4)}))
    };
    let replicas =
        |it: &Value| json!({"name": it["name"], "count": it["count"].as_i64().or(it.text("/count").parse().ok())});
    let is_there = |it: &&Value| options["ignoreMissingComponents"] != true || directory.join(it.text("")).exists();
    fields.insert("labels".to_owned(), labels.into_iter().collect());
    fields.insert("images".to_owned(), options.items("/images").iter().filter_map(image).collect());
    fields.insert("replicas".to_owned(), options.items("/replicas").iter().map(replicas).collect());
    fields.insert("components".to_owned(), options.items("/components").iter().filter(is_there).cloned().collect());
    fields.retain(|_, value| !value.is_null() && *value != json!([]));
    Ok((!fields.is_empty()).then(|| json!(fields).to_string()))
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
    let is_skipped = |file: &Path| {
        kubematrix_host::files::read_text(file).is_ok_and(|text| text.contains("+argocd:skip-file-rendering"))
    };
    found.retain(|file| manifest::files::looks_like_manifest(file) && !is_skipped(file));
    Ok(found)
}
