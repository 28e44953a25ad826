//! Imitated platforms, and clusters that somebody else makes.

use serde_json::Value;

use crate::support::{borrowed, *};

/// Each cell's row, platform, version and verdict.
fn table(ran: &Ran) -> Vec<String> {
    let line = |it: &Value| {
        format!("{} {} {} {}", it["operator"], it["platform"], it["kubernetes"], verdict(it)).replace('"', "")
    };
    ran.cells().iter().map(line).collect()
}

#[test]
fn helm_kubectl_and_the_operator_all_see_the_vendors_version() {
    let project = Project::new();
    let folder = repository().join("harness/tests/verdicts").display().to_string();
    let seen = "{apiVersion: v1, kind: ConfigMap, metadata: {name: seen}, data: {by: '{{ .Capabilities.KubeVersion.Version }} {{ .Capabilities.KubeVersion.Minor }}'}}";
    project.write("chart/Chart.yaml", CHART).write("chart/templates/a.yaml", seen);
    project.write("asks.sh", format!(
        "account=/var/run/secrets/kubernetes.io/serviceaccount
         curl -s --noproxy '*' --cacert $account/ca.crt -H \"Authorization: Bearer $(cat $account/token)\" https://$KUBERNETES_SERVICE_HOST:$KUBERNETES_SERVICE_PORT/version |
         grep -q -- -eks- && exec {folder}/operator.sh watch make:result"
    ));
    project.write(
        "s.yaml",
        "steps:
- expect: {apiVersion: v1, kind: ConfigMap, metadata: {name: result, namespace: default}}
- run: kubectl get configmap seen -n default -o yaml | grep -E 'eks-\\w+ [0-9]+\\+'
- run: kubectl version -o json | grep -- -eks-",
    );
    let install =
        format!("install = ['{folder}/manifests/base.yaml', '{folder}/manifests/operator.yaml', {{helm = 'chart'}}]");
    project.row(
        "op",
        &format!("{install}\nscenarios = ['s.yaml']\nrun = {{observe = '1s', command = ['sh', 'asks.sh']}}"),
    );
    let ran = project.run("run 1.18,1.34 --platform eks").exits(0).says("eks is imitated");
    assert_eq!(table(&ran), ["op eks 1.18 pass", "op eks 1.34 pass"]);
    assert_mentions(ran.cell("op", "1.34"), "had 1 watch open");
}

#[test]
fn each_trait_changes_the_verdicts_that_it_should() {
    let project = Project::new();
    let ours = "[[platform]]\nname = 'ours'\nlike = 'eks'\nservice_range = '172.20.0.0/16'\ninstall = ['crd.yaml']\n";
    project
        .write("crd.yaml", thing_crd("{}"))
        .write("matrix.toml", format!("platforms = ['kubernetes', 'gke', 'openshift', 'restricted', 'ours']\n{ours}"));
    let pod = |fields: &str| DEPLOYMENT.replace("spec: {containers", &format!("spec: {{{fields}, containers"));
    let critical = pod("priorityClassName: system-node-critical");
    project
        .installing("critical", &critical)
        .installing("system", &critical.replacen("name: op", "name: op, namespace: kube-system", 1));
    project.installing(
        "address",
        "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {clusterIP: 172.20.0.9, ports: [{port: 1}]}}",
    );
    project.installing(
        "route",
        "{apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: r}, spec: {to: {name: s}}}",
    );
    project.installing("thing", "{apiVersion: example.test/v1, kind: Thing, metadata: {name: t}}");
    project.installing("master", &pod("nodeSelector: {node-role.kubernetes.io/master: ''}"));
    let ran = project.run("run 1.25").exits(1);
    let statuses = |row: &str| {
        Vec::from_iter(ran.cells().iter().filter(|it| it["operator"] == row).map(|it| it["status"].as_str().unwrap()))
            .join(" ")
    };
    assert_eq!(statuses("critical"), "pass fail pass fail pass");
    assert_eq!(statuses("system"), "pass pass pass pass pass");
    assert_eq!(statuses("address"), "pass fail fail pass pass");
    assert_eq!(statuses("route"), "untested untested pass untested untested");
    assert_eq!(statuses("thing"), "untested untested untested untested pass");
    assert_eq!(statuses("master"), "warn warn pass fail warn");
    project.run("run 1.22 --platform restricted").exits(3).says("Pod Security admission came in 1.23");
    project.run("run 1.25 --platform ekss").exits(2).says("did you mean `eks`");
}

