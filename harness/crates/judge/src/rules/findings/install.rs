//! What the server made of the objects of the row under test.

use kubematrix_model::{
    Role, apis,
    messages::reply,
    record::{Finding, Kind, Severity},
    timeline::{Event, Limitation, Outcome, PodActivity, ProcessExit, Seconds, Submission},
};

use crate::{
    facts::Facts,
    rule::{About, Clue, Observations, Rule, Symptom},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    for limitation in facts.limitations() {
        if let Limitation::CannotRun(reason) | Limitation::WrongSelection(reason) = limitation {
            found.doubts.push(reason.clone());
        }
    }
    for (at, event) in facts.events() {
        let Event::Sent { role: Role::UnderTest, submissions, .. } = event else { continue };
        let judged =
            Vec::from_iter(submissions.iter().filter(|it| !has_own_row(facts, it) && !repeats_an_exit(facts, it)));
        for finding in words::submission::findings(facts, &judged, &[]) {
            let placeholder = reply::placeholder(&finding.quote).filter(|_| facts.is_lenient);
            match (finding.kind, placeholder) {
                (Kind::WebhookFailed, _) => found.symptoms.push(Symptom { finding, at, about: About::Call(None) }),
                (Kind::MissingDependency, _) if !facts.is_lenient => {
                    found.doubts.push(words::api::missing_dependency(&finding));
                    found.findings.push(finding);
                }
                (Kind::Rejected, Some(name)) => {
                    found.doubts.push(format!("it is a template, and nothing here gives {name} a value"));
                    found.findings.push(Finding { severity: Severity::Note, ..finding });
                }
                (Kind::DroppedField, _) => found.clues.push(Clue::lasting(finding)),
                _ => found.findings.push(finding),
            }
        }
    }
}

/// In an inventory, what a GitOps object installs has a row of its own.
fn has_own_row(facts: &Facts<'_>, submission: &Submission) -> bool {
    facts.is_lenient
        && matches!(&submission.outcome, Outcome::NotServed { served } if served.is_empty())
        && apis::is_gitops(submission.object.group(), &submission.object.kind)
}

/// When a hook has exited, Helm's own complaint only repeats that.
fn repeats_an_exit(facts: &Facts<'_>, submission: &Submission) -> bool {
    let activity = &facts.activity;
    let is_fatal = |&(at, exit, pod): &(Seconds, &ProcessExit, &PodActivity<'_>)| {
        pod.info.workload.is_helm_hook && !activity.has_recovered(at, exit, pod)
    };
    submission.object.kind == Submission::HELM_RELEASE
        && !submission.is_accepted()
        && activity.install.is_some_and(|install| install.hook_failed)
        && activity.exits(Role::UnderTest).iter().filter_map(|exits| exits.last()).any(is_fatal)
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_failing_hook_hides_only_helms_complaint_about_it() {
        let budget = || sent("policy/v1beta1", "PodDisruptionBudget", Outcome::NotServed { served: Vec::new() });
        let release = || sent("", Submission::HELM_RELEASE, Outcome::Refused(refusal("failed pre-install")));
        let hook = Story::starting().install(|it| it.hook_failed = true).pod(|it| it.workload.is_helm_hook = true);
        let exited = hook.clone().exit(1, "no database").sent(vec![budget(), release()]);
        assert_eq!(grave(&exited.verdict()), [(Kind::ApiNotServed, Fail), (Kind::OperatorExited, Fail)]);
        assert_eq!(grave(&hook.sent(vec![release()]).verdict()), [(Kind::Rejected, Fail)]);
    }
}
