//! Argo CD, whose Applications and ApplicationSets are followed to what they install. Their specs are those of
//! pkg/apis/application/v1alpha1 in argoproj/argo-cd.

mod application_set;
mod chart;
mod plugin;
mod reading;
mod source;
mod spec;
mod templates;

use async_trait::async_trait;
use kubematrix_model::{Object, json::Fields};
use serde_json::{Value, json};

use crate::{
    config::{ApplyMode, format::Controller},
    discover::{Application, deployer::Deployer, scope::Scope, view},
    sources::{Source, kinds::ObjectsSource},
};

const OBEYED: &str = "source sources sourceHydrator destination syncPolicy";
const HARMLESS: &str = "project ignoreDifferences info revisionHistoryLimit";
/// How a destination names the cluster that Argo CD itself runs in.
const OWN_CLUSTER: [&str; 2] = ["in-cluster", "https://kubernetes.default.svc"];

pub struct ArgoCd;

#[async_trait(?Send)]
impl Deployer for ArgoCd {
    fn owns_object(&self, object: &Object) -> bool {
        object.group() == "argoproj.io" && ["Application", "ApplicationSet"].contains(&object.kind())
    }

    fn installs_others(&self, _: &Object) -> bool {
        true
    }

    async fn follow(&self, object: &Object, scope: &Scope<'_>) -> Vec<Application> {
        let bodies = match object.kind() {
            "ApplicationSet" => application_set::applications(scope, &object.body["spec"]).await,
            _ => Ok(vec![(*object.body).clone()]),
        };
        let mut applications = Vec::new();
        match bodies {
            Err(why) => applications.push(Application::new(object.body.name(), Err(why))),
            Ok(bodies) => {
                for body in bodies {
                    applications
                        .push(application(scope, &Object { body: body.into(), origin: object.origin.clone() }).await);
                }
            }
        }
        applications
    }
}

async fn application(scope: &Scope<'_>, object: &Object) -> Application {
    let (name, spec) = (object.body.name(), &object.body["spec"]);
    let has_option = |option: &str| spec.items("/syncPolicy/syncOptions").iter().any(|it| it == option);
    let namespace = spec.text("/destination/namespace");
    let mut reading = reading::Reading::new(scope, name, spec);
    let mut sources = match view::only_fields(spec, "spec", &[OBEYED, HARMLESS].join(" ")) {
        Ok(()) => reading.sources().await,
        Err(why) => Err(why),
    };
    if let (Ok(sources), Value::Object(metadata)) = (&mut sources, &spec["syncPolicy"]["managedNamespaceMetadata"])
        && has_option("CreateNamespace=true")
        && !namespace.is_empty()
    {
        let mut body = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": metadata});
        body["metadata"]["name"] = namespace.into();
        sources.insert(0, ObjectsSource(vec![Object { body: body.into(), origin: object.origin.clone() }]).boxed());
    }
    let apply = if has_option("Replace=true") {
        ApplyMode::Create
    } else if has_option("ServerSideApply=true") {
        ApplyMode::ServerSide
    } else {
        ApplyMode::ClientSide
    };
    let cluster = ["/destination/name", "/destination/server"]
        .map(|field| spec.text(field))
        .into_iter()
        .find(|it| !it.is_empty());
    let application = Application {
        apply,
        controller: Some(Controller::ArgoCd),
        cluster: cluster
            .filter(|it| !OWN_CLUSTER.iter().any(|own| it.starts_with(own)))
            .map(kubematrix_model::prose::without_login),
        reads: reading.reads,
        ..Application::new(name, sources)
    };
    application.in_namespace(namespace)
}
