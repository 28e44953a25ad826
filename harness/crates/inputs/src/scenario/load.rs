//! Reading and checking scenario files.

use std::path::{Path, PathBuf};

use kubematrix_host::{files, files::files_digest, yaml};
use kubematrix_model::{fault::BadInput, json::rewrite_strings};
use serde::Deserialize;

use crate::{
    config::namespace_name,
    document::Document,
    manifest,
    scenario::{
        Action, Scenario, Step,
        definition::{FILE_NAMES, short_name},
        format::{Requirement, ScenarioKeys},
        step::Reader,
        text::{RELEASE_TOKEN, text_of},
    },
};

/// The scenario files that a file, folder, folder of folders or glob stands for.
pub fn find(base: &Path, written: &str) -> Result<Vec<PathBuf>, String> {
    let inside = |folder: &Path| FILE_NAMES.iter().map(|name| folder.join(name)).find(|file| file.is_file());
    let mut found = Vec::new();
    for path in manifest::files::matches(base, written)? {
        match inside(&path) {
            Some(file) => found.push(file),
            None if path.is_dir() => {
                found.extend(files::entries(&path).unwrap_or_default().iter().filter_map(|it| inside(it)))
            }
            None => found.push(path),
        }
    }
    if found.is_empty() { Err(format!("`{written}` holds no scenario.yaml")) } else { Ok(found) }
}

pub fn load(file: &Path, release: &str) -> Result<Scenario, BadInput> {
    let shown = files::shown(file);
    let mut document = Document::check::<ScenarioKeys>(shown.clone(), yaml::tree(&text_of(file)?, &shown)?);
    rewrite_strings(&mut document.value, &|text| text.replace(RELEASE_TOKEN, release));
    let keys = ScenarioKeys::deserialize(&document.value).map_err(|error| BadInput::at(&shown, 1, error))?;
    if keys.steps.is_empty() {
        document.report_missing("", "a scenario needs `steps`");
    }
    let folder = file.parent().unwrap_or(file);
    let mut reader = Reader { document, folder, release, read: vec![file.to_owned()] };
    let steps = keys.steps.into_iter().enumerate();
    let steps: Vec<Step> = steps.filter_map(|(index, keys)| reader.step(&format!("/steps/{index}"), keys)).collect();
    let mut scenario = Scenario {
        name: keys.name.unwrap_or_else(|| short_name(file)),
        file: file.to_owned(),
        range: reader.range("", keys.kubernetes),
        needs_nodes: keys.requires.contains(&Requirement::Nodes),
        namespace: keys.namespace.and_then(|name| reader.document.keep("/namespace", namespace_name(name))),
        digest: String::new(),
        steps,
    };
    let count = |is_it: fn(&Action) -> bool| scenario.steps.iter().filter(|step| is_it(&step.action)).count();
    if scenario.uninstalls() && count(|action| matches!(action, Action::Uninstall | Action::Upgrade)) > 1 {
        reader.document.report("/steps", "a scenario with `uninstall` can have no other `uninstall` or `upgrade` step");
    }
    scenario.digest = files_digest(&reader.read, folder);
    reader.document.problems.or(scenario)
}
