//! Each kind of finding and each excuse, from a real run. The judge's own tests read the timelines that this saves.

use std::fs;

use crate::support::*;

fn folder() -> std::path::PathBuf {
    repository().join("harness/tests/verdicts")
}

/// Runs the rows that expected.txt lists for a version, and `others`.
fn run_and_check(project: &Project, version: &str, others: &str) -> Ran {
    let text = fs::read_to_string(folder().join("expected.txt")).unwrap();
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut expected = Vec::from_iter(lines.map(|line| Vec::from_iter(line.split('|').map(str::trim))));
    expected.retain(|fields| fields[1].contains(version));
    let rows = String::from_iter(expected.iter().map(|fields| format!(" --operator {}", fields[0])));
    let ran =
        project.run(&format!("run {version} {}{rows}{others}", shipped("harness/tests/verdicts/matrix.toml"))).exits(1);
    for fields in &expected {
        save(version, fields[0], &project.evidence(ran.cell(fields[0], version), "timeline.jsonl"));
    }
    for fields in &expected {
        assert_mentions(ran.expect(fields[0], version, fields[2]), fields[3]);
    }
    ran
}

fn save(version: &str, row: &str, timeline: &str) {
    if std::env::var_os("SAVE_TIMELINES").is_none() {
        return;
    }
    // Kubernetes' own successful requests are most of a timeline, and no verdict here depends on them.
    let routine = r#""user":"(system:kube-|system:serviceaccount:kube-system|kubernetes-admin).*"code":20"#;
    let routine = regex::Regex::new(routine).unwrap();
    let is_kept = |line: &&str| {
        !routine.is_match(line) || line.contains(r#""resource":"things""#) || line.contains(r#""name":"order""#)
    };
    let lines: String = timeline.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect();
    fs::write(folder().join(format!("timelines/{version}/{row}.jsonl")), lines).unwrap();
}

#[test]
fn running_programs_get_the_right_verdicts_on_an_old_kubernetes() {
    run_and_check(&Project::new(), "1.18", "");
}

#[test]
fn running_programs_get_the_right_verdicts() {
    let project = Project::new();
    let ran = run_and_check(&project, "1.30", " --operator takeover");
    let upgraded = ran.expect("takeover@2", "1.30", "pass");
    save("1.30", "takeover", &project.evidence(upgraded, "upgrade-1-timeline.jsonl"));
    assert_eq!(verdict(&upgraded["upgrades"][0]), "fail operator-exited");

    let evidence = |row: &str, file: &str| project.evidence(ran.cell(row, "1.30"), file);
    assert!(evidence("dying-need", "needs-fragile.log").contains("out of disk"));
    assert!(evidence("lost-update", "objects.yaml").contains(r#""name": "order""#));
    assert!(evidence("lost-update", "events.txt").contains("ScalingReplicaSet"));
    project.assert_nothing_left();
}
