//! Untyped access to the API server, which suits every version.

use std::time::Duration;

use anyhow::Result;
use futures::{AsyncBufReadExt, StreamExt};
use http::{Method, Request, header};
use kube::Client;
use serde_json::Value;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

pub async fn send(client: &Client, method: Method, path: &str, body: &Value) -> kube::Result<Value> {
    let kind = if method == Method::PATCH { "application/merge-patch+json" } else { "application/json" };
    let request = Request::builder().method(method).uri(path).header(header::CONTENT_TYPE, kind);
    let body = if body.is_null() { Vec::new() } else { body.to_string().into_bytes() };
    client.request(request.body(body).map_err(kube::Error::HttpError)?).await
}

pub async fn get(client: &Client, path: &str) -> kube::Result<Value> {
    send(client, Method::GET, path, &Value::Null).await
}

pub fn was_answered(outcome: &kube::Result<Value>, code: u16) -> bool {
    matches!(outcome, Err(kube::Error::Api(status)) if status.code == code)
}

pub fn text<'a>(object: &'a Value, pointer: &str) -> &'a str {
    object.pointer(pointer).and_then(Value::as_str).unwrap_or_default()
}

/// The path of a namespaced object; `api` is such as `/apis/apps/v1`.
pub fn path_of(api: &str, plural: &str, object: &Value) -> String {
    format!("{api}/namespaces/{}/{plural}/{}", text(object, "/metadata/namespace"), text(object, "/metadata/name"))
}

/// Every object of a collection, and then each again whenever it changes.
pub async fn follow(client: &Client, collection: String) -> Result<UnboundedReceiver<Value>> {
    let (client, (sender, receiver)) = (client.clone(), unbounded_channel());
    let mut list = get(&client, &collection).await?;
    tokio::spawn(async move {
        loop {
            list["items"].as_array().into_iter().flatten().for_each(|object| drop(sender.send(object.clone())));
            let path = format!("{collection}?watch=true&resourceVersion={}", text(&list, "/metadata/resourceVersion"));
            if let Ok(request) = Request::get(path).body(Vec::new())
                && let Ok(stream) = client.request_stream(request).await
            {
                let mut lines = std::pin::pin!(stream.lines());
                while let Some(Ok(line)) = lines.next().await {
                    let mut event: Value = serde_json::from_str(&line).unwrap_or_default();
                    if event["type"] == "ADDED" || event["type"] == "MODIFIED" {
                        sender.send(event["object"].take()).ok();
                    }
                }
            }
            tokio::time::sleep(Duration::from_millis(200)).await;
            list = get(&client, &collection).await.unwrap_or_default();
        }
    });
    Ok(receiver)
}
