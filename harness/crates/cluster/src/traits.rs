//! Giving a cluster of our own the traits of a platform, in the ways that do not depend on its provider.

use std::time::Duration;

use anyhow::{Context, Result};
use kubematrix_api::Api;
use kubematrix_model::{ObjectRef, Platform, json::Fields, version::Minor};
use serde_json::json;

pub const ADMISSION_FILE: &str = "admission.json";

/// Where a cluster's own Pods run, which no default level could admit.
const EXEMPT_NAMESPACES: [&str; 2] = ["kube-system", "local-path-storage"];

/// Why no cluster of this version can have one of the platform's traits.
pub fn unavailable_on(platform: &Platform, minor: Minor) -> Option<String> {
    if platform.has("ValidatingAdmissionPolicy") && minor < Minor(30) {
        return Some("its rules are ValidatingAdmissionPolicies, which came in 1.30".to_owned());
    }
    (platform.pod_security.is_some() && minor < Minor(23)).then(|| "Pod Security admission came in 1.23".to_owned())
}

/// The content of [`ADMISSION_FILE`], if the platform configures a plugin.
pub fn admission_configuration(platform: &Platform, minor: Minor) -> Option<String> {
    let pod_security = platform.pod_security.as_ref().map(|level| {
        json!({"name": "PodSecurity", "configuration": {
            "apiVersion": format!("pod-security.admission.config.k8s.io/{}", if minor < Minor(25) { "v1beta1" } else { "v1" }),
            "kind": "PodSecurityConfiguration",
            "defaults": {"enforce": level, "enforce-version": "latest"},
            "exemptions": {"namespaces": EXEMPT_NAMESPACES},
        }})
    });
    let quota = Some(&platform.limited_priority_classes).filter(|classes| !classes.is_empty()).map(|classes| {
        let scope = json!({"scopeName": "PriorityClass", "operator": "In", "values": classes});
        json!({"name": "ResourceQuota", "configuration": {
            "apiVersion": "apiserver.config.k8s.io/v1", "kind": "ResourceQuotaConfiguration",
            "limitedResources": [{"resource": "pods", "matchScopes": [scope]}],
        }})
    });
    let plugins = Vec::from_iter(pod_security.into_iter().chain(quota));
    (!plugins.is_empty()).then(|| {
        json!({"apiVersion": "apiserver.config.k8s.io/v1", "kind": "AdmissionConfiguration", "plugins": plugins})
            .to_string()
    })
}

/// Creates the platform's objects in a new cluster, and waits until its kinds are served and its policies are in force.
pub async fn create_objects(api: &Api, platform: &Platform) -> Result<()> {
    let served = async |api_version: &str, kind: &str| {
        let resource = kubematrix_host::poll(Duration::from_secs(60), || api.resource(api_version, kind)).await?;
        resource.with_context(|| format!("{kind} {api_version} is not served"))
    };
    for object in &platform.objects {
        let created = async {
            let resource = served(object.text("/apiVersion"), object.text("/kind")).await?;
            let namespace = object["metadata"]["namespace"].as_str().unwrap_or("default");
            let live = api.post(&resource.collection(namespace), object).await?.ok()?;
            if resource.kind == "ResourceQuota" {
                api.activate_quota(&live).await?;
            }
            anyhow::Ok(())
        };
        created
            .await
            .with_context(|| format!("cannot create {} of the platform {}", ObjectRef::of(object), platform.name()))?;
    }
    for crd in platform.objects.iter().filter(|object| object["kind"] == "CustomResourceDefinition") {
        let api_version = format!("{}/{}", crd.text("/spec/group"), crd.text("/spec/versions/0/name"));
        served(&api_version, crd.text("/spec/names/kind")).await?;
        let is_listed = || async { Ok(api.api_versions().await?.contains(&api_version).then_some(())) };
        kubematrix_host::poll(Duration::from_secs(60), is_listed).await?;
    }
    if platform.has("ValidatingAdmissionPolicy") {
        api.await_admission_policies().await?;
    }
    Ok(())
}
