//! The proxy for the API server's outgoing calls. Every call to a Service arrives at the [`Egress`] as an HTTP CONNECT,
//! so the server never dials a cluster address on the host's real network.

use anyhow::{Context, Result};
use http::{Request, Response, StatusCode};
use http_body_util::Empty;
use hyper::{
    body::{Bytes, Incoming},
    ext::ReasonPhrase,
    server::conn::http1,
    service::service_fn,
    upgrade::OnUpgrade,
};
use hyper_util::rt::TokioIo;
use kubematrix_api::{Api, escape};
use kubematrix_host::{os::socket, process::Command};
use kubematrix_model::{Profile, json::Fields, version::Minor};
use serde_json::json;
use tokio::{net::TcpListener, sync::mpsc, task::JoinSet};

use crate::{
    local::{
        node,
        node::{Wiring, kubelet, routes::Stream},
    },
    quirks,
};

const SOCKET: &str = "egress.sock";
/// For the webhooks that have a `url`.
const URL_SOCKET: &str = "egress-urls.sock";

pub struct Egress {
    proxy_port: u16,
    _listening: JoinSet<()>,
}

impl Egress {
    /// A bare server judges only manifests, so its calls to webhooks that have a `url` lead nowhere.
    pub async fn open(wiring: &Wiring, minor: Minor, profile: Profile) -> Result<Self> {
        let directory = &wiring.directory;
        let selections = [("cluster", SOCKET), (quirks::egress_for_urls(minor), URL_SOCKET)].map(|(name, socket)| {
json!({"name": name, "connection": {"proxyProtocol": "HTTPConnect", "transport": {"uds": {"udsName": socket}}}}) });
        let configuration = json!({
            "apiVersion": "apiserver.k8s.io/v1beta1",
            "kind": "EgressSelectorConfiguration",
            "egressSelections": selections,
        });
        std::fs::write(directory.join("egress.json"), configuration.to_string())?;
        let (mut listening, mut proxy_port) = (JoinSet::new(), 0);
        for (name, may_leave) in [(SOCKET, false), (URL_SOCKET, profile == Profile::Full)] {
            let (unix, shared) = (socket::listen(directory, name)?, wiring.clone());
            listening.spawn(async move {
                let mut calls = JoinSet::new();
                while let Ok((stream, _)) = unix.accept().await {
                    while calls.try_join_next().is_some() {}
                    calls.spawn(serve(stream, shared.clone(), may_leave));
                }
            });
        }
        if !quirks::has_egress_socket(minor) {
            let tcp = TcpListener::bind("127.0.0.1:0").await?;
            proxy_port = tcp.local_addr()?.port();
            let shared = wiring.clone();
            listening.spawn(async move {
                let mut calls = JoinSet::new();
                while let Ok((stream, _)) = tcp.accept().await {
                    while calls.try_join_next().is_some() {}
                    calls.spawn(serve(stream, shared.clone(), false));
                }
            });
        }
        Ok(Self { proxy_port, _listening: listening })
    }

    /// Configures an API server to make its calls through this proxy.
    pub fn divert(&self, server: &mut Command, minor: Minor) {
        if quirks::has_egress_socket(minor) {
            server.arg("--egress-selector-config-file=egress.json");
        } else {
            server.env("HTTPS_PROXY", format!("http://127.0.0.1:{}", self.proxy_port));
        }
    }
}

/// What a CONNECT leads to.
enum Callee {
    Kubelet,
    Pod(Box<dyn Stream>),
}

/// Answers one CONNECT, and then carries the call. It does so in this task, so that the call ends with the proxy.
/// A call that `may_leave` can go to the host's network.
async fn serve(stream: impl Stream + 'static, wiring: Wiring, may_leave: bool) -> Result<()> {
    let (accept, mut accepted) = mpsc::unbounded_channel();
    let service = service_fn(|request| answer(request, &wiring, may_leave, &accept));
    http1::Builder::new().serve_connection(TokioIo::new(stream), service).with_upgrades().await?;
    let Ok((caller, callee)) = accepted.try_recv() else { return Ok(()) };
    let mut caller = TokioIo::new(caller.await?);
    match callee {
        Callee::Kubelet => kubelet::serve(caller, &wiring).await,
        Callee::Pod(mut pod) => Ok(tokio::io::copy_bidirectional(&mut caller, &mut pod).await.map(drop)?),
    }
}

async fn answer(
    request: Request<Incoming>,
    wiring: &Wiring,
    may_leave: bool,
    accept: &mpsc::UnboundedSender<(OnUpgrade, Callee)>,
) -> Result<Response<Empty<Bytes>>> {
    let (host, port) = request.uri().host().zip(request.uri().port_u16()).context("this is no CONNECT to a port")?;
    let callee = if may_leave { dial_host_network(wiring, host, port).await } else { dial(wiring, host, port).await? };
    let response = match callee {
        Ok(callee) => {
            // The receiver outlives the connection.
            accept.send((hyper::upgrade::on(request), callee)).ok();
            Response::builder()
        }
        // The server quotes the status line in its own error.
        Err(reason) => Response::builder()
            .status(StatusCode::SERVICE_UNAVAILABLE)
            .header(http::header::CONNECTION, "close")
            .extension(ReasonPhrase::from_static(reason.as_bytes())),
    };
    Ok(response.body(Empty::new())?)
}

/// An image could otherwise reach the host's network through a webhook of its own making.
async fn dial_host_network(wiring: &Wiring, host: &str, port: u16) -> Result<Callee, &'static str> {
    if wiring.flags.has_run_an_image.load(std::sync::atomic::Ordering::SeqCst) {
        return Err("a webhook's URL is not called while an image runs");
    }
    let stream = tokio::net::TcpStream::connect((host.trim_matches(['[', ']']), port))
        .await
        .map_err(|_| "connection refused")?;
    Ok(Callee::Pod(Box::new(stream)))
}

/// The inner error is the reason to give the server.
async fn dial(wiring: &Wiring, host: &str, port: u16) -> Result<Result<Callee, &'static str>> {
    if host == node::NAME && port == kubelet::PORT {
        return Ok(Ok(Callee::Kubelet));
    }
    let target = match host.split('.').collect::<Vec<_>>()[..] {
        [name, namespace, "svc"] => endpoint(&wiring.api, namespace, name, port.into()).await?,
        _ => Some((host.to_owned(), port)),
    };
    let Some((address, port)) = target else { return Ok(Err("no endpoints available")) };
    let Some(entrance) = wiring.routes.entrance(&address) else { return Ok(Err("its Pod does not run without nodes")) };
    Ok(entrance.open(port).await.map(Callee::Pod).map_err(|_| "connection refused"))
}

/// The address and port of a ready Pod behind a Service's port.
async fn endpoint(api: &Api, namespace: &str, name: &str, port: i64) -> Result<Option<(String, u16)>> {
    let get = async |resource: &str| {
        api.get(&format!("/api/v1/namespaces/{}/{resource}/{}", escape(namespace), escape(name))).await
    };
    let (service, endpoints) = (get("services").await?.body, get("endpoints").await?.body);
    let Some(exposed) = service.items("/spec/ports").iter().find(|it| it.number("/port") == port) else {
        return Ok(None);
    };
    Ok(endpoints.items("/subsets").iter().find_map(|subset| {
        let target = subset.items("/ports").iter().find(|it| it.text("/name") == exposed.text("/name"))?;
        Some((subset.items("/addresses").first()?.text("/ip").to_owned(), target.number("/port") as u16))
    }))
}
