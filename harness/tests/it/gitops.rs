//! A GitOps repository, judged as its clusters would install it.

use serde_json::{Value, json};

use crate::support::{web::Web, *};

const OWN: &str = "https://example.invalid/team/fleet";
const CHECK: &str = "check . --versions 1.30 --out results";

/// Each row's name, its clusters and its status.
fn table(ran: &Ran) -> Vec<String> {
    let line = |it: &Value| {
        let clusters = it["clusters"].as_array().into_iter().flatten().map(|name| name.as_str().unwrap());
        format!(
            "{} [{}] {}",
            it["operator"].as_str().unwrap(),
            Vec::from_iter(clusters).join(" "),
            it["status"].as_str().unwrap()
        )
    };
    let mut lines = Vec::from_iter(ran.cells().iter().map(line));
    lines.sort();
    lines
}

fn repository() -> Project {
    let project = Project::new();
    project.commit("", "start").git("", &["remote", "add", "origin", OWN]);
    project
}

fn object(api_version: &str, kind: &str, name: &str, spec: Value) -> String {
    format!(
        "---\n{}\n",
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": "ops"}, "spec": spec})
    )
}

fn kustomization(name: &str, path: &str, mut spec: Value) -> String {
    spec["path"] = path.into();
    spec["sourceRef"] = json!({"kind": "GitRepository", "name": "flux-system"});
    object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, spec)
}

fn application(name: &str, mut source: Value) -> String {
    source["repoURL"] = source["repoURL"].as_str().unwrap_or(OWN).into();
    object("argoproj.io/v1alpha1", "Application", name, json!({"source": source, "destination": {"namespace": "apps"}}))
}

/// Its budget is in a removed API while `old` is true.
fn budget() -> String {
    format!("{{{{ if .Values.old }}}}\n{OLD_BUDGET}{{{{ else }}}}\n{CONFIG_MAP}{{{{ end }}}}")
}

fn write_chart(project: &Project, folder: &str, defaults: &str) {
    project.write(&format!("{folder}/Chart.yaml"), CHART).write(&format!("{folder}/values.yaml"), defaults);
    project.write(&format!("{folder}/templates/a.yaml"), budget());
}

#[test]
fn each_flux_cluster_has_its_own_variables_and_crds_and_what_they_share_is_judged_once() {
    let project = repository();
    let from_settings = json!({"postBuild": {"substituteFrom": [{"kind": "ConfigMap", "name": "vars"}]}});
    for (cluster, size, kind) in [("a", "3", "integer"), ("b", "3", "boolean"), ("c", "many", "integer")] {
        let objects = [
            kustomization("flux-system", &format!("./clusters/{cluster}"), json!({})),
            kustomization("thing", "./apps/thing", from_settings.clone()),
            kustomization("settings", &format!("./settings/{cluster}"), json!({"targetNamespace": "ops"})),
            kustomization("shared", "./apps/shared", json!({})),
        ];
        project.write(&format!("clusters/{cluster}/all.yaml"), objects.concat());
        project.write(&format!("settings/{cluster}/crd.yaml"), thing_crd(&format!("{{size: {{type: {kind}}}}}")));
        let variables =
            json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "vars"}, "data": {"SIZE": size}});
        project.write(&format!("settings/{cluster}/vars.yaml"), variables.to_string());
    }
    project.write(
        "apps/thing/a.yaml",
        "apiVersion: example.test/v1\nkind: Thing\nmetadata: {name: a}\nspec:\n  size: ${SIZE}\n",
    );
    project
        .write("apps/shared/a.yaml", CONFIG_MAP)
        .write("apps/shared/a.old.yaml", OLD_BUDGET)
        .write(".sourceignore", "*.old.yaml");
    project.write("apps/retired/a.yaml", OLD_BUDGET).commit("", "written");

    let ran = project
        .run(&format!("{CHECK} --write-config results/matrix.toml"))
        .exits(1)
        .says("not judged")
        .says("apps/retired/a.yaml");
    let mut expected = Vec::from_iter(["a", "b", "c"].map(|it| format!("settings [clusters/{it}] pass")));
    expected.push("shared [clusters/a clusters/b clusters/c] pass".to_owned());
    expected.extend(["a] pass", "b] fail", "c] fail"].map(|it| format!("thing [clusters/{it}")));
    assert_eq!(table(&ran), expected);
    assert_eq!(project.git("", &["status", "--porcelain"]), "?? results/\n");
    assert_eq!(table(&project.run("run --config results/matrix.toml").exits(1)), expected);
}

