//! Lines that the row forbids, and more errors in the log than it allows.

use std::collections::HashSet;

use kubematrix_model::{
    messages::log_line,
    prose::count,
    record::{Finding, Kind, Severity},
};

use crate::{
    facts::Facts,
    logged_errors,
    logged_errors::USUAL_BUDGET,
    rule::{Observations, Rule},
};

pub const RULE: Rule = Rule::Finds(find);

const MOST_GROUPS: usize = 10;

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    found.findings.extend(forbidden_lines(facts));
    found.findings.extend(over_budget(facts));
}

fn forbidden_lines<'a>(facts: &'a Facts<'a>) -> impl Iterator<Item = Finding> {
    facts.policy.forbidden_lines.iter().filter_map(|forbidden| {
        let lines = facts.own_lines().map(|(_, line)| line);
        let lines = Vec::from_iter(lines.filter(|line| forbidden.is_match(line) && !facts.policy.allows_line(line)));
        let cause = format!("the operator logs `{forbidden}`, which the row forbids");
        let message = format!("{cause} ({})", count(lines.len(), "line"));
        let finding = Finding::new(Kind::LogErrors, Severity::Fail, cause).saying(message).quoting(lines.first()?);
        Some(Finding { count: lines.len(), ..finding })
    })
}

fn over_budget(facts: &Facts<'_>) -> Vec<Finding> {
    let (errors, severity, is_over) = match facts.policy.budget {
        Some(budget) => {
            let errors = logged_errors::all(facts);
            let is_over = errors.len() > budget;
            (errors, Severity::Fail, is_over)
        }
        None => {
            let mut errors = logged_errors::not_recovered_from(facts);
            // A missing API and a denied request have findings of their own.
            let denied = facts.own_requests().filter(|(_, request, _)| request.is_denied_by_rbac());
            let denials: HashSet<&str> = denied.map(|(_, request, _)| request.refusal.message.as_str()).collect();
            errors.retain(|error| {
                log_line::missing_api(error.line).is_none()
                    && !denials.iter().any(|denial| log_line::quotes(error.line, denial))
            });
            let is_over = errors.chunk_by(|a, b| a.pod.info.uid == b.pod.info.uid).any(|own| own.len() > USUAL_BUDGET);
            (errors, Severity::Warn, is_over)
        }
    };
    if !is_over {
        return Vec::new();
    }
    let budget = facts.policy.budget.unwrap_or(USUAL_BUDGET);
    let advice = format!("the budget is {budget}; mend the cause, or set `allow` or `budget` under [operator.logs]");
    let mut findings = Vec::new();
    for group in logged_errors::groups(errors.iter()).iter().take(MOST_GROUPS) {
        let sort = &group[0].sort;
        let finding = Finding::new(Kind::LogErrors, severity, format!("the operator logs errors: {sort}"))
            .saying(format!("{} of the operator's {}: {sort}", group.len(), count(errors.len(), "error line")));
        findings.push(Finding { count: group.len(), ..finding.quoting(group[0].line).advising(&advice) });
    }
    findings
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    fn flood(story: Story, line: &str) -> Story {
        (0..11).fold(story, |story, turn| story.log(&format!("ERROR try {turn}: {line}")))
    }

    #[test]
    fn errors_warn_unless_the_operator_recovered_from_them() {
        let verdict = flood(Story::running(), "no shard").verdict();
        assert_eq!((grave(&verdict), verdict.findings[0].count), (vec![(Kind::LogErrors, Warn)], 11));

        let stumbling = (0..6).fold(Story::starting(), |story, _| story.log("ERROR no key").log("ERROR no shard"));
        let gets_further = |story: Story| story.ask(request("watch", "pods", 200)).up();
        assert_eq!(grave(&gets_further(stumbling.clone()).verdict()), []);
        assert_eq!(grave(&stumbling.up().verdict()), [(Kind::LogErrors, Warn); 2]);
        assert_eq!(grave(&gets_further(flood(Story::starting(), "no shard")).verdict()), [(Kind::LogErrors, Warn)]);

        let retrying = flood(Story::running().scenario(), "cannot reconcile order");
        let then_writing =
            |name| grave(&retrying.clone().ask(request("update", "things", 200).named(name)).end().verdict());
        assert_eq!([then_writing("order"), then_writing("other")], [vec![], vec![(Kind::LogErrors, Warn)]]);

        let spinning = (0..21).fold(Story::running().scenario(), |story, _| story.log("ERROR cannot reconcile order"));
        assert_eq!(
            grave(&spinning.ask(request("update", "things", 200).named("order")).end().verdict()),
            [(Kind::LogErrors, Warn)]
        );

        let missing = request("get", "secrets", 404);
        let line = format!("ERROR {}", missing.refusal.message);
        let hammering = (0..21).fold(Story::running().ask(missing.clone()), |story, _| story.log(&line));
        assert_eq!(grave(&hammering.ask(request("get", "secrets", 200)).verdict()), [(Kind::LogErrors, Warn)]);
        let looking = flood(Story::running().ask(missing.clone()), &missing.refusal.message);
        assert_eq!(grave(&looking.verdict()), [(Kind::LogErrors, Warn)]);
        assert_eq!(grave(&looking.ask(request("get", "secrets", 200)).verdict()), []);
    }
    #[test]
    fn replicas_do_not_share_the_usual_budget() {
        let six = |story: Story| (0..6).fold(story, |story, _| story.log("ERROR no shard"));
        assert_eq!(grave(&six(six(Story::running()).replica()).verdict()), []);
    }
    #[test]
    fn a_row_can_forbid_allow_and_budget() {
        let story = flood(Story::running(), "no shard").log("INFO old flag");
        let patterns = |text| vec![Regex::new(text).unwrap()];
        let with = |policy| grave(&story.judged_by(policy));
        assert_eq!(with(Policy { budget: Some(11), ..Policy::default() }), []);
        assert_eq!(with(Policy { budget: Some(10), ..Policy::default() }), [(Kind::LogErrors, Fail)]);
        assert_eq!(with(Policy { allowed_lines: patterns("shard"), ..Policy::default() }), []);
        let both = Policy { allowed_lines: patterns("shard"), forbidden_lines: patterns("old"), ..Policy::default() };
        assert_eq!(with(both), [(Kind::LogErrors, Fail)]);
    }
}
