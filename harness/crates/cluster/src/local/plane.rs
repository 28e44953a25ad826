//! The processes of one control plane. A [`Plane`] makes their credentials, starts them, and knows when they are ready.

use std::{net::TcpListener, path::PathBuf, time::Duration};

use anyhow::{Result, bail};
use kubematrix_api::{Api, CRDS, pause};
use kubematrix_host::{
    cache::Installed,
    pki,
    pki::{Authority, Identity},
    process::{capture::Capture, scratch::Directory},
};
use kubematrix_model::{BUILT_IN_NAMESPACES, Profile, json::Fields, prose::last_lines, timeline::Request};

use crate::{
    Spec, audit,
    front::Front,
    local::{daemon, daemon::Daemon, egress::Egress, node::Wiring, version},
    quirks, traits,
};

const BOOT_LIMIT: Duration = Duration::from_secs(180);
/// In the private directory. The server opens a connection for each resource, and with TLS those cost seconds.
const ETCD_SOCKET: &str = "unix://client:0";
const SERVER_NAMES: [&str; 6] = [
    "127.0.0.1",
    "localhost",
    "kubernetes",
    "kubernetes.default",
    "kubernetes.default.svc",
    "kubernetes.default.svc.cluster.local",
];

#[derive(Clone)]
pub struct Programs {
    pub server: Installed,
    pub etcd: Installed,
}

pub struct Plane {
    pub api: Api,
    /// etcd's JSON gateway.
    pub store: Api,
    pub kubeconfig: PathBuf,
    pub wiring: Wiring,
    pub audit: Capture,
    /// What runs now. An upgrade changes it.
    running: std::sync::Mutex<(Spec, Programs)>,
    service_range: String,
    /// What every client but our own talks to, if the platform reports another version.
    front: Option<Front>,
    /// The CRDs that existed when the controllers started.
    known_crds: tokio::sync::Mutex<Vec<String>>,
    port: u16,
    etcd_port: u16,
    etcd: Daemon,
    pub server: Daemon,
    pub controllers: Daemon,
    egress: Egress,
    directory: Directory,
}

fn free_ports() -> Result<(u16, u16)> {
    let (first, second) = (TcpListener::bind("127.0.0.1:0")?, TcpListener::bind("127.0.0.1:0")?);
    Ok((first.local_addr()?.port(), second.local_addr()?.port()))
}

/// The kubeconfigs of those who call the API server and etcd, and the authority that the server's certificate is from.
struct Credentials {
    administrator: String,
    node: String,
    store: String,
    authority: String,
    /// For a front of the server.
    front: Identity,
}

fn write_credentials(directory: &Directory, port: u16, etcd_port: u16) -> Result<Credentials> {
    let issue = |file: &str, name: &str, hosts: &[&str]| {
        let authority = Authority::new(&format!("kubematrix {file} authority"))?;
        let identity = authority.issue(name, None, hosts)?;
        directory.write(&format!("{file}-ca.crt"), authority.certificate())?;
        directory.write(&format!("{file}.crt"), &identity.certificate)?;
        directory.write(&format!("{file}.key"), &identity.key)?;
        anyhow::Ok(authority)
    };
    let etcd = issue("etcd", "etcd", &["127.0.0.1"])?;
    let store = pki::kubeconfig(etcd_port, &etcd.certificate(), etcd.issue("kubematrix", None, &[])?.user(), "default");
    issue("proxy", "front-proxy-client", &[])?;
    let authority = issue("server", "kube-apiserver", &SERVER_NAMES)?;
    let tokens = pki::new_key()?;
    directory.write("tokens.key", tokens.serialize_pem())?;
    directory.write("tokens.pub", tokens.public_key_pem())?;
    let administrator = |name: &str| {
        let user = authority.issue(name, Some("system:masters"), &[])?.user();
        anyhow::Ok(pki::kubeconfig(port, &authority.certificate(), user, "default"))
    };
    // Its own user, so that the audit log tells its writes from everyone else's.
    directory.write("controllers.kubeconfig", administrator("system:kube-controller-manager")?)?;
    let (node, administrator) = (administrator("system:node:kubematrix")?, administrator(Request::ADMINISTRATOR)?);
    Ok(Credentials {
        administrator,
        node,
        store,
        authority: authority.certificate(),
        front: authority.issue("kube-apiserver", None, &SERVER_NAMES)?,
    })
}

