//! Whether the evidence ties a symptom to something that we did not run or supply. That something was missing is never
//! enough by itself.

use kubematrix_model::{
    ContainerKind, ObjectRef, Role, Workload,
    prose::{clip, last_lines, one_line, pattern, some_of},
    record::Finding,
    timeline::{Backend, Exit, Limitation, MissKind, PodActivity, Seconds, WebhookState, log_line},
};

use crate::{
    causes::Explanation,
    facts::Facts,
    installs,
    scenarios::Run,
    symptoms::{About, Symptom},
};

pub fn missing_dependency(finding: &Finding) -> String {
    format!("{}; {}", finding.cause, finding.next)
}

/// Whether a name stands in a text, and not only as a part of a longer one.
pub fn has_word(text: &str, name: &str) -> bool {
    let is_part = |c: char| c.is_alphanumeric() || c == '-';
    !name.is_empty()
        && text
            .match_indices(name)
            .any(|(at, _)| !text[..at].ends_with(is_part) && !text[at + name.len()..].starts_with(is_part))
}

fn quoted(line: &str) -> String {
    clip(&one_line(&log_line::error(line).unwrap_or_else(|| line.to_owned())), 200)
}

pub fn find(facts: &Facts<'_>, symptom: &Symptom<'_, '_>) -> Option<Explanation> {
    if let Some(MissKind::WronglyAccepted { has_idle_webhook: true, .. }) =
        symptom.run().and_then(|run| run.miss).map(|miss| &miss.kind)
    {
        return Some(Explanation::Skipped("needs a webhook whose program does not run here".to_owned()));
    }
    // A scenario that is played again after an upgrade may meet what its own script made the first time.
    if let Some(miss) = symptom.run().and_then(|run| run.miss).filter(|_| facts.activity.since > 0.0)
        && matches!(miss.kind, MissKind::Script { .. })
        && pattern!("AlreadyExists|already exists").is_match(&last_lines(&miss.quote, 3))
    {
        return Some(Explanation::Skipped("cannot be played twice in one cluster".to_owned()));
    }
    let specific = match &symptom.about {
        About::Exit { at, exit, pod } => of_exit(facts, exit, pod).or_else(|| failing_need(facts, at - 10.0, *at)),
        About::Start { workload, from, at } => {
            of_start(facts, workload, *from, *at).or_else(|| failing_need(facts, *from, *at))
        }
        About::Step(run) => of_step(facts, run).or_else(|| {
            failing_need(facts, run.began, run.ended).filter(|_| symptom.wait().is_some() || run.was_interrupted)
        }),
        About::Webhook { probed: Some(webhook), .. } => {
            let job = unrun_job(facts).filter(|_| webhook.state == WebhookState::NoCaBundle);
            job.map(|job| format!("{job}, which may fill in the webhook's caBundle, did not run"))
        }
        About::Webhook { run, .. } => of_failed_call(facts, &symptom.finding.quote)
            .or_else(|| run.and_then(|run| failing_need(facts, run.began, run.ended))),
    };
    specific.or_else(|| unsupported_certificate(facts)).map(Explanation::Excused)
}

/// What a Certificate's Secret lacks could cause any symptom in whatever uses it.
pub fn unsupported_certificate(facts: &Facts<'_>) -> Option<String> {
    let request = facts.installs().flat_map(|install| &install.unsupported_certificates).next()?;
    Some(format!("{request}, which only cert-manager itself can make; add it to `needs`, and run on kind"))
}

fn failing_need(facts: &Facts<'_>, from: Seconds, to: Seconds) -> Option<String> {
    let activity = &facts.activity;
    let exits = activity.exits(Role::Needed).concat();
    // A Deployment's status may show an exit before the Pod's does.
    let exited = exits
        .iter()
        .find(|(at, exit, pod)| *at <= to + 2.0 && (*at >= from || !activity.has_recovered(*at, exit, pod)));
    let blocked = activity
        .workloads(Role::Needed)
        .into_iter()
        .find(|pods| activity.failing(pods).iter().any(|it| activity.is_blocking(it, pods)));
    let pod = exited.map(|(.., pod)| *pod).or(blocked.map(|pods| pods[0]))?;
    Some(format!("it needs {}, which stopped working: {}", pod.info.row, installs::failure_of_needs(facts).cause))
}

