//! The `external` provider: clusters that a platform's `up` and `down` commands make and remove. One is borrowed at a time.

mod guard;
mod ownership;

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use async_trait::async_trait;
use futures::stream::BoxStream;
use kube::config::Kubeconfig;
use kubematrix_api::{Api, Resource};
use kubematrix_host::{
    pki,
    pki::Authority,
    process,
    process::{
        Child,
        capture::Capture,
        scratch::{Directory, Scratch},
    },
};
use kubematrix_model::{
    Capabilities, Column, Commands,
    fault::{NoVerdict, Unavailable},
    json::Fields,
    prose::{count, last_lines},
    version::Version,
};
use serde_json::{Value, json};
use tokio::sync::{Mutex, OwnedMutexGuard};

use self::guard::Guard;
use crate::{Cluster, Cost, Provider, STICKY, STICKY_WRITE, Spec, front::Front};

const CAPABILITIES: Capabilities =
    Capabilities { runs_pods: true, has_audit_log: false, can_upgrade: false, can_reset: true };

/// A managed cluster takes tens of minutes to come and to go.
const COMMAND_LIMIT: Duration = Duration::from_hours(1);

/// All that has to be undone once `up` has begun.
struct Loan {
    commands: Commands,
    column: Column,
    directory: Directory,
    /// What `up` leaves running, such as a tunnel, lives until `down` has run.
    up: Child,
    guarded: Option<(Arc<Guard>, Api)>,
}

pub struct External {
    scratch: Arc<Scratch>,
    /// Held by the cluster that is in use.
    turn: Arc<Mutex<()>>,
    loans: Arc<Mutex<Loans>>,
    /// `up` is not tried again for a column.
    failures: Mutex<HashMap<Column, NoVerdict>>,
}

fn command(script: &str, commands: &Commands, column: &Column, directory: &Path) -> process::Command {
    let mut command = process::command("/bin/sh");
    command.args(["-ec", &script.replace("{kubernetes}", &column.minor().to_string())]);
    command.current_dir(&commands.directory).env("KUBECONFIG", directory.join("kubeconfig"));
    command
}

/// The cluster that is borrowed now, and what went wrong in giving back earlier ones.
#[derive(Default)]
struct Loans {
    current: Option<Loan>,
    failures: Vec<String>,
}

/// In a task of its own, so that an interrupt does not cut `down` short.
async fn give_back(loans: &Arc<Mutex<Loans>>) -> Result<()> {
    let mut loans = loans.clone().lock_owned().await;
    let work = async move {
        if let Some(loan) = loans.current.take()
            && let Err(error) = end(loan).await
        {
            loans.failures.push(format!("{error:#}"));
        }
    };
    Ok(tokio::spawn(work).await?)
}

/// Removes what the last cell created, and runs `down` even if that fails.
async fn end(mut loan: Loan) -> Result<()> {
    let mut outcome = Ok(());
    if let Some((guard, server)) = &loan.guarded {
        outcome = guard.remove_created(server).await;
    }
    if loan.up.exited().is_none() {
        loan.up.stop(Duration::from_secs(10)).await;
    }
    if let Some(down) = &loan.commands.down {
        let output =
            process::transcript(&mut command(down, &loan.commands, &loan.column, &loan.directory), COMMAND_LIMIT)
                .await?;
        if !output.succeeded() {
            outcome = Err(anyhow::anyhow!("`down` {}: {}", output.ending(), last_lines(&output.stdout, 5)));
        }
    }
    loan.up.stop(Duration::from_secs(10)).await;
    outcome.with_context(|| format!("cannot give back the cluster of {} {}", loan.column.platform, loan.column.minor()))
}

impl External {
    pub fn new(scratch: Arc<Scratch>) -> Self {
        Self { scratch, turn: Arc::default(), loans: Arc::default(), failures: Mutex::default() }
    }

    /// Gives back the cluster that an interrupted cell was using, if there is one. Fails if any cluster of this run
    /// could not be given back, since that may cost its owner money.
    pub async fn give_back(&self) -> Result<()> {
        give_back(&self.loans).await?;
        let failures = std::mem::take(&mut self.loans.lock().await.failures);
        ensure!(failures.is_empty(), "{}", failures.join("; "));
        Ok(())
    }

