//! A row's workloads, and the changes that make their Pods run as `[operator.run]` says. Each Pod carries a [`Mark`]
//! that names its row and workload.

use kubematrix_inputs::{
    config::RunSettings,
    plan::mark::{MARK, Mark},
};
use kubematrix_model::{
    Object,
    json::{Fields, items_mut},
    workload::template,
};
use serde_json::{Value, json};

/// Marks a workload's Pods, and gives the operator's container its `env` and `args`. `alone` is whether two of its Pods
/// would fight over the host's ports.
pub fn prepare_to_run(run: &RunSettings, object: &mut Object, alone: bool) {
    let Some((mark, pointer)) = Mark::for_object(run, object).zip(template(object)) else { return };
    let is_map =
        |field: &str| object.body.pointer(&format!("{pointer}{field}")).is_none_or(|it| it.is_null() || it.is_object());
    // An object of the wrong shape is left unchanged, for the server to refuse.
    if !is_map("/metadata") || !is_map("/metadata/annotations") {
        return;
    }
    if alone && object.kind() == "Deployment" && mark.key == run.key() {
        object.edit()["spec"]["replicas"] = 1.into();
        object.edit()["spec"]["strategy"] = json!({"type": "Recreate"});
    }
    let Some(pod) = object.edit().pointer_mut(pointer) else { return };
    pod["metadata"]["annotations"][MARK] = json!(mark).to_string().into();
    for container in
        items_mut(pod, "/spec/containers").filter(|it| mark.is_operator && it["name"] == *mark.main_container)
    {
        for (key, value) in &run.env {
            let (mut env, variable) = (container.items("/env").to_vec(), json!({"name": key, "value": value}));
            match env.iter_mut().rfind(|it| it["name"] == **key) {
                Some(earlier) => *earlier = variable,
                None => env.push(variable),
            }
            container["env"] = env.into();
        }
        if let Some(args) = &run.args {
            container["args"] = args.clone().into();
        }
    }
}

/// Operators pass their own image on: to init containers, to other workloads, and to the Pods that they make.
pub fn replace_image(object: &mut Object, old: &str, new: &str) {
    let Some(pod) = template(object).and_then(|at| object.edit().pointer_mut(at)) else { return };
    each_container(pod, |container| {
        for variable in items_mut(container, "/env").filter(|variable| variable["value"] == old) {
            variable["value"] = new.into();
        }
        if container["image"] == old {
            container["image"] = new.into();
        }
    });
}

fn each_container(pod: &mut Value, mut change: impl FnMut(&mut Value)) {
    for list in ["/spec/initContainers", "/spec/containers"] {
        items_mut(pod, list).filter(|container| container.is_object()).for_each(&mut change);
    }
}

/// Stops a node from pulling images that were loaded into it, and that no registry has.
pub fn use_loaded(object: &mut Object, loaded: &[String]) {
    let full = |name: &str| {
        let name = name.trim_start_matches("docker.io/").trim_start_matches("library/");
        if name.rsplit('/').next().is_some_and(|last| last.contains(':')) {
            name.to_owned()
        } else {
            format!("{name}:latest")
        }
    };
    let Some(pod) = template(object).filter(|_| !loaded.is_empty()).and_then(|at| object.edit().pointer_mut(at)) else {
        return;
    };
    each_container(pod, |container| {
        if loaded.iter().any(|image| full(image) == full(container.text("/image"))) {
            container["imagePullPolicy"] = "IfNotPresent".into();
        }
    });
}

/// Keeps its Pods off real nodes, by leaving them to a scheduler that does not exist.
pub fn park(object: &mut Object) {
    if let Some(pod) = template(object).and_then(|at| object.edit().pointer_mut(at)) {
        pod["spec"]["schedulerName"] = "kubematrix-none".into();
    }
}

#[cfg(test)]
mod tests {
    use kubematrix_model::workload::pod_template;

    use super::*;
    use crate::{install::rewrite::Rewrite, samples::deployment};
    #[test]
    fn the_image_is_replaced_wherever_it_is_named_and_env_goes_to_the_operator_alone() {
        let env = json!([{"name": "AGENT", "value": "old:1"}, {"name": "A", "valueFrom": {}}]);
        let containers = json!([{"name": "main", "image": "old:1", "imagePullPolicy": "Always", "env": env}]);
        let objects = [deployment("a", containers.clone()), deployment("b", containers)];
        let run = RunSettings {
            deployment: Some("a".into()),
            image: Some("new".into()),
            env: [("A".into(), "b".into())].into(),
            ..RunSettings::default()
        };
        let mut rewrite = Rewrite {
            run: Some(run.clone()),
            loaded: vec!["docker.io/library/new:latest".into()],
            ..Rewrite::default()
        };
        rewrite.survey(&objects);
        let [a, b] = objects.map(|object| pod_template(&rewrite.apply(&object)).unwrap().clone());
        for (pod, variable) in [(&a, json!({"name": "A", "value": "b"})), (&b, env[1].clone())] {
            let env = json!([{"name": "AGENT", "value": "new"}, variable]);
            assert_eq!(
                pod["spec"]["containers"],
                json!([{"name": "main", "image": "new", "imagePullPolicy": "IfNotPresent", "env": env}])
            );
        }
        assert_eq!([a, b].map(|pod| Mark::on(&pod).unwrap().key), [run.key(), run.lasting_key()]);
    }
}
