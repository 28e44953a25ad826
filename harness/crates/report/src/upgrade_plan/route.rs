//! Finds how an operator can be carried from one Kubernetes to a later one, from stored results alone.
//!
//! The cluster takes one minor at a time whatever the operators do, so each operator's route is found by itself, given
//! what the operators that need it demand.

use kubematrix_model::{
    record::{
        Cell, Status, Upgrade, Upgraded,
        table::{Table, TableRow},
    },
    version::Minor,
};

/// An operator upgrade, made while the cluster is at `on`.
#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub on: Minor,
    pub from: &'a TableRow<'a>,
    pub to: &'a TableRow<'a>,
}

/// No release that can be reached works on `at`, or survives the step to it.
pub struct DeadEnd<'a> {
    pub at: Minor,
    /// The releases that the operator can be at by then.
    pub reached: Vec<&'a TableRow<'a>>,
    /// Later releases that work on `at`, but that cannot be moved to in time.
    pub out_of_reach: Vec<&'a TableRow<'a>>,
}

pub fn semver_of(row: &TableRow<'_>) -> Option<semver::Version> {
    semver::Version::parse(row.id.release.strip_prefix('v').unwrap_or(&row.id.release)).ok()
}

pub fn cell<'a>(row: &'a TableRow<'_>, minor: Minor) -> Option<&'a Cell> {
    row.cells.get(&minor).map(AsRef::as_ref)
}

pub fn works(row: &TableRow<'_>, minor: Minor) -> bool {
    cell(row, minor).is_some_and(|cell| cell.status.works())
}

/// The worst verdict on an upgrade that was tried in a cell.
fn tried<'a>(row: &'a TableRow<'_>, minor: Minor, is_it: impl Fn(&Upgrade) -> bool) -> Option<&'a Upgrade> {
    cell(row, minor)?.upgrades.iter().filter(|it| it.status.is_verdict() && is_it(it)).max_by_key(|it| it.status)
}

/// The result of upgrading the cluster from `minor` with this release installed.
pub fn cluster_upgrade<'a>(row: &'a TableRow<'_>, minor: Minor) -> Option<&'a Upgrade> {
    tried(row, minor, |it| it.of == Upgraded::Cluster)
}

impl<'a> Move<'a> {
    /// The result of this upgrade, if a run tested it.
    pub fn tried(self) -> Option<&'a Upgrade> {
        tried(self.to, self.on, |it| it.of == Upgraded::Operator && it.from == self.from.id.release)
    }
}

fn went_wrong(upgrade: Option<&Upgrade>) -> bool {
    upgrade.is_some_and(|it| matches!(it.status, Status::Fail | Status::Flaky))
}

