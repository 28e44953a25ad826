//! Unpacking a chart's archive.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result};
use kubematrix_host::files;
use kubematrix_model::fault::BadInput;

/// Its Chart.yaml ends up in `directory`. As in Helm, only regular files count.
pub fn unpack(archive: &Path, directory: &Path) -> Result<()> {
    let damaged =
        || BadInput::of(format!("the chart {} is damaged", archive.file_name().unwrap_or_default().display()));
    let mut members = tar::Archive::new(flate2::read::GzDecoder::new(File::open(archive)?).take(files::MOST_BYTES));
    for member in members.entries().with_context(damaged)? {
        let mut member = member.with_context(damaged)?;
        let name = PathBuf::from_iter(member.path()?.components().skip(1));
        if member.header().entry_type().is_file() && name.components().all(|it| matches!(it, Component::Normal(_))) {
            let path = directory.join(name);
            fs::create_dir_all(path.parent().unwrap_or(directory))?;
            io::copy(&mut member, &mut File::create(path)?).with_context(damaged)?;
        }
    }
    Ok(())
}
