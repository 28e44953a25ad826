//! A validating webhook that the operator registers by itself at start-up, with a certificate of its own making.

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use http::Method;
use kube::Client;
use serde_json::json;

use crate::{
    cluster::{send, was_answered},
    settings::has_fault,
};

const NAME: &str = "sample-operator";

/// A certificate and its key, as PEM.
pub fn certificate() -> Result<(String, String)> {
    let host = if has_fault("wrong-certificate") { "localhost".to_owned() } else { format!("{NAME}.{NAME}.svc") };
    let made = rcgen::generate_simple_self_signed([host])?;
    Ok((made.cert.pem(), made.signing_key.serialize_pem()))
}

pub async fn register(client: &Client, certificate: &str) -> Result<()> {
    if has_fault("admission-off") {
        return Ok(());
    }
    let service = if has_fault("wrong-service") { "gone" } else { NAME };
    let configuration = json!({"metadata": {"name": NAME}, "webhooks": [{
        "name": "validate.sample.kubematrix.dev",
        "clientConfig": {
            "service": {"namespace": NAME, "name": service, "path": "/validate"},
            "caBundle": BASE64_STANDARD.encode(certificate),
        },
        "rules": [{"apiGroups": ["sample.kubematrix.dev"], "apiVersions": ["v1"], "resources": ["widgets"], "operations": ["CREATE", "UPDATE"]}],
        "failurePolicy": if has_fault("fails-open") { "Ignore" } else { "Fail" },
        "timeoutSeconds": if has_fault("never-answers") { 2 } else { 10 },
        "sideEffects": "None",
        "admissionReviewVersions": ["v1", "v1beta1"],
    }]});
    let version = if has_fault("registers-v1beta1") { "v1beta1" } else { "v1" };
    let path = format!("/apis/admissionregistration.k8s.io/{version}/validatingwebhookconfigurations");
    let mut stored = send(client, Method::POST, &path, &configuration).await;
    if was_answered(&stored, 409) {
        stored = send(client, Method::PATCH, &format!("{path}/{NAME}"), &configuration).await;
    }
    stored.map(drop).context("cannot register the webhook")
}
