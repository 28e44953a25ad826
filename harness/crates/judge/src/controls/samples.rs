//! Did this Kubernetes change what the operator does? The control is the same release with the same samples on other
//! versions. Each difference is shown beside the nearest version that did better, so that a break is seen on every later
//! version too. Objects are compared by kind and number, since names and values may vary from run to run.

use std::collections::BTreeSet;

use kubematrix_model::{
    apis,
    prose::some_of,
    record::{Cell, Finding, Kind, MadeObject, Sample, Samples, Severity},
    version::Minor,
};

use crate::fold;

/// How many of these there are at one moment is a matter of chance.
const PASSING_KINDS: [&str; 3] = ["Pod", "Job", "ControllerRevision"];
const ADVICE: &str = "compare the operator's requests and log on the two versions, in each cell's evidence";

/// Its samples, unless it has failed in some way that would account for any difference.
fn usable(cell: &Cell) -> Option<&Samples> {
    let fails_otherwise =
        cell.findings.iter().any(|it| it.severity == Severity::Fail && it.kind != Kind::SampleDiffers);
    cell.samples.as_ref().filter(|_| {
        cell.status.is_verdict() && cell.status != kubematrix_model::record::Status::Flaky && !fails_otherwise
    })
}

pub fn compare(cells: &mut [&mut Cell]) {
    for place in 0..cells.len() {
        let cell = &*cells[place];
        let Some(samples) = usable(cell) else { continue };
        let here = cell.plan.kubernetes;
        let others = cells
            .iter()
            .filter(|it| it.plan.row == cell.plan.row && it.plan.kubernetes != here && it.depth == cell.depth);
        let mut controls = Vec::from_iter(others.filter_map(|other| Some((other.plan.kubernetes, usable(other)?))));
        let compared_with = Vec::from_iter(controls.iter().map(|(there, _)| *there));
        controls.sort_by_key(|(there, _)| (there.0.abs_diff(here.0), *there));
        let mut causes = BTreeSet::new();
        let mut findings =
            Vec::from_iter(controls.iter().flat_map(|(there, control)| differences(samples, here, control, *there)));
        findings.retain(|finding| causes.insert(finding.cause.clone()));
        let cell = &mut *cells[place];
        cell.samples.iter_mut().for_each(|samples| samples.compared_with.clone_from(&compared_with));
        cell.findings.retain(|finding| finding.kind != Kind::SampleDiffers);
        cell.findings.extend(findings);
        cell.findings.sort_by_key(|finding| finding.severity);
        cell.status = fold::status(&cell.findings);
    }
}

fn differences(samples: &Samples, here: Minor, control: &Samples, there: Minor) -> Vec<Finding> {
    let sides = Sides { here, there, severity: samples.severity.unwrap_or(Severity::Warn) };
    let mut findings = Vec::new();
    for (sample, other) in
        samples.each.iter().filter_map(|it| Some((it, control.each.iter().find(|other| other.object == it.object)?)))
    {
        findings.extend(sides.failure(sample, other));
        if sample.refusal.is_none() {
            findings.extend(sides.missing(&sample.object, &sample.made, &other.made));
        }
    }
    findings.extend(sides.missing("the samples", &samples.unowned, &control.unowned));
    findings
}

struct Sides {
    here: Minor,
    there: Minor,
    /// Of an object that is not made.
    severity: Severity,
}

impl Sides {
    fn failure(&self, sample: &Sample, control: &Sample) -> Option<Finding> {
        let (Self { here, there, .. }, name) = (self, &sample.object);
        let (cause, other_side, quote) = match (&sample.refusal, control.readiness()) {
            (Some(refusal), _) if control.refusal.is_none() => {
                (format!("the sample {name} is refused"), "accepted", refusal.clone())
            }
            (None, Some(ready)) if sample.readiness().is_none() => {
                let status = sample.conditions.get(ready).map_or("not set", String::as_str);
                let quote = format!("on {there}: {ready} is True\non {here}: {ready} is {status} {}", sample.message);
                (format!("the sample {name} does not become {ready}"), ready, quote)
            }
            _ => return None,
        };
        let finding = Finding::new(Kind::SampleDiffers, Severity::Fail, &cause);
        Some(
            finding
                .saying(format!("{cause} on {here}, and is {other_side} on {there}"))
                .quoting(&quote)
                .advising(ADVICE),
        )
    }

