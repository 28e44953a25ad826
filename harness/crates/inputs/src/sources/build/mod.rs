//! A [`Build`] of a kustomization, by kustomize or by Flux.

mod flux;
mod plain;
mod stage;

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use kubematrix_host::{
    cache::Tool,
    files,
    process::{
        self, Command,
        renderer::{Access, Renderer},
    },
    yaml,
};
use kubematrix_model::{
    Object, Origin,
    fault::{BadInput, Unavailable},
    json::{self, Fields},
    prose::{last_lines, pattern, without_login},
};
use serde_json::{Map, Value, json};

use self::stage::Stage;
use crate::{
    manifest::{
        self,
        boundary::Boundary,
        files::kustomization_in,
        kustomization::{self, InflatedChart, Reach},
        source_ignore::SourceIgnore,
    },
    sources::{ChartSpec, chart_archive, chart_dependencies::DependencyBuild, chart_pull::pull, load::Loader},
};

/// kustomize's time grows with the square of the number of objects.
const PROCESSOR_TIME: Duration = Duration::from_secs(120);

pub struct Build<'a> {
    /// Canonical.
    pub directory: PathBuf,
    /// More fields for its kustomization.
    pub overlay: Map<String, Value>,
    /// Present if Flux builds it.
    pub variables: Option<&'a BTreeMap<String, String>>,
    pub ignored: SourceIgnore,
    pub boundary: &'a Boundary,
}

impl Build<'_> {
    pub fn reach(&self) -> Reach {
        Reach::with_overlay(&self.directory, &json!(self.overlay), self.boundary, &self.ignored)
    }

    /// Each object has the file that it came from as its origin.
    pub async fn objects(&self, loader: &Loader<'_>) -> Result<Vec<Object>> {
        let reach = self.reach();
        if let Some(reference) = reach.outside.first() {
            bail!(self.boundary.refusal(reference));
        }
        let has_variables = self.variables.is_some_and(|it| !it.is_empty());
        if let Some(objects) = plain::objects(&reach, has_variables, loader) {
            return Ok(objects);
        }
        let own = kustomization_in(&self.directory).unwrap_or(self.directory.clone());
        let own = loader.git.label(&files::shown(&own));
        let stage = Stage::of(&reach, self.boundary, loader)?;
        // With nothing of its own to add, Flux only runs kustomize.
        let by_flux = self.variables.filter(|_| has_variables || !self.overlay.is_empty());
        let built = self.run(loader, &reach, &stage, by_flux, &own).await?;
        let mut objects = manifest::parse(&built, &format!("the output of kustomize for {own}"))?;
        if by_flux.is_some() {
            objects.iter_mut().for_each(flux::restore);
        }
        let written = Vec::from_iter(reach.resources.into_iter().flat_map(|file| loader.read(&[file])).flatten());
        self.trace(&mut objects, &written, &Origin { file: own, line: 1 });
        Ok(objects)
    }

    async fn run(
        &self,
        loader: &Loader<'_>,
        reach: &Reach,
        stage: &Stage,
        by_flux: Option<&BTreeMap<String, String>>,
        own: &str,
    ) -> Result<String> {
        let remote = download_remote_files(loader, reach, stage).await?.map(without_login);
        if let Some(url) = remote.as_ref().filter(|_| loader.cache.is_offline()) {
            bail!(Unavailable(format!("its kustomization draws on {url}, and --offline forbids fetching it")));
        }
        let tool = if by_flux.is_some() { Tool::Flux } else { Tool::Kustomize };
        let mut command = process::command(loader.cache.tool(tool).await?.program());
        configure_git(&mut command, loader);
        command.env("TMPDIR", &*stage.0).arg("build");
        let mut access = Access { writable: vec![stage.0.to_owned()], ..Access::default() };
        let mut overlay = self.overlay.clone();
        if let Some(variables) = by_flux {
            let file = stage.0.write("flux.json", flux::kustomization(&mut overlay, variables).to_string())?;
            command.args(["kustomization", flux::NAME, "--dry-run", "--kustomization-file"]).arg(file).arg("--path");
        } else if self.variables.is_none() && !reach.charts.is_empty() {
            let helm = loader.cache.tool(Tool::Helm).await?.program();
            for chart in &reach.charts {
                self.stage_chart(loader, stage, chart, &helm).await?;
            }
            command.args(["--enable-helm", "--helm-command"]).arg(&helm);
            access.readable.push(helm);
        }
        self.edit(stage, overlay)?;
        command.arg(stage.path_of(&self.directory));

        let mut renderer = Renderer::new(&mut command, format!("{tool} building {own}"));
        renderer.processor_time = PROCESSOR_TIME;
        // Git fetches a remote base with the user's own credentials, which a confined program could not read.
        let is_confined = remote.is_none() && renderer.confine(access)?;
        // A kustomization may name any file of its repository. That is safe if nothing else can be named.
        match (is_confined || !reach.is_incomplete, by_flux) {
            (true, None) => drop(renderer.command.arg("--load-restrictor=LoadRestrictionsNone")),
            (false, Some(_)) => bail!(Unavailable(format!(
                "{own} builds or fetches a plugin's settings, so flux could read files outside the repository"
            ))),
            _ => {}
        }
        let output = renderer.run().await?;
        if output.succeeded() {
            return Ok(output.stdout);
        }
        let is_unreachable =
            pattern!("dial tcp|resolve host|unable to access|no such host|timeout").is_match(&output.stderr);
        if let Some(url) = remote.filter(|_| is_unreachable) {
            bail!(Unavailable(format!(
                "its kustomization draws on {url}, which cannot be reached; --mirror names another place"
            )));
        }
        let said = stage.as_in_repository(&last_lines(&output.stderr, 3));
        bail!(BadInput::of(format!("{tool} {}: {said}", output.ending())))
    }

    /// As `kustomize edit` does: a list grows, and any other value is replaced. A directory with no kustomization gets one.
    fn edit(&self, stage: &Stage, overlay: Map<String, Value>) -> Result<()> {
        let (file, mut kustomization) = match kustomization_in(&self.directory) {
            Some(_) if overlay.is_empty() => return Ok(()),
            Some(file) => (
                file.clone(),
                yaml::documents(&files::read_text(&stage.path_of(&file))?, &files::shown(&file))?
                    .pop()
                    .map_or(json!({}), |(_, it)| it),
            ),
            None => {
                let resources = kustomization::implied_resources(&self.directory, &self.ignored);
                let resources = Vec::from_iter(
                    resources.iter().map(|it| Path::new(".").join(files::relative(it, &self.directory))),
                );
                (self.directory.join("kustomization.yaml"), json!({"resources": resources}))
            }
        };
        for (field, mut value) in overlay {
            if let Value::Array(items) = &mut value {
                items.splice(0..0, kustomization[&field].items("").iter().cloned());
            }
            json::overlay(&mut kustomization, &json!({field: value}));
        }
        Ok(stage.write(&file, kustomization.to_string())?)
    }

    /// Puts a chart where kustomize looks first, so that it comes through the cache and the mirrors.
    async fn stage_chart(&self, loader: &Loader<'_>, stage: &Stage, chart: &InflatedChart, helm: &Path) -> Result<()> {
        let (directory, copy) = (chart.directory(), stage.path_of(&chart.directory()));
        match &chart.repo {
            _ if directory.is_dir() => {
                DependencyBuild::new(loader, helm, self.boundary).copy(&directory.canonicalize()?, &copy).await
            }
            Some(repo) => {
                let spec = ChartSpec { version: chart.version.clone(), ..ChartSpec::default() };
                let spec = spec.in_repository(repo, &chart.name).map_err(BadInput::of)?;
                chart_archive::unpack(&pull(loader, &spec, helm).await?, &copy)
            }
            None => {
                bail!(BadInput::of(format!("the chart {} does not exist, and has no `repo`", files::shown(&directory))))
            }
        }
    }

    /// Gives each built object the origin of the written one that it most likely is.
    fn trace(&self, built: &mut [Object], written: &[Object], otherwise: &Origin) {
        let filled_in = |name: &str| {
            let variables = self.variables.into_iter().flatten().filter(|_| name.contains('$'));
            variables.fold(name.to_owned(), |name, (variable, value)| name.replace(&format!("${{{variable}}}"), value))
        };
        let mut by_kind = HashMap::<&str, BTreeMap<String, &Object>>::new();
        for object in written {
            by_kind.entry(object.kind()).or_default().insert(filled_in(object.body.name()), object);
        }
        for object in built {
            let (name, of_kind) = (object.body.name(), by_kind.get(object.kind()));
            // A kustomization may add a prefix or a suffix to a name.
            let alike = || of_kind?.iter().filter(|(part, _)| name.contains(*part)).max_by_key(|(part, _)| part.len());
            let source = of_kind.and_then(|it| it.get_key_value(name)).or_else(alike);
            object.origin = source.map_or(otherwise, |(_, it)| &it.origin).clone();
        }
    }
}

