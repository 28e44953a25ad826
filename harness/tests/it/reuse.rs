//! A cluster that is reset gives the verdicts of a fresh one, and `--resume` only keeps what is unchanged.

use crate::support::*;

#[test]
fn hostile_rows_leave_no_trace() {
    let project = hostile::project(Project::new(), None);
    let ran = project.run("run 1.24,1.34 --jobs 1").exits(0).says("36 pass");
    for version in ["1.24", "1.34"] {
        let history = |row: &str| project.evidence(ran.cell(&format!("after-{row}"), version), "cluster.txt");
        for row in ["webhook", "finalizer", "api-service", "role", "addresses", "crd"] {
            assert_eq!(history(row), "The cluster was reset after another cell.\n", "{row} {version}");
        }
        for row in hostile::STICKY.into_iter().filter(|row| (*row, version) != ("policy", "1.24")) {
            assert!(history(row).contains("could not be reset"), "{row} {version}");
        }
    }
}

#[test]
fn rows_in_any_order_give_the_table_of_fresh_clusters() {
    let fresh = hostile::project(Project::new(), None).run("run 1.30 --fresh").exits(0).verdicts();
    for seed in [1, 2] {
        assert_eq!(hostile::project(Project::new(), Some(seed)).run("run 1.30 --jobs 1").verdicts(), fresh, "{seed}");
    }
}

#[test]
fn a_policy_holds_from_the_step_that_applies_it_until_its_scenario_ends() {
    let project = Project::new();
    project
        .write("a/policy.yaml", hostile::POLICY)
        .write("a/scenario.yaml", format!("steps:\n- apply: policy.yaml\n- reject: {CONFIG_MAP}"))
        .write("b/scenario.yaml", format!("steps:\n- apply: {CONFIG_MAP}"))
        .row("row", "scenarios = ['a', 'b']");
    project.run("run 1.30").exits(0).expect("row", "1.30", "pass");
}

#[test]
fn a_command_leaves_no_file_in_the_shared_temporary_directories() {
    let project = Project::new();
    let files = ["/tmp", "/var/tmp", "/dev/shm"].map(|folder| format!("{folder}/km-trace-{}", std::process::id()));
    let script = format!("set -eC; for file in {}; do echo >$file; done; exec sleep 1000", files.join(" "));
    for row in ["first", "second"] {
        project
            .row(row, &format!("install = ['op.yaml']\nrun = {{command = ['sh', '-c', '{script}'], observe = '1s'}}"));
    }
    project.write("op.yaml", DEPLOYMENT).run("run 1.30 --jobs 1").exits(0).says("2 pass");
    assert!(files.iter().all(|file| !std::path::Path::new(file).exists()));
}

#[test]
fn resume_notices_a_script_outside_the_scenarios_folder() {
    let project = Project::new();
    project.write("hack/check.sh", "true").playing("row", "- run: sh ../hack/check.sh").run("run 1.30").exits(0);
    project.write("hack/check.sh", "false").run("run 1.30 --resume").exits(1);
}

#[test]
fn resume_keeps_a_running_operator_only_if_all_that_it_reads_is_known() {
    let project = Project::new();
    project
        .write("op.yaml", DEPLOYMENT)
        .write("settings", "1")
        .write("main.sh", ". ../lib.sh")
        .write("../lib.sh", "sleep 99");
    let row =
        |name: &str, keys: &str| project.row(name, &format!("install = ['op.yaml']\nrun = {{observe = '1s', {keys}}}"));
    row("compiled", "prepare = 'cp /bin/sleep .', command = ['./sleep', '99']");
    row("interpreted", "command = ['sh', 'main.sh']");
    project.run("run 1.30").exits(0);
    let ran = project.write("../lib.sh", "exit 1").run("run 1.30 --resume").exits(1).says("--resume kept 1 of 2 cells");
    assert_eq!(ran.says("1 ran again, because a script").cell("compiled", "1.30")["resumed"], true);
    project.write("settings", "2").run("run 1.30 --resume --operator compiled").exits(0).says("kept 0 of 1 cell");
}

#[test]
fn resume_keeps_nothing_from_another_build_or_namespace() {
    let project = Project::new();
    let line = "check a.yaml --versions 1.30 --out results --resume";
    project.write("a.yaml", CONFIG_MAP).run(line).says("kept 0");
    project.run(line).says("kept 1");
    project.run(&format!("{line} -n shop")).says("kept 0");
    std::fs::copy(PROGRAM, project.path("rebuilt")).unwrap();
    let usual = project.command(line);
    let mut rebuilt = std::process::Command::new(project.path("rebuilt"));
    rebuilt.args(usual.get_args()).current_dir(project.path(""));
    rebuilt.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    assert!(String::from_utf8(rebuilt.output().unwrap().stderr).unwrap().contains("kept 0"));
}

#[test]
fn fresh_starts_a_cluster_for_each_cell() {
    let project = Project::new();
    let ran = project.installing("a", CONFIG_MAP).installing("b", CONFIG_MAP).run("run 1.30 --fresh --jobs 1").exits(0);
    assert_eq!(project.evidence(ran.cell("b", "1.30"), "cluster.txt"), "The cluster was started for this cell.\n");
}

#[test]
fn resume_runs_only_what_changed() {
    let project = Project::new();
    let first = project.installing("a", CONFIG_MAP).installing("b", CONFIG_MAP).run("run 1.30").exits(0);
    let same = project.run("run 1.30 --resume").exits(0);
    assert!(same.cells().iter().all(|cell| cell["resumed"] == true));
    assert_eq!(same.cell("a", "1.30")["started"], first.cell("a", "1.30")["started"]);

    let changed = project.write("b.yaml", CONFIG_MAP.replace("settings", "No_Name")).run("run 1.30 --resume").exits(1);
    assert_eq!(changed.expect("a", "1.30", "pass")["resumed"], true);
    changed.expect("b", "1.30", "fail rejected");
}

#[test]
fn a_cell_that_passes_on_a_retry_is_flaky() {
    let project = Project::new();
    let marker = project.path("tried");
    project.playing("row", &format!("- run: test -e {0} || {{ touch {0}; exit 1; }}\n", marker.display()));
    let ran = project.run("run 1.30 --retries 1 --deny flaky").exits(1);
    let cell = ran.expect("row", "1.30", "flaky expectation");
    assert_eq!([&cell["attempts"][0]["status"], &cell["attempts"][1]["status"]], ["fail", "pass"]);
    assert!(project.evidence(cell, "timeline.jsonl").contains("step-missed"));
    assert!(!project.evidence(cell, "attempt-2-timeline.jsonl").contains("step-missed"));
}
