//! What the server's answers to a program's own requests mean. Probes and retries that worked raise nothing.

use std::collections::{BTreeMap, BTreeSet};

use kubematrix_model::{
    Role, apis,
    prose::{clip, count, join, one_line, pattern},
    record::{Finding, Kind, Severity},
    timeline::{Concern, Failing, Problem, Request, Seconds, Why, log_line},
};

use crate::{causes::Clue, concerns, drift, excuse, facts::Facts, refusal};

pub fn clues<'a>(facts: &Facts<'a>, role: Role) -> Vec<Clue<'a>> {
    let mut clues = Vec::new();
    for pods in facts.activity.workloads(role) {
        let (who, workload) = (facts.name_of(pods[0]), &pods[0].info.workload);
        let all = facts.activity.failing(&pods);
        // Which of several denied watches is the first to pass for blocking is a matter of chance.
        let is_denied_watch = |failing: &Failing<'_>| failing.why == Why::Forbidden && failing.is_watch();
        let cannot_watch = all.iter().any(|it| is_denied_watch(it) && facts.activity.is_blocking(it, &pods));
        for failing in all {
            let is_blocking =
                facts.activity.is_blocking(&failing, &pods) || (cannot_watch && is_denied_watch(&failing));
            let request = failing.firm_request().or(failing.requests.last().copied());
            let (findings, is_usual, name) = match (&failing.why, request) {
                (Why::MissingApi { api_version, name }, _) => {
                    let (finding, is_usual) = missing_api(facts, &who, &failing, api_version, name);
                    (vec![finding], is_usual, name)
                }
                (Why::Forbidden | Why::Throttled, Some(request)) => {
                    (vec![forbidden(&who, &failing, request)], false, &request.resource)
                }
                (Why::Rejected, Some(request)) => {
                    (refused(request, &format!("as {who} wrote it")), false, &request.resource)
                }
                (Why::ServerError, Some(request)) if !request.refusal.is_webhook_failure() => {
                    (vec![server_error(&who, request)], !failing.is_persistent(), &request.resource)
                }
                _ => continue,
            };
            for mut finding in findings {
                if is_blocking && finding.kind != Kind::MissingDependency {
                    finding.severity = Severity::Fail;
                }
                let (times, unwatched) = (failing.times.clone(), failing.is_watch().then(|| name.clone()));
                clues.push(Clue {
                    finding,
                    times,
                    workload: Some(workload),
                    request,
                    unwatched,
                    is_blocking,
                    is_usual: is_usual && !is_blocking,
                });
            }
        }
    }
    clues.extend(refused_writes_of_others(facts).filter(|_| role == Role::UnderTest));
    clues
}

/// Also says whether it is only a look at whether the API is there.
fn missing_api(facts: &Facts<'_>, who: &str, failing: &Failing<'_>, api_version: &str, name: &str) -> (Finding, bool) {
    let kind = apis::kind_of(api_version, name).unwrap_or(if name.is_empty() { "the API" } else { name });
    let group = api_version.split('/').next().unwrap_or_default();
    let is_written = failing.firm_request().is_some_and(Request::is_write);
    let is_ours = facts.activity.is_built_in_or_own(api_version);
    let finding = if is_ours {
        let severity = if is_written { Severity::Fail } else { Severity::Warn };
        Finding { severity, ..crate::apis::not_served(api_version.trim_end_matches('/'), kind, facts.minor, &[]) }
    } else {
        Finding::new(
            Kind::MissingDependency,
            Severity::Warn,
            format!("nothing installed serves {kind} {}", api_version.trim_end_matches('/')),
        )
        .advising(format!("add the CRDs of {group} to `install`, or a row that has them to `needs`"))
    };
    let is_needed = is_written
        || failing.line.is_some_and(log_line::is_idle_for_lack_of_a_kind)
        || (failing.is_watch() && (is_ours || failing.times.len() > 1));
    let finding = match failing.firm_request().or(failing.requests.last().copied()) {
        Some(request) => {
            let message = format!("{who} sent `{}`, which was answered 404: {}", request.line(), finding.message);
            finding.saying(message).about(request.object()).quoting(&request.refusal.message)
        }
        None => {
            let message = format!("the log of {who} says that {}", finding.message);
            finding.saying(message).quoting(failing.line.unwrap_or_default())
        }
    };
    (finding, !is_needed)
}

fn forbidden(who: &str, failing: &Failing<'_>, request: &Request) -> Finding {
    let (how, advice) = match failing.why {
        Why::Forbidden => {
            ("is not allowed to", format!("grant `{}` on {} to {}", request.verb, request.target(), request.user))
        }
        _ => (
            "was told to wait, and never again managed to",
            "retry after a 429: servers send it while a cache warms".to_owned(),
        ),
    };
    let finding =
        Finding::new(Kind::Forbidden, Severity::Warn, format!("{who} {how} {} {}", request.verb, request.target()));
    let message = format!("{} (`{}`, {})", finding.cause, request.line(), count(failing.times.len(), "time"));
    finding.saying(message).about(request.object()).quoting(&request.refusal.message).advising(advice)
}

fn server_error(who: &str, request: &Request) -> Finding {
    let cause =
        format!("the server answers {} when {who} tries to {} {}", request.code, request.verb, request.target());
    let message = format!("{cause}: {}", clip(&one_line(&request.refusal.message), 240));
    Finding::new(Kind::Rejected, Severity::Warn, cause)
        .saying(message)
        .about(request.object())
        .quoting(&request.refusal.message)
}

