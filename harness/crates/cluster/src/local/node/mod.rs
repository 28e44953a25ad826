//! The stand-in node. It takes every Pod, runs the containers that it is told to, and reports the others as ready.

mod container;
mod downward;
mod environment;
pub mod kubelet;
mod log;
pub mod network;
mod pod;
mod probe;
pub mod routes;
mod running;
mod runtime;
mod runtimes;
mod service_links;
mod status;
mod view;
mod volumes;
mod wiring;

use std::{
    collections::HashMap,
    net::Ipv4Addr,
    sync::{Arc, Mutex, PoisonError, atomic::Ordering},
};

use anyhow::Result;
use async_trait::async_trait;
use futures::stream::BoxStream;
use kubematrix_api::{MERGE_PATCH, Watch};
use kubematrix_host::{os::processes, process::scratch::Scratch};
use kubematrix_model::{fault::NoVerdict, json::Fields};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    sync::watch,
    task::{JoinHandle, JoinSet},
};

pub use self::wiring::{NAME, Wiring};
use self::{
    log::ContainerLog,
    view::PodView,
    wiring::{ADDRESS, Shared},
};
use crate::{ObtainedImage, PodPrograms, Program, StandInNode, StepNetwork};

pub struct Node {
    shared: Arc<Shared>,
    stop: watch::Sender<bool>,
    task: JoinHandle<()>,
}

impl Node {
    pub async fn start(
        wiring: Wiring,
        scratch: Arc<Scratch>,
        cache: Arc<kubematrix_host::cache::Cache>,
    ) -> Result<Self> {
        let (api, version) = (&wiring.api, wiring.api.version().await?);
        api.post("/api/v1/nodes", &status::node(&version, &wiring.platform)).await?.ok()?;
        // Admission taints a new node as not ready, for a controller that does not run here to undo.
        api.patch(&format!("/api/v1/nodes/{NAME}"), MERGE_PATCH, &json!({"spec": {"taints": null}})).await?.ok()?;
        let shared =
            Arc::new(Shared { wiring, scratch, cache, programs: watch::Sender::default(), failure: Mutex::default() });
        let (stop, stopped) = watch::channel(false);
        Ok(Self { task: tokio::spawn(follow(shared.clone(), stopped)), shared, stop })
    }

    /// `None` if that run of the container never began, or is being followed already.
    pub fn follow_log(&self, pod: &Value, container: &str, restart: u32) -> Option<BoxStream<'static, Vec<u8>>> {
        let (uid, path) = (pod.text("/metadata/uid"), ContainerLog::path_of(pod.namespace(), pod.name(), container));
        let logs = self.shared.wiring.logs.all();
        logs.iter().find(|log| log.pod_uid == uid && log.path == path && log.restart == restart)?.follow()
    }

    /// Returns once nothing that it started is running.
    pub async fn stop(mut self) {
        self.stop.send_replace(true);
        (&mut self.task).await.ok();
        self.shared.wiring.routes.clear();
        self.shared.wiring.logs.all().clear();
        self.shared.wiring.flags.has_run_an_image.store(false, Ordering::SeqCst);
    }
}

#[async_trait]
impl StandInNode for Node {
    fn run_pod(&self, uid: &str, programs: PodPrograms) {
        self.shared.programs.send_modify(|all| drop(all.insert(uid.to_owned(), programs)));
    }

    async fn obtain_image(&self, name: &str, of_pod: &[&str]) -> Result<ObtainedImage> {
        let (_, runtime) = runtimes::for_program(&self.shared, &Program::Image, of_pod).await?;
        runtime.obtain_image(&self.shared, name).await
    }

    async fn network_for_a_step(&self) -> Result<Option<Box<dyn StepNetwork>>> {
        if crate::sandbox::unavailable_reason(self.shared.scratch.path()).await.is_some() {
            return Ok(None);
        }
        Ok(Some(Box::new(network::HeldNetwork::for_a_step(&self.shared).await?)))
    }

    fn take_refusal(&self) -> bool {
        self.shared.wiring.flags.has_turned_away.swap(false, Ordering::SeqCst)
    }

    fn is_computing(&self, uid: &str) -> bool {
        let group = |log: &Arc<ContainerLog>| *log.process_group.lock().unwrap_or_else(PoisonError::into_inner);
        let groups =
            Vec::from_iter(self.shared.wiring.logs.all().iter().filter(|log| log.pod_uid == uid).filter_map(group));
        processes::is_any_runnable(&groups)
    }

    fn failure(&self) -> Option<NoVerdict> {
        self.shared.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// Gives each Pod a task, and keeps that task's copy of it current. The copy's channel closes when the Pod is gone.
async fn follow(shared: Arc<Shared>, mut stop: watch::Receiver<bool>) {
    let mut pods = Watch::new(&shared.wiring.api, "/api/v1/pods");
    let (mut known, mut tasks, mut address) =
        (HashMap::<String, watch::Sender<Arc<PodView>>>::new(), JoinSet::new(), ADDRESS);
    loop {
        let changed = tokio::select! {
            changed = pods.changed() => changed,
            _ = stop.changed() => break,
        };
        // The server restarts during a cluster upgrade.
        if changed.is_err() || pods.refusal.is_some() {
            pods = Watch::new(&shared.wiring.api, "/api/v1/pods");
            kubematrix_api::pause(100).await;
            continue;
        }
        let mut earlier = std::mem::take(&mut known);
        for pod in pods.objects() {
            let uid = pod.text("/metadata/uid");
            let version = pod["metadata"]["resourceVersion"].as_str();
            let copy = match earlier.remove(uid) {
                Some(copy) if copy.borrow().metadata.resource_version.as_deref() == version => Ok(copy),
                Some(copy) => PodView::deserialize(pod).map(|view| {
                    copy.send_replace(Arc::new(view));
                    copy
                }),
                None => PodView::deserialize(pod).map(|view| {
                    let (copy, receiver) = watch::channel(Arc::new(view));
                    address = Ipv4Addr::from_bits(address.to_bits() + 1);
                    tasks.spawn(pod::Pod::new(shared.clone(), receiver, address).live());
                    copy
                }),
            };
            match copy {
                Ok(copy) => drop(known.insert(uid.to_owned(), copy)),
                Err(error) => {
                    shared.fail(anyhow::Error::new(error).context(format!("cannot read the Pod {}", pod.name())))
                }
            }
        }
        while tasks.try_join_next().is_some() {}
    }
    drop(known);
    while tasks.join_next().await.is_some() {}
}
