//! Flux, whose Kustomizations and HelmReleases are followed to what they install.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use async_trait::async_trait;
use base64::prelude::{BASE64_STANDARD, Engine};
use kubematrix_host::{files, yaml};
use kubematrix_model::{
    Object, apis,
    fault::BadInput,
    json::{Fields, overlay},
    prose::pattern,
    redact::Secrets,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{
    config::release_name,
    discover::{
        Application,
        application::UnreadVariables,
        deployer::Deployer,
        repository::Tree,
        scope::Scope,
        view::{self, List, or_default},
    },
    manifest::{self, boundary::Boundary},
    sources::{ChartSpec, Source, kinds::KustomizeSource, load::Loader},
};

/// The fields of a Kustomization that are passed on to kustomize as they are.
const KUSTOMIZE_FIELDS: [&str; 5] = ["patches", "images", "components", "namePrefix", "nameSuffix"];

pub struct Flux;

#[async_trait(?Send)]
impl Deployer for Flux {
    fn owns_object(&self, object: &Object) -> bool {
        object.is("kustomize.toolkit.fluxcd.io", "Kustomization") || object.is("helm.toolkit.fluxcd.io", "HelmRelease")
    }

    async fn follow(&self, object: &Object, scope: &Scope<'_>) -> Application {
        match object.kind() {
            "Kustomization" => kustomization(scope, object).await,
            _ => helm_release(scope, object).await,
        }
    }

    /// Any Kustomization may hold a HelmRelease's repository.
    fn is_followed_last(&self, object: &Object) -> bool {
        object.kind() == "HelmRelease"
    }

    /// The files that hold Flux's sources.
    fn shared_objects(
        &self,
        root: &Path,
        loader: &mut Loader<'_>,
        boundary: &Boundary,
    ) -> Result<Vec<Object>, BadInput> {
        let paths = boundary.files_below(root)?.into_iter();
        let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "yaml" || it == "yml"));
        let is_source = |path: &PathBuf| files::read_text(path).is_ok_and(|text| text.contains("apiVersion: source."));
        let objects = paths.filter(is_source).flat_map(|path| loader.read(&[path])).flatten();
        Ok(objects.filter(|object| apis::is_gitops(object.group(), object.kind())).collect())
    }
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct KustomizationSpec {
    source_ref: Reference,
    path: String,
    target_namespace: Option<String>,
    post_build: Option<PostBuild>,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PostBuild {
    substitute: Map<String, Value>,
    substitute_from: List<Reference>,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct HelmReleaseSpec {
    chart: ChartTemplate,
    chart_ref: Option<Reference>,
    release_name: Option<String>,
    target_namespace: Option<String>,
    values: Map<String, Value>,
    values_from: List<Reference>,
    post_renderers: List<Value>,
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
}

/// Of a GitRepository, an OCIRepository or a HelmRepository.
#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct RepositorySpec {
    url: String,
    #[serde(rename = "ref")]
    revision: Revision,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Revision {
    commit: Option<String>,
    name: Option<String>,
    semver: Option<String>,
    tag: Option<String>,
    branch: Option<String>,
    digest: Option<String>,
}

/// Names a source, a ConfigMap or a Secret.
#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reference {
    kind: String,
    name: String,
    namespace: Option<String>,
    optional: bool,
    /// For an entry of `valuesFrom`, as is the next.
    values_key: Option<String>,
    target_path: Option<String>,
    /// For a source of an ArtifactGenerator.
    alias: String,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ArtifactGeneratorSpec {
    sources: List<Reference>,
    artifacts: List<Artifact>,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Artifact {
    name: String,
    copy: List<CopyOperation>,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct CopyOperation {
    from: String,
    to: String,
}

impl Reference {
    fn values_key(&self) -> &str {
        self.values_key.as_deref().unwrap_or("values.yaml")
    }
}

/// The object that a reference in `from` names.
fn referred<'s>(scope: &'s Scope<'_>, from: &Object, reference: &Reference) -> Result<&'s Object, String> {
    let Reference { kind, name, .. } = reference;
    let namespace = reference.namespace.as_deref().unwrap_or(from.body.namespace());
    scope.find(kind, namespace, name).ok_or_else(|| format!("it names the {kind} {name}, which is not in these files"))
}

/// The tree of a source, and where `path` of that source's artifact lies in it.
async fn locate(scope: &Scope<'_>, from: &Object, reference: &Reference, path: &str) -> Result<(Tree, String), String> {
    let (name, path) = (&reference.name, path.trim_start_matches("./").trim_matches('/'));
    match (&*reference.kind, referred(scope, from, reference)) {
        ("GitRepository", Ok(source)) => {
            let RepositorySpec { url, revision } = view::of(&source.body["spec"]);
            let wanted = revision.commit.or(revision.name).or(revision.semver).or(revision.tag).or(revision.branch);
            let wanted = wanted.as_deref().unwrap_or_default().trim_start_matches("refs/heads/");
            Ok((scope.repository.tree(scope.git, &url, wanted).await?, path.to_owned()))
        }
        // `flux bootstrap` makes this one, for the repository that it is run on.
        ("GitRepository", Err(_)) if name == "flux-system" => Ok((scope.repository.working_tree(), path.to_owned())),
        ("ExternalArtifact", Err(missing)) => {
            for generator in scope.all("ArtifactGenerator") {
                let spec: ArtifactGeneratorSpec = view::of(&generator.body["spec"]);
                if let Some((source, path)) = copied_from(&spec, name, path) {
                    return Box::pin(locate(scope, generator, source, &path)).await;
                }
            }
            Err(missing)
        }
        (kind, source) => source.and(Err(format!("its source is the {kind} {name}, which only Flux can fetch"))),
    }
}

/// The source and the path from which a generator copies a directory to `path` of an artifact.
fn copied_from<'g>(
    generator: &'g ArtifactGeneratorSpec,
    artifact: &str,
    path: &str,
) -> Option<(&'g Reference, String)> {
    let made = generator.artifacts.iter().find(|it| it.name == artifact)?;
    made.copy.iter().rev().find_map(|copy| {
        let rest = Path::new(path).strip_prefix(copy.to.strip_prefix("@artifact/")?).ok()?;
        let (alias, from) = copy.from.strip_prefix('@')?.strip_suffix("**")?.split_once('/')?;
        let source = generator.sources.iter().find(|it| it.alias == alias && it.kind == "GitRepository")?;
        Some((source, format!("{from}{}", rest.display())))
    })
}

/// The data of the ConfigMap or Secret that a reference names. One that is optional and absent has none.
fn data(scope: &Scope<'_>, from: &Object, reference: &Reference) -> Result<BTreeMap<String, String>, String> {
    let place = format!("the {} {}", reference.kind, reference.name);
    let holder = match referred(scope, from, reference) {
        Ok(holder) if holder.is_encrypted() => return Err(format!("{place}, which is encrypted")),
        Ok(holder) => holder,
        Err(_) if reference.optional => return Ok(BTreeMap::new()),
        Err(_) => return Err(format!("{place}, which is not in these files")),
    };
    let decode = |text: &str| match holder.kind() {
        "Secret" => {
            String::from_utf8_lossy(&BASE64_STANDARD.decode(text.replace('\n', "")).unwrap_or_default()).into_owned()
        }
        _ => text.to_owned(),
    };
    let encoded = holder.body.entries("/data").map(|(key, value)| (key.clone(), decode(value.text(""))));
    Ok(encoded
        .chain(holder.body.entries("/stringData").map(|(key, value)| (key.clone(), value.text("").to_owned())))
        .collect())
}

/// The data of the Secrets among these references.
fn secrets(scope: &Scope<'_>, from: &Object, references: &[Reference]) -> Secrets {
    let mut secrets = Secrets::default();
    for holder in references.iter().flat_map(|reference| referred(scope, from, reference)) {
        if holder.is("", "Secret") && !holder.is_encrypted() {
            secrets.learn_secret(&holder.body);
        }
    }
    secrets
}

/// The same for a HelmRelease's `valuesFrom`. Flux takes such a file apart, so each text in it is a secret by itself.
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

fn variable_in(object: &Object) -> Option<String> {
    let is_exempt = object.body["metadata"]["annotations"]["kustomize.toolkit.fluxcd.io/substitute"] == "disabled";
    pattern!(r"\$\{\w+\}").find(&object.body.to_string()).filter(|_| !is_exempt).map(|found| found.as_str().to_owned())
}

async fn kustomization(scope: &Scope<'_>, object: &Object) -> Application {
    let written = &object.body["spec"];
    let spec: KustomizationSpec = view::of(written);
    let substitutes = spec.post_build.is_some();
    let post_build = spec.post_build.unwrap_or_default();
    let (mut variables, mut unread_variables) = (BTreeMap::new(), None);
    for reference in post_build.substitute_from.iter() {
        match data(scope, object, reference) {
            Ok(data) => variables.extend(data),
            Err(place) => unread_variables = Some(UnreadVariables { place, first_in: variable_in }),
        }
    }
    variables.extend(post_build.substitute.iter().map(|(name, value)| (name.clone(), view::of(value))));
    let mut fields = Map::from_iter(
        KUSTOMIZE_FIELDS.into_iter().filter_map(|key| Some((key.to_owned(), written.get(key)?.clone()))),
    );
    fields.extend(spec.target_namespace.map(|namespace| ("namespace".to_owned(), namespace.into())));
    let sources = locate(scope, object, &spec.source_ref, &spec.path).await.and_then(|(tree, path)| {
        let directory = tree.find(&path)?;
        let needs_overlay = !fields.is_empty() || !manifest::files::is_kustomization(&directory);
        let source = KustomizeSource {
            directory: tree.name(&directory),
            overlay: needs_overlay.then(|| json!(fields).to_string()),
            substitute: substitutes.then_some(variables),
        };
        Ok(vec![tree.holding(source.boxed())])
    });
    let secrets = secrets(scope, object, &post_build.substitute_from);
    Application { unread_variables, secrets, ..Application::new(object.body.name(), sources) }
}

async fn helm_release(scope: &Scope<'_>, object: &Object) -> Application {
    let name = object.body.name();
    let spec: HelmReleaseSpec = view::of(&object.body["spec"]);
    let target = spec.target_namespace.as_deref();
    let usual_name = target.map_or(name.to_owned(), |namespace| format!("{namespace}-{name}"));
    let source = async {
        if !spec.post_renderers.is_empty() {
            return Err("its `postRenderers` change the chart's objects, and only Flux applies them".to_owned());
        }
        let (values_yaml, set) = values(scope, object, &spec)?;
        let name = release_name(spec.release_name.as_ref().unwrap_or(&usual_name));
        let chart = ChartSpec { name, values_yaml, set, ..ChartSpec::default() };
        match &spec.chart_ref {
            Some(reference) => referred_chart(scope, referred(scope, object, reference)?, chart).await,
            None => helm_chart(scope, object, &spec.chart.spec, chart).await,
        }
    };
    let application = Application::new(name, source.await.map(|source| vec![source]));
    Application { secrets: secret_values(scope, object, &spec.values_from), ..application }
        .in_namespace(target.unwrap_or(object.body.namespace()))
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
    let RepositorySpec { url, revision } = view::of(&object.body["spec"]);
    let digest = revision.digest.map(|digest| format!("@{digest}")).unwrap_or_default();
    let version = revision.semver.or(revision.tag).filter(|it| it != "latest");
    Ok(ChartSpec { version, ..chart }.in_repository(&format!("{url}{digest}"), "")?.boxed())
}

/// The same from a HelmChart's spec, which is in `object`.
async fn helm_chart(
    scope: &Scope<'_>,
    object: &Object,
    spec: &HelmChartSpec,
    chart: ChartSpec,
) -> Result<Box<dyn Source>, String> {
    if spec.source_ref.kind == "HelmRepository" {
        if spec.values_files.iter().any(|file| file != "values.yaml") {
            return Err("its `valuesFiles` lie inside a chart from a repository".to_owned());
        }
        let repository: RepositorySpec = view::of(&referred(scope, object, &spec.source_ref)?.body["spec"]);
        let version = Some(spec.version.clone().unwrap_or("*".to_owned()));
        return Ok(ChartSpec { version, ..chart }.in_repository(&repository.url, &spec.chart)?.boxed());
    }
    let (tree, path) = locate(scope, object, &spec.source_ref, &spec.chart).await?;
    let values =
        spec.values_files.iter().map(|file| Ok(tree.name(&tree.find(file)?))).collect::<Result<_, String>>()?;
    Ok(tree.holding(ChartSpec { chart: tree.name(&tree.find(&path)?), values, ..chart }.boxed()))
}
