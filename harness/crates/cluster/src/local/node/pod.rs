//! One Pod on the stand-in node, from its binding to its deletion. Its containers start in a kubelet's order, and
//! restart as its `restartPolicy` says.

use std::{
    fs,
    net::Ipv4Addr,
    sync::{Arc, PoisonError},
    time::Duration,
};

use anyhow::Result;
use futures::future::try_join_all;
use kubematrix_api::{self, MERGE_PATCH, Reply};
use kubematrix_host::process::scratch::Directory;
use kubematrix_model::json::{Fields, containers_of};
use serde_json::{Value, json};
use tokio::sync::{Mutex, watch};

use crate::{
    PodPrograms, Program,
    local::node::{
        NAME, Shared,
        container::{Container, Running},
        log::{ContainerLog, LogWriter},
        network::Network,
        probe,
        probe::ProbeState,
        routes::PodEntrance,
        status,
        status::Statuses,
        volumes,
        volumes::{Missing, Volumes},
    },
    sandbox,
};

/// Before each restart, in milliseconds. A kubelet waits longer, which would only slow the cell down.
const BACK_OFF: [u64; 3] = [200, 1500, 5000];
const LONGEST_GRACE: f64 = 10.0;
const API_NAMES: &str = "kubernetes kubernetes.default kubernetes.default.svc kubernetes.default.svc.cluster.local";

pub struct Pod {
    shared: Arc<Shared>,
    /// The Pod as the API server has it. The channel closes when the Pod is gone.
    copy: watch::Receiver<Value>,
    address: Ipv4Addr,
    path: String,
    statuses: watch::Sender<Statuses>,
    /// Held during a status update, so that an older one never overtakes a newer.
    reporting: Mutex<()>,
    /// The grace period, once its containers are to stop.
    stopping: watch::Sender<Option<Duration>>,
}

/// What the containers of a Pod share.
struct Sandbox {
    volumes: Mutex<Volumes>,
    entrance: PodEntrance,
    command_network: Option<Network>,
    image_network: Option<Network>,
    directory: Directory,
}

