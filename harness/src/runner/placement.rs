//! Where a cell runs: the provider that proves the most on this host. This is the only place that picks one by name.

use std::sync::{Arc, PoisonError};

use anyhow::{Result, bail};
use kubematrix_cluster::{BootFailure, Provider, Spec, external::External, sandbox, traits};
use kubematrix_host::{engine, process::scratch};
use kubematrix_inputs::{
    plan::{cell::Environment, row::LoadedRow},
    scenario::Scenario,
};
use kubematrix_model::{
    Column, Platform, Profile,
    digest::digest_of,
    fault::{NoVerdict, Unavailable},
    record::{Cell, ProviderName},
    version::{Minor, Version},
};

use crate::runner::{Context, Update, job::Job};

impl Context {
    pub fn provider(&self, name: ProviderName) -> &dyn Provider {
        match name {
            ProviderName::Local => &self.providers.local,
            ProviderName::Kind => &self.providers.kind,
            ProviderName::External => &*self.providers.external,
        }
    }

    /// It outlives the run, so that a cluster can be given back after an interrupt.
    pub fn borrowed_clusters(&self) -> Arc<External> {
        self.providers.external.clone()
    }

    /// Has the provider get ready for a column, if it can make a cluster of this platform.
    async fn prepare_provider(&self, spec: &Spec, column: &Column) -> Result<String> {
        if spec.platform.commands.is_some() && self.providers.chosen.is_some() {
            bail!(Unavailable(format!(
                "`up` makes the clusters of {}, and --provider rules that out",
                spec.platform.name()
            )));
        }
        let provider = self.provider(spec.provider);
        if let Some(what) = traits::unavailable_on(&spec.platform, column.minor()).or(provider.unavailable_trait(spec))
        {
            bail!(Unavailable(format!("the platform {} cannot be imitated here: {what}", spec.platform.name())));
        }
        provider.prepare(column).await
    }

    /// Fails if `--provider` names one that this host cannot use at all.
    pub async fn check_chosen_provider(chosen: Option<ProviderName>) -> Result<()> {
        if chosen == Some(ProviderName::Kind) {
            let advice = "start Docker or Podman, or use --provider local";
            engine::find().await.map_err(|reason| anyhow::anyhow!("--provider kind: {reason}; {advice}"))?;
        }
        Ok(())
    }

    /// Downloads the servers of a version, so that a later run needs no network.
    pub async fn fetch_servers(&self, version: Version) -> Result<String> {
        self.providers.local.prepare(&Column::new(version, &Platform::default())).await
    }

    /// Gets the cell's server. A cell that cannot run comes back finished.
    pub async fn prepare(&self, loaded: Arc<LoadedRow>, version: Version) -> Result<Job, Box<Cell>> {
        let (minor, providers) = (version.minor, self.providers.candidates(&loaded, version.minor));
        let (column, profile, gates) =
            (Column::new(version, &loaded.platform), loaded.profile(minor), loaded.gates(minor));
        let spec = Spec { provider: providers[0], column, platform: loaded.platform.clone(), profile, gates };
        let mut job = Job { plan: loaded.plan(minor), loaded, spec, inputs: String::new(), unrepeatable: None };
        if let Some(failure) = job.loaded.load_failure.clone() {
            return Err(job.without_verdict(failure).into());
        }
        let mut reasons = Vec::new();
        for &provider in &providers {
            job.spec.provider = provider;
            match self.prepare_provider(&job.spec, &job.spec.column).await.map_err(NoVerdict::from) {
                Ok(server) => return Ok(self.identified(job, &server).await),
                // Without Docker or Podman nobody expects kind, so the reason does not mention it.
                Err(_) if provider == ProviderName::Kind && providers.len() > 1 && engine::find().await.is_err() => {}
                Err(NoVerdict::Unavailable(reason)) => reasons.push((provider, reason)),
                Err(ours) => return Err(job.without_verdict(ours).into()),
            }
        }
        job.spec.provider = reasons.first().map_or(job.spec.provider, |(provider, _)| *provider);
        reasons.dedup_by(|a, b| a.1 == b.1);
        let reason = kubematrix_model::prose::join(reasons.iter().map(|(_, reason)| reason), "; and ");
        Err(job.without_verdict(NoVerdict::Unavailable(reason)).into())
    }

    /// Why an earlier cell gave up on this kind of cluster. One failed boot is enough, as each takes minutes.
    pub fn known_boot_failure(&self, spec: &Spec) -> Option<BootFailure> {
        let unbootable = self.providers.unbootable.lock().unwrap_or_else(PoisonError::into_inner);
        unbootable.get(&spec.column).filter(|_| spec.provider == ProviderName::Kind).cloned()
    }

