//! What a workload asked of the API server and has not been given since. Probes and retries that worked are not
//! [`Failing`].

use std::collections::BTreeMap;

use crate::{
    ContainerKind, Role, apis,
    messages::log_line,
    prose::pattern,
    timeline::{Activity, PodActivity, Request, Seconds},
};

/// Failures that go on for this long are not the passing trouble of a start.
const PERSISTENT: Seconds = 5.0;
/// client-go retries a failed list within 1.6 s, and controller-runtime looks for a missing kind every 10 s.
const FIRST_RETRY: Seconds = 2.5;
const FIRST_RETRY_IN_LOG: Seconds = 12.0;
/// client-go's longest back-off.
const LONGEST_RETRY: Seconds = 61.0;
/// controller-runtime exits when a cache has not synced in two minutes, which is also the usual `within`.
const EXIT_MARGIN: Seconds = 15.0;
/// A program whose webhook answers may work without any request, and a scenario gets this long to show it.
const TIME_FOR_A_WEBHOOK: Seconds = 18.0;
/// A controller does not start until all of its caches have synced. If one has failed to for this long, and nothing has
/// been done meanwhile, its other watches are of no use.
const NEVER_SYNCS: Seconds = 55.0;
/// The same if RBAC forbids the list, which no wait changes. It is counted from the last object that the program was given.
const NEVER_SYNCS_IF_FORBIDDEN: Seconds = 12.0;

/// After a program last made progress, the programs that depend on it get this long to try again.
const SETTLING: Seconds = 8.0;

#[derive(Debug, Clone, PartialEq)]
pub enum Why {
    /// Discovery does not list it. `name` is a resource, a kind, or empty for a whole API version.
    MissingApi {
        api_version: String,
        name: String,
    },
    /// RBAC does not allow it.
    Forbidden,
    /// The server answered 429.
    Throttled,
    /// Validation or admission refused what was written.
    Rejected,
    Conflict,
    ServerError,
}

pub struct Failing<'a> {
    pub why: Why,
    /// When it failed each time.
    pub times: Vec<Seconds>,
    /// The failed requests, or else the last log line that tells of the failure.
    pub requests: Vec<&'a Request>,
    pub line: Option<&'a str>,
}

impl<'a> Failing<'a> {
    /// Drops the requests for an object that has now been granted. RBAC may still deny it for other names.
    fn forget(&mut self, name: &str) {
        let all = self.times.iter().copied().zip(self.requests.iter().copied());
        (self.times, self.requests) = all.filter(|(_, request)| !["", name].contains(&request.name.as_str())).unzip();
    }

    pub fn last_time(&self) -> Seconds {
        self.times[self.times.len() - 1]
    }

    fn duration(&self) -> Seconds {
        self.last_time() - self.times[0]
    }

    /// The first request that is more than a look at whether something exists.
    pub fn firm_request(&self) -> Option<&'a Request> {
        let is_probe = |it: &Request| {
            ["get", "delete"].contains(&it.verb.as_str()) || pattern!(r"[?&]limit=1(&|$)").is_match(&it.uri)
        };
        self.requests.iter().copied().find(|request| !is_probe(request))
    }

    /// Whether it is a list or a watch, as those of an informer are. An error about a missing kind counts as one.
    pub fn is_watch(&self) -> bool {
        self.firm_request().is_some_and(|request| ["list", "watch"].contains(&request.verb.as_str()))
            || self.line.is_some_and(|line| log_line::error(line).is_some())
    }

    pub fn is_persistent(&self) -> bool {
        match &self.why {
            // Nothing can make the server serve one of its own APIs later, so a single retry settles it.
            Why::MissingApi { api_version, .. } if apis::is_built_in(api_version) && self.line.is_none() => {
                self.duration() >= 0.5 || self.times.len() >= 3
            }
            _ => self.duration() >= PERSISTENT,
        }
    }

    /// Whether its next attempt may yet come.
    pub fn may_be_retried(&self, now: Seconds) -> bool {
        let longest_gap = self.times.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max);
        let least = if self.line.is_some() { FIRST_RETRY_IN_LOG } else { FIRST_RETRY };
        // A back-off doubles, and its jitter may double it again.
        now - self.last_time() < (4.0 * longest_gap).clamp(least, LONGEST_RETRY)
    }

    /// Whether watching longer could show more: a retry, or the exit of a controller whose cache never syncs.
    pub fn needs_following_up(&self, now: Seconds, within: Seconds) -> bool {
        let is_probe =
            matches!(self.why, Why::MissingApi { .. }) && self.line.is_none() && self.firm_request().is_none();
        let limit = if self.is_watch() { within + EXIT_MARGIN } else { 2.0 * FIRST_RETRY_IN_LOG };
        !is_probe
            && self.may_be_retried(now)
            && now - self.times[0] < limit
            && (self.is_watch() || !self.is_persistent())
    }
}

