//! Copying the audit log into the timeline, and asking discovery about each API that a program failed to find.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Mutex,
    time::Duration,
};

use anyhow::{Context, Result};
use kubematrix_api::Api;
use kubematrix_cluster::{Cluster, audit, audit::AuditReader};
use kubematrix_model::timeline::{Event, Limitation};

use crate::{Recorder, recorder::lock};

#[derive(Default)]
pub struct RequestFollower {
    reader: tokio::sync::Mutex<AuditReader>,
    /// The API versions to ask discovery about.
    doubted: Mutex<BTreeSet<String>>,
    /// What discovery last said of each.
    discovered: Mutex<HashMap<String, Vec<(String, String)>>>,
}

impl RequestFollower {
    pub fn doubt(&self, api_version: String) {
        lock(&self.doubted).insert(api_version);
    }

    /// Records what the log has gained.
    pub async fn poll(&self, cluster: &dyn Cluster, recorder: &Recorder) -> Result<()> {
        let mut reader = self.reader.lock().await;
        if let Some(log) = cluster.audit_log().filter(|_| !reader.is_cut_short()) {
            let text = log.take().await?;
            for (at, mut event) in reader.read(&text) {
                if let Event::Request(request) = &mut event
                    && (request.api_version.as_str(), request.resource.as_str()) == ("v1", "secrets")
                {
                    recorder.learn_secret(&request.sent.take());
                    for mutation in request.mutations() {
                        recorder.learn_secret(&mutation.patch.into());
                    }
                    request.annotations.retain(|key, _| !key.starts_with("patch."));
                }
                if let Event::Request(request) = &event
                    && request.code == 404
                    && !request.resource.is_empty()
                    && request.service_account().is_some()
                {
                    self.doubt(request.api_version.clone());
                }
                recorder.record_at(recorder.time_of(at), event);
            }
            if reader.is_cut_short() {
                recorder.record(Event::Limitation(Limitation::AuditLogTooLong));
            }
        }
        let doubted = lock(&self.doubted).clone();
        for api_version in doubted {
            // An aggregated API may be down, and the server may be restarting.
            let resources = discover(cluster.api(), &api_version).await;
            lock(&self.doubted).remove(&api_version);
            if let Ok(resources) = resources
                && lock(&self.discovered).insert(api_version.clone(), resources.clone()).as_ref() != Some(&resources)
            {
                recorder.record(Event::Discovery { api_version, resources });
            }
        }
        Ok(())
    }

    /// Records every request that the server has answered by now.
    pub async fn catch_up(&self, cluster: &dyn Cluster, recorder: &Recorder) -> Result<()> {
        if cluster.audit_log().is_none() {
            return self.poll(cluster, recorder).await;
        }
        let mark = audit::new_mark();
        cluster.api().get(&mark).await?;
        let has_passed = || async {
            self.poll(cluster, recorder).await?;
            Ok(self.reader.lock().await.has_passed(&mark).then_some(()))
        };
        kubematrix_host::poll(Duration::from_secs(30), has_passed)
            .await?
            .context("the server stopped writing its audit log")
    }
}

/// The plural and kind of each resource of `GROUP/VERSION`, or of every version of `GROUP/`.
async fn discover(api: &Api, api_version: &str) -> Result<Vec<(String, String)>> {
    let mut versions = vec![api_version.to_owned()];
    if api_version.ends_with('/') {
        versions = api.api_versions().await?.into_iter().filter(|it| it.starts_with(api_version)).collect();
    }
    let mut resources = Vec::new();
    for version in versions {
        resources.extend(api.resources(&version).await?.into_iter().map(|it| (it.plural, it.kind)));
    }
    resources.sort();
    Ok(resources)
}
