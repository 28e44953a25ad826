//! A Helm [`Release`] with its user's values, and the [`Edition`]s that it could be changed to.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Context, Result};
use kubematrix_host::{process::scratch::Directory, yaml};
use kubematrix_inputs::{
    candidates::{ChartFolder, ChartRepository, History, Published},
    config::{ApplyMode, Located, format::Controller},
    plan::{row::LoadedRow, secrets},
    sources::{
        Chart, ChartSpec, Installable, Source,
        load::{Loader, Site},
    },
};
use kubematrix_model::{apis, json::Fields, prose::some_of, redact::Secrets};

/// So many of the oldest later versions are all candidates. Beyond them, only the newest patch of each minor is.
pub const MOST_PATCHES: usize = 300;
pub const MOST_VERSIONS: usize = 500;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Edition {
    /// An index into the release's `later` versions. `None` for the chart that is installed.
    pub version: Option<usize>,
    /// Over the user's values.
    pub set: Vec<String>,
}

pub struct Release<'a> {
    pub loaded: &'a LoadedRow,
    loader: &'a Loader<'a>,
    /// Which of the row's sources the chart is.
    source: usize,
    /// As the user or the cluster names it.
    pub written: &'a ChartSpec,
    /// The installed chart, from files on this host.
    installed: ChartSpec,
    pub history: Option<History>,
    /// Whether the history has the version that is installed.
    pub is_published: bool,
    /// The candidates among the history's versions, oldest first.
    later: Vec<usize>,
    /// The APIs of the CRDs that it uses today.
    pub custom_apis: Vec<String>,
    /// What kept some versions from being searched.
    pub notes: Vec<String>,
    files: Directory,
}

fn chart_source(loaded: &LoadedRow) -> Option<(usize, &ChartSpec)> {
    let live = loaded.row.live_release.as_ref().map(|live| (0, &live.chart));
    live.or_else(|| loaded.row.install.iter().enumerate().find_map(|(index, it)| Some((index, it.value.chart()?))))
}

/// The repository that a source names, and the chart's name there.
fn named_place(chart: &ChartSpec) -> Option<(ChartRepository, &str)> {
    match &chart.repo {
        Some(url) => Some((ChartRepository::at(url), &chart.chart)),
        None => {
            let (folder, name) = chart.chart.rsplit_once('/').filter(|_| chart.chart.starts_with("oci://"))?;
            Some((ChartRepository::at(folder), name.split([':', '@']).next()?))
        }
    }
}

impl<'a> Release<'a> {
    pub fn is_in(loaded: &LoadedRow) -> bool {
        chart_source(loaded).is_some()
    }

    /// Every one of its values counts as a secret, since a chart or a server may quote it.
    pub fn secrets_of(loaded: &LoadedRow) -> Secrets {
        let mut found = secrets::in_row(loaded);
        if let Some(live) = &loaded.row.live_release {
            found.extend(&live.chart.clone().boxed().secrets(Path::new("")));
            let documents = yaml::documents(live.chart.values_yaml.as_deref().unwrap_or_default(), "");
            documents.unwrap_or_default().iter().for_each(|(_, values)| found.learn_every_value("", values));
        }
        found
    }

    /// `repositories` are those to ask before and after the ones that the cluster names.
    pub async fn of(
        loaded: &'a LoadedRow,
        loader: &'a Loader<'a>,
        repositories: [&[ChartRepository]; 2],
    ) -> Result<Self> {
        let (source, written) = chart_source(loaded).context("it has no chart")?;
        let objects =
            loaded.sources.iter().flat_map(|it| it.preview()).filter(|it| !apis::is_built_in(it.api_version()));
        let custom_apis =
            objects.flat_map(|it| [it.api_version().to_owned(), format!("{}/{}", it.api_version(), it.kind())]);
        let mut release = Self {
            loaded,
            loader,
            source,
            written,
            installed: written.clone(),
            history: None,
            is_published: false,
            later: Vec::new(),
            custom_apis: Vec::from_iter(BTreeSet::from_iter(custom_apis)),
            notes: Vec::new(),
            files: loader.scratch.directory("candidates")?,
        };
        let own = release.open_installed()?;
        let version = own.as_ref().map(|it| it.metadata().text("/version").to_owned()).or(written.version.clone());
        let version = semver::Version::parse(version.unwrap_or_default().trim_start_matches('v'));
        match version {
            Ok(version) => release.find_history(own.as_ref(), &version, repositories).await?,
            Err(_) => release.notes.push("its chart has no semantic version, so none can be called later".to_owned()),
        }
        Ok(release)
    }

