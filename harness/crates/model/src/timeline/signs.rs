//! The [`Signs`] that a program is up, and whether a restarted one has got past where it died.

use std::collections::HashSet;

use crate::{
    ContainerKind,
    timeline::{Activity, PodActivity, ProcessExit, Request, Seconds},
};

/// A restart is never watched for longer than this to see whether it dies again.
const LONGEST_PROBATION: Seconds = 60.0;

/// What one run of a Pod's main container has shown.
#[derive(Default)]
pub struct Signs<'a> {
    /// When it took a leader election lock, and the request that did.
    pub leads: Option<(Seconds, &'a Request)>,
    /// Another replica holds the lock that it asks for.
    pub is_standby: bool,
    /// Its requests for a lock that it has not got, and that no running Pod of this release holds.
    pub lock_requests: Vec<(Seconds, &'a Request)>,
    pub first_watch: Option<Seconds>,
    pub open_watches: usize,
    /// It lists the same objects again and again, as a controller without watches does.
    pub polls: bool,
    pub webhook_answers: bool,
    /// When it last became ready, or made a sort of request that it had not made before.
    pub last_progress: Seconds,
}

impl Signs<'_> {
    pub fn awaits_lock(&self) -> bool {
        !self.lock_requests.is_empty()
    }

    /// Holding a lock is not enough: an operator may lead, and then die before it starts its controllers.
    pub fn show_that_it_is_up(&self) -> bool {
        !self.awaits_lock() && (self.open_watches > 0 || self.polls || self.webhook_answers || self.is_standby)
    }

    fn last_milestone(&self) -> Option<Seconds> {
        self.leads.map(|(at, _)| at).into_iter().chain(self.first_watch).reduce(f64::max)
    }
}

impl<'a> Activity<'a> {
    /// The signs of the run that is going on now.
    pub fn signs(&self, pod: &PodActivity<'a>) -> Signs<'a> {
        self.signs_between(pod, pod.current_run_since(), f64::INFINITY)
    }

    fn signs_between(&self, pod: &PodActivity<'a>, from: Seconds, to: Seconds) -> Signs<'a> {
        let is_within = |at: &Seconds| from < *at && *at <= to;
        let ready = pod.became_ready.iter().copied().find(is_within);
        let mut signs = Signs {
            webhook_answers: pod.webhook_answers.iter().any(is_within),
            last_progress: ready.unwrap_or(pod.created.max(from)),
            ..Signs::default()
        };
        let (mut sorts, mut lists) = (HashSet::new(), HashSet::new());
        for (at, request) in pod.requests_between(from, to) {
            let place = if request.resource.is_empty() { &request.uri } else { &request.resource };
            if sorts.insert((&request.verb, place, request.code < 400)) {
                signs.last_progress = signs.last_progress.max(at);
            }
            match request.verb.as_str() {
                _ if request.code >= 400 => {}
                "watch" => {
                    signs.first_watch.get_or_insert(at);
                    signs.open_watches += usize::from(!self.closed_watches.contains(request.id.as_str()));
                }
                // An init container may poll for something too, but it does so before the Pod is ready.
                "list" if ready.is_some_and(|ready| at > ready) => signs.polls |= !lists.insert(&request.uri),
                _ if request.is_write() && request.is_lock() => drop(signs.leads.get_or_insert((at, request))),
                _ => {}
            }
        }
        if signs.leads.is_none() {
            self.note_contest(pod, &mut signs, from, to);
        }
        signs
    }

    /// Finds out whether a run that holds no lock is asking for one.
    fn note_contest(&self, pod: &PodActivity<'a>, signs: &mut Signs<'a>, from: Seconds, to: Seconds) {
        let has_worked = pod.requests_between(from, to).any(|(_, request)| request.is_work());
        let asks: Vec<_> =
            pod.requests_between(from, to).filter(|(_, it)| it.is_lock() && !it.name.is_empty()).collect();
        let Some(&(_, last)) = asks.last() else { return };
        let wrote_it = |holder: &PodActivity<'_>, from: Seconds| {
            let writes = holder.requests_between(from, f64::INFINITY).map(|(_, request)| request);
            Vec::from_iter(
                writes
                    .filter(|it| it.is_write() && it.code < 400 && it.name == last.name && it.is_lock())
                    .map(|it| it.verb.clone()),
            )
        };
        let mut others = self.pods.iter().filter(|other| other.is_serving() && other.info.uid != pod.info.uid);
        if others.any(|other| !wrote_it(other, other.current_run_since()).is_empty()) {
            signs.is_standby = true;
            return;
        }
        // Operator SDK's "leader for life" lock is created once, and belongs to the Pod through any restart.
        if last.resource == "configmaps" && wrote_it(pod, f64::NEG_INFINITY) == ["create"] {
            signs.leads = asks.first().copied();
            return;
        }
        let was_ours =
            self.pods.iter().chain(&self.replaced_pods).any(|it| !wrote_it(it, f64::NEG_INFINITY).is_empty());
        let is_contest = |request: &Request| match request.code {
            200 => was_ours || (request.resource == "leases" && !has_worked),
            403 => !has_worked,
            code => code >= 400 && request.is_write(),
        };
        if asks.iter().any(|(_, request)| is_contest(request)) {
            signs.lock_requests = asks;
        }
    }

    /// The Pod in which the container that exited runs now.
    pub fn successor<'s>(&'s self, pod: &'s PodActivity<'a>) -> Option<&'s PodActivity<'a>> {
        let is_replacement = |other: &&PodActivity<'a>| other.info.workload == pod.info.workload && other.is_serving();
        Some(pod)
            .filter(|pod| pod.deleted.is_none())
            .or_else(|| self.pods_of(pod.info.role).filter(is_replacement).last())
    }

