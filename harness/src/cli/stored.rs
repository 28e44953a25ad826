//! The commands that only read stored results.

use anyhow::{Result, bail};

use super::{
    args::{self, Format},
    exit::Exit,
    output,
};
use crate::{
    config,
    fault::BadInput,
    manifest::files,
    prose::one_line,
    report,
    results::{store, table::Table},
    version::spell,
};

pub fn report(args: &args::Report) -> Result<Exit> {
    let record = store::read(&args.results)?;
    output::data(&match args.format.unwrap_or(Format::Terminal) {
        Format::Terminal => report::terminal::render(&record, output::colour()),
        Format::Markdown => report::markdown::render(&record),
        Format::Junit => report::junit::render(&record),
        Format::Json => report::json::render(&record),
    })?;
    Ok(Exit::OK)
}

pub fn explain(args: &args::Explain) -> Result<Exit> {
    let record = store::read(&args.results)?;
    let table = Table::of(&record);
    let row = &table.rows[config::find(table.rows.iter().map(|row| row.id), &args.operator).map_err(BadInput::of)?];
    let Some(cell) = row.cells.get(&args.version.minor) else {
        let versions = spell(&row.versions_where(|_| true));
        bail!(BadInput::of(format!("these results have {} on {versions}, and not on {}", row.id, args.version.minor)));
    };
    let mut text = report::explain::cell(cell);
    if let Some(folder) =
        cell.evidence.as_ref().map(|folder| args.results.join(folder)).filter(|folder| folder.is_dir())
    {
        text += &format!("Evidence: {}\n", one_line(&files::shown(&folder)));
    }
    output::data(&text)?;
    Ok(Exit::OK)
}
