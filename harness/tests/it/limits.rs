//! Loading ends, whatever a repository holds, and says where the trouble is.

use crate::support::*;

/// A Flux Kustomization that installs its own folder again, each time with a longer value for its variable.
fn branching(name: &str) -> String {
    let source = "sourceRef: {kind: GitRepository, name: flux-system}";
    let spec = format!("{{path: branches, postBuild: {{substitute: {{TRAIL: 'x${{TRAIL}}{name}'}}}}, {source}}}");
    format!(
        "---\n{{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {{name: {name}}}, spec: {spec}}}\n"
    )
}

#[test]
fn circles_are_named_and_the_rest_is_judged() {
    let project = Project::new();
    project.write("repo/sound/a.yaml", CONFIG_MAP).link("repo/docs/a", "..");
    project.link("repo/docs/b", "..");
    project
        .write("repo/one/kustomization.yaml", "resources: [../two]")
        .write("repo/two/kustomization.yaml", "resources: [../one]");
    project
        .write("repo/linked/Chart.yaml", CHART.replace("name: chart", "name: linked"))
        .link("repo/linked/files/up", "..");
    for (name, other) in [("hen", "egg"), ("egg", "hen")] {
        let dependency = format!("dependencies: [{{name: {other}, version: 1.0.0, repository: 'file://../{other}'}}]");
        project.write(
            &format!("repo/{name}/Chart.yaml"),
            CHART.replace("name: chart", &format!("name: {name}")) + &dependency,
        );
    }

    let ran = project.run("check repo --versions 1.30 --out results").exits(0);
    ran.expect("sound", "1.30", "pass");
    assert_mentions(ran.expect("one", "1.30", "untested"), "cycle detected");
    assert_mentions(ran.expect("linked", "1.30", "untested"), "files/up` leads back");
    assert_mentions(ran.expect("hen", "1.30", "untested"), "depend on each other");
    project.write("repo/branches/all.yaml", ["a", "b", "c"].map(branching).concat());
    let ran = project.run("check repo --versions 1.30 --out results").exits(3);
    assert_mentions(ran.expect("repo/branches/all.yaml:2", "1.30", "untested"), "from inside itself");
    project.row("glob", "install = ['repo/docs/**/*.yaml']").run("run 1.30").exits(2).says("leads back");
}

#[test]
fn a_template_that_loops_is_stopped() {
    let project = Project::new();
    let doubling = "{{ $text := \"x\" }}{{ range until 60 }}{{ $text = print $text $text }}{{ end }}";
    project.write("chart/Chart.yaml", CHART).write("chart/templates/a.yaml", doubling);
    project.run("check chart --versions 1.30").exits(2).says("chart/Chart.yaml went past the limit of 2 GiB");
    project.assert_nothing_left();
}

#[test]
fn an_interrupt_ends_a_load_that_is_stuck_on_a_file() {
    let project = Project::new();
    assert!(std::process::Command::new("mkfifo").arg(project.path("pipe.yaml")).status().unwrap().success());
    let child = project.spawn("check pipe.yaml --versions 1.30");
    // This returns once the program has opened the other end.
    let _writer = std::fs::File::create(project.path("pipe.yaml")).unwrap();
    signal(child.id() as i32, "INT");
    project.finish(child).exits(130);
    project.assert_nothing_left();
}
