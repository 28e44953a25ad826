//! A [`Chart`], and what can be known of it with no cluster.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::bail;
use kubematrix_host::{
    files, process,
    process::{
        Command, Output,
        renderer::{Access, Renderer},
        scratch::Directory,
    },
    yaml,
};
use kubematrix_model::{
    Object, Origin,
    fault::{BadInput, Unavailable},
    json::Fields,
    prose::{one_line, pattern},
};
use serde_json::Value;

use crate::{
    config::format::ChartPart,
    manifest,
    sources::{chart_files::ChartFiles, post_render::PostRenderers},
};

/// A chart that is ready to be installed.
pub struct Chart {
    /// The Helm program.
    pub helm: PathBuf,
    pub is_helm_4: bool,
    pub is_rendered_only: bool,
    pub path: PathBuf,
    /// That directory or archive, and what the links in it lead to.
    pub files: Vec<PathBuf>,
    pub version: Option<String>,
    /// The name of the release.
    pub name: String,
    /// The row's if absent.
    pub namespace: Option<String>,
    pub values: Vec<PathBuf>,
    pub set: Vec<String>,
    pub skip: Vec<ChartPart>,
    pub post_renderers: Option<PostRenderers>,
    /// What `helm template` is told in place of the cluster's own version, and of its APIs.
    pub kube_version: Option<String>,
    pub api_versions: Vec<String>,
    /// A URL that its values schema refers to, and that `--offline` keeps Helm from fetching.
    pub skipped_schema: Option<String>,
    pub crds: Unrendered,
    pub preview: Vec<Object>,
    pub origin: Origin,
    /// Holds its copy with dependencies, and its inline values, for as long as it lives.
    pub own_files: Directory,
}

impl Chart {
    /// Names the release's namespace in each object that names none, if that is not the row's.
    pub fn place(&self, objects: &mut [Object]) {
        for object in objects.iter_mut().filter(|it| it.body.namespace().is_empty() && self.namespace.is_some()) {
            object.edit()["metadata"]["namespace"] = self.namespace.clone().into();
        }
    }

    /// Helm's flags for its values.
    pub fn value_flags(&self) -> impl Iterator<Item = String> {
        // Helm splits this flag's value at commas, as a CSV record.
        let file = |file: &PathBuf| format!("--values=\"{}\"", file.display().to_string().replace('"', "\"\""));
        let settings = self.set.iter().map(|setting| format!("--set={setting}"));
        let skips_schema = self.skipped_schema.is_some() || self.skip.contains(&ChartPart::Schema);
        let schema = skips_schema.then(|| "--skip-schema-validation".to_owned());
        self.values.iter().map(file).chain(settings).chain(schema)
    }

    /// Runs `helm template` for a cluster of this version, with these APIs. The inner error is Helm's own output.
    pub async fn template(
        &self,
        namespace: &str,
        version: &str,
        apis: &[String],
        with_crds: bool,
    ) -> anyhow::Result<Result<Vec<Object>, Output>> {
        let mut helm = process::bare_command(&self.helm);
        helm.arg("template").args(self.value_flags());
        helm.arg(format!("--namespace={}", self.namespace.as_deref().unwrap_or(namespace)));
        helm.arg(format!("--kube-version={}", self.kube_version.as_deref().unwrap_or(version)));
        let apis = if self.api_versions.is_empty() { apis } else { &self.api_versions };
        helm.args(apis.iter().map(|api| format!("--api-versions={api}")));
        helm.args((with_crds && !self.skip.contains(&ChartPart::Crds)).then_some("--include-crds"));
        helm.args(self.skip.contains(&ChartPart::Hooks).then_some("--no-hooks"));
        let output = run(helm.args(["--", &self.name]).arg(&self.path), self).await?;
        if !output.succeeded() {
            return Ok(Err(output));
        }
        let rendered = objects(&output.stdout, &self.origin);
        Ok(Ok(match &self.post_renderers {
            Some(renderers) => renderers.apply(rendered, &self.own_files).await?,
            None => rendered,
        }))
    }

    /// What Helm is doing when it runs, for a message.
    pub fn work(&self) -> String {
        format!("Helm rendering {}", self.origin.file)
    }
}

