//! The secrets of a config: those in the file that `secrets` names, and those that stand in its sources.

use std::{collections::BTreeMap, path::Path};

use kubematrix_host::{files, yaml};
use kubematrix_model::{
    fault::BadInput,
    json::{Fields, rewrite_strings},
    prose::pattern,
    redact::Secrets,
};
use serde_json::{Map, Value};

use crate::{
    config::{SourceSpec, toml_tree},
    document::Document,
};

/// What stands in a config for the value of this name.
pub fn placeholder(name: &str) -> String {
    format!("{{secrets.{name}}}")
}

fn read_file(path: &Path) -> Result<BTreeMap<String, String>, BadInput> {
    let shown = files::shown(path);
    if !path.exists() {
        return Err(BadInput::of(format!("there is no {shown}; it is kept out of Git, so copy it to this machine")));
    }
    // The parser's own message would quote the line.
    let problem = || BadInput::of(format!("{shown} must be TOML, with lines such as `name = \"value\"`"));
    let tree = toml_tree::parse(&files::read_text(path)?, &shown).map_err(|_| problem())?;
    serde_json::from_value(tree.into_value()).map_err(|_| problem())
}

/// Replaces each `{secrets.NAME}` in the config with its value. Returns all the values of that file.
pub(super) fn fill_in(document: &mut Document, directory: &Path) -> Secrets {
    let placeholders = pattern!(r"\{secrets\.([\w-]+)\}");
    let (mut secrets, file) = (Secrets::default(), document.value.text("/secrets").to_owned());
    if file.is_empty() {
        return secrets;
    }
    let Some(values) = document.keep("/secrets", read_file(&directory.join(&file))) else { return secrets };
    for used in placeholders.captures_iter(&document.value.to_string()).filter(|it| !values.contains_key(&it[1])) {
        document.report("/secrets", format!("{file} has no value for `{}`", &used[0]));
    }
    let value_of = |used: &regex::Captures<'_>| values.get(&used[1]).cloned().unwrap_or_else(|| used[0].to_owned());
    rewrite_strings(&mut document.value, &|text| placeholders.replace_all(text, value_of).into_owned());
    values.values().for_each(|value| secrets.learn(value));
    secrets
}

/// Each `KEY=VALUE` in an argument of `helm --set`, as two groups.
pub fn assignments() -> &'static regex::Regex {
    pattern!(r"([^=,]+)=(\{[^}]*\}|(?:\\.|[^,\\])*)")
}

impl SourceSpec {
    /// The credentials in its URLs, and the values of secret keys. `directory` is what its paths are relative to.
    pub fn secrets(&self, directory: &Path) -> Secrets {
        let mut secrets = Secrets::default();
        match self {
            Self::Url { url, .. } => secrets.learn_from_text(url),
            Self::InGit { repository, source, .. } => {
                secrets = source.secrets(directory);
                secrets.learn_from_text(repository);
            }
            Self::Kustomize(kustomization) => {
                kustomization.substitute.iter().flatten().for_each(|(name, value)| secrets.learn_setting(name, value));
                learn_from_yaml(&mut secrets, kustomization.overlay.as_deref().unwrap_or_default());
            }
            Self::Helm(chart) => {
                chart.repo.iter().chain([&chart.chart]).for_each(|url| secrets.learn_from_text(url));
                let texts = chart.values.iter().flat_map(|file| files::read_text(&directory.join(file)));
                texts.chain(chart.values_yaml.clone()).for_each(|text| learn_from_yaml(&mut secrets, &text));
                learn_from_set(&mut secrets, &chart.set);
            }
            Self::Path(_) | Self::Olm(_) | Self::Objects(_) | Self::Calls(_) => {}
        }
        secrets
    }
}

fn learn_from_yaml(secrets: &mut Secrets, text: &str) {
    yaml::documents(text, "").unwrap_or_default().iter().for_each(|(_, values)| secrets.learn_settings("", values));
}

fn learn_from_set(secrets: &mut Secrets, set: &[String]) {
    // The values of each parent are taken together, so that `env[0].name` can say what `env[0].value` is.
    let mut parents = Map::new();
    for found in set.iter().flat_map(|set| assignments().captures_iter(set)) {
        let (parent, key) = found[1].rsplit_once('.').unwrap_or(("", &found[1]));
        let value = match found[2].strip_prefix('{') {
            Some(list) => list.trim_end_matches('}').split(',').collect(),
            None => Value::from(without_escapes(&found[2])),
        };
        parents.entry(parent).or_insert(Value::Null)[key] = value;
    }
    secrets.learn_settings("", &parents.into());
}

/// A value of `--set` as Helm reads it.
pub fn without_escapes(value: &str) -> String {
    pattern!(r"\\(.)").replace_all(value, "$1").into_owned()
}
