//! The helper processes of a Pod on the stand-in node, which are this program again. One holds the Pod's network and
//! bridges it to two Unix sockets. Another, for each container, joins that network, gives itself the paths that it
//! would have in a cluster, and becomes the container's program.
//!
//! bubblewrap confines images, and not commands. A command sees the host's files, which takes one mount for each entry of a
//! directory such as /tmp, and bubblewrap takes at most 9,000 arguments.

use std::{
    collections::BTreeMap,
    fs,
    os::unix::{
        fs::PermissionsExt,
        process::{CommandExt, ExitStatusExt},
    },
    path::{Path, PathBuf},
    process::ExitStatus,
    time::Duration,
};

use anyhow::{Context, Result};
use kubematrix_host::{
    cache::setting,
    engine::MOUNT,
    os::{mounts, namespaces, socket},
    process,
    process::{scratch, scratch::Directory},
};
use kubematrix_model::prose::last_lines;
use serde::{Deserialize, Serialize};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional},
    net::{TcpListener, TcpStream, UnixListener},
    signal::unix::{SignalKind, signal},
    sync::OnceCell,
};

pub mod bubblewrap;
pub mod exec;

pub const RECIPE_FILE: &str = "recipe.json";
/// Written if a container's program could not be started, so that this is not taken for its own exit.
pub const FAULT_FILE: &str = "fault";
/// The socket through which the Pod reaches the API server.
pub const API_SOCKET: &str = "api.sock";
/// The socket through which the host reaches the Pod's ports. A caller sends a port as two bytes, and gets one byte
/// back once that port has answered.
pub const INBOUND_SOCKET: &str = "in.sock";

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct NetworkRecipe {
    /// Where the API server is to be found on loopback.
    pub api_ports: Vec<u16>,
    /// An engine has put the helper in a container already, so it needs no namespaces of ours.
    pub is_in_container: bool,
    /// A directory to empty at the end. The files of a container's user could not be removed from the host.
    pub clean_up: Option<PathBuf>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ContainerRecipe {
    pub words: Vec<String>,
    pub env: BTreeMap<String, String>,
    pub directory: Option<PathBuf>,
    /// Each source on the host, and where the program sees it.
    pub mounts: Vec<(PathBuf, PathBuf)>,
    /// The process whose network to join. Without one, the container gets its own.
    pub network_of: Option<u32>,
}

/// Tries to make a sandbox, and returns the reason if this host does not allow it.
pub async fn unavailable_reason(parent: &Path) -> Option<&'static str> {
    static FOUND: OnceCell<Option<String>> = OnceCell::const_new();
    let attempt = async {
        anyhow::ensure!(setting("KUBEMATRIX_SANDBOX").is_none_or(|it| it != "off"), "KUBEMATRIX_SANDBOX is off");
        let directory = Directory::new(parent, "probe")?;
        let recipe = ContainerRecipe { words: ["/bin/sh", "-c", ":"].map(str::to_owned).into(), ..Default::default() };
        let output = process::output(&mut helper("container", &directory, &recipe)?, Duration::from_secs(60)).await?;
        anyhow::ensure!(output.succeeded(), "{}", last_lines(&output.stderr, 1).trim_start_matches("error: "));
        Ok(())
    };
    FOUND.get_or_init(|| async { attempt.await.err().map(|error| format!("{error:#}")) }).await.as_deref()
}

/// The command that runs `kubematrix internal NAME` on a recipe.
pub fn helper(name: &str, directory: &Directory, recipe: &impl Serialize) -> Result<process::Command> {
    directory.write(RECIPE_FILE, serde_json::to_vec(recipe)?)?;
    let mut command = process::bare_command(scratch::executable());
    command.args(["internal", name]).arg(&**directory);
    Ok(command)
}

/// As a container's status has it.
pub fn exit_code(status: ExitStatus) -> i32 {
    status.code().unwrap_or_else(|| 128 + status.signal().unwrap_or(0))
}

