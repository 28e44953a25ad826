//! The HTML page, as one file that loads nothing else.

use std::{cmp::Reverse, collections::BTreeSet};

use kubematrix_model::{
    prose::{count, join, one_line, printable, some_of},
    record::{
        Cell, Claim, Depth, Record, Status,
        changes::CellChange,
        table::{Table, TableRow},
    },
    version::{Minor, spell},
};
use minijinja::{Environment, Value, context, value::Serde};
use serde_json::json;

use crate::{changes, summary};

/// Renders a template of ours, with every value escaped.
pub(super) fn fill(template: &str, values: Value) -> String {
    let page = Environment::new().render_named_str("page.html", template, values);
    page.expect("the templates are fixed, and tests render them") + "\n"
}

/// Removes terminal escapes and control characters from every string.
fn clean(value: &mut serde_json::Value) {
    match value {
        serde_json::Value::String(text) => *text = printable(text),
        serde_json::Value::Array(items) => items.iter_mut().for_each(clean),
        serde_json::Value::Object(fields) => fields.values_mut().for_each(clean),
        _ => {}
    }
}

fn sign(status: Status) -> &'static str {
    match status {
        Status::Pass => "✓",
        Status::Warn => "△",
        Status::Flaky => "≈",
        Status::Fail => "✕",
        Status::Error => "?",
        Status::Untested => "–",
    }
}

fn meaning(status: Status) -> &'static str {
    match status {
        Status::Pass => "works",
        Status::Warn => "works, with findings to read",
        Status::Flaky => "failed, then passed",
        Status::Fail => "does not work",
        Status::Error => "kubematrix or its host broke",
        Status::Untested => "could not be tried",
    }
}

fn cell(cell: &Cell) -> Value {
    let upgrade = cell.upgrades.iter().map(|it| it.status).filter(|it| it.is_verdict()).max();
    let uninstall = cell.uninstall.as_ref().map(|it| it.status).filter(|it| [Status::Warn, Status::Fail].contains(it));
    let failing = [(cell.fails_an_upgrade(), "upgrade"), (cell.fails_to_uninstall(), "uninstall")];
    let upgrade_is_wrong = !cell.plan.claim_is_assumed && cell.upgrades.iter().any(|it| it.contradicts_claim());
    context! {
        id => cell.plan.slug(),
        version => cell.plan.kubernetes.to_string(),
        status => cell.status.to_string(),
        sign => sign(cell.status),
        depth => cell.status.is_verdict().then(|| cell.depth.to_string()),
        partial => cell.partial,
        wrong => cell.contradicts_stated_claim() || cell.fails_required_uninstall() || upgrade_is_wrong,
        failing => join(failing.iter().filter(|(fails, _)| *fails).map(|(_, part)| part), " and "),
        upgrade => upgrade.map(sign),
        uninstall => uninstall.map(sign),
    }
}

fn row(row: &TableRow<'_>, table: &Table<'_>) -> Value {
    let label = if row.clusters().is_empty() { row.id.label() } else { row.id.to_string() };
    context! {
        name => one_line(&row.id.to_string()),
        platform => one_line(row.id.platform.as_deref().unwrap_or(kubematrix_model::Platform::STOCK)),
        label => one_line(&label),
        works => summary::proven(row),
        claimed => spell(&row.versions_where(|cell| cell.plan.claim == Claim::Supported && !cell.plan.claim_is_assumed)),
        cells => table.versions.iter().map(|minor| row.cells.get(minor).map(|it| cell(it))).collect::<Vec<_>>(),
    }
}

/// A repository's rows by the clusters that have them, and any other rows by operator.
fn groups(table: &Table<'_>) -> Vec<Value> {
    let mut rows = Vec::from_iter(&table.rows);
    rows.sort_by_key(|row| (row.clusters().is_empty(), Reverse(row.clusters().len()), row.clusters()));
    let is_alike = |a: &&TableRow<'_>, b: &&TableRow<'_>| {
        a.clusters() == b.clusters() && (!a.clusters().is_empty() || a.id.operator == b.id.operator)
    };
    let group = |rows: &[&TableRow<'_>]| {
        let name = match rows[0].clusters() {
            [] => rows[0].id.operator.clone(),
            clusters => some_of(clusters, 4),
        };
        context! { name => one_line(&name), rows => Vec::from_iter(rows.iter().map(|it| row(it, table))) }
    };
    rows.chunk_by(is_alike).map(group).collect()
}

