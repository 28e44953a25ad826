//! The `expect` and `absent` steps: waiting, by watch, for an expectation to be met and to stay met.

use std::time::Duration;

use anyhow::Result;
use kubematrix_api::{Resource, Watch};
use kubematrix_inputs::scenario::matcher::{Expectation, Quantity, Unmet};
use kubematrix_model::{
    ObjectRef, Origin,
    prose::clip,
    timeline::{Awaited, Miss, MissKind},
};
use tokio::time::{Instant, timeout_at};

use crate::steps::Player;

fn check(expectation: &Expectation, watch: &Watch) -> Result<(), Unmet> {
    match &watch.refusal {
        Some(refusal) => {
            Err(Unmet { summary: "they cannot be listed".to_owned(), differences: vec![refusal.message.clone()] })
        }
        None => expectation.check(watch.objects()),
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
        let (api, collection, subject) = (self.cluster.api(), resource.collection(namespace), expectation.subject());
        let mut miss = |lead: String, unmet: Unmet, watch: &Watch, timed_out: bool| {
            let awaited = Awaited {
                object: ObjectRef { namespace: namespace.to_owned(), ..ObjectRef::of(&expectation.pattern) },
                resource: resource.plural.clone(),
                exists: watch.objects().any(|object| expectation.selects(object)),
                is_about_status: expectation.reads_status(),
            };
            let first = unmet.differences.first().map(|first| format!(": {}", clip(first, 200))).unwrap_or_default();
            // Paths are the same on every version, so causes still fold across them; values may not be.
            let path = unmet.differences.first().and_then(|first| first.split_once(": ")).map(|(path, _)| path);
            let (cause, message) = match path.filter(|path| !path.contains(' ')) {
                _ if !awaited.exists && watch.refusal.is_none() => {
                    let when = if timed_out { format!("after {within:?}") } else { "any more".to_owned() };
                    (format!("{} {when}", unmet.summary), format!("{} {when}{first}", unmet.summary))
                }
                Some(path) => (format!("{lead}: {path} differs"), format!("{lead}; {}{first}", unmet.summary)),
                None => (lead.clone(), format!("{lead}; {}{first}", unmet.summary)),
            };
            let (quote, kind) = (unmet.differences.join("\n"), MissKind::Unmet { awaited, timed_out });
            self.played.miss =
                Some(Miss { origin: origin.clone(), began: self.step_began, cause, message, quote, kind });
            Ok(())
        };
        let deadline = Instant::now() + within;
        let mut watch = Watch::new(api, &collection);
        watch.changed().await?;
        while check(expectation, &watch).is_err() {
            if timeout_at(deadline, watch.changed()).await.ok().transpose()?.is_none() {
                // One last, direct look: a watch that lags must not fail a cell.
                watch = Watch::new(api, &collection);
                watch.changed().await?;
                let Err(unmet) = check(expectation, &watch) else { break };
                let lead = match expectation.quantity {
                    Quantity::Some => format!("no {subject} matched within {within:?}"),
                    Quantity::All => format!("not every {subject} matched within {within:?}"),
                    Quantity::None => format!("{subject} was not absent within {within:?}"),
                };
                return miss(lead, unmet, &watch, true);
            }
        }
        let deadline = Instant::now() + hold;
        while !hold.is_zero() && timeout_at(deadline, watch.changed()).await.ok().transpose()?.is_some() {
            if let Err(unmet) = check(expectation, &watch) {
                let state = if expectation.is_absence() { "absent" } else { "as expected" };
                return miss(format!("{subject} did not stay {state} for {hold:?}"), unmet, &watch, false);
            }
        }
        Ok(())
    }
}
