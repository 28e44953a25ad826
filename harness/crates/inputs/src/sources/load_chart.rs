//! A chart made ready to install: pulled if it is remote, and with its dependencies built in a copy.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, bail};
use kubematrix_host::{
    cache::{Entry, STALL_LIMIT, Tool},
    files,
    files::files_digest,
    process, yaml,
};
use kubematrix_model::{
    Origin,
    digest::digest_of,
    fault::{BadInput, Unavailable},
    json::Fields,
    prose::{last_lines, pattern, without_login},
};

use crate::{
    config::{ChartSpec, Located, SourceSpec},
    manifest,
    manifest::boundary::Boundary,
    sources::{
        Chart, Installable, chart,
        chart::Unrendered,
        chart_files::ChartFiles,
        load::{Loaded, Loader, located},
        values_schema,
    },
};

/// Charts that depend on each other by path could form a circle.
const MOST_LOCAL_DEPENDENCIES: usize = 100;

/// The work of giving one chart its dependencies, and those theirs.
struct DependencyBuild<'a> {
    helm: &'a Path,
    boundary: &'a Boundary,
    copied: usize,
}

impl Loader<'_> {
    pub(super) async fn chart(
        &mut self,
        spec: &Located<SourceSpec>,
        chart: &ChartSpec,
        base: &Path,
        namespace: &str,
    ) -> Result<Loaded> {
        let mut problems = BadInput::default();
        let mut values: Vec<PathBuf> = chart.values.iter().map(|file| base.join(file)).collect();
        for (file, written) in values.iter().zip(&chart.values) {
            let text = self.boundary(spec, base, written).check(file).and_then(|()| files::read_text(file));
            let text = text.map_err(|problem| spec.problem(problem));
            for (line, values) in
                problems.keep(text.and_then(|text| yaml::documents(&text, &files::shown(file)))).unwrap_or_default()
            {
                if !values.is_object() {
                    problems.add(BadInput::at(files::shown(file), line, "a values file must be a map of keys"));
                } else if values["sops"].is_object() {
                    bail!(Unavailable(format!("its values file {} is encrypted", files::shown(file))));
                }
            }
        }
        let mut path = base.join(&chart.chart);
        if !(chart.is_remote() || (path.exists() && manifest::files::is_chart(&path))) {
            let shown = files::shown(&path);
            problems.add(
                spec.problem(format!("`{shown}` is not a chart: expected a directory with Chart.yaml, or a .tgz")),
            );
        }
        problems.or(())?;
        let helm = self.cache.tool(if chart.is_helm_4 { Tool::Helm4 } else { Tool::Helm }).await?.program();
        let file = if path.is_dir() && !chart.is_remote() {
            self.git.label(&files::shown(&path.join("Chart.yaml")))
        } else {
            chart.chart.clone()
        };
        let own_files = self.scratch.directory("chart")?;
        let mut boundary = self.boundary(spec, base, &chart.chart);
        if chart.is_remote() {
            path = self.pull(chart, &helm).await.map_err(|error| located(spec, error))?;
            boundary = Boundary::around_target(&path, &path);
        }
        let mut listed = ChartFiles::of(&path, &boundary).map_err(|problem| spec.problem(problem))?;
        // Read before any copy is made, so that findings name the user's own files.
        let mut crds = Unrendered::of(&listed, &mut |file| self.read(&[file]).unwrap_or_default());
        if path.is_dir() && (self.copies_charts || listed.needs_copy || !chart::missing_dependencies(&path).is_empty())
        {
            let copy = own_files.join("chart");
            let mut build = DependencyBuild { helm: &helm, boundary: &boundary, copied: 0 };
            self.build_dependencies(&mut build, &path, &copy).await.map_err(|error| located(spec, error))?;
            listed = ChartFiles::of(&copy, &Boundary::around_target(&copy, &copy))?;
            crds.optional = Unrendered::of(&listed, &mut |file| self.read(&[file]).unwrap_or_default()).optional;
            path = copy;
        }
        let references = values_schema::outside_references(&listed);
        if let Some(url) = references.iter().find(|url| url.scheme() == "file") {
            bail!(spec.problem(format!(
                "the values schema of {file} refers to the file {}, which Helm would look for outside the chart",
                url.path()
            )));
        }
        let fetched = references.iter().find(|url| url.scheme().starts_with("http"));
        for (file, index) in values.iter_mut().zip(0..).filter(|_| self.copies_charts) {
            *file = own_files.write(&format!("values-{index}.yaml"), fs::read(&*file)?)?;
        }
        values.extend(chart.values_yaml.as_ref().map(|text| own_files.write("values.yaml", text)).transpose()?);
        let skipped_schema = fetched.filter(|_| self.cache.is_offline()).map(|url| without_login(url.as_str()));
        let (own, tool) = (listed.digest(), files_digest(std::slice::from_ref(&helm), self.cache.root()));
        let digest = format!("{own} {tool} {} {skipped_schema:?}", files_digest(&values, &own_files));
        let version = chart::version(&path);
        let mut chart = Chart {
            helm,
            is_helm_4: chart.is_helm_4,
            is_rendered_only: chart.is_rendered_only,
            files: [path.clone()].into_iter().chain(listed.paths).collect(),
            path,
            skipped_schema,
            name: chart.name.clone(),
            namespace: chart.namespace.clone(),
            values,
            set: chart.set.clone(),
            crds,
            preview: Vec::new(),
            origin: Origin { file, line: 1 },
            _own_files: own_files,
        };
        let rendered = chart::render(&chart, namespace).await.map_err(|error| located(spec, error))?;
        chart.preview = [rendered, chart.crds.own.clone(), chart.crds.optional.clone()].concat();
        Ok(Loaded { source: Arc::new(Installable::Chart(Box::new(chart))), digest, version, encrypted: Vec::new() })
    }

    /// Copies a chart, and adds each dependency that it lacks, at the version in its lock file if it has one.
    /// `helm dependency build` would need each repository added first, and could not use the cache.
    async fn build_dependencies(&self, build: &mut DependencyBuild<'_>, chart: &Path, copy: &Path) -> Result<()> {
        build.copied += 1;
        if build.copied > MOST_LOCAL_DEPENDENCIES {
            bail!(BadInput::of(format!(
                "{} is among more than {MOST_LOCAL_DEPENDENCIES} `file://` dependencies; look for charts that depend on each other",
                files::shown(&chart.join("Chart.yaml"))
            )));
        }
        ChartFiles::of(chart, build.boundary)?.copy_to(copy)?;
        fs::create_dir_all(copy.join("charts"))?;
        for dependency in chart::missing_dependencies(copy) {
            let (name, repository) = (dependency.text("/name"), dependency.text("/repository"));
            let local = repository.strip_prefix("file://").map(|path| chart.join(path));
            if let Some(local) = local.filter(|it| it.join("Chart.yaml").is_file()) {
                if !build.boundary.holds(&local) {
                    bail!(
                        build
                            .boundary
                            .refusal(format!("`{repository}` in {}", files::shown(&chart.join("Chart.yaml"))))
                    );
                }
                let place =
                    copy.join("charts").join(kubematrix_model::prose::slug(name, 20) + "-" + &build.copied.to_string());
                Box::pin(self.build_dependencies(build, &local.canonicalize()?, &place)).await?;
                continue;
            }
            let (chart_name, repo) = match repository.split_once("://") {
                Some(("oci", _)) => (format!("{}/{name}", repository.trim_end_matches('/')), None),
                Some(("http" | "https", _)) => (name.to_owned(), Some(repository.to_owned())),
                _ => bail!(BadInput::of(format!(
                    "the chart depends on `{name}`, which is not in it; run `helm dependency build {}`",
                    files::shown(chart)
                ))),
            };
            let version = dependency["version"].as_str().map(str::to_owned);
            let archive =
                self.pull(&ChartSpec { chart: chart_name, repo, version, ..ChartSpec::default() }, build.helm).await?;
            fs::copy(&archive, copy.join("charts").join(archive.file_name().unwrap_or_default()))?;
        }
        Ok(())
    }

    /// Pulled here rather than by `helm install`, so that a network fault cannot look like a refusal.
    async fn pull(&self, chart: &ChartSpec, helm: &Path) -> Result<PathBuf> {
        let key = digest_of(format!("{} {:?} {:?}", chart.chart, chart.repo, chart.version).as_bytes());
        let directory = self.cache.root().join("charts").join(&key[..24]);
        let fill = async |stage: PathBuf| {
            if self.cache.is_offline() {
                bail!(Unavailable(format!(
                    "the chart {} is not in the cache, and --offline forbids fetching it",
                    chart.chart
                )));
            }
            let mut pull = process::command(helm);
            pull.arg("pull").arg("--destination").arg(&stage);
            pull.args(chart.repo.iter().map(|repo| format!("--repo={repo}")));
            pull.args(chart.version.iter().map(|version| format!("--version={version}")));
            let output = process::output_unless_stalled(pull.args(["--", &chart.chart]), STALL_LIMIT).await?;
            if output.status.is_none() {
                bail!("cannot pull the chart {}: its server was silent for {STALL_LIMIT:?}", chart.chart);
            }
            let failure = format!("cannot pull the chart {}: {}", chart.chart, last_lines(&output.stderr, 2));
            match output.succeeded() {
                true => Ok(()),
                false if pattern!("dial tcp|no such host").is_match(&failure) => bail!(Unavailable(failure)),
                false if pattern!("(?i)not found").is_match(&failure) => bail!(BadInput::of(failure)),
                false => bail!(failure),
            }
        };
        let entry = Entry::at(&directory);
        let is_pinned =
            chart.version.as_ref().is_some_and(|it| semver::Version::parse(it.trim_start_matches('v')).is_ok());
        if is_pinned || self.cache.is_offline() {
            entry.ensure(fill).await?;
        } else {
            match entry.renew(fill).await {
                Err(why) if why.is::<Unavailable>() && entry.is_whole().await => {
                    self.cache.note(format!("using the stored copy: {why}"));
                }
                pulled => pulled?,
            }
        }
        files::entries(&directory)?
            .into_iter()
            .find(|path| manifest::files::is_chart(path))
            .context("Helm pulled no chart")
    }
}
