//! Reading, fetching and building all that a config's rows name. The [`RowLoader`] does each row once.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use anyhow::Result;
use kubematrix_model::{
    fault::{BadInput, NoVerdict, Unavailable},
    record::Obstruction,
};

use crate::{
    config::Row,
    plan::{
        build,
        build::Builds,
        identity,
        identity::Identities,
        row::{LoadedRow, Predecessor},
        selection,
    },
    scenario,
    scenario::Scenario,
    sources::{
        Installable,
        load::{LoadError, Loader},
    },
};

pub struct RowLoader<'a, 'l> {
    rows: &'a [Row],
    loader: &'a mut Loader<'l>,
    builds: Builds,
    identities: Identities,
    loaded: HashMap<usize, Arc<LoadedRow>>,
    pub problems: BadInput,
}

impl<'a, 'l> RowLoader<'a, 'l> {
    pub fn new(rows: &'a [Row], loader: &'a mut Loader<'l>) -> Self {
        Self {
            rows,
            loader,
            builds: Builds::default(),
            identities: Identities::default(),
            loaded: HashMap::new(),
            problems: BadInput::default(),
        }
    }

    /// The row at `index` with all that it needs. What is wrong with its files is added to `problems`.
    pub async fn load(&mut self, index: usize) -> LoadedRow {
        self.with_predecessors(index, &mut Vec::new()).await
    }

    /// `later` are the releases that lead back to this one. A downgrade that is tested too makes the chain a circle.
    async fn with_predecessors(&mut self, index: usize, later: &mut Vec<usize>) -> LoadedRow {
        let mut loaded = self.with_needs(index).await;
        later.push(index);
        if let Some(from) = self.rows[index].upgrade_from.filter(|from| !later.contains(from)) {
            let old = Box::pin(self.with_predecessors(from, later)).await;
            let again = old.scenarios.iter().map(|it| scenario::load::load(&it.file, &loaded.row.id.release));
            let scenarios = again.filter_map(|scenario| self.problems.keep(scenario)).collect();
            loaded.predecessor = Some(Arc::new(Predecessor { loaded: old, scenarios }));
        }
        loaded
    }

    async fn with_needs(&mut self, index: usize) -> LoadedRow {
        let mut loaded = Arc::unwrap_or_clone(self.alone(index).await);
        for &need in &self.rows[index].needs {
            let need = self.alone(need).await;
            loaded.load_failure = loaded.load_failure.or(need.load_failure.clone());
            loaded.needs.push(need);
        }
        loaded.scenarios = self.scenarios(&self.rows[index]);
        if loaded.load_failure.is_none() {
            for written in &loaded.row.samples {
                let samples = self.loader.samples(written, &loaded.row.directory);
                loaded.samples.extend(self.problems.keep(samples).unwrap_or_default());
            }
            // Examples often show one object in several forms.
            let mut seen = HashSet::new();
            loaded.samples.retain(|sample| seen.insert(sample.reference().to_string()));
        }
        loaded
    }

    async fn alone(&mut self, index: usize) -> Arc<LoadedRow> {
        if let Some(loaded) = self.loaded.get(&index) {
            return loaded.clone();
        }
        let mut loaded = LoadedRow { row: self.rows[index].clone(), ..LoadedRow::default() };
        // `prepare` may make the manifests too, so they are only read once it has worked.
        let failures = match self.prepare(&mut loaded).await {
            Ok(()) => self.read_sources(&mut loaded).await,
            Err(error) => vec![error.into()],
        };
        // One application that cannot be read must not keep the others from being judged. Nor is it the user's mistake
        // if a GitOps object named it.
        let is_tolerated = loaded.row.is_inventory
            && (self.rows.len() > 1 || loaded.row.controller.is_some() || self.loader.is_for_a_gate);
        for failure in failures {
            loaded.obstruction = match (&failure, &loaded.row.unopened) {
                (LoadError::Input(_), _) => Some(Obstruction::Damaged),
                (_, Some((_, obstruction))) => Some(*obstruction),
                _ => loaded.obstruction.or(Some(Obstruction::Unavailable)),
            };
            match failure {
                _ if is_tolerated => {
                    loaded.load_failure = Some(NoVerdict::Unavailable(failure.to_string()));
                }
                LoadError::Input(problems) => self.problems.add(problems),
                LoadError::Other(why) => loaded.load_failure = Some(why),
            }
        }
        self.loaded.entry(index).or_insert(Arc::new(loaded)).clone()
    }