/// What the page's script knows of each cell: all that is stored, its evidence files, and the version that each finding breaks.
fn details(table: &Table<'_>, evidence_in: &dyn Fn(&str) -> Vec<String>) -> serde_json::Value {
    let mut all = serde_json::Map::new();
    for row in &table.rows {
        let breaks = row.breaks(Minor(0), Minor(u16::MAX));
        for cell in row.cells() {
            let mut details = json!(cell);
            details["files"] = cell.evidence.as_deref().map(evidence_in).unwrap_or_default().into();
            for (index, finding) in cell.findings.iter().enumerate() {
                if let Some(found) = breaks.iter().find(|it| it.is_blocker && std::ptr::eq(it.finding, finding)) {
                    details["findings"][index]["breaks"] = json!(found.by);
                }
            }
            all.insert(cell.plan.slug(), details);
        }
    }
    let mut all = all.into();
    clean(&mut all);
    all
}

/// The choices of the Status menu, each with the count of its cells.
fn status_choices(table: &Table<'_>) -> Vec<Value> {
    let statuses = Status::ALL.map(|status| (status.to_string(), table.count(|cell| cell.status == status)));
    let parts = [
        ("upgrade fails".to_owned(), table.count(Cell::fails_an_upgrade)),
        ("uninstall fails".to_owned(), table.count(Cell::fails_to_uninstall)),
    ];
    let choices = statuses.into_iter().chain(parts).filter(|(_, cells)| *cells > 0);
    choices.map(|(name, cells)| context! { name, cells => count(cells, "cell") }).collect()
}

/// `evidence_in` gives the names of the files in a cell's folder.
pub fn render(record: &Record, evidence_in: &dyn Fn(&str) -> Vec<String>) -> String {
    let table = Table::of(record);
    let changed = record.changes.iter().flat_map(changes::sections).map(|(heading, items)| {
        let item = |change: &CellChange| {
            let first = table.row(&change.row).and_then(|row| row.cells.get(change.versions.first()?));
            context! { text => one_line(&changes::line(change)), id => first.map(|cell| cell.plan.slug()) }
        };
        context! { heading, items => items.iter().map(item).collect::<Vec<_>>() }
    });
    let statuses = Status::ALL
        .map(|status| context! { name => status.to_string(), sign => sign(status), meaning => meaning(status) });
    let depths = [Depth::Manifests, Depth::Simulated, Depth::Cluster].map(|it| (it, it.meaning()));
    let tested = table.tested_versions();
    let untested = Vec::from_iter(table.versions.iter().copied().filter(|it| !tested.contains(it)));
    let clusters = BTreeSet::from_iter(table.rows.iter().flat_map(TableRow::clusters).map(|it| printable(it)));
    let script = [
        include_str!("page/panel.js"),
        include_str!("page/move.js"),
        include_str!("page/table.js"),
        include_str!("page/address.js"),
    ];
    let values = context! {
        date => record.run.started.strftime("%Y-%m-%d %H:%M UTC").to_string(),
        harness => one_line(&record.run.harness),
        totals => summary::totals(record, &table),
        untested => spell(&untested),
        why_untested => summary::untested_versions(&table).iter().map(|it| one_line(it)).collect::<Vec<_>>(),
        versions => table.versions.iter().map(ToString::to_string).collect::<Vec<_>>(),
        columns => table.versions.iter().map(|it| context! { version => it.to_string(), heading => table.heading(*it), end_of_life => it.end_of_life() }).collect::<Vec<_>>(),
        platforms => table.platforms().into_iter().map(one_line).collect::<Vec<_>>(),
        imitations => summary::imitations(&table).iter().map(|it| one_line(it)).collect::<Vec<_>>(),
        has_claims => table.cells().any(|cell| !cell.plan.claim_is_assumed),
        statuses => Vec::from(statuses),
        status_choices => status_choices(&table),
        clusters => Vec::from_iter(clusters),
        depths => Serde(depths),
        groups => groups(&table),
        since => record.changes.as_ref().map(|it| it.since.strftime("%Y-%m-%d %H:%M UTC").to_string()),
        changed => changed.collect::<Vec<_>>(),
        // In JSON `<` stands only inside strings, and without it nothing can end the script element.
        details => Value::from_safe_string(details(&table, evidence_in).to_string().replace('<', "\\u003c")),
        style => Value::from_safe_string(include_str!("page/page.css").to_owned()),
        script => Value::from_safe_string(script.concat()),
    };
    fill(include_str!("page/page.html"), values)
}
