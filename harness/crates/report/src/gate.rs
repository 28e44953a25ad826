//! What `check --baseline` prints: only what a change does, short enough for a comment on a pull request.

use kubematrix_model::{
    prose::{count, some_of},
    record::{Baseline, Cell, Record, changes::Sort, moving::Move, table::Table},
    version::spell,
};

use crate::{changes, lines::wrap, markdown_text::escape, summary};

/// The rows with no verdict that no change already names.
fn unjudged(record: &Record, table: &Table<'_>) -> Vec<String> {
    let changes = record.changes.iter().flat_map(|it| &it.items).filter(|it| it.sort != Sort::NewlyTested);
    let named = Vec::from_iter(changes.map(|it| &it.row));
    let tested = table.tested_versions();
    let is_unjudged =
        |cell: &Cell| !cell.status.is_verdict() && (tested.is_empty() || tested.contains(&cell.plan.kubernetes));
    let rows = table.rows.iter().filter(|row| !named.contains(&row.id));
    let of_rows = rows.flat_map(|row| {
        row.stretches(is_unjudged)
            .into_iter()
            .map(|it| format!("{} {}: {}", row.id, it.versions, it.first.cause().unwrap_or_default()))
    });
    let of_versions = if tested.is_empty() { Vec::new() } else { summary::untested_versions(table) };
    of_rows.chain(of_versions).collect()
}

fn conclusion(record: &Record, baseline: &Baseline, table: &Table<'_>) -> Vec<String> {
    let short = baseline.commit.get(..7).unwrap_or_default();
    let since = if baseline.reference.starts_with(short) {
        short.to_owned()
    } else {
        format!("{} ({short})", baseline.reference)
    };
    if table.rows.is_empty() {
        return vec![format!(
            "No application is new or differs from {since}, so nothing was judged. What a change only removes is not judged."
        )];
    }
    let regressions = record.changes.iter().flat_map(|it| &it.items).filter(|it| it.sort == Sort::Regression).count();
    let verdict = match (regressions, &record.changes) {
        (_, None) => return vec![format!("The run did not finish, so nothing was compared with {since}.")],
        (0, _) => "No regression".to_owned(),
        _ => count(regressions, "regression"),
    };
    let names = Vec::from_iter(table.rows.iter().map(|row| row.id));
    let mut lines =
        vec![format!("{verdict} since {since}, in {}: {}.", count(names.len(), "changed row"), some_of(&names, 8))];
    let tested = table.tested_versions();
    lines.extend(summary::depths(table).iter().map(|depth| format!("Judged on {}, at depth {depth}.", spell(&tested))));
    let mut failing = Vec::from_iter(Move::of(record).failing);
    failing.sort();
    lines.extend(
        (!failing.is_empty()).then(|| format!("What failed before is left out, in: {}.", some_of(&failing, 8))),
    );
    lines
}

pub fn render(record: &Record, baseline: &Baseline, as_markdown: bool) -> String {
    let table = Table::of(record);
    let mut parts = Vec::new();
    for (heading, items) in record.changes.iter().flat_map(changes::sections) {
        parts.extend(
            (items[0].sort != Sort::NewlyTested)
                .then(|| changes::section(heading, items.iter().map(changes::line), as_markdown)),
        );
    }
    let unjudged = unjudged(record, &table);
    parts.extend((!unjudged.is_empty()).then(|| changes::section("Not judged", unjudged.into_iter(), as_markdown)));
    let line = |line: &String| if as_markdown { escape(line) + "\n" } else { wrap(line, "", "  ") };
    parts.push(conclusion(record, baseline, &table).iter().map(line).collect());
    parts.join("\n")
}
