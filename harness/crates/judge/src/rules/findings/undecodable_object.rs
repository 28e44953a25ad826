//! An informer that cannot decode a stored object, and so sees no object of that kind. It fails an upgrade even if our own
//! clean-up then cured it, unless a fresh install has it too.

use kubematrix_model::{
    messages::log_line,
    record::{Finding, Kind, Severity},
};

use crate::{
    facts::Facts,
    rule::{Observations, Rule},
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let mut lines = facts.own_lines().map(|(_, line)| line).filter(|line| !facts.policy.allows_line(line));
    let Some((line, go_type)) = lines.find_map(|line| Some((line, log_line::undecodable_type(line)?))) else { return };
    let cause = format!("the operator cannot decode a stored {go_type}, so it sees no object of that kind");
    let is_due_to_upgrade = facts.fresh_install.is_some_and(|fresh| fresh.findings.iter().all(|it| it.cause != cause));
    let finding = Finding::new(Kind::LogErrors, if is_due_to_upgrade { Severity::Fail } else { Severity::Warn }, cause);
    found.findings.push(
        finding
            .quoting(line)
            .advising("let its types read all that its CRD takes, and all that earlier releases stored"),
    );
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn it_fails_an_upgrade_that_a_fresh_install_gets_through() {
        let line = "ERROR failed to list *v1.Thing: json: cannot unmarshal number into Go struct field";
        let fresh = Story::running().log(line).verdict();
        assert_eq!(grave(&fresh), [(Kind::LogErrors, Warn)]);
        assert_eq!(grave(&Story::upgraded().log(line).beside(Vec::new())), [(Kind::LogErrors, Fail)]);
        assert_eq!(grave(&Story::upgraded().log(line).beside(fresh.findings)), [(Kind::LogErrors, Warn)]);
        assert_eq!(grave(&Story::upgraded().log("ERROR failed to list *v1.Thing: timeout").beside(Vec::new())), []);
    }
}