/// Becomes the container's program, and returns only if it cannot. Must be called before any thread is started.
pub fn container_main(directory: &Path) -> Result<()> {
    let mut recipe: ContainerRecipe = serde_json::from_slice(&fs::read(directory.join(RECIPE_FILE))?)?;
    // A volume at /tmp or /home would hide a project that lies there.
    let own = recipe.directory.iter().cloned().chain(recipe.words.first().map(PathBuf::from));
    let is_hidden = |path: &PathBuf| recipe.mounts.iter().any(|(_, target)| path.starts_with(target) && path != target);
    let hidden = Vec::from_iter(own.filter(|path| is_hidden(path) && path.exists() && !is_private(path)));
    recipe.mounts.extend(hidden.into_iter().map(|path| (path.clone(), path)));
    recipe.mounts.push((directory.to_owned(), MOUNT.into()));
    let run = || {
        recipe
            .network_of
            .map_or_else(namespaces::create, namespaces::join)
            .context("user namespaces are not allowed")?;
        mounts::arrange(&directory.join("root"), &recipe.mounts, is_private)
            .context("mounts are not allowed in a user namespace")?;
        let (program, arguments) = recipe.words.split_first().context("the container has no command")?;
        let mut command = std::process::Command::new(program);
        command.args(arguments).envs(&recipe.env).current_dir(recipe.directory.as_deref().unwrap_or(Path::new("/")));
        Err(command.exec()).with_context(|| format!("cannot start {program}"))
    };
    run().inspect_err(|error| {
        let (fault, inside) = (format!("{error:#}"), Path::new(MOUNT).join(FAULT_FILE));
        fs::write(directory.join(FAULT_FILE), &fault).or_else(|_| fs::write(inside, &fault)).ok();
    })
}

/// Becomes a program in the network that another helper holds. Must be called before any thread is started.
pub fn in_network_main(holder: u32, words: &[std::ffi::OsString]) -> Result<()> {
    namespaces::join(holder)?;
    let (program, arguments) = words.split_first().context("there is no command")?;
    Err(std::process::Command::new(program).args(arguments).exec().into())
}

/// What a container must not see: certificates left by a run outside a sandbox, and the credentials of clusters.
fn is_private(path: &Path) -> bool {
    let first = path.strip_prefix("/tmp").ok().and_then(|rest| rest.iter().next()?.to_str());
    first.is_some_and(|name| name.starts_with("k8s-")) || path.ancestors().any(scratch::is_scratch)
}

/// Holds a Pod's network until SIGTERM. Must be called before any thread is started.
pub fn network_main(directory: &Path) -> Result<()> {
    let recipe: NetworkRecipe = serde_json::from_slice(&fs::read(directory.join(RECIPE_FILE))?)?;
    if !recipe.is_in_container {
        namespaces::create().context("user namespaces are not allowed")?;
    }
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(bridge(directory, &recipe))?;
    for entry in recipe.clean_up.iter().flat_map(fs::read_dir).flatten().flatten() {
        // What stays is reported when the run's directory is removed.
        fs::remove_dir_all(entry.path()).ok();
    }
    Ok(())
}

async fn bridge(directory: &Path, recipe: &NetworkRecipe) -> Result<()> {
    let mut terminate = signal(SignalKind::terminate())?;
    for &port in &recipe.api_ports {
        match TcpListener::bind(("127.0.0.1", port)).await {
            Ok(listener) => drop(tokio::spawn(lead_out(listener, directory.to_owned()))),
            // Some engines keep low ports from a container's user, and few operators need this one.
            Err(_) if recipe.is_in_container && port < 1024 => {}
            Err(error) => return Err(error).with_context(|| format!("cannot listen on port {port}")),
        }
    }
    // The socket's appearing tells the node that the network is ready.
    tokio::spawn(lead_in(socket::listen(directory, INBOUND_SOCKET)?));
    fs::set_permissions(directory.join(INBOUND_SOCKET), fs::Permissions::from_mode(0o777))?;
    terminate.recv().await;
    Ok(())
}

async fn lead_out(listener: TcpListener, directory: PathBuf) {
    while let Ok((mut inner, _)) = listener.accept().await {
        let directory = directory.clone();
        tokio::spawn(async move {
            inner.set_nodelay(true)?;
            copy_bidirectional(&mut inner, &mut socket::connect(&directory, API_SOCKET).await?).await
        });
    }
}

async fn lead_in(listener: UnixListener) {
    while let Ok((mut outer, _)) = listener.accept().await {
        tokio::spawn(async move {
            let mut inner = TcpStream::connect(("127.0.0.1", outer.read_u16().await?)).await?;
            inner.set_nodelay(true)?;
            outer.write_u8(1).await?;
            copy_bidirectional(&mut outer, &mut inner).await
        });
    }
}
