//! Following every Pod of the rows that run, from the first install until the cell ends. The [`Supervisor`] also tells a
//! stand-in node what to run.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{Error, Result};
use futures::{StreamExt, stream::FuturesUnordered};
use kubematrix_cluster::{Cluster, PodPrograms};
use kubematrix_inputs::plan::{mark::Mark, selection};
use kubematrix_model::{
    Workload,
    hook::{Hook, Stage},
    json::Fields,
    timeline::{Event, PodInfo},
};
use serde_json::Value;
use tokio::sync::mpsc;

use crate::{
    Recorder,
    install::certificates,
    pod_events::PodTracker,
    pod_watches::PodWatches,
    process_log::{LineCounts, ProcessLog},
    programs,
    recorder::lock,
    requests::RequestFollower,
    running_row::RunningRow,
};

pub struct Supervisor<'a> {
    pub cluster: &'a dyn Cluster,
    pub recorder: &'a Recorder,
    pub requests: RequestFollower,
    pub logs: Mutex<Vec<Arc<ProcessLog>>>,
    pub line_counts: LineCounts,
    /// In the order of their installs.
    rows: Mutex<Vec<Arc<RunningRow>>>,
    /// The paths of the objects that ask cert-manager for the CA in a Secret.
    pub wanting_a_ca: Mutex<BTreeSet<String>>,
    is_uninstalling: AtomicBool,
}

impl<'a> Supervisor<'a> {
    pub fn new(cluster: &'a dyn Cluster, recorder: &'a Recorder) -> Self {
        Self {
            cluster,
            recorder,
            requests: RequestFollower::default(),
            logs: Mutex::default(),
            line_counts: LineCounts::default(),
            rows: Mutex::default(),
            wanting_a_ca: Mutex::default(),
            is_uninstalling: AtomicBool::new(false),
        }
    }

    pub fn add_row(&self, row: RunningRow) -> Arc<RunningRow> {
        let row = Arc::new(row);
        lock(&self.rows).push(row.clone());
        row
    }

    pub fn begin_uninstall(&self) {
        self.is_uninstalling.store(true, Ordering::SeqCst);
    }

    pub fn is_uninstalling(&self) -> bool {
        self.is_uninstalling.load(Ordering::SeqCst)
    }

    pub fn has_rows(&self) -> bool {
        !lock(&self.rows).is_empty()
    }

    /// Returns only with a fault of ours or of the host.
    pub async fn supervise(&self) -> Error {
        tokio::select! {
            fault = self.follow_pods() => fault,
            fault = self.do_rounds() => fault,
        }
    }

    /// Brings the timeline up to this moment.
    pub async fn catch_up(&self) -> Result<()> {
        let exited = self.recorder.look(|activity| {
            Vec::from_iter(activity.pods.iter().flat_map(|pod| &pod.exits).map(|(_, exit)| exit.process.clone()))
        });
        let logs = lock(&self.logs).clone();
        let is_read = |log: &Arc<ProcessLog>| log.has_ended.load(Ordering::SeqCst) || !exited.contains(&log.process);
        kubematrix_host::poll(Duration::from_secs(5), || async { Ok(logs.iter().all(is_read).then_some(())) }).await?;
        self.requests.catch_up(self.cluster, self.recorder).await
    }

    async fn do_rounds(&self) -> Error {
        loop {
            let started = Instant::now();
            // A container cannot be restarted once its namespace is terminating, and that is no fault.
            if let Some(failure) =
                self.cluster.stand_in_node().and_then(|node| node.failure()).filter(|_| !self.is_uninstalling())
            {
                return failure.into();
            }
            // A server that stays away is noticed elsewhere, and what one round misses is done by the next.
            if self.has_rows() {
                self.requests.poll(self.cluster, self.recorder).await.ok();
            }
            let paths = lock(&self.wanting_a_ca).clone();
            for path in paths {
                certificates::inject_from_secret(self.cluster.api(), &path).await.ok();
            }
            tokio::time::sleep((2 * started.elapsed()).clamp(Duration::from_millis(50), Duration::from_secs(1))).await;
        }
    }

    /// Hands each change of a Pod to that Pod's own future. Its channel closes when the Pod is gone.
    async fn follow_pods(&self) -> Error {
        let mut watches = PodWatches::default();
        let mut known = HashMap::<String, (Value, mpsc::UnboundedSender<Value>)>::new();
        let mut attended = FuturesUnordered::new();
        loop {
            tokio::select! {
                () = watches.changed(self.cluster) => {}
                Some(outcome) = attended.next() => match outcome {
                    Ok(()) => continue,
                    Err(fault) => return fault,
                },
            }
            let mut earlier = std::mem::take(&mut known);
            for pod in watches.pods() {
                let (uid, version) = (pod.text("/metadata/uid"), &pod["metadata"]["resourceVersion"]);
                let (seen, changes) = earlier.remove(uid).unwrap_or_else(|| {
                    let (changes, receiver) = mpsc::unbounded_channel();
                    attended.push(self.attend(pod.clone(), receiver));
                    (Value::Null, changes)
                });
                if seen != *version && !changes.is_closed() {
                    changes.send(pod.clone()).ok();
                }
                known.insert(uid.to_owned(), (version.clone(), changes));
            }
        }
    }

