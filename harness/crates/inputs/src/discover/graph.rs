//! Applications install other applications, as an app of apps does. The [`Graph`] opens each one, has the deployers
//! follow what it names, and keeps those that nothing else installs in another form.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    path::{Path, PathBuf},
};

use kubematrix_host::files;
use kubematrix_model::{Object, apis, fault::BadInput, json::Fields, redact::Secrets};

use crate::{
    config::Located,
    discover::{
        Application, Found,
        deployer::DeployerSearch,
        deployers::{self, DEPLOYERS},
        repository::Repository,
        scope::{Catalog, Scope},
        survey::Survey,
    },
    manifest::{self, boundary::Boundary},
    sources::{ChartSpec, load::Loader},
};

const MOST_DEPTH: usize = 10;
/// A cluster's folder may install itself, and patch itself as it does. More often than this is a circle.
const MOST_REPEATS_IN_A_LINE: usize = 2;
/// Into how many different applications one object of one file may turn, by the prefixes and patches above it.
const MOST_FORMS: usize = 1_000;
const MOST_APPLICATIONS: usize = 50_000;

struct Node {
    application: Application,
    /// Its path, if the survey found it.
    found_at: Option<PathBuf>,
    /// The nodes that it was first reached through, from the top.
    ancestors: Vec<usize>,
    /// Its GitOps objects, and the ConfigMaps and Secrets that those may name.
    definitions: Vec<Object>,
    /// It installs something besides GitOps objects, or could not be opened.
    is_row: bool,
    children: Vec<usize>,
    /// The canonical paths that it installs from.
    reads: Vec<PathBuf>,
}

pub struct Graph<'a, 'l> {
    loader: &'a mut Loader<'l>,
    directory: PathBuf,
    repository: Repository,
    boundary: Boundary,
    nodes: Vec<Node>,
    followed: HashMap<String, usize>,
    /// The nodes that have each made a new application of an object, by where that object is written.
    installers: HashMap<String, HashSet<usize>>,
    secrets: Secrets,
    /// The definitions of every node.
    catalog: Catalog,
    /// Each object that is yet to be followed, with its node.
    waiting: VecDeque<(usize, Object)>,
}

fn is_gitops(object: &Object) -> bool {
    apis::is_gitops(object.group(), object.kind())
}

impl<'a, 'l> Graph<'a, 'l> {
    /// `inside` is a directory of the repository that the files belong to.
    pub async fn new(loader: &'a mut Loader<'l>, inside: &Path) -> std::io::Result<Self> {
        loader.searches_subdirectories = true;
        let directory = std::env::current_dir()?;
        Ok(Self {
            boundary: Boundary::around(inside, loader.top_directory.as_ref().unwrap_or(&directory)),
            loader,
            directory,
            installers: HashMap::new(),
            secrets: Secrets::default(),
            repository: Repository::around(inside).await,
            nodes: Vec::new(),
            followed: HashMap::new(),
            catalog: Catalog::new(),
            waiting: VecDeque::new(),
        })
    }

    /// Adds what the user named, which is a row whatever else installs it.
    pub async fn add_named(&mut self, application: Application) {
        self.open(application, None, Vec::new()).await;
    }

    /// Adds all that a survey of `root` found. `chart` has the values for each chart, and `namespace` is for each row.
    pub async fn add_survey(&mut self, survey: &Survey, root: &Path, chart: &ChartSpec, namespace: &str) {
        let search = DeployerSearch { survey, root, chart };
        let mut found = Vec::from_iter(DEPLOYERS.iter().flat_map(|deployer| deployer.surveyed(&search)));
        found.sort_by(|(one, _), (other, _)| one.cmp(other));
        for (path, application) in found {
            let directory = if path.is_file() { path.parent().unwrap_or(&path) } else { &path };
            let application = Application { place: search.place_of(directory), ..application };
            self.open(application.in_namespace(namespace), Some(path), Vec::new()).await;
        }
        for link in &survey.outside {
            let refusal = self.boundary.refusal(format!("`{}`", files::shown(link))).to_string();
            self.open(Application::new(&files::shown(link), Err(refusal)), None, Vec::new()).await;
        }
        for path in &survey.application_lists {
            let Some(deployer) = deployers::of_file(path) else { continue };
            let place = search.place_of(path);
            let application = Application { place: place.clone(), ..Application::new(&place, Ok(Vec::new())) };
            let node = self.open(application, Some(path.clone()), Vec::new()).await;
            for listed in deployer.listed_in(path, self.loader, &self.boundary).await {
                self.add_child(node, listed).await;
            }
        }
    }

