//! The commands that only read stored results: `report`, `explain`, `diff` and `plan`.

use anyhow::{Result, bail};
use kubematrix_host::files;
use kubematrix_inputs::{config, config::Platforms};
use kubematrix_model::{
    Platform,
    fault::BadInput,
    prose::{one_line, some_of},
    record::{
        Record, Status,
        changes::Changes,
        moving::{Move, without_old_failures},
        table::{Table, TableRow},
    },
    version::{Reported, spell},
};
use kubematrix_report::{terminal::Look, upgrade_plan::plan::Planner};

use crate::{
    cli::{
        args,
        args::{DiffFormat, Format, PlanFormat},
        exit::Exit,
        output,
    },
    store,
};

pub fn report(args: &args::Report) -> Result<Exit> {
    let record = store::read(&args.results)?;
    if let Some(file) = &args.inject {
        if args.format.is_some_and(|format| format != Format::Markdown) {
            bail!(BadInput::of("--inject writes Markdown, and no other --format"));
        }
        return inject(file, &kubematrix_report::markdown::table(&Table::of(&record)), args.check);
    }
    output::data(&render(&record, args.format.unwrap_or(Format::Terminal), Some(&args.results), args.verbose))?;
    Ok(Exit::OK)
}

/// The page links to the evidence that is in `directory`.
pub fn render(record: &Record, format: Format, directory: Option<&std::path::Path>, is_verbose: bool) -> String {
    let look = Look { has_colour: output::colour(), is_verbose, has_places: directory.is_none() };
    match format {
        Format::Terminal => kubematrix_report::terminal::render(record, look),
        Format::Markdown => kubematrix_report::markdown::render(record),
        Format::Html => kubematrix_report::html::render(record, &|folder| {
            directory.map(|it| store::evidence_files(it, folder)).unwrap_or_default()
        }),
        Format::Junit => kubematrix_report::junit::render(&Move::of(record).news),
        Format::Json => kubematrix_report::json::render(record),
        Format::Sarif => kubematrix_report::sarif::render(&Move::of(record).news),
    }
}

/// The rows of the platform that is named by its flag, or else by a version.
fn table_of_platform<'a>(
    record: &'a Record,
    named: Option<&str>,
    version: Option<&Reported>,
) -> Result<Table<'a>, BadInput> {
    let (table, built_in) = (Table::of(record), Platforms::default());
    let (present, suffix) = (table.platforms(), version.and_then(|it| it.suffix.as_ref()));
    let named = named.or_else(|| {
        Some(crate::cli::platforms::of_suffix(&built_in, suffix?, |it| output::note(&format!("note: {it}"))))
    });
    let name = named.unwrap_or(if let [only] = present[..] { only } else { Platform::STOCK });
    if !present.contains(&name) && !present.is_empty() {
        return Err(BadInput::of(format!(
            "these results are not for {name}; give --platform with one of {}",
            present.join(", ")
        )));
    }
    Ok(table.on(name))
}

pub fn explain(args: &args::Explain) -> Result<Exit> {
    let record = store::read(&args.results)?;
    let table = table_of_platform(&record, args.platform.as_deref(), Some(&args.version))?;
    let row = &table.rows[config::find(table.rows.iter().map(|row| row.id), &args.operator).map_err(BadInput::of)?];
    let Some(cell) = row.cells.get(&args.version.version.minor) else {
        let versions = spell(&row.versions_where(|_| true));
        bail!(BadInput::of(format!(
            "these results have {} on {versions}, and not on {}",
            row.id, args.version.version.minor
        )));
    };
    let mut text = kubematrix_report::explain::cell(cell) + &kubematrix_report::explain::comparison(cell, row);
    if let Some(folder) =
        cell.evidence.as_ref().map(|folder| args.results.join(folder)).filter(|folder| folder.is_dir())
    {
        text += &format!("Evidence: {}\n", one_line(&files::shown(&folder)));
    }
    output::data(&text)?;
    Ok(Exit::OK)
}

