//! The few changes made to manifests on their way to the server. A [`Rewrite`] is plain data, so that the same one
//! serves files and, as Helm's post-renderer, charts.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    json::{Fields, items_mut},
    manifest::Object,
};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Rewrite {
    /// The operator does not run, so nothing may wait on what it would serve.
    pub defuse: bool,
}

pub fn is_webhook_configuration(object: &Object) -> bool {
    object.group() == "admissionregistration.k8s.io" && object.kind().ends_with("WebhookConfiguration")
}

fn converts_by_webhook(object: &Object) -> bool {
    object.is_crd() && object.body.text("/spec/conversion/strategy") == "Webhook"
}

pub fn is_aggregated_api(object: &Object) -> bool {
    object.is("apiregistration.k8s.io", "APIService") && object.body["spec"]["service"].is_object()
}

impl Rewrite {
    /// Whether it is judged without ever being called.
    pub fn idles(&self, object: &Object) -> bool {
        self.defuse && (is_webhook_configuration(object) || converts_by_webhook(object) || is_aggregated_api(object))
    }

    /// Whether [`Rewrite::apply`] takes away something that the server has yet to judge.
    pub fn hides_part_of(&self, object: &Object) -> bool {
        self.defuse && converts_by_webhook(object)
    }

    pub fn apply(&self, original: &Object) -> Object {
        let mut object = original.clone();
        if self.defuse && is_webhook_configuration(original) {
            items_mut(object.edit(), "/webhooks").for_each(select_nothing);
        }
        if self.hides_part_of(original) {
            object.edit()["spec"]["conversion"] = json!({"strategy": "None"});
        }
        object
    }
}

/// Adds a condition that no object meets. All that the author wrote is still there for the server to judge.
fn select_nothing(webhook: &mut Value) {
    if matches!(webhook["objectSelector"], Value::Null | Value::Object(_)) {
        let mut conditions = webhook.items("/objectSelector/matchExpressions").to_vec();
        conditions.push(json!({"key": "kubematrix.invalid/operator-runs", "operator": "Exists"}));
        webhook["objectSelector"]["matchExpressions"] = conditions.into();
    }
}
