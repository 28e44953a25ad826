//! Looking over what a row has installed, for the troubles that storing its objects does not show. The [`Inspector`]
//! asks the server, with dry runs and reads, and reports what it said.

mod backends;
mod charts;
mod installers;
mod pod;
mod pods;
mod references;
mod supply;

pub use self::backends::unreadable_versions;
use crate::{
    config::Row,
    install::{Installation, apply::Applier, workload::hook_events},
    json::Fields,
    manifest::Object,
    model::{ObjectRef, services_called_by},
    timeline::{Concern, Problem},
    version::Minor,
};

/// The objects without which this one cannot do its work. A namespace is empty where it is the object's own, or none.
pub fn objects_needed_by(object: &Object) -> Vec<ObjectRef> {
    let of_pods = crate::install::workload::pod_template(object).into_iter().flat_map(references::of);
    let of_pods =
        of_pods.map(|it| ObjectRef { kind: it.kind.to_owned(), name: it.name.to_owned(), ..ObjectRef::default() });
    of_pods.chain(services_called_by(&object.body).into_iter().map(|(service, _)| service)).collect()
}

pub struct Inspector<'a> {
    pub cluster: &'a dyn crate::cluster::Cluster,
    pub applier: &'a mut Applier,
    pub row: &'a Row,
    pub minor: Minor,
    pub platform: &'a crate::model::Platform,
    /// Its programs are to run.
    pub runs: bool,
    /// The objects of the rows that it needs.
    pub needed: &'a [Object],
    /// The objects and hooks of the release that it is upgraded from.
    pub earlier: Vec<Object>,
}

impl Inspector<'_> {
    fn namespace_of<'o>(&'o self, object: &'o Object) -> &'o str {
        Some(object.body.namespace()).filter(|it| !it.is_empty()).unwrap_or(self.row.namespace())
    }

    fn concern(&self, done: &Installation, object: &Object, problem: Problem) -> Concern {
        let hook = hook_events(&object.body).filter(|_| done.chart_of(object).is_some());
        let event = if done.chart_of(object).is_some_and(|chart| chart.is_upgrade) { "-upgrade" } else { "-install" };
        let spec = &object.body["spec"];
        let sent = done.attempt_for(object).map(|attempt| attempt.object.clone());
        Concern {
            object: sent.unwrap_or_else(|| ObjectRef::of(&object.body)),
            origin: object.origin.clone(),
            is_idle: spec["replicas"] == 0
                || spec["suspend"] == true
                || hook.is_some_and(|events| !events.contains(event)),
            hook: hook.map(str::to_owned),
            problem,
        }
    }
}
