//! What a verdict rests on, and what it does not cover: what each program was seen to do, what did not run, and what
//! was stood in for.

use std::collections::{BTreeMap, BTreeSet};

use kubematrix_model::{
    Component, ContainerKind, Omission, Role, Workload,
    prose::{count, join, some_of},
    record::{Depth, Kind, Samples, Severity},
    timeline::{Absence, Backend, Event, Imitation, Limitation, PodActivity, Problem, WebhookState},
};

use crate::{facts::Facts, words};

const NO_AUDIT_LOG: &str = "this cluster has no audit log, so the programs' requests were not judged: forbidden, \
    conflict, hot-loop and drift cannot be found, nor a removed or deprecated API that is not logged";

pub fn depth(facts: &Facts<'_>) -> Depth {
    match facts.activity.pods_of(Role::UnderTest).any(|pod| !pod.starts.is_empty()) {
        false => Depth::Manifests,
        true if facts.capabilities.runs_pods => Depth::Cluster,
        true => Depth::Simulated,
    }
}

/// The signs of life of one workload's Pods.
fn signs(facts: &Facts<'_>, pods: &[&PodActivity<'_>]) -> Vec<String> {
    let activity = &facts.activity;
    let signs = Vec::from_iter(pods.iter().filter(|pod| pod.is_serving()).map(|pod| activity.signs(pod)));
    let work =
        pods.iter().flat_map(|pod| pod.requests_between(activity.since, f64::INFINITY)).filter(|(_, it)| it.is_work());
    let changed = work.map(|(_, request)| request.key()).collect::<std::collections::BTreeSet<_>>().len();
    let watches: usize = signs.iter().map(|it| it.open_watches).sum();
    let said = [
        signs
            .iter()
            .find_map(|it| it.leads)
            .map(|(_, lock)| format!("became the leader ({} {})", lock.resource.trim_end_matches('s'), lock.name)),
        (watches > 0).then(|| format!("had {watches} {} open", if watches == 1 { "watch" } else { "watches" })),
        signs.iter().any(|it| it.polls && it.open_watches == 0).then(|| "polled the API server".to_owned()),
        signs.iter().any(|it| it.webhook_answers).then(|| "answered at its webhook's Service".to_owned()),
        (changed > 0).then(|| format!("changed {}", count(changed, "object"))),
        pods.iter().any(|pod| pod.has_succeeded() && pod.info.main_runs()).then(|| "ran to completion".to_owned()),
    ];
    said.into_iter().flatten().collect()
}

fn title(pod: &PodActivity<'_>) -> String {
    match pod.info.role {
        Role::UnderTest => pod.info.workload.to_string(),
        Role::Needed => format!("{} of {}", pod.info.workload, pod.info.row),
    }
}

pub fn notes(facts: &Facts<'_>) -> Vec<String> {
    let mut notes = Vec::new();
    for pods in [Role::UnderTest, Role::Needed].into_iter().flat_map(|role| facts.activity.workloads(role)) {
        let signs = signs(facts, &pods);
        notes.extend((!signs.is_empty()).then(|| format!("{} {}", title(pods[0]), join(signs, ", "))));
    }
    for exits in facts.activity.exits(Role::Needed) {
        notes.push(format!("{} exited {}", title(exits[0].2), count(exits.len(), "time")));
    }
    for install in facts.installs() {
        let dropped = |is_left: bool| {
            Vec::from_iter(install.dropped.iter().filter(|it| it.is_left == is_left).map(|it| it.object.to_string()))
        };
        for (what, names) in [
            ("removed by the upgrade", &dropped(false)),
            ("left from the earlier release, and not in a fresh install", &dropped(true)),
            ("judged but not called, as the operator does not run", &install.disabled_webhooks),
            ("chart hooks judged by a dry run, and not run", &install.dry_run_hooks),
            ("issued by kubematrix, in place of cert-manager", &install.issued_certificates),
        ] {
            notes.extend((!names.is_empty()).then(|| format!("{what}: {}", some_of(names, 4))));
        }
        notes.extend(
            install.has_unseen_hooks.then(|| {
                "Helm stopped before it showed the chart's hooks, so any that it has were not judged".to_owned()
            }),
        );
    }
    notes.extend(facts.limitations().filter_map(|limitation| match limitation {
        Limitation::NoSandbox(reason) => {
            Some(format!("the operator ran as a plain process with a kubeconfig, and no sandbox: {reason}"))
        }
        Limitation::CommandsUnused => {
            Some("real nodes ran the manifests' own images, and not the row's commands".to_owned())
        }
        _ => None,
    }));
    for concern in facts.concerns().filter(|_| depth(facts) != Depth::Manifests) {
        if let Problem::Lacks { kind, name, why: Absence::NotInRow } = &concern.problem
            && kind.ends_with("Class")
        {
            notes.push(format!("made by kubematrix, so that the Pods could run: {kind} {name}"));
        }
    }
    if components(facts).any(|(_, it)| it.image.is_some()) {
        notes.push("the stand-in node set no resource limits, and each image's user owned all of its files".to_owned());
    }
    notes.dedup();
    notes
}

