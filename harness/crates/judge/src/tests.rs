//! The judge on timelines that real runs saved, with no server. `just timelines` records them again.

use std::{fs, path::Path};

use kubematrix_model::{
    Criteria, Policy,
    record::{Kind, Severity},
    timeline::{Event, Timeline},
};

use crate::{Verdict, judge};

fn file(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/verdicts").join(name)).unwrap()
}

fn saved(version: &str, row: &str) -> Timeline {
    Timeline::from_lines(&file(&format!("timelines/{version}/{row}.jsonl"))).unwrap()
}

/// The status, then the kinds of the findings other than notes.
fn summary(verdict: &Verdict) -> String {
    let kinds = verdict.findings.iter().filter(|it| it.severity != Severity::Note).map(|it| it.kind.to_string());
    let mut words = Vec::from_iter([verdict.status.to_string()].into_iter().chain(kinds));
    words.dedup();
    words.join(" ")
}

/// What a user is told: why it is untested, what was found, and what was and was not seen.
fn sentences(verdict: &Verdict) -> impl Iterator<Item = &String> {
    let findings = verdict.findings.iter().flat_map(|finding| [&finding.cause, &finding.message, &finding.next]);
    verdict.reason.iter().chain(findings).chain(&verdict.notes).chain(&verdict.unchecked)
}

#[test]
fn each_saved_timeline_gets_its_verdict() {
    for line in file("expected.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [row, versions, expected, words] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        for version in versions.split(' ') {
            let verdict = judge(&Criteria::default(), &saved(version, row));
            assert_eq!(summary(&verdict), expected, "{row} on {version}: {verdict:#?}");
            assert!(
                sentences(&verdict).any(|it| it.contains(words)),
                "{row} on {version}: no `{words}` in {verdict:#?}"
            );
        }
    }
}

#[test]
fn the_old_release_proves_nothing_about_the_new_one() {
    let criteria =
        Criteria { before_upgrade: Some(("takeover@1".to_owned(), Policy::default())), ..Criteria::default() };
    let mut timeline = saved("1.30", "takeover");
    assert_eq!(summary(&judge(&criteria, &timeline)), "fail operator-exited");
    // The same exits with no upgrade before them would be the old release's.
    timeline.entries.retain(|entry| !matches!(entry.event, Event::UpgradeBegan));
    assert!(
        judge(&criteria, &timeline).reason.unwrap().starts_with("takeover@1 did not work on 1.30 before the upgrade")
    );
}

#[test]
fn a_restart_that_has_not_got_as_far_is_no_recovery() {
    let mut timeline = saved("1.30", "recovers");
    timeline.entries.retain(|entry| !matches!(&entry.event, Event::Request(request) if request.verb == "watch"));
    assert_eq!(summary(&judge(&Criteria::default(), &timeline)), "fail operator-exited");
}

#[test]
fn real_nodes_take_away_the_excuses_that_are_about_their_absence() {
    for row in ["dies-dialling", "dials-a-service", "exec", "missing-library"] {
        let mut timeline = saved("1.30", row);
        timeline.capabilities.runs_pods = true;
        assert!(summary(&judge(&Criteria::default(), &timeline)).starts_with("fail"), "{row}");
    }
}

#[test]
fn a_row_decides_what_a_warning_weighs_and_check_forgives_a_missing_kind() {
    let with = |policy: Policy| summary(&judge(&Criteria { policy, ..Criteria::default() }, &saved("1.30", "drift")));
    assert_eq!(with(Policy { fatal: vec![Kind::Drift], ..Policy::default() }), "fail drift");
    assert_eq!(with(Policy { allow: vec![Kind::Drift], ..Policy::default() }), "pass");
    let lenient = judge(&Criteria { is_lenient: true, ..Criteria::default() }, &saved("1.30", "missing-own-kind"));
    assert_eq!(lenient.findings[0].kind, Kind::MissingDependency);
}
