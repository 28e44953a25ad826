//! The worked guides in docs/guides: each one's commands, typed into one shell, print what the guide shows.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use crate::support::*;

fn blocks<'a>(guide: &'a str, language: &str) -> Vec<&'a str> {
    guide.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

fn follow(name: &str, project: Project) {
    let guide = std::fs::read_to_string(repository().join("docs/guides").join(name)).unwrap();
    let project = project.with_stand_in("kubematrix", &format!("exec '{PROGRAM}' \"$@\"")).with_env("SHELL", "bash");
    let (template, mut bash) = (project.command(""), Command::new("bash"));
    bash.envs(template.get_envs().filter_map(|(name, value)| Some((name, value?)))).current_dir(project.path(""));
    bash.env_remove("GITHUB_ACTIONS").env_remove("GITHUB_STEP_SUMMARY");
    let mut child = bash.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(blocks(&guide, "sh").concat().as_bytes()).unwrap();
    let ran = project.finish(child).exits(0);
    let mut rest = ran.stdout.as_str();
    assert!(blocks(&guide, "text").len() > 2 && !ran.stderr.contains("error"), "{}", ran.stderr);
    for shown in blocks(&guide, "text") {
        rest = rest.split_once(shown).unwrap_or_else(|| panic!("no\n{shown}in\n{rest}")).1;
    }
}

#[test]
fn from_an_operators_repository_to_a_published_table() {
    follow("operator.md", Project::new());
}

/// A small chart stands in for Grafana's, with the same fault in the same versions.
#[test]
fn from_a_cluster_to_a_runbook() {
    let policy = "{{ if .Values.rbac.pspEnabled }}
{apiVersion: policy/v1beta1, kind: PodSecurityPolicy, metadata: {name: grafana}, spec: {seLinux: &any {rule: RunAsAny}, runAsUser: *any, fsGroup: *any, supplementalGroups: *any}}
{{ end }}";
    let chart =
        |values| vec![("values.yaml", values), ("templates/policy.yaml", policy), ("templates/map.yaml", CONFIG_MAP)];
    let [old, new] = ["rbac: {pspEnabled: true}", "rbac: {pspEnabled: false}"];
    let web = web::Web::start();
    web.serve_charts(
        "",
        "grafana",
        &[("6.16.14", chart(old)), ("6.51.2", chart(old)), ("6.51.3", chart(new)), ("10.5.15", chart(new))],
    );
    follow("cluster.md", Project::new().with_env("CHARTS", &web.url));
}