/// Without the egress socket, a call that evades the proxy must still stay on loopback.
pub fn keeps_services_on_loopback(spec: &Spec) -> bool {
    spec.profile == Profile::Full && !quirks::has_egress_socket(spec.column.version.minor)
}

impl Plane {
    pub async fn boot(directory: Directory, programs: Programs, spec: Spec) -> Result<Self> {
        let (port, etcd_port) = free_ports()?;
        let Credentials { administrator, node, store, authority, front } =
            write_credentials(&directory, port, etcd_port)?;
        let (front, kubeconfig) = if spec.platform.changes_version() {
            // A client's certificate would end at the front.
            let (front, token) =
                (version::open_front(&spec.platform, &front, port, &authority).await?, pki::new_token()?);
            directory
                .write("tokens.csv", format!("{token},{},administrator,system:masters\n", Request::ADMINISTRATOR))?;
            let kubeconfig = pki::kubeconfig(front.port, &authority, serde_json::json!({"token": token}), "default");
            (Some(front), kubeconfig)
        } else {
            (None, administrator.clone())
        };
        let api = Api::connect(&node).await?;
        let wiring = Wiring {
            api,
            port: front.as_ref().map_or(port, |front| front.port),
            platform: spec.platform.clone(),
            authority,
            routes: Default::default(),
            logs: Default::default(),
            flags: Default::default(),
            directory: directory.to_owned(),
        };
        // kind's range, so that a fixed ClusterIP fares the same.
        let usual_range = if keeps_services_on_loopback(&spec) { "127.96.0.0/16" } else { "10.96.0.0/16" };
        let plane = Self {
            api: Api::connect(&administrator).await?,
            store: Api::connect(&store).await?,
            kubeconfig: directory.write("kubeconfig", kubeconfig)?,
            egress: Egress::open(&wiring, spec.column.version.minor, spec.profile).await?,
            wiring,
            audit: Capture::new(audit::MOST_BYTES * 2),
            service_range: spec.platform.service_range.clone().unwrap_or(usual_range.to_owned()),
            front,
            known_crds: Default::default(),
            etcd: Daemon::new("etcd"),
            server: Daemon::new("kube-apiserver"),
            controllers: Daemon::new("kube-controller-manager"),
            running: (spec, programs).into(),
            port,
            etcd_port,
            directory,
        };
        plane.start_etcd().await?;
        match plane.start_server().await {
            Ok(()) => Ok(plane),
            Err(error) => {
                plane.stop().await;
                Err(error)
            }
        }
    }

    fn running(&self) -> (Spec, Programs) {
        self.running.lock().unwrap_or_else(|it| it.into_inner()).clone()
    }

    /// Starts other server programs on the same etcd, port and keys.
    pub async fn restart(&self, server: Installed, spec: &Spec) -> Result<()> {
        tokio::join!(self.controllers.stop(), self.server.stop());
        // The old server may have died in the middle of a line.
        self.audit.finish().await;
        self.audit.push(b"\n");
        let etcd = self.running().1.etcd;
        *self.running.lock().unwrap_or_else(|it| it.into_inner()) = (spec.clone(), Programs { server, etcd });
        self.start_server().await?;
        self.start_controllers().await
    }

    pub fn forget_logs(&self) {
        self.audit.clear();
        self.server.log.clear();
    }

