//! The steps for which nothing was tested: objects to change, and operators with no way on.

use kubematrix_model::{
    prose::count,
    record::{Finding, Status, breaks::Break, table::TableRow},
    version::Minor,
};

use super::{
    route::{self, DeadEnd},
    step::{PlanAction, PlanEdit, PlanStep},
};

/// Adds each object of a finding to `step`, unless an earlier step or edit has it, which then gets the cause too.
fn add_objects(finding: &Finding, has_fix: bool, step: &mut PlanStep, earlier: &mut [PlanStep]) {
    for place in finding.occurrences() {
        let mut edits = earlier.iter_mut().flat_map(|it| &mut it.edits).chain(&mut step.edits);
        let is_same = |it: &&mut PlanEdit| {
            it.object == place.object && (it.object.is_some() || it.cause.as_ref() == Some(&finding.cause))
        };
        let fix = Some(finding.next.clone()).filter(|it| has_fix && !it.is_empty());
        match edits.find(is_same) {
            Some(edit) => {
                for (said, more) in [(&mut edit.cause, Some(finding.cause.clone())), (&mut edit.fix, fix)] {
                    let more = more.filter(|more| !said.as_ref().is_some_and(|said| said.contains(more)));
                    *said = said.take().into_iter().chain(more).reduce(|said, more| format!("{said}; {more}"));
                }
            }
            None => step.edits.push(PlanEdit {
                object: place.object,
                file: place.origin.map(|origin| origin.to_string()),
                cause: Some(finding.cause.clone()),
                fix,
            }),
        }
    }
}

/// A step for each deadline of a row's blockers, or else of its other breaks. Each object is in the first that it can be.
pub fn steps(row: &TableRow<'_>, from: Minor, to: Minor, are_blockers: bool) -> Vec<PlanStep> {
    let mut breaks = row.breaks(from, to);
    breaks.retain(|it| it.is_blocker == are_blockers);
    // An object that fails on a version is not listed again for being stored.
    for by in from.next().through(to).filter(|_| are_blockers) {
        if breaks.iter().all(|it| it.finding.deadline != Some(by)) {
            breaks.extend(row.stored_apis(by.previous(), by).map(|finding| Break {
                finding,
                by,
                seen_on: None,
                is_blocker: true,
            }));
        }
    }
    breaks.sort_by_key(|it| it.by);
    let is_packaged = are_blockers && row.cells().any(|cell| cell.plan.is_packaged);
    let mut steps = Vec::new();
    for group in breaks.chunk_by(|a, b| a.by == b.by) {
        let (by, on) = (group[0].by, group[0].by.previous().max(from));
        let mut step =
            PlanStep::new(if are_blockers { PlanAction::Blocker } else { PlanAction::Review }, on, String::new())
                .of_row(row.id);
        group.iter().for_each(|it| add_objects(it.finding, !is_packaged, &mut step, &mut steps));
        let objects = count(step.edits.len(), "object");
        step.text = match (are_blockers, is_packaged) {
            (true, _) if by == from => format!("{} fails on {from} already", row.id),
            (true, true) => format!("{} blocks {by}: it needs a chart version or a value that mends {objects}", row.id),
            (true, false) => format!("{} blocks {by}: change {objects}", row.id),
            (false, _) => format!("{}: look into {} before {by}", row.id, count(step.edits.len(), "warning")),
        };
        if let Some(seen_on) = group.iter().find_map(|it| it.seen_on) {
            step.caveats.push(format!(
                "this shows on {seen_on}, and may begin on any version from {by}, as those were not tested"
            ));
        }
        if are_blockers && row.cells().flat_map(|cell| &cell.findings).any(|it| it.blocks_helm_on == Some(by)) {
            step.notes.push(format!(
                "have Helm upgrade the release before {by}; afterwards it refuses to, for the API that it has stored"
            ));
        }
        steps.extend((!step.edits.is_empty()).then_some(step));
    }
    steps
}

fn trouble(row: &TableRow<'_>, minor: Minor) -> Option<String> {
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

/// Why each release of an operator is no way on, apart from `except`.
pub fn reasons(end: &DeadEnd<'_>, except: Option<&TableRow<'_>>) -> Vec<String> {
    let (at, before) = (end.at, end.at.previous());
    let stuck = end.reached.iter().filter(|row| except.is_none_or(|it| it.id != row.id)).map(|row| {
        let stored = row.stored_apis(before, at).next().map(|it| format!("installs on {at}, but {}", it.cause));
        let upgrade = route::cluster_upgrade(row, before).filter(|it| !it.status.works()).and_then(|it| it.cause());
        let upgrade = upgrade.map(|cause| format!("does not survive the upgrade to {at}: {cause}"));
        let said = trouble(row, at).or(stored).or(upgrade);
        format!("{} {}", row.id, said.unwrap_or("is older than another operator needs".to_owned()))
    });
    let unreached = end.out_of_reach.iter().map(|row| {
        let said = trouble(row, before).unwrap_or_else(|| format!("the upgrade to it fails on {before}"));
        format!("{} works on {at}, but {said}", row.id)
    });
    stuck.chain(unreached).collect()
}
