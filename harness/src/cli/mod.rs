//! The command line: arguments, progress and exit statuses. Nothing outside it prints.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use kubematrix_cluster::sandbox;
use kubematrix_drive::install::post_render;
use kubematrix_host::process::{engine_socket, scratch};
use kubematrix_model::fault::BadInput;

use self::{
    args::{Cli, Command, Internal},
    exit::Exit,
    signals::Signals,
};

mod args;
mod check;
mod clean;
mod describe;
mod doctor;
mod execution;
mod exit;
mod fetch;
mod gate;
mod github;
mod init;
mod merge;
mod output;
mod platforms;
mod progress;
mod publish;
mod results_writer;
mod run;
mod session;
mod shard;
mod shell;
mod signals;
mod stored;

/// Parsing and comparing recurse once for each level of a document.
const STACK_BYTES: usize = 16 << 20;

pub fn main() -> ExitCode {
    let exit = dispatch(Cli::parse().command).unwrap_or_else(|error| {
        match error.downcast_ref::<BadInput>() {
            Some(input) => input.problems().iter().for_each(|problem| output::note(&format!("error: {problem}"))),
            None => output::note(&format!("error: {error:#}")),
        }
        Exit::of_error(&error)
    });
    ExitCode::from(exit.0)
}

fn dispatch(command: Command) -> Result<Exit> {
    match command {
        Command::Run(args) => with_runtime(async |signals| run::main(args, signals).await),
        Command::Check(args) => with_runtime(async |signals| check::main(*args, signals).await),
        Command::Shell(args) => with_runtime(async |signals| shell::main(args, signals).await),
        Command::Fetch(args) => {
            with_runtime(async |signals| signals.race_loading(fetch::main(args)).await.unwrap_or_else(Ok))
        }
        Command::Explain(args) => stored::explain(&args),
        Command::Report(args) => stored::report(&args),
        Command::Diff(args) => stored::diff(&args),
        Command::Plan(args) => stored::plan(&args),
        Command::Merge(args) => merge::main(&args),
        Command::Init(fetching) => {
            with_runtime(async |signals| signals.race_loading(init::main(&fetching)).await.unwrap_or_else(Ok))
        }
        Command::Doctor => with_runtime(async |signals| signals.race(doctor::main()).await.unwrap_or_else(Ok)),
        Command::Clean { cache } => {
            with_runtime(async |signals| signals.race(clean::main(cache)).await.unwrap_or_else(Ok))
        }
        Command::Completions { shell } => describe::completions(shell),
        Command::Schema { of } => describe::schema(of),
        Command::Internal(Internal::PodNetwork { directory }) => sandbox::network_main(&directory).map(|()| Exit::OK),
        Command::Internal(Internal::Container { directory }) => sandbox::container_main(&directory).map(|()| Exit::OK),
        Command::Internal(Internal::Image { directory }) => sandbox::bubblewrap::main(&directory).map(|()| Exit::OK),
        Command::Internal(Internal::Exec) => sandbox::exec::main().map(|code| Exit(code as u8)),
        Command::Internal(Internal::InNetwork { holder, words }) => {
            sandbox::in_network_main(holder, &words).map(|()| Exit::OK)
        }
        Command::Internal(Internal::Sweep { directory }) => scratch::remove(&directory).map(|()| Exit::OK),
        Command::Internal(Internal::PostRender { directory }) => {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(post_render::main(&directory)).map(|()| Exit::OK)
        }
    }
}

fn with_runtime(command: impl AsyncFnOnce(&mut Signals) -> Result<Exit>) -> Result<Exit> {
    // This fails only if a provider is installed already.
    #[expect(deprecated, reason = "kube uses ring, and a second TLS provider would double the native build")]
    rustls::crypto::ring::default_provider().install_default().ok();
    engine_socket::reserve(&scratch::planned_path()?);
    let runtime = tokio::runtime::Builder::new_multi_thread().thread_stack_size(STACK_BYTES).enable_all().build()?;
    let exit = runtime.block_on(async { command(&mut Signals::listen()?).await });
    // An archive that is still being unpacked is not worth waiting for.
    runtime.shutdown_timeout(std::time::Duration::from_secs(1));
    exit
}