    async fn start_etcd(&self) -> Result<()> {
        let url = format!("https://127.0.0.1:{}", self.etcd_port);
        let mut etcd = daemon::command(&self.running().1.etcd.program(), &self.directory);
        etcd.args(["--listen-client-urls", &format!("{ETCD_SOCKET},{url}"), "--advertise-client-urls", &url]).args([
            "--data-dir=etcd",
            // It has no peers, but must listen for them: a socket in the private directory opens no port.
            "--listen-peer-urls=unix://peer:0",
            "--client-cert-auth",
            "--trusted-ca-file=etcd-ca.crt",
            "--cert-file=etcd.crt",
            "--key-file=etcd.key",
            "--unsafe-no-fsync",
            // A lone member elects itself after one heartbeat. Shorter ones cost a twentieth of a core for as long as it runs.
            "--heartbeat-interval=100",
            "--election-timeout=500",
            "--logger=zap",
            "--log-level=error",
        ]);
        etcd.envs(daemon::ONE_THREAD);
        // etcd 3.4 refuses to start on arm64 without this.
        if cfg!(target_arch = "aarch64") {
            etcd.env("ETCD_UNSUPPORTED_ARCH", "arm64");
        }
        self.etcd.start(&mut etcd).await?;
        // The server waits a whole second before it dials a closed port again.
        let address = ("127.0.0.1", self.etcd_port);
        self.wait(&self.etcd, || async move { tokio::net::TcpStream::connect(address).await.is_ok() }).await
    }

    async fn start_server(&self) -> Result<()> {
        let (spec, programs) = self.running();
        let minor = spec.column.version.minor;
        let mut server = daemon::command(&programs.server.program(), &self.directory);
        server.args([
            &format!("--etcd-servers={ETCD_SOCKET}"),
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            &format!("--secure-port={}", self.port),
            "--endpoint-reconciler-type=none",
            "--cert-dir=.",
            "--tls-cert-file=server.crt",
            "--tls-private-key-file=server.key",
            "--client-ca-file=server-ca.crt",
            "--anonymous-auth=false",
            "--authorization-mode=RBAC",
            "--service-account-key-file=tokens.pub",
            "--service-account-signing-key-file=tokens.key",
            "--service-account-issuer=https://kubernetes.default.svc.cluster.local",
            "--requestheader-client-ca-file=proxy-ca.crt",
            "--requestheader-allowed-names=front-proxy-client",
            "--requestheader-username-headers=X-Remote-User",
            "--requestheader-group-headers=X-Remote-Group",
            "--requestheader-extra-headers-prefix=X-Remote-Extra-",
            "--proxy-client-cert-file=proxy.crt",
            "--proxy-client-key-file=proxy.key",
            "--kubelet-client-certificate=server.crt",
            "--kubelet-client-key=server.key",
            "--allow-privileged",
            "--profiling=false",
        ]);
        server.args(quirks::server_flags(minor));
        server.args(quirks::gates_flag(&quirks::server_gates(minor, &programs.etcd.version, &spec.gates)));
        server.arg(format!("--service-cluster-ip-range={}", self.service_range));
        server.args(self.front.as_ref().map(|_| "--token-auth-file=tokens.csv"));
        server.args(spec.platform.admission.iter().map(|plugin| format!("--enable-admission-plugins={plugin}")));
        if let Some(configuration) = traits::admission_configuration(&spec.platform, minor) {
            self.directory.write(traits::ADMISSION_FILE, configuration)?;
            server.arg(format!("--admission-control-config-file={}", traits::ADMISSION_FILE));
        }
        server.args(["--audit-policy-file=audit.json", "--audit-log-path=-"]);
        if spec.profile == Profile::Bare {
            self.directory.write("audit.json", audit::policy_for_reset())?;
            server
                .arg("--disable-admission-plugins=ServiceAccount,MutatingAdmissionWebhook,ValidatingAdmissionWebhook");
        } else {
            self.directory.write("audit.json", audit::policy())?;
            // The server then resolves a Service to a Pod itself, and says so when there is none.
            server.args(quirks::has_egress_socket(minor).then_some("--enable-aggregator-routing"));
        }
        self.egress.divert(&mut server, minor);
        self.server.start_into(&mut server, &self.audit).await?;
        self.wait(&self.server, || self.is_ready()).await
    }

