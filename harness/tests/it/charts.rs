//! Charts: their unrendered CRDs, hooks, dependencies and remote copies.

use crate::support::{
    web::{Answer, Web},
    *,
};

fn description(name: &str) -> String {
    format!("apiVersion: v2\nname: {name}\nversion: 1.0.0\n")
}

#[test]
fn crds_are_compared_wherever_a_chart_keeps_them_and_hooks_may_define_kinds() {
    let project = Project::new();
    let (crd, top, inner) = (thing_crd("{}") + "  novelty: true\n", description("chart"), description("inner"));
    let optional = format!("{top}dependencies: [{{name: inner, version: 1.0.0, condition: inner.enabled}}]");
    let nested = [("Chart.yaml", &*optional), ("charts/inner/Chart.yaml", &inner), ("charts/inner/crds/a.yaml", &crd)];
    project
        .write("own.tgz", packed_chart(&[("Chart.yaml", &top), ("crds/a.yaml", &crd)]))
        .write("nested.tgz", packed_chart(&nested));
    for (name, text) in nested {
        project.write(&format!("folder/{name}"), text);
    }
    let hook = |event: &str| format!("annotations: {{helm.sh/hook: {event}}}, name:");
    project
        .write("hooks/Chart.yaml", &top)
        .write("hooks/templates/crd.yaml", thing_crd("{}").replacen("name:", &hook("pre-install"), 1))
        .write(
            "hooks/templates/thing.yaml",
            format!("{{apiVersion: example.test/v1, kind: Thing, metadata: {{{} a}}}}", hook("post-install")),
        );
    for chart in ["own.tgz", "nested.tgz", "folder", "hooks"] {
        project.row(chart, &format!("install = [{{helm = '{chart}'}}]"));
    }
    project.row("off", "install = [{helm = 'folder', set = ['inner.enabled=false']}]");
    let ran = project.run("run 1.30").exits(0);
    for row in ["own.tgz", "nested.tgz", "folder"] {
        assert_mentions(ran.expect(row, "1.30", "warn dropped-field"), "novelty");
    }
    ran.expect("off", "1.30", "pass");
    ran.expect("hooks", "1.30", "pass");
}

#[test]
fn a_shared_release_name_and_an_unbuilt_dependency_are_bad_input() {
    let project = Project::new();
    project
        .write("a/Chart.yaml", description("a") + "dependencies: [{name: inner}, {name: redis}]")
        .write("a/charts/inner/Chart.yaml", description("inner"))
        .row("two", "install = [{helm = 'a'}, {helm = 'a/charts/inner'}]");
    project.run("run 1.30").exits(2).says("depends on `redis`").says("give each a `name`");
}

#[test]
fn a_chart_that_is_not_pinned_is_pulled_again() {
    let (project, web) = (Project::new(), Web::start());
    project.row("row", &format!("install = [{{helm = '{}/latest.tgz'}}]", web.url));
    for (api_version, code) in [("v1", 0), ("v0", 1)] {
        let map = CONFIG_MAP.replace("v1", api_version);
        web.file("/latest.tgz", packed_chart(&[("Chart.yaml", &description("chart")), ("templates/a.yaml", &map)]));
        project.run("run 1.30 --resume").exits(code);
    }
}

#[test]
fn a_damaged_chart_or_value_is_bad_input() {
    let project = Project::new();
    let whole = packed_chart(&[("Chart.yaml", CHART), ("templates/a.yaml", CONFIG_MAP)]);
    project.write("cut.tgz", &whole[..whole.len() / 2]).write("good.tgz", whole).write("list.yaml", "- a\n");
    project.write("values/Chart.yaml", CHART).write("values/values.yaml", "a: [");
    project.write("template/Chart.yaml", CHART).write("template/templates/a.yaml", "{{ if }");
    for (keys, words) in [
        ("'cut.tgz'", "is damaged"),
        ("'values'", "values.yaml"),
        ("'template'", "parse error"),
        ("'good.tgz', values = ['list.yaml']", "must be a map"),
        ("'good.tgz', set = ['hunter22']", "must be KEY=VALUE"),
        ("'good.tgz', set = ['password=a,hunter22']", "write a comma"),
        ("'good.tgz', set = ['a[x]=1']", "failed parsing --set"),
    ] {
        project.write("matrix.toml", "").row("row", &format!("install = [{{helm = {keys}}}]"));
        assert!(!project.run("run 1.30").exits(2).says(words).stderr.contains("hunter22"));
    }
}

#[test]
fn a_silent_chart_server_is_given_up_like_any_download() {
    let (project, web) = (Project::new(), Web::start());
    web.answer("/index.yaml", Answer::Stalled);
    project.row("row", &format!("install = [{{helm = 'a', repo = '{}', version = '1.0.0'}}]", web.url));
    project.run("run 1.30").exits(3).says("was silent for 15s").expect("row", "1.30", "error");
}

/// Helm leaves unknown fields to a server that can look for them, and that server only warns.
#[test]
fn helm_itself_refuses_a_field_that_an_old_server_would_drop() {
    let project = Project::new();
    project.write("chart/Chart.yaml", CHART);
    project.write("chart/templates/a.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, novelty: 1}");
    project.row("plain", "install = [{helm = 'chart'}]");
    project.row("unchecked", "install = [{helm = 'chart', skip = ['openapi-validation']}]");
    let ran = project.run("run 1.21,1.30").exits(1);
    assert_mentions(ran.expect("plain", "1.21", "fail rejected dropped-field"), "--disable-openapi-validation");
    ran.expect("plain", "1.30", "warn dropped-field");
    ran.expect("unchecked", "1.21", "warn dropped-field");
}

/// Helm cannot read the first row's schema, which stays in the OpenAPI document for a while after its cell.
#[test]
fn helm_holds_a_chart_to_the_schemas_of_its_own_cell() {
    let project = Project::new();
    let unreadable =
        thing_crd("{list: {type: array, items: {type: object}, x-kubernetes-preserve-unknown-fields: true}}");
    let thing = "{apiVersion: example.test/v1, kind: Thing, metadata: {name: a}, spec: {size: 1}}";
    project.write("plain/Chart.yaml", CHART).write("plain/templates/a.yaml", CONFIG_MAP);
    project.write("sized/Chart.yaml", CHART).write("sized/templates/a.yaml", thing);
    project.write("sized/crds/a.yaml", thing_crd("{size: {type: integer}}"));
    project.installing("unreadable", &unreadable).row("plain", "install = [{helm = 'plain'}]");
    project.installing("other", &thing_crd("{colour: {type: string}}")).row("sized", "install = [{helm = 'sized'}]");
    project.write("own/Chart.yaml", CHART).write("own/crds/a.yaml", &unreadable);
    project
        .write("own/templates/a.yaml", thing.replace("size: 1", "list: []"))
        .row("own", "install = [{helm = 'own'}]");
    let ran = project.run("run 1.17 --jobs 1");
    ran.expect("plain", "1.17", "pass");
    ran.expect("sized", "1.17", "pass");
    assert_mentions(ran.expect("own", "1.17", "fail rejected"), "fail for everything in the cluster");
}
