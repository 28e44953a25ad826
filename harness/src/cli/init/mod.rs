//! `init`: a first matrix.toml, scenario and workflow.

mod survey;

use std::{
    fs,
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use self::survey::Survey;
use super::{args::DEFAULT_CONFIG, exit::Exit, output};
use crate::{
    config::release_name,
    fault::BadInput,
    json::Fields,
    manifest::{Object, files},
    prose::join,
};

/// A row, and the steps of its first scenario.
struct Draft {
    name: String,
    keys: String,
    steps: Vec<(&'static str, Value)>,
}

fn relative(path: &Path) -> String {
    Some(path.strip_prefix(".").unwrap_or(path).display().to_string())
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| ".".to_owned())
}

fn quoted(path: &Path) -> String {
    toml::Value::from(relative(path)).to_string()
}

fn name_of(directory: &Path) -> String {
    release_name(&directory.canonicalize().unwrap_or_default().file_name().unwrap_or_default().to_string_lossy())
}

/// Steps that wait for each CRD, and then create the samples that are of those kinds.
fn crd_steps<'a>(
    objects: impl Iterator<Item = &'a Object>,
    samples: &[(PathBuf, Vec<Object>)],
) -> Vec<(&'static str, Value)> {
    // kubebuilder keeps patches beside its CRDs, which name no kind.
    let crds: Vec<&Object> = objects.filter(|it| it.is_crd() && !it.body.text("/spec/names/kind").is_empty()).collect();
    let mut steps = Vec::new();
    for crd in crds {
        let established = json!({"conditions": [{"type": "Established", "status": "True"}]});
        let metadata = json!({"name": crd.body["metadata"]["name"]});
        steps.push((
            "expect",
            json!({"apiVersion": crd.api_version(), "kind": crd.kind(), "metadata": metadata, "status": established}),
        ));
        let is_its_kind = |it: &Object| it.is(crd.body.text("/spec/group"), crd.body.text("/spec/names/kind"));
        let sample = samples.iter().find(|(_, objects)| objects.iter().all(is_its_kind));
        steps.extend(sample.map(|(path, _)| ("apply", format!("../../{}", relative(path)).into())));
    }
    steps
}

fn chart(path: &Path, survey: &Survey) -> Draft {
    let name = name_of(path);
    let crds: Vec<Object> =
        files::manifests_in(&path.join("crds")).iter().filter_map(|file| files::read(file).ok()).flatten().collect();
    let release = json!({"namespace": name, "labels": {"owner": "helm", "status": "deployed"}});
    let mut steps = vec![("expect", json!({"apiVersion": "v1", "kind": "Secret", "metadata": release}))];
    steps.extend(crd_steps(crds.iter(), &survey.samples));
    Draft { keys: format!("namespace = \"{name}\"\ninstall = [{{ helm = {} }}]", quoted(path)), name, steps }
}

fn drafts(survey: &Survey) -> Vec<Draft> {
    let (name, objects) = (name_of(Path::new(".")), || survey.files.iter().flat_map(|(_, objects)| objects));
    let mut drafts: Vec<Draft> = Vec::new();
    if let Some(path) = &survey.kustomization {
        // A kustomization draws on its siblings, as config/default does on config/crd.
        let near = survey.files.iter().filter(|(file, _)| file.starts_with(path.parent().unwrap_or(path)));
        let steps = crd_steps(near.flat_map(|(_, objects)| objects), &survey.samples);
        drafts.push(Draft { name, keys: format!("install = [{{ kustomize = {} }}]", quoted(path)), steps });
    } else if survey.charts.is_empty() && !survey.files.is_empty() {
        // A bundle repeats the files that it was made from, and an object can be created only once.
        let mut seen = std::collections::HashSet::new();
        let mut sources: Vec<&(PathBuf, Vec<Object>)> = survey.files.iter().collect();
        sources.sort_by_key(|(_, objects)| std::cmp::Reverse(objects.len()));
        sources.retain(|(_, objects)| objects.iter().all(|it| seen.insert(it.reference().to_string())));
        sources.sort_by_key(|(path, objects)| (!objects.iter().any(|it| it.is_crd() || it.is("", "Namespace")), path));
        let keys =
            format!("install = [\n{}]", join(sources.iter().map(|(path, _)| format!("  {},\n", quoted(path))), ""));
        let mut steps = crd_steps(sources.iter().flat_map(|(_, objects)| objects), &survey.samples);
        steps.extend(objects().find(|it| it.is("apps", "Deployment")).map(|it| {
            let namespace = it.body["metadata"]["namespace"].as_str().unwrap_or(&name);
            ("expect", json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": it.body["metadata"]["name"], "namespace": namespace}}))
        }));
        drafts.push(Draft { keys: format!("namespace = \"{name}\"\n{keys}"), name, steps });
    }
    for mut draft in survey.charts.iter().map(|path| chart(path, survey)) {
        while drafts.iter().any(|other| other.name == draft.name) {
            draft.name += "-chart";
        }
        drafts.push(draft);
    }
    drafts
}

/// Writes a file unless there is one.
fn create(path: &str, text: &str) -> Result<()> {
    let created =
        fs::create_dir_all(Path::new(path).parent().unwrap_or(Path::new(""))).and_then(|()| fs::File::create_new(path));
    match created.and_then(|mut file| file.write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            output::data(&format!("kept    {path}, which was there\n"))
        }
        written => written
            .with_context(|| format!("cannot write {path}"))
            .and_then(|()| output::data(&format!("created {path}\n"))),
    }
}

pub fn main() -> Result<Exit> {
    let drafts = drafts(&Survey::of_this_directory());
    if drafts.is_empty() {
        bail!(BadInput::of(
            "found no kustomization, chart or manifest here; run `init` at the top of the operator's repository"
        ));
    }
    let mut config = "# Each [[operator]] is a row of the table. `kubematrix schema matrix` describes every key.\nkubernetes = \"last:4\"\n".to_owned();
    for Draft { name, keys, mut steps } in drafts {
        if steps.is_empty() {
            steps.push((
                "run",
                "kubectl get deployments,daemonsets,statefulsets --all-namespaces --output name | grep .".into(),
            ));
        }
        if !Path::new(DEFAULT_CONFIG).exists() {
            let steps = join(steps.iter().map(|(action, what)| format!("  - {action}: {what}\n")), "");
            create(&format!("scenarios/{name}/scenario.yaml"), &format!("name: it installs\nsteps:\n{steps}"))?;
        }
        config += &format!(
            "\n[[operator]]\nname = \"{name}\"\nrelease = \"dev\"\n{keys}\nscenarios = [\"scenarios/{name}\"]\n"
        );
    }
    config += "\n# As it is, only the manifests are judged. To run the operator too:\n# [operator.run]\n# prepare = \"make build\"\n# command = [\"bin/manager\"]\n";
    create(DEFAULT_CONFIG, &config)?;
    create(".github/workflows/kubematrix.yml", include_str!("workflow.yml"))?;
    output::note("Next: kubematrix run");
    Ok(Exit::OK)
}
