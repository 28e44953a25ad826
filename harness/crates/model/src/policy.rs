//! A row's `fatal`, `allow`, `ignore` and `logs`, which change how severe its findings are.

use regex::Regex;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    apis,
    record::{Finding, Kind, Severity},
};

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

    /// A note for each entry of `ignore` that silenced none of these findings.
    pub fn unused(&self, findings: &[Finding]) -> Vec<String> {
        let is_used = |rule: &&IgnoreKeys| findings.iter().any(|it| it.ignored_because.as_ref() == Some(&rule.reason));
        let note =
            |rule: &IgnoreKeys| format!("the entry of `ignore` for {} matched no warning of this install", rule.object);
        self.ignore.iter().filter(|rule| !is_used(rule)).map(note).collect()
    }

    /// Applies `fatal` and `allow`, which change only warnings. Failures and notes stay as they are.
    pub fn weigh<'a>(&self, findings: impl Iterator<Item = &'a mut Finding>) {
        for finding in findings.filter(|finding| finding.severity == Severity::Warn) {
            if let Some(rule) = self.ignore.iter().find(|rule| covers(rule, finding)) {
                (finding.severity, finding.ignored_because) = (Severity::Note, Some(rule.reason.clone()));
            } else if self.fatal.contains(&finding.kind) {
                finding.severity = Severity::Fail;
            } else if self.allow.contains(&finding.kind) {
                finding.severity = Severity::Note;
            }
        }
    }
}

/// A finding names its object as `KIND NAME` or `KIND NAMESPACE/NAME`. For a request, the kind may be a plural.
fn covers(rule: &IgnoreKeys, finding: &Finding) -> bool {
    let (wanted_kind, wanted_name) = rule.object.split_once('/').unwrap_or((&rule.object, ""));
    // An object in the namespace `default` is named without it.
    let wanted_name = wanted_name.strip_prefix("default/").unwrap_or(wanted_name);
    let is_wanted = |object: &String| {
        let (kind, name) = object.rsplit_once(' ').unwrap_or((object, ""));
        apis::is_plural_of(&kind.to_lowercase(), wanted_kind)
            && ["", name, name.rsplit('/').next().unwrap_or(name)].contains(&wanted_name)
    };
    rule.finding == Some(finding.kind) && finding.objects.iter().any(is_wanted)
}

/// All that `judge` needs to know of a plan.
#[derive(Default)]
pub struct Criteria {
    pub policy: Policy,
    /// A kind that nothing installed only warns, and the rest is judged.
    pub is_lenient: bool,
    /// Anything that an uninstall leaves makes it fail.
    pub requires_uninstall: bool,
    /// For an upgrade: the name of what has to work before it, and the policy to judge that by.
    pub before_upgrade: Option<(String, Policy)>,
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
