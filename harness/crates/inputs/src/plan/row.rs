//! A row with everything that it reads. A [`LoadedRow`] is made once, before any cluster starts, and shared by its cells.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    sync::Arc,
};

use kubematrix_host::{cache::Tool, files};
use kubematrix_model::{
    Object, Origin, Platform, Profile,
    digest::digest_of,
    fault::NoVerdict,
    json::{Fields, containers_of},
    record::{Obstruction, Planned},
    version::Minor,
    workload,
};

use crate::{
    config::Row,
    manifest::files::kustomization_in,
    plan::{identity::Unrepeatable, mark},
    scenario::Scenario,
    sources::{ChartSpec, Installable, Source, load::Loaded},
};

#[derive(Clone, Default)]
pub struct LoadedRow {
    pub row: Row,
    pub sources: Vec<Arc<Installable>>,
    /// The directories of its `tools`.
    pub tools: Vec<PathBuf>,
    pub scenarios: Vec<Scenario>,
    pub samples: Vec<Object>,
    /// Its other scenarios, where the run names some.
    pub left_out: Vec<Scenario>,
    /// In the order to install them.
    pub needs: Vec<Arc<LoadedRow>>,
    /// Why something that it needs could not be fetched. Its cells say so, and the other rows still run.
    pub load_failure: Option<NoVerdict>,
    pub obstruction: Option<Obstruction>,
    pub predecessor: Option<Arc<Predecessor>>,
    /// It is no row of the config, and only holds what a platform or the other rows of an inventory supply.
    pub is_lent: bool,
    pub platform: Arc<Platform>,
    /// The versions of the run that are for its platform. `None` for all of them.
    pub minors: Option<BTreeSet<Minor>>,
    /// Of what it installs and runs, whatever its name.
    pub(super) content: String,
    /// A digest of the other files that its commands may read.
    pub(super) surroundings: Option<Result<String, Unrepeatable>>,
    /// The images whose IDs are part of `content`.
    pub(super) images_on_host: Vec<String>,
}

/// The release that a row is upgraded from.
pub struct Predecessor {
    pub loaded: LoadedRow,
    /// Its scenarios again, in the same order, with the new release for `{release}`.
    pub scenarios: Vec<Scenario>,
}

impl LoadedRow {
    pub fn plan(&self, minor: Minor) -> Planned {
        let claim_is_assumed = self.row.supports.is_none() && self.row.broken.is_none();
        Planned {
            claim_is_assumed,
            is_next: self.row.next == Some(minor),
            is_packaged: self.row.live_release.is_some()
                || self.row.install.iter().any(|it| it.value.chart().is_some_and(ChartSpec::is_packaged)),
            clusters: self.row.clusters.clone(),
            row: self.row.id.clone(),
            kubernetes: minor,
            claim: self.row.claim(minor),
        }
    }

    /// The same row on a platform. `preinstalled` is what such a cluster already has.
    pub fn on(mut self, platform: &Arc<Platform>, preinstalled: &Self) -> Self {
        (self.row.id.platform, self.platform) = (platform.name.clone(), platform.clone());
        if let Some(claims) = self.row.platform_claims.get(platform.name()) {
            (self.row.supports, self.row.broken) = claims.clone();
        }
        if !preinstalled.row.install.is_empty() {
            self.needs.insert(0, Arc::new(Self { is_lent: true, ..preinstalled.clone() }));
            self.load_failure = self.load_failure.or(preinstalled.load_failure.clone());
        }
        self.predecessor = self.predecessor.map(|from| {
            Arc::new(Predecessor {
                loaded: from.loaded.clone().on(platform, preinstalled),
                scenarios: from.scenarios.clone(),
            })
        });
        self
    }

    /// The same row with something else as one of its sources.
    pub fn with_source(mut self, index: usize, written: Box<dyn Source>, loaded: Loaded) -> Self {
        self.row.install[index].value = written;
        self.sources[index] = loaded.source;
        self.content += &loaded.digest;
        self
    }

