//! `check` on whatever a user has: a pipe, a repository, an export, a bundle.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::{web::Web, *};

const CHECK: &str = "--versions 1.25 --out results";

/// Each row's name, variant and status.
fn table(ran: &Ran) -> Vec<String> {
    let line = |it: &Value| format!("{} {}", it["operator"].as_str().unwrap(), it["status"].as_str().unwrap());
    let mut lines = Vec::from_iter(ran.cells().iter().map(line));
    lines.sort();
    lines
}

/// A chart whose budget is in the API version that its values name.
fn write_chart(project: &Project, folder: &str) {
    let budget = OLD_BUDGET.replace("policy/v1beta1", "'{{ required \"api is needed\" .Values.api }}'");
    project.write(&format!("{folder}/Chart.yaml"), CHART).write(&format!("{folder}/templates/budget.yaml"), budget);
}

fn object(api_version: &str, kind: &str, name: &str, spec: Value) -> String {
    format!(
        "---\n{}\n",
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": "ops"}, "spec": spec})
    )
}

#[test]
fn values_a_pipe_and_each_format() {
    let project = Project::new();
    write_chart(&project, "chart");
    project.write("old.yaml", "api: policy/v1beta1");
    project.run("check chart --versions 1.25").exits(2).says("api is needed").says("--set");
    project.run("check old.yaml --set a=b").exits(2).says("are for a chart");
    let ran = project.run(&format!("check chart -f old.yaml --set api=policy/v1 -n shop --name till {CHECK}")).exits(0);
    assert!(
        project.evidence(ran.expect("till", "1.25", "pass"), "replies.txt").contains("PodDisruptionBudget shop/old")
    );

    let scaler = "{apiVersion: autoscaling/v2beta2, kind: HorizontalPodAutoscaler, metadata: {name: s}, spec: {maxReplicas: 2, scaleTargetRef: {kind: Deployment, name: a, apiVersion: apps/v1}}}";
    project.write("list.yaml", format!("apiVersion: v1\nkind: List\nitems:\n- {OLD_BUDGET}- {scaler}\n"));
    let mut command = project.command("check - --versions 1.25,1.30 --format sarif --out results");
    let piped = command.stdin(std::fs::File::open(project.path("list.yaml")).unwrap()).output().unwrap();
    let sarif: Value = serde_json::from_slice(&piped.stdout).unwrap();
    let errors = sarif["runs"][0]["results"].as_array().unwrap().iter().filter(|it| it["level"] == "error");
    let lines = Vec::from_iter(errors.map(|it| it["locations"][0]["physicalLocation"]["region"]["startLine"].clone()));
    assert_eq!(lines, [4, 5]);
    project
        .run("report")
        .exits(0)
        .says("PodDisruptionBudget policy/v1beta1 is no")
        .says("autoscaling/v2beta2 is no longer");
}

#[test]
fn a_tree_gives_a_row_to_each_application_and_its_config_gives_the_same_table() {
    let project = Project::new();
    write_chart(&project, "tree/needs-value");
    project.write("tree/top/Chart.yaml", "apiVersion: v2\nname: top\nversion: 2.0.0\ndependencies: [{name: chart, version: 1.0.0, repository: 'file://../../inner'}]");
    project.write("inner/Chart.yaml", CHART).write("inner/templates/a.yaml", OLD_BUDGET);
    project.write("tree/base/kustomization.yaml", "resources: [map.yaml]").write("tree/base/map.yaml", CONFIG_MAP);
    project.write("tree/base/unused-patch.yaml", "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: half}");
    project.write("tree/live/kustomization.yaml", "resources: [../base, old.yaml]\nnamePrefix: live-");
    project.write("tree/live/old.yaml", format!("# A comment\n{OLD_BUDGET}"));
    project.write("tree/crds/things.yaml", thing_crd("{size: {type: integer}}"));
    project.write("tree/crds/account.yaml", "{apiVersion: v1, kind: ServiceAccount, metadata: {name: shared}}");
    project.write(
        "tree/things/a.yaml",
        "{apiVersion: example.test/v1, kind: Thing, metadata: {name: a}, spec: {size: big}}",
    );
    project.write(
        "tree/user/a.yaml",
        DEPLOYMENT.replace("spec: {containers", "spec: {serviceAccountName: shared, containers"),
    );
    project.write("tree/user/cut.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: [");
    project.write(
        "tree/user/key.yaml",
        "apiVersion: v1\nkind: Secret\nmetadata: {name: key}\ndata: {a: 'ENC[x]'}\nsops: {mac: x}",
    );
    project.write("tree/template/a.yaml", CONFIG_MAP.replace("settings", "'${NAME}'"));
    project.write("tree/ci.yml", "on: push").write("tree/old/a.yaml", OLD_BUDGET);

    let ran = project
        .run(&format!("check tree --exclude old --write-config saved/matrix.toml {CHECK}"))
        .exits(1)
        .says("skipped 2 files");
    let expected = [
        "chart untested",
        "crds pass",
        "key untested",
        "live fail",
        "template untested",
        "things fail",
        "top fail",
        "tree/user/cut.yaml untested",
        "user pass",
    ];
    assert_eq!(table(&ran), expected);
    assert_eq!(ran.cell("live", "1.25")["findings"][0]["origin"], json!({"file": "tree/live/old.yaml", "line": 2}));
    assert!(!project.path("tree/top/charts").exists());
    let mut again = table(&project.run("run --config saved/matrix.toml").exits(1));
    again.insert(2, "key untested".to_owned());
    assert_eq!(again, expected);
    project.run("check tree --write-config saved/matrix.toml").exits(2).says("would be replaced");
    project.run("check tree/user").exits(2).says("cut.yaml");
}

