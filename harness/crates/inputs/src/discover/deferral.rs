//! Rendering only the applications that a change may concern.
//!
//! A [`Deferral`] sees a repository on both sides of a change. At first it lets through the applications whose files have
//! changed, and those that install others. What these turn out to define, need or lend widens that, until nothing more
//! can be concerned. An application is always rendered on both sides or on neither.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeSet, HashMap, HashSet},
    path::{Path, PathBuf},
    rc::Rc,
};

use kubematrix_model::{Object, digest::digest_of, json::Fields};
use serde_json::Value;

use crate::{
    baseline::BaselineTree,
    discover::{
        Application,
        glance::{COMPUTED_NAMES, DOWNLOADS, FLUX_SOURCES, Glance},
    },
    manifest::boundary::Boundary,
    plan::{lending, lending::Key, row::LoadedRow},
};

/// What one side has shown in the latest round.
#[derive(Default)]
struct Side {
    /// By key, with the glance at each that was deferred.
    applications: HashMap<String, Option<Rc<Glance>>>,
    /// The name and the digest of each object that a GitOps object could refer to.
    definitions: HashSet<(String, String)>,
}

pub struct Deferral {
    tree: Rc<BaselineTree>,
    is_baseline: Cell<bool>,
    sides: RefCell<[Side; 2]>,
    glances: RefCell<HashMap<(PathBuf, String), Rc<Glance>>>,
    /// The keys of the applications to render.
    wanted: RefCell<HashSet<String>>,
    /// An application that has all the words of one of these is rendered too.
    interests: RefCell<BTreeSet<Vec<String>>>,
}

/// The names of the ConfigMaps and Secrets that a GitOps object takes values from.
fn value_sources(object: &Value) -> impl Iterator<Item = &str> {
    object
        .items("/spec/valuesFrom")
        .iter()
        .chain(object.items("/spec/postBuild/substituteFrom"))
        .map(|it| it.text("/name"))
}

/// The name of the source that a HelmRelease or a HelmChart takes its chart from.
fn chart_source(object: &Value) -> Option<&str> {
    let own = (object["kind"] == "HelmChart").then_some("/spec/sourceRef/name");
    let mut places = ["/spec/chartRef/name", "/spec/chart/spec/sourceRef/name"].into_iter().chain(own);
    places.find_map(|place| object.pointer(place)?.as_str())
}

impl Deferral {
    pub fn new(tree: Rc<BaselineTree>) -> Self {
        Self {
            tree,
            is_baseline: Cell::new(false),
            sides: RefCell::default(),
            glances: RefCell::default(),
            wanted: RefCell::default(),
            interests: RefCell::default(),
        }
    }

    /// Before each search of the baseline, or of the working tree.
    pub fn begin(&self, is_baseline: bool) {
        self.is_baseline.set(is_baseline);
        self.sides.borrow_mut()[usize::from(is_baseline)] = Side::default();
    }

    fn note_interest(&self, words: &[&str]) {
        self.interests.borrow_mut().insert(words.iter().map(|word| (*word).to_owned()).collect());
    }

    fn is_wanted(&self, key: &str, glance: &Glance) -> bool {
        self.wanted.borrow().contains(key)
            || self.interests.borrow().iter().any(|words| words.iter().all(|it| glance.words.contains(it)))
    }

    /// `directory` is what the application's paths are relative to.
    pub(super) fn defers(&self, application: &Application, directory: &Path, boundary: &Boundary) -> bool {
        let key = digest_of(self.tree.as_in_working_tree(&application.key()).as_bytes());
        let mut glances = self.glances.borrow_mut();
        let glance = glances
            .entry((directory.to_owned(), key.clone()))
            .or_insert_with(|| Glance::at(application, boundary).into());
        let is_rendered = glance.must_be_rendered
            || glance.paths.iter().any(|path| self.tree.may_differ(path))
            || glance.may_read(&self.tree)
            || self.tree.may_differ_anywhere
            || self.is_wanted(&key, glance);
        if is_rendered {
            self.wanted.borrow_mut().insert(key.clone());
        }
        self.sides.borrow_mut()[usize::from(self.is_baseline.get())]
            .applications
            .insert(key, (!is_rendered).then(|| glance.clone()));
        !is_rendered
    }

    pub(super) fn note_definitions(&self, objects: &[Object]) {
        let side = &mut self.sides.borrow_mut()[usize::from(self.is_baseline.get())];
        for Object { body, .. } in objects {
            side.definitions.insert((body.name().to_owned(), digest_of(body.to_string().as_bytes())));
            value_sources(body).for_each(|name| self.note_interest(&[name]));
            chart_source(body).iter().for_each(|name| self.note_interest(&[FLUX_SOURCES, name]));
        }
    }

    /// For those that name an object, and so may lend or borrow it.
    fn note_named_loan(&self, [kind, _, name]: &Key) {
        match kind.as_str() {
            "CustomResourceDefinition" => self.note_interest(&[kind, name]),
            "Namespace" => {
                self.note_interest(&[kind, name]);
                name.split('-').for_each(|part| self.note_interest(&[kind, COMPUTED_NAMES, part]));
            }
            _ => self.note_interest(&[name]),
        }
    }

    /// For those that may lend or borrow an object without naming it. In a large repository, that is most of them.
    fn note_unnamed_loan(&self, [kind, scope, _]: &Key) {
        match kind.as_str() {
            "CustomResourceDefinition" | "PriorityClass" | "RuntimeClass" => self.note_interest(&[DOWNLOADS]),
            "Namespace" => {}
            _ => self.note_interest(&[COMPUTED_NAMES, scope]),
        }
    }

    /// Takes in the rows that differ, as they are on each side. Returns whether a deferred application now has to be rendered.
    pub fn widen(&self, changed: [&[LoadedRow]; 2]) -> bool {
        let sides = self.sides.borrow();
        let [new, old] = &*sides;
        for (own, other) in [(new, old), (old, new)] {
            self.wanted
                .borrow_mut()
                .extend(own.applications.keys().filter(|key| !other.applications.contains_key(*key)).cloned());
            own.definitions
                .difference(&other.definitions)
                .for_each(|(name, _)| self.note_interest(&["HelmRelease", name]));
        }
        let [needed, once_needed] = changed.map(|rows| HashSet::<_>::from_iter(rows.iter().flat_map(lending::needs)));
        for need @ (key, _) in needed.union(&once_needed) {
            self.note_named_loan(key);
            // A need that is the same on both sides, and at worst warns, cannot make a regression.
            let is_old = needed.contains(need) && once_needed.contains(need);
            if !is_old || ["ServiceAccount", "Service"].contains(&key[0].as_str()) {
                self.note_unnamed_loan(key);
            }
        }
        let [offered, once_offered] =
            changed.map(|rows| HashSet::<_>::from_iter(rows.iter().flat_map(lending::offers)));
        for (key, _) in offered.symmetric_difference(&once_offered) {
            self.note_interest(&[&key[2]]);
            self.note_unnamed_loan(key);
        }
        let mut deferred =
            sides.iter().flat_map(|side| &side.applications).filter_map(|(key, glance)| Some((key, glance.as_ref()?)));
        deferred.any(|(key, glance)| self.is_wanted(key, glance))
    }
}
