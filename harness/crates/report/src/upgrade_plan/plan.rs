//! An [`UpgradePlan`]: every step from one Kubernetes to a later one, in order, with those that nothing could be tested for.

use std::collections::{BTreeMap, BTreeSet};

use kubematrix_model::{
    prose::count,
    record::{
        Cell, Depth, Suggestion,
        table::{Table, TableRow},
    },
    version::Minor,
};
use serde::Serialize;

use super::{
    mending, route,
    route::DeadEnd,
    step::{PlanAction, PlanEdit, PlanStep, UNTRIED, manifests_alone},
    suggested, tracks,
    tracks::Track,
};

#[derive(Serialize)]
pub struct UpgradePlan {
    pub from: Minor,
    pub to: Minor,
    /// How far the cluster gets before the first blocker.
    pub reaches: Minor,
    pub installed: Vec<String>,
    pub at_the_end: Vec<String>,
    /// The day on which upstream's patches end, for each version on the way that has one.
    pub end_of_life: BTreeMap<Minor, &'static str>,
    /// What is true of the whole plan.
    pub caveats: Vec<String>,
    pub steps: Vec<PlanStep>,
}

pub struct Planner<'a> {
    pub table: &'a Table<'a>,
    pub suggestions: &'a [Suggestion],
    pub from: Minor,
    pub to: Minor,
}

impl UpgradePlan {
    pub fn blockers(&self) -> usize {
        self.steps.iter().filter(|step| step.action == PlanAction::Blocker).count()
    }
}

/// The caveats of a step that relies on these cells.
fn doubts<'a>(cells: impl Iterator<Item = &'a Cell>, was_tried: bool) -> Vec<String> {
    let cells = Vec::from_iter(cells.filter(|cell| cell.status.is_verdict()));
    let controllers = BTreeSet::from_iter(cells.iter().flat_map(|cell| cell.idle_controllers.clone()));
    let doubts = [
        (cells.iter().any(|cell| cell.depth == Depth::Manifests), manifests_alone(&Vec::from_iter(controllers))),
        (cells.iter().any(|cell| cell.partial), "some scenarios could not run".to_owned()),
        (!was_tried, UNTRIED.to_owned()),
    ];
    doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)).collect()
}

/// What is true of each of several steps is said once.
fn take_shared_caveats(label: &str, mut steps: Vec<&mut PlanStep>) -> Vec<String> {
    let is_shared = |caveat: &&String| steps.len() > 1 && steps.iter().all(|step| step.caveats.contains(caveat));
    let shared = Vec::from_iter(steps.iter().take(1).flat_map(|step| &step.caveats).filter(is_shared).cloned());
    steps.iter_mut().for_each(|step| step.caveats.retain(|caveat| !shared.contains(caveat)));
    shared.iter().map(|caveat| format!("{label}: {caveat}")).collect()
}

impl<'a> Planner<'a> {
    /// With nothing `installed`, it plans for every operator in the table.
    pub fn plan(&self, installed: Vec<&'a TableRow<'a>>) -> UpgradePlan {
        let Self { table, from, to, .. } = *self;
        let installed = if installed.is_empty() { tracks::oldest_working(table, from) } else { installed };
        let installed = tracks::with_needs(table, installed);
        let (judged, unjudged): (Vec<_>, Vec<_>) =
            installed.iter().copied().partition(|row| row.cells().any(|cell| cell.status.is_verdict()));
        let tracks = tracks::of(table, &judged, from, to);
        let mut steps = Vec::from_iter(self.unjudged(&unjudged));
        steps.extend(tracks.iter().flat_map(|track| self.steps_of(track)));
        steps.extend(from.through(to.previous()).map(|on| self.cluster_upgrade(&tracks, on)));
        steps.sort_by_key(|step| (step.kubernetes, step.action == PlanAction::UpgradeKubernetes));

        let mut caveats = take_shared_caveats("Every step", steps.iter_mut().collect());
        let is_tested_move =
            |step: &&mut PlanStep| step.action == PlanAction::UpgradeKubernetes && step.tested.is_some();
        caveats.extend(take_shared_caveats(
            "Every tested step of Kubernetes",
            steps.iter_mut().filter(is_tested_move).collect(),
        ));
        UpgradePlan {
            from,
            to,
            reaches: steps.iter().find(|step| step.action == PlanAction::Blocker).map_or(to, |step| step.kubernetes),
            installed: installed.iter().map(|row| row.id.to_string()).collect(),
            at_the_end: tracks.iter().map(|track| self.last_release(track)).collect(),
            end_of_life: from.through(to).filter_map(|minor| Some((minor, minor.end_of_life()?))).collect(),
            caveats,
            steps,
        }
    }