#[test]
fn a_service_does_not_fail_for_the_address_families_of_our_cluster() {
    let project = Project::new();
    let asks = [
        ("ipv6", "ipFamilyPolicy: SingleStack, ipFamilies: [IPv6]", "pass"),
        ("fixed", "clusterIP: 'fd00::9'", "pass"),
        ("both", "ipFamilyPolicy: RequireDualStack, ipFamilies: [IPv6, IPv4]", "pass"),
        ("at-odds", "ipFamilyPolicy: SingleStack, ipFamilies: [IPv4, IPv6]", "fail rejected"),
        ("misspelt", "ipFamilies: [ipv6]", "fail rejected"),
    ];
    for (row, fields, _) in asks {
        let spec = format!("{{{fields}, ports: [{{port: 1}}]}}");
        project.installing(row, &format!("{{apiVersion: v1, kind: Service, metadata: {{name: s}}, spec: {spec}}}"));
    }
    let ran = project.run("run 1.18,1.30").exits(1);
    for (row, _, verdict) in asks {
        ran.expect(row, "1.30", verdict);
    }
    assert_mentions(ran.cell("ipv6", "1.30"), "another address");
    ran.expect("ipv6", "1.18", "warn dropped-field");
}

#[test]
fn claims_version_strings_shards_and_stored_results_know_their_platform() {
    let project = Project::new();
    let run = format!("run {} --operator repro-vendor-suffix@1.0.0", shipped("matrix.toml"));
    let ran = project.run(&format!("{run} 1.24,1.25")).exits(0).says("1.0.0 (eks) manifests warn fail");
    let failed = ran.cells().last().unwrap();
    assert!(failed["reproduce"].as_str().unwrap().contains("--platform=eks"));
    assert!(
        project.read("results/junit.xml").contains("@1.0.0 (eks)")
            && project.path("results/badges/repro-vendor-suffix-1-0-0-eks.svg").exists()
    );
    project.run("explain repro-vendor-suffix 1.25").says("on 1.25: pass");
    project.run("explain repro-vendor-suffix v1.25.9-eks-1234567").says("(eks) on 1.25: fail");
    project.run("plan").exits(0);
    project.run("plan --platform eks").exits(1);
    assert!(project.run(&format!("{run} 1.24,1.25 --resume")).cells().iter().all(|cell| cell["resumed"] == true));

    for (shard, out) in [("1/2", "a"), ("2/2", "b")] {
        project.run(&format!("{run} 1.24,1.25 --shard {shard} --out {out}")).exits(0);
    }
    project.run("merge a b --out both").exits(0);
    project.run("diff results both").exits(0).says("Nothing changed");
    project.write("old/matrix.json", std::fs::read(repository().join("harness/tests/fixtures/format-1.json")).unwrap());
    project.run("merge old both --out all");
    let cells = |folder: &str| project.record(folder)["cells"].as_array().unwrap().len();
    assert_eq!(cells("all"), cells("old") + cells("both"));
    project.run("diff old all").exits(0).says("(eks) on 1.25: untested -> fail");

    let ran =
        project.write("a.yaml", CONFIG_MAP).run("check a.yaml --versions v1.24.9-gke.12,v1.25.1+k3s1 --out results");
    assert_eq!(table(&ran.says("taken as stock Kubernetes")), ["a null 1.25 pass", "a gke 1.24 pass"]);
    let line = format!(
        "shell 1.24 --platform eks -- sh -c 'kubectl create configmap a && {PROGRAM} check --cluster --versions 1.25'"
    );
    project.run(&line).says("namespace/default current (eks) manifests pass");
}

