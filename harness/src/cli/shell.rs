//! `shell`: a temporary cluster that lasts as long as a shell or a command runs.

use std::{ffi::OsString, os::unix::process::ExitStatusExt, process::Stdio};

use anyhow::{Result, bail};
use kubematrix_cluster::Spec;
use kubematrix_drive::{Recorder, Workplace};
use kubematrix_host::{cache::Tool, process};
use kubematrix_inputs::{
    config,
    config::Matrix,
    plan::{
        cell::{CellPlan, Task},
        row::LoadedRow,
    },
    scenario::Shell,
};
use kubematrix_judge::Verdict;
use kubematrix_model::{Profile, fault::BadInput, record::Severity};

use crate::{
    cli::{args, exit::Exit, output, session::Session, signals::Signals},
    runner::Options,
};

async fn matrix(args: &args::Shell, session: &Session) -> Result<Matrix, BadInput> {
    if args.operator.is_none() && !args.config.exists() {
        return Ok(Matrix::default());
    }
    let (matrix, problems) = session.config(&args.config).await;
    // A platform of the config may make a cluster that costs money, so it has to be asked for by name.
    problems.or(Matrix { chosen_platforms: None, ..matrix })
}

async fn load_row(args: &args::Shell, matrix: &Matrix, session: &Session) -> Result<LoadedRow> {
    let Some(selector) = &args.operator else { return Ok(LoadedRow::default()) };
    let index = config::find(matrix.rows.iter().map(|row| &row.id), selector).map_err(BadInput::of)?;
    Ok(session.load_rows(matrix, &[index], BadInput::default()).await?.remove(0))
}

pub async fn main(args: args::Shell, signals: &mut Signals) -> Result<Exit> {
    let session = Session::fetching(&args.fetching)?;
    let matrix = matrix(&args, &session).await?;
    let (context, _events) =
        session.context(Options { provider: args.provider.name(), kind: matrix.kind.clone(), ..Options::default() });
    let start = async {
        let [version] = session.versions(&args.version).await?[..] else {
            bail!(BadInput::of(format!("`{}` is more than one version", args.version)));
        };
        let (rows, platform) = (vec![load_row(&args, &matrix, &session).await?], Vec::from_iter(args.platform.clone()));
        let job = context
            .prepare(
                crate::cli::platforms::spread(&session, &matrix, rows, &args.version, &platform).await?.remove(0),
                version,
            )
            .await;
        let job = job.map_err(|cell| anyhow::anyhow!(cell.reason.unwrap_or_default()))?;
        let kubectl = session.cache.tool(Tool::Kubectl(version.minor.into())).await?.program();
        let spec = Spec { profile: Profile::Full, ..job.spec };
        Ok((context.provider(spec.provider).start(&spec).await?, job.loaded, spec, kubectl))
    };
    let (cluster, loaded, spec, kubectl) = match signals.race(start).await {
        Ok(started) => started?,
        Err(interrupted) => {
            crate::cli::execution::give_back(&context.borrowed_clusters(), signals).await;
            return Ok(interrupted);
        }
    };
    let environment = context.environment(&loaded, spec.provider).await;
    let plan = CellPlan::new(&loaded, Task::Shell, spec.column.minor(), &environment);
    let recorder = Recorder::new(spec.column.clone(), cluster.capabilities());
    let place = Workplace {
        cluster: cluster.as_ref(),
        spec: &spec,
        cache: &context.cache,
        scratch: &context.scratch,
        recorder: &recorder,
    };
    // The driver goes on supervising the row's programs for as long as the shell runs.
    let (installed, is_installed) = tokio::sync::oneshot::channel();
    let driving = kubematrix_drive::run(&plan, place, async {
        cluster.ensure_controllers().await?;
        installed.send(cluster.api().version().await?).ok();
        std::future::pending().await
    });
    let using = async {
        let server = match signals.race(is_installed).await {
            Ok(Ok(server)) => server,
            // The driver has failed, and says why.
            Ok(Err(_)) => std::future::pending().await,
            Err(interrupted) => return Ok(interrupted),
        };
        session.progress.clear();
        if loaded.installs().any(|it| !it.sources.is_empty()) {
            report_install(&kubematrix_judge::judge(&plan.criteria, &recorder.timeline()));
        }
        let mut shell = Shell::new(
            context.scratch.path(),
            cluster.kubeconfig(),
            &kubectl,
            loaded.row.namespace(),
            &loaded.all_tools(),
        )?;
        shell.helm_directory = session.cache.tool(loaded.helm()).await.ok().map(|helm| helm.directory);
        run_in(&shell, &args.command, &server, signals).await
    };
    let exit = tokio::select! {
        exit = driving => exit,
        exit = using => exit,
    };
    cluster.stop().await?;
    crate::cli::execution::give_back(&context.borrowed_clusters(), signals).await.map_or(exit, Ok)
}

fn report_install(verdict: &Verdict) {
    for finding in verdict.findings.iter().filter(|finding| finding.severity != Severity::Note) {
        output::note(kubematrix_report::explain::finding(finding).trim_end());
    }
    for note in verdict.reason.iter().chain(&verdict.notes).chain(&verdict.unchecked) {
        output::note(&format!("note: {note}"));
    }
}

/// Runs the user's command, or with none, their shell.
async fn run_in(shell: &Shell, command: &[OsString], server: &str, signals: &mut Signals) -> Result<Exit> {
    let mut words = command.to_vec();
    signals.pass_interrupts = words.is_empty();
    if words.is_empty() {
        output::note(&format!(
            "Kubernetes {server} is ready, and kubectl and helm are set up for it. Exit the shell to remove it."
        ));
        words.push(std::env::var_os("SHELL").unwrap_or_else(|| OsString::from("/bin/sh")));
    }
    let mut command = shell.command(&words[0])?;
    process::mark(command.args(&words[1..]).stdin(Stdio::inherit()).kill_on_drop(true));
    let mut child =
        command.spawn().map_err(|error| BadInput::of(format!("cannot run {}: {error}", words[0].display())))?;
    Ok(match signals.race(child.wait()).await {
        Ok(status) => status
            .map(|it| it.code().map_or_else(|| Exit::signal(it.signal().unwrap_or(0)), |code| Exit(code as u8)))?,
        Err(interrupted) => interrupted,
    })
}
