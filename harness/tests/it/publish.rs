//! Shards, merging, diffs, and everything that is rendered from a record.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

const CRON_JOB: &str = "# A job.\napiVersion: batch/v1beta1\nkind: CronJob\nmetadata: {name: a}\n\
    spec: {schedule: '@daily', jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}}\n";

#[test]
fn three_shards_merged_equal_one_run() {
    let project = Project::new();
    project.installing("map", CONFIG_MAP).installing("job", CRON_JOB);
    let whole = project.run("run 1.24,1.25,1.30").exits(1);
    for (shard, exit) in [(1, 0), (2, 1), (3, 1)] {
        project
            .run(&format!("run 1.24,1.25,1.30 --shard {shard}/3 --out s{shard}"))
            .exits(exit)
            .says("1 version tested, 0 untested");
    }
    let merged = project.run("merge s3 s1 s2 --out results").exits(1);
    let lasting = |ran: &Ran| {
        let keys =
            ["operator", "kubernetes", "server_version", "status", "depth", "claim", "findings", "inputs", "reproduce"];
        ran.cells().iter().map(|cell| keys.map(|key| cell[key].clone())).collect::<Vec<_>>()
    };
    assert_eq!(lasting(&merged), lasting(&whole));
    assert_eq!(merged.record["planned"], whole.record["planned"]);
    assert!(project.read("results/index.html").contains("Nothing changed since"));
    project.run("explain job 1.25").says("Evidence: results/cells/").says("works is 1.24");
    project
        .run("plan --from 1.24 --to 1.25 job@current map@current")
        .exits(1)
        .says("job@current blocks 1.25")
        .says("CronJob");

    project.run("merge s1 --out partial").exits(0);
    project.run("merge s1 --out results --deny untested").exits(1).expect("map", "1.25", "untested");
    project.run("run 1.30 --shard 3/3").exits(2).says("gets no cell");
    project.write("job.yaml", CONFIG_MAP).run("run 1.25 --out fixed").exits(0);
    project.run("merge s2 fixed --out both").exits(2).says("job@current on 1.25 has two different results");
    project.run("diff s2 fixed").exits(0).says("Fixes - job@current on 1.25: fail -> pass");
    project.run("diff fixed s2 --format markdown").exits(1).says("### Regressions");
}

#[test]
fn under_github_actions_a_finding_lands_on_its_line() {
    let project = Project::new().with_env("GITHUB_ACTIONS", "true").with_env("GITHUB_STEP_SUMMARY", "summary.md");
    project
        .installing("job", CRON_JOB)
        .run("run 1.30")
        .exits(1)
        .says("::error file=job.yaml,line=2,title=job@current%3A fail on 1.30::");
    assert!(project.read("summary.md").contains("| job | current | manifests | ❌"));
}

#[test]
fn hostile_text_stays_text_in_every_output() {
    let project = Project::new().with_env("GITHUB_ACTIONS", "true");
    project.write("in/matrix.json", hostile_record(1, 2).to_string());
    let ran = project.run("merge in --out results").exits(1);
    let commands: Vec<&str> =
        ran.stdout.lines().chain(ran.stderr.lines()).filter(|it| it.trim_start().starts_with("::")).collect();
    assert!(commands.len() == 1 && commands[0].starts_with("::error title="), "{commands:?}");
    let badge = fs::read_dir(project.path("results/badges")).unwrap().next().unwrap().unwrap().path();
    for xml in [project.read("results/junit.xml"), fs::read_to_string(badge).unwrap()] {
        let document = roxmltree::Document::parse(&xml).unwrap();
        assert!(document.descendants().all(|it| !it.has_tag_name("script")));
        assert!(document.descendants().filter_map(|it| it.text()).any(|it| it.contains("<script>")));
    }
    let (page, markdown) = (project.read("results/index.html"), project.read("results/matrix.md"));
    assert_eq!(page.matches("<script").count(), 2);
    assert!(!markdown.contains("<script") && [&page, &markdown, &ran.stdout].iter().all(|it| !it.contains('\x1b')));
    let bars = |line: &str| line.replace("\\|", "").matches('|').count();
    assert_eq!(markdown.lines().take(3).map(bars).collect::<Vec<_>>(), [6; 3]);
}

#[test]
fn merge_copies_no_evidence_from_outside_its_inputs() {
    let (project, mut record) = (Project::new(), hostile_record(1, 1));
    record["cells"][0]["evidence"] = json!("cells/../../private");
    project.write("private/key", "x").write("in/cells/x", "").write("in/matrix.json", record.to_string());
    project.run("merge in --out out/results").exits(1);
    assert_eq!(project.record("out/results")["cells"][0]["evidence"], Value::Null);
    assert!(!project.path("out/private").exists());
}

#[test]
fn an_injected_table_is_checked_and_renewed() {
    let project = Project::new();
    project.write("results/matrix.json", hostile_record(1, 2).to_string());
    project.write("README.md", "a\n<!-- kubematrix:start -->\n<!-- kubematrix:end -->\nb\n").write("plain.md", "a\n");
    project.run("report --inject README.md --check").exits(1).says("stale");
    project.run("report --inject README.md").exits(0);
    project.run("report --inject README.md --check").exits(0);
    assert!(project.read("README.md").contains("| Operator |") && project.read("README.md").ends_with("end -->\nb\n"));
    project.run("report --inject plain.md").exits(2).says("kubematrix:start");
}

/// The fixture is what a release wrote. It is never edited.
#[test]
fn format_1_opens_whole_and_a_newer_format_is_refused() {
    let (project, text) = (Project::new(), include_str!("../fixtures/format-1.json"));
    let shown = project.write("results/matrix.json", text).run("report --format json").exits(0);
    assert_eq!(serde_json::from_str::<Value>(&shown.stdout).unwrap(), shown.record);
    project.write("results/matrix.json", r#"{"format": 2}"#).run("report").exits(2).says("upgrade kubematrix");
}

#[test]
fn the_published_schemas_and_table_are_current() {
    let project = Project::new();
    for name in ["matrix", "scenario", "results"] {
        let published = fs::read_to_string(repository().join(format!("schemas/{name}.json"))).unwrap();
        assert_eq!(project.run(&format!("schema {name}")).stdout, published, "run `just schemas`");
    }
    project
        .run(&format!("report '{0}/results' --inject '{0}/docs/shipped-matrix.md' --check", repository().display()))
        .exits(0);
    project.run("completions bash").exits(0).says("--shard");
}

#[test]
fn the_readmes_ranges_are_those_of_the_ecosystems_badges() {
    let read = |path: &str| fs::read_to_string(repository().join(path)).unwrap();
    let readme = read("README.md");
    let table = readme.split_once("| Fails on |\n").unwrap().1.lines().skip(1).take_while(|line| !line.is_empty());
    let rows = Vec::from_iter(table.map(|line| Vec::from_iter(line.trim_matches('|').split('|').map(str::trim))));
    assert!(rows.len() > 3, "{rows:?}");
    for row in rows {
        let [project, release, depth, works, fails] = row[..] else { panic!("{row:?}") };
        let badge = read(&format!("results/ecosystem/badges/{project}-{}.svg", release.replace('.', "-")));
        let fails = if fails.is_empty() { String::new() } else { format!("; ✗ {fails}") };
        assert!(badge.contains(&format!("; ✓ {works} ({depth} only){fails}</title>")), "{row:?} beside {badge}");
    }
}
