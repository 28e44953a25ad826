//! The phase that applies a row's samples, waits for the operator to settle, and records what it made of each.

use std::collections::BTreeMap;

use anyhow::Result;
use kubematrix_inputs::plan::row::LoadedRow;
use kubematrix_model::{
    Role,
    json::Fields,
    prose::{clip, one_line},
    record::{MadeObject, Sample, Samples},
    timeline::{Event, Outcome, Seconds},
};
use serde_json::Value;

use crate::{
    driver::Driver,
    install::{apply::Sending, in_order},
};

/// When every sample is ready, nothing must have changed for this long. Otherwise it is the row's `observe`.
const QUIET: Seconds = 2.0;
const MOST_MADE: usize = 500;

impl Driver<'_> {
    pub async fn apply_samples(&mut self, loaded: &LoadedRow) -> Result<()> {
        if self.progress.halted.is_some() {
            return Ok(());
        }
        // Many operators watch only their own namespace.
        let own = self.installed.workloads.iter().find(|it| it.role == Role::UnderTest && it.is_operator);
        let namespace = own.map_or(loaded.row.namespace(), |it| &it.namespace).to_owned();
        let (began, mut samples) = (self.place.recorder.now(), Vec::new());
        self.progress.beginnings.push(began);
        for object in in_order(loaded.samples_to_apply()) {
            self.place.recorder.learn_from(&object.body);
            let sent = self
                .applier
                .apply(object, Sending { mode: loaded.row.apply, namespace: &namespace, dry_run: false })
                .await?;
            let refusal = match &sent.outcome {
                Outcome::Accepted { .. } => None,
                Outcome::Refused(refusal) => Some(clip(&one_line(&refusal.message), 300)),
                Outcome::NotServed { .. } => Some(format!("{} is not served", object.api_version())),
            };
            let mut stored = object.clone();
            sent.created.iter().for_each(|name| stored.edit()["metadata"]["name"] = name.as_str().into());
            let path = self.path_of(&stored, &namespace).await?.filter(|_| refusal.is_none()).map(|(path, _)| path);
            samples.push((path, Sample { object: object.reference().to_string(), refusal, ..Sample::default() }));
            self.progress.kept.push(sent);
        }
        let seen = self.until_settled(loaded, &samples, began).await?;
        self.place.recorder.record(Event::Sampled(seen));
        Ok(())
    }

    /// Each of `samples` has its path, if the server took it.
    async fn until_settled(
        &self,
        loaded: &LoadedRow,
        samples: &[(Option<String>, Sample)],
        began: Seconds,
    ) -> Result<Samples> {
        let recorder = self.place.recorder;
        let mut seen = self.look_at(samples, began).await?;
        let is_watched = self.supervisor.has_rows() && samples.iter().any(|(path, _)| path.is_some());
        let Some(run) = loaded.row.run.as_ref().filter(|_| is_watched) else { return Ok(seen) };
        let (mut changed, mut was_computing) = (recorder.now(), false);
        loop {
            kubematrix_api::pause(400).await;
            let (latest, is_computing) = (self.look_at(samples, began).await?, self.is_computing());
            // A condition's message may hold a time or a count.
            let differs = latest.unowned != seen.unowned
                || latest
                    .each
                    .iter()
                    .zip(&seen.each)
                    .any(|(a, b)| (&a.conditions, &a.made) != (&b.conditions, &b.made));
            if differs || (is_computing && was_computing) {
                changed = recorder.now();
            }
            (seen, was_computing) = (latest, is_computing);
            let are_ready = seen.each.iter().all(|it| it.refusal.is_some() || it.readiness().is_some());
            let quiet = if are_ready { QUIET } else { run.observe.as_secs_f64() };
            if recorder.now() - changed >= quiet
                || recorder.now() - began > run.within.as_secs_f64()
                || recorder.look(|activity| activity.is_certain_to_fail(Role::UnderTest))
            {
                return Ok(seen);
            }
        }
    }

    /// The objects that the row's programs have created since `began` and that still exist, by UID.
    async fn made_since(&self, began: Seconds) -> Result<BTreeMap<String, Value>> {
        self.supervisor.catch_up().await?;
        let paths = self.place.recorder.look(|activity| {
            let requests = activity.pods_of(Role::UnderTest).flat_map(|pod| pod.requests_between(began, f64::INFINITY));
            let creations = requests
                .filter(|(_, it)| it.code == 201 && it.is_work() && it.subresource.is_empty() && !it.name.is_empty());
            std::collections::BTreeSet::from_iter(creations.map(|(_, it)| it.object_path()))
        });
        let mut made = BTreeMap::new();
        for path in paths.iter().take(MOST_MADE) {
            let reply = self.place.cluster.api().get(path).await?;
            made.extend(reply.is_success().then(|| (reply.body.text("/metadata/uid").to_owned(), reply.body)));
        }
        Ok(made)
    }

    async fn look_at(&self, samples: &[(Option<String>, Sample)], began: Seconds) -> Result<Samples> {
        let mut made = if self.supervisor.has_rows() { self.made_since(began).await? } else { BTreeMap::new() };
        let mut each = Vec::new();
        for (path, sample) in samples {
            let live = match path {
                Some(path) => self.place.cluster.api().get(path).await?.body,
                None => Value::Null,
            };
            let conditions = live
                .items("/status/conditions")
                .iter()
                .map(|it| (it.text("/type").to_owned(), it.text("/status").to_owned()));
            let unready = Sample::READY.iter().filter(|kind| !live.is(kind)).find_map(|kind| live.condition(kind));
            each.push(Sample {
                conditions: conditions.collect(),
                message: clip(&one_line(unready.map_or("", |it| it.text("/message"))), 300),
                made: described(take_dependents(&mut made, &live)),
                ..sample.clone()
            });
        }
        Ok(Samples { each, unowned: described(made.into_values().collect()), ..Samples::default() })
    }
}

/// Takes the objects that `owner` owns out of `made`, and those that they own in turn.
fn take_dependents(made: &mut BTreeMap<String, Value>, owner: &Value) -> Vec<Value> {
    let is_its = |object: &Value| {
        object.items("/metadata/ownerReferences").iter().any(|it| it["uid"] == owner["metadata"]["uid"])
    };
    let direct = Vec::from_iter(made.extract_if(.., |_, object| is_its(object)).map(|(_, object)| object));
    let further = Vec::from_iter(direct.iter().flat_map(|object| take_dependents(made, object)));
    [direct, further].concat()
}

fn described(objects: Vec<Value>) -> Vec<MadeObject> {
    let describe = |it: &Value| MadeObject {
        kind: it.text("/kind").to_owned(),
        name: it.name().to_owned(),
        api_version: it.text("/apiVersion").to_owned(),
    };
    let mut described = Vec::from_iter(objects.iter().map(describe));
    described.sort();
    described
}
