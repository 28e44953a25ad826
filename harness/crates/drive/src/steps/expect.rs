//! The `expect` and `absent` steps: waiting, by watch, for an expectation to be met and to stay met.

use std::time::Duration;

use anyhow::Result;
use kubematrix_api::{Resource, Watch};
use kubematrix_inputs::scenario::matcher::Expectation;
use kubematrix_model::{
    ObjectRef, Origin,
    prose::join,
    timeline::{Awaited, Difference, MissKind, Nearest},
};
use tokio::time::{Instant, timeout_at};

use crate::steps::Player;

fn unmet(expectation: &Expectation, watch: &Watch) -> Option<Nearest> {
    match &watch.refusal {
        Some(refusal) => Some(Nearest {
            differences: vec![Difference::at("", &refusal.message)],
            is_unlisted: true,
            ..Nearest::default()
        }),
        None => expectation.unmet(watch.objects()),
    }
}

impl Player<'_> {
    pub(super) async fn wait_for(
        &mut self,
        expectation: &Expectation,
        resource: &Resource,
        namespace: &str,
        (within, hold): (Duration, Duration),
        origin: &Origin,
    ) -> Result<()> {
        let api = self.cluster.api();
        let collection = resource.collection(namespace);
        let mut miss = |nearest: Nearest, watch: &Watch, timed_out: bool| {
            let awaited = Awaited {
                subject: expectation.subject(),
                quantity: expectation.quantity,
                object: ObjectRef { namespace: namespace.to_owned(), ..ObjectRef::of(&expectation.pattern) },
                resource: resource.plural.clone(),
                exists: watch.objects().any(|object| expectation.selects(object)),
                is_about_status: expectation.reads_status(),
            };
            let quote = join(&nearest.differences, "\n");
            let limit = if timed_out { within } else { hold };
            self.miss(origin, MissKind::Unmet { awaited, limit, timed_out, nearest }, quote);
            Ok(())
        };
        let deadline = Instant::now() + within;
        let mut watch = Watch::new(api, &collection);
        watch.changed().await?;
        while unmet(expectation, &watch).is_some() {
            if timeout_at(deadline, watch.changed()).await.ok().transpose()?.is_none() {
                // One last, direct look: a watch that lags must not fail a cell.
                watch = Watch::new(api, &collection);
                watch.changed().await?;
                let Some(nearest) = unmet(expectation, &watch) else { break };
                return miss(nearest, &watch, true);
            }
        }
        let deadline = Instant::now() + hold;
        while !hold.is_zero() && timeout_at(deadline, watch.changed()).await.ok().transpose()?.is_some() {
            if let Some(nearest) = unmet(expectation, &watch) {
                return miss(nearest, &watch, false);
            }
        }
        Ok(())
    }
}
