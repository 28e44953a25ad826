//! One `[[operator]]` table to its rows. A [`Draft`] is a row whose references to other rows are still names.

use std::{collections::BTreeMap, path::Path};

use kubematrix_model::{
    Origin,
    json::{Fields, overlay, rewrite_strings},
    prose::{join, printable},
    record::RowId,
    version::Range,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    config::{
        Located, Row, RunSettings, UNNAMED_RELEASE, format::RowKeys, namespace_name, place::Place, row::read_gates,
    },
    document::Document,
    sources::kinds,
};

/// The tags of each repository that `git` names, or why they could not be listed.
pub type Tags = BTreeMap<String, Result<Vec<String>, String>>;

pub const LAST: &str = "last:";
/// As `upgrade_from`: the release before it in `releases`.
const PREVIOUS: &str = "previous";

pub struct Draft {
    pub row: Row,
    pub needs: Vec<String>,
    pub upgrade_from: Option<String>,
    pub place: Place,
}

/// The items of `releases`, which may be just `last:N`.
pub fn listed(releases: &Value) -> &[Value] {
    if releases.is_string() { std::slice::from_ref(releases) } else { releases.items("") }
}

fn last_releases(written: &str, keys: &Value, tags: &Tags) -> Result<Vec<String>, String> {
    let count = written.strip_prefix(LAST).and_then(|count| count.trim().parse::<usize>().ok()).filter(|it| *it > 0);
    let count = count.ok_or_else(|| format!("`releases` must be a list in [ ], or \"last:N\", and not `{written}`"))?;
    let tags = tags.get(keys.text("/git"));
    let tags = tags.ok_or_else(|| format!("`{written}` needs `git`, the repository that has the tags"))?.as_ref()?;
    crate::tags::last(tags, keys["tag"].as_str(), keys.text("/name"), count)
}

/// Each release's own keys, with the index of its item. `last:N` gives those that no other item names.
fn release_entries(releases: &Value, keys: &Value, tags: &Tags) -> Result<Vec<(usize, Value)>, String> {
    let items = listed(releases);
    if items.is_empty() {
        return Err("`releases` is empty".to_owned());
    }
    let mut entries = Vec::new();
    for (index, item) in items.iter().enumerate() {
        match item.as_str() {
            Some(written) if releases.is_string() || written.starts_with(LAST) => {
                let mut names = last_releases(written, keys, tags)?;
                names.retain(|name| items.iter().all(|other| other != name && other["release"] != *name));
                entries.extend(names.into_iter().map(|name| (index, json!({"release": name}))));
            }
            Some(name) => entries.push((index, json!({"release": name}))),
            None => entries.push((index, item.clone())),
        }
    }
    Ok(entries)
}

/// Each way of choosing one value for every name in `variants`.
fn combinations(variants: &Value) -> Result<Vec<Vec<(String, String)>>, String> {
    let mut combinations = vec![Vec::new()];
    for (name, values) in variants.entries("") {
        if ["release", "namespace"].contains(&name.as_str()) || values.items("").is_empty() {
            return Err(format!(
                "`{name}` in `variants` needs a list of values, and a name other than `release` and `namespace`"
            ));
        }
        let with =
            |chosen: &Vec<_>, value: &Value| [&chosen[..], &[(name.clone(), value.text("").to_owned())]].concat();
        combinations =
            combinations.iter().flat_map(|chosen| values.items("").iter().map(|it| with(chosen, it))).collect();
    }
    Ok(combinations)
}

/// Replaces `{name}` in every string. `{{name}}` is a template's own, and stays.
fn fill(keys: &mut Value, name: &str, value: &str) {
    let (single, double) = (format!("{{{name}}}"), format!("{{{{{name}}}}}"));
    rewrite_strings(keys, &|text| join(text.split(&double).map(|part| part.replace(&single, value)), &double));
}

pub fn expand(document: &mut Document, table: String, mut keys: Value, directory: &Path, tags: &Tags) -> Vec<Draft> {
    let releases = keys.as_object_mut().and_then(|keys| keys.remove("releases"));
    let entries = releases.as_ref().map_or(Ok(vec![(0, json!({}))]), |releases| release_entries(releases, &keys, tags));
    let entries = document.keep(&format!("{table}/releases"), entries).unwrap_or_default();
    if releases.is_some() && keys.get("release").is_some() {
        document.report(&format!("{table}/releases"), "a row takes `release` or `releases`, not both");
    }
    let mut drafts = Vec::new();
    let mut previous = Value::Null;
    let can_be_previous = releases.is_some() && entries.iter().all(|(_, entry)| entry["release"] != PREVIOUS);
    for (index, overrides) in entries {
        let place = Place { entry: format!("{table}/releases/{index}"), table: table.clone(), overrides };
        if releases.is_some() && (place.overrides.get("release").is_none() || place.overrides.get("releases").is_some())
        {
            document.report_missing(&place.entry, "an entry of `releases` needs one `release`");
            continue;
        }
        let mut keys = keys.clone();
        overlay(&mut keys, &place.overrides);
        if can_be_previous && keys["upgrade_from"] == PREVIOUS {
            keys["upgrade_from"] = previous;
        }
        previous = keys["release"].clone();
        let variants = keys.as_object_mut().and_then(|keys| keys.remove("variants")).unwrap_or_default();
        for chosen in document.keep(&place.of("variants"), combinations(&variants)).unwrap_or_default() {
            let mut keys = keys.clone();
            // A `variant` that has no place for a value gets it at its end.
            let own = keys["variant"].as_str().map(str::to_owned);
            let unnamed = chosen.iter().filter(|(name, _)| !keys.text("/variant").contains(&format!("{{{name}}}")));
            let variant = join(own.into_iter().chain(unnamed.map(|(name, value)| format!("{name}={value}"))), ",");
            if !chosen.is_empty() {
                keys["variant"] = variant.into();
            }
            chosen.iter().for_each(|(name, value)| fill(&mut keys, name, value));
            let release = keys["release"].as_str().unwrap_or(UNNAMED_RELEASE).to_owned();
            fill(&mut keys, "release", &release);
            drafts.extend(draft(document, place.clone(), keys, directory));
        }
    }
    drafts
}