    /// Its own samples, or if it has none and runs, the examples of its OLM bundle.
    pub fn samples_to_apply(&self) -> &[Object] {
        let examples = self.sources.iter().find_map(|source| match &**source {
            Installable::Bundle(bundle) if self.samples.is_empty() && self.row.run.is_some() => Some(&bundle.examples),
            _ => None,
        });
        examples.unwrap_or(&self.samples)
    }

    /// Whether it installs a workload that keeps running.
    pub fn has_program(&self) -> bool {
        let objects = self.sources.iter().flat_map(|source| source.preview());
        objects.filter_map(workload::workload_of).any(|workload| workload.is_long_running())
    }

    /// Where the user has written it.
    pub fn origin(&self) -> Option<Origin> {
        let of_files = || {
            let path = self.row.directory.join(self.row.install.first()?.value.paths().first()?);
            let file = [path.join("Chart.yaml"), path.clone()]
                .into_iter()
                .chain(kustomization_in(&path))
                .find(|it| it.is_file())?;
            Some(Origin { file: files::shown(&file), line: 1 })
        };
        let first_object = || Some(self.sources.first()?.preview().first()?.origin.clone());
        self.row.declared_by.as_ref().map(|(_, origin)| origin.clone()).or_else(of_files).or_else(first_object)
    }

    pub fn controllers(&self) -> Vec<String> {
        workload::controllers(&Vec::from_iter(self.sources.iter().flat_map(|source| source.preview())))
    }

    /// Has its images run as the manifests name them, if it has any to run.
    pub fn run_as_written(&mut self) {
        if self.row.run.is_none() && self.has_program() {
            self.row.run = Some(crate::config::RunSettings::as_written(&self.row.id.operator));
            self.content += "run";
        }
    }

    pub fn runs_on(&self, minor: Minor) -> bool {
        self.minors.as_ref().is_none_or(|minors| minors.contains(&minor))
    }

    pub fn scenarios_on(&self, minor: Minor) -> impl Iterator<Item = &Scenario> {
        self.scenarios.iter().filter(move |scenario| scenario.applies_to(minor) && scenario.upgrades_on(minor) == 0)
    }

    /// The scenarios that upgrade a cluster of this minor. Each has a cluster of its own.
    pub fn upgrades_on(&self, minor: Minor) -> impl Iterator<Item = &Scenario> {
        self.scenarios.iter().filter(move |scenario| scenario.applies_to(minor) && scenario.upgrades_on(minor) > 0)
    }

    pub fn gates(&self, minor: Minor) -> BTreeMap<String, bool> {
        self.platform
            .feature_gates
            .clone()
            .into_iter()
            .chain(self.installs().flat_map(|it| it.row.gates(minor)))
            .collect()
    }

    /// The rows to install, in order: those that it needs, and then this one.
    pub fn installs(&self) -> impl Iterator<Item = &Self> {
        self.needs.iter().map(Arc::as_ref).chain([self])
    }

    /// The directories of its tools, and then those of the rows that it needs.
    pub fn all_tools(&self) -> Vec<PathBuf> {
        self.tools.iter().chain(self.needs.iter().flat_map(|need| &need.tools)).cloned().collect()
    }

    /// The Helm that its steps get: the one that installs its charts.
    pub fn helm(&self) -> Tool {
        let is_helm_4 = self.row.install.iter().any(|it| it.value.chart().is_some_and(|chart| chart.is_helm_4));
        if is_helm_4 { Tool::Helm4 } else { Tool::Helm }
    }

    /// The releases that it is upgraded from, the latest first.
    pub fn predecessors(&self) -> impl Iterator<Item = &Predecessor> {
        std::iter::successors(self.predecessor.as_deref(), |from| from.loaded.predecessor.as_deref())
    }

    pub fn profile(&self, minor: Minor) -> Profile {
        if self.row.run.is_some() || self.scenarios_on(minor).next().is_some() { Profile::Full } else { Profile::Bare }
    }

