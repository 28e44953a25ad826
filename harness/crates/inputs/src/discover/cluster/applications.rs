//! A live cluster's objects, shared out among applications.

use std::{collections::BTreeMap, sync::Arc};

use kubematrix_model::{Object, json::Fields, redact::Secrets, timeline::Concern, version::Minor};

use super::{gitops::GitOps, obstacles};
use crate::{
    discover::Application,
    manifest::{export, release},
    sources::{LiveRelease, Source, kinds::ObjectsSource},
};

fn holding(name: &str, mut objects: Vec<Object>, secrets: &mut Secrets) -> Application {
    for secret in objects.iter_mut().filter(|it| it.is("", "Secret")) {
        secrets.learn_secret(&secret.body);
        *secret = export::stand_in(secret);
    }
    Application::new(name, Ok(vec![ObjectsSource(objects).boxed()]))
}

fn of_release(application: Application, namespace: &str, live: LiveRelease) -> Application {
    Application {
        release: live.chart.version.clone().filter(|it| semver::Version::parse(it.trim_start_matches('v')).is_ok()),
        place: namespace.to_owned(),
        live_release: Some(Arc::new(live)),
        ..application.in_namespace(namespace)
    }
}

fn name_of_rest(namespace: &str) -> String {
    if namespace.is_empty() { "cluster-wide".to_owned() } else { format!("namespace/{namespace}") }
}

/// To the application that holds its object, or else to that of its namespace.
fn assign(obstacle: Concern, applications: &mut Vec<Application>) {
    let wanted = &obstacle.object;
    let is_it = |it: &Object| {
        (it.kind(), it.body.name()) == (&wanted.kind, &wanted.name)
            && ["", it.body.namespace()].contains(&wanted.namespace.as_str())
    };
    let holds_it = |it: &Application| {
        it.sources.iter().flatten().filter_map(|source| source.unsaved_objects()).flatten().any(is_it)
    };
    let rest = if wanted.kind == "Node" { "nodes".to_owned() } else { name_of_rest(&wanted.namespace) };
    let index = applications.iter().position(holds_it).or_else(|| applications.iter().position(|it| it.name == rest));
    match index {
        Some(index) => applications[index].obstacles.push(obstacle),
        None => applications.push(Application { obstacles: vec![obstacle], ..Application::new(&rest, Ok(Vec::new())) }),
    }
}

/// One for each Helm release, each chart that Argo CD syncs and each namespace's other objects, and one for the
/// cluster-wide rest. `minor` is that of the cluster.
pub fn of(objects: Vec<Object>, minor: Option<Minor>, secrets: &mut Secrets) -> Vec<Application> {
    let (obstacles, gitops) = (obstacles::among(&objects, minor), GitOps::among(&objects));
    let (records, others): (Vec<_>, Vec<_>) = objects.into_iter().partition(release::is_record);
    let releases = release::current(&records);
    let mut others = export::without_copies_of(releases.iter().flatten().flat_map(|release| &release.objects), others);
    let mut applications = Vec::new();
    for release in releases.into_iter().filter(|it| !it.as_ref().is_ok_and(|it| it.objects.is_empty())) {
        applications.push(match release {
            Ok(it) => {
                let live = gitops.of_helm_release(&it);
                of_release(holding(&it.name, it.objects, secrets), &it.namespace, live)
            }
            Err(damaged) => Application::new("Helm release", Err(damaged.to_string())),
        });
    }
    for synced in gitops.synced_charts() {
        let objects = Vec::from_iter(others.extract_if(.., |it| synced.has(it)));
        if !objects.is_empty() {
            applications.push(of_release(holding(synced.name(), objects, secrets), synced.namespace(), synced.live()));
        }
    }
    let mut groups = BTreeMap::<String, Vec<Object>>::new();
    for object in others {
        let namespace = if object.is("", "Namespace") { object.body.name() } else { object.body.namespace() };
        groups.entry(namespace.to_owned()).or_default().push(object);
    }
    groups.retain(|_, objects| objects.iter().any(|it| !it.is("", "Namespace")));
    for (namespace, objects) in groups {
        applications.push(holding(&name_of_rest(&namespace), objects, secrets).in_namespace(&namespace));
    }
    obstacles.into_iter().for_each(|obstacle| assign(obstacle, &mut applications));
    applications
}