    fn suggestion(&self, track: &Track<'_>) -> Option<&'a Suggestion> {
        self.suggestions
            .iter()
            .find(|it| it.row == *track.start.id)
            .filter(|it| it.changes.iter().all(|it| it.needed_by > self.from))
    }

    fn last_release(&self, track: &Track<'_>) -> String {
        let changes =
            self.suggestion(track).into_iter().flat_map(|it| &it.changes).filter(|it| it.needed_by <= self.to);
        let mut id = track.leaving(self.to).id.clone();
        id.release = changes.filter_map(|it| it.version.clone()).next_back().unwrap_or(id.release);
        id.to_string()
    }

    fn unjudged(&self, rows: &[&TableRow<'_>]) -> Option<PlanStep> {
        let edit = |row: &&TableRow<'_>| PlanEdit {
            object: Some(row.id.to_string()),
            cause: row.cells().find_map(Cell::cause).map(str::to_owned),
            ..PlanEdit::default()
        };
        let text = format!("Check {} that could not be judged", count(rows.len(), "row"));
        let step =
            PlanStep { edits: rows.iter().map(edit).collect(), ..PlanStep::new(PlanAction::Blocker, self.from, text) };
        (!rows.is_empty()).then_some(step)
    }

    fn steps_of(&self, track: &Track<'a>) -> Vec<PlanStep> {
        let (from, to, start) = (self.from, self.to, track.start);
        let mut steps = match self.suggestion(track).filter(|it| !it.changes.is_empty()) {
            Some(suggestion) => {
                let mut steps = suggested::steps(suggestion, start, from, to);
                let text = format!(
                    "{} blocks {}: nothing was found that takes it further",
                    start.id,
                    suggestion.reaches.next()
                );
                steps.extend(
                    (suggestion.reaches < to && self.table.tested_versions().last() > Some(&suggestion.reaches))
                        .then(|| PlanStep::new(PlanAction::Blocker, suggestion.reaches, text).of_row(start.id)),
                );
                steps
            }
            None => {
                let mut steps = self.upgrades(track);
                steps.extend(track.dead_end.iter().flat_map(|end| self.blockers(track, end)));
                steps
            }
        };
        if track.moves.is_empty() {
            steps.extend(mending::steps(start, from, to, false));
        }
        steps
    }

    /// From one of the table's releases to the next, or to the same one again.
    fn upgrades(&self, track: &Track<'a>) -> Vec<PlanStep> {
        let (mut steps, mut stored_on) = (Vec::new(), self.from);
        let last = track.dead_end.as_ref().map_or(self.to, |end| end.at.previous());
        for on in self.from.through(last.previous()) {
            for step in track.moves.iter().filter(|step| step.on == on) {
                let (old, new) = (step.from.id, step.to.id);
                let text =
                    format!("Upgrade {} from {} to {}, on Kubernetes {on}", old.operator, old.edition(), new.edition());
                steps.push(PlanStep {
                    tested: step.tried().map(|_| format!("this upgrade on {on}")),
                    caveats: doubts(
                        [step.from, step.to].into_iter().filter_map(|row| route::cell(row, on)),
                        step.tried().is_some(),
                    ),
                    ..PlanStep::new(PlanAction::UpgradeOperator, on, text).of_row(old)
                });
                stored_on = on;
            }
            let release = track.leaving(on);
            if let Some(stored) = release.stored_apis(stored_on, on.next()).next() {
                let text = format!(
                    "Run `helm upgrade` for {} with the same chart, on Kubernetes {on}: {}",
                    release.id, stored.cause
                );
                let caveats = doubts(route::cell(release, on).into_iter(), false);
                steps.push(PlanStep {
                    caveats,
                    ..PlanStep::new(PlanAction::RenewHelmRelease, on, text).of_row(release.id)
                });
                stored_on = on;
            }
        }
        steps
    }

    fn blockers(&self, track: &Track<'a>, end: &DeadEnd<'a>) -> Vec<PlanStep> {
        let (row, on) = (track.leaving(self.to), end.at.previous().max(self.from));
        let since = track.moves.last().map_or(self.from, |it| it.on);
        let mut steps = mending::steps(row, since, self.to, true);
        let has_objects = steps.first().is_some_and(|step| step.kubernetes <= on);
        if !has_objects {
            let is_judged = route::cell(row, end.at).is_some_and(|cell| cell.status.is_verdict());
            let text = format!("{} {} {}", row.id, if is_judged { "blocks" } else { "could not be judged on" }, end.at);
            steps.insert(0, PlanStep::new(PlanAction::Blocker, on, text).of_row(row.id));
        }
        steps[0].notes.extend(mending::reasons(end, Some(row).filter(|_| has_objects)));
        match self.suggestion(track) {
            Some(suggestion) => steps[0].notes.extend(suggested::remarks(suggestion)),
            None if row.cells().any(|cell| cell.plan.is_packaged) => {
                steps[0].notes.push("`kubematrix check --suggest` searches for one, and tests the upgrade".to_owned())
            }
            None => {}
        }
        steps
    }

    fn cluster_upgrade(&self, tracks: &[Track<'a>], on: Minor) -> PlanStep {
        let next = on.next();
        let text = format!(
            "Upgrade Kubernetes from {on} to {}: the control plane, and then the nodes",
            self.table.heading(next)
        );
        let mut step = PlanStep::new(PlanAction::UpgradeKubernetes, on, text);
        if !self.table.tested_versions().contains(&next) {
            step.caveats.push(format!(
                "NOT TESTED: nothing ran on {next}; only the APIs that it is known to remove were taken into account"
            ));
            return step;
        }
        let is_mended = |track: &Track<'_>| self.suggestion(track).is_some_and(|it| it.reaches >= next);
        let working = Vec::from_iter(tracks.iter().filter(|it| is_mended(it) || route::works(it.leaving(on), next)));
        let others = Vec::from_iter(working.iter().filter(|it| self.suggestion(it).is_none()).map(|it| it.leaving(on)));
        step.tested =
            Some(format!("{} of {} on {next}, as they are by then", working.len(), count(tracks.len(), "row")));
        let was_tried =
            others.len() == working.len() && others.iter().all(|row| route::cluster_upgrade(row, on).is_some());
        step.caveats = doubts(others.iter().filter_map(|row| route::cell(row, next)), was_tried);
        step
    }
}
