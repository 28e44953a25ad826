//! Runs cells: prepares providers, schedules jobs, and leases each a clean cluster. It emits [`Event`]s and never prints.

mod cell;
pub mod subject;
pub mod trial;
mod vitals;

use std::{collections::VecDeque, sync::Arc};

use futures::{StreamExt, stream::FuturesUnordered};
use tokio::sync::mpsc::UnboundedSender;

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
        let mut job = Job { subject, plan, spec, inputs: String::new() };
        if let Some(setback) = job.subject.setback.clone() {
            return Err(job.set_back(setback).into());
        }
        let server =
            self.provider(job.spec.provider).prepare(version).await.map_err(|error| job.set_back(error.into()))?;
        let (harness, spec) = (env!("CARGO_PKG_VERSION"), &job.spec);
        let inputs = format!("{harness} {} {server} {:?} {}", spec.provider, spec.gates, job.subject.digest());
        job.inputs = digest_of(inputs.as_bytes());
        Ok(job)
    }
}

/// Runs every subject on every version. Dropping the future ends all that it started.
pub async fn run(context: Arc<Context>, subjects: Vec<Arc<Subject>>, versions: Vec<Version>) {
    let (context, subjects) = (&*context, &subjects);
    let mut preparing = FuturesUnordered::new();
    for version in versions {
        preparing.extend(subjects.iter().map(|subject| context.prepare(subject.clone(), version)));
    }
    let jobs = context.options.jobs.unwrap_or_else(crate::host::cores);
    let (mut queue, mut running, mut doubtful) = (VecDeque::<Job>::new(), FuturesUnordered::new(), Vec::new());
    loop {
        while running.len() < jobs
            && let Some(job) = queue.pop_front()
        {
            context.emit(Event::Started(job.plan.clone()));
            running.push(async move { (job.run(context).await, job) });
        }
        tokio::select! {
            Some(prepared) = preparing.next() => match prepared {
                Ok(job) => queue.push_back(job),
                Err(cell) => context.finish(*cell),
            },
            Some((ran, job)) = running.next() => match ran.doubtful && jobs > 1 {
                true => doubtful.push(job),
                false => context.emit(Event::Finished(Box::new(ran.finished))),
            },
            else => break,
        }
    }
    for job in doubtful {
        context.emit(Event::Note(format!("{} ran out of time on an overloaded host, and runs again alone", job.plan)));
        context.emit(Event::Finished(Box::new(job.run(context).await.finished)));
    }
}
