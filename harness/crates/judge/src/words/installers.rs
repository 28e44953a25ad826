//! What it means that another installer would refuse an object that ours got in.

use kubematrix_model::{
    messages::reply,
    prose::{clip, has_word, join, one_line},
    record::{Finding, Kind, Severity},
    timeline::{InstallerRefusal, OtherInstaller, Submission},
};

fn names<'a>(refusals: impl Iterator<Item = &'a InstallerRefusal>) -> String {
    let name = |refusal: &InstallerRefusal| match refusal.installer {
        OtherInstaller::KubectlApply => "`kubectl apply`",
        OtherInstaller::ServerSideApply => "server-side apply",
        OtherInstaller::Helm4 => "Helm 4 and server-side apply",
    };
    join(refusals.map(name), " and ")
}

fn is_about(refusal: &InstallerRefusal, dropped: &Finding) -> bool {
    let is_named = |path: &String| path.rsplit('.').next().is_some_and(|field| has_word(&refusal.message, field));
    dropped.kind == Kind::DroppedField
        && reply::names_unknown_field(&refusal.message)
        && dropped.paths.iter().any(is_named)
}

/// Adds to the findings about one object. A refusal of a field that is reported as dropped is said in the same breath.
pub fn add_findings(submission: &Submission, findings: &mut Vec<Finding>) {
    for dropped in findings.iter_mut() {
        let installers =
            names(submission.refused_by.iter().filter(|it| it.is_chosen.is_none() && is_about(it, dropped)));
        if !installers.is_empty() {
            dropped.cause += &format!(", which {installers} would refuse");
            dropped.message += &format!(", which {installers} would refuse");
        }
    }
    for refusal in &submission.refused_by {
        let (kind, severity) = match refusal.is_chosen {
            None if findings.iter().any(|dropped| is_about(refusal, dropped)) => continue,
            None => (Kind::InstallerRefuses, Severity::Warn),
            Some(true) => (Kind::Rejected, Severity::Fail),
            Some(false) => (Kind::InstallerRefuses, Severity::Note),
        };
        let (installer, said) = (names([refusal].into_iter()), clip(&one_line(&refusal.message), 240));
        let advice = match refusal.installer {
            OtherInstaller::KubectlApply if !reply::names_unknown_field(&said) => {
                "have users install it with `kubectl apply --server-side`"
            }
            _ => "remove the field or the duplicate that the message names",
        };
        let cause = format!("{installer} would refuse a {}: {said}", submission.object.kind);
        let finding = Finding::new(kind, severity, cause)
            .saying(format!("{installer} would refuse {}: {said}", submission.object));
        findings.push(finding.quoting(&refusal.message).advising(advice));
    }
}
