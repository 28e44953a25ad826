//! What changed from one record to another. This is the one meaning of "regression", for `diff`, the page and the gate.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Origin,
    prose::pattern,
    record::{
        Cell, Claim, Finding, Kind, Obstruction, Record, RowId, Severity, Status, is_default,
        lineage::{Ancestry, Lineage},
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Sort {
    /// A failure that is new, or a row that can no longer be judged for a reason in its own files.
    Regression,
    /// It failed, and now works.
    Fix,
    NewFinding,
    /// It had a verdict, and now has none. That is not held against the operator.
    NoLongerTested,
    NewlyTested,
}

/// A change in one cell.
struct Difference {
    sort: Sort,
    message: String,
    origin: Option<Origin>,
}

impl Changes {
    pub fn between(old: &Record, new: &Record) -> Self {
        let (before, after) = (Table::of(old), Table::of(new));
        let lineage = Lineage::between(&before, &after);
        let mut items = Vec::new();
        // A filtered run says nothing of the cells that it left out.
        let lost = |cell: &Cell| {
            of_status(cell.status, Status::Untested, None)
                .filter(|_| !new.run.filtered)
                .map(|it| (cell.plan.kubernetes, it))
        };
        for row in &after.rows {
            let ancestry = lineage.of(row.id);
            let mut differences = Vec::new();
            for cell in row.cells() {
                differences.extend(of_cell(&ancestry, cell).into_iter().map(|it| (cell.plan.kubernetes, it)));
            }
            if let Ancestry::Same(old) = ancestry {
                differences
                    .extend(old.cells().filter(|it| !row.cells.contains_key(&it.plan.kubernetes)).filter_map(lost));
            }
            items.extend(folded(row.id, differences));
        }
        for row in &lineage.gone {
            items.extend(folded(row.id, row.cells().filter_map(lost).collect()));
        }
        items.sort_by_key(|change| change.sort);
        Self { since: old.run.started, items }
    }

    pub fn has_regression(&self) -> bool {
        self.items.iter().any(|change| change.sort == Sort::Regression)
    }
}

/// Sets `is_in_baseline` on the findings that are not new.
pub fn mark_what_is_old(baseline: &Record, record: &mut Record) {
    let later = record.clone();
    let (before, after) = (Table::of(baseline), Table::of(&later));
    let lineage = Lineage::between(&before, &after);
    for cell in &mut record.cells {
        let controls = controls(&lineage.of(&cell.plan.row), cell.plan.kubernetes);
        cell.findings.iter_mut().for_each(|it| it.is_in_baseline = is_known(it, &controls));
    }
}

fn folded(row: &RowId, differences: Vec<(Minor, Difference)>) -> Vec<CellChange> {
    let mut changes = Vec::<CellChange>::new();
    for (minor, Difference { sort, message, origin }) in differences {
        let is_alike = |it: &&mut CellChange| {
            it.sort == sort
                && !it.versions.contains(&minor)
                && without_numbers(&it.message) == without_numbers(&message)
        };
        match changes.iter_mut().find(is_alike) {
            Some(change) => change.versions.push(minor),
            None => changes.push(CellChange { sort, row: row.clone(), versions: vec![minor], message, origin }),
        }
    }
    changes
}

/// The earlier cells whose findings are not new: those on the same version, or on any if that had no verdict.
fn controls<'a>(ancestry: &Ancestry<'a>, minor: Minor) -> Vec<&'a Cell> {
    let mut cells =
        Vec::from_iter(ancestry.rows().iter().flat_map(|row| row.cells()).filter(|it| it.status.is_verdict()));
    if cells.iter().any(|it| it.plan.kubernetes == minor) {
        cells.retain(|it| it.plan.kubernetes == minor);
    }
    cells
}

/// Without its namespace, and without the hashes and versions that a name takes from its content.
fn lasting_name(object: &str) -> String {
    pattern!(r"\S+/|-[a-z]*\d[a-z\d.]*|-[bcdfghkmt]{10}$").replace_all(object, "").into_owned()
}

