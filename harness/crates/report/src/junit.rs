//! The record as JUnit XML: a suite for each row, and a case for each cell and for each of its scenarios.
//!
//! A case fails when the run would exit 1 for it. A failure that the config expects is skipped, with its cause.

use junit_report::{Duration, OffsetDateTime, Report, TestCase, TestSuite};
use kubematrix_model::{
    prose::{one_line, printable},
    record::{Cell, Claim, Finding, Record, ScenarioStatus, Status, table::Table},
};

/// junit-report puts text in CDATA as it is, so what would end that early is split across two sections.
fn character_data(text: &str) -> String {
    printable(text).replace("]]>", "]]]]><![CDATA[>")
}

fn time(seconds: f64) -> Duration {
    Duration::checked_seconds_f64(seconds.clamp(0.0, 1e9)).unwrap_or_default()
}

fn failure(claim: Claim, findings: &[Finding], name: &str, seconds: f64, cause: &str) -> TestCase {
    let kind = findings.first().map(|finding| finding.kind.to_string()).unwrap_or_default();
    match claim {
        Claim::Supported => TestCase::failure(name, time(seconds), &kind, &one_line(cause)),
        Claim::Broken => TestCase::skipped_with_cause(name, &kind, &one_line(&format!("fails, as listed: {cause}"))),
        Claim::None => {
            TestCase::skipped_with_cause(name, &kind, &one_line(&format!("fails, and is not claimed: {cause}")))
        }
    }
}

/// The test case for a cell or an upgrade. `judged` is its status, and whether that is against its claim.
fn verdict(
    name: &str,
    judged: (Status, bool),
    claim: Claim,
    findings: &[Finding],
    seconds: f64,
    cause: Option<&str>,
) -> TestCase {
    let cause = one_line(cause.unwrap_or_default());
    match judged {
        (Status::Fail, _) => failure(claim, findings, name, seconds, &cause),
        (Status::Error, _) => TestCase::error(name, time(seconds), "error", &cause),
        (Status::Untested, _) => TestCase::skipped_with_cause(name, "untested", &cause),
        (_, true) => TestCase::failure(name, time(seconds), "claim", "works, though listed as broken"),
        _ => TestCase::success(name, time(seconds)),
    }
}

/// One case for the cell, and one for each of its scenarios, their tests, its upgrades and its uninstall.
fn cases(cell: &Cell) -> Vec<TestCase> {
    let (name, claim) = (format!("Kubernetes {}", cell.plan.kubernetes), cell.plan.claim);
    let mut whole =
        verdict(&name, (cell.status, cell.contradicts_claim()), claim, &cell.findings, cell.seconds, cell.cause());
    whole.set_system_out(&character_data(&crate::explain::cell(cell)));
    let part = |own: &str, status: ScenarioStatus, seconds: f64, reason: &Option<String>| {
        let (name, reason) = (one_line(&format!("{name}: {own}")), reason.as_deref().unwrap_or_default());
        match status {
            ScenarioStatus::Pass => TestCase::success(&name, time(seconds)),
            ScenarioStatus::Fail if cell.status == Status::Fail => {
                failure(claim, &cell.findings, &name, seconds, reason)
            }
            _ => TestCase::skipped_with_cause(&name, "skipped", &one_line(reason)),
        }
    };
    let mut cases = vec![whole];
    for scenario in &cell.scenarios {
        cases.push(part(&scenario.name, scenario.status, scenario.seconds, &scenario.reason));
        cases.extend(
            scenario
                .tests
                .iter()
                .map(|it| part(&format!("{}: {}", scenario.name, it.name), it.status, it.seconds, &it.reason)),
        );
    }
    cases.extend(cell.upgrades.iter().map(|it| {
        verdict(
            &one_line(&format!("{name}: {it}")),
            (it.status, it.contradicts_claim()),
            it.claim,
            &it.findings,
            0.0,
            it.cause(),
        )
    }));
    cases.extend(cell.uninstall.iter().map(|it| {
        let claim = if it.required { claim } else { Claim::None };
        let status = if it.status == Status::Error && !it.required { Status::Untested } else { it.status };
        verdict(&format!("{name}: uninstall"), (status, false), claim, &it.findings, 0.0, it.cause())
    }));
    cases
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
