//! The server's long refusal of an object, as one finding for each cause.

use kubematrix_model::{
    Refusal,
    fields::{changes, dropped::is_zero},
    json::Fields,
    messages::reply,
    prose::{clip, one_line, some_of},
    record::{Finding, Kind, Severity},
    timeline::{Concern, Problem, Request},
};

use crate::words;

/// `subject` is what was refused.
pub fn findings(subject: &str, kind: &str, refusal: &Refusal) -> Vec<Finding> {
    if refusal.is_webhook_failure() {
        return vec![words::webhook::failure(&refusal.message, Severity::Fail)];
    }
    let mut causes: Vec<(String, String)> =
        refusal.causes.iter().filter(|(_, said)| !said.is_empty()).cloned().collect();
    if causes.is_empty() {
        causes.push((String::new(), refusal.message.clone()));
    }
    // The server lists them in a random order. Those that only sum up others go last.
    causes.sort_by_key(|(field, said)| (reply::is_summary(said), field.clone(), said.clone()));
    let finding = |(field, said): &(String, String)| {
        let said = &reply::without_long_values(said);
        let (path, complaint) = (reply::short_path(field), reply::complaint(said));
        let leaf = path.rsplit('.').next().unwrap_or_default();

        let short = if reply::needs_its_field(&complaint) && !leaf.is_empty() {
            format!("{leaf}: {complaint}")
        } else {
            complaint.clone()
        };
        let (place, quote) =
            if field.is_empty() { Default::default() } else { (format!(" at {path}"), format!("{field}: ")) };
        let finding = Finding::new(Kind::Rejected, Severity::Fail, format!("{kind} is refused: {short}"));
        let finding = finding.saying(format!("{subject} is refused{place}: {complaint}"));
        let paths = Some(path).into_iter().filter(|path| !path.is_empty()).collect();
        let refused_field = Some(field.clone()).filter(|field| field.contains(['.', '[']));
        Finding {
            paths,
            refused_field,
            ..finding.quoting(&format!("{quote}{}", clip(said, 1200))).advising(reply::advice(said))
        }
    };
    causes.iter().map(finding).collect()
}

/// Puts the webhook that changed an object, and the fields that it removed, at the head of that object's refusal.
pub fn blame_webhook(refusal: Finding, request: &Request) -> Finding {
    let Some(mutation) = request.mutations().pop().filter(|_| !request.refusal.is_webhook_denial()) else {
        return refusal;
    };
    let removals =
        mutation.patch.iter().filter(|operation| operation["op"] == "remove").map(|operation| operation.text("/path"));
    let removed = Vec::from_iter(
        removals.filter(|pointer| !request.sent.pointer(pointer).is_none_or(is_zero)).map(changes::path_of),
    );
    let deed = match &removed[..] {
        [] => format!("the webhook {} changes the {}", mutation.webhook, request.kind()),
        paths => format!("the webhook {} strips {}", mutation.webhook, some_of(paths, 2)),
    };
    let paths = [removed, refusal.paths.clone()].concat();
    Finding {
        cause: format!("{deed}, and then {}", refusal.cause),
        message: format!("{deed}, and then {}", refusal.message),
        paths,
        ..refusal
    }
}

/// The warnings for a program's refused write. `how` says whose it was.
pub fn of_write(request: &Request, how: &str) -> Vec<Finding> {
    let kind =
        if request.kind() == request.resource { &format!("a write to {}", request.resource) } else { request.kind() };
    let all = findings(&format!("{}, {how},", request.object()), kind, &request.refusal);
    let warning = |finding: Finding| Finding { severity: Severity::Warn, ..finding.about(request.object()) };
    all.into_iter().map(|finding| blame_webhook(warning(finding), request)).collect()
}

/// The words for a workload whose Pods the server gave no verdict on.
pub fn unjudged_pod(concern: &Concern) -> Option<String> {
    let (Problem::PodNotJudged(refusal) | Problem::PodLeftToWebhook(refusal)) = &concern.problem else { return None };
    Some(format!(
        "the dry run of a Pod of {} got no verdict: {}",
        concern.object,
        clip(&one_line(&refusal.message), 200)
    ))
}
