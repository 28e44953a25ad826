//! Runs a scenario's steps in a cluster. A [`Player`] stops at the first step that does not hold.

mod command;
mod expect;
mod reject;

use std::{path::Path, time::Duration};

use anyhow::Result;
use kubematrix_api::Resource;
use kubematrix_cluster::Cluster;
use kubematrix_host::files;
use kubematrix_inputs::{
    plan::cell::ScenarioPhase,
    scenario::{Action, NAMESPACE_TOKEN, Step, matcher::Expectation},
};
use kubematrix_model::{
    Object, Origin, apis,
    json::rewrite_strings,
    manifest::is_admission_policy,
    record::TestResult,
    timeline::{Event, Miss, MissKind, Outcome, Seconds, Submission},
};
use serde_json::{Value, json};

use crate::{
    Recorder,
    install::{
        apply::{Applier, Sending, namespace_of},
        in_order, workload,
    },
};

/// What happened during a scenario.
#[derive(Default)]
pub struct Played {
    pub submissions: Vec<Submission>,
    pub miss: Option<Miss>,
    pub tests: Vec<TestResult>,
}

impl Played {
    pub fn has_failed(&self) -> bool {
        self.miss.is_some() || self.submissions.iter().any(|submission| !submission.is_accepted())
    }
}

pub struct Player<'a> {
    pub cluster: &'a dyn Cluster,
    pub recorder: &'a Recorder,
    pub applier: &'a mut Applier,
    pub phase: &'a ScenarioPhase<'a>,
    /// For the files of scripts.
    pub directory: &'a Path,
    /// Images that the nodes have and cannot pull.
    pub loaded_images: Vec<String>,
    pub step_began: Seconds,
    pub played: Played,
}

