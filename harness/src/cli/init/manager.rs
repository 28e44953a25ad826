//! The `[operator.run]` table for a kubebuilder project.

use std::{path::Path, time::Duration};

use anyhow::Result;
use kubematrix_host::process;
use kubematrix_inputs::config::write::inline;
use kubematrix_model::{
    json::Fields,
    prose::{join, last_lines},
    workload::pod_template,
};
use serde_json::json;

use crate::cli::{
    init::{installs::FoundInstall, left_out},
    session::Session,
};

const BUILD_LIMIT: Duration = Duration::from_hours(1);

const GENERAL: &str = "\n# As it is, only the manifests are judged. To run the operator too:\n# [operator.run]\n# prepare = \"make build\"\n# command = [\"bin/manager\"]\n";

/// It is commented out unless the manager builds on this host.
pub async fn run_table(session: &Session, install: &FoundInstall) -> Result<String> {
    let package = [("cmd/main.go", "./cmd"), ("main.go", "."), ("cmd/manager/main.go", "./cmd/manager")];
    let package = package.into_iter().find(|(main, _)| Path::new(main).is_file() && Path::new("go.mod").is_file());
    let has_manager = |pod: &serde_json::Value| pod.items("/spec/containers").iter().any(|it| it["name"] == "manager");
    let deployment =
        install.objects.iter().find(|it| it.is("apps", "Deployment") && pod_template(it).is_some_and(has_manager));
    let Some(((_, package), deployment)) = package.zip(deployment) else { return Ok(GENERAL.to_owned()) };
    let build = format!("go build -o bin/manager {package}");
    let lines = [
        "[operator.run]".to_owned(),
        format!("prepare = \"{build}\""),
        "command = [\"bin/manager\"]".to_owned(),
        format!("deployment = {}", inline(&json!(deployment.body.name()))),
        "container = \"manager\"".to_owned(),
    ];
    session.progress.note(&format!("trying `{build}`"));
    let mut go = process::command("go");
    let why_not = match process::transcript(go.args(["build", "-o", "/dev/null", package]), BUILD_LIMIT).await {
        Ok(output) if output.succeeded() => return Ok(format!("\n{}\n", lines.join("\n"))),
        Ok(output) => format!("`{build}` {}: {}", output.ending(), last_lines(&output.stdout, 1)),
        Err(_) => "Go is not installed".to_owned(),
    };
    left_out("[operator.run], which is in the config as a comment", why_not)?;
    Ok(format!(
        "\n# To run the operator too, where it builds:\n{}",
        join(lines.iter().map(|line| format!("# {line}\n")), "")
    ))
}
