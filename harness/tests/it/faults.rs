//! Signals, dying servers, unruly steps and awkward hosts.

use std::{
    fs,
    process::{Child, Stdio},
    time::Duration,
};

use crate::support::{web::closed_port, *};

/// Starts a run of three rows, and returns once the first is saved and the second waits for `go` to appear or `waiting` to go.
fn held_run(project: &Project) -> Child {
    let wait = format!(
        "touch '{0}/waiting'; until [ -e '{0}/go' ] || [ ! -e '{0}/waiting' ]; do sleep 0.1; done; kubectl get namespaces",
        project.path("").display()
    );
    project
        .playing("first", &format!("- apply: {CONFIG_MAP}"))
        .playing("held", &format!("- run: {wait}"))
        .playing("last", "- run: 'true'");
    let child = project.spawn("run 1.30 --jobs 1");
    assert!(eventually(|| project.path("waiting").exists() && project.record("results")["cells"][0].is_object()));
    child
}

#[test]
fn a_signal_leaves_nothing_behind_and_resume_completes_the_run() {
    for (name, code) in [("INT", Some(130)), ("TERM", Some(143)), ("KILL", None)] {
        let project = Project::new();
        let child = held_run(&project);
        project.run("run 1.30").exits(2).says("another run is writing");
        project.run("clean").exits(0).says("Nothing is left");
        signal(child.id() as i32, name);
        let ran = project.finish(child);
        assert_eq!(ran.code, code);
        assert!(ran.record["run"]["finished"].is_null() && ran.cells().iter().all(|it| it["status"] == "pass"));
        project.assert_nothing_left();
        let resumed = project.write("go", "").run("run 1.30 --resume").exits(0).says("3 pass");
        resumed.says("--resume kept 1 of 3 cells");
    }
}

#[test]
fn a_killed_or_frozen_server_is_our_error_and_later_cells_get_a_sound_one() {
    for (program, name) in [("etcd", "KILL"), ("kube-apiserver", "KILL"), ("etcd", "STOP")] {
        let project = Project::new();
        let mut child = held_run(&project);
        let is_it = |(_, line): &(i32, String)| line.split('\0').next().unwrap().ends_with(program);
        // On a busy host the cell is tried again alone, and must meet the same fault.
        while child.try_wait().unwrap().is_none() {
            if project.path("waiting").exists() {
                signal(project.processes().into_iter().find(is_it).unwrap().0, name);
                fs::remove_file(project.path("waiting")).unwrap();
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        let ran = project.finish(child).exits(3);
        ran.expect("held", "1.30", "error");
        ran.expect("last", "1.30", "pass");
        project.assert_nothing_left();
    }
}

#[test]
fn a_step_that_hangs_ignores_signals_leaves_children_or_floods_is_contained() {
    let project = Project::new();
    project.playing("hangs", "- {run: \"trap '' TERM; sleep 1000\", within: 1s}");
    project.playing("children", "- run: setsid sleep 1000 & sleep 1000 &");
    project.playing("floods", "- run: yes kubematrix | head -c 2000000000");
    let ran = project.run("run 1.30 --jobs 1").exits(1);
    ran.expect("hangs", "1.30", "fail expectation");
    ran.expect("children", "1.30", "pass");
    let evidence = project.path("results").join(ran.expect("floods", "1.30", "pass")["evidence"].as_str().unwrap());
    assert!(fs::read_dir(evidence).unwrap().map(|it| it.unwrap().metadata().unwrap().len()).sum::<u64>() < 20 << 20);
    project.assert_nothing_left();
}

#[test]
fn a_long_temporary_path_a_proxy_and_a_closed_stdout_change_nothing() {
    let project = Project::new();
    project
        .write("matrix.toml", sample_rows(&[("a", "PARTS = 'registration'", "validation")]))
        .run("fetch 1.30")
        .exits(0);
    let long = project.temporary().join("long ".repeat(40));
    fs::create_dir(&long).unwrap();
    let mut command = project.command("run 1.30 --offline");
    let proxies = ["HTTP_PROXY", "HTTPS_PROXY", "https_proxy", "ALL_PROXY"].map(|name| (name, closed_port()));
    command.env("TMPDIR", &long).envs(proxies).env_remove("NO_PROXY").env_remove("no_proxy");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    project.finish(child).exits(0).expect("a@1.0.0", "1.30", "pass");
}

#[test]
fn results_that_cannot_be_written_end_the_run_and_spare_the_last_record() {
    let project = Project::new();
    let before = project.installing("a", CONFIG_MAP).run("run 1.30").exits(0).record;
    std::os::unix::fs::symlink("/dev/full", project.path("results/matrix.json.part")).unwrap();
    assert_eq!(project.run("run 1.30").exits(3).says("No space left").record, before);
    project.assert_nothing_left();
}

#[test]
fn a_full_temporary_directory_is_named() {
    let project = Project::new();
    let inner = project.installing("a", CONFIG_MAP).command("run 1.30");
    let mut command = std::process::Command::new("unshare");
    command.args(["-rm", "sh", "-ec", r#"mount -t tmpfs -o size=8m small "$TMPDIR"; exec "$0" run 1.30"#, PROGRAM]);
    command.current_dir(project.path("")).envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    project.finish(child).exits(3).says("the temporary directory is full").expect("a", "1.30", "error");
}
