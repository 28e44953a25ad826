//! Operators that run on the local provider: diagnosis, upgrades and suites.

use crate::support::*;

fn run_shipped(project: &Project, versions: &str, rows: &[&str]) -> Ran {
    project.run(&format!("run {versions} {} --operator {}", shipped("matrix.toml"), rows.join(" --operator "))).exits(0)
}

#[test]
fn faults_that_manifests_cannot_show_are_diagnosed() {
    let project = Project::new();
    let ran = run_shipped(
        &project,
        "1.30",
        &["sample-operator", "repro-lost-update", "repro-drift@1.0.0", "repro-log-flood@1.0.0"],
    );
    assert_eq!(ran.expect("sample-operator@1.0.0", "1.30", "pass")["depth"], "simulated");
    assert_mentions(ran.expect("repro-lost-update@1.0.0", "1.30", "fail conflict expectation"), "shop");
    ran.expect("repro-lost-update@1.0.1", "1.30", "pass");
    ran.expect("repro-drift@1.0.0", "1.30", "warn drift");
    ran.expect("repro-log-flood@1.0.0", "1.30", "warn log-errors");
    project
        .run("explain repro-drift 1.30")
        .exits(0)
        .says("computed_fields")
        .says("\"spec.http\",")
        .says("- \"/spec/http\"");
    project.assert_nothing_left();
}

#[test]
fn what_an_old_webhook_writes_is_rejected() {
    let ran = run_shipped(&Project::new(), "1.17", &["repro-managed-fields@1.0.0"]);
    assert_mentions(ran.expect("repro-managed-fields@1.0.0", "1.17", "fail rejected"), "fieldsType");
}

#[test]
fn webhook_failures_are_told_apart() {
    let faults = [
        ("never-answers", "timed out"),
        ("wrong-certificate", "TLS"),
        ("wrong-service", "no backend"),
        ("fails-open,never-answers", "fails open"),
    ];
    let settings = faults.map(|(fault, _)| format!("PARTS = 'registration', FAULTS = '{fault}'"));
    let project = Project::new();
    project
        .write("matrix.toml", sample_rows(&Vec::from_iter((0..4).map(|n| (faults[n].0, &*settings[n], "validation")))));
    let ran = project.run("run 1.30").exits(1);
    for (fault, words) in faults {
        let findings = ran.cell(&format!("{fault}@1.0.0"), "1.30")["findings"].as_array().unwrap();
        assert_mentions(&findings.iter().find(|it| it["kind"] == "webhook-failed").expect(fault)["cause"], words);
    }
}

#[test]
fn a_cluster_upgrade_breaks_the_old_release_and_spares_the_new() {
    let project = Project::new();
    let ran =
        run_shipped(&project, "1.21,1.22", &["repro-webhook-registration@1.2.5", "repro-webhook-registration@1.3.0"]);
    let old = ran.expect("repro-webhook-registration@1.2.5", "1.21", "warn deprecated-api");
    assert_eq!(verdict(&old["upgrades"][0]), "fail api-not-served operator-exited");
    assert_eq!(verdict(&ran.expect("repro-webhook-registration@1.3.0", "1.21", "pass")["upgrades"][0]), "pass");
    ran.expect("repro-webhook-registration@1.2.5", "1.22", "fail api-not-served operator-exited");
    project.run("explain repro-webhook-registration@1.2.5 1.22").says("on 1.21, 404 on 1.22");
    project
        .run("plan --from 1.21 --to 1.22 repro-webhook-registration@1.2.5")
        .exits(0)
        .says("from 1.2.5 to 1.3.0, on Kubernetes 1.21 ! this upgrade was not tried");
}

#[test]
fn an_upgrade_that_leaves_a_stale_sidecar_shows_beside_a_passing_cell() {
    let ran = run_shipped(&Project::new(), "1.30", &["repro-stale-sidecar@1.1.0", "repro-stale-sidecar@1.1.1"]);
    assert_eq!(verdict(&ran.expect("repro-stale-sidecar@1.1.0", "1.30", "pass")["upgrades"][0]), "fail expectation");
    assert_eq!(verdict(&ran.expect("repro-stale-sidecar@1.1.1", "1.30", "pass")["upgrades"][0]), "pass");
    ran.says("the upgrade from 1.0.0 fails on 1.30");
}

