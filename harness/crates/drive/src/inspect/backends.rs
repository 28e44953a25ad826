//! Whether webhooks, conversion webhooks and APIServices lead anywhere.

use std::time::Duration;

use anyhow::Result;
use kubematrix_api::{Api, CRDS, escape};
use kubematrix_model::{
    Object, Refusal,
    json::Fields,
    services_called_by,
    timeline::{Concern, Problem},
};

use crate::{
    inspect::{Inspector, supply},
    install::{Installation, rewrite},
};

const LIST_LIMIT: Duration = Duration::from_secs(20);

impl Inspector<'_> {
    pub async fn backends(&mut self, done: &Installation) -> Result<Vec<Concern>> {
        let objects = Vec::from_iter(done.objects.iter().chain(&done.hooks));
        let services = || objects.iter().filter(|it| it.is("", "Service"));
        // An operator that has not run may have been going to make its own Service.
        if !self.runs
            && services().next().is_none()
            && !supply::accounts_that_may_create(&objects, "services").is_empty()
        {
            return Ok(Vec::new());
        }
        // The admission webhooks of an operator that runs are called, which shows more.
        let calls = |it: &Object| {
            rewrite::converts_by_webhook(it)
                || rewrite::is_aggregated_api(it)
                || (rewrite::is_webhook_configuration(it) && !self.runs)
        };
        let (callers, mut concerns) = (Vec::from_iter(objects.iter().copied().filter(|it| calls(it))), Vec::new());
        for object in callers {
            let live = match self.applier.resolve(object.api_version(), object.kind()).await?.filter(|_| self.runs) {
                // The operator may have corrected it.
                Some(resource) => self.applier.api.get(&resource.object("", object.body.name())).await?.found()?,
                None => None,
            };
            for (service, port) in services_called_by(live.as_ref().unwrap_or(&object.body)) {
                let path =
                    format!("/api/v1/namespaces/{}/services/{}", escape(&service.namespace), escape(&service.name));
                let written =
                    services().find(|it| it.body.name() == service.name && self.namespace_of(it) == service.namespace);
                let found = self.applier.api.get(&path).await?.found()?.or(written.map(|it| (*it.body).clone()));
                let ports = found
                    .as_ref()
                    .map(|it| Vec::from_iter(it.items("/spec/ports").iter().map(|it| it.number("/port"))));
                let is_external = found.is_some_and(|it| it["spec"]["type"] == "ExternalName");
                if !is_external && ports.as_ref().is_none_or(|ports| !ports.contains(&port)) {
                    concerns.push(self.concern(done, object, Problem::NoService { service, port, ports }));
                }
            }
        }
        Ok(concerns)
    }
}

/// Lists the custom resources of a CRD at each version that it serves, which has the server call its conversion webhook.
pub async fn unreadable_versions(api: &Api, crd: &Object) -> Result<Vec<Concern>> {
    let mut concerns = Vec::new();
    let live = api.get(&format!("{CRDS}/{}", escape(crd.body.name()))).await?.body;
    for version in live.items("/spec/versions").iter().filter(|it| it["served"] == true).map(|it| it.text("/name")) {
        let path = format!("/apis/{}/{version}/{}?limit=50", live.text("/spec/group"), live.text("/spec/names/plural"));
        // A server whose cache cannot convert them either only asks us to come back later, again and again.
        let refusal = match tokio::time::timeout(LIST_LIMIT, api.get(&path)).await {
            Ok(reply) => reply?.refusal(),
            Err(_) => {
                Refusal { code: 504, message: format!("the list timed out after {LIST_LIMIT:?}"), causes: Vec::new() }
            }
        };
        if refusal.is_webhook_failure() || refusal.code >= 500 {
            let service = services_called_by(&live).pop().map(|(service, _)| service);
            let problem = Problem::Unreadable { version: version.to_owned(), refusal, service };
            concerns.push(Concern {
                object: crd.reference(),
                origin: crd.origin.clone(),
                hook: None,
                is_idle: false,
                problem,
            });
        }
    }
    Ok(concerns)
}
