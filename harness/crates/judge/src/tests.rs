//! The judge on timelines that real runs saved, with no server. `just timelines` records them again.

use std::{fs, path::Path};

use kubematrix_model::{
    Policy,
    timeline::{Entry, Limitation},
};

use super::*;

fn file(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/verdicts").join(name)).unwrap()
}

fn saved(row: &str) -> Timeline {
    Timeline::from_lines(&file(&format!("timelines/{row}.jsonl"))).unwrap()
}

/// The status, then the kinds of the findings other than notes.
fn summary(verdict: &Verdict) -> String {
    let kinds = verdict.findings.iter().filter(|it| it.severity != Severity::Note).map(|it| it.kind.to_string());
    let mut words = Vec::from_iter([verdict.status.to_string()].into_iter().chain(kinds));
    words.dedup();
    words.join(" ")
}

fn summary_of(timeline: &Timeline) -> String {
    summary(&judge(&Criteria::default(), timeline))
}

#[test]
fn each_saved_timeline_gets_its_verdict() {
    for line in file("expected.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [row, expected, words] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else { panic!("{line}") };
        let verdict = judge(&Criteria::default(), &saved(row));
        assert_eq!(summary(&verdict), expected, "{row}: {verdict:#?}");
        assert!(format!("{verdict:?}").contains(words), "{row}: no `{words}` in {verdict:#?}");
    }
}

#[test]
fn the_old_release_proves_nothing_about_the_new_one() {
    let criteria =
        Criteria { before_upgrade: Some(("takeover@1".to_owned(), Policy::default())), ..Criteria::default() };
    let mut timeline = saved("takeover");
    assert_eq!(summary(&judge(&criteria, &timeline)), "fail operator-exited");
    // The same exits with no upgrade before them would be the old release's.
    timeline.entries.retain(|entry| !matches!(entry.event, Event::UpgradeBegan));
    assert!(
        judge(&criteria, &timeline).reason.unwrap().starts_with("takeover@1 did not work on 1.30 before the upgrade")
    );
}

#[test]
fn a_restart_that_has_not_got_as_far_is_no_recovery() {
    let mut timeline = saved("recovers");
    timeline.entries.retain(|entry| !matches!(&entry.event, Event::Request(request) if request.verb == "watch"));
    assert_eq!(summary_of(&timeline), "fail operator-exited");
}

#[test]
fn real_nodes_take_away_the_excuses_that_are_about_their_absence() {
    for row in ["dies-dialling", "dials-a-service", "exec", "missing-library"] {
        let mut timeline = saved(row);
        timeline.capabilities.runs_pods = true;
        assert!(summary_of(&timeline).starts_with("fail"), "{row}");
    }
}

#[test]
fn a_port_that_is_taken_excuses_only_a_process_with_no_sandbox() {
    let text = file("timelines/no-sidecar.jsonl")
        .replace("dial tcp 127.0.0.1:6379: connection refused", "listen: address already in use");
    let mut timeline = Timeline::from_lines(&text).unwrap();
    assert_eq!(summary_of(&timeline), "fail operator-exited");
    timeline.entries.push(Entry { at: 0.0, event: Event::Limitation(Limitation::NoSandbox(String::new())) });
    assert_eq!(summary_of(&timeline), "untested");
}

#[test]
fn a_retry_that_succeeds_is_no_finding() {
    for row in ["lost-update", "forbidden"] {
        let mut timeline = saved(row);
        let failed = timeline.entries.iter().enumerate().rev().find_map(|(index, entry)| match &entry.event {
            Event::Request(request) if [403, 409].contains(&request.code) && request.agent.starts_with("curl") => {
                Some((index, entry.at, request.clone()))
            }
            _ => None,
        });
        let (index, at, failed) = failed.unwrap();
        let retry = kubematrix_model::timeline::Request { code: 200, answer: failed.sent.clone(), ..*failed };
        timeline.entries.insert(index + 1, Entry { at: at + 0.001, event: Event::Request(retry.into()) });
        assert_eq!(summary_of(&timeline), "fail expectation", "{row}");
    }
}

#[test]
fn a_row_decides_what_a_warning_weighs_and_check_forgives_a_missing_kind() {
    let with = |policy: Policy| summary(&judge(&Criteria { policy, ..Criteria::default() }, &saved("drift")));
    assert_eq!(with(Policy { fatal: vec![Kind::Drift], ..Policy::default() }), "fail drift");
    assert_eq!(with(Policy { allow: vec![Kind::Drift], ..Policy::default() }), "pass");
    let lenient = judge(&Criteria { is_lenient: true, ..Criteria::default() }, &saved("missing-own-kind"));
    assert_eq!(lenient.findings[0].kind, Kind::MissingDependency);
}

#[test]
fn an_update_that_loses_to_a_deletion_is_no_finding() {
    let mut timeline = saved("lost-update");
    let lost = timeline.entries.iter().enumerate().find_map(|(index, entry)| match &entry.event {
        Event::Request(request) if request.code == 409 && request.agent.starts_with("curl") => {
            Some((index, entry.at, request.clone()))
        }
        _ => None,
    });
    let (index, at, lost) = lost.unwrap();
    let deletion = kubematrix_model::timeline::Request {
        code: 200,
        verb: "delete".to_owned(),
        user: "someone".to_owned(),
        ..lost.without_bodies()
    };
    timeline.entries.insert(index, Entry { at, event: Event::Request(deletion.into()) });
    assert_eq!(summary_of(&timeline), "fail expectation");
}

#[test]
fn a_pod_that_the_server_gave_no_verdict_on_is_not_a_pass() {
    let mut timeline = saved("recovers");
    let refusal = kubematrix_model::Refusal { code: 504, message: "Timeout".to_owned(), causes: Vec::new() };
    let concern = kubematrix_model::timeline::Concern {
        object: Default::default(),
        origin: kubematrix_model::Origin { file: String::new(), line: 0 },
        hook: None,
        is_idle: false,
        problem: kubematrix_model::timeline::Problem::PodNotJudged(refusal),
    };
    timeline.entries.insert(1, Entry { at: 0.0, event: Event::Concern(concern.into()) });
    assert_eq!(summary_of(&timeline), "untested");
}
