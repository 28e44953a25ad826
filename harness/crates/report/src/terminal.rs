//! The table for a terminal: 100 columns for 13 versions, and nothing said by colour alone.

use std::collections::BTreeSet;

use console::{Alignment, Style, measure_text_width, pad_str};
use kubematrix_model::{
    prose::{join, one_line},
    record::{
        Cell, Claim, Depth, Record, Status,
        moving::Move,
        table::{Table, TableRow},
    },
};

use crate::{
    by_cause,
    lines::{WIDTH, leading, wrap},
    summary,
};

/// Beyond these, a table is shown by cluster and by cause.
const MOST_GRID_LINES: usize = 56;
const MOST_LINES: usize = 100;
const MOST_REASONS: usize = 20;
const COLUMN: usize = 5;
const DEPTH_COLUMN: usize = 10;

/// A cell's word in four letters, what that means, and its colour.
fn word(cell: &Cell) -> (&'static str, &'static str, Style) {
    let plain = Style::new();
    match (cell.status, cell.contradicts_claim()) {
        (Status::Pass | Status::Warn, true) => ("PASS", "works, though listed as broken", plain.magenta().bold()),
        (Status::Pass, _) => ("pass", "", plain.green()),
        (Status::Warn, _) => ("warn", "works, with findings", plain.yellow()),
        (Status::Flaky, _) => ("flak", "failed, then passed", plain.magenta()),
        (Status::Fail, true) if cell.plan.claim_is_assumed => ("fail", "", plain.red().bold()),
        (Status::Fail, true) => ("FAIL", "fails where it is claimed to work", plain.red().bold()),
        (Status::Fail, _) if cell.plan.claim == Claim::Broken => ("fail", "", plain.red().dim()),
        (Status::Fail, _) => ("fail", "", plain.red()),
        (Status::Error, _) => ("ERR", "kubematrix or this host broke", plain.cyan().bold()),
        (Status::Untested, _) => ("-", "untested", plain.dim()),
    }
}

/// The one sign that fits after a cell's word, and what it means.
fn mark(cell: &Cell) -> (&'static str, &'static str) {
    match (cell.fails_an_upgrade(), cell.partial) {
        (true, _) => ("↑", "an upgrade fails"),
        (false, true) => ("*", "some scenarios could not run"),
        (false, false) => ("", ""),
    }
}

/// How much the terminal shows.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub has_colour: bool,
    /// Every row and every cause, however many there are.
    pub is_verbose: bool,
    /// No results are kept for `explain`, so each cause comes with its objects and their files.
    pub has_places: bool,
}

pub fn render(record: &Record, look: Look) -> String {
    if let Some(baseline) = &record.run.baseline {
        return crate::gate::render(record, baseline, false);
    }
    let moved = Move::of(record);
    let table = Table::of(&moved.news);
    let bold = |text: &str| Style::new().bold().force_styling(look.has_colour).apply_to(text).to_string();
    let grid =
        Some(grid(&table, look.has_colour)).filter(|it| look.is_verbose || it.lines().count() <= MOST_GRID_LINES);
    let by_row = grid.as_ref().map(|_| by_row(&table, look, &bold));
    let grid_lines = grid.as_ref().map_or(0, |it| it.lines().count());
    let by_row = by_row.filter(|it| {
        look.is_verbose || (grid_lines + it.lines().count() <= MOST_LINES && !by_cause::has_shared_cause(&table))
    });
    let grid = grid.filter(|_| {
        by_row.is_some() || grid_lines <= MOST_GRID_LINES / 2 || table.cells().all(|cell| cell.plan.clusters.is_empty())
    });
    let mut text = match &grid {
        _ if table.rows.is_empty() => String::new(),
        Some(grid) => format!("{grid}\n{}", legend(&table)),
        None => by_cause::clusters(&table) + "\n",
    };
    text.extend(
        summary::depths(&table).into_iter().chain(summary::imitations(&table)).map(|line| wrap(&line, "", "  ")),
    );
    text += &by_row.clone().unwrap_or_else(|| by_cause::causes(&table));
    text += "\n";
    for suggestion in &record.suggestions {
        text += &wrap(&format!("{}: {}", suggestion.row, summary::suggestion(suggestion)), &bold("SUGGESTED "), "  ");
        let changes = || suggestion.changes.iter().filter(|_| look.has_places);
        text.extend(changes().flat_map(|it| &it.commands).map(|command| format!("    {}\n", one_line(command))));
        for edit in changes().flat_map(|it| &it.edit) {
            text += &wrap(
                &join(edit.origin.iter().map(ToString::to_string).chain([edit.text.clone()]), ": "),
                "    ",
                "      ",
            );
        }
    }
    let whole = Table::of(record);
    if by_row.is_some() || !whole.tested_versions().is_empty() {
        text.extend(
            summary::untested_versions(&whole)
                .iter()
                .take(MOST_REASONS)
                .map(|line| wrap(line, &bold("UNTESTED "), "  ")),
        );
    }
    let already = record.run.from.map(|from| summary::already(&moved, from)).unwrap_or_default();
    let hint = by_row.is_none().then(|| "--verbose lists every row with its causes.".to_owned());
    text.extend(
        summary::totals(record, &whole).into_iter().chain(already).chain(hint).map(|line| wrap(&line, "", "  ")),
    );
    text
}

