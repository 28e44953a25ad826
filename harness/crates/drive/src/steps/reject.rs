//! The `reject` step: objects that the server must refuse, at once or within a time.

use std::time::Duration;

use anyhow::Result;
use kubematrix_inputs::scenario::NAMESPACE_TOKEN;
use kubematrix_model::{
    Object, Origin, Refusal,
    prose::one_line,
    timeline::{MissKind, Outcome},
};
use tokio::time::Instant;

use super::Player;

/// A webhook that could not be called has not rejected the object.
fn is_as_wanted(refusal: &Refusal, wanted: &str) -> bool {
    !refusal.is_webhook_failure() && one_line(&refusal.message).contains(&one_line(wanted))
}

impl Player<'_> {
    pub(super) async fn reject(
        &mut self,
        objects: &[Object],
        wanted: Option<&str>,
        within: Duration,
        origin: &Origin,
    ) -> Result<()> {
        let wanted = wanted.unwrap_or_default().replace(NAMESPACE_TOKEN, &self.phase.namespace);
        let deadline = Instant::now() + within;
        for object in objects {
            let object = self.bind(object);
            if self.is_refused_by(deadline, &object, &wanted).await? {
                continue;
            }
            if self.played.has_failed() {
                break;
            }
            let Some(submission) = self.send(&object, false).await? else { break };
            let object = submission.object.clone();
            match &submission.outcome {
                Outcome::Refused(refusal) if is_as_wanted(refusal, &wanted) => continue,
                Outcome::Refused(refusal) if refusal.is_webhook_failure() => self.note(submission),
                Outcome::Refused(refusal) => {
                    self.miss(origin, MissKind::RefusedOtherwise { object, wanted }, refusal.message.clone());
                }
                _ => {
                    self.miss(origin, MissKind::WronglyAccepted { object, has_idle_webhook: false }, String::new());
                    self.note(submission);
                }
            }
            break;
        }
        Ok(())
    }

    /// Waits with dry runs, so that an object which is still accepted is not stored.
    async fn is_refused_by(&mut self, deadline: Instant, object: &Object, wanted: &str) -> Result<bool> {
        while Instant::now() < deadline {
            let Some(submission) = self.send(object, true).await? else { break };
            if let Outcome::Refused(refusal) = &submission.outcome
                && is_as_wanted(refusal, wanted)
                && !refusal.is_dry_run_unsupported()
            {
                return Ok(true);
            }
            kubematrix_api::pause(250).await;
        }
        Ok(false)
    }
}
