//! A large table on a screen or two: each cause once, with its rows. Failures come first.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use kubematrix_model::{
    prose::{clip, count, join, pattern, some_of},
    record::{
        Cell, Claim, Finding, Kind, Severity, Status, Upgrade,
        table::{Table, TableRow, without_numbers},
    },
    version::{Minor, spell},
};

use crate::{
    lines::{leading, wrap},
    summary,
};

const MOST_FAILURES: usize = 8;
const MOST_OTHERS: usize = 6;
const MOST_CLUSTERS: usize = 20;

/// The cells that have one cause, or causes that one remedy mends.
#[derive(Default)]
struct Group<'a> {
    /// Each wording once, in the order of the table.
    causes: Vec<&'a str>,
    first: Option<&'a Finding>,
    /// The kinds of the objects that it is about.
    kinds: BTreeSet<&'a str>,
    rows: Vec<String>,
    versions: BTreeSet<Minor>,
    is_unexpected: bool,
}

#[derive(Default)]
struct Groups<'a>(BTreeMap<String, Group<'a>>);

impl<'a> Groups<'a> {
    fn add(&mut self, key: String, cell: &Cell, cause: &'a str, finding: Option<&'a Finding>) {
        self.0.entry(key).or_default().add(cell, cell.plan.claim, cause, finding);
    }

