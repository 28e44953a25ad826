//! What a run adds by itself under GitHub Actions: annotations and a job summary.

use std::{fs::OpenOptions, io::Write, path::Path};

use kubematrix_host::cache::setting;
use kubematrix_model::record::{Record, moving::Move, table::Table};

use crate::cli::output;

/// GitHub drops a step's summary that is larger.
const MOST_SUMMARY_BYTES: usize = 1 << 20;

/// If this fails, a note is printed and the exit status does not change.
/// Annotations go to stdout, so there are none unless it `has_room` for more than its data.
pub fn announce(record: &Record, has_room: bool) {
    if has_room && setting("GITHUB_ACTIONS").is_some() {
        let workspace = setting("GITHUB_WORKSPACE").and_then(|path| Path::new(&path).canonicalize().ok());
        let relative = |file: &str| {
            Some(Path::new(file).canonicalize().ok()?.strip_prefix(workspace.as_ref()?).ok()?.display().to_string())
        };
        let commands = kubematrix_report::annotations::render(&Table::of(&Move::of(record).news), |file| {
            relative(file).unwrap_or_else(|| file.to_owned())
        });
        std::io::stdout().write_all(commands.as_bytes()).ok();
    }
    let Some(path) = setting("GITHUB_STEP_SUMMARY") else { return };
    let mut summary = format!("## Kubernetes compatibility\n\n{}\n", kubematrix_report::markdown::render(record));
    summary.extend(
        record
            .changes
            .iter()
            .filter(|_| record.run.baseline.is_none())
            .map(|changes| kubematrix_report::changes::render(changes, true)),
    );
    if summary.len() > MOST_SUMMARY_BYTES {
        summary = "The table is too large for a job summary; it is in the results as `matrix.md`.\n".to_owned();
    }
    if let Err(error) =
        OpenOptions::new().create(true).append(true).open(&path).and_then(|mut file| file.write_all(summary.as_bytes()))
    {
        output::note(&format!("cannot write the job summary to {path}: {error}"));
    }
}
