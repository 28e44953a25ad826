//! An SVG badge for each row.

use std::collections::HashSet;

use kubematrix_model::{
    digest::digest_of,
    prose::{one_line, slug},
    record::{
        Status,
        table::{Table, TableRow},
    },
    version::spell,
};
use minijinja::context;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::{html::fill, summary};

/// Stands in every badge, so that ours can be told from a user's own pictures.
pub const MARK: &str = r#"class="kubematrix""#;

#[derive(Serialize)]
struct Part {
    text: String,
    colour: &'static str,
    x: usize,
    width: usize,
}

/// The name of each row's file. It is the row's own name, unless another row's would be spelt the same.
pub fn names(table: &Table<'_>) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |row: &TableRow<'_>| {
        let (id, plain) = (row.id.to_string(), slug(&row.id.to_string(), 120));
        if taken.insert(plain.to_lowercase()) {
            format!("{plain}.svg")
        } else {
            format!("{plain}-{}.svg", &digest_of(id.as_bytes())[..6])
        }
    };
    table.rows.iter().map(name).collect()
}

pub fn render(row: &TableRow<'_>) -> String {
    let mut said = vec![(format!("{} on Kubernetes", one_line(&row.id.to_string())), "#444c56")];
    said.extend(summary::proven(row).into_iter().map(|range| (format!("✓ {range}"), "#1a7f37")));
    for (status, sign, colour) in [(Status::Flaky, "flaky", "#8250df"), (Status::Fail, "✗", "#cf222e")] {
        let versions = row.versions_where(|cell| cell.status == status);
        said.extend((!versions.is_empty()).then(|| (format!("{sign} {}", spell(&versions)), colour)));
    }
    if said.len() == 1 {
        said.push(("untested".to_owned(), "#6e7781"));
    }
    let mut width = 0;
    let place = |(text, colour): (String, _)| {
        let part = Part { x: width, width: text.width() * 13 / 2 + 14, text, colour };
        width += part.width;
        part
    };
    let parts: Vec<Part> = said.into_iter().map(place).collect();
    fill(include_str!("page/badge.svg"), context! { parts => minijinja::value::Serde(parts), width })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::sketch;

    #[test]
    fn a_badge_shows_holes_and_never_spans_an_untested_version() {
        let record = sketch(&[("<a>@1", "pw-ppfep")]);
        let svg = render(&Table::of(&record).rows[0]);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts: Vec<_> =
            document.descendants().filter(|it| it.has_tag_name("text")).filter_map(|it| it.text()).collect();
        assert_eq!(texts, ["<a>@1 on Kubernetes", "✓ 1.20..1.21, 1.23..1.24, 1.27 (manifests only)", "✗ 1.25"]);
        assert!(svg.contains(MARK));
    }
}