#[test]
fn flux_argo_cd_and_helmfile_are_followed_here_and_to_servers() {
    let (project, web) = (Project::new(), Web::start());
    project.write("elsewhere/app/old.yaml", OLD_BUDGET).commit("elsewhere", "v1.0.0");
    project.write("elsewhere/app/old.yaml", CONFIG_MAP).commit("elsewhere", "v2.0.0");
    web.serve_repository("/elsewhere.git", &project.path("elsewhere"));
    let budget = OLD_BUDGET.replace("policy/v1beta1", "'{{ .Values.api }}'");
    web.file("/chart-1.0.0.tgz", packed_chart(&[("Chart.yaml", CHART), ("templates/a.yaml", &budget)]));
    web.file(
        "/index.yaml",
        "apiVersion: v1\nentries: {chart: [{apiVersion: v2, name: chart, version: 1.0.0, urls: [chart-1.0.0.tgz]}]}",
    );
    let (own, remote) = ("git@example.invalid:team/fleet.git", format!("{}/elsewhere.git", web.url));

    write_chart(&project, "repo/chart");
    let release = |name: &str, chart: &str, source: Value, more: Value| {
        let mut spec = json!({"chart": {"spec": {"chart": chart, "sourceRef": source}}});
        spec.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        object("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, spec)
    };
    let (in_git, in_repository) =
        (json!({"kind": "GitRepository", "name": "flux-system"}), json!({"kind": "HelmRepository", "name": "charts"}));
    let flux = [
        object("source.toolkit.fluxcd.io/v1", "HelmRepository", "charts", json!({"url": web.url})),
        release("substituted", "./chart", in_git.clone(), json!({"values": {"api": "${API}"}})),
        release("pulled", "chart", in_repository.clone(), json!({"values": {"api": "policy/v1beta1"}})),
        release("from-secret", "chart", in_repository, json!({"valuesFrom": [{"kind": "Secret", "name": "absent"}]})),
    ];
    project.write("repo/releases/all.yaml", flux.concat());
    let kustomization = |name: &str, path: &str| {
        let spec = json!({"path": path, "sourceRef": in_git, "postBuild": {"substitute": {"API": "policy/v1"}}});
        object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, spec)
    };
    project.write(
        "repo/cluster/sync.yaml",
        kustomization("itself", "./cluster") + &kustomization("releases", "./releases"),
    );
    let application =
        |name: &str, source: Value| object("argoproj.io/v1alpha1", "Application", name, json!({"source": source}));
    let parameters = json!({"parameters": [{"name": "api", "value": "policy/v1beta1"}]});
    let argo = [
        application(
            "own",
            json!({"repoURL": "https://example.invalid/team/fleet", "path": "chart", "helm": parameters}),
        ),
        application("old-tag", json!({"repoURL": remote, "path": "app", "targetRevision": "1.x"})),
        application("head", json!({"repoURL": remote, "path": "app"})),
        application("escape", json!({"repoURL": own, "path": "../elsewhere/app"})),
        object("argoproj.io/v1alpha1", "ApplicationSet", "generated", json!({})),
    ];
    project.write("repo/argo/all.yaml", argo.concat());
    project
        .write("repo/fleet/helmfile.yaml", "releases: [{name: by-helmfile, chart: ../chart, values: [v.yaml.gotmpl]}]");
    project.write("repo/fleet/v.yaml.gotmpl", "api: {{ \"policy/v1beta1\" }}");
    project.write("repo/hooked/helmfile.yaml", "hooks: [{events: [prepare], command: /bin/touch, args: [ran]}]");
    project.commit("repo", "v0.1.0").git("repo", &["remote", "add", "origin", own]);

    let ran = project.run(&format!("check repo {CHECK}")).exits(1);
    let expected = [
        "by-helmfile fail",
        "escape untested",
        "from-secret untested",
        "generated untested",
        "head pass",
        "old-tag fail",
        "own fail",
        "pulled fail",
        "repo/hooked/helmfile.yaml untested",
        "substituted pass",
    ];
    assert_eq!(table(&ran), expected);
    assert_eq!(ran.cell("old-tag", "1.25")["findings"][0]["origin"]["file"], "v1.0.0:app/old.yaml");
    assert_eq!(project.git("repo", &["status", "--porcelain"]), "");
    web.asked();
    assert_eq!(table(&project.run(&format!("check repo {CHECK} --offline"))), expected);
    assert_eq!(web.asked(), [""; 0]);
}

