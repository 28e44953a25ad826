//! A maintainer's table from Git tags, and a team's plan from its results.

use serde_json::Value;

use crate::support::*;

#[test]
fn each_tag_is_prepared_and_read_in_a_tree_of_its_own() {
    let project = Project::new();
    project.write("in.yaml", OLD_BUDGET).commit(".", "v0.9.0").commit(".", "v0.10.0");
    project.write("in.yaml", CONFIG_MAP).commit(".", "v1.0.0").commit(".", "v1.1.0").commit(".", "v2.0.0-rc.1");
    let keys = "git = '.'\nreleases = 'last:3'\nvariants = {colour = ['blue', 'green']}\ninstall = ['out.yaml']";
    project.write("in.yaml", "[").row("app", &format!("{keys}\nprepare = 'sed s/red/{{colour}}/ in.yaml >out.yaml'"));
    let ran = project
        .run("run 1.25")
        .exits(1)
        .says("releases of app install and run identical things, so their rows will be the same: v1.0.0, v1.1.0");
    let line = |it: &Value| format!("{} {} {}", it["release"], it["variant"], it["status"]).replace('"', "");
    let rows = Vec::from_iter(ran.cells().iter().map(line));
    assert_eq!(rows[..3], ["v0.10.0 colour=blue fail", "v0.10.0 colour=green fail", "v1.0.0 colour=blue pass"]);
    assert_eq!((rows.len(), &ran.cells()[0]["findings"][0]["origin"]["file"]), (6, &"v0.10.0:out.yaml".into()));
    assert!(!project.path("out.yaml").exists() && project.read("in.yaml") == "[");

    for (keys, words) in
        [("releases = 'last:2'", "needs `git`"), ("git = '.'\nrelease = 'v7'", "no tag, branch or commit `v7`")]
    {
        project
            .write("matrix.toml", "")
            .row("app", &format!("{keys}\ninstall = ['in.yaml']"))
            .run("run 1.25")
            .exits(2)
            .says(words);
    }
}

#[test]
fn prefixed_tags_are_listed_and_each_release_is_upgraded_from_the_one_before() {
    let project = Project::new();
    for tag in ["chart-1.0.0", "chart-1.1.0", "chart-1.2.0", "chart-1.2.1", "v9.0.0"] {
        project.write("in.yaml", CONFIG_MAP.replace("red", tag)).commit(".", tag);
    }
    let keys = "git = '.'\ntag = 'chart-{release}'\nreleases = ['1.0.0', '1.1.0', 'last:2']\nupgrade_from = 'previous'";
    let ran = project.row("app", &format!("{keys}\ninstall = ['in.yaml']")).run("run 1.25").exits(0);
    let line = |it: &Value| format!("{} {}", it["release"], it["upgrades"][0]["from"]).replace('"', "");
    assert_eq!(Vec::from_iter(ran.cells().iter().map(line)), ["1.0.0 null", "1.1.0 1.0.0", "1.2.1 1.1.0"]);
}

#[test]
fn manifests_only_builds_nothing_and_drops_the_claims_that_rest_on_running() {
    let project = Project::new();
    let keys = "install = ['in.yaml']\nbroken = '1.25'\nrun = {prepare = 'false', command = ['./missing']}";
    project.write("in.yaml", CONFIG_MAP).row("app", keys).run("run 1.25").exits(2);
    let ran = project.run("run 1.25 --manifests-only").exits(0).says("manifests pass");
    assert!(ran.cells()[0]["reproduce"].as_str().unwrap().contains("--manifests-only"));
}

#[test]
fn rows_that_prepare_the_same_file_each_get_their_own() {
    let project = Project::new();
    project.write("in.yaml", OLD_BUDGET).write("chart/Chart.yaml", CHART).write("chart/templates/a.yaml", "");
    let keys = "variants = {api = ['v1beta1', 'v1']}\nprepare = 'sed s/v1beta1/{api}/ in.yaml >chart/templates/a.yaml'";
    project
        .row("plain", &format!("{keys}\ninstall = ['chart/templates']"))
        .row("chart", &format!("{keys}\ninstall = [{{helm = 'chart'}}]"));
    let ran = project.run("run 1.25").exits(1);
    assert_eq!(Vec::from_iter(ran.cells().iter().map(|cell| &cell["status"])), ["fail", "pass", "fail", "pass"]);
}

