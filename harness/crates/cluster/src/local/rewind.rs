//! Returning etcd to what it held after boot. A [`Baseline`] is that content, and rewinds to it through etcd's JSON gateway.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use kubematrix_api::Api;
use kubematrix_host::pki::encode;
use kubematrix_model::json::Fields;
use serde_json::{Value, json};

/// etcd's limit on one transaction.
const MOST_OPERATIONS: usize = 128;
/// The server mirrors these in memory, so they are compared but never written.
const ALLOCATIONS: &str = "/registry/ranges/";
/// The server's heartbeat. Its Lease has the longer name on 1.26.
const HEARTBEATS: [&str; 4] = [
    "/registry/leases/kube-system/apiserver-",
    "/registry/leases/kube-system/kube-apiserver-",
    "/registry/masterleases/",
    "/registry/peerserverleases/",
];

struct Stored {
    /// In base64, as the gateway gives and takes it.
    value: String,
    revision: String,
}

pub struct Baseline {
    etcd: Api,
    keys: BTreeMap<String, Stored>,
}

impl Baseline {
    pub async fn take(etcd: Api) -> Result<Self> {
        Ok(Self { keys: read(&etcd, everything(false)).await?, etcd })
    }

    /// The keys that were created, changed or deleted since.
    pub async fn changed(&self) -> Result<Vec<String>> {
        let now = read(&self.etcd, everything(true)).await?;
        let is_same = |key: &String| self.keys.get(key).map(|it| &it.revision) == now.get(key).map(|it| &it.revision);
        let deleted = self.keys.keys().filter(|key| !now.contains_key(*key));
        Ok(now.keys().chain(deleted).filter(|key| !is_same(key)).cloned().collect())
    }

    pub fn holds(&self, key: &str) -> bool {
        self.keys.contains_key(key)
    }

    /// Puts these keys back as they were.
    pub async fn restore(&mut self, keys: &[String]) -> Result<()> {
        let (allocations, keys): (Vec<&String>, Vec<&String>) = keys.iter().partition(|it| it.starts_with(ALLOCATIONS));
        for key in allocations {
            let now = read(&self.etcd, json!({"key": encode(key)})).await?.remove(key);
            let is_free = now.as_ref().map(|it| &it.value) == self.keys.get(key).map(|it| &it.value);
            ensure!(is_free, "an address or a port is still taken");
            self.keys.extend(now.map(|now| (key.clone(), now)));
        }
        for keys in keys.chunks(MOST_OPERATIONS) {
            let operation = |key: &&String| match self.keys.get(*key) {
                Some(stored) => json!({"request_put": {"key": encode(key), "value": stored.value}}),
                None => json!({"request_delete_range": {"key": encode(key)}}),
            };
            let operations: Vec<Value> = keys.iter().map(operation).collect();
            let reply = self.etcd.post("/v3/kv/txn", &json!({"success": operations})).await?.ok()?;
            for key in keys {
                if let Some(stored) = self.keys.get_mut(*key) {
                    stored.revision = reply.text("/header/revision").to_owned();
                }
            }
        }
        Ok(())
    }

    /// Makes what a key holds now part of the baseline.
    pub async fn adopt(&mut self, key: &str) -> Result<()> {
        self.keys.extend(read(&self.etcd, json!({"key": encode(key)})).await?);
        Ok(())
    }
}

fn everything(keys_only: bool) -> Value {
    json!({"key": encode("/registry/"), "range_end": encode("/registry0"), "keys_only": keys_only})
}

async fn read(etcd: &Api, range: Value) -> Result<BTreeMap<String, Stored>> {
    let mut keys = BTreeMap::new();
    for pair in etcd.post("/v3/kv/range", &range).await?.ok()?.items("/kvs") {
        let key = String::from_utf8(BASE64_STANDARD.decode(pair.text("/key"))?)?;
        if !HEARTBEATS.iter().any(|prefix| key.starts_with(prefix)) {
            keys.insert(key, Stored { value: pair.text("/value").into(), revision: pair.text("/mod_revision").into() });
        }
    }
    Ok(keys)
}
