//! A step that had no fair chance fails no operator, and an excuse makes no pass.

use crate::support::*;

const MAP: &str = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}";

fn webhook(resource: &str) -> String {
    format!(
        "{{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {{name: w}},
          webhooks: [{{name: w.example.test, sideEffects: None, admissionReviewVersions: [v1],
            clientConfig: {{service: {{namespace: default, name: none}}}},
            rules: [{{operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: ['{resource}']}}]}}]}}"
    )
}

#[test]
fn steps_are_excused_only_by_what_bears_on_them() {
    let project = Project::new();
    project.write("refusal/scenario.yaml", format!("steps:\n- reject: {MAP}"));
    for (name, resource) in [("covered", "configmaps"), ("unrelated", "secrets")] {
        project.write(&format!("{name}.yaml"), webhook(resource));
        project.row(name, &format!("install = ['{name}.yaml']\nscenarios = ['refusal']"));
    }
    project.playing("no-tool", "- run: no-such-tool --flag");
    project.playing("outage", &format!(
        "- apply: {}\n- run: while kubectl create configmap x --dry-run=server; do :; done\n- reject: {MAP}\n  message: w.example.test",
        webhook("configmaps").replace('\n', "")
    ));
    let ran = project.run("run 1.30 --jobs 1").exits(1);
    assert_mentions(ran.expect("covered", "1.30", "untested webhook-failed"), "needs a webhook");
    ran.expect("unrelated", "1.30", "fail expectation webhook-failed");
    assert_mentions(&ran.expect("no-tool", "1.30", "untested")["reason"], "no-such-tool");
    ran.expect("outage", "1.30", "fail webhook-failed");
}

#[test]
fn a_real_kind_that_is_not_served_is_absent_and_a_misspelt_one_is_not() {
    let project = Project::new();
    let absent = |api_version: &str, kind: &str| format!("- absent: {{apiVersion: {api_version}, kind: {kind}}}\n");
    project.playing("removed", &absent("policy/v1beta1", "PodSecurityPolicy"));
    project.playing("moved", &absent("batch/v1beta1", "CronJob"));
    project.playing("misspelt", &absent("v1", "ConfigMapp"));
    let crd = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition}";
    let steps =
        format!("- apply: crd.yaml\n- delete: crd.yaml\n- absent: {crd}\n{}", absent("example.test/v1", "Thing"));
    project.playing("deleted", &steps).write("deleted/crd.yaml", thing_crd("{}"));
    let ran = project.run("run 1.30 --jobs 1").exits(1);
    for (name, status) in [("removed", "pass"), ("deleted", "pass"), ("moved", "fail"), ("misspelt", "fail")] {
        assert_eq!(ran.cell(name, "1.30")["status"], status, "{name}");
    }
}

#[test]
fn what_was_not_checked_is_not_claimed() {
    let project = Project::new();
    project.write("good/scenario.yaml", format!("steps:\n- apply: {MAP}"));
    project.write("bad/scenario.yaml", "steps:\n- run: exit 1");
    project.row("filtered", "broken = '1.18..'\nscenarios = ['good', 'bad']");
    project.row("upgraded", "releases = ['1', {release = '2', upgrade_from = '1'}]\nscenarios = ['good']");
    let ran = project.run("run 1.30 --scenario good --jobs 1").exits(0).says("2 held, 0 failed, 1 went untested");
    assert_eq!(ran.expect("filtered", "1.30", "pass")["partial"], true);
    let scenarios = &ran.expect("upgraded@2", "1.30", "pass")["upgrades"][0]["scenarios"];
    assert_eq!([&scenarios[0]["status"], &scenarios[1]["status"]], ["skipped", "pass"], "{scenarios:#}");
}

#[test]
fn custom_resources_that_cannot_be_listed_at_another_version_do_not_pass_in_silence() {
    let project = Project::new();
    let client = "{service: {namespace: default, name: op}}";
    let crd = thing_crd("{}")
        + "    - {name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}\n"
        + &format!(
            "  conversion: {{strategy: Webhook, webhook: {{conversionReviewVersions: [v1], clientConfig: {client}}}}}\n"
        );
    let service =
        "{apiVersion: v1, kind: Service, metadata: {name: op}, spec: {selector: {app: op}, ports: [{port: 443}]}}";
    project.write("all.yaml", [crd.as_str(), service, DEPLOYMENT].join("\n---\n"));
    project.write("s.yaml", "steps: [{apply: {apiVersion: example.test/v1, kind: Thing, metadata: {name: a}}}]");
    let run = "run = {command = ['sleep', '999'], observe = '1s'}\nuninstall = 'skip'";
    let ran =
        project.row("op", &format!("install = ['all.yaml']\nscenarios = ['s.yaml']\n{run}")).run("run 1.34").exits(0);
    assert_mentions(ran.expect("op", "1.34", "warn webhook-failed"), "things.example.test cannot be read at v2");
}
