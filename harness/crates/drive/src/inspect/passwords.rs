//! A Secret that an upgrade changes under a workload that keeps data. A database reads its first password once, and stores it.

use kubematrix_model::{
    Object,
    json::{Fields, containers_of},
    timeline::{Concern, Problem},
    workload::pod_template,
};
use serde_json::Value;

use super::Inspector;
use crate::install::Installation;

/// The keys of Secrets that its variables are read from, as name and key, if it has a claim.
fn variables_beside_a_claim(workload: &Object) -> Vec<(&str, &str)> {
    let Some(pod) = pod_template(workload) else { return Vec::new() };
    let has_claim = !workload.body.items("/spec/volumeClaimTemplates").is_empty()
        || pod.items("/spec/volumes").iter().any(|volume| volume["persistentVolumeClaim"].is_object());
    let sources =
        containers_of(pod).flat_map(|it| it.items("/env")).map(|variable| &variable["valueFrom"]["secretKeyRef"]);
    sources
        .filter(|source| has_claim && source.is_object())
        .map(|source| (source.text("/name"), source.text("/key")))
        .collect()
}

fn value<'a>(objects: &'a [Object], name: &str, key: &str) -> Option<&'a Value> {
    let secret = objects.iter().find(|it| it.is("", "Secret") && it.body.name() == name)?;
    secret.body["data"].get(key).or(secret.body["stringData"].get(key))
}

impl Inspector<'_> {
    pub fn changed_passwords(&self, done: &Installation) -> Vec<Concern> {
        let mut concerns = Vec::new();
        for workload in &done.objects {
            for (name, key) in variables_beside_a_claim(workload) {
                if value(&self.earlier, name, key)
                    .zip(value(&done.objects, name, key))
                    .is_some_and(|(old, new)| old != new)
                {
                    concerns.push(self.concern(
                        done,
                        workload,
                        Problem::SecretChanged { name: name.to_owned(), key: key.to_owned() },
                    ));
                }
            }
        }
        concerns
    }
}
