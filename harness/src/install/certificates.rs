//! The two things that operators ask of cert-manager, for clusters where it does not run: a Secret for each
//! Certificate, and its CA in whatever asks for that.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::rewrite::{converts_by_webhook, is_aggregated_api, is_webhook_configuration};
use crate::{
    json::{Fields, items_mut},
    manifest::Object,
    pki::{self, Authority},
};

pub const GROUP: &str = "cert-manager.io";
const NAME: &str = "kubematrix in place of cert-manager";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Issuer {
    key: String,
    certificate: String,
    /// cert-manager's CRDs are installed, so its objects can still be judged.
    pub is_served: bool,
}

pub fn is_certificate(object: &Object) -> bool {
    object.is(GROUP, "Certificate")
}

impl Issuer {
    pub fn new() -> Result<Self> {
        let authority = Authority::new(NAME)?;
        Ok(Self { key: authority.key(), certificate: authority.certificate(), is_served: false })
    }

    /// Whether it has nowhere to go.
    pub fn replaces(&self, object: &Object) -> bool {
        !self.is_served
            && object.group() == GROUP
            && ["Certificate", "Issuer", "ClusterIssuer"].contains(&object.kind())
    }

    pub fn secret(&self, certificate: &Object) -> Result<Object> {
        let body = &certificate.body;
        let hosts: Vec<&str> =
            body.items("/spec/dnsNames").iter().chain(body.items("/spec/ipAddresses")).map(|it| it.text("")).collect();
        let identity = Authority::with_key(NAME, &self.key)?.issue(
            body["spec"]["commonName"].as_str().unwrap_or(body.name()),
            None,
            &hosts,
        )?;
        let mut secret = json!({
            "apiVersion": "v1", "kind": "Secret", "type": "kubernetes.io/tls",
            "metadata": {"name": body["spec"]["secretName"]},
            "data": {"tls.crt": pki::encode(identity.certificate), "tls.key": pki::encode(identity.key), "ca.crt": pki::encode(&self.certificate)},
        });
        if !body.namespace().is_empty() {
            secret["metadata"]["namespace"] = body.namespace().into();
        }
        Ok(Object { body: secret.into(), origin: certificate.origin.clone() })
    }

    pub fn inject(&self, object: &mut Object) {
        if !object.body["metadata"]["annotations"][format!("{GROUP}/inject-ca-from")].is_string() {
            return;
        }
        let set = |holder: Option<&mut serde_json::Value>| {
            if let Some(holder) = holder.filter(|holder| holder.is_object()) {
                holder["caBundle"] = pki::encode(&self.certificate).into();
            }
        };
        if is_webhook_configuration(object) {
            items_mut(object.edit(), "/webhooks").for_each(|webhook| set(webhook.get_mut("clientConfig")));
        } else if converts_by_webhook(object) {
            set(object.edit().pointer_mut("/spec/conversion/webhook/clientConfig"));
            set(object.edit().pointer_mut("/spec/conversion/webhookClientConfig"));
        } else if is_aggregated_api(object) {
            set(object.edit().get_mut("spec"));
        }
    }
}
