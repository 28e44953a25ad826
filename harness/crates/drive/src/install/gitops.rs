//! What Flux and Argo CD do to objects between rendering and sending them.

use std::collections::HashSet;

use kubematrix_inputs::config::{ApplyMode, Row, format::Controller};
use kubematrix_model::{
    Object,
    hook::Hook,
    json::{Fields, items_mut},
};
use serde_json::Value;

fn annotation<'a>(object: &'a Object, key: &str) -> &'a str {
    object.body["metadata"]["annotations"][key].text("")
}

/// The objects of all of a row's sources, as its controller sends them.
pub fn as_sent(controller: Controller, mut objects: Vec<Object>, namespace: &str) -> Vec<Object> {
    match controller {
        Controller::Flux => {
            objects.retain(|object| !is_left_out_by_flux(object));
            objects.iter_mut().for_each(name_protocols);
        }
        Controller::ArgoCd => {
            // Where two sources give the same object, the last one counts.
            let mut seen = HashSet::new();
            objects.reverse();
            objects.retain(|object| {
                let place = Some(object.body.namespace()).filter(|it| !it.is_empty()).unwrap_or(namespace);
                let name = [object.group(), object.kind(), place, object.body.name()].join("/");
                is_synced(object) && (object.body.name().is_empty() || seen.insert(name))
            });
            objects.reverse();
        }
    }
    objects
}

/// Whether a sync by Argo CD sends it. Tests, and the hooks of a rollback or a deletion, are not sent.
pub fn is_synced(object: &Object) -> bool {
    match annotation(object, "argocd.argoproj.io/hook") {
        "" => Hook::of(&object.body).is_none_or(|hook| hook.is_due(false) || hook.is_due(true)),
        events => events.split(',').any(|event| ["PreSync", "Sync", "PostSync"].contains(&event.trim())),
    }
}

/// An object's own sync options outrank its Application's.
pub fn mode_for(row: &Row, object: &Object) -> ApplyMode {
    let options = annotation(object, "argocd.argoproj.io/sync-options");
    let has =
        |option: &str| row.controller == Some(Controller::ArgoCd) && options.split(',').any(|it| it.trim() == option);
    match row.apply {
        _ if has("Replace=true") => ApplyMode::Create,
        ApplyMode::ClientSide if has("ServerSideApply=true") => ApplyMode::ServerSide,
        ApplyMode::ServerSide if has("ServerSideApply=false") => ApplyMode::ClientSide,
        mode => mode,
    }
}

fn is_left_out_by_flux(object: &Object) -> bool {
    let says = |key: &str, value: &str| {
        let key = format!("kustomize.toolkit.fluxcd.io/{key}");
        ["annotations", "labels"]
            .iter()
            .any(|map| object.body["metadata"][map][&key].text("").eq_ignore_ascii_case(value))
    };
    says("reconcile", "disabled") || says("ssa", "ignore")
}

/// Before Kubernetes 1.20, server-side apply refuses a port with no protocol. Flux fills it in.
fn name_protocols(object: &mut Object) {
    let fill = |holder: &mut Value| {
        items_mut(holder, "/ports")
            .filter(|it| it.is_object() && it["protocol"].is_null())
            .for_each(|it| it["protocol"] = "TCP".into());
    };
    if object.is("", "Service") {
        object.edit().get_mut("spec").into_iter().for_each(fill);
    } else if kubematrix_model::workload::pod_template(object).is_some() || object.is("", "Pod") {
        for pod in ["", "/spec/template", "/spec/jobTemplate/spec/template"] {
            items_mut(object.edit(), &format!("{pod}/spec/containers")).for_each(fill);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn objects(annotations: &[&str]) -> Vec<Object> {
        let map = |(index, it): (usize, &&str)| {
            format!("---\n{{apiVersion: v1, kind: ConfigMap, metadata: {{name: m{index}, annotations: {{{it}}}}}}}\n")
        };
        kubematrix_inputs::manifest::parse(&String::from_iter(annotations.iter().enumerate().map(map)), "").unwrap()
    }

    #[test]
    fn each_controller_leaves_out_only_what_is_addressed_to_it() {
        let all = objects(&[
            "helm.sh/hook: test",
            "helm.sh/hook: pre-upgrade",
            "argocd.argoproj.io/hook: Skip",
            "kustomize.toolkit.fluxcd.io/ssa: Ignore",
        ]);
        let names = |controller| {
            Vec::from_iter(as_sent(controller, all.clone(), "a").iter().map(|it| it.body.name().to_owned()))
        };
        assert_eq!(names(Controller::ArgoCd), ["m1", "m3"]);
        assert_eq!(names(Controller::Flux), ["m0", "m1", "m2"]);
    }

    #[test]
    fn an_objects_sync_options_count_only_under_argo_cd() {
        let object = &objects(&["argocd.argoproj.io/sync-options: 'Prune=false, ServerSideApply=true'"])[0];
        let mode = |controller| mode_for(&Row { apply: ApplyMode::ClientSide, controller, ..Row::default() }, object);
        assert_eq!([mode(Some(Controller::ArgoCd)), mode(None)], [ApplyMode::ServerSide, ApplyMode::ClientSide]);
    }
}
