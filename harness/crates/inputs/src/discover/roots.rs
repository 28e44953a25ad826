//! Which of the things in a repository somebody really installs. [`Roots`] takes the surest first: Flux's own clusters, then
//! whatever lays out a cluster, then each chart's environments. The rest is judged only where those are not the main part.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    path::{Path, PathBuf},
};

use kubematrix_host::files;
use kubematrix_model::{fault::BadInput, prose::pattern, redact::Secrets};

use crate::{
    discover::{
        Application, Deferral, Found, bootstrap,
        deployer::DeployerSearch,
        deployers::{self, DEPLOYERS, flux},
        installed::Installed,
        scope::Catalog,
        search::{Opened, Search},
        survey::Survey,
    },
    manifest,
    sources::{ChartSpec, load::Loader},
};

/// Something that a survey found, or that the user named.
struct Candidate {
    /// Canonical. Empty if it has none.
    path: PathBuf,
    opened: Opened,
    /// The applications that it lists, if it is a deployer's own file.
    listed: Option<Vec<Application>>,
}

/// The candidates of one folder or one environment, and all that they install.
struct Root<'a> {
    place: String,
    /// For each of the first nodes.
    paths: Vec<PathBuf>,
    installed: Installed<'a>,
    is_cluster: bool,
}

pub struct Roots<'a> {
    search: Search<'a>,
    candidates: Vec<Candidate>,
    /// The directory that was surveyed.
    top: PathBuf,
}

impl Candidate {
    fn is_environment(&self) -> bool {
        self.opened.application.cluster.is_some()
    }

    fn lays_out_a_cluster(&self) -> bool {
        self.listed.is_some() || self.opened.installs_others()
    }
}

impl<'a> Roots<'a> {
    /// `inside` is a directory of the repository that the files belong to.
    pub async fn new(loader: &'a Loader<'a>, inside: &Path, deferral: Option<&'a Deferral>) -> std::io::Result<Self> {
        Ok(Self {
            search: Search::new(loader, inside, deferral).await?,
            candidates: Vec::new(),
            top: inside.to_owned(),
        })
    }

    /// `path` is its directory, if it is just that.
    pub async fn add_named(&mut self, application: Application, path: Option<PathBuf>) {
        let place = application.name.clone();
        let opened = self.search.open(Application { place, ..application }).await;
        self.candidates.push(Candidate { path: path.unwrap_or_default(), opened, listed: None });
    }

    /// Adds all that a survey of `root` found. `chart` has the values for each chart, and `namespace` is for each row.
    pub async fn add_survey(&mut self, survey: &Survey, root: &Path, chart: &ChartSpec, namespace: &str) {
        let surveyed = DeployerSearch { survey, root, chart };
        let mut found = Vec::from_iter(DEPLOYERS.iter().flat_map(|deployer| deployer.surveyed(&surveyed)));
        found.sort_by(|(one, _), (other, _)| one.cmp(other));
        for (path, application) in &mut found {
            let is_loose = path.is_file() && !manifest::files::is_chart(path);
            application.place = surveyed.place_of(path.parent().filter(|_| is_loose).unwrap_or(path));
        }
        let (paths, applications): (Vec<_>, Vec<_>) =
            found.into_iter().map(|(path, it)| (path, it.in_namespace(namespace))).unzip();
        for (path, mut opened) in paths.into_iter().zip(self.search.open_all(applications).await) {
            opened.application.release = opened.version.clone();
            // A file that cannot be read gets a row of its own, so that the rest of its folder is judged.
            if !opened.is_readable && path.is_file() && opened.application.cluster.is_none() {
                opened.application.name = files::shown(&path);
            }
            self.candidates.push(Candidate { path, opened, listed: None });
        }
        for link in &survey.outside {
            let refusal = self.search.boundary.refusal(format!("`{}`", files::shown(link))).to_string();
            let opened = self.search.open(Application::new(&files::shown(link), Err(refusal))).await;
            self.candidates.push(Candidate { path: PathBuf::new(), opened, listed: None });
        }
        for path in &survey.application_lists {
            let Some(deployer) = deployers::of_file(path) else { continue };
            for listing in deployer.listed_in(path, self.search.loader, &self.search.boundary).await {
                let file = Some(surveyed.place_of(path)).filter(|it| it != ".").unwrap_or_else(|| files::shown(path));
                let place = listing.environment.map_or(file.clone(), |name| format!("{file}:{name}"));
                let application =
                    Application { place, reads: listing.includes, ..Application::new(&file, Ok(Vec::new())) };
                let opened = self.search.open(application).await;
                self.candidates.push(Candidate { path: path.clone(), opened, listed: Some(listing.applications) });
            }
        }
    }

