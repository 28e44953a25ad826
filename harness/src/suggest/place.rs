//! The line of a repository that sets something of a release.

use std::path::Path;

use kubematrix_host::files;
use kubematrix_inputs::{
    config::Row,
    manifest::{boundary::Boundary, files::kustomization_in},
};
use kubematrix_model::{Origin, prose::has_word};

/// Whether a line of YAML gives one of these keys this value.
fn sets(line: &str, keys: &[&str], wanted: &str) -> bool {
    let mut entries =
        line.split(" #").next().unwrap_or_default().split([',', '{', '}']).filter_map(|it| it.split_once(':'));
    entries.any(|(key, value)| {
        keys.contains(&key.trim_matches([' ', '-', '"'])) && value.trim().trim_matches(['"', '\'']) == wanted
    })
}

/// A patch wins over the object itself, so the other files that install it and name it come first.
pub fn line_that_sets(row: &Row, keys: &[&str], value: &str) -> Option<Origin> {
    let (_, object) = row.declared_by.as_ref()?;
    let own = Path::new(&object.file).canonicalize().ok()?;
    let line_in = |file: &Path, from: usize| {
        let text = files::read_text(file).ok().filter(|text| file == own || has_word(text, &row.id.operator))?;
        let (_, line) = text.lines().zip(1..).find(|(line, number)| *number >= from && sets(line, keys, value))?;
        Some(Origin { file: files::shown(file), line })
    };
    let boundary = Boundary::around(&own, &row.directory);
    let paths = row.declared_through.iter().flat_map(|source| source.installs_from(&boundary));
    let mut others = paths.map(|path| kustomization_in(&path).unwrap_or(path)).filter(|file| *file != own);
    others.find_map(|file| line_in(&file, 1)).or_else(|| line_in(&own, object.line))
}
