//! Did the upgrade break it? The control is a fresh install of the same release. Whatever the upgraded release lacks or
//! keeps being refused, and the fresh one does not, fails the upgrade.

use kubematrix_model::record::{Finding, Kind, Severity};

use crate::{facts::Facts, rule::Observations};

const LACKS: [Kind; 2] = [Kind::MissingDependency, Kind::MissingReference];
const REFUSALS: [Kind; 4] = [Kind::ApiNotServed, Kind::MissingDependency, Kind::Rejected, Kind::Forbidden];

pub fn compare(facts: &Facts<'_>, found: &mut Observations<'_>) {
    let Some(fresh) = facts.fresh_install else { return };
    let lacks = found.findings.iter_mut().filter(|finding| LACKS.contains(&finding.kind));
    // One refusal may be a look for something to migrate.
    let lasting = found.clues.iter_mut().filter(|clue| !clue.is_usual && (clue.times.len() > 1 || clue.is_blocking));
    let refusals = lasting.map(|clue| &mut clue.finding).filter(|finding| REFUSALS.contains(&finding.kind));
    // A needed row that does not install is that row's fault, and has no object of this one.
    for finding in lacks.filter(|finding| finding.subject.is_some()).chain(refusals) {
        if finding.severity == Severity::Warn
            && !fresh.findings.iter().any(|it| (it.kind, &it.cause) == (finding.kind, &finding.cause))
        {
            blame_upgrade(finding);
        }
    }
}

fn blame_upgrade(finding: &mut Finding) {
    finding.severity = Severity::Fail;
    finding.message += "; that is not so after a fresh install";
    if finding.kind == Kind::MissingDependency {
        finding.next = "have the upgrade install its CRD too; Helm installs crds/ only the first time".to_owned();
    }
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_lasting_refusal_fails_an_upgrade_unless_a_fresh_install_meets_it_too() {
        let refused =
            |story: Story, times| (0..times).fold(story, |story, _| story.ask(request("create", "services", 422)));
        let fresh = refused(Story::running(), 2).verdict().findings;
        assert_eq!(grave(&refused(Story::upgraded(), 2).beside(Vec::new())), [(Kind::Rejected, Fail)]);
        assert_eq!(grave(&refused(Story::upgraded(), 2).beside(fresh)), [(Kind::Rejected, Warn)]);
        assert_eq!(grave(&refused(Story::upgraded(), 1).beside(Vec::new())), [(Kind::Rejected, Warn)]);
    }

    #[test]
    fn what_a_fresh_install_did_without_is_no_excuse() {
        let status = |upgrade_hooks| {
            let story = Story::upgraded().install(|it| {
                it.workloads.push(workload("Job", "keys"));
                it.upgrade_hooks = upgrade_hooks;
            });
            story.exit(1, "secret \"keys\" not found").beside(Vec::new()).status
        };
        assert_eq!([status(Vec::new()), status(vec![workload("Job", "keys")])], [Status::Fail, Status::Untested]);
    }
}