    /// The row that a Pod belongs to. Helm's post-renderer never sees hooks, so their Pods have no mark, and belong to
    /// the row that was installed last.
    async fn identify(&self, pod: &Value) -> Option<(Arc<RunningRow>, Mark)> {
        if let Some(mark) = Mark::on(pod) {
            let has_key = |row: &&Arc<RunningRow>| row.run.key() == mark.key || row.run.lasting_key() == mark.key;
            return Some((lock(&self.rows).iter().rfind(has_key)?.clone(), mark));
        }
        let row = lock(&self.rows).last()?.clone();
        self.cluster.owns(pod).await.ok().filter(|is_own| *is_own)?;
        let (workload, runs_first) = self.hook_of(pod).await?;
        // A hook that runs after the install may wait for the operator.
        if !runs_first {
            row.is_released.send_replace(true);
        }
        let main_container =
            selection::main_container(&row.run, &workload, pod).unwrap_or(pod.text("/spec/containers/0/name"));
        let mark = Mark {
            key: row.run.lasting_key(),
            main_container: main_container.to_owned(),
            workload,
            is_operator: false,
        };
        Some((row, mark))
    }

    /// The Helm hook that a Pod is or belongs to, and whether that runs before the release is installed or upgraded.
    async fn hook_of(&self, pod: &Value) -> Option<(Workload, bool)> {
        let (kind, owner) = match pod.items("/metadata/ownerReferences").iter().find(|owner| owner["kind"] == "Job") {
            Some(job) => {
                let path = format!("/apis/batch/v1/namespaces/{}/jobs/{}", pod.namespace(), job.text("/name"));
                ("Job", self.cluster.api().get(&path).await.ok()?.body)
            }
            None => ("Pod", pod.clone()),
        };
        let hook = Hook::of(&owner).filter(|hook| !hook.stages.is_empty())?;
        let runs_first = hook.runs_at(&[Stage::PreInstall, Stage::PreUpgrade]);
        Some((Workload { kind: kind.to_owned(), name: owner.name().to_owned(), is_helm_hook: true }, runs_first))
    }

    async fn attend(&self, pod: Value, mut changes: mpsc::UnboundedReceiver<Value>) -> Result<()> {
        let (uid, node) = (pod.text("/metadata/uid"), self.cluster.stand_in_node());
        let Some((row, mark)) = self.identify(&pod).await else {
            node.inspect(|node| node.run_pod(uid, PodPrograms::default()));
            return Ok(());
        };
        if node.is_some() && !mark.workload.is_helm_hook {
            row.is_released.subscribe().wait_for(|is_released| *is_released).await.map(drop)?;
        }
        let choice = programs::choose(&row.run, &mark, &pod, node).await?;
        let info = PodInfo {
            uid: uid.to_owned(),
            namespace: pod.namespace().to_owned(),
            name: pod.name().to_owned(),
            row: row.id.clone(),
            role: row.role,
            workload: mark.workload,
            service_account: pod.text("/spec/serviceAccountName").to_owned(),
            components: choice.components,
            within: row.run.within.as_secs_f64(),
            observe: row.run.observe.as_secs_f64(),
        };
        self.recorder.record(Event::PodCreated(info.clone().into()));
        node.inspect(|node| node.run_pod(uid, choice.programs));
        let (mut tracker, mut logs) = (PodTracker::new(info, choice.unavailable_reason), FuturesUnordered::new());
        loop {
            let changed = tokio::select! {
                changed = changes.recv() => changed,
                Some(()) = logs.next() => continue,
            };
            // What a process does once it has been told to stop is not held against it.
            let Some(pod) = changed.filter(|pod| !pod.is_terminating()) else { break };
            let news = tracker.update(&pod);
            for process in news.starts {
                self.recorder.record(Event::ProcessStarted(process.clone()));
                logs.push(self.follow_log(row.clone(), pod.clone(), process));
            }
            for (exit, second) in news.exits {
                // A kubelet may report an exit only after the next run has made its first requests.
                let latest = second.map_or(f64::INFINITY, |second| self.recorder.time_of(second) + 1.0);
                self.recorder.record_at(self.recorder.now().min(latest), Event::ProcessExited(exit));
            }
            news.state
                .into_iter()
                .for_each(|state| self.recorder.record(Event::PodChanged { pod: uid.to_owned(), state }));
        }
        self.recorder.record(Event::PodDeleted { pod: uid.to_owned() });
        drop(changes);
        logs.count().await;
        Ok(())
    }
}
