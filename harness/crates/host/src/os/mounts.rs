//! The host's files with a Pod's volumes among them. A directory that needs a new entry is replaced by a tmpfs that
//! mirrors it, so nothing is made on the host.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use rustix::mount::{MountFlags, MountPropagationFlags, mount, mount_bind_recursive, mount_change};

/// Builds the tree in the directory `root`, and makes it this process's root. Paths that `is_private` are left out.
pub fn arrange(root: &Path, mounts: &[(PathBuf, PathBuf)], is_private: fn(&Path) -> bool) -> Result<()> {
    mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
    fs::create_dir_all(root)?;
    let inside = |path: &Path| root.join(path.strip_prefix("/").unwrap_or(path));
    // Operators write certificates and locks to fixed paths in these, where two cells would meet.
    let mut mirrored =
        BTreeSet::from_iter(["/", "/tmp", "/var/tmp", "/dev/shm", "/run/lock"].iter().flat_map(fs::canonicalize));
    let mut binds = Vec::new();
    for (source, target) in mounts {
        let existing = target.ancestors().find(|path| path.exists() && !is_private(path)).unwrap_or(Path::new("/"));
        let (real, rest) = (fs::canonicalize(existing)?, target.strip_prefix(existing).unwrap_or(target));
        if existing != target {
            mirrored.insert(real.clone());
        }
        binds.push((real.join(rest).components().collect::<PathBuf>(), source));
    }
    for directory in &mirrored {
        mirror(directory, &inside(directory), is_private)
            .with_context(|| format!("cannot mirror {}", directory.display()))?;
    }
    binds.sort();
    for (target, source) in binds {
        bind(source, &inside(&target)).with_context(|| format!("cannot mount {}", target.display()))?;
    }
    rustix::process::chroot(root)?;
    Ok(std::env::set_current_dir("/")?)
}

fn mirror(host: &Path, copy: &Path, is_private: fn(&Path) -> bool) -> Result<()> {
    mount("tmpfs", copy, "tmpfs", MountFlags::NOSUID | MountFlags::NODEV, None)?;
    for entry in fs::read_dir(host).into_iter().flatten().flatten().filter(|entry| !is_private(&entry.path())) {
        let target = copy.join(entry.file_name());
        // An entry may be closed to this user, or gone by now.
        match fs::read_link(entry.path()) {
            Ok(link) => std::os::unix::fs::symlink(link, target).ok(),
            Err(_) => bind(&entry.path(), &target).ok(),
        };
    }
    Ok(())
}

fn bind(source: &Path, target: &Path) -> Result<()> {
    if source.is_dir() {
        fs::create_dir_all(target)?;
    } else if !target.exists() {
        fs::create_dir_all(target.parent().unwrap_or(target))?;
        fs::File::create(target)?;
    }
    Ok(mount_bind_recursive(source, target)?)
}

/// A descriptor that a child inherits. It fails if there is a link anywhere in the path, as a container may have just
/// put one there.
pub fn open_source(path: &Path) -> Result<std::os::fd::OwnedFd> {
    use rustix::fs::{CWD, Mode, OFlags, ResolveFlags, openat2};
    openat2(CWD, path, OFlags::PATH, Mode::empty(), ResolveFlags::NO_SYMLINKS)
        .with_context(|| format!("cannot open {}", path.display()))
}
