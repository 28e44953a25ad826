//! Watching the Pods of the namespaces that a cell uses. On a borrowed cluster, [`PodWatches`] adds each namespace as
//! the cell comes to it.

use std::collections::BTreeMap;

use futures::{StreamExt, stream::FuturesUnordered};
use kubematrix_api::{Resource, Watch};
use kubematrix_cluster::Cluster;
use serde_json::Value;

/// By namespace.
#[derive(Default)]
pub struct PodWatches(BTreeMap<String, Watch>);

impl PodWatches {
    pub fn pods(&self) -> impl Iterator<Item = &Value> {
        self.0.values().flat_map(Watch::objects)
    }

    /// Returns after each change. It may be cancelled and called again.
    pub async fn changed(&mut self, cluster: &dyn Cluster) {
        let watch_of = |namespace: &str| Watch::new(cluster.api(), &Resource::core("Pod").collection(namespace));
        loop {
            let namespaces = cluster.own_namespaces();
            for namespace in &namespaces {
                self.0.entry(namespace.clone()).or_insert_with(|| watch_of(namespace));
            }
            let mut changes = FuturesUnordered::from_iter(self.0.iter_mut().map(|(namespace, watch)| async {
                // The server restarts during a cluster upgrade.
                while watch.changed().await.is_err() || watch.refusal.is_some() {
                    *watch = watch_of(namespace);
                    kubematrix_api::pause(100).await;
                }
            }));
            let another_namespace = async {
                while cluster.own_namespaces() == namespaces {
                    kubematrix_api::pause(100).await;
                }
            };
            tokio::select! {
                Some(()) = changes.next() => return,
                () = another_namespace => {}
            }
        }
    }
}
