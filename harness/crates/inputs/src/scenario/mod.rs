//! Scenarios: steps that must hold once an operator is installed. A [`Scenario`] is read and checked before any cluster
//! starts. `drive` acts it out.

mod condition;
pub mod format;
pub mod load;
pub mod matcher;
mod script;
pub mod suite;
pub mod workspace;

use std::{path::PathBuf, time::Duration};

use kubematrix_model::{
    Object, Origin,
    version::{Minor, Range},
};

use self::matcher::Expectation;
pub use self::script::Shell;

/// What `{namespace}` becomes while a file is parsed, where bare braces would be YAML's own.
pub const NAMESPACE_TOKEN: &str = "__kubematrix_namespace__";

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

#[derive(Debug, Clone)]
pub struct Step {
    pub origin: Origin,
    pub range: Option<Range>,
    pub action: Action,
}

#[derive(Debug, Clone)]
pub enum Action {
    Apply(Vec<Object>),
    Reject {
        objects: Vec<Object>,
        message: Option<String>,
    },
    Delete(Vec<Object>),
    Patch(Vec<Object>),
    Expect {
        expectation: Expectation,
        within: Duration,
        hold: Duration,
    },
    Run {
        script: String,
        within: Duration,
        junit: Option<String>,
    },
    /// Of the cluster, to the next minor.
    Upgrade,
    /// Of the release.
    Uninstall,
}

impl Step {
    pub fn applies_to(&self, minor: Minor) -> bool {
        self.range.as_ref().is_none_or(|range| range.contains(minor))
    }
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
        self.name == name || load::short_name(&self.file) == name
    }
}
