//! Keeping the host busy: downloads overlap cells, and a cell that only waits makes room for another.

use std::{sync::Arc, time::Duration};

use futures::{FutureExt, StreamExt, stream::FuturesUnordered};
use kubematrix_inputs::plan::row::LoadedRow;
use kubematrix_model::version::Version;
use tokio::task::JoinSet;

use crate::runner::{Context, Update, capacity::Capacity, job::Job, lease::ClusterSlot, queue::Queue};

const SAMPLE: Duration = Duration::from_millis(50);

/// Runs every row on every version. `spare` has a cluster that was started ahead of time. Dropping the future ends all
/// that it started.
pub async fn run(
    context: Arc<Context>,
    rows: Vec<Arc<LoadedRow>>,
    versions: Vec<Version>,
    mut spare: Option<ClusterSlot>,
) {
    // A version's cells join the queue together, so that its longest can go first.
    let prepare = |version: Version| {
        futures::future::join_all(
            rows.iter().filter(|row| row.runs_on(version.minor)).map(|row| context.prepare(row.clone(), version)),
        )
    };
    let mut preparing: FuturesUnordered<_> = versions.into_iter().map(prepare).collect();
    let (mut queue, mut capacity) = (Queue::<Job>::new(context.options.fresh), Capacity::new(context.options.jobs));
    let (mut running, mut closing, mut doubtful) = (JoinSet::new(), FuturesUnordered::new(), Vec::new());
    let mut freed: Option<ClusterSlot> = None;
    let mut samples = tokio::time::interval(SAMPLE);
    samples.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        while (freed.is_some() || capacity.admits(running.len()))
            && let Some(job) = queue.take(freed.as_ref().and_then(ClusterSlot::spec))
        {
            capacity.load += if freed.is_none() { 2.0 } else { 0.0 };
            let (mut slot, context) = (
                freed.take().or_else(|| spare.take_if(|it| it.spec() == Some(&job.spec))).unwrap_or_default(),
                context.clone(),
            );
            context.emit(Update::Started(job.plan.clone()));
            running.spawn(async move {
                let (is_warm, queued_as) = (slot.spec() == Some(&job.spec), job.spec.clone());
                let (job, history) = job.begin(&context, &mut slot).await;
                (job, history, slot, is_warm, queued_as)
            });
        }
        closing.extend(freed.take().map(|mut slot| {
            let context = &*context;
            async move { slot.vacate(context).await }
        }));
        tokio::select! {
            Some(first) = preparing.next() => {
                let others = std::iter::from_fn(|| preparing.next().now_or_never().flatten());
                for prepared in [first].into_iter().chain(others).flatten() {
                    match prepared.and_then(|job| context.unless_known(job)) {
                        Ok(job) => {
                            let (spec, seconds) = (job.spec.clone(), job.loaded.estimate(job.plan.kubernetes));
                            queue.push(&spec, context.provider(spec.provider).cost(), seconds, job);
                        }
                        Err(cell) => context.finish(*cell),
                    }
                }
            }
            Some(joined) = running.join_next() => {
                let (job, history, slot, is_warm, queued_as) = joined.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
                if is_warm {
                    queue.learn(&job.spec, job.loaded.estimate(job.plan.kubernetes), history.seconds());
                }
                queue.done(&queued_as);
                freed = Some(slot);
                match history.should_run_again_alone() {
                    true => doubtful.push((job, history)),
                    false => context.emit(Update::Finished(job.finish(history).into())),
                }
            }
            Some(()) = closing.next() => {}
            _ = samples.tick(), if !running.is_empty() => capacity.sample(),
            else => break,
        }
    }
    doubtful.sort_by_key(|(job, _)| job.spec.column.version);
    let mut slot = spare.unwrap_or_default();
    for (job, mut history) in doubtful {
        context.emit(Update::Note(format!("{} ran out of time on an overloaded host, and runs again alone", job.plan)));
        job.run(&context, &mut slot, &mut history, true).await;
        context.emit(Update::Finished(job.finish(history).into()));
    }
    slot.vacate(&context).await;
}
