//! Making a server report a vendor's version. No flag does that on every Kubernetes, so the clients of such a cluster
//! reach it through a front that changes one answer.

use std::sync::Arc;

use anyhow::Result;
use async_trait::async_trait;
use http::{Request, Response};
use kube::{client::Body, config::Kubeconfig};
use kubematrix_api::Api;
use kubematrix_host::{pki, pki::Identity};
use kubematrix_model::{Platform, json::Fields};
use serde_json::json;

use crate::{
    front,
    front::{Front, Handler},
};

struct VendorVersion(Arc<Platform>);

#[async_trait]
impl Handler for VendorVersion {
    async fn answer(&self, server: &Api, request: Request<Body>) -> Result<Response<Body>> {
        if request.uri().path().trim_end_matches('/') != "/version" {
            return server.pass_on(request).await;
        }
        let (response, mut version) = front::pass_on_and_read(server, request).await?;
        if !response.status().is_success() {
            return Ok(response);
        }
        for (field, suffix) in [("gitVersion", &self.0.version_suffix), ("minor", &self.0.minor_suffix)] {
            version[field] = format!("{}{suffix}", version[field].text("").trim_end_matches('+')).into();
        }
        Ok(front::json_response(response.status(), &version))
    }
}

/// The front has no credentials of its own, so each caller's token is what the server at `port` sees.
pub async fn open_front(platform: &Arc<Platform>, identity: &Identity, port: u16, authority: &str) -> Result<Front> {
    let server =
        Api::connect_plainly(Kubeconfig::from_yaml(&pki::kubeconfig(port, authority, json!({}), "default"))?).await?;
    Front::open(identity, server, Arc::new(VendorVersion(platform.clone()))).await
}
