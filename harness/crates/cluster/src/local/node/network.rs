//! A Pod's network, which its containers share. A [`Network`] has only loopback, and is bridged to the API server and
//! to callers through Unix sockets.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Result, bail};
use k8s_openapi::{api::core::v1::ServiceSpec, apimachinery::pkg::util::intstr::IntOrString};
use kubematrix_host::{
    os::socket,
    process::{capture::Capture, scratch::Directory},
};
use kubematrix_model::prose::last_lines;
use serde::Deserialize;
use tokio::{
    net::{TcpSocket, UnixStream},
    task::JoinSet,
};

use crate::{
    local::node::{container::PodSite, environment::Env, runtime::Running, view::PodView, wiring::Shared},
    sandbox,
    sandbox::NetworkRecipe,
};

/// The API server's port inside a Pod. 443 leads there too, unless the Pod wants that for itself.
const API_PORT: u16 = 26443;
const START_LIMIT: Duration = Duration::from_secs(60);

/// Its end on the host. A runtime starts `kubematrix internal pod-network` on the directory, to hold the other end.
pub(super) struct Network {
    pub directory: Directory,
    _bridge: JoinSet<()>,
}

/// How a container in a [`Network`] finds the API server.
pub(super) fn api_variables() -> Env {
    Env::from([
        ("KUBERNETES_SERVICE_HOST".to_owned(), "127.0.0.1".to_owned()),
        ("KUBERNETES_SERVICE_PORT".to_owned(), API_PORT.to_string()),
        ("KUBERNETES_SERVICE_PORT_HTTPS".to_owned(), API_PORT.to_string()),
    ])
}

impl Network {
    /// Also returns the recipe for its holder.
    pub async fn open(site: &PodSite<'_>) -> Result<(Self, NetworkRecipe)> {
        let PodSite { shared, pod, address, .. } = *site;
        let directory = Directory::new(site.directory, "network")?;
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
        Ok((Self { directory, _bridge: bridge }, NetworkRecipe { api_ports, ..NetworkRecipe::default() }))
    }

    /// Returns once `holder` has set the network up. `log` is what it prints.
    pub async fn until_held(&self, holder: &mut dyn Running, log: &Capture) -> Result<()> {
        let held = async {
            while !self.directory.join(sandbox::INBOUND_SOCKET).exists() {
                kubematrix_api::pause(5).await;
            }
        };
        tokio::select! {
            Ok(()) = tokio::time::timeout(START_LIMIT, held) => return Ok(()),
            ended = tokio::time::timeout(START_LIMIT, holder.wait()) => { ended.ok().transpose()?; }
        }
        bail!("a Pod's network could not be set up: {}", last_lines(&log.text(), 1))
    }
}

fn selects(service: &ServiceSpec, pod: &PodView) -> bool {
    let has_label = |(key, value)| pod.metadata.labels.as_ref().is_some_and(|labels| labels.get(key) == Some(value));
    service.selector.as_ref().is_some_and(|selector| !selector.is_empty() && selector.iter().all(has_label))
}

/// A container need not declare its ports, so the Services that select the Pod are asked too.
async fn serves_on_443(shared: &Shared, pod: &PodView) -> bool {
    let services =
        shared.wiring.api.list(&format!("/api/v1/namespaces/{}/services", pod.namespace())).await.unwrap_or_default();
    let services = services.iter().flat_map(|service| ServiceSpec::deserialize(&service["spec"]));
    let mut targets = services.filter(|service| selects(service, pod)).flat_map(|service| service.ports).flatten();
    let mut ports = pod.all_containers().flat_map(|container| &container.ports).flatten();
    ports.any(|port| port.container_port == 443) || targets.any(|port| port.target_port == Some(IntOrString::Int(443)))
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
