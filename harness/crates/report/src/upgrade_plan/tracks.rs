//! The [`Track`] of each operator: the releases that it goes through, as far as it gets.

use std::collections::BTreeSet;

use kubematrix_model::{
    record::{
        RowId,
        table::{Table, TableRow},
    },
    version::Minor,
};

use super::route::{self, DeadEnd, Move};

pub struct Track<'a> {
    pub start: &'a TableRow<'a>,
    pub moves: Vec<Move<'a>>,
    pub dead_end: Option<DeadEnd<'a>>,
}

impl<'a> Track<'a> {
    /// The release that it is at when the cluster leaves a version.
    pub fn leaving(&self, minor: Minor) -> &'a TableRow<'a> {
        self.moves.iter().rfind(|it| it.on <= minor).map_or(self.start, |it| it.to)
    }
}

fn is_same_operator(a: &RowId, b: &RowId) -> bool {
    (&a.operator, &a.variant) == (&b.operator, &b.variant)
}

fn needs<'a>(row: &'a TableRow<'_>) -> &'a [RowId] {
    row.cells().map(|cell| &cell.needs[..]).max_by_key(|needs| needs.len()).unwrap_or_default()
}

/// The oldest release of each operator that works on `from`.
pub fn oldest_working<'a>(table: &'a Table<'a>, from: Minor) -> Vec<&'a TableRow<'a>> {
    let mut oldest = Vec::<&TableRow<'_>>::new();
    for row in &table.rows {
        let age =
            |row: &TableRow<'_>| (!route::works(row, from), route::semver_of(row).is_none(), route::semver_of(row));
        match oldest.iter_mut().find(|other| is_same_operator(other.id, row.id)) {
            Some(other) => *other = std::cmp::min_by_key(*other, row, |it| age(it)),
            None => oldest.push(row),
        }
    }
    oldest
}

/// With the rows that they need, and each before those that need it.
pub fn with_needs<'a>(table: &'a Table<'a>, mut installed: Vec<&'a TableRow<'a>>) -> Vec<&'a TableRow<'a>> {
    for need in installed.clone().into_iter().flat_map(|row| needs(row)).filter_map(|id| table.row(id)) {
        if installed.iter().all(|other| other.id.operator != need.id.operator) {
            installed.push(need);
        }
    }
    // A row's needs include those of its needs, so it has more of them than any of those has.
    let releases = |row: &'a TableRow<'a>| table.rows.iter().filter(|it| is_same_operator(it.id, row.id));
    installed.sort_by_cached_key(|row| BTreeSet::from_iter(releases(row).flat_map(needs).map(|id| &id.operator)).len());
    installed
}

/// Those that need others are routed first, since each of their upgrades demands a release of what they need.
pub fn of<'a>(table: &'a Table<'a>, installed: &[&'a TableRow<'a>], from: Minor, to: Minor) -> Vec<Track<'a>> {
    let (mut tracks, mut demands) = (Vec::new(), Vec::<(Minor, &TableRow<'_>)>::new());
    for &start in installed.iter().rev() {
        let own = Vec::from_iter(demands.iter().copied().filter(|(_, row)| is_same_operator(row.id, start.id)));
        let (moves, dead_end) = match route::find(table, start, from, to, &own) {
            Ok(moves) => (moves, None),
            Err(end) => (route::find(table, start, from, end.at.previous(), &own).unwrap_or_default(), Some(end)),
        };
        demands.extend(moves.iter().flat_map(|it| needs(it.to).iter().filter_map(|id| Some((it.on, table.row(id)?)))));
        tracks.push(Track { start, moves, dead_end });
    }
    tracks.reverse();
    tracks
}
