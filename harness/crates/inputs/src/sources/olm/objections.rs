//! Why OLM would refuse a bundle on any cluster. The rules are those of `pkg/controller/operators/olm/requirements.go` and
//! `pkg/controller/install/webhook.go` in operator-framework/operator-lifecycle-manager.

use std::collections::HashSet;

use kubematrix_model::json::Fields;
use serde_json::Value;

use crate::sources::olm::Bundle;

impl Bundle {
    pub fn objections(&self) -> Vec<String> {
        let spec = &self.csv.body["spec"];
        let mut objections = Vec::from_iter(unreadable_version(spec));
        objections.extend(spec.items("/customresourcedefinitions/owned").iter().filter_map(|it| self.missing_crd(it)));
        let mut names = HashSet::new();
        for webhook in spec.items("/webhookdefinitions") {
            let name = webhook.text("/generateName");
            let repeated = (!names.insert(name)).then_some("another has the same generateName");
            let why = repeated
                .or_else(|| webhook.items("/rules").iter().find_map(forbidden_rule))
                .or_else(|| conversion(spec, webhook));
            objections.extend(why.map(|why| format!("OLM refuses the webhook {name}: {why}")));
        }
        objections
    }

    fn missing_crd(&self, owned: &Value) -> Option<String> {
        let (name, version) = (owned.text("/name"), owned.text("/version"));
        let Some(crd) = self.objects.iter().find(|it| it.is_crd() && it.body.name() == name) else {
            return Some(format!("it owns the CRD {name}, which is not in the bundle"));
        };
        let is_served = crd.body["spec"]["version"] == version
            || crd.body.items("/spec/versions").iter().any(|it| it["name"] == version && it["served"] == true);
        (!is_served).then(|| {
            format!("it owns {version} of the CRD {name}, which does not serve that version, so OLM waits for ever")
        })
    }
}

fn unreadable_version(spec: &Value) -> Option<String> {
    let least = spec
        .get("minKubeVersion")
        .map(|it| it.as_str().map_or(it.to_string(), str::to_owned))
        .filter(|it| !it.is_empty())?;
    let has_three_parts = kubematrix_model::prose::pattern!(r"^v?\d+\.\d+\.\d+([-+].*)?$").is_match(&least);
    (!has_three_parts)
        .then(|| format!("OLM cannot read its minKubeVersion, {least}, which needs three parts, as 1.25.0 has"))
}

fn forbidden_rule(rule: &Value) -> Option<&'static str> {
    let lists = |list: &str, word: &str| rule[list].items("").iter().any(|it| it == word);
    let covers_webhooks =
        ["*", "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"].iter().any(|it| lists("resources", it));
    if lists("apiGroups", "*") {
        Some("a rule covers every API group")
    } else if lists("apiGroups", "operators.coreos.com") {
        Some("a rule covers OLM's own API group")
    } else {
        (lists("apiGroups", "admissionregistration.k8s.io") && covers_webhooks)
            .then_some("a rule covers webhook configurations")
    }
}

fn conversion(spec: &Value, webhook: &Value) -> Option<&'static str> {
    let is_wrong = |mode: &Value| (mode["type"] == "AllNamespaces") != (mode["supported"] == true);
    let is_owned = |name: &Value| spec.items("/customresourcedefinitions/owned").iter().any(|it| it["name"] == *name);
    if webhook["type"] != "ConversionWebhook" {
        None
    } else if spec.items("/installModes").iter().any(is_wrong) {
        Some("with a conversion webhook, AllNamespaces has to be the only install mode")
    } else {
        (!webhook.items("/conversionCRDs").iter().all(is_owned))
            .then_some("it converts a CRD that the operator does not own")
    }
}

#[cfg(test)]
mod tests {
    use kubematrix_model::json::overlay;
    use serde_json::json;

    use super::*;

    fn objections(change: Value) -> Vec<String> {
        let webhook = json!({"type": "ConversionWebhook", "generateName": "c", "conversionCRDs": ["a.b.c"]});
        let mut csv = json!({"apiVersion": "operators.coreos.com/v1alpha1", "kind": "ClusterServiceVersion", "metadata": {"name": "a"}, "spec": {
            "minKubeVersion": "v1.20.0",
            "install": {"spec": {"deployments": [{"name": "a"}]}},
            "installModes": [{"type": "AllNamespaces", "supported": true}, {"type": "OwnNamespace", "supported": false}],
            "customresourcedefinitions": {"owned": [{"name": "a.b.c", "version": "v1"}]},
            "webhookdefinitions": [webhook],
        }});
        overlay(&mut csv["spec"], &change);
        let versions = json!([{"name": "v1", "served": true}, {"name": "v0", "served": false}]);
        let crd = json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "a.b.c"}, "spec": {"versions": versions}});
        Bundle::new(crate::manifest::parse(&format!("{csv}\n---\n{crd}"), "").unwrap(), "a").unwrap().objections()
    }

    #[test]
    fn each_of_olms_rules_objects_alone() {
        assert_eq!(objections(json!({})), [""; 0]);
        for change in [
            json!({"minKubeVersion": 1.2}),
            json!({"installModes": [{"type": "AllNamespaces", "supported": true}, {"type": "OwnNamespace", "supported": true}]}),
            json!({"customresourcedefinitions": {"owned": [{"name": "a.b.c", "version": "v0"}]}}),
            json!({"webhookdefinitions": [{"generateName": "a"}, {"generateName": "a"}]}),
            json!({"webhookdefinitions": [{"rules": [{"apiGroups": ["admissionregistration.k8s.io"], "resources": ["*"]}]}]}),
        ] {
            assert_eq!(objections(change.clone()).len(), 1, "{change}");
        }
    }
}
