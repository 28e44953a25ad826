//! The few changes made to manifests on their way to the server. A [`Rewrite`] is plain data, so that the same one
//! serves files and, as Helm's post-renderer, charts.

use kubematrix_inputs::config::RunSettings;
use kubematrix_model::{
    Object,
    json::{Fields, items_mut},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::install::{certificates, certificates::Issuer, service_address, workload};

const NEVER_SET: &str = "kubematrix.invalid/operator-runs";

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Rewrite {
    /// How the row's programs run. Without it nothing answers webhooks, so the server must never call them.
    pub run: Option<RunSettings>,
    /// The image that `run.image` replaces. It is set by [`Rewrite::survey`].
    pub replaced_image: Option<String>,
    /// The images that real nodes are to pull from a mirror, each with its name there.
    pub mirrored: std::collections::BTreeMap<String, String>,
    /// Images that the nodes have and cannot pull.
    pub loaded: Vec<String>,
    /// The operator shares the host's ports, so only one of its Pods may run.
    pub alone: bool,
    /// The cluster has real nodes, and these Pods must stay off them.
    pub park: bool,
    /// How the addresses of Services start, where their range is only our own choice.
    pub own_service_prefix: Option<String>,
    /// Stands in for cert-manager.
    pub issuer: Option<Issuer>,
}

pub fn is_webhook_configuration(object: &Object) -> bool {
    object.group() == "admissionregistration.k8s.io" && object.kind().ends_with("WebhookConfiguration")
}

pub fn converts_by_webhook(object: &Object) -> bool {
    object.is_crd() && object.body.text("/spec/conversion/strategy") == "Webhook"
}

pub fn is_aggregated_api(object: &Object) -> bool {
    object.is("apiregistration.k8s.io", "APIService") && object.body["spec"]["service"].is_object()
}

/// Whether we made this webhook select nothing.
pub fn is_disabled(webhook: &Value) -> bool {
    webhook.items("/objectSelector/matchExpressions").iter().any(|condition| condition["key"] == NEVER_SET)
}

impl Rewrite {
    pub fn disables_webhooks(&self) -> bool {
        self.run.is_none()
    }

    /// Learns from all of a source's objects what no single one shows.
    pub fn survey(&mut self, objects: &[Object]) {
        if let Some(issuer) = &mut self.issuer {
            issuer.crds_are_installed |=
                objects.iter().any(|it| it.is_crd() && it.body["spec"]["group"] == certificates::GROUP);
        }
        let found = self.run.as_ref().and_then(|run| kubematrix_inputs::plan::mark::operator_image(run, objects));
        self.replaced_image = found.or(self.replaced_image.take());
    }

    /// What is sent in an object's place. A Certificate brings its Secret, and cert-manager's own kinds are left out
    /// where nothing defines them.
    pub fn expand(&self, original: &Object) -> anyhow::Result<Vec<Object>> {
        let Some(issuer) = &self.issuer else { return Ok(vec![self.apply(original)]) };
        let certificate =
            certificates::is_certificate(original).then(|| original.clone()).or(issuer.serving_certificate(original));
        let secret = certificate.map(|it| issuer.secret(&it, self.run.is_some())).transpose()?;
        Ok((!issuer.replaces(original)).then(|| self.apply(original)).into_iter().chain(secret).collect())
    }

    /// Whether it is a webhook or an APIService that is installed for the server to validate, and is never called.
    pub fn idles(&self, object: &Object) -> bool {
        self.disables_webhooks()
            && (is_webhook_configuration(object) || converts_by_webhook(object) || is_aggregated_api(object))
    }

    /// Whether [`Rewrite::apply`] removes a part of the object, which the server must then validate separately.
    pub fn hides_part_of(&self, object: &Object) -> bool {
        self.disables_webhooks() && converts_by_webhook(object)
    }

    /// A Service that only our own choice of addresses would refuse, changed to fit.
    pub fn readdressed(&self, object: &Object) -> Option<Object> {
        service_address::fitted(object, self.own_service_prefix.as_ref()?)
    }

    pub fn apply(&self, original: &Object) -> Object {
        let mut object = self.readdressed(original).unwrap_or_else(|| original.clone());
        if self.disables_webhooks() && is_webhook_configuration(original) {
            items_mut(object.edit(), "/webhooks").for_each(select_nothing);
        }
        if self.hides_part_of(original) {
            object.edit()["spec"]["conversion"] = json!({"strategy": "None"});
        }

        self.issuer.iter().for_each(|issuer| issuer.inject(&mut object));
        self.run.iter().for_each(|run| workload::prepare_to_run(run, &mut object, self.alone));
        if let Some((old, new)) = self.replaced_image.as_ref().zip(self.run.as_ref().and_then(|run| run.image.as_ref()))
        {
            workload::replace_image(&mut object, old, new);
        }
        self.mirrored.iter().for_each(|(old, new)| workload::replace_image(&mut object, old, new));
        workload::use_loaded(&mut object, &self.loaded);
        if self.park {
            workload::park(&mut object);
        }
        object
    }
}

/// Adds a condition that no object meets. All that the author wrote is still there for the server to judge.
fn select_nothing(webhook: &mut Value) {
    if matches!(webhook["objectSelector"], Value::Null | Value::Object(_)) {
        let mut conditions = webhook.items("/objectSelector/matchExpressions").to_vec();
        conditions.push(json!({"key": NEVER_SET, "operator": "Exists"}));
        webhook["objectSelector"]["matchExpressions"] = conditions.into();
    }
}
