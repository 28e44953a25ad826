//! Exit statuses, which are a contract. Every [`Exit`] is decided here.

use kubematrix_model::{
    fault::BadInput,
    record::{Cell, Record, Status, Upgrade, changes::Changes, moving::Move, table::Table},
};

use crate::cli::args::Denied;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Exit(pub u8);

impl Exit {
    pub const OK: Self = Self(0);
    pub const FAILED: Self = Self(1);
    pub const BAD_INPUT: Self = Self(2);
    pub const ERROR: Self = Self(3);

    pub fn failed_if(has_failed: bool) -> Self {
        if has_failed { Self::FAILED } else { Self::OK }
    }

    pub fn signal(number: i32) -> Self {
        Self(128 + number as u8)
    }

    pub fn of_error(error: &anyhow::Error) -> Self {
        if error.is::<BadInput>() { Self::BAD_INPUT } else { Self::ERROR }
    }

    /// With `--from` or `--baseline`, only what is new can fail.
    pub fn of_record(record: &Record, denied: &[Denied]) -> Self {
        let (table, moved) = (Table::of(record), Move::of(record));
        let is_judged = table.tested_versions().iter().any(|minor| Some(*minor) != record.run.from);
        // A change may touch nothing that can be read, and a gate then has nothing to object to.
        let is_gate = record.run.baseline.is_some();
        let had_nothing_to_judge =
            is_gate && table.cells().all(|cell| cell.obstruction.is_some() || cell.server_version.is_some());
        if table.cells().any(Cell::has_error) || !(is_judged || had_nothing_to_judge) {
            Self::ERROR
        } else if is_gate {
            let has_regression = record.changes.as_ref().is_some_and(Changes::has_regression);
            Self::failed_if(has_regression || moved.news.cells.iter().any(|cell| is_denied(cell, denied)))
        } else if Table::of(&moved.news).cells().any(|cell| {
            cell.contradicts_claim()
                || cell.upgrades.iter().any(Upgrade::contradicts_claim)
                || cell.fails_required_uninstall()
                || is_denied(cell, denied)
        }) {
            Self::FAILED
        } else {
            Self::OK
        }
    }
}

pub fn is_denied(cell: &Cell, denied: &[Denied]) -> bool {
    denied.iter().any(|denied| match denied {
        Denied::Warn => cell.status == Status::Warn,
        Denied::Flaky => cell.status == Status::Flaky,
        Denied::Partial => cell.partial,
        Denied::Untested => cell.status == Status::Untested,
    })
}
