//! Keeping a cell from changing what a borrowed cluster already had. Our installer, Helm and the steps all reach such a
//! cluster through the [`Guard`], which also notes what they create.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;
use http::{Method, Request, Response, StatusCode, header};
use kube::client::Body;
use kubematrix_api::{Api, Resource};
use kubematrix_model::{
    ObjectRef,
    json::Fields,
    prose::{pattern, some_of},
};
use serde_json::Value;

use crate::{
    external::ownership::{Created, Ledger},
    finalizers, front,
    front::Handler,
};

const REMOVAL_LIMIT: Duration = Duration::from_secs(180);

#[derive(Default)]
struct State {
    ledger: Ledger,
    /// For each volume claim template of its StatefulSets: where the claims are, and how their names start. Nothing owns those.
    claims: Vec<(String, String)>,
    /// Why the cell cannot be judged: it was refused a change, or met somebody else's broken webhook.
    obstacle: Option<String>,
}

pub struct Guard {
    /// What a caller has to show, since any user of this host can reach a port on loopback.
    pub token: String,
    state: Mutex<State>,
    /// Held for reading by each write that is on its way.
    writing: tokio::sync::RwLock<()>,
}

/// A request's path as that of the collection, and the name and subresource that follow it.
fn parts(path: &str) -> Option<(&str, Option<&str>, Option<&str>)> {
    let of_namespace = pattern!("^(/api/v1/namespaces)/([^/]+)/(status|finalize)$").captures(path);
    let found = of_namespace
        .or(pattern!("^((?:/api/[^/]+|/apis/[^/]+/[^/]+)(?:/namespaces/[^/]+)?/[^/]+)(?:/([^/]+)(?:/(.+))?)?$")
            .captures(path))?;
    let part = |index: usize| found.get(index).map(|it| it.as_str());
    Some((part(1)?, part(2), part(3)))
}

