//! Paths inside a tree that a stranger made, such as an image's files. Its links are followed as if the tree were `/`.

use std::{
    fs, io,
    path::{Component, Path, PathBuf},
};

/// Linux gives up after as many.
const MOST_LINKS: usize = 40;

/// The place on this host that `path` leads to. It is below `root`, has no link in it, and need not exist.
pub fn resolve(root: &Path, path: &Path) -> io::Result<PathBuf> {
    let mut inside = PathBuf::new();
    follow(root, &mut inside, path, &mut 0)?;
    Ok(root.join(inside).components().collect())
}

/// The same, except that a link at the very end is not followed. `None` for the root itself.
pub fn entry(root: &Path, path: &Path) -> io::Result<Option<PathBuf>> {
    let Some((parent, name)) = path.parent().zip(path.file_name()) else { return Ok(None) };
    Ok(Some(resolve(root, parent)?.join(name)))
}

fn follow(root: &Path, inside: &mut PathBuf, path: &Path, links: &mut usize) -> io::Result<()> {
    for part in path.components() {
        match part {
            Component::RootDir => inside.clear(),
            Component::ParentDir => drop(inside.pop()),
            Component::CurDir | Component::Prefix(_) => {}
            Component::Normal(name) => match fs::read_link(root.join(&inside).join(name)) {
                Ok(_) if *links == MOST_LINKS => return Err(io::Error::other("its links form a circle")),
                Ok(target) => {
                    *links += 1;
                    follow(root, inside, &target, links)?;
                }
                Err(_) => inside.push(name),
            },
        }
    }
    Ok(())
}
