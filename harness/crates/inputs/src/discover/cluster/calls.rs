//! The deprecated APIs that a cluster's clients call, from OpenShift's APIRequestCounts or the API server's own metrics.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use kubematrix_api::{Api, Resource};
use kubematrix_model::{Object, json::Fields, prose::pattern};

use crate::sources::Call;

/// The labels of each series of one metric.
fn series<'a>(metrics: &'a str, name: &'a str) -> impl Iterator<Item = HashMap<&'a str, &'a str>> {
    let lines = metrics.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix('{'));
    lines.map(|line| pattern!(r#"(\w+)="([^"]*)""#).captures_iter(line).map(|it| it.extract().1.into()).collect())
}

/// Each API version and plural. `preferred` are the resources as the server would have them asked for.
fn in_metrics(metrics: &str, preferred: &[Resource]) -> BTreeSet<(String, String)> {
    let api = |labels: &HashMap<&str, &str>| {
        Some((format!("{}/{}", labels.get("group")?, labels.get("version")?), (*labels.get("resource")?).to_owned()))
    };
    let is_write =
        |labels: &HashMap<&str, &str>| labels.get("verb").is_some_and(|verb| !["GET", "LIST", "WATCH"].contains(verb));
    let written =
        BTreeSet::from_iter(series(metrics, "apiserver_request_total").filter(is_write).filter_map(|it| api(&it)));
    // The garbage collector watches the preferred version of everything, and the server writes its own flow control.
    let is_of_a_client = |called: &(String, String)| {
        !preferred.iter().any(|it| (&it.api_version, &it.plural) == (&called.0, &called.1))
            || (written.contains(called) && !called.0.starts_with("flowcontrol."))
    };
    let doomed =
        series(metrics, "apiserver_requested_deprecated_apis").filter(|it| it.get("removed_release") != Some(&""));
    doomed.filter_map(|labels| api(&labels)).filter(is_of_a_client).collect()
}

pub fn is_request_count(object: &Object) -> bool {
    object.is("apiserver.openshift.io", "APIRequestCount")
}

/// Each API version and plural that is to be removed, with those who called it in the last day.
fn in_request_counts(counts: &[Object]) -> BTreeMap<(String, String), BTreeSet<String>> {
    // These watch whatever is served.
    let is_of_kubernetes = pattern!(concat!(
        "^system:(kube-controller-manager|apiserver|serviceaccount:kube-system:",
        "(generic-garbage-collector|namespace-controller|resourcequota-controller))$",
    ));
    let mut calls = BTreeMap::new();
    for count in counts.iter().filter(|it| !it.body.text("/status/removedInRelease").is_empty()) {
        let [plural, version, group] = count.body.name().splitn(3, '.').collect::<Vec<_>>()[..] else { continue };
        let hours = count.body.items("/status/last24h").iter().chain([&count.body["status"]["currentHour"]]);
        let users = hours.flat_map(|hour| hour.items("/byNode")).flat_map(|node| node.items("/byUser"));
        for user in users.filter(|it| !is_of_kubernetes.is_match(it.text("/username"))) {
            let callers: &mut BTreeSet<_> = calls.entry((format!("{group}/{version}"), plural.to_owned())).or_default();
            callers.insert(format!("{} ({})", user.text("/username"), user.text("/userAgent")).replace(" ()", ""));
        }
    }
    calls
}

/// `None` if there are no `counts`, and the metrics may not be read.
pub async fn deprecated(api: &Api, preferred: &[Resource], counts: &[Object]) -> Result<Option<Vec<Call>>> {
    let called = if counts.is_empty() {
        let Ok(metrics) = api.text("/metrics").await else { return Ok(None) };
        in_metrics(&metrics, preferred).into_iter().map(|api| (api, BTreeSet::new())).collect()
    } else {
        in_request_counts(counts)
    };
    let mut calls = Vec::new();
    for ((api_version, plural), callers) in called {
        let resource = api.resources(&api_version).await?.into_iter().find(|it| it.plural == plural);
        calls.extend(resource.map(|it| Call { api_version, kind: it.kind, callers: Vec::from_iter(callers) }));
    }
    Ok(Some(calls))
}
