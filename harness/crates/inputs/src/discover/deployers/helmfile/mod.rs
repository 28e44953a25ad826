//! The releases of a helmfile, as `helmfile build` works them out.

mod environments;

use std::{
    collections::BTreeSet,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use async_trait::async_trait;
use kubematrix_host::{
    files, process,
    process::renderer::{Access, Renderer},
    yaml,
};
use kubematrix_model::{
    Origin,
    json::{Fields, overlay},
    prose::{clip, join, one_line, pattern},
    redact::is_secret_key,
};
use serde_json::{Value, json};

use self::environments::Environments;
use crate::{
    config::{format::ChartPart, release_name},
    discover::{
        Application,
        deployer::{Deployer, Listing},
    },
    manifest,
    manifest::boundary::Boundary,
    sources::{
        ChartSpec, Source,
        kinds::{KustomizeSource, PathSource},
        load::Loader,
    },
};

/// `helmfile build` pulls OCI charts, and makes charts of folders, and then uses none. Each is loaded later, as a source.
const HELM_THAT_PULLS_NOTHING: &str = r#"#!/bin/sh
case $1 in
version) echo v3.19.0 ;;
pull) /bin/mkdir -p "$4/chart" && : >"$4/chart/Chart.yaml" ;;
template) for word; do case $word in --output-dir=*) out=${word#*=}/chart/templates ;; esac; done
    /bin/mkdir -p "$out" && : >"$out/none.yaml" && echo "wrote $out/none.yaml" ;;
-o) /bin/mkdir -p "${2%/*}" && : >"$2" ;;
esac
"#;

/// The keys of a release that make helmfile change its chart.
const UNFOLLOWED: [&str; 6] =
    ["forceNamespace", "strategicMergePatches", "jsonPatches", "transformers", "postRenderer", "dependencies"];

/// What a template gets in place of a secret. It is long enough for a password, and is valid as base64 and as a name.
const STAND_IN: &str = "withheldwithheldwithheldwithheld";

pub struct Helmfile;

#[async_trait(?Send)]
impl Deployer for Helmfile {
    fn owns_file(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let lists_releases = || {
            let text = files::read_text(path).unwrap_or_default();
            let has_releases =
                pattern!(r"(?m)^releases:").is_match(&text) && pattern!(r"\b(chart|inherit|<<):").is_match(&text);
            (has_releases || pattern!(r"(?m)^helmfiles:").is_match(&text))
                && !pattern!(r"(?m)^apiVersion:").is_match(&text)
        };
        // helmfile reads the files in `helmfile.d`, and none of its subfolders.
        let has_files = || files::entries(path).unwrap_or_default().iter().any(|it| it.is_file() && is_yaml(it));
        pattern!(r"^helmfile\.ya?ml(\.gotmpl)?$").is_match(&name)
            || (name == "helmfile.d" && has_files())
            || (is_yaml(path) && !path.is_symlink() && lists_releases())
    }

    async fn listed_in(&self, path: &Path, loader: &Loader<'_>, boundary: &Boundary) -> Vec<Listing> {
        let texts = templates(path, boundary).unwrap_or_default();
        let mut listings = Vec::new();
        let environments = Environments::of(path, &texts);
        for environment in environments.names {
            listings.push(Run { loader, helmfile: path, boundary, texts: &texts, environment }.listing().await);
        }
        if environments.is_incomplete {
            let why = "a template names some of its environments; set HELMFILE_ENVIRONMENT to judge each of those";
            let unlisted = Application::new(&format!("environments of {}", files::shown(path)), Err(why.to_owned()));
            listings.push(Listing { applications: vec![unlisted], ..Listing::default() });
        }
        listings
    }
}

fn is_yaml(path: &Path) -> bool {
    pattern!(r"\.ya?ml(\.gotmpl)?$").is_match(&path.to_string_lossy())
}

/// A template can read any variable, and could publish it in a form that no mask would match. A switch is no secret.
fn secret_variables() -> impl Iterator<Item = String> {
    let variables =
        std::env::vars_os().filter(|(_, value)| !["", "true", "false", "0", "1"].iter().any(|it| value == it));
    variables.filter_map(|(name, _)| name.into_string().ok()).filter(|name| is_secret_key(name))
}

/// The text of the files beside and below a helmfile that it may read as templates.
fn templates(helmfile: &Path, boundary: &Boundary) -> Result<Vec<(PathBuf, String)>> {
    let mut paths = boundary.files_below(helmfile.parent().unwrap_or(helmfile))?;
    paths.retain(|file| file.extension().is_some_and(|it| it == "yaml" || it == "yml" || it == "gotmpl"));
    Ok(paths.into_iter().map(|file| (file.clone(), files::read_text(&file).unwrap_or_default())).collect())
}

/// Whether its `installed` and its `condition` let a release be installed.
fn is_installed(state: &Value, release: &Value) -> bool {
    let condition = release.text("/condition");
    let is_met = condition.is_empty()
        || state.pointer(&format!("/renderedvalues/{}", condition.replace('.', "/"))) == Some(&json!(true));
    is_met && release["installed"] != false
}

