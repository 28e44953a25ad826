//! Sources, ways of applying and findings, as real servers judge them.

use crate::support::{CONFIG_MAP, Project, assert_mentions, repository, thing_crd, web::Web};

const CRON_JOB: &str = "apiVersion: batch/v1beta1
kind: CronJob
metadata: {name: report}
spec:
  schedule: '@daily'
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}
";
const THING: &str = "{apiVersion: example.test/v1, kind: Thing, metadata: {name: one}, spec: {size: 1}}\n";

#[test]
fn findings_tell_causes_from_consequences() {
    let project = Project::new();
    let many: String = (0..200).map(|n| CRON_JOB.replace("report", &format!("r{n}")) + "---\n").collect();
    project
        .installing("removed", &many)
        .installing("dropped", &CONFIG_MAP.replace(" data:", " dtaa:"))
        .installing("stranger", THING)
        .installing("own-kind", &format!("{THING}---\n{}", thing_crd("{size: {type: integer}}")))
        .installing("bad-crd", &format!("{}---\n{THING}", thing_crd("{size: {type: number, default: x}}")))
        .row("needy", "install = ['stranger.yaml']\nneeds = ['own-kind']")
        .row("let-down", "install = ['dropped.yaml']\nneeds = ['bad-crd']")
        .row("server-side", "install = ['dropped.yaml']\napply = 'server-side'")
        .row("client-side", "install = ['own-kind.yaml']\napply = 'client-side'");
    let ran = project.run("run 1.21,1.30").exits(1).says("fails on 1.30: CronJob batch/v1beta1 is no longer served");

    assert_mentions(ran.expect("removed", "1.21", "warn deprecated-api"), "removed in 1.25");
    let removed = &ran.expect("removed", "1.30", "fail api-not-served")["findings"];
    assert_eq!((removed.as_array().unwrap().len(), &removed[0]["count"]), (1, &200.into()));
    assert_mentions(removed, "use batch/v1");
    for version in ["1.21", "1.30"] {
        assert_mentions(ran.expect("dropped", version, "warn dropped-field"), "dtaa");
        assert_mentions(ran.expect("stranger", version, "untested missing-dependency"), "`needs`");
        assert_mentions(ran.expect("bad-crd", version, "fail rejected"), "as a consequence");
        assert_eq!(ran.cell("let-down", version)["status"], "untested");
        ran.expect("server-side", version, "fail rejected");
        for row in ["own-kind", "needy", "client-side"] {
            ran.expect(row, version, "pass");
        }
    }
    project.run("explain removed 1.30").exits(0).says("removed.yaml:1").says("kubematrix run 1.30.");
}

#[test]
fn every_kind_of_source_installs() {
    let (project, web) = (Project::new(), Web::start());
    web.file("/v1/install.yaml", CRON_JOB);
    project
        .write("plain/a.yml", CRON_JOB)
        .write("base/job.yaml", CRON_JOB)
        .write("base/kustomization.yaml", "resources: [job.yaml]\nnamePrefix: built-\n")
        .write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}")
        .write("chart/values.yaml", "old: false")
        .write("chart/templates/job.yaml", format!("{{{{ if .Values.old }}}}\n{CRON_JOB}{{{{ end }}}}"))
        .write("chart/templates/map.yaml", CONFIG_MAP)
        .write("picky/Chart.yaml", "{apiVersion: v2, name: picky, version: 1.0.0, kubeVersion: '<1.25.0-0'}")
        .row("directory", "install = ['plain']")
        .row("glob", "install = ['pl*/*.yml']")
        .row("kustomize", "install = [{kustomize = 'base'}]")
        .row("url", &format!("release = 'v1'\ninstall = [{{url = '{}/{{release}}/install.yaml'}}]", web.url))
        .row("old-chart", "install = [{helm = 'chart', set = ['old=true']}]")
        .row("chart", "install = [{helm = 'chart'}]")
        .row("picky", "install = [{helm = 'picky'}]");
    let ran = project.run("run 1.30").exits(1);
    for row in ["directory", "glob", "kustomize", "url@v1", "old-chart"] {
        ran.expect(row, "1.30", "fail api-not-served");
    }
    assert_mentions(ran.cell("kustomize", "1.30"), "built-report");
    assert_mentions(ran.expect("picky", "1.30", "fail rejected"), "kubeVersion");
    ran.expect("chart", "1.30", "pass");
    let namespace = project.run("shell 1.30 --operator chart -- kubectl get namespace default --output yaml").exits(0);
    assert!(!namespace.stdout.contains("helm"), "{}", namespace.stdout);
}

