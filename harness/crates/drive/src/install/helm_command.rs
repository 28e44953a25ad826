//! Running Helm 3 or Helm 4 against a cell's cluster, with this program as the post-renderer.

use std::{fs, time::Duration};

use anyhow::{Result, bail};
use kubematrix_host::{
    process,
    process::{Command, Output, renderer::Renderer, scratch, scratch::Directory},
};
use kubematrix_inputs::{
    config::{ApplyMode, format::ChartPart},
    sources::Chart,
};
use kubematrix_model::{
    fault::{BadInput, Unavailable},
    prose::{last_lines, one_line},
    version::Minor,
};
use serde_json::json;

use crate::install::Installer;

const LIMIT: Duration = Duration::from_secs(420);
const PROCESSOR_TIME: Duration = Duration::from_secs(120);
const HELMS_OWN_HOOK_LIMIT: Duration = Duration::from_secs(300);
/// From here on Helm leaves unknown fields to the server, and would fetch the OpenAPI document only to find that out.
const SERVER_VALIDATES_FIELDS: Minor = Minor(25);

impl Installer<'_> {
    fn helm(&self, chart: &Chart, home: &Directory) -> Command {
        let mut helm = process::bare_command(&chart.helm);
        // A home of its own: Helm would otherwise reuse discovery cached from another cell.
        helm.env("HOME", &**home).env("TMPDIR", &**home).env("KUBECONFIG", self.cluster.kubeconfig());
        helm.args(["--namespace", self.row.namespace(), "--burst-limit=1000", "--qps=1000"]);
        helm
    }

    /// How long Helm waits for each hook. `None` if hooks do not run.
    pub(super) fn hook_limit(&self) -> Option<Duration> {
        let within = self.rewrite.run.as_ref()?.within;
        // Real nodes have images to pull first.
        Some(if self.cluster.capabilities().runs_pods { within.max(HELMS_OWN_HOOK_LIMIT) } else { within })
    }

    async fn run_with_hooks(&self, helm: &mut Command, chart: &Chart) -> Result<Output> {
        let limit = self.hook_limit().filter(|_| !chart.skip.contains(&ChartPart::Hooks));
        helm.arg(limit.map_or("--no-hooks".to_owned(), |limit| format!("--timeout={}ms", limit.as_millis())));
        let clock_time = LIMIT + self.hook_limit().unwrap_or_default();
        let renderer = Renderer { command: helm, work: chart.work(), processor_time: PROCESSOR_TIME, clock_time };
        // A template may loop on this version alone, and the other cells go on.
        renderer.run().await.map_err(|error| match error.downcast::<BadInput>() {
            Ok(problem) => Unavailable(problem.to_string()).into(),
            Err(other) => other,
        })
    }

    pub(super) fn applies_on_server(&self, chart: &Chart) -> bool {
        chart.is_helm_4 && self.row.apply != ApplyMode::ClientSide
    }

    /// Whether Helm holds the chart's templates to the server's OpenAPI document.
    pub(super) fn validates(&self, chart: &Chart) -> bool {
        self.applier.minor() < SERVER_VALIDATES_FIELDS && !chart.skip.contains(&ChartPart::OpenapiValidation)
    }

    /// `words` start with `install` or `upgrade`. The release is printed as JSON.
    pub(super) async fn run_helm(&self, chart: &Chart, home: &Directory, words: &[&str]) -> Result<Output> {
        let mut helm = self.helm(chart, home);
        helm.args(words).arg(&chart.name).arg(&chart.path).args(chart.value_flags());
        helm.args(chart.skip.contains(&ChartPart::Crds).then_some("--skip-crds"));
        helm.args((!self.validates(chart)).then_some("--disable-openapi-validation"));
        helm.args(["--output=json", "--post-renderer"]);
        if chart.is_helm_4 {
            // Helm 4 takes a post-renderer only as a plugin. It splits a plugin's command at spaces, hence the link.
            let plugin = json!({
                "apiVersion": "v1", "type": "postrenderer/v1", "name": "kubematrix", "version": "1.0.0", "runtime": "subprocess",
                "runtimeConfig": {"platformCommand": [{"command": "./kubematrix"}]},
            });
            fs::create_dir_all(home.join("plugins/kubematrix"))?;
            home.write("plugins/kubematrix/plugin.yaml", plugin.to_string())?;
            let program = home.join("kubematrix");
            if !program.exists() {
                std::os::unix::fs::symlink(scratch::executable(), program)?;
            }
            helm.current_dir(&**home).env("HELM_PLUGINS", home.join("plugins"));
            helm.args(["kubematrix", &format!("--server-side={}", self.applies_on_server(chart))]);
        } else {
            helm.arg(scratch::executable());
        }
        helm.args(["--post-renderer-args=internal", "--post-renderer-args=post-render", "--post-renderer-args"])
            .arg(&**home);
        self.run_with_hooks(&mut helm, chart).await
    }

    pub(super) async fn uninstall_chart(&self, chart: &Chart) -> Result<Vec<String>> {
        let home = Directory::new(self.directory, "helm")?;
        let output = self.run_with_hooks(self.helm(chart, &home).args(["uninstall", &chart.name]), chart).await?;
        match output.stderr.split_once("Error: ") {
            _ if output.succeeded() => Ok(Vec::new()),
            // The release's record went with the namespace that the chart itself held.
            Some((_, said)) if said.contains("purge the release") => Ok(Vec::new()),
            Some((_, said)) => Ok(vec![format!("`helm uninstall` fails: {}", one_line(said))]),
            None => bail!("Helm {}: {}", output.ending(), last_lines(&output.stderr, 4)),
        }
    }
}
