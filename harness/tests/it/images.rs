//! Images that run with no engine, and what the stand-in node does for them as a kubelet would.

use serde_json::json;

use crate::support::{
    web::{Answer, Web},
    *,
};

/// Asks the API server for something, again and again.
const POLL: &str = r#"account=/var/run/secrets/kubernetes.io/serviceaccount
ask() { curl -s --cacert $account/ca.crt -H "Authorization: Bearer $(cat $account/token)" -H 'Content-Type: application/json' "$@"; }
server=https://$KUBERNETES_SERVICE_HOST:$KUBERNETES_SERVICE_PORT
"#;
const ADMINISTRATOR: &str = "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: op},
    roleRef: {kind: ClusterRole, name: cluster-admin}, subjects: [{kind: ServiceAccount, name: default, namespace: default}]}";

/// A registry with `example.test/team/op:1`, whose program does `work` after each list.
fn registry(work: &str) -> (Web, String) {
    let web = Web::start();
    let config = json!({"User": "app", "WorkingDir": "/work", "Env": ["FROM=image", "OWN=image"], "Entrypoint": ["sh", "/main.sh"]});
    let main = format!("{POLL}while :; do ask $server/api/v1/configmaps >/dev/null\n{work}\nsleep 0.3; done");
    let digest = web.serve_image(
        "team/op:1",
        config,
        &[("main.sh", &main), ("etc/passwd", "app:x:1234:99::/home/app:/bin/sh\n")],
    );
    (web, digest)
}

/// The Deployment, with more fields for its container and its Pod.
fn operator(container: &str, pod: &str) -> String {
    let deployment =
        DEPLOYMENT.replace("image: op}]", &format!("image: 'example.test/team/op:1', {container}}}], {pod}"));
    format!("---\n{deployment}---\n{ADMINISTRATOR}\n")
}

fn running(project: &Project, name: &str, manifest: &str, keys: &str) {
    let row = format!("install = ['{name}.yaml']\nrun = {{observe = '1s', within = '20s'}}\n{keys}");
    project.write(&format!("{name}.yaml"), manifest).row(name, &row);
}

#[test]
fn an_image_gets_what_a_kubelet_gives_and_nothing_of_the_host() {
    let (project, (web, digest)) = (Project::new(), registry("echo up > /data/up"));
    let (private, work) = (project.path("private.txt").display().to_string(), project.path("").display().to_string());
    let container = "env: [{name: OWN, value: pod}], securityContext: {readOnlyRootFilesystem: true},
        volumeMounts: [{name: data, mountPath: /data}, {name: host, mountPath: /host}], readinessProbe: {exec: {command: [cat, /data/up]}}";
    let volumes = format!("volumes: [{{name: data, emptyDir: {{}}}}, {{name: host, hostPath: {{path: '{work}'}}}}]");
    let service = "{apiVersion: v1, kind: Service, metadata: {name: my-db}, spec: {ports: [{port: 5432}]}}";
    running(&project, "op", &format!("{}---\n{service}", operator(container, &volumes)), "scenarios = ['s.yaml']");
    project.write("private.txt", "ours").write("s.yaml", format!(
        r#"steps:
- run: |
    inside() {{ kubectl exec -i -n default deploy/op -- sh -ec "$1"; }}
    test "$(inside 'echo $(id -u):$(id -g) $PWD $HOME $FROM $OWN $MY_DB_SERVICE_PORT')" = '1234:99 /work /home/app image pod 5432'
    test "$(echo typed | inside cat)" = typed
    inside 'exit 7' || test $? = 7
    for forbidden in 'cat {private}' 'cat /host/private.txt' 'echo > /new' 'ls /dev/tty' 'ls /proc/{}' 'curl {}/v2/'; do
      if inside "$forbidden"; then exit 1; fi
    done"#,
        std::process::id(), web.url));
    let ran = project.run(&format!("run 1.25,1.34 {}", web.as_mirror())).exits(0);
    assert_eq!(ran.expect("op", "1.34", "pass")["images"]["example.test/team/op:1"], digest);
    assert_eq!(ran.expect("op", "1.25", "pass")["depth"], "simulated");
    project.assert_nothing_left();
}

#[test]
fn a_container_that_no_kubelet_would_keep_running_fails() {
    let (project, (web, _)) = (Project::new(), registry(""));
    running(&project, "named-user", &operator("securityContext: {runAsNonRoot: true}", ""), "");
    running(&project, "no-program", &operator("command: [/manager]", ""), "");
    running(
        &project,
        "slow",
        &operator("startupProbe: {exec: {command: [cat, /absent]}, periodSeconds: 1, failureThreshold: 1}", ""),
        "",
    );
    running(&project, "gone", &operator("", "").replace("op:1", "op:0"), "");
    let ran = project.run(&format!("run 1.30 {}", web.as_mirror())).exits(1);
    for (row, words) in
        [("named-user", "`app` is not a number"), ("no-program", "/manager"), ("slow", "its startup probe failed")]
    {
        assert_mentions(ran.expect(row, "1.30", "fail operator-exited"), words);
    }
    assert_mentions(ran.expect("gone", "1.30", "untested"), "--mirror example.test/team=");
}

#[test]
fn images_are_fetched_for_later_and_a_moved_tag_is_followed() {
    let (project, (web, first)) = (Project::new(), registry(""));
    let registry = web.url.trim_start_matches("http://");
    project.write("matrix.toml", format!("[mirrors]\n'example.test' = '{registry}'\n"));
    running(&project, "op", &operator("", ""), "");
    project.run("run 1.30 --offline").says("--offline forbids pulling it");
    project.run("fetch 1.30").exits(0).says(&first);
    web.asked();
    project.run("run 1.30 --offline").exits(0).expect("op", "1.30", "pass");
    assert_eq!(web.asked(), [""; 0]);
    let second = web.serve_image("team/op:1", json!({}), &[]);
    project.run("fetch 1.30").exits(0).says(&second);

    web.answer("/v2/team/op/manifests/1", Answer::Status(429));
    project.run("fetch 1.30").exits(0).says("limits pulls").says(&second);
}

