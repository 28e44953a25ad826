//! Which workloads and containers the keys of `[operator.run]` are about.

use std::collections::BTreeSet;

use kubematrix_model::{
    Object, Workload,
    json::{Fields, containers_of},
    prose::{join, suggestion},
    workload::{pod_template, workload_of},
};
use serde_json::Value;

use crate::config::RunSettings;

/// Whether `commands` names this workload, or one of its containers.
pub fn has_command(run: &RunSettings, workload: &str) -> bool {
    run.commands.keys().any(|key| key.split('/').next() == Some(workload))
}

/// Whether `command`, `image` and `args` are about this workload. With no keys at all, that is each one that keeps
/// running.
pub fn is_operator(run: &RunSettings, workload: &Workload) -> bool {
    workload.is_long_running()
        && match &run.deployment {
            Some(name) => workload.name == *name,
            None if run.singles_out_a_container() => {
                workload.kind == "Deployment" && !run.commands.contains_key(&workload.name)
            }
            None => !run.has_commands(),
        }
}

fn regular_containers(pod: &Value) -> Vec<&str> {
    pod.items("/spec/containers").iter().map(|container| container.text("/name")).collect()
}

/// The container that does the workload's work. `None` if a key is about that container, and it is not clear which it is.
pub fn main_container<'a>(run: &RunSettings, workload: &Workload, pod: &'a Value) -> Option<&'a str> {
    let names = regular_containers(pod);
    let named = |wanted: &str| names.iter().copied().find(|name| *name == wanted);
    let is_singled_out = is_operator(run, workload) && run.singles_out_a_container();
    if let Some(wanted) = run.container.as_deref().filter(|_| is_singled_out) {
        return named(wanted);
    }
    let default = named(pod["metadata"]["annotations"]["kubectl.kubernetes.io/default-container"].text(""));
    let (commanded, others): (Vec<&str>, Vec<&str>) =
        names.iter().partition(|name| run.commands.contains_key(&format!("{}/{name}", workload.name)));
    if is_singled_out || run.commands.contains_key(&workload.name) {
        return if let [only] = others[..] { Some(only) } else { default.filter(|name| others.contains(name)) };
    }
    let candidates = if commanded.is_empty() { &names } else { &commanded };
    default.or(candidates.iter().copied().find(|name| !name.contains("proxy"))).or(candidates.first().copied())
}

/// Why the settings do not pick out what to run among these objects.
pub fn problem(run: &RunSettings, objects: &[Object]) -> Option<String> {
    let workloads = Vec::from_iter(objects.iter().filter_map(|object| workload_of(object).zip(pod_template(object))));
    let names = |keep: &dyn Fn(&Workload) -> bool| {
        let kept = workloads.iter().filter(|(workload, _)| keep(workload));
        Vec::from_iter(kept.map(|(workload, _)| workload.name.as_str()).collect::<BTreeSet<_>>())
    };
    for key in run.commands.keys() {
        let (name, container) = key.split_once('/').unwrap_or((key, ""));
        let Some((workload, pod)) = workloads.iter().find(|(workload, _)| workload.name == name) else {
            let hint = suggestion(name, &names(&|_| true));
            return Some(format!("[operator.run.commands]: the row installs no workload `{name}`; {hint}"));
        };
        let containers = Vec::from_iter(containers_of(pod).map(|it| it.text("/name")));
        if container.is_empty() && main_container(run, workload, pod).is_none() {
            let keys = join(regular_containers(pod).iter().map(|container| format!("\"{name}/{container}\"")), ", ");
            return Some(format!(
                "[operator.run.commands]: it is not clear which container `{name}` means; use one of {keys}"
            ));
        } else if !container.is_empty() && !containers.contains(&container) {
            let hint = suggestion(container, &containers);
            return Some(format!("[operator.run.commands]: {workload} has no container `{container}`; {hint}"));
        }
    }
    let (chosen, all) = (names(&|workload| is_operator(run, workload)), names(&Workload::is_long_running));
    let problem = match (&run.deployment, &chosen[..]) {
        _ if run.has_commands() && !run.singles_out_a_container() => return None,
        _ if all.is_empty() => "the row installs no Deployment to run".to_owned(),
        (Some(name), []) => format!("the row installs no Deployment `{name}`; {}", suggestion(name, &all)),
        (None, [] | [_, _, ..]) if run.singles_out_a_container() => {
            format!("set `deployment` to one of {}", join(all, ", "))
        }
        _ => {
            let is_unclear = |(workload, pod): &&(Workload, &Value)| {
                is_operator(run, workload) && main_container(run, workload, pod).is_none()
            };
            let (workload, pod) = workloads.iter().find(is_unclear)?;
            let lead = run.container.as_ref().map(|name| format!("{workload} has no container `{name}`; "));
            format!("{}set `container` to one of {}", lead.unwrap_or_default(), join(regular_containers(pod), ", "))
        }
    };
    Some(format!("[operator.run]: {problem}"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::samples::deployment;

    fn problem_with(deployment_key: Option<&str>, has_command: bool, keys: &[&str]) -> String {
        let objects = [deployment("a", json!([{"name": "x"}, {"name": "y"}])), deployment("b", json!([{"name": "x"}]))];
        let run = RunSettings {
            command: Vec::from_iter(has_command.then(|| "x".to_owned())),
            commands: keys.iter().map(|key| ((*key).to_owned(), vec!["x".to_owned()])).collect(),
            deployment: deployment_key.map(Into::into),
            ..RunSettings::default()
        };
        problem(&run, &objects).unwrap_or_default()
    }

    #[test]
    fn a_choice_that_is_not_clear_is_not_guessed() {
        assert_eq!(problem_with(None, true, &[]), "[operator.run]: set `deployment` to one of a, b");
        assert_eq!(problem_with(Some("a"), true, &[]), "[operator.run]: set `container` to one of x, y");
        assert!(problem_with(None, false, &["a"]).ends_with(r#"use one of "a/x", "a/y""#));
        assert!(problem_with(None, false, &["c"]).contains("no workload `c`"));
        assert!(problem_with(None, false, &["a/z"]).contains("Deployment a has no container `z`"));
    }

    #[test]
    fn other_keys_can_leave_only_one_choice() {
        assert_eq!(problem_with(Some("b"), true, &[]), "");
        assert_eq!(problem_with(None, false, &[]), "");
        assert_eq!(problem_with(None, false, &["a", "a/y"]), "");
        assert_eq!(problem_with(None, true, &["b", "a/y"]), "");
    }
}
