//! The one part of a kubelet's API that the stand-in node has: `/containerLogs`, which serves `kubectl logs`.

use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result};
use rustls::{
    RootCertStore, ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::WebPkiClientVerifier,
};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio_rustls::TlsAcceptor;

use crate::local::node::{log::ContainerLog, routes::Stream};

pub const PORT: u16 = 10250;

/// The log of every container that has run since the cluster was last clean, oldest first.
#[derive(Default)]
pub struct Logs(Mutex<Vec<Arc<ContainerLog>>>);

impl Logs {
    pub fn all(&self) -> MutexGuard<'_, Vec<Arc<ContainerLog>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Answers one request. `directory` holds the API server's certificate, which serves both ends of the connection.
pub async fn serve(stream: impl Stream, directory: &Path, logs: &Logs) -> Result<()> {
    let mut authorities = RootCertStore::empty();
    authorities.add(CertificateDer::from_pem_file(directory.join("server-ca.crt"))?)?;
    let provider = rustls::crypto::CryptoProvider::get_default().context("no TLS provider is installed")?.clone();
    let config = ServerConfig::builder_with_provider(provider.clone())
        .with_safe_default_protocol_versions()?
        .with_client_cert_verifier(WebPkiClientVerifier::builder_with_provider(authorities.into(), provider).build()?)
        .with_single_cert(
            vec![CertificateDer::from_pem_file(directory.join("server.crt"))?],
            PrivateKeyDer::from_pem_file(directory.join("server.key"))?,
        )?;
    let mut stream = BufReader::new(TlsAcceptor::from(Arc::new(config)).accept(stream).await?);
    let target = crate::local::node::routes::read_request_target(&mut stream).await?;
    let (path, query) = target.split_once('?').unwrap_or((&target, ""));
    let options: HashMap<_, _> = url::form_urlencoded::parse(query.as_bytes()).collect();
    let is_set = |option: &str| options.get(option).is_some_and(|value| value == "true");
    let number = |option: &str| options.get(option).and_then(|value| value.parse::<usize>().ok());
    let container = path.strip_prefix("/containerLogs/");
    let log =
        logs.all().iter().rev().filter(|log| Some(&*log.path) == container).nth(is_set("previous").into()).cloned();
    let head = |status: &str| format!("HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n");
    let Some(log) = log else {
        let why = match container {
            Some(_) if is_set("previous") => "this container has had no previous run",
            Some(_) => "this container has not run",
            None => "only logs can be read",
        };
        stream.write_all(format!("{}{why} on kubematrix's stand-in node", head("400 Bad Request")).as_bytes()).await?;
        return Ok(stream.shutdown().await?);
    };
    stream.write_all(head("200 OK").as_bytes()).await?;
    let ago =
        number("sinceSeconds").and_then(|it| jiff::Timestamp::now().checked_sub(Duration::from_secs(it as u64)).ok());
    let since = ago.or(options.get("sinceTime").and_then(|time| time.parse().ok()));
    let (mut offset, mut room, mut tail) = (0, number("limitBytes").unwrap_or(usize::MAX), number("tailLines"));
    loop {
        let is_last = log.has_ended() || !is_set("follow");
        let mut bytes = log.kept.read_from(&mut offset);
        if let Some(lines) = tail.take() {
            let wanted: usize = bytes.split_inclusive(|&byte| byte == b'\n').rev().take(lines).map(<[u8]>::len).sum();
            bytes.drain(..bytes.len() - wanted);
        }
        let (mut start, mut shown) = (offset.saturating_sub(bytes.len()), Vec::new());
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let time = log.time_of(start);
            start += line.len();
            if since.is_none_or(|since| time >= since) {
                if is_set("timestamps") {
                    shown.extend(format!("{time:.9} ").into_bytes());
                }
                shown.extend(line);
            }
        }
        let mut bytes = shown;
        bytes.truncate(room);
        room -= bytes.len();
        stream.write_all(&bytes).await?;
        stream.flush().await?;
        // The caller sends nothing more, so a read ends only when it hangs up.
        if is_last || room == 0 || tokio::time::timeout(Duration::from_millis(100), stream.fill_buf()).await.is_ok() {
            return Ok(stream.shutdown().await?);
        }
    }
}
