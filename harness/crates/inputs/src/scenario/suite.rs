//! The JUnit report of a user's own test suite, as test results.

use std::path::Path;

use encoding_rs::Encoding;
use kubematrix_host::files;
use kubematrix_model::{
    prose::{clip, one_line},
    record::{ScenarioStatus, TestResult},
};

const MOST_TESTS: usize = 20_000;

/// The tests in every file that `pattern` matches, or why they prove nothing.
pub fn read(reports: &[std::path::PathBuf], pattern: &str) -> Result<Vec<TestResult>, String> {
    let mut tests = Vec::new();

    for report in reports {
        let text = decode(&files::read_bytes(report).map_err(|problem| problem.to_string())?);
        tests.extend(parse(&text).map_err(|error| format!("wrote a {pattern} that is not XML: {error}"))?);
    }
    match tests.len() {
        _ if reports.is_empty() => Err(format!("wrote no {pattern}")),
        count if count > MOST_TESTS => Err(format!("reported {count} tests, and the limit is {MOST_TESTS}")),
        _ if tests.iter().all(|test| test.status == ScenarioStatus::Skipped) => {
            Err(format!("ran no tests, according to {pattern}"))
        }
        _ => Ok(tests),
    }
}

pub fn reports(directory: &Path, pattern: &str) -> Vec<std::path::PathBuf> {
    let pattern = Path::new(&glob::Pattern::escape(&directory.to_string_lossy())).join(pattern);
    glob::glob(&pattern.to_string_lossy()).into_iter().flatten().flatten().collect()
}

/// By its byte-order mark, or else by the encoding that it declares.
fn decode(xml: &[u8]) -> String {
    let head = String::from_utf8_lossy(&xml[..xml.len().min(200)]);
    let declared = kubematrix_model::prose::pattern!(r#"^<\?xml[^>]* encoding *= *["']([^"']+)"#).captures(&head);
    let encoding = declared.and_then(|found| Encoding::for_label(found[1].as_bytes()));
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    encoding.map_or(encoding_rs::UTF_8, Encoding::output_encoding).decode(xml).0.into_owned()
}

fn parse(text: &str) -> Result<Vec<TestResult>, roxmltree::Error> {
    let test = |case: roxmltree::Node<'_, '_>| {
        let child = |names: &[&str]| case.children().find(|child| names.contains(&child.tag_name().name()));
        let (status, detail) = match (child(&["failure", "error"]), child(&["skipped"])) {
            (Some(failure), _) => (ScenarioStatus::Fail, Some(failure)),
            (None, Some(skipped)) => (ScenarioStatus::Skipped, Some(skipped)),
            (None, None) if matches!(case.attribute("status"), Some("failed" | "error")) => {
                (ScenarioStatus::Fail, None)
            }
            (None, None) => (ScenarioStatus::Pass, None),
        };
        let reason =
            detail.map(|it| [it.attribute("message"), it.text()].into_iter().flatten().collect::<Vec<_>>().join("\n"));
        let name: Vec<&str> = [case.attribute("classname"), case.attribute("name")]
            .into_iter()
            .flatten()
            .filter(|it| !it.is_empty())
            .collect();
        let seconds =
            case.attribute("time").and_then(|time| time.parse::<f64>().ok()).filter(|time| (0.0..1e9).contains(time));
        let reason = reason.map(|reason| clip(reason.trim(), 2000)).filter(|reason| !reason.is_empty());
        let name = if name.is_empty() { case.tag_name().name().to_owned() } else { name.join(": ") };
        TestResult { name: clip(&one_line(&name), 300), status, reason, seconds: seconds.unwrap_or(0.0) }
    };
    // Ginkgo reports its set-up and tear-down as test cases, and they pass even when no test ran.
    let is_scaffold = |test: &TestResult| {
        test.status != ScenarioStatus::Fail
            && kubematrix_model::prose::pattern!(
                r"\[(Synchronized|Report)?(Before|After)Suite\]|\[DeferCleanup \(Suite\)\]"
            )
            .is_match(&test.name)
    };
    // A suite that breaks outside its tests, as in its set-up, counts as a test that failed.
    let has_own_error = |node: &roxmltree::Node<'_, '_>| {
        node.tag_name().name().starts_with("testsuite")
            && node.children().any(|child| ["error", "failure"].contains(&child.tag_name().name()))
    };
    let document = roxmltree::Document::parse(text)?;
    Ok(document
        .descendants()
        .filter(|node| node.has_tag_name("testcase") || has_own_error(node))
        .map(test)
        .filter(|test| !is_scaffold(test))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_suites_errors_and_skips_are_read() {
        let xml = r#"<?xml version="1.0"?><testsuites><testsuite><testsuite>
            <testcase name="[BeforeSuite]"/><testcase classname="a" name="b" time="1.5"/>
            <testcase name="c"><error message="m">t &lt;</error></testcase><testcase name="d"><skipped/></testcase>
            </testsuite></testsuite></testsuites>"#;
        let tests: Vec<_> =
            parse(xml).unwrap().into_iter().map(|it| format!("{} {} {:?}", it.name, it.status, it.reason)).collect();
        assert_eq!(tests, ["a: b pass None", r#"c fail Some("m\nt <")"#, "d skipped None"]);
    }
}
