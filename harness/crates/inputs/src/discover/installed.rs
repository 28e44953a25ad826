//! Applications install other applications, as an app of apps does. [`Installed`] is all that one root leads to, followed
//! with the variables, Secrets and sources of that root's own cluster.

use std::{
    cell::Cell,
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use kubematrix_host::files;
use kubematrix_model::{Object, fault::BadInput, json::Fields, redact::Secrets};

use crate::discover::{
    Application, deployers,
    scope::{Catalog, Scope},
    search::{Opened, Search},
};

const MOST_DEPTH: usize = 10;
/// A cluster's folder may install itself, and patch itself as it does. More often than this is a circle.
pub const MOST_REPEATS_IN_A_LINE: usize = 2;
/// How many applications may each install one object of one file in a new form, by their prefixes and patches.
const MOST_FORMS: usize = 1_000;
const MOST_APPLICATIONS: usize = 50_000;

pub struct Node {
    pub opened: Opened,
    /// The nodes that it was first reached through, from the top.
    pub ancestors: Vec<usize>,
}

pub struct Installed<'a> {
    search: &'a Search<'a>,
    /// The root's own come first.
    pub nodes: Vec<Node>,
    /// The canonical paths in the working tree that its deployers install from.
    pub reads: HashSet<PathBuf>,
    /// The data of the Secrets that variables and values were taken from.
    pub secrets: Secrets,
    catalog: Catalog,
    keys: HashSet<String>,
    /// The nodes that have each made a new application of an object, by where that object is written.
    installers: HashMap<String, HashSet<usize>>,
    /// Each object that is yet to be followed, with its node.
    waiting: Vec<(usize, Object)>,
}

/// An object, and what it installs as far as is known.
struct Followed {
    parent: usize,
    object: Object,
    applications: Vec<Application>,
    has_missed: bool,
}

