//! Reading a whole config as a [`Matrix`], and resolving the references between its rows.

use std::path::{Path, PathBuf};

use kubematrix_host::{cache::Mirror, files};
use kubematrix_model::{
    KindSettings,
    fault::BadInput,
    json::Fields,
    prose::{some_of, suggestion},
    record::RowId,
    redact::Secrets,
    version::Range,
};
use serde::Deserialize;

use crate::{
    config::{
        Platforms, Row,
        draft::{self, Draft, Tags},
        format::MatrixKeys,
        kind,
        row::read_gates,
        secrets, toml_tree,
    },
    document::Document,
};

#[derive(Debug, Default)]
pub struct Matrix {
    pub kubernetes: Option<Range>,
    /// The names of those to run on, if the config gives them.
    pub chosen_platforms: Option<Vec<String>>,
    pub platforms: Platforms,
    pub rows: Vec<Row>,
    pub kind: KindSettings,
    /// The values in the file that its `secrets` names.
    pub secrets: Secrets,
}

/// The repositories whose tags [`load`] needs.
pub fn repositories(path: &Path) -> Vec<String> {
    let rows = read(path).map(|(document, _)| document.value.items("/operator").to_vec()).unwrap_or_default();
    rows.iter()
        .filter(|row| draft::listed(&row["releases"]).iter().any(|it| it.text("").starts_with(draft::LAST)))
        .filter_map(|row| row["git"].as_str())
        .map(str::to_owned)
        .collect()
}

/// They are needed before the rest of the config, whose tags may come from a mirror.
pub fn mirrors(path: &Path) -> Vec<Mirror> {
    let config = read(path).map(|(document, _)| document.value).unwrap_or_default();
    config.entries("/mirrors").flat_map(|(from, to)| Mirror::new(from, to.text(""))).collect()
}

/// What a config's paths are relative to.
pub fn directory_of(path: &Path) -> PathBuf {
    std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned())).unwrap_or_default()
}

fn read(path: &Path) -> Result<(Document, Secrets), BadInput> {
    if !path.exists() {
        let cure = "name one with --config, or judge manifests without one: `kubematrix check PATH`";
        return Err(BadInput::of(format!("there is no {}; {cure}", files::shown(path))));
    }
    let file = files::shown(path);
    let mut document = Document::check::<MatrixKeys>(file.clone(), toml_tree::parse(&files::read_text(path)?, &file)?);
    let secrets = secrets::fill_in(&mut document, &directory_of(path));
    Ok((document, secrets))
}

/// All that could be read, and every problem met on the way.
pub fn load(path: &Path, tags: &Tags) -> (Matrix, BadInput) {
    match read(path) {
        Ok((mut document, secrets)) => {
            (Matrix { secrets, ..matrix(&mut document, &directory_of(path), tags) }, document.problems)
        }
        Err(problems) => (Matrix::default(), problems),
    }
}

fn matrix(document: &mut Document, directory: &Path, tags: &Tags) -> Matrix {
    let keys = MatrixKeys::deserialize(&document.value).unwrap_or_default();
    let kubernetes = keys.kubernetes.and_then(|text| document.keep("/kubernetes", text.parse::<Range>()));
    for (from, to) in &keys.mirrors {
        document.keep("/mirrors", Mirror::new(from, to));
    }
    let shared = read_gates(document, "/feature_gates", keys.feature_gates);
    if keys.operator.is_empty() {
        document.report_missing("", "there is no row; add one that starts with [[operator]]");
    }
    let mut platforms = Platforms::default();
    platforms.read(document, directory);
    for name in keys.platforms.iter().flatten() {
        document.keep("/platforms", platforms.find(name));
    }
    let mut drafts: Vec<Draft> = Vec::new();
    for (index, table) in document.value.items("/operator").to_vec().into_iter().enumerate() {
        for mut draft in draft::expand(document, format!("/operator/{index}"), table, directory, tags) {
            draft.row.is_inventory = keys.inventory;
            for name in draft.row.platform_claims.keys() {
                document.keep(&draft.place.of("platforms"), platforms.find(name));
            }
            draft.row.gates.splice(0..0, shared.iter().cloned());
            if drafts.iter().any(|other| other.row.id == draft.row.id) {
                let problem = format!("{} is listed twice; give one of the rows a `variant`", draft.row.id);
                document.report(&draft.place.of("release"), problem);
            }
            drafts.push(draft);
        }
    }
    link(document, &mut drafts);
    link_upgrades(document, &mut drafts);
    Matrix {
        kubernetes,
        chosen_platforms: keys.platforms.filter(|names| !names.is_empty()),
        platforms,
        kind: kind::read(document, keys.kind, directory),
        rows: drafts.into_iter().map(|draft| draft.row).collect(),
        secrets: Secrets::default(),
    }
}

