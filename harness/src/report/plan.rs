//! An upgrade plan, or what blocks one, in words.

use super::terminal::wrap;
use crate::{
    prose::{count, join},
    results::{
        Depth, Status,
        route::{self, Block, Move},
        table::Row,
    },
    version::Minor,
};

/// Why a step that relies on these cells is less than proven.
fn doubts(cells: &[(&Row<'_>, Minor)], was_tried: bool) -> Vec<&'static str> {
    let cells = || cells.iter().filter_map(|(row, minor)| route::cell(row, *minor));
    let doubts = [
        (cells().any(|cell| cell.depth == Depth::Manifests), "rests on manifests alone"),
        (cells().any(|cell| cell.partial), "some scenarios could not run"),
        (!was_tried, "this upgrade was not tried"),
    ];
    doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)).collect()
}

/// The steps in order, from each operator's first release and its moves.
pub fn steps(routes: &[(&Row<'_>, Vec<Move<'_>>)], from: Minor, to: Minor) -> String {
    let mut releases: Vec<&Row<'_>> = routes.iter().map(|(start, _)| *start).collect();
    let mut steps: Vec<(String, Vec<String>)> = Vec::new();
    for on in (from.0..to.0).map(Minor) {
        for (release, (_, moves)) in releases.iter_mut().zip(routes) {
            for step in moves.iter().filter(|step| step.on == on) {
                let (old, new) = (step.from.id, step.to.id);
                let doubts = doubts(&[(step.from, on), (step.to, on)], step.tried().is_some());
                let what =
                    format!("Upgrade {} from {} to {}, on Kubernetes {on}", old.operator, old.edition(), new.edition());
                steps.push((what, Vec::from_iter((!doubts.is_empty()).then(|| doubts.join("; ")))));
                *release = step.to;
            }
        }
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        for row in &releases {
            let doubts = doubts(&[(row, on), (row, on.next())], route::cluster_upgrade(row, on).is_some()).join("; ");
            match groups.iter_mut().find(|(said, _)| *said == doubts) {
                Some((_, names)) => names.push(row.id.to_string()),
                None => groups.push((doubts, vec![row.id.to_string()])),
            }
        }
        let marks = groups
            .iter()
            .filter(|(said, _)| !said.is_empty())
            .map(|(said, names)| format!("{}: {said}", names.join(", ")));
        steps.push((format!("Upgrade Kubernetes from {on} to {}", on.next()), marks.collect()));
    }
    let upgrades = count(routes.iter().map(|(_, moves)| moves.len()).sum(), "operator upgrade");
    let mut text = format!("Kubernetes {from} to {to}, with {upgrades}\n\n");
    for ((what, marks), number) in steps.iter().zip(1..) {
        text += &wrap(what, &format!("{number:2}. "), "    ");
        text.extend(marks.iter().map(|mark| wrap(mark, "      ! ", "        ")));
    }
    text + "\n" + &wrap(&join(releases.iter().map(|row| row.id), ", "), "At the end: ", "  ")
}

fn trouble(row: &Row<'_>, minor: Minor) -> Option<String> {
    let cell = route::cell(row, minor);
    let verb = match cell.map_or(Status::Untested, |cell| cell.status) {
        Status::Pass | Status::Warn => return None,
        Status::Fail => "fails",
        Status::Flaky => "is flaky",
        Status::Error | Status::Untested => "is untested",
    };
    Some(format!(
        "{verb} on {minor}: {}",
        cell.and_then(|cell| cell.cause()).unwrap_or("these results have no such cell")
    ))
}

pub fn blocked(blocks: &[Block<'_>], from: Minor, to: Minor) -> String {
    let mut text = format!("There is no path from Kubernetes {from} to {to}.\n");
    for block in blocks {
        let (at, before) = (block.at, Minor(block.at.0 - 1));
        text += &format!("\n{}", wrap(&format!("{} blocks {at}", block.reached[0].id.operator), "", "  "));
        let stuck = block.reached.iter().map(|row| {
            let upgrade = route::cluster_upgrade(row, before).and_then(|it| it.cause()).unwrap_or_default();
            let said = trouble(row, at).unwrap_or_else(|| format!("does not survive the upgrade to {at}: {upgrade}"));
            format!("{} {said}", row.id)
        });
        let unreached = block.out_of_reach.iter().map(|row| {
            let said = trouble(row, before).unwrap_or_else(|| format!("the upgrade to it fails on {before}"));
            format!("{} works on {at}, but {said}", row.id)
        });
        text.extend(stuck.chain(unreached).map(|line| wrap(&line, "  - ", "    ")));
    }
    text
}