/// The route with the fewest untried upgrades, and then the fewest upgrades; among those, the one with the lowest releases,
/// taken as late as possible. Each of `demands` is a release to be at, or past, before the cluster leaves that minor.
pub fn find<'a>(
    table: &'a Table<'a>,
    start: &'a TableRow<'a>,
    from: Minor,
    to: Minor,
    demands: &[(Minor, &'a TableRow<'a>)],
) -> Result<Vec<Move<'a>>, DeadEnd<'a>> {
    let is_later = |row: &&TableRow<'_>| {
        let is_newer =
            |(new, old): (semver::Version, semver::Version)| new.pre.is_empty() && new.cmp_precedence(&old).is_gt();
        (&row.id.operator, &row.id.variant) == (&start.id.operator, &start.id.variant)
            && semver_of(row).zip(semver_of(start)).is_some_and(is_newer)
    };
    let mut releases: Vec<&TableRow<'_>> = table.rows.iter().filter(is_later).collect();
    releases.sort_by_key(|row| semver_of(row));
    releases.insert(0, start);
    // A version on which nothing was tested stops only those that are known, or liable, to break there.
    let tested = table.tested_versions();
    let passes = |row: &TableRow<'_>, minor: Minor| match tested.contains(&minor) {
        true => works(row, minor),
        false => !row.breaks(from, minor).iter().any(|it| it.is_blocker && it.by == minor),
    };
    if !passes(start, from) {
        return Err(DeadEnd { at: from, reached: vec![start], out_of_reach: Vec::new() });
    }

    let cost = |route: &Vec<Move<'_>>| {
        (
            route.iter().filter(|it| it.tried().is_none()).count(),
            route.len(),
            route.iter().rev().map(|it| (semver_of(it.to), std::cmp::Reverse(it.on))).collect::<Vec<_>>(),
        )
    };
    // The best way to be at each release, with the cluster at `on`.
    let mut routes: Vec<Option<Vec<Move<'_>>>> = vec![None; releases.len()];
    routes[0] = Some(Vec::new());
    for on in (from.0..to.0).map(Minor) {
        for new in (1..releases.len()).filter(|&new| works(releases[new], on)) {
            let through = |old: usize| {
                let step = Move { on, from: releases[old], to: releases[new] };
                routes[old].as_ref().filter(|_| !went_wrong(step.tried())).map(|route| [route, &[step][..]].concat())
            };
            routes[new] = (0..new).filter_map(through).chain(routes[new].clone()).min_by_key(cost);
        }
        let survives = |row: &TableRow<'_>| {
            let is_late_enough = demands.iter().all(|(by, least)| *by > on || semver_of(row) >= semver_of(least));
            let can_be_upgraded = row.stored_apis(on, on.next()).next().is_none();
            passes(row, on.next()) && !went_wrong(cluster_upgrade(row, on)) && can_be_upgraded && is_late_enough
        };
        let reached: Vec<&TableRow<'_>> =
            releases.iter().zip(&routes).filter_map(|(row, route)| route.as_ref().and(Some(*row))).collect();
        if !reached.iter().any(|row| survives(row)) {
            let is_unreached = |row: &&TableRow<'_>| works(row, on.next()) && reached.iter().all(|it| it.id != row.id);
            return Err(DeadEnd {
                at: on.next(),
                out_of_reach: releases.iter().copied().filter(is_unreached).collect(),
                reached,
            });
        }
        routes.iter_mut().zip(&releases).filter(|(_, row)| !survives(row)).for_each(|(route, _)| *route = None);
    }
    Ok(routes.into_iter().flatten().min_by_key(cost).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use kubematrix_model::record::Record;
    use proptest::prelude::*;

    use super::*;
    use crate::samples::sketch;

    fn route(record: &Record, to: u16) -> Result<Vec<(u16, String)>, u16> {
        let table = Table::of(record);
        let moves = find(&table, &table.rows[0], Minor(20), Minor(to), &[]).map_err(|block| block.at.0)?;
        Ok(moves.iter().map(|it| (it.on.0, it.to.id.release.clone())).collect())
    }

    fn is_passable(rows: &[String], release: usize, minor: usize) -> bool {
        "pw".contains(&rows[release][minor..=minor]) || rows.iter().all(|row| "-e".contains(&row[minor..=minor]))
    }

    /// Tries every sequence of releases.
    fn fewest(rows: &[String], release: usize, minor: usize) -> Option<usize> {
        if !is_passable(rows, release, minor) {
            return None;
        }
        if minor + 1 == rows[release].len() {
            return Some(0);
        }
        let later = (release + 1..rows.len()).filter(|later| "pw".contains(&rows[*later][minor..=minor]));
        let moved = later.filter_map(|later| Some(fewest(rows, later, minor)? + 1));
        moved.chain(fewest(rows, release, minor + 1)).min()
    }

    proptest! {
        #![proptest_config(crate::samples::seeded())]
        #[test]
        fn a_route_is_sound_and_as_short_as_any(rows in prop::collection::vec("(p|p|p|p|p|w|f|-|e|k){5}", 1..7)) {
            let names: Vec<String> = (0..rows.len()).map(|n| format!("a@1.{}.0", n + 8)).collect();
            let record = sketch(&names.iter().zip(&rows).map(|(name, row)| (&**name, &**row)).collect::<Vec<_>>());
            let found = route(&record, 24).ok();
            prop_assert_eq!(found.as_ref().map(Vec::len), fewest(&rows, 0, 0));
            let mut at = 0;
            for minor in (0..5).filter(|_| found.is_some()) {
                prop_assert!(is_passable(&rows, at, minor));
                for (_, release) in found.iter().flatten().filter(|(on, _)| usize::from(*on) == 20 + minor) {
                    at = names.iter().position(|name| name.ends_with(release)).unwrap();
                    prop_assert!("pw".contains(&rows[at][minor..=minor]));
                }
            }
        }
    }

    #[test]
    fn pre_releases_other_names_and_older_releases_are_never_proposed() {
        let others =
            [("a@v1.0.0", "pf"), ("a@v2.0.0-rc.1", "pp"), ("a@main", "pp"), ("a@v0.9.0", "pp"), ("b@v3.0.0", "pp")];
        assert_eq!(route(&sketch(&others), 21), Err(21));
    }

    #[test]
    fn two_tested_upgrades_beat_one_untried_jump() {
        let mut record = sketch(&[("a@1.0.0", "pf"), ("a@1.1.0", "pf"), ("a@1.2.0", "pp")]);
        for (cell, from, to) in [(2, "1.0.0", "1.1.0"), (4, "1.1.0", "1.2.0")] {
            assert_eq!(route(&record, 21), Ok(vec![(20, "1.2.0".to_owned())]));
            let upgrade = serde_json::json!({"of": "operator", "from": from, "to": to, "claim": "none", "status": "pass", "depth": "simulated"});
            record.cells[cell].upgrades.push(serde_json::from_value(upgrade).unwrap());
        }
        assert_eq!(route(&record, 21), Ok(vec![(20, "1.1.0".to_owned()), (20, "1.2.0".to_owned())]));
    }

    #[test]
    fn an_upgrade_that_is_known_to_fail_is_avoided() {
        let mut record = sketch(&[("a@1.0.0", "pf"), ("a@1.1.0", "pp"), ("a@1.2.0", "pp")]);
        assert_eq!(route(&record, 21), Ok(vec![(20, "1.1.0".to_owned())]));
        let upgrade = serde_json::json!({"of": "operator", "from": "1.0.0", "to": "1.1.0", "claim": "none", "status": "fail", "depth": "simulated"});
        record.cells[2].upgrades.push(serde_json::from_value(upgrade).unwrap());
        assert_eq!(route(&record, 21), Ok(vec![(20, "1.2.0".to_owned())]));
    }
}
