//! One [`Job`] from a leased cluster to a finished cell: the verdict, the blame, and retries.

use std::{sync::Arc, time::Instant};

use anyhow::Result;

use super::{
    Context, Finished,
    lease::Berth,
    subject::Subject,
    trial::{Observed, Trial},
    vitals::Vitals,
};
use crate::{
    cluster::{Cluster, Spec},
    diagnose::{self, redact::Redactor},
    fault::Setback,
    results::{self, Cell, Claim, Planned, ScenarioStatus, Severity, Status},
};

#[derive(Clone)]
pub struct Job {
    pub subject: Arc<Subject>,
    pub plan: Planned,
    pub spec: Spec,
    /// A digest of everything that its result depends on.
    pub inputs: String,
    /// Nothing else of ours runs beside it, so its result stands.
    pub alone: bool,
}

pub struct Ran {
    pub finished: Finished,
    /// It ran out of time or broke on an overloaded host, and may do better alone.
    pub doubtful: bool,
}

impl Job {
    pub fn blank(&self) -> Cell {
        let cell = Cell::blank(self.plan.clone(), Status::Untested, None);
        Cell { provider: self.spec.provider, started: results::now(), inputs: self.inputs.clone(), ..cell }
    }

    pub fn set_back(&self, setback: Setback) -> Cell {
        let (status, reason) = match setback {
            Setback::Unavailable(reason) => (Status::Untested, reason),
            Setback::Ours(reason) => (Status::Error, reason),
        };
        Cell { status, reason: Some(reason), ..self.blank() }
    }

    pub async fn run(&self, context: &Context, berth: &mut Berth) -> Ran {
        let mut first = self.attempt(context, berth).await;
        let worth_retrying =
            first.finished.cell.status == Status::Fail && self.plan.claim != Claim::Broken && !first.doubtful;
        for _ in 0..if worth_retrying { context.options.retries } else { 0 } {
            berth.vacate(context).await;
            let again = self.attempt(context, berth).await.finished.cell;
            if again.status.works() {
                let cell = &mut first.finished.cell;
                cell.findings.iter_mut().for_each(|finding| finding.severity = finding.severity.max(Severity::Warn));
                cell.notes.push("it passed in another clean cluster; the findings are from the failure".to_owned());
                (cell.status, cell.partial) = (Status::Flaky, again.partial);
                break;
            }
        }
        first
    }

    async fn attempt(&self, context: &Context, berth: &mut Berth) -> Ran {
        let (mut cell, clock) = (self.blank(), Instant::now());
        let (mut observed, mut vitals) = (Observed::default(), Vitals::default());
        let outcome = match berth.lease(context, &self.spec).await {
            Ok((cluster, history)) => {
                observed.append("cluster.txt", &format!("The cluster was {history}.\n"));
                self.judge(context, cluster, &mut cell, &mut observed, &mut vitals).await
            }
            Err(error) => Err(error),
        };
        if outcome.is_err() {
            berth.vacate(context).await;
        }
        match outcome {
            Ok(()) => conclude(&mut cell, &mut observed),
            Err(error) => {
                cell =
                    Cell { server_version: cell.server_version, started: cell.started, ..self.set_back(error.into()) }
            }
        }
        cell.seconds = results::seconds(clock.elapsed());
        let doubtful = !self.alone
            && vitals.was_overloaded()
            && (cell.status == Status::Error || (cell.status == Status::Fail && observed.timed_out));
        redact(&mut cell, &observed.redactor);
        let evidence = observed.files.into_iter().map(|(name, text)| (name, observed.redactor.clean(&text))).collect();
        Ran { finished: Finished { cell, evidence }, doubtful }
    }

    async fn judge(
        &self,
        context: &Context,
        cluster: &dyn Cluster,
        cell: &mut Cell,
        observed: &mut Observed,
        vitals: &mut Vitals,
    ) -> Result<()> {
        let trial = async {
            cell.server_version = Some(cluster.api().version().await?);
            Trial::new(context, cluster, self.spec.version, observed)?.run(&self.subject).await?;
            cluster
                .api()
                .list("/api/v1/secrets")
                .await
                .unwrap_or_default()
                .iter()
                .for_each(|it| observed.redactor.learn(it));
            anyhow::Ok(())
        };
        let outcome = tokio::select! {
            outcome = trial => outcome,
            lost = vitals.watch(cluster) => return Err(lost),
        };
        vitals.confirm(cluster, observed.timed_out).await.and(outcome)
    }
}

fn conclude(cell: &mut Cell, observed: &mut Observed) {
    cell.findings = diagnose::fold(std::mem::take(&mut observed.findings));
    cell.scenarios = std::mem::take(&mut observed.scenarios);
    cell.notes = std::mem::take(&mut observed.notes);
    cell.status = diagnose::status(&cell.findings);
    if cell.status == Status::Fail {
        return;
    }
    let skipped: Vec<_> = cell.scenarios.iter().filter(|scenario| scenario.status == ScenarioStatus::Skipped).collect();
    let none_ran = skipped.first().filter(|_| skipped.len() == cell.scenarios.len());
    let none_ran = none_ran
        .map(|it| format!("no scenario could run: \"{}\" {}", it.name, it.reason.as_deref().unwrap_or_default()));
    cell.reason = observed.blocked.take().or(none_ran);
    cell.partial = cell.reason.is_none() && !skipped.is_empty();
    if cell.reason.is_some() {
        cell.status = Status::Untested;
    }
}

/// Cleans every text that came from a cluster, a log or a manifest.
fn redact(cell: &mut Cell, redactor: &Redactor) {
    let findings =
        cell.findings.iter_mut().flat_map(|it| [&mut it.message, &mut it.cause, &mut it.quote, &mut it.next]);
    let reasons = cell.scenarios.iter_mut().filter_map(|scenario| scenario.reason.as_mut());
    for text in findings.chain(reasons).chain(&mut cell.notes).chain(&mut cell.reason) {
        *text = redactor.clean(text);
    }
}