/// The findings of a cell that have the same cause, or a graver form of it.
fn alike<'a>(finding: &Finding, cell: &'a Cell) -> Vec<&'a Finding> {
    let cause = without_numbers(&finding.cause);
    let is_alike = |it: &&Finding| {
        it.kind == finding.kind && it.severity <= finding.severity && without_numbers(&it.cause) == cause
    };
    cell.findings.iter().filter(is_alike).collect()
}

fn lasting_names(findings: &[&Finding]) -> Vec<String> {
    findings.iter().flat_map(|it| &it.objects).map(|it| lasting_name(it)).collect()
}

/// A cause that shows in further objects is new. An object that has another name in the same file has only been renamed.
fn is_known(finding: &Finding, controls: &[&Cell]) -> bool {
    let earlier = Vec::from_iter(controls.iter().flat_map(|cell| alike(finding, cell)));
    let names = lasting_names(&earlier);
    let files = Vec::from_iter(earlier.iter().flat_map(|it| it.occurrences()).filter_map(|it| Some(it.origin?.file)));
    let places = finding.occurrences();
    let is_old = |object: &String| {
        let origin = places.iter().find(|it| it.object.as_ref() == Some(object)).and_then(|it| it.origin.as_ref());
        names.contains(&lasting_name(object)) || origin.is_some_and(|it| files.contains(&it.file))
    };
    // Controls on several versions each list the same objects.
    let of_one_version =
        |minor| controls.iter().filter(move |it| it.plan.kubernetes == minor).flat_map(|it| alike(finding, it));
    let most = controls.iter().map(|cell| of_one_version(cell.plan.kubernetes).map(|it| it.objects.len()).sum()).max();
    !earlier.is_empty() && most >= Some(finding.objects.len()) && finding.objects.iter().all(is_old)
}

fn of_status(old: Status, new: Status, cause: Option<&str>) -> Option<Difference> {
    let sort = match (old, new) {
        _ if old.is_verdict() && !new.is_verdict() => Sort::NoLongerTested,
        _ if !old.is_verdict() && new.is_verdict() => Sort::NewlyTested,
        (Status::Pass | Status::Warn | Status::Flaky, Status::Fail) => Sort::Regression,
        (Status::Fail | Status::Flaky, Status::Pass | Status::Warn) => Sort::Fix,
        (Status::Pass | Status::Warn | Status::Fail, Status::Flaky) => Sort::NewFinding,
        _ => return None,
    };
    let message = format!("{old} -> {new}{}", cause.map(|cause| format!(": {cause}")).unwrap_or_default());
    Some(Difference { sort, message, origin: None })
}

/// Whether a cell has lost its verdict, or never gets one, for a reason in its row's own files.
fn is_newly_obstructed(ancestry: &Ancestry<'_>, new: &Cell) -> bool {
    let earlier = || ancestry.rows().iter().filter_map(|row| row.cells.get(&new.plan.kubernetes));
    let was_judged = earlier().any(|it| it.status.is_verdict());
    match new.obstruction {
        Some(Obstruction::Damaged) => earlier().all(|it| it.obstruction != new.obstruction),
        Some(Obstruction::Unfollowed) => was_judged && earlier().all(|it| it.reason != new.reason),
        Some(Obstruction::Unavailable) => false,
        // It lacks a CRD, or is a template whose variables have no value.
        None => {
            let lacks_a_part =
                new.findings.iter().any(|it| [Kind::MissingDependency, Kind::Rejected].contains(&it.kind));
            new.status == Status::Untested && lacks_a_part && was_judged && matches!(ancestry, Ancestry::Same(_))
        }
    }
}

