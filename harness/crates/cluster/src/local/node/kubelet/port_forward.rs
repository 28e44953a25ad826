//! `kubectl port-forward`. For each connection the caller opens a channel for errors, and then one for the data.

use std::collections::HashMap;

use tokio::{io::AsyncWriteExt, sync::mpsc, task::JoinSet};

use super::spdy::Channel;
use crate::local::node::routes::PodEntrance;

pub async fn serve(mut opened: mpsc::UnboundedReceiver<Channel>, entrance: PodEntrance) {
    let (mut for_errors, mut connections) = (HashMap::new(), JoinSet::new());
    while let Some(mut channel) = opened.recv().await {
        let request = channel.header("requestid").to_owned();
        if channel.header("streamtype") == "error" {
            for_errors.insert(request, channel.data);
            continue;
        }
        let (errors, entrance, port) =
            (for_errors.remove(&request), entrance.clone(), channel.header("port").parse().unwrap_or(0));
        connections.spawn(async move {
            match (entrance.open(port).await, errors) {
                (Ok(mut pod), _errors) => tokio::io::copy_bidirectional(&mut channel.data, &mut pod).await.map(drop),
                (Err(_), Some(mut errors)) => {
                    errors.write_all(format!("nothing listens on the Pod's port {port}").as_bytes()).await
                }
                (Err(error), None) => Err(error),
            }
        });
    }
}
