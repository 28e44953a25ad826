//! Requests to an API server, in untyped JSON so that one client serves every version. [`Api`] returns each answer as a
//! [`Reply`], refusals and warnings included; only a request that got no usable answer is an error.

mod barrier;
mod discovery;
mod watch;

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures::{StreamExt, stream::BoxStream};
use http::{Method, Request, Response, header};
use http_body_util::BodyExt;
use kube::{
    client::Body,
    config::{KubeConfigOptions, Kubeconfig},
};
use kubematrix_model::{Refusal, fault::BadInput, json::Fields, prose::clip};
use serde_json::{Value, json};

pub use crate::{
    barrier::SENTINEL,
    discovery::{Resource, escape},
    watch::Watch,
};

/// Longer than the server's own limit of a minute, so that its answer is what we report.
const REQUEST_LIMIT: Duration = Duration::from_secs(75);
const JSON: &str = "application/json";
pub const MERGE_PATCH: &str = "application/merge-patch+json";
/// The path of the CustomResourceDefinitions.
pub const CRDS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
pub const STRATEGIC_PATCH: &str = "application/strategic-merge-patch+json";
pub const APPLY_PATCH: &str = "application/apply-patch+yaml";

#[derive(Clone)]
pub struct Api {
    client: kube::Client,
    authority: std::sync::Arc<str>,
}

pub struct Reply {
    pub code: u16,
    /// A body that is not JSON becomes the `message` of one that is.
    pub body: Value,
    pub warnings: Vec<String>,
}

impl Reply {
    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.code)
    }

    pub fn refusal(&self) -> Refusal {
        Refusal::of(self.code, &self.body)
    }

    /// The body, or an error if the server refused. For requests that kubematrix makes for itself.
    pub fn ok(self) -> Result<Value> {
        if !self.is_success() {
            bail!("the server answered {}: {}", self.code, clip(self.body.text("/message"), 400));
        }
        Ok(self.body)
    }

    /// The body, or `None` if there is no such object.
    pub fn found(self) -> Result<Option<Value>> {
        if self.code == 404 { Ok(None) } else { self.ok().map(Some) }
    }
}

impl Api {
    pub async fn connect(kubeconfig: &str) -> Result<Self> {
        let kubeconfig = Kubeconfig::from_yaml(kubeconfig)?;
        let cluster = kubeconfig.clusters.first().and_then(|named| named.cluster.as_ref());
        let authority = cluster.and_then(|it| it.certificate_authority_data.clone()).unwrap_or_default();
        let mut config = kube::Config::from_custom_kubeconfig(kubeconfig, &KubeConfigOptions::default()).await?;
        config.headers.push((header::USER_AGENT, header::HeaderValue::from_static("kubematrix")));
        Self::with_config(without_proxy_to_loopback(config), &authority)
    }

    /// To the cluster of the user's own kubeconfig. Also returns the context's namespace.
    pub async fn connect_as_user(context: Option<&str>) -> Result<(Self, String)> {
        let options = KubeConfigOptions { context: context.map(str::to_owned), ..KubeConfigOptions::default() };
        let unusable = |error| BadInput::of(format!("cannot use the kubeconfig: {error}"));
        let file = Kubeconfig::read().map_err(unusable)?;
        let mut config = kube::Config::from_custom_kubeconfig(file.clone(), &options).await.map_err(unusable)?;
        let context = file
            .contexts
            .iter()
            .find(|it| Some(&it.name) == options.context.as_ref().or(file.current_context.as_ref()));
        let name = context.and_then(|it| Some(&it.context.as_ref()?.cluster));
        // A proxy that the kubeconfig names is used for loopback too, as a tunnel to a control plane's host is.
        if !file
            .clusters
            .iter()
            .any(|it| Some(&it.name) == name && it.cluster.as_ref().is_some_and(|it| it.proxy_url.is_some()))
        {
            config = without_proxy_to_loopback(config);
        }
        config.headers.push((header::USER_AGENT, header::HeaderValue::from_static("kubematrix-check")));
        let namespace = config.default_namespace.clone();
        Ok((Self::with_config(config, "")?, namespace))
    }

    /// A client that adds nothing to a request but the kubeconfig's credentials.
    pub async fn connect_plainly(kubeconfig: Kubeconfig) -> Result<Self> {
        let config = kube::Config::from_custom_kubeconfig(kubeconfig, &KubeConfigOptions::default()).await?;
        Self::with_config(without_proxy_to_loopback(config), "")
    }

    fn with_config(mut config: kube::Config, authority: &str) -> Result<Self> {
        // kube would retry a dead server for many minutes.
        config.default_retry = false;
        // A log that is being followed may be silent for any length of time. Other requests have a limit of ours.
        config.read_timeout = None;
        Ok(Self { client: kube::Client::try_from(config)?, authority: authority.into() })
    }

    /// Sends somebody else's request as it is.
    pub async fn pass_on(&self, request: Request<Body>) -> Result<Response<Body>> {
        Ok(self.client.send(request).await?)
    }

    /// The certificate of the CA that vouches for the server, in base64.
    pub fn authority(&self) -> &str {
        &self.authority
    }

    async fn open(
        &self,
        method: Method,
        path: &str,
        kind: &str,
        accept: &str,
        body: Vec<u8>,
    ) -> Result<Response<Body>> {
        let request = Request::builder().method(method).uri(path);
        let request = request.header(header::CONTENT_TYPE, kind).header(header::ACCEPT, accept).body(body.into())?;
        Ok(self.client.send(request).await?)
    }