fn by_row(table: &Table<'_>, look: Look, bold: &dyn Fn(&str) -> String) -> String {
    let mut text = String::new();
    for row in &table.rows {
        let lines = [summary::troubles(row, table), summary::warnings(row)].concat();
        if !lines.is_empty() {
            text += &format!("{}{}\n", if text.is_empty() { "\n" } else { "" }, bold(&leading(&row.id.to_string())));
            text.extend(lines.iter().map(|line| wrap(line, "  ", "    ")));
        }
    }
    if look.has_places { text + &crate::explain::places(table) } else { text }
}

fn legend(table: &Table<'_>) -> String {
    let words = BTreeSet::from_iter(table.cells().map(word).map(|(word, meaning, _)| (word, meaning)));
    let signs = words.into_iter().chain(BTreeSet::from_iter(table.cells().map(mark)));
    let legend =
        Vec::from_iter(signs.filter(|it| !it.1.is_empty()).map(|(sign, meaning)| format!("{sign}: {meaning}")));
    if legend.is_empty() { String::new() } else { wrap(&legend.join("; "), "", "  ") }
}

fn grid(table: &Table<'_>, colour: bool) -> String {
    let room = WIDTH.saturating_sub(table.versions.len() * COLUMN + DEPTH_COLUMN + 1).max(16);
    let label = |row: &TableRow<'_>| format!("  {}", leading(&row.id.label()));
    let width = table.rows.iter().map(|row| measure_text_width(&label(row))).max().unwrap_or(0).clamp(14, room);
    let line = |label: &str, depth: &str, cells: String| {
        // A label that does not fit gets a line of its own, since a clipped one could name two rows.
        let (above, label) =
            if measure_text_width(label) > width { (format!("{label}\n"), "") } else { (String::new(), label) };
        let line = format!("{} {depth:DEPTH_COLUMN$}{cells}", pad_str(label, width, Alignment::Left, None));
        format!("{above}{}\n", line.trim_end())
    };
    let mut text =
        line("", "depth", table.versions.iter().map(|minor| format!("{:COLUMN$}", table.heading(*minor))).collect());
    for rows in table.rows.chunk_by(|a, b| a.id.operator == b.id.operator) {
        text += &format!("{}\n", Style::new().bold().force_styling(colour).apply_to(leading(&rows[0].id.operator)));
        for row in rows {
            // One line for each depth, so that every cell stands beside its own.
            let depths: BTreeSet<Depth> = row.cells().filter(|it| it.status.is_verdict()).map(|it| it.depth).collect();
            let depths: Vec<Option<Depth>> =
                if depths.is_empty() { vec![None] } else { depths.into_iter().rev().map(Some).collect() };
            for (index, &depth) in depths.iter().enumerate() {
                let here = |cell: &&Cell| if cell.status.is_verdict() { Some(cell.depth) == depth } else { index == 0 };
                let cells = table.versions.iter().map(|minor| {
                    let shown = row.cells.get(minor).map(AsRef::as_ref).filter(here).map(|cell| {
                        let (word, _, style) = word(cell);
                        format!("{}{}", style.force_styling(colour).apply_to(word), mark(cell).0)
                    });
                    pad_str(&shown.unwrap_or_default(), COLUMN, Alignment::Left, None).into_owned()
                });
                let label = if index == 0 { label(row) } else { String::new() };
                text += &line(&label, &depth.map(|depth| depth.to_string()).unwrap_or_default(), cells.collect());
            }
        }
    }
    text
}
