//! The phase that removes the row under test, and looks for what hangs or is left.

use std::collections::BTreeSet;

use anyhow::Result;
use kubematrix_inputs::plan::cell::InstallPhase;
use kubematrix_model::{
    Object, Role, apis,
    hook::{Hook, Stage},
    timeline::{Activity, Event, Leftover, Removal, Request, Seconds},
    workload::workload_of,
};

use crate::{driver::Driver, install::rewrite, leftovers, leftovers::Suspects};

/// For the release's Pods to end.
const SHUTDOWN_LIMIT: Seconds = 90.0;
/// After that, for the garbage collector, or for the programs of the needed rows.
const SETTLING: Seconds = 1.0;
const SETTLING_WITH_NEEDS: Seconds = 10.0;

/// Whether removing it could go wrong even though no program has run.
fn could_hang(object: &Object) -> bool {
    let is_kept = object.body["metadata"]["annotations"]["helm.sh/resource-policy"] == "keep";
    !leftovers::foreign_finalizers(&object.body).is_empty() || (is_kept && rewrite::is_webhook_configuration(object))
}

impl Driver<'_> {
    /// Returns whether the release was removed.
    pub async fn uninstall(&mut self, phase: &InstallPhase<'_>, is_asked_for: bool) -> Result<bool> {
        let has_run =
            self.place.recorder.look(|activity| activity.pods_of(Role::UnderTest).any(|pod| !pod.starts.is_empty()));
        let is_of_interest = is_asked_for || has_run || self.installed.own.objects.iter().any(could_hang);
        if !is_of_interest || !self.progress.is_going_well() {
            return Ok(false);
        }
        self.keep_state_as_evidence().await?;
        self.supervisor.begin_uninstall();
        self.place.recorder.record(Event::UninstallBegan);
        // The cell has its verdict by now, and a fault of ours here must not cost it that.
        let removal = self.remove(phase, has_run && !is_asked_for).await;
        let removal =
            removal.unwrap_or_else(|fault| Removal { fault: Some(format!("{fault:#}")), ..Removal::default() });
        self.place.recorder.record(Event::Uninstalled(removal));
        Ok(true)
    }

    async fn remove(&mut self, phase: &InstallPhase<'_>, deletes_custom_resources: bool) -> Result<Removal> {
        if deletes_custom_resources {
            self.delete_what_scenarios_made().await?;
        }
        let (rewrite, mut removal) = (self.rewrite(phase, phase.run.as_ref()).await?, Removal::default());
        let (began, mut own) = (self.place.recorder.now(), BTreeSet::new());
        for object in self.installed.own.objects.clone().iter().filter(|it| could_hang(it)) {
            own.extend(self.path_of(object, phase.loaded.row.namespace()).await?.map(|(path, _)| path));
        }
        let backends = leftovers::with_backends(self.place.cluster).await?;
        for source in phase.loaded.sources.iter().rev() {
            removal.refusals.extend(self.installer(phase, &rewrite).uninstall(source).await?);
        }
        removal.leftovers =
            self.await_leftovers(Suspects { with_finalizers: own, made: BTreeSet::new(), backends }).await?;
        for hook in
            self.installed.own.hooks.iter().filter(|it| {
                Hook::of(&it.body).is_some_and(|hook| hook.runs_at(&[Stage::PreDelete, Stage::PostDelete]))
            })
        {
            let Some(hook) = workload_of(hook) else { continue };
            let has_run = |activity: &Activity<'_>| {
                activity
                    .pods
                    .iter()
                    .any(|pod| pod.info.workload == hook && pod.created > began && !pod.starts.is_empty())
            };
            removal.unrun_hooks.extend((!self.place.recorder.look(has_run)).then(|| hook.to_string()));
        }
        Ok(removal)
    }

    /// A user deletes their custom resources before the operator, and lets it release them.
    async fn delete_what_scenarios_made(&self) -> Result<()> {
        let (api, since) =
            (self.place.cluster.api(), self.progress.beginnings.first().copied().unwrap_or(f64::INFINITY));
        let paths = self.place.recorder.look(|activity| {
            let held = Suspects::finalized_by_operator(activity);
            let is_made = |it: &Request| it.user == Request::ADMINISTRATOR && it.code == 201 && !it.is_dry_run();
            let made = activity.requests.iter().filter(|(at, it)| *at >= since && is_made(it)).map(|(_, it)| it);
            let needs_operator =
                |it: &&&Request| !apis::is_built_in(&it.api_version) || held.contains(&it.object_path());
            BTreeSet::from_iter(made.filter(needs_operator).map(|it| it.object_path()))
        });
        for path in &paths {
            api.delete(path, None).await?;
        }
        leftovers::await_release(api, &Vec::from_iter(paths)).await.map(drop)
    }

    /// Returns as soon as nothing is left, or else once nothing is running that could still remove it.
    async fn await_leftovers(&self, mut suspects: Suspects) -> Result<Vec<Leftover>> {
        let (api, began, mut ended) = (self.place.cluster.api(), self.place.recorder.now(), None);
        loop {
            self.supervisor.catch_up().await?;
            let (pods, has_needs) = self.place.recorder.look(|activity| {
                suspects.add_from(activity);
                let running = activity
                    .pods_of(Role::UnderTest)
                    .filter(|pod| pod.info.workload.is_long_running() && !pod.starts.is_empty());
                let path = |pod: &kubematrix_model::timeline::PodActivity<'_>| {
                    format!("/api/v1/namespaces/{}/pods/{}", pod.info.namespace, pod.info.name)
                };
                (Vec::from_iter(running.map(path)), activity.pods_of(Role::Needed).any(|pod| pod.is_serving()))
            });
            let (left, now) = (suspects.leftovers(api).await?, self.place.recorder.now());
            let settling = if has_needs { SETTLING_WITH_NEEDS } else { SETTLING };
            if left.is_empty() || ended.is_some_and(|ended| now - ended > settling) || now - began > SHUTDOWN_LIMIT {
                return Ok(left);
            }
            let mut has_ended = true;
            for pod in &pods {
                has_ended &= api.get(pod).await?.code == 404;
            }
            ended = ended.or(has_ended.then_some(now));
            kubematrix_api::pause(200).await;
        }
    }
}
