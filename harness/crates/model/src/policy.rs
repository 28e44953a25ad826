//! A row's `fatal`, `allow`, `ignore` and `logs`, which change how severe its findings are.

use regex::Regex;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::record::{Cell, Finding, Kind, Uninstall};

#[derive(Debug, Clone, Default)]
pub struct Policy {
    pub fatal: Vec<Kind>,
    pub allow: Vec<Kind>,
    pub ignore: Vec<IgnoreKeys>,
    pub forbidden_lines: Vec<Regex>,
    pub allowed_lines: Vec<Regex>,
    /// The most error lines that the operator may log.
    pub budget: Option<usize>,
}

impl Policy {
    pub fn allows_line(&self, line: &str) -> bool {
        self.allowed_lines.iter().any(|allowed| allowed.is_match(line))
    }
}

/// All that `judge` needs to know of a plan.
#[derive(Default)]
pub struct Criteria {
    pub policy: Policy,
    /// A kind that nothing installed only warns, and the rest is judged.
    pub is_lenient: bool,
    /// Its user did not write its templates, and can only choose another version or other values.
    pub is_from_elsewhere: bool,
    /// Anything that an uninstall leaves makes it fail.
    pub requires_uninstall: bool,
    /// For an upgrade: the name of what has to work before it, and the policy to judge that by.
    pub before_upgrade: Option<(String, Policy)>,
    /// For an upgrade of the operator, its control.
    pub fresh_install: Option<FreshInstall>,
}

/// How a fresh install of the same release went. It worked.
#[derive(Clone)]
pub struct FreshInstall {
    pub findings: Vec<Finding>,
    /// It was uninstalled, and no object kept a finalizer.
    pub releases_objects: bool,
}

impl FreshInstall {
    pub fn of(cell: &Cell) -> Self {
        let is_clean =
            |it: &Uninstall| it.status.is_verdict() && it.findings.iter().all(|it| it.kind != Kind::StuckDeletion);
        Self { findings: cell.findings.clone(), releases_objects: cell.uninstall.as_ref().is_some_and(is_clean) }
    }
}

#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct IgnoreKeys {
    /// The kind of finding, such as "server-warning".
    pub finding: Option<Kind>,
    /// What it is about: KIND, KIND/NAME or KIND/NAMESPACE/NAME.
    pub object: String,
    /// Why it does not matter. This is published with the finding.
    pub reason: String,
}
