//! `helm`: a chart with its values. It is pulled if it is remote, and has its dependencies built in a copy.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use async_trait::async_trait;
use kubematrix_host::{
    cache::Tool,
    files::{self, files_digest},
    yaml,
};
use kubematrix_model::{
    Origin,
    fault::{BadInput, Unavailable},
    prose::{pattern, without_login},
};

use crate::{
    config::{
        format::{ChartPart, SourceTable},
        namespace_name, release_name,
    },
    manifest::{self, boundary::Boundary},
    sources::{
        Chart, ChartSpec, Installable,
        chart::{self, Unrendered},
        chart_archive,
        chart_dependencies::DependencyBuild,
        chart_files::ChartFiles,
        chart_pull::pull,
        load::{Loaded, Loader, Site},
        post_render::PostRenderers,
        sensitive::Sensitive,
        source::{Rebase, Source, SourceKind, check_yaml_map},
        values_schema,
    },
};

pub const KIND: SourceKind = SourceKind {
    key: "helm",
    options: &[
        "repo",
        "version",
        "name",
        "namespace",
        "major",
        "values",
        "values_yaml",
        "set",
        "rendered_only",
        "kube_version",
        "api_versions",
        "chart_values",
        "skip",
        "post_render",
    ],
    read,
};

fn read(chart: String, table: SourceTable, operator: &str) -> Result<Box<dyn Source>, String> {
    check_yaml_map("values_yaml", table.values_yaml.as_deref())?;
    if table.major.is_some_and(|major| ![3, 4].contains(&major)) {
        return Err("`major` is 3 or 4".to_owned());
    }
    let chart = ChartSpec {
        chart,
        repo: table.repo,
        version: table.version,
        name: table.name.unwrap_or_else(|| release_name(operator)),
        namespace: table.namespace.map(namespace_name).transpose()?,
        values: table.values.unwrap_or_default(),
        values_yaml: table.values_yaml,
        set: table.set.unwrap_or_default(),
        is_helm_4: table.major == Some(4),
        is_rendered_only: table.rendered_only == Some(true),
        chart_values: table.chart_values.unwrap_or_default(),
        skip: table.skip.unwrap_or_default(),
        post_render: table.post_render.unwrap_or_default(),
        kube_version: table.kube_version,
        api_versions: table.api_versions.unwrap_or_default(),
    };
    chart.post_render.iter().try_for_each(|step| check_yaml_map("post_render", Some(step)))?;
    if !chart.is_rendered_only && (chart.kube_version.is_some() || !chart.api_versions.is_empty()) {
        return Err("`kube_version` and `api_versions` go with `rendered_only`".to_owned());
    }
    if !pattern!("^[a-z0-9]([-.a-z0-9]{0,51}[a-z0-9])?$").is_match(&chart.name) {
        return Err(format!(
            "`{}` cannot name a Helm release; use up to 53 lower-case letters, digits and dashes",
            chart.name
        ));
    }
    // It is not quoted, as it may be a password that has lost its key.
    if let Some(index) = chart.set.iter().position(|setting| !pattern!("^[^=]+=").is_match(setting)) {
        return Err(format!("item {} of `set` must be KEY=VALUE", index + 1));
    }
    match (chart.is_remote(), &chart.version) {
        (false, Some(_)) => Err("`version` goes with `repo` or an oci:// chart, not with a path".to_owned()),
        (true, None) if !chart.chart.starts_with("http") => {
            Err("a chart from a repository needs its `version`".to_owned())
        }
        _ => Ok(Box::new(chart)),
    }
}

#[async_trait(?Send)]
impl Source for ChartSpec {
    async fn load(&self, loader: &Loader<'_>, site: &Site<'_>) -> Result<Loaded> {
        let (mut chart, digest) = self.open(loader, site).await?;
        let rendered = chart::preview(&chart, site.namespace).await.map_err(|error| site.entry.locate(error))?;
        chart.preview = [rendered, chart.crds.own.clone(), chart.crds.optional.clone()].concat();
        Ok(Loaded { version: chart.version.clone(), ..Loaded::new(Installable::Chart(Box::new(chart)), digest) })
    }

