//! The releases of a helmfile, as `helmfile build` works them out.

use std::{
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
    json::{Fields, overlay},
    prose::{clip, join, one_line, pattern},
    redact::is_secret_key,
};
use serde_json::{Value, json};

use crate::{
    config::release_name,
    discover::{Application, deployer::Deployer},
    manifest,
    manifest::boundary::Boundary,
    sources::{
        ChartSpec, Source,
        kinds::{KustomizeSource, PathSource},
        load::Loader,
    },
};

/// `helmfile build` pulls OCI charts that it makes no use of. They are pulled later, through the cache.
const HELM_THAT_PULLS_NOTHING: &str = r#"#!/bin/sh
case $1 in
version) echo v3.19.0 ;;
pull) /bin/mkdir -p "$4/chart" && : >"$4/chart/Chart.yaml" ;;
esac
"#;

/// The keys of a release that make helmfile change its chart or fetch its values.
const UNFOLLOWED: [&str; 6] =
    ["secrets", "strategicMergePatches", "jsonPatches", "transformers", "postRenderer", "dependencies"];

/// What a template gets in place of a secret. It is long enough for a password, and is valid as base64 and as a name.
const STAND_IN: &str = "withheldwithheldwithheldwithheld";

pub struct Helmfile;

#[async_trait(?Send)]
impl Deployer for Helmfile {
    fn owns_file(&self, path: &Path) -> bool {
        pattern!(r"^helmfile\.(ya?ml(\.gotmpl)?|d)$").is_match(&path.file_name().unwrap_or_default().to_string_lossy())
    }

    async fn listed_in(&self, path: &Path, loader: &Loader<'_>, boundary: &Boundary) -> Vec<Application> {
        releases(loader, path, boundary).await
    }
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

async fn releases(loader: &Loader<'_>, helmfile: &Path, boundary: &Boundary) -> Vec<Application> {
    let texts = templates(helmfile, boundary).unwrap_or_default();
    let withheld = Vec::from_iter(
        secret_variables().filter(|name| texts.iter().any(|(_, text)| text.contains(&format!("\"{name}\"")))),
    );
    let states = match build(loader, helmfile, boundary).await {
        Ok(states) => states,
        Err(why) => {
            let note = (!withheld.is_empty())
                .then(|| format!("; it got a stand-in for the secret in {}", withheld.join(", ")));
            return vec![Application::new(
                &files::shown(helmfile),
                Err(format!("{why:#}{}", note.unwrap_or_default())),
            )];
        }
    };
    let mut applications = Vec::new();
    for (file, state) in &states {
        for release in state.items("/releases").iter().filter(|release| release["installed"] != false) {
            let sources = source(Path::new(file).parent().unwrap_or(helmfile), state, release, boundary);
            let application = Application::new(release.text("/name"), sources.map(|source| vec![source]));
            applications.push(
                Application { withheld_variables: withheld.clone(), ..application }
                    .in_namespace(release.text("/namespace")),
            );
        }
    }
    applications
}

/// Each state file's path, with its content once templates and values files are resolved.
async fn build(loader: &Loader<'_>, helmfile: &Path, boundary: &Boundary) -> Result<Vec<(String, Value)>> {
    // These two would be run by `helmfile build`, and the files that are being checked are only data.
    for (file, text) in templates(helmfile, boundary)? {
        if pattern!(r#"\bevents: *\[?[\s\w"',-]*\b(prepare|cleanup)\b|\bref\+\w+://"#).is_match(&text) {
            bail!("{} has a hook or a `ref+` value, for which helmfile would run commands", files::shown(&file));
        }
    }
    let program = loader.cache.package(&"helmfile=1".parse().map_err(anyhow::Error::msg)?).await?.join("helmfile");
    let home = loader.scratch.directory("helmfile")?;
    let helm = home.write("helm", HELM_THAT_PULLS_NOTHING)?;
    std::fs::set_permissions(&helm, PermissionsExt::from_mode(0o755))?;
    let mut command = process::command(program);
    command.current_dir(helmfile.parent().unwrap_or(helmfile)).env("PATH", &*home).env("HELMFILE_CACHE_HOME", &*home);
    for switch in ["DISABLE_INSECURE_FEATURES", "DISABLE_HOOKS", "UPGRADE_NOTICE_DISABLED"] {
        command.env(format!("HELMFILE_{switch}"), "true");
    }
    command.arg("--helm-binary").arg(&helm).arg("--kustomize-binary").arg(&helm).arg("--file").arg(helmfile);
    command.envs(secret_variables().map(|name| (name, STAND_IN)));
    command.args(["build", "--embed-values"]).env("TMPDIR", &*home).env("HOME", &*home);
    let mut renderer = Renderer::new(&mut command, format!("helmfile building {}", files::shown(helmfile)));
    // Its paths may come from templates, so they cannot be checked beforehand.
    if !renderer.confine(Access { readable: boundary.contents(), writable: vec![home.to_owned()], network: false })? {
        bail!("helmfile could read files outside the repository, as this host lacks Landlock (Linux 5.13 or later)");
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

fn source(directory: &Path, state: &Value, release: &Value, boundary: &Boundary) -> Result<Box<dyn Source>, String> {
    if let Some(key) = UNFOLLOWED.into_iter().find(|key| release.get(key).is_some()) {
        return Err(format!("it has `{key}`, which only helmfile applies"));
    }
    if release.items("/set").iter().any(|it| it.get("file").is_some()) {
        return Err("its `set` reads a file, which only helmfile applies".to_owned());
    }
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
