//! The phase that plays one scenario, for as long as there is a point in waiting for its steps.

use std::time::Duration;

use anyhow::Result;
use kubematrix_inputs::plan::cell::ScenarioPhase;
use kubematrix_model::{
    ObjectRef, Role,
    timeline::{Activity, Event, Harm, MissKind, Seconds, SkipReason, Submission},
};

use crate::{
    driver::Driver,
    leftovers,
    steps::{Played, Player},
    waiting::may_be_looping,
};

/// The server may go on enforcing a deleted LimitRange or ResourceQuota for this long, and shows no sign of when it stops.
const LOOKUP_LIFETIME: Seconds = 30.0;

/// The longest wait for a series of writes to turn out to be a loop, or not.
const LOOP_LIMIT: Duration = Duration::from_secs(15);

impl Driver<'_> {
    pub async fn play(&mut self, phase: &ScenarioPhase<'_>) -> Result<()> {
        let (name, recorder) = (&phase.name, self.place.recorder);
        let failed_before = self.progress.failed.contains(name).then_some(SkipReason::FailedBeforeUpgrade);
        if let Some(reason) = self.progress.halted.or(failed_before) {
            self.skip(name, reason);
            return Ok(());
        }
        phase.scenario.objects().for_each(|object| recorder.learn_from(&object.body));
        self.await_removals(&phase.namespace).await?;
        let began = recorder.now();
        self.progress.beginnings.push(began);
        recorder.record(Event::ScenarioBegan { name: name.clone(), namespace: phase.namespace.clone() });
        let mut player = Player {
            cluster: self.place.cluster,
            recorder,
            applier: &mut self.applier,
            phase,
            directory: &self.directory,
            loaded_images: self.installed.loaded_images.iter().cloned().collect(),
            step_began: began,
            played: Played::default(),
        };
        let was_interrupted = tokio::select! {
            outcome = player.play() => outcome.map(|()| false)?,
            () = recorder.until(|activity| cannot_go_on(activity, began)), if self.supervisor.has_rows() && !self.supervisor.is_uninstalling() => true,
        };
        let mut played = player.played;
        if let Some(MissKind::WronglyAccepted { object, has_idle_webhook }) =
            played.miss.as_mut().map(|miss| &mut miss.kind)
        {
            *has_idle_webhook = self.has_idle_webhook_for(object).await?;
        }
        played.miss.iter().for_each(|miss| recorder.record(Event::StepMissed(miss.clone().into())));
        if was_interrupted || played.has_failed() {
            self.progress.failed.insert(name.clone());
            self.record_surroundings(&phase.namespace, played.miss.as_ref()).await?;
            self.keep_objects_as_evidence(phase, &played).await?;
        }
        if was_interrupted {
            self.progress.halted = Some(SkipReason::OperatorIsDown);
        }
        recorder.record(Event::ScenarioEnded { tests: std::mem::take(&mut played.tests), was_interrupted });
        self.read_at_every_version().await?;
        if phase.keeps_objects {
            self.progress.kept.extend(played.submissions);
            return Ok(());
        }
        // Outside the scenario's own namespace, an object could satisfy the next scenario's expectations.
        let is_shared = |submission: &&Submission| {
            phase.scenario.namespace.is_some() || submission.object.namespace != phase.namespace
        };
        let shared = Vec::from_iter(played.submissions.iter().filter(is_shared));
        if !shared.is_empty() && self.supervisor.has_rows() {
            // Removing an object would end a series of writes to it before that showed itself to be a loop.
            self.supervisor.catch_up().await?;
            tokio::time::timeout(LOOP_LIMIT, recorder.until(|activity| !may_be_looping(activity))).await.ok();
        }
        self.tidy(shared).await.map(drop)
    }

    /// Deletes what the scenarios made before an upgrade, which the new release has to let go.
    pub async fn delete_old_objects(&mut self) -> Result<()> {
        let kept = std::mem::take(&mut self.progress.kept);
        let paths = self.tidy(kept.iter().collect()).await?;
        if self.supervisor.has_rows() && self.progress.halted.is_none() {
            for held in leftovers::await_release(self.place.cluster.api(), &paths).await? {
                let harm = Harm::KeepsFinalizers(leftovers::foreign_finalizers(&held));
                self.place.recorder.record(Event::Harmed { object: ObjectRef::of(&held), harm });
            }
        }
        Ok(())
    }

    /// Waits until the server has stopped obeying what the scenario before this one removed.
    async fn await_removals(&mut self, namespace: &str) -> Result<()> {
        let Some(since) = self.progress.beginnings.last().copied() else { return Ok(()) };
        self.supervisor.catch_up().await?;
        let removed = self.place.recorder.look(|activity| {
            let recent = activity.requests.iter().filter(|(at, it)| *at >= since && it.code < 400);
            let deletions =
                recent.filter(|(_, it)| it.verb.starts_with("delete") && !it.name.contains(kubematrix_api::SENTINEL));
            let here = deletions.filter(|(_, it)| ["", namespace].contains(&it.namespace.as_str()));
            Vec::from_iter(here.map(|(at, it)| (*at, it.resource.clone())))
        });
        let last_removal =
            |part: &str| removed.iter().rfind(|(_, resource)| resource.contains(part)).map(|(at, _)| *at);
        if last_removal("webhookconfigurations").is_some() {
            self.place.cluster.api().await_webhook_configurations().await?;
        }
        if last_removal("admissionpolic").is_some() {
            self.place.cluster.api().await_admission_policies().await?;
        }
        if let Some(at) = last_removal("limitranges").into_iter().chain(last_removal("resourcequotas")).reduce(f64::max)
        {
            tokio::time::sleep(Duration::from_secs_f64((at + LOOKUP_LIFETIME - self.place.recorder.now()).max(0.0)))
                .await;
        }
        Ok(())
    }

    /// Deletes the objects that these submissions created, the last first, and returns their paths.
    async fn tidy(&mut self, submissions: Vec<&Submission>) -> Result<Vec<String>> {
        let api = self.place.cluster.api();
        let mut paths = Vec::new();
        for submission in submissions.into_iter().rev() {
            let object = &submission.object;
            let Some(name) = submission.created.as_ref().filter(|_| object.kind != "Namespace") else { continue };
            let Some(resource) = self.applier.resolve(&object.api_version, &object.kind).await? else { continue };
            let path = resource.object(&object.namespace, name);
            api.delete(&path, None).await?;
            let is_gone = || async { Ok((api.get(&path).await?.code == 404).then_some(())) };
            // A program that is down will never remove its finalizers.
            kubematrix_host::poll(Duration::from_secs(if self.progress.halted.is_some() { 0 } else { 5 }), is_gone)
                .await?;
            paths.push(path);
        }
        Ok(paths)
    }
}

/// Whether a program keeps exiting since the scenario `began`, or has a failure that no wait could mend.
fn cannot_go_on(activity: &Activity<'_>, began: Seconds) -> bool {
    let keeps_exiting = activity.exits(Role::UnderTest).iter().any(|exits| {
        exits
            .iter()
            .filter(|(at, exit, pod)| *at > began && exit.code != 0 && pod.info.workload.is_long_running())
            .count()
            >= 2
    });
    keeps_exiting || activity.is_certain_to_fail(Role::UnderTest) || activity.is_certain_to_fail(Role::Needed)
}
