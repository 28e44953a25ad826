//! Runs cells: prepares providers, schedules jobs, and leases each a clean cluster. It emits [`Event`]s and never prints.

mod attempt;
mod cell;
mod evidence;
mod health;
mod lease;
mod lines;
mod placement;
mod queue;
mod schedule;

use std::{collections::HashMap, sync::Arc};

use kubematrix_cluster::Cluster;
use kubematrix_host::{cache::Cache, process::scratch::Scratch};
use kubematrix_inputs::plan::identity::Unrepeatable;
use kubematrix_model::{
    KindSettings,
    record::{Cell, Planned, ProviderName},
    redact::Secrets,
};
use tokio::sync::{Mutex, mpsc::UnboundedSender};

pub use self::schedule::run;
use self::{cell::Job, placement::Providers};

pub enum Event {
    Note(String),
    Started(Planned),
    /// A cell whose inputs have not changed runs again all the same.
    NotResumed(Unrepeatable),
    /// What a cell is doing, if [`Options::verbose`] is set.
    Doing(Planned, String),
    Finished(Box<Finished>),
}

/// A cell as it was judged. None of it may be published until `redact` has seen it.
pub struct Finished {
    pub cell: Cell,
    /// By file name.
    pub evidence: Vec<(String, String)>,
    /// Those that passed through its clusters.
    pub secrets: Secrets,
}

impl From<Cell> for Finished {
    fn from(cell: Cell) -> Self {
        Self { cell, evidence: Vec::new(), secrets: Secrets::default() }
    }
}

#[derive(Default)]
pub struct Options {
    /// `None` leaves the choice to each cell.
    pub provider: Option<ProviderName>,
    pub kind: KindSettings,
    pub jobs: Option<usize>,
    pub retries: usize,
    pub verbose: bool,
    /// No cluster serves two cells.
    pub fresh: bool,
    /// Cells that need not run again, by their inputs.
    pub known: HashMap<String, Cell>,
}

pub struct Context {
    pub cache: Arc<Cache>,
    pub scratch: Arc<Scratch>,
    pub options: Options,
    events: UnboundedSender<Event>,
    providers: Providers,
    lines: std::sync::Mutex<lines::FieldLines>,
    /// Held by the one operator that may use the host's ports.
    host_ports: Mutex<()>,
}

impl Context {
    pub fn new(cache: Arc<Cache>, scratch: Arc<Scratch>, options: Options, events: UnboundedSender<Event>) -> Self {
        let providers = Providers::new(&cache, &scratch, &options);
        Self { providers, cache, scratch, options, events, lines: Default::default(), host_ports: Mutex::default() }
    }

    fn emit(&self, event: Event) {
        // Nobody listens once the run has been interrupted.
        self.events.send(event).ok();
    }

    fn finish(&self, cell: Cell) {
        self.emit(Event::Finished(Box::new(cell.into())));
    }

    /// The job, or its cell from an earlier run with the same inputs.
    fn unless_known(&self, job: Job) -> Result<Job, Box<Cell>> {
        match self.options.known.get(&job.inputs) {
            None => Ok(job),
            Some(cell) => match job.unrepeatable {
                None => Err(Cell { plan: job.plan, resumed: true, ..cell.clone() }.into()),
                Some(reason) => {
                    self.emit(Event::NotResumed(reason));
                    Ok(job)
                }
            },
        }
    }

    pub async fn stop(&self, cluster: Box<dyn Cluster>) {
        if let Err(error) = cluster.stop().await {
            self.emit(Event::Note(format!("a cluster could not be removed: {error:#}")));
        }
    }
}
