//! matrix.toml, checked and expanded to a [`Matrix`] with one [`Row`] for each release.

pub mod format;
mod kind;
mod platforms;
mod policy;
mod row;
mod run;
pub mod secrets;
mod source;
mod toml_tree;
pub mod write;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use kubematrix_host::{cache::Package, files};
use kubematrix_model::{
    KindSettings, Origin, Policy,
    fault::BadInput,
    json::Fields,
    prose::{some_of, suggestion},
    record::{Claim, RowId},
    redact::Secrets,
    version::{Minor, Range},
};
use serde::Deserialize;

use self::format::{GatesKeys, MatrixKeys};
pub use self::{
    format::{ApplyMode, UninstallMode},
    platforms::Platforms,
    row::{UNNAMED_RELEASE, namespace_name, release_name},
    run::RunSettings,
    source::{ChartSpec, KustomizeSpec, SourceSpec},
};
use crate::document::Document;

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

/// A value from the config, and where it stands.
#[derive(Debug, Clone)]
pub struct Located<T> {
    pub value: T,
    pub origin: Origin,
}

impl<T> Located<T> {
    /// For a value that no config holds.
    pub fn nowhere(value: T) -> Self {
        Self { value, origin: Origin { file: String::new(), line: 0 } }
    }

    pub fn is_in_config(&self) -> bool {
        self.origin.line > 0
    }

    pub fn problem(&self, problem: impl std::fmt::Display) -> BadInput {
        if self.is_in_config() {
            BadInput::at(&self.origin.file, self.origin.line, problem)
        } else {
            BadInput::of(problem)
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub id: RowId,
    /// What its paths are relative to.
    pub directory: PathBuf,
    /// The repository in which its release is a tag.
    pub git: Option<Located<String>>,
    pub prepare: Option<String>,
    /// It is one of the things that a team has installed, and may be only a part of a release.
    pub is_inventory: bool,
    /// Why what it stands for could not be opened. Its cells are untested.
    pub unopened: Option<String>,
    /// The environment variables for which its helmfile got a stand-in.
    pub withheld_variables: Vec<String>,
    pub supports: Option<Range>,
    pub broken: Option<Range>,
    /// `supports` and `broken` on the platforms that the row names.
    pub platform_claims: BTreeMap<String, (Option<Range>, Option<Range>)>,
    pub namespace: Option<String>,
    pub hidden: bool,
    /// Indexes of all the rows that it needs, directly or not, in the order to install them.
    pub needs: Vec<usize>,
    pub apply: ApplyMode,
    pub install: Vec<Located<SourceSpec>>,
    pub scenarios: Vec<Located<String>>,
    pub gates: Vec<Gates>,
    pub run: Option<RunSettings>,
    pub images: Vec<String>,
    pub tools: Vec<Package>,
    pub policy: Policy,
    pub uninstall: UninstallMode,
    /// The index of the row to upgrade from.
    pub upgrade_from: Option<usize>,
    pub upgrade_broken: Option<Range>,
    /// Its keys after `{release}` is replaced, without `supports` and `broken`. `--resume` compares these.
    pub settings: String,
}

#[derive(Debug, Clone)]
pub struct Gates {
    range: Option<Range>,
    gates: BTreeMap<String, bool>,
}

impl Row {
    /// What is claimed of the upgrade from `upgrade_from`.
    pub fn upgrade_claim(&self, minor: Minor) -> Claim {
        if self.upgrade_broken.as_ref().is_some_and(|broken| broken.contains(minor)) {
            Claim::Broken
        } else {
            self.arrival_claim(minor)
        }
    }

    /// What is claimed of an upgrade that ends on `minor`. `broken` is about fresh installs, and an upgraded release
    /// may still work there.
    pub fn arrival_claim(&self, minor: Minor) -> Claim {
        Some(self.claim(minor)).filter(|claim| *claim == Claim::Supported).unwrap_or_default()
    }

    pub fn claim(&self, minor: Minor) -> Claim {
        if self.broken.as_ref().is_some_and(|broken| broken.contains(minor)) {
            Claim::Broken
        } else if self.supports.as_ref().is_none_or(|supports| supports.contains(minor)) {
            Claim::Supported
        } else {
            Claim::None
        }
    }

    pub fn gates(&self, minor: Minor) -> BTreeMap<String, bool> {
        let apply = |gates: &&Gates| gates.range.as_ref().is_none_or(|range| range.contains(minor));
        self.gates.iter().filter(apply).flat_map(|gates| gates.gates.clone()).collect()
    }

    pub fn namespace(&self) -> &str {
        self.namespace.as_deref().unwrap_or("default")
    }
}

/// The releases of each repository that `git` names, the oldest first, or why they could not be listed.
pub type Tags = BTreeMap<String, Result<Vec<String>, String>>;

/// The repositories whose tags [`load`] needs.
pub fn repositories(path: &Path) -> Vec<String> {
    let rows = read(path).map(|(document, _)| document.value.items("/operator").to_vec()).unwrap_or_default();
    rows.iter()
        .filter(|row| row["releases"].is_string())
        .filter_map(|row| row["git"].as_str())
        .map(str::to_owned)
        .collect()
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
    let shared = gates(document, "/feature_gates", keys.feature_gates);
    if keys.operator.is_empty() {
        document.report_missing("", "there is no row; add one that starts with [[operator]]");
    }
    let mut platforms = Platforms::default();
    platforms.read(document, directory);
    for name in keys.platforms.iter().flatten() {
        document.keep("/platforms", platforms.find(name));
    }
    let mut drafts: Vec<row::Draft> = Vec::new();
    for (index, table) in document.value.items("/operator").to_vec().into_iter().enumerate() {
        for mut draft in row::expand(document, format!("/operator/{index}"), table, directory, tags) {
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

fn gates(document: &mut Document, pointer: &str, keys: Vec<GatesKeys>) -> Vec<Gates> {
    let gates = keys.into_iter().enumerate().map(|(index, keys)| {
        let pointer = format!("{pointer}/{index}/kubernetes");
        Gates {
            range: keys.kubernetes.and_then(|text| document.keep(&pointer, Range::fixed(&text))),
            gates: keys.gates,
        }
    });
    gates.collect()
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
fn link(document: &mut Document, drafts: &mut [row::Draft]) {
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
fn link_upgrades(document: &mut Document, drafts: &mut [row::Draft]) {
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