/// One helmfile in one environment.
struct Run<'a> {
    loader: &'a Loader<'a>,
    helmfile: &'a Path,
    boundary: &'a Boundary,
    texts: &'a [(PathBuf, String)],
    environment: Option<String>,
}

impl Run<'_> {
    async fn listing(self) -> Listing {
        let withheld = Vec::from_iter(
            secret_variables().filter(|name| self.texts.iter().any(|(_, text)| text.contains(&format!("\"{name}\"")))),
        );
        let mut listing = Listing { environment: self.environment.clone(), ..Listing::default() };
        if let Err(why) = self.fill(&mut listing).await {
            let note = (!withheld.is_empty())
                .then(|| format!("; it got a stand-in for the secret in {}", withheld.join(", ")));
            listing.applications = vec![Application::new(
                &files::shown(self.helmfile),
                Err(format!("{why:#}{}", note.unwrap_or_default())),
            )];
        }
        listing.applications.iter_mut().for_each(|it| it.withheld_variables.clone_from(&withheld));
        listing
    }

    /// A release's encrypted files are often not in the repository, and would stop helmfile from reading any values. So a first
    /// build finds the releases, and a second reads the values of those that can be followed.
    async fn fill(&self, listing: &mut Listing) -> Result<()> {
        let mut wanted = BTreeSet::new();
        for (file, state) in self.build(&[]).await? {
            listing.includes.extend(Path::new(&file).canonicalize());
            let folder = Path::new(&file).parent().unwrap_or(self.helmfile);
            listing
                .includes
                .extend(state.items("/bases").iter().flat_map(|base| folder.join(base.text("")).canonicalize()));
            for release in state.items("/releases").iter().filter(|release| is_installed(&state, release)) {
                match objection(folder, &state, release) {
                    Some(why) => listing.applications.push(application(release, Err(why))),
                    None => drop(wanted.insert(format!("--selector=name={}", release.text("/name")))),
                }
            }
        }
        if wanted.is_empty() {
            return Ok(());
        }
        for (file, state) in
            self.build(&Vec::from_iter(wanted.into_iter().chain(["--embed-values".to_owned()]))).await?
        {
            let folder = Path::new(&file).parent().unwrap_or(self.helmfile);
            for release in state
                .items("/releases")
                .iter()
                .filter(|it| is_installed(&state, it) && objection(folder, &state, it).is_none())
            {
                let found = application(release, source(folder, &state, release, self.boundary));
                let declared_by = Some(("release".to_owned(), origin_of(release, Path::new(&file))));
                listing.applications.push(Application { declared_by, ..found });
            }
        }
        Ok(())
    }

    /// Each state file's path, with its content once its templates are filled in.
    async fn build(&self, flags: &[String]) -> Result<Vec<(String, Value)>> {
        let Self { loader, helmfile, boundary, .. } = *self;
        // These two would be run by `helmfile build`, and the files that are being checked are only data.
        for (file, text) in self.texts {
            if pattern!(r#"\bevents: *\[?[\s\w"',-]*\b(prepare|cleanup)\b|\bref\+\w+://"#).is_match(text) {
                bail!("{} has a hook or a `ref+` value, for which helmfile would run commands", files::shown(file));
            }
        }
        let program = loader.cache.package(&"helmfile=1".parse().map_err(anyhow::Error::msg)?).await?.join("helmfile");
        let home = loader.scratch.directory("helmfile")?;
        let helm = home.write("helm", HELM_THAT_PULLS_NOTHING)?;
        std::fs::set_permissions(&helm, PermissionsExt::from_mode(0o755))?;
        let mut command = process::command(program);
        command
            .current_dir(helmfile.parent().unwrap_or(helmfile))
            .env("PATH", &*home)
            .env("HELMFILE_CACHE_HOME", &*home);
        for switch in ["DISABLE_INSECURE_FEATURES", "DISABLE_HOOKS", "UPGRADE_NOTICE_DISABLED"] {
            command.env(format!("HELMFILE_{switch}"), "true");
        }
        command.arg("--helm-binary").arg(&helm).arg("--kustomize-binary").arg(&helm).arg("--file").arg(helmfile);
        command.envs(secret_variables().map(|name| (name, STAND_IN)));
        command.args(self.environment.iter().map(|name| format!("--environment={name}")));
        command.arg("build").args(flags).env("TMPDIR", &*home).env("HOME", &*home);
        let mut renderer = Renderer::new(&mut command, format!("helmfile building {}", files::shown(helmfile)));
        // Its paths may come from templates, so they cannot be checked beforehand.
        if !renderer.confine(Access {
            readable: boundary.contents(),
            writable: vec![home.to_owned()],
            network: false,
        })? {
            bail!(
                "helmfile could read files outside the repository, as this host lacks Landlock (Linux 5.13 or later)"
            );
        }
        let output = renderer.run().await?;
        if !output.succeeded() {
            if let Some(refused) = pattern!(r"open (\S+): permission denied").captures(&output.stderr) {
                let name = Path::new(&refused[1]).file_name().unwrap_or_default().display();
                bail!(boundary.refusal(format!("the path to `{name}` in {}", files::shown(helmfile))));
            }
            if output.stderr.contains("HELMFILE_DISABLE_") {
                bail!(
                    "it reads other files, runs commands or names a remote helmfile, which kubematrix does not let helmfile do"
                );
            }
            bail!("helmfile {}: {}", output.ending(), clip(&one_line(&output.stderr), 400));
        }
        let files = pattern!(r"(?m)^#  Source: (.*)$").captures_iter(&output.stdout).map(|found| found[1].to_owned());
        Ok(files
            .zip(yaml::documents(&output.stdout, "the output of helmfile")?)
            .map(|(file, (_, state))| (file, state))
            .collect())
    }
}