    /// Points `installed` at the chart's files, unless the cluster has none.
    fn open_installed(&mut self) -> Result<Option<ChartFolder>> {
        let shown = |path: &Path| path.display().to_string();
        if let Installable::Chart(chart) = &*self.loaded.sources[self.source] {
            let values = chart.values.iter().map(|file| shown(file)).collect();
            self.installed =
                ChartSpec { values, values_yaml: None, chart_values: Vec::new(), ..self.with_files(&chart.path) };
        } else if let Some(live) = self.loaded.row.live_release.as_ref().filter(|it| it.stored_chart.is_object()) {
            live.write_stored_chart(&self.files.join("stored"))?;
            self.installed = self.with_files(&self.files.join("stored"));
        } else {
            return Ok(None);
        }
        ChartFolder::of(Path::new(&self.installed.chart), self.loader.scratch).map(Some)
    }

    fn with_files(&self, chart: &Path) -> ChartSpec {
        ChartSpec { chart: chart.display().to_string(), repo: None, version: None, ..self.written.clone() }
    }

    async fn find_history(
        &mut self,
        own: Option<&ChartFolder>,
        version: &semver::Version,
        [named, users]: [&[ChartRepository]; 2],
    ) -> Result<()> {
        let own_name = own.map_or(self.written.chart.clone(), |it| it.metadata().text("/name").to_owned());
        let of_cluster =
            self.loaded.row.live_release.iter().flat_map(|it| &it.repositories).map(|url| ChartRepository::at(url));
        let beside = self.written.chart.rsplit_once('/').filter(|_| self.written.chart.starts_with("http"));
        let (places, name): (Vec<_>, &str) = match named_place(self.written) {
            Some((repository, name)) => (vec![repository], name),
            // A chart among the user's files is theirs, unless they say where it comes from.
            None if self.loaded.row.live_release.is_none() && !self.written.is_packaged() => {
                (named.to_vec(), &own_name)
            }
            None => {
                let beside = beside.map(|(folder, _)| ChartRepository::at(folder));
                (
                    named.iter().cloned().chain(beside).chain(of_cluster).chain(users.iter().cloned()).collect(),
                    &own_name,
                )
            }
        };
        let mut misses = Vec::new();
        for repository in &places {
            match self.take_history(repository, name, own, version).await {
                Ok(true) => return Ok(()),
                Ok(false) => {}
                Err(why) if named.contains(repository) && places.len() > 1 => {
                    self.loader.cache.note(format!("--chart-repo {repository} is of no use for {name}: {why:#}"));
                }
                Err(why) => misses.push(format!("{repository}: {why:#}")),
            }
        }
        if self.loaded.row.live_release.is_some() || !places.is_empty() {
            let misses = if misses.is_empty() { String::new() } else { format!(" ({})", some_of(&misses, 3)) };
            self.notes.push(format!("no later version was searched, as the chart {name} was not found{misses}; --chart-repo names another place to look"));
        }
        Ok(())
    }

