//! Injection by a controller, which updates Deployments after they are stored.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use anyhow::Result;
use http::Method;
use kube::Client;
use serde_json::{Value, json};

use crate::{
    cluster::{follow, get, path_of, send, text, was_answered},
    settings::has_fault,
    sidecar::containers_for,
};

/// Returns once no Deployment can be missed.
pub async fn start(client: &Client) -> Result<impl Future<Output = Result<()>> + use<>> {
    let (client, mut changes) = (client.clone(), follow(client, "/apis/apps/v1/deployments".to_owned()).await?);
    let (mut cached, mut handled) = (HashMap::<String, Value>::new(), HashSet::new());
    Ok(async move {
        while let Some(deployment) = changes.recv().await {
            let uid = text(&deployment, "/metadata/uid").to_owned();
            // A new Deployment is acted on one change late, as from a cache that lags. Whether that copy is still
            // good is for the server to say.
            let copy = match cached.remove(&uid) {
                None if deployment["status"]["observedGeneration"].is_null() => {
                    cached.insert(uid, deployment);
                    continue;
                }
                earlier => earlier.unwrap_or(deployment),
            };
            if containers_for(&copy).is_some()
                && handled.insert(uid)
                && let Err(error) = inject(&client, copy).await
            {
                println!("{}", json!({"level": "error", "msg": "cannot inject", "error": error.to_string()}));
            }
        }
        Ok(())
    })
}

async fn inject(client: &Client, mut deployment: Value) -> Result<()> {
    let path = path_of("/apis/apps/v1", "deployments", &deployment);
    while let Some(containers) = containers_for(&deployment) {
        deployment["spec"]["template"]["spec"]["containers"] = containers.into();
        let updated = send(client, Method::PUT, &path, &deployment).await;
        if !was_answered(&updated, 409) || has_fault("gives-up-on-conflict") {
            return Ok(updated.map(drop)?);
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
        deployment = get(client, &path).await?;
    }
    Ok(())
}
