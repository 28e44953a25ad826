//! What, besides the operator, bears on a step that did not hold. It is looked up while the cluster is still there.

use anyhow::Result;
use kubematrix_api::Resource;
use kubematrix_model::{
    ObjectRef, RequestRule, Role, apis,
    json::Fields,
    timeline::{Awaited, Event, Miss, MissKind, Obstacle, Surroundings, Unfinished},
};
use serde_json::{Value, json};

use crate::{
    driver::{Driver, InstalledWorkload},
    pod_events,
    services::services,
    webhooks,
};

const MOST_UNFINISHED: usize = 20;

impl Driver<'_> {
    pub async fn record_services(&self) -> Result<()> {
        self.place.recorder.record(Event::Services(services(self.place.cluster, self.place.recorder).await?));
        Ok(())
    }

    pub async fn record_surroundings(&mut self, namespace: &str, miss: Option<&Miss>) -> Result<()> {
        self.record_services().await?;
        let mut surroundings = Surroundings {
            was_busy: self.is_busy().await?,
            was_turned_away: self.place.cluster.stand_in_node().is_some_and(|node| node.take_refusal()),
            ..Surroundings::default()
        };
        let mut namespaces = vec![namespace];
        if let Some(MissKind::Unmet { awaited, .. }) = miss.map(|miss| &miss.kind) {
            namespaces.extend(Some(awaited.object.namespace.as_str()).filter(|it| !it.is_empty() && *it != namespace));
            surroundings.idle_writers = self.idle_writers(awaited).await?;
        }
        for namespace in namespaces {
            surroundings.unfinished.extend(self.unfinished(namespace).await?);
        }
        self.place.recorder.record(Event::Surroundings(surroundings));
        Ok(())
    }

    async fn is_busy(&self) -> Result<bool> {
        self.supervisor.catch_up().await?;
        let is_being_written = self.place.recorder.look(|activity| {
            activity
                .requests
                .iter()
                .any(|(at, request)| activity.now - at < 3.0 && request.is_work() && !request.is_harness())
        });
        let was_computing = self.is_computing();
        kubematrix_api::pause(50).await;
        Ok(is_being_written || (was_computing && self.is_computing()))
    }

    /// Whether a webhook that cannot answer here has a rule for this object.
    pub async fn has_idle_webhook_for(&mut self, object: &ObjectRef) -> Result<bool> {
        let Some(resource) = self.applier.resolve(&object.api_version, &object.kind).await? else { return Ok(false) };
        let covers = |rule: RequestRule| rule.covers(object.group(), &resource.plural);
        let webhooks = webhooks::all(self.place.cluster).await?;
        Ok(webhooks.iter().any(|it| self.webhooks.is_idle(it) && RequestRule::all_in(it).any(covers)))
    }

    fn runs(&self, installed: &InstalledWorkload) -> bool {
        let has_run = self.place.recorder.look(|activity| {
            let mut pods = activity
                .pods
                .iter()
                .filter(|pod| pod.info.workload == installed.workload && pod.info.row == installed.row)
                .peekable();
            pods.peek().is_some().then(|| pods.any(|pod| pod.info.main_runs() && !pod.cannot_run()))
        });
        has_run.unwrap_or(installed.is_meant_to_run || self.place.cluster.capabilities().runs_pods)
    }

    /// The workloads that do not run, and that could have brought about what a step waited for. RBAC says which those
    /// are. If it allows that to no program that runs, the work can only be that of the row's other programs.
    async fn idle_writers(&self, awaited: &Awaited) -> Result<Vec<String>> {
        let (mut allowed, mut others, mut is_work_of_a_running_program) = (Vec::new(), Vec::new(), false);
        for installed in &self.installed.workloads {
            let name = match installed.role {
                Role::UnderTest => installed.workload.to_string(),
                Role::Needed => format!("{} of {}", installed.workload, installed.row),
            };
            match (self.runs(installed), self.may_write(installed, awaited).await?) {
                (true, may_write) => is_work_of_a_running_program |= may_write,
                (false, true) => allowed.push(name),
                (false, false) => others
                    .extend((installed.role == Role::UnderTest && !installed.workload.is_helm_hook).then_some(name)),
            }
        }
        let needs_a_program =
            !awaited.exists || (awaited.is_about_status && !apis::is_built_in(&awaited.object.api_version));
        Ok(if allowed.is_empty() && needs_a_program && !is_work_of_a_running_program { others } else { allowed })
    }

    async fn may_write(&self, installed: &InstalledWorkload, awaited: &Awaited) -> Result<bool> {
        let (group, resource) = (awaited.object.group(), awaited.resource.as_str());
        let mut writes = match (awaited.exists, awaited.is_about_status) {
            (false, _) => vec![("create", group, resource, "")],
            (true, true) => vec![("update", group, resource, "status"), ("patch", group, resource, "status")],
            (true, false) => {
                vec![("update", group, resource, ""), ("patch", group, resource, ""), ("delete", group, resource, "")]
            }
        };
        if resource == "pods" && !awaited.exists {
            writes.extend(
                [("apps", "deployments"), ("apps", "statefulsets"), ("apps", "daemonsets"), ("batch", "jobs")]
                    .map(|(group, resource)| ("create", group, resource, "")),
            );
        }
        for (verb, group, resource, subresource) in writes {
            let review = json!({"spec": {
                "user": format!("system:serviceaccount:{}:{}", installed.namespace, installed.service_account),
                "resourceAttributes": {
                    "verb": verb, "group": group, "resource": resource, "subresource": subresource,
                    "namespace": awaited.object.namespace, "name": awaited.object.name,
                },
            }});
            let reply =
                self.place.cluster.api().post("/apis/authorization.k8s.io/v1/subjectaccessreviews", &review).await?;
            if reply.body["status"]["allowed"] == true {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn unfinished(&mut self, namespace: &str) -> Result<Vec<Unfinished>> {
        let (cluster, runs_pods) = (self.place.cluster, self.place.cluster.capabilities().runs_pods);
        let in_namespace = async |kind: &str| {
            let objects = cluster.own_objects(&Resource::core(kind)).await?;
            anyhow::Ok(Vec::from_iter(objects.into_iter().filter(|object| object.namespace() == namespace)))
        };
        let running = self.place.recorder.look(|activity| {
            Vec::from_iter(activity.pods.iter().filter(|pod| pod.info.main_runs()).map(|pod| pod.info.uid.clone()))
        });
        let mut found = Vec::new();
        for pod in in_namespace("Pod").await? {
            let never_ends = !runs_pods
                && pod["spec"]["restartPolicy"] != "Always"
                && !running.iter().any(|uid| uid == pod.text("/metadata/uid"));
            let obstacle = never_ends
                .then_some(Obstacle::NeverCompletes)
                .or(pod_events::unavailable_reason(&pod).map(Obstacle::Unavailable));
            found.extend(obstacle.map(|obstacle| ("Pod", pod, obstacle)));
        }
        for claim in in_namespace("PersistentVolumeClaim").await? {
            if !runs_pods && claim["status"]["phase"] == "Pending" {
                found.push(("PersistentVolumeClaim", claim, Obstacle::NoProvisioner));
            }
        }
        let mut unfinished = Vec::new();
        for (kind, object, obstacle) in found.into_iter().take(MOST_UNFINISHED) {
            unfinished.push(Unfinished { lineage: self.lineage(kind, object).await?, obstacle });
        }
        Ok(unfinished)
    }

    /// An object of the core group, its owner, and so on.
    async fn lineage(&mut self, kind: &str, mut object: Value) -> Result<Vec<ObjectRef>> {
        let namespace = object.namespace().to_owned();
        let mut lineage =
            vec![ObjectRef { api_version: "v1".to_owned(), kind: kind.to_owned(), ..ObjectRef::of(&object) }];
        // Owner references may form a circle.
        while let Some(owner) = object.items("/metadata/ownerReferences").first().filter(|_| lineage.len() < 8) {
            let Some(resource) = self.applier.resolve(owner.text("/apiVersion"), owner.text("/kind")).await? else {
                break;
            };
            let Some(live) =
                self.place.cluster.api().get(&resource.object(&namespace, owner.text("/name"))).await?.found()?
            else {
                break;
            };
            lineage.push(ObjectRef::of(&live));
            object = live;
        }
        Ok(lineage)
    }
}
