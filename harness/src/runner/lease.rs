//! A clean cluster for each cell. A [`ClusterSlot`] keeps its cluster between cells, and resets or replaces it.

use std::{sync::Arc, time::Duration};

use anyhow::{Context as _, Result};
use kubematrix_cluster::{Cluster, Spec, local::ALLOWANCE};
use kubematrix_host::os::host;
use kubematrix_model::version::Version;

use crate::runner::Context;

const RESET_LIMIT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct ClusterSlot {
    used: Option<(Spec, Box<dyn Cluster>)>,
    /// One that differs only in its profile. A row that is judged as manifests has its upgrades tried with controllers.
    aside: Option<(Spec, Box<dyn Cluster>)>,
    /// Its cluster was started ahead of time, and no cell has had it.
    is_new: bool,
}

impl ClusterSlot {
    /// With the cluster that a row of plain manifests gets. A failure is left for the cell that needs such a cluster.
    pub async fn started_ahead(context: Arc<Context>, version: Version) -> Self {
        let Ok(job) = context.prepare(Arc::default(), version).await else { return Self::default() };
        let cluster = context.provider(job.spec.provider).start(&job.spec).await.ok();
        Self { used: cluster.map(|cluster| (job.spec, cluster)), aside: None, is_new: true }
    }

    pub fn spec(&self) -> Option<&Spec> {
        self.used.as_ref().map(|(spec, _)| spec)
    }

    /// Takes up the cluster that was set aside, if it is made to this spec.
    pub fn turn_to(&mut self, spec: &Spec) {
        if self.aside.as_ref().is_some_and(|(held, _)| held == spec) {
            std::mem::swap(&mut self.used, &mut self.aside);
        }
    }

    fn can_set_aside(&self, context: &Context, wanted: &Spec) -> bool {
        let is_sibling = |held: &Spec| held != wanted && Spec { profile: wanted.profile, ..held.clone() } == *wanted;
        let has_room = || host::available_memory().is_some_and(|bytes| bytes > 2 * ALLOWANCE.bytes);
        self.aside.is_none() && !context.options.fresh && self.spec().is_some_and(is_sibling) && has_room()
    }

    /// A clean cluster, and a note on whether it was started or reset. It is reset now and not after each cell, so that
    /// the last cell costs no reset.
    pub async fn lease(&mut self, context: &Context, spec: &Spec) -> Result<(&dyn Cluster, String)> {
        self.turn_to(spec);
        if self.can_set_aside(context, spec) {
            self.aside = self.used.take();
        }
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
            let sibling = self.aside.take_if(|(held, _)| held.column == spec.column);
            self.vacate(context).await;
            self.aside = sibling;
            self.used = Some((spec.clone(), context.provider(spec.provider).start(spec).await?));
        }
        Ok((self.used.as_ref().context("a cluster went missing")?.1.as_ref(), history))
    }

    pub async fn vacate(&mut self, context: &Context) {
        for (_, cluster) in [self.used.take(), self.aside.take()].into_iter().flatten() {
            context.stop(cluster).await;
        }
    }
}