fn application(release: &Value, source: Result<Box<dyn Source>, String>) -> Application {
    Application::new(release.text("/name"), source.map(|source| vec![source])).in_namespace(release.text("/namespace"))
}

/// The last line that names a release, since the repositories come first and may have its name.
fn origin_of(release: &Value, file: &Path) -> Origin {
    let (text, name) = (files::read_text(file).unwrap_or_default(), format!("- name: {}", release.text("/name")));
    let lines = text.lines().zip(1..).filter(|(line, _)| line.trim().replace(['"', '\''], "") == name);
    Origin { file: files::shown(file), line: lines.last().map_or(1, |(_, number)| number) }
}

/// Why a release cannot be followed.
fn objection(directory: &Path, state: &Value, release: &Value) -> Option<String> {
    let handler = release.get("missingFileHandler").unwrap_or(&state["missingFileHandler"]).text("");
    let is_passed_over = |secret: &Value| {
        ["Warn", "Info", "Debug"].contains(&handler)
            && secret.as_str().is_some_and(|file| manifest::files::matches(directory, file).is_err())
    };
    if !release.items("/secrets").iter().all(is_passed_over) {
        return Some("some of its values are encrypted, in its `secrets`".to_owned());
    }
    if release.items("/set").iter().any(|it| it.get("file").is_some()) {
        return Some("its `set` reads a file, which only helmfile applies".to_owned());
    }
    let key =
        UNFOLLOWED.into_iter().find(|key| release.get(key).is_some() || state["helmDefaults"].get(key).is_some())?;
    Some(format!("it has `{key}`, which only helmfile applies"))
}

fn source(directory: &Path, state: &Value, release: &Value, boundary: &Boundary) -> Result<Box<dyn Source>, String> {
    let is_set = |key: &str| *release.get(key).unwrap_or(&state["helmDefaults"][key]) == true;
    let skipped = [
        ("skipCRDs", ChartPart::Crds),
        ("skipSchemaValidation", ChartPart::Schema),
        ("disableOpenAPIValidation", ChartPart::OpenapiValidation),
    ];
    let mut values = json!({});
    release.items("/values").iter().filter(|it| it.is_object()).for_each(|more| overlay(&mut values, more));
    for setting in release.items("/setString") {
        overlay(&mut values, &kubematrix_model::json::nested(setting.text("/name"), setting["value"].clone()));
    }
    let setting = |it: &Value| match it["values"].as_array() {
        Some(list) => format!("{}={{{}}}", it.text("/name"), join(list.iter().map(|it| it.text("")), ",")),
        None => format!("{}={}", it.text("/name"), it.text("/value").replace(',', "\\,")),
    };
    let chart = ChartSpec {
        name: release_name(release.text("/name")),
        values_yaml: (values != json!({})).then(|| values.to_string()),
        set: release.items("/set").iter().map(setting).collect(),
        skip: skipped.into_iter().filter_map(|(key, part)| is_set(key).then_some(part)).collect(),
        ..ChartSpec::default()
    };
    let (written, version) = (release.text("/chart"), Some(release["version"].as_str().unwrap_or("*").to_owned()));
    let (alias, name) = written.split_once('/').unwrap_or_default();
    match (directory.join(written).canonicalize(), state.items("/repositories").iter().find(|it| it["name"] == alias)) {
        (Ok(path), _) if !boundary.holds(&path) => Err(boundary.refusal(format!("the chart `{written}`")).to_string()),
        (Ok(path), _) if manifest::files::is_chart(&path) => {
            Ok(Box::new(ChartSpec { chart: files::shown(&path), ..chart }))
        }
        (Ok(path), _) if manifest::files::is_kustomization(&path) => {
            Ok(Box::new(KustomizeSource::new(files::shown(&path))))
        }
        (Ok(path), _) => Ok(Box::new(PathSource(files::shown(&path)))),
        (_, Some(repository)) => {
            let scheme =
                if repository["oci"] == true && !repository.text("/url").contains("://") { "oci://" } else { "" };
            let url = format!("{scheme}{}", repository.text("/url"));
            Ok(ChartSpec { version, ..chart }.in_repository(&url, name)?.boxed())
        }
        _ if written.starts_with("oci://") => Ok(ChartSpec { version, ..chart }.in_repository(written, "")?.boxed()),
        _ => Err(format!("the chart `{written}` is neither a directory nor in one of the helmfile's repositories")),
    }
}
