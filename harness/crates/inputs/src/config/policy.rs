//! A row's `fatal`, `allow`, `ignore` and `logs`, which change how severe its findings are.

use kubematrix_model::{Policy, policy::IgnoreKeys, record::Kind};
use regex::Regex;

use crate::{
    config::{format::LogKeys, place::Place},
    document::Document,
};

pub(super) fn read(
    document: &mut Document,
    place: &Place,
    fatal: Vec<Kind>,
    allow: Vec<Kind>,
    ignore: Vec<IgnoreKeys>,
    logs: LogKeys,
) -> Policy {
    if let Some(kind) = fatal.iter().find(|kind| allow.contains(kind)) {
        document.report(&place.of("allow"), format!("`{kind}` is in both `fatal` and `allow`"));
    }
    if let Some(kind) = allow.iter().find(|kind| [Kind::Expectation, Kind::OperatorExited].contains(kind)) {
        document.report(
            &place.of("allow"),
            format!("`{kind}` decides a cell and cannot be allowed; list the versions in `broken`"),
        );
    }
    for (index, rule) in ignore.iter().enumerate() {
        if rule.finding.is_none() || rule.object.is_empty() || rule.reason.trim().is_empty() {
            let pointer = format!("{}/{index}", place.of("ignore"));
            document.report_missing(&pointer, "an entry of `ignore` needs `finding`, `object` and `reason`");
        }
    }
    let mut patterns = |key: &str, texts: Vec<String>| {
        let compile = |text: &String| {
            let cause =
                |error: regex::Error| error.to_string().lines().last().unwrap_or_default().replace("error: ", "");
            Regex::new(text).map_err(|error| format!("`{text}` is not a regular expression: {}", cause(error)))
        };
        texts.iter().filter_map(|text| document.keep(&place.of(key), compile(text))).collect()
    };
    let (forbidden_lines, allowed_lines) = (patterns("logs/forbid", logs.forbid), patterns("logs/allow", logs.allow));
    Policy { fatal, allow, ignore, forbidden_lines, allowed_lines, budget: logs.budget }
}
