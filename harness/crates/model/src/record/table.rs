//! A record as rows and columns. A [`Table`] has one cell for each that was planned, and knows what each row shows.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use crate::{
    Platform,
    prose::pattern,
    record::{Cell, Claim, Finding, Record, RowId, Severity, Status},
    version::{Minor, spell},
};

pub struct Table<'a> {
    pub versions: Vec<Minor>,
    /// In the config's order, with each operator's together.
    pub rows: Vec<TableRow<'a>>,
}

pub struct TableRow<'a> {
    pub id: &'a RowId,
    pub cells: BTreeMap<Minor, Cow<'a, Cell>>,
}

/// Versions on which a row has one status for one cause.
pub struct Stretch<'a> {
    /// "from 1.22", or "on 1.18, 1.20..1.21".
    pub versions: String,
    pub first: &'a Cell,
}

/// One finding, with every version on which its row has one like it.
pub struct Cause<'a> {
    /// As it is on the first of those versions.
    pub finding: &'a Finding,
    pub versions: Vec<Minor>,
}

/// A message without its counts and versions, so that like messages compare equal.
pub fn without_numbers(message: &str) -> String {
    pattern!(r"\b\d[\d.]*x?\b").replace_all(message, "").into_owned()
}

impl<'a> Table<'a> {
    pub fn row(&self, id: &RowId) -> Option<&TableRow<'a>> {
        self.rows.iter().find(|row| row.id == id)
    }

    pub fn of(record: &'a Record) -> Self {
        let mut rows: Vec<TableRow<'a>> = Vec::new();
        let mut places: HashMap<&RowId, usize> = HashMap::new();
        let mut operators: HashMap<&str, usize> = HashMap::new();
        for plan in record.planned.iter().chain(record.cells.iter().map(|cell| &cell.plan)) {
            places.entry(&plan.row).or_insert_with(|| {
                rows.push(TableRow { id: &plan.row, cells: BTreeMap::new() });
                rows.len() - 1
            });
            operators.entry(&plan.row.operator).or_insert(rows.len());
        }
        // Where two providers tried a cell, prefer one with a verdict, then the greater depth, then the worse status.
        let rank = |cell: &Cell| {
            (cell.status.is_verdict(), cell.status == Status::Error, cell.depth, cell.status, cell.provider)
        };
        for cell in &record.cells {
            let shown = rows[places[&cell.plan.row]].cells.entry(cell.plan.kubernetes).or_insert(Cow::Borrowed(cell));
            if rank(cell) > rank(shown) {
                *shown = Cow::Borrowed(cell);
            }
        }
        for plan in &record.planned {
            let unreached =
                || Cell::blank(plan.clone(), Status::Untested, Some("the run ended before this cell did".to_owned()));
            rows[places[&plan.row]].cells.entry(plan.kubernetes).or_insert_with(|| Cow::Owned(unreached()));
        }
        rows.sort_by_key(|row| operators[row.id.operator.as_str()]);
        let versions: BTreeSet<Minor> = rows.iter().flat_map(|row| row.cells.keys().copied()).collect();
        Self { versions: versions.into_iter().collect(), rows }
    }

    /// The names of its platforms, in the order of its rows.
    pub fn platforms(&self) -> Vec<&'a str> {
        let mut seen = BTreeSet::new();
        self.rows
            .iter()
            .map(|row| row.id.platform.as_deref().unwrap_or(Platform::STOCK))
            .filter(|it| seen.insert(*it))
            .collect()
    }

    /// Only the rows of one platform.
    pub fn on(mut self, platform: &str) -> Self {
        self.rows.retain(|row| row.id.platform.as_deref().unwrap_or(Platform::STOCK) == platform);
        self.versions.retain(|minor| self.rows.iter().any(|row| row.cells.contains_key(minor)));
        self
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.rows.iter().flat_map(TableRow::cells)
    }

    pub fn count(&self, test: impl Fn(&Cell) -> bool) -> usize {
        self.cells().filter(|cell| test(cell)).count()
    }

    /// A version as it heads its column.
    pub fn heading(&self, minor: Minor) -> String {
        let is_next = self.rows.iter().any(|row| row.cells.get(&minor).is_some_and(|cell| cell.plan.is_next));
        if is_next { format!("{minor} (next)") } else { minor.to_string() }
    }

    pub fn tested_versions(&self) -> Vec<Minor> {
        let tested =
            |minor: &Minor| self.rows.iter().any(|row| row.cells.get(minor).is_some_and(|it| it.status.is_verdict()));
        self.versions.iter().copied().filter(tested).collect()
    }

    pub fn untested_claims(&self) -> usize {
        self.count(|cell| cell.plan.claim != Claim::None && !cell.settles_claim())
    }
}

