//! GitHub Actions annotations, which show a finding on its manifest's line.
//!
//! The syntax and its escapes are those of `packages/core/src/command.ts` in actions/toolkit.

use kubematrix_model::{
    prose::one_line,
    record::{Cell, Finding, Obstruction, Severity, Status, Upgrade, table::Table},
};

/// GitHub shows no more than this many of each level for a step.
const MOST: usize = 10;

fn command(
    level: &str,
    title: &str,
    (cell, finding): (&Cell, Option<&Finding>),
    message: &str,
    path: &impl Fn(&str) -> String,
) -> String {
    let data = |text: &str| one_line(text).replace('%', "%25");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let origin = cell.place_of(finding.and_then(|it| it.origin.as_ref())).filter(|it| !it.file.contains("://"));
    let place =
        origin.map(|it| format!("file={},line={},", property(&path(&it.file)), it.line.max(1))).unwrap_or_default();
    format!("::{level} {place}title={}::{}\n", property(title), data(finding.map_or(message, |it| &it.message)))
}

/// Errors for what fails the run, and warnings for findings. `path` makes a file's name relative to the repository.
pub fn render(table: &Table<'_>, path: impl Fn(&str) -> String) -> String {
    let (mut errors, mut warnings) = (Vec::new(), Vec::new());
    for row in &table.rows {
        for stretch in row
            .stretches(|it| it.contradicts_claim() || matches!(it.status, Status::Error | Status::Warn | Status::Flaky))
        {
            let (cell, title) = (stretch.first, format!("{}: {} {}", row.id, stretch.first.status, stretch.versions));
            let mut findings = cell.findings.iter().filter(|it| it.severity != Severity::Note);
            match cell.status {
                Status::Error => {
                    errors.push(command("error", &title, (cell, None), cell.cause().unwrap_or_default(), &path))
                }
                Status::Fail => errors.extend(
                    findings
                        .filter(|it| it.severity == Severity::Fail)
                        .take(3)
                        .map(|it| command("error", &title, (cell, Some(it)), "", &path)),
                ),
                _ if cell.contradicts_claim() => {
                    errors.push(command("error", &title, (cell, None), "works, though listed as broken", &path))
                }
                _ => warnings.push(command(
                    "warning",
                    &title,
                    (cell, findings.next()),
                    cell.cause().unwrap_or_default(),
                    &path,
                )),
            }
        }
        warnings.extend(row.cells().find(|cell| cell.obstruction == Some(Obstruction::Damaged)).map(|cell| {
            command("warning", &format!("{}: untested", row.id), (cell, None), cell.cause().unwrap_or_default(), &path)
        }));
        errors.extend(row.cells().find(|cell| cell.fails_required_uninstall()).map(|cell| {
            let finding = cell.uninstall.as_ref().and_then(|it| it.findings.first());
            command("error", &format!("{}: uninstall: fail", cell.plan), (cell, finding), "", &path)
        }));
        let upgrades = row.cells().flat_map(|cell: &Cell| cell.upgrades.iter().map(move |upgrade| (cell, upgrade)));
        errors.extend(upgrades.filter(|(_, it)| Upgrade::contradicts_claim(it)).take(1).map(|(cell, upgrade)| {
            let title = format!("{}: {upgrade}: {}", cell.plan, upgrade.status);
            command("error", &title, (cell, None), upgrade.cause().unwrap_or("works, though listed as broken"), &path)
        }));
    }
    errors.into_iter().take(MOST).chain(warnings.into_iter().take(MOST)).collect()
}
