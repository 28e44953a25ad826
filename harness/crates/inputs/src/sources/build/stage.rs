//! A [`Stage`]: a copy of the files that a kustomization draws on. Flux and Argo CD edit a kustomization before they
//! build it, and kustomize puts the charts that it pulls beside it. None of that may happen in the user's own files.

use std::{
    fs, io,
    path::{Component, Path, PathBuf},
};

use anyhow::Result;
use kubematrix_host::{files, process::scratch::Directory};

use crate::{
    manifest::{boundary::Boundary, files::kustomization_in, kustomization::Reach},
    sources::load::Loader,
};

/// Each file has its whole path below this directory, so that relative references still hold.
pub struct Stage(pub Directory);

impl Stage {
    pub fn of(reach: &Reach, boundary: &Boundary, loader: &Loader<'_>) -> Result<Self> {
        let stage = Self(loader.scratch.directory("build")?);
        let mut paths = Vec::from_iter(reach.resources.iter().chain(&reach.other_files).cloned());
        for directory in &reach.directories {
            fs::create_dir_all(stage.path_of(directory))?;
            paths.extend(kustomization_in(directory));
            if reach.is_incomplete {
                paths.extend(boundary.files_below(directory)?);
            }
        }
        for path in paths {
            stage.write(&path, files::read_bytes(&path)?)?;
        }
        reach.written.iter().try_for_each(|path| stage.copy_links(path))?;
        Ok(stage)
    }

    /// The place for an absolute path. No number of `..` leads out of the stage.
    pub fn path_of(&self, original: &Path) -> PathBuf {
        let mut inside = PathBuf::new();
        for part in original.components() {
            match part {
                Component::Normal(name) => inside.push(name),
                Component::ParentDir => drop(inside.pop()),
                _ => {}
            }
        }
        self.0.join(inside)
    }

    pub fn write(&self, original: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
        let copy = self.path_of(original);
        fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
        fs::write(copy, content)
    }

    /// Each link on the way to a file becomes a link to the copy of its target.
    fn copy_links(&self, written: &Path) -> io::Result<()> {
        let mut reached = PathBuf::new();
        for part in written.components() {
            let next = reached.join(part);
            if !next.is_symlink() && part != Component::ParentDir {
                reached = next;
                continue;
            }
            let (target, copy) = (next.canonicalize()?, self.path_of(&next));
            if next.is_symlink() && copy.symlink_metadata().is_err() {
                fs::create_dir_all(self.path_of(&reached))?;
                std::os::unix::fs::symlink(self.path_of(&target), copy)?;
            }
            reached = target;
        }
        Ok(())
    }

    /// A program's message, with the user's own paths in place of the copies'.
    pub fn as_in_repository(&self, message: &str) -> String {
        let message = message.replace(&*self.0.to_string_lossy(), "");
        std::env::current_dir()
            .map_or(message.clone(), |here| message.replace(&here.join("").display().to_string(), ""))
    }
}
