//! Writes a record with everything that is rendered from it, for `run` and for `merge`.

use std::fs;

use anyhow::{Context, Result};
use kubematrix_host::files;
use kubematrix_model::record::{Record, changes::Changes, moving::Move, table::Table};
use kubematrix_report::badge;

use crate::{
    store,
    store::{RECORD, Store, write_atomically},
};

pub fn write(store: &Store, record: &mut Record) -> Result<()> {
    if record.run.finished.is_some() && record.run.baseline.is_none() {
        record.changes = store.baseline().map(|earlier| Changes::between(earlier, record));
    }
    let moved = Move::of(record);
    write_atomically(&store.directory.join(RECORD), kubematrix_report::json::render(record))?;
    write_atomically(&store.directory.join("matrix.md"), kubematrix_report::markdown::render(record))?;
    write_atomically(&store.directory.join("junit.xml"), kubematrix_report::junit::render(&moved.news))?;
    write_atomically(
        &store.directory.join("index.html"),
        kubematrix_report::html::render(record, &|folder| store::evidence_files(&store.directory, folder)),
    )?;
    write_badges(store, record)
}

/// A run in progress has no badges, and those of rows that are gone are removed: neither may show an old verdict as new.
fn write_badges(store: &Store, record: &Record) -> Result<()> {
    let (folder, table) = (store.directory.join("badges"), Table::of(record));
    for path in files::entries(&folder).unwrap_or_default() {
        if fs::read_to_string(&path).is_ok_and(|text| text.contains(badge::MARK)) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", files::shown(&path)))?;
        }
    }
    if record.run.finished.is_some() {
        fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", files::shown(&folder)))?;
        for (row, name) in table.rows.iter().zip(badge::names(&table)) {
            write_atomically(&folder.join(name), badge::render(row))?;
        }
    }
    Ok(())
}
