//! `check --suggest` and the runbook, against chart repositories on loopback.

use serde_json::{Value, json};

use crate::support::{web::Web, *};

const BUDGET: &str = "{{ if .Values.budget.on }}
apiVersion: API
kind: PodDisruptionBudget
metadata: {name: shelf}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: shelf}}}
{{ end }}";
const SERVER: &str = "apiVersion: apps/v1
kind: Deployment
metadata: {name: shelf}
spec:
  selector: {matchLabels: {app: LABEL}}
  template: {metadata: {labels: {app: LABEL}}, spec: {containers: [{name: a, image: a}]}}";
const VALUES: (&str, &str) = ("values.yaml", "{budget: {'on': false}, other: true}");

fn helm_release(chart: &str, values: &str) -> String {
    format!(
        "---\napiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {{name: {chart}, namespace: flux}}\nspec:\n  chart:\n    spec:\n      \
         chart: {chart}\n      version: 1.0.0\n      sourceRef: {{kind: HelmRepository, name: {chart}}}\n  values: {values}\n\
         ---\napiVersion: source.toolkit.fluxcd.io/v1\nkind: HelmRepository\nmetadata: {{name: {chart}, namespace: flux}}\n\
         spec: {{url: 'https://charts.test/{chart}'}}\n"
    )
}

fn changes(record: &Value, row: &str) -> Vec<String> {
    let suggestion = record["suggestions"].as_array().unwrap().iter().find(|it| it["operator"] == row).unwrap();
    let change = |it: &Value| format!("{} {}", it["on"], it.get("version").unwrap_or(&it["value"])).replace('"', "");
    suggestion["changes"].as_array().unwrap().iter().map(change).collect()
}

#[test]
fn the_oldest_version_a_chain_or_a_value_is_found_for_each_release_of_a_repository() {
    let (project, web) = (Project::new(), Web::start());
    let [old, new] = ["policy/v1beta1", "policy/v1"].map(|api| BUDGET.replace("API", api));
    let [server, moved] = ["shelf", "moved"].map(|label| SERVER.replace("LABEL", label));
    let chart = |budget, server| vec![VALUES, ("templates/budget.yaml", budget), ("templates/server.yaml", server)];
    // It installs on 1.25, and an upgrade on 1.24 would store the old API all the same.
    let picky = BUDGET.replace(
        "API",
        r#"policy/v1{{ if .Capabilities.APIVersions.Has "policy/v1beta1/PodDisruptionBudget" }}beta1{{ end }}"#,
    );
    let invalid = server.replace("name: a,", "name: NO,");
    let plain = [
        ("1.0.0", chart(&*old, &*server)),
        ("1.0.1", chart(&picky, &server)),
        ("1.1.0-rc.1", chart(&new, &server)),
        ("1.1.0", chart(&new, &invalid)),
        ("1.1.1", chart(&new, &server)),
        ("1.1.2", chart(&old, &server)),
        ("1.10.0", chart(&new, &moved)),
    ];
    web.serve_charts("/plain", "plain", &plain);
    web.serve_charts("/stuck", "stuck", &[("1.0.0", chart(&old, &server)), ("2.0.0", chart(&new, &moved))]);
    let marker = "{apiVersion: v1, kind: ConfigMap, metadata: {name: migrated}}";
    let guard = format!(
        r#"{{{{ if and .Release.IsUpgrade (not (lookup "v1" "ConfigMap" .Release.Namespace "migrated")) }}}}{{{{ fail "go through 1.5" }}}}{{{{ end }}}}
{marker}"#
    );
    let chained = [("1.0.0", chart(&old, &server)), ("1.5.0", chart(&old, marker)), ("2.0.0", chart(&new, &guard))];
    web.serve_charts("/chained", "chained", &chained);
    let mut deaf = chart(&new, &server);
    deaf[1].1 = "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: shelf}}";
    let always = old
        .replace(".Values.budget.on", "or true .Values.budget.on")
        .replace("maxUnavailable: 1", "maxUnavailable: {{ if .Values.budget.on }}1{{ else }}2{{ end }}");
    web.serve_charts("/deaf", "deaf", &[("1.0.0", chart(&always, &server)), ("2.0.0", deaf)]);
    for name in ["plain", "stuck", "chained", "deaf"] {
        project.write(&format!("repo/{name}.yaml"), helm_release(name, "{budget: {'on': true}}"));
    }

    let flags = format!("--mirror https://charts.test={} --from 1.24 --versions 1.25 --out results", web.url);
    let ran = project.run(&format!("check repo --suggest {flags}")).exits(1).says("--suggest searches for one");
    assert_eq!(changes(&ran.record, "plain"), ["1.24 1.1.1"]);
    assert_eq!(changes(&ran.record, "stuck"), ["1.24 budget.on=false"]);
    assert_eq!(changes(&ran.record, "chained"), ["1.24 1.5.0", "1.24 2.0.0"]);
    project
        .run("plan")
        .exits(1)
        .says("1 BLOCKER")
        .says("BLOCKER: deaf@1.0.0: upgrade to chart 2.0.0, though it no longer reads your budget.on")
        .says("repo/plain.yaml:9: change the chart's version from 1.0.0 to 1.1.1")
        .says("the newest chart, 1.10.0, would not do: the upgrade to it fails")
        .says("the value removes PodDisruptionBudget shelf")
        .says("change the chart's version from 1.5.0 to 2.0.0");
}

