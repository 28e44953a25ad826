//! What Flux's objects refer to: sources, ConfigMaps and Secrets.

use std::{collections::BTreeMap, path::Path};

use base64::prelude::{BASE64_STANDARD, Engine};
use kubematrix_model::{Object, json::Fields, redact::Secrets};
use serde::Deserialize;

use crate::discover::{
    repository::Tree,
    scope::Scope,
    view::{self, List, or_default},
};

/// Of a GitRepository, an OCIRepository or a HelmRepository.
#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RepositorySpec {
    pub url: String,
    #[serde(rename = "ref")]
    pub revision: Revision,
    /// Of a GitRepository, as are the next.
    pub ignore: Option<String>,
    include: List<Included>,
    recurse_submodules: bool,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Included {
    to_path: Option<String>,
    repository: Reference,
}

#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Revision {
    commit: Option<String>,
    name: Option<String>,
    pub semver: Option<String>,
    pub tag: Option<String>,
    branch: Option<String>,
    pub digest: Option<String>,
}

/// Names a source, a ConfigMap or a Secret.
#[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Reference {
    pub kind: String,
    pub name: String,
    namespace: Option<String>,
    pub optional: bool,
    /// For an entry of `valuesFrom`, as is the next.
    values_key: Option<String>,
    pub target_path: Option<String>,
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
    pub fn values_key(&self) -> &str {
        self.values_key.as_deref().unwrap_or("values.yaml")
    }
}

/// The object that a reference in `from` names.
pub fn referred<'s>(scope: &'s Scope<'_>, from: &Object, reference: &Reference) -> Result<&'s Object, String> {
    let Reference { kind, name, .. } = reference;
    if name.is_empty() {
        return Err("a reference in it has no `name`; if it is a patch, no kustomization applies it".to_owned());
    }
    let namespace = reference.namespace.as_deref().unwrap_or(from.body.namespace());
    scope.find(kind, namespace, name).ok_or_else(|| format!("it names the {kind} {name}, which is not in these files"))
}

/// The tree of a source, and where `path` of that source's artifact lies in it.
pub async fn locate(
    scope: &Scope<'_>,
    from: &Object,
    reference: &Reference,
    path: &str,
) -> Result<(Tree, String), String> {
    let (name, path) = (&reference.name, path.trim_start_matches("./").trim_matches('/'));
    match (&*reference.kind, referred(scope, from, reference)) {
        ("GitRepository", Ok(source)) => {
            let RepositorySpec { url, revision, include, recurse_submodules, .. } = view::of(&source.body["spec"]);
            let mut included =
                include.iter().map(|it| it.to_path.as_ref().unwrap_or(&it.repository.name).trim_start_matches("./"));
            if let Some(folder) = included.find(|it| Path::new(it).starts_with(path) || Path::new(path).starts_with(it))
            {
                return Err(format!(
                    "its GitRepository includes another repository at `{folder}`, which only Flux puts there"
                ));
            }
            let wanted = revision.commit.or(revision.name).or(revision.semver).or(revision.tag).or(revision.branch);
            let wanted = wanted.as_deref().unwrap_or_default().trim_start_matches("refs/heads/");
            let tree = scope.repository.tree(scope.loader, &url, wanted).await?;
            if recurse_submodules && tree.has_empty_submodule_in(path) {
                return Err(format!(
                    "`{path}` has a submodule that is not checked out; run `git submodule update --init`"
                ));
            }
            Ok((tree, path.to_owned()))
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
pub fn data(scope: &Scope<'_>, from: &Object, reference: &Reference) -> Result<BTreeMap<String, String>, String> {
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
pub fn secrets(scope: &Scope<'_>, from: &Object, references: &[Reference]) -> Secrets {
    let mut secrets = Secrets::default();
    for holder in references.iter().flat_map(|reference| referred(scope, from, reference)) {
        if holder.is("", "Secret") && !holder.is_encrypted() {
            secrets.learn_secret(&holder.body);
        }
    }
    secrets
}
