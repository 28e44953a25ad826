//! A timeline sorted by Pod. [`Activity`] knows which Pod made each request, and which Pods an upgrade has replaced.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::{
    ContainerKind, Role, Workload,
    timeline::{Entry, Event, Install, PodInfo, PodState, Process, ProcessExit, Request, Seconds, WebhookState},
};

/// So many exits of one container are a crash loop.
const CRASH_LOOP: usize = 3;

pub struct Activity<'a> {
    pub now: Seconds,
    /// When the upgrade began, or 0. Failures before this were those of the earlier release or version.
    pub since: Seconds,
    /// When the latest start of the row under test ended with its programs up.
    pub up_since: Option<Seconds>,
    /// When the first scenario since then ended, and we began to remove what it had made.
    pub clean_up_since: Option<Seconds>,
    /// The Pods of the rows that run, without those that an upgrade has left behind.
    pub pods: Vec<PodActivity<'a>>,
    /// Everyone's requests, from the very beginning.
    pub requests: Vec<(Seconds, &'a Request)>,
    /// The latest install of the row under test.
    pub install: Option<&'a Install>,
    pub replaced_pods: Vec<PodActivity<'a>>,
    pub(super) closed_watches: HashSet<&'a str>,
    discovery: HashMap<&'a str, &'a [(String, String)]>,
}