    /// Fetches its tools, checks out its release, and runs its `prepare`.
    async fn prepare(&mut self, loaded: &mut LoadedRow) -> Result<()> {
        let (row, cache) = (&mut loaded.row, self.loader.cache);
        row.unopened.clone().map_or(Ok(()), |(why, _)| Err(Unavailable(why)))?;
        for package in &row.tools {
            loaded.tools.push(cache.package(package).await?);
        }
        // A directory's name is the tool's exact version.
        loaded.content.extend(loaded.tools.iter().filter_map(|directory| directory.file_name()?.to_str()));
        let scripts = Vec::from_iter(row.prepare.iter().chain(row.run.iter().flat_map(|run| &run.prepare)).cloned());
        if let Some(git) = &row.git {
            let tag = row.tag.as_ref().unwrap_or(&row.id.release);
            let tree = self.loader.git.tree(&git.value, &row.directory, tag, &scripts.concat()).await;
            let (directory, commit) = tree.map_err(|error| git.locate(error))?;
            row.directory = directory;
            // A script may import any file of its tree.
            loaded.content.extend(row.run.as_ref().is_some_and(|run| run.has_commands()).then_some(commit));
        }
        for script in &scripts {
            if self.builds.prepare(script, row, &loaded.tools, cache, row.prepare.as_ref() == Some(script)).await? {
                self.loader.forget();
                self.identities = Identities::default();
            }
        }
        if let Some(run) = &mut row.run {
            loaded.content += &format!("{:?}", (&run.command, &run.commands, &run.image, &run.env, &run.args));
            (run.tools, run.directory) = (loaded.tools.clone(), row.directory.clone());
            let problem = build::check_commands(run)
                .map_err(|it| BadInput::of(format!("{}: {}", row.id, self.loader.git.label(&it))));
            self.problems.keep(problem);
            loaded.content += &self.identities.of_programs(run);
            loaded.surroundings = Some(self.identities.of_surroundings(run));
        }
        let images = row.run.iter().flat_map(|run| &run.image).chain(&row.images);
        for (image, id) in identity::images_on_host(images).await {
            loaded.content += &id;
            loaded.images_on_host.push(image);
        }
        Ok(())
    }

    async fn read_sources(&mut self, loaded: &mut LoadedRow) -> Vec<LoadError> {
        let (row, mut releases, mut failures) = (&loaded.row, HashSet::new(), Vec::new());
        for spec in &row.install {
            if let Some(chart) = spec.value.chart() {
                loaded.content += &chart.set.concat();
                if !releases.insert((&chart.name, &chart.namespace)) {
                    let problem = format!("two charts would be the release `{}`; give each a `name`", chart.name);
                    failures.push(LoadError::Input(spec.problem(problem)));
                }
            }
            match spec.load(self.loader, &row.directory, row.namespace()).await {
                Ok(source) => {
                    if let Some(object) = source.encrypted.first().filter(|_| !row.is_inventory) {
                        failures
                            .push(LoadError::Other(NoVerdict::Unavailable(format!("{} is encrypted", object.origin))));
                    } else if source.source.objects().is_some_and(<[_]>::is_empty)
                        && !(row.is_inventory && row.install.len() > 1)
                    {
                        let problem = "this source holds no objects, or only those that a cluster makes by itself";
                        failures.push(LoadError::Input(spec.problem(problem)));
                    }
                    loaded.sources.push(source.source);
                    loaded.content += &source.digest;
                }
                Err(failure) => failures.push(failure),
            }
        }
        // A chart that Helm cannot render without a cluster is checked once it is installed.
        let is_known =
            |source: &Installable| source.objects().is_some() || source.preview().iter().any(|it| !it.is_crd());
        let objects = Vec::from_iter(loaded.sources.iter().flat_map(|source| source.preview()).cloned());
        if failures.is_empty()
            && loaded.sources.iter().all(|source| is_known(source))
            && let Some(problem) = row.run.as_ref().and_then(|run| selection::problem(run, &objects))
        {
            failures.push(LoadError::Input(BadInput::of(format!("{}: {problem}", row.id))));
        }
        failures
    }

    fn scenarios(&mut self, row: &Row) -> Vec<Scenario> {
        let mut scenarios: Vec<Scenario> = Vec::new();
        for written in &row.scenarios {
            let found =
                scenario::load::find(&row.directory, &written.value).map_err(|problem| written.problem(problem));
            for file in self.problems.keep(found).unwrap_or_default() {
                let Some(scenario) = self.problems.keep(scenario::load::load(&file, &row.id.release)) else { continue };
                match scenarios.iter().find(|other| other.name == scenario.name) {
                    Some(other) if other.file == scenario.file => {}
                    Some(_) => {
                        self.problems.add(written.problem(format!("two scenarios are named `{}`", scenario.name)))
                    }
                    None if scenario.uninstalls() && scenarios.iter().any(Scenario::uninstalls) => {
                        self.problems.add(written.problem("only one scenario of a row can have an `uninstall` step"))
                    }
                    None => scenarios.push(scenario),
                }
            }
        }
        // Nothing can be played once the release has gone.
        scenarios.sort_by_key(Scenario::uninstalls);
        scenarios
    }
}
