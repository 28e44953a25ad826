//! `init`: a first matrix.toml, scenario and workflow. Whatever it writes has been tried, and it says what it left out.

mod installs;
mod left_out;
mod manager;
mod samples;

use std::{
    fs,
    io::{ErrorKind, Write},
    path::Path,
};

use anyhow::{Context, Result, bail};
use kubematrix_host::files;
use kubematrix_inputs::config::{write, write::inline};
use kubematrix_model::{fault::BadInput, json::Fields, prose::join};
use serde_json::{Value, json};

use self::{installs::FoundInstall, left_out::left_out};
use crate::cli::{args::DEFAULT_CONFIG, exit::Exit, output, session::Session};

const RELEASES: usize = 4;

const HEAD: &str = "# Each [[operator]] is a row of the table. `kubematrix schema matrix` describes every key.\nkubernetes = \"last:4\"\n";

/// Writes a file unless there is one.
fn create(path: &str, text: &str) -> Result<()> {
    let created =
        fs::create_dir_all(Path::new(path).parent().unwrap_or(Path::new(""))).and_then(|()| fs::File::create_new(path));
    match created.and_then(|mut file| file.write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            output::data(&format!("kept    {path}, which was there\n"))
        }
        written => written
            .with_context(|| format!("cannot write {path}"))
            .and_then(|()| output::data(&format!("created {path}\n"))),
    }
}

/// Steps that wait for the CRDs that the install ships, and then create the samples.
fn scenario(install: &FoundInstall, samples: &[std::path::PathBuf]) -> String {
    let established = json!({"conditions": [{"type": "Established", "status": "True"}]});
    let crds = install.objects.iter().filter(|it| it.is_crd()).map(|crd| {
        ("expect", json!({"apiVersion": crd.api_version(), "kind": crd.kind(), "metadata": {"name": crd.body.name()}, "status": established}))
    });
    let samples = samples.iter().map(|path| ("apply", Value::from(format!("../../{}", files::shown(path)))));
    let mut steps = Vec::from_iter(crds.chain(samples));
    if steps.is_empty() {
        let first = install.objects.iter().find(|it| it.is("apps", "Deployment")).or(install.objects.first());
        steps.extend(first.map(|it| {
            let namespace = it.body["metadata"]["namespace"].as_str().unwrap_or(install.row.namespace());
            ("expect", json!({"apiVersion": it.api_version(), "kind": it.kind(), "metadata": {"name": it.body.name(), "namespace": namespace}}))
        }));
    }
    format!(
        "name: it installs\nsteps:\n{}",
        join(steps.iter().map(|(action, what)| format!("  - {action}: {what}\n")), "")
    )
}

/// The rows of one way to install: its releases, and then the working tree.
async fn rows(
    session: &Session,
    install: &FoundInstall,
    tags: &[String],
    samples: &[std::path::PathBuf],
) -> Result<String> {
    let (row, name) = (&install.row, &install.row.id.operator);
    let sources = write::install(row, &row.directory).unwrap_or_default();
    let keys = format!("namespace = {}\n{sources}", inline(&json!(row.namespace())));
    let (usable, mut text) = (install.releases(session, tags).await?, String::new());
    if !usable.is_empty() {
        let releases = if usable.len() == tags.len() { json!(format!("last:{RELEASES}")) } else { json!(usable) };
        text += &format!("\n[[operator]]\nname = \"{name}\"\ngit = \".\"\nreleases = {}\n{keys}", inline(&releases));
    }
    text += &format!("\n[[operator]]\nname = \"{name}\"\nrelease = \"dev\"\n{keys}");
    if !install.objects.is_empty() {
        create(
            &format!("scenarios/{name}/scenario.yaml"),
            &scenario(install, &samples::accepted(session, install, samples).await?),
        )?;
        text += &format!("scenarios = [\"scenarios/{name}\"]\n");
    }
    Ok(text + &manager::run_table(session, install).await?)
}

pub async fn main(offline: bool) -> Result<Exit> {
    if Path::new(DEFAULT_CONFIG).exists() {
        create(DEFAULT_CONFIG, "")?;
    } else {
        let session = Session::with_network_unless(offline)?;
        let (installs, samples) = installs::find(&session).await?;
        if installs.is_empty() {
            bail!(BadInput::of(
                "found no kustomization, chart or manifest here; run `init` at the top of the operator's repository"
            ));
        }
        let tags = session.git.releases(".", &std::env::current_dir()?).await.unwrap_or_default();
        if tags.is_empty() {
            left_out(
                "past releases",
                "this directory has no Git tags that are just a version, as v1.2.3 is; list others in `releases`",
            )?;
        }
        let mut config = HEAD.to_owned();
        for install in &installs {
            config += &rows(&session, install, &tags[tags.len().saturating_sub(RELEASES)..], &samples).await?;
        }
        create(DEFAULT_CONFIG, &config)?;
    }
    create(".github/workflows/kubematrix.yml", include_str!("workflow.yml"))?;
    output::note("Next: kubematrix run");
    Ok(Exit::OK)
}
