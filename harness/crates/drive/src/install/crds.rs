//! A CRD's kind becomes usable some time after the server accepts it. [`Crds`] waits for that.

use std::time::Duration;

use anyhow::{Context, Result};
use kubematrix_api::{Api, MERGE_PATCH, escape};
use kubematrix_model::{
    Origin, Refusal,
    json::Fields,
    timeline::{Outcome, Submission},
};
use serde_json::{Value, json};

const LIMIT: Duration = Duration::from_secs(120);

struct Crd {
    /// Its name, group and kind, without the bulk of its schema.
    outline: Value,
    origin: Origin,
    api_versions: Vec<String>,
    served: bool,
    aged: bool,
}

impl Crd {
    fn defines(&self, api_version: &str, kind: &str) -> bool {
        self.outline.text("/spec/names/kind") == kind && self.api_versions.iter().any(|it| it == api_version)
    }
}

pub struct Crds {
    api: Api,
    known: Vec<Crd>,
    /// Those that were accepted but will never be served.
    never_served: Vec<Submission>,
}

impl Crds {
    pub fn new(api: &Api) -> Self {
        Self { api: api.clone(), known: Vec::new(), never_served: Vec::new() }
    }

    /// Takes note of a CRD as the server returned it.
    pub fn expect(&mut self, live: &Value, origin: &Origin) {
        let group = live.text("/spec/group");
        let served = live.items("/spec/versions").iter().filter(|version| version["served"] == true);
        let api_versions = served.map(|version| format!("{group}/{}", version.text("/name"))).collect();
        let outline = json!({
            "apiVersion": live["apiVersion"],
            "kind": "CustomResourceDefinition",
            "metadata": {"name": live.name()},
            "spec": {"group": group, "names": live["spec"]["names"]},
        });
        self.known.retain(|crd| crd.outline.name() != live.name());
        self.known.push(Crd { outline, origin: origin.clone(), api_versions, served: false, aged: false });
    }

    pub fn has_seen(&self, api_version: &str, kind: &str) -> bool {
        self.known.iter().any(|crd| crd.defines(api_version, kind))
    }

    /// If one of these CRDs defines the kind, waits until its objects can be created without delay.
    pub async fn prepare_for(&mut self, api_version: &str, kind: &str) -> Result<()> {
        if let Some(index) = self.known.iter().position(|crd| crd.defines(api_version, kind)) {
            self.wait(index).await?;
            self.age(index).await?;
        }
        Ok(())
    }

    /// Waits for all of them, and returns those that will never be served. `for_others` also readies them for other
    /// clients.
    pub async fn settle(&mut self, for_others: bool) -> Result<Vec<Submission>> {
        for index in 0..self.known.len() {
            self.wait(index).await?;
            if for_others {
                self.age(index).await?;
            }
        }
        Ok(std::mem::take(&mut self.never_served))
    }

    /// A large CRD is Established well before discovery lists it, so discovery is what counts.
    async fn wait(&mut self, index: usize) -> Result<()> {
        let (api, crd) = (&self.api, &self.known[index]);
        if crd.served {
            return Ok(());
        }
        let started = std::time::Instant::now();
        let check = || async {
            if is_discovered(api, crd).await? {
                return Ok(Some(None));
            }
            if started.elapsed() < Duration::from_secs(2) {
                return Ok(None);
            }
            let Some(live) = api.get(&path(crd)).await?.found()? else { return Ok(Some(None)) };
            let hopeless = live.items("/status/conditions").iter().find(|condition| {
                let waiting = ["Installing", "NotAccepted"].contains(&condition.text("/reason"));
                condition["status"] == "False"
                    && !waiting
                    && ["NamesAccepted", "Established"].contains(&condition.text("/type"))
            });
            Ok(hopeless.map(|it| Some(format!("it is never served ({}): {}", it.text("/reason"), it.text("/message")))))
        };
        let hopeless = kubematrix_host::poll(LIMIT, check).await?;
        let hopeless =
            hopeless.with_context(|| format!("the server accepted {} but did not serve it", crd.outline.name()))?;
        if let Some(message) = hopeless {
            let refusal = Refusal { code: 409, message, causes: Vec::new() };
            self.never_served.push(Submission::new(&crd.outline, &crd.origin, Outcome::Refused(refusal)));
        }
        self.known[index].served = true;
        Ok(())
    }

    /// For five seconds after a CRD is Established the server sleeps two seconds in each create, to let its peers catch
    /// up. It has none, so the condition is dated back.
    async fn age(&mut self, index: usize) -> Result<()> {
        let crd = &mut self.known[index];
        if std::mem::replace(&mut crd.aged, true) {
            return Ok(());
        }
        let Some(live) = self.api.get(&path(crd)).await?.found()? else { return Ok(()) };
        let mut conditions = live.items("/status/conditions").to_vec();
        conditions.iter_mut().for_each(|condition| condition["lastTransitionTime"] = "2020-01-01T00:00:00Z".into());
        let metadata = json!({"resourceVersion": live["metadata"]["resourceVersion"]});
        let patch = json!({"metadata": metadata, "status": {"conditions": conditions}});
        // A refusal only costs the two seconds.
        self.api.patch(&format!("{}/status", path(crd)), MERGE_PATCH, &patch).await.map(drop)
    }
}

fn path(crd: &Crd) -> String {
    format!("/apis/{}/customresourcedefinitions/{}", crd.outline.text("/apiVersion"), escape(crd.outline.name()))
}

async fn is_discovered(api: &Api, crd: &Crd) -> Result<bool> {
    for api_version in &crd.api_versions {
        let resources = api.resources(api_version).await?;
        if !resources.iter().any(|resource| resource.plural == crd.outline.text("/spec/names/plural")) {
            return Ok(false);
        }
    }
    let listed = api.api_versions().await?;
    Ok(crd.api_versions.iter().all(|api_version| listed.contains(api_version)))
}
