//! Trying the API calls of a live cluster's clients, to see whether this server still answers them.

use anyhow::Result;
use kubematrix_inputs::sources::Call;
use kubematrix_model::{
    Object, Origin,
    prose::some_of,
    timeline::{Outcome, Submission},
};
use serde_json::json;

use crate::install::{Installation, Installer};

pub async fn try_each(installer: &mut Installer<'_>, calls: &[Call], done: &mut Installation) -> Result<()> {
    for Call { api_version, kind, callers } in calls {
        let file = match &callers[..] {
            [] => "a call from some client, as the metric apiserver_requested_deprecated_apis shows".to_owned(),
            _ => format!("calls from {}, as APIRequestCount shows", some_of(callers, 8)),
        };
        let origin = Origin { file, line: 0 };
        let object = Object { body: json!({"apiVersion": api_version, "kind": kind}).into(), origin: origin.clone() };
        let submission = match installer.applier.resolve(api_version, kind).await? {
            None => installer.applier.not_served(&object).await?,
            Some(resource) => Submission {
                warnings: installer.applier.api.get(&resource.collection("")).await?.warnings,
                ..Submission::new(&object.body, &origin, Outcome::Accepted { dropped: Vec::new() })
            },
        };
        // The client may be a part of Kubernetes that the upgrade replaces.
        done.submissions.push(Submission { optional: true, ..submission });
    }
    Ok(())
}
