//! The file that `secrets` names, whose values fill the placeholders of a config.

use std::{collections::BTreeMap, path::Path};

use kubematrix_host::files;
use kubematrix_model::{
    fault::BadInput,
    json::{Fields, rewrite_strings},
    prose::pattern,
    redact::Secrets,
};

use crate::{config::toml_tree, document::Document};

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
    for value in values.values() {
        secrets.learn(value);
        // `--write-config` keeps a chart's values here whole, as JSON, and the chart uses them one by one.
        if let Ok(settings @ serde_json::Value::Object(_)) = serde_json::from_str(value) {
            secrets.learn_every_value("", &settings);
        }
    }
    secrets
}
