//! Certificates and kubeconfigs made for one cluster. An [`Authority`] lives only in memory.

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DistinguishedName, DnType, ExtendedKeyUsagePurpose, IsCa,
    KeyPair, KeyUsagePurpose,
};
use serde_json::{Value, json};

pub struct Authority(CertifiedIssuer<'static, KeyPair>);

/// A certificate and its key, as PEM.
pub struct Identity {
    pub certificate: String,
    pub key: String,
}

#[derive(Default)]
pub struct CertificateRequest<'a> {
    /// The common name.
    pub name: &'a str,
    pub organizations: Vec<&'a str>,
    /// DNS names and IP addresses.
    pub hosts: Vec<&'a str>,
    pub uris: Vec<&'a str>,
    pub is_authority: bool,
}

/// The API server verifies a client's certificate on every request. With rcgen's default curve, P-384, that is a third of
/// an old server's work.
pub fn new_key() -> Result<KeyPair> {
    Ok(KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?)
}

fn parameters(name: &str, hosts: &[&str]) -> Result<CertificateParams> {
    let mut parameters = CertificateParams::new(hosts.iter().map(|&host| host.to_owned()).collect::<Vec<_>>())?;
    parameters.distinguished_name = DistinguishedName::new();
    parameters.distinguished_name.push(DnType::CommonName, name);
    Ok(parameters)
}

impl Authority {
    pub fn new(name: &str) -> Result<Self> {
        Self::with_key(name, &new_key()?.serialize_pem())
    }

    /// An authority with a given key. Two with the same name and key trust each other's certificates.
    pub fn with_key(name: &str, key: &str) -> Result<Self> {
        let mut parameters = parameters(name, &[])?;
        parameters.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        parameters.key_usages = vec![KeyUsagePurpose::KeyCertSign, KeyUsagePurpose::DigitalSignature];
        Ok(Self(CertifiedIssuer::self_signed(parameters, KeyPair::from_pem(key)?)?))
    }

    pub fn key(&self) -> String {
        self.0.key().serialize_pem()
    }

    pub fn certificate(&self) -> String {
        self.0.pem()
    }

    /// An identity that serves `hosts` and can also be a client, as the user `name` in `group`.
    pub fn issue(&self, name: &str, group: Option<&str>, hosts: &[&str]) -> Result<Identity> {
        let request = CertificateRequest {
            name,
            organizations: group.into_iter().collect(),
            hosts: hosts.to_vec(),
            ..CertificateRequest::default()
        };
        let key = new_key()?;
        Ok(Identity { certificate: self.sign(&request, &key)?, key: key.serialize_pem() })
    }

    /// A certificate for `key`, as PEM, that is good for both servers and clients.
    pub fn sign(&self, request: &CertificateRequest<'_>, key: &KeyPair) -> Result<String> {
        let mut parameters = parameters(request.name, &request.hosts)?;
        for organization in &request.organizations {
            parameters.distinguished_name.push(DnType::OrganizationName, *organization);
        }
        for uri in &request.uris {
            parameters.subject_alt_names.push(rcgen::SanType::URI((*uri).try_into()?));
        }
        parameters.key_usages = vec![KeyUsagePurpose::DigitalSignature, KeyUsagePurpose::KeyEncipherment];
        if request.is_authority {
            parameters.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
            parameters.key_usages.push(KeyUsagePurpose::KeyCertSign);
        }
        parameters.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth, ExtendedKeyUsagePurpose::ClientAuth];
        // Python's strict verification insists on it.
        parameters.use_authority_key_identifier_extension = true;
        Ok(parameters.signed_by(key, &self.0)?.pem())
    }
}

impl Identity {
    /// As the `user` of a kubeconfig.
    pub fn user(&self) -> Value {
        json!({"client-certificate-data": encode(&self.certificate), "client-key-data": encode(&self.key)})
    }
}

/// A bearer token that nobody can guess.
pub fn new_token() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)?;
    Ok(hex::encode(bytes))
}

pub fn encode(bytes: impl AsRef<[u8]>) -> String {
    BASE64_STANDARD.encode(bytes)
}

pub fn kubeconfig(port: u16, authority: &str, user: Value, namespace: &str) -> String {
    let cluster =
        json!({"server": format!("https://127.0.0.1:{port}"), "certificate-authority-data": encode(authority)});
    let context = json!({"cluster": "kubematrix", "user": "kubematrix", "namespace": namespace});
    let config = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "kubematrix", "cluster": cluster}],
        "users": [{"name": "kubematrix", "user": user}],
        "contexts": [{"name": "kubematrix", "context": context}],
        "current-context": "kubematrix",
    });
    format!("{config:#}\n")
}
