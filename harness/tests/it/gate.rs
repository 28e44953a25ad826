//! `check --baseline`, on a Flux repository that is changed at random.

use std::{collections::BTreeSet, fs};

use serde_json::Value;

use crate::support::*;

const CHECK: &str = "check repo --offline --versions 1.25";
const APPS: [&str; 4] = ["alpha", "beta", "gamma", "delta"];

fn old_budget(name: &str) -> String {
    format!("---\n{{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {{name: {name}}}}}\n")
}

fn flux(kind: &str, name: &str, spec: &str) -> String {
    let group = if kind == "HelmRelease" { "helm.toolkit.fluxcd.io/v2" } else { "kustomize.toolkit.fluxcd.io/v1" };
    format!(
        "---\n{{apiVersion: {group}, kind: {kind}, metadata: {{name: {name}, namespace: flux-system}}, spec: {{{spec}}}}}\n"
    )
}

const SOURCE: &str = "sourceRef: {kind: GitRepository, name: flux-system}";

fn listing(name: &str) -> String {
    let variables = "postBuild: {substituteFrom: [{kind: ConfigMap, name: variables}]}";
    flux("Kustomization", name, &format!("path: apps/{name}, {SOURCE}, {variables}"))
}

fn config_map(name: &str, data: &str) -> String {
    format!("---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\ndata:\n  {data}\n")
}

/// Its applications share a base, a library chart, a CRD, variables and values. One of them fails from the start.
fn repository() -> Project {
    let project = Project::new();
    let write = |name: &str, text: &str| project.write(&format!("repo/{name}"), text);
    let lists = ["crds", "settings", "release"].iter().chain(&APPS).map(|name| match *name {
        "settings" => {
            flux("Kustomization", name, &format!("path: apps/{name}, targetNamespace: flux-system, {SOURCE}"))
        }
        _ => listing(name),
    });
    write("cluster/apps.yaml", &lists.collect::<String>());
    write("base/kustomization.yaml", "resources: [map.yaml]");
    write("base/map.yaml", &config_map("shared", "a: b"));
    for name in APPS {
        write(
            &format!("apps/{name}/kustomization.yaml"),
            &format!("namespace: {name}\nresources: [own.yaml, ../../base]"),
        );
        write(&format!("apps/{name}/own.yaml"), &config_map("own", "a: b"));
    }
    write("apps/alpha/own.yaml", &old_budget("old"));
    write("apps/beta/own.yaml", "{apiVersion: example.test/v1, kind: Thing, metadata: {name: a}, spec: {size: 1}}\n");
    write("apps/gamma/own.yaml", "apiVersion: ${API}\nkind: PodDisruptionBudget\nmetadata:\n  name: by-variable\n");
    write("apps/crds/things.yaml", &thing_crd("{size: {type: integer}}"));
    write("apps/settings/variables.yaml", &config_map("variables", "API: policy/v1"));
    write("apps/settings/values.yaml", &config_map("values", "values.yaml: 'old: false'"));
    let spec =
        format!("chart: {{spec: {{chart: charts/app, {SOURCE}}}}}, valuesFrom: [{{kind: ConfigMap, name: values}}]");
    write("apps/release/release.yaml", &flux("HelmRelease", "app", &spec));
    write(
        "charts/app/Chart.yaml",
        &format!("{CHART}dependencies: [{{name: part, version: 1.0.0, repository: 'file://../part'}}]"),
    );
    write(
        "charts/app/templates/a.yaml",
        &format!("{CONFIG_MAP}\n{{{{ if .Values.old }}}}\n{}{{{{ end }}}}", old_budget("by-value")),
    );
    write("charts/part/Chart.yaml", &CHART.replace("name: chart", "name: part"));
    write("charts/part/templates/a.yaml", &config_map("part", "a: b"));
    project.commit("repo", "first");
    project
}

/// The first four are harmless.
const EDITS: usize = 15;

