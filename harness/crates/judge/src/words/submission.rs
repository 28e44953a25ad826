//! What the server's answers to objects mean: causes, their consequences, and warnings.

use kubematrix_model::{
    ObjectRef, apis,
    messages::reply::Warning,
    prose::{clip, one_line},
    record::{Finding, Kind, Severity},
    timeline::{Outcome, Submission},
    version::Minor,
};

use crate::{facts::Facts, words};

/// `earlier` are the same row's submissions from before these, which may define their kinds.
pub fn findings(facts: &Facts<'_>, submissions: &[&Submission], earlier: &[&Submission]) -> Vec<Finding> {
    let minor = facts.minor;
    let roots: Vec<&Submission> = earlier
        .iter()
        .chain(submissions)
        .copied()
        .filter(|it| it.defines.is_some() || it.object.kind == "Namespace")
        .collect();
    let mut findings = Vec::new();
    for submission in submissions {
        let mut own = match (&submission.outcome, root_cause(submission, &roots)) {
            (Outcome::Accepted { dropped }, _) => accepted(submission, dropped, minor),
            (_, Some(root)) => vec![consequence(submission, root)],
            (Outcome::Refused(refusal), _) => {
                let findings =
                    words::refusal::findings(&submission.object.to_string(), &submission.object.kind, refusal)
                        .into_iter();
                let request = facts.requests().find(|(_, it)| {
                    it.is_harness() && it.refusal.message == refusal.message && !refusal.is_webhook_failure()
                });
                findings
                    .map(|finding| {
                        request
                            .iter()
                            .fold(finding, |finding, (_, request)| words::refusal::blame_webhook(finding, request))
                    })
                    .collect()
            }
            (Outcome::NotServed { served }, _) => vec![not_served(facts, submission, served, &roots)],
        };
        for finding in &mut own {
            finding.objects = vec![submission.object.to_string()];
            finding.subject = Some(submission.object.clone());
            finding.origin = Some(submission.origin.clone());
            if submission.optional {
                finding.severity = finding.severity.max(Severity::Warn);
            }
        }
        findings.append(&mut own);
    }
    findings
}

fn defines(crd: &Submission, submission: &Submission) -> bool {
    crd.defines
        .as_ref()
        .is_some_and(|(group, kind)| group == submission.object.group() && *kind == submission.object.kind)
}

/// The refused CRD or Namespace that this object needed.
fn root_cause<'a>(submission: &Submission, roots: &[&'a Submission]) -> Option<&'a Submission> {
    roots.iter().copied().filter(|root| !root.is_accepted()).find(|root| match &submission.outcome {
        Outcome::NotServed { .. } => defines(root, submission),
        Outcome::Refused(refusal) => {
            refusal.code == 404 && root.defines.is_none() && root.object.name == submission.object.namespace
        }
        Outcome::Accepted { .. } => false,
    })
}

fn consequence(submission: &Submission, root: &Submission) -> Finding {
    let kind = if matches!(root.outcome, Outcome::NotServed { .. }) { Kind::ApiNotServed } else { Kind::Rejected };
    let cause = format!("as a consequence of {} being refused", root.object);
    Finding::new(kind, Severity::Note, &cause).saying(format!("{} could not be judged, {cause}", submission.object))
}

fn not_served(facts: &Facts<'_>, submission: &Submission, served: &[String], roots: &[&Submission]) -> Finding {
    let (object, api_version, kind) = (&submission.object, &submission.object.api_version, &submission.object.kind);
    let quote = format!("no matches for kind \"{kind}\" in version \"{api_version}\"");
    if apis::is_built_in(api_version) || roots.iter().any(|root| defines(root, submission)) {
        return words::api::not_served(api_version, kind, facts.minor, served, &format!("{object}:")).quoting(&quote);
    }
    // A program that did not run may have been going to define the kind, and `check` may be given only part of a release.
    let is_complete = !facts.is_lenient && facts.activity.install.is_some_and(|it| it.runs || !it.may_create_crds);
    if is_complete
        && served.is_empty()
        && roots.iter().filter_map(|root| root.defines.as_ref()).any(|(group, _)| group == object.group())
    {
        let cause = format!("the row has CRDs of {}, and none for {kind}", object.group());
        let finding =
            Finding::new(Kind::ApiNotServed, Severity::Fail, &cause).saying(format!("{object} is not served: {cause}"));
        return finding.quoting(&quote).advising("add its CRD to `install`, or check the spelling of the kind");
    }
    if facts.is_lenient && !served.is_empty() {
        let cause = format!("the CRD of {kind} that other rows install does not serve {api_version}");
        let finding = Finding::new(Kind::ApiNotServed, Severity::Warn, &cause).saying(format!("{object}: {cause}"));
        return finding.quoting(&quote).advising(format!("use {}, or update that CRD", served.join(" or ")));
    }
    let cause = format!("nothing installed serves {kind} {api_version}");
    let advice = match served.first() {
        Some(served) => format!("what is installed serves {served}; name a release with {api_version} in `needs`"),
        None if facts.is_lenient => "if something else installs its CRD, give that to `check` with --crds".to_owned(),
        None => format!("add the CRDs of {} to `install`, or a row that has them to `needs`", object.group()),
    };
    let message = format!("{object} could not be judged: {cause}");
    Finding::new(Kind::MissingDependency, Severity::Warn, cause).saying(message).quoting(&quote).advising(advice)
}

fn accepted(submission: &Submission, dropped: &[String], minor: Minor) -> Vec<Finding> {
    let ObjectRef { api_version, kind, .. } = &submission.object;
    let subject = format!("{}:", submission.object);
    let mut lost: Vec<(&str, &str)> = dropped.iter().map(|path| (path.as_str(), "")).collect();
    let mut findings = Vec::new();
    for warning in &submission.warnings {
        match Warning::of(warning) {
            Warning::UnknownField(unknown) => {
                // When a map lost its only field, we found the map's path and the server names the field's.
                let plain = |path: &str| path.replace("[\"", ".").replace("\"]", "");
                match lost.iter_mut().find(|(path, _)| unknown.starts_with(&plain(path))) {
                    Some((_, quote)) => *quote = warning,
                    None => lost.push((unknown, warning)),
                }
            }
            Warning::Deprecated { api_version, kind, removed } => {
                findings.push(
                    words::api::deprecated(api_version, kind, removed, Severity::Warn, &subject).quoting(warning),
                );
            }
            Warning::Other => {
                let said = clip(&one_line(warning), 300);
                let finding = Finding::new(Kind::ServerWarning, Severity::Warn, &said);
                findings.push(finding.saying(format!("{subject} {said}")).quoting(warning));
            }
        }
    }
    if minor < words::api::FIRST_TO_WARN && apis::lifetime(api_version, kind).is_some_and(|it| it.removed.is_some()) {
        findings.push(words::api::deprecated(api_version, kind, None, Severity::Note, &subject));
    }
    for (path, quote) in lost {
        findings.push(words::dropped_field::finding(&submission.object.to_string(), kind, path).quoting(quote));
    }
    words::installers::add_findings(submission, &mut findings);
    findings
}
