//! Joins the records of several runs, such as shards, into one.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Finding;
use crate::{
    fault::BadInput,
    record::{Cell, FORMAT, Kind, Planned, Record, RowId, Run, Severity, Status},
};

/// What two results for one cell must agree on. Times and wording may differ.
fn verdict(cell: &Cell) -> impl PartialEq {
    // One part may have had the control that disproves a forecast or compares a sample, and the other not.
    let is_compared = |finding: &Finding| finding.forecast.is_some() || finding.kind == Kind::SampleDiffers;
    let grave = Vec::from_iter(cell.findings.iter().filter(|it| it.severity != Severity::Note && !is_compared(it)));
    let kinds: BTreeSet<_> = grave.iter().map(|finding| finding.kind).collect();
    let status = match cell.status {
        Status::Fail if grave.iter().any(|it| it.severity == Severity::Fail) => Status::Fail,
        Status::Pass | Status::Warn | Status::Fail
            if cell.samples.is_some() || cell.findings.iter().any(is_compared) =>
        {
            Status::Warn
        }
        status => status,
    };
    (status, cell.depth, cell.partial, kinds, cell.upgrades.iter().map(|it| it.status).collect::<Vec<_>>())
}

/// Joins records, each given with the name of its place. A planned cell that none of them holds is untested.
pub fn merge(parts: &[(String, Record)], id: String) -> Result<Record, BadInput> {
    let (mut found, mut problems) = (HashMap::<_, (&str, &Cell)>::new(), BadInput::default());
    for (place, cell) in parts.iter().flat_map(|(place, record)| record.cells.iter().map(move |cell| (place, cell))) {
        let kept = found.entry((cell.plan.key(), cell.provider)).or_insert((place, cell));
        if kept.1.status == Status::Untested {
            *kept = (place, cell);
        } else if cell.status != Status::Untested && verdict(kept.1) != verdict(cell) {
            let detail = if kept.1.status == cell.status { ", with other findings or at another depth" } else { "" };
            problems.add(BadInput::of(format!(
                "{} has two different results on {}: {} in {}, and {} in {place}{detail}; merge only one of them",
                cell.plan, cell.provider, kept.1.status, kept.0, cell.status
            )));
        }
    }
    problems.or(())?;

    let records = || parts.iter().map(|(_, record)| record);
    let plans = || {
        records().flat_map(|it| it.planned.iter().chain(&it.elsewhere).chain(it.cells.iter().map(|cell| &cell.plan)))
    };
    let (mut seen, mut places) = (HashSet::new(), HashMap::<&RowId, usize>::new());
    for (place, row) in records().flat_map(|it| &it.run.row_order).chain(plans().map(|it| &it.row)).enumerate() {
        places.entry(row).or_insert(place);
    }
    let mut planned: Vec<Planned> = plans().filter(|plan| seen.insert(plan.key())).cloned().collect();
    planned.sort_by_key(|plan| (places[&plan.row], plan.kubernetes));

    let held: HashSet<_> = found.keys().map(|(key, _)| *key).collect();
    let missing = |plan: &Planned| {
        Cell::blank(plan.clone(), Status::Untested, Some("its shard is missing or did not finish".to_owned()))
    };
    let mut cells: Vec<Cell> = found.values().map(|(_, cell)| (*cell).clone()).collect();
    cells.extend(planned.iter().filter(|plan| !held.contains(&plan.key())).map(missing));
    cells.sort_by_key(|cell| (places[&cell.plan.row], cell.plan.kubernetes, cell.provider));

    let run = Run {
        id,
        harness: env!("CARGO_PKG_VERSION").to_owned(),
        started: records().map(|it| it.run.started).min().unwrap_or_default(),
        finished: records().map(|it| it.run.finished.unwrap_or(it.run.started)).max(),
        cluster: records().find_map(|it| it.run.cluster),
        from: records().find_map(|it| it.run.from),
        filtered: records().all(|it| it.run.filtered),
        ..Run::default()
    };
    let suggestions = records().flat_map(|it| it.suggestions.clone()).collect();
    Ok(Record { format: FORMAT, run, planned, suggestions, cells, ..Record::default() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::sketch;

    fn statuses(rows: &[&str]) -> Result<Vec<Status>, BadInput> {
        let parts: Vec<_> = rows.iter().map(|row| (row.to_string(), sketch(&[("a@1", row)]))).collect();
        Ok(merge(&parts, String::new())?.cells.iter().map(|it| it.status).collect())
    }

    #[test]
    fn equal_results_join_and_different_ones_are_refused() {
        assert_eq!(statuses(&["p-f", "pw-"]).unwrap(), [Status::Pass, Status::Warn, Status::Fail]);
        let refusal = statuses(&["pp", "pf"]).unwrap_err().to_string();
        assert!(refusal.contains("a@1 on 1.21") && refusal.contains("pass in pp, and fail in pf"), "{refusal}");
    }
}
