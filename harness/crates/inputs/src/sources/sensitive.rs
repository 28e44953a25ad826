//! The parts of a source that may hold a secret. A source lists each as a [`Sensitive`] once, and that serves both to
//! mask it in results and to keep it out of a written config.

use std::path::Path;

use kubematrix_host::{files, yaml};
use kubematrix_model::{prose::pattern, redact::Secrets};
use serde_json::{Map, Value};

pub enum Sensitive<'a> {
    /// It may hold a login or a token.
    Url(&'a mut String),
    /// `label` names its placeholder in a written config.
    Yaml {
        label: &'static str,
        text: &'a mut String,
    },
    /// The path of a YAML file.
    YamlFile(&'a str),
    Variable {
        name: &'a str,
        value: &'a mut String,
    },
    /// Arguments of `helm --set`.
    Settings(&'a mut [String]),
    /// No secret by itself, but a variable from a Secret may have supplied it.
    Name {
        label: &'static str,
        name: &'a mut String,
    },
}

impl Sensitive<'_> {
    /// `directory` is what a path is relative to.
    pub(super) fn add_to(&self, secrets: &mut Secrets, directory: &Path) {
        match self {
            Self::Url(url) => secrets.learn_from_text(url),
            Self::Yaml { text, .. } => learn_from_yaml(secrets, text),
            Self::YamlFile(file) => {
                learn_from_yaml(secrets, &files::read_text(&directory.join(file)).unwrap_or_default());
            }
            Self::Variable { name, value } => secrets.learn_setting(name, value),
            Self::Settings(set) => learn_from_set(secrets, set),
            Self::Name { .. } => {}
        }
    }
}

/// Each `KEY=VALUE` in an argument of `helm --set`, as two groups.
pub fn assignments() -> &'static regex::Regex {
    pattern!(r"([^=,]+)=(\{[^}]*\}|(?:\\.|[^,\\])*)")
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
