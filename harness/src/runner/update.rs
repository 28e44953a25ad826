//! What the runner tells the command line.

use kubematrix_inputs::plan::identity::Unrepeatable;
use kubematrix_model::{
    record::{Cell, Planned},
    redact::Secrets,
};

pub enum Update {
    Note(String),
    Started(Planned),
    /// A mistake in this row's config that only a cluster could show. The cell says what it is.
    BadInput(Planned),
    /// A cell whose inputs have not changed runs again all the same.
    NotResumed(Unrepeatable),
    /// What a cell is doing, if [`Options::verbose`] is set.
    Doing(Planned, String),
    Finished(Box<Finished>),
}

/// A cell as it was judged. None of it may be published until `redact` has seen it.
pub struct Finished {
    pub cell: Cell,
    /// By file name.
    pub evidence: Vec<(String, String)>,
    /// Those that passed through its clusters.
    pub secrets: Secrets,
}

impl From<Cell> for Finished {
    fn from(cell: Cell) -> Self {
        Self { cell, evidence: Vec::new(), secrets: Secrets::default() }
    }
}
