//! A Pod's network, which its containers share. A [`Network`] has only loopback, and is bridged to the API server and
//! to callers through Unix sockets.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Result, bail};
use kubematrix_api;
use kubematrix_host::{
    os::socket,
    process::{Child, capture::Capture, scratch::Directory},
};
use kubematrix_model::{json, json::Fields, prose::last_lines};
use serde_json::Value;
use tokio::{
    net::{TcpSocket, UnixStream},
    task::JoinSet,
};

use crate::{
    local::node::{Shared, image},
    sandbox,
    sandbox::NetworkRecipe,
};

/// The API server's port inside a Pod. 443 leads there too, unless the Pod wants that for itself.
pub const API_PORT: u16 = 26443;
const START_LIMIT: Duration = Duration::from_secs(60);

/// What keeps the network namespace alive, as Kubernetes' pause container does.
pub enum Holder {
    Process(Box<Child>),
    Container(Box<image::Running>),
}

pub struct Network {
    pub holder: Holder,
    pub directory: Directory,
    _bridge: JoinSet<()>,
}

impl Network {
    /// For containers that run as commands, or with `image`, for those that an engine runs.
    pub(super) async fn start(
        shared: &Shared,
        pod: &Value,
        address: Ipv4Addr,
        pod_directory: &Directory,
        image: Option<&str>,
    ) -> Result<Self> {
        let directory = Directory::new(pod_directory, "network")?;
        let (listener, port, mut bridge) =
            (socket::listen(&directory, sandbox::API_SOCKET)?, shared.wiring.port, JoinSet::new());
        bridge.spawn(async move {
            let mut calls = JoinSet::new();
            while let Ok((inner, _)) = listener.accept().await {
                while calls.try_join_next().is_some() {}
                calls.spawn(call_server(inner, address, port));
            }
        });
        let api_ports = if serves_on_443(shared, pod).await { vec![API_PORT] } else { vec![API_PORT, 443] };
        let (recipe, log) = (NetworkRecipe { api_ports, ..NetworkRecipe::default() }, Capture::for_log());
        let mut holder = match image {
            Some(image) => {
                Holder::Container(image::hold_network(shared, image, pod_directory, &directory, recipe).await?.into())
            }
            None => {
                let mut helper = sandbox::helper("pod-network", &directory, &recipe)?;
                Holder::Process(Child::spawn_into(&mut helper, &log, &log)?.into())
            }
        };
        let started = std::time::Instant::now();
        while !directory.join(sandbox::INBOUND_SOCKET).exists() {
            let has_ended = match &mut holder {
                Holder::Process(child) => child.exited().is_some(),
                Holder::Container(container) => container.exit_code().await?.is_some(),
            };
            if has_ended || started.elapsed() > START_LIMIT {
                bail!("a Pod's network could not be set up: {}", last_lines(&log.text(), 1));
            }
            kubematrix_api::pause(5).await;
        }
        Ok(Self { holder, directory, _bridge: bridge })
    }

    pub async fn stop(self) {
        match self.holder {
            Holder::Process(mut child) => child.kill().await,
            Holder::Container(container) => container.stop(Duration::from_secs(10)).await,
        }
    }
}

/// A container need not declare its ports, so the Services that select the Pod are asked too.
async fn serves_on_443(shared: &Shared, pod: &Value) -> bool {
    let services =
        shared.wiring.api.list(&format!("/api/v1/namespaces/{}/services", pod.namespace())).await.unwrap_or_default();
    let mut targets =
        services.iter().filter(|service| json::selects(service, pod)).flat_map(|service| service.items("/spec/ports"));
    let mut ports = json::containers_of(pod).flat_map(|container| container.items("/ports"));
    ports.any(|port| port["containerPort"] == 443) || targets.any(|port| port["targetPort"] == 443)
}

/// Calls from the Pod at 198.18.A.B leave from 127.18.A.B, so that the audit log tells Pods apart.
async fn call_server(mut inner: UnixStream, pod: Ipv4Addr, port: u16) -> io::Result<()> {
    let ([_, second, third, fourth], socket) = (pod.octets(), TcpSocket::new_v4()?);
    socket.bind(SocketAddr::from(([127, second, third, fourth], 0)))?;
    let mut server = socket.connect(SocketAddr::from((Ipv4Addr::LOCALHOST, port))).await?;
    server.set_nodelay(true)?;
    tokio::io::copy_bidirectional(&mut inner, &mut server).await.map(drop)
}

/// An audit log with the Pods' own addresses in place of those that [`call_server`] used.
pub fn with_pod_addresses(audit_log: &str) -> String {
    audit_log.replace(r#""sourceIPs":["127.18."#, r#""sourceIPs":["198.18."#)
}
