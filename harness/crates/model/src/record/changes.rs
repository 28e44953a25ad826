//! What changed from one record to another.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    record::{
        Cell, Finding, Record, RowId, Severity, Status,
        table::{Table, without_numbers},
    },
    version::Minor,
};

/// The differences from an earlier run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Changes {
    /// When the earlier run started.
    #[schemars(with = "String")]
    pub since: Timestamp,
    pub items: Vec<CellChange>,
}

/// One difference, with every version of a row on which it shows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CellChange {
    pub sort: Sort,
    #[serde(flatten)]
    pub row: RowId,
    pub versions: Vec<Minor>,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Sort {
    /// It worked, and now fails.
    Regression,
    /// It failed, and now works.
    Fix,
    NewFinding,
    /// It had a verdict, and now has none. That is not held against the operator.
    NoLongerTested,
    NewlyTested,
}

impl Changes {
    pub fn between(old: &Record, new: &Record) -> Self {
        let (before, after) = (Table::of(old), Table::of(new));
        let ids =
            after.rows.iter().chain(before.rows.iter().filter(|row| after.row(row.id).is_none())).map(|row| row.id);
        let mut items: Vec<CellChange> = Vec::new();
        for id in ids {
            let (first, rows) = (items.len(), [before.row(id), after.row(id)]);
            let minors: std::collections::BTreeSet<Minor> =
                rows.iter().flatten().flat_map(|row| row.cells.keys().copied()).collect();
            for minor in minors {
                let [old_cell, new_cell] = rows.map(|row| row?.cells.get(&minor).map(AsRef::as_ref));
                // A filtered run says nothing of the cells that it left out.
                if new_cell.is_none() && new.run.filtered {
                    continue;
                }
                for (sort, message) in of_cell(old_cell, new_cell) {
                    let is_alike = |it: &&mut CellChange| {
                        it.sort == sort && without_numbers(&it.message) == without_numbers(&message)
                    };
                    match items[first..].iter_mut().find(is_alike) {
                        Some(change) if change.versions.contains(&minor) => {}
                        Some(change) => change.versions.push(minor),
                        None => items.push(CellChange { sort, row: id.clone(), versions: vec![minor], message }),
                    }
                }
            }
        }
        items.sort_by_key(|change| change.sort);
        Self { since: old.run.started, items }
    }

    pub fn has_regression(&self) -> bool {
        self.items.iter().any(|change| change.sort == Sort::Regression)
    }
}

fn of_status(old: Status, new: Status, cause: Option<&str>) -> Option<(Sort, String)> {
    let sort = match (old, new) {
        _ if old.is_verdict() != new.is_verdict() => {
            if old.is_verdict() {
                Sort::NoLongerTested
            } else {
                Sort::NewlyTested
            }
        }
        (Status::Pass | Status::Warn | Status::Flaky, Status::Fail) => Sort::Regression,
        (Status::Fail | Status::Flaky, Status::Pass | Status::Warn) => Sort::Fix,
        (Status::Pass | Status::Warn | Status::Fail, Status::Flaky) => Sort::NewFinding,
        _ => return None,
    };
    Some((sort, format!("{old} -> {new}{}", cause.map(|cause| format!(": {cause}")).unwrap_or_default())))
}

fn of_cell(old: Option<&Cell>, new: Option<&Cell>) -> Vec<(Sort, String)> {
    let status = |cell: Option<&Cell>| cell.map_or(Status::Untested, |cell| cell.status);
    let mut changes = Vec::from_iter(of_status(status(old), status(new), new.and_then(Cell::cause)));
    let Some((old, new)) = old.zip(new).filter(|(old, new)| old.status.is_verdict() && new.status.is_verdict()) else {
        return changes;
    };
    if let Some((_, message)) = changes.first_mut().filter(|_| old.depth != new.depth) {
        *message += &format!(" (depth {}, and {} before)", new.depth, old.depth);
    }
    if changes.is_empty() {
        let key = |it: &Finding| (it.kind, without_numbers(&it.cause));
        let is_new =
            |it: &&Finding| it.severity != Severity::Note && old.findings.iter().all(|other| key(other) != key(it));
        changes.extend(
            new.findings.iter().filter(is_new).map(|it| (Sort::NewFinding, format!("{}: {}", it.kind, it.message))),
        );
    }
    if let Some((before, now)) = old.uninstall.as_ref().zip(new.uninstall.as_ref()) {
        let change = of_status(before.status, now.status, now.cause());
        // `diff` exits 1 for a regression, and only a required uninstall may change an exit code.
        let weigh = |sort: Sort| if sort == Sort::Regression && !now.required { Sort::NewFinding } else { sort };
        changes.extend(change.map(|(sort, message)| (weigh(sort), format!("uninstall: {message}"))));
    }
    for upgrade in &new.upgrades {
        let earlier =
            old.upgrades.iter().filter(|it| (it.of, &it.from, &it.to) == (upgrade.of, &upgrade.from, &upgrade.to));
        let before = earlier.map(|it| it.status).max().unwrap_or(Status::Untested);
        let change = of_status(before, upgrade.status, upgrade.cause());
        changes.extend(change.map(|(sort, message)| (sort, format!("{upgrade}: {message}"))));
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{record::Kind, samples::sketch};

    fn sorts(old: &str, new: &str) -> Vec<(Sort, usize)> {
        let changes = Changes::between(&sketch(&[("a@1", old)]), &sketch(&[("a@1", new)]));
        changes.items.iter().map(|it| (it.sort, it.versions.len())).collect()
    }

    #[test]
    fn only_a_verdict_that_got_worse_is_a_regression() {
        assert_eq!(sorts("ppf", "ffp"), [(Sort::Regression, 2), (Sort::Fix, 1)]);
        assert_eq!(sorts("pp-", "e-f"), [(Sort::NoLongerTested, 1), (Sort::NoLongerTested, 1), (Sort::NewlyTested, 1)]);
        assert_eq!(sorts("pwf-e", "pwfe-"), []);
        assert_eq!(sorts("pp", "p"), [(Sort::NoLongerTested, 1)]);
    }

    #[test]
    fn a_finding_is_new_only_if_more_than_its_numbers_changed() {
        let with = |cause: &str| {
            let mut record = sketch(&[("a@1", "w")]);
            record.cells[0].findings = vec![Finding::new(Kind::LogErrors, Severity::Warn, cause)];
            record
        };
        assert_eq!(Changes::between(&with("40 errors"), &with("41 errors")).items, []);
        assert_eq!(Changes::between(&with("40 errors"), &with("a panic")).items[0].sort, Sort::NewFinding);
    }
}
