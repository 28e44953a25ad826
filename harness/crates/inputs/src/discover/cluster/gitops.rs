//! What the Flux and Argo CD objects of a live cluster say of its releases: who manages each, and where its chart is.

use kubematrix_model::{Object, json::Fields};
use serde_json::Value;

use crate::{
    config::release_name,
    discover::deployers::flux,
    manifest::release::Release,
    sources::{ChartSpec, LiveRelease},
};

pub struct GitOps {
    objects: Vec<Object>,
}

/// An Argo CD Application whose one source is a chart from a repository.
pub struct SyncedChart<'a>(&'a Value);

/// Argo CD writes a registry with no scheme.
fn repository_of(source: &Value) -> Option<String> {
    let url = source["repoURL"].as_str().filter(|_| source["chart"].is_string())?;
    Some(if url.contains("://") { url.to_owned() } else { format!("oci://{url}") })
}

impl GitOps {
    pub fn among(objects: &[Object]) -> Self {
        let is_gitops = |it: &&Object| kubematrix_model::apis::is_gitops(it.group(), it.kind());
        Self { objects: objects.iter().filter(is_gitops).cloned().collect() }
    }

    fn of_kind<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Value> {
        self.objects.iter().filter(move |it| it.kind() == kind).map(|it| &*it.body)
    }

    fn repositories(&self, chart: &str) -> impl Iterator<Item = String> {
        let sources =
            self.of_kind("Application").flat_map(|it| it.items("/spec/sources").iter().chain([&it["spec"]["source"]]));
        let of_flux = self.of_kind("HelmRepository").map(|it| it.text("/spec/url").to_owned());
        sources.filter(move |it| it["chart"] == chart).filter_map(repository_of).chain(of_flux)
    }

    /// The URL of the HelmRepository or OCIRepository that a HelmRelease names.
    fn repository_named_by(&self, helm_release: &Value) -> Option<String> {
        let reference = helm_release.pointer("/spec/chartRef").or(helm_release.pointer("/spec/chart/spec/sourceRef"))?;
        let namespace = reference["namespace"].as_str().unwrap_or(helm_release.namespace());
        let kind = reference["kind"].as_str().filter(|kind| ["HelmRepository", "OCIRepository"].contains(kind))?;
        let found =
            self.of_kind(kind).find(|it| (it.namespace(), it.name()) == (namespace, reference.text("/name")))?;
        Some(found.text("/spec/url").to_owned())
    }

    pub fn of_helm_release(&self, release: &Release) -> LiveRelease {
        let manager = self.of_kind("HelmRelease").find(|it| {
            flux::release_name_of(it) == release.name
                && it["spec"]["targetNamespace"].as_str().unwrap_or(it.namespace()) == release.namespace
        });
        let chart = ChartSpec {
            chart: release.chart.text("/metadata/name").to_owned(),
            version: Some(release.chart.text("/metadata/version").to_owned()),
            name: release.name.clone(),
            values_yaml: release.values.is_object().then(|| release.values.to_string()),
            post_render: manager.map(|it| flux::post_renderers(&it["spec"])).unwrap_or_default(),
            ..ChartSpec::default()
        };
        let own = manager.and_then(|it| self.repository_named_by(it));
        LiveRelease {
            repositories: own.into_iter().chain(self.repositories(&chart.chart)).collect(),
            managed_by: manager.map(|it| format!("HelmRelease {}/{}", it.namespace(), it.name())),
            stored_chart: release.chart.clone(),
            chart,
        }
    }

    pub fn synced_charts(&self) -> impl Iterator<Item = SyncedChart<'_>> {
        let is_here = |it: &Value| {
            it.text("/spec/destination/server").starts_with("https://kubernetes.default.svc")
                || it["spec"]["destination"]["name"] == "in-cluster"
        };
        self.of_kind("Application")
            .filter(move |it| is_here(it) && it["spec"]["source"]["chart"].is_string())
            .map(SyncedChart)
    }
}

impl SyncedChart<'_> {
    pub fn name(&self) -> &str {
        self.0.name()
    }

    pub fn namespace(&self) -> &str {
        self.0.text("/spec/destination/namespace")
    }

    pub fn has(&self, object: &Object) -> bool {
        let wanted = [object.kind(), object.body.namespace(), object.body.name()];
        self.0
            .items("/status/resources")
            .iter()
            .any(|it| ["/kind", "/namespace", "/name"].map(|key| it.text(key)) == wanted)
    }

    pub fn live(&self) -> LiveRelease {
        let source = &self.0["spec"]["source"];
        let helm = &source["helm"];
        let setting = |it: &Value| format!("{}={}", it.text("/name"), it.text("/value").replace(',', "\\,"));
        let synced = self.0.pointer("/status/sync/revision").unwrap_or(&source["targetRevision"]);
        let chart = ChartSpec {
            chart: source.text("/chart").to_owned(),
            version: synced.as_str().map(str::to_owned),
            name: release_name(helm["releaseName"].as_str().unwrap_or(self.name())),
            values_yaml: helm.get("valuesObject").map(Value::to_string).or(helm["values"].as_str().map(str::to_owned)),
            chart_values: helm.items("/valueFiles").iter().map(|it| it.text("").to_owned()).collect(),
            set: helm.items("/parameters").iter().map(setting).collect(),
            is_rendered_only: true,
            ..ChartSpec::default()
        };
        LiveRelease {
            chart,
            managed_by: Some(format!("Application {}/{}", self.0.namespace(), self.name())),
            repositories: Vec::from_iter(repository_of(source)),
            ..LiveRelease::default()
        }
    }
}