    async fn exchange(&self, method: Method, path: &str, kind: &str, accept: &str, body: &[u8]) -> Result<Reply> {
        let once = async || {
            let (head, body) = self.open(method.clone(), path, kind, accept, body.to_vec()).await?.into_parts();
            let bytes = body.collect().await?.to_bytes();
            let body = serde_json::from_slice(&bytes).ok().filter(Value::is_object);
            let body = body.unwrap_or_else(|| json!({"message": String::from_utf8_lossy(&bytes)}));
            let warnings = head.headers.get_all(header::WARNING).iter().map(|it| warning_text(it.as_bytes())).collect();
            anyhow::Ok(Reply { code: head.status.as_u16(), body, warnings })
        };
        let patiently = async {
            loop {
                match once().await? {
                    // 429 means "try again", which the server says while it fills a new resource's cache.
                    reply if reply.code == 429 && !path.ends_with("/eviction") => pause(100).await,
                    reply => return anyhow::Ok(reply),
                }
            }
        };
        let reply = tokio::time::timeout(REQUEST_LIMIT, patiently).await.context("no answer in time").flatten();
        reply.with_context(|| format!("{method} {} failed", clip(path, 200)))
    }

    pub async fn get(&self, path: &str) -> Result<Reply> {
        self.exchange(Method::GET, path, JSON, "application/json, */*", &[]).await
    }

    /// The body of an answer that is not an object, such as a log.
    pub async fn text(&self, path: &str) -> Result<String> {
        let read = async { Ok(String::from_utf8_lossy(&self.stream(path).await?.concat().await).into_owned()) };
        tokio::time::timeout(REQUEST_LIMIT, read).await.context("no answer in time")?
    }

    /// The body of an answer, in pieces as they arrive.
    pub async fn stream(&self, path: &str) -> Result<BoxStream<'static, Vec<u8>>> {
        let opened = tokio::time::timeout(REQUEST_LIMIT, self.open(Method::GET, path, JSON, "*/*", Vec::new()));
        let (head, body) = opened.await.context("no answer in time")??.into_parts();
        anyhow::ensure!(head.status.is_success(), "the server answered {}", head.status);
        let pieces = body.into_data_stream().scan((), |(), piece| std::future::ready(piece.ok().map(Vec::from)));
        Ok(pieces.boxed())
    }

    pub async fn put(&self, path: &str, body: &Value) -> Result<Reply> {
        self.exchange(Method::PUT, path, JSON, JSON, &serde_json::to_vec(body)?).await
    }

    pub async fn post(&self, path: &str, body: &Value) -> Result<Reply> {
        self.exchange(Method::POST, path, JSON, JSON, &serde_json::to_vec(body)?).await
    }

    pub async fn patch(&self, path: &str, kind: &str, body: &Value) -> Result<Reply> {
        self.exchange(Method::PATCH, path, kind, JSON, &serde_json::to_vec(body)?).await
    }

    /// Deletes as kubectl does, dependents included. `grace` is in seconds.
    pub async fn delete(&self, path: &str, grace: Option<u32>) -> Result<Reply> {
        let options = json!({"propagationPolicy": "Background", "gracePeriodSeconds": grace});
        self.exchange(Method::DELETE, path, JSON, JSON, &serde_json::to_vec(&options)?).await
    }

    /// The server reads a deletion's options from its body, and then ignores the query.
    pub async fn delete_as_dry_run(&self, path: &str) -> Result<Reply> {
        self.exchange(Method::DELETE, path, JSON, JSON, &serde_json::to_vec(&json!({"dryRun": ["All"]}))?).await
    }

    pub async fn list(&self, path: &str) -> Result<Vec<Value>> {
        Ok(take_items(self.get(path).await?.ok().with_context(|| format!("cannot list {path}"))?))
    }

    /// Objects with nothing but their metadata.
    pub async fn list_metadata(&self, path: &str) -> Result<Vec<Value>> {
        let accept = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
        let reply = self.exchange(Method::GET, path, JSON, accept, &[]).await?;
        Ok(take_items(reply.ok().with_context(|| format!("cannot list {path}"))?))
    }

    /// The version that the server says it is, without the `v`.
    pub async fn version(&self) -> Result<String> {
        let version = self.get("/version").await?.ok()?;
        Ok(version.text("/gitVersion").trim_start_matches('v').to_owned())
    }

    pub async fn is_ready(&self) -> bool {
        self.get("/readyz").await.is_ok_and(|reply| reply.is_success())
    }
}

fn take_items(mut list: Value) -> Vec<Value> {
    list["items"].as_array_mut().map(std::mem::take).unwrap_or_default()
}

/// The text of a header such as `299 - "text"`.
fn warning_text(header: &[u8]) -> String {
    let header = String::from_utf8_lossy(header);
    let quoted = header.splitn(3, ' ').nth(2).unwrap_or(&header);
    serde_json::from_str(quoted).unwrap_or_else(|_| quoted.to_owned())
}

pub async fn pause(milliseconds: u64) {
    tokio::time::sleep(Duration::from_millis(milliseconds)).await;
}

/// kube adopts HTTPS_PROXY even for loopback.
fn without_proxy_to_loopback(mut config: kube::Config) -> kube::Config {
    if config.cluster_url.host().is_some_and(|host| ["127.0.0.1", "localhost", "[::1]"].contains(&host)) {
        config.proxy_url = None;
    }
    config
}