#[test]
fn check_runs_a_chart_on_request_and_says_how() {
    let (project, (web, _)) = (Project::new(), registry("ask $server/apis/batch/v1beta1/cronjobs >/dev/null"));
    project.write("op/Chart.yaml", CHART).write("op/templates/op.yaml", operator("", ""));
    project.run("check op --versions 1.25").exits(0).says("To run their images, add --run");
    project.run(&format!("check op --versions 1.25 --run {}", web.as_mirror())).exits(1).says("batch/v1beta1");
}

#[test]
fn samples_are_compared_with_the_other_versions() {
    let work = r#"thing=$server/apis/example.test/v1/namespaces/default/things/one
        if ask -f $thing >/dev/null && ask -f $server/apis/policy/v1beta1 >/dev/null; then
          budgets=$server/apis/policy/v1/namespaces/default/poddisruptionbudgets
          ask -f $budgets/one >/dev/null || ask $budgets -d '{"metadata": {"name": "one"}}' >/dev/null
        fi"#;
    let (project, (web, _)) = (Project::new(), registry(work));
    project.write("samples/one.yaml", "{apiVersion: example.test/v1, kind: Thing, metadata: {name: one}}");
    project.write("samples/kustomization.yaml", "resources: [one.yaml]");
    running(&project, "op", &format!("{}{}", thing_crd("{}"), operator("", "")), "samples = ['samples']");
    project.write("matrix.toml", project.read("matrix.toml").replace("'1s'", "'4s'"));
    let ran = project.run(&format!("run 1.24,1.25 {}", web.as_mirror())).exits(0);
    ran.expect("op", "1.24", "pass");
    ran.expect("op", "1.25", "warn sample-differs");
    project.run("explain op 1.25").says("on 1.24: one").says("compared with 1.24");
}

#[test]
fn a_step_reaches_a_pod_by_port_forward_and_never_by_the_hosts_network() {
    let (project, web) = (Project::new(), Web::start());
    let run = "tools = ['traefik=3.0.0']
        run = {observe = '1s', command = ['traefik', '--ping', '--global.checknewversion=false', '--global.sendanonymoususage=false']}";
    let ready = DEPLOYMENT.replace("image: op", "image: op, readinessProbe: {httpGet: {path: /ping, port: 8080}}");
    project.write("op.yaml", ready).write(
        "forward.yaml",
        "steps:
- run: |
    kubectl port-forward -n default deploy/op :8080 > $SCRATCH/ports &
    until port=$(sed -n 's/.*127.0.0.1:\\([0-9]*\\).*/\\1/p' $SCRATCH/ports) && test -n \"$port\"; do sleep 0.1; done
    test $(curl -s 127.0.0.1:$port/ping)$(curl -s 127.0.0.1:$port/ping) = OKOK",
    );
    project.write(
        "dial.yaml",
        format!(
            "steps:
- run: |
    kubectl get pods -n default -o jsonpath='{{..podIP}}' | grep .
    curl -sS {}",
            web.url
        ),
    );
    for row in ["forward", "dial"] {
        project.row(row, &format!("install = ['op.yaml']\nscenarios = ['{row}.yaml']\n{run}"));
    }
    let ran = project.run("run 1.25,1.34");
    for version in ["1.25", "1.34"] {
        ran.expect("forward", version, "pass");
        assert_eq!(ran.cell("dial", version)["status"], "untested");
    }
    assert_eq!(web.asked(), [""; 0]);
}

#[test]
fn init_runs_the_published_image_of_each_release_and_finds_what_a_chart_needs() {
    let (project, (web, _)) = (Project::new(), registry(""));
    let crd_and_operator = format!("{}{}", thing_crd("{}"), operator("", ""));
    let thing = "{apiVersion: example.test/v1, kind: Thing, metadata: {name: one}}";
    project.write("config/default/kustomization.yaml", "resources: [all.yaml]\n");
    project.write("config/default/all.yaml", crd_and_operator.replace("example.test/team/op:1", "controller:latest"));
    project.write("charts/op/Chart.yaml", CHART).write("charts/op/templates/all.yaml", &crd_and_operator);
    project.write("charts/thing/Chart.yaml", CHART).write("charts/thing/templates/thing.yaml", thing);
    web.serve_image("team/op:v1.0.0", json!({"Cmd": ["sleep", "1000"]}), &[]);
    project.write("config/samples/thing.yaml", thing).commit(".", "v1.0.0");
    project.run(&format!("init {}", web.as_mirror())).exits(0).says("controller:latest, is a placeholder");
    assert!(project.read("matrix.toml").contains("example.test/team/op:{release}"));
    let ran = project.run("run 1.30").exits(0);
    let line = |it: &serde_json::Value| {
        format!("{} {} {} {} {}", it["operator"], it["release"], it["variant"], it["depth"], it["status"])
            .replace('"', "")
    };
    assert_eq!(
        Vec::from_iter(ran.cells().iter().map(line)),
        [
            "work v1.0.0 kustomize simulated pass",
            "work dev kustomize manifests pass",
            "work v1.0.0 helm simulated pass",
            "work dev helm simulated pass",
            "thing v1.0.0 null manifests pass",
            "thing dev null manifests pass",
        ]
    );
}
