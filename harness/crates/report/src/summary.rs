//! The sentences under a table, which every format words alike.

use std::collections::{BTreeMap, BTreeSet};

use kubematrix_model::{
    prose::{clip, count, join, pattern, some_of},
    record::{
        Cell, Claim, Depth, Finding, Kind, Record, Severity, Status, Suggestion, Upgrade, Upgraded,
        moving::Move,
        table::{Cause, Table, TableRow, without_numbers},
    },
    version::{Minor, spell},
};

/// One line for each range of versions on which a row does not simply work.
pub fn troubles(row: &TableRow<'_>, table: &Table<'_>) -> Vec<String> {
    let tested = table.tested_versions();
    let is_news = |cell: &Cell| match cell.status {
        Status::Pass | Status::Warn => cell.contradicts_claim(),
        // Whole columns are explained once, by `untested_versions`.
        Status::Untested => tested.contains(&cell.plan.kubernetes),
        _ => true,
    };
    let stretches = row.stretches(is_news).into_iter().map(|stretch| {
        let (cell, versions) = (stretch.first, stretch.versions);
        let cause = cell.cause().unwrap_or_default();
        let listed = if cell.plan.claim == Claim::Broken { ", as listed" } else { "" };
        match cell.status {
            Status::Pass | Status::Warn => format!("works {versions}, though listed as broken"),
            Status::Fail => {
                format!("fails {versions}{listed}: {cause}{}{}", place(cell.findings.first()), symptom(cell))
            }
            Status::Flaky => format!("flaky {versions}: {cause}"),
            Status::Error => format!("could not be judged {versions}, through no fault of its own: {cause}"),
            Status::Untested => format!("untested {versions}: {cause}"),
        }
    });
    stretches.chain(further_causes(row, Severity::Fail)).chain(remarks(row, |_| true)).collect()
}

/// What is to be said of a row besides the causes of its statuses. `is_told` picks the upgrades to speak of.
pub fn remarks(row: &TableRow<'_>, is_told: fn(&Upgrade) -> bool) -> Vec<String> {
    let partial = row.cells().find(|cell| cell.partial).map(|cell| {
        let reason = cell.scenarios.iter().find(|it| it.status == kubematrix_model::record::ScenarioStatus::Skipped);
        let reason = reason.map(|it| format!(": \"{}\" {}", it.name, it.reason.as_deref().unwrap_or("was skipped")));
        format!("partial on {}{}", spell(&row.versions_where(|cell| cell.partial)), reason.unwrap_or_default())
    });
    partial
        .into_iter()
        .chain(unchecked(row))
        .chain(uncompared_samples(row))
        .chain(failed_tests(row))
        .chain(upgrades(row, is_told))
        .chain(uninstalls(row))
        .chain(ignored(row))
        .collect()
}

/// The object that a finding is about, unless its cause names it, and where that is written.
fn place(finding: Option<&Finding>) -> String {
    let Some(finding) = finding else { return String::new() };
    let is_named = |object: &String| {
        object.rsplit([' ', '/']).next().is_some_and(|name| finding.cause.contains(&format!(" {name}")))
    };
    let objects =
        (finding.objects.len() > 1 || !finding.objects.iter().all(is_named)).then(|| some_of(&finding.objects, 1));
    let parts = join(objects.into_iter().chain(finding.origin.as_ref().map(ToString::to_string)), ", ");
    if parts.is_empty() { parts } else { format!(" ({parts})") }
}

fn first_symptom(cell: &Cell) -> Option<&Finding> {
    let mut others = cell.findings.iter().skip(1).filter(|finding| finding.severity == Severity::Fail);
    others.find(|finding| [Kind::Expectation, Kind::OperatorExited].contains(&finding.kind))
}

/// What follows the cause in a headline.
fn symptom(cell: &Cell) -> String {
    first_symptom(cell).map(|finding| format!("; then {}", clip(&finding.cause, 120))).unwrap_or_default()
}