    async fn borrow(&self, spec: &Spec, turn: OwnedMutexGuard<()>) -> Result<ExternalCluster> {
        let (commands, column) =
            (spec.platform.commands.clone().context("the platform has no `up`")?, spec.column.clone());
        let (directory, log, mut held) =
            (self.scratch.directory("external")?, Capture::for_log(), self.loans.lock().await);
        let up = Child::spawn_into(&mut command(&commands.up, &commands, &column, &directory), &log, &log)?;
        let loan = held.current.insert(Loan { commands, column, directory, up, guarded: None });
        let status = tokio::time::timeout(COMMAND_LIMIT, loan.up.wait()).await.context("`up` ran out of time")??;
        if !status.success() {
            bail!("`up` ended with {status}: {}", last_lines(&log.finish().await, 5));
        }
        ensure!(loan.directory.join("kubeconfig").exists(), "`up` wrote nothing to the file that $KUBECONFIG names");
        let kubeconfig = Kubeconfig::read_from(loan.directory.join("kubeconfig"));
        let server = Api::connect_plainly(kubeconfig.context("`up` wrote no kubeconfig")?).await?;
        let version = server.version().await.context("the cluster that `up` gave does not answer")?;
        if !Version::within(&version).is_some_and(|it| spec.column.version.admits(it)) {
            bail!(Unavailable(format!("`up` gave Kubernetes {version}, and not {}", spec.column.version)));
        }
        let guard = Arc::new(Guard::new(pki::new_token()?));
        guard.begin(&server).await?;
        loan.guarded = Some((guard.clone(), server.clone()));
        let authority = Authority::new("kubematrix guard authority")?;
        let front =
            Front::open(&authority.issue("guard", None, &["127.0.0.1"])?, server.clone(), Arc::new(guard.clone()))
                .await?;
        let kubeconfig =
            pki::kubeconfig(front.port, &authority.certificate(), json!({"token": guard.token}), "default");
        let nodes = server.list("/api/v1/nodes").await?;
        let other_workloads =
            if loan.commands.is_unguarded { 0 } else { ownership::count_other_workloads(&server).await? };
        Ok(ExternalCluster {
            other_workloads,
            api: Api::connect(&kubeconfig).await?,
            kubeconfig: loan.directory.write("guarded-kubeconfig", kubeconfig)?,
            runs_pods: nodes.iter().any(|node| !node.text("/status/nodeInfo/containerRuntimeVersion").is_empty()),
            server,
            guard,
            front,
            loans: self.loans.clone(),
            _turn: turn,
        })
    }
}

#[async_trait]
impl Provider for External {
    fn capabilities(&self) -> Capabilities {
        CAPABILITIES
    }

    fn cost(&self) -> Cost {
        Cost { seconds_to_start: 600.0, most_at_once: 1 }
    }

    fn unavailable_trait(&self, spec: &Spec) -> Option<String> {
        let gates = (!spec.gates.is_empty()).then(|| "feature gates".to_owned());
        spec.platform
            .traits()
            .into_iter()
            .chain(gates)
            .next()
            .map(|what| format!("a cluster that `up` makes cannot be given {what}"))
    }

    async fn prepare(&self, _: &Column) -> Result<String> {
        Ok(String::new())
    }

    async fn start(&self, spec: &Spec) -> Result<Box<dyn Cluster>> {
        let turn = self.turn.clone().lock_owned().await;
        // Held to the end, so that no `up` begins before a failed one's `down` has run.
        let mut failures = self.failures.lock().await;
        if let Some(failure) = failures.get(&spec.column) {
            return Err(failure.clone().into());
        }
        match self.borrow(spec, turn).await {
            Ok(cluster) => Ok(Box::new(cluster)),
            Err(error) => {
                give_back(&self.loans).await?;
                Err(failures.entry(spec.column.clone()).or_insert(error.into()).clone().into())
            }
        }
    }
}

struct ExternalCluster {
    /// Through the guard.
    api: Api,
    kubeconfig: PathBuf,
    runs_pods: bool,
    /// How many it held when it was borrowed, unless its platform is `unguarded`.
    other_workloads: usize,
    /// Past the guard.
    server: Api,
    guard: Arc<Guard>,
    front: Front,
    loans: Arc<Mutex<Loans>>,
    _turn: OwnedMutexGuard<()>,
}

#[async_trait]
impl Cluster for ExternalCluster {
    fn api(&self) -> &Api {
        &self.api
    }

    fn kubeconfig(&self) -> &Path {
        &self.kubeconfig
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { runs_pods: self.runs_pods, ..CAPABILITIES }
    }

    async fn crashed_component(&self) -> Option<String> {
        None
    }

    async fn server_log(&self) -> String {
        String::new()
    }

    async fn follow_log(&self, pod: &Value, container: &str, restart: u32) -> Result<BoxStream<'static, Vec<u8>>> {
        crate::follow_kubelet_log(&self.api, pod, container, restart).await
    }

    async fn own_objects(&self, resource: &Resource) -> Result<Vec<Value>> {
        self.guard.ledger().own_objects(&self.server, resource).await
    }

    async fn owns(&self, object: &Value) -> Result<bool> {
        self.guard.ledger().owns(&self.server, object).await
    }

    fn own_namespaces(&self) -> BTreeSet<String> {
        self.guard.ledger().namespaces
    }

    fn objection_to_programs(&self) -> Option<String> {
        (self.runs_pods && self.other_workloads > 0).then(|| {
            format!(
                "the cluster holds {} of others, and nothing guards those from the row's own programs; \
                 set `unguarded = true` on the platform to run them there",
                count(self.other_workloads, "workload")
            )
        })
    }

    fn obstacle(&self) -> Option<String> {
        self.guard.obstacle()
    }

    async fn reset(&mut self) -> Result<()> {
        ensure!(!self.guard.has_created(&STICKY), STICKY_WRITE);
        self.guard.remove_created(&self.server).await?;
        self.guard.begin(&self.server).await
    }

    async fn stop(self: Box<Self>) -> Result<()> {
        drop(self.front);
        give_back(&self.loans).await
    }
}
