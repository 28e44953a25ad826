//! The sentences under a table, which every format words alike.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    prose::{count, join},
    results::{
        Cell, Claim, Depth, Record, Status,
        table::{Row, Table},
    },
    version::{Minor, spell},
};

/// One line for each range of versions on which a row does not simply work.
pub fn troubles(row: &Row<'_>, table: &Table<'_>) -> Vec<String> {
    let tested = table.tested_versions();
    let is_news = |cell: &Cell| match cell.status {
        Status::Pass | Status::Warn => cell.contradicts_claim(),
        // Whole columns are explained once, by `untested_versions`.
        Status::Untested => tested.contains(&cell.plan.kubernetes),
        _ => true,
    };
    let stretches = row.stretches(is_news).into_iter().map(|stretch| {
        let (cell, versions) = (stretch.first, stretch.versions);
        let cause = cell.cause().unwrap_or_default();
        match cell.status {
            Status::Pass | Status::Warn => format!("works {versions}, though listed as broken"),
            Status::Fail => format!("fails {versions}: {cause}"),
            Status::Flaky => format!("flaky {versions}: {cause}"),
            Status::Error => format!("could not be judged {versions}, through no fault of its own: {cause}"),
            Status::Untested => format!("untested {versions}: {cause}"),
        }
    });
    let partial = row.cells().find(|cell| cell.partial).map(|cell| {
        let reason = cell.scenarios.iter().find(|it| it.status == crate::results::ScenarioStatus::Skipped);
        let reason = reason.map(|it| format!(": \"{}\" {}", it.name, it.reason.as_deref().unwrap_or("was skipped")));
        format!("partial on {}{}", spell(&row.versions_where(|cell| cell.partial)), reason.unwrap_or_default())
    });
    stretches.chain(partial).collect()
}

pub fn warnings(row: &Row<'_>) -> Vec<String> {
    let stretches = row.stretches(|cell| cell.status == Status::Warn).into_iter();
    stretches.map(|it| format!("warns {}: {}", it.versions, it.first.cause().unwrap_or_default())).collect()
}

/// Why whole versions went untested, one line for each reason.
pub fn untested_versions(table: &Table<'_>) -> Vec<String> {
    let tested = table.tested_versions();
    let mut reasons: BTreeMap<String, BTreeSet<Minor>> = BTreeMap::new();
    for cell in table.cells().filter(|cell| cell.status == Status::Untested && !tested.contains(&cell.plan.kubernetes))
    {
        let minor = cell.plan.kubernetes;
        let reason = cell.cause().unwrap_or_default().replace(&format!("Kubernetes {minor}:"), "it:");
        reasons.entry(reason).or_default().insert(minor);
    }
    let line = |(reason, minors): (String, BTreeSet<Minor>)| format!("{}: {reason}", spell(&Vec::from_iter(minors)));
    reasons.into_iter().map(line).collect()
}

pub fn depths(table: &Table<'_>) -> Vec<String> {
    let depths: BTreeSet<Depth> =
        table.cells().filter(|cell| cell.status.is_verdict()).map(|cell| cell.depth).collect();
    depths.into_iter().map(|depth| format!("{depth}: {}", depth.meaning())).collect()
}

pub fn totals(record: &Record, table: &Table<'_>) -> Vec<String> {
    let statuses = Status::ALL.map(|status| (table.count(|cell| cell.status == status), status));
    let statuses = join(statuses.iter().filter(|(n, _)| *n > 0).map(|(n, status)| format!("{n} {status}")), ", ");
    let tested = table.tested_versions().len();
    let versions = format!("{} tested, {} untested", count(tested, "version"), table.versions.len() - tested);
    let wrong = table.count(Cell::contradicts_claim);
    let held = table.count(|cell| cell.plan.claim != Claim::None && cell.status.is_verdict()) - wrong;
    let mut lines = vec![
        format!("{versions}. {}: {statuses}.", count(table.count(|_| true), "cell")),
        format!("Claims: {held} held, {wrong} failed, {} went untested.", table.untested_claims()),
    ];
    if record.run.finished.is_none() && !record.planned.is_empty() {
        lines.push("This run did not finish; `kubematrix run --resume` completes it.".to_owned());
    }
    lines
}
