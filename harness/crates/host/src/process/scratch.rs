//! The private directory of one run. A [`Scratch`] is locked while its run lives, which is how leftovers are told from
//! work in progress, and it has a watcher that sweeps up if the run is killed.

use std::{
    fs,
    fs::File,
    os::unix::{
        fs::{DirBuilderExt, MetadataExt},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering},
    },
};

use anyhow::{Context, Result};

use crate::process::marks::{kill_marked, run_id};

const PREFIX: &str = "kubematrix-";
const LEAST_ROOM: u64 = 1 << 20;
const FULL: &str = "the temporary directory is full; each cluster needs about 200 MB there, so free some or set TMPDIR";

/// This program, as it was named at start-up: a rebuild during the run makes the kernel's name for it useless.
pub fn executable() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| std::env::current_exe().unwrap_or_else(|_| "kubematrix".into()));
    &PATH
}

/// Words that differ between any two builds of this program, as its version number does not.
pub fn executable_identity() -> &'static str {
    static IDENTITY: LazyLock<String> = LazyLock::new(|| {
        // The kernel's name leads to the file that is running, even after a rebuild has replaced it.
        let file = fs::metadata("/proc/self/exe").or_else(|_| fs::metadata(executable()));
        file.map_or_else(
            |_| run_id().to_owned(),
            |file| format!("{} {}.{}", file.len(), file.mtime(), file.mtime_nsec()),
        )
    });
    &IDENTITY
}

/// Where this run's directory is, or will be.
pub fn planned_path() -> std::io::Result<PathBuf> {
    Ok(std::path::absolute(std::env::temp_dir())?.join(format!("{PREFIX}{}", run_id())))
}

pub struct Scratch {
    path: PathBuf,
    watcher: std::process::Child,
    _lock: File,
}

impl Scratch {
    pub fn create() -> Result<Self> {
        let path = planned_path()?;
        // The watcher's `read` returns when this process ends, however it ends. It is a shell in a group of its own so
        // that neither Ctrl-C nor `killall kubematrix` takes it along.
        let watcher = command("/bin/sh")
            .args(["-c", r#"read -r _; exec "$0" internal sweep "$1""#])
            .args([executable(), &path])
            .env("KUBECONFIG", "/dev/null")
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start /bin/sh")?;
        let create = || {
            fs::DirBuilder::new().mode(0o700).create(&path)?;
            let lock = File::create(path.join("lock.new"))?;
            lock.lock()?;
            fs::rename(path.join("lock.new"), path.join("lock"))?;
            std::io::Result::Ok(lock)
        };
        let lock = match create() {
            Err(error) if error.kind() == std::io::ErrorKind::StorageFull => anyhow::bail!(FULL),
            created => created.with_context(|| format!("cannot create the temporary directory {}", path.display()))?,
        };
        Ok(Self { path, watcher, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the outcome of some work with its true cause, if the disk under this directory has filled up. What
    /// filled it may be gone again by now, so the system's own words in an error count too.
    pub fn blame_if_full<T>(&self, outcome: Result<T>) -> Result<T> {
        let is_full = rustix::fs::statvfs(&self.path)
            .is_ok_and(|disk| disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < LEAST_ROOM);
        let says_so = |error: &anyhow::Error| format!("{error:#}").to_lowercase().contains("no space left on device");
        anyhow::ensure!(!is_full && !outcome.as_ref().is_err_and(says_so), FULL);
        outcome
    }

    /// Call before making a container, so that whoever removes this directory removes the containers too.
    pub fn uses_engine(&self, program: &str) -> Result<()> {
        fs::write(self.path.join(program), "").with_context(|| format!("cannot write in {}", self.path.display()))
    }

    /// A new directory that is removed when dropped.
    pub fn directory(&self, name: &str) -> Result<Directory> {
        Directory::new(&self.path, name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // If this fails the watcher is left to try again.
        if remove(&self.path).is_ok() {
            self.watcher.kill().and_then(|()| self.watcher.wait()).ok();
        }
    }
}

fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    crate::process::engine_socket::hide_from(&mut command);
    command
}

/// Ends the processes of the run that owned `path`, and removes it.
pub fn remove(path: &Path) -> Result<()> {
    let id = owner(path).with_context(|| format!("{} is not a directory of ours", path.display()))?;
    kill_marked(&format!("{id}/"));
    for engine in ["docker", "podman"].into_iter().filter(|engine| path.join(engine).exists()) {
        remove_containers(engine, id)?;
    }
    fs::remove_dir_all(path).with_context(|| format!("cannot remove {}", path.display()))
}

/// An engine can finish making a container after its client was killed, so it is asked until it twice has none.
fn remove_containers(engine: &str, id: &str) -> Result<()> {
    let mut empty_answers = 0;
    for _ in 0..20 {
        let list = ["ps", "--all", "--quiet", "--filter", &format!("name=^{PREFIX}{id}-")];
        let listed = command(engine).args(list).stdin(Stdio::null()).output()?;
        anyhow::ensure!(listed.status.success(), "{engine} does not answer, so its containers stay for now");
        let containers = String::from_utf8_lossy(&listed.stdout);
        if containers.trim().is_empty() {
            empty_answers += 1;
            if empty_answers == 2 {
                return Ok(());
            }
            std::thread::sleep(std::time::Duration::from_millis(300));
        } else {
            command(engine).args(["rm", "--force", "--volumes"]).args(containers.split_whitespace()).output()?;
        }
    }
    anyhow::bail!("{engine} does not remove the containers named {PREFIX}{id}-*")
}

/// A name for a container or kind cluster that ties it to this run.
pub fn container_name(suffix: &str) -> String {
    format!("{PREFIX}{}-{suffix}", run_id())
}

pub fn is_scratch(path: &Path) -> bool {
    owner(path).is_some()
}

/// The run's directory that holds `path`, if `container` is named after the same run.
pub fn containing<'a>(path: &'a Path, container: &str) -> Option<&'a Path> {
    path.ancestors().find(|it| owner(it).is_some_and(|id| container.starts_with(&format!("{PREFIX}{id}-"))))
}

fn owner(path: &Path) -> Option<&str> {
    let id = path.file_name()?.to_str()?.strip_prefix(PREFIX)?;
    (id.len() == 8 && id.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(id)
}

/// The directories of this user's runs, each with whether its run has ended.
fn of_this_user() -> impl Iterator<Item = (PathBuf, bool)> {
    let is_own = |path: &PathBuf| {
        owner(path).is_some()
            && fs::symlink_metadata(path).is_ok_and(|it| it.is_dir() && it.uid() == rustix::process::geteuid().as_raw())
    };
    let paths = fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten().map(|it| it.path()).filter(is_own);
    paths.filter_map(|path| File::open(path.join("lock")).ok().map(|lock| (path, lock.try_lock().is_ok())))
}

/// The directories of this user's runs that have ended without removing them.
pub fn abandoned() -> Vec<PathBuf> {
    of_this_user().filter_map(|(path, has_ended)| has_ended.then_some(path)).collect()
}

pub fn is_any_run_alive() -> bool {
    of_this_user().any(|(_, has_ended)| !has_ended)
}

pub struct Directory(PathBuf);

impl Directory {
    pub fn new(parent: &Path, name: &str) -> Result<Self> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let path = parent.join(format!("{name}-{}", MADE.fetch_add(1, Ordering::Relaxed)));
        fs::create_dir(&path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self(path))
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.join(name);
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}

impl std::ops::Deref for Directory {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

impl Drop for Directory {
    fn drop(&mut self) {
        // What remains goes with the whole scratch directory.
        fs::remove_dir_all(&self.0).ok();
    }
}
