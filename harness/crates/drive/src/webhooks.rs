//! Whether the Services behind admission webhooks answer. The [`WebhookProber`] asks the API server to call them.

use std::{
    collections::{HashMap, hash_map::Entry},
    time::Duration,
};

use anyhow::Result;
use kubematrix_api::{Api, Resource, SENTINEL, escape};
use kubematrix_cluster::Cluster;
use kubematrix_model::{
    Role,
    json::Fields,
    prose::pattern,
    timeline::{Backend, Event, Seconds, Service, Webhook, WebhookState},
};
use serde_json::Value;

use crate::{Recorder, install::rewrite::is_disabled, services};

/// How long a webhook may take to answer once its Pods are ready.
const SILENCE_LIMIT: Seconds = 20.0;
const PROBE_LIMIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct WebhookProber {
    /// What was last recorded of each, by name.
    known: HashMap<String, Webhook>,
    /// How many processes had started when those were probed.
    processes: usize,
    /// Since when webhooks have had ready Pods, and one of them has been silent.
    silent_since: Option<Seconds>,
    /// How many calls had failed open when the programs were last up.
    earlier_failures: Option<usize>,
}

/// Every admission webhook that the cell made.
pub async fn all(cluster: &dyn Cluster) -> Result<Vec<Value>> {
    let mut webhooks = Vec::new();
    for resource in Resource::webhook_configurations() {
        let configurations = cluster.own_objects(&resource).await?;
        webhooks.extend(
            configurations.iter().flat_map(|it| it.items("/webhooks")).filter(|it| it["name"] != SENTINEL).cloned(),
        );
    }
    Ok(webhooks)
}

impl WebhookProber {
    pub fn restart_clock(&mut self) {
        self.silent_since = None;
    }

    /// Whether a webhook is only there to be called, and its Pods do not run.
    pub fn is_idle(&self, webhook: &Value) -> bool {
        is_disabled(webhook)
            || self.known.get(webhook.text("/name")).is_some_and(|it| it.service.backend == Backend::DoesNotRun)
    }

    /// Records what has changed. Returns whether a webhook is silent, and is worth waiting for.
    pub async fn probe(&mut self, cluster: &dyn Cluster, recorder: &Recorder, role: Role) -> Result<bool> {
        let processes = count_processes(recorder);
        let has_restarted = std::mem::replace(&mut self.processes, processes) != processes;
        let mut webhooks = all(cluster).await?;
        webhooks.retain(|webhook| webhook["clientConfig"]["service"].is_object() && !is_disabled(webhook));
        let mut states = HashMap::new();
        let mut all_services = None;
        let mut is_waiting = false;
        for webhook in &webhooks {
            let (name, target) = (webhook.text("/name"), &webhook["clientConfig"]["service"]);
            let earlier = self.known.get(name);
            if !has_restarted
                && earlier.is_some_and(|it| matches!(it.state, WebhookState::Answers | WebhookState::Hangs))
            {
                continue;
            }
            if all_services.is_none() {
                all_services = Some(services::services(cluster, recorder).await?);
            }
            let is_called =
                |it: &&Service| it.namespace == target.text("/namespace") && it.name == target.text("/name");
            let service = all_services.iter().flatten().find(is_called).cloned().unwrap_or_default();
            let address = (target.text("/namespace"), target.text("/name"), target.number("/port"));
            if let Entry::Vacant(state) = states.entry(address) {
                state.insert(state_of(cluster, recorder, &service, address.2).await?);
            }
            let has_ca_bundle = !webhook.text("/clientConfig/caBundle").is_empty();
            let probed = Webhook {
                name: name.to_owned(),
                role: earlier.map_or(role, |it| it.role),
                service,
                fails_open: webhook["failurePolicy"] == "Ignore",
                state: if has_ca_bundle { states[&address] } else { WebhookState::NoCaBundle },
            };
            let is_silent = !matches!(probed.state, WebhookState::Answers | WebhookState::Hangs);
            is_waiting |= is_silent && probed.service.backend != Backend::DoesNotRun && probed.role == role;
            if has_restarted || earlier != Some(&probed) {
                recorder.record(Event::WebhookProbed(probed.clone()));
            }
            self.known.insert(name.to_owned(), probed);
        }
        let since = *self.silent_since.get_or_insert(recorder.now());
        self.silent_since = is_waiting.then_some(since);
        Ok(is_waiting && recorder.now() - since < SILENCE_LIMIT)
    }