impl Player<'_> {
    pub async fn play(&mut self) -> Result<()> {
        if let Some(refusal) = self.applier.ensure_namespace(&self.phase.namespace).await? {
            let namespace =
                json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": self.phase.namespace}});
            let origin = Origin { file: files::shown(&self.phase.scenario.file), line: 1 };
            self.note(Submission::new(&namespace, &origin, Outcome::Refused(refusal)));
            return Ok(());
        }
        for step in &self.phase.steps {
            self.step_began = self.recorder.now();
            self.step(step).await?;
            if self.played.has_failed() {
                break;
            }
        }
        Ok(())
    }

    fn note(&mut self, submission: Submission) {
        self.recorder.record(Event::StepSent(submission.clone().into()));
        self.played.submissions.push(submission);
    }

    fn miss(&mut self, origin: &Origin, kind: MissKind, quote: String) {
        self.played.miss = Some(Miss { origin: origin.clone(), began: self.step_began, quote, kind });
    }

    async fn step(&mut self, step: &Step) -> Result<()> {
        let origin = &step.origin;
        match &step.action {
            Action::Apply(objects) => self.apply(objects).await,
            Action::Reject { objects, message, within } => {
                self.reject(objects, message.as_deref(), *within, origin).await
            }
            Action::Delete(objects) => self.delete(objects, origin).await,
            Action::Patch(objects) => self.patch(objects).await,
            Action::Expect { expectation, within, hold } => self.expect(expectation, (*within, *hold), origin).await,
            Action::Run { script, within, junit } => self.run(script, *within, junit.as_deref(), origin).await,
            // The plan cuts a scenario at these steps.
            Action::Upgrade | Action::Uninstall => anyhow::bail!("{origin}: this step cannot be played here"),
        }
    }

    fn bind(&self, object: &Object) -> Object {
        let mut object = object.clone();
        rewrite_strings(object.edit(), &|text| text.replace(NAMESPACE_TOKEN, &self.phase.namespace));
        workload::use_loaded(&mut object, &self.loaded_images);
        object
    }

    /// An object's resource, or `None` once its absence is recorded.
    async fn resolve(&mut self, object: &Object, patience: Duration) -> Result<Option<Resource>> {
        let (api_version, kind) = (object.api_version(), object.kind());
        let mut resource = self.applier.resolve(api_version, kind).await?;
        // The operator or a script may be making its CRD right now.
        if resource.is_none() && !apis::is_built_in(api_version) {
            resource = kubematrix_host::poll(patience, || self.cluster.api().resource(api_version, kind)).await?;
        }
        if resource.is_none() {
            let submission = self.applier.not_served(object).await?;
            self.note(submission);
        }
        Ok(resource)
    }

    async fn send(&mut self, object: &Object, dry_run: bool) -> Result<Option<Submission>> {
        if self.resolve(object, Duration::from_secs(3)).await?.is_none() {
            return Ok(None);
        }
        self.applier
            .apply(object, Sending { mode: self.phase.apply, namespace: &self.phase.namespace, dry_run })
            .await
            .map(Some)
    }

    async fn apply(&mut self, objects: &[Object]) -> Result<()> {
        for object in in_order(objects) {
            if let Some(submission) = self.send(&self.bind(object), false).await? {
                self.note(submission);
            }
        }
        if objects.iter().any(is_admission_policy) {
            self.cluster.api().await_admission_policies().await?;
        }
        if objects.iter().any(Object::is_crd) {
            self.applier.crds.settle(true).await?.into_iter().for_each(|submission| self.note(submission));
            self.cluster.refresh_controllers().await?;
        }
        Ok(())
    }

    async fn delete(&mut self, objects: &[Object], origin: &Origin) -> Result<()> {
        self.applier.forget_namespaces();
        for object in in_order(objects).into_iter().rev() {
            let object = self.bind(object);
            let Some(resource) = self.resolve(&object, Duration::ZERO).await? else { break };
            let namespace = namespace_of(&object.body, &resource, &self.phase.namespace);
            // With `generateName`, it is whatever this scenario's `apply` made of it.
            let made = self
                .played
                .submissions
                .iter()
                .rfind(|it| it.object.kind == object.kind() && it.object.name == object.reference().name);
            let name = made.and_then(|it| it.created.clone()).unwrap_or_else(|| object.reference().name);
            let reply = self.applier.api.delete(&resource.object(namespace, &name), None).await?;
            if !reply.is_success() {
                self.miss(origin, MissKind::NotDeleted(object.reference()), reply.refusal().message);
                break;
            }
        }
        Ok(())
    }

    async fn patch(&mut self, objects: &[Object]) -> Result<()> {
        for object in objects {
            let object = self.bind(object);
            let Some(resource) = self.resolve(&object, Duration::ZERO).await? else { break };
            let submission = self.applier.patch(&object, &resource, &self.phase.namespace).await?;
            self.note(submission);
        }
        Ok(())
    }

    async fn expect(&mut self, expectation: &Expectation, limits: (Duration, Duration), origin: &Origin) -> Result<()> {
        // A real Pod takes its grace period to go.
        let grace =
            Duration::from_secs(if expectation.is_absence() && self.cluster.capabilities().runs_pods { 45 } else { 0 });
        let (mut expectation, limits) = (expectation.in_namespace(&self.phase.namespace), (limits.0 + grace, limits.1));
        let object = Object { body: expectation.pattern.clone().into(), origin: origin.clone() };
        if expectation.is_absence() && self.is_gone(&object).await? {
            return Ok(());
        }
        let Some(resource) = self.resolve(&object, limits.0).await? else { return Ok(()) };
        let namespace = namespace_of(&object.body, &resource, &self.phase.namespace);
        if let Some(metadata) = expectation.pattern.get_mut("metadata").and_then(Value::as_object_mut) {
            metadata.remove("namespace");
        }
        self.wait_for(&expectation, &resource, namespace, limits, origin).await?;
        // Its CRD may have gone during the wait.
        if self.played.miss.is_some() && expectation.is_absence() && self.is_gone(&object).await? {
            self.played.miss = None;
        }
        Ok(())
    }

    /// Whether the kind is known to exist, so that it is not a typing mistake, but this server serves no version of it.
    async fn is_gone(&self, object: &Object) -> Result<bool> {
        let (api, api_version, kind) = (&self.applier.api, object.api_version(), object.kind());
        let is_real = apis::lifetime(api_version, kind).is_some() || self.applier.crds.has_seen(api_version, kind);
        Ok(is_real
            && api.resource(api_version, kind).await?.is_none()
            && api.versions_serving(object.group(), kind).await?.is_empty())
    }
}
