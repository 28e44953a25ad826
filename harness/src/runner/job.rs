//! A [`Job`]: one cell that is to be run.

use std::sync::Arc;

use kubematrix_cluster::Spec;
use kubematrix_inputs::plan::{identity::Unrepeatable, row::LoadedRow};
use kubematrix_model::{
    fault::NoVerdict,
    record,
    record::{Cell, Planned, RowId, Status},
};

#[derive(Clone)]
pub struct Job {
    pub loaded: Arc<LoadedRow>,
    pub plan: Planned,
    pub spec: Spec,
    /// A digest of everything that its result depends on, unless it is `unrepeatable`.
    pub inputs: String,
    pub unrepeatable: Option<Unrepeatable>,
}

impl Job {
    pub fn blank(&self) -> Cell {
        let cell = Cell::blank(self.plan.clone(), Status::Untested, None);
        let needs = self
            .loaded
            .needs
            .iter()
            .filter(|it| !it.is_lent)
            .map(|it| RowId { platform: self.plan.row.platform.clone(), ..it.row.id.clone() })
            .collect();
        let (obstruction, declared_at) = (self.loaded.obstruction, self.loaded.origin());
        Cell {
            needs,
            obstruction,
            declared_at,
            provider: self.spec.provider,
            started: record::now(),
            inputs: self.inputs.clone(),
            ..cell
        }
    }

    pub fn without_verdict(&self, why: NoVerdict) -> Cell {
        let (status, reason) = match why {
            NoVerdict::Unavailable(reason) => (Status::Untested, reason),
            NoVerdict::HarnessError(reason) => (Status::Error, reason),
        };
        Cell { status, reason: Some(reason), ..self.blank() }
    }
}