/// A row that has only scenarios is meant to install nothing.
fn installs_nothing(facts: &Facts<'_>) -> bool {
    let mut sent = facts.events().filter_map(|(_, event)| match event {
        Event::Sent { role: Role::UnderTest, submissions, .. } => Some(submissions),
        _ => None,
    });
    facts.scenarios.is_empty() && facts.concerns().next().is_none() && sent.next_back().is_some_and(Vec::is_empty)
}

/// At depth `manifests` the depth itself says that no program ran, so those are not listed.
pub fn unchecked(facts: &Facts<'_>) -> Vec<String> {
    let mut unchecked = Vec::from_iter(facts.installs().flat_map(|install| &install.imitations).map(imitation));
    unchecked.extend(facts.concerns().filter_map(words::refusal::unjudged_pod));
    unchecked.extend(facts.limitations().filter_map(|limitation| match limitation {
        Limitation::WithheldVariables(names) => {
            Some(format!("its helmfile got a stand-in for the secret in {}", names.join(", ")))
        }
        _ => None,
    }));
    if installs_nothing(facts) {
        unchecked.push("with these values it installs no object, so the server had nothing to judge".to_owned());
    }
    for sample in samples(facts).into_iter().flat_map(|samples| samples.each) {
        unchecked.extend(sample.refusal.map(|refusal| format!("the sample {} was refused: {refusal}", sample.object)));
    }
    if depth(facts) == Depth::Manifests {
        return unchecked;
    }
    unchecked.extend(not_run(facts));
    let omissions = components(facts).flat_map(|(workload, component)| {
        component
            .omissions
            .iter()
            .map(move |it| omission(it, &format!("the container {} of {workload}", component.container)))
    });
    unchecked.extend(BTreeSet::from_iter(omissions));
    for unsupported in facts.installs().flat_map(|install| &install.unsupported_certificates) {
        unchecked.push(format!("{} did not get {}", unsupported.certificate, unsupported.request));
    }
    let has_started = facts.activity.up_since.is_some();
    for pods in facts.activity.workloads(Role::UnderTest).into_iter().filter(|_| has_started) {
        let Some(pod) = pods.iter().rfind(|pod| pod.is_serving()) else { continue };
        if let Some((_, lock)) = facts.activity.signs(pod).lock_requests.last() {
            unchecked.push(format!("{} asked for the lock {}, and was not seen to get it", title(pod), lock.name));
        } else if signs(facts, &pods).is_empty() && facts.capabilities.has_audit_log {
            let seconds = pod.info.observe;
            unchecked.push(format!(
                "{} stayed up for {seconds} s, but opened no watch, took no Lease and changed nothing",
                title(pod)
            ));
        }
    }
    let runs_the_upgrade = facts.activity.since > 0.0 && has_started && facts.capabilities.has_audit_log;
    if runs_the_upgrade && !facts.activity.has_acted_since(facts.activity.since) {
        unchecked.push(
            "no object was changed after the upgrade, so what the scenarios found may be work from before it"
                .to_owned(),
        );
    }
    for webhook in facts.last_probes() {
        if webhook.service.backend == Backend::DoesNotRun {
            unchecked.push(format!("the program behind the webhook {} did not run", webhook.name));
        } else if webhook.state == WebhookState::Hangs {
            unchecked.push(format!("the webhook {} took a connection, and did not answer the probe", webhook.name));
        }
    }
    unchecked.extend(facts.limitations().filter_map(|limitation| match limitation {
        Limitation::NoAuditLog => Some(NO_AUDIT_LOG.to_owned()),
        Limitation::AuditLogTooLong => {
            Some("the audit log was too long, so the later requests were not judged".to_owned())
        }
        Limitation::TooManyLogLines => {
            Some("too many errors were logged, so the later ones were not counted".to_owned())
        }
        Limitation::LogLost(process) => {
            Some(format!("the node did not give a log of the container {}", process.container))
        }
        _ => None,
    }));
    unchecked.dedup();
    unchecked
}