#[test]
fn an_export_loses_what_the_server_wrote_and_its_helm_releases_are_opened() {
    let project = Project::new();
    let record = |revision: u32, status: &str, manifest: &str| {
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        serde_json::to_writer(&mut packed, &json!({"name": "app", "namespace": "shop", "manifest": manifest})).unwrap();
        let labels = json!({"name": "app", "status": status, "version": revision.to_string()});
        json!({
            "apiVersion": "v1", "kind": "Secret", "type": "helm.sh/release.v1", "metadata": {"name": format!("v{revision}"), "labels": labels},
            "data": {"release": BASE64_STANDARD.encode(BASE64_STANDARD.encode(packed.finish().unwrap()))},
        })
    };
    project
        .write("mended.json", format!("{}{}", record(9, "superseded", OLD_BUDGET), record(10, "deployed", CONFIG_MAP)));
    project.write("failed.json", format!("{}{}", record(1, "deployed", OLD_BUDGET), record(2, "failed", CONFIG_MAP)));
    let exported = |manifest: &str| manifest.replacen("metadata: {", "metadata: {uid: u, resourceVersion: '7', ", 1);
    let service = "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {clusterIP: 'fd00::1', ipFamilies: [IPv6], type: NodePort, ports: [{port: 1, nodePort: 80}]}}";
    let owned = "{apiVersion: v1, kind: Pod, metadata: {name: p, ownerReferences: [{controller: true}]}}";
    project.write("clean.yaml", format!("{}\n---\n{}", exported(service), exported(owned)));
    let applied =
        json!({"apiVersion": "policy/v1beta1", "kind": "PodDisruptionBudget", "metadata": {"name": "old"}}).to_string();
    let annotations = json!({"kubectl.kubernetes.io/last-applied-configuration": applied});
    project.write(
        "applied.yaml",
        exported(
            &OLD_BUDGET
                .replace("v1beta1", "v1")
                .replace("name: old", &format!("name: old, annotations: {annotations}")),
        ),
    );
    let managed = "name: old, managedFields: [{manager: pipeline, apiVersion: policy/v1beta1}]";
    project.installing("created", &exported(&OLD_BUDGET.replace("v1beta1", "v1").replace("name: old", managed)));
    for file in ["mended.json", "failed.json", "clean.yaml", "applied.yaml"] {
        project.row(file, &format!("install = ['{file}']"));
    }
    let ran = project.run("run 1.25").exits(1).says("the stored Helm release holds PodDisruptionBudget");
    assert_eq!(
        table(&ran),
        ["applied.yaml fail", "clean.yaml pass", "created warn", "failed.json fail", "mended.json pass"]
    );
}

