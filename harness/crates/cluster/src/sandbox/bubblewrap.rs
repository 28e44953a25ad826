//! The helper that hands an image to bubblewrap. The container gets its Pod's network, a root of its own whose changes are
//! thrown away, and no capability. It sees none of the host's files, processes or terminal.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs::{self, File},
    io::{Seek, Write},
    os::{
        fd::{AsRawFd, OwnedFd},
        unix::{ffi::OsStrExt, process::CommandExt},
    },
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use kubematrix_host::{
    cache::{Cache, Tool},
    os::{host, mounts, namespaces},
    process::{self, scratch::Directory},
};
use kubematrix_model::prose::last_lines;
use serde::{Deserialize, Serialize};
use tokio::sync::OnceCell;

use super::{RECIPE_FILE, helper};

/// bubblewrap writes an exit code here only if it has started the program.
const STATUS_FILE: &str = "status";
/// Without /dev/tty, which `--dev` would add.
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];
const DEVICE_LINKS: [(&str, &str); 4] =
    [("fd", "/dev/fd"), ("fd/0", "/dev/stdin"), ("fd/1", "/dev/stdout"), ("fd/2", "/dev/stderr")];

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ImageRecipe {
    pub bubblewrap: PathBuf,
    pub root: PathBuf,
    pub is_read_only: bool,
    pub user: u32,
    pub group: u32,
    pub hostname: String,
    pub words: Vec<String>,
    pub env: BTreeMap<String, String>,
    /// It and each mount's target have no link in them, since bubblewrap would follow that outside the root.
    pub directory: PathBuf,
    /// A mount comes after those that it lies in.
    pub mounts: Vec<Mount>,
    /// The process whose network to join. Without one, the container gets its own.
    pub network_of: Option<u32>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Mount {
    /// On the host.
    pub source: PathBuf,
    pub target: PathBuf,
    pub is_read_only: bool,
}

/// The bubblewrap on the path if it does all that we need, and otherwise conda-forge's. The error is why neither does.
pub async fn find(cache: &Cache, parent: &Path) -> Result<&'static Path, &'static str> {
    static FOUND: OnceCell<Result<PathBuf, String>> = OnceCell::const_new();
    let search = async {
        if let Some(reason) = super::unavailable_reason(parent).await {
            anyhow::bail!(reason);
        }
        if let Some(program) = host::on_path("bwrap", &[])
            && try_out(&program, parent).await.is_ok()
        {
            return Ok(program);
        }
        let program = cache.tool(Tool::Bubblewrap).await?.program();
        try_out(&program, parent).await.map(|()| program)
    };
    let found = FOUND.get_or_init(|| async { search.await.map_err(|error| format!("{error:#}")) }).await;
    found.as_deref().map_err(String::as_str)
}

/// An empty image has no program, so it is enough that bubblewrap gets as far as looking for one.
async fn try_out(bubblewrap: &Path, parent: &Path) -> Result<()> {
    let (directory, root) = (Directory::new(parent, "probe")?, Directory::new(parent, "probe")?);
    let recipe = ImageRecipe {
        bubblewrap: bubblewrap.to_owned(),
        root: root.to_owned(),
        hostname: "probe".to_owned(),
        words: vec!["/absent".to_owned()],
        directory: "/".into(),
        ..ImageRecipe::default()
    };
    let output = process::output(&mut helper("image", &directory, &recipe)?, Duration::from_secs(60)).await?;
    ensure!(lacks_program(&output.stderr), "bubblewrap does not work here: {}", last_lines(&output.stderr, 1));
    Ok(())
}

fn lacks_program(output: &str) -> bool {
    output.contains("bwrap: execvp ")
}

/// Whether a container that has ended was ever set up. If not, that is no fault of its image.
pub fn was_set_up(directory: &Path, output: &str) -> bool {
    lacks_program(output)
        || fs::read_to_string(directory.join(STATUS_FILE)).is_ok_and(|status| status.contains("exit-code"))
}

fn inherited(file: File) -> Result<OwnedFd> {
    rustix::io::fcntl_setfd(&file, rustix::io::FdFlags::empty())?;
    Ok(file.into())
}

/// `sources` has a descriptor for each of the recipe's mounts.
fn options(recipe: &ImageRecipe, sources: &[OwnedFd]) -> Vec<OsString> {
    let mut options = Vec::<OsString>::new();
    let mut add = |words: &[&dyn AsRef<std::ffi::OsStr>]| options.extend(words.iter().map(Into::into));
    add(&[&"--unshare-user", &"--unshare-pid", &"--unshare-ipc", &"--unshare-uts", &"--unshare-cgroup-try"]);
    add(&[&"--uid", &recipe.user.to_string(), &"--gid", &recipe.group.to_string(), &"--cap-drop", &"ALL"]);
    add(&[&"--hostname", &recipe.hostname, &"--overlay-src", &recipe.root, &"--tmp-overlay", &"/"]);
    add(&[&"--proc", &"/proc", &"--tmpfs", &"/dev", &"--dir", &"/dev/shm"]);
    DEVICES.iter().for_each(|device| add(&[&"--dev-bind", device, device]));
    DEVICE_LINKS.iter().for_each(|(target, link)| add(&[&"--symlink", &format!("/proc/self/{target}"), link]));
    add(&[&"--dir", &recipe.directory]);
    for (mount, source) in recipe.mounts.iter().zip(sources) {
        let option = if mount.is_read_only { "--ro-bind-fd" } else { "--bind-fd" };
        add(&[&option, &source.as_raw_fd().to_string(), &mount.target]);
    }
    if recipe.is_read_only {
        add(&[&"--remount-ro", &"/"]);
    }
    add(&[&"--chdir", &recipe.directory, &"--clearenv"]);
    recipe.env.iter().for_each(|(name, value)| add(&[&"--setenv", name, value]));
    options
}

/// Becomes bubblewrap, and returns only if it cannot. Must be called before any thread is started.
pub fn main(directory: &Path) -> Result<()> {
    let recipe: ImageRecipe = serde_json::from_slice(&fs::read(directory.join(RECIPE_FILE))?)?;
    recipe.network_of.map_or_else(namespaces::create, namespaces::join).context("user namespaces are not allowed")?;
    let sources = recipe.mounts.iter().map(|mount| mounts::open_source(&mount.source)).collect::<Result<Vec<_>>>()?;
    // In a file, as any user of the host could read a command line, and the variables may hold Secrets.
    let mut file =
        File::options().read(true).write(true).create(true).truncate(true).open(directory.join("options"))?;
    for option in options(&recipe, &sources) {
        // It would end this option, and begin one of the image's choosing.
        ensure!(!option.as_bytes().contains(&0), "a variable or a path of the container holds a NUL byte");
        file.write_all(&[option.as_bytes(), &[0]].concat())?;
    }
    file.rewind()?;
    let (options, status) = (inherited(file)?, inherited(File::create(directory.join(STATUS_FILE))?)?);
    let mut command = std::process::Command::new(&recipe.bubblewrap);
    command.args(["--args", &options.as_raw_fd().to_string(), "--json-status-fd", &status.as_raw_fd().to_string()]);
    Err(command.arg("--").args(&recipe.words).exec()).context("cannot start bubblewrap")
}
