//! The private key that a cert-manager Certificate asks for in `spec.privateKey`.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{LazyLock, Mutex, PoisonError},
};

use anyhow::Result;
use kubematrix_model::json::Fields;
use rcgen::KeyPair;
use rsa::pkcs8::{EncodePrivateKey, LineEnding, PrivateKeyInfoRef};
use sec1::der::{Decode, Encode};
use serde_json::Value;

#[derive(Clone, Copy)]
pub enum Algorithm {
    Rsa { bits: usize },
    Ecdsa(&'static rcgen::SignatureAlgorithm),
    Ed25519,
}

pub struct PrivateKey {
    pub pair: KeyPair,
    /// The key in the encoding that was asked for, as DER and as PEM.
    pub der: Vec<u8>,
    pub pem: String,
}

impl Algorithm {
    /// With cert-manager's defaults. `None` for a key that we cannot make, such as P-521.
    pub fn of(private_key: &Value) -> Option<Self> {
        match (private_key.text("/algorithm"), private_key.number("/size")) {
            ("" | "RSA", 0) => Some(Self::Rsa { bits: 2048 }),
            ("" | "RSA", bits @ (2048 | 3072 | 4096)) => Some(Self::Rsa { bits: bits as usize }),
            ("ECDSA", 0 | 256) => Some(Self::Ecdsa(&rcgen::PKCS_ECDSA_P256_SHA256)),
            ("ECDSA", 384) => Some(Self::Ecdsa(&rcgen::PKCS_ECDSA_P384_SHA384)),
            ("Ed25519", _) => Some(Self::Ed25519),
            _ => None,
        }
    }

    /// cert-manager's default encoding, `PKCS1`, means each algorithm's traditional form. Ed25519 has none.
    pub fn generate(self, as_pkcs8: bool) -> Result<PrivateKey> {
        let pair = match self {
            Self::Rsa { bits } => KeyPair::try_from(rsa_key(bits)?)?,
            Self::Ecdsa(curve) => KeyPair::generate_for(curve)?,
            Self::Ed25519 => KeyPair::generate_for(&rcgen::PKCS_ED25519)?,
        };
        let info = PrivateKeyInfoRef::from_der(pair.serialized_der())?;
        let (label, der) = match self {
            Self::Rsa { .. } if !as_pkcs8 => ("RSA PRIVATE KEY", info.private_key.as_bytes().to_vec()),
            Self::Ecdsa(_) if !as_pkcs8 => {
                let mut key = sec1::EcPrivateKey::from_der(info.private_key.as_bytes())?;
                key.parameters = Some(info.algorithm.parameters_oid()?.into());
                ("EC PRIVATE KEY", key.to_der()?)
            }
            _ => ("PRIVATE KEY", pair.serialize_der()),
        };
        Ok(PrivateKey { pem: sec1::pem::encode_string(label, LineEnding::LF, &der)?, der, pair })
    }
}

/// As PKCS#8. Making an RSA key takes about a second, so a run makes one of each size.
fn rsa_key(bits: usize) -> Result<Vec<u8>> {
    static KEYS: LazyLock<Mutex<HashMap<usize, Vec<u8>>>> = LazyLock::new(Mutex::default);
    Ok(match KEYS.lock().unwrap_or_else(PoisonError::into_inner).entry(bits) {
        Entry::Occupied(key) => key.get().clone(),
        Entry::Vacant(place) => {
            let key = rsa::PrivateKey::new(&mut getrandom::SysRng, bits)?;
            place.insert(key.to_pkcs8_der()?.as_bytes().to_vec()).clone()
        }
    })
}
