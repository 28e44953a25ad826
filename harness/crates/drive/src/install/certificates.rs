//! A stand-in for cert-manager, in clusters where that does not run. The [`Issuer`] makes a Secret for each
//! Certificate, and fills in the `caBundle` of whatever asks cert-manager's CA injector for one.

use anyhow::Result;
use kubematrix_api::{Api, escape};
use kubematrix_host::{pki, pki::Authority};
use kubematrix_model::{
    Object,
    json::{Fields, items_mut},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::install::keys::Algorithm;

pub const GROUP: &str = "cert-manager.io";
const NAME: &str = "kubematrix in place of cert-manager";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Issuer {
    key: String,
    certificate: String,
    /// The API server's own CA certificate, in base64.
    server_authority: String,
    /// cert-manager's CRDs are installed, so the server can still judge its objects.
    pub crds_are_installed: bool,
    /// The row's namespace, if it stands in for OpenShift's service CA too.
    pub service_ca_for: Option<String>,
}

pub fn is_certificate(object: &Object) -> bool {
    object.is(GROUP, "Certificate")
}

fn annotation<'a>(object: &'a Value, name: &str) -> &'a str {
    object["metadata"]["annotations"][format!("{GROUP}/{name}")].text("")
}

/// What a Certificate asks for that the stand-in cannot make.
pub fn unsupported_request(certificate: &Object) -> Option<String> {
    let spec = &certificate.body["spec"];
    let keystore = spec.entries("/keystores").find(|(_, keystore)| keystore["create"] == true);
    let keystore = keystore.map(|(format, _)| format!("a {format} keystore"));
    let key = Algorithm::of(&spec["privateKey"]).is_none().then(|| format!("the private key {}", spec["privateKey"]));
    let field = ["literalSubject", "otherNames", "nameConstraints"].into_iter().find(|field| !spec[field].is_null());
    keystore.or(key).or(field.map(|field| format!("`{field}`")))
}

impl Issuer {
    pub fn new(server_authority: String) -> Result<Self> {
        let authority = Authority::new(NAME)?;
        Ok(Self {
            key: authority.key(),
            certificate: authority.certificate(),
            server_authority,
            crds_are_installed: false,
            service_ca_for: None,
        })
    }

    /// Whether this is one of cert-manager's objects that no CRD defines. Such an object is not sent to the server.
    pub fn replaces(&self, object: &Object) -> bool {
        !self.crds_are_installed
            && object.group() == GROUP
            && ["Certificate", "Issuer", "ClusterIssuer"].contains(&object.kind())
    }

    /// The Certificate that comes to the same as a Service's request to OpenShift's service CA.
    pub fn serving_certificate(&self, service: &Object) -> Option<Object> {
        let asked = |stage: &str| {
            service.body["metadata"]["annotations"][format!("service.{stage}.openshift.io/serving-cert-secret-name")]
                .as_str()
        };
        let (secret, usual) = asked("beta")
            .or(asked("alpha"))
            .zip(self.service_ca_for.as_deref())
            .filter(|_| service.is("", "Service"))?;
        let host =
            format!("{}.{}.svc", service.body.name(), service.body["metadata"]["namespace"].as_str().unwrap_or(usual));
        let body = json!({"metadata": service.body["metadata"], "spec": {"secretName": secret, "dnsNames": [host, format!("{host}.cluster.local")]}});
        Some(Object { body: body.into(), origin: service.origin.clone() })
    }

    /// The Secret that cert-manager would make for a Certificate. Unless it `is_read` by a program, it gets the kind of key
    /// that is quickest to make.
    pub fn secret(&self, certificate: &Object, is_read: bool) -> Result<Object> {
        let spec = &certificate.body["spec"];
        let algorithm = Algorithm::of(&spec["privateKey"]).filter(|_| is_read).unwrap_or(Algorithm::Ed25519);
        let key = algorithm.generate(spec["privateKey"]["encoding"] == "PKCS8")?;
        let texts = |list: &'static str| spec.items(list).iter().map(|item| item.text(""));
        let request = pki::CertificateRequest {
            name: spec["commonName"].as_str().unwrap_or(certificate.body.name()),
            organizations: texts("/subject/organizations").collect(),
            hosts: texts("/dnsNames").chain(texts("/ipAddresses")).collect(),
            uris: texts("/uris").collect(),
            is_authority: spec["isCA"] == true,
        };
        let signed = Authority::with_key(NAME, &self.key)?.sign(&request, &key.pair)?;
        let mut data = json!({
            "tls.crt": pki::encode(&signed),
            "tls.key": pki::encode(&key.pem),
            "ca.crt": pki::encode(&self.certificate),
        });
        for format in spec.items("/additionalOutputFormats") {
            match format.text("/type") {
                "DER" => data["key.der"] = pki::encode(&key.der).into(),
                "CombinedPEM" => data["tls-combined.pem"] = pki::encode(format!("{}\n{signed}", key.pem)).into(),
                _ => {}
            }
        }
        let mut metadata = json!({"name": spec["secretName"]});
        for (field, value) in spec.entries("/secretTemplate") {
            metadata[field] = value.clone();
        }
        if !certificate.body.namespace().is_empty() {
            metadata["namespace"] = certificate.body.namespace().into();
        }
        let secret = json!({"apiVersion": "v1", "kind": "Secret", "type": "kubernetes.io/tls", "metadata": metadata, "data": data});
        Ok(Object { body: secret.into(), origin: certificate.origin.clone() })
    }

