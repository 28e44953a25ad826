//! The objects and repositories that a deployer can look into while it follows an object.

use std::collections::BTreeMap;

use kubematrix_model::{Object, json::Fields};

use crate::{discover::repository::Repository, git::Git};

/// Objects by kind and name.
pub type Catalog = BTreeMap<(String, String), Vec<Object>>;

/// What following one object may draw on.
pub struct Scope<'a> {
    pub repository: &'a Repository,
    pub git: &'a Git,
    /// Those that are installed with the one being followed.
    pub siblings: &'a [Object],
    pub catalog: &'a Catalog,
}

impl Scope<'_> {
    /// An object that is installed with the one being followed comes first. One with no namespace gets it from elsewhere.
    pub fn find(&self, kind: &str, namespace: &str, name: &str) -> Option<&Object> {
        let known = self.catalog.get(&(kind.to_owned(), name.to_owned())).into_iter().flatten();
        let all = self.siblings.iter().filter(|it| it.kind() == kind && it.body.name() == name).chain(known);
        let fits = all.filter(|it| [namespace, ""].contains(&it.body.namespace()) || namespace.is_empty());
        fits.min_by_key(|it| it.body.namespace() != namespace)
    }

    pub fn all(&self, kind: &str) -> impl Iterator<Item = &Object> {
        let known = self.catalog.range((kind.to_owned(), String::new())..).take_while(move |(key, _)| key.0 == kind);
        self.siblings.iter().filter(move |it| it.kind() == kind).chain(known.flat_map(|(_, objects)| objects))
    }
}
