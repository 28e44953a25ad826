//! The objects and repositories that a deployer can look into while it follows an object.

use std::{cell::Cell, collections::BTreeMap};

use kubematrix_model::{Object, json::Fields};

use crate::{discover::repository::Repository, sources::load::Loader};

/// Objects by kind and name, each with the number of the application that installs it.
#[derive(Default)]
pub struct Catalog(BTreeMap<String, BTreeMap<String, Vec<(usize, Object)>>>);

impl Catalog {
    pub fn add(&mut self, application: usize, object: &Object) {
        let of_kind = self.0.entry(object.kind().to_owned()).or_default();
        of_kind.entry(object.body.name().to_owned()).or_default().push((application, object.clone()));
    }

    /// An object with no namespace gets it from elsewhere, and so may be in any.
    fn named(&self, kind: &str, namespace: &str, name: &str) -> impl Iterator<Item = &(usize, Object)> {
        let all = self.0.get(kind).and_then(|of_kind| of_kind.get(name)).into_iter().flatten();
        all.filter(move |(_, it)| namespace.is_empty() || [namespace, ""].contains(&it.body.namespace()))
    }

    fn all(&self, kind: &str) -> impl Iterator<Item = &Object> {
        self.0.get(kind).into_iter().flat_map(BTreeMap::values).flatten().map(|(_, object)| object)
    }
}

/// What following one object may draw on.
pub struct Scope<'a> {
    pub repository: &'a Repository,
    pub loader: &'a Loader<'a>,
    /// What its cluster is known to hold so far.
    pub cluster: &'a Catalog,
    /// The application that installs the object.
    pub parent: usize,
    /// Where to look once the cluster has no more to give.
    pub elsewhere: Option<&'a Catalog>,
    /// The deployer looked for something that the cluster may yet get.
    pub has_missed: Cell<bool>,
}

impl Scope<'_> {
    /// An object that is installed with the one being followed comes first. One from elsewhere counts only if no other
    /// of its name has other data.
    pub fn find(&self, kind: &str, namespace: &str, name: &str) -> Option<&Object> {
        let rank = |(parent, it): &&(usize, Object)| (it.body.namespace() != namespace, *parent != self.parent);
        if let Some((_, object)) = self.cluster.named(kind, namespace, name).min_by_key(rank) {
            return Some(object);
        }
        self.has_missed.set(true);
        let (_, first) = self.elsewhere?.named(kind, namespace, name).min_by_key(rank)?;
        let agrees =
            |(_, it): &(usize, Object)| ["data", "stringData"].iter().all(|key| it.body[key] == first.body[key]);
        self.elsewhere?.named(kind, namespace, name).all(agrees).then_some(first)
    }

    pub fn all(&self, kind: &str) -> impl Iterator<Item = &Object> {
        self.has_missed.set(true);
        self.cluster.all(kind).chain(self.elsewhere.into_iter().flat_map(move |it| it.all(kind)))
    }
}