#[test]
fn a_release_that_no_one_version_carries_is_upgraded_again_on_the_way() {
    let (project, web) = (Project::new(), Web::start());
    let scaler = |api: &str| {
        format!(
            "{{apiVersion: autoscaling/{api}, kind: HorizontalPodAutoscaler, metadata: {{name: a}}, spec: {{maxReplicas: 2, scaleTargetRef: {{kind: A, name: a}}}}}}"
        )
    };
    let [first, second, third] = ["v2beta1", "v2beta2", "v2"].map(scaler);
    let needs_1_25 = format!(
        r#"{{{{ if lt (atoi .Capabilities.KubeVersion.Minor) 25 }}}}{{{{ fail "too old" }}}}{{{{ end }}}}{third}"#
    );
    let versions = [("1.0.0", &*first), ("2.0.0", &second), ("3.0.0", &needs_1_25)];
    web.serve_charts("/far", "far", &versions.map(|(version, text)| (version, vec![("templates/a.yaml", text)])));
    project
        .write("repo/base/far.yaml", helm_release("far", "{}"))
        .write("repo/base/kustomization.yaml", "resources: [far.yaml]");
    let patch = "resources: [../base]\npatches:\n- target: {kind: HelmRelease, name: far}\n  patch: '- {op: add, path: /spec/chart/spec/version, value: 1.0.0}'";
    project.write("repo/prod/kustomization.yaml", patch);
    let flags = format!("--mirror https://charts.test={} --from 1.24 --versions 1.25,1.29 --out results", web.url);
    let ran = project.run(&format!("check repo --suggest {flags}")).exits(1);
    assert_eq!(changes(&ran.record, "far"), ["1.24 2.0.0", "1.25 3.0.0"]);
    project
        .run("plan --format markdown")
        .exits(0)
        .says("repo/prod/kustomization.yaml:4: change")
        .says("## On 1.25, before 1.26")
        .says("nothing ran on 1.26")
        .says("1.29 on 2025-02-28");
}

#[test]
fn a_live_release_is_matched_to_its_own_chart_and_its_values_stay_private() {
    let (project, web) = (Project::new(), Web::start());
    let [old, new] = ["policy/v1beta1", "policy/v1"].map(|api| BUDGET.replace("API", api));
    let quoting = r#"{{ fail (printf "%s is no longer taken" .Values.motto) }}"#;
    let chart = |budget| vec![VALUES, ("templates/budget.yaml", budget)];
    web.serve_charts("/other", "shelf", &[("1.0.0", chart(CONFIG_MAP)), ("1.0.5", chart(&new))]);
    web.serve_charts("/own", "shelf", &[("1.0.0", chart(&*old)), ("1.2.0", chart(&new)), ("2.0.0", chart(quoting))]);
    let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "old"}, "status": {"nodeInfo": {"kubeletVersion": "v1.22.4-eks-1"}}});
    let counts = thing_crd("{}")
        .replace("example.test", "apiserver.openshift.io")
        .replace("things", "apirequestcounts")
        .replace("Thing", "APIRequestCount")
        .replace("Namespaced", "Cluster");
    let counts = counts.replace("type: object", "type: object, x-kubernetes-preserve-unknown-fields: true");
    let users = json!([{"username": "system:kube-controller-manager"}, {"username": "deployer", "userAgent": "ci/1"}]);
    let count = json!({
        "apiVersion": "apiserver.openshift.io/v1", "kind": "APIRequestCount", "metadata": {"name": "cronjobs.v1beta1.batch"},
        "status": {"removedInRelease": "1.25", "last24h": [{"byNode": [{"byUser": users}]}]},
    });
    project.write("node.json", node.to_string()).write("counts.yaml", counts).write("count.json", count.to_string());
    let script = format!(
        "helm install shelf shelf --repo {0}/own --version 1.0.0 -n shop --create-namespace --set budget.on=true,motto=MARK-of-values
         kubectl create --validate=false -f node.json -f counts.yaml
         until kubectl create -f count.json; do sleep 1; done
         {PROGRAM} check --cluster --versions 1.25 --suggest --chart-repo {0}/other --chart-repo {0}/own --out results",
        web.url
    );
    let ran = project.write("live.sh", script).run("shell 1.24 -- sh -e live.sh").exits(1);
    assert_eq!(changes(&ran.record, "shelf"), ["1.24 1.2.0"]);
    assert_eq!(project.files_holding("results", "MARK-of"), [""; 0]);
    project
        .run("plan")
        .exits(0)
        .says(&format!("helm upgrade shelf shelf --repo {}/own --version 1.2.0 --namespace shop", web.url))
        .says("is no longer taken")
        .says("kubelet 1.22 is outside the version skew")
        .says("calls from deployer (ci/1), as APIRequestCount shows");
}

#[test]
fn a_plan_goes_on_past_a_blocker_and_lists_each_object_once_by_its_own_deadline() {
    let project = Project::new();
    let schema = "{apiVersion: flowcontrol.apiserver.k8s.io/v1beta2, kind: FlowSchema, metadata: {name: lane}, spec: {priorityLevelConfiguration: {name: catch-all}}}";
    project
        .write("chart/Chart.yaml", CHART)
        .write("chart/templates/budget.yaml", OLD_BUDGET)
        .write("chart/templates/lane.yaml", schema);
    project.run("check chart --versions 1.24,1.30 --out results").exits(1);
    let plan: Value = serde_json::from_str(&project.run("plan --format json").exits(1).stdout).unwrap();
    let step = |it: &Value| {
        format!("{} {} {}", it["kubernetes"], it["action"], it["edits"].as_array().unwrap().len()).replace('"', "")
    };
    let steps = Vec::from_iter(plan["steps"].as_array().unwrap().iter().map(step));
    assert_eq!(steps.iter().filter(|it| it.contains("upgrade-kubernetes")).count(), 6);
    assert_eq!(Vec::from_iter(steps.iter().filter(|it| it.contains("blocker"))), ["1.24 blocker 1", "1.28 blocker 1"]);
}
