//! An upgrade beside the cluster before it, and beside a fresh install.

use crate::support::*;

const THING: &str = "{apiVersion: example.test/v1, kind: Thing, metadata: {name: one}, spec: {size: 1}}";

/// The row `app` has the chart `1`, and each of `later` as an upgrade from it.
fn charts(later: &[&str], keys: &str) -> Project {
    let project = Project::new();
    let releases = String::from_iter(later.iter().map(|it| format!(", {{release = '{it}', upgrade_from = '1'}}")));
    project.row("app", &format!("releases = ['1'{releases}]\ninstall = [{{helm = '{{release}}'}}]\n{keys}"));
    for release in later.iter().chain(&["1"]) {
        project
            .write(&format!("{release}/Chart.yaml"), CHART)
            .write(&format!("{release}/templates/a.yaml"), CONFIG_MAP);
    }
    project
}

fn upgrade(ran: &Ran, release: &str) -> serde_json::Value {
    ran.expect(&format!("app@{release}"), "1.30", "pass")["upgrades"][0].clone()
}

#[test]
fn stored_objects_must_survive_and_stay_valid() {
    let project = charts(&["moved", "stricter", "wider"], "scenarios = ['thing.yaml']");
    let crd = |size: &str| thing_crd(&format!("{{size: {{type: integer{size}}}}}"));
    project.write("1/templates/crd.yaml", crd("")).write("moved/crds/crd.yaml", crd(""));
    project
        .write("stricter/templates/crd.yaml", crd(", minimum: 2"))
        .write("wider/templates/crd.yaml", crd(", maximum: 9"));
    let first_only = "test \"$(kubectl get crd things.example.test -o yaml | grep -c minimum)\" = 1 ||";
    project.write(
        "thing.yaml",
        format!("steps:\n- run: |\n    {first_only} kubectl apply -n default -f - <<E\n    ---\n    {THING}\n    E"),
    );
    let ran = project.run("run 1.30").exits(1);
    assert_eq!(verdict(&upgrade(&ran, "moved")), "fail lost-object expectation stale-crd");
    assert_mentions(&upgrade(&ran, "moved"), "the upgrade deletes Thing one");
    assert_eq!(verdict(&upgrade(&ran, "stricter")), "warn rejected");
    assert_mentions(&upgrade(&ran, "stricter"), "spec.size");
    assert_eq!(verdict(&upgrade(&ran, "wider")), "pass");
}

#[test]
fn what_only_a_first_install_makes_fails_the_upgrade() {
    let project = charts(&["install-only", "both"], "");
    for (release, events) in [("install-only", "pre-install"), ("both", "pre-install,pre-upgrade")] {
        let hook = format!(
            "{{apiVersion: v1, kind: Secret, metadata: {{name: key, annotations: {{helm.sh/hook: '{events}'}}}}}}"
        );
        let user = DEPLOYMENT.replace("image: op", "image: op, envFrom: [{secretRef: {name: key}}]");
        project
            .write(&format!("{release}/templates/key.yaml"), hook)
            .write(&format!("{release}/templates/user.yaml"), user);
    }
    let ran = project.run("run 1.30").exits(1);
    assert_eq!(verdict(&upgrade(&ran, "install-only")), "fail missing-reference");
    assert_eq!(verdict(&upgrade(&ran, "both")), "pass");
}

#[test]
fn an_old_object_that_can_no_longer_be_updated_fails_and_an_old_stored_version_is_named() {
    let project = charts(&["stricter", "next"], "scenarios = ['thing.yaml']");
    let crd = |size: &str| thing_crd(&format!("{{size: {{type: integer{size}}}}}"));
    let v2 = "versions:\n    - {name: v2, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}";
    project.write("1/templates/crd.yaml", crd("")).write("stricter/templates/crd.yaml", crd(", minimum: 2"));
    project
        .write("next/templates/crd.yaml", crd("").replace("storage: true", "storage: false").replace("versions:", v2));
    let step = format!("echo '{THING}' | sed '1i ---' | kubectl apply -n default -f - || true");
    project.write("thing.yaml", format!("steps:\n- run: |\n    {step}"));
    // From 1.30 an update may keep a value that is no longer valid.
    let ran = project.run("run 1.25").exits(1);
    let upgrade = |release: &str| ran.expect(release, "1.25", "pass")["upgrades"][0].clone();
    assert_eq!(verdict(&upgrade("app@stricter")), "fail rejected");
    assert_mentions(&upgrade("app@stricter"), "any update of Thing one");
    assert_eq!(upgrade("app@next")["status"], "pass");
    assert_mentions(&upgrade("app@next"), "keeps v1 in status.storedVersions");
}

#[test]
fn an_upgrade_is_not_warned_of_the_deprecated_api_that_it_leaves() {
    let project = charts(&["mended", "same"], "");
    let budget =
        "{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: a}, spec: {minAvailable: 1}}";
    let ran = project.write("1/templates/b.yaml", budget).write("same/templates/b.yaml", budget).run("run 1.24");
    assert_eq!(verdict(&ran.expect("app@mended", "1.24", "pass")["upgrades"][0]), "pass");
    assert_eq!(verdict(&ran.expect("app@same", "1.24", "warn deprecated-api")["upgrades"][0]), "warn deprecated-api");
}