/// The `crds` directories, which Helm installs without rendering. Helm is the judge of these files: what we cannot read
/// is only left out of the comparison of fields.
#[derive(Default, Clone)]
pub struct Unrendered {
    pub own: Vec<Object>,
    /// Those of its dependencies, which its values may switch off.
    pub optional: Vec<Object>,
}

impl Unrendered {
    pub fn of(chart: &ChartFiles, read: &mut impl FnMut(PathBuf) -> Vec<Object>) -> Self {
        let mut found = Self::default();
        for (name, path) in chart.named() {
            let name = name.to_string_lossy();
            if let Some(place) = pattern!("^((?:charts/[^/]+/)*)crds/.").captures(&name) {
                let list = if place[1].is_empty() { &mut found.own } else { &mut found.optional };
                list.extend(read(path.clone()));
            } else if chart.paths.len() == 1 {
                return Self::unpack(path).unwrap_or_default();
            } else if pattern!(r"^(charts/[^/]+/)*charts/[^/]+\.tgz$").is_match(&name) {
                let Self { own, optional } = Self::unpack(path).unwrap_or_default();
                found.optional.extend(own.into_iter().chain(optional));
            }
        }
        found
    }

    fn unpack(archive: &Path) -> std::io::Result<Self> {
        let mut found = Self::default();
        let stream = flate2::read::GzDecoder::new(File::open(archive)?).take(files::MOST_BYTES);
        for entry in tar::Archive::new(stream).entries()? {
            let mut entry = entry?;
            let name = entry.path()?.display().to_string();
            let Some(place) = pattern!("^[^/]+/((?:charts/[^/]+/)*)crds/.").captures(&name) else { continue };
            let text = std::io::read_to_string(&mut entry).unwrap_or_default();
            let list = if place[1].is_empty() { &mut found.own } else { &mut found.optional };
            list.extend(manifest::parse(&text, &name).unwrap_or_default());
        }
        Ok(found)
    }
}

fn dependencies(chart: &Path) -> Vec<PathBuf> {
    files::entries(&chart.join("charts"))
        .unwrap_or_default()
        .into_iter()
        .filter(|it| manifest::files::is_chart(it))
        .collect()
}

/// The version in Chart.yaml, or in the name of an archive.
pub fn version(chart: &Path) -> Option<String> {
    let name = chart.file_name()?.to_string_lossy();
    let in_name = pattern!(r"-(v?\d+\.\d+\.\d+.*)\.tgz$").captures(&name).map(|found| found[1].to_owned());
    in_name.or_else(|| Some(yaml::settings(&chart.join("Chart.yaml"))["version"].as_str()?.to_owned()))
}

/// The entries of `dependencies` that are not in the chart's `charts` directory, as its lock file has them if it does.
pub fn missing_dependencies(chart: &Path) -> Vec<Value> {
    let listed =
        |names: [&str; 2]| names.map(|name| yaml::settings(&chart.join(name)).items("/dependencies").to_vec()).concat();
    let (present, locked) = (dependencies(chart), listed(["Chart.lock", "requirements.lock"]));
    let is_present = |name: &str| {
        present.iter().any(|it| match it.is_dir() {
            true => yaml::settings(&it.join("Chart.yaml"))["name"] == name,
            false => it.file_name().unwrap_or_default().to_string_lossy().starts_with(name),
        })
    };
    let missing = listed(["Chart.yaml", "requirements.yaml"]).into_iter().filter(|it| !is_present(it.text("/name")));
    missing.map(|wanted| locked.iter().find(|it| it["name"] == wanted["name"]).cloned().unwrap_or(wanted)).collect()
}

/// Has Helm render the chart with no cluster, for a first look at its objects. Only what it would refuse on every version
/// is an error here.
pub async fn preview(chart: &Chart, namespace: &str) -> anyhow::Result<Vec<Object>> {
    let mut failures = Vec::new();
    for version in ["1.33.0", "1.25.0", "1.18.0"] {
        match chart.template(namespace, version, &[], false).await? {
            Ok(objects) => return Ok(objects),
            Err(output) => failures.extend(Some(output).filter(|it| !it.stderr.contains("chart requires kubeVersion"))),
        }
    }
    if let Some(failure) = failures.first() {
        check_failure(chart, failure).await?;
    }
    Ok(Vec::new())
}

