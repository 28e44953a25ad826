//! The operator's two ports, which are compiled in as they often are.

use anyhow::{Context, Result};
use http::{Request, Response};
use http_body_util::BodyExt;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;

use crate::{admission, settings::has_fault};

pub async fn health() -> Result<()> {
    let listener = TcpListener::bind("0.0.0.0:8081").await?;
    loop {
        let service = service_fn(|_| async { anyhow::Ok(Response::new("ok".to_owned())) });
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(listener.accept().await?.0), service));
    }
}

/// Returns once the port is open.
pub async fn webhooks(certificate: &[u8], key: &[u8]) -> Result<impl Future<Output = Result<()>> + use<>> {
    let (chain, key) = (vec![CertificateDer::from_pem_slice(certificate)?], PrivateKeyDer::from_pem_slice(key)?);
    let provider = rustls::crypto::CryptoProvider::get_default().context("TLS is not set up")?.clone();
    let config = rustls::ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, key)?;
    let (acceptor, listener) =
        (TlsAcceptor::from(std::sync::Arc::new(config)), TcpListener::bind("0.0.0.0:9443").await?);
    Ok(async move {
        loop {
            let handshake = acceptor.accept(listener.accept().await?.0);
            tokio::spawn(async move {
                anyhow::Ok(
                    http1::Builder::new().serve_connection(TokioIo::new(handshake.await?), service_fn(answer)).await?,
                )
            });
        }
    })
}

async fn answer(request: Request<Incoming>) -> Result<Response<String>> {
    if has_fault("never-answers") {
        std::future::pending::<()>().await;
    }
    let (head, body) = request.into_parts();
    let review = admission::review(head.uri.path(), &serde_json::from_slice(&body.collect().await?.to_bytes())?);
    Ok(Response::builder().header("content-type", "application/json").body(review.to_string())?)
}