/// One for each finding that no control has, at its first object that none has.
fn new_findings(new: &Cell, controls: &[&Cell], is_regression: bool, prefix: &str) -> Vec<Difference> {
    let difference = |finding: &Finding| {
        let known = lasting_names(&Vec::from_iter(controls.iter().flat_map(|cell| alike(finding, cell))));
        let mut places = finding.occurrences().into_iter();
        let further = places
            .find(|it| !known.is_empty() && it.object.as_ref().is_some_and(|it| !known.contains(&lasting_name(it))));
        let (message, origin) =
            further.map_or((finding.message.clone(), finding.origin.clone()), |it| (it.message, it.origin));
        let (sort, prefix) = match (finding.severity, finding.kind) {
            (Severity::Fail, _) if is_regression => (Sort::Regression, prefix.to_owned()),
            // It only warns because a real cluster might serve it, and that is no likelier after a change than before.
            (_, Kind::ApiNotServed) if is_regression && new.status == Status::Warn => {
                (Sort::Regression, finding.kind.to_string())
            }
            _ => (Sort::NewFinding, finding.kind.to_string()),
        };
        Difference { sort, message: format!("{prefix}: {message}"), origin: new.place_of(origin.as_ref()).cloned() }
    };
    new.findings.iter().filter(|it| it.severity != Severity::Note && !is_known(it, controls)).map(difference).collect()
}

fn of_cell(ancestry: &Ancestry<'_>, new: &Cell) -> Vec<Difference> {
    let old = match ancestry {
        Ancestry::Same(row) => row.cells.get(&new.plan.kubernetes),
        Ancestry::Unknown(_) => None,
    };
    let old_status = old.map_or(Status::Untested, |it| it.status);
    if is_newly_obstructed(ancestry, new) {
        let message = format!("cannot be judged: {}", new.cause().unwrap_or_default());
        return vec![Difference { sort: Sort::Regression, message, origin: new.declared_at.clone() }];
    }
    let mut of_whole = of_status(old_status, new.status, new.cause());
    if !new.status.is_verdict() {
        return Vec::from_iter(of_whole);
    }
    // The coming minor breaks nothing until somebody claims it, and a failure that is declared from the start is no news.
    let is_excused = (new.plan.is_next && new.plan.claim != Claim::Supported)
        || (new.plan.claim == Claim::Broken && !old_status.works());
    let depths = old
        .filter(|old| old.status.is_verdict() && old.depth != new.depth)
        .map(|old| format!(" (depth {}, and {} before)", new.depth, old.depth));
    let prefix = match old {
        None => "new, and fails".to_owned(),
        Some(_) if old_status == Status::Fail => "fails for one more reason".to_owned(),
        Some(_) => format!("{old_status} -> fail{}", depths.as_deref().unwrap_or_default()),
    };
    let mut differences = new_findings(new, &controls(ancestry, new.plan.kubernetes), !is_excused, &prefix);
    if differences.iter().any(|it| it.sort == Sort::Regression) || new.status == Status::Flaky {
        differences.retain(|it| it.sort == Sort::Regression);
        of_whole.take_if(|_| !differences.is_empty());
    }
    if let Some(whole) = &mut of_whole {
        whole.message += depths.as_deref().unwrap_or_default();
        whole.sort = if is_excused && whole.sort == Sort::Regression { Sort::NewFinding } else { whole.sort };
    }
    differences.extend(of_whole);
    differences.extend(old.filter(|it| it.status.is_verdict()).into_iter().flat_map(|old| of_uninstall(old, new)));
    for upgrade in &new.upgrades {
        let is_it = |it: &&super::Upgrade| (it.of, &it.from) == (upgrade.of, &upgrade.from);
        let before = old.iter().flat_map(|old| &old.upgrades).filter(is_it).map(|it| it.status).max();
        differences.extend(of_status(before.unwrap_or(Status::Untested), upgrade.status, upgrade.cause()).map(
            |change| {
                let is_new_failure =
                    before.is_none() && upgrade.status == Status::Fail && upgrade.claim == Claim::Supported;
                let sort = if is_new_failure { Sort::Regression } else { change.sort };
                Difference { sort, message: format!("{upgrade}: {}", change.message), ..change }
            },
        ));
    }
    differences
}

