//! A request that a program was never granted. Probes and retries that worked raise nothing.

use kubematrix_model::{
    Role, apis,
    messages::log_line,
    prose::{clip, count, one_line},
    record::{Finding, Kind, Severity},
    timeline::{Failing, Request, Why},
};

use crate::{
    facts::Facts,
    rule::{Clue, Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    found.clues.extend(clues(facts, Role::UnderTest));
}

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
                    (vec![forbidden(facts, &who, &failing, request)], false, &request.resource)
                }
                (Why::Rejected, Some(request)) => {
                    (words::refusal::of_write(request, &format!("as {who} wrote it")), false, &request.resource)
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
        Finding { severity, ..words::api::not_served(api_version.trim_end_matches('/'), kind, facts.minor, &[], kind) }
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

fn forbidden(facts: &Facts<'_>, who: &str, failing: &Failing<'_>, request: &Request) -> Finding {
    let works_elsewhere = facts.own_requests().any(|(_, other, _)| {
        other.code < 400
            && other.verb == request.verb
            && other.target() == request.target()
            && other.namespace != request.namespace
    });
    let place =
        if request.namespace.is_empty() { String::new() } else { format!(" in the namespace {}", request.namespace) };
    let (how, advice) = match failing.why {
        Why::Forbidden => (
            "is not allowed to",
            format!("grant `{}` on {}{place} to {}", request.verb, request.target(), request.user),
        ),
        _ => (
            "was told to wait, and never again managed to",
            "retry after a 429: servers send it while a cache warms".to_owned(),
        ),
    };
    let only_there = if works_elsewhere { place.as_str() } else { "" };
    let finding = Finding::new(
        Kind::Forbidden,
        Severity::Warn,
        format!("{who} {how} {} {}{only_there}", request.verb, request.target()),
    );
    let message = format!(
        "{} (`{}` was answered {}, {})",
        finding.cause,
        request.line(),
        request.code,
        count(failing.times.len(), "time")
    );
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

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_denial_stands_until_the_same_request_is_granted_in_the_same_place() {
        let denied = Story::running().ask(request("get", "secrets", 403).named("a"));
        let then = |granted: Request| grave(&denied.clone().ask(granted).verdict());
        assert_eq!(then(request("get", "secrets", 200).named("a")), []);
        assert_eq!(then(request("get", "secrets", 200).named("b")), [(Kind::Forbidden, Warn)]);
        assert_eq!(then(request("get", "secrets", 200).named("a").within("other")), [(Kind::Forbidden, Warn)]);
    }

    #[test]
    fn a_server_without_streaming_lists_grants_nothing_by_saying_so() {
        let uri = "/api/v1/pods?watch=true&sendInitialEvents=true".to_owned();
        let story = Story::running().ask(request("list", "pods", 403));
        let story = story.ask(Request { uri, ..request("watch", "pods", 422) });
        assert_eq!(grave(&story.verdict()), [(Kind::Forbidden, Warn)]);
    }

    #[test]
    fn a_patch_may_stand_in_for_an_update() {
        let story = Story::running().ask(request("update", "things", 403)).ask(request("patch", "things", 200));
        assert_eq!(grave(&story.verdict()), []);
    }

    #[test]
    fn a_list_may_fall_back_on_one_namespace() {
        let story = Story::running().ask(request("list", "pods", 403).within("")).ask(request("list", "pods", 200));
        assert_eq!(grave(&story.verdict()), []);
    }
    #[test]
    fn a_kind_that_our_clean_up_removed_is_not_missed() {
        let list = || Request { api_version: "woven.test/v1".to_owned(), ..request("list", "rugs", 404) };
        let verdict = |crd: &str| {
            let removal = request("delete", "customresourcedefinitions", 200).named(crd).by_user();
            Story::running().scenario().end().ask(removal).ask(list()).ask(list()).verdict()
        };
        assert_eq!(grave(&verdict("rugs.woven.test")), []);
        assert_eq!(grave(&verdict("mats.woven.test")), [(Kind::MissingDependency, Warn)]);
    }
}
