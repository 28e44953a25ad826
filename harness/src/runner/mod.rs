//! Runs cells: prepares providers, schedules jobs, and leases each a clean cluster. It emits [`Event`]s and never prints.

mod cell;
mod lease;
mod queue;
mod schedule;
pub mod subject;
pub mod trial;
mod vitals;

use std::{collections::HashMap, sync::Arc};

use tokio::sync::mpsc::UnboundedSender;

pub use self::schedule::run;
use self::{cell::Job, subject::Subject};
use crate::{
    cache::{Cache, digest_of},
    cluster::{Cluster, Provider, Spec, local::Local},
    process::scratch::Scratch,
    results::{Cell, Planned, ProviderName},
    version::Version,
};

pub enum Event {
    Note(String),
    Started(Planned),
    Finished(Box<Finished>),
}

pub struct Finished {
    pub cell: Cell,
    /// By file name.
    pub evidence: Vec<(String, String)>,
}

#[derive(Default)]
pub struct Options {
    pub jobs: Option<usize>,
    pub retries: usize,
    /// No cluster serves two cells.
    pub fresh: bool,
    /// Cells that need not run again, by their inputs.
    pub known: HashMap<String, Cell>,
    /// A kind that nothing installed only warns, and the rest is judged.
    pub lenient: bool,
}

pub struct Context {
    pub cache: Arc<Cache>,
    pub scratch: Arc<Scratch>,
    pub options: Options,
    events: UnboundedSender<Event>,
    local: Local,
}

impl Context {
    pub fn new(cache: Arc<Cache>, scratch: Arc<Scratch>, options: Options, events: UnboundedSender<Event>) -> Self {
        Self { local: Local { cache: cache.clone(), scratch: scratch.clone() }, cache, scratch, options, events }
    }

    pub fn provider(&self, _name: ProviderName) -> &dyn Provider {
        &self.local
    }

    fn emit(&self, event: Event) {
        // Nobody listens once the run has been interrupted.
        self.events.send(event).ok();
    }

    fn finish(&self, cell: Cell) {
        self.emit(Event::Finished(Box::new(Finished { cell, evidence: Vec::new() })));
    }

    fn most_kind_clusters(&self) -> usize {
        1
    }

    /// The job, or its cell from an earlier run with the same inputs.
    fn unless_known(&self, job: Job) -> Result<Job, Box<Cell>> {
        match self.options.known.get(&job.inputs) {
            Some(cell) => Err(Cell { plan: job.plan, resumed: true, ..cell.clone() }.into()),
            None => Ok(job),
        }
    }

    pub async fn stop(&self, cluster: Box<dyn Cluster>) {
        if let Err(error) = cluster.stop().await {
            self.emit(Event::Note(format!("a cluster could not be removed: {error:#}")));
        }
    }

    /// Chooses a row's provider on a version and gets what that needs. A cell that cannot run comes back finished.
    pub async fn prepare(&self, subject: Arc<Subject>, version: Version) -> Result<Job, Box<Cell>> {
        let minor = version.minor;
        let plan = subject.plan(minor);
        let gates = subject.installs().flat_map(|it| it.row.gates(minor)).collect();
        let spec = Spec { provider: ProviderName::Local, version, profile: subject.profile(minor), gates };
        let mut job = Job { subject, plan, spec, inputs: String::new(), alone: false };
        if let Some(setback) = job.subject.setback.clone() {
            return Err(job.set_back(setback).into());
        }
        let server =
            self.provider(job.spec.provider).prepare(version).await.map_err(|error| job.set_back(error.into()))?;
        let (harness, spec) = (env!("CARGO_PKG_VERSION"), &job.spec);
        let inputs =
            format!("{harness} {} {} {server} {:?} {}", job.plan, spec.provider, spec.gates, job.subject.digest());
        job.inputs = digest_of(inputs.as_bytes());
        Ok(job)
    }
}