/// Has each manifest that is named by its URL come through the cache and the mirrors. Returns the first other remote
/// reference, which is left to kustomize.
async fn download_remote_files<'r>(loader: &Loader<'_>, reach: &'r Reach, stage: &Stage) -> Result<Option<&'r str>> {
    let is_file = |url: &&String| pattern!(r"^https?://[^?#]*\.(ya?ml|json)$").is_match(url);
    let (urls, others): (Vec<_>, Vec<_>) = reach.remote.iter().partition(is_file);
    for (index, url) in urls.into_iter().enumerate() {
        let content = files::read_bytes(&loader.cache.url(url, None).await?)?;
        for (directory, file) in reach.directories.iter().filter_map(|it| Some((it, kustomization_in(it)?))) {
            let (text, name) = (files::read_text(&stage.path_of(&file))?, format!("kubematrix-download-{index}.yaml"));
            if text.contains(url) {
                stage.write(&directory.join(&name), &content)?;
                stage.write(&file, text.replace(url, &name))?;
            }
        }
    }
    Ok(others.first().map(|url| url.as_str()))
}

/// For the git that fetches a remote base.
fn configure_git(command: &mut Command, loader: &Loader<'_>) {
    command.env("GIT_TERMINAL_PROMPT", "0").env("GIT_ALLOW_PROTOCOL", "https:http:ssh:git");
    let mirrors = Vec::from_iter(loader.cache.mirrors().into_iter().filter(|mirror| mirror.to.contains("://")));
    for (index, mirror) in mirrors.iter().enumerate() {
        command.env("GIT_CONFIG_COUNT", mirrors.len().to_string());
        command.env(format!("GIT_CONFIG_KEY_{index}"), format!("url.{}.insteadOf", mirror.to));
        command.env(format!("GIT_CONFIG_VALUE_{index}"), &mirror.from);
    }
}