    /// Handles `inject-ca-from` and `inject-apiserver-ca`, whose bundles are known before anything is installed.
    pub fn inject(&self, object: &mut Object) {
        let asks_service_ca = self.service_ca_for.is_some()
            && object.body["metadata"]["annotations"]["service.beta.openshift.io/inject-cabundle"] == "true";
        if asks_service_ca && object.is("", "ConfigMap") {
            object.edit()["data"] = json!({"service-ca.crt": self.certificate});
        } else if asks_service_ca || !annotation(&object.body, "inject-ca-from").is_empty() {
            set_bundle(object.edit(), &pki::encode(&self.certificate));
        } else if annotation(&object.body, "inject-apiserver-ca") == "true" {
            set_bundle(object.edit(), &self.server_authority);
        }
    }
}

pub fn injects_from_secret(object: &Object) -> bool {
    !annotation(&object.body, "inject-ca-from-secret").is_empty()
}

/// Handles `inject-ca-from-secret` for the live object at `path`. The operator may make or renew that Secret at any
/// time, so this is called repeatedly, and does nothing until the Secret exists.
pub async fn inject_from_secret(api: &Api, path: &str) -> Result<()> {
    let live = api.get(path).await?.body;
    let Some((namespace, name)) = annotation(&live, "inject-ca-from-secret").split_once('/') else { return Ok(()) };
    let secret = api.get(&format!("/api/v1/namespaces/{}/secrets/{}", escape(namespace), escape(name))).await?.body;
    let (bundle, mut injected) = (secret["data"]["ca.crt"].text(""), live.clone());
    set_bundle(&mut injected, bundle);
    if annotation(&secret, "allow-direct-injection") == "true" && !bundle.is_empty() && injected != live {
        // After a conflict, the next call tries again.
        api.put(path, &injected).await?;
    }
    Ok(())
}

fn set_bundle(object: &mut Value, bundle: &str) {
    let set = |holder: Option<&mut Value>| {
        if let Some(holder) = holder.filter(|holder| holder.is_object()) {
            holder["caBundle"] = bundle.into();
        }
    };
    match object.text("/kind") {
        "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" => {
            items_mut(object, "/webhooks").for_each(|webhook| set(webhook.get_mut("clientConfig")));
        }
        "CustomResourceDefinition" => {
            set(object.pointer_mut("/spec/conversion/webhook/clientConfig"));
            set(object.pointer_mut("/spec/conversion/webhookClientConfig"));
        }
        "APIService" => set(object.get_mut("spec")),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use base64::{Engine, prelude::BASE64_STANDARD};
    use rustls::pki_types::{PrivateKeyDer, pem::PemObject};

    use super::*;

    fn certificate(spec: Value) -> Object {
        let body =
            json!({"apiVersion": "cert-manager.io/v1", "kind": "Certificate", "metadata": {"name": "a"}, "spec": spec});
        kubematrix_inputs::manifest::parse(&body.to_string(), "").unwrap().remove(0)
    }

    #[test]
    fn keys_have_the_algorithm_and_encoding_that_was_asked_for() {
        for (private_key, label, algorithm) in [
            (json!(null), "RSA PRIVATE KEY", "RSA"),
            (json!({"encoding": "PKCS8"}), "PRIVATE KEY", "RSA"),
            (json!({"algorithm": "ECDSA", "size": 384}), "EC PRIVATE KEY", "ECDSA"),
            (json!({"algorithm": "Ed25519"}), "PRIVATE KEY", "ED25519"),
        ] {
            let formats = json!([{"type": "DER"}, {"type": "CombinedPEM"}]);
            let wanted = certificate(json!({"privateKey": private_key, "additionalOutputFormats": formats}));
            let secret = Issuer::new(String::new()).unwrap().secret(&wanted, true).unwrap();
            let file = |name: &str| BASE64_STANDARD.decode(secret.body["data"][name].text("")).unwrap();
            assert!(file("tls.key").starts_with(format!("-----BEGIN {label}-----").as_bytes()));
            let key = PrivateKeyDer::from_pem_slice(&file("tls.key")).unwrap();
            assert_eq!(key.secret_der(), file("key.der"));
            assert!(file("tls-combined.pem").ends_with(&file("tls.crt")));
            let signer = rustls::crypto::ring::sign::any_supported_type(&key).unwrap();
            assert_eq!(format!("{:?}", signer.algorithm()), algorithm);
        }
    }

    #[test]
    fn what_cannot_be_made_is_named() {
        let request = |spec: Value| unsupported_request(&certificate(spec));
        assert_eq!(request(json!({"keystores": {"jks": {"create": true}}})).unwrap(), "a jks keystore");
        assert!(request(json!({"privateKey": {"algorithm": "ECDSA", "size": 521}})).unwrap().contains("521"));
        assert_eq!(request(json!({"keystores": {"jks": {"create": false}}})), None);
    }
}