impl Pod {
    pub fn new(shared: Arc<Shared>, copy: watch::Receiver<Value>, address: Ipv4Addr) -> Self {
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

    fn current(&self) -> Value {
        self.copy.borrow().clone()
    }

    pub async fn live(self) {
        let deletion = async {
            let is_deleted = self.copy.clone().wait_for(Value::is_terminating).await.is_ok();
            let grace = self.current()["metadata"]["deletionGracePeriodSeconds"].as_f64().filter(|_| is_deleted);
            self.stopping.send_replace(Some(Duration::from_secs_f64(grace.unwrap_or(0.0).clamp(0.0, LONGEST_GRACE))));
            is_deleted
        };
        let serving = async {
            if let Err(error) = self.serve().await {
                self.shared.failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error.into());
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

    async fn report(&self, changed: impl IntoIterator<Item = Value>) {
        let _turn = self.reporting.lock().await;
        self.statuses.send_modify(|all| all.extend(changed.into_iter().map(|it| (it.text("/name").to_owned(), it))));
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
        let pod = self.copy.clone().wait_for(|pod| pod.items("/spec/schedulingGates").is_empty()).await.ok()?.clone();
        match pod.text("/spec/nodeName") {
            "" => {
                let binding = json!({"metadata": {"name": pod.name()}, "target": {"kind": "Node", "name": NAME}});
                let path = format!("{}/binding", self.path);
                self.insist(|| self.shared.wiring.api.post(&path, &binding)).await;
            }
            NAME => {}
            _ => return None,
        }
        let (uid, mut programs) = (pod.text("/metadata/uid"), self.shared.programs.subscribe());
        programs.wait_for(|programs| programs.contains_key(uid)).await.ok()?.get(uid).cloned()
    }

    async fn serve(&self) -> Result<()> {
        let Some(programs) = self.unless_stopped(self.admit()).await.flatten() else { return Ok(()) };
        let pod = self.current();
        if programs.containers.is_empty() {
            let statuses = containers_of(&pod).map(|spec| status::pretended(&pod, spec, programs.finishes));
            self.unless_stopped(self.report(statuses.collect::<Vec<_>>())).await;
            return Ok(());
        }
        let sandbox = self.create_sandbox(&pod, &programs).await?;
        let containers = Vec::from_iter(containers_of(&pod).map(|spec| self.run_container(&sandbox, spec, &programs)));
        let refreshing = async {
            loop {
                kubematrix_api::pause(500).await;
                // A volume whose source has gone keeps its files.
                sandbox.volumes.lock().await.refresh(&self.current()).await.ok();
            }
        };
        let outcome = tokio::select! {
            outcome = try_join_all(containers) => outcome.map(drop),
            never = refreshing => never,
        };
        for network in [sandbox.command_network, sandbox.image_network].into_iter().flatten() {
            network.stop().await;
        }
        outcome
    }

    async fn create_sandbox(&self, pod: &Value, programs: &PodPrograms) -> Result<Sandbox> {
        let directory = Directory::new(&self.shared.wiring.directory, "pod")?;
        fs::create_dir(directory.join(volumes::FOLDER))?;
        let own_names = format!("{} {}", pod.name(), rustix::system::uname().nodename().to_string_lossy());
        let hosts = directory.write("hosts", format!("127.0.0.1 localhost {own_names} {API_NAMES}\n"))?;
        fs::set_permissions(hosts, std::os::unix::fs::PermissionsExt::from_mode(0o644))?;
        let has_commands = programs.containers.values().any(|program| matches!(program, Program::Command(_)));
        let is_image = |spec: &&Value| matches!(programs.containers.get(spec.text("/name")), Some(Program::Image));
        let (mut command_network, mut image_network) = (None, None);
        if has_commands && sandbox::unavailable_reason(self.shared.scratch.path()).await.is_none() {
            command_network = Some(Network::start(&self.shared, pod, self.address, &directory, None).await?);
        }
        let image = containers_of(pod).find(is_image).map(|spec| spec.text("/image"));
        if image.is_some() {
            image_network = Some(Network::start(&self.shared, pod, self.address, &directory, image).await?);
        }
        let entrance = PodEntrance {
            networks: command_network.iter().chain(&image_network).map(|it| it.directory.to_path_buf()).collect(),
            uses_host_network: has_commands && command_network.is_none(),
        };
        self.shared.wiring.routes.add(self.address.to_string(), entrance.clone());
        let volumes = Volumes::new(&self.shared.wiring.api, directory.join(volumes::FOLDER)).into();
        Ok(Sandbox { volumes, entrance, command_network, image_network, directory })
    }

    /// Waits for the container's turn, and then keeps it running as a kubelet does.
    async fn run_container(&self, sandbox: &Sandbox, spec: &Value, programs: &PodPrograms) -> Result<()> {
        let (pod, name, mut statuses) = (self.current(), spec.text("/name"), self.statuses.subscribe());
        let turn = async { statuses.wait_for(|statuses| status::may_start(&pod, name, statuses)).await.map(drop) };
        if self.unless_stopped(turn).await.is_none() {
            return Ok(());
        }
        let Some(program) = programs.containers.get(name) else {
            self.unless_stopped(self.report([status::pretended(&pod, spec, programs.finishes)])).await;
            return Ok(());
        };
        let container = Container {
            shared: &self.shared,
            spec,
            program,
            network: match program {
                Program::Command(_) => sandbox.command_network.as_ref(),
                Program::Image => sandbox.image_network.as_ref(),
            },
            pod_directory: &sandbox.directory,
            directory: Directory::new(&sandbox.directory, "container")?,
        };
        let mut status = status::waiting(spec);
        for restart in 0.. {
            let (log, writer) = ContainerLog::new(&pod, name, restart);
            let Some(running) = self.unless_stopped(self.start(sandbox, &container, writer, &mut status)).await else {
                break;
            };
            let (mut running, log) = (running?, Arc::new(log));
            *log.process_group.lock().unwrap_or_else(PoisonError::into_inner) = running.process_group();
            self.shared.wiring.logs.all().push(log.clone());
            (status["state"], status["restartCount"]) = (status::running(), restart.into());
            let exit = self.unless_stopped(self.attend(&mut running, &sandbox.entrance, spec, &mut status)).await;
            let grace = self.stopping.borrow().filter(|_| exit.is_none());
            running.stop(grace.unwrap_or_default()).await;
            *log.process_group.lock().unwrap_or_else(PoisonError::into_inner) = None;
            let Some((code, message)) = exit.transpose()? else { break };
            container.check_that_it_started()?;
            let restarts = status::note_exit(&pod, spec, &mut status, code, &message);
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
        sandbox: &Sandbox,
        container: &Container<'_>,
        log: LogWriter,
        status: &mut Value,
    ) -> Result<Running> {
        loop {
            let pod = self.current();
            let started = async {
                sandbox.volumes.lock().await.refresh(&pod).await?;
                container.start(&pod, &log).await
            };
            let error = match started.await {
                Ok(running) => return Ok(running),
                Err(error) => error,
            };
            if !error.is::<Missing>() && self.shared.wiring.api.is_ready().await {
                return Err(error);
            }
            let state = json!({"waiting": {"reason": "CreateContainerConfigError", "message": error.to_string()}});
            if status["state"] != state {
                status["state"] = state;
                self.report([status.clone()]).await;
            }
            kubematrix_api::pause(100).await;
        }
    }

    /// Reports the container's probes until it exits or has to be killed. Returns its exit code and a message.
    async fn attend(
        &self,
        running: &mut Running,
        entrance: &PodEntrance,
        spec: &Value,
        status: &mut Value,
    ) -> Result<(i32, String)> {
        let (sender, mut probed) = watch::channel(ProbeState::default());
        probed.mark_changed();
        let mut probes = std::pin::pin!(probe::follow(entrance, spec, sender));
        loop {
            tokio::select! {
                biased;
                failure = &mut probes => return Ok((137, failure)),
                Ok(()) = probed.changed() => {
                    let ProbeState { started, ready } = *probed.borrow_and_update();
                    (status["started"], status["ready"]) = (started.into(), ready.into());
                    self.report([status.clone()]).await;
                }
                code = running.wait() => return Ok((code?, String::new())),
            }
        }
    }
}
