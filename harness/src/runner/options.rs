//! How a run was asked for.

use std::collections::HashMap;

use kubematrix_model::{
    KindSettings,
    record::{Cell, ProviderName},
};

#[derive(Default)]
pub struct Options {
    /// `None` leaves the choice to each cell.
    pub provider: Option<ProviderName>,
    pub kind: KindSettings,
    pub jobs: Option<usize>,
    pub retries: usize,
    pub verbose: bool,
    /// No cluster serves two cells.
    pub fresh: bool,
    /// Cells that need not run again, by their inputs.
    pub known: HashMap<String, Cell>,
}
