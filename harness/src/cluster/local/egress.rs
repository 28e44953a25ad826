//! The API server's way out. Every call to a Service arrives at the [`Egress`] as an HTTP CONNECT, so the server never
//! dials a cluster address on the host's real network.

use std::path::Path;

use anyhow::Result;
use serde_json::json;
use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt},
    net::TcpListener,
    task::JoinSet,
};

use crate::{
    cluster::quirks,
    process::{Command, socket},
    version::Minor,
};

const SOCKET: &str = "egress.sock";

pub struct Egress {
    proxy_port: u16,
    _listening: JoinSet<()>,
}

impl Egress {
    pub async fn open(directory: &Path, minor: Minor) -> Result<Self> {
        let selection = json!({"proxyProtocol": "HTTPConnect", "transport": {"uds": {"udsName": SOCKET}}});
        let configuration = json!({
            "apiVersion": "apiserver.k8s.io/v1beta1",
            "kind": "EgressSelectorConfiguration",
            "egressSelections": [{"name": "cluster", "connection": selection}],
        });
        std::fs::write(directory.join("egress.json"), configuration.to_string())?;
        let (mut listening, mut proxy_port) = (JoinSet::new(), 0);
        let unix = socket::listen(directory, SOCKET)?;
        listening.spawn(async move {
            let mut calls = JoinSet::new();
            while let Ok((stream, _)) = unix.accept().await {
                calls.spawn(serve(stream));
            }
        });
        if !quirks::has_egress_socket(minor) {
            let tcp = TcpListener::bind("127.0.0.1:0").await?;
            proxy_port = tcp.local_addr()?.port();
            listening.spawn(async move {
                let mut calls = JoinSet::new();
                while let Ok((stream, _)) = tcp.accept().await {
                    calls.spawn(serve(stream));
                }
            });
        }
        Ok(Self { proxy_port, _listening: listening })
    }

    /// Sends a server's calls here.
    pub fn divert(&self, server: &mut Command, minor: Minor) {
        if quirks::has_egress_socket(minor) {
            server.arg("--egress-selector-config-file=egress.json");
        } else {
            server.env("HTTPS_PROXY", format!("http://127.0.0.1:{}", self.proxy_port));
        }
    }
}

async fn serve(mut stream: impl AsyncRead + AsyncWrite + Unpin) -> std::io::Result<()> {
    stream.write_all(b"HTTP/1.1 503 no endpoints available\r\nContent-Length: 0\r\n\r\n").await
}
