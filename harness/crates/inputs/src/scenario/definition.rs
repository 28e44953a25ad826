//! A [`Scenario`], and what its steps come to on each version.

use std::path::{Path, PathBuf};

use kubematrix_model::{
    Object,
    version::{Minor, Range},
};

use crate::scenario::{Action, Step};

#[derive(Debug, Clone)]
pub struct Scenario {
    pub name: String,
    pub file: PathBuf,
    pub range: Option<Range>,
    pub needs_nodes: bool,
    pub namespace: Option<String>,
    pub steps: Vec<Step>,
    /// Of its own file, and of the manifests that its steps name.
    pub digest: String,
}

impl Scenario {
    /// By how many minors it moves a cluster that starts at `minor`.
    pub fn upgrades_on(&self, minor: Minor) -> u16 {
        let upgrades = self.steps.iter().filter(|step| matches!(step.action, Action::Upgrade));
        upgrades.fold(0, |done, step| done + u16::from(step.applies_to(Minor(minor.0 + done))))
    }

    pub fn uninstalls(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.action, Action::Uninstall))
    }

    /// Its steps on this version up to its `uninstall` step, and those after that step if it has one.
    pub fn around_uninstall(&self, minor: Minor) -> (Vec<&Step>, Option<Vec<&Step>>) {
        let mut before = Vec::from_iter(self.steps_on(minor));
        let place = before.iter().position(|step| matches!(step.action, Action::Uninstall));
        let after = place.map(|place| before.split_off(place).split_off(1));
        (before, after)
    }

    pub fn runs_a_suite(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.action, Action::Run { junit: Some(_), .. }))
    }

    pub fn applies_to(&self, minor: Minor) -> bool {
        self.range.as_ref().is_none_or(|range| range.contains(minor)) && self.steps_on(minor).next().is_some()
    }

    pub fn steps_on(&self, minor: Minor) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.applies_to(minor))
    }

    /// Those that its steps send.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.steps.iter().flat_map(|step| match &step.action {
            Action::Apply(objects) | Action::Patch(objects) | Action::Reject { objects, .. } => &objects[..],
            _ => &[],
        })
    }

    pub fn runs_scripts(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.action, Action::Run { .. }))
    }

    /// What `--scenario` may call it: its name, its folder's or its file's.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || short_name(&self.file) == name
    }
}

pub fn short_name(file: &Path) -> String {
    let generic = FILE_NAMES.iter().any(|name| file.ends_with(name));
    let name = if generic { file.parent().and_then(Path::file_name) } else { file.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

pub const FILE_NAMES: [&str; 2] = ["scenario.yaml", "scenario.yml"];
