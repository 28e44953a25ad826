//! An [`UpgradePlan`]: the steps that carry a cluster and its operators to a later Kubernetes, and what stands in the way.

use std::collections::{BTreeSet, HashSet};

use kubematrix_model::{
    prose::some_of,
    record::{
        Depth, Finding, Kind, RowId, Severity, Status,
        table::{Table, TableRow},
    },
    version::Minor,
};
use serde::Serialize;

use crate::upgrade_plan::{route, route::Move};

#[derive(Serialize)]
pub struct UpgradePlan {
    pub from: Minor,
    pub to: Minor,
    /// How far the steps get.
    pub reaches: Minor,
    pub installed: Vec<String>,
    pub at_the_end: Vec<String>,
    /// What is true of every step.
    pub caveats: Vec<String>,
    pub steps: Vec<PlanStep>,
    pub blocks: Vec<Block>,
    pub changes: Vec<PlanChange>,
}

#[derive(Serialize)]
pub struct PlanStep {
    pub action: PlanAction,
    /// The cluster's version when the step begins.
    pub kubernetes: Minor,
    pub text: String,
    pub caveats: Vec<String>,
}

#[derive(Serialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum PlanAction {
    UpgradeOperator,
    /// `helm upgrade` with the same chart.
    RenewHelmRelease,
    UpgradeKubernetes,
}

#[derive(Serialize)]
pub struct Block {
    pub operator: String,
    pub kubernetes: Minor,
    pub reasons: Vec<String>,
}

/// An object that has to be changed before the cluster reaches `by`.
#[derive(Serialize)]
pub struct PlanChange {
    pub by: Minor,
    pub row: String,
    pub object: Option<String>,
    pub file: Option<String>,
    pub cause: String,
    pub fix: String,
}

const MANIFESTS_ALONE: &str = "rests on manifests alone, so the operator's own calls were not tested";
const PARTIAL: &str = "some scenarios could not run";
const UNTRIED: &str = "this upgrade was not tried, only a fresh install on each side of it";

struct Track<'a> {
    start: &'a TableRow<'a>,
    moves: Vec<Move<'a>>,
}

fn is_same_operator(a: &RowId, b: &RowId) -> bool {
    (&a.operator, &a.variant) == (&b.operator, &b.variant)
}

fn needs<'a>(row: &'a TableRow<'_>) -> &'a [RowId] {
    row.cells().map(|cell| &cell.needs[..]).max_by_key(|needs| needs.len()).unwrap_or_default()
}

