//! The evidence files that have to be read from the cluster before it is given up.

use anyhow::Result;
use kubematrix_api::{CRDS, Resource};
use kubematrix_inputs::plan::{cell::ScenarioPhase, mark::Mark};
use kubematrix_model::{
    Role, apis,
    json::{Fields, containers_of},
    prose::{join, one_line, slug},
    timeline::MissKind,
};
use serde_json::Value;

use crate::{driver::Driver, recorder::lock, steps::Played};

const MOST_OBJECTS_OF_A_KIND: usize = 50;
const MOST_EVENTS: usize = 2000;
const MOST_POD_LOGS: usize = 20;

impl Driver<'_> {
    pub async fn collect_evidence(&mut self) -> Result<()> {
        for log in lock(&self.supervisor.logs).iter() {
            let file = match log.role {
                Role::UnderTest => "operator.log".to_owned(),
                Role::Needed => format!("needs-{}.log", slug(&log.operator, 60)),
            };
            self.place.recorder.append(&file, &format!("==> {} <==\n{}\n", log.title, log.kept.text()));
        }
        if self.supervisor.is_uninstalling() {
            self.supervisor.catch_up().await
        } else {
            self.keep_state_as_evidence().await
        }
    }

    /// The Pods, events and objects as they are while the release is still installed.
    pub async fn keep_state_as_evidence(&mut self) -> Result<()> {
        // A cell that was cut short has yet to read which Secrets were written.
        if self.plan.needs_running_pods {
            self.supervisor.catch_up().await?;
        }
        self.place
            .cluster
            .own_objects(&Resource::core("Secret"))
            .await?
            .iter()
            .for_each(|secret| self.place.recorder.learn_secret(secret));
        if !self.supervisor.has_rows() && self.progress.failed.is_empty() {
            return Ok(());
        }
        let pods = self.place.cluster.own_objects(&Resource::core("Pod")).await?;
        let pods =
            Vec::from_iter(pods.iter().filter(|pod| pod.namespace() != "kube-system" || Mark::on(pod).is_some()));
        let status = |pod: &&Value| format!("{}/{} {}\n", pod.namespace(), pod.name(), pod["status"]);
        self.place.recorder.append("pods.txt", &pods.iter().map(status).collect::<String>());
        let mut events = self.place.cluster.own_objects(&Resource::core("Event")).await?;
        events.retain(|event| {
            event.namespace() != "kube-system"
                || self.installed.workloads.iter().any(|it| it.namespace == "kube-system")
        });
        events.sort_by_key(|event| event.text("/metadata/creationTimestamp").to_owned());
        let fields = [
            "/metadata/creationTimestamp",
            "/type",
            "/reason",
            "/involvedObject/kind",
            "/involvedObject/name",
            "/message",
        ];
        let line = |event: &Value| join(fields.map(|field| event.text(field)), " ") + "\n";
        self.place.recorder.append("events.txt", &events.iter().take(MOST_EVENTS).map(line).collect::<String>());
        let has_failed = !self.progress.is_going_well();
        if has_failed && self.place.cluster.capabilities().runs_pods {
            for pod in pods.iter().filter(|pod| Mark::on(pod).is_none()).take(MOST_POD_LOGS) {
                self.keep_logs_of(pod).await;
            }
        }
        if self.progress.failed.is_empty()
            && self.place.recorder.look(|activity| {
                self.progress.halted.is_some() || activity.pods.iter().any(|pod| !pod.exits.is_empty())
            })
        {
            let kinds = self.custom_kinds().await?;
            self.keep_objects("at the end", kinds).await?;
        }
        Ok(())
    }

    async fn keep_logs_of(&self, pod: &Value) {
        for container in containers_of(pod).map(|container| container.text("/name")) {
            let path = format!(
                "/api/v1/namespaces/{}/pods/{}/log?container={container}&tailLines=500",
                pod.namespace(),
                pod.name()
            );
            // A container that never started has no log.
            if let Ok(text) = self.place.cluster.api().text(&path).await {
                self.place.recorder.append("pods.log", &format!("==> {}/{container} <==\n{text}\n", pod.name()));
            }
        }
    }

    /// Keeps the custom resources, and the objects of the kind that a step waited for, as they are at a failure.
    pub async fn keep_objects_as_evidence(&mut self, phase: &ScenarioPhase<'_>, played: &Played) -> Result<()> {
        let mut collections = self.custom_kinds().await?;
        if let Some(MissKind::Unmet { awaited, .. }) = played.miss.as_ref().map(|miss| &miss.kind)
            && apis::is_built_in(&awaited.object.api_version)
            && awaited.object.kind != "Secret"
        {
            let resource = self.applier.resolve(&awaited.object.api_version, &awaited.object.kind).await?;
            collections.extend(resource.map(|resource| (resource, awaited.object.namespace.clone())));
        }
        self.keep_objects(&format!("when \"{}\" failed", phase.scenario.name), collections).await
    }

    /// The resource of each CRD, in all namespaces.
    async fn custom_kinds(&self) -> Result<Vec<(Resource, String)>> {
        let crds = self.place.cluster.api().list(CRDS).await?;
        Ok(crds.iter().filter_map(Resource::stored_by).map(|resource| (resource, String::new())).collect())
    }

    /// Each of `collections` is a resource and a namespace, which is empty for all of them.
    async fn keep_objects(&self, when: &str, collections: Vec<(Resource, String)>) -> Result<()> {
        for (resource, namespace) in collections {
            // Its conversion webhook may be the very thing that has failed.
            let mut objects = self.place.cluster.own_objects(&resource).await.unwrap_or_default();
            objects.retain(|object| namespace.is_empty() || object.namespace() == namespace);
            for mut object in objects.into_iter().take(MOST_OBJECTS_OF_A_KIND) {
                object["metadata"].as_object_mut().and_then(|metadata| metadata.remove("managedFields"));
                let title = one_line(&format!("{}, {when}", resource.object(object.namespace(), object.name())));
                self.place.recorder.append("objects.yaml", &format!("--- # {title}\n{object:#}\n"));
            }
        }
        Ok(())
    }
}