#[test]
fn a_borrowed_control_plane_is_left_as_it_was() {
    let project = Project::new();
    let holder = project.spawn("shell 1.30 -- sh -c 'command -v kubectl >kubectl-path; cp $KUBECONFIG part; mv part standing; exec sleep 1000'");
    assert!(eventually(|| project.path("standing").exists()));
    borrowed::assert_it_is_left_as_it_was(&project, "1.30");
    project.run("run 1.25 --operator passes").exits(3).says("`up` gave Kubernetes 1.30");
    project.write("matrix.toml", project.read("matrix.toml").replace("cp standing", "echo no quota >&2; exit 7; cp"));
    project.write("downs", "").run("run 1.30").exits(3).says("`up` ended with exit status: 7: no quota");
    assert_eq!(project.read("downs"), "1.30\n");
    project.write(
        "matrix.toml",
        project
            .read("matrix.toml")
            .replace("echo no quota >&2; exit 7; cp", "cp standing")
            .replace(">>downs", "&& false"),
    );
    project.run("run 1.30 --operator passes").exits(3).says("`down` ended with").expect("passes", "1.30", "pass");
    signal(holder.id() as i32, "TERM");
    project.finish(holder);
    project.assert_nothing_left();
}

const NEIGHBOURS: &str = "
{apiVersion: example.test/v1, kind: Thing, metadata: {name: theirs-thing}}
---
{apiVersion: v1, kind: Service, metadata: {name: theirs-service}, spec: {ports: [{port: 1}]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs-map}}
---
{apiVersion: v1, kind: Event, metadata: {name: a}, involvedObject: {kind: Thing, name: a, namespace: default}, message: theirs-event}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: theirs},
 webhooks: [{name: theirs-hook.example.test, admissionReviewVersions: [v1], sideEffects: None,
   clientConfig: {service: {namespace: default, name: gone}},
   rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [podtemplates], scope: Cluster},
           {apiGroups: [policy], apiVersions: [v1], operations: [CREATE], resources: ['*']}]}]}
";

#[test]
fn on_a_shared_cluster_only_the_cells_own_objects_are_read_and_judged() {
    let project = Project::new();
    project.write("host.yaml", DEPLOYMENT.replace("name: op}", "name: theirs-app}")).write("crd.yaml", thing_crd("{}"));
    let host = "[[operator]]\nname = 'host'\ninstall = ['crd.yaml', 'host.yaml']\nrun = {command = ['sh', '-c', 'echo theirs-log; sleep 999'], observe = '1s'}";
    // The stand-in node poses as a real one.
    let set_up = r#"kubectl patch "$(kubectl get nodes -o name)" --subresource=status --type=merge -p '{"status": {"nodeInfo": {"containerRuntimeVersion": "a://1"}}}'
        kubectl create -f neighbours.yaml; cp $KUBECONFIG part; mv part standing; exec sleep 1000"#;
    project.write("host.toml", host).write("neighbours.yaml", format!("---{NEIGHBOURS}")).write("set-up.sh", set_up);
    let holder = project.spawn("shell 1.30 --config host.toml --operator host -- sh -e set-up.sh");
    assert!(eventually(|| project.path("standing").exists()));

    let platforms = "[[platform]]\nname = 'shared'\nup = 'touch borrowed; cp standing $KUBECONFIG'\n\
                     [[platform]]\nname = 'allowed'\nlike = 'shared'\nunguarded = true\n";
    project.write("matrix.toml", format!("platforms = ['allowed']\n{platforms}")).write("op.yaml", DEPLOYMENT);
    let steps = "steps:\n- apply: {apiVersion: example.test/v1, kind: Thing, metadata: {name: ours-thing, namespace: default}}\n\
                 - {expect: {apiVersion: v1, kind: ConfigMap, metadata: {name: never, namespace: default}}, within: 1s}";
    project.write("steps.yaml", steps).row("failing", "scenarios = ['steps.yaml']");
    project.row("running", "install = ['op.yaml']\nrun = {observe = '1s'}");
    project.installing("blocked", &OLD_BUDGET.replace("v1beta1", "v1"));
    project.run("shell 1.30 -- true").exits(0);
    assert!(!project.path("borrowed").exists());

    let ran = project.run("run 1.30").exits(1);
    assert!(project.evidence(ran.expect("failing", "1.30", "fail expectation"), "objects.yaml").contains("ours-thing"));
    assert!(project.evidence(ran.expect("running", "1.30", "pass"), "events.txt").contains("SuccessfulCreate"));
    assert_mentions(ran.expect("blocked", "1.30", "untested"), "a webhook that the cluster had before");
    let blocked = ran.cell("blocked", "1.30")["evidence"].as_str().unwrap();
    let mut leaks = project.files_holding("results", "theirs-");
    leaks.retain(|file| !file.contains(blocked));
    assert_eq!(leaks, [""; 0]);
    project
        .run("run 1.30 --platform shared --operator running")
        .exits(3)
        .says("1 workload of others")
        .says("unguarded");
    signal(holder.id() as i32, "TERM");
    project.finish(holder);
}