fn components<'a>(facts: &Facts<'a>) -> impl Iterator<Item = (&'a Workload, &'a Component)> {
    facts
        .activity
        .pods
        .iter()
        .flat_map(|pod| pod.info.components.iter().map(|component| (&pod.info.workload, component)))
}

pub fn samples(facts: &Facts<'_>) -> Option<Samples> {
    let weights = [(&facts.policy.fatal, Severity::Fail), (&facts.policy.allow, Severity::Note)];
    let severity =
        weights.into_iter().find_map(|(kinds, severity)| kinds.contains(&Kind::SampleDiffers).then_some(severity));
    facts.events().find_map(|(_, event)| match event {
        Event::Sampled(samples) => Some(Samples { severity, ..samples.clone() }),
        _ => None,
    })
}

/// The digest of each image that ran, by its name.
pub fn images(facts: &Facts<'_>) -> BTreeMap<String, String> {
    components(facts).filter_map(|(_, component)| component.image.clone()).collect()
}

fn omission(omission: &Omission, container: &str) -> String {
    match omission {
        Omission::Image(reason) => reason.clone(),
        Omission::ExecProbe => format!("the `exec` probe of {container} was not run, and was taken to pass"),
        Omission::ProbeReply => format!("an HTTPS or gRPC probe of {container} only checked that its port answers"),
        Omission::LifecycleHook => format!("the lifecycle hooks of {container} were not run"),
        Omission::NodeAccess(what) => format!("{container} asks for {what}, and got nothing of a real node"),
    }
}

fn not_run(facts: &Facts<'_>) -> Vec<String> {
    let mut names = Vec::new();
    for install in facts.installs() {
        if !install.runs {
            let is_idle = !facts.capabilities.runs_pods && install.workloads.iter().any(|it| it.is_long_running());
            names.extend(is_idle.then(|| format!("the needed row {}", install.row)));
            continue;
        }
        for workload in &install.workloads {
            let of_row = if install.is_needed { format!(" of {}", install.row) } else { String::new() };
            let pod = facts.activity.pods.iter().rfind(|pod| pod.info.workload == *workload);
            let Some(pod) = pod.filter(|pod| !pod.cannot_run() && pod.info.components.iter().any(|it| it.runs()))
            else {
                // A hook for another event, such as a deletion, has no Pod and was not due.
                names.extend((pod.is_some() || !workload.is_helm_hook).then(|| format!("{workload}{of_row}")));
                continue;
            };
            names.extend(pod.info.components.iter().filter(|it| !it.runs()).map(|component| {
                let kind = if component.kind == ContainerKind::Init { "init container" } else { "container" };
                format!("the {kind} {} of {workload}{of_row}", component.container)
            }));
        }
    }
    Vec::from_iter((!names.is_empty()).then(|| format!("did not run: {}", join(names, ", "))))
}

fn imitation(imitation: &Imitation) -> String {
    match imitation {
        Imitation::Olm => "OLM itself did not run; the bundle was laid out as OLM would lay it out".to_owned(),
        Imitation::SchemaSkipped(url) => {
            format!("the values were not checked against the chart's schema, as --offline forbids fetching {url}")
        }
        Imitation::OtherClusterIp(service) => {
            format!("{service} got another address, as this cluster's IPv4 range cannot give what it asks for")
        }
    }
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
