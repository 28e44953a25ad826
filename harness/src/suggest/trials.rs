//! Whether one change mends a release. [`Trials`] renders first, installs only what that leaves open, and does nothing twice.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    rc::Rc,
    sync::Arc,
};

use anyhow::Result;
use kubematrix_inputs::{
    candidates::{Outlook, render},
    plan::row::{LoadedRow, Predecessor},
};
use kubematrix_model::{
    Object,
    json::path_steps,
    record::{Cell, Finding, Kind, Severity, Status},
    redact::Secrets,
    version::{Minor, Version},
};
use serde_json::{Value, json};

use super::release::{Edition, Release};
use crate::runner::OnDemand;

/// The editions that are installed in turn, and the version that they are installed on.
type TrialKey = (Vec<Edition>, Minor);

pub struct Way {
    pub from: Minor,
    pub target: Minor,
    /// Those from one to the other that have a server, in order.
    pub versions: Vec<Version>,
}

impl Way {
    pub fn last_up_to(&self, minor: Minor) -> Minor {
        self.versions.iter().map(|it| it.minor).rfind(|it| *it <= minor).unwrap_or(self.from)
    }
}

/// A change that worked.
#[derive(Clone)]
pub struct Proof {
    pub edition: Edition,
    pub on: Minor,
    pub renewals: Vec<Minor>,
    pub installed_on: Vec<Minor>,
    /// Its cell on `on`, with the upgrade to it.
    pub cell: Rc<Cell>,
}

#[derive(Clone)]
pub enum Rejection {
    /// It does not work on some version on the way.
    Unfit(String),
    /// The upgrade to it fails.
    OutOfReach(String),
    /// It would have had to be installed, and the limit was reached.
    NotTried,
}

/// A part of an object that a server refused. Any edition that renders it alike would be refused too.
struct Refusal {
    minor: Minor,
    /// The edition that was upgraded, if a fresh install was not refused.
    upgrade_of: Option<Edition>,
    kind: String,
    name: String,
    path: Option<String>,
    part: Value,
    cause: String,
}

impl Refusal {
    /// The field that the server named, or else all of the object but its metadata, which has the chart's version.
    fn part_in(&self, objects: &[Object]) -> Option<Value> {
        let object = objects.iter().find(|it| it.kind() == self.kind && it.reference().name == self.name)?;
        let step =
            |value: Value, step: &str| step.parse::<usize>().map_or(value.get(step), |index| value.get(index)).cloned();
        let field = self.path.as_ref().and_then(|path| path_steps(path).try_fold((*object.body).clone(), step));
        Some(field.unwrap_or_else(|| {
            let mut whole = (*object.body).clone();
            whole["metadata"] = json!(null);
            whole
        }))
    }
}

pub struct Trials<'a> {
    pub release: &'a Release<'a>,
    pub way: Way,
    runner: &'a OnDemand,
    runs_images: bool,
    /// Why its images do not run, though they were asked to.
    pub not_run: Option<String>,
    outlooks: RefCell<HashMap<(Edition, Minor), Outlook>>,
    /// By the editions that the cluster had in turn.
    cells: RefCell<HashMap<TrialKey, Rc<Cell>>>,
    refusals: RefCell<Vec<Refusal>>,
    /// Each line of editions that has cost an install.
    tried: RefCell<HashSet<Vec<Edition>>>,
    secrets: RefCell<Secrets>,
}

impl<'a> Trials<'a> {
    pub fn new(release: &'a Release<'a>, runner: &'a OnDemand, way: Way) -> Self {
        Self {
            release,
            way,
            runner,
            runs_images: false,
            not_run: None,
            outlooks: RefCell::default(),
            cells: RefCell::default(),
            refusals: RefCell::default(),
            tried: RefCell::default(),
            secrets: Release::secrets_of(release.loaded).into(),
        }
    }

    pub fn into_secrets(self) -> Secrets {
        self.secrets.into_inner()
    }

    pub fn count(&self) -> usize {
        self.tried.borrow().len()
    }

