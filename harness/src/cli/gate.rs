//! The baseline's side of a run. A [`Gate`] has its rows judged in the same clusters, and keeps their cells out of the table.

use std::{collections::HashMap, rc::Rc, sync::Arc};

use kubematrix_inputs::{baseline::BaselineTree, plan::row::LoadedRow};
use kubematrix_model::record::{
    Baseline, Cell, Record, RowId, Status,
    changes::{Changes, mark_what_is_old},
};

pub struct Gate {
    pub baseline: Baseline,
    /// Each has a name that no row of the working tree has.
    pub rows: Vec<Arc<LoadedRow>>,
    own_names: HashMap<RowId, RowId>,
    record: Record,
    /// It has the files of those rows.
    tree: Rc<BaselineTree>,
}

impl Gate {
    pub fn new(reference: String, tree: Rc<BaselineTree>, mut rows: Vec<Arc<LoadedRow>>) -> Self {
        let mut own_names = HashMap::new();
        for id in rows.iter_mut().map(|loaded| &mut Arc::make_mut(loaded).row.id) {
            let own = id.clone();
            id.release += " at the baseline";
            own_names.insert(id.clone(), own);
        }
        Self {
            baseline: Baseline { reference, commit: tree.commit.clone() },
            rows,
            own_names,
            record: Record::default(),
            tree,
        }
    }

    pub fn has(&self, row: &RowId) -> bool {
        self.own_names.contains_key(row)
    }

    pub fn add(&mut self, mut cell: Cell) {
        cell.plan.row = self.own_names[&cell.plan.row].clone();
        cell.reason = cell.reason.map(|reason| self.tree.as_in_working_tree(&reason));
        self.record.cells.push(cell);
    }

    /// A failure may be old though its control broke, so that is the cell's error too.
    pub fn compare(&mut self, record: &mut Record) {
        kubematrix_judge::compare(&mut self.record.cells);
        for broken in self.record.cells.iter().filter(|it| it.status == Status::Error) {
            let is_its_cell = |it: &&mut Cell| {
                (&it.plan.row.operator, it.plan.kubernetes) == (&broken.plan.row.operator, broken.plan.kubernetes)
            };
            for cell in record.cells.iter_mut().filter(|it| it.status == Status::Fail).filter(is_its_cell) {
                (cell.status, cell.reason) =
                    (Status::Error, broken.reason.as_ref().map(|why| format!("at the baseline, {why}")));
            }
        }
        self.record.run.started = record.run.started;
        mark_what_is_old(&self.record, record);
        record.changes = Some(Changes::between(&self.record, record));
    }
}