    /// Loads an application's sources, and takes note of what they name.
    async fn open(&mut self, mut application: Application, found_at: Option<PathBuf>, ancestors: Vec<usize>) -> usize {
        let (index, sources) = (self.nodes.len(), application.sources.clone().unwrap_or_default());
        let (mut is_row, mut objects, mut encrypted) = (application.sources.is_err(), Vec::new(), Vec::new());
        for source in &sources {
            let namespace = application.namespace.as_deref().unwrap_or("default");
            let Ok(loaded) = Located::nowhere(source.clone()).load(self.loader, &self.directory, namespace).await
            else {
                is_row = true;
                // A file that cannot be read gets a row of its own, so that the rest of its folder is judged.
                application.name = found_at.as_deref().filter(|it| it.is_file()).map_or(application.name, files::shown);
                continue;
            };
            is_row |= loaded.source.objects().is_none() && loaded.source.preview().is_empty();
            application.release =
                application.release.or(loaded.version.filter(|_| !ancestors.is_empty() || found_at.is_some()));
            objects.extend(loaded.source.preview().iter().cloned());
            encrypted.extend(loaded.encrypted);
        }
        let is_stand_in = |it: &Object| {
            encrypted.iter().any(|other| other.origin == it.origin && other.body.name() == it.body.name())
        };
        objects.retain(|object| !is_stand_in(object));
        is_row |= objects.iter().any(|object| !is_gitops(object));
        if let Some(unread) = &application.unread_variables
            && let Some(why) = objects.iter().filter(|it| !is_gitops(it)).find_map(|it| unread.objection_to(it))
        {
            application.sources = Err(why);
        }
        objects.retain(|it| is_gitops(it) || it.is("", "ConfigMap") || it.is("", "Secret"));
        objects.extend(encrypted.iter().cloned());
        for object in &objects {
            self.add_to_catalog(object.clone());
            match deployers::of_object(object) {
                None if !object.is_encrypted() => {}
                Some(deployer) if deployer.is_followed_last(object) => self.waiting.push_back((index, object.clone())),
                _ => self.waiting.push_front((index, object.clone())),
            }
        }
        let reads = sources.iter().flat_map(|source| source.installs_from(&self.boundary)).collect();
        self.nodes.push(Node {
            application,
            found_at,
            ancestors,
            definitions: objects,
            is_row,
            children: Vec::new(),
            reads,
        });
        index
    }

    /// Returns whether the application is new.
    async fn add_child(&mut self, parent: usize, application: Application) -> bool {
        let key = application.key();
        let is_new = !self.followed.contains_key(&key);
        if is_new {
            let ancestors = [&self.nodes[parent].ancestors[..], &[parent]].concat();
            let child = self.open(application, None, ancestors).await;
            self.followed.insert(key.clone(), child);
        }
        self.nodes[parent].children.push(self.followed[&key]);
        is_new
    }

    /// Why an application below `parent` must not be opened, if following it would never end.
    fn endless_nesting(&self, parent: usize, application: &Application) -> Option<String> {
        let first_place = |it: &Application| it.sources.as_ref().ok()?.first()?.starting_point().map(str::to_owned);
        let above = Vec::from_iter(self.nodes[parent].ancestors.iter().chain([&parent]).skip(1));
        let place = first_place(application).filter(|_| !self.followed.contains_key(&application.key()))?;
        let repeats =
            above.iter().filter(|node| first_place(&self.nodes[***node].application).as_ref() == Some(&place));
        if repeats.count() >= MOST_REPEATS_IN_A_LINE {
            return Some(format!("it installs `{place}` from inside itself, in a new form each time"));
        }
        (above.len() >= MOST_DEPTH).then(|| format!("it is nested in more than {MOST_DEPTH} other applications"))
    }

    /// Follows one object of a node to the application that it installs.
    async fn add_installed_by(&mut self, parent: usize, object: &Object) -> Result<(), BadInput> {
        let mut application = Application { kind: object.kind().to_owned(), ..self.follow(parent, object).await };
        self.secrets.extend(&application.secrets);
        let place = format!("{} at {}", object.kind(), object.origin);
        if let Some(why) = self.endless_nesting(parent, &application) {
            application = Application::new(&object.origin.to_string(), Err(format!("{place}: {why}")));
        }
        // A name that is not in its own file has come from a variable.
        if self.secrets.appear_in(&application.name)
            && !files::read_text(Path::new(&object.origin.file)).is_ok_and(|text| text.contains(&application.name))
        {
            application.name = self.secrets.mask().apply(&application.name);
        }
        let is_new = self.add_child(parent, application).await;
        let installers = self.installers.entry(place.clone()).or_default();
        installers.extend(is_new.then_some(parent));
        if installers.len() > MOST_FORMS {
            return Err(BadInput::of(format!(
                "the {place} is installed in more than the limit of {MOST_FORMS} forms; look for a loop above it"
            )));
        }
        if self.nodes.len() > MOST_APPLICATIONS {
            return Err(BadInput::of(format!(
                "with the {place} there are more than the limit of {MOST_APPLICATIONS} applications"
            )));
        }
        Ok(())
    }

