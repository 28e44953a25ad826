//! A row with everything that it reads. A [`Subject`] is made once, before any cluster starts, and shared by its cells.

use std::{collections::HashMap, sync::Arc};

use crate::{
    cache::{Cache, digest_of},
    cluster::Profile,
    config::Row,
    fault::{BadInput, Setback},
    install::source::{Loader, Source},
    results::Planned,
    scenario::{self, Scenario},
    version::Minor,
};

#[derive(Clone, Default)]
pub struct Subject {
    pub row: Row,
    pub sources: Vec<Source>,
    pub scenarios: Vec<Scenario>,
    /// In the order to install them.
    pub needs: Vec<Arc<Subject>>,
    /// Why something that it needs could not be fetched. Its cells say so, and the other rows still run.
    pub setback: Option<Setback>,
    digest: String,
}

impl Subject {
    pub fn plan(&self, minor: Minor) -> Planned {
        Planned { row: self.row.id.clone(), kubernetes: minor, claim: self.row.claim(minor) }
    }

    pub fn scenarios_on(&self, minor: Minor) -> impl Iterator<Item = &Scenario> {
        self.scenarios.iter().filter(move |scenario| scenario.applies_to(minor))
    }

    /// What it needs, and then itself.
    pub fn installs(&self) -> impl Iterator<Item = &Self> {
        self.needs.iter().map(Arc::as_ref).chain([self])
    }

    pub fn profile(&self, minor: Minor) -> Profile {
        if self.scenarios_on(minor).next().is_some() { Profile::Full } else { Profile::Bare }
    }

    /// Roughly how many seconds a cell takes in a cluster that is ready.
    pub fn estimate(&self, minor: Minor) -> f64 {
        let seconds = |source: &Source| match source {
            Source::Objects(objects) => objects.iter().map(|it| if it.is_crd() { 0.1 } else { 0.01 }).sum(),
            Source::Chart(_) => 0.6,
        };
        let installing: f64 = self.installs().flat_map(|it| &it.sources).map(seconds).sum();
        0.1 + installing + self.scenarios_on(minor).count() as f64
    }

    /// Changes when anything that its results depend on does.
    pub fn digest(&self) -> String {
        let scenarios = self.scenarios.iter().map(|scenario| scenario.digest.as_str());
        digest_of(self.installs().map(|it| it.digest.as_str()).chain(scenarios).collect::<String>().as_bytes())
    }
}

pub struct Subjects<'a> {
    rows: &'a [Row],
    loader: Loader<'a>,
    loaded: HashMap<usize, Arc<Subject>>,
    pub problems: BadInput,
}

impl<'a> Subjects<'a> {
    pub fn new(rows: &'a [Row], cache: &'a Cache) -> Self {
        Self { rows, loader: Loader::new(cache), loaded: HashMap::new(), problems: BadInput::default() }
    }

    /// The row at `index` with all that it needs. What is wrong with its files is added to `problems`.
    pub async fn load(&mut self, index: usize) -> Subject {
        let mut subject = Arc::unwrap_or_clone(self.alone(index).await);
        for &need in &self.rows[index].needs {
            let need = self.alone(need).await;
            subject.setback = subject.setback.or(need.setback.clone());
            subject.needs.push(need);
        }
        subject.scenarios = self.scenarios(&self.rows[index]);
        subject
    }

    async fn alone(&mut self, index: usize) -> Arc<Subject> {
        if let Some(subject) = self.loaded.get(&index) {
            return subject.clone();
        }
        let row = &self.rows[index];
        let (sources, scenarios, needs) = Default::default();
        let mut subject =
            Subject { row: row.clone(), sources, scenarios, needs, setback: None, digest: row.settings.clone() };
        for spec in &row.install {
            match self.loader.load(spec, &row.directory).await.map_err(anyhow::Error::downcast::<BadInput>) {
                Ok(loaded) => {
                    subject.sources.push(loaded.source);
                    subject.digest += &loaded.digest;
                }
                Err(Ok(problems)) => self.problems.add(problems),
                Err(Err(error)) => subject.setback = Some(error.into()),
            }
        }
        self.loaded.entry(index).or_insert(Arc::new(subject)).clone()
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
                    None => scenarios.push(scenario),
                }
            }
        }
        scenarios
    }
}
