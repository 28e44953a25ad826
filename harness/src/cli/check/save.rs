//! `--write-config`: the rows that `check` found, as a matrix.toml that can be committed. Secrets, and objects that came
//! from no file, go in a folder beside it that Git ignores.

use std::{
    fs, io,
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use kubematrix_host::files;
use kubematrix_inputs::{
    config,
    config::write,
    plan::{row::LoadedRow, secrets},
    sources::kinds::PathSource,
};
use kubematrix_model::{
    fault::BadInput,
    prose::{join, slug},
    redact::Secrets,
    version::Range,
};
use serde_json::json;

use crate::cli::{check::private::PrivateValues, output};

const SECRETS_FILE: &str = "secrets.toml";

fn private_folder(config: &Path) -> PathBuf {
    config.with_extension("private")
}

pub fn check_that_nothing_is_replaced(config: &Path) -> Result<()> {
    if let Some(path) = [config.to_owned(), private_folder(config)].into_iter().find(|path| path.exists()) {
        bail!(BadInput::of(format!("--write-config: {} exists, and would be replaced", path.display())));
    }
    Ok(())
}

/// `known` are the secrets that were met while the rows were found.
pub fn config(file: &Path, rows: &[LoadedRow], known: &Secrets, versions: &Range, platforms: &[String]) -> Result<()> {
    write_all(file, rows, known, versions, platforms)
        .with_context(|| format!("cannot write {}", files::shown(file)))?;
    output::note(&format!("Wrote {}", files::shown(file)));
    if private_folder(file).exists() {
        let folder = files::shown(&private_folder(file));
        output::note(&format!("What may be secret is in {folder}, which Git ignores. The config needs it to run."));
    }
    Ok(())
}

fn write_all(
    file: &Path,
    rows: &[LoadedRow],
    known: &Secrets,
    versions: &Range,
    platforms: &[String],
) -> io::Result<()> {
    fs::create_dir_all(config::directory_of(file))?;
    let directory = config::directory_of(file).canonicalize()?;
    let folder = private_folder(&directory.join(file.file_name().unwrap_or_default()));
    let (mut private, mut tables, mask) = (PrivateValues::default(), String::new(), known.mask());
    for (loaded, number) in rows.iter().zip(1..) {
        let (mut row, mut secrets) = (loaded.row.clone(), secrets::in_row(loaded));
        secrets.extend(known);
        row.unopened = row.unopened.map(|(why, obstruction)| (mask.apply(&why), obstruction));
        row.namespace.iter_mut().for_each(|name| private.take_from_name(name, "namespace", &mask));
        for (source, index) in row.install.iter_mut().zip(1..) {
            private.take_from(&mut *source.value, &row.id.operator, &secrets, &mask);
            // Any field of an object may hold a password, whatever its name.
            if let Some(objects) = source.value.unsaved_objects() {
                let text = join(objects.iter().map(|object| format!("{:#}\n", object.body)), "");
                let name = format!("{number}-{index}-{}.json", slug(&row.id.operator, 60));
                source.value = Box::new(PathSource(write_privately(&folder, &name, &text)?.display().to_string()));
            }
        }
        tables += &write::row(&row, &directory);
    }
    let mut head = format!("kubernetes = {}\ninventory = true\n", write::inline(&json!(versions.to_string())));
    if !platforms.is_empty() {
        head += &format!("platforms = {}\n", write::inline(&json!(platforms)));
    }
    if !private.0.is_empty() {
        let lines = private.0.iter().map(|(name, value)| format!("{name} = {}\n", write::inline(&json!(value))));
        let path = write_privately(&folder, SECRETS_FILE, &join(lines, ""))?;
        head += &format!("secrets = {}\n", write::inline(&json!(files::relative(&path, &directory))));
    }
    fs::write(file, head + &tables)
}

fn write_privately(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    fs::write(folder.join(".gitignore"), "*\n")?;
    fs::write(folder.join(name), text)?;
    Ok(folder.join(name))
}
