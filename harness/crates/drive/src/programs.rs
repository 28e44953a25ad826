//! What each container of a row's Pod runs as: a command of this host, its image, or nothing.

use anyhow::{Context, Result};
use kubematrix_cluster::{HostCommand, PodPrograms, Program, StandInNode};
use kubematrix_inputs::{config::RunSettings, plan::mark::Mark};
use kubematrix_model::{
    Component, ContainerKind, RunsAs,
    fault::Unavailable,
    json::{Fields, containers_of},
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
    for container in containers_of(pod) {
        let name = container.text("/name");
        let mut program = if node.is_some() { wanted_program(run, mark, name)? } else { Some(Program::Image) };
        if let (Some(node), Some(Program::Image)) = (node, &program)
            && let Err(error) = node.obtain_image(container.text("/image")).await
        {
            let Unavailable(reason) = error.downcast()?;
            choice.unavailable_reason =
                choice.unavailable_reason.or(Some(reason).filter(|_| name == mark.main_container));
            program = None;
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
        });
        choice.programs.containers.extend(program.map(|program| (name.to_owned(), program)));
    }
    // Helm waits for its hooks. Any other Job is never reported complete unless its program ran.
    let main_runs = choice.programs.containers.contains_key(&mark.main_container);
    choice.programs.finishes = !mark.workload.is_long_running() && (main_runs || mark.workload.is_helm_hook);
    Ok(choice)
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

fn empty_dirs(pod: &Value, container: &Value) -> Vec<String> {
    let is_mounted =
        |volume: &&Value| container.items("/volumeMounts").iter().any(|mount| mount["name"] == volume["name"]);
    let volumes = pod.items("/spec/volumes").iter().filter(|volume| volume["emptyDir"].is_object());
    volumes.filter(is_mounted).map(|volume| volume.text("/name").to_owned()).collect()
}
