//! A Pod's network, which its containers share. A [`Network`] has only loopback, and is bridged to the API server and
//! to callers through Unix sockets.

use std::{
    ffi::OsString,
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, bail};
use k8s_openapi::{api::core::v1::ServiceSpec, apimachinery::pkg::util::intstr::IntOrString};
use kubematrix_host::{
    os::socket,
    process::{Child, capture::Capture, scratch, scratch::Directory},
};
use kubematrix_model::prose::last_lines;
use serde::Deserialize;
use tokio::{
    net::{TcpSocket, UnixStream},
    task::JoinSet,
};

use super::wiring::ADDRESS;
use crate::{
    StepNetwork,
    local::node::{running::Running, view::PodView, wiring::Shared},
    sandbox,
    sandbox::NetworkRecipe,
};

/// The API server's port inside a Pod. 443 leads there too, unless the Pod wants that for itself.
pub(super) const API_PORT: u16 = 26443;
const START_LIMIT: Duration = Duration::from_secs(60);

/// Its end on the host. A runtime starts `kubematrix internal pod-network` on the directory, to hold the other end.
pub(super) struct Network {
    pub directory: Directory,
    _bridge: JoinSet<()>,
}

/// A Pod, and where it is on the node.
pub(super) struct PodSite<'a> {
    pub shared: &'a Shared,
    pub pod: &'a PodView,
    pub address: Ipv4Addr,
    /// Holds its `hosts` file and `volumes`.
    pub directory: &'a Directory,
    pub held_network: tokio::sync::OnceCell<Arc<HeldNetwork>>,
}

/// A [`Network`] in namespaces of our own. Its holder keeps them alive, as Kubernetes' pause container does, until it is dropped.
pub(super) struct HeldNetwork {
    pub holder: Child,
    pub network: Network,
}

impl HeldNetwork {
    async fn hold(network: Network, recipe: &NetworkRecipe) -> Result<Self> {
        let log = Capture::for_log();
        let mut holder =
            Child::spawn_into(&mut sandbox::helper("pod-network", &network.directory, recipe)?, &log, &log)?;
        network.until_held(&mut holder, &log).await?;
        Ok(Self { holder, network })
    }

    /// The commands and the images of a Pod share one.
    pub async fn of(site: &PodSite<'_>) -> Result<Arc<Self>> {
        let hold = async || {
            let (network, recipe) = Network::open(site).await?;
            Self::hold(network, &recipe).await.map(Arc::new)
        };
        site.held_network.get_or_try_init(hold).await.cloned()
    }

    /// The API server is on the same port as on the host, so a step's kubeconfig serves.
    pub async fn for_a_step(shared: &Shared) -> Result<Self> {
        let network = Network::bridged(shared, &shared.wiring.directory, ADDRESS)?;
        Self::hold(network, &NetworkRecipe { api_ports: vec![shared.wiring.port], ..NetworkRecipe::default() }).await
    }
}

impl StepNetwork for HeldNetwork {
    fn launcher(&self) -> Vec<OsString> {
        let words = ["internal", "in-network", &self.holder.id().to_string(), "--"].map(OsString::from);
        [scratch::executable().into()].into_iter().chain(words).collect()
    }
}

impl Network {
    fn bridged(shared: &Shared, parent: &std::path::Path, address: Ipv4Addr) -> Result<Self> {
        let directory = Directory::new(parent, "network")?;
        let (listener, port, mut bridge) =
            (socket::listen(&directory, sandbox::API_SOCKET)?, shared.wiring.port, JoinSet::new());
        bridge.spawn(async move {
            let mut calls = JoinSet::new();
            while let Ok((inner, _)) = listener.accept().await {
                while calls.try_join_next().is_some() {}
                calls.spawn(call_server(inner, address, port));
            }
        });
        Ok(Self { directory, _bridge: bridge })
    }

    /// Also returns the recipe for its holder.
    pub async fn open(site: &PodSite<'_>) -> Result<(Self, NetworkRecipe)> {
        let api_ports = if serves_on_443(site.shared, site.pod).await { vec![API_PORT] } else { vec![API_PORT, 443] };
        Ok((
            Self::bridged(site.shared, site.directory, site.address)?,
            NetworkRecipe { api_ports, ..NetworkRecipe::default() },
        ))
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