    /// `/readyz` can pass before the server has made its own objects.
    async fn is_ready(&self) -> bool {
        let namespaces = BUILT_IN_NAMESPACES.map(|it| format!("namespaces/{it}"));
        if !self.api.is_ready().await {
            return false;
        }
        for path in namespaces.iter().map(String::as_str).chain(["namespaces/default/services/kubernetes"]) {
            if !self.api.get(&format!("/api/v1/{path}")).await.is_ok_and(|reply| reply.is_success()) {
                return false;
            }
        }
        true
    }

    /// Starts the controller manager afresh: a running one takes up to 40 s to notice a new CRD.
    pub async fn start_controllers(&self) -> Result<()> {
        let (spec, programs) = self.running();
        if spec.profile == Profile::Bare {
            return Ok(());
        }
        *self.known_crds.lock().await = self.crds().await?;
        let program = programs.server.directory.join("kube-controller-manager");
        let mut controllers = daemon::command(&program, &self.directory);
        controllers.args([
            "--kubeconfig=controllers.kubeconfig",
            "--secure-port=0",
            "--leader-elect=false",
            "--root-ca-file=server-ca.crt",
            "--service-account-private-key-file=tokens.key",
            "--flex-volume-plugin-dir=volume-plugins",
            // No kubelet sends heartbeats, and this controller would evict every Pod for it.
            "--controllers=*,-nodelifecycle",
            "--kube-api-qps=1000",
            "--kube-api-burst=1000",
        ]);
        controllers.args(quirks::controller_flags(spec.column.version.minor)).args(quirks::gates_flag(&spec.gates));
        controllers.envs(daemon::ONE_THREAD);
        self.controllers.start(&mut controllers).await?;
        let account = "/api/v1/namespaces/kube-public/serviceaccounts/default";
        self.api.delete(account, None).await?;
        self.wait(&self.controllers, || async { self.api.get(account).await.is_ok_and(|reply| reply.is_success()) })
            .await
    }

    async fn crds(&self) -> Result<Vec<String>> {
        let crds = self.api.list_metadata(CRDS).await?;
        Ok(crds
            .iter()
            .map(|crd| format!("{} {}", crd.text("/metadata/uid"), crd.number("/metadata/generation")))
            .collect())
    }

    pub async fn do_controllers_know_every_crd(&self) -> Result<bool> {
        Ok(self.controllers.is_running().await && *self.known_crds.lock().await == self.crds().await?)
    }

    /// Waits until the process is ready, exits or runs out of time, so that a crash is never reported as a time-out.
    async fn wait<F: Future<Output = bool>>(&self, daemon: &Daemon, is_ready: impl Fn() -> F) -> Result<()> {
        let ready = async {
            while !tokio::time::timeout(Duration::from_secs(5), is_ready()).await.unwrap_or(false) {
                pause(20).await;
            }
        };
        let died = async {
            loop {
                match self.crashed_component().await {
                    Some(crashed_component) => return crashed_component,
                    None => pause(50).await,
                }
            }
        };
        tokio::select! {
            () = ready => Ok(()),
            crashed_component = died => bail!(crashed_component),
            () = tokio::time::sleep(BOOT_LIMIT) => bail!("not ready in {BOOT_LIMIT:?}: {}", last_lines(&daemon.log.text(), 3)),
        }
    }

    pub async fn crashed_component(&self) -> Option<String> {
        for daemon in [&self.etcd, &self.server, &self.controllers] {
            if let Some(crashed_component) = daemon.crashed_component().await {
                return Some(crashed_component);
            }
        }
        None
    }

    /// In bytes.
    pub async fn memory(&self) -> u64 {
        self.server.memory().await + self.etcd.memory().await
    }

    pub async fn stop(&self) {
        tokio::join!(self.controllers.stop(), self.server.stop(), self.etcd.stop());
    }
}
