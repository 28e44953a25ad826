//! The deprecated APIs that a cluster's clients call, from the API server's own metrics.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use kubematrix_api::{Api, Resource};
use kubematrix_model::{ObjectRef, prose::pattern};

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

/// `None` if the metrics may not be read.
pub async fn deprecated(api: &Api, preferred: &[Resource]) -> Result<Option<Vec<ObjectRef>>> {
    let Ok(metrics) = api.text("/metrics").await else { return Ok(None) };
    let mut calls = Vec::new();
    for (api_version, plural) in in_metrics(&metrics, preferred) {
        let resource = api.resources(&api_version).await?.into_iter().find(|it| it.plural == plural);
        calls.extend(resource.map(|it| ObjectRef { api_version, kind: it.kind, ..ObjectRef::default() }));
    }
    Ok(Some(calls))
}
