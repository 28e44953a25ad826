//! The proxy for the API server's outgoing calls. Every call to a Service arrives at the [`Egress`] as an HTTP CONNECT,
//! so the server never
//! dials a cluster address on the host's real network.

use anyhow::Result;
use kubematrix_api::{Api, escape};
use kubematrix_host::{os::socket, process::Command};
use kubematrix_model::{Profile, json::Fields, version::Minor};
use serde_json::json;
use tokio::{
    io::{AsyncWriteExt, BufReader},
    net::TcpListener,
    task::JoinSet,
};

use crate::{
    local::{
        node,
        node::{
            Wiring, kubelet,
            routes::{Stream, read_request_target},
        },
    },
    quirks,
};

const SOCKET: &str = "egress.sock";
const CONNECTED: &[u8] = b"HTTP/1.1 200 OK\r\n\r\n";

pub struct Egress {
    proxy_port: u16,
    _listening: JoinSet<()>,
}

impl Egress {
    /// A bare server judges only manifests, so its calls to webhooks that have a `url` end here too.
    pub async fn open(wiring: &Wiring, minor: Minor, profile: Profile) -> Result<Self> {
        let directory = &wiring.directory;
        let selection = json!({"proxyProtocol": "HTTPConnect", "transport": {"uds": {"udsName": SOCKET}}});
        let names = ["cluster"].into_iter().chain((profile == Profile::Bare).then(|| quirks::egress_for_urls(minor)));
        let selections = Vec::from_iter(names.map(|name| json!({"name": name, "connection": selection})));
        let configuration = json!({
            "apiVersion": "apiserver.k8s.io/v1beta1",
            "kind": "EgressSelectorConfiguration",
            "egressSelections": selections,
        });
        std::fs::write(directory.join("egress.json"), configuration.to_string())?;
        let (mut listening, mut proxy_port) = (JoinSet::new(), 0);
        let (unix, shared) = (socket::listen(directory, SOCKET)?, wiring.clone());
        listening.spawn(async move {
            let mut calls = JoinSet::new();
            while let Ok((stream, _)) = unix.accept().await {
                while calls.try_join_next().is_some() {}
                calls.spawn(serve(stream, shared.clone()));
            }
        });
        if !quirks::has_egress_socket(minor) {
            let tcp = TcpListener::bind("127.0.0.1:0").await?;
            proxy_port = tcp.local_addr()?.port();
            let shared = wiring.clone();
            listening.spawn(async move {
                let mut calls = JoinSet::new();
                while let Ok((stream, _)) = tcp.accept().await {
                    while calls.try_join_next().is_some() {}
                    calls.spawn(serve(stream, shared.clone()));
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

/// Connects the server to the Pod that it asks for. If that is refused, the server quotes our reason in its own error.
async fn serve(stream: impl Stream, wiring: Wiring) -> Result<()> {
    let mut stream = BufReader::new(stream);
    let target = read_request_target(&mut stream).await?;
    let (host, port) = target.rsplit_once(':').unwrap_or_default();
    if host == node::NAME && port.parse() == Ok(kubelet::PORT) {
        stream.write_all(CONNECTED).await?;
        return kubelet::serve(stream, &wiring.directory, &wiring.logs).await;
    }
    let target = match host.split('.').collect::<Vec<_>>()[..] {
        [name, namespace, "svc"] => endpoint(&wiring.api, namespace, name, port.parse()?).await?,
        _ => Some((host.to_owned(), port.parse()?)),
    };
    let reason = match target.map(|(address, port)| (wiring.routes.entrance(&address), port)) {
        None => "no endpoints available",
        Some((None, _)) => "its Pod does not run without nodes",
        Some((Some(entrance), port)) => match entrance.open(port).await {
            Err(_) => "connection refused",
            Ok(mut pod) => {
                stream.write_all(CONNECTED).await?;
                return Ok(tokio::io::copy_bidirectional(&mut stream, &mut pod).await.map(drop)?);
            }
        },
    };
    Ok(stream.write_all(format!("HTTP/1.1 503 {reason}\r\nContent-Length: 0\r\n\r\n").as_bytes()).await?)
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
