//! The steps that `check --suggest` has tested.

use kubematrix_model::{
    prose::join,
    record::{Depth, ReleaseChange, Suggestion, table::TableRow},
    version::{Minor, spell},
};

use super::step::{PlanAction, PlanEdit, PlanStep, UNTRIED, manifests_alone};

fn step(suggestion: &Suggestion, change: &ReleaseChange) -> PlanStep {
    let action = match (&change.version, &change.value) {
        _ if change.loss.is_some() => PlanAction::Blocker,
        (Some(_), _) => PlanAction::UpgradeOperator,
        (None, Some(_)) => PlanAction::SetValue,
        (None, None) => PlanAction::RenewHelmRelease,
    };
    let edits = change.edit.iter().map(|it| PlanEdit {
        file: it.origin.as_ref().map(ToString::to_string),
        fix: Some(it.text.clone()),
        ..PlanEdit::default()
    });
    let upgrade = change.depth.map(|_| format!("this upgrade on {}, and ", change.on)).unwrap_or_default();
    let running = if change.depth > Some(Depth::Manifests) { ", and its images running" } else { "" };
    let doubt = match change.depth {
        None => Some(UNTRIED.to_owned()),
        Some(depth) => (depth == Depth::Manifests).then(|| manifests_alone(&change.idle_controllers)),
    };
    PlanStep {
        commands: change.commands.clone(),
        edits: edits.collect(),
        tested: Some(format!("{upgrade}an install on {}, with your values{running}", spell(&change.installed_on))),
        notes: Vec::from_iter((!change.effects.is_empty()).then(|| format!("the value {}", change.effects.join("; ")))),
        caveats: change.warnings.iter().cloned().chain(doubt).collect(),
        ..PlanStep::new(action, change.on, format!("{}: {change}", suggestion.row)).of_row(&suggestion.row)
    }
}

/// What the search says besides its changes.
pub fn remarks(suggestion: &Suggestion) -> Vec<String> {
    let is_suggested = |version: &String| suggestion.changes.iter().any(|it| it.version.as_ref() == Some(version));
    let newest = suggestion.newest.iter().map(|newest| match &newest.problem {
        _ if is_suggested(&newest.version) => format!("{} is the newest chart", newest.version),
        None => format!("the newest chart, {}, works too", newest.version),
        Some(problem) => format!("the newest chart, {}, would not do: {problem}", newest.version),
    });
    suggestion.notes.iter().cloned().chain(newest).collect()
}

/// Those that a cluster needs to get to `to`. `row` is the release as it is today.
pub fn steps(suggestion: &Suggestion, row: &TableRow<'_>, from: Minor, to: Minor) -> Vec<PlanStep> {
    let changes = Vec::from_iter(suggestion.changes.iter().filter(|it| it.needed_by <= to));
    let mut steps =
        Vec::from_iter(changes.iter().map(|it| PlanStep { kubernetes: it.on.max(from), ..step(suggestion, it) }));
    if let Some((first, change)) = steps.first_mut().zip(changes.first()) {
        let by = change.needed_by;
        let breaks = row.breaks(from, by).into_iter().filter(|it| it.is_blocker).map(|it| it.finding);
        let mut causes = Vec::from_iter(breaks.map(|it| &it.cause));
        if causes.is_empty() {
            causes.extend(row.stored_apis(from, by).map(|it| &it.cause));
        }
        first.notes.insert(0, format!("needed by {by}: {}", join(std::collections::BTreeSet::from_iter(causes), "; ")));
        first.notes.extend(remarks(suggestion));
        first.alternative = suggestion.alternative.as_ref().map(|it| step(suggestion, it).into());
    }
    steps
}
