//! The [`Context`] that all the jobs of a run share.

use std::sync::Arc;

use kubematrix_cluster::Cluster;
use kubematrix_host::{cache::Cache, process::scratch::Scratch};
use kubematrix_model::record::Cell;
use tokio::sync::{Mutex, mpsc::UnboundedSender};

use crate::runner::{Options, Update, job::Job, lines, providers::Providers};

pub struct Context {
    pub cache: Arc<Cache>,
    pub scratch: Arc<Scratch>,
    pub options: Options,
    pub(super) events: UnboundedSender<Update>,
    pub(super) providers: Providers,
    pub(super) lines: std::sync::Mutex<lines::FieldLines>,
    /// Held by the one operator that may use the host's ports.
    pub(super) host_ports: Mutex<()>,
}

impl Context {
    pub fn new(cache: Arc<Cache>, scratch: Arc<Scratch>, options: Options, events: UnboundedSender<Update>) -> Self {
        let providers = Providers::new(&cache, &scratch, &options);
        Self { providers, cache, scratch, options, events, lines: Default::default(), host_ports: Mutex::default() }
    }

    pub(super) fn emit(&self, event: Update) {
        // Nobody listens once the run has been interrupted.
        self.events.send(event).ok();
    }

    pub(super) fn finish(&self, cell: Cell) {
        self.emit(Update::Finished(Box::new(cell.into())));
    }

    /// The job, or its cell from an earlier run with the same inputs.
    pub(super) fn unless_known(&self, job: Job) -> Result<Job, Box<Cell>> {
        match self.options.known.get(&job.inputs) {
            None => Ok(job),
            Some(cell) => match job.unrepeatable {
                None => Err(Cell { plan: job.plan, resumed: true, ..cell.clone() }.into()),
                Some(reason) => {
                    self.emit(Update::NotResumed(reason));
                    Ok(job)
                }
            },
        }
    }

    pub async fn stop(&self, cluster: Box<dyn Cluster>) {
        if let Err(error) = cluster.stop().await {
            self.emit(Update::Note(format!("a cluster could not be removed: {error:#}")));
        }
    }
}