fn inject(file: &std::path::Path, table: &str, only_check: bool) -> Result<Exit> {
    let shown = files::shown(file);
    let refuse = |problem: String| BadInput::of(format!("cannot keep the table in {shown}: {problem}"));
    let before = std::fs::read_to_string(file).map_err(|error| refuse(error.to_string()))?;
    let after = kubematrix_report::inject::inject(&before, table).map_err(refuse)?;
    if after == before {
        output::note(&format!("The table in {shown} is up to date"));
    } else if only_check {
        output::note(&format!("The table in {shown} is stale; the same command without --check renews it"));
        return Ok(Exit::FAILED);
    } else {
        let (target, permissions) = (file.canonicalize()?, file.metadata()?.permissions());
        store::write_atomically(&target, after)?;
        std::fs::set_permissions(target, permissions)?;
        output::note(&format!("Renewed the table in {shown}"));
    }
    Ok(Exit::OK)
}

pub fn diff(args: &args::Diff) -> Result<Exit> {
    let changes = Changes::between(&store::read(&args.old)?, &store::read(&args.new)?);
    output::data(&kubematrix_report::changes::render(&changes, args.format == DiffFormat::Markdown))?;
    Ok(Exit::failed_if(changes.has_regression()))
}

pub fn plan(args: &args::Plan) -> Result<Exit> {
    let stored = store::read(&args.results)?;
    let from = args.from.as_ref().map(|it| it.version.minor).or(stored.run.from).or(stored.run.cluster);
    // The results of a move have their control, and what fails there already is not the move's doing.
    let control = stored.run.from.filter(|control| Some(*control) <= from);
    let record = control.map_or_else(|| stored.clone(), |from| without_old_failures(&stored, from));
    let table = table_of_platform(&record, args.platform.as_deref(), args.from.as_ref())?;
    let from = from.or(table.versions.first().copied());
    let to = args.to.as_ref().map(|it| it.version.minor).or(table
        .cells()
        .filter(|it| !it.plan.is_next)
        .map(|it| it.plan.kubernetes)
        .max());
    let (from, to) = from.zip(to).ok_or_else(|| BadInput::of("these results have no cells"))?;
    if from > to {
        bail!(BadInput::of(format!("--to {to} is older than --from {from}, and a cluster cannot be downgraded")));
    }
    let mut installed = Vec::<&TableRow<'_>>::new();
    for name in &args.operators {
        let start = &table.rows[config::find(table.rows.iter().map(|row| row.id), name).map_err(BadInput::of)?];
        if installed
            .iter()
            .any(|other| (&other.id.operator, &other.id.variant) == (&start.id.operator, &start.id.variant))
        {
            bail!(BadInput::of(format!(
                "{} is named twice; give the one release that is installed today",
                start.id.operator
            )));
        }
        installed.push(start);
    }
    let suggestions = if control.is_some() { &record.suggestions[..] } else { &[] };
    let mut plan = Planner { table: &table, suggestions, from, to }.plan(installed);
    let failing = stored.cells.iter().filter(|it| Some(it.plan.kubernetes) == control && it.status == Status::Fail);
    let failing = Vec::from_iter(failing.map(|it| &it.plan.row));
    if let Some(control) = control.filter(|_| !failing.is_empty()) {
        plan.caveats.push(format!("What fails on {control} already is left out, in: {}", some_of(&failing, 8)));
    }
    output::data(&match args.format {
        PlanFormat::Terminal => kubematrix_report::upgrade_plan::text::text(&plan),
        PlanFormat::Markdown => kubematrix_report::upgrade_plan::text::markdown(&plan),
        PlanFormat::Json => serde_json::to_string_pretty(&plan)? + "\n",
    })?;
    Ok(Exit::failed_if(plan.blockers() > 0))
}
