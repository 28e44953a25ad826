//! Argo CD's plugins are commands, and a repository's commands are never run. Many only run kustomize with a flag that
//! Argo CD leaves off, and those are followed.

use kubematrix_host::{files, yaml};
use kubematrix_model::{
    json::Fields,
    prose::{join, pattern},
};
use serde_json::Value;

use crate::discover::scope::Scope;

pub const UNKNOWN: &str = "a plugin of Argo CD makes its manifests; render them, and check the result";

pub fn check_that_it_only_runs_kustomize(scope: &Scope<'_>, name: &str) -> Result<(), String> {
    let boundary = scope.repository.working_tree().boundary();
    let mut definitions = Vec::new();
    for path in boundary.files_below(boundary.root()).unwrap_or_default() {
        if path.extension().is_some_and(|it| it == "yaml" || it == "yml") {
            search_text(&files::read_text(&path).unwrap_or_default(), name, &mut definitions);
        }
    }
    let only_builds = |definition: &Value| {
        let words = definition.items("/generate/command").iter().chain(definition.items("/generate/args"));
        let command = join(words.map(|word| word.text("").trim()), " ");
        let plain = pattern!(r"^((/bin/)?(ba)?sh -c )?kustomize build( (\.|--enable-helm|--load-restrictor[= ]\w+))*$");
        definition["init"].is_null() && plain.is_match(&command)
    };
    if !name.is_empty() && !definitions.is_empty() && definitions.iter().all(only_builds) {
        Ok(())
    } else {
        Err(UNKNOWN.to_owned())
    }
}

fn search_text(text: &str, name: &str, found: &mut Vec<Value>) {
    if text.contains(name) && text.contains("generate:") {
        yaml::documents(text, "")
            .unwrap_or_default()
            .iter()
            .filter(|(_, it)| !it.is_string())
            .for_each(|(_, it)| search(it, name, found));
    }
}

/// A plugin is a ConfigManagementPlugin, often as text in a ConfigMap, or an entry in the values of Argo CD's chart.
fn search(value: &Value, name: &str, found: &mut Vec<Value>) {
    let spec =
        if value["kind"] == "ConfigManagementPlugin" && value.name() == name { &value["spec"] } else { &value[name] };
    found.extend(spec["generate"].is_object().then(|| spec.clone()));
    match value {
        Value::String(text) => search_text(text, name, found),
        Value::Array(items) => items.iter().for_each(|item| search(item, name, found)),
        _ => value.entries("").for_each(|(_, inner)| search(inner, name, found)),
    }
}
