//! What OLM requires of a bundle and a cluster before it installs anything.

use anyhow::Result;
use kubematrix_inputs::sources::olm::Bundle;
use kubematrix_model::{
    Object, Refusal,
    json::Fields,
    timeline::{Imitation, Outcome, Submission},
    version::Version,
};
use serde_json::json;

use crate::install::{Installation, Installer};

pub async fn check_requirements(installer: &mut Installer<'_>, bundle: &Bundle, done: &mut Installation) -> Result<()> {
    let refused = |message: String| {
        let refusal = Refusal { code: 0, message, causes: Vec::new() };
        Submission::new(&bundle.csv.body, &bundle.csv.origin, Outcome::Refused(refusal))
    };
    let least = bundle.csv.body.text("/spec/minKubeVersion");
    let server = Version::within(&installer.applier.api.version().await?);
    if Version::within(least).zip(server).is_some_and(|(least, server)| server < least) {
        done.submissions.push(refused(format!("OLM does not install it below its minKubeVersion, {least}")));
    }
    done.submissions.extend(bundle.objections().into_iter().map(refused));
    for api in bundle.csv.body.items("/spec/nativeAPIs") {
        let api_version = format!("{}/{}", api.text("/group"), api.text("/version"));
        let body = json!({"apiVersion": api_version.trim_start_matches('/'), "kind": api["kind"]});
        let required = Object { body: body.into(), origin: bundle.csv.origin.clone() };
        if installer.applier.resolve(required.api_version(), required.kind()).await?.is_none() {
            done.submissions.push(installer.applier.not_served(&required).await?);
        }
    }
    done.imitations.push(Imitation::Olm);
    Ok(())
}
