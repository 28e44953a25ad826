//! The life of a release after its objects are stored: Pods, other installers, webhooks' Services, upgrades, uninstall.

use crate::support::*;

const WORKLOAD: &str = "spec: {containers";

fn deployment_with(pod_fields: &str) -> String {
    DEPLOYMENT.replace(WORKLOAD, &format!("spec: {{{pod_fields}, containers"))
}

fn joined(documents: &[&str]) -> String {
    documents.join("\n---\n")
}

fn in_own_namespace(labels: &str, documents: &[&str]) -> String {
    let namespace = format!("{{apiVersion: v1, kind: Namespace, metadata: {{name: own, labels: {{{labels}}}}}}}");
    joined(&[&namespace, &joined(documents).replace("metadata: {name:", "metadata: {namespace: own, name:")])
}

fn hook(event: &str, weight: i32, manifest: &str) -> String {
    let annotations = format!("annotations: {{helm.sh/hook: {event}, helm.sh/hook-weight: '{weight}'}}");
    manifest.replacen("metadata: {", &format!("metadata: {{{annotations}, "), 1)
}

fn chart(project: &Project, name: &str, templates: &[&str]) {
    project.write(&format!("{name}/Chart.yaml"), CHART).write(&format!("{name}/templates/all.yaml"), joined(templates));
}

#[test]
fn the_server_judges_the_pod_of_each_workload() {
    let project = Project::new();
    let quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {limits.cpu: 2}}}";
    let limits = "{apiVersion: v1, kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, default: {cpu: 1}}]}}";
    let stateful = DEPLOYMENT.replace("Deployment", "StatefulSet");
    let token = "volumes: [{name: a, secret: {secretName: token}}], initContainers: [{name: i, image: i, volumeMounts: [{name: a, mountPath: /a}]}]";
    let master = "nodeSelector: {node-role.kubernetes.io/master: ''}";
    let rows = [
        ("baseline", in_own_namespace("pod-security.kubernetes.io/enforce: baseline", &[DEPLOYMENT]), "pass", ""),
        (
            "host-network",
            in_own_namespace("pod-security.kubernetes.io/enforce: baseline", &[&deployment_with("hostNetwork: true")]),
            "fail rejected",
            "violates PodSecurity",
        ),
        (
            "webhook",
            in_own_namespace("", &[quota, &DEPLOYMENT.replace("name: op", "name: webhook")]),
            "fail rejected",
            "must specify limits.cpu",
        ),
        ("quota", in_own_namespace("", &[quota, DEPLOYMENT]), "fail rejected", "must specify limits.cpu"),
        ("quota-with-defaults", in_own_namespace("", &[quota, limits, DEPLOYMENT]), "pass", ""),
        ("stateful", stateful.clone(), "pass", ""),
        ("long-name", stateful.replacen("name: op", &format!("name: {}", "n".repeat(55)), 1), "fail rejected", "63"),
        ("account", deployment_with("serviceAccountName: gone"), "warn missing-reference", "ServiceAccount gone"),
        (
            "own-account",
            in_own_namespace("", &[&deployment_with("serviceAccountName: gone")]),
            "fail missing-reference",
            "the namespace that the row creates",
        ),
        ("priority", deployment_with("priorityClassName: gold"), "warn missing-reference", "PriorityClass gold"),
        ("built-in-priority", deployment_with("priorityClassName: system-node-critical"), "pass", ""),
        ("runtime", deployment_with("runtimeClassName: kata"), "warn missing-reference", "RuntimeClass kata"),
        ("secret", deployment_with(token), "warn missing-reference", "Secret token"),
        ("optional-secret", deployment_with(&token.replace("token}", "token, optional: true}")), "pass", ""),
        ("master", deployment_with(master), "warn node-label", "kubeadm stopped setting"),
    ];
    for (name, manifest, ..) in &rows {
        project.installing(name, manifest);
    }
    let ran = project.run("run 1.25").exits(1);
    for (name, _, verdict, words) in rows {
        assert_mentions(ran.expect(name, "1.25", verdict), words);
    }
}