    /// A candidate's failure to run says nothing unless the installed release runs here.
    pub async fn run_images_if_possible(&mut self) {
        self.runs_images = true;
        let control = self.cell(&[Edition::default()], self.way.from).await;
        if !control.status.works() {
            (self.runs_images, self.not_run) = (false, Some(control.cause().unwrap_or_default().to_owned()));
            self.cells.get_mut().clear();
            self.refusals.get_mut().clear();
        }
    }

    pub async fn outlook(&self, edition: &Edition, on: Minor) -> Outlook {
        let (key, release) = ((edition.clone(), on), self.release);
        if let Some(known) = self.outlooks.borrow().get(&key) {
            return known.clone();
        }
        let outlook = match release.chart(edition).await {
            Ok(chart) => {
                Outlook::of(&chart, release.loaded.row.namespace(), on, self.way.target, &release.custom_apis).await
            }
            Err(why) => Outlook::stopped_before(on, format!("{why:#}")),
        };
        self.outlooks.borrow_mut().entry(key).or_insert(outlook).clone()
    }

    pub async fn objects(&self, edition: &Edition, minor: Minor) -> Result<Vec<Object>> {
        let release = self.release;
        render(&release.chart(edition).await?, release.loaded.row.namespace(), minor, &release.custom_apis).await
    }

    /// The last of `line`, as an upgrade from the others in turn.
    async fn row(&self, line: &[Edition]) -> Result<LoadedRow> {
        let mut last = None::<LoadedRow>;
        for edition in line {
            let mut loaded = self.release.row(edition).await?;
            if self.runs_images {
                loaded.run_as_written();
            }
            loaded.predecessor = last.map(|loaded| Arc::new(Predecessor { loaded, scenarios: Vec::new() }));
            last = Some(loaded);
        }
        Ok(last.unwrap_or_default())
    }

    async fn cell(&self, line: &[Edition], minor: Minor) -> Rc<Cell> {
        let key = (line.to_vec(), minor);
        if let Some(known) = self.cells.borrow().get(&key) {
            return known.clone();
        }
        let version = self.way.versions.iter().copied().find(|it| it.minor == minor).unwrap_or(minor.into());
        let cell = match self.row(line).await {
            Ok(loaded) => {
                let finished = self.runner.judge(loaded, version).await;
                self.secrets.borrow_mut().extend(&finished.secrets);
                finished.cell
            }
            Err(why) => Cell::blank(self.release.loaded.plan(minor), Status::Untested, Some(format!("{why:#}"))),
        };
        if let Some((edition, earlier)) = line.split_last() {
            self.learn(&cell.findings, edition, None, minor).await;
            for upgrade in &cell.upgrades {
                self.learn(&upgrade.findings, edition, earlier.last(), minor).await;
            }
        }
        self.cells.borrow_mut().entry(key).or_insert(cell.into()).clone()
    }

    async fn learn(&self, findings: &[Finding], edition: &Edition, upgrade_of: Option<&Edition>, minor: Minor) {
        let is_refusal =
            |it: &&Finding| it.severity == Severity::Fail && [Kind::Rejected, Kind::ApiNotServed].contains(&it.kind);
        for finding in findings.iter().filter(is_refusal) {
            let (Some(object), Ok(objects)) = (&finding.subject, self.objects(edition, minor).await) else { continue };
            let refusal = Refusal {
                minor,
                upgrade_of: upgrade_of.cloned(),
                kind: object.kind.clone(),
                name: object.name.clone(),
                path: finding.paths.first().cloned(),
                part: Value::Null,
                cause: finding.cause.clone(),
            };
            self.refusals.borrow_mut().extend(refusal.part_in(&objects).map(|part| Refusal { part, ..refusal }));
        }
    }

    /// The kinds of the objects that keep an edition from getting further.
    pub async fn faulty_kinds(&self, edition: &Edition, on: Minor) -> Vec<String> {
        let mut kinds = self.outlook(edition, on).await.kinds;
        kinds.extend(self.refusals.borrow().iter().filter(|it| it.upgrade_of.is_none()).map(|it| it.kind.clone()));
        kinds
    }