impl TableRow<'_> {
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells.values().map(Cow::as_ref)
    }

    /// Those of a repository that have this row.
    pub fn clusters(&self) -> &[String] {
        self.cells().next().map_or(&[], |cell| &cell.plan.clusters)
    }

    pub fn versions_where(&self, test: impl Fn(&Cell) -> bool) -> Vec<Minor> {
        self.cells().filter(|cell| test(cell)).map(|cell| cell.plan.kubernetes).collect()
    }

    /// Its distinct failures, and then its distinct warnings.
    pub fn causes(&self) -> Vec<Cause<'_>> {
        let (mut causes, mut places) = (Vec::<Cause<'_>>::new(), HashMap::new());
        for cell in self.cells() {
            for finding in cell.findings.iter().filter(|it| it.severity != Severity::Note) {
                let place = *places.entry((finding.severity, without_numbers(&finding.cause))).or_insert(causes.len());
                match causes.get_mut(place) {
                    Some(cause) if cause.versions.contains(&cell.plan.kubernetes) => {}
                    Some(cause) => cause.versions.push(cell.plan.kubernetes),
                    None => causes.push(Cause { finding, versions: vec![cell.plan.kubernetes] }),
                }
            }
        }
        causes.sort_by_key(|cause| cause.finding.severity);
        causes
    }

    /// The cells that `test` takes, grouped by status and cause.
    pub fn stretches(&self, test: impl Fn(&Cell) -> bool) -> Vec<Stretch<'_>> {
        // One cause can be worded with other figures on another version.
        let key = |cell: &Cell| {
            let cause = without_numbers(cell.cause().unwrap_or_default());
            (cell.status, cell.contradicts_claim(), cause)
        };
        let mut groups: Vec<(_, Vec<&Cell>)> = Vec::new();
        for cell in self.cells().filter(|cell| test(cell)) {
            let key = key(cell);
            match groups.iter_mut().find(|(other, _)| *other == key) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((key, vec![cell])),
            }
        }
        let tested = self.versions_where(|cell| cell.status.is_verdict());
        let stretches = groups.into_iter().map(|(_, cells)| {
            let minors: Vec<Minor> = cells.iter().map(|cell| cell.plan.kubernetes).collect();
            // "From" also says that the version before was tested, and was different.
            let to_the_end =
                tested.strip_suffix(&minors[..]).and_then(<[Minor]>::last).is_some_and(|it| it.next() == minors[0]);
            // It passes over untested versions only for a removed API, which never comes back.
            let is_removal = cells[0].findings.first().is_some_and(|it| it.kind == crate::record::Kind::ApiNotServed);
            let is_unbroken = self.versions_where(|cell| cell.plan.kubernetes >= minors[0]) == minors
                && minors.windows(2).all(|pair| pair[0].next() == pair[1]);
            let versions = if to_the_end && minors.len() > 1 && (is_removal || is_unbroken) {
                format!("from {}", minors[0])
            } else {
                format!("on {}", spell(&minors))
            };
            Stretch { versions, first: cells[0] }
        });
        stretches.collect()
    }
}