/// The oldest release of each operator that works on `from`.
fn oldest_working<'a>(table: &'a Table<'a>, from: Minor) -> Vec<&'a TableRow<'a>> {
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
fn with_needs<'a>(table: &'a Table<'a>, mut installed: Vec<&'a TableRow<'a>>) -> Vec<&'a TableRow<'a>> {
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
fn tracks<'a>(
    table: &'a Table<'a>,
    installed: &[&'a TableRow<'a>],
    from: Minor,
    to: Minor,
) -> (Vec<Track<'a>>, Vec<route::DeadEnd<'a>>) {
    let (mut tracks, mut blocks, mut demands) = (Vec::new(), Vec::new(), Vec::<(Minor, &TableRow<'_>)>::new());
    for &start in installed.iter().rev() {
        let own = Vec::from_iter(demands.iter().copied().filter(|(_, row)| is_same_operator(row.id, start.id)));
        match route::find(table, start, from, to, &own) {
            Ok(moves) => {
                demands.extend(
                    moves.iter().flat_map(|it| needs(it.to).iter().filter_map(|id| Some((it.on, table.row(id)?)))),
                );
                tracks.insert(0, Track { start, moves });
            }
            Err(block) => blocks.insert(0, block),
        }
    }
    (tracks, blocks)
}

impl UpgradePlan {
    /// With nothing `installed`, it plans for every operator in the table.
    pub fn new<'a>(table: &'a Table<'a>, installed: Vec<&'a TableRow<'a>>, from: Minor, to: Minor) -> Self {
        let installed = with_needs(table, if installed.is_empty() { oldest_working(table, from) } else { installed });
        let (mut tracks, mut blocks) = self::tracks(table, &installed, from, to);
        blocks.sort_by_key(|block| block.at);
        let reaches = blocks.first().map_or(to, |block| Minor(block.at.0 - 1).max(from));
        if reaches != to {
            tracks = self::tracks(table, &installed, from, reaches).0;
        }
        let mut steps = steps(&tracks, from, reaches);
        let is_everywhere = |caveat: &String| steps.len() > 1 && steps.iter().all(|step| step.caveats.contains(caveat));
        let caveats =
            Vec::from_iter(steps.iter().take(1).flat_map(|step| &step.caveats).filter(|it| is_everywhere(it)).cloned());
        steps.iter_mut().for_each(|step| step.caveats.retain(|caveat| !caveats.contains(caveat)));
        let mut changes = Vec::from_iter(
            blocks.iter().filter_map(|it| it.reached.last()).flat_map(|row| changes(row, from, to, true)),
        );
        // A call or an earlier write through a removed API only warns, and so blocks nothing.
        let is_blocked =
            |track: &&Track<'_>| blocks.iter().any(|block| is_same_operator(block.reached[0].id, track.start.id));
        for track in tracks.iter().filter(|track| track.moves.is_empty() && !is_blocked(track)) {
            changes.extend(self::changes(track.start, from, to, false));
        }
        changes.sort_by_key(|change| change.by);
        let tested = table.tested_versions();
        let (of_rows, of_gaps): (Vec<_>, Vec<_>) = blocks.iter().partition(|block| tested.contains(&block.at));
        let gap = of_gaps.first().map(|it| Block {
            operator: "A gap in the results".to_owned(),
            kubernetes: it.at,
            reasons: vec![format!("everything is untested on {}, and a cluster cannot skip a version", it.at)],
        });
        let said = of_rows.into_iter().map(block).chain(gap).collect();
        Self {
            from,
            to,
            reaches,
            installed: installed.iter().map(|row| row.id.to_string()).collect(),
            at_the_end: tracks.iter().map(|it| it.moves.last().map_or(it.start, |it| it.to).id.to_string()).collect(),
            caveats,
            steps,
            blocks: said,
            changes,
        }
    }
}

/// The caveats of a step that relies on these cells.
fn doubts(cells: [(&TableRow<'_>, Minor); 2], was_tried: bool) -> Vec<&'static str> {
    let cells = || cells.iter().filter_map(|(row, minor)| route::cell(row, *minor));
    let doubts = [
        (cells().any(|cell| cell.depth == Depth::Manifests), MANIFESTS_ALONE),
        (cells().any(|cell| cell.partial), PARTIAL),
        (!was_tried, UNTRIED),
    ];
    doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)).collect()
}

fn steps(tracks: &[Track<'_>], from: Minor, to: Minor) -> Vec<PlanStep> {
    // Each operator's release, and the version on which Helm last stored it.
    let (mut releases, mut steps) = (Vec::from_iter(tracks.iter().map(|track| (track.start, from))), Vec::new());
    for on in (from.0..to.0).map(Minor) {
        let mut add = |action: PlanAction, text: String, caveats: Vec<String>| {
            steps.push(PlanStep { action, kubernetes: on, text, caveats })
        };
        let owned = |doubts: Vec<&str>| doubts.into_iter().map(str::to_owned).collect();
        for ((release, stored_on), track) in releases.iter_mut().zip(tracks) {
            for step in track.moves.iter().filter(|step| step.on == on) {
                let (old, new) = (step.from.id, step.to.id);
                let text =
                    format!("Upgrade {} from {} to {}, on Kubernetes {on}", old.operator, old.edition(), new.edition());
                add(
                    PlanAction::UpgradeOperator,
                    text,
                    owned(doubts([(step.from, on), (step.to, on)], step.tried().is_some())),
                );
                (*release, *stored_on) = (step.to, on);
            }
            if let Some(stored) = route::stored_apis(release, *stored_on, on.next()).next() {
                let text = format!(
                    "Run `helm upgrade` for {} with the same chart, on Kubernetes {on}: {}",
                    release.id, stored.cause
                );
                add(PlanAction::RenewHelmRelease, text, owned(doubts([(release, on); 2], false)));
                *stored_on = on;
            }
        }
        let of_row =
            |row: &TableRow<'_>| doubts([(row, on), (row, on.next())], route::cluster_upgrade(row, on).is_some());
        let caveat = |doubt: &str| {
            let rows =
                Vec::from_iter(releases.iter().filter(|(row, _)| of_row(row).contains(&doubt)).map(|(row, _)| row.id));
            (!rows.is_empty()).then(|| {
                if rows.len() == releases.len() { doubt.to_owned() } else { format!("{}: {doubt}", some_of(&rows, 8)) }
            })
        };
        let caveats = [MANIFESTS_ALONE, PARTIAL, UNTRIED].into_iter().filter_map(caveat).collect();
        add(PlanAction::UpgradeKubernetes, format!("Upgrade Kubernetes from {on} to {}", on.next()), caveats);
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

fn block(block: &route::DeadEnd<'_>) -> Block {
    let (at, before) = (block.at, Minor(block.at.0 - 1));
    let stuck = block.reached.iter().map(|row| {
        let stored = route::stored_apis(row, before, at).next().map(|it| format!("installs on {at}, but {}", it.cause));
        let upgrade = route::cluster_upgrade(row, before).filter(|it| !it.status.works()).and_then(|it| it.cause());
        let upgrade = upgrade.map(|cause| format!("does not survive the upgrade to {at}: {cause}"));
        let said = trouble(row, at).or(stored).or(upgrade);
        format!("{} {}", row.id, said.unwrap_or("is older than another operator needs".to_owned()))
    });
    let unreached = block.out_of_reach.iter().map(|row| {
        let said = trouble(row, before).unwrap_or_else(|| format!("the upgrade to it fails on {before}"));
        format!("{} works on {at}, but {said}", row.id)
    });
    let id = block.reached[0].id;
    let operator = id.operator.clone() + &id.variant.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
    Block { operator, kubernetes: at, reasons: stuck.chain(unreached).collect() }
}

/// Every object of a row that some version up to `to` breaks, once for each cause.
fn changes(row: &TableRow<'_>, from: Minor, to: Minor, with_stored: bool) -> Vec<PlanChange> {
    let (mut changes, mut seen) = (Vec::new(), HashSet::new());
    for cell in row.cells().filter(|cell| (from..=to).contains(&cell.plan.kubernetes)) {
        let is_break = |it: &Finding| {
            it.severity == Severity::Fail || (it.kind == Kind::ApiNotServed && it.severity == Severity::Warn)
        };
        for finding in &cell.findings {
            let stored =
                finding.blocks_helm_on.filter(|by| with_stored && *by <= to && finding.ignored_because.is_none());
            let Some(by) = stored.or(is_break(finding).then_some(cell.plan.kubernetes)) else { continue };
            for place in finding.occurrences().into_iter().filter(|it| seen.insert((it.object.clone(), &finding.cause)))
            {
                changes.push(PlanChange {
                    by,
                    row: row.id.to_string(),
                    object: place.object,
                    file: place.origin.map(|origin| origin.to_string()),
                    cause: finding.cause.clone(),
                    fix: finding.next.clone(),
                });
            }
        }
    }
    changes
}