    fn write(&self, rebase: Rebase<'_>) -> Option<SourceTable> {
        let unless_empty = |list: Vec<String>| Some(list).filter(|it| !it.is_empty());
        Some(SourceTable {
            helm: Some(if self.is_remote() { self.chart.clone() } else { rebase(&self.chart) }),
            version: self.version.clone().or(self.chart.starts_with("oci://").then(|| "*".to_owned())),
            repo: self.repo.clone(),
            name: Some(self.name.clone()),
            namespace: self.namespace.clone(),
            values: unless_empty(self.values.iter().map(|file| rebase(file)).collect()),
            values_yaml: self.values_yaml.clone(),
            set: unless_empty(self.set.clone()),
            major: self.is_helm_4.then_some(4),
            rendered_only: self.is_rendered_only.then_some(true),
            kube_version: self.kube_version.clone(),
            api_versions: unless_empty(self.api_versions.clone()),
            chart_values: unless_empty(self.chart_values.clone()),
            skip: Some(self.skip.clone()).filter(|it| !it.is_empty()),
            post_render: unless_empty(self.post_render.clone()),
            ..SourceTable::default()
        })
    }

    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>> {
        let mut parts = vec![Sensitive::Name { label: "release", name: &mut self.name }];
        parts.extend(self.repo.iter_mut().chain([&mut self.chart]).map(Sensitive::Url));
        parts.extend(self.values.iter().map(|file| Sensitive::YamlFile(file)));
        parts.extend(self.values_yaml.iter_mut().map(|text| Sensitive::Yaml { label: "values", text }));
        parts.extend(self.post_render.iter_mut().map(|text| Sensitive::Yaml { label: "post-render", text }));
        parts.push(Sensitive::Settings(&mut self.set));
        parts
    }

    fn paths(&self) -> Vec<&str> {
        [&self.chart].into_iter().chain(&self.values).map(String::as_str).collect()
    }

    fn installs_from(&self, _: &Boundary) -> Vec<PathBuf> {
        let paths = self.paths().into_iter().skip(usize::from(self.is_remote()));
        paths.flat_map(|path| Path::new(path).canonicalize()).collect()
    }

    fn chart(&self) -> Option<&ChartSpec> {
        Some(self)
    }
}

