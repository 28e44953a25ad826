//! Rows as the text of a matrix.toml, for the commands that find rows by themselves.

use std::path::Path;

use kubematrix_host::files;
use kubematrix_model::prose::{join, one_line};
use serde_json::{Value, json};

use crate::{
    config::{ApplyMode, Row, UNNAMED_RELEASE, format::SourceTable},
    sources::Source,
};

/// A value as TOML, on one line. TOML has no null, so those keys are left out.
pub fn inline(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", join(items.iter().map(inline), ", ")),
        Value::Object(map) => {
            let key = |key: &str| {
                if kubematrix_model::prose::pattern!(r"^[A-Za-z0-9_-]+$").is_match(key) {
                    key.to_owned()
                } else {
                    json!(key).to_string()
                }
            };
            let entries = map.iter().filter(|(_, value)| !value.is_null());
            format!("{{ {} }}", join(entries.map(|(name, value)| format!("{} = {}", key(name), inline(value))), ", "))
        }
        Value::String(text) => toml::Value::from(text.as_str()).to_string(),
        other => other.to_string(),
    }
}

/// A table with nothing but a `path` is written as that path.
fn shortest(table: SourceTable) -> Value {
    match table {
        SourceTable { path: Some(path), git: None, .. } => json!(path),
        table => json!(table),
    }
}

/// The row's `install` key, for a config in `directory`.
pub fn install(row: &Row, directory: &Path) -> Option<String> {
    let rebase = |path: &str| files::relative(&row.directory.join(path), directory).display().to_string();
    let entry = |source: &dyn Source| Some(inline(&shortest(source.write(&rebase)?)));
    Some(match &row.install.iter().map(|it| entry(&*it.value)).collect::<Option<Vec<_>>>()?[..] {
        [] => return None,
        [only] => format!("install = [{only}]\n"),
        several => format!("install = [\n{}]\n", join(several.iter().map(|it| format!("  {it},\n")), "")),
    })
}

/// A row that no config can say becomes a comment.
pub fn row(row: &Row, directory: &Path) -> String {
    let Some(install) = install(row, directory) else {
        let why = row.unopened.as_ref().map_or("it can only be read from the cluster", |(why, _)| why);
        return format!("\n# Left out: {}: {}\n", one_line(&row.id.to_string()), one_line(why));
    };
    let keys = [
        ("name", Some(&row.id.operator)),
        ("release", Some(&row.id.release).filter(|release| *release != UNNAMED_RELEASE)),
        ("variant", row.id.variant.as_ref()),
        ("namespace", row.namespace.as_ref()),
    ];
    let others = [
        ("apply", json!(Some(row.apply).filter(|it| *it != ApplyMode::default()))),
        ("controller", json!(row.controller)),
        ("clusters", json!(Some(&row.clusters).filter(|it| !it.is_empty()))),
        ("hidden", json!(row.hidden.then_some(true))),
    ];
    let keys =
        keys.map(|(key, value)| (key, json!(value))).into_iter().chain(others).filter(|(_, value)| !value.is_null());
    let lines = keys.map(|(key, value)| format!("{key} = {}\n", inline(&value)));
    let run = if row.run.is_some() { "run = {}\n" } else { "" };
    format!("\n[[operator]]\n{}{install}{run}", join(lines, ""))
}