/// Runs a command of Helm that needs no cluster.
async fn run(helm: &mut Command, chart: &Chart) -> anyhow::Result<Output> {
    let mut renderer = Renderer::new(helm, chart.work());
    // A schema that is fetched may in turn refer to a file.
    let readable = chart.files.iter().chain(&chart.values).cloned().collect();
    renderer.confine(Access { readable, writable: Vec::new(), network: chart.skipped_schema.is_none() })?;
    renderer.run().await
}

/// Whether a template stopped for want of a value, and not of something that a real cluster would have told it.
fn lacks_value(complaint: &str) -> bool {
    let said = pattern!(r"^execution error at \(.*?\): (.*)").captures(complaint).map(|found| found[1].to_owned());
    let is_about_cluster = pattern!(
        r"(?i)\bCRDs?\b|api ?version|/v\d|kubernetes|\bk8s\b|lookup|must (exist|be installed)|not (found|installed)"
    );
    said.is_some_and(|said| !is_about_cluster.is_match(&said))
        || pattern!(r"at <\.Values\.[^>]*>: nil pointer").is_match(complaint)
}

async fn check_failure(chart: &Chart, rendered: &Output) -> anyhow::Result<()> {
    let mut show = process::bare_command(&chart.helm);
    let said = |output: &Output| one_line(output.stderr.split_once("Error: ").map_or(&output.stderr, |it| it.1));
    let (loaded, shown) = (run(show.args(["show", "chart"]).arg(&chart.path), chart).await?, &chart.origin.file);
    let complaint = said(rendered).replace(" Use --debug flag to render out invalid YAML", "");
    if loaded.status.is_some_and(|status| status.code() == Some(1)) {
        bail!(BadInput::of(format!("the chart {shown} is damaged: {}", said(&loaded))));
    }
    // Helm 3.19.0 takes a `urn:` reference for one that it has to load. Later releases pass over it.
    if pattern!(r#"failing loading "(urn|https?|file):"#).is_match(&complaint) {
        bail!(Unavailable(format!("this Helm cannot load the values schema of {shown}: {complaint}")));
    }
    let is_wrong_input = pattern!(concat!(
        "^(failed parsing --set|failed to parse |parse error at |values don't meet the specifications)",
        "|charts are not installable",
    ));
    // Helm would quote what follows a comma, which may be the rest of a password.
    if pattern!("^failed parsing --set.*has no value").is_match(&complaint) {
        bail!(BadInput::of("an item of `set` has a part that is not KEY=VALUE; write a comma in a value as `\\,`"));
    }
    if lacks_value(&complaint) {
        let cure = "give it with --set KEY=VALUE or --values FILE, or in matrix.toml with `set` or `values`";
        bail!(BadInput::of(format!("{shown} needs a value: {complaint}; {cure}")));
    }
    if is_wrong_input.is_match(&complaint) {
        bail!(BadInput::of(format!("Helm refuses {shown} on any Kubernetes: {complaint}")));
    }
    Ok(())
}

/// The objects in Helm's output, each with the template that it came from as its origin. Helm is the judge of its
/// output, so a document that does not read as objects is passed over.
pub fn objects(rendered: &str, chart: &Origin) -> Vec<Object> {
    let lines: Vec<&str> = rendered.lines().collect();
    let mut objects = Vec::new();
    for (line, mut document) in yaml::documents(rendered, "").unwrap_or_default() {
        let annotations = document.pointer_mut("/metadata/annotations").and_then(|it| it.as_object_mut());
        let annotated = annotations.and_then(|it| it.shift_remove(TEMPLATE));
        let commented = || lines.iter().take(line).rev().find_map(|line| line.strip_prefix("# Source: "));
        let template =
            annotated.as_ref().and_then(|it| it.as_str()).or_else(commented).and_then(|it| it.split_once('/'));
        let file =
            template.zip(chart.file.strip_suffix("Chart.yaml")).map(|((_, path), folder)| format!("{folder}{path}"));
        let origin = Origin { file: file.unwrap_or_else(|| chart.file.clone()), line: chart.line };
        objects.extend(manifest::objects_in(document, origin).unwrap_or_default());
    }
    objects
}

/// Helm 4 names an object's template in this annotation, where Helm 3 has a comment.
pub const TEMPLATE: &str = "postrenderer.helm.sh/postrender-filename";
