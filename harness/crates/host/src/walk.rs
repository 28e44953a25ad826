//! Listing a directory at every depth. A walk always ends: links cannot lead it in a circle, and its size is limited.
//!
//! It is built on `walkdir`, as `ignore` is. What that crate adds is not wanted: a tool installs a file, and a command
//! reads it, whether or not Git ignores it.

use std::path::{Path, PathBuf};

use kubematrix_model::fault::BadInput;
use walkdir::WalkDir;

use crate::files::shown;

pub const MOST_LEVELS: usize = 100;
const MOST_ENTRIES: usize = 1_000_000;
/// A few links can lead to one directory in millions of ways, without any circle.
const MOST_LINKED_DIRECTORIES: usize = 1_000;

/// What to do with a link to a directory. A link to a file is listed as a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    Skip,
    Follow,
}

/// The files below `directory`, in order of name. `admit` is asked about each file and directory, before it is
/// entered. A directory that cannot be read has no files.
pub fn files(
    directory: &Path,
    links: Links,
    mut admit: impl FnMut(&Path) -> Result<bool, BadInput>,
) -> Result<Vec<PathBuf>, BadInput> {
    let too_much = |what: String| BadInput::of(format!("`{}` holds more than the limit of {what}", shown(directory)));
    let walk = WalkDir::new(directory).min_depth(1).follow_links(links == Links::Follow).sort_by_file_name();
    let mut walk = walk.into_iter();
    let (mut found, mut entries, mut linked_directories) = (Vec::new(), 0, 0);
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => match error.path().filter(|_| error.loop_ancestor().is_some()) {
                Some(link) if admit(link)? => {
                    return Err(BadInput::of(format!("the link `{}` leads back to a directory above it", shown(link))));
                }
                _ => continue,
            },
        };
        let is_directory = entry.file_type().is_dir();
        entries += 1;
        linked_directories += usize::from(is_directory && entry.path_is_symlink());
        if entries > MOST_ENTRIES {
            return Err(too_much(format!("{MOST_ENTRIES} files")));
        } else if linked_directories > MOST_LINKED_DIRECTORIES {
            return Err(too_much(format!("{MOST_LINKED_DIRECTORIES} links to directories")));
        } else if entry.depth() > MOST_LEVELS {
            return Err(too_much(format!("{MOST_LEVELS} levels of directories")));
        }
        match admit(entry.path())? {
            false if is_directory => walk.skip_current_dir(),
            true if entry.path().is_file() => found.push(entry.into_path()),
            _ => {}
        }
    }
    Ok(found)
}

/// Whether a directory holds what tools make rather than what a user wrote.
pub fn is_generated(directory: &Path) -> bool {
    [".git", "node_modules", "__pycache__"].iter().any(|name| directory.ends_with(name))
        || ["CACHEDIR.TAG", "pyvenv.cfg", "matrix.json"].iter().any(|marker| directory.join(marker).exists())
}