#[test]
fn a_hook_has_only_what_helm_has_made_by_then() {
    let project = Project::new();
    let account = "{apiVersion: v1, kind: ServiceAccount, metadata: {name: setup}}";
    let job = "{apiVersion: batch/v1, kind: Job, metadata: {name: setup}, spec: {template: {spec: {serviceAccountName: setup, restartPolicy: Never, containers: [{name: a, image: a}]}}}}";
    let old = "{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: old}}";
    let rows = [
        ("too-early", [account, &hook("pre-install", 0, job)].map(String::from), "fail missing-reference"),
        ("afterwards", [account.into(), hook("post-install", 0, job)], "pass"),
        ("lighter", [hook("pre-install", -1, account), hook("pre-install", 0, job)], "pass"),
        ("heavier", [hook("pre-install", 1, account), hook("pre-install", 0, job)], "fail missing-reference"),
        ("helm-fails", [joined(&[old, account]), hook("pre-install", 0, job)], "fail api-not-served missing-reference"),
    ];
    for (name, templates, _) in &rows {
        chart(&project, name, &[&templates[0], &templates[1]]);
        project.row(name, &format!("install = [{{helm = '{name}'}}]"));
    }
    let quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {limits.cpu: 2}}}";
    chart(&project, "own-quota", &[quota, &hook("pre-install", -1, account), &hook("pre-install", 0, job)]);
    project.installing("strict", &in_own_namespace("pod-security.kubernetes.io/enforce: restricted", &[CONFIG_MAP]));
    project.row("own-quota", "install = [{helm = 'own-quota'}]");
    project.row("strict-too", "install = [{helm = 'own-quota', namespace = 'own'}]\nneeds = ['strict']");
    chart(&project, "v1", &[CONFIG_MAP]);
    chart(&project, "v2", &[account, &hook("pre-upgrade", 0, job)]);
    project.row("up", "releases = ['v1', {release = 'v2', upgrade_from = 'v1'}]\ninstall = [{helm = '{release}'}]");
    let ran = project.run("run 1.30").exits(1);
    for (name, _, verdict) in rows {
        ran.expect(name, "1.30", verdict);
    }
    ran.expect("own-quota", "1.30", "pass");
    assert_mentions(ran.expect("strict-too", "1.30", "fail rejected server-warning"), "PodSecurity");
    assert_eq!(verdict(&ran.expect("up@v2", "1.30", "pass")["upgrades"][0]), "fail missing-reference");
}

#[test]
fn an_installer_that_would_refuse_warns_unless_the_row_chose_it() {
    let project = Project::new();
    let twice = DEPLOYMENT.replace("image: op", "image: op, env: [{name: A, value: a}, {name: A, value: b}]");
    chart(&project, "twice", &[&twice]);
    chart(&project, "sound", &[DEPLOYMENT, &hook("pre-install", 0, CONFIG_MAP)]);
    project.write("novel.yaml", deployment_with("novelty: 1"));
    let ignore = "ignore = [{finding = 'installer-refuses', object = 'Deployment/op', reason = 'we only support Helm 3'},\n\
                  {finding = 'server-warning', object = 'Deployment', reason = 'the second is meant to win'}]";
    let rows = [
        ("helm-3", "[{helm = 'twice'}]".to_owned(), "warn installer-refuses server-warning", "Helm 4"),
        ("helm-4", "[{helm = 'twice', major = 4}]".into(), "fail rejected", "duplicate entries"),
        ("helm-4-sound", "[{helm = 'sound', major = 4}]".into(), "pass", ""),
        (
            "server-side",
            "[{helm = 'twice'}]\napply = 'server-side'".into(),
            "fail rejected server-warning",
            "duplicate",
        ),
        ("create", "['novel.yaml']".into(), "warn dropped-field", "`kubectl apply`"),
        ("client-side", "['novel.yaml']\napply = 'client-side'".into(), "fail rejected dropped-field", "novelty"),
        ("ignored", format!("[{{helm = 'twice'}}]\n{ignore}"), "pass", "we only support Helm 3"),
        (
            "other-object",
            format!("[{{helm = 'twice'}}]\n{}", ignore.replace("Deployment/op", "Deployment/other")),
            "warn installer-refuses",
            "Helm 4",
        ),
    ];
    for (name, install, ..) in &rows {
        project.row(name, &format!("install = {install}"));
    }
    let ran = project.run("run 1.30").exits(1).says("(we only support Helm 3)");
    for (name, _, verdict, words) in rows {
        assert_mentions(ran.expect(name, "1.30", verdict), words);
    }
    assert_eq!(ran.cell("helm-3", "1.30")["findings"][1]["origin"]["file"], "twice/templates/all.yaml");
}

#[test]
fn a_webhook_names_a_service_and_port_that_the_row_or_its_needs_install() {
    let project = Project::new();
    let text = std::fs::read_to_string(repository().join("harness/tests/verdicts/manifests/webhook-of-operator.yaml"));
    let (service, webhook) = text.as_ref().unwrap().split_once("---\n").unwrap();
    project
        .installing("alone", webhook)
        .installing("service", service)
        .installing("both", &joined(&[service, webhook]));
    project.installing("port", &joined(&[&service.replace("443", "8443"), webhook]));
    project.row("needed", "install = ['alone.yaml']\nneeds = ['service']");
    let ran = project.run("run 1.30").exits(0);
    assert_mentions(ran.expect("alone", "1.30", "warn webhook-failed"), "which nothing in the row installs");
    assert_mentions(ran.expect("port", "1.30", "warn webhook-failed"), "which has only 8443");
    ran.expect("both", "1.30", "pass");
    ran.expect("needed", "1.30", "pass");
}