#[test]
fn an_olm_bundle_runs_with_the_rights_and_certificate_that_olm_gives_it() {
    let project = Project::new();
    let deployment: Value = json!({"selector": {"matchLabels": {"a": "b"}}, "template": {"metadata": {"labels": {"a": "b"}}, "spec": {"serviceAccountName": "op", "containers": [{"name": "op", "image": "op"}]}}});
    let rules = json!([{"apiGroups": [""], "resources": ["configmaps"], "verbs": ["*"]}]);
    let webhook = json!({"type": "ValidatingAdmissionWebhook", "generateName": "v.example.test", "deploymentName": "op", "failurePolicy": "Ignore", "sideEffects": "None", "admissionReviewVersions": ["v1"]});
    let strategy = json!({"deployments": [{"name": "op", "spec": deployment}], "permissions": [{"serviceAccountName": "op", "rules": rules}]});
    let spec = json!({"minKubeVersion": "1.26.0", "install": {"spec": strategy}, "webhookdefinitions": [webhook]});
    project.write("bundle/manifests/csv.yaml", format!("apiVersion: operators.coreos.com/v1alpha1\nkind: ClusterServiceVersion\nmetadata: {{name: op.v1}}\nspec: {spec}"));
    project.write("bundle/manifests/crd.yaml", thing_crd("{}"));
    let ran = project
        .run("check bundle --name op --versions 1.25,1.30 --out results")
        .exits(1)
        .says("OLM itself did not run");
    assert_mentions(ran.expect("op", "1.25", "fail rejected"), "minKubeVersion");
    ran.expect("op", "1.30", "pass");

    let script = repository().join("harness/tests/verdicts/operator.sh").display().to_string();
    let command = format!("test -s /tmp/k8s-webhook-server/serving-certs/tls.key && exec {script} watch make:result");
    project.write(
        "result.yaml",
        "steps: [{expect: {apiVersion: v1, kind: ConfigMap, metadata: {name: result, namespace: default}}}]",
    );
    project.row("live", &format!("namespace = 'ops'\ninstall = [{{olm = 'bundle'}}]\nscenarios = ['result.yaml']\nrun = {{observe = '1s', within = '10s', command = ['sh', '-c', '{command}']}}"));
    let ran = project.run("run 1.30").exits(0);
    let cell = ran.cell("live", "1.30");
    assert_eq!([&cell["depth"], &cell["scenarios"][0]["status"]], ["simulated", "pass"]);
}

#[test]
fn a_live_cluster_is_only_read_and_its_secrets_stay_in_it() {
    let project = Project::new();
    project.write("chart/Chart.yaml", CHART).write("chart/templates/a.yaml", OLD_BUDGET);
    project.write(
        "chart/templates/b.yaml",
        "{apiVersion: v1, kind: Secret, metadata: {name: b}, stringData: {k: MARK-of-chart}}",
    );
    let check = format!("{PROGRAM} check --cluster --versions 1.25");
    let script = format!(
        "kubectl config set-context --current --namespace default
         helm install till $WORK/chart && kubectl create deployment a --image a && kubectl create secret generic s --from-literal k=MARK-of-hand
         kubectl get cronjobs.v1beta1.batch
         {check} --out $WORK/found --write-config $WORK/found/matrix.toml || true
         kubectl create role reader --verb=list --resource=deployments
         kubectl create rolebinding reader --role=reader --serviceaccount=default:default
         cp $KUBECONFIG $WORK/limited && export KUBECONFIG=$WORK/limited
         kubectl config set-credentials limited --token $(kubectl create token default) && kubectl config set-context --current --user limited
         {check} --out $WORK/limited-found"
    );
    project.write("read.sh", script).write(
        "read/scenario.yaml",
        format!("steps: [{{run: 'WORK={0} sh -e {0}read.sh'}}]", project.path("").display()),
    );
    let ran = project.row("reader", "scenarios = ['read']").run("run 1.24").exits(0);

    let timeline = project.evidence(ran.cell("reader", "1.24"), "timeline.jsonl");
    let writers = |agent: &str| {
        timeline
            .lines()
            .filter(|it| {
                it.contains(&format!(r#""agent":"{agent}"#))
                    && !it.contains(r#""verb":"list""#)
                    && !it.contains(r#""verb":"get""#)
            })
            .count()
    };
    assert!(writers("kubectl") > 0 && writers("kubematrix-check") == 0);
    let found = Ran { record: project.record("found"), ..ran };
    for (row, today, next) in
        [("API clients", "warn", "warn"), ("namespace/default", "pass", "pass"), ("till@1.0.0", "warn", "fail")]
    {
        assert_eq!(["1.24", "1.25"].map(|version| &found.cell(row, version)["status"]), [today, next]);
    }
    assert_eq!(found.cells().len(), 6);
    assert_mentions(found.cell("API clients", "1.25"), "CronJob batch/v1beta1");
    let leaks = std::process::Command::new("grep")
        .args(["-r", "-e", "MARK-of", "-e", "TUFSSy1vZ"])
        .arg(project.path("found"))
        .output()
        .unwrap();
    assert_eq!(leaks.status.code(), Some(1));
    let limited = Ran { record: project.record("limited-found"), ..found };
    assert_eq!(
        table(&limited),
        ["namespace/default pass", "namespace/default pass", "not read untested", "not read untested"]
    );
    assert_mentions(limited.cell("not read", "1.25"), "secrets");
    project
        .run("plan --results found")
        .exits(1)
        .says("till@1.0.0 blocks 1.25: it needs a chart version or a value")
        .says("PodDisruptionBudget old (the cluster)")
        .says("check --suggest");
}