/// `diff` exits 1 for a regression, and only a required uninstall may change an exit code.
fn of_uninstall(old: &Cell, new: &Cell) -> Option<Difference> {
    let (before, now) = old.uninstall.as_ref().zip(new.uninstall.as_ref())?;
    let change = of_status(before.status, now.status, now.cause())?;
    let sort = if change.sort == Sort::Regression && !now.required { Sort::NewFinding } else { change.sort };
    Some(Difference { sort, message: format!("uninstall: {}", change.message), ..change })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::sketch;

    fn sorts(old: &str, new: &str) -> Vec<(Sort, usize)> {
        let changes = Changes::between(&sketch(&[("a@1", old)]), &sketch(&[("a@1", new)]));
        changes.items.iter().map(|it| (it.sort, it.versions.len())).collect()
    }

    #[test]
    fn a_verdict_that_got_worse_is_a_regression() {
        assert_eq!(sorts("ppf", "ffp"), [(Sort::Regression, 2), (Sort::Fix, 1)]);
        assert_eq!(sorts("pp-", "e-f"), [(Sort::NoLongerTested, 1), (Sort::NoLongerTested, 1), (Sort::NewlyTested, 1)]);
        assert_eq!(sorts("pwf-e", "pwfe-"), []);
        assert_eq!(sorts("pp", "p"), [(Sort::NoLongerTested, 1)]);
    }

    /// Each row fails in these objects.
    fn failing(rows: &[(&str, &[&str])]) -> Record {
        let mut record = sketch(&Vec::from_iter(rows.iter().map(|(name, _)| (*name, "f"))));
        for (cell, (_, objects)) in record.cells.iter_mut().zip(rows) {
            let objects = objects.iter().map(|it| (*it).to_owned()).collect();
            cell.findings = vec![Finding { objects, ..Finding::new(Kind::ApiNotServed, Severity::Fail, "gone") }];
        }
        record
    }

    #[test]
    fn a_failure_is_followed_across_a_new_version_or_name_and_is_new_in_any_further_object() {
        let regresses = |new: &[(&str, &[&str])]| {
            Changes::between(&failing(&[("a@1", &["Job x-1"])]), &failing(new)).has_regression()
        };
        assert!(!regresses(&[("a@2", &["Job x-2"])]));
        assert!(!regresses(&[("renamed@1", &["Job moved/x-1"])]));
        assert!(regresses(&[("a@2", &["Job y"])]));
        assert!(regresses(&[("a@1", &["Job x-1", "Job x-2"])]));
        assert!(regresses(&[("a@1", &["Job x-1"]), ("a@2", &["Job x-1"])]));
        assert!(regresses(&[("a@1", &["Job x-1"]), ("b@1", &["Job x-1"])]));
    }

    #[test]
    fn a_failing_object_may_be_renamed_in_its_file() {
        let in_file = |objects: &[&str], file: &str| {
            let mut record = failing(&[("a@1", objects)]);
            record.cells[0].findings[0].origin = Some(Origin { file: file.to_owned(), line: 1 });
            record
        };
        let regresses = |new| Changes::between(&in_file(&["Job x"], "a.yaml"), &new).has_regression();
        assert!(!regresses(in_file(&["Job y"], "a.yaml")));
        assert!(regresses(in_file(&["Job y"], "b.yaml")) && regresses(in_file(&["Job y", "Job x"], "a.yaml")));
    }

    #[test]
    fn a_row_with_no_verdict_is_a_regression_only_for_a_reason_in_its_files() {
        let regresses = |old: &str, row: &str, obstruction| {
            let mut new = sketch(&[("a@1", old), (row, "-")]);
            new.cells.drain(..usize::from(row == "a@1"));
            let cell = new.cells.last_mut().unwrap();
            (cell.obstruction, cell.reason) = (Some(obstruction), Some("why".to_owned()));
            Changes::between(&sketch(&[("a@1", old)]), &new).has_regression()
        };
        let all = [Obstruction::Damaged, Obstruction::Unfollowed, Obstruction::Unavailable];
        assert_eq!(all.map(|it| regresses("p", "a@1", it)), [true, true, false]);
        assert_eq!(all.map(|it| regresses("p", "added@1", it)), [true, false, false]);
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
