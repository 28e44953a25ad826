//! One Pod on the stand-in node, from its binding to its deletion. Its containers start in a kubelet's order, and
//! restart as its `restartPolicy` says.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    fs,
    net::Ipv4Addr,
    sync::Arc,
    time::Duration,
};

use anyhow::Result;
use futures::future::try_join_all;
use k8s_openapi::api::core::{v1, v1::ContainerStatus};
use kubematrix_api::{MERGE_PATCH, Reply};
use kubematrix_host::process::scratch::Directory;
use kubematrix_model::json::Fields;
use serde_json::json;
use tokio::sync::{Mutex, watch};

use super::{running::CannotStart, status::Ending};
use crate::{
    PodPrograms,
    local::node::{
        container::Container,
        log::{ContainerLog, LogWriter},
        network::PodSite,
        probe,
        probe::ProbeState,
        routes::PodEntrance,
        running::Running,
        runtime::PreparedPod,
        runtimes, status,
        status::Statuses,
        view::PodView,
        volumes,
        volumes::{MissingObject, Volumes},
        wiring::{NAME, Shared},
    },
};

/// Before each restart, in milliseconds. A kubelet waits longer, which would only slow the cell down.
const BACK_OFF: [u64; 3] = [200, 1500, 5000];
const LONGEST_GRACE_SECONDS: i64 = 10;
const API_NAMES: &str = "kubernetes kubernetes.default kubernetes.default.svc kubernetes.default.svc.cluster.local";

pub struct Pod {
    shared: Arc<Shared>,
    /// The Pod as the API server has it. The channel closes when the Pod is gone.
    copy: watch::Receiver<Arc<PodView>>,
    address: Ipv4Addr,
    path: String,
    statuses: watch::Sender<Statuses>,
    /// Held during a status update, so that an older one never overtakes a newer.
    reporting: Mutex<()>,
    /// The grace period, once its containers are to stop.
    stopping: watch::Sender<Option<Duration>>,
}

/// What the containers of a Pod share.
struct Surroundings {
    volumes: Mutex<Volumes>,
    entrance: PodEntrance,
    /// One for each runtime that the Pod needs, by that runtime's place in the list.
    prepared: BTreeMap<usize, Box<dyn PreparedPod>>,
}

/// A container that really runs, with the key of its runtime in [`Surroundings::prepared`].
type Assigned<'a> = (Container<'a>, usize);

impl Pod {
    pub fn new(shared: Arc<Shared>, copy: watch::Receiver<Arc<PodView>>, address: Ipv4Addr) -> Self {
        let path = format!("/api/v1/namespaces/{}/pods/{}", copy.borrow().namespace(), copy.borrow().name());
        Self {
            shared,
            copy,
            address,
            path,
            statuses: watch::Sender::default(),
            reporting: Mutex::default(),
            stopping: watch::Sender::default(),
        }
    }

    fn current(&self) -> Arc<PodView> {
        self.copy.borrow().clone()
    }

    pub async fn live(self) {
        let deletion = async {
            let is_deleted = self.copy.clone().wait_for(|pod| pod.metadata.deletion_timestamp.is_some()).await.is_ok();
            let grace = self.current().metadata.deletion_grace_period_seconds.filter(|_| is_deleted).unwrap_or(0);
            self.stopping.send_replace(Some(Duration::from_secs(grace.clamp(0, LONGEST_GRACE_SECONDS) as u64)));
            is_deleted
        };
        let serving = async {
            if let Err(error) = self.serve().await {
                self.shared.fail(error);
            }
        };
        if let (true, ()) = tokio::join!(deletion, serving) {
            self.insist(|| self.shared.wiring.api.delete(&self.path, Some(0))).await;
        }
    }

