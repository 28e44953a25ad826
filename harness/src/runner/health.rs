//! Whether the cluster and the host were sound while a cell ran. A failure only counts if the [`HealthMonitor`] says so.

use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow, bail};
use kubematrix_api::pause;
use kubematrix_cluster::Cluster;
use kubematrix_host::os::host;

/// After this long without a healthy answer the server is given up.
const LOST: Duration = Duration::from_secs(20);
/// If the server was silent for this long, a time limit that ran out is not held against the operator.
const STALLED: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct HealthMonitor {
    longest_silence: Duration,
    runnable: Vec<u64>,
}

impl HealthMonitor {
    /// Returns only when the cluster is lost.
    pub async fn watch(&mut self, cluster: &dyn Cluster) -> Error {
        let (longest, runnable) = (&mut self.longest_silence, &mut self.runnable);
        let silence = async {
            let mut answered = Instant::now();
            while *longest < LOST {
                pause(1000).await;
                let ready = tokio::time::timeout(Duration::from_secs(2), cluster.api().is_ready()).await == Ok(true);
                if cluster.upgrader().is_some_and(|upgrader| upgrader.is_upgrading()) {
                    answered = Instant::now();
                }
                *longest = answered.elapsed().max(*longest);
                if ready {
                    answered = Instant::now();
                }
            }
        };
        let crashed_component = async {
            loop {
                pause(200).await;
                runnable.extend(host::runnable());
                if let Some(crashed_component) = cluster.crashed_component().await {
                    return crashed_component;
                }
            }
        };
        tokio::select! {
            () = silence => anyhow!("the API server or its etcd stopped answering"),
            crashed_component = crashed_component => anyhow!(crashed_component),
        }
    }

    /// An error if the server died or stalled during the cell, so that its verdict cannot be trusted.
    pub async fn confirm(&self, cluster: &dyn Cluster, timed_out: bool) -> Result<()> {
        let ready = || async { Ok(cluster.api().is_ready().await.then_some(())) };
        let ready = tokio::time::timeout(STALLED, kubematrix_host::poll(STALLED, ready)).await;
        if let Some(crashed_component) = cluster.crashed_component().await {
            bail!(crashed_component);
        }
        if !matches!(ready, Ok(Ok(Some(())))) {
            bail!("the API server or its etcd stopped answering");
        }
        if timed_out && self.longest_silence > STALLED {
            bail!("the API server or its etcd stalled for {} s while a time limit ran", self.longest_silence.as_secs());
        }
        Ok(())
    }

    /// Whether, on average, more than two threads were waiting for each core.
    pub fn was_overloaded(&self) -> bool {
        self.runnable.iter().sum::<u64>() > (2 * host::cores() * self.runnable.len()) as u64
    }
}