    /// The same job on the local provider, if `auto` put it on kind and `local` has its version.
    pub async fn fall_back(&self, job: &Job, failure: &BootFailure) -> Option<Job> {
        if self.providers.chosen.is_some() || job.spec.provider != ProviderName::Kind {
            return None;
        }
        let (column, profile) = (&job.spec.column, job.loaded.profile(job.plan.kubernetes));
        let server = self.providers.local.prepare(column).await.ok()?;
        let unbootable = &self.providers.unbootable;
        if unbootable.lock().unwrap_or_else(PoisonError::into_inner).insert(column.clone(), failure.clone()).is_none() {
            self.emit(Update::Note(format!("{} runs on the local provider, because {failure}", column.minor())));
        }
        let spec = Spec { provider: ProviderName::Local, profile, ..job.spec.clone() };
        Some(self.identified(Job { spec, ..job.clone() }, &server).await)
    }

    /// Adds the digest of all that the result depends on.
    async fn identified(&self, mut job: Job, server: &str) -> Job {
        let (loaded, minor) = (&job.loaded, job.plan.kubernetes);
        let environment = self.environment(loaded, job.spec.provider).await;
        // Real nodes come with a whole control plane, so one cluster serves every cell.
        if environment.capabilities.runs_pods {
            job.spec.profile = Profile::Full;
        }
        let (harness, Spec { provider, gates, .. }) = (scratch::executable_identity(), &job.spec);
        let mut inputs = format!("{harness} {} {provider} {server} {gates:?} {}", job.plan, loaded.digest());
        inputs.extend(loaded.platform.name.as_ref().map(|_| format!(" {:?}", loaded.platform)));
        inputs.extend(loaded.predecessor.iter().map(|_| format!(" {:?}", loaded.row.upgrade_claim(minor))));
        for scenario in loaded.upgrades_on(minor) {
            let claim = loaded.row.claim(Minor(minor.0 + scenario.upgrades_on(minor)));
            let servers = self.prepare_cluster_upgrade(&job.spec, scenario).await.ok().map(|(_, servers)| servers);
            inputs += &format!(" {servers:?} {claim:?}");
        }
        inputs += &format!(" {} {}", environment.no_images.is_some(), environment.no_sandbox.is_some());
        job.unrepeatable = loaded.unrepeatable(minor, environment.capabilities.runs_pods);
        job.inputs = digest_of(inputs.as_bytes());
        job
    }

    /// The cluster that a scenario's upgrades start from, and every server that they pass through.
    pub async fn prepare_cluster_upgrade(&self, cell: &Spec, scenario: &Scenario) -> Result<(Spec, Vec<String>)> {
        let allowed = self.providers.chosen.map_or(vec![cell.provider, ProviderName::Local], |chosen| vec![chosen]);
        let allowed = if cell.platform.commands.is_some() { Vec::new() } else { allowed };
        let provider = allowed.into_iter().find(|provider| self.provider(*provider).capabilities().can_upgrade);
        let provider =
            provider.ok_or_else(|| Unavailable("only the local provider can upgrade a cluster".to_owned()))?;
        let mut servers = vec![self.provider(provider).prepare(&cell.column).await?];
        for minors in 1..=scenario.upgrades_on(cell.column.minor()) {
            servers.push(self.provider(provider).prepare(&cell.column.later(minors)).await?);
        }
        Ok((Spec { provider, profile: Profile::Full, ..cell.clone() }, servers))
    }

    /// Why the stand-in node can run images neither with bubblewrap nor with an engine.
    pub async fn why_no_images(&self) -> Option<String> {
        let without_engine = sandbox::bubblewrap::find(&self.cache, self.scratch.path()).await.err()?;
        Some(format!("{without_engine}, and {}", engine::find().await.err()?))
    }

    /// The host is asked only about what these rows could use, as each answer takes a process to find.
    pub async fn environment(&self, loaded: &LoadedRow, provider: ProviderName) -> Environment {
        let capabilities = self.provider(provider).capabilities();
        let rows = loaded.installs().chain(loaded.predecessors().flat_map(|from| from.loaded.installs()));
        let runs = Vec::from_iter(rows.filter_map(|it| it.row.run.as_ref()).filter(|_| !capabilities.runs_pods));
        let mut environment = Environment { capabilities, no_images: None, no_sandbox: None };
        if runs.iter().any(|run| run.runs_images()) {
            environment.no_images = self.why_no_images().await;
        }
        if runs.iter().any(|run| run.has_commands()) {
            environment.no_sandbox = sandbox::unavailable_reason(self.scratch.path()).await.map(str::to_owned);
        }
        environment
    }
}
