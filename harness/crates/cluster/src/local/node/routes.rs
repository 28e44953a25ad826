//! Connects a Pod's IP address to the process that runs it.

use std::{
    collections::HashMap,
    io,
    path::PathBuf,
    sync::{Mutex, MutexGuard},
};

use kubematrix_host::os::socket;
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::TcpStream,
};

use crate::sandbox::INBOUND_SOCKET;

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

/// How to reach the ports of a Pod.
#[derive(Clone)]
pub struct PodEntrance {
    /// The directories of its networks, each with a socket that leads in.
    pub networks: Vec<PathBuf>,
    /// Some of its containers are plain processes on the host's loopback.
    pub uses_host_network: bool,
}

impl PodEntrance {
    pub async fn open(&self, port: u16) -> io::Result<Box<dyn Stream>> {
        for directory in &self.networks {
            let mut stream = socket::connect(directory, INBOUND_SOCKET).await?;
            stream.write_u16(port).await?;
            if stream.read_u8().await.is_ok() {
                return Ok(Box::new(stream));
            }
        }
        if !self.uses_host_network {
            return Err(io::ErrorKind::ConnectionRefused.into());
        }
        Ok(Box::new(TcpStream::connect(("127.0.0.1", port)).await?))
    }
}

/// The entrances of the Pods that really run, by address and by `NAMESPACE/NAME`.
#[derive(Default)]
pub struct Routes(Mutex<HashMap<String, PodEntrance>>);

impl Routes {
    fn entrances(&self) -> MutexGuard<'_, HashMap<String, PodEntrance>> {
        self.0.lock().unwrap_or_else(|it| it.into_inner())
    }

    pub fn add(&self, address: String, entrance: PodEntrance) {
        self.entrances().insert(address, entrance);
    }

    pub fn entrance(&self, address: &str) -> Option<PodEntrance> {
        self.entrances().get(address).cloned()
    }

    pub fn clear(&self) {
        self.entrances().clear();
    }
}