#[test]
fn a_variable_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    let project = repository();
    let from_secret = json!({"postBuild": {"substituteFrom": [{"kind": "Secret", "name": "vars"}]}});
    let secret =
        "---\n{apiVersion: v1, kind: Secret, metadata: {name: vars}, stringData: {IMAGE: 'ENC[x]'}, sops: {mac: x}}\n";
    project.write(
        "cluster/a.yaml",
        kustomization("hidden", "hidden", from_secret.clone()) + &kustomization("unset", "unset", from_secret) + secret,
    );
    project.write("hidden/a.yaml", DEPLOYMENT.replace("image: op", "image: '${IMAGE}'"));
    project.write("unset/a.yaml", DEPLOYMENT.replace("image: op", "image: '${IMAGES}'"));
    let ran = project.run(CHECK).exits(1);
    assert_mentions(ran.expect("hidden", "1.30", "untested"), "which is encrypted");
    ran.expect("unset", "1.30", "fail rejected");
}

#[test]
fn a_clusters_only_application_is_untested_like_any_other_if_it_cannot_be_built() {
    let project = repository();
    project.write("cluster/a.yaml", kustomization("only", "only", json!({})));
    project.write("only/kustomization.yaml", "resources: [absent.yaml]");
    assert_mentions(project.run(CHECK).exits(3).expect("only", "1.30", "untested"), "absent.yaml");
}

