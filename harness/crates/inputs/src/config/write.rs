//! Rows as the text of a matrix.toml, for the commands that find rows by themselves.

use std::path::Path;

use kubematrix_host::files;
use kubematrix_model::prose::{join, one_line};
use serde_json::{Value, json};

use crate::config::{Row, SourceSpec, UNNAMED_RELEASE, format::SourceTable};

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

/// `rebase` gives a path as the config has to name it. `None` for a source that no config can say.
fn table(source: &SourceSpec, rebase: &dyn Fn(&str) -> String) -> Option<SourceTable> {
    let (table, unless_empty) = (SourceTable::default(), |list: Vec<String>| Some(list).filter(|it| !it.is_empty()));
    Some(match source.clone() {
        SourceSpec::Path(path) => SourceTable { path: Some(rebase(&path)), ..table },
        SourceSpec::Olm(path) => SourceTable { olm: Some(rebase(&path)), ..table },
        SourceSpec::Url { url, sha256 } => SourceTable { url: Some(url), sha256, ..table },
        SourceSpec::Kustomize(it) => SourceTable {
            kustomize: Some(rebase(&it.directory)),
            overlay: it.overlay,
            substitute: it.substitute,
            ..table
        },
        SourceSpec::Helm(it) => SourceTable {
            helm: Some(if it.is_remote() { it.chart.clone() } else { rebase(&it.chart) }),
            version: it.version.clone().or(it.chart.starts_with("oci://").then(|| "*".to_owned())),
            repo: it.repo,
            name: Some(it.name),
            namespace: it.namespace,
            values: unless_empty(it.values.iter().map(|file| rebase(file)).collect()),
            values_yaml: it.values_yaml,
            set: unless_empty(it.set),
            major: it.is_helm_4.then_some(4),
            rendered_only: it.is_rendered_only.then_some(true),
            ..table
        },
        SourceSpec::InGit { repository, reference, source } => SourceTable {
            git: Some(if crate::git::is_url(&repository) { repository } else { rebase(&repository) }),
            reference: Some(reference),
            ..self::table(&source, &str::to_owned)?
        },
        SourceSpec::Objects(_) | SourceSpec::Calls(_) => return None,
    })
}

/// The row's `install` key, for a config in `directory`.
pub fn install(row: &Row, directory: &Path) -> Option<String> {
    let rebase = |path: &str| files::relative(&row.directory.join(path), directory).display().to_string();
    let entry = |source: &SourceSpec| match source {
        SourceSpec::Path(path) => Some(inline(&json!(rebase(path)))),
        source => Some(inline(&json!(table(source, &rebase)?))),
    };
    Some(match &row.install.iter().map(|it| entry(&it.value)).collect::<Option<Vec<_>>>()?[..] {
        [] => return None,
        [only] => format!("install = [{only}]\n"),
        several => format!("install = [\n{}]\n", join(several.iter().map(|it| format!("  {it},\n")), "")),
    })
}

/// A row that no config can say becomes a comment.
pub fn row(row: &Row, directory: &Path) -> String {
    let Some(install) = install(row, directory) else {
        let why = row.unopened.as_deref().unwrap_or("it can only be read from the cluster");
        return format!("\n# Left out: {}: {}\n", one_line(&row.id.to_string()), one_line(why));
    };
    let keys = [
        ("name", Some(&row.id.operator)),
        ("release", Some(&row.id.release).filter(|release| *release != UNNAMED_RELEASE)),
        ("variant", row.id.variant.as_ref()),
        ("namespace", row.namespace.as_ref()),
    ];
    let lines = keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", inline(&json!(value?)))));
    format!("\n[[operator]]\n{}{install}", join(lines, ""))
}