fn draft(document: &mut Document, place: Place, mut settings: Value, directory: &Path) -> Option<Draft> {
    let keys = document.keep(&place.table, RowKeys::deserialize(&settings))?;
    settings.as_object_mut()?.retain(|key, _| !["supports", "broken", "platforms", "hidden"].contains(&key.as_str()));
    if keys.name.is_none() {
        document.report_missing(&place.table, "this row has no `name`");
    }
    if keys.git.is_some() && keys.release.is_none() {
        document.report_missing(&place.of("git"), "`git` needs `release` or `releases`, which name its tags");
    }
    if keys.tag.is_some() && keys.git.is_none() {
        document.report(&place.of("tag"), "`tag` needs `git`, the repository that has it");
    }
    let id = RowId {
        operator: keys.name.unwrap_or_else(|| format!("the row at line {}", document.line(&place.table))),
        release: keys.release.unwrap_or_else(|| UNNAMED_RELEASE.to_owned()),
        variant: keys.variant,
        platform: None,
    };
    for (key, text) in [("name", Some(&id.operator)), ("release", Some(&id.release)), ("variant", id.variant.as_ref())]
    {
        if text.is_some_and(|text| text.trim().is_empty() || printable(text).replace(['\n', '\t'], "") != *text) {
            document.report(&place.of(key), format!("`{key}` must be one line of visible text"));
        }
    }
    let mut range = |key: &str, text: Option<String>| document.keep(&place.of(key), Range::fixed(&text?));
    let (supports, broken) = (range("supports", keys.supports), range("broken", keys.broken));
    let upgrade_broken = range("upgrade_broken", keys.upgrade_broken);
    let platform_claims = keys.platforms.into_iter().map(|(name, own)| {
        let inherited = broken.clone().filter(|_| own.supports.is_none());
        let (own_supports, own_broken) = (range("platforms", own.supports), range("platforms", own.broken));
        (name, (own_supports.or(supports.clone()), own_broken.or(inherited)))
    });
    let platform_claims = platform_claims.collect();
    if let Some(minor) = supports.as_ref().zip(broken.as_ref()).and_then(|(supports, broken)| supports.overlap(broken))
    {
        document.report(&place.of("broken"), format!("{minor} is in both `supports` and `broken`"));
    }
    let namespace = keys.namespace.and_then(|name| document.keep(&place.of("namespace"), namespace_name(name)));
    if keys.install.is_empty() && keys.scenarios.is_empty() {
        document.report_missing(&place.table, format!("{id} has nothing to test; add `install` or `scenarios`"));
    }
    let origin =
        |document: &Document, pointer: &str| Origin { file: document.file.clone(), line: document.line(pointer) };
    let mut install = Vec::new();
    for (index, keys) in keys.install.into_iter().enumerate() {
        let pointer = format!("{}/{index}", place.of("install"));
        match kinds::read(keys, &id.operator) {
            Ok(value) => install.push(Located { value, origin: origin(document, &pointer) }),
            Err(problem) => document.report_missing(&pointer, problem),
        }
    }
    let located = |key: &str, paths: Vec<String>| {
        let place = |(index, value)| Located { value, origin: origin(document, &format!("{}/{index}", place.of(key))) };
        Vec::from_iter(paths.into_iter().enumerate().map(place))
    };
    let (scenarios, samples) = (located("scenarios", keys.scenarios), located("samples", keys.samples));
    for image in &keys.images {
        document.keep(&place.of("images"), crate::config::kind::image_name(image));
    }
    if keys.run.is_some() && install.is_empty() {
        document.report_missing(&place.of("run"), "[operator.run] needs the operator's Deployment in `install`");
    }
    let row = Row {
        git: keys.git.map(|value| Located { value, origin: origin(document, &place.of("git")) }),
        declared_by: Some(("row".to_owned(), origin(document, &place.table))),
        tag: keys.tag,
        prepare: keys.prepare,
        platform_claims,
        run: keys.run.map(|run| RunSettings::read(document, &place, run, &id.operator, directory)),
        policy: crate::config::policy::read(document, &place, keys.fatal, keys.allow, keys.ignore, keys.logs),
        uninstall: keys.uninstall,
        images: keys.images,
        tools: keys.tools.iter().filter_map(|tool| document.keep(&place.of("tools"), tool.parse())).collect(),
        upgrade_broken,
        scenarios,
        samples,
        gates: read_gates(document, &place.of("feature_gates"), keys.feature_gates),
        directory: directory.to_owned(),
        hidden: keys.hidden,
        apply: keys.apply,
        controller: keys.controller,
        clusters: keys.clusters,
        settings: settings.to_string(),
        id,
        supports,
        broken,
        namespace,
        install,
        ..Row::default()
    };
    Some(Draft { row, needs: keys.needs, upgrade_from: keys.upgrade_from, place })
}
