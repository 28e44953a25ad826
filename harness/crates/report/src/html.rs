//! The HTML page, as one file that loads nothing else.

use std::collections::BTreeMap;

use kubematrix_model::{
    prose::{join, one_line, printable},
    record::{
        Cell, Claim, Record, Status,
        changes::CellChange,
        table::{Table, TableRow},
    },
    version::spell,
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

fn fails_in_part(cell: &Cell) -> bool {
    cell.upgrades
        .iter()
        .map(|it| it.status)
        .chain(cell.uninstall.as_ref().map(|it| it.status))
        .any(|it| it == Status::Fail)
}

fn cell(cell: &Cell) -> Value {
    let upgrade = cell.upgrades.iter().map(|it| it.status).filter(|it| it.is_verdict()).max();
    let uninstall = cell.uninstall.as_ref().map(|it| it.status).filter(|it| [Status::Warn, Status::Fail].contains(it));
    let failing = [(upgrade, "upgrade"), (uninstall, "uninstall")]
        .into_iter()
        .filter(|(status, _)| *status == Some(Status::Fail));
    let upgrade_is_wrong = !cell.plan.claim_is_assumed && cell.upgrades.iter().any(|it| it.contradicts_claim());
    context! {
        id => cell.plan.slug(),
        version => cell.plan.kubernetes.to_string(),
        status => cell.status.to_string(),
        sign => sign(cell.status),
        depth => cell.status.is_verdict().then(|| cell.depth.to_string()),
        partial => cell.partial,
        wrong => cell.contradicts_stated_claim() || cell.fails_required_uninstall() || upgrade_is_wrong,
        failing => join(failing.map(|(_, part)| part), " and "),
        upgrade => upgrade.map(sign),
        uninstall => uninstall.map(sign),
    }
}

fn row(row: &TableRow<'_>, table: &Table<'_>) -> Value {
    context! {
        name => one_line(&row.id.to_string()),
        platform => one_line(row.id.platform.as_deref().unwrap_or(kubematrix_model::Platform::STOCK)),
        release => one_line(&row.id.label()),
        works => summary::proven(row),
        claimed => spell(&row.versions_where(|cell| cell.plan.claim == Claim::Supported && !cell.plan.claim_is_assumed)),
        cells => table.versions.iter().map(|minor| row.cells.get(minor).map(|it| cell(it))).collect::<Vec<_>>(),
    }
}

/// `evidence_in` gives the names of the files in a cell's folder.
pub fn render(record: &Record, evidence_in: &dyn Fn(&str) -> Vec<String>) -> String {
    let table = Table::of(record);
    let groups = table.rows.chunk_by(|a, b| a.id.operator == b.id.operator).map(|rows| {
        context! { name => one_line(&rows[0].id.operator), rows => rows.iter().map(|it| row(it, &table)).collect::<Vec<_>>() }
    });
    let changed = record.changes.iter().flat_map(changes::sections).map(|(heading, items)| {
        let item = |change: &CellChange| {
            let first = table.row(&change.row).and_then(|row| row.cells.get(change.versions.first()?));
            context! { text => one_line(&changes::line(change)), id => first.map(|cell| cell.plan.slug()) }
        };
        context! { heading, items => items.iter().map(item).collect::<Vec<_>>() }
    });
    let statuses = Status::ALL.map(|status| context! { name => status.to_string(), sign => sign(status), count => table.count(|cell| cell.status == status || (status == Status::Fail && fails_in_part(cell))) });
    let with_files = |cell: &Cell| {
        let mut details = json!(cell);
        details["files"] = cell.evidence.as_deref().map(evidence_in).unwrap_or_default().into();
        details
    };
    let mut details = json!(table.cells().map(|cell| (cell.plan.slug(), with_files(cell))).collect::<BTreeMap<_, _>>());
    clean(&mut details);
    let values = context! {
        date => record.run.started.strftime("%Y-%m-%d %H:%M UTC").to_string(),
        harness => one_line(&record.run.harness),
        totals => summary::totals(record, &table),
        untested => summary::untested_versions(&table).iter().map(|it| one_line(it)).collect::<Vec<_>>(),
        versions => table.versions.iter().map(ToString::to_string).collect::<Vec<_>>(),
        columns => table.versions.iter().map(|it| context! { version => it.to_string(), heading => table.heading(*it), end_of_life => it.end_of_life() }).collect::<Vec<_>>(),
        platforms => table.platforms().into_iter().map(one_line).collect::<Vec<_>>(),
        imitations => summary::imitations(&table).iter().map(|it| one_line(it)).collect::<Vec<_>>(),
        has_claims => table.cells().any(|cell| !cell.plan.claim_is_assumed),
        statuses => Vec::from(statuses),
        depths => Serde([kubematrix_model::record::Depth::Manifests, kubematrix_model::record::Depth::Simulated, kubematrix_model::record::Depth::Cluster].map(|it| (it, it.meaning()))),
        groups => groups.collect::<Vec<_>>(),
        since => record.changes.as_ref().map(|it| it.since.strftime("%Y-%m-%d %H:%M UTC").to_string()),
        changed => changed.collect::<Vec<_>>(),
        // In JSON `<` stands only inside strings, and without it nothing can end the script element.
        details => Value::from_safe_string(details.to_string().replace('<', "\\u003c")),
        style => Value::from_safe_string(include_str!("page/page.css").to_owned()),
        script => Value::from_safe_string([include_str!("page/panel.js"), include_str!("page/table.js"), include_str!("page/address.js")].concat()),
    };
    fill(include_str!("page/page.html"), values)
}