impl<'a> Activity<'a> {
    fn why_failed(&self, request: &Request) -> Option<Why> {
        Some(match request.code {
            404 if self.is_unserved(&request.api_version, &request.resource) => {
                Why::MissingApi { api_version: request.api_version.clone(), name: request.resource.clone() }
            }
            403 if request.is_denied_by_rbac() => Why::Forbidden,
            _ if request.reaches_into_pod() => return None,
            429 if request.subresource != "eviction" => Why::Throttled,
            400 | 403 | 415 | 422 if request.is_write() && !request.refusal.is_of_something_going() => Why::Rejected,
            409 if request.reason == "Conflict" && !request.is_lock() => Why::Conflict,
            500.. => Why::ServerError,
            _ => return None,
        })
    }

    /// `pods` are those of one workload.
    pub fn failing(&self, pods: &[&PodActivity<'a>]) -> Vec<Failing<'a>> {
        let mut requests: Vec<_> =
            pods.iter().flat_map(|pod| pod.requests_between(self.since, f64::INFINITY)).collect();
        requests.retain(|(_, request)| !request.resource.is_empty());
        requests.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut failing: BTreeMap<[&str; 5], Failing<'a>> = BTreeMap::new();
        for &(at, request) in &requests {
            // A client whose streaming list is turned away falls back on a plain one.
            let verb = if request.verb == "watch" && request.uri.contains("sendInitialEvents") {
                "list"
            } else {
                &request.verb
            };
            // A server that has no streaming lists says so whatever the client's rights are.
            if verb != request.verb && [400, 422].contains(&request.code) {
                continue;
            }
            let any_version = ["resource", &request.resource, "", "", ""];
            let sort = [verb, request.group(), &request.resource, &request.subresource, "*"];
            let permission =
                |verb, namespace| [verb, request.group(), &request.resource, &request.subresource, namespace];
            let object = ["object", &request.resource, &request.namespace, &request.name, ""];
            let Some(why) = self.why_failed(request) else {
                // A program that may not read the whole cluster can fall back on its own namespaces.
                let everywhere = ["list", "watch"].contains(&verb).then(|| permission(verb, ""));
                let answered =
                    [any_version, sort].into_iter().chain(everywhere).chain(request.is_write().then_some(object));
                answered.for_each(|key| drop(failing.remove(&key)));
                // A patch may stand in for an update, and the other way round.
                let is_change = ["update", "patch"].contains(&verb);
                for verb in if is_change { ["update", "patch"] } else { [verb; 2] } {
                    failing
                        .entry(permission(verb, &request.namespace))
                        .and_modify(|denied| denied.forget(&request.name));
                }
                continue;
            };
            let key = match why {
                Why::MissingApi { .. } => any_version,
                Why::Rejected | Why::Conflict => object,
                Why::Forbidden => permission(verb, &request.namespace),
                Why::Throttled | Why::ServerError => sort,
            };
            let entry = failing.entry(key).or_insert(Failing {
                why: why.clone(),
                times: Vec::new(),
                requests: Vec::new(),
                line: None,
            });
            if entry.why != why {
                *entry = Failing { why, times: Vec::new(), requests: Vec::new(), line: None };
            }
            entry.times.push(at);
            entry.requests.push(request);
        }
        let mut failing: Vec<_> = failing.into_values().collect();
        failing.extend(self.missing_in_logs(pods, &requests));
        failing.retain(|failing| !failing.times.is_empty() && !self.follows_from_clean_up(failing));
        failing
    }

    /// Whether it is about a kind whose CRD went only when we removed what a scenario had made.
    fn follows_from_clean_up(&self, failing: &Failing<'_>) -> bool {
        let (Why::MissingApi { api_version, name }, Some(since)) = (&failing.why, self.clean_up_since) else {
            return false;
        };
        let is_its_crd = |crd: &str| {
            let (plural, group) = crd.split_once('.').unwrap_or_default();
            api_version.split('/').next() == Some(group) && (name.is_empty() || apis::is_plural_of(plural, name))
        };
        self.requests.iter().any(|(at, request)| {
            (since..=failing.times[0]).contains(at)
                && (request.verb.as_str(), request.resource.as_str()) == ("delete", "customresourcedefinitions")
                && request.code < 400
                && is_its_crd(&request.name)
        })
    }

    fn missing_in_logs(&self, pods: &[&PodActivity<'a>], requests: &[(Seconds, &Request)]) -> Vec<Failing<'a>> {
        let mut failing: Vec<Failing<'a>> = Vec::new();
        for &(at, line) in pods.iter().flat_map(|pod| &pod.lines).filter(|(at, _)| *at >= self.since) {
            let Some(api) = log_line::missing_api(line).filter(|api| self.is_unserved(&api.api_version, &api.kind))
            else {
                continue;
            };
            let why = Why::MissingApi { api_version: api.api_version, name: api.kind };
            match failing.iter_mut().find(|earlier| earlier.why == why) {
                Some(earlier) => {
                    earlier.times.push(at);
                    earlier.line = Some(line);
                }
                None => failing.push(Failing { why, times: vec![at], requests: Vec::new(), line: Some(line) }),
            }
        }
        // It may have found the kind in another version.
        failing.retain_mut(|failing| {
            failing.times.sort_by(f64::total_cmp);
            let Why::MissingApi { name, .. } = &failing.why else { return true };
            !requests.iter().any(|(at, it)| {
                *at > failing.last_time() - 1.0 && it.code < 400 && apis::is_plural_of(&it.resource, name)
            })
        });
        failing
    }

    /// Whether a program of these rows is crash-looping or has a blocking failure, and nothing is about to change that.
    pub fn is_certain_to_fail(&self, role: Role) -> bool {
        let is_blocked = |pods: &Vec<&PodActivity<'a>>| {
            !self.is_another_starting(pods[pods.len() - 1])
                && self.failing(pods).iter().any(|it| self.is_blocking(it, pods))
        };
        self.crash_loops(role).any(|(.., pod)| !self.is_another_starting(pod))
            || self.workloads(role).iter().any(is_blocked)
    }

    fn never_syncs(&self, failing: &Failing<'_>) -> bool {
        let given = self.requests.iter().rfind(|(_, it)| it.user == Request::ADMINISTRATOR && it.is_work());
        let since = given.map_or(0.0, |(at, _)| *at).max(failing.times[0]);
        failing.duration() >= NEVER_SYNCS
            || (failing.why == Why::Forbidden
                && failing.may_be_retried(self.now)
                && self.now - since >= NEVER_SYNCS_IF_FORBIDDEN)
    }

    /// Whether some other program is still on its way up. This Pod may be failing only until that one is there.
    pub fn is_another_starting(&self, pod: &PodActivity<'a>) -> bool {
        let has_company =
            pod.info.components.iter().filter(|it| it.runs() && it.kind != ContainerKind::Init).count() > 1;
        let is_starting = |other: &&PodActivity<'a>| {
            let is_done = if other.info.workload.is_long_running() { other.is_ready() } else { other.has_succeeded() };
            let is_stuck = other.cannot_run()
                || other.state.is_some_and(|state| state.lacks_object)
                || self.failing(&[other]).iter().any(|it| it.why == Why::Forbidden && it.is_persistent());
            let is_recent = self.now - self.signs(other).last_progress < SETTLING;
            other.exits.is_empty() && !is_stuck && (is_recent || (!is_done && other.deleted.is_none()))
        };
        let mut others = self
            .pods
            .iter()
            .filter(|other| other.info.main_runs() && !other.is_like(pod) && other.info.row == pod.info.row);
        let age = self.now - pod.created;
        (has_company && age < SETTLING) || (age < pod.info.within && others.any(|other| is_starting(&other)))
    }

    /// Whether this failure keeps the workload from ever working, so that no wait could change the verdict.
    pub fn is_blocking(&self, failing: &Failing<'_>, pods: &[&PodActivity<'a>]) -> bool {
        let successes = || {
            pods.iter()
                .flat_map(|pod| &pod.requests)
                .filter(|(at, it)| *at >= self.since && it.code < 400)
                .map(|(_, it)| it)
        };
        let has_admitted = || self.requests.iter().any(|(at, it)| *at >= self.since && it.was_judged_by_webhook());
        let is_idle = || !successes().any(|it| it.is_work()) && !has_admitted();
        let nothing_works = || {
            let is_given_time =
                failing.duration() >= TIME_FOR_A_WEBHOOK || pods.iter().all(|pod| pod.webhook_answers.is_empty());
            let has_read = successes().any(|it| !it.resource.is_empty() && !it.is_lock() && !it.is_bookkeeping());
            is_idle() && ((is_given_time && !has_read) || (failing.is_watch() && self.never_syncs(failing)))
        };
        failing.is_persistent()
            && match &failing.why {
                Why::MissingApi { api_version, name } if failing.is_watch() => {
                    // A scenario may take a CRD away for a while.
                    let was_served = successes().any(|it| it.api_version == *api_version && it.resource == *name);
                    !was_served && (self.is_built_in_or_own(api_version) || nothing_works())
                }
                Why::Forbidden => {
                    let is_election =
                        failing.requests[0].is_lock() && !failing.is_watch() && !successes().any(|it| it.is_work());
                    is_election || nothing_works()
                }
                _ => false,
            }
    }
}
