//! A clean cluster for each cell. A [`ClusterSlot`] keeps one cluster between cells, and resets or replaces it.

use std::{sync::Arc, time::Duration};

use anyhow::{Context as _, Result};
use kubematrix_cluster::{Cluster, Spec};
use kubematrix_model::version::Version;

use crate::runner::Context;

const RESET_LIMIT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct ClusterSlot {
    used: Option<(Spec, Box<dyn Cluster>)>,
    /// Its cluster was started ahead of time, and no cell has had it.
    is_new: bool,
}

impl ClusterSlot {
    /// With the cluster that a row of plain manifests gets. A failure is left for the cell that needs such a cluster.
    pub async fn started_ahead(context: Arc<Context>, version: Version) -> Self {
        let Ok(job) = context.prepare(Arc::default(), version).await else { return Self::default() };
        let cluster = context.provider(job.spec.provider).start(&job.spec).await.ok();
        Self { used: cluster.map(|cluster| (job.spec, cluster)), is_new: true }
    }

    pub fn spec(&self) -> Option<&Spec> {
        self.used.as_ref().map(|(spec, _)| spec)
    }

    /// A clean cluster, and a note on whether it was started or reset. It is reset now and not after each cell, so that
    /// the last cell costs no reset.
    pub async fn lease(&mut self, context: &Context, spec: &Spec) -> Result<(&dyn Cluster, String)> {
        let mut history = "started for this cell".to_owned();
        let mut is_clean = std::mem::take(&mut self.is_new) && self.spec() == Some(spec);
        if let Some((_, cluster)) = self.used.as_mut().filter(|(held, cluster)| {
            !is_clean && held == spec && cluster.capabilities().can_reset && !context.options.fresh
        }) {
            match tokio::time::timeout(RESET_LIMIT, cluster.reset()).await.context("its reset took too long").flatten()
            {
                Ok(()) => (is_clean, history) = (true, "reset after another cell".to_owned()),
                Err(doubt) => history += &format!(", in place of one that could not be reset: {doubt:#}"),
            }
        }
        if !is_clean {
            self.vacate(context).await;
            self.used = Some((spec.clone(), context.provider(spec.provider).start(spec).await?));
        }
        Ok((self.used.as_ref().context("a cluster went missing")?.1.as_ref(), history))
    }

    pub async fn vacate(&mut self, context: &Context) {
        if let Some((_, cluster)) = self.used.take() {
            context.stop(cluster).await;
        }
    }
}
