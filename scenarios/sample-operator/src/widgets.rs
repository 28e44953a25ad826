//! The Widget controller: each Widget gets a ConfigMap that holds its size, and a status.

use anyhow::Result;
use http::Method;
use kube::Client;
use serde_json::{Value, json};

use crate::{
    cluster::{follow, get, path_of, send, text, was_answered},
    settings::has_fault,
};

const API: &str = "/apis/sample.kubematrix.dev/v1";

pub async fn control(client: Client) -> Result<()> {
    let mut widgets = follow(&client, format!("{API}/widgets")).await?;
    while let Some(widget) = widgets.recv().await {
        if widget["status"]["observedGeneration"] != widget["metadata"]["generation"]
            && let Err(error) = reconcile(&client, widget).await
        {
            println!("{}", json!({"level": "error", "msg": "cannot reconcile", "error": error.to_string()}));
        }
    }
    Ok(())
}

async fn reconcile(client: &Client, widget: Value) -> Result<()> {
    let path = path_of(API, "widgets", &widget);
    if has_fault("writes-back") && widget["spec"]["http"].is_null() {
        // What a Go operator stores when it saves its own structs, whose empty values are not left out.
        let mut whole = widget.clone();
        whole["spec"]["http"] = json!({"service": {"metadata": {}}});
        whole["spec"]["podTemplate"]["metadata"]["creationTimestamp"] = Value::Null;
        return Ok(send(client, Method::PUT, &path, &whole).await.map(drop)?);
    }
    let (namespace, name) = (text(&widget, "/metadata/namespace"), text(&widget, "/metadata/name"));
    let maps = format!("/api/v1/namespaces/{namespace}/configmaps");
    if has_fault("acts-too-early") {
        for _ in 0..40 {
            if let Err(kube::Error::Api(status)) = get(client, &format!("{maps}/{name}")).await {
                println!("{}", json!({"level": "error", "msg": "cannot read the settings", "error": status.message}));
            }
        }
    }
    let owner = json!({"apiVersion": "sample.kubematrix.dev/v1", "kind": "Widget", "name": name, "uid": widget["metadata"]["uid"]});
    let map = json!({"metadata": {"name": name, "ownerReferences": [owner]}, "data": {"size": widget["spec"]["size"].to_string()}});
    match send(client, Method::POST, &maps, &map).await {
        exists if was_answered(&exists, 409) => send(client, Method::PATCH, &format!("{maps}/{name}"), &map).await?,
        created => created?,
    };
    let status = json!({"status": {"ready": true, "observedGeneration": widget["metadata"]["generation"]}});
    Ok(send(client, Method::PATCH, &format!("{path}/status"), &status).await.map(drop)?)
}