    /// How long the next run has to last, after the last milestone that the one which exited had reached.
    pub fn probation(&self, at: Seconds, exit: &ProcessExit, pod: &PodActivity<'a>) -> Seconds {
        let started = pod.starts.iter().find(|(_, it)| **it == exit.process).map_or(at, |(started, _)| *started);
        let is_main = pod.kind_of(&exit.process) == Some(ContainerKind::Main);
        let milestone = self.signs_of_run_until(at, exit, pod).last_milestone().filter(|_| is_main);
        ((at - milestone.unwrap_or(started)).max(0.0) * 1.5 + 1.0).min(LONGEST_PROBATION)
    }

    fn signs_of_run_until(&self, at: Seconds, exit: &ProcessExit, pod: &PodActivity<'a>) -> Signs<'a> {
        let earlier =
            pod.exits.iter().rfind(|(other, it)| *other < at && it.process.container == exit.process.container);
        self.signs_between(pod, earlier.map_or(f64::NEG_INFINITY, |(at, _)| *at), at)
    }

    /// Whether what followed an exit has got past where that process died: it has reached the same milestones, is up,
    /// and has outlived it.
    pub fn has_recovered(&self, at: Seconds, exit: &ProcessExit, pod: &PodActivity<'a>) -> bool {
        if !pod.info.workload.is_long_running() {
            let mut same = self.pods_of(pod.info.role).filter(|other| other.info.workload == pod.info.workload);
            return same.any(|other| other.has_succeeded() && other.created >= pod.created);
        }
        let Some(next) = self.successor(pod).filter(|next| next.is_ready()) else { return false };
        let restarted = next.starts.iter().rfind(|(_, it)| it.container == exit.process.container);
        let Some(&(restarted, _)) = restarted.filter(|(_, it)| **it != exit.process) else { return false };
        let has_lasted = |from: Seconds| self.now - from >= self.probation(at, exit, pod);
        match pod.kind_of(&exit.process) {
            Some(ContainerKind::Init) => true,
            Some(ContainerKind::Main) => {
                let (died, lives) = (self.signs_of_run_until(at, exit, pod), self.signs(next));
                let is_as_far = lives.is_standby
                    || (died.leads.is_none() || lives.leads.is_some())
                        && (died.first_watch.is_none() || lives.first_watch.is_some());
                is_as_far && lives.show_that_it_is_up() && has_lasted(lives.last_milestone().unwrap_or(restarted))
            }
            _ => has_lasted(restarted),
        }
    }

    /// Whether a restart that shows no sign of being up has been watched for as long as it ever will be.
    pub fn has_outlasted_watching(&self, at: Seconds, exit: &ProcessExit, pod: &PodActivity<'a>) -> bool {
        self.successor(pod).filter(|next| next.is_ready()).is_some_and(|next| {
            let quiet_since = self.signs(next).last_progress.max(at);
            self.now - quiet_since >= self.probation(at, exit, pod).max(3.0 * pod.info.observe)
        })
    }
}
