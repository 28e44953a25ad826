//! `init`: a first matrix.toml, scenario and workflow. Whatever it writes has been tried, and it says what it left out.

mod installs;
mod left_out;
mod needs;
mod program;
mod samples;
mod table;
mod trial;

use std::{
    collections::BTreeSet,
    fs,
    io::{ErrorKind, Write},
    path::Path,
};

use anyhow::{Context, Result, bail};
use kubematrix_host::cache::Mirror;
use kubematrix_inputs::config::write::inline;
use kubematrix_model::{
    Object,
    fault::BadInput,
    json::Fields,
    prose::{join, without_login},
    record::RowId,
};
use serde_json::{Value, json};

use self::{
    installs::{FoundInstall, Program},
    left_out::left_out,
    table::{Operator, Release},
};
use crate::cli::{
    args::{DEFAULT_CONFIG, Fetching},
    exit::Exit,
    output,
    session::Session,
};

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

/// Steps that wait for the CRDs that the install ships, to which a maintainer adds their own.
fn scenario(install: &FoundInstall) -> String {
    let established = json!({"conditions": [{"type": "Established", "status": "True"}]});
    let crds = install.objects.iter().filter(|it| it.is_crd()).map(|crd| {
        ("expect", json!({"apiVersion": crd.api_version(), "kind": crd.kind(), "metadata": {"name": crd.body.name()}, "status": established}))
    });
    let mut steps = Vec::from_iter(crds);
    if steps.is_empty() {
        let mut lasting = install.objects.iter().filter(|it| kubematrix_model::hook::Hook::of(&it.body).is_none());
        let first = lasting.clone().find(|it| it.is("apps", "Deployment")).or(lasting.next());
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

/// How the program among `objects` is run, if it can be. `tag` is `None` for the working tree.
async fn run_keys(
    session: &Session,
    id: &RowId,
    objects: &[Object],
    others: &[&str],
    tree: &Path,
    tag: Option<&str>,
) -> Result<Option<Value>> {
    let Some(program) = Program::among(objects) else { return Ok(None) };
    let mut reasons = Vec::new();
    // The build is that of the repository's own operator, and not of any other chart's program.
    let is_own = id.variant.is_some() || program.container == "manager" || id.operator == installs::name_of(tree);
    match if tag.is_none() && is_own { program::built(session, &program).await } else { None } {
        Some(Ok(keys)) => return Ok(Some(keys)),
        Some(Err(why)) => reasons.push(why),
        None => {}
    }
    match program::published(session, &program, others, tree, tag).await {
        Ok(keys) => return Ok(Some(keys)),
        Err(why) => reasons.push(why),
    }
    left_out(format!("[operator.run] of {id}"), join(reasons, "; ")).map(|()| None)
}

/// Adds a release to each operator whose sources can be read in its tree, as can those that it `needs`.
async fn add_release(
    session: &Session,
    operators: &mut [Operator],
    needs: &[BTreeSet<usize>],
    tree: &Path,
    tag: Option<&str>,
) -> Result<()> {
    let name = tag.unwrap_or(table::WORKING_TREE);
    let mut read = Vec::new();
    for operator in &*operators {
        read.push(operator.install.objects_in(session, tree).await);
    }
    let variants = read.iter().zip(&*operators).filter(|(_, operator)| operator.install.row.id.variant.is_some());
    let repositories =
        Vec::from_iter(variants.filter_map(|(objects, _)| Some(Program::among(objects.as_ref().ok()?)?.repository())));
    for ((operator, objects), needs) in operators.iter_mut().zip(&read).zip(needs) {
        let id = operator.id(name);
        match objects
            .as_ref()
            .and_then(|objects| needs.iter().try_for_each(|need| read[*need].as_ref().map(drop)).map(|()| objects))
        {
            Ok(objects) => {
                let others = if id.variant.is_some() { &repositories[..] } else { &[] };
                let run = run_keys(session, &id, objects, others, tree, tag).await?;
                operator.releases.push(Release { name: name.to_owned(), samples: samples::choose(tree, objects), run });
            }
            Err(why) if tag.is_none() => bail!(BadInput::of(why)),
            Err(why) => left_out(id, why)?,
        }
    }
    Ok(())
}

async fn draft(session: &Session, installs: Vec<FoundInstall>, tags: &[String]) -> Result<Vec<Operator>> {
    let (needs, projects): (Vec<_>, Vec<_>) = installs.iter().map(|install| needs::of(install, &installs)).unzip();
    let selectors = Vec::from_iter(
        installs.iter().map(|it| RowId { release: "{release}".to_owned(), ..it.row.id.clone() }.selector()),
    );
    let mut operators = Vec::new();
    for ((install, needs), projects) in installs.into_iter().zip(&needs).zip(projects) {
        let folder =
            format!("scenarios/{}", join([&install.row.id.operator].into_iter().chain(&install.row.id.variant), "-"));
        let scenario = install
            .objects
            .iter()
            .any(|it| kubematrix_model::hook::Hook::of(&it.body).is_none())
            .then(|| create(&format!("{folder}/scenario.yaml"), &scenario(&install)).map(|()| folder));
        let needs =
            projects.into_iter().map(str::to_owned).chain(needs.iter().map(|need| selectors[*need].clone())).collect();
        operators.push(Operator { install, needs, scenario: scenario.transpose()?, releases: Vec::new() });
    }
    let here = std::env::current_dir()?;
    for tag in tags {
        let (tree, _) = session.git.tree(".", &here, tag, "").await?;
        add_release(session, &mut operators, &needs, &tree, Some(tag)).await?;
    }
    add_release(session, &mut operators, &needs, &here, None).await?;
    Ok(operators)
}

async fn write_config(fetching: &Fetching) -> Result<()> {
    let session = Session::fetching(fetching)?;
    let installs = installs::find(&session).await?;
    if installs.is_empty() {
        bail!(BadInput::of(
            "found no kustomization, chart or manifest here; run `init` at the top of the operator's repository"
        ));
    }
    let tags = session.git.tags(".", &std::env::current_dir()?).await.unwrap_or_default();
    let tags = &match kubematrix_inputs::tags::last(&tags, None, "", table::RELEASES) {
        Ok(tags) => tags,
        Err(why) => left_out("past releases", &why).map(|()| Vec::new())?,
    };
    let mut operators = draft(&session, installs, tags).await?;
    // A config's paths are relative to it, so the draft has to be here too.
    let draft = tempfile::Builder::new().prefix(".matrix-").suffix(".toml").tempfile_in(".")?;
    fs::write(&draft, table::config(&operators, tags.len()))?;
    if let Err(why) = trial::mend(&session, draft.path(), &mut operators).await {
        session.progress.warn(&format!("the table could not be tried: {why:#}"));
    }
    let mirror = |it: &Mirror| {
        format!("{} = {}\n", inline(&json!(without_login(&it.from))), inline(&json!(without_login(&it.to))))
    };
    let mirrors = join(fetching.mirrors.all.iter().map(mirror), "");
    let mirrors = if mirrors.is_empty() { mirrors } else { format!("\n[mirrors]\n{mirrors}") };
    create(DEFAULT_CONFIG, &(table::config(&operators, tags.len()) + &mirrors))
}

pub async fn main(fetching: &Fetching) -> Result<Exit> {
    if Path::new(DEFAULT_CONFIG).exists() {
        create(DEFAULT_CONFIG, "")?;
    } else {
        write_config(fetching).await?;
    }
    create(".github/workflows/kubematrix.yml", include_str!("workflow.yml"))?;
    output::note("Next: kubematrix run");
    Ok(Exit::OK)
}
