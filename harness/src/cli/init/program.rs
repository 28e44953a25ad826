//! The `[operator.run]` of one release: its published image, or for the working tree, a build.

use std::{path::Path, time::Duration};

use kubematrix_host::{engine, files, process};
use kubematrix_model::prose::{last_lines, pattern};
use serde_json::{Value, json};

use super::installs::Program;
use crate::cli::session::Session;

const BUILD_LIMIT: Duration = Duration::from_hours(1);

/// `None` unless this is a Go project with its manager in a usual place. The error is why it does not build here.
pub async fn built(session: &Session, program: &Program<'_>) -> Option<Result<Value, String>> {
    let packages = [
        ("cmd/main.go", "./cmd"),
        ("main.go", "."),
        ("cmd/manager/main.go", "./cmd/manager"),
        ("cmd/operator/main.go", "./cmd/operator"),
    ];
    let (_, package) =
        packages.into_iter().find(|(main, _)| Path::new(main).is_file() && Path::new("go.mod").is_file())?;
    let build = format!("go build -o bin/manager {package}");
    session.progress.note(&format!("trying `{build}`"));
    Some(
        match process::transcript(process::command("go").args(["build", "-o", "/dev/null", package]), BUILD_LIMIT).await
        {
            Ok(output) if output.succeeded() => Ok(
                json!({"prepare": build, "command": ["bin/manager"], "deployment": program.workload, "container": program.container}),
            ),
            Ok(output) => Err(format!("`{build}` {}: {}", output.ending(), last_lines(&output.stdout, 1))),
            Err(_) => Err("Go is not installed".to_owned()),
        },
    )
}

/// The repository that a Makefile pushes to, as kubebuilder and Operator SDK write it.
fn in_makefile(tree: &Path) -> Option<String> {
    let makefile = files::read_text(&tree.join("Makefile")).ok()?;
    Some(
        pattern!(r"(?m)^(?:IMAGE_TAG_BASE|IMG) *[?:]?= *([\w.-]+/[\w./-]+)(:\S*)? *$").captures(&makefile)?[1]
            .to_owned(),
    )
}

async fn obtain(session: &Session, image: &str) -> Result<(), String> {
    match engine::find().await {
        Ok(engine) if engine.image(image).await.is_some() => Ok(()),
        _ => session.cache.image(image).await.map(drop).map_err(|why| format!("{why:#}")),
    }
}

/// Manifests often name a placeholder or a moving tag, which the release process replaces. A release's own tag is then looked
/// for in the repositories that its tree names, such as those of `others`, its other installers. The error is why no image serves.
pub async fn published(
    session: &Session,
    program: &Program<'_>,
    others: &[&str],
    tree: &Path,
    tag: Option<&str>,
) -> Result<Value, String> {
    let (image, is_placeholder) = (program.image, !program.repository().contains('/'));
    let is_moving = !image.contains('@') && !pattern!(r":[^/]*\d[^/]*$").is_match(image);
    let why_not = match tag {
        _ if is_placeholder && is_moving => format!("its image, {image}, is a placeholder"),
        Some(_) if is_moving => format!("its image, {image}, names no release"),
        _ => match obtain(session, image).await {
            Ok(()) => return Ok(json!({})),
            Err(why) => why,
        },
    };
    let Some(tag) = tag else { return Err(why_not) };
    let (makefile, version) = (in_makefile(tree), tag.trim_start_matches('v'));
    let repositories = [program.repository()].into_iter().chain(others.iter().copied()).chain(makefile.as_deref());
    let mut failure = None;
    for repository in repositories.filter(|it| it.contains('/')) {
        for image in [tag, version, &format!("v{version}")].map(|tag| format!("{repository}:{tag}")) {
            match obtain(session, &image).await {
                Ok(()) => {
                    return Ok(json!({"image": image, "deployment": program.workload, "container": program.container}));
                }
                Err(why) => drop(failure.get_or_insert(why)),
            }
        }
    }
    Err(failure.filter(|_| is_moving).map_or(why_not.clone(), |failure| format!("{why_not}, and {failure}")))
}
