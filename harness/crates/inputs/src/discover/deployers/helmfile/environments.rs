//! The environments of a helmfile. They are read from its text, since a template is not YAML until one has been chosen.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use kubematrix_model::prose::{join, pattern};

pub struct Environments {
    /// `None` is helmfile's default.
    pub names: Vec<Option<String>>,
    /// A template names some more.
    pub is_incomplete: bool,
}

impl Environments {
    /// The one that HELMFILE_ENVIRONMENT names, or else those that the helmfile and the files it names declare.
    pub fn of(helmfile: &Path, texts: &[(PathBuf, String)]) -> Self {
        if let Some(chosen) = kubematrix_host::cache::setting("HELMFILE_ENVIRONMENT") {
            return Self { names: vec![Some(chosen)], is_incomplete: false };
        }
        let own = join(texts.iter().filter(|(file, _)| file.starts_with(helmfile)).map(|(_, text)| text), "\n");
        let is_named = |file: &Path| file.file_name().is_some_and(|name| own.contains(&*name.to_string_lossy()));
        let read = texts.iter().filter(|(file, _)| file.starts_with(helmfile) || is_named(file));
        let (templated, written): (BTreeSet<_>, BTreeSet<_>) =
            read.flat_map(|(_, text)| declared_in(text)).partition(|name| name.contains("{{"));
        let has_only_default = written.iter().all(|name| name == "default");
        let names = if has_only_default { vec![None] } else { written.into_iter().map(Some).collect() };
        Self { names, is_incomplete: !templated.is_empty() }
    }
}

/// The outermost keys under each `environments:`.
fn declared_in(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    for block in pattern!(r"(?m)^environments:.*\n((?:(?:[ #{].*|\r)?\n?)*)").captures_iter(text) {
        let key = pattern!(r#"(?m)^( +)["']?((?:\w|\{\{.*?\}\})(?:[\w.-]|\{\{.*?\}\})*)["']?:"#);
        let keys = Vec::from_iter(key.captures_iter(&block[1]));
        let indent = keys.iter().map(|key| key[1].len()).min();
        let is_name = |index: usize| keys.get(index).is_none_or(|key| Some(key[1].len()) == indent);
        // Beside others, an empty `default` is only what helmfile once required.
        let declared =
            (0..keys.len()).filter(|index| is_name(*index) && (&keys[*index][2] != "default" || !is_name(index + 1)));
        names.extend(declared.map(|index| keys[index][2].to_owned()));
    }
    names
}
