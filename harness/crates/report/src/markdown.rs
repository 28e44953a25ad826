//! The table as GitHub-flavoured Markdown.

use std::collections::BTreeSet;

use kubematrix_model::{
    prose::join,
    record::{Cell, Depth, Record, Status, moving::Move, table::Table},
};

use crate::{markdown_text::escape, summary};

fn word(cell: &Cell, with_depth: bool) -> String {
    let word = match cell.status {
        Status::Pass => "✅",
        Status::Warn => "⚠️",
        Status::Flaky => "🔁",
        Status::Fail => "❌",
        Status::Error => "💥",
        Status::Untested => "–",
    };
    let marks = [
        (cell.contradicts_stated_claim(), " **!**".to_owned()),
        (cell.partial, " \\*".to_owned()),
        (cell.fails_an_upgrade(), " ↑✗".to_owned()),
        (cell.fails_to_uninstall(), " ⌫✗".to_owned()),
        (with_depth && cell.status.is_verdict(), format!(" {}", cell.depth)),
    ];
    marks.into_iter().filter(|(shown, _)| *shown).fold(word.to_owned(), |word, (_, mark)| word + &mark)
}

/// The table and its legend.
pub fn table(table: &Table<'_>) -> String {
    let mut text = format!(
        "| Operator | Release | Depth | {} |\n",
        join(table.versions.iter().map(|it| table.heading(*it)), " | ")
    );
    text += &format!("|---|---|---|{}\n", ":-:|".repeat(table.versions.len()));
    for row in &table.rows {
        let depths: BTreeSet<Depth> =
            row.cells().filter(|cell| cell.status.is_verdict()).map(|cell| cell.depth).collect();
        let cells = table
            .versions
            .iter()
            .map(|minor| row.cells.get(minor).map(|it| word(it, depths.len() > 1)).unwrap_or_default());
        let (operator, release) = (escape(&row.id.operator), escape(&row.id.label()));
        text += &format!("| {operator} | {release} | {} | {} |\n", join(&depths, ", "), join(cells, " | "));
    }
    let shown = Status::ALL.into_iter().filter_map(|status| table.cells().find(|cell| cell.status == status));
    let mut legend: Vec<String> = shown
        .map(|it| {
            format!(
                "{} {}",
                word(&Cell::blank(it.plan.clone(), it.status, None), false).replace(" **!**", ""),
                it.status
            )
        })
        .collect();
    legend.extend(table.cells().any(Cell::contradicts_stated_claim).then(|| "**!** against the claim".to_owned()));
    legend.extend(table.cells().any(|cell| cell.partial).then(|| "\\* some scenarios could not run".to_owned()));
    legend.extend(table.cells().any(Cell::fails_an_upgrade).then(|| "↑✗ an upgrade fails".to_owned()));
    legend.extend(table.cells().any(Cell::fails_to_uninstall).then(|| "⌫✗ the uninstall fails".to_owned()));
    text += &format!("\n{}.\n", legend.join(" · "));
    text.extend(summary::depths(table).iter().map(|depth| format!("Depth {depth}.\n")));
    text.extend(summary::imitations(table).iter().map(|line| escape(line) + "\n"));
    text.extend(summary::untested_versions(table).iter().map(|line| format!("**Untested** on {}.\n", escape(line))));
    text
}

pub fn render(record: &Record) -> String {
    if let Some(baseline) = &record.run.baseline {
        return crate::gate::render(record, baseline, true);
    }
    let record = &*Move::of(record).news;
    let grid = Table::of(record);
    let mut text = table(&grid) + "\n";
    for row in &grid.rows {
        let name = escape(&row.id.to_string());
        text.extend(
            [summary::troubles(row, &grid), summary::warnings(row)]
                .concat()
                .iter()
                .map(|line| format!("- **{name}** {}\n", escape(line))),
        );
    }
    for suggestion in &record.suggestions {
        text += &format!(
            "- **{}** suggested: {}\n",
            escape(&suggestion.row.to_string()),
            escape(&summary::suggestion(suggestion))
        );
    }
    let date = record.run.started.strftime("%Y-%m-%d");
    text + &format!(
        "\n{}\nTested on {date} by kubematrix {}.\n",
        summary::totals(record, &grid).join("\n"),
        escape(&record.run.harness)
    )
}
