//! What each container of a row's Pod runs as: a command of this host, its image, or nothing.

use anyhow::{Context, Result};
use futures::future::join_all;
use kubematrix_cluster::{HostCommand, PodPrograms, Program, StandInNode};
use kubematrix_inputs::{
    config::RunSettings,
    plan::{mark, mark::Mark},
};
use kubematrix_model::{
    Component, ContainerKind, Object, Omission, RunsAs,
    fault::Unavailable,
    hook::Hook,
    json::{Fields, containers_of},
    workload::pod_template,
};
use serde_json::Value;

#[derive(Default)]
pub struct Choice {
    pub components: Vec<Component>,
    pub programs: PodPrograms,
    /// Why the Pod's main container cannot run here, though it was meant to.
    pub unavailable_reason: Option<String>,
}

/// With no stand-in node, a real kubelet runs every image.
pub async fn choose(run: &RunSettings, mark: &Mark, pod: &Value, node: Option<&dyn StandInNode>) -> Result<Choice> {
    let mut choice = Choice::default();
    let images = Vec::from_iter(containers_of(pod).map(|container| container.text("/image")));
    for container in containers_of(pod) {
        let name = container.text("/name");
        let mut program = if node.is_some() { wanted_program(run, mark, name)? } else { Some(Program::Image) };
        let (mut image, mut omissions) = (None, Vec::new());
        match (node, &program) {
            (Some(node), Some(Program::Image)) => match node.obtain_image(container.text("/image"), &images).await {
                Ok(obtained) => {
                    image = Some((container.text("/image").to_owned(), obtained.digest));
                    omissions = omissions_of(container, obtained.takes_exec);
                    omissions.extend(node_access(pod, container).map(|what| Omission::NodeAccess(what.to_owned())));
                }
                Err(error) => {
                    let Unavailable(reason) = error.downcast()?;
                    choice.unavailable_reason =
                        choice.unavailable_reason.or(Some(reason.clone()).filter(|_| name == mark.main_container));
                    (program, omissions) = (None, vec![Omission::Image(reason)]);
                }
            },
            (Some(_), Some(Program::Command(_))) => omissions = omissions_of(container, false),
            _ => {}
        }
        let runs_as = match program {
            Some(Program::Command(_)) => RunsAs::Command,
            Some(Program::Image) => RunsAs::Image,
            None => RunsAs::NotAtAll,
        };
        choice.components.push(Component {
            container: name.to_owned(),
            kind: kind_of(mark, pod, container),
            runs_as,
            empty_dirs: empty_dirs(pod, container),
            image,
            omissions,
        });
        choice.programs.containers.extend(program.map(|program| (name.to_owned(), program)));
    }
    // Helm waits for its hooks. Any other Job is never reported complete unless its program ran.
    let main_runs = choice.programs.containers.contains_key(&mark.main_container);
    choice.programs.finishes = !mark.workload.is_long_running() && (main_runs || mark.workload.is_helm_hook);
    Ok(choice)
}

/// Has the node pull the images that these objects will run, so that no wait for a program includes a download.
pub async fn pull_images(run: &RunSettings, objects: &[Object], node: &dyn StandInNode) {
    let pods = objects
        .iter()
        .filter(|it| Hook::of(&it.body).is_none_or(|hook| !hook.stages.is_empty()))
        .filter_map(pod_template);
    let mut pods = Vec::from_iter(pods.map(|pod| Vec::from_iter(containers_of(pod).map(|it| it.text("/image")))));
    if run.has_commands() {
        pods = vec![Vec::from_iter(run.image.as_deref().filter(|_| run.command.is_empty()))];
    } else if let Some((old, new)) = mark::operator_image(run, objects).zip(run.image.as_deref()) {
        pods.iter_mut().flatten().filter(|image| **image == old).for_each(|image| *image = new);
    }
    // The Pod that needs an image says why it could not be had.
    join_all(pods.iter().flat_map(|images| images.iter().map(|image| node.obtain_image(image, images)))).await;
}

fn omissions_of(container: &Value, takes_exec: bool) -> Vec<Omission> {
    let probes = ["startupProbe", "readinessProbe", "livenessProbe"].map(|probe| &container[probe]);
    let omissions = [
        (Omission::ExecProbe, !takes_exec && probes.iter().any(|probe| probe["exec"].is_object())),
        (
            Omission::ProbeReply,
            probes.iter().any(|probe| probe["grpc"].is_object() || probe["httpGet"]["scheme"] == "HTTPS"),
        ),
        (Omission::LifecycleHook, container["lifecycle"].is_object()),
    ];
    omissions.into_iter().filter_map(|(omission, is_so)| is_so.then_some(omission)).collect()
}

/// The first thing that a container asks of its node.
fn node_access(pod: &Value, container: &Value) -> Option<&'static str> {
    let security = &container["securityContext"];
    let wishes = [
        ("to be privileged", security["privileged"] == true),
        ("a hostPath volume", mounted_volumes(pod, container).any(|volume| volume["hostPath"].is_object())),
        ("the host's processes", pod["spec"]["hostPID"] == true),
        ("added capabilities", security.items("/capabilities/add").iter().any(|it| it != "NET_BIND_SERVICE")),
    ];
    wishes.into_iter().find_map(|(what, is_wanted)| is_wanted.then_some(what))
}

fn wanted_program(run: &RunSettings, mark: &Mark, container: &str) -> Result<Option<Program>> {
    let (is_main, workload) = (container == mark.main_container, &mark.workload.name);
    let is_operator = is_main && mark.is_operator;
    let words = run.commands.get(&format!("{workload}/{container}"));
    let words = words.or(run.commands.get(workload).filter(|_| is_main)).or(is_operator.then_some(&run.command));
    let Some((name, arguments)) = words.and_then(|words| words.split_first()) else {
        return Ok((!run.has_commands() || (is_operator && run.image.is_some())).then_some(Program::Image));
    };
    let program = run.program(name).with_context(|| format!("the program `{name}` has gone"))?;
    Ok(Some(Program::Command(HostCommand {
        words: [program.to_string_lossy().into_owned()].into_iter().chain(arguments.iter().cloned()).collect(),
        inherits_flags: !(is_operator && run.args.is_some()),
        directory: run.directory.clone(),
        env: run.env.clone(),
        tools: run.tools.clone(),
    })))
}

fn kind_of(mark: &Mark, pod: &Value, container: &Value) -> ContainerKind {
    if container["name"] == *mark.main_container {
        ContainerKind::Main
    } else if container["restartPolicy"] != "Always" && pod.items("/spec/initContainers").contains(container) {
        ContainerKind::Init
    } else {
        ContainerKind::Sidecar
    }
}

fn mounted_volumes<'a>(pod: &'a Value, container: &'a Value) -> impl Iterator<Item = &'a Value> {
    let is_mounted =
        |volume: &&Value| container.items("/volumeMounts").iter().any(|mount| mount["name"] == volume["name"]);
    pod.items("/spec/volumes").iter().filter(is_mounted)
}

fn empty_dirs(pod: &Value, container: &Value) -> Vec<String> {
    let volumes = mounted_volumes(pod, container).filter(|volume| volume["emptyDir"].is_object());
    volumes.map(|volume| volume.text("/name").to_owned()).collect()
}