    /// `None` if the Pod is told to stop first.
    async fn unless_stopped<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut stopping = self.stopping.subscribe();
        tokio::select! {
            biased;
            _ = async { stopping.wait_for(Option::is_some).await.map(drop) } => None,
            done = work => Some(done),
        }
    }

    /// Repeats a request for as long as the Pod exists: a webhook may be down, or the server restarting.
    async fn insist<F: Future<Output = Result<Reply>>>(&self, request: impl Fn() -> F) {
        while self.copy.has_changed().is_ok()
            && !request().await.is_ok_and(|it| it.is_success() || [404, 409].contains(&it.code))
        {
            kubematrix_api::pause(250).await;
        }
    }

    async fn report(&self, changed: impl IntoIterator<Item = ContainerStatus>) {
        let _turn = self.reporting.lock().await;
        self.statuses.send_modify(|all| all.extend(changed.into_iter().map(|it| (it.name.clone(), it))));
        let patch = status::pod(&self.current(), self.address, &self.statuses.borrow());
        let path = format!("{}/status", self.path);
        self.insist(|| self.shared.wiring.api.patch(&path, MERGE_PATCH, &patch)).await;
        // The sidecars of a Pod that has finished are stopped.
        if ["Succeeded", "Failed"].contains(&patch.text("/status/phase")) {
            self.stopping.send_replace(Some(Duration::from_secs(1)));
        }
    }

    /// Binds the Pod to this node, and waits to be told what to run. `None` for a Pod of another node.
    async fn admit(&self) -> Option<PodPrograms> {
        let has_no_gates = |pod: &Arc<PodView>| pod.spec.scheduling_gates.as_ref().is_none_or(Vec::is_empty);
        let pod = self.copy.clone().wait_for(has_no_gates).await.ok()?.clone();
        match pod.spec.node_name.as_deref().unwrap_or_default() {
            "" => {
                let binding = json!({"metadata": {"name": pod.name()}, "target": {"kind": "Node", "name": NAME}});
                let path = format!("{}/binding", self.path);
                self.insist(|| self.shared.wiring.api.post(&path, &binding)).await;
            }
            NAME => {}
            _ => return None,
        }
        let (uid, mut programs) = (pod.uid(), self.shared.programs.subscribe());
        programs.wait_for(|programs| programs.contains_key(uid)).await.ok()?.get(uid).cloned()
    }

    async fn serve(&self) -> Result<()> {
        let Some(programs) = self.unless_stopped(self.admit()).await.flatten() else { return Ok(()) };
        let pod = self.current();
        if programs.containers.is_empty() {
            let statuses = pod.all_containers().map(|spec| status::pretended(&pod, spec, programs.finishes));
            self.unless_stopped(self.report(statuses.collect::<Vec<_>>())).await;
            return Ok(());
        }
        let directory = self.create_directory(&pod)?;
        let site = PodSite {
            shared: &self.shared,
            pod: &pod,
            address: self.address,
            directory: &directory,
            held_network: Default::default(),
        };
        let (surroundings, assigned) = Self::prepare(&site, &programs).await?;
        for key in [self.address.to_string(), format!("{}/{}", pod.namespace(), pod.name())] {
            self.shared.wiring.routes.add(key, surroundings.entrance.clone());
        }
        let containers = Vec::from_iter(pod.all_containers().map(|spec| {
            let assigned = assigned.iter().find(|(container, _)| container.spec.name == spec.name);
            self.run_container(&surroundings, spec, assigned, programs.finishes)
        }));
        let refreshing = async {
            loop {
                kubematrix_api::pause(500).await;
                // A volume whose source has gone keeps its files.
                surroundings.volumes.lock().await.refresh(&self.current()).await.ok();
            }
        };
        let outcome = tokio::select! {
            outcome = try_join_all(containers) => outcome.map(drop),
            never = refreshing => never,
        };
        for prepared in surroundings.prepared.into_values() {
            prepared.stop().await;
        }
        outcome
    }

    fn create_directory(&self, pod: &PodView) -> Result<Directory> {
        let directory = Directory::new(&self.shared.wiring.directory, "pod")?;
        fs::create_dir(directory.join(volumes::FOLDER))?;
        let own_names = format!("{} {}", pod.name(), rustix::system::uname().nodename().to_string_lossy());
        let hosts = directory.write("hosts", format!("127.0.0.1 localhost {own_names} {API_NAMES}\n"))?;
        fs::set_permissions(hosts, std::os::unix::fs::PermissionsExt::from_mode(0o644))?;
        Ok(directory)
    }

    /// Gives each container that really runs a runtime, and has each of those prepare the Pod.
    async fn prepare<'a>(site: &PodSite<'a>, programs: &'a PodPrograms) -> Result<(Surroundings, Vec<Assigned<'a>>)> {
        let PodSite { shared, pod, directory, .. } = *site;
        let mut prepared = BTreeMap::new();
        let mut assigned = Vec::new();
        let images = Vec::from_iter(pod.all_containers().filter_map(|spec| spec.image.as_deref()));
        for spec in pod.all_containers() {
            let Some(program) = programs.containers.get(&spec.name) else { continue };
            let own_directory = Directory::new(directory, "container")?;
            let container = Container { shared, spec, program, pod_directory: directory, directory: own_directory };
            shared
                .wiring
                .flags
                .has_run_an_image
                .fetch_or(matches!(program, crate::Program::Image), std::sync::atomic::Ordering::SeqCst);
            let (key, runtime) = runtimes::for_program(shared, program, &images).await?;
            if let Entry::Vacant(entry) = prepared.entry(key) {
                entry.insert(runtime.prepare(site, &container).await?);
            }
            assigned.push((container, key));
        }
        let entrance = PodEntrance {
            networks: prepared.values().filter_map(|it| Some(it.network_directory()?.to_owned())).collect(),
            uses_host_network: prepared.values().any(|it| it.network_directory().is_none()),
        };
        let volumes = Volumes::new(&shared.wiring.api, directory.join(volumes::FOLDER)).into();
        Ok((Surroundings { volumes, entrance, prepared }, assigned))
    }

    /// Waits for the container's turn, and then keeps it running as a kubelet does.
    async fn run_container(
        &self,
        surroundings: &Surroundings,
        spec: &v1::Container,
        assigned: Option<&Assigned<'_>>,
        pod_finishes: bool,
    ) -> Result<()> {
        let (pod, name, mut statuses) = (self.current(), &spec.name, self.statuses.subscribe());
        let turn = async { statuses.wait_for(|statuses| status::may_start(&pod, name, statuses)).await.map(drop) };
        if self.unless_stopped(turn).await.is_none() {
            return Ok(());
        }
        let Some(assigned) = assigned else {
            self.unless_stopped(self.report([status::pretended(&pod, spec, pod_finishes)])).await;
            return Ok(());
        };
        let mut status = status::initial(spec);
        for restart in 0.. {
            let (log, writer) = ContainerLog::new(&pod, name, restart);
            let Some(running) = self.unless_stopped(self.start(surroundings, assigned, writer, &mut status)).await
            else {
                break;
            };
            let (mut running, log) = (running?, Arc::new(log));
            log.attach(Some(&*running));
            self.shared.wiring.logs.all().push(log.clone());
            status.state = Some(status::running());
            status.restart_count = restart as i32;
            let exit = self.unless_stopped(self.attend(&mut *running, &surroundings.entrance, spec, &mut status)).await;
            let grace = self.stopping.borrow().filter(|_| exit.is_none());
            running.stop(grace.unwrap_or_default()).await;
            log.attach(None);
            let Some(ending) = exit.transpose()? else { break };

            let restarts = status::note_exit(&pod, spec, &mut status, &ending);
            self.unless_stopped(self.report([status.clone()])).await;
            let back_off = kubematrix_api::pause(BACK_OFF[(restart as usize).min(BACK_OFF.len() - 1)]);
            if !restarts || self.unless_stopped(back_off).await.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Starts a container once every Secret and ConfigMap that it refers to exists.
    async fn start(
        &self,
        surroundings: &Surroundings,
        (container, runtime): &Assigned<'_>,
        log: LogWriter,
        status: &mut ContainerStatus,
    ) -> Result<Box<dyn Running>> {
        loop {
            let pod = self.current();
            let started = async {
                surroundings.volumes.lock().await.refresh(&pod).await?;
                surroundings.prepared[runtime].start(container, &pod, &log).await
            };
            let error = match started.await {
                Ok(running) => return Ok(running),
                Err(error) => match error.downcast::<CannotStart>() {
                    Ok(refusal) => {
                        log.copy_from(std::io::Cursor::new(format!("{refusal}\n")));
                        return Ok(Box::new(refusal));
                    }
                    Err(error) => error,
                },
            };
            if !error.is::<MissingObject>() && self.shared.wiring.api.is_ready().await {
                return Err(error);
            }
            let state = Some(status::waiting("CreateContainerConfigError", Some(error.to_string())));
            if status.state != state {
                status.state = state;
                self.report([status.clone()]).await;
            }
            kubematrix_api::pause(100).await;
        }
    }

    /// Reports the container's probes until it exits or has to be killed.
    async fn attend(
        &self,
        running: &mut dyn Running,
        entrance: &PodEntrance,
        spec: &v1::Container,
        status: &mut ContainerStatus,
    ) -> Result<Ending> {
        let (sender, mut probed) = watch::channel(ProbeState::default());
        probed.mark_changed();
        // A probe's command is a manifest's word, so it never runs among the host's files.
        let exec = running.exec_target().filter(|target| target.is_image);
        let subject = probe::Subject { entrance, container: spec, exec, process_group: running.process_group() };
        let mut probes = std::pin::pin!(probe::follow(&subject, sender));
        loop {
            tokio::select! {
                biased;
                failure = &mut probes => return Ok(Ending::ProbeFailed(failure)),
                Ok(()) = probed.changed() => {
                    let ProbeState { started, ready } = *probed.borrow_and_update();
                    (status.started, status.ready) = (Some(started), ready);
                    self.report([status.clone()]).await;
                }
                code = running.wait() => return Ok(Ending::Exited(code?)),
            }
        }
    }
}