/// A Job or a hook of the row whose program did not run.
fn unrun_job<'a>(facts: &Facts<'a>) -> Option<&'a Workload> {
    let has_run =
        |job: &Workload| facts.activity.pods.iter().any(|pod| pod.info.workload == *job && pod.info.main_runs());
    facts.activity.install?.workloads.iter().find(|it| !it.is_long_running() && it.kind != "CronJob" && !has_run(it))
}

fn of_exit(facts: &Facts<'_>, exit: &Exit, pod: &PodActivity<'_>) -> Option<String> {
    let tail = pod.tail_of(&exit.process);
    let ending = format!("{}\n{}\n{}", exit.message, last_lines(tail, 3), log_line::last_words(tail));
    let saying = |words: &regex::Regex| ending.lines().rfind(|line| words.is_match(line)).map(quoted);
    if let Some(line) = saying(pattern!("(?i)exec format error")) {
        return Some(format!("the program was built for another kind of processor: {line}"));
    }
    if facts.capabilities.runs_pods {
        return None;
    }
    let is_command =
        pod.info.component(&exit.process.container).is_some_and(|it| it.runs_as == kubematrix_model::RunsAs::Command);
    let lacks_program = matches!(exit.code, 126 | 127)
        .then(|| saying(pattern!("(?i)not found|no such file|permission denied")))
        .flatten();
    let lacks_library = || {
        saying(pattern!(
            "error while loading shared libraries|GLIBC_[0-9.]+' not found|ModuleNotFoundError|python[0-9.]*: can't open file"
        ))
    };
    if let Some(line) = lacks_program.or_else(lacks_library).filter(|_| is_command) {
        return Some(format!("this host lacks something that the command needs: {line}"));
    }
    let is_plain_process = facts.limitations().any(|limitation| matches!(limitation, Limitation::NoSandbox(_)));
    let needs_sandbox = pattern!(
        r"(?i)/var/run/secrets|address (already )?in use|KUBERNETES_SERVICE_HOST|in-cluster|bind: permission denied"
    );
    if let Some(line) = saying(needs_sandbox).filter(|_| is_plain_process) {
        return Some(format!("the program cannot run without a sandbox: {line}"));
    }
    if let Some(job) = unrun_job(facts)
        && let Some(line) = saying(pattern!(r#"(?i)(secrets?|configmaps?) \S+ not found|tls\.(crt|key)"#))
    {
        return Some(format!("{job} did not run, and may make what is missing: {line}"));
    }
    let dialled = ending.lines().rfind(|line| log_line::is_network_error(line));
    unrun_neighbour(pod, &exit.process.container, dialled).or_else(|| {
        let line = dialled.filter(|line| !is_loopback(line))?;
        Some(format!(
            "needs nodes: the program can reach only the API server here, and it ended with: {}",
            quoted(line)
        ))
    })
}

fn is_loopback(line: &str) -> bool {
    // A failed lookup names the resolver, which is often on loopback.
    pattern!(r"(?i)localhost|127\.0\.0\.1|\[::1\]").is_match(line) && !line.contains("lookup ")
}

/// A container of the same Pod that did not run, and that shares a volume with this one, or that this one dialled.
fn unrun_neighbour(pod: &PodActivity<'_>, container: &str, dialled: Option<&str>) -> Option<String> {
    let (own, workload) = (pod.info.component(container)?, &pod.info.workload);
    pod.info.components.iter().filter(|other| !other.runs()).find_map(|other| {
        let (name, cure) = (
            &other.container,
            format!("give \"{}/{}\" a command in [operator.run.commands]", workload.name, other.container),
        );
        match (other.kind, dialled.filter(|line| is_loopback(line))) {
            (ContainerKind::Init, _) => {
                let shared = other.empty_dirs.iter().find(|volume| own.empty_dirs.contains(volume))?;
                // Once a program has done some work, it has evidently found what it needs.
                let has_worked = pod.requests.iter().any(|(_, request)| request.is_work());
                (!has_worked).then(|| {
                    format!(
                        "the init container {name} of {workload}, which fills the volume {shared}, did not run; {cure}"
                    )
                })
            }
            (_, Some(line)) => {
                Some(format!("the program dialled a sidecar, and {name} did not run: {}; {cure}", quoted(line)))
            }
            _ => None,
        }
    })
}

fn of_start(facts: &Facts<'_>, workload: &Workload, from: Seconds, to: Seconds) -> Option<String> {
    let pod = facts.activity.pods.iter().rfind(|pod| pod.info.workload == *workload && pod.deleted.is_none())?;
    if let Some((job, state)) = unrun_job(facts).zip(pod.state.filter(|state| state.lacks_object)) {
        return Some(format!(
            "{job} did not run, and may make what is missing ({}); give it a command in [operator.run.commands]",
            state.waiting
        ));
    }
    let dialled = pod.lines.iter().rfind(|(_, line)| log_line::is_network_error(line)).map(|(_, line)| *line);
    let main = pod.info.components.iter().find(|component| component.kind == ContainerKind::Main)?;
    unrun_neighbour(pod, &main.container, dialled).or_else(|| unreachable_host(facts, from, to, &[]))
}

fn of_failed_call(facts: &Facts<'_>, said: &str) -> Option<String> {
    let service = facts.services().find(|it| said.contains(&format!("//{}.{}.svc", it.name, it.namespace)))?;
    (service.backend == Backend::DoesNotRun).then(|| {
        format!(
            "the program behind the webhook's Service {}/{} did not run; give it a command in [operator.run.commands]",
            service.namespace, service.name
        )
    })
}

fn of_step(facts: &Facts<'_>, run: &Run<'_>) -> Option<String> {
    let miss = run.miss?;
    let script = match &miss.kind {
        MissKind::Script { missing_program: Some(complaint), .. } => {
            return Some(format!("this host lacks a program that a step runs: {complaint}"));
        }
        MissKind::Script { script, .. } => format!("{script}\n{}", miss.quote),
        MissKind::Unmet { .. } => String::new(),
        MissKind::WronglyAccepted { .. } | MissKind::Other => return None,
    };
    idle_workload(facts, run, &script)
        .or_else(|| unfinished_object(facts, run, &script))
        .or_else(|| {
            let mut meanwhile = facts
                .requests()
                .filter(|(at, _)| (miss.began..=run.ended).contains(at) && !facts.capabilities.runs_pods);
            let (_, request) = meanwhile.find(|(_, it)| {
                it.reaches_into_pod()
                    && it.code != 200
                    && !it.is_denied_by_rbac()
                    && it.code != 404
                    && !it.uri.contains("previous=true")
            })?;
            Some(format!(
                "needs nodes: `{}` reaches into a Pod, and the stand-in node has no such thing",
                request.subresource
            ))
        })
        .or_else(|| {
            let names = Vec::from_iter(
                run.attempts.iter().map(|(_, attempt)| attempt.created.as_deref().unwrap_or(&attempt.object.name)),
            );
            let own_failure = miss
                .quote
                .lines()
                .next_back()
                .filter(|line| !script.is_empty() && is_dialling_the_cluster(facts, line));
            let own_failure =
                own_failure.map(|line| format!("needs nodes: the step dialled a Pod or a Service: {}", quoted(line)));
            own_failure.or_else(|| unreachable_host(facts, run.began, run.ended, &names))
        })
}

/// A workload that did not run, and that the step was waiting on.
fn idle_workload(facts: &Facts<'_>, run: &Run<'_>, script: &str) -> Option<String> {
    let writers = run.surroundings.map_or(&[][..], |it| &it.idle_writers);
    // An error that the running operator logged about the scenario's own objects says more than an idle neighbour does.
    let is_about_scenario = |line: &str| log_line::error(line).is_some() && has_word(line, run.namespace);
    if facts.own_lines().any(|(at, line)| {
        (run.began..=run.ended).contains(&at)
            && is_about_scenario(line)
            && !log_line::is_network_error(line)
            && !line.contains("has been modified")
    }) {
        return None;
    }
    if !writers.is_empty() {
        let runs = facts.activity.install.is_some_and(|install| install.runs);
        let cure =
            if runs { "add a command for it to [operator.run.commands]" } else { "add [operator.run] to its row" };
        return Some(format!(
            "the step waits for work that {} may do, and that did not run; {cure}",
            some_of(writers, 3)
        ));
    }
    facts.installs().filter(|install| !install.runs && !facts.capabilities.runs_pods).find_map(|install| {
        let workload = install.workloads.iter().find(|it| it.is_long_running())?;
        let is_its_kind = |group: &str| install.groups.iter().any(|own| own == group);
        // The operator made an object for a needed controller to act on, or a script waits on one of the row's own.
        let mut made =
            facts.own_requests().filter(|(at, it, _)| *at >= run.began && it.is_work() && is_its_kind(it.group()));
        let handed_over = made.next().map(|(_, request, _)| request.object());
        let mut sent = run.attempts.iter().map(|(_, attempt)| &attempt.object).filter(|it| is_its_kind(it.group()));
        let waits = pattern!(r"\bwait\b|\bstatus\b").is_match(script);
        let object = handed_over.or(sent.find(|it| waits && has_word(script, &it.name)).map(ObjectRef::to_string))?;
        Some(format!(
            "{object} is for {workload} of {}, which did not run; add [operator.run] to that row",
            install.row
        ))
    })
}

/// A Pod or a claim that this cluster cannot finish, and that is what the step waited for or something made for it.
fn unfinished_object(facts: &Facts<'_>, run: &Run<'_>, script: &str) -> Option<String> {
    let is_awaited = |object: &ObjectRef| match run.awaited() {
        Some(awaited) => {
            awaited.exists
                && awaited.object.kind == object.kind
                && ["", object.name.as_str()].contains(&awaited.object.name.as_str())
        }
        None => {
            let kind = object.kind.to_lowercase().replace("persistentvolumeclaim", "pvc");
            has_word(script, &object.name)
                && [kind, object.kind.to_lowercase()].iter().any(|kind| script.to_lowercase().contains(kind))
        }
    };
    let is_made_by_operator = |object: &ObjectRef| {
        facts.own_requests().any(|(at, it, _)| {
            at >= run.began
                && it.verb == "create"
                && it.code < 400
                && it.name == object.name
                && it.kind() == object.kind
        })
    };
    let found = run
        .surroundings?
        .unfinished
        .iter()
        .find(|it| it.lineage.iter().any(|object| is_awaited(object) || is_made_by_operator(object)))?;
    // The name of a Pod changes from run to run, and that of its owner does not.
    let object = found.lineage.get(1).filter(|owner| owner.kind == "Job").unwrap_or(&found.lineage[0]);
    let needs = if facts.capabilities.runs_pods { "" } else { "needs nodes: " };
    Some(format!("{needs}the step waits on {} {}, and {}", object.kind, object.name, found.reason))
}

fn is_dialling_the_cluster(facts: &Facts<'_>, line: &str) -> bool {
    let is_named = |name: &str| {
        ["lookup ", "//", "host: ", "host='"].iter().any(|before| line.contains(&format!("{before}{name}")))
            && has_word(line, name)
    };
    let names_a_service =
        facts.services().any(|it| is_named(&it.name) || it.addresses.iter().any(|address| has_word(line, address)));
    let names_the_cluster = names_a_service || pattern!(r"\.svc\b|\b198\.1[89]\.\d+\.\d+").is_match(line);
    !facts.capabilities.runs_pods && log_line::is_network_error(line) && names_the_cluster
}

/// A line in which the operator fails to reach a Pod or a Service, or reports a network error about one of `objects`.
fn unreachable_host(facts: &Facts<'_>, from: Seconds, to: Seconds, objects: &[&str]) -> Option<String> {
    let is_about_an_object = |line: &str| {
        log_line::is_network_error(line)
            && !is_loopback(line)
            && log_line::error(line).is_some()
            && objects.iter().any(|name| has_word(line, name))
    };
    let mut meanwhile = facts.own_lines().filter(|(at, _)| (from..=to).contains(at) && !facts.capabilities.runs_pods);
    let (_, line) = meanwhile.find(|(_, line)| is_dialling_the_cluster(facts, line) || is_about_an_object(line))?;
    Some(format!("needs nodes: the operator can reach only the API server here, and it logged: {}", quoted(line)))
}
