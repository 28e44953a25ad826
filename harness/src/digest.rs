//! SHA-256 digests of bytes and files, in hexadecimal.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

pub fn digest_of(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

pub fn file_digest(path: &Path) -> io::Result<String> {
    let (mut file, mut hasher, mut buffer) = (File::open(path)?, Sha256::new(), vec![0; 256 << 10]);
    while let read @ 1.. = file.read(&mut buffer)? {
        hasher.update(&buffer[..read]);
    }
    Ok(hex::encode(hasher.finalize()))
}

/// A digest of the contents of files, and of their paths from `directory`.
pub fn files_digest(files: &[PathBuf], directory: &Path) -> String {
    let line = |file: &PathBuf| {
        let name = file.strip_prefix(directory).unwrap_or(file).display();
        format!("{name} {}\n", file_digest(file).unwrap_or_default())
    };
    digest_of(files.iter().map(line).collect::<String>().as_bytes())
}