    /// Follows everything that is installed.
    pub async fn finish(mut self) -> Result<Found, BadInput> {
        let mut left = std::mem::take(&mut self.candidates);
        let (sources, everything) = self.catalogs(&left)?;
        let mut roots = self.bootstrapped(&left, &sources).await?;
        let folders = Vec::from_iter(roots.iter().map(|root| root.paths[0].clone()));

        // Flux reads nothing but what its clusters lead to, and a cluster that was set up otherwise lies beside them.
        let is_stray = |it: &Candidate| {
            let folder = it.path.parent().filter(|_| it.path.is_file()).unwrap_or(&it.path);
            !folders.is_empty()
                && it.opened.definitions.iter().any(flux::is_kustomization)
                && folders.iter().all(|other| other.parent() != folder.parent())
        };
        let is_sure = |it: &Candidate| {
            it.lays_out_a_cluster()
                && !it.opened.application.has_only_defaults
                && !is_stray(it)
                && !self.is_fixture(it)
                && !self.is_example(it)
        };
        self.follow(&mut left, &mut roots, &everything, is_sure).await?;

        let in_clusters = |roots: &[Root<'_>]| {
            roots.iter().filter(|it| it.is_cluster).map(|it| it.installed.nodes.len() - it.paths.len()).sum::<usize>()
        };
        let is_complete = |roots: &[Root<'_>], left: &[Candidate]| {
            let loose = left.iter().filter(|it| !roots.iter().any(|root| root.covers(it)));
            !folders.is_empty()
                || in_clusters(roots)
                    >= HashSet::<_>::from_iter(loose.map(|it| &it.opened.application.place)).len().max(1)
        };
        if !is_complete(&roots, &left) {
            let is_chart = |it: &Candidate| it.lays_out_a_cluster() && !self.is_fixture(it) && !self.is_example(it);
            self.follow(&mut left, &mut roots, &everything, is_chart).await?;
        }
        let is_complete = is_complete(&roots, &left);
        let has_others = !roots.is_empty() || left.iter().any(|it| !self.is_fixture(it));
        let is_judged = |it: &Candidate| {
            it.path.as_os_str().is_empty()
                || ((it.is_environment() || !is_complete) && !(has_others && self.is_fixture(it)))
        };
        self.follow(&mut left, &mut roots, &everything, |it| {
            is_judged(it) && it.opened.definitions.iter().any(|it| deployers::of_object(it).is_some())
        })
        .await?;
        self.follow(&mut left, &mut roots, &everything, is_judged).await?;
        Ok(found(roots, &left))
    }

    fn folders_of(&self, candidate: &Candidate) -> String {
        candidate.path.strip_prefix(&self.top).map(|it| format!("{}/", it.display())).unwrap_or_default()
    }

    /// Deeper down, a folder named `test` is more often an environment.
    fn is_fixture(&self, candidate: &Candidate) -> bool {
        pattern!(r"^test/|(^|/)(tests|testdata|fixtures?)/").is_match(&self.folders_of(candidate))
    }

    fn is_example(&self, candidate: &Candidate) -> bool {
        pattern!(r"(?i)(^|/)(examples?|samples?|docs?)/").is_match(&self.folders_of(candidate))
    }

    /// What an object may name though its own cluster lacks it: the repository's sources, and those with all that was found.
    fn catalogs(&self, candidates: &[Candidate]) -> Result<(Catalog, Catalog), BadInput> {
        let (mut sources, mut everything) = (Catalog::default(), Catalog::default());
        let definitions = || candidates.iter().flat_map(|it| &it.opened.definitions);
        definitions().for_each(|object| everything.add(0, object));
        let Search { repository, loader, boundary, .. } = &self.search;
        for deployer in DEPLOYERS.iter().filter(|deployer| definitions().any(|it| deployer.owns_object(it))) {
            for object in deployer.shared_objects(&repository.root, loader, boundary)? {
                sources.add(0, &object);
                everything.add(0, &object);
            }
        }
        Ok((sources, everything))
    }

    async fn bootstrapped(&self, candidates: &[Candidate], sources: &Catalog) -> Result<Vec<Root<'_>>, BadInput> {
        let mut roots = BTreeMap::new();
        for Candidate { path, opened, .. } in candidates {
            for (folder, object) in bootstrap::candidates(&self.search, path, &opened.definitions) {
                if !roots.contains_key(&folder)
                    && let Some(opened) =
                        bootstrap::open(&self.search, path, object, &opened.definitions, sources).await
                {
                    let mut installed = Installed::new(&self.search);
                    installed.reads.extend(self.search.read_by(&opened.application));
                    installed.secrets.extend(&opened.application.secrets);
                    installed.add(opened, Vec::new());
                    installed.follow_all(sources).await?;
                    let place = files::relative(&folder, &self.search.repository.root).display().to_string();
                    roots.insert(folder.clone(), Root { place, paths: vec![folder], installed, is_cluster: true });
                }
            }
        }