    /// What is known against the change from `earlier` to `edition`, with no install.
    pub async fn screen(
        &self,
        earlier: &Edition,
        edition: &Edition,
        on: Minor,
        wanted: Minor,
    ) -> Result<Outlook, Rejection> {
        let outlook = self.outlook(edition, on).await;
        if outlook.reaches < wanted {
            return Err(Rejection::Unfit(outlook.obstacle));
        }
        let applies = |it: &Refusal| match &it.upgrade_of {
            Some(upgraded) => upgraded == earlier && it.minor == on,
            None => (on..=wanted).contains(&it.minor),
        };
        for minor in on.through(wanted).rev() {
            if !self.refusals.borrow().iter().any(|it| it.minor == minor && applies(it)) {
                continue;
            }
            let objects = self.objects(edition, minor).await.unwrap_or_default();
            let is_repeated =
                |it: &&Refusal| it.minor == minor && applies(it) && it.part_in(&objects).as_ref() == Some(&it.part);
            match self.refusals.borrow().iter().find(is_repeated) {
                Some(Refusal { upgrade_of: Some(_), cause, .. }) => return Err(Rejection::OutOfReach(cause.clone())),
                Some(Refusal { cause, .. }) => return Err(Rejection::Unfit(format!("on {minor}, {cause}"))),
                None => {}
            }
        }
        Ok(outlook)
    }

    /// Whether `stone` still has, as `earlier` does, a part for which the upgrade from `earlier` to `goal` was refused.
    pub async fn is_no_help(&self, earlier: &Edition, stone: &Edition, goal: &Edition, on: Minor) -> bool {
        let [earlier_objects, stone_objects, goal_objects] =
            [self.objects(earlier, on).await, self.objects(stone, on).await, self.objects(goal, on).await]
                .map(Result::unwrap_or_default);
        self.refusals.borrow().iter().any(|it| {
            it.upgrade_of.as_ref() == Some(earlier)
                && it.part_in(&goal_objects).as_ref() == Some(&it.part)
                && it.part_in(&stone_objects) == it.part_in(&earlier_objects)
        })
    }

    /// Whether the upgrade through `line` works on `on`, and its last edition on each version up to `wanted`. It is not tried
    /// once `most` lines have been.
    pub async fn attempt(&self, line: &[Edition], on: Minor, wanted: Minor, most: usize) -> Result<Proof, Rejection> {
        let [.., earlier, edition] = line else { return Err(Rejection::NotTried) };
        let mut renewals = self.screen(earlier, edition, on, wanted).await?.renewals;
        renewals.retain(|minor| *minor < wanted);
        if self.count() >= most && !self.tried.borrow().contains(line) {
            return Err(Rejection::NotTried);
        }
        self.tried.borrow_mut().insert(line.to_vec());
        let installed_on =
            Vec::from_iter(self.way.versions.iter().map(|it| it.minor).filter(|it| (on..=wanted).contains(it)));
        let mut last = None;
        // The last version is the likeliest to refuse it, and the upgrade costs the most.
        for &minor in installed_on.iter().rev() {
            let cell = self.cell(if minor == on { line } else { std::slice::from_ref(edition) }, minor).await;
            if !cell.status.works() {
                return Err(Rejection::Unfit(format!("on {minor}, {}", cell.cause().unwrap_or_default())));
            }
            let outlives = |by: Minor| by <= wanted && !renewals.iter().any(|it| minor < *it && *it < by);
            if let Some(stored) = cell.findings.iter().find(|it| it.blocks_helm_on.is_some_and(outlives))
                && (minor == on || renewals.contains(&minor))
            {
                return Err(Rejection::Unfit(stored.cause.clone()));
            }
            last = Some(cell);
        }
        let cell = last.ok_or(Rejection::NotTried)?;
        match cell.upgrades.iter().find(|it| !it.status.works()) {
            Some(failed) => Err(Rejection::OutOfReach(failed.cause().unwrap_or_default().to_owned())),
            None => Ok(Proof { edition: edition.clone(), on, renewals, installed_on, cell }),
        }
    }
}
