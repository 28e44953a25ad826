//! What a move changes: from the version that `--from` names, or from the commit that `--baseline` does.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

use crate::{
    record::{Cell, Finding, Kind, Record, RowId, Severity, Status, table::without_numbers},
    version::Minor,
};

pub struct Move<'a> {
    /// Without the control's own cells, the findings that it has too, and the cells that have only those.
    pub news: Cow<'a, Record>,
    /// The rows that keep a failure which they have on the control, and the other rows that keep a warning.
    pub failing: HashSet<&'a RowId>,
    pub warning: HashSet<&'a RowId>,
    /// The rows with a verdict on some version, and none on the control. All that they show counts as new.
    pub uncompared: HashSet<&'a RowId>,
}

/// The same cause may show in further objects after the move, and is then new. So is what only hinders the move itself.
fn is_in(control: &Cell, finding: &Finding) -> bool {
    finding.kind != Kind::UpgradeObstacle
        && control.findings.iter().any(|old| {
            (old.kind, old.severity) == (finding.kind, finding.severity)
                && without_numbers(&old.cause) == without_numbers(&finding.cause)
                && finding.objects.iter().all(|object| old.objects.contains(object))
        })
}

impl<'a> Move<'a> {
    /// With neither, the whole record is news.
    pub fn of(record: &'a Record) -> Self {
        let mut moved = Self {
            news: Cow::Borrowed(record),
            failing: HashSet::new(),
            warning: HashSet::new(),
            uncompared: HashSet::new(),
        };
        if record.run.from.is_some() || record.run.baseline.is_some() {
            moved.leave_out_old(record, record.run.from);
        }
        moved
    }

    fn leave_out_old(&mut self, record: &'a Record, from: Option<Minor>) {
        let (controls, others): (Vec<&Cell>, Vec<&Cell>) =
            record.cells.iter().partition(|it| Some(it.plan.kubernetes) == from);
        let controls = HashMap::<_, _>::from_iter(
            controls.into_iter().filter(|it| it.status.is_verdict()).map(|it| (&it.plan.row, it)),
        );
        let (mut cells, mut left_out) = (Vec::new(), HashSet::new());
        for cell in others {
            let (row, mut own) = (&cell.plan.row, cell.clone());
            match controls.get(row) {
                _ if !matches!(cell.status, Status::Pass | Status::Warn | Status::Fail) => {}
                None if from.is_some() => drop(self.uncompared.insert(row)),
                control => {
                    let is_old = |it: &Finding| it.is_in_baseline || control.is_some_and(|control| is_in(control, it));
                    let old =
                        Vec::from_iter(own.findings.extract_if(.., |it| it.severity != Severity::Note && is_old(it)));
                    let gravest = own.findings.iter().map(|it| it.severity).min();
                    match old.iter().map(|it| it.severity).min() {
                        Some(Severity::Fail) => self.failing.insert(row),
                        Some(_) => self.warning.insert(row),
                        None => false,
                    };
                    if gravest == Some(Severity::Warn) {
                        own.status = Status::Warn;
                    } else if gravest != Some(Severity::Fail) && !old.is_empty() {
                        left_out.insert(cell.plan.key());
                        continue;
                    }
                }
            }
            cells.push(own);
        }
        self.warning.retain(|row| !self.failing.contains(row));
        let planned = record
            .planned
            .iter()
            .filter(|it| Some(it.kubernetes) != from && !left_out.contains(&it.key()))
            .cloned()
            .collect();
        self.news = Cow::Owned(Record {
            format: record.format,
            run: record.run.clone(),
            planned,
            elsewhere: Vec::new(),
            changes: record.changes.clone(),
            suggestions: record.suggestions.clone(),
            cells,
        });
    }
}

/// Every cell, as if no row had the failures that it has on `from` already.
pub fn without_old_failures(record: &Record, from: Minor) -> Record {
    let controls = record.cells.iter().filter(|it| it.plan.kubernetes == from && it.status == Status::Fail);
    let controls = HashMap::<_, _>::from_iter(controls.map(|it| (&it.plan.row, it)));
    let mut rest = record.clone();
    for cell in rest.cells.iter_mut().filter(|it| it.status == Status::Fail) {
        let Some(control) = controls.get(&cell.plan.row) else { continue };
        cell.findings.retain(|it| it.severity != Severity::Fail || !is_in(control, it));
        if cell.findings.iter().all(|it| it.severity != Severity::Fail) {
            cell.status = Status::Warn;
        }
    }
    rest
}
