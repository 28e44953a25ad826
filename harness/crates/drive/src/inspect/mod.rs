//! Looking over what a row has installed, for the troubles that storing its objects does not show. The [`Inspector`]
//! asks the server, with dry runs and reads, and reports what it said.

use kubematrix_inputs::config::Row;
use kubematrix_model::{
    Object, ObjectRef,
    hook::Hook,
    json::Fields,
    timeline::{Concern, Problem},
    version::Minor,
};

pub use self::{
    backends::unreadable_versions,
    quotas::{is_limit, put_in_force},
};
use crate::install::{Installation, apply::Applier};

mod backends;
mod charts;
mod constraints;
mod installers;
mod passwords;
mod pod;
mod pods;
mod quotas;
mod stored_versions;
mod supply;

pub struct Inspector<'a> {
    pub cluster: &'a dyn kubematrix_cluster::Cluster,
    pub applier: &'a mut Applier,
    pub row: &'a Row,
    pub minor: Minor,
    pub platform: &'a kubematrix_model::Platform,
    /// Its programs are to run.
    pub runs: bool,
    /// The objects of the rows that it needs.
    pub needed: &'a [Object],
    /// The objects and hooks of the release that it is upgraded from.
    pub earlier: Vec<Object>,
    /// What that release has in its charts' `crds` directories.
    pub earlier_crds: Vec<&'a Object>,
}

impl Inspector<'_> {
    fn namespace_of<'o>(&'o self, object: &'o Object) -> &'o str {
        Some(object.body.namespace()).filter(|it| !it.is_empty()).unwrap_or(self.row.namespace())
    }

    fn concern(&self, done: &Installation, object: &Object, problem: Problem) -> Concern {
        let chart = done.chart_of(object);
        let is_helms = chart.is_some() || kubematrix_inputs::manifest::release::is_stored_hook(object);
        let hook = Hook::of(&object.body).filter(|_| is_helms);
        let is_upgrade = chart.is_some_and(|chart| chart.is_upgrade);
        let spec = &object.body["spec"];
        let sent = done.submission_for(object).map(|submission| submission.object.clone());
        Concern {
            object: sent.unwrap_or_else(|| ObjectRef::of(&object.body)),
            origin: object.origin.clone(),
            is_idle: spec["replicas"] == 0
                || spec["suspend"] == true
                || hook.as_ref().is_some_and(|hook| !hook.is_due(is_upgrade)),
            hook: hook.map(|hook| hook.events.to_owned()),
            problem,
        }
    }
}