    /// Returns whether the repository has this version of the chart, or a later one.
    async fn take_history(
        &mut self,
        repository: &ChartRepository,
        name: &str,
        own: Option<&ChartFolder>,
        version: &semver::Version,
    ) -> Result<bool> {
        let history = History::read(self.loader, repository, name).await?;
        let Some(nearest) = history.versions.iter().find(|it| it.version.cmp_precedence(version).is_ge()) else {
            return Ok(false);
        };
        let archive = history.fetch(self.loader, nearest, &self.files).await?;
        let published = ChartFolder::of(&archive, self.loader.scratch)?;
        if named_place(self.written).is_none() && own.is_some_and(|own| !own.is_same_chart_as(&published)) {
            std::fs::remove_file(archive)?;
            anyhow::bail!("its {name} {} is another chart of that name", nearest.written);
        }
        self.is_published = nearest.version.cmp_precedence(version).is_eq();
        // A stored chart lacks its dependencies and its values schema.
        if self.is_published && self.loaded.row.live_release.is_some() {
            self.installed = self.with_files(&archive);
        }
        let is_later = |it: &Published| it.version.pre.is_empty() && it.version.cmp_precedence(version).is_gt();
        let later = Vec::from_iter((0..history.versions.len()).filter(|index| is_later(&history.versions[*index])));
        let series = |index: &usize| (history.versions[*index].version.major, history.versions[*index].version.minor);
        let (all, rest) = later.split_at(later.len().min(MOST_PATCHES));
        let newest_patches = rest.chunk_by(|a, b| series(a) == series(b)).filter_map(<[usize]>::last);
        self.later = all.iter().chain(newest_patches).take(MOST_VERSIONS - 1).chain(later.last()).copied().collect();
        self.later.dedup();
        self.history = Some(history);
        Ok(true)
    }

    pub fn later_versions(&self) -> usize {
        self.later.len()
    }

    pub fn published(&self, edition: &Edition) -> Option<&Published> {
        Some(&self.history.as_ref()?.versions[self.later[edition.version?]])
    }

    /// The chart's version.
    pub fn version(&self, edition: &Edition) -> &str {
        let installed = self.history.as_ref().filter(|_| self.is_published).and_then(|history| {
            let bare = |it: &str| it.trim_start_matches('v').split('+').next().map(str::to_owned);
            history.versions.iter().find(|it| bare(&it.written) == bare(&self.loaded.row.id.release))
        });
        self.published(edition).or(installed).map_or(&self.loaded.row.id.release, |it| &it.written)
    }

    async fn spec(&self, edition: &Edition) -> Result<ChartSpec> {
        let mut spec = match self.history.as_ref().zip(self.published(edition)) {
            Some((history, published)) => self.with_files(&history.fetch(self.loader, published, &self.files).await?),
            None => self.installed.clone(),
        };
        spec.set.extend_from_slice(&edition.set);
        Ok(spec)
    }

    /// Ready to be rendered.
    pub async fn chart(&self, edition: &Edition) -> Result<Chart> {
        let row = &self.loaded.row;
        let site = Site { entry: &Located::nowhere(()), base: &row.directory, namespace: row.namespace() };
        Ok(self.spec(edition).await?.open(self.loader, &site).await?.0)
    }

    pub fn folder(&self, chart: &Chart) -> Result<ChartFolder> {
        ChartFolder::of(&chart.path, self.loader.scratch)
    }

    /// Ready to be installed, with all that the row borrows today.
    pub async fn row(&self, edition: &Edition) -> Result<LoadedRow> {
        let (spec, row) = (self.spec(edition).await?, &self.loaded.row);
        let source = Located::nowhere(spec.boxed());
        let chart =
            source.load(self.loader, &row.directory, row.namespace()).await.map_err(|why| anyhow::anyhow!("{why}"))?;
        let mut loaded = self.loaded.clone().with_source(self.source, source.value, chart);
        loaded.row.id.release = self.version(edition).to_owned();
        loaded.row.id.variant = edition.set.last().cloned();
        (loaded.row.run, loaded.row.obstacles) = (None, Vec::new());
        if row.live_release.is_some() && self.written.is_rendered_only {
            (loaded.row.controller, loaded.row.apply) = (Some(Controller::ArgoCd), ApplyMode::ClientSide);
        }
        Ok(loaded)
    }
}