impl Guard {
    pub fn new(token: String) -> Self {
        Self { token, state: Mutex::default(), writing: Default::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn obstacle(&self) -> Option<String> {
        self.state().obstacle.clone()
    }

    pub fn ledger(&self) -> Ledger {
        self.state().ledger.clone()
    }

    /// From now on, all that exists counts as somebody else's.
    pub async fn begin(&self, server: &Api) -> Result<()> {
        let response = server.pass_on(Request::get("/version").body(Body::empty())?).await?;
        let date = response.headers().get(header::DATE).context("the server does not say what time it is")?;
        let now = jiff::fmt::rfc2822::parse(date.to_str()?)?.timestamp();
        // Creation times are in whole seconds.
        kubematrix_api::pause(1000).await;
        let ledger = Ledger { since: now + Duration::from_secs(1), ..Ledger::default() };
        *self.state() = State { ledger, ..State::default() };
        Ok(())
    }

    /// The first of the objects at `path` that was there before the cell.
    async fn earlier_object(&self, server: &Api, path: &str) -> Result<Option<ObjectRef>> {
        let (found, ledger) = (server.get(path).await?.found()?.unwrap_or_default(), self.ledger());
        Ok(found.items("/items").iter().chain([&found]).find(|it| ledger.is_earlier(it)).map(ObjectRef::of))
    }

    /// Deletes what the cell created, and waits until it has gone.
    pub async fn remove_created(&self, server: &Api) -> Result<()> {
        drop(self.writing.write().await);
        let ledger = self.ledger();
        let claims = self.state().claims.clone();
        self.remove(server, ledger.created.clone()).await?;
        let mut made_for_them = Vec::new();
        for (collection, prefix) in claims {
            for claim in server.list(&collection).await? {
                let has_number = claim.name().strip_prefix(&prefix).is_some_and(|rest| rest.parse::<u32>().is_ok());
                if has_number && !ledger.is_earlier(&claim) {
                    made_for_them.push(Created::of(&collection, &claim));
                }
            }
        }
        self.remove(server, made_for_them).await
    }

    async fn remove(&self, server: &Api, mut created: Vec<Created>) -> Result<()> {
        // A webhook could refuse every other deletion.
        created.reverse();
        created.sort_by_key(|it| !it.path.contains("webhookconfigurations/"));
        let left = async || {
            let mut left = Vec::new();
            for Created { path, uid } in &created {
                let Some(live) = server.get(path).await?.ok().ok().filter(|live| live["metadata"]["uid"] == **uid)
                else {
                    continue;
                };
                if !live.is_terminating() {
                    server.delete(path, None).await?;
                } else if live["kind"] == "CustomResourceDefinition" {
                    finalizers::release_instances(server, path).await?;
                } else if live["kind"] != "PersistentVolumeClaim" {
                    finalizers::release(server, path, &live).await?;
                }
                left.push(ObjectRef::of(&live));
            }
            anyhow::Ok(left)
        };
        kubematrix_host::poll(REMOVAL_LIMIT, || async { Ok(left().await?.is_empty().then_some(())) }).await?;
        let left = left().await?;
        ensure!(left.is_empty(), "the cluster still holds {}", some_of(&left, 5));
        Ok(())
    }

    pub fn has_created(&self, resources: &[&str]) -> bool {
        self.ledger().created.iter().any(|it| it.path.rsplit('/').nth(1).is_some_and(|it| resources.contains(&it)))
    }

    /// Takes note if the request fails on a webhook that the cluster had before the cell.
    async fn pass_on_and_read(&self, server: &Api, mut request: Request<Body>) -> Result<(Response<Body>, Value)> {
        request.headers_mut().insert(header::ACCEPT, header::HeaderValue::from_static("application/json"));
        let (response, answer) = front::pass_on_and_read(server, request).await?;
        let Some(failed) = pattern!(r#"failed calling webhook "([^"]+)""#).captures(answer.text("/message")) else {
            return Ok((response, answer));
        };
        let ledger = self.ledger();
        for resource in Resource::webhook_configurations() {
            let configurations = server.list(&resource.collection("")).await?;
            let mut earlier =
                configurations.iter().filter(|it| ledger.is_earlier(it)).flat_map(|it| it.items("/webhooks"));
            if earlier.any(|webhook| webhook["name"] == failed[1]) {
                let reason =
                    "a webhook that the cluster had before the cell does not answer, and blocks the row's requests";
                self.state().obstacle.get_or_insert(reason.to_owned());
            }
        }
        Ok((response, answer))
    }

    async fn write(&self, server: &Api, request: Request<Body>) -> Result<Response<Body>> {
        let _writing = self.writing.read().await;
        let (path, method) = (request.uri().path().to_owned(), request.method().clone());
        let Some((collection, name, subresource)) = parts(&path) else { return server.pass_on(request).await };
        let target = name.map_or(request.uri().to_string(), |name| format!("{collection}/{name}"));
        let is_change = method != Method::POST || subresource.is_some_and(|it| ["eviction", "binding"].contains(&it));
        if is_change && let Some(object) = self.earlier_object(server, &target).await? {
            let reason = format!("the row would change {object}, which the cluster had before the cell");
            self.state().obstacle.get_or_insert(reason.clone());
            return Ok(front::failure(StatusCode::FORBIDDEN, &format!("kubematrix: {reason}")));
        }
        if subresource.is_some() {
            return server.pass_on(request).await;
        }
        let (response, object) = self.pass_on_and_read(server, request).await?;
        if response.status() == StatusCode::CREATED && !object.text("/metadata/uid").is_empty() {
            let ledger = &mut self.state().ledger;
            ledger.created.push(Created::of(collection, &object));
            let namespace = if object["kind"] == "Namespace" { object.name() } else { object.namespace() };
            ledger.namespaces.extend((!namespace.is_empty()).then(|| namespace.to_owned()));
        }
        let collection = format!("/api/v1/namespaces/{}/persistentvolumeclaims", object.namespace());
        let claims = object.items("/spec/volumeClaimTemplates").iter().filter(|_| object["kind"] == "StatefulSet");
        self.state().claims.extend(claims.map(|it| (collection.clone(), format!("{}-{}-", it.name(), object.name()))));
        Ok(response)
    }
}

#[async_trait]
impl Handler for std::sync::Arc<Guard> {
    async fn answer(&self, server: &Api, mut request: Request<Body>) -> Result<Response<Body>> {
        if request.headers_mut().remove(header::AUTHORIZATION).is_none_or(|it| it != format!("Bearer {}", self.token)) {
            return Ok(front::failure(StatusCode::UNAUTHORIZED, "Unauthorized"));
        }
        let is_dry_run = request.uri().query().is_some_and(|query| query.split('&').any(|it| it == "dryRun=All"));
        // Our probes of whether webhooks are in force are meant to fail.
        if request.method() == Method::GET
            || (is_dry_run && request.uri().path().ends_with("/kube-public/podtemplates"))
        {
            return server.pass_on(request).await;
        }
        if is_dry_run && request.method() != Method::DELETE {
            return Ok(self.pass_on_and_read(server, request).await?.0);
        }
        // In a task of its own, so that what it creates is noted even if the caller is killed meanwhile.
        let (guard, server) = (self.clone(), server.clone());
        tokio::spawn(async move { guard.write(&server, request).await }).await?
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_namespace_is_told_from_what_it_holds() {
        for (path, parts) in [
            ("/api/v1/namespaces", ("/api/v1/namespaces", None, None)),
            ("/api/v1/namespaces/a", ("/api/v1/namespaces", Some("a"), None)),
            ("/api/v1/namespaces/a/finalize", ("/api/v1/namespaces", Some("a"), Some("finalize"))),
            ("/api/v1/namespaces/a/pods", ("/api/v1/namespaces/a/pods", None, None)),
            (
                "/apis/apps/v1/namespaces/a/deployments/b/scale",
                ("/apis/apps/v1/namespaces/a/deployments", Some("b"), Some("scale")),
            ),
            ("/api/v1/nodes/a/status", ("/api/v1/nodes", Some("a"), Some("status"))),
        ] {
            assert_eq!(super::parts(path), Some(parts));
        }
    }
}
