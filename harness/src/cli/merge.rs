//! `merge`: the results of several shards as one table.

use anyhow::{Context, Result};
use kubematrix_host::files;
use kubematrix_model::{prose::count, record, record::table::Table};

use crate::{
    cli::{
        args,
        exit::{Exit, is_denied},
        github, output, publish,
    },
    store,
    store::Store,
};

pub fn main(args: &args::Merge) -> Result<Exit> {
    let parts =
        args.parts.iter().map(|path| Ok((files::shown(path), store::read(path)?))).collect::<Result<Vec<_>>>()?;
    let mut record = record::merge::merge(&parts, crate::cli::results_writer::run_id(record::now()))?;
    kubematrix_judge::compare(&mut record.cells);
    let store = Store::open(&args.out)?;
    for cell in &mut record.cells {
        let Some(folder) = cell.evidence.take() else { continue };
        for part in &args.parts {
            if store
                .adopt_evidence(part, &folder)
                .with_context(|| format!("cannot copy evidence from {}", files::shown(part)))?
            {
                cell.evidence = Some(folder);
                break;
            }
        }
    }
    store.retire_record()?;
    publish::write(&store, &mut record)?;
    output::data(&crate::cli::stored::render(&record, args::Format::Terminal, Some(&args.out), false))?;
    github::announce(&record, true);
    output::note(&format!("Results are in {}", files::shown(&args.out)));
    let denied = Table::of(&record::moving::Move::of(&record).news).count(|cell| is_denied(cell, &args.deny));
    if denied > 0 {
        output::note(&format!("--deny refuses {}", count(denied, "cell")));
    }
    Ok(Exit::of_record(&record, &args.deny))
}
