//! Bad arguments, config and files: exit 2, with file, line and cause, before anything is fetched or started.

use crate::support::{CONFIG_MAP, Project, Ran};

/// With an empty cache and no network, a run that got as far as a cluster would exit 3.
fn refused(project: &Project, line: &str) -> Ran {
    let ran = project.run(&format!("{line} --offline")).exits(2);
    assert!(ran.record.is_null() && ran.stdout.is_empty(), "{}", ran.stdout);
    ran
}

#[test]
fn all_problems_come_at_once() {
    let project = Project::new().with_own_cache();
    project
        .write("broken.yaml", "kind: ConfigMap\nmetadata:\n  name: [\n")
        .write("s/scenario.yaml", "steps:\n  - expcet: {}\n  - run: x\n    within: 5\n")
        .row("one", "instal = ['x']")
        .row("two", "install = ['broken.yaml', 'missing.yaml']\nsupports = '1.30..1.18'\nscenarios = ['s']")
        .row("three", "install = ['broken.yaml']\nneeds = ['tow']\napply = 'serverside'");
    insta::assert_snapshot!(refused(&project, "run 1.30").stderr);
}

#[test]
fn a_filter_that_selects_nothing_is_refused() {
    let project = Project::new().with_own_cache();
    project.installing("widget", CONFIG_MAP);
    refused(&project, "run 1.30 --operator wigdet").says("did you mean `widget@current`?");
    refused(&project, "run 1.30 --scenario nope").says("no scenario is `nope`");
    refused(&project, "run").says("no versions are named");
    refused(&project, "run 1.30 --config nope.toml").says("there is no nope.toml");
}

#[test]
fn a_stray_file_in_a_directory_is_named() {
    for (name, content, words) in [
        ("kustomization.yaml", "resources: [map.yaml]", "{ kustomize = \"d\" }"),
        ("values.yaml", "replicas: 1", "not a Kubernetes object"),
        ("template.yaml", "kind: A\n{{- if .Values.x }}\na: b\n{{- end }}\n", "unrendered template"),
    ] {
        let project = Project::new().with_own_cache();
        project.write("d/map.yaml", CONFIG_MAP).write(&format!("d/{name}"), content).row("row", "install = ['d']");
        refused(&project, "run 1.30").says(&format!("d/{name}")).says(words);
    }
}

#[test]
fn an_unquoted_version_is_never_another() {
    let project = Project::new().with_own_cache();
    project.write("matrix.toml", "kubernetes = 1.30\n").installing("row", CONFIG_MAP);
    assert_eq!(project.run("run --offline").exits(3).cells()[0]["kubernetes"], "1.30");
}

#[test]
fn a_pasted_no_break_space_is_named() {
    let project = Project::new();
    project.installing("pasted", "apiVersion:\u{a0}v1\nkind: ConfigMap\n");
    refused(&project, "run 1.30").says("line 1 has a no-break space");
}
