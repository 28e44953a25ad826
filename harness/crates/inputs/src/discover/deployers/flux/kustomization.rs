//! What a Flux Kustomization installs. Its spec is that of api/v1 in fluxcd/kustomize-controller.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use kubematrix_host::files;
use kubematrix_model::{Object, json::Fields, prose::pattern};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::references::{Reference, RepositorySpec, data, locate, referred, secrets};
use crate::{
    config::{ApplyMode, format::Controller},
    discover::{
        Application,
        application::UnreadVariables,
        scope::Scope,
        view::{self, List, or_default},
    },
    manifest::{boundary::Boundary, kustomization::Reach, source_ignore::SourceIgnore},
    sources::{Source, kinds::KustomizeSource},
};

/// These go to `flux build` as they are.
const PASSED_ON: &str = "images components ignoreMissingComponents namePrefix nameSuffix commonMetadata";
const OBEYED: &str = "sourceRef path targetNamespace postBuild patches patchesStrategicMerge patchesJson6902 dependsOn";
/// These decide when, where and as whom the objects are applied, and what happens afterwards.
const HARMLESS: &str = "interval retryInterval timeout suspend prune deletionPolicy force wait healthChecks healthCheckExprs \
    decryption kubeConfig serviceAccountName validation buildMetadata ignore";

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct KustomizationSpec {
    source_ref: Reference,
    path: String,
    target_namespace: Option<String>,
    post_build: PostBuild,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PostBuild {
    substitute: Map<String, Value>,
    substitute_from: List<Reference>,
    substitute_strategy: String,
}

/// What is known of a Kustomization's variables.
#[derive(Default)]
struct Variables {
    values: BTreeMap<String, String>,
    /// The names in a Secret whose values are encrypted.
    encrypted: BTreeSet<String>,
    /// A ConfigMap or a Secret is not in the files, and may have any name.
    has_absent_holder: bool,
    /// The last holder that could not be read, in words.
    unread: Option<String>,
}

pub async fn follow(scope: &Scope<'_>, object: &Object) -> Application {
    let spec: KustomizationSpec = view::of(&object.body["spec"]);
    let (sources, unread_variables) = match source(scope, object, &spec).await {
        Ok((source, unread)) => (Ok(vec![source]), unread),
        Err(why) => (Err(why), None),
    };
    Application {
        unread_variables,
        secrets: secrets(scope, object, &spec.post_build.substitute_from),
        apply: ApplyMode::ServerSide,
        controller: Some(Controller::Flux),
        ..Application::new(object.body.name(), sources)
    }
}

async fn source(
    scope: &Scope<'_>,
    object: &Object,
    spec: &KustomizationSpec,
) -> Result<(Box<dyn Source>, Option<UnreadVariables>), String> {
    let written = &object.body["spec"];
    view::only_fields(written, "spec", &[PASSED_ON, OBEYED, HARMLESS].join(" "))?;
    let mut fields =
        Map::from_iter(PASSED_ON.split(' ').filter_map(|key| Some((key.to_owned(), written.get(key)?.clone()))));
    fields.extend(spec.target_namespace.clone().map(|namespace| ("namespace".to_owned(), namespace.into())));
    fields
        .extend(Some(super::patches(written)).filter(|it| !it.is_empty()).map(|it| ("patches".to_owned(), it.into())));
    fields.retain(|_, value| !value.is_null());
    let overlay = json!(fields);

    let mut variables = Variables::of(scope, object, &spec.post_build);
    let (tree, path) = locate(scope, object, &spec.source_ref, &spec.path).await?;
    let directory = tree.find(&path)?;
    let unread = variables.keep_unread(&directory, &overlay, &tree.boundary());
    // With no variable at all, Flux otherwise leaves even `${NAME:=default}` as it is.
    if spec.post_build.substitute_strategy == "Always" {
        variables.values.entry("_".to_owned()).or_default();
    }
    let repository = referred(scope, object, &spec.source_ref).map(|it| view::of::<RepositorySpec>(&it.body["spec"]));
    let source = KustomizeSource {
        directory: tree.name(&directory),
        overlay: (!fields.is_empty()).then(|| overlay.to_string()),
        substitute: Some(variables.values),
        source_ignore: repository.ok().and_then(|it| it.ignore),
    };
    Ok((tree.holding(source.boxed()), unread))
}

impl Variables {
    fn of(scope: &Scope<'_>, object: &Object, post_build: &PostBuild) -> Self {
        let mut variables = Self::default();
        for reference in post_build.substitute_from.iter() {
            match (data(scope, object, reference), referred(scope, object, reference)) {
                (Ok(data), _) => variables.values.extend(data),
                (Err(place), holder) => {
                    let entries =
                        holder.iter().flat_map(|it| it.body.entries("/data").chain(it.body.entries("/stringData")));
                    variables.encrypted.extend(entries.map(|(name, _)| name.clone()));
                    variables.values.retain(|name, _| !variables.encrypted.contains(name));
                    variables.has_absent_holder |= holder.is_err();
                    variables.unread = Some(place);
                }
            }
        }
        let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
        variables.values.extend(post_build.substitute.iter().map(|(name, value)| (name.clone(), text(value))));
        variables
    }

    /// Flux empties a variable that it has no value for. One whose value we only cannot read is made to stay instead.
    fn keep_unread(&mut self, directory: &Path, overlay: &Value, boundary: &Boundary) -> Option<UnreadVariables> {
        let place = self.unread.clone()?;
        let reach = Reach::with_overlay(directory, overlay, boundary, &SourceIgnore::nothing());
        let kustomizations = reach.directories.iter().filter_map(|it| crate::manifest::files::kustomization_in(it));
        let paths = kustomizations.chain(reach.resources).chain(reach.other_files).filter(|it| boundary.holds(it));
        let mut placeholders = Vec::new();
        for text in paths.flat_map(|path| files::read_text(&path)).chain([overlay.to_string()]) {
            for found in
                pattern!(r"\$?\$\{([A-Za-z_]\w*)(:?[-=])?").captures_iter(&text).filter(|it| !it[0].starts_with("$$"))
            {
                let (name, has_default) = (&found[1], found.get(2).is_some());
                if !self.values.contains_key(name)
                    && (self.encrypted.contains(name) || (self.has_absent_holder && !has_default))
                {
                    placeholders.push(format!("${{{name}}}"));
                    self.values.insert(name.to_owned(), format!("${{{name}}}"));
                }
            }
        }
        // The holder's own variables make Flux substitute, even where these files use none of them.
        self.values.entry("_".to_owned()).or_default();
        Some(UnreadVariables { place, placeholders })
    }
}