/// The causes that no headline names, each with the versions where it is not the headline.
fn further_causes(row: &TableRow<'_>, severity: Severity) -> Vec<String> {
    const MOST: usize = 8;
    let verb = if severity == Severity::Fail { "fails" } else { "warns" };
    let line = |cause: Cause<'_>| {
        let is_it = |other: &str| without_numbers(other) == without_numbers(&cause.finding.cause);
        let is_said =
            |cell: &Cell| cell.cause().is_some_and(is_it) || first_symptom(cell).is_some_and(|it| is_it(&it.cause));
        let is_unsaid = |minor: &&Minor| !is_said(&row.cells[*minor]) && row.cells[*minor].status.is_verdict();
        let versions = Vec::from_iter(cause.versions.iter().filter(is_unsaid).copied());
        (!versions.is_empty()).then(|| {
            format!("also {verb} on {}: {}{}", spell(&versions), cause.finding.cause, place(Some(cause.finding)))
        })
    };
    let mut lines =
        Vec::from_iter(row.causes().into_iter().filter(|it| it.finding.severity == severity).filter_map(line));
    let more = lines.split_off(lines.len().min(MOST)).len();
    lines.extend((more > 0).then(|| format!("also {verb} for {}", count(more, "more cause"))));
    lines
}

/// What the cells that work do not vouch for.
fn unchecked(row: &TableRow<'_>) -> Vec<String> {
    fold(row.cells().filter(|cell| cell.status.works()).flat_map(|cell| {
        let of_upgrades = cell.upgrades.iter().filter(|it| it.status.works()).flat_map(|it| &it.unchecked);
        cell.unchecked
            .iter()
            .chain(of_upgrades)
            .map(|what| (cell.plan.kubernetes, "not checked on".to_owned(), format!(": {what}")))
    }))
}

fn uncompared_samples(row: &TableRow<'_>) -> Option<String> {
    let lacks_control =
        |cell: &Cell| cell.status.works() && cell.samples.as_ref().is_some_and(|it| it.compared_with.is_empty());
    let versions = row.versions_where(lacks_control);
    (!versions.is_empty())
        .then(|| format!("not checked on {}: its samples had no other version to be compared with", spell(&versions)))
}

pub fn warnings(row: &TableRow<'_>) -> Vec<String> {
    let stretches = row.stretches(|cell| cell.status == Status::Warn).into_iter();
    let headlines = stretches.map(|it| {
        format!("warns {}: {}{}", it.versions, it.first.cause().unwrap_or_default(), place(it.first.findings.first()))
    });
    headlines.chain(further_causes(row, Severity::Warn)).collect()
}

/// Why whole versions went untested, one line for each reason. The versions lead the line, and are taken out of the reason.
pub fn untested_versions(table: &Table<'_>) -> Vec<String> {
    let tested = table.tested_versions();
    let mut reasons: BTreeMap<String, BTreeSet<Minor>> = BTreeMap::new();
    for cell in table.cells().filter(|cell| cell.status == Status::Untested && !tested.contains(&cell.plan.kubernetes))
    {
        let reason = pattern!(r" v?1\.\d\d(\.\d+)?\b").replace_all(cell.cause().unwrap_or_default(), "");
        reasons.entry(reason.into_owned()).or_default().insert(cell.plan.kubernetes);
    }
    let line = |(reason, minors): (String, BTreeSet<Minor>)| format!("{}: {reason}", spell(&Vec::from_iter(minors)));
    reasons.into_iter().map(line).collect()
}

pub fn depths(table: &Table<'_>) -> Vec<String> {
    let depths: BTreeSet<Depth> =
        table.cells().filter(|cell| cell.status.is_verdict()).map(|cell| cell.depth).collect();
    depths.into_iter().map(|depth| format!("{depth}: {}", depth.meaning())).collect()
}

pub fn imitation(cell: &Cell) -> Option<String> {
    let platform = cell.plan.row.platform.as_ref().filter(|_| !cell.traits.is_empty())?;
    Some(format!("{platform} is imitated, and no vendor's own software ran. It has: {}.", cell.traits.join("; ")))
}

/// A sentence for each platform that was imitated.
pub fn imitations(table: &Table<'_>) -> BTreeSet<String> {
    table.cells().filter_map(imitation).collect()
}

