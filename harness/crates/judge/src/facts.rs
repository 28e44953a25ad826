//! The part of a timeline that one verdict is about, as [`Facts`].

use std::collections::BTreeMap;

use kubematrix_model::{
    Capabilities, ContainerKind, Policy, Role, Workload,
    policy::FreshInstall,
    timeline::{
        Activity, Concern, Entry, Event, Install, Limitation, PodActivity, Request, Seconds, Service, Timeline, Webhook,
    },
    version::Minor,
};

use crate::played::PlayedScenario;

pub struct Facts<'a> {
    pub activity: Activity<'a>,
    pub capabilities: Capabilities,
    /// That of the server at the end.
    pub minor: Minor,
    pub policy: &'a Policy,
    pub is_lenient: bool,
    /// For an upgrade of the operator: its control.
    pub fresh_install: Option<&'a FreshInstall>,
    pub entries: &'a [Entry],
    pub scenarios: Vec<PlayedScenario<'a>>,
}

impl<'a> Facts<'a> {
    pub fn new(timeline: &Timeline, entries: &'a [Entry], policy: &'a Policy, is_lenient: bool) -> Self {
        let upgraded = entries.iter().rev().find_map(|entry| match entry.event {
            Event::ClusterUpgraded(minor) => Some(minor),
            _ => None,
        });
        let activity = Activity::of(entries, entries.iter().map(|entry| entry.at).fold(0.0, f64::max));
        Self {
            scenarios: PlayedScenario::all_in(entries.iter().filter(|entry| entry.at >= activity.since)),
            activity,
            capabilities: timeline.capabilities,
            minor: upgraded.unwrap_or(timeline.column.minor()),
            policy,
            is_lenient,
            fresh_install: None,
            entries,
        }
    }

    /// Since the upgrade, if there was one.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (Seconds, &'a Event)> + use<'a> {
        let since = self.activity.since;
        self.entries.iter().filter(move |entry| entry.at >= since).map(|entry| (entry.at, &entry.event))
    }

    /// Everyone's requests since the upgrade, if there was one.
    pub fn requests(&self) -> impl Iterator<Item = (Seconds, &'a Request)> {
        self.activity.requests.iter().copied().filter(|(at, _)| *at >= self.activity.since)
    }

    /// Those of [`Facts::requests`] that the row under test made, each with its Pod.
    pub fn own_requests(&self) -> impl Iterator<Item = (Seconds, &'a Request, &PodActivity<'a>)> {
        self.activity.pods_of(Role::UnderTest).flat_map(|pod| {
            pod.requests_between(self.activity.since, f64::INFINITY).map(move |(at, request)| (at, request, pod))
        })
    }

    /// Whether a program of the row under test made this request.
    pub fn is_own(&self, request: &Request) -> bool {
        let mut pods = self
            .activity
            .pods
            .iter()
            .chain(&self.activity.replaced_pods)
            .filter(|pod| pod.info.role == Role::UnderTest);
        pods.any(|pod| request.service_account() == Some((&pod.info.namespace, &pod.info.service_account)))
    }

    /// The lines that the row under test has logged since the upgrade, if there was one.
    pub fn own_lines(&self) -> impl Iterator<Item = (Seconds, &'a str)> {
        let lines = self.activity.pods_of(Role::UnderTest).flat_map(|pod| pod.lines.iter().copied());
        lines.filter(|(at, _)| *at >= self.activity.since)
    }

    /// The installs of the needed rows, and the latest of the row under test.
    pub fn installs(&self) -> impl Iterator<Item = &'a Install> + use<'a> {
        let needed = self.entries.iter().filter_map(|entry| match &entry.event {
            Event::Installed(install) if install.is_needed => Some(&**install),
            _ => None,
        });
        needed.chain(self.activity.install)
    }

    pub fn limitations(&self) -> impl Iterator<Item = &'a Limitation> + use<'a> {
        self.entries.iter().filter_map(|entry| match &entry.event {
            Event::Limitation(limitation) => Some(limitation),
            _ => None,
        })
    }

    pub fn concerns(&self) -> impl Iterator<Item = &'a Concern> + use<'a> {
        self.events().filter_map(|(_, event)| match event {
            Event::Concern(concern) => Some(&**concern),
            _ => None,
        })
    }

    pub fn present_pod_of(&self, workload: &Workload) -> Option<&PodActivity<'a>> {
        self.activity.pods.iter().rfind(|pod| pod.info.workload == *workload && pod.deleted.is_none())
    }

    /// The last probe of each webhook.
    pub fn last_probes(&self) -> impl Iterator<Item = &'a Webhook> + use<'a> {
        let probes = self.entries.iter().filter_map(|entry| match &entry.event {
            Event::WebhookProbed(webhook) => Some((&webhook.name, webhook)),
            _ => None,
        });
        BTreeMap::from_iter(probes).into_values()
    }

    /// Every write that was stored. Those from before an upgrade say who made each object.
    pub fn stored_writes(&self) -> impl Iterator<Item = (Seconds, &'a Request)> {
        let writes = self.activity.requests.iter().copied().filter(|(_, request)| request.is_write());
        writes.filter(|(_, write)| write.code < 400 && write.answer.is_object() && !write.is_dry_run())
    }

    /// Every Service that was ever seen, the latest first.
    pub fn services(&self) -> impl Iterator<Item = &'a Service> + use<'a> {
        self.entries.iter().rev().flat_map(|entry| match &entry.event {
            Event::Services(services) => &services[..],
            _ => &[],
        })
    }

    /// "the operator" where the row runs only one workload, and otherwise that workload's kind and name.
    pub fn name_of(&self, pod: &PodActivity<'_>) -> String {
        let mut running = self
            .activity
            .pods_of(Role::UnderTest)
            .filter(|it| it.info.main_runs() && it.info.workload.is_long_running());
        let is_alone = pod.info.role == Role::UnderTest
            && pod.info.workload.is_long_running()
            && running.all(|it| it.info.workload == pod.info.workload);
        if is_alone { "the operator".to_owned() } else { pod.info.workload.to_string() }
    }

    pub fn name_of_container(&self, pod: &PodActivity<'_>, container: &str) -> String {
        match pod.info.component(container).map(|component| component.kind) {
            Some(ContainerKind::Init) => format!("the init container {container} of {}", pod.info.workload),
            Some(ContainerKind::Sidecar) => format!("the sidecar {container} of {}", pod.info.workload),
            _ => self.name_of(pod),
        }
    }
}
