//! The parts of a kubelet's API that the stand-in node has: logs, `exec` and `port-forward`.

use std::{
    convert::Infallible,
    future,
    path::Path,
    sync::{Arc, PoisonError, atomic::Ordering},
};

use anyhow::{Context, Result};
use futures::{
    StreamExt,
    stream::{self, BoxStream},
};
use http::{Request, Response, StatusCode, header};
use http_body_util::StreamBody;
use hyper::{
    body::{Bytes, Frame, Incoming},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::TokioIo;
use rustls::{
    RootCertStore, ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::WebPkiClientVerifier,
};
use tokio::sync::mpsc;
use tokio_rustls::TlsAcceptor;

use super::{
    routes::{PodEntrance, Stream},
    wiring::Wiring,
};
use crate::sandbox::exec::{ExecTarget, NOT_FOUND};

mod exec;
mod logs;
mod port_forward;
mod spdy;

pub const PORT: u16 = 10250;

/// What a connection is used for once it has been upgraded.
enum Session {
    Exec(ExecTarget, exec::Options),
    PortForward(PodEntrance),
}

impl Session {
    /// `None` unless the request is for a container or a Pod that can serve it.
    fn of(request: &Request<Incoming>, wiring: &Wiring) -> Option<Self> {
        request.headers().get(header::UPGRADE).filter(|protocol| *protocol == spdy::PROTOCOL)?;
        let path = request.uri().path();
        if let Some(pod) = path.strip_prefix("/portForward/") {
            return wiring.routes.entrance(pod).map(Self::PortForward);
        }
        let container = path.strip_prefix("/exec/")?;
        let log = wiring.logs.all().iter().rfind(|log| log.path == container)?.clone();
        let target = log.exec_target.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
        // A command sees the host's files, and the caller might be an image.
        let is_safe = target.is_image || !wiring.flags.has_run_an_image.load(Ordering::SeqCst);
        is_safe.then(|| Self::Exec(target, exec::Options::of(request.uri().query().unwrap_or_default())))
    }

    fn protocol(&self) -> &'static str {
        match self {
            Self::Exec(..) => "v4.channel.k8s.io",
            Self::PortForward(_) => "portforward.k8s.io",
        }
    }

    /// Lasts until the caller hangs up.
    async fn serve(self, connection: impl Stream + 'static, wiring: &Wiring) -> Result<()> {
        let (opened, channels) = mpsc::unbounded_channel();
        let work = async {
            match self {
                Self::PortForward(entrance) => port_forward::serve(channels, entrance).await,
                Self::Exec(target, options) => {
                    // The image that a command stands in for may well have that program.
                    if exec::serve(channels, &target, &options).await? == NOT_FOUND && !target.is_image {
                        wiring.flags.has_turned_away.store(true, Ordering::SeqCst);
                    }
                }
            }
            future::pending().await
        };
        tokio::select! {
            ended = spdy::serve(connection, opened) => ended,
            failed = work => failed,
        }
    }
}

/// `directory` holds the API server's certificate, which serves both ends of the connection.
fn acceptor(directory: &Path) -> Result<TlsAcceptor> {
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
    Ok(TlsAcceptor::from(Arc::new(config)))
}

/// Answers one request.
pub async fn serve(stream: impl Stream + 'static, wiring: &Wiring) -> Result<()> {
    let stream = TokioIo::new(acceptor(&wiring.directory)?.accept(stream).await?);
    let (accept, mut accepted) = mpsc::unbounded_channel();
    let service = service_fn(|request: Request<Incoming>| {
        let (response, chunks): (_, BoxStream<'static, Vec<u8>>) = match Session::of(&request, wiring) {
            Some(session) => {
                let response =
                    Response::builder().status(StatusCode::SWITCHING_PROTOCOLS).header(header::CONNECTION, "Upgrade");
                let response = response
                    .header(header::UPGRADE, spdy::PROTOCOL)
                    .header("X-Stream-Protocol-Version", session.protocol());
                // The receiver outlives the connection.
                accept.send((hyper::upgrade::on(request), session)).ok();
                (response, stream::empty().boxed())
            }
            None => {
                wiring
                    .flags
                    .has_turned_away
                    .fetch_or(request.headers().contains_key(header::UPGRADE), Ordering::SeqCst);
                let (status, chunks) = logs::answer(request.uri(), &wiring.logs);
                (
                    Response::builder()
                        .status(status)
                        .header(header::CONTENT_TYPE, "text/plain")
                        .header(header::CONNECTION, "close"),
                    chunks,
                )
            }
        };
        future::ready(
            response.body(StreamBody::new(chunks.map(|chunk| Ok::<_, Infallible>(Frame::data(Bytes::from(chunk)))))),
        )
    });
    http1::Builder::new().serve_connection(stream, service).with_upgrades().await?;
    let Ok((upgrade, session)) = accepted.try_recv() else { return Ok(()) };
    session.serve(TokioIo::new(upgrade.await?), wiring).await
}