fn refused(request: &Request, how: &str) -> Vec<Finding> {
    let findings =
        refusal::findings(&format!("{}, {how},", request.object()), request.kind(), &request.refusal).into_iter();
    findings
        .map(|finding| {
            drift::blame_webhook(Finding { severity: Severity::Warn, ..finding.about(request.object()) }, request)
        })
        .collect()
}

/// Objects that a webhook spoiled, and Pods that their controller was never allowed to create.
fn refused_writes_of_others<'a>(facts: &Facts<'a>) -> impl Iterator<Item = Clue<'a>> {
    let mut last: BTreeMap<_, Option<Clue<'a>>> = BTreeMap::new();
    for (at, request) in facts.requests().filter(|(_, it)| it.is_write() && !it.is_harness() && !facts.is_own(it)) {
        let is_spoiled = [400, 422].contains(&request.code) && !request.mutations().is_empty();
        let is_passing =
            pattern!("No API token found|status unknown for quota|being terminated").is_match(&request.refusal.message);
        let is_refused_pod = request.resource == "pods"
            && request.verb == "create"
            && [400, 403, 422].contains(&request.code)
            && !is_passing;
        let name = Some(request.sent["metadata"]["generateName"].as_str().unwrap_or(&request.name));
        let finding = (is_spoiled || is_refused_pod).then(|| {
            let how = request.mutations().pop().map_or(format!("as {} sent it", request.writer()), |it| {
                format!("as the webhook {} left it", it.webhook)
            });
            refused(request, &how).into_iter().next()
        });
        let clue = finding.flatten().map(|finding| Clue {
            is_usual: !is_spoiled && !is_failed_create(facts, at, request),
            ..Clue::new(finding, at, Some(request))
        });
        let earlier = last.entry((&request.resource, &request.subresource, &request.namespace, name)).or_default();
        if let Some(mut clue) = clue {
            clue.times.splice(0..0, earlier.take().map(|it| it.times).unwrap_or_default());
            *earlier = Some(clue);
        } else if request.code < 400 {
            earlier
                .take_if(|it| it.request.is_some_and(|refused| refused.mutations().is_empty() || refused.code == 403));
        }
    }
    last.into_values().flatten()
}

/// Whether a controller's refused Pod is worth a finding of its own, as the FailedCreate event that users would see.
fn is_failed_create(facts: &Facts<'_>, at: Seconds, request: &Request) -> bool {
    let said = &request.refusal.message;
    // The look over the install has reported it, or a scenario may be showing that a policy works.
    let is_known = |it: &Concern| {
        matches!(it.problem, Problem::PodRefused(_) | Problem::Lacks { .. })
            && request.name.starts_with(&it.object.name)
    };
    let is_meant = request.refusal.is_webhook_denial() || said.contains("AdmissionPolicy");
    // What it lacked was about to be made, or had just been tidied away.
    let is_passing = facts.requests().any(|(when, other)| {
        let is_in_time = (other.verb == "create" && when > at - 1.0) || (other.verb == "delete" && when < at);
        is_in_time
            && other.code < 400
            && other.resource != "pods"
            && said.ends_with("found")
            && excuse::has_word(said, &other.name)
    });
    request.is_from_kubernetes() && !is_meant && !is_passing && !concerns::all(facts).any(is_known)
}

pub fn deprecated(facts: &Facts<'_>) -> Vec<Finding> {
    let mut first = BTreeMap::new();
    for (_, request, pod) in facts.own_requests().filter(|(_, it, _)| it.code < 400 && !it.resource.is_empty()) {
        first.entry((&request.api_version, &request.resource)).or_insert((request, pod));
    }
    let mut findings = Vec::new();
    for (request, pod) in first.into_values() {
        let kind = apis::kind_of(&request.api_version, &request.resource).unwrap_or(&request.resource);
        let removed = request.annotations.get("k8s.io/removed-release").and_then(|release| release.parse().ok());
        // An API with no planned removal, such as Endpoints, is not reported. Servers before 1.19 mark no request as
        // deprecated.
        let is_doomed = apis::lifetime(&request.api_version, kind).is_some_and(|it| it.removed.is_some());
        if is_doomed || request.annotations.contains_key("k8s.io/deprecated") {
            let severity = if removed.is_some() { Severity::Warn } else { Severity::Note };
            let finding = crate::apis::deprecated(&request.api_version, kind, removed, severity);
            let message = format!("{} sends `{}`: {}", facts.name_of(pod), request.line(), finding.cause);
            findings.push(finding.saying(message));
        }
    }
    findings
}

/// Each sort of request, with the codes that it was answered with.
pub fn answers(facts: &Facts<'_>) -> BTreeMap<String, String> {
    let mut codes: BTreeMap<String, BTreeSet<u16>> = BTreeMap::new();
    for (_, request, _) in facts.own_requests().filter(|(_, request, _)| !request.resource.is_empty()) {
        let sort = format!("{} {} {}/{}", request.verb, request.api_version, request.resource, request.subresource);
        codes.entry(sort.trim_end_matches('/').to_owned()).or_default().insert(request.code);
    }
    codes.into_iter().take(200).map(|(sort, codes)| (sort, join(codes, " "))).collect()
}
