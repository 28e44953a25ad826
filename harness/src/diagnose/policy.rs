//! A row's own say in how much its findings weigh.

use regex::Regex;

use crate::results::{Finding, Kind, Severity};

#[derive(Debug, Clone, Default)]
pub struct Policy {
    pub fatal: Vec<Kind>,
    pub allow: Vec<Kind>,
    pub forbidden_lines: Vec<Regex>,
    pub allowed_lines: Vec<Regex>,
    /// The most error lines that the operator may log.
    pub budget: Option<usize>,
}

impl Policy {
    /// Only warnings move: what fails a cell cannot be allowed, and a note is not a fault.
    pub fn weigh(&self, findings: &mut [Finding]) {
        for finding in findings.iter_mut().filter(|finding| finding.severity == Severity::Warn) {
            if self.fatal.contains(&finding.kind) {
                finding.severity = Severity::Fail;
            } else if self.allow.contains(&finding.kind) {
                finding.severity = Severity::Note;
            }
        }
    }
}
