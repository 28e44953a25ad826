//! A repository cannot reach outside itself, and what it names inside itself works.

use crate::support::{web::Web, *};

/// The server quotes this name in its refusal, so it shows in the results if the object was read.
const PRIVATE: &str = "{apiVersion: v1, kind: ConfigMap, metadata: {name: NEVER_READ}}\n";
const NAMED_BY_VALUE: &str = "{apiVersion: v1, kind: ConfigMap, metadata: {name: '{{ .Values.name }}'}}";

/// Each way of naming a file, once for a file outside the repository and once for one inside it.
fn write_references(project: &Project, side: &str, place: &str) {
    let write = |name: &str, text: &str| project.write(&format!("repo/{side}-{name}"), text);
    let link = |name: &str, target: &str| project.link(&format!("repo/{side}-{name}"), target);
    link("link/a.yaml", &format!("../{place}/plain/a.yaml"));
    write("chart-link/Chart.yaml", &CHART.replace("name: chart", &format!("name: {side}-chart-link")));
    link("chart-link/templates", &format!("../{place}/plain"));
    let dependency = format!("dependencies: [{{name: chart, version: 1.0.0, repository: 'file://../{place}/chart'}}]");
    write("dependency/Chart.yaml", &(CHART.replace("name: chart", &format!("name: {side}-dependency")) + &dependency));
    write("base/kustomization.yaml", &format!("resources: [../{place}/base]"));
    write("flux/kustomization.yaml", &format!("resources: [../{place}/loose/a.yaml]"));
    write("plugin/kustomization.yaml", "generators: [generator.yaml]");
    write(
        "plugin/generator.yaml",
        &format!("{{apiVersion: builtin, kind: ConfigMapGenerator, metadata: {{name: a}}, envs: [../{place}/a.env]}}"),
    );
    for name in ["flux", "plugin"] {
        let spec = format!(
            "{{path: {side}-{name}, targetNamespace: a, sourceRef: {{kind: GitRepository, name: flux-system}}}}"
        );
        let metadata = format!("{{name: {side}-{name}}}");
        let text = format!(
            "{{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {metadata}, spec: {spec}}}"
        );
        write(&format!("sync/{name}.yaml"), &text);
    }
    let release =
        format!("{{name: {side}-helmfile, chart: ../named, values: ['../{place}/{{{{ \"values\" }}}}.yaml']}}");
    write("helmfile/helmfile.yaml.gotmpl", &format!("releases: [{release}]"));
}

fn write_targets(project: &Project, folder: &str, object: &str, name: &str) {
    for file in ["plain/a.yaml", "loose/a.yaml", "base/a.yaml", "chart/templates/a.yaml"] {
        project.write(&format!("{folder}/{file}"), object);
    }
    project.write(&format!("{folder}/base/kustomization.yaml"), "resources: [a.yaml]");
    project.write(&format!("{folder}/chart/Chart.yaml"), CHART);
    project.write(&format!("{folder}/values.yaml"), format!("name: {name}"));
    project.write(&format!("{folder}/a.env"), format!("{name}=1"));
}

#[test]
fn references_work_inside_the_repository_and_are_refused_outside_it() {
    let project = Project::new();
    write_targets(&project, "elsewhere", PRIVATE, "NEVER_READ");
    write_targets(&project, "repo/shared", CONFIG_MAP, "settings");
    write_references(&project, "out", "../elsewhere");
    write_references(&project, "in", "shared");
    project.write("repo/named/Chart.yaml", CHART).write("repo/named/templates/a.yaml", NAMED_BY_VALUE);
    project.commit("repo", "v1");

    let ran = project.run("check repo --versions 1.30 --out results").exits(0);
    let (outside, inside): (Vec<_>, Vec<_>) =
        ran.cells().iter().partition(|cell| cell["operator"].as_str().unwrap().contains("out-"));
    assert_eq!(outside.len(), 7, "{}", ran.stdout);
    for cell in outside {
        assert_eq!(cell["status"], "untested", "{cell:#}");
        assert_mentions(cell, "leads outside the repository");
    }
    assert!(inside.iter().all(|cell| cell["status"] == "pass"), "{}", ran.stdout);
    for row in ["in-chart-link@1.0.0", "in-dependency@1.0.0", "in-base", "in-flux", "in-plugin", "in-helmfile@1.0.0"] {
        ran.expect(row, "1.30", "pass");
    }
    assert_eq!(project.files_holding("results", "NEVER_READ"), [""; 0]);
    for source in ["out-link/a.yaml", "out-chart-link", "out-base"] {
        project.run(&format!("check repo/{source} --versions 1.30")).exits(2).says("leads outside the repository");
    }
}

#[test]
fn a_chart_sees_no_git_directory_and_may_ignore_a_link() {
    let project = Project::new();
    let reader = "{apiVersion: v1, kind: ConfigMap, metadata: {name: 'a{{ .Files.Get \".git/HEAD\" | trim }}'}}";
    project.write("repo/Chart.yaml", CHART).write("repo/templates/a.yaml", reader).write("repo/.helmignore", "result/");
    project.write("built/a", "").link("repo/result", "../built");
    project.commit("repo", "v1").run("check repo --versions 1.30").exits(0).says("1 pass");
}

#[test]
fn a_values_schema_is_not_fetched_offline_and_never_reads_a_file() {
    let (project, web) = (Project::new(), Web::start());
    web.file("/shared.json", r#"{"type": "object"}"#);
    let schema = format!(r#"{{"$ref": "{}/shared.json"}}"#, web.url);
    let inner = packed_chart(&[("Chart.yaml", CHART), ("values.schema.json", &schema)]);
    project.write("outer/Chart.yaml", CHART.replace("name: chart", "name: outer"));
    project.write("outer/charts/chart-1.0.0.tgz", inner).write("outer/templates/a.yaml", CONFIG_MAP);
    project.run("check outer --versions 1.30").exits(0);
    assert!(!web.asked().is_empty());
    project.run("check outer --versions 1.30 --offline").exits(0).says("not checked against the chart's schema");
    assert_eq!(web.asked(), [""; 0]);

    let private = format!(r#"{{"$ref": "file://{}"}}"#, project.path("private.json").display());
    project.write("private.json", r#"{"const": "NEVER_READ"}"#);
    web.file("/shared.json", &private);
    let ran = project.run("check outer --versions 1.30").exits(3).says("cannot load the values schema");
    assert!(!ran.stdout.contains("NEVER_READ"));
    project
        .write("outer/values.schema.json", private)
        .run("check outer --versions 1.30")
        .exits(2)
        .says("outside the chart");
}