impl ChartSpec {
    /// The chart with no preview yet, and a digest of all that it is made from.
    pub async fn open(&self, loader: &Loader<'_>, site: &Site<'_>) -> Result<(Chart, String)> {
        let mut problems = BadInput::default();
        let mut values = self.values_files(loader, site, &mut problems)?;
        let mut path = site.base.join(&self.chart);
        if !(self.is_remote() || (path.exists() && manifest::files::is_chart(&path))) {
            let shown = files::shown(&path);
            problems.add(
                site.entry
                    .problem(format!("`{shown}` is not a chart: expected a directory with Chart.yaml, or a .tgz")),
            );
        }
        problems.or(())?;
        let helm = loader.cache.tool(if self.is_helm_4 { Tool::Helm4 } else { Tool::Helm }).await?.program();
        let file = if path.is_dir() && !self.is_remote() {
            loader.git.label(&files::shown(&path.join("Chart.yaml")))
        } else {
            self.chart.clone()
        };
        let own_files = loader.scratch.directory("chart")?;
        let mut boundary = loader.boundary(site, &self.chart);
        if self.is_remote() {
            path = pull(loader, self, &helm).await.map_err(|error| site.entry.locate(error))?;
            boundary = Boundary::around_target(&path, &path);
        }
        let (version, skips_defaults) = (chart::version(&path), self.skip.contains(&ChartPart::Defaults));
        if path.is_file() && (skips_defaults || !self.chart_values.is_empty()) {
            boundary.check(&path)?;
            let unpacked = own_files.join("unpacked");
            chart_archive::unpack(&path, &unpacked)?;
            (boundary, path) = (Boundary::around_target(&unpacked, &unpacked), unpacked);
        }
        values.splice(0..0, self.values_inside(&path, &boundary).map_err(|problem| site.entry.problem(problem))?);
        let mut listed = ChartFiles::of(&path, &boundary).map_err(|problem| site.entry.problem(problem))?;
        // Read before any copy is made, so that findings name the user's own files.
        let mut crds = Unrendered::of(&listed, &mut |file| loader.read(&[file]).unwrap_or_default());
        if path.is_dir()
            && (loader.copies_charts
                || skips_defaults
                || listed.needs_copy
                || !chart::missing_dependencies(&path).is_empty())
        {
            let copy = own_files.join("chart");
            let mut build = DependencyBuild::new(loader, &helm, &boundary);
            build.copy(&path, &copy).await.map_err(|error| site.entry.locate(error))?;
            if skips_defaults {
                fs::remove_file(copy.join("values.yaml")).ok();
            }
            listed = ChartFiles::of(&copy, &Boundary::around_target(&copy, &copy))?;
            crds.optional = Unrendered::of(&listed, &mut |file| loader.read(&[file]).unwrap_or_default()).optional;
            path = copy;
        }
        let references = values_schema::outside_references(&listed);
        if let Some(url) = references.iter().find(|url| url.scheme() == "file") {
            bail!(site.entry.problem(format!(
                "the values schema of {file} refers to the file {}, which Helm would look for outside the chart",
                url.path()
            )));
        }
        let fetched = references.iter().find(|url| url.scheme().starts_with("http"));
        for (file, index) in values.iter_mut().zip(0..).filter(|_| loader.copies_charts) {
            *file = own_files.write(&format!("values-{index}.yaml"), fs::read(&*file)?)?;
        }
        values.extend(self.values_yaml.as_ref().map(|text| own_files.write("values.yaml", text)).transpose()?);
        let skipped_schema = fetched.filter(|_| loader.cache.is_offline()).map(|url| without_login(url.as_str()));
        let (own, tool) = (listed.digest(), files_digest(std::slice::from_ref(&helm), loader.cache.root()));
        let options =
            (&skipped_schema, &self.name, &self.skip, &self.post_render, &self.kube_version, &self.api_versions);
        let digest = format!("{own} {tool} {} {options:?}", files::contents_digest(&values));
        let chart = Chart {
            helm,
            is_helm_4: self.is_helm_4,
            is_rendered_only: self.is_rendered_only,
            files: [path.clone()].into_iter().chain(listed.paths).collect(),
            path,
            version,
            skipped_schema,
            name: self.name.clone(),
            namespace: self.namespace.clone(),
            values,
            set: self.set.clone(),
            skip: self.skip.clone(),
            kube_version: self.kube_version.clone(),
            api_versions: self.api_versions.clone(),
            post_renderers: self.post_renderers(loader).await?,
            crds: if self.skip.contains(&ChartPart::Crds) { Unrendered::default() } else { crds },
            preview: Vec::new(),
            origin: Origin { line: usize::from(file.ends_with("Chart.yaml")), file },
            own_files,
        };
        Ok((chart, digest))
    }

    /// The paths of its `chart_values`.
    fn values_inside(&self, chart: &Path, boundary: &Boundary) -> Result<Vec<PathBuf>, BadInput> {
        let mut paths = Vec::new();
        for name in &self.chart_values {
            let path = chart.join(name);
            if path.is_file() && boundary.holds(&path) {
                paths.push(path);
            } else if !self.skip.contains(&ChartPart::MissingValues) {
                return Err(BadInput::of(format!(
                    "the chart `{}` has no values file `{name}`",
                    without_login(&self.chart)
                )));
            }
        }
        Ok(paths)
    }

    async fn post_renderers(&self, loader: &Loader<'_>) -> Result<Option<PostRenderers>> {
        if self.post_render.is_empty() {
            return Ok(None);
        }
        let mut steps = Vec::new();
        for text in &self.post_render {
            steps.extend(yaml::documents(text, "post_render")?.into_iter().map(|(_, step)| step));
        }
        Ok(Some(PostRenderers { kustomize: loader.cache.tool(Tool::Kustomize).await?.program(), steps }))
    }

    /// The paths of its values files. What is wrong with them is added to `problems`.
    fn values_files(&self, loader: &Loader<'_>, site: &Site<'_>, problems: &mut BadInput) -> Result<Vec<PathBuf>> {
        let values: Vec<PathBuf> = self.values.iter().map(|file| site.base.join(file)).collect();
        for (file, written) in values.iter().zip(&self.values) {
            let text = loader.boundary(site, written).check(file).and_then(|()| files::read_text(file));
            let text = text.map_err(|problem| site.entry.problem(problem));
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
        Ok(values)
    }
}
