//! Following Flux's Kustomization and HelmRelease to what they install.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use kubematrix_host::yaml;
use kubematrix_model::{
    Object,
    json::{Fields, overlay},
    redact::Secrets,
};
use serde_json::{Map, Value, json};

use crate::{
    config::release_name,
    discover::{Application, graph::Scope, repository::Tree},
    manifest,
    sources::{ChartSpec, Source, kinds::KustomizeSource},
};

const KUSTOMIZE_FIELDS: [&str; 5] = ["patches", "images", "components", "namePrefix", "nameSuffix"];

/// The object that a reference in `from` names.
fn referred<'s>(scope: &'s Scope<'_>, from: &Object, reference: &Value) -> Result<&'s Object, String> {
    let (kind, name) = (reference.text("/kind"), reference.text("/name"));
    let namespace = reference["namespace"].as_str().unwrap_or(from.body.namespace());
    scope.find(kind, namespace, name).ok_or_else(|| format!("it names the {kind} {name}, which is not in these files"))
}

/// The tree of a source, and where `path` of that source's artifact lies in it.
async fn locate(scope: &Scope<'_>, from: &Object, reference: &Value, path: &str) -> Result<(Tree, String), String> {
    let (name, path) = (reference.text("/name"), path.trim_start_matches("./").trim_matches('/'));
    match (reference.text("/kind"), referred(scope, from, reference)) {
        ("GitRepository", Ok(source)) => {
            let wanted = &source.body["spec"]["ref"];
            let name = ["commit", "name", "semver", "tag", "branch"].into_iter().find_map(|key| wanted[key].as_str());
            let name = name.unwrap_or_default().trim_start_matches("refs/heads/");
            Ok((scope.repository.tree(scope.git, source.body.text("/spec/url"), name).await?, path.to_owned()))
        }
        // `flux bootstrap` makes this one, for the repository that it is run on.
        ("GitRepository", Err(_)) if name == "flux-system" => Ok((scope.repository.working_tree(), path.to_owned())),
        ("ExternalArtifact", Err(missing)) => {
            let (generator, source, path) = copied_from(scope, name, path).ok_or(missing)?;
            Box::pin(locate(scope, generator, source, &path)).await
        }
        (kind, source) => source.and(Err(format!("its source is the {kind} {name}, which only Flux can fetch"))),
    }
}

/// The ArtifactGenerator that copies a directory to `path` of an artifact, with the source and path that it copies from.
fn copied_from<'s>(scope: &'s Scope<'_>, artifact: &str, path: &str) -> Option<(&'s Object, &'s Value, String)> {
    scope.all("ArtifactGenerator").find_map(|generator| {
        let made = generator.body.items("/spec/artifacts").iter().find(|it| it["name"] == artifact)?;
        made.items("/copy").iter().rev().find_map(|copy| {
            let rest = std::path::Path::new(path).strip_prefix(copy.text("/to").strip_prefix("@artifact/")?).ok()?;
            let (alias, from) = copy.text("/from").strip_prefix('@')?.strip_suffix("**")?.split_once('/')?;
            let source = generator
                .body
                .items("/spec/sources")
                .iter()
                .find(|it| it["alias"] == alias && it["kind"] == "GitRepository")?;
            Some((generator, source, format!("{from}{}", rest.display())))
        })
    })
}