#[test]
fn vendors_refuse_what_their_rules_forbid_unless_the_row_has_a_grant() {
    let project = Project::new();
    let pod = |fields: &str| DEPLOYMENT.replace("spec: {containers", &format!("spec: {{{fields}, containers"));
    let fixed_user = pod("securityContext: {runAsUser: 1000}");
    let grant = |name: &str| {
        format!(
            "{fixed_user}\n---\n{{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {{name: a}},
            roleRef: {{kind: ClusterRole, name: 'system:openshift:scc:{name}'}}, subjects: [{{kind: ServiceAccount, name: default}}]}}"
        )
    };
    let own = "{apiVersion: security.openshift.io/v1, kind: SecurityContextConstraints, metadata: {name: own},
        runAsUser: {type: MustRunAs, uid: 1000}, users: ['system:serviceaccount:default:default']}";
    let mount = |path: &str| {
        pod(&format!("volumes: [{{name: v, hostPath: {{path: {path}}}}}]"))
            .replace("image: op", "image: op, volumeMounts: [{name: v, mountPath: /v, readOnly: true}]")
    };
    project
        .installing("plain", DEPLOYMENT)
        .installing("user", &fixed_user)
        .installing("network", &pod("hostNetwork: true"));
    project.installing("granted", &grant("nonroot-v2")).installing("misgranted", &grant("hostnetwork"));
    project.installing("own", &format!("{fixed_user}\n---\n{own}"));
    project.installing("logs", &mount("/var/log")).installing("root", &mount("/var/logs"));
    project.installing("system", &CONFIG_MAP.replacen("name:", "namespace: kube-system, name:", 1));
    let failing = |line: &str| {
        let ran = project.run(line).exits(1);
        let failed = ran.cells().iter().filter(|it| it["status"] == "fail");
        Vec::from_iter(failed.map(|it| it["operator"].as_str().unwrap())).join(" ")
    };
    assert_eq!(failing("run 1.25 --platform openshift"), "user network misgranted logs root");
    project.run("explain user 1.25 --platform openshift").says("restricted-v2 refuses runAsUser: 1000");
    assert_eq!(failing("run 1.30 --platform gke-autopilot"), "network root system");
    project.run("run 1.25 --platform gke-autopilot").exits(3).says("came in 1.30");
}

#[test]
fn a_platforms_limits_hold_from_the_first_object_and_for_all_replicas() {
    let project = Project::new();
    project.write("matrix.toml", "platforms = ['ours']\n[[platform]]\nname = 'ours'\ninstall = ['limits.yaml']\n").write(
        "limits.yaml",
        "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {requests.cpu: 1, services: 0}}}\n---
{apiVersion: v1, kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, defaultRequest: {cpu: 500m}}]}}",
    );
    let replicas = |count: u8| DEPLOYMENT.replacen("spec: {", &format!("spec: {{replicas: {count}, "), 1);
    project.installing("two", &replicas(2)).installing("three", &replicas(3));
    project.installing("service", "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [{port: 1}]}}");
    // Its scenario starts the controllers, whose Pods use the whole quota.
    project.write("s.yaml", "steps: [{expect: {apiVersion: apps/v1, kind: Deployment, metadata: {name: op, namespace: default}, status: {replicas: 2}}}]");
    project.write("full.yaml", replicas(2)).row("full", "install = ['full.yaml']\nscenarios = ['s.yaml']");
    let ran = project.run("run 1.30").exits(1).says("exceeded quota");
    for (row, verdict) in [("two", "pass"), ("three", "fail rejected"), ("service", "fail rejected"), ("full", "pass")]
    {
        ran.expect(row, "1.30", verdict);
    }
}
