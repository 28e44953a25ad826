//! Judging a cell beside its control. A control may explain a finding, add one, or disprove a warning's forecast. It
//! never turns a failure into a pass.

pub mod fresh_install;
mod removal;
mod samples;
mod stock;

use std::collections::HashMap;

use kubematrix_model::record::Cell;

/// Each is given all the cells of one operator, with its releases, platforms and versions. It undoes what it did
/// before, as a cell may be resumed or merged beside other controls.
const COMPARISONS: &[fn(&mut [&mut Cell])] = &[samples::compare, removal::compare, stock::compare];

/// Gives the same result however often it is applied, so that merged shards equal one whole run.
pub fn compare(cells: &mut [Cell]) {
    let mut operators: HashMap<String, Vec<&mut Cell>> = HashMap::new();
    for cell in cells {
        operators.entry(cell.plan.row.operator.clone()).or_default().push(cell);
    }
    for cells in operators.values_mut() {
        COMPARISONS.iter().for_each(|compare| compare(cells));
    }
}