pub fn totals(record: &Record, table: &Table<'_>) -> Vec<String> {
    let statuses = Status::ALL.map(|status| (table.count(|cell| cell.status == status), status));
    let statuses = join(statuses.iter().filter(|(n, _)| *n > 0).map(|(n, status)| format!("{n} {status}")), ", ");
    let tested = table.tested_versions().len();
    let versions = format!("{} tested, {} untested", count(tested, "version"), table.versions.len() - tested);
    let wrong = table.count(Cell::contradicts_claim);
    let held = table.count(|cell| cell.plan.claim != Claim::None && cell.settles_claim()) - wrong;
    let mut lines = vec![format!("{versions}. {}: {statuses}.", count(table.count(|_| true), "cell"))];
    if table.cells().any(|cell| !cell.plan.claim_is_assumed) {
        lines.push(format!("Claims: {held} held, {wrong} failed, {} went untested.", table.untested_claims()));
    }
    let upgrades = || table.cells().flat_map(|cell| &cell.upgrades);
    if upgrades().next().is_some() {
        let outcomes = Status::ALL.map(|status| (upgrades().filter(|it| it.status == status).count(), status));
        let outcomes = join(outcomes.iter().filter(|(n, _)| *n > 0).map(|(n, status)| format!("{n} {status}")), ", ");
        let claimed = table.cells().filter(|cell| !cell.plan.claim_is_assumed).flat_map(|cell| &cell.upgrades);
        lines.push(format!(
            "Upgrades: {outcomes}{}.",
            match claimed.filter(|it| it.contradicts_claim()).count() {
                0 => String::new(),
                wrong => format!("; {wrong} not as expected"),
            }
        ));
    }
    let uninstalls = Status::ALL
        .map(|status| (table.count(|cell| cell.uninstall.as_ref().is_some_and(|it| it.status == status)), status));
    let uninstalls = join(uninstalls.iter().filter(|(n, _)| *n > 0).map(|(n, status)| format!("{n} {status}")), ", ");
    lines.extend((!uninstalls.is_empty()).then(|| format!("Uninstalls: {uninstalls}.")));
    if record.run.finished.is_none() && !record.planned.is_empty() {
        lines.push("This run did not finish; `kubematrix run --resume` completes it.".to_owned());
    }
    lines
}

/// What `--suggest` found for one release, in a line.
pub fn suggestion(suggestion: &Suggestion) -> String {
    let changes = join(suggestion.changes.iter().map(|it| format!("on {}, {it}", it.on)), "; then ");
    let other = suggestion.alternative.as_ref().map(|it| format!("; or {it}")).unwrap_or_default();
    match suggestion.changes[..] {
        [] => format!("nothing was found: {}", suggestion.notes.join("; ")),
        _ => format!("{changes}{other}. It then installs up to {}.", suggestion.reaches),
    }
}

/// What `--from` has left out, and what it could not compare.
pub fn already(moved: &Move<'_>, from: Minor) -> Vec<String> {
    let counts = [(moved.failing.len(), "a failure"), (moved.warning.len(), "a warning")];
    let counts = join(
        counts.iter().filter(|(n, _)| *n > 0).map(|(n, what)| format!("{} with {what}", count(*n, "row"))),
        ", and ",
    );
    let is_news = |cell: &Cell| cell.status.is_verdict() && cell.status != Status::Pass;
    let mut lines = Vec::from_iter(
        (!moved.news.cells.iter().any(is_news))
            .then(|| format!("The move from {from} changes nothing in the rows that were judged.")),
    );
    lines.extend(
        (!counts.is_empty())
            .then(|| format!("Already so on {from}, and left out above: {counts}. `--versions {from}` shows them.")),
    );
    lines.extend((!moved.uncompared.is_empty()).then(|| {
        format!(
            "{} could not be judged on {from}, so all that they show counts as new.",
            count(moved.uncompared.len(), "row")
        )
    }));
    lines
}

/// Each sentence once, with the versions that it is true of put between its two halves.
fn fold(said: impl Iterator<Item = (Minor, String, String)>) -> Vec<String> {
    let mut groups: Vec<(String, String, Vec<Minor>)> = Vec::new();
    for (minor, head, tail) in said {
        match groups.iter_mut().find(|it| it.0 == head && without_numbers(&it.1) == without_numbers(&tail)) {
            Some((_, _, minors)) if minors.contains(&minor) => {}
            Some((_, _, minors)) => minors.push(minor),
            None => groups.push((head, tail, vec![minor])),
        }
    }
    groups.into_iter().map(|(head, tail, minors)| format!("{head} {}{tail}", spell(&minors))).collect()
}