/// The one row that a selector names.
pub fn find<'a>(ids: impl IntoIterator<Item = &'a RowId>, selector: &str) -> Result<usize, String> {
    let ids: Vec<&RowId> = ids.into_iter().collect();
    let found: Vec<usize> = (0..ids.len()).filter(|&index| ids[index].is_selected_by(selector)).collect();
    let exact = found.iter().find(|&&index| ids[index].selector() == selector);
    let names =
        |indexes: &mut dyn Iterator<Item = usize>| indexes.map(|index| ids[index].selector()).collect::<Vec<_>>();
    match (exact, &found[..]) {
        (Some(&index), _) | (None, &[index]) => Ok(index),
        (None, []) => Err(format!("no row is `{selector}`; {}", suggestion(selector, &names(&mut (0..ids.len()))))),
        (None, _) => Err(format!("`{selector}` could be {}; name one", some_of(&names(&mut found.into_iter()), 6))),
    }
}

/// Resolves each row's `needs`.
fn link(document: &mut Document, drafts: &mut [Draft]) {
    let ids: Vec<RowId> = drafts.iter().map(|draft| draft.row.id.clone()).collect();
    let mut direct: Vec<Vec<usize>> = Vec::new();
    for draft in drafts.iter() {
        direct.push(
            draft.needs.iter().filter_map(|need| document.keep(&draft.place.of("needs"), find(&ids, need))).collect(),
        );
    }
    for (index, draft) in drafts.iter_mut().enumerate() {
        let mut seen = Vec::new();
        visit(index, &direct, &mut seen, &mut draft.row.needs);
        if seen.contains(&index) {
            document.report(&draft.place.of("needs"), format!("{} needs itself, by way of `needs`", draft.row.id));
            draft.row.needs.clear();
        }
    }
}

fn visit(index: usize, direct: &[Vec<usize>], seen: &mut Vec<usize>, order: &mut Vec<usize>) {
    for &need in &direct[index] {
        if !seen.contains(&need) {
            seen.push(need);
            visit(need, direct, seen, order);
            order.push(need);
        }
    }
}

/// A row of the same variant is preferred. `releases` hands `upgrade_from` to the release that it names too, which
/// ignores it.
fn link_upgrades(document: &mut Document, drafts: &mut [Draft]) {
    let ids: Vec<RowId> = drafts.iter().map(|draft| draft.row.id.clone()).collect();
    for draft in drafts {
        let (id, Some(from)) = (&draft.row.id, &draft.upgrade_from) else { continue };
        let same = RowId { release: from.clone(), ..id.clone() };
        if same == *id && draft.place.is_one_of_several() {
            continue;
        }
        let found = match ids.iter().position(|other| *other == same) {
            _ if same == *id => Err("a release cannot be upgraded from itself".to_owned()),
            Some(index) => Ok(index),
            None => find(&ids, &format!("{}@{from}", id.operator)),
        };
        draft.row.upgrade_from = document.keep(&draft.place.of("upgrade_from"), found);
    }
}
