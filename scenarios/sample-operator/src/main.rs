//! A small operator for kubematrix to test. `PARTS` says which of its parts run, and `FAULTS` which mistakes of real
//! operators it repeats; both are lists with commas.

mod admission;
mod cluster;
mod injector;
mod registration;
mod server;
mod settings;
mod sidecar;
mod widgets;

use anyhow::Result;
use tokio::{
    signal::unix::{SignalKind, signal},
    task::JoinSet,
};

use crate::settings::runs;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut terminated = signal(SignalKind::terminate())?;
    // The same image serves as the scenarios' application and as the sidecar, so that nothing has to be pulled.
    let is_idle = std::env::args().any(|word| word == "idle");
    tokio::select! {
        ended = operate(), if !is_idle => ended,
        _ = terminated.recv() => Ok(()),
    }
}

async fn operate() -> Result<()> {
    #[expect(deprecated, reason = "kube uses ring")]
    rustls::crypto::ring::default_provider().install_default().ok();
    let (client, mut parts) = (kube::Client::try_default().await?, JoinSet::new());
    if runs("webhooks") {
        let read = |name: &str| std::fs::read(std::env::temp_dir().join("k8s-webhook-server/serving-certs").join(name));
        parts.spawn(server::webhooks(&read("tls.crt")?, &read("tls.key")?).await?);
    }
    if runs("registration") {
        let (certificate, key) = registration::certificate()?;
        parts.spawn(server::webhooks(certificate.as_bytes(), key.as_bytes()).await?);
        registration::register(&client, &certificate).await?;
    }
    if runs("injector") {
        parts.spawn(injector::start(&client).await?);
    }
    parts.spawn(widgets::control(client));
    parts.spawn(server::health());
    println!("ready");
    while let Some(ended) = parts.join_next().await {
        ended??;
    }
    Ok(())
}
