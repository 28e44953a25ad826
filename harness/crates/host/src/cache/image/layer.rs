//! Laying an image's layers over each other in one [`Tree`], as `layer.md` of the OCI image specification says.
//!
//! Every path is resolved inside the tree, so no name and no link leads out of it. All files are ours, and stay readable.

use std::{
    collections::HashSet,
    fs::{self, File, Permissions},
    io::{self, BufReader, Read},
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tar::EntryType;

use crate::in_root;

/// For all the layers of an image together.
pub const MOST_BYTES: u64 = 8 << 30;
/// What an entry counts for beside its content, so that empty files meet the limit too.
const ENTRY_BYTES: u64 = 4096;

pub struct Tree {
    root: PathBuf,
    bytes: u64,
}

/// Whatever is at the path. A link is not followed.
pub fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(found) if found.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}

fn is_directory(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_dir())
}

/// Removes what the lower layers have at and below a path. `own` are the paths of the present layer.
fn hide(path: &Path, own: &HashSet<PathBuf>) -> io::Result<()> {
    if !own.contains(path) {
        return remove(path);
    }
    if is_directory(path) {
        for entry in fs::read_dir(path)? {
            hide(&entry?.path(), own)?;
        }
    }
    Ok(())
}

impl Tree {
    pub fn new(root: PathBuf) -> Result<Self> {
        fs::create_dir(&root).context("cannot write to the cache")?;
        Ok(Self { root, bytes: 0 })
    }

    pub fn add(&mut self, layer: &Path, media_type: &str) -> Result<()> {
        let file = BufReader::new(File::open(layer)?);
        match media_type {
            _ if media_type.ends_with("gzip") => self.unpack(flate2::bufread::MultiGzDecoder::new(file)),
            _ if media_type.ends_with("zstd") => self.unpack(zstd::Decoder::with_buffer(file)?),
            _ => self.unpack(file),
        }
    }

    fn unpack(&mut self, layer: impl Read) -> Result<()> {
        let mut own = HashSet::new();
        for entry in tar::Archive::new(layer.take(MOST_BYTES)).entries()? {
            let mut entry = entry?;
            self.bytes = self.bytes.saturating_add(entry.size()).saturating_add(ENTRY_BYTES);
            ensure!(self.bytes <= MOST_BYTES, "the image is larger than the limit of {} GiB", MOST_BYTES >> 30);
            let Some(path) = in_root::entry(&self.root, &entry.path()?)? else { continue };
            let (parent, name) =
                (path.parent().unwrap_or(&self.root), path.file_name().unwrap_or_default().to_string_lossy());
            fs::create_dir_all(parent)?;
            own.extend(parent.ancestors().map(Path::to_owned));
            match name.strip_prefix(".wh.") {
                Some(".wh..opq") => hide(parent, &own)?,
                Some("" | "." | "..") => {}
                Some(hidden) => hide(&parent.join(hidden), &own)?,
                None => {
                    self.write(&mut entry, &path).with_context(|| format!("cannot write {name}"))?;
                    own.insert(path);
                }
            }
        }
        Ok(())
    }

    fn write(&self, entry: &mut tar::Entry<'_, impl Read>, path: &Path) -> Result<()> {
        let (kind, mode) = (entry.header().entry_type(), entry.header().mode()? & 0o777);
        let link = entry.link_name()?.unwrap_or_default().into_owned();
        if kind != EntryType::Directory || !is_directory(path) {
            remove(path)?;
        }
        match kind {
            EntryType::Directory => {
                fs::create_dir_all(path)?;
                fs::set_permissions(path, Permissions::from_mode(mode | 0o700))?;
            }
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => {
                io::copy(entry, &mut File::create_new(path)?)?;
                fs::set_permissions(path, Permissions::from_mode(mode | 0o600))?;
            }
            EntryType::Symlink => symlink(link, path)?,
            EntryType::Link => {
                fs::hard_link(in_root::entry(&self.root, &link)?.context("it links to the root")?, path)?
            }
            // Devices and pipes.
            _ => {}
        }
        Ok(())
    }

    /// Leaves plain directories where every container has a mount.
    pub fn finish(self) -> io::Result<()> {
        for path in ["dev", "proc"].map(|name| self.root.join(name)) {
            remove(&path)?;
            fs::create_dir(path)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each entry is `NAME`, `NAME/`, `NAME -> LINK` or `NAME == HARD LINK`.
    fn add(tree: &mut Tree, entries: &[&str]) -> Result<()> {
        let mut layer = tar::Builder::new(Vec::new());
        for entry in entries {
            let (words, mut header) = (Vec::from_iter(entry.split(' ')), tar::Header::new_old());
            header.as_old_mut().name[..words[0].len()].copy_from_slice(words[0].as_bytes());
            header.set_entry_type(match words.get(1) {
                Some(&"->") => EntryType::Symlink,
                Some(_) => EntryType::Link,
                None if entry.ends_with('/') => EntryType::Directory,
                None => EntryType::Regular,
            });
            header.set_link_name_literal(words.get(2).unwrap_or(&"")).unwrap();
            header.set_size(0);
            header.set_mode(0);
            header.set_cksum();
            layer.append(&header, io::empty()).unwrap();
        }
        tree.unpack(&layer.into_inner().unwrap()[..])
    }

    fn files(root: &Path) -> String {
        let files =
            walkdir::WalkDir::new(root).sort_by_file_name().into_iter().flatten().filter(|it| it.file_type().is_file());
        Vec::from_iter(files.map(|it| it.path().strip_prefix(root).unwrap().display().to_string())).join(" ")
    }

    #[test]
    fn a_whiteout_hides_only_what_lower_layers_have() {
        let directory = tempfile::tempdir().unwrap();
        let mut tree = Tree::new(directory.path().join("root")).unwrap();
        add(&mut tree, &["a/", "a/old", "a/deep/old", "b/gone", "b/kept", "c/was-a-folder"]).unwrap();
        add(&mut tree, &["a/deep/new", "a/.wh..wh..opq", "b/.wh.gone", "c", "d == b/kept"]).unwrap();
        assert_eq!(files(&tree.root), "a/deep/new b/kept c d");
    }

    #[test]
    fn nothing_leads_out_of_the_tree() {
        let directory = tempfile::tempdir().unwrap();
        let outside = directory.path().join("outside");
        fs::write(&outside, "ours").unwrap();
        let mut tree = Tree::new(directory.path().join("root")).unwrap();
        let over = format!("over -> {}", outside.display());
        let entries = ["../a", "up -> ../..", "up/b", "top -> /", "top/c", &over, "over", "up/.wh.outside", ".wh..."];
        add(&mut tree, &entries).unwrap();
        assert!(add(&mut tree, &["d == ../outside"]).is_err());
        assert!(add(&mut tree, &["x -> y", "y -> x", "x/z"]).is_err());
        assert_eq!(files(directory.path()), "outside root/a root/b root/c root/over");
        assert_eq!(fs::read_to_string(outside).unwrap(), "ours");
        tree.bytes = MOST_BYTES;
        assert!(add(&mut tree, &["e"]).unwrap_err().to_string().contains("larger than the limit"));
    }
}
