//! Cells that are asked for one by one, each in the light of the last. [`OnDemand`] keeps their clusters in between.

use std::{cell::RefCell, sync::Arc};

use kubematrix_inputs::plan::row::LoadedRow;
use kubematrix_model::version::Version;
use tokio::sync::Semaphore;

use crate::runner::{ClusterSlot, Context, Finished, capacity::Capacity};

pub struct OnDemand {
    context: Arc<Context>,
    capacity: Capacity,
    turns: Semaphore,
    /// The one that was used last comes last.
    idle: RefCell<Vec<ClusterSlot>>,
}

impl OnDemand {
    pub fn new(context: Arc<Context>) -> Self {
        let capacity = Capacity::new(context.options.jobs);
        Self { context, turns: Semaphore::new(capacity.usual), capacity, idle: RefCell::default() }
    }

    pub async fn judge(&self, loaded: LoadedRow, version: Version) -> Finished {
        let job = match self.context.prepare(loaded.into(), version).await {
            Ok(job) => job,
            Err(cell) => return (*cell).into(),
        };
        let turn = self.turns.acquire().await;
        let mut slot = {
            let mut idle = self.idle.borrow_mut();
            let in_use = self.capacity.usual - self.turns.available_permits();
            let oldest = (!idle.is_empty() && idle.len() + in_use > self.capacity.most).then_some(0);
            let place = idle.iter().position(|it| it.spec() == Some(&job.spec)).or(oldest);
            place.map(|place| idle.remove(place)).unwrap_or_default()
        };
        let (job, mut history) = job.begin(&self.context, &mut slot).await;
        drop(turn);
        if history.should_run_again_alone() {
            let _all_turns = self.turns.acquire_many(self.capacity.usual as u32).await;
            job.run(&self.context, &mut slot, &mut history, true).await;
        }
        self.idle.borrow_mut().push(slot);
        job.finish(history)
    }

    pub async fn close(self) {
        let mut slots = self.idle.into_inner();
        futures::future::join_all(slots.iter_mut().map(|slot| slot.vacate(&self.context))).await;
    }
}