        Ok(roots.into_values().collect())
    }

    /// Makes roots of the chosen candidates, each with the others of its folder or environment, unless a root covers them.
    async fn follow<'s>(
        &'s self,
        left: &mut Vec<Candidate>,
        roots: &mut Vec<Root<'s>>,
        elsewhere: &Catalog,
        is_chosen: impl Fn(&Candidate) -> bool,
    ) -> Result<(), BadInput> {
        let place =
            |it: &Candidate| it.opened.application.cluster.as_ref().unwrap_or(&it.opened.application.place).clone();
        let chosen = HashSet::<String>::from_iter(left.iter().filter(|it| is_chosen(it)).map(place));
        let mut groups = BTreeMap::<String, Vec<Candidate>>::new();
        for candidate in left.extract_if(.., |it| chosen.contains(&place(it))) {
            groups.entry(place(&candidate)).or_default().push(candidate);
        }
        let mut installers = Vec::from_iter((0..roots.len()).filter(|index| !roots[*index].installed.reads.is_empty()));
        for (place, mut group) in groups {
            left.extend(group.extract_if(.., |it| installers.iter().any(|index| roots[*index].covers(it))));
            if group.is_empty() {
                continue;
            }
            let mut root =
                Root { place, paths: Vec::new(), installed: Installed::new(&self.search), is_cluster: false };
            let mut children = Vec::new();
            for Candidate { path, opened, listed } in group {
                root.is_cluster |= listed.is_some();
                root.installed.reads.extend(opened.application.reads.iter().filter(|it| **it != path).cloned());
                let node = root.installed.add(opened, Vec::new());
                children.extend(listed.into_iter().flatten().map(|application| (node, application)));
                root.paths.push(path);
            }
            root.installed.add_children(children).await;
            root.installed.follow_all(elsewhere).await?;
            if !root.installed.reads.is_empty() {
                root.is_cluster = true;
                installers.push(roots.len());
            }
            roots.push(root);
        }
        Ok(())
    }
}

impl Root<'_> {
    /// Whether its deployers read the candidate, or install from a folder around it and leave it out. A chart's
    /// environment that lays out a cluster of its own is not left out that way.
    fn covers(&self, candidate: &Candidate) -> bool {
        match candidate.is_environment() && candidate.lays_out_a_cluster() {
            true => self.installed.reads.contains(&candidate.path),
            false => self.surrounds(&candidate.path),
        }
    }

    fn surrounds(&self, path: &Path) -> bool {
        path.ancestors().any(|it| self.installed.reads.contains(it))
    }
}

/// The rows of every root that no later one turned out to install.
fn found(roots: Vec<Root<'_>>, left: &[Candidate]) -> Found {
    let installers = Vec::from_iter(roots.iter().enumerate().filter(|(_, root)| root.is_cluster));
    let is_read = |path: &PathBuf| installers.iter().any(|(_, root)| root.installed.reads.contains(path));
    let mut unreached = BTreeSet::from_iter(
        left.iter()
            .filter(|it| it.listed.is_some() || it.opened.is_row || !it.opened.definitions.is_empty())
            .map(|it| it.path.clone()),
    );
    let (mut applications, mut secrets) = (Vec::<Application>::new(), Secrets::default());
    for (index, root) in roots.iter().enumerate() {
        secrets.extend(&root.installed.secrets);
        let mut folders = HashMap::new();
        for (number, node) in root.installed.nodes.iter().enumerate().filter(|(_, node)| node.opened.is_row) {
            let top = *node.ancestors.first().unwrap_or(&number);
            let (path, first) = (&root.paths[top], &root.installed.nodes[top].opened.application);
            let is_found = first.kind.is_empty();
            let is_covered = |other: &Root<'_>| {
                if first.cluster.is_some() { other.installed.reads.contains(path) } else { other.surrounds(path) }
            };
            if is_found && installers.iter().any(|(later, other)| *later > index && is_covered(other)) {
                unreached.insert(path.clone());
                continue;
            }
            // A folder that installs itself is judged as its deployer builds it.
            if is_found && top == number && root.installed.reads.contains(path) {
                continue;
            }
            let mut application = node.opened.application.clone();
            application.cluster = application.cluster.or(root.is_cluster.then(|| root.place.clone()));
            application.place = application.cluster.clone().unwrap_or(root.place.clone());
            // The loose files of one folder are one row.
            let is_loose =
                top == number && path.is_file() && !manifest::files::is_chart(path) && first.cluster.is_none();
            match (
                is_loose.then(|| *folders.entry(application.name.clone()).or_insert(applications.len())),
                application,
            ) {
                (Some(row), Application { sources: Ok(sources), .. }) if row < applications.len() => {
                    applications[row].sources.iter_mut().for_each(|all| all.extend(sources.clone()));
                }
                (_, application) => applications.push(application),
            }
        }
    }
    Found { applications, secrets, unreached: unreached.into_iter().filter(|path| !is_read(path)).collect() }
}
