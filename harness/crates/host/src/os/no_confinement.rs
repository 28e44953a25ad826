//! In place of `confinement` on a system other than Linux.

use std::path::PathBuf;

pub fn confine(_: &mut tokio::process::Command, _: &[PathBuf], _: &[PathBuf], _: bool) -> anyhow::Result<bool> {
    Ok(false)
}