#[test]
fn a_helm_release_gets_its_post_renderers_and_the_values_files_of_its_chart_through_a_mirror() {
    let (project, web) = (repository(), Web::start());
    let files = [
        ("Chart.yaml", CHART),
        ("values.yaml", "old: true"),
        ("new.yaml", "other: 1"),
        ("templates/a.yaml", &budget()),
    ];
    web.file("/chart-1.0.0.tgz", packed_chart(&files));
    let entry = "{apiVersion: v2, name: chart, version: 1.0.0, urls: ['https://charts.invalid/chart-1.0.0.tgz']}";
    web.file("/index.yaml", format!("apiVersion: v1\nentries: {{chart: [{entry}]}}"));
    let release = |name: &str, files: Value, patches: Value| {
        let chart = json!({"chart": "chart", "version": "1.0.0", "sourceRef": {"kind": "HelmRepository", "name": "charts"}, "valuesFiles": files});
        let spec = json!({"chart": {"spec": chart}, "postRenderers": [{"kustomize": {"patches": patches}}], "commonMetadata": {"labels": {"a": "b"}}});
        object("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, spec)
    };
    let mend = json!([{"target": {"name": "old"}, "patch": "- {op: replace, path: /apiVersion, value: policy/v1}"}]);
    let objects = [
        object("source.toolkit.fluxcd.io/v1", "HelmRepository", "charts", json!({"url": "https://charts.invalid"})),
        release("as-it-is", json!([]), json!([])),
        release("patched", json!([]), mend),
        release("other-values", json!(["new.yaml"]), json!([])),
    ];
    project.write("all.yaml", objects.concat());
    let ran = project.run(&format!("{CHECK} --mirror https://charts.invalid={}", web.url)).exits(1);
    assert_eq!(table(&ran), ["as-it-is [] fail", "other-values [] pass", "patched [] pass"]);
}

#[test]
fn application_sets_make_their_applications_in_both_styles() {
    let project = repository();
    write_chart(&project, "chart", "");
    project
        .write("apps/Old_One/a.yaml", OLD_BUDGET)
        .write("apps/new/a.yaml", CONFIG_MAP)
        .write("apps/not/a.yaml", OLD_BUDGET);
    project
        .write("teams/red/team.json", r#"{"team": {"name": "red", "old": true}}"#)
        .write("teams/blue/team.json", r#"{"team": {"name": "blue", "old": false}}"#);
    let set = |name: &str, is_go: bool, generator: Value, source: Value| {
        let template = json!({"metadata": {"name": name}, "spec": {"source": source}});
        object(
            "argoproj.io/v1alpha1",
            "ApplicationSet",
            &name[..4],
            json!({"goTemplate": is_go, "generators": [generator], "template": template}),
        )
    };
    let folders =
        json!({"git": {"repoURL": OWN, "directories": [{"path": "apps/*"}, {"path": "apps/not", "exclude": true}]}});
    let teams = json!({"git": {"repoURL": OWN, "files": [{"path": "teams/**/team.json"}]}});
    let chart = |old: &str| json!({"repoURL": OWN, "path": "chart", "helm": {"values": format!("old: {old}")}});
    let list = |elements: Value| json!({"list": {"elements": elements}});
    let merged = [
        list(json!([{"id": "x", "old": "true"}, {"id": "y", "old": "true"}])),
        list(json!([{"id": "y", "old": "false"}])),
    ];
    let sets = [
        set(
            "dirs-{{path.basenameNormalized}}",
            false,
            folders,
            json!({"repoURL": OWN, "path": "{{path[0]}}/{{ path.basename }}"}),
        ),
        set(
            "team-{{ .team.name | upper | normalize }}-{{ .name }}",
            true,
            json!({"matrix": {"generators": [teams, {"clusters": {}}]}}),
            chart("{{ .team.old }}"),
        ),
        set("list-{{id}}", false, json!({"merge": {"mergeKeys": ["id"], "generators": merged}}), chart("{{old}}")),
        set("pull", false, json!({"pullRequest": {}}), json!({})),
    ];
    project.write("root/sets.yaml", sets.concat());
    let expected = [
        "dirs-new [root] pass",
        "dirs-old-one [root] fail",
        "list-x [root] fail",
        "list-y [root] pass",
        "pull [root] untested",
        "team-blue-in-cluster [root] pass",
        "team-red-in-cluster [root] fail",
    ];
    assert_eq!(table(&project.run(CHECK).exits(1)), expected);
}

#[test]
fn argo_cd_tells_a_chart_what_the_cluster_has_and_sends_no_test() {
    let project = repository();
    let asks = "{{ if not (.Capabilities.APIVersions.Has \"policy/v1/PodDisruptionBudget\") }}\n";
    let test = OLD_BUDGET.replace("name: old", "name: test, annotations: {helm.sh/hook: test}");
    project
        .write("asks/Chart.yaml", CHART)
        .write("asks/templates/a.yaml", format!("{asks}{OLD_BUDGET}{{{{ end }}}}\n---\n{test}---\n{CONFIG_MAP}"));
    project
        .write("late/Chart.yaml", format!("{CHART}kubeVersion: '>=1.31'"))
        .write("late/templates/a.yaml", CONFIG_MAP);
    write_chart(&project, "site/charts/chart", "old: false");
    project
        .write("site/kustomization.yaml", "helmCharts: [{name: chart, valuesFile: ../old.yaml}]")
        .write("old.yaml", "old: true");
    let paths = ["asks", "late", "site"].map(|path| application(path, json!({"path": path})));
    project.write(
        "root/a.yaml",
        paths.concat() + &application("novel", json!({"path": "asks", "helm": {"novelty": true}})),
    );
    let ran = project.run(CHECK).exits(1);
    assert_eq!(table(&ran), ["asks [root] pass", "late [root] fail", "novel [root] untested", "site [root] fail"]);
    assert_mentions(ran.cell("novel", "1.30"), "helm.novelty");
}

#[test]
fn environments_take_the_place_of_defaults() {
    let project = repository();
    write_chart(&project, "charts/own", "old: true");
    project
        .write("charts/own/values-live.yaml", "old: false")
        .write("charts/own/values-lab.yaml", "")
        .write("charts/own/values-example.yaml", "");
    write_chart(&project, "charts/listed", "old: true");
    project.write("folder/a.yaml", CONFIG_MAP).write("tests/broken/a.yaml", OLD_BUDGET);
    let environments = "environments:\n  north:\n    values: [{old: true, extra: {enabled: false}}]\n  south:\n    values: [{old: false, extra: {enabled: true}}]\n";
    let releases = "releases:\n- {name: listed, chart: ../charts/listed, values: [{old: {{ .Values.old }} }]}\n\
        - {name: extra, chart: ../folder, condition: extra.enabled}\n- {name: sealed, chart: ../charts/listed, secrets: [absent.yaml]}\n";
    project.write("sites/all.yaml.gotmpl", format!("{environments}---\n{releases}"));
    let lines = table(&project.run(CHECK).exits(1)).join("\n").replace("sites/all.yaml.gotmpl:", "");
    let expected = "chart [lab] fail\nchart [live] pass\nextra [south] pass\nlisted [north] fail\nlisted [south] pass\nsealed [north south] untested";
    assert_eq!(lines, expected);
}

#[test]
fn no_helmfile_and_no_environment_is_passed_over_in_silence() {
    let project = repository();
    write_chart(&project, "charts/one", "old: true");
    let release = |name: &str, more: &str| format!("releases:\n- {{name: {name}, chart: ../../charts/one, {more}}}\n");
    project.write("helmfile.d/a.yaml", release("top", "values: [{old: false}]").replace("../../", "../"));
    project.write("helmfile.d/deep/a.yaml", release("deep", "missingFileHandler: Warn, secrets: [absent.yaml]"));
    let any = "environments:\n  {{ .Environment.Name }}:\n    values: [{a: b}]\n---\n";
    project.write("sites/any/a.yaml.gotmpl", any.to_owned() + &release("any", "values: [{old: false}]"));
    let expected = [
        "any [sites/any/a.yaml.gotmpl] pass",
        "deep [helmfile.d/deep/a.yaml] fail",
        "environments of sites/any/a.yaml.gotmpl [sites/any/a.yaml.gotmpl] untested",
        "top [helmfile.d] pass",
    ];
    assert_eq!(table(&project.run(CHECK).exits(1).says("HELMFILE_ENVIRONMENT")), expected);
    project.run("check helmfile.d/deep/a.yaml --versions 1.30").exits(1).says("PodDisruptionBudget");
}

#[test]
fn what_argo_cd_would_send_and_could_not_be_judged_is_named() {
    let project = repository();
    let sources = json!([{"repoURL": OWN, "path": "old"}, {"repoURL": "https://charts.invalid", "chart": "gone"}]);
    let generators = json!([{"clusters": {"selector": {"matchLabels": {"a": "b"}}}}]);
    let objects = [
        object("argoproj.io/v1alpha1", "Application", "both", json!({"sources": sources})),
        object("argoproj.io/v1alpha1", "ApplicationSet", "fleet", json!({"generators": generators, "template": {}})),
        application("empty", json!({"path": "empty"})),
    ];
    project.write("root/a.yaml", objects.concat()).write("old/a.yaml", OLD_BUDGET).write("empty/Chart.yaml", CHART);
    let ran = project.run(&format!("{CHECK} --offline")).exits(1).says("no cluster Secret").says("installs no object");
    assert_eq!(table(&ran), ["both [root] fail", "both [root] untested", "empty [root] pass", "fleet [root] untested"]);
}

#[test]
fn from_reports_only_the_move_and_shards_of_rows_add_up() {
    let project = Project::new();
    let refused = "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [{port: 70000}]}}\n";
    project.write("tree/always/a.yaml", refused).write("crds/things.yaml", thing_crd("{size: {type: integer}}"));
    project
        .write("tree/thing/a.yaml", "{apiVersion: example.test/v1, kind: Thing, metadata: {name: a}, spec: {size: 1}}");
    let ran = project
        .run("check tree --crds crds --from 1.24 --versions 1.25 --out results")
        .exits(0)
        .says("1 row with a failure");
    ran.expect("always", "1.25", "fail rejected");
    ran.expect("thing", "1.25", "pass");
    assert!(!ran.stdout.contains("70000") && !project.read("results/junit.xml").contains("70000"), "{}", ran.stdout);
    project.run("check tree --crds tree").exits(2).says("holds no CustomResourceDefinition");

    for number in 0..40 {
        project.write(&format!("tree/app-{number:02}/a.yaml"), OLD_BUDGET);
    }
    for index in [1, 2] {
        project.run(&format!("check tree --from 1.24 --versions 1.25 --shard {index}/2 --out part-{index}")).exits(1);
    }
    let ran = project.run("merge part-1 part-2 --out results").exits(1).says("in 40 rows: app-00, app-01 and 38 more");
    assert_eq!((ran.cells().len(), ran.stdout.matches("no longer served").count()), (84, 1));
    assert!(ran.stdout.lines().count() < 25, "{}", ran.stdout);
    project.run("report --verbose").exits(0).says("app-39@current");
}
