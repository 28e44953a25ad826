//! Storing a CRD is most of a server's work in a cell, as it rebuilds its OpenAPI document each time one comes or goes.
//! Where nothing follows an install, the [`UnusedCrds`] are only sent as dry runs, which validate them just the same.

use std::collections::{HashMap, HashSet};

use kubematrix_model::{Object, json::Fields};

/// A dry run does not meet etcd's limit of 1.5 MiB, so anything that comes near it is stored.
const MOST_BYTES: usize = 1 << 20;

/// By name.
#[derive(Default)]
pub struct UnusedCrds(HashSet<String>);

/// Each word by which a CRD is known in its group. Only a stored CRD shows whether another has taken one of them.
fn names(crd: &Object) -> HashSet<(&str, String)> {
    let words = crd.body.entries("/spec/names").filter(|(key, _)| *key != "categories");
    let words = words.flat_map(|(_, word)| word.items("").iter().chain([word])).filter_map(|word| word.as_str());
    words.map(|word| (crd.body.text("/spec/group"), word.to_lowercase())).collect()
}

impl UnusedCrds {
    /// `objects` are all that the cell installs, those of the needed rows included.
    pub fn among(objects: &[&Object]) -> Self {
        let (crds, mut takers) = (|| objects.iter().filter(|it| it.is_crd()), HashMap::<_, usize>::new());
        crds().flat_map(|crd| names(crd)).for_each(|name| *takers.entry(name).or_default() += 1);
        let used = HashSet::<_>::from_iter(objects.iter().map(|it| (it.group(), it.kind())));
        // An admission policy may read or match any kind.
        let has_policy = objects.iter().any(|it| kubematrix_model::manifest::is_admission_policy(it));
        let is_unused = |crd: &&&Object| {
            !has_policy
                && !used.contains(&(crd.body.text("/spec/group"), crd.body.text("/spec/names/kind")))
                && names(crd).iter().all(|name| takers[name] == 1)
                && crd.body.to_string().len() < MOST_BYTES
        };
        Self(crds().filter(is_unused).map(|crd| crd.body.name().to_owned()).collect())
    }

    pub fn holds(&self, object: &Object) -> bool {
        object.is_crd() && self.0.contains(object.body.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crd_is_stored_if_an_object_uses_it_or_another_shares_a_name() {
        let crd = |kind: &str, short: &str| {
            let spec = format!(
                "{{group: g.test, names: {{kind: {kind}, plural: {kind}s, shortNames: [{short}], categories: [all]}}}}"
            );
            format!(
                "{{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {{name: {kind}}}, spec: {spec}}}\n---\n"
            )
        };
        let text = [crd("Idle", "i"), crd("Used", "u"), crd("One", "x"), crd("Two", "x")].concat();
        let objects =
            crate::manifest::parse(&(text + "{apiVersion: g.test/v2, kind: Used, metadata: {name: a}}"), "").unwrap();
        assert_eq!(UnusedCrds::among(&Vec::from_iter(&objects)).0, ["Idle".to_owned()].into());
    }
}