/// The data of the ConfigMap or Secret that a reference names. One that is optional and absent has none.
fn data(scope: &Scope<'_>, from: &Object, reference: &Value) -> Result<BTreeMap<String, String>, String> {
    let place = format!("the {} {}", reference.text("/kind"), reference.text("/name"));
    let holder = match referred(scope, from, reference) {
        Ok(holder) if holder.is_encrypted() => return Err(format!("{place}, which is encrypted")),
        Ok(holder) => holder,
        Err(_) if reference["optional"] == true => return Ok(BTreeMap::new()),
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
fn secrets(scope: &Scope<'_>, from: &Object, references: &[Value]) -> Secrets {
    let mut secrets = Secrets::default();
    for holder in references.iter().flat_map(|reference| referred(scope, from, reference)) {
        if holder.is("", "Secret") && !holder.is_encrypted() {
            secrets.learn_secret(&holder.body);
        }
    }
    secrets
}

/// The same for a HelmRelease's `valuesFrom`. Flux takes such a file apart, so each text in it is a secret by itself.
fn secret_values(scope: &Scope<'_>, release: &Object) -> Secrets {
    let references = release.body.items("/spec/valuesFrom");
    let mut secrets = secrets(scope, release, references);
    for reference in references.iter().filter(|it| it["kind"] == "Secret" && it["targetPath"].is_null()) {
        let data = data(scope, release, reference).unwrap_or_default();
        let file = data.get(reference["valuesKey"].as_str().unwrap_or("values.yaml"));
        for (_, values) in file.and_then(|text| yaml::documents(text, "").ok()).unwrap_or_default() {
            secrets.learn_every_value("", &values);
        }
    }
    secrets
}

pub async fn kustomization(scope: &Scope<'_>, object: &Object) -> Application {
    let spec = &object.body["spec"];
    let (mut variables, mut unread_variables) = (BTreeMap::new(), None);
    for reference in spec.items("/postBuild/substituteFrom") {
        match data(scope, object, reference) {
            Ok(data) => variables.extend(data),
            Err(place) => unread_variables = Some(place),
        }
    }
    variables
        .extend(spec.entries("/postBuild/substitute").map(|(key, value)| (key.clone(), value.text("").to_owned())));
    let mut fields =
        Map::from_iter(KUSTOMIZE_FIELDS.into_iter().filter_map(|key| Some((key.to_owned(), spec.get(key)?.clone()))));
    fields.extend(spec.get("targetNamespace").map(|namespace| ("namespace".to_owned(), namespace.clone())));
    let sources = locate(scope, object, &spec["sourceRef"], spec.text("/path")).await.and_then(|(tree, path)| {
        let directory = tree.find(&path)?;
        Ok(vec![
            tree.holding(Box::new(KustomizeSource {
                overlay: (!fields.is_empty() || !manifest::files::is_kustomization(&directory))
                    .then(|| json!(fields).to_string()),
                substitute: spec.get("postBuild").map(|_| variables),
                directory: tree.name(&directory),
            })),
        ])
    });
    let secrets = secrets(scope, object, spec.items("/postBuild/substituteFrom"));
    Application { unread_variables, secrets, ..Application::new(object.body.name(), sources) }
}

pub async fn helm_release(scope: &Scope<'_>, object: &Object) -> Application {
    let (name, spec) = (object.body.name(), &object.body["spec"]);
    let target = spec["targetNamespace"].as_str();
    let usual_name = target.map_or(name.to_owned(), |namespace| format!("{namespace}-{name}"));
    let source = async {
        if !spec.items("/postRenderers").is_empty() {
            return Err("its `postRenderers` change the chart's objects, and only Flux applies them".to_owned());
        }
        let (values_yaml, set) = values(scope, object)?;
        let name = release_name(spec["releaseName"].as_str().unwrap_or(&usual_name));
        chart(scope, object, ChartSpec { name, values_yaml, set, ..ChartSpec::default() }).await
    };
    let application = Application::new(name, source.await.map(|source| vec![source]));
    Application { secrets: secret_values(scope, object), ..application }
        .in_namespace(target.unwrap_or(object.body.namespace()))
}

/// Its values as YAML, and those that it gives by `targetPath`, as for `--set`.
fn values(scope: &Scope<'_>, object: &Object) -> Result<(Option<String>, Vec<String>), String> {
    let (mut values, mut set) = (json!({}), Vec::new());
    for reference in object.body.items("/spec/valuesFrom") {
        let data = data(scope, object, reference).map_err(|place| format!("some of its values are in {place}"))?;
        let Some(text) = data.get(reference["valuesKey"].as_str().unwrap_or("values.yaml")) else { continue };
        match reference["targetPath"].as_str() {
            Some(path) => set.push(format!("{path}={}", text.trim_end())),
            None => {
                let documents =
                    yaml::documents(text, reference.text("/name")).map_err(|problem| problem.to_string())?;
                documents.iter().for_each(|(_, more)| overlay(&mut values, more));
            }
        }
    }
    object.body["spec"].get("values").filter(|it| it.is_object()).inspect(|own| overlay(&mut values, own));
    Ok(((values != json!({})).then(|| values.to_string()), set))
}

/// Fills in where the chart is.
async fn chart(scope: &Scope<'_>, object: &Object, chart: ChartSpec) -> Result<Box<dyn Source>, String> {
    let (mut object, reference) = (object, &object.body["spec"]["chartRef"]);
    let mut template = &object.body["spec"]["chart"]["spec"];
    if reference.is_object() {
        object = referred(scope, object, reference)?;
        template = &object.body["spec"];
        if object.kind() == "OCIRepository" {
            let digest = template["ref"]["digest"].as_str().map(|digest| format!("@{digest}")).unwrap_or_default();
            let version = ["semver", "tag"]
                .into_iter()
                .find_map(|key| template["ref"][key].as_str())
                .filter(|it| *it != "latest");
            let (url, version) = (format!("{}{digest}", template.text("/url")), version.map(str::to_owned));
            return remote_chart(ChartSpec { version, ..chart }, &url, "");
        }
    }
    let (name, reference, files) = (template.text("/chart"), &template["sourceRef"], template.items("/valuesFiles"));
    if reference["kind"] == "HelmRepository" {
        if files.iter().any(|file| file != "values.yaml") {
            return Err("its `valuesFiles` lie inside a chart from a repository".to_owned());
        }
        let version = Some(template["version"].as_str().unwrap_or("*").to_owned());
        return remote_chart(
            ChartSpec { version, ..chart },
            referred(scope, object, reference)?.body.text("/spec/url"),
            name,
        );
    }
    let (tree, path) = locate(scope, object, reference, name).await?;
    let values = files.iter().map(|file| Ok(tree.name(&tree.find(file.text(""))?))).collect::<Result<_, String>>()?;
    Ok(tree.holding(Box::new(ChartSpec { chart: tree.name(&tree.find(&path)?), values, ..chart })))
}

/// The chart `name` in the repository or registry at `url`.
pub fn remote_chart(chart: ChartSpec, url: &str, name: &str) -> Result<Box<dyn Source>, String> {
    Ok(Box::new(chart.in_repository(url, name)?))
}
