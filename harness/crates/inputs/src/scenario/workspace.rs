//! A cell's own copy of a scenario's folder, for suites that write beside their tests.

use std::{
    fs, io,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
};

use kubematrix_host::{process::scratch::is_scratch, walk::is_generated};

/// Copies `folder` under `root` and returns the copy. All else on the way to it is linked, so `../` still resolves.
pub fn mirror(folder: &Path, root: &Path) -> io::Result<PathBuf> {
    let folder = folder.canonicalize()?;
    let twin = |path: &Path| root.join(path.strip_prefix("/").unwrap_or(path));
    copy(&folder, &twin(&folder))?;
    for ancestor in folder.ancestors().skip(1) {
        for entry in fs::read_dir(ancestor).into_iter().flatten().flatten().filter(|it| !folder.starts_with(it.path()))
        {
            symlink(entry.path(), twin(&entry.path()))?;
        }
    }
    Ok(twin(&folder))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let (path, kind) = entry.and_then(|entry| Ok((entry.path(), entry.file_type()?)))?;
        let twin = to.join(path.file_name().unwrap_or_default());
        if kind.is_file() {
            fs::copy(&path, twin)?;
        } else if kind.is_dir() && !is_generated(&path) && !is_scratch(&path) {
            copy(&path, &twin)?;
        } else {
            symlink(&path, twin)?;
        }
    }
    Ok(())
}
