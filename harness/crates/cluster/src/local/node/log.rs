//! The output of one run of one container. A [`ContainerLog`] hands all of it to one follower, and keeps its start and
//! end for `kubectl logs`.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use futures::{StreamExt, stream::BoxStream};
use jiff::Timestamp;
use kubematrix_host::process::capture::Capture;
use tokio::{
    io::{AsyncRead, AsyncReadExt},
    sync::mpsc,
};

use crate::local::node::view::PodView;

/// With so many chunks unread by the follower, the container has to wait before it can print more.
const BACKLOG: usize = 256;

/// When each chunk of a log arrived, with the number of bytes up to its end.
type Arrivals = Arc<Mutex<VecDeque<(usize, Timestamp)>>>;
const MOST_ARRIVALS: usize = 100_000;

pub struct ContainerLog {
    pub pod_uid: String,
    /// `NAMESPACE/POD/CONTAINER`, as in the kubelet's URLs.
    pub path: String,
    pub restart: u32,
    pub kept: Capture,
    arrivals: Arrivals,
    /// Set while the container runs as a process of this host.
    pub process_group: Mutex<Option<u32>>,
    /// Set while it runs, if it takes `exec`.
    pub exec_target: Mutex<Option<crate::sandbox::exec::ExecTarget>>,
    writers: mpsc::WeakSender<Vec<u8>>,
    unread: Mutex<Option<mpsc::Receiver<Vec<u8>>>>,
}

/// The log ends once this is dropped and all that it copies from has ended.
pub struct LogWriter {
    pub kept: Capture,
    arrivals: Arrivals,
    chunks: mpsc::Sender<Vec<u8>>,
}

impl ContainerLog {
    pub fn path_of(namespace: &str, pod: &str, container: &str) -> String {
        format!("{namespace}/{pod}/{container}")
    }

    pub fn new(pod: &PodView, container: &str, restart: u32) -> (Self, LogWriter) {
        let ((chunks, unread), kept) = (mpsc::channel(BACKLOG), Capture::for_log());
        let arrivals = Arrivals::default();
        let log = Self {
            arrivals: arrivals.clone(),
            pod_uid: pod.uid().to_owned(),
            path: Self::path_of(pod.namespace(), pod.name(), container),
            restart,
            kept: kept.clone(),
            process_group: Mutex::default(),
            exec_target: Mutex::default(),
            writers: chunks.downgrade(),
            unread: Mutex::new(Some(unread)),
        };
        (log, LogWriter { kept, arrivals, chunks })
    }

    /// `None` once the container has ended.
    pub fn attach(&self, running: Option<&dyn super::running::Running>) {
        *self.process_group.lock().unwrap_or_else(PoisonError::into_inner) = running.and_then(|it| it.process_group());
        *self.exec_target.lock().unwrap_or_else(PoisonError::into_inner) = running.and_then(|it| it.exec_target());
    }

    /// When the byte at this offset was printed.
    pub fn time_of(&self, offset: usize) -> Timestamp {
        let arrivals = self.arrivals.lock().unwrap_or_else(PoisonError::into_inner);
        arrivals.get(arrivals.partition_point(|(end, _)| *end <= offset)).map_or_else(Timestamp::now, |(_, time)| *time)
    }

    pub fn has_ended(&self) -> bool {
        self.writers.strong_count() == 0
    }

    /// `None` if it is being followed already.
    pub fn follow(&self) -> Option<BoxStream<'static, Vec<u8>>> {
        let mut unread = self.unread.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        Some(futures::stream::poll_fn(move |context| unread.poll_recv(context)).boxed())
    }
}

impl LogWriter {
    /// Copies in the background.
    pub fn copy_from(&self, mut reader: impl AsyncRead + Send + Unpin + 'static) {
        let (kept, arrivals, chunks) = (self.kept.clone(), self.arrivals.clone(), self.chunks.clone());
        tokio::spawn(async move {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(read @ 1..) = reader.read(&mut buffer).await {
                {
                    let mut arrivals = arrivals.lock().unwrap_or_else(PoisonError::into_inner);
                    let end = arrivals.back().map_or(0, |(end, _)| *end) + read;
                    arrivals.push_back((end, Timestamp::now()));
                    if arrivals.len() > MOST_ARRIVALS {
                        arrivals.pop_front();
                    }
                    kept.push(&buffer[..read]);
                }
                // The follower may have gone.
                chunks.send(buffer[..read].to_vec()).await.ok();
            }
        });
    }
}

/// The log of every container that has run since the cluster was last clean, oldest first.
#[derive(Default)]
pub struct Logs(Mutex<Vec<Arc<ContainerLog>>>);

impl Logs {
    pub fn all(&self) -> MutexGuard<'_, Vec<Arc<ContainerLog>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
