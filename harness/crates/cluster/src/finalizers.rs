//! Taking the finalizers off objects whose operator has gone.

use anyhow::Result;
use kubematrix_api::{Api, MERGE_PATCH, Resource};
use kubematrix_model::json::Fields;
use serde_json::{Value, json};

pub async fn release(api: &Api, path: &str, object: &Value) -> Result<()> {
    if !object.items("/metadata/finalizers").is_empty() {
        api.patch(path, MERGE_PATCH, &json!({"metadata": {"finalizers": null}})).await?;
    }
    Ok(())
}

/// Releases every custom resource of the CRD at `path`.
pub async fn release_instances(api: &Api, path: &str) -> Result<()> {
    let Some(crd) = api.get(path).await?.found()? else { return Ok(()) };
    let Some(version) = crd.items("/spec/versions").iter().find(|version| version["served"] == true) else {
        return Ok(());
    };
    if crd.text("/spec/conversion/strategy") == "Webhook" {
        api.patch(path, MERGE_PATCH, &json!({"spec": {"conversion": {"strategy": "None", "webhook": null}}})).await?;
    }
    let resource = Resource {
        can_list: true,
        api_version: format!("{}/{}", crd.text("/spec/group"), version.text("/name")),
        kind: String::new(),
        plural: crd.text("/spec/names/plural").to_owned(),
        namespaced: crd.text("/spec/scope") == "Namespaced",
    };
    for object in api.list_metadata(&resource.collection("")).await.unwrap_or_default() {
        release(api, &resource.object(object.namespace(), object.name()), &object).await?;
    }
    Ok(())
}
