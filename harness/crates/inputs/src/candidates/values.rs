//! The single values that might rid a release of a fault, and what each does to its objects.

use std::path::Path;

use kubematrix_host::{files, yaml};
use kubematrix_model::{
    Object, apis,
    fields::changes,
    hook::Hook,
    json::{Fields, nested, overlay},
    prose::{has_word, pattern, some_of},
    workload::workload_of,
};
use serde_json::{Value, json};

use crate::{candidates::ChartFolder, sources::Chart};

/// Each is written as for `--set`, and holds nothing of the user's values but a key.
pub struct Settings {
    /// Those whose key stands in a template of a faulty kind.
    pub likely: Vec<String>,
    pub others: Vec<String>,
}

/// Its own, over those of its dependencies.
fn defaults(folder: &Path) -> Value {
    let (mut values, metadata) = (json!({}), yaml::settings(&folder.join("Chart.yaml")));
    for dependency in
        files::entries(&folder.join("charts")).unwrap_or_default().iter().filter(|it| it.is_dir() && !it.is_symlink())
    {
        let name = dependency.file_name().unwrap_or_default().to_string_lossy();
        let alias = metadata
            .items("/dependencies")
            .iter()
            .find(|it| it.text("/name") == name)
            .and_then(|it| it["alias"].as_str());
        values[alias.unwrap_or(&name)] = defaults(dependency);
    }
    overlay_map(&mut values, &yaml::settings(&folder.join("values.yaml")));
    values
}

fn overlay_map(values: &mut Value, more: &Value) {
    if more.is_object() {
        overlay(values, more);
    }
}

/// A switch is flipped, a removed API is replaced, and a map that the user has filled in is dropped.
fn collect(path: &str, value: &Value, default: &Value, found: &mut Vec<(String, String)>) {
    let successor = |old: &str| apis::LIFETIMES.iter().find(|it| it.api_version == old)?.removed.map(|(_, by)| by);
    let other = match value {
        Value::Bool(is_on) => Some((!is_on).to_string()),
        Value::String(text) => successor(text).filter(|by| by.contains('/')).map(str::to_owned),
        Value::Object(map) if !map.is_empty() && default.entries("").next().is_none() => Some("null".to_owned()),
        _ => None,
    };
    found.extend(other.filter(|_| !path.is_empty()).map(|other| (path.to_owned(), other)));
    for (key, value) in value.entries("").filter(|(key, _)| pattern!(r"^[\w-]+$").is_match(key)) {
        collect(format!("{path}.{key}").trim_start_matches('.'), value, &default[key], found);
    }
}

impl Settings {
    /// `folder` has the chart's files, and `kinds` are those of the objects at fault.
    pub fn of(chart: &Chart, folder: &ChartFolder, kinds: &[String]) -> Self {
        let defaults = defaults(&folder.path);
        let mut values = defaults.clone();
        chart.values.iter().for_each(|file| overlay_map(&mut values, &yaml::settings(file)));
        for setting in &chart.set {
            for found in pattern!(r"(?:^|,)([\w.-]+)=([^,]*)").captures_iter(setting) {
                overlay(&mut values, &nested(&found[1], found[2].parse::<bool>().map_or(json!(found[2]), Value::from)));
            }
        }
        let mut found = Vec::new();
        collect("", &values, &defaults, &mut found);
        found.sort_by_key(|(_, other)| other == "true");

        let mut templates =
            Vec::from_iter(["templates", "charts"].into_iter().flat_map(|it| folder.texts_in(it).into_values()));
        templates.retain(|text| kinds.iter().any(|kind| text.contains(&format!("kind: {kind}"))));
        let is_likely = |key: &str| templates.iter().any(|text| mentions(text, key));
        let (likely, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|(key, _)| is_likely(key));
        let [likely, others] =
            [likely, others].map(|list| list.into_iter().map(|(key, other)| format!("{key}={other}")).collect());
        Self { likely, others }
    }
}

/// A dependency's templates leave its own name out of a key.
fn mentions(template: &str, key: &str) -> bool {
    let in_dependency = key.split_once('.').map(|(_, rest)| rest);
    [key].into_iter().chain(in_dependency).any(|key| has_word(template, &format!("Values.{key}")))
}

#[derive(Default)]
pub struct Effects {
    pub lines: Vec<String>,
    /// Each object that comes or goes counts as ten fields.
    pub size: usize,
}

impl Effects {
    /// `again` is a second rendering of `before`, which shows the fields that are random. `None` if the value does nothing,
    /// or takes away a program, a claim or a CRD.
    pub fn between(before: &[Object], again: &[Object], after: &[Object]) -> Option<Self> {
        let same = |objects: &[Object], it: &Object| {
            let is_it = |other: &&Object| (other.kind(), other.body.name()) == (it.kind(), it.body.name());
            objects.iter().find(is_it).cloned()
        };
        let is_installed = |it: &&Object| Hook::of(&it.body).is_none_or(|hook| hook.is_due(true));
        let name = |it: &Object| format!("{} {}", it.kind(), it.body.name());
        let (mut effects, mut removed) = (Self::default(), Vec::new());
        for old in before.iter().filter(is_installed) {
            // Its name is random.
            let Some(twin) = same(again, old) else { continue };
            let Some(new) = same(after, old) else {
                let is_program = workload_of(old).is_some_and(|it| it.is_long_running());
                if is_program || old.is_crd() || old.is("", "PersistentVolumeClaim") {
                    return None;
                }
                removed.push(name(old));
                continue;
            };
            let random = changes::between(&old.body, &twin.body);
            let changed = changes::between(&old.body, &new.body).into_iter().map(|it| it.path);
            let paths = Vec::from_iter(changed.filter(|path| random.iter().all(|it| it.path != *path)));
            effects.size += paths.len();
            effects
                .lines
                .extend((!paths.is_empty()).then(|| format!("changes {} at {}", name(old), some_of(&paths, 3))));
        }
        let added = Vec::from_iter(after.iter().filter(is_installed).filter(|it| same(before, it).is_none()).map(name));
        for (verb, names) in [("adds", added), ("removes", removed)].into_iter().filter(|(_, names)| !names.is_empty())
        {
            effects.size += 10 * names.len();
            effects.lines.insert(0, format!("{verb} {}", some_of(&names, 12)));
        }
        (effects.size > 0).then_some(effects)
    }
}