    /// Roughly how many seconds a cell takes in a cluster that is ready.
    pub fn estimate(&self, minor: Minor) -> f64 {
        let installing: f64 = self.installs().flat_map(|it| &it.sources).map(|source| source.estimated_seconds()).sum();
        let upgrades = self.upgrades_on(minor).count() * 15 + self.predecessors().count() * 8;
        0.1 + installing
            + (self.scenarios_on(minor).count() + 4 * usize::from(self.row.run.is_some()) + upgrades) as f64
    }

    /// Equal for two rows that install and run the same things.
    pub fn content(&self) -> String {
        self.installs().map(|it| it.content.as_str()).collect()
    }

    /// Changes when any input that we read does.
    pub fn digest(&self) -> String {
        let mut inputs = String::from_iter(self.scenarios.iter().map(|scenario| scenario.digest.as_str()));
        inputs.extend(self.samples.iter().map(|sample| sample.body.to_string()));
        for Self { row, content, surroundings, sources, .. } in self.installs() {
            // Findings name the files that objects were read from.
            inputs.extend(
                sources.iter().filter_map(|source| source.objects()).flatten().map(|object| object.origin.to_string()),
            );
            let charts = Vec::from_iter(row.install.iter().filter_map(|source| source.value.chart()));
            inputs += &format!(
                "{} {content} {surroundings:?} {:?} {} {charts:?}",
                row.settings,
                (&row.namespace, row.apply, row.controller, &row.obstacles),
                row.is_inventory
            );
        }
        inputs.extend(self.predecessor.iter().map(|from| from.loaded.digest()));
        digest_of(inputs.as_bytes())
    }

    /// Why [`LoadedRow::digest`] does not cover all that a cell depends on. `has_nodes` is whether real nodes run its Pods.
    pub fn unrepeatable(&self, minor: Minor, has_nodes: bool) -> Option<Unrepeatable> {
        if self.platform.commands.is_some() {
            return Some(Unrepeatable::ExternalCluster);
        }
        let releases = || [self].into_iter().chain(self.predecessors().map(|from| &from.loaded));
        let rows = || releases().flat_map(Self::installs);
        let scenarios = || releases().flat_map(|it| &it.scenarios).filter(|it| it.applies_to(minor));
        if scenarios().any(Scenario::runs_scripts) {
            return Some(Unrepeatable::Script);
        }
        let runs_every_image = has_nodes && (self.profile(minor) == Profile::Full || self.predecessor.is_some());
        let runs_images = |it: &&Self| runs_every_image || it.row.run.as_ref().is_some_and(|run| run.runs_images());
        let is_movable =
            |image: &str| !image.contains('@') && !rows().any(|it| it.images_on_host.iter().any(|it| it == image));
        let of_steps = scenarios().flat_map(Scenario::objects).filter(|_| runs_every_image);
        let mut images = Vec::from_iter(of_steps.flat_map(images_of));
        rows().filter(runs_images).for_each(|it| images.extend(it.images()));
        if images.into_iter().any(is_movable) {
            return Some(Unrepeatable::MovableImage);
        }
        rows().find_map(|it| it.surroundings.clone()?.err())
    }

    /// The images that its manifests name, with `run.image` in place of the operator's.
    pub fn images(&self) -> Vec<&str> {
        let objects = Vec::from_iter(self.sources.iter().flat_map(|source| source.preview()));
        let mut images = Vec::from_iter(objects.iter().copied().flat_map(images_of));
        if let Some((run, image)) = self.row.run.as_ref().and_then(|run| Some((run, run.image.as_ref()?))) {
            let replaced = objects.iter().find_map(|object| mark::operator_image(run, std::slice::from_ref(object)));
            images.retain(|it| Some(*it) != replaced.as_deref());
            images.push(image);
        }
        images
    }
}

fn images_of(object: &Object) -> impl Iterator<Item = &str> {
    workload::pod_template(object).into_iter().flat_map(containers_of).map(|container| container.text("/image"))
}
