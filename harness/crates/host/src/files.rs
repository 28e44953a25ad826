//! Reading files within a limit, and naming them in messages.

use std::{
    fs,
    fs::File,
    io,
    io::Read,
    path::{Path, PathBuf},
};

use kubematrix_model::{digest::digest_of, fault::BadInput};
use sha2::{Digest, Sha256};

pub const MOST_BYTES: u64 = 128 << 20;

/// A path as messages and results show it: relative to the working directory where it lies inside.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path: PathBuf = path.strip_prefix(here).unwrap_or(path).components().collect();
    match path.strip_prefix(".").unwrap_or(&path).display().to_string() {
        shown if shown.is_empty() => ".".to_owned(),
        shown => shown,
    }
}

fn read_with<T>(path: &Path, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> Result<T, BadInput> {
    let read = || {
        let file = fs::File::open(path)?;
        if file.metadata()?.len() > MOST_BYTES {
            return Err(io::Error::other(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20)));
        }
        read(&mut file.take(MOST_BYTES))
    };
    read().map_err(|error| BadInput::of(format!("{}: cannot read it: {error}", shown(path))))
}

pub fn read_text(path: &Path) -> Result<String, BadInput> {
    read_with(path, |file| io::read_to_string(encoding_rs_io::DecodeReaderBytes::new(file)))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, BadInput> {
    let mut bytes = Vec::new();
    read_with(path, |file| file.read_to_end(&mut bytes)).map(|_| bytes)
}

/// The entries of a directory, in order of name.
pub fn entries(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// `path` as it is reached from the directory `from`. Both are absolute.
pub fn relative(path: &Path, from: &Path) -> PathBuf {
    let relative = pathdiff::diff_paths(path, from).unwrap_or_else(|| path.to_owned());
    if relative.as_os_str().is_empty() { ".".into() } else { relative }
}

pub fn file_digest(path: &Path) -> io::Result<String> {
    let (mut file, mut hasher, mut buffer) = (File::open(path)?, Sha256::new(), vec![0; 256 << 10]);
    while let read @ 1.. = file.read(&mut buffer)? {
        hasher.update(&buffer[..read]);
    }
    Ok(hex::encode(hasher.finalize()))
}

/// A digest of the contents of files, wherever they are.
pub fn contents_digest(files: &[PathBuf]) -> String {
    digest_of(files.iter().map(|file| file_digest(file).unwrap_or_default() + "\n").collect::<String>().as_bytes())
}

/// A digest of the contents of files, and of their paths from `directory`.
pub fn files_digest(files: &[PathBuf], directory: &Path) -> String {
    let line = |file: &PathBuf| {
        let name = file.strip_prefix(directory).unwrap_or(file).display();
        format!("{name} {}\n", file_digest(file).unwrap_or_default())
    };
    digest_of(files.iter().map(line).collect::<String>().as_bytes())
}
