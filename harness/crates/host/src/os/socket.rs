//! Unix sockets in directories of any depth. A socket's path is limited to about 100 bytes, so these reach the
//! directory through a descriptor instead.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use rustix::fd::AsRawFd;
use tokio::net::{UnixListener, UnixStream};

fn short_path(directory: &File, name: &str) -> PathBuf {
    format!("/proc/self/fd/{}/{name}", directory.as_raw_fd()).into()
}

pub fn listen(directory: &Path, name: &str) -> io::Result<UnixListener> {
    UnixListener::bind(short_path(&File::open(directory)?, name))
}

pub async fn connect(directory: &Path, name: &str) -> io::Result<UnixStream> {
    let directory = File::open(directory)?;
    UnixStream::connect(short_path(&directory, name)).await
}
