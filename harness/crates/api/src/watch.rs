//! A live copy of a collection. A [`Watch`] lists, then follows changes, and lists again whenever the stream ends.
//!
//! kube's watcher is not used. It needs a type for each collection where callers have only a path, and is tested only
//! on recent servers, while this has to work from 1.17.

use std::collections::BTreeMap;

use anyhow::Result;
use http::Method;
use http_body_util::BodyExt;
use kube::client::Body;
use kubematrix_model::{Refusal, json::Fields};
use serde_json::Value;

use crate::{Api, JSON, pause, take_items};

pub struct Watch {
    api: Api,
    /// Ends in `?` or `&`.
    path: String,
    objects: BTreeMap<(String, String), Value>,
    /// Where to resume; `None` until listed.
    version: Option<String>,
    /// The lock is never taken; it lets a watch be shared between threads.
    stream: Option<tokio::sync::Mutex<Body>>,
    unread: Vec<u8>,
    /// Why the collection could not be listed, which leaves [`Watch::objects`] unknown rather than empty.
    pub refusal: Option<Refusal>,
}

impl Watch {
    pub fn new(api: &Api, path: &str) -> Self {
        let path = format!("{path}{}", if path.contains('?') { '&' } else { '?' });
        let (objects, unread) = Default::default();
        Self { api: api.clone(), path, objects, version: None, stream: None, unread, refusal: None }
    }

    pub fn objects(&self) -> impl Iterator<Item = &Value> {
        self.objects.values()
    }

    /// Returns at once the first time, then after each change. It may be cancelled and called again.
    pub async fn changed(&mut self) -> Result<()> {
        loop {
            let Some(version) = &self.version else { return self.list().await };
            if let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                let mut event: Value = serde_json::from_slice(&self.unread.drain(..=end).collect::<Vec<_>>())?;
                let object = event["object"].take();
                match event.text("/type") {
                    "ADDED" | "MODIFIED" => drop(self.objects.insert(key(&object), object)),
                    "DELETED" => drop(self.objects.remove(&key(&object))),
                    _ => {
                        self.start_over().await;
                        continue;
                    }
                }
                return Ok(());
            }
            let Some(stream) = &mut self.stream else {
                let path = format!("{}watch=true&resourceVersion={version}", self.path);
                match self.api.open(Method::GET, &path, JSON, JSON, Vec::new()).await? {
                    response if response.status().is_success() => self.stream = Some(response.into_body().into()),
                    _ => self.start_over().await,
                }
                continue;
            };
            match stream.get_mut().frame().await {
                Some(Ok(frame)) => self.unread.extend_from_slice(&frame.into_data().unwrap_or_default()),
                _ => self.start_over().await,
            }
        }
    }

    async fn start_over(&mut self) {
        (self.version, self.stream) = (None, None);
        self.unread.clear();
        pause(50).await;
    }

    async fn list(&mut self) -> Result<()> {
        if self.refusal.is_some() {
            pause(200).await;
        }
        let reply = self.api.get(&self.path).await?;
        self.refusal = (!reply.is_success()).then(|| reply.refusal());
        self.version = reply.is_success().then(|| reply.body.text("/metadata/resourceVersion").to_owned());
        // The items of a built-in list carry no type, though those of its watch do.
        let (api_version, kind) = (reply.body["apiVersion"].clone(), reply.body.text("/kind").to_owned());
        let typed = take_items(reply.body).into_iter().map(|mut object| {
            if object["kind"].is_null() {
                object["apiVersion"] = api_version.clone();
                object["kind"] = kind.strip_suffix("List").unwrap_or(&kind).into();
            }
            (key(&object), object)
        });
        self.objects = typed.collect();
        Ok(())
    }
}

fn key(object: &Value) -> (String, String) {
    (object.namespace().to_owned(), object.name().to_owned())
}
