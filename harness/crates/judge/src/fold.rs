//! Like findings as one, in the order in which they are shown.

use std::collections::{HashMap, HashSet};

use kubematrix_model::{
    messages::reply,
    record::{Finding, Kind, Severity, Status},
};

const MOST_PATHS: usize = 100;

/// The gravest come first, and among those the causes come before their symptoms.
pub fn fold(mut causes: Vec<Finding>, mut symptoms: Vec<Finding>) -> Vec<Finding> {
    causes.sort_by_key(|finding| finding.kind);
    symptoms.sort_by_key(|finding| finding.kind);
    let (mut folded, mut places) = (Vec::<(Finding, usize)>::new(), HashMap::new());
    for mut finding in causes.into_iter().chain(symptoms) {
        finish(&mut finding);
        let place = *places
            .entry((finding.kind, finding.severity, finding.cause.clone(), finding.ignored_because.clone()))
            .or_insert(folded.len());
        let Some((first, others)) = folded.get_mut(place) else {
            folded.push((finding, 0));
            continue;
        };
        *others += 1;
        first.others.extend(finding.occurrences());
        first.count += finding.count;
        first.objects.extend(finding.objects);
        first.paths.extend(finding.paths);
    }
    let mut folded: Vec<Finding> = folded
        .into_iter()
        .map(|(mut finding, others)| {
            for list in [&mut finding.objects, &mut finding.paths] {
                let mut seen = HashSet::new();
                list.retain(|item| seen.insert(item.clone()));
            }
            finding.paths.truncate(MOST_PATHS);
            finding.others.truncate(MOST_PATHS);
            if others > 0 {
                finding.first_message = Some(finding.message.clone());
                finding.message += &format!(" (and {others} more like it)");
            }
            finding
        })
        .collect();
    folded.sort_by_key(|finding| finding.severity);
    folded
}

/// What folded findings come to.
pub fn status(findings: &[Finding]) -> Status {
    match findings.first().map(|finding| finding.severity) {
        Some(Severity::Fail) => Status::Fail,
        Some(Severity::Warn) => Status::Warn,
        _ => Status::Pass,
    }
}

fn usual_advice(kind: Kind) -> &'static str {
    match kind {
        Kind::Rejected => {
            "change what the message names; if the object is only meant for other versions, list this one in `broken`, or for an upgrade in `upgrade_broken`"
        }
        Kind::Expectation => {
            "compare what the step expects with what was found, and read the operator's log in the evidence"
        }
        Kind::OperatorExited => {
            "read the end of its log, or run it again with `kubematrix shell VERSION --operator NAME`"
        }
        Kind::WebhookFailed => {
            "check the webhook's Service, port and certificate, and read the operator's log in the evidence"
        }
        Kind::ServerWarning => "change what the warning names, or silence it with `ignore`",
        _ => "look at the requests and logs in the cell's evidence",
    }
}

/// Gives it a next step where none is particular to it, and takes Go values out of its headline.
fn finish(finding: &mut Finding) {
    (finding.cause, finding.message) =
        (reply::without_go_values(&finding.cause), reply::without_go_values(&finding.message));
    if finding.next.is_empty() && finding.severity != Severity::Note {
        finding.next = usual_advice(finding.kind).to_owned();
    }
}
