//! Leading testcontainers to the container engine. It reads `DOCKER_HOST`, and knows nothing of Podman, Docker contexts
//! or rootless Docker. A variable can be set safely only before any thread starts, which is long before we know whether
//! an engine is needed. So the variable names a socket in the run's directory, which is made on demand.

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

const VARIABLE: &str = "DOCKER_HOST";
const LONGEST_SOCKET_PATH: usize = 100;

static RESERVED: OnceLock<PathBuf> = OnceLock::new();

/// `directory` is the run's, and need not exist yet. Does nothing if the user has set the variable. Must be called before
/// any thread is started.
pub fn reserve(directory: &Path) {
    let path = directory.join("engine.sock");
    if std::env::var_os(VARIABLE).is_none_or(|it| it.is_empty()) && path.as_os_str().len() <= LONGEST_SOCKET_PATH {
        // SAFETY: no other thread exists that could be reading the environment.
        #[expect(unsafe_code, reason = "testcontainers takes its address only from the environment")]
        unsafe {
            std::env::set_var(VARIABLE, format!("unix://{}", path.display()))
        };
        RESERVED.get_or_init(|| path);
    }
}

/// Where the engine has to answer, if [`reserve`] chose the place.
pub fn reserved() -> Option<&'static Path> {
    RESERVED.get().map(PathBuf::as_path)
}

/// Other programs find the engine by themselves.
pub fn hide_from(command: &mut std::process::Command) {
    if reserved().is_some() {
        command.env_remove(VARIABLE);
    }
}
