//! What a Flux HelmRelease installs. Its spec is that of api/v2 in fluxcd/helm-controller.

use kubematrix_host::yaml;
use kubematrix_model::{
    Object,
    json::{Fields, overlay},
    redact::Secrets,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::references::{Reference, RepositorySpec, data, locate, referred, secrets};
use crate::{
    config::{format::ChartPart, release_name},
    discover::{
        Application,
        scope::Scope,
        view::{self, List, or_default},
    },
    sources::{ChartSpec, Source},
};

const OBEYED: &str =
    "chart chartRef releaseName targetNamespace values valuesFrom postRenderers commonMetadata install dependsOn";
/// These decide when, where and as whom the chart is installed, and what happens afterwards.
const HARMLESS: &str = "interval timeout suspend kubeConfig serviceAccountName storageNamespace maxHistory persistentClient \
    driftDetection upgrade test rollback uninstall waitStrategy healthCheckExprs";

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct HelmReleaseSpec {
    chart: ChartTemplate,
    chart_ref: Option<Reference>,
    target_namespace: Option<String>,
    values: Map<String, Value>,
    values_from: List<Reference>,
    install: Install,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Install {
    crds: String,
    #[serde(rename = "skipCRDs")]
    skip_crds: bool,
    disable_hooks: bool,
    disable_schema_validation: bool,
    #[serde(rename = "disableOpenAPIValidation")]
    disable_openapi_validation: bool,
    server_side_apply: bool,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ChartTemplate {
    spec: HelmChartSpec,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct HelmChartSpec {
    chart: String,
    version: Option<String>,
    source_ref: Reference,
    values_files: List<String>,
    values_file: Option<String>,
    ignore_missing_values_files: bool,
}

pub async fn follow(scope: &Scope<'_>, object: &Object) -> Application {
    let spec: HelmReleaseSpec = view::of(&object.body["spec"]);
    let application =
        Application::new(object.body.name(), source(scope, object, &spec).await.map(|source| vec![source]));
    let namespace = spec.target_namespace.as_deref().unwrap_or(object.body.namespace());
    Application { secrets: secret_values(scope, object, &spec.values_from), ..application }.in_namespace(namespace)
}

async fn source(scope: &Scope<'_>, object: &Object, spec: &HelmReleaseSpec) -> Result<Box<dyn Source>, String> {
    let (written, install) = (&object.body["spec"], &spec.install);
    view::only_fields(written, "spec", &[OBEYED, HARMLESS].join(" "))?;
    let (values_yaml, set) = values(scope, object, spec)?;
    let skipped = [
        (install.crds == "Skip" || (install.crds.is_empty() && install.skip_crds), ChartPart::Crds),
        (install.disable_hooks, ChartPart::Hooks),
        (install.disable_schema_validation, ChartPart::Schema),
        (install.disable_openapi_validation, ChartPart::OpenapiValidation),
    ];
    let chart = ChartSpec {
        name: release_name_of(&object.body),
        values_yaml,
        set,
        is_helm_4: install.server_side_apply,
        skip: skipped.into_iter().filter_map(|(is_skipped, part)| is_skipped.then_some(part)).collect(),
        post_render: post_renderers(written),
        ..ChartSpec::default()
    };
    match &spec.chart_ref {
        Some(reference) => referred_chart(scope, referred(scope, object, reference)?, chart).await,
        None => helm_chart(scope, object, &spec.chart.spec, chart).await,
    }
}

/// That of the Helm release which a HelmRelease makes.
pub fn release_name_of(object: &Value) -> String {
    let (name, spec) = (object.name(), &object["spec"]);
    let usual = spec["targetNamespace"].as_str().map_or(name.to_owned(), |namespace| format!("{namespace}-{name}"));
    release_name(spec["releaseName"].as_str().unwrap_or(&usual))
}

pub fn post_renderers(spec: &Value) -> Vec<String> {
    let own = spec
        .items("/postRenderers")
        .iter()
        .map(|it| json!({"patches": super::patches(&it["kustomize"]), "images": it["kustomize"]["images"]}));
    // A patch changes only the objects' own metadata, where `commonAnnotations` would change their Pods' too.
    let common = Some(&spec["commonMetadata"]).filter(|it| it.is_object()).map(|metadata| {
        let mut patch = json!({"apiVersion": "v1", "kind": "Any", "metadata": metadata});
        patch["metadata"]["name"] = "any".into();
        json!({"patches": [{"patch": patch.to_string(), "target": {"name": ".*"}}]})
    });
    own.chain(common).map(|step| step.to_string()).collect()
}

/// The data of the Secrets in a HelmRelease's `valuesFrom`. Flux takes such a file apart, so each text in it is a secret by itself.
fn secret_values(scope: &Scope<'_>, release: &Object, references: &[Reference]) -> Secrets {
    let mut secrets = secrets(scope, release, references);
    for reference in references.iter().filter(|it| it.kind == "Secret" && it.target_path.is_none()) {
        let data = data(scope, release, reference).unwrap_or_default();
        let file = data.get(reference.values_key());
        for (_, values) in file.and_then(|text| yaml::documents(text, "").ok()).unwrap_or_default() {
            secrets.learn_every_value("", &values);
        }
    }
    secrets
}

/// Its values as YAML, and those that it gives by `targetPath`, as for `--set`.
fn values(scope: &Scope<'_>, object: &Object, spec: &HelmReleaseSpec) -> Result<(Option<String>, Vec<String>), String> {
    let (mut values, mut set) = (json!({}), Vec::new());
    for reference in spec.values_from.iter() {
        let data = data(scope, object, reference).map_err(|place| format!("some of its values are in {place}"))?;
        let Some(text) = data.get(reference.values_key()) else { continue };
        match &reference.target_path {
            Some(path) => set.push(format!("{path}={}", text.trim_end())),
            None => {
                let documents = yaml::documents(text, &reference.name).map_err(|problem| problem.to_string())?;
                documents.iter().for_each(|(_, more)| overlay(&mut values, more));
            }
        }
    }
    if !spec.values.is_empty() {
        overlay(&mut values, &json!(spec.values));
    }
    Ok(((values != json!({})).then(|| values.to_string()), set))
}

/// Fills in where the chart is, from the OCIRepository or HelmChart that a `chartRef` names.
async fn referred_chart(scope: &Scope<'_>, object: &Object, chart: ChartSpec) -> Result<Box<dyn Source>, String> {
    if object.kind() != "OCIRepository" {
        return helm_chart(scope, object, &view::of(&object.body["spec"]), chart).await;
    }
    let RepositorySpec { url, revision, .. } = view::of(&object.body["spec"]);
    let digest = revision.digest.map(|digest| format!("@{digest}")).unwrap_or_default();
    let version = revision.semver.or(revision.tag).filter(|it| it != "latest");
    Ok(ChartSpec { version, ..chart }.in_repository(&format!("{url}{digest}"), "")?.boxed())
}

/// The same from a HelmChart's spec, which is in `object`. Its values files take the place of the chart's own.
async fn helm_chart(
    scope: &Scope<'_>,
    object: &Object,
    spec: &HelmChartSpec,
    mut chart: ChartSpec,
) -> Result<Box<dyn Source>, String> {
    let files = Vec::from_iter(spec.values_file.iter().chain(spec.values_files.iter()).cloned());
    chart.skip.extend((!files.is_empty()).then_some(ChartPart::Defaults));
    if spec.source_ref.kind == "HelmRepository" {
        chart.skip.extend(spec.ignore_missing_values_files.then_some(ChartPart::MissingValues));
        let repository: RepositorySpec = view::of(&referred(scope, object, &spec.source_ref)?.body["spec"]);
        let version = Some(spec.version.clone().unwrap_or("*".to_owned()));
        return Ok(ChartSpec { version, chart_values: files, ..chart }
            .in_repository(&repository.url, &spec.chart)?
            .boxed());
    }
    let (tree, path) = locate(scope, object, &spec.source_ref, &spec.chart).await?;
    let found = files.iter().map(|file| tree.find(file)).filter(|it| it.is_ok() || !spec.ignore_missing_values_files);
    let values = found.map(|file| Ok(tree.name(&file?))).collect::<Result<_, String>>()?;
    Ok(tree.holding(ChartSpec { chart: tree.name(&tree.find(&path)?), values, ..chart }.boxed()))
}
