//! Container engines, kind and CI runners, with shell scripts standing in for the programs.

use crate::support::*;

const DOCKER: &str = r#"{"ServerVersion": "29.0.1", "ClientInfo": {"Version": "29.0.1"}, "CgroupVersion": "2"}"#;
const PODMAN: &str = r#"{"version": {"Version": "5.4.0"}, "host": {"cgroupVersion": "v2"}}"#;

/// An engine that has no image until one is pulled, and a kind that cannot boot a node. Both note their calls.
fn host(info: &str, kind_version: &str) -> Project {
    let project = Project::new();
    let calls = project.path("calls").display().to_string();
    let engine = format!(
        r#"echo "$(basename "$0") $*" >>{calls}
case $1 in
info) echo '{info}' ;;
image) grep -q ' pull ' {calls} && echo '[{{"Id": "sha256:1"}}]' ;;
logs) echo 'Failed to mount cgroup' ;;
esac"#
    );
    let kind = format!(
        r#"echo "kind on $KIND_EXPERIMENTAL_PROVIDER: $*" >>{calls}
case $1 in
version) echo 'kind v{kind_version} go1.25.5 linux/amd64' ;;
create) echo 'ERROR: failed to create cluster' >&2; exit 1 ;;
esac"#
    );
    let project =
        project.with_stand_in("docker", &engine).with_stand_in("podman", &engine).with_stand_in("kind", &kind);
    for row in ["a", "b"] {
        project.write(&format!("{row}/nodes.yaml"), "{requires: [nodes], steps: [{run: 'true'}]}");
        project
            .write(&format!("{row}/plain.yaml"), "steps: [{run: 'true'}]")
            .row(row, &format!("scenarios = ['{row}/*']"));
    }
    project
}

#[test]
fn a_node_that_does_not_boot_keeps_its_logs_and_auto_moves_to_local() {
    let project = host(DOCKER, "0.33.0");
    let ran = project.run("run 1.30 --jobs 1").exits(0).says("1.30 runs on the local provider, because the kind node");
    for row in ["a", "b"] {
        let cell = ran.expect(row, "1.30", "pass");
        assert_eq!((&cell["provider"], &cell["partial"]), (&"local".into(), &true.into()));
        assert_mentions(&cell["notes"], "failed to create cluster");
        assert!(project.evidence(cell, "failed-node.log").contains("Failed to mount cgroup"));
    }
    assert_eq!(project.read("calls").matches("create cluster").count(), 1);
    let ran = project.run("run 1.30 --provider kind").exits(3);
    assert!(project.evidence(ran.expect("a", "1.30", "error"), "failed-node.log").contains("Failed to mount cgroup"));
}

#[test]
fn the_node_image_suits_the_kind_in_use() {
    for (kind, version, image) in
        [("0.31.0", "1.34", "v1.34.3"), ("0.32.0", "1.36", "v1.36.1"), ("0.33.0", "1.37", "v1.37.0")]
    {
        let project = host(DOCKER, kind);
        project.run(&format!("run {version} --provider kind")).exits(3);
        assert!(
            project.read("calls").contains(&format!("docker pull --quiet -- docker.io/kindest/node:{image}\n")),
            "{kind}"
        );
    }
    let ran = host(DOCKER, "0.31.0").with_own_cache().run("run 1.37 --provider kind --offline").exits(3);
    ran.says("kind 0.31 is too old for Kubernetes 1.37, which needs kind 0.33").expect("a", "1.37", "untested");
}

#[test]
fn a_docker_that_is_podman_is_driven_as_podman() {
    let project = host(PODMAN, "0.33.0");
    project.run("run 1.30 --provider kind").exits(3);
    let calls = project.read("calls");
    assert!(
        calls.contains("podman pull --quiet -- docker.io/kindest/node:") && calls.contains("kind on podman: create"),
        "{calls}"
    );
}

#[test]
fn images_run_through_the_socket_of_the_docker_context() {
    let project = host(DOCKER, "0.33.0").with_env("DOCKER_HOST", "").with_env("KUBEMATRIX_SANDBOX", "off");
    let socket = project.path("context.sock");
    let listener = std::os::unix::net::UnixListener::bind(&socket).unwrap();
    let engine =
        project.read("../bin/docker").replace("logs)", &format!("context) echo unix://{} ;;\nlogs)", socket.display()));
    let project = project.with_stand_in("docker", &engine);
    let (called, calls) = std::sync::mpsc::channel();
    std::thread::spawn(move || listener.incoming().try_for_each(|_hung_up| called.send(())));
    project.write("matrix.toml", "").write("op.yaml", DEPLOYMENT).row("row", "install = ['op.yaml']\nrun = {}");
    project.run("run 1.30 --provider local").exits(3);
    assert!(calls.try_recv().is_ok());
}

#[test]
fn doctor_calls_a_missing_engine_a_problem_only_if_images_cannot_run_without_one() {
    Project::new().run("doctor").says("ok engine none").says("ok images they run with no engine");
    let ran = Project::new().with_env("KUBEMATRIX_SANDBOX", "off").run("doctor").exits(0);
    ran.says("PROBLEM images none can run").says("start Docker or Podman");
}

#[test]
fn the_actions_cache_keys_hold_no_comma() {
    let action = std::fs::read_to_string(repository().join("action.yml")).unwrap();
    let keys = Vec::from_iter(action.lines().filter(|line| line.contains("key: ") || line.contains("keys: ")));
    assert!(keys.len() > 2 && keys.iter().all(|line| !line.contains("inputs.")), "{keys:?}");
}
