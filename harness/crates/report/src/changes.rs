//! The differences between two runs, as text or Markdown.

use kubematrix_model::{
    record::changes::{CellChange, Changes, Sort},
    version::spell,
};

use crate::{lines::wrap, markdown_text::escape};

/// The changes under their headings.
pub fn sections(changes: &Changes) -> Vec<(&'static str, &[CellChange])> {
    let heading = |sort: Sort| match sort {
        Sort::Regression => "Regressions",
        Sort::Fix => "Fixes",
        Sort::NewFinding => "New findings",
        Sort::NoLongerTested => "No longer tested",
        Sort::NewlyTested => "Newly tested",
    };
    changes.items.chunk_by(|a, b| a.sort == b.sort).map(|items| (heading(items[0].sort), items)).collect()
}

pub fn line(change: &CellChange) -> String {
    let place = change.origin.as_ref().map(|origin| format!(" ({origin})")).unwrap_or_default();
    format!("{} on {}: {}{place}", change.row, spell(&change.versions), change.message)
}

pub fn section(heading: &str, lines: impl Iterator<Item = String>, as_markdown: bool) -> String {
    if as_markdown {
        format!("### {heading}\n\n{}", lines.map(|line| format!("- {}\n", escape(&line))).collect::<String>())
    } else {
        format!("{heading}\n{}", lines.map(|line| wrap(&line, "  - ", "    ")).collect::<String>())
    }
}

pub fn render(changes: &Changes, as_markdown: bool) -> String {
    let section = |(heading, items): (&str, &[CellChange])| section(heading, items.iter().map(line), as_markdown);
    if changes.items.is_empty() {
        return "Nothing changed.\n".to_owned();
    }
    sections(changes).into_iter().map(section).collect::<Vec<_>>().join("\n")
}