pub struct PodActivity<'a> {
    pub info: &'a PodInfo,
    pub created: Seconds,
    pub deleted: Option<Seconds>,
    pub state: Option<&'a PodState>,
    /// Each time that it became ready.
    pub became_ready: Vec<Seconds>,
    pub starts: Vec<(Seconds, &'a Process)>,
    pub exits: Vec<(Seconds, &'a ProcessExit)>,
    pub requests: Vec<(Seconds, &'a Request)>,
    pub lines: Vec<(Seconds, &'a str)>,
    pub webhook_answers: Vec<Seconds>,
    tails: Vec<(&'a Process, &'a str)>,
}

impl<'a> PodActivity<'a> {
    fn new(info: &'a PodInfo, created: Seconds) -> Self {
        Self {
            info,
            created,
            deleted: None,
            state: None,
            became_ready: Vec::new(),
            starts: Vec::new(),
            exits: Vec::new(),
            requests: Vec::new(),
            lines: Vec::new(),
            webhook_answers: Vec::new(),
            tails: Vec::new(),
        }
    }

    pub fn is_ready(&self) -> bool {
        self.deleted.is_none() && self.state.is_some_and(|state| state.is_ready)
    }

    pub fn has_succeeded(&self) -> bool {
        self.state.is_some_and(|state| state.has_succeeded)
    }

    /// Whether it is one whose signs of life are looked for: it exists, is meant to keep running, and really runs.
    pub fn is_serving(&self) -> bool {
        self.deleted.is_none() && self.info.workload.is_long_running() && self.info.main_runs() && !self.cannot_run()
    }

    pub fn cannot_run(&self) -> bool {
        self.state.is_some_and(|state| state.unavailable_reason.is_some())
    }

    pub fn kind_of(&self, process: &Process) -> Option<ContainerKind> {
        self.info.component(&process.container).map(|component| component.kind)
    }

    /// When the present run of its main container began, or rather when the one before it ended.
    pub fn current_run_since(&self) -> Seconds {
        let last_exit = self.exits.iter().rfind(|(_, exit)| self.kind_of(&exit.process) == Some(ContainerKind::Main));
        last_exit.map_or(f64::NEG_INFINITY, |(at, _)| *at)
    }

    pub fn requests_between(
        &self,
        from: Seconds,
        to: Seconds,
    ) -> impl DoubleEndedIterator<Item = (Seconds, &'a Request)> + Clone {
        self.requests.iter().copied().filter(move |(at, _)| from < *at && *at <= to)
    }

    pub fn tail_of(&self, process: &Process) -> &'a str {
        self.tails.iter().rfind(|(it, _)| *it == process).map_or("", |(_, text)| text)
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.info.role, &self.info.workload, &self.info.namespace)
            == (other.info.role, &other.info.workload, &other.info.namespace)
    }
}

impl<'a> Activity<'a> {
    pub fn of(entries: &'a [Entry], now: Seconds) -> Self {
        let mut activity = Self {
            now,
            since: 0.0,
            up_since: None,
            clean_up_since: None,
            pods: Vec::new(),
            requests: Vec::new(),
            install: None,
            replaced_pods: Vec::new(),
            closed_watches: HashSet::new(),
            discovery: HashMap::new(),
        };
        let (mut last_upgrade, mut is_in_judged_upgrade) = (None, false);
        for Entry { at, event } in entries {
            match event {
                // The steps of a cluster's upgrade are judged together.
                Event::UpgradeBegan if is_in_judged_upgrade => last_upgrade = Some(*at),
                Event::UpgradeBegan | Event::EarlierUpgradeBegan => {
                    (activity.since, last_upgrade) = (*at, Some(*at));
                    activity.clean_up_since = None;
                    is_in_judged_upgrade = matches!(event, Event::UpgradeBegan);
                }
                _ => activity.take_in(*at, event),
            }
        }
        activity.attribute_requests();
        if let Some(upgrade) = last_upgrade {
            activity.set_aside_pods_replaced_since(upgrade);
        }
        activity
    }

    fn take_in(&mut self, at: Seconds, event: &'a Event) {
        let pods = &mut self.pods;
        let mut update = |uid: &str, change: &dyn Fn(&mut PodActivity<'a>)| {
            pods.iter_mut().filter(|pod| pod.info.uid == uid).for_each(change);
        };
        match event {
            Event::Installed(install) if !install.is_needed => (self.install, self.up_since) = (Some(&**install), None),
            Event::StartEnded { role: Role::UnderTest, problem, .. } => self.up_since = problem.is_none().then_some(at),
            Event::ScenarioEnded { .. } => self.clean_up_since = self.clean_up_since.or(Some(at)),
            Event::PodCreated(info) => pods.push(PodActivity::new(info, at)),
            Event::PodChanged { pod, state } => update(pod, &|pod| {
                pod.became_ready.extend((state.is_ready && !pod.is_ready()).then_some(at));
                pod.state = Some(state);
            }),
            Event::PodDeleted { pod } => update(pod, &|pod| pod.deleted = Some(at)),
            Event::ProcessStarted(process) => update(&process.pod, &|pod| pod.starts.push((at, process))),
            Event::ProcessExited(exit) => update(&exit.process.pod, &|pod| pod.exits.push((at, exit))),
            Event::LogLine { process, text } => update(&process.pod, &|pod| pod.lines.push((at, text))),
            Event::LogTail { process, text } => update(&process.pod, &|pod| pod.tails.push((process, text))),
            Event::WebhookProbed(webhook) if webhook.state == WebhookState::Answers => {
                webhook.service.pods.iter().for_each(|pod| update(pod, &|pod| pod.webhook_answers.push(at)));
            }
            // A watch is logged when it arrives, and again when it is answered. 1.30 also logs it as ended when it hands
            // it to another goroutine, and then as answered once more.
            Event::Request(request) if !request.id.is_empty() => {
                self.closed_watches.remove(request.id.as_str());
                match self.requests.iter_mut().rfind(|(_, earlier)| earlier.id == request.id) {
                    Some((_, earlier)) => *earlier = request,
                    None => self.requests.push((at, request)),
                }
            }
            Event::Request(request) => self.requests.push((at, request)),
            Event::WatchClosed { id } => drop(self.closed_watches.insert(id)),
            Event::Discovery { api_version, resources } => drop(self.discovery.insert(api_version, resources)),
            _ => {}
        }
    }

    /// A token that is bound to a Pod names it. Before 1.21 tokens are not, and the Pod's address has to do.
    fn attribute_requests(&mut self) {
        for &(at, request) in &self.requests {
            let Some((namespace, account)) = request.service_account() else { continue };
            let has_account =
                |pod: &PodActivity<'_>| pod.info.namespace == namespace && pod.info.service_account == account;
            let is_sender = |pod: &PodActivity<'_>| match request.pod_uid.as_str() {
                "" => has_account(pod) && pod.state.is_some_and(|state| state.address == request.source),
                uid => pod.info.uid == uid,
            };
            let could_be_sender = |pod: &PodActivity<'_>| {
                request.pod_uid.is_empty() && has_account(pod) && pod.created <= at && !pod.starts.is_empty()
            };
            let sender = self.pods.iter().rposition(is_sender).or_else(|| self.pods.iter().rposition(could_be_sender));
            if let Some(index) = sender {
                self.pods[index].requests.push((at, request));
            }
        }
    }

    fn set_aside_pods_replaced_since(&mut self, upgrade: Seconds) {
        let is_replaced = |pod: &PodActivity<'_>| {
            let has_successor = self.pods.iter().any(|other| other.created > upgrade && other.is_like(pod));
            let is_dropped = pod.info.role == Role::UnderTest
                && self.install.is_some_and(|install| !install.workloads.contains(&pod.info.workload));
            pod.created < upgrade && (pod.deleted.is_some() || has_successor || is_dropped)
        };
        let mut replaced = Vec::from_iter(self.pods.iter().map(is_replaced)).into_iter();
        self.replaced_pods = self.pods.extract_if(.., |_| replaced.next() == Some(true)).collect();
    }

    pub fn pods_of(&self, role: Role) -> impl Iterator<Item = &PodActivity<'a>> + Clone {
        self.pods.iter().filter(move |pod| pod.info.role == role)
    }

    /// The Pods of each workload, oldest first.
    pub fn workloads(&self, role: Role) -> Vec<Vec<&PodActivity<'a>>> {
        let mut workloads: BTreeMap<(&Workload, &str), Vec<_>> = BTreeMap::new();
        self.pods_of(role)
            .for_each(|pod| workloads.entry((&pod.info.workload, &pod.info.namespace)).or_default().push(pod));
        workloads.into_values().collect()
    }

    /// The exits of each container of each workload, oldest first.
    pub fn exits(&self, role: Role) -> Vec<Vec<(Seconds, &'a ProcessExit, &PodActivity<'a>)>> {
        let mut containers: BTreeMap<(&Workload, &str), Vec<_>> = BTreeMap::new();
        for pod in self.pods_of(role) {
            for &(at, exit) in pod.exits.iter().filter(|(at, _)| *at >= self.since) {
                containers.entry((&pod.info.workload, &exit.process.container)).or_default().push((at, exit, pod));
            }
        }
        containers.values_mut().for_each(|exits| exits.sort_by(|a, b| a.0.total_cmp(&b.0)));
        containers.into_values().collect()
    }

    /// The last exit of each container that keeps exiting. Replicas that each exit once are no loop.
    pub fn crash_loops(&self, role: Role) -> impl Iterator<Item = (Seconds, &'a ProcessExit, &PodActivity<'a>)> {
        self.exits(role).into_iter().filter_map(|exits| {
            let &(at, exit, pod) = exits.last()?;
            let is_counted =
                |other: &PodActivity<'_>| other.info.uid == pod.info.uid || !pod.info.workload.is_long_running();
            let count = exits.iter().filter(|(_, _, other)| is_counted(other)).count();
            (count >= CRASH_LOOP && !self.has_recovered(at, exit, pod)).then_some((at, exit, pod))
        })
    }

    /// Whether discovery lacked a resource or kind when it was last asked. With an empty name, whether it had none.
    pub fn is_unserved(&self, api_version: &str, name: &str) -> bool {
        let is_named = |(plural, kind): &(String, String)| name.is_empty() || plural == name || kind == name;
        self.discovery.get(api_version).is_some_and(|resources| !resources.iter().any(is_named))
    }

    /// Whether an API group belongs to Kubernetes or to the row under test, so that nothing else could supply it.
    pub fn is_built_in_or_own(&self, api_version: &str) -> bool {
        let group = api_version.split_once('/').map_or("", |(group, _)| group);
        crate::apis::is_built_in(api_version)
            || self.install.is_some_and(|install| install.groups.iter().any(|own| own == group))
    }

    /// Whether the row under test changed an object, or a webhook refused or changed one, after `from`.
    pub fn has_acted_since(&self, from: Seconds) -> bool {
        let mut own = self.pods_of(Role::UnderTest).flat_map(|pod| pod.requests_between(from, f64::INFINITY));
        own.any(|(_, request)| request.is_work())
            || self.requests.iter().any(|(at, request)| *at > from && request.was_judged_by_webhook())
    }
}
