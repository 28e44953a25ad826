//! The errors in an operator's log, grouped by message.

use std::collections::HashMap;

use kubematrix_model::{
    Policy,
    prose::{clip, count, one_line, pattern},
    record::{Finding, Kind, Severity},
    timeline::{Seconds, log_line},
};

use crate::facts::Facts;

/// Healthy operators log a few errors while they start and retry.
const USUAL_BUDGET: usize = 10;
const MOST_GROUPS: usize = 10;

#[derive(Debug, PartialEq)]
struct Group<'a> {
    message: String,
    first: &'a str,
    lines: usize,
}

/// A message without what changes from one line to the next.
fn generalised(message: &str) -> String {
    let message = pattern!(r#"\\?"[^"]*"|'[^' ]*'|\[[\w./-]+/[\w.-]+\]"#).replace_all(message, "…");
    clip(&one_line(&pattern!(r"\b[0-9a-f]{8}-[0-9a-f-]{27}\b|\b[\w.]*\d[\w.]*\b").replace_all(&message, "#")), 200)
}

/// A message without what changes from one run to the next, for a headline.
pub fn stable(message: &str) -> String {
    let times = pattern!(r"^\W*\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]+(Z|[+-]\d\d:?\d\d)?\W*").replace(message, "");
    clip(&one_line(&pattern!(r"\b[0-9a-f]{8}-[0-9a-f-]{27}\b|\b0x[0-9a-f]{6,}").replace_all(&times, "…")), 200)
}

/// The largest first.
fn groups<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Group<'a>> {
    let (mut groups, mut places) = (Vec::<Group<'a>>::new(), HashMap::new());
    for (line, message) in lines.filter_map(|line| Some((line, generalised(&log_line::error(line)?)))) {
        let place = *places.entry(message.clone()).or_insert(groups.len());
        match groups.get_mut(place) {
            Some(group) => group.lines += 1,
            None => groups.push(Group { message, first: line, lines: 1 }),
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.lines));
    groups
}

/// The error that was logged most often while something was waited for, as the cause of that failure.
pub fn errors_between(facts: &Facts<'_>, from: Seconds, to: Seconds) -> Option<Finding> {
    let lines = facts.own_lines().filter(|(at, line)| (from..=to).contains(at) && !facts.policy.allows_line(line));
    let group = groups(lines.map(|(_, line)| line))
        .into_iter()
        .next()
        .filter(|_| !facts.policy.allow.contains(&Kind::LogErrors))?;
    let said = clip(&one_line(&log_line::error(group.first)?), 300);
    let finding =
        Finding::new(Kind::LogErrors, Severity::Fail, format!("the operator logs an error: {}", stable(&said)))
            .saying(format!("while it was waited for, the operator logged ({}): {said}", count(group.lines, "time")))
            .quoting(group.first);
    Some(Finding { count: group.lines, ..finding })
}

pub fn findings(facts: &Facts<'_>) -> Vec<Finding> {
    of_lines(&Vec::from_iter(facts.own_lines().map(|(_, line)| line)), facts.policy)
}

fn of_lines(lines: &[&str], policy: &Policy) -> Vec<Finding> {
    let lines = || lines.iter().copied().filter(|line| !policy.allows_line(line));
    let mut findings = Vec::new();
    for forbidden in &policy.forbidden_lines {
        let matching: Vec<&str> = lines().filter(|line| forbidden.is_match(line)).collect();
        let Some(first) = matching.first() else { continue };
        let finding = Finding::new(
            Kind::LogErrors,
            Severity::Fail,
            format!("the operator logs `{forbidden}`, which the row forbids"),
        );
        let message = format!("{} ({})", finding.cause, count(matching.len(), "line"));
        findings.push(Finding { count: matching.len(), ..finding.saying(message).quoting(first) });
    }
    // A missing API has a finding of its own.
    let groups = groups(lines().filter(|line| policy.budget.is_some() || log_line::missing_api(line).is_none()));
    let total: usize = groups.iter().map(|group| group.lines).sum();
    let budget = policy.budget.unwrap_or(USUAL_BUDGET);
    let severity = if policy.budget.is_some() { Severity::Fail } else { Severity::Warn };
    for group in groups.iter().take(if total > budget { MOST_GROUPS } else { 0 }) {
        let finding = Finding::new(Kind::LogErrors, severity, format!("the operator logs errors: {}", group.message));
        let message = format!("{} of the operator's {}: {}", group.lines, count(total, "error line"), group.message);
        let advice =
            format!("the budget is {budget}; mend the cause, or set `allow` or `budget` under [operator.logs]");
        findings.push(Finding { count: group.lines, ..finding.saying(message).quoting(group.first).advising(advice) });
    }
    findings
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_row_can_forbid_allow_and_budget() {
        let log = "ERROR: flood\n".repeat(11) + "INFO: deprecated flag\n";
        let weigh = |policy: Policy| {
            of_lines(&Vec::from_iter(log.lines()), &policy).iter().map(|it| (it.severity, it.count)).collect::<Vec<_>>()
        };
        let patterns = |text: &str| vec![regex::Regex::new(text).unwrap()];
        assert_eq!(weigh(Policy::default()), [(Severity::Warn, 11)]);
        assert_eq!(weigh(Policy { budget: Some(11), ..Policy::default() }), []);
        assert_eq!(weigh(Policy { budget: Some(0), ..Policy::default() }), [(Severity::Fail, 11)]);
        let both =
            Policy { allowed_lines: patterns("flood"), forbidden_lines: patterns("deprecated"), ..Policy::default() };
        assert_eq!(weigh(both), [(Severity::Fail, 1)]);
    }

    proptest! {
        #![proptest_config(crate::samples::seeded())]

        #[test]
        fn lines_that_differ_in_names_and_numbers_are_one_group(lines in prop::collection::vec((0..3usize, "[a-z]{1,8}", 0..9999u32), 1..40)) {
            let verbs = ["get", "list", "update"];
            let text: Vec<String> = lines.iter().map(|(verb, name, n)| format!("ERROR cannot {} \"{name}\" after {n}ms", verbs[*verb])).collect();
            let groups = groups(text.iter().map(String::as_str));
            for group in &groups {
                prop_assert_eq!(group.lines, lines.iter().filter(|(verb, ..)| group.message.contains(verbs[*verb])).count());
            }
            prop_assert_eq!(groups.iter().map(|group| group.lines).sum::<usize>(), lines.len());
        }

        #[test]
        fn no_text_makes_more_errors_than_lines(text in "(?s).{0,300}") {
            prop_assert!(groups(text.lines()).iter().map(|group| group.lines).sum::<usize>() <= text.lines().count());
        }
    }
}
