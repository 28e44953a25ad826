//! In place of `mounts` on a system other than Linux.

use std::path::{Path, PathBuf};

pub fn arrange(_: &Path, _: &[(PathBuf, PathBuf)], _: fn(&Path) -> bool) -> anyhow::Result<()> {
    anyhow::bail!("mount namespaces need Linux")
}

pub fn open_source(_: &std::path::Path) -> anyhow::Result<std::os::fd::OwnedFd> {
    anyhow::bail!("mounts need Linux")
}
