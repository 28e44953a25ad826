//! Exit statuses, which are a contract. Every [`Exit`] is decided here.

use kubematrix_model::{
    fault::BadInput,
    record::{Cell, Status, Upgrade, table::Table},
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

    pub fn of_table(table: &Table<'_>, denied: &[Denied]) -> Self {
        if table.cells().any(Cell::has_error) || table.tested_versions().is_empty() {
            Self::ERROR
        } else if table.cells().any(|cell| {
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