    /// The first `most` under a heading, those with the most rows first.
    fn section(self, heading: &str, most: usize, write: impl Fn(&Group<'_>) -> String) -> String {
        let mut groups = Vec::from_iter(self.0.into_values());
        groups.sort_by_key(|group| (!group.is_unexpected, std::cmp::Reverse(group.rows.len())));
        let rest = groups.split_off(groups.len().min(most));
        let rows = Vec::from_iter(BTreeSet::from_iter(rest.iter().flat_map(|group| &group.rows)));
        let more = (!rest.is_empty())
            .then(|| wrap(&format!("and {}, in {}", count(rest.len(), "more cause"), some_of(&rows, 2)), "  ", "    "));
        match groups.is_empty() {
            true => String::new(),
            false => format!("\n{heading}\n{}", String::from_iter(groups.iter().map(write).chain(more))),
        }
    }
}

fn short_name(cell: &Cell) -> String {
    leading(&cell.plan.row.to_string().replacen("@current/", " in ", 1).replacen("@current", "", 1))
}

/// A message without the names, paths and numbers in it, so that those which differ only there compare equal.
fn shape(message: &str) -> String {
    without_numbers(&pattern!(r#"`[^`]*`|"[^"]*"|'[^' ]*'|\([^)]*\)|\S*\w[/._:-]\w\S*"#).replace_all(message, ""))
}

impl<'a> Group<'a> {
    fn add(&mut self, cell: &Cell, claim: Claim, cause: &'a str, finding: Option<&'a Finding>) {
        if self.causes.iter().take(100).all(|other| *other != cause) {
            self.causes.push(cause);
        }
        self.first = self.first.or(finding);
        self.kinds.extend(finding.iter().flat_map(|it| &it.objects).filter_map(|object| object.split(' ').next()));
        let row = short_name(cell);
        if self.rows.last() != Some(&row) {
            self.rows.push(row);
        }
        self.versions.insert(cell.plan.kubernetes);
        self.is_unexpected |= claim != Claim::Broken;
    }

    fn rows(&self) -> String {
        format!("{}: {}", count(self.rows.len(), "row"), some_of(&self.rows, 2))
    }

    fn versions(&self) -> String {
        spell(&Vec::from_iter(self.versions.iter().copied()))
    }

    /// The first wording, which must not pass for that of every row.
    fn cause(&self, most: usize) -> String {
        match self.causes.len() - 1 {
            0 => clip(self.causes[0], most),
            others => format!("{} (and {others} like it)", clip(self.causes[0], most)),
        }
    }

    fn as_failure(&self) -> String {
        let listed = if self.is_unexpected { "" } else { ", as listed" };
        let mut text = wrap(&self.cause(280), "  ", "    ");
        text += &wrap(&format!("on {}{listed}, in {}", self.versions(), self.rows()), "    ", "      ");
        let Some(finding) = self.first else { return text };
        if let Some(origin) = &finding.origin {
            text += &wrap(&format!("{origin}: {}", some_of(&finding.objects, 1)), "    at ", "      ");
        }
        text.extend((!finding.next.is_empty()).then(|| wrap(&finding.next, "    next: ", "      ")));
        text
    }

    fn as_line(&self) -> String {
        let cause = match self.first {
            Some(finding) if finding.kind == Kind::MissingDependency && self.kinds.len() > 1 => {
                format!("nothing installed serves {}", some_of(&Vec::from_iter(&self.kinds), 6))
            }
            _ => self.cause(200),
        };
        let next = self.first.filter(|it| !it.next.is_empty()).map(|it| format!("; {}", it.next)).unwrap_or_default();
        wrap(&format!("{cause}{next} [on {}, {}]", self.versions(), self.rows()), "  ", "    ")
    }
}

/// Whether three operators or more fail or warn for one cause, which a list by row would repeat.
pub fn has_shared_cause(table: &Table<'_>) -> bool {
    let mut operators = HashMap::<String, BTreeSet<&str>>::new();
    for row in table.rows.iter() {
        for cause in row.causes() {
            operators.entry(without_numbers(&cause.finding.cause)).or_default().insert(&row.id.operator);
        }
    }
    operators.values().any(|sharing| sharing.len() > 2)
}

pub fn causes(table: &Table<'_>) -> String {
    let tested = table.tested_versions();
    let [mut failures, mut upgrades, mut errors, mut warnings, mut untested, mut others] =
        [(); 6].map(|()| Groups::default());
    for cell in table.cells() {
        let cause = cell.cause().unwrap_or_default();
        match cell.status {
            Status::Error => errors.add(shape(cause), cell, cause, None),
            // Whole columns are explained once, below the table.
            Status::Untested if tested.contains(&cell.plan.kubernetes) || tested.is_empty() => {
                untested.add(shape(cause), cell, cause, None)
            }
            _ => {}
        }
        for finding in cell.findings.iter().filter(|_| cell.status.is_verdict()) {
            // These differ only in the name of what is missing.
            let is_of_a_name =
                [Kind::MissingDependency, Kind::MissingReference, Kind::DroppedField].contains(&finding.kind);
            let key = if is_of_a_name { finding.kind.to_string() } else { shape(&finding.cause) };
            match finding.severity {
                Severity::Fail => failures.add(without_numbers(&finding.cause), cell, &finding.cause, Some(finding)),
                Severity::Warn => warnings.add(key, cell, &finding.cause, Some(finding)),
                Severity::Note => {}
            }
        }
        for upgrade in cell.upgrades.iter().filter(|it| it.status == Status::Fail) {
            let cause = upgrade.cause().unwrap_or_default();
            let group = upgrades.0.entry(without_numbers(cause)).or_default();
            group.add(cell, upgrade.claim, cause, upgrade.findings.first());
        }
    }
    let is_a_remark = |upgrade: &Upgrade| match upgrade.status {
        Status::Pass => upgrade.contradicts_claim(),
        status => status != Status::Fail,
    };
    let remarks = Vec::from_iter(table.rows.iter().map(|row| summary::remarks(row, is_a_remark)));
    for (row, lines) in table.rows.iter().zip(&remarks) {
        let Some(cell) = row.cells().next() else { continue };
        lines.iter().for_each(|line| others.add(shape(line), cell, line, None));
    }
    let as_remark = |group: &Group<'_>| wrap(&format!("{} [{}]", group.cause(200), group.rows()), "  ", "    ");
    [
        failures.section("Failures", MOST_FAILURES, |it| it.as_failure()),
        upgrades.section("Upgrades that fail", MOST_FAILURES, |it| it.as_failure()),
        errors.section("Errors of kubematrix or this host", MOST_OTHERS, |it| it.as_line()),
        warnings.section("Warnings", MOST_OTHERS, |it| it.as_line()),
        untested.section("Untested", MOST_OTHERS, |it| it.as_line()),
        others.section("Also", MOST_OTHERS / 2, as_remark),
    ]
    .concat()
}

/// In place of a grid that is too long: how many of each cluster's rows have each status, at their worst.
pub fn clusters(table: &Table<'_>) -> String {
    let worst = |row: &TableRow<'_>| {
        row.cells().map(|cell| cell.status).max_by_key(|status| (*status != Status::Untested, *status))
    };
    let mut clusters = BTreeMap::<&str, Vec<Status>>::new();
    for row in &table.rows {
        let named = row.cells().next().map_or(&[][..], |cell| &cell.plan.clusters);
        for name in named.iter().map(String::as_str).chain(named.is_empty().then_some("")) {
            clusters.entry(name).or_default().extend(worst(row));
        }
    }
    let unnamed = if clusters.len() > 1 { "in no cluster" } else { "all" };
    let mut clusters = Vec::from_iter(
        clusters.into_iter().map(|(name, rows)| (leading(if name.is_empty() { unnamed } else { name }), rows)),
    );
    clusters.sort_by_key(|(_, rows)| !rows.contains(&Status::Fail));
    let width = clusters.iter().take(MOST_CLUSTERS).map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let line = |(name, rows): &(String, Vec<Status>)| {
        let counts = Status::ALL.map(|status| (rows.iter().filter(|it| **it == status).count(), status));
        let counts = join(counts.iter().filter(|(n, _)| *n > 0).map(|(n, status)| format!("{n} {status}")), ", ");
        format!("  {name:width$}  {:>9}: {counts}\n", count(rows.len(), "row"))
    };
    let more = (clusters.len() > MOST_CLUSTERS)
        .then(|| format!("  and {}\n", count(clusters.len() - MOST_CLUSTERS, "more cluster")));
    let lines = String::from_iter(clusters.iter().take(MOST_CLUSTERS).map(line).chain(more));
    format!("Rows by their worst status on {}\n{lines}", spell(&table.versions))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;
    use crate::samples::sketch;

    fn refusal(cause: &str) -> Value {
        json!([{"kind": "rejected", "severity": "fail", "message": cause, "cause": cause}])
    }

    #[test]
    fn one_rows_numbers_do_not_pass_for_those_of_the_others() {
        let mut record = sketch(&[("a@1", "f"), ("b@1", "f")]);
        record.cells[0].findings = from_value(refusal("it requires 1.29")).unwrap();
        record.cells[1].findings = from_value(refusal("it requires 1.21")).unwrap();
        let expected = "\nFailures\n  it requires 1.29 (and 1 like it)\n    on 1.20, in 2 rows: a@1, b@1\n";
        assert_eq!(causes(&Table::of(&record)), expected);
    }

    #[test]
    fn an_upgrade_that_fails_is_listed_and_one_that_works_is_not() {
        let upgrade = |status: &str, findings: Value| {
            json!([{"of": "operator", "from": "1", "to": "2", "claim": "supported", "depth": "manifests",
                "status": status, "findings": findings}])
        };
        let mut record = sketch(&[("a@2", "p"), ("b@2", "p")]);
        record.cells[0].upgrades = from_value(upgrade("pass", json!([]))).unwrap();
        record.cells[1].upgrades = from_value(upgrade("fail", refusal("the selector is immutable"))).unwrap();
        let expected = "\nUpgrades that fail\n  the selector is immutable\n    on 1.20, in 1 row: b@2\n";
        assert_eq!(causes(&Table::of(&record)), expected);
    }
}