#[test]
fn an_upgrade_that_drops_a_stored_version_or_changes_an_immutable_field_fails_the_run() {
    let project = Project::new();
    project.write("crd-1.yaml", thing_crd("{}")).write("crd-2.yaml", thing_crd("{}").replace("name: v1", "name: v2"));
    for n in [1, 2] {
        project.write(
            &format!("map-{n}.yaml"),
            format!("{{apiVersion: v1, kind: ConfigMap, metadata: {{name: a}}, immutable: true, data: {{a: '{n}'}}}}"),
        );
    }
    for name in ["crd", "map"] {
        project.row(
            name,
            &format!("releases = ['1', {{release = '2', upgrade_from = '1'}}]\ninstall = ['{name}-{{release}}.yaml']"),
        );
    }
    let ran = project.run("run 1.30").exits(1);
    assert_mentions(&ran.expect("crd@2", "1.30", "pass")["upgrades"], "storedVersions");
    assert_mentions(&ran.expect("map@2", "1.30", "pass")["upgrades"], "immutable");
}

#[test]
fn without_namespaces_the_operator_runs_as_a_plain_process_and_the_cell_says_so() {
    let project = Project::new().with_env("KUBEMATRIX_SANDBOX", "off");
    assert_mentions(
        &run_shipped(&project, "1.30", &["sample-operator"]).expect("sample-operator@1.0.0", "1.30", "pass")["notes"],
        "plain process",
    );
}

#[test]
fn a_suite_passes_only_with_a_report_that_has_passing_tests() {
    let project = Project::new();
    let suites = [
        ("good", "<testcase name='one'/>"),
        ("bad", "<testcase name='two'><failure message='no'/></testcase>"),
        ("empty", ""),
    ];
    for (name, cases) in suites {
        project.playing(name, "- {run: cp source.xml report.xml, junit: report.xml}");
        project.write(&format!("{name}/source.xml"), format!("<testsuite>{cases}</testsuite>"));
    }
    project
        .playing("stale", "- {run: 'true', junit: report.xml}")
        .write("stale/report.xml", "<testsuite><testcase name='old'/></testsuite>");
    let ran = project.run("run 1.30").exits(1).says("the test two fails on 1.30");
    assert_eq!(ran.expect("good", "1.30", "pass")["scenarios"][0]["tests"][0]["name"], "one");
    for name in ["bad", "empty", "stale"] {
        ran.expect(name, "1.30", "fail expectation");
    }
    assert!(!project.path("good/report.xml").exists());
}

#[test]
fn without_an_engine_kind_is_refused_in_one_message() {
    let project = Project::new();
    let ran = project
        .installing("a", CONFIG_MAP)
        .run("run 1.30 --provider kind")
        .exits(3)
        .says("no container engine answers");
    assert_eq!(ran.stderr.lines().count(), 1);
}

#[test]
fn traefik_fails_where_its_api_is_missing_and_upgrades_where_it_is_not() {
    let ran = run_shipped(&Project::new(), "1.20,1.30", &["traefik@3.7.1"]);
    assert_mentions(ran.expect("traefik@3.7.1", "1.20", "fail api-not-served"), "EndpointSlice discovery.k8s.io/v1");
    let healthy = ran.expect("traefik@3.7.1", "1.30", "pass");
    assert_mentions(&healthy["notes"], "watches open");
    assert_eq!(verdict(&healthy["upgrades"][0]), "pass");
}

#[test]
fn a_tool_is_on_the_path_of_steps_and_of_shell_and_one_that_cannot_be_had_is_untested() {
    let project = Project::new();
    project.write("s/scenario.yaml", "steps:\n- run: traefik version | grep 2.11.2");
    project
        .row("found", "tools = ['traefik=2.11.2']\nscenarios = ['s']")
        .row("absent", "tools = ['traefik=0.0.1']\nscenarios = ['s']");
    let ran = project.run("run 1.30").exits(0);
    ran.expect("found", "1.30", "pass");
    assert_mentions(&ran.expect("absent", "1.30", "untested")["reason"], "traefik 0.0.1");
    project.run("shell 1.30 --operator found -- traefik version").exits(0).says("2.11.2");
}

#[test]
fn shell_can_read_the_log_of_a_running_container() {
    let line = format!(
        "shell 1.30 {} --operator log-flood -- kubectl logs deploy/operator --tail 1",
        shipped("harness/tests/verdicts/matrix.toml")
    );
    assert_eq!(Project::new().run(&line).exits(0).stdout, "ERROR cannot read shard 12\n");
}
