//! A server on loopback that stands in front of an API server. A [`Front`] passes each request on, and lets a [`Handler`]
//! step in.

use std::{convert::Infallible, net::SocketAddr, sync::Arc};

use anyhow::{Context, Result};
use async_trait::async_trait;
use http::{Request, Response, StatusCode, header};
use http_body_util::BodyExt;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use kube::client::Body;
use kubematrix_api::Api;
use kubematrix_host::pki::Identity;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use serde_json::{Value, json};
use tokio::{net::TcpListener, task::JoinSet};
use tokio_rustls::TlsAcceptor;

#[async_trait]
pub trait Handler: Send + Sync + 'static {
    /// `server` is where it can be passed on to.
    async fn answer(&self, server: &Api, request: Request<Body>) -> Result<Response<Body>>;
}

/// It stops when it is dropped.
pub struct Front {
    pub port: u16,
    _serving: JoinSet<()>,
}

impl Front {
    pub async fn open(identity: &Identity, server: Api, handler: Arc<dyn Handler>) -> Result<Self> {
        let certificate = CertificateDer::from_pem_slice(identity.certificate.as_bytes())?;
        let provider = rustls::crypto::CryptoProvider::get_default().context("no TLS provider is installed")?;
        let config = rustls::ServerConfig::builder_with_provider(provider.clone());
        let config = config.with_safe_default_protocol_versions()?.with_no_client_auth();
        let config =
            config.with_single_cert(vec![certificate], PrivateKeyDer::from_pem_slice(identity.key.as_bytes())?)?;
        let (acceptor, listener) = (TlsAcceptor::from(Arc::new(config)), TcpListener::bind("127.0.0.1:0").await?);
        let (port, mut serving) = (listener.local_addr()?.port(), JoinSet::new());
        serving.spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((stream, peer)) = listener.accept().await {
                while connections.try_join_next().is_some() {}
                let (acceptor, server, handler) = (acceptor.clone(), server.clone(), handler.clone());
                connections.spawn(async move {
                    stream.set_nodelay(true)?;
                    let service = service_fn(|request| serve(request, peer, server.clone(), handler.clone()));
                    let stream = TokioIo::new(acceptor.accept(stream).await?);
                    anyhow::Ok(http1::Builder::new().serve_connection(stream, service).with_upgrades().await?)
                });
            }
        });
        Ok(Self { port, _serving: serving })
    }
}

async fn serve(
    mut request: Request<Incoming>,
    peer: SocketAddr,
    server: Api,
    handler: Arc<dyn Handler>,
) -> Result<Response<Body>, Infallible> {
    let answer = async {
        let caller = hyper::upgrade::on(&mut request);
        let (mut head, body) = request.into_parts();
        head.headers.remove(header::HOST);
        head.headers.remove(header::TRANSFER_ENCODING);
        // The audit log then has the caller's address, by which a Pod's requests are recognised.
        head.headers.insert("x-forwarded-for", peer.ip().to_string().parse()?);
        let mut response =
            handler.answer(&server, Request::from_parts(head, body.collect().await?.to_bytes().into())).await?;
        // As `kubectl exec` and `port-forward` do.
        if response.status() == StatusCode::SWITCHING_PROTOCOLS {
            let callee = hyper::upgrade::on(&mut response);
            tokio::spawn(async move {
                let (mut caller, mut callee) = (TokioIo::new(caller.await?), TokioIo::new(callee.await?));
                anyhow::Ok(tokio::io::copy_bidirectional(&mut caller, &mut callee).await?)
            });
        }
        anyhow::Ok(response)
    };
    Ok(answer.await.unwrap_or_else(|error| failure(StatusCode::BAD_GATEWAY, &format!("{error:#}"))))
}

/// Passes a request on, and reads the whole of the answer, which is null if it is not JSON.
pub async fn pass_on_and_read(server: &Api, mut request: Request<Body>) -> Result<(Response<Body>, Value)> {
    request.headers_mut().remove(header::ACCEPT_ENCODING);
    let (head, body) = server.pass_on(request).await?.into_parts();
    let bytes = body.collect().await?.to_bytes();
    Ok((Response::from_parts(head, bytes.clone().into()), serde_json::from_slice(&bytes).unwrap_or_default()))
}

pub fn json_response(code: StatusCode, body: &Value) -> Response<Body> {
    let mut response = Response::new(body.to_string().into_bytes().into());
    *response.status_mut() = code;
    response.headers_mut().insert(header::CONTENT_TYPE, header::HeaderValue::from_static("application/json"));
    response
}

pub fn failure(code: StatusCode, message: &str) -> Response<Body> {
    json_response(
        code,
        &json!({"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": code.as_u16(), "message": message}),
    )
}