fn edit(project: &Project, which: usize, app: &str) {
    let path = |name: &str| project.path(&format!("repo/{name}"));
    let change = |name: &str, change: &dyn Fn(String) -> String| {
        project.write(&format!("repo/{name}"), change(fs::read_to_string(path(name)).unwrap_or_default()));
    };
    let append = |name: &str, more: &str| change(name, &|text| text + more);
    let replace = |name: &str, old: &str, new: &str| change(name, &|text| text.replace(old, new));
    match which {
        0 => replace("base/map.yaml", "a: b", "a: c"),
        1 => append("README.md", "More words."),
        2 => replace("charts/app/Chart.yaml", "\nversion: 1.0.0", "\nversion: 1.1.0"),
        3 => replace("cluster/apps.yaml", "name: alpha,", "name: renamed,"),
        4 => append(&format!("apps/{app}/own.yaml"), &old_budget("added")),
        5 => append("base/map.yaml", &old_budget("in-base")),
        6 => append("charts/part/templates/a.yaml", &old_budget("in-part")),
        7 => replace("apps/crds/things.yaml", "integer", "string"),
        8 => replace("apps/settings/variables.yaml", "policy/v1\n", "policy/v1beta1\n"),
        9 => replace("apps/settings/values.yaml", "false", "true"),
        10 => drop(fs::remove_file(path(&format!("apps/{app}/own.yaml")))),
        11 => replace("cluster/apps.yaml", &format!("apps/{app},"), "apps/nowhere,"),
        12 => append("charts/app/templates/a.yaml", "{{ broken"),
        13 => replace("apps/beta/own.yaml", "example.test/v1", "example.test/v2"),
        _ => {
            append("apps/added/a.yaml", &old_budget("new"));
            append("cluster/apps.yaml", &listing("added"));
        }
    }
}

fn regressions(record: &Value) -> BTreeSet<String> {
    let items = record["changes"]["items"].as_array().unwrap().iter().filter(|it| it["sort"] == "regression");
    items.map(|it| format!("{} {}", it["operator"], it["message"])).collect()
}

#[test]
fn a_baseline_gives_the_regressions_of_two_whole_runs() {
    let (project, mut random) = (repository(), seeded(25));
    project.run("fetch 1.25");
    project.run("check repo --versions 1.25 --out before").exits(1);
    let mut order = Vec::from_iter(0..EDITS);
    (1..EDITS).for_each(|index| order.swap(index, random(index + 1)));
    let mut found = 0;
    for edits in order.chunks(3) {
        project.git("repo", &["reset", "--hard"]);
        project.git("repo", &["clean", "-fd"]);
        edits.iter().for_each(|which| edit(&project, *which, APPS[random(APPS.len())]));
        let status = project.git("repo", &["status", "--porcelain"]);
        let gate = project.run(&format!("{CHECK} --baseline HEAD --out gate"));
        assert_eq!(project.git("repo", &["status", "--porcelain"]), status);

        fs::remove_dir_all(project.path("whole")).ok();
        project.write("whole/matrix.json", project.read("before/matrix.json"));
        project.run(&format!("{CHECK} --out whole"));
        let wanted = regressions(&project.record("whole"));
        assert_eq!(regressions(&project.record("gate")), wanted, "{edits:?}");
        gate.exits(i32::from(!wanted.is_empty()));
        project.run("diff before whole").exits(i32::from(!wanted.is_empty()));
        found += wanted.len();
    }
    assert!(found >= EDITS - 4, "{found}");
}

#[test]
fn harmless_changes_pass_and_only_those_that_reach_an_application_start_a_server() {
    let project = repository();
    edit(&project, 1, "");
    // No source has this version, so starting its server would be an error.
    project.run("check repo --baseline HEAD --versions 1.19").exits(0).says("nothing was judged");
    (0..4).for_each(|which| edit(&project, which, ""));
    project.run("check repo --baseline HEAD --versions 1.19").exits(3);
    let ran = project.run("check repo --baseline first --versions 1.25 --out results").exits(0);
    let ran = ran.says("No regression since first").says("What failed before is left out, in: renamed@current");
    assert!(ran.cells().iter().all(|it| it["operator"] != "crds"));

    project.commit("repo", "second");
    project.git(".", &["clone", "--depth=1", &format!("file://{}", project.path("repo").display()), "shallow"]);
    project
        .run("check shallow --baseline origin/old")
        .exits(2)
        .says("git fetch --depth=1 origin old:refs/remotes/origin/old");
}

#[test]
fn a_changed_application_that_cannot_be_fetched_is_listed() {
    let project = Project::new();
    let chart =
        |version| format!("{CHART}dependencies: [{{name: a, version: {version}, repository: 'http://127.0.0.1:1'}}]");
    project
        .write("repo/one/Chart.yaml", chart("1.0.0"))
        .write("repo/two/Chart.yaml", chart("1.0.0"))
        .commit("repo", "first");
    project.run(&format!("{CHECK} --baseline HEAD")).exits(0).says("nothing was judged");
    project.write("repo/one/Chart.yaml", chart("2.0.0"));
    project.run(&format!("{CHECK} --baseline HEAD")).says("Not judged").says("in 1 changed row:");
}

#[test]
fn a_version_that_the_repositorys_own_crd_does_not_serve_is_a_regression() {
    let project = repository();
    edit(&project, 13, "");
    project.run("check repo --versions 1.25 --baseline HEAD").exits(1).says("does not serve example.test/v2");
}
