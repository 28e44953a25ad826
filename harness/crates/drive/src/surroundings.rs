//! What, besides the operator, bears on a step that did not hold. It is looked up while the cluster is still there.

use anyhow::Result;
use kubematrix_api::{self, Resource};
use kubematrix_cluster::Cluster;
use kubematrix_model::{
    ObjectRef, Role, apis, json,
    json::Fields,
    timeline::{Awaited, Backend, Event, Miss, MissKind, Service, Surroundings, Unfinished},
};
use serde_json::{Value, json};

use crate::{Driver, Recorder, install_phase::InstalledWorkload, pod_events, webhooks};

const MOST_UNFINISHED: usize = 20;

/// Every Service but the API server's own, with the Pods behind it.
pub async fn services(cluster: &dyn Cluster, recorder: &Recorder) -> Result<Vec<Service>> {
    let services = cluster.own_objects(&Resource::core("Service")).await?;
    let pods = cluster.own_objects(&Resource::core("Pod")).await?;
    let running = recorder.look(|activity| {
        let pods = activity.pods.iter().filter(|pod| pod.info.main_runs() && !pod.cannot_run());
        Vec::from_iter(pods.map(|pod| (pod.info.uid.clone(), pod.info.components.clone())))
    });
    let describe = |service: &Value| {
        let selected = Vec::from_iter(pods.iter().filter(|pod| json::selects(service, pod) && !pod.is_terminating()));
        let runs = |pod: &&Value| match running.iter().find(|(uid, _)| uid == pod.text("/metadata/uid")) {
            // Its only ports may be those of a sidecar, such as a proxy.
            Some((_, components)) => {
                !components.iter().any(|it| !it.runs() && has_every_target_port(service, pod, &it.container))
            }
            None => cluster.capabilities().runs_pods && pod_events::unavailable_reason(pod).is_none(),
        };
        let addresses = selected.iter().map(|pod| pod.text("/status/podIP")).chain([service.text("/spec/clusterIP")]);
        Service {
            namespace: service.namespace().to_owned(),
            name: service.name().to_owned(),
            addresses: addresses.filter(|address| address.contains(['.', ':'])).map(str::to_owned).collect(),
            pods: selected.iter().map(|pod| pod.text("/metadata/uid").to_owned()).collect(),
            backend: match selected.iter().any(runs) {
                _ if selected.is_empty() => Backend::None,
                true => Backend::Runs,
                false => Backend::DoesNotRun,
            },
        }
    };
    Ok(services.iter().filter(|it| (it.namespace(), it.name()) != ("default", "kubernetes")).map(describe).collect())
}

fn has_every_target_port(service: &Value, pod: &Value, container: &str) -> bool {
    let container = json::containers_of(pod).find(|it| it["name"] == container);
    let ports = container.map_or(&[][..], |it| it.items("/ports"));
    let is_its = |target: &Value| ports.iter().any(|port| port["name"] == *target || port["containerPort"] == *target);
    service.items("/spec/ports").iter().all(|port| is_its(&port["targetPort"]))
}

impl Driver<'_> {
    pub async fn record_services(&self) -> Result<()> {
        self.recorder.record(Event::Services(services(self.cluster, self.recorder).await?));
        Ok(())
    }

    pub async fn record_surroundings(&mut self, namespace: &str, miss: Option<&Miss>) -> Result<()> {
        self.record_services().await?;
        let mut surroundings = Surroundings { was_busy: self.is_busy().await?, ..Surroundings::default() };
        let mut namespaces = vec![namespace];
        if let Some(MissKind::Unmet { awaited, .. }) = miss.map(|miss| &miss.kind) {
            namespaces.extend(Some(awaited.object.namespace.as_str()).filter(|it| !it.is_empty() && *it != namespace));
            surroundings.idle_writers = self.idle_writers(awaited).await?;
        }
        for namespace in namespaces {
            surroundings.unfinished.extend(self.unfinished(namespace).await?);
        }
        self.recorder.record(Event::Surroundings(surroundings));
        Ok(())
    }

    async fn is_busy(&self) -> Result<bool> {
        self.supervisor.catch_up().await?;
        let is_being_written = self.recorder.look(|activity| {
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
        let covers = |rule: &Value| {
            let names = |key: &str, name: &str| rule.items(key).iter().any(|it| it == name || it == "*" || it == "*/*");
            names("/apiGroups", object.group()) && names("/resources", &resource.plural)
        };
        let webhooks = webhooks::all(self.cluster).await?;
        Ok(webhooks.iter().any(|it| self.webhooks.is_idle(it) && it.items("/rules").iter().any(covers)))
    }

    fn runs(&self, installed: &InstalledWorkload) -> bool {
        let has_run = self.recorder.look(|activity| {
            let mut pods = activity
                .pods
                .iter()
                .filter(|pod| pod.info.workload == installed.workload && pod.info.row == installed.row)
                .peekable();
            pods.peek().is_some().then(|| pods.any(|pod| pod.info.main_runs() && !pod.cannot_run()))
        });
        has_run.unwrap_or(installed.is_meant_to_run || self.cluster.capabilities().runs_pods)
    }

    /// The workloads that do not run, and that could have brought about what a step waited for. RBAC says which those
    /// are. If it allows that to no program that runs, the work can only be that of the row's other programs.
    async fn idle_writers(&self, awaited: &Awaited) -> Result<Vec<String>> {
        let (mut allowed, mut others, mut is_work_of_a_running_program) = (Vec::new(), Vec::new(), false);
        for installed in &self.workloads {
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
            let reply = self.cluster.api().post("/apis/authorization.k8s.io/v1/subjectaccessreviews", &review).await?;
            if reply.body["status"]["allowed"] == true {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn unfinished(&mut self, namespace: &str) -> Result<Vec<Unfinished>> {
        let (cluster, runs_pods) = (self.cluster, self.cluster.capabilities().runs_pods);
        let in_namespace = async |kind: &str| {
            let objects = cluster.own_objects(&Resource::core(kind)).await?;
            anyhow::Ok(Vec::from_iter(objects.into_iter().filter(|object| object.namespace() == namespace)))
        };
        let running = self.recorder.look(|activity| {
            Vec::from_iter(activity.pods.iter().filter(|pod| pod.info.main_runs()).map(|pod| pod.info.uid.clone()))
        });
        let mut found = Vec::new();
        for pod in in_namespace("Pod").await? {
            let never_ends = !runs_pods
                && pod["spec"]["restartPolicy"] != "Always"
                && !running.iter().any(|uid| uid == pod.text("/metadata/uid"));
            let reason = never_ends
                .then(|| "only real nodes run a Pod to completion".to_owned())
                .or(pod_events::unavailable_reason(&pod));
            found.extend(reason.map(|reason| ("Pod", pod, reason)));
        }
        for claim in in_namespace("PersistentVolumeClaim").await? {
            if !runs_pods && claim["status"]["phase"] == "Pending" {
                found.push(("PersistentVolumeClaim", claim, "only real nodes provision a volume".to_owned()));
            }
        }
        let mut unfinished = Vec::new();
        for (kind, object, reason) in found.into_iter().take(MOST_UNFINISHED) {
            unfinished.push(Unfinished { lineage: self.lineage(kind, object).await?, reason });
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
                self.cluster.api().get(&resource.object(&namespace, owner.text("/name"))).await?.found()?
            else {
                break;
            };
            lineage.push(ObjectRef::of(&live));
            object = live;
        }
        Ok(lineage)
    }
}
