//! SHA-256 digests of bytes and files, in hexadecimal.

use sha2::{Digest, Sha256};

pub fn digest_of(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}