    /// One finding for each kind of which fewer are made here.
    fn missing(&self, owner: &str, made: &[MadeObject], control: &[MadeObject]) -> Vec<Finding> {
        let Self { here, there, severity } = *self;
        let possible = control.iter().filter(|it| apis::may_be_served(&it.api_version, &it.kind, here.0));
        let of_kind = |kind: &str| {
            let [ours, theirs] = [made, control]
                .map(|all| Vec::from_iter(all.iter().filter(|it| it.kind == kind).map(|it| it.name.as_str())));
            if ours.len() >= theirs.len() || (!ours.is_empty() && PASSING_KINDS.contains(&kind)) {
                return None;
            }
            let (how_many, own) =
                if ours.is_empty() { ("no", "none".to_owned()) } else { ("too few of", some_of(&ours, 10)) };
            let cause = format!("the operator makes {how_many} {kind} for {owner}");
            let finding = Finding::new(Kind::SampleDiffers, severity, &cause)
                .saying(format!("{cause}; on {there} it makes {}", theirs.len()));
            Some(finding.quoting(&format!("on {there}: {}\non {here}: {own}", some_of(&theirs, 10))).advising(ADVICE))
        };
        BTreeSet::from_iter(possible.map(|it| it.kind.as_str())).into_iter().filter_map(of_kind).collect()
    }
}

#[cfg(test)]
mod tests {
    use kubematrix_model::record::Status::{self, Fail, Pass, Warn};

    use super::*;

    /// For each version: the status of `Ready`, and the API version and kind of each object that was made.
    fn cells(versions: &[(u16, &str, &[&str])]) -> Vec<Cell> {
        let mut cells = crate::samples::sketch(&[("a@1", &"p".repeat(versions.len()))]).cells;
        for (cell, (minor, ready, made)) in cells.iter_mut().zip(versions) {
            let made = made.iter().flat_map(|it| it.split_once(' ')).map(|(api_version, kind)| MadeObject {
                kind: kind.to_owned(),
                name: format!("x-{minor}"),
                api_version: api_version.to_owned(),
            });
            let sample = Sample {
                conditions: [("Ready".to_owned(), (*ready).to_owned())].into(),
                made: made.collect(),
                ..Sample::default()
            };
            cell.samples = Some(Samples { each: vec![sample], ..Samples::default() });
            cell.plan.kubernetes = Minor(*minor);
        }
        cells
    }

    fn statuses(cells: &mut [Cell]) -> Vec<Status> {
        crate::compare(cells);
        cells.iter().map(|cell| cell.status).collect()
    }

    #[test]
    fn a_break_shows_on_every_later_version_and_goes_with_its_control() {
        let budget = ["policy/v1beta1 PodDisruptionBudget"];
        let mut cells = cells(&[(24, "True", &budget), (25, "True", &[]), (26, "True", &[]), (27, "False", &[])]);
        assert_eq!(statuses(&mut cells), [Pass, Warn, Warn, Fail]);
        let once = cells.clone();
        statuses(&mut cells);
        assert_eq!(cells, once);
        assert_eq!(statuses(&mut cells[3..]), [Pass]);
    }

    #[test]
    fn other_names_other_api_versions_and_kinds_that_are_gone_are_no_difference() {
        let old = ["policy/v1beta1 PodDisruptionBudget", "policy/v1beta1 PodSecurityPolicy", "v1 Pod", "v1 Pod"];
        let new =
            ["policy/v1 PodDisruptionBudget", "admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy", "v1 Pod"];
        assert_eq!(statuses(&mut cells(&[(20, "False", &old), (30, "False", &new)])), [Pass, Pass]);
    }
}
