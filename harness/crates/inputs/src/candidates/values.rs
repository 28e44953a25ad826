//! The values of a release that are worth changing: to rid it of a fault, or to see whether a chart reads them.

use std::path::Path;

use kubematrix_host::{files, yaml};
use kubematrix_model::{
    apis,
    json::{Fields, nested, overlay},
    prose::{has_word, pattern},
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

fn users_values(chart: &Chart) -> Value {
    let mut values = json!({});
    chart.values.iter().for_each(|file| overlay_map(&mut values, &yaml::settings(file)));
    for setting in &chart.set {
        for found in pattern!(r"(?:^|,)([\w.-]+)=([^,]*)").captures_iter(setting) {
            overlay(&mut values, &nested(&found[1], found[2].parse::<bool>().map_or(json!(found[2]), Value::from)));
        }
    }
    values
}

/// Each key that the user has set, with a setting that undoes it. A map with keys of the user's own counts as one.
pub fn undoings(chart: &Chart) -> Vec<(String, String)> {
    let (values, mut found) = (users_values(chart), Vec::new());
    let is_plain = |(key, _): &(&String, &Value)| pattern!(r"^[\w-]+$").is_match(key);
    let mut open = Vec::from_iter(values.entries("").filter(is_plain).map(|(key, value)| (key.clone(), value)));
    while let Some((key, value)) = open.pop() {
        match value {
            Value::Object(map) if map.iter().all(|it| is_plain(&it)) => {
                open.extend(map.iter().map(|(inner, it)| (format!("{key}.{inner}"), it)))
            }
            Value::Bool(is_on) => found.push((key.clone(), format!("{key}={}", !is_on))),
            _ => found.push((key.clone(), format!("{key}=null"))),
        }
    }
    found.reverse();
    found
}

impl Settings {
    /// `folder` has the chart's files, and `kinds` are those of the objects at fault.
    pub fn of(chart: &Chart, folder: &ChartFolder, kinds: &[String]) -> Self {
        let defaults = defaults(&folder.path);
        let mut values = defaults.clone();
        overlay(&mut values, &users_values(chart));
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