impl<'a> Installed<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        Self {
            search,
            nodes: Vec::new(),
            reads: HashSet::new(),
            secrets: Secrets::default(),
            catalog: Catalog::default(),
            keys: HashSet::new(),
            installers: HashMap::new(),
            waiting: Vec::new(),
        }
    }

    /// Returns the number of its node.
    pub fn add(&mut self, opened: Opened, ancestors: Vec<usize>) -> usize {
        let node = self.nodes.len();
        for object in &opened.definitions {
            self.catalog.add(node, object);
            if object.is_encrypted() || deployers::of_object(object).is_some() {
                self.waiting.push((node, object.clone()));
            }
        }
        self.keys.insert(opened.application.key());
        self.nodes.push(Node { opened, ancestors });
        node
    }

    /// Opens the applications that are new. Each comes with the node that installs it.
    pub async fn add_children(&mut self, mut children: Vec<(usize, Application)>) {
        children.retain(|(_, application)| self.keys.insert(application.key()));
        let (parents, applications): (Vec<_>, Vec<_>) = children.into_iter().unzip();
        for (parent, whole) in parents.into_iter().zip(self.search.open_all(applications).await) {
            for mut opened in self.search.split(whole).await {
                self.reads.extend(self.search.read_by(&opened.application));
                let above = &self.nodes[parent];
                opened.application.cluster = opened.application.cluster.or(above.opened.application.cluster.clone());
                opened.application.release = opened.version.clone();
                self.add(opened, [&above.ancestors[..], &[parent]].concat());
            }
        }
    }

    /// Follows objects in rounds. One that names something the cluster lacks waits, since another may install it.
    pub async fn follow_all(&mut self, elsewhere: &Catalog) -> Result<(), BadInput> {
        while !self.waiting.is_empty() {
            let mut ready = self.follow_waiting(None).await;
            self.put_back(&mut ready, |it| it.has_missed);
            if ready.is_empty() {
                ready = self.follow_waiting(Some(elsewhere)).await;
                let names = HashSet::<String>::from_iter(ready.iter().map(|it| it.object.body.name().to_owned()));
                let first = ready.iter().map(|it| it.turn(&names)).min();
                self.put_back(&mut ready, |it| Some(it.turn(&names)) != first);
            }
            let mut children = Vec::new();
            for Followed { parent, object, applications, .. } in ready {
                for application in applications {
                    children.push((parent, self.checked(parent, &object, application)?));
                }
            }
            self.add_children(children).await;
        }
        Ok(())
    }

    fn put_back(&mut self, followed: &mut Vec<Followed>, must_wait: impl Fn(&Followed) -> bool) {
        self.waiting.extend(followed.extract_if(.., |it| must_wait(it)).map(|it| (it.parent, it.object)));
    }

    async fn follow_waiting(&mut self, elsewhere: Option<&Catalog>) -> Vec<Followed> {
        let mut followed = Vec::new();
        for (parent, object) in std::mem::take(&mut self.waiting) {
            let Search { repository, loader, .. } = self.search;
            let scope =
                Scope { repository, loader, cluster: &self.catalog, parent, elsewhere, has_missed: Cell::new(false) };
            let applications = self.follow(&object, &scope).await;
            followed.push(Followed { parent, object, applications, has_missed: scope.has_missed.get() });
        }
        followed
    }

    async fn follow(&self, object: &Object, scope: &Scope<'_>) -> Vec<Application> {
        let unread = self.nodes[scope.parent].opened.application.unread_variables.as_ref();
        let why = match deployers::of_object(object).filter(|_| !object.is_encrypted()) {
            None => "it is encrypted".to_owned(),
            Some(deployer) => {
                match deployer.reason_to_leave(object).map(str::to_owned).or_else(|| unread?.objection_to(object)) {
                    Some(why) => why,
                    None => return deployer.follow(object, scope).await,
                }
            }
        };
        vec![Application::new(object.body.name(), Err(format!("{} at {}: {why}", object.kind(), object.origin)))]
    }

    /// The application that an object installs, unless following it would never end.
    fn checked(&mut self, parent: usize, object: &Object, application: Application) -> Result<Application, BadInput> {
        let declared_by = Some((object.kind().to_owned(), object.origin.clone()));
        let has_chart = application.sources.iter().flatten().any(|source| source.chart().is_some());
        let above = self.nodes[parent].opened.application.sources.iter().flatten();
        let declared_through = above
            .filter(|it| has_chart && it.chart().is_none() && it.unsaved_objects().is_none())
            .take(1)
            .cloned()
            .collect();
        let mut application =
            Application { kind: object.kind().to_owned(), declared_by, declared_through, ..application };
        self.secrets.extend(&application.secrets);
        let place = format!("{} at {}", object.kind(), object.origin);
        let is_new = !self.keys.contains(&application.key());
        if let Some(why) = self.endless_nesting(parent, &application).filter(|_| is_new) {
            application = Application::new(&object.origin.to_string(), Err(format!("{place}: {why}")));
        }
        // A name that is not in its own file has come from a variable.
        if self.secrets.appear_in(&application.name)
            && !files::read_text(Path::new(&object.origin.file)).is_ok_and(|text| text.contains(&application.name))
        {
            application.name = self.secrets.mask().apply(&application.name);
        }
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
        Ok(application)
    }

    fn endless_nesting(&self, parent: usize, application: &Application) -> Option<String> {
        let first_place = |it: &Application| it.sources.as_ref().ok()?.first()?.starting_point().map(str::to_owned);
        let above = Vec::from_iter(self.nodes[parent].ancestors.iter().chain([&parent]).skip(1));
        let place = first_place(application)?;
        let repeats =
            above.iter().filter(|node| first_place(&self.nodes[***node].opened.application).as_ref() == Some(&place));
        if repeats.count() >= MOST_REPEATS_IN_A_LINE {
            return Some(format!("it installs `{place}` from inside itself, in a new form each time"));
        }
        (above.len() >= MOST_DEPTH).then(|| format!("it is nested in more than {MOST_DEPTH} other applications"))
    }
}

impl Followed {
    /// Among objects that all lack something, those go first that are likeliest to install what the others lack.
    fn turn(&self, waiting: &HashSet<String>) -> (bool, bool, bool) {
        let Some(deployer) = deployers::of_object(&self.object) else { return (true, true, true) };
        (
            !deployer.installs_others(&self.object),
            deployer.depends_on(&self.object).into_iter().any(|name| waiting.contains(name)),
            self.applications.iter().any(|it| it.sources.is_err() || it.unread_variables.is_some()),
        )
    }
}
