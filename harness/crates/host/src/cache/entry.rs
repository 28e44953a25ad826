//! A directory in the cache. An [`CacheEntry`] is created atomically, and notices when it has been damaged.

use std::{
    collections::BTreeMap,
    fs,
    fs::File,
    io,
    io::{BufReader, Read},
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{
    cache::offer::{Download, Packing},
    files::file_digest,
};

const SEAL: &str = "seal.json";

#[derive(Serialize, Deserialize)]
struct Sealed {
    size: u64,
    modified: (i64, i64),
    sha256: String,
}

pub struct CacheEntry(PathBuf);

impl CacheEntry {
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    /// Whether its files still match the checksums taken when it was stored. A file is hashed again only if its
    /// modification time has changed.
    pub async fn is_whole(&self) -> bool {
        let directory = self.0.clone();
        let check = move || {
            let seal: BTreeMap<String, Sealed> = serde_json::from_slice(&fs::read(directory.join(SEAL)).ok()?).ok()?;
            let intact = |(name, sealed): (&String, &Sealed)| {
                let path = directory.join(name);
                fs::metadata(&path).is_ok_and(|now| {
                    now.len() == sealed.size
                        && ((now.mtime(), now.mtime_nsec()) == sealed.modified
                            || file_digest(&path).is_ok_and(|digest| digest == sealed.sha256))
                })
            };
            Some(!seal.is_empty() && seal.iter().all(intact))
        };
        matches!(tokio::task::spawn_blocking(check).await, Ok(Some(true)))
    }

    /// Gives its programs back their execute permission, which a copy through a zip file or a CI artifact loses.
    /// Returns whether any had lost it.
    pub fn make_runnable(&self) -> Result<bool> {
        let can_run = |path: &PathBuf| rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok();
        let mut stuck = crate::files::entries(&self.0)?;
        stuck.retain(|path| !can_run(path));
        stuck.retain(|path| !path.ends_with(SEAL));
        for path in &stuck {
            let is_mended = fs::set_permissions(path, fs::Permissions::from_mode(0o755)).is_ok() && can_run(path);
            ensure!(
                is_mended,
                "{} has no execute permission, and it cannot be given back; the cache may be read-only, or mounted noexec",
                path.display()
            );
        }
        Ok(!stuck.is_empty())
    }

    /// If the entry is missing or damaged, has `fill` put its files in an empty directory, which then replaces it.
    /// Other runs wait on a lock meanwhile.
    pub async fn ensure<E, F>(&self, fill: impl FnOnce(PathBuf) -> F) -> Result<(), E>
    where
        E: From<anyhow::Error>,
        F: Future<Output = Result<(), E>>,
    {
        if self.is_whole().await { Ok(()) } else { self.fill(fill, false).await }
    }

    /// Replaces the entry even if it is undamaged. A failure leaves it as it was.
    pub async fn renew<F: Future<Output = Result<()>>>(&self, fill: impl FnOnce(PathBuf) -> F) -> Result<()> {
        self.fill(fill, true).await
    }

    async fn fill<E, F>(&self, fill: impl FnOnce(PathBuf) -> F, replaces: bool) -> Result<(), E>
    where
        E: From<anyhow::Error>,
        F: Future<Output = Result<(), E>>,
    {
        let unwritable = || format!("cannot write to the cache at {}", self.0.display());
        let _lock = self.lock().await.with_context(unwritable)?;
        if !replaces && self.is_whole().await {
            return Ok(());
        }
        let stage = Stage::new(self.0.with_added_extension("part")).with_context(unwritable)?;
        fill(stage.0.clone()).await?;
        let directory = self.0.clone();
        let sealed = tokio::task::spawn_blocking(move || stage.seal_as(&directory)).await.context("sealing stopped")?;
        Ok(sealed.with_context(unwritable)?)
    }

    pub async fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.0.parent().unwrap_or(&self.0))?;
        let lock = File::create(self.0.with_added_extension("lock"))?;
        // Polled, because a thread blocked on the lock could not be interrupted.
        while let Err(error) = lock.try_lock() {
            match error {
                fs::TryLockError::WouldBlock => tokio::time::sleep(std::time::Duration::from_millis(100)).await,
                fs::TryLockError::Error(error) => return Err(error),
            }
        }
        Ok(lock)
    }
}

/// The directory in which an entry is filled. It is removed on drop, unless it has become the entry.
struct Stage(PathBuf);

impl Stage {
    fn new(path: PathBuf) -> io::Result<Self> {
        remove_if_there(&path)?;
        fs::create_dir(&path)?;
        Ok(Self(path))
    }

    fn seal_as(self, directory: &Path) -> io::Result<()> {
        let mut seal = BTreeMap::new();
        for path in crate::files::entries(&self.0)? {
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755))?;
            let (now, sha256) = (fs::metadata(&path)?, file_digest(&path)?);
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            seal.insert(name, Sealed { size: now.len(), modified: (now.mtime(), now.mtime_nsec()), sha256 });
        }
        fs::write(self.0.join(SEAL), serde_json::to_vec(&seal)?)?;
        remove_if_there(directory)?;
        fs::rename(&self.0, directory)
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        // The next attempt removes what remains.
        remove_if_there(&self.0).ok();
    }
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    if path.exists() { fs::remove_dir_all(path) } else { Ok(()) }
}

/// Puts `programs` from the downloaded `file` beside it, and removes it.
pub(super) fn unpack(file: &Path, download: &Download, programs: &[&str]) -> Result<()> {
    let directory = file.parent().context("a download has no directory")?;
    let reader = BufReader::new(File::open(file)?);
    match download.packing {
        Packing::Program(name) => return Ok(fs::rename(file, directory.join(name))?),
        Packing::TarGz => take(tar::Archive::new(flate2::read::GzDecoder::new(reader)), programs, directory),
        // A .conda file is a zip file, in which one compressed tar file has the package's content.
        Packing::Conda if download.url.ends_with(".conda") => {
            let mut zip = zip::ZipArchive::new(reader).context("cannot unpack the download")?;
            let content = zip
                .file_names()
                .flatten()
                .find(|name| name.starts_with("pkg-"))
                .context("the package has no content")?
                .into_owned();
            take(tar::Archive::new(zstd::Decoder::new(zip.by_name(&content)?)?), programs, directory)
        }
        Packing::Conda => take(tar::Archive::new(bzip2::read::MultiBzDecoder::new(reader)), programs, directory),
    }
    .context("cannot unpack the download")?;
    Ok(fs::remove_file(file)?)
}

/// Takes out `programs`, or with none named, the files in `bin/`. They are written by their last name alone, so an
/// archive cannot choose a path.
fn take(mut archive: tar::Archive<impl Read>, programs: &[&str], directory: &Path) -> Result<()> {
    for member in archive.entries()? {
        let mut member = member?;
        let path = member.path()?.into_owned();
        let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        ensure!(stays_inside, "it holds the path {}, which leads outside it", path.display());
        let is_wanted = match programs {
            [] => path.parent() == Some(Path::new("bin")),
            _ => programs.iter().any(|program| path.ends_with(program)) && !path.starts_with("info"),
        };
        if let Some(name) = path.file_name().filter(|_| is_wanted && member.header().entry_type().is_file()) {
            io::copy(&mut member, &mut File::create(directory.join(name))?)?;
        }
        if !programs.is_empty() && programs.iter().all(|program| directory.join(program).exists()) {
            break;
        }
    }
    Ok(())
}