/// The tests of a row's own suites that failed, by name.
fn failed_tests(row: &TableRow<'_>) -> Vec<String> {
    const MOST: usize = 10;
    let mut lines = fold(row.cells().filter(|cell| cell.status == Status::Fail).flat_map(|cell| {
        let failed = cell
            .scenarios
            .iter()
            .flat_map(|it| &it.tests)
            .filter(|it| it.status == kubematrix_model::record::ScenarioStatus::Fail);
        failed.map(|test| (cell.plan.kubernetes, format!("the test {} fails on", test.name), String::new()))
    }));
    let more = lines.split_off(lines.len().min(MOST)).len();
    lines.extend((more > 0).then(|| format!("and {more} more")));
    lines
}

/// How a row's upgrades went, which is never part of its cells' status.
fn upgrades(row: &TableRow<'_>, is_told: fn(&Upgrade) -> bool) -> Vec<String> {
    // Where a fresh install fails no upgrade is tried, and the cell's own line says why.
    fold(row.cells().filter(|cell| cell.status != Status::Fail).flat_map(|cell| {
        cell.upgrades.iter().filter(move |it| is_told(it)).map(|upgrade| {
            let verb = match (upgrade.status, upgrade.contradicts_claim()) {
                (Status::Pass | Status::Warn, true) => "WORKS, though listed as broken,",
                (Status::Pass, false) => "works",
                (Status::Warn, false) => "works, with a warning,",
                (Status::Fail, true) if !cell.plan.claim_is_assumed => "FAILS, though claimed,",
                (Status::Fail, _) => "fails",
                (Status::Flaky, _) => "is flaky",
                (Status::Error, _) => "could not be judged",
                (Status::Untested, _) => "was not tried",
            };
            let head = match upgrade.of {
                Upgraded::Operator => format!("the {upgrade} {verb} on"),
                Upgraded::Cluster => format!("a cluster upgrade {verb} from"),
            };
            (cell.plan.kubernetes, head, upgrade.cause().map(|cause| format!(": {cause}")).unwrap_or_default())
        })
    }))
}

/// The uninstalls that did not simply work.
fn uninstalls(row: &TableRow<'_>) -> Vec<String> {
    fold(row.cells().filter_map(|cell| {
        let uninstall = cell.uninstall.as_ref()?;
        let verb = match uninstall.status {
            Status::Pass | Status::Flaky => return None,
            Status::Warn => "leaves something behind",
            Status::Fail if cell.fails_required_uninstall() => "FAILS, though required,",
            Status::Fail => "fails",
            Status::Error | Status::Untested => "could not be judged",
        };
        Some((cell.plan.kubernetes, format!("the uninstall {verb} on"), format!(": {}", uninstall.cause()?)))
    }))
}

/// The warnings that the row's `ignore` has silenced, with its reasons.
fn ignored(row: &TableRow<'_>) -> Vec<String> {
    fold(row.cells().flat_map(|cell| {
        let findings = cell.findings.iter().chain(cell.uninstall.iter().flat_map(|it| &it.findings));
        let findings = findings.chain(cell.upgrades.iter().flat_map(|it| &it.findings));
        findings.filter_map(|finding| {
            let why = format!(": {} ({})", finding.message, finding.ignored_because.as_ref()?);
            Some((cell.plan.kubernetes, "ignored on".to_owned(), why))
        })
    }))
}

/// The versions on which a row works, a line for each depth. A range never spans a version that was not tested.
pub fn proven(row: &TableRow<'_>) -> Vec<String> {
    let mut proofs: BTreeMap<(Depth, bool), Vec<Minor>> = BTreeMap::new();
    for cell in row.cells().filter(|cell| cell.status.works()) {
        proofs.entry((cell.depth, cell.partial)).or_default().push(cell.plan.kubernetes);
    }
    let line = |((depth, partial), minors): ((Depth, bool), Vec<Minor>)| {
        let depth = if depth == Depth::Manifests { "manifests only".to_owned() } else { depth.to_string() };
        format!("{} ({depth}{})", spell(&minors), if partial { ", partial" } else { "" })
    };
    proofs.into_iter().rev().map(line).collect()
}
