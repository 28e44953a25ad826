//! The record as JUnit XML: a suite for each row, and a case for each cell and for each of its scenarios.
//!
//! A case fails when the run would exit 1 for it. A failure that the config expects is skipped, with its cause.

use junit_report::{Duration, OffsetDateTime, Report, TestCase, TestSuite};

use crate::{
    prose::{one_line, printable},
    results::{Cell, Claim, Record, ScenarioStatus, Status, table::Table},
};

/// junit-report puts text in CDATA as it is, so what would end that early is split across two sections.
fn character_data(text: &str) -> String {
    printable(text).replace("]]>", "]]]]><![CDATA[>")
}

fn time(seconds: f64) -> Duration {
    Duration::checked_seconds_f64(seconds.clamp(0.0, 1e9)).unwrap_or_default()
}

fn failure(cell: &Cell, name: &str, seconds: f64, cause: &str) -> TestCase {
    let kind = cell.findings.first().map(|finding| finding.kind.to_string()).unwrap_or_default();
    match cell.plan.claim {
        Claim::Supported => TestCase::failure(name, time(seconds), &kind, &one_line(cause)),
        Claim::Broken => TestCase::skipped_with_cause(name, &kind, &one_line(&format!("fails, as listed: {cause}"))),
        Claim::None => {
            TestCase::skipped_with_cause(name, &kind, &one_line(&format!("fails, and is not claimed: {cause}")))
        }
    }
}

fn cases(cell: &Cell) -> Vec<TestCase> {
    let (name, cause) = (format!("Kubernetes {}", cell.plan.kubernetes), one_line(cell.cause().unwrap_or_default()));
    let mut whole = match cell.status {
        Status::Fail => failure(cell, &name, cell.seconds, &cause),
        Status::Error => TestCase::error(&name, time(cell.seconds), "error", &cause),
        Status::Untested => TestCase::skipped_with_cause(&name, "untested", &cause),
        _ if cell.contradicts_claim() => {
            TestCase::failure(&name, time(cell.seconds), "claim", "works, though listed as broken")
        }
        _ => TestCase::success(&name, time(cell.seconds)),
    };
    whole.set_system_out(&character_data(&super::explain::cell(cell)));
    let scenarios = cell.scenarios.iter().map(|scenario| {
        let (name, reason) =
            (one_line(&format!("{name}: {}", scenario.name)), scenario.reason.as_deref().unwrap_or_default());
        match scenario.status {
            ScenarioStatus::Pass => TestCase::success(&name, time(scenario.seconds)),
            ScenarioStatus::Fail if cell.status == Status::Fail => failure(cell, &name, scenario.seconds, reason),
            _ => TestCase::skipped_with_cause(&name, "skipped", &one_line(reason)),
        }
    });
    [whole].into_iter().chain(scenarios).collect()
}

pub fn render(record: &Record) -> String {
    let mut report = Report::new();
    for row in Table::of(record).rows {
        let name = one_line(&row.id.to_string());
        let mut suite = TestSuite::new(&name);
        suite.set_timestamp(
            OffsetDateTime::from_unix_timestamp(record.run.started.as_second()).unwrap_or(OffsetDateTime::UNIX_EPOCH),
        );
        for mut case in row.cells().flat_map(cases) {
            case.set_classname(&name);
            suite.add_testcase(case);
        }
        report.add_testsuite(suite);
    }
    let mut xml = Vec::new();
    report.write_xml(&mut xml).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&xml).into_owned() + "\n"
}
