//! The [`Driver`], which holds the state of one cell. Each phase of a plan is one of its methods, in a file of its own.

use std::{collections::BTreeSet, sync::Arc};

use anyhow::Result;
use kubematrix_cluster::{Cluster, Spec};
use kubematrix_host::{
    cache::Cache,
    process::scratch::{Directory, Scratch},
};
use kubematrix_inputs::plan::cell::CellPlan;
use kubematrix_model::{
    Object, Role, Workload,
    timeline::{Seconds, SkipReason, Submission},
};

use crate::{
    Recorder,
    install::{
        Installation,
        apply::{Applier, Kubectl},
        certificates::Issuer,
    },
    stored::Stored,
    supervisor::Supervisor,
    webhooks::WebhookProber,
};

/// A clean cluster, and what is needed to work in it.
#[derive(Clone, Copy)]
pub struct Workplace<'a> {
    pub cluster: &'a dyn Cluster,
    pub spec: &'a Spec,
    pub cache: &'a Arc<Cache>,
    pub scratch: &'a Scratch,
    pub recorder: &'a Recorder,
}

pub struct Driver<'a> {
    pub plan: &'a CellPlan<'a>,
    pub place: Workplace<'a>,
    pub supervisor: &'a Supervisor<'a>,
    pub applier: Applier,
    pub directory: Directory,
    pub webhooks: WebhookProber,
    pub installed: InstalledRows,
    pub progress: ScenarioProgress,
}

/// What the rows have put in the cluster so far.
#[derive(Default)]
pub struct InstalledRows {
    /// `None` once cert-manager itself runs.
    pub issuer: Option<Issuer>,
    /// The images that were copied to the nodes.
    pub loaded_images: BTreeSet<String>,
    pub workloads: Vec<InstalledWorkload>,
    /// The latest install of the row under test, and the objects of the rows that it needs.
    pub own: Installation,
    pub needed: Vec<Object>,
    /// What the cluster held when an upgrade began, until it has been compared.
    pub before_upgrade: Vec<Stored>,
}

/// A workload that some row has put in the cluster.
#[derive(Clone)]
pub struct InstalledWorkload {
    pub row: String,
    pub role: Role,
    pub workload: Workload,
    pub namespace: String,
    pub service_account: String,
    /// Its path in the API.
    pub path: String,
    /// Its row runs, and this workload is meant to run with it.
    pub is_meant_to_run: bool,
    /// The cell cannot be judged without it.
    pub is_operator: bool,
}

/// How far the scenarios have got.
#[derive(Default)]
pub struct ScenarioProgress {
    /// What they have made and left for a later phase.
    pub kept: Vec<Submission>,
    /// Why those from here on are not played.
    pub halted: Option<SkipReason>,
    /// The names of those in which a step did not hold.
    pub failed: BTreeSet<String>,
    /// When each began.
    pub beginnings: Vec<Seconds>,
}

impl ScenarioProgress {
    pub fn is_going_well(&self) -> bool {
        self.halted.is_none() && self.failed.is_empty()
    }
}

impl<'a> Driver<'a> {
    pub fn new(plan: &'a CellPlan<'a>, place: Workplace<'a>, supervisor: &'a Supervisor<'a>) -> Result<Self> {
        let api = place.cluster.api();
        let directory = place.scratch.directory("cell")?;
        let kubectl = Kubectl {
            cache: place.cache.clone(),
            minor: place.spec.column.minor(),
            kubeconfig: place.cluster.kubeconfig().to_owned(),
            directory: directory.to_owned(),
        };
        Ok(Self {
            plan,
            place,
            supervisor,
            applier: Applier::new(api, kubectl),
            directory,
            webhooks: WebhookProber::default(),
            installed: InstalledRows {
                issuer: Some(Issuer::new(api.authority().to_owned())?),
                ..InstalledRows::default()
            },
            progress: ScenarioProgress::default(),
        })
    }
}