#[test]
fn cert_managers_objects_never_leave_a_row_untested() {
    let project = Project::new();
    let issuer = "{apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: i}, spec: {selfSigned: {}}}";
    let certificate = "{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: c}, spec: {secretName: c, keystores: {jks: {create: true}}}}";
    let both = format!("{issuer}\n---\n{certificate}");
    project.installing("plain", &both).write("chart/Chart.yaml", CHART).write("chart/templates/a.yaml", &both);
    let ran = project.row("chart", "install = [{helm = 'chart'}]").run("run 1.25").exits(0);
    for row in ["plain", "chart"] {
        assert_mentions(ran.expect(row, "1.25", "pass"), "in place of cert-manager");
    }
}

#[test]
fn a_plan_follows_needs_and_minds_what_helm_has_stored() {
    let project = Project::new();
    project.write("app1.0.0.yaml", OLD_BUDGET).write("app2.0.0.yaml", DEPLOYMENT);
    project.write("base1.0.0.yaml", CONFIG_MAP).write("base2.0.0.yaml", thing_crd("{}"));
    let releases = "releases = ['1.0.0', '2.0.0']";
    project.row("app", &format!("{releases}\ninstall = ['app{{release}}.yaml']\nneeds = ['base@{{release}}']"));
    project.row("base", &format!("{releases}\ninstall = ['base{{release}}.yaml']"));
    let until = |minor: u32| {
        format!("{{{{ if lt (atoi .Capabilities.KubeVersion.Minor) {minor} }}}}\n{OLD_BUDGET}{{{{ end }}}}")
    };
    for (name, minor) in [("stuck", 25), ("renewed", 24)] {
        project.write(&format!("{name}/Chart.yaml"), CHART).write(&format!("{name}/templates/a.yaml"), until(minor));
        project.row(name, &format!("install = [{{helm = '{name}'}}]"));
    }
    project.run("run 1.23..1.25").exits(1);

    let ran = project.run("plan app@1.0.0 renewed --format json").exits(0);
    let plan: Value = serde_json::from_str(&ran.stdout).unwrap();
    let steps = Vec::from_iter(plan["steps"].as_array().unwrap().iter().map(|it| &it["text"].as_str().unwrap()[..18]));
    assert_eq!(
        steps,
        ["Upgrade Kubernetes", "Run `helm upgrade`", "Upgrade base from ", "Upgrade app from 1", "Upgrade Kubernetes"]
    );
    assert_eq!(ran.stdout.matches("rests on manifests alone").count(), 1);
    let ran =
        project.run("plan --format markdown").exits(1).says("cannot leave 1.24").says("stuck@current blocks 1.25");
    ran.says("PodDisruptionBudget old (stuck/templates/a.yaml:1): the stored Helm release");
}

#[test]
fn a_shallow_copy_in_local_files_is_a_mirror_even_offline() {
    let project = Project::new();
    project.write("whole/in.yaml", "[").commit("whole", "v1.0.0");
    project.write("whole/in.yaml", CONFIG_MAP).commit("whole", "v1.1.0");
    let url = |folder: &str| format!("file://{}", project.path(folder).display());
    project.git("", &["clone", "--depth=1", &url("whole"), "shallow"]);
    project.run("fetch 1.25").exits(0);
    project.row("app", "git = 'https://git.example.test/app'\nreleases = 'last:1'\ninstall = ['in.yaml']");
    let mirror = format!("--mirror 'https://git.example.test/app={}'", url("shallow"));
    project.run(&format!("run 1.25 --offline {mirror}")).exits(0).expect("app@v1.1.0", "1.25", "pass");
}
