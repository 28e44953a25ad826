//! The host's files with a Pod's volumes among them. A directory that needs a new entry is replaced by a tmpfs that
//! mirrors it, so nothing is made on the host.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use rustix::mount::{MountFlags, MountPropagationFlags, mount, mount_bind_recursive, mount_change};

use crate::engine::MOUNT;

/// Makes the result this process's root. `pod` appears at [`MOUNT`].
pub fn arrange(pod: &Path, mounts: &[(PathBuf, PathBuf)]) -> Result<()> {
    mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
    let root = pod.join("root");
    fs::create_dir_all(&root)?;
    let inside = |path: &Path| root.join(path.strip_prefix("/").unwrap_or(path));
    // Operators write certificates to fixed paths under /tmp, where two cells would meet.
    let mut mirrored = BTreeSet::from([PathBuf::from("/"), fs::canonicalize("/tmp")?]);
    let mut binds = Vec::new();
    let own = (pod.to_owned(), MOUNT.into());
    for (source, target) in mounts.iter().chain([&own]) {
        let existing = target.ancestors().find(|path| path.exists() && !is_private(path)).unwrap_or(Path::new("/"));
        let (real, rest) = (fs::canonicalize(existing)?, target.strip_prefix(existing).unwrap_or(target));
        if existing != target {
            mirrored.insert(real.clone());
        }
        binds.push((real.join(rest).components().collect::<PathBuf>(), source));
    }
    for directory in &mirrored {
        mirror(directory, &inside(directory)).with_context(|| format!("cannot mirror {}", directory.display()))?;
    }
    binds.sort();
    for (target, source) in binds {
        bind(source, &inside(&target)).with_context(|| format!("cannot mount {}", target.display()))?;
    }
    rustix::process::chroot(&root)?;
    Ok(std::env::set_current_dir("/")?)
}

/// What the operator must not see: certificates left by a run outside a sandbox, and the credentials of clusters.
fn is_private(path: &Path) -> bool {
    let first = path.strip_prefix("/tmp").ok().and_then(|rest| rest.iter().next()?.to_str());
    first.is_some_and(|name| name.starts_with("k8s-")) || path.ancestors().any(crate::process::scratch::is_scratch)
}

fn mirror(host: &Path, copy: &Path) -> Result<()> {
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