    /// As [`WebhookProber::probe`], but only if there is a new process to answer, or an answer to wait for.
    pub async fn probe_after_restart(&mut self, cluster: &dyn Cluster, recorder: &Recorder) -> Result<bool> {
        if count_processes(recorder) != self.processes {
            self.restart_clock();
        } else if self.silent_since.is_none_or(|since| recorder.now() - since > SILENCE_LIMIT) {
            return Ok(false);
        }
        self.probe(cluster, recorder, Role::UnderTest).await
    }

    /// Returns once the server obeys every webhook configuration. Calls that failed before this do not count.
    pub async fn begin_use(&mut self, cluster: &dyn Cluster) -> Result<()> {
        self.earlier_failures = Some(0);
        if !self.known.is_empty() {
            cluster.api().await_webhook_configurations().await?;
            self.earlier_failures = Some(failing_open(&cluster.server_log().await).count());
        }
        Ok(())
    }

    /// Before 1.23, only the server's log tells of a call that failed open.
    pub async fn record_failures(&mut self, cluster: &dyn Cluster, recorder: &Recorder) {
        let Some(earlier) = self.earlier_failures.take() else { return };
        for line in failing_open(&cluster.server_log().await).skip(earlier).take(100) {
            recorder.record(Event::WebhookFailedOpen { line: line.to_owned() });
        }
    }
}

fn count_processes(recorder: &Recorder) -> usize {
    recorder.look(|activity| activity.pods.iter().chain(&activity.replaced_pods).map(|pod| pod.starts.len()).sum())
}

fn failing_open(server_log: &str) -> impl Iterator<Item = &str> {
    server_log.lines().filter(|line| line.contains("Failed calling webhook, failing open") && !line.contains(SENTINEL))
}

/// The server picks any ready replica for a call, so each of them has to answer.
async fn state_of(cluster: &dyn Cluster, recorder: &Recorder, service: &Service, port: i64) -> Result<WebhookState> {
    if service.name.is_empty() {
        return Ok(WebhookState::Unreachable);
    }
    let proxy = |resource: &str, name: &str, port: i64| {
        format!("/api/v1/namespaces/{}/{resource}/https:{}:{port}/proxy/", escape(&service.namespace), escape(name))
    };
    let state = call(cluster.api(), &proxy("services", &service.name, port)).await;
    if state == WebhookState::Unreachable || service.pods.len() < 2 {
        return Ok(state);
    }
    for (pod, port) in services::replicas(cluster, recorder, service, port).await? {
        if call(cluster.api(), &proxy("pods", &pod, port)).await == WebhookState::Unreachable {
            return Ok(WebhookState::ReplicaUnreachable);
        }
    }
    Ok(state)
}

/// Whatever the program says, even nothing, shows that it is listening.
async fn call(api: &Api, path: &str) -> WebhookState {
    let Ok(reply) = tokio::time::timeout(PROBE_LIMIT, api.get(path)).await else { return WebhookState::Hangs };
    let is_unreachable = reply.map_or(true, |reply| {
        let is_absent = pattern!("no endpoints|no service port|connection refused|no route to host|dial")
            .is_match(reply.body.text("/message"));
        (reply.code == 503 && is_absent) || ["services", "endpoints"].contains(&reply.body.text("/details/kind"))
    });
    if is_unreachable { WebhookState::Unreachable } else { WebhookState::Answers }
}
