//! `init`, then `run`, with no edits.

use crate::support::*;

const SAMPLE: &str = "apiVersion: example.test/v1\nkind: Thing\nmetadata: {name: one}\nspec:\n  # Add fields here\n";

/// Returns the config that `init` wrote.
fn init_and_run(project: &Project, row: &str) -> String {
    project.write(".github/workflows/other.yml", "on: push\n").write("docs/mkdocs.yml", "site_name: x\n");
    project.run("init").exits(0).says("created .github/workflows/kubematrix.yml");
    assert_eq!(project.run("run 1.30").exits(0).expect(row, "1.30", "pass")["scenarios"][0]["status"], "pass");
    let written = project.read("matrix.toml");
    project.write("matrix.toml", "mine").run("init").exits(0).says("kept matrix.toml");
    assert_eq!(project.read("matrix.toml"), "mine");
    written
}

#[test]
fn a_kubebuilder_layout() {
    let project = Project::new();
    project.write(
        "config/default/kustomization.yaml",
        "namespace: things-system\nnamePrefix: things-\nresources: [../crd, ../manager]\n",
    );
    project
        .write("config/crd/kustomization.yaml", "resources: [bases/things.yaml]\n")
        .write("config/crd/bases/things.yaml", thing_crd("{}"));
    project
        .write("config/manager/kustomization.yaml", "resources: [map.yaml]\n")
        .write("config/manager/map.yaml", CONFIG_MAP);
    project
        .write("config/samples/kustomization.yaml", "resources: [thing.yaml]\n")
        .write("config/samples/thing.yaml", SAMPLE);

    project.write("config/crd/bases/unshipped.yaml", thing_crd("{}").replace("hing", "ool")).commit(".", "v1.0.0");
    let config = init_and_run(&project, "work@dev");
    assert!(config.contains("config/samples/"), "{config}");
    let scenario = project.read("scenarios/work/scenario.yaml");
    assert!(!scenario.contains("ools"), "{scenario}");
    assert_eq!(project.record("results")["cells"][0]["release"], "v1.0.0");
}

#[test]
fn a_chart_repository() {
    let project = Project::new();
    project.write("charts/things/Chart.yaml", "apiVersion: v2\nname: things\nversion: 0.1.0\n");
    project
        .write("charts/things/templates/map.yaml", CONFIG_MAP)
        .write("charts/things/crds/things.yaml", thing_crd("{}"));
    init_and_run(&project, "things@dev");
}

#[test]
fn plain_manifests_beside_their_bundle() {
    let project = Project::new();
    project.run("init").exits(2).says("found no");
    project
        .write("deploy/map.yaml", CONFIG_MAP)
        .write("deploy/crd.yaml", thing_crd("{}"))
        .write("examples/a thing.yaml", SAMPLE);
    project.write("bundle.yaml", format!("{}---\n{CONFIG_MAP}", thing_crd("{}")));
    init_and_run(&project, "work@dev");
}