    async fn follow(&self, parent: usize, object: &Object) -> Application {
        let (node, catalog) = (&self.nodes[parent], &self.catalog);
        let scope = Scope { repository: &self.repository, git: self.loader.git, siblings: &node.definitions, catalog };
        let left = |why: &str| {
            Application::new(object.body.name(), Err(format!("{} at {}: {why}", object.kind(), object.origin)))
        };
        let Some(deployer) = deployers::of_object(object).filter(|_| !object.is_encrypted()) else {
            return left("it is encrypted");
        };
        if let Some(why) = deployer.reason_to_leave(object) {
            return left(why);
        }
        match node.application.unread_variables.as_ref().and_then(|unread| unread.objection_to(object)) {
            Some(why) => left(&why),
            None => deployer.follow(object, &scope).await,
        }
    }

    fn add_to_catalog(&mut self, object: Object) {
        self.catalog.entry((object.kind().to_owned(), object.body.name().to_owned())).or_default().push(object);
    }

    /// Follows everything.
    pub async fn finish(mut self) -> Result<Found, BadInput> {
        for deployer in DEPLOYERS {
            if self.waiting.iter().any(|(_, object)| deployer.owns_object(object)) {
                for object in deployer.shared_objects(&self.repository.root, self.loader, &self.boundary)? {
                    self.add_to_catalog(object);
                }
            }
        }
        while let Some((parent, object)) = self.waiting.pop_front() {
            self.add_installed_by(parent, &object).await?;
        }
        let (mut applications, mut folders) = (Vec::<Application>::new(), HashMap::new());
        for (index, root) in self.chosen() {
            let node = &self.nodes[index];
            let application =
                Application { place: self.nodes[root].application.place.clone(), ..node.application.clone() };
            let is_file = node.found_at.as_ref().is_some_and(|path| path.is_file() && !manifest::files::is_chart(path));
            // The files of one folder are one row.
            match (is_file.then(|| *folders.entry(application.name.clone()).or_insert(applications.len())), application)
            {
                (Some(row), Application { sources: Ok(sources), .. }) if row < applications.len() => {
                    applications[row].sources.iter_mut().for_each(|all| all.extend(sources.clone()));
                }
                (_, application) => applications.push(application),
            }
        }
        Ok(Found { applications, secrets: self.secrets })
    }

    /// The nodes that are rows, each with the node that it was reached from. What the survey found is left out if
    /// another application installs it, since that one has the right values.
    fn chosen(&self) -> Vec<(usize, usize)> {
        let reads = |indexes: &mut dyn Iterator<Item = usize>| {
            HashSet::<&PathBuf>::from_iter(indexes.flat_map(|it| &self.nodes[it].reads))
        };
        let is_in = |index: usize, paths: &HashSet<&PathBuf>| {
            self.nodes[index].found_at.as_ref().is_some_and(|it| paths.contains(it))
        };
        let read_by_any = reads(&mut self.followed.values().copied());
        let mut roots = Vec::from_iter((0..self.nodes.len()).filter(|index| self.nodes[*index].ancestors.is_empty()));
        // After those that nothing installs come those that only install themselves, as a cluster's folder may.
        let installs_itself =
            |index: usize| is_in(index, &reads(&mut self.below(index, &mut HashSet::new()).into_iter()));
        roots.sort_by_cached_key(|index| is_in(*index, &read_by_any).then(|| !installs_itself(*index)));
        let (mut chosen, mut seen, mut read) = (Vec::new(), HashSet::new(), HashSet::new());
        for root in roots {
            if !is_in(root, &read) {
                let below = self.below(root, &mut seen);
                read.extend(reads(&mut below.iter().copied()));
                chosen
                    .extend((!is_in(root, &read)).then_some(root).into_iter().chain(below).map(|index| (index, root)));
            }
        }
        chosen.retain(|(index, _)| self.nodes[*index].is_row);
        chosen
    }

    /// The descendants of a node that have not been `seen`.
    fn below(&self, index: usize, seen: &mut HashSet<usize>) -> Vec<usize> {
        let mut below = Vec::new();
        for &child in self.nodes[index].children.iter().rev() {
            if seen.insert(child) {
                below.push(child);
                below.extend(self.below(child, seen));
            }
        }
        below
    }
}