#[test]
fn upgrades_go_through_the_whole_chain_and_notice_what_helm_leaves_old() {
    let project = Project::new();
    let schema = "schema: {openAPIV3Schema: {type: object}}";
    let both = thing_crd("{}").replace("storage: true", "storage: false")
        + &format!("    - {{name: v2, served: true, storage: true, {schema}}}\n");
    project.write("1.yaml", thing_crd("{}")).write("2.yaml", both);
    project.write("3.yaml", thing_crd("{}").replace("name: v1", "name: v2"));
    let releases = "releases = ['1', {release = '2', upgrade_from = '1'}";
    project
        .row("chain", &format!("{releases}, {{release = '3', upgrade_from = '2'}}, {{release = '4', upgrade_from = '3', install = ['3.yaml']}}]\ninstall = ['{{release}}.yaml']"));
    for (release, properties) in [("1", "{}"), ("2", "{size: {type: integer}}")] {
        chart(&project, release, &[CONFIG_MAP]);
        project.write(&format!("{release}/crds/things.yaml"), thing_crd(properties));
    }
    project.row("chart", &format!("{releases}]\ninstall = [{{helm = '{{release}}'}}]"));
    chart(&project, "old", &["{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: old}}"]);
    project.row("stored", "install = [{helm = 'old'}]");

    let ran = project.run("run 1.24").exits(1);
    let upgrade = |row: &str| &ran.expect(row, "1.24", "pass")["upgrades"][0];
    assert_eq!(verdict(upgrade("chain@2")), "pass");
    assert_eq!(verdict(upgrade("chain@3")), "fail rejected");
    assert_mentions(upgrade("chain@3"), "storedVersions");
    // The chain from 1 stops at 3, so 4 is tried again from 3 alone.
    let statuses = upgrade("chain@4")["attempts"].as_array().unwrap().iter().map(|it| it["status"].as_str().unwrap());
    assert_eq!(Vec::from_iter(statuses), ["untested", "pass"]);
    assert!(project.evidence(ran.cell("chain@4", "1.24"), "upgrade-1-replies.txt").contains("storedVersions"));
    assert_eq!(verdict(upgrade("chart@2")), "warn stale-crd");
    let findings = ran.expect("stored", "1.24", "warn deprecated-api")["findings"].as_array().unwrap();
    assert!(findings.iter().any(|finding| finding["blocks_helm_on"] == "1.25"));
}

#[test]
fn an_uninstall_reports_what_hangs_or_is_left() {
    let project = Project::new();
    let folder = repository().join("harness/tests/verdicts").display().to_string();
    let held = "{apiVersion: v1, kind: ConfigMap, metadata: {name: held, finalizers: [example.test/hold]}}";
    project.write("held.yaml", held).write(
        "admin.yaml",
        "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: admin-op},\n\
         roleRef: {kind: ClusterRole, name: cluster-admin}, subjects: [{kind: ServiceAccount, name: operator, namespace: default}]}",
    );
    let gone = "- uninstall: release\n- absent: {apiVersion: v1, kind: ConfigMap, metadata: {name: kept, namespace: default}}\n  within: 1s";
    project.write("gone/scenario.yaml", format!("steps:\n- run: helm version\n{gone}"));
    let row = |name: &str, more: &str, deed: &str, keys: &str| {
        let install = format!("install = ['{folder}/manifests/base.yaml', '{folder}/manifests/operator.yaml', {more}]");
        let run = format!("run = {{observe = '1s', command = ['{folder}/operator.sh', 'watch', '{deed}']}}");
        project.row(name, &format!("{install}\n{run}\n{keys}"));
    };
    row("tidy", "", "say:hello", "uninstall = 'require'");
    row("hangs", "'held.yaml'", "say:hello", "");
    row("litters", "'admin.yaml'", "make-class", "");
    row("skips", "'held.yaml'", "say:hello", "uninstall = 'skip'");
    project.installing("idle", DEPLOYMENT);

    let ran = project.run("run 1.30").exits(0).says("the uninstall fails on 1.30");
    let uninstall = |row: &str| &ran.expect(row, "1.30", "pass")["uninstall"];
    assert_eq!(verdict(uninstall("tidy")), "pass");
    assert_eq!(verdict(uninstall("hangs")), "fail stuck-deletion");
    assert_eq!(verdict(uninstall("litters")), "warn left-behind");
    assert!(uninstall("skips").is_null() && uninstall("idle").is_null());

    project.write("matrix.toml", "");
    row("required", "'admin.yaml'", "make-class", "uninstall = 'require'");
    project.run("run 1.30").exits(1).says("FAILS, though required").expect("required", "1.30", "pass");

    project.write("matrix.toml", "");
    row("step-holds", "", "say:hello", "scenarios = ['gone']");
    row("step-fails", "", "make:kept", "scenarios = ['gone']");
    let ran = project.run("run 1.30").exits(1);
    assert_eq!(verdict(&ran.cell("step-holds", "1.30")["uninstall"]), "pass");
    assert_eq!(verdict(&ran.cell("step-fails", "1.30")["uninstall"]), "fail expectation");
}