#[test]
fn check_needs_no_config_and_writes_nothing() {
    let project = Project::new();
    project.write("job.yaml", CRON_JOB).write("thing.yaml", THING);
    project.run("check job.yaml thing.yaml --versions 1.21,1.30").exits(1).says("job.yaml:1").says("removed in 1.25");
    assert_eq!(std::fs::read_dir(project.path("")).unwrap().count(), 2);
}

#[test]
fn shell_gives_a_cluster_with_the_row_installed() {
    let project = Project::new();
    project.installing("row", CONFIG_MAP);
    project
        .run("shell 1.30 --operator row -- sh -c 'kubectl get configmap settings -o yaml; exit 7'")
        .exits(7)
        .says("red");
    project.assert_nothing_left();
}

#[test]
fn feature_gates_apply_to_their_versions() {
    let project = Project::new();
    let install = format!("install = ['{}/scenarios/native-sidecar/1.0.0.yaml']", repository().display());
    let gates = "feature_gates = [{kubernetes = '1.29..1.32', gates = {SidecarContainers = false}}]";
    project.row("off", &format!("{install}\n{gates}")).row("on", &install);
    let ran = project.run("run 1.30").exits(0);
    ran.expect("off", "1.30", "warn dropped-field");
    ran.expect("on", "1.30", "pass");
}

#[test]
fn the_shipped_claims_hold_from_the_oldest_server_to_the_newest() {
    let config = repository().join("matrix.toml");
    let rows =
        ["list-map-key", "v1beta1-apis", "cel-rule", "native-sidecar"].map(|it| format!("--operator repro-{it}"));
    let line = format!("run 1.17,1.18,1.22,1.34 --config '{}' {}", config.display(), rows.join(" "));
    let ran = Project::new().run(&line).exits(0).says("32 held, 0 failed, 0 went untested");
    ran.expect("repro-list-map-key@1.0.0", "1.18", "fail rejected");
    ran.expect("repro-v1beta1-apis@1.0.0", "1.22", "fail api-not-served");
    ran.expect("repro-cel-rule@1.0.0", "1.22", "fail dropped-field expectation");
    ran.expect("repro-native-sidecar@1.0.0", "1.22", "fail dropped-field expectation");
}

#[test]
fn an_api_service_is_judged_on_a_server_that_cannot_apply_one() {
    let manifests = "apiVersion: v1\nkind: Service\nmetadata: {name: m}\nspec: {ports: [{port: 443}]}\n---\n\
        apiVersion: apiregistration.k8s.io/v1\nkind: APIService\nmetadata: {name: v1.m.example.com}\n\
        spec: {group: m.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, \
        insecureSkipTLSVerify: true, service: {name: m, namespace: default}}\n";
    Project::new().installing("row", manifests).run("run 1.17").exits(0).expect("row", "1.17", "pass");
}

#[test]
fn a_refusal_that_is_the_fault_of_conda_forges_build_says_so() {
    let crd = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: as.example.com}\n\
        spec: {group: example.com, scope: Cluster, names: {kind: A, plural: as}, versions: [{name: v1, served: true, \
        storage: true, schema: {openAPIV3Schema: {type: object, properties: {a: {type: string, default: ''}}}}}]}\n";
    let ran = Project::new().installing("row", crd).run("run 1.20,1.21");
    assert_mentions(ran.expect("row", "1.20", "fail rejected"), "try the official build of 1.20");
    ran.expect("row", "1.21", "pass");
}

#[test]
fn each_of_several_like_findings_points_at_its_own_field() {
    let map = |name: &str| format!("apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: {name}}}\ndatta: {{a: b}}\n");
    let project = Project::new();
    let ran = project.installing("row", &[map("a"), map("b")].join("---\n")).run("run 1.30");
    let finding = &ran.expect("row", "1.30", "warn dropped-field")["findings"][0];
    assert_eq!([&finding["origin"]["line"], &finding["others"][0]["origin"]["line"]], [4, 9]);
    project.run("explain row 1.30").says("also at: row.yaml:9");
}
