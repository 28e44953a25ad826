//! Whether the Pods of each workload and hook would be admitted, and could start.

use std::time::Duration;

use anyhow::Result;
use kubematrix_api::escape;
use kubematrix_model::{
    Object, Refusal,
    json::Fields,
    manifest::is_admission_policy,
    messages::reply,
    prose::pattern,
    references,
    references::Reference,
    timeline::{Absence, Concern, Problem},
};
use serde_json::{Value, json};

use crate::{
    inspect::{Inspector, pod, supply},
    install::Installation,
};

const ADMISSION_LIMIT: Duration = Duration::from_secs(20);

/// Whether admission has yet to see what exists, or a controller has yet to make what every namespace gets.
fn is_early(message: &str) -> bool {
    pattern!("forbidden: .*(not|was) found|No API token found|status unknown for quota").is_match(message)
}

impl Inspector<'_> {
    pub async fn pods(&mut self, done: &Installation) -> Result<Vec<Concern>> {
        let mut concerns = self.quotas(done).await?;
        for workload in done.objects.iter().chain(&done.hooks) {
            let is_refused = done.submission_for(workload).is_some_and(|submission| !submission.is_accepted());
            let Some(pod) = pod::of(workload).filter(|_| !is_refused) else { continue };
            let problems = self.problems_of(done, workload, &pod).await?;
            concerns.extend(problems.into_iter().map(|problem| self.concern(done, workload, problem)));
        }
        Ok(concerns)
    }

    async fn problems_of(&mut self, done: &Installation, workload: &Object, pod: &Value) -> Result<Vec<Problem>> {
        let labels =
            pod::required_node_labels(pod).into_iter().filter(|it| !self.platform.node_labels.contains_key(*it));
        let mut problems =
            Vec::from_iter(labels.map(str::to_owned).map(
                |label| match self.platform.absent_node_labels.contains(&label) {
                    true => Problem::NodeLabelAbsent(label),
                    false => Problem::NeedsNodeLabel(label),
                },
            ));
        let (namespace, mut probe) = (self.namespace_of(workload).to_owned(), pod.clone());
        for reference in references::of(pod) {
            let exists = self.exists(reference, &namespace).await?;
            if let Some(why) = self.absence(done, workload, reference, exists) {
                if self.runs && why == Absence::NotInRow {
                    self.stand_in_for(reference).await?;
                }
                problems.push(Problem::Lacks { kind: reference.kind.to_owned(), name: reference.name.to_owned(), why });
            }
            // Admission would stop at the first thing that is missing, and say nothing of the rest of the Pod.
            if !exists {
                reference.admission_fields().iter().for_each(|field| probe["spec"][field] = Value::Null);
            }
        }
        let namespace = &namespace;
        self.applier.ensure_namespace(namespace).await?;
        let path = format!("/api/v1/namespaces/{}/pods?dryRun=All", escape(namespace));
        problems.extend(self.constraint_problem(done, workload, pod).await?);
        // The workload's real Pods may have used the quota up. `quotas` judges that.
        let refusal = self.dry_run(&path, &probe).await?.filter(|it| !reply::exceeds_a_quota(&it.message));
        let Some(refusal) = refusal else { return Ok(problems) };
        // The server gives its want of a quota for a PriorityClass the code 500.
        let is_verdict =
            [400, 403, 422].contains(&refusal.code) || refusal.message.contains("insufficient quota to match");
        let is_of_webhook = refusal.is_webhook_failure() || refusal.message.contains("admission webhook");
        let later = done.chart_of(workload).filter(|chart| !chart.is_upgrade && supply::runs_before_install(workload));
        let is_too_late =
            later.is_some_and(|chart| chart.objects.iter().any(|object| is_refused_by(&refusal, object, namespace)));
        if is_of_webhook {
            // Where the programs run, the real Pods show what the webhooks make of them.
            problems.extend((!self.runs).then_some(Problem::PodLeftToWebhook(refusal)));
        } else if !is_verdict || is_early(&refusal.message) {
            problems.push(Problem::PodNotJudged(refusal));
        } else if !is_too_late {
            problems.push(Problem::PodRefused(refusal));
        }
        Ok(problems)
    }

    /// The server's refusal of a Pod, if it has one once it has had time to catch up.
    async fn dry_run(&self, path: &str, pod: &Value) -> Result<Option<Refusal>> {
        let api = &self.applier.api;
        let settled =
            || async { Ok(Some(api.post(path, pod).await?).filter(|it| !is_early(it.body.text("/message")))) };
        let reply = match kubematrix_host::poll(ADMISSION_LIMIT, settled).await? {
            Some(reply) => reply,
            None => api.post(path, pod).await?,
        };
        Ok((!reply.is_success()).then(|| reply.refusal()))
    }

    async fn exists(&mut self, reference: Reference<'_>, namespace: &str) -> Result<bool> {
        for api_version in reference.api_versions() {
            if let Some(resource) = self.applier.resolve(api_version, reference.kind).await? {
                return Ok(self.applier.api.get(&resource.object(namespace, reference.name)).await?.is_success());
            }
        }
        Ok(false)
    }

    /// Why an object is not there when the workload needs it. `exists` is whether it is there now.
    fn absence(
        &self,
        done: &Installation,
        workload: &Object,
        reference: Reference<'_>,
        exists: bool,
    ) -> Option<Absence> {
        let namespace = self.namespace_of(workload);
        let is_it = |object: &&Object| {
            (object.kind(), object.body.name()) == (reference.kind, reference.name)
                && (!reference.is_namespaced() || self.namespace_of(object) == namespace)
        };
        let chart = done.chart_of(workload);
        let in_order = |supplier: &Object| match chart.filter(|chart| chart.holds(supplier)) {
            Some(chart) if !chart.is_upgrade => supply::absence_in_helms_order(supplier, workload),
            // The earlier release has left its objects for the hooks.
            Some(_) if !self.earlier.iter().any(|it| is_it(&it)) => supply::absence_in_an_upgrade(supplier, workload),
            _ => None,
        };
        let absences = Vec::from_iter(done.objects.iter().chain(&done.hooks).filter(is_it).map(in_order));
        let has_own_namespace = done.objects.iter().any(|it| it.is("", "Namespace") && it.body.name() == namespace);
        match absences.first() {
            _ if absences.contains(&None) => None,
            Some(absence) => *absence,
            None if exists => None,
            None if self.may_be_made(done.objects.iter().chain(&done.hooks), reference) => {
                let is_needed_now = supply::is_made_by_an_upgrade(workload);
                (is_needed_now && self.is_made_only_on_install(done, reference)).then_some(Absence::OnlyOnInstall)
            }
            None if has_own_namespace && reference.kind == "ServiceAccount" => Some(Absence::NotInOwnNamespace),
            None => Some(Absence::NotInRow),
        }
    }

    /// A real cluster might have this class, so its absence here must not keep the operator from running.
    async fn stand_in_for(&self, reference: Reference<'_>) -> Result<()> {
        let (resource, mut class) = match reference.kind {
            "PriorityClass" => ("priorityclasses", json!({"value": 0})),
            "RuntimeClass" => ("runtimeclasses", json!({"handler": "runc"})),
            _ => return Ok(()),
        };
        class["metadata"] = json!({"name": reference.name});
        for api_version in reference.api_versions() {
            self.applier.api.post(&format!("/apis/{api_version}/{resource}"), &class).await?;
        }
        Ok(())
    }
}

/// Whether a refusal of a Pod in `namespace` comes from this object. A pre-install hook runs before its chart's own objects exist.
fn is_refused_by(refusal: &Refusal, object: &Object, namespace: &str) -> bool {
    let (said, name) = (&refusal.message, object.body.name());
    match object.kind() {
        "Namespace" => name == namespace && said.contains("violates PodSecurity"),
        "ResourceQuota" => said.contains(&format!("quota: {name}:")) || said.contains(&format!("quota: {name},")),
        "LimitRange" => pattern!("(usage|ratio) per (Container|Pod)").is_match(said),
        _ => is_admission_policy(object) && said.contains(&format!("'{name}'")),
    }
}
