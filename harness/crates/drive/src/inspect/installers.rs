//! Whether `kubectl apply`, server-side apply and Helm 4 would take what our own way of installing got in.

use anyhow::Result;
use kubematrix_api::APPLY_PATCH;
use kubematrix_inputs::{
    config::ApplyMode,
    manifest::{export::WRITTEN_AS, release::STORED_IN},
};
use kubematrix_model::{
    Object,
    json::Fields,
    prose::pattern,
    timeline::{InstallerRefusal, OtherInstaller, Outcome, Submission},
    version::Minor,
};
use serde_json::json;

use crate::{inspect::Inspector, install::Installation};

/// The server's limit on all the annotations of one object.
const ANNOTATION_BYTES: usize = 256 << 10;
/// Before this, server-side apply was in beta, and refused much that is fine, such as a port with no protocol.
const SERVER_SIDE_APPLY_IS_STABLE: Minor = Minor(22);
/// These have no lists that merge by key, so server-side apply can only object to an unknown field.
const WITHOUT_KEYED_LISTS: [&str; 7] =
    ["CustomResourceDefinition", "ConfigMap", "Secret", "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding"];

impl Inspector<'_> {
    /// Adds the refusals to the submissions.
    pub async fn other_installers(&mut self, done: &mut Installation) -> Result<()> {
        // No other installer will ever get the objects of a GitOps controller.
        if self.row.controller.is_some() {
            return Ok(());
        }
        for object in [&done.objects[..], &done.hooks].concat() {
            let Some(submission) = done.submission_for(&object).filter(|it| it.is_accepted()) else { continue };
            // Whatever installs it has done so already.
            if [WRITTEN_AS, STORED_IN].iter().any(|mark| object.body["metadata"]["annotations"][mark].is_string()) {
                continue;
            }
            let chart = done.chart_of(&object);
            let was_applied_on_server =
                chart.map_or(self.row.apply == ApplyMode::ServerSide, |it| it.applies_on_server);
            let on_server =
                if was_applied_on_server { None } else { self.server_side_refusal(&object, submission).await? };
            let mut refusals = Vec::new();
            if chart.is_none() || self.row.apply == ApplyMode::ClientSide {
                let message = kubectl_refusal(&object, submission, on_server.as_deref());
                refusals.extend(message.map(|it| (OtherInstaller::KubectlApply, ApplyMode::ClientSide, it)));
            }
            if self.minor >= SERVER_SIDE_APPLY_IS_STABLE || self.row.apply == ApplyMode::ServerSide {
                let installer = if chart.is_some() { OtherInstaller::Helm4 } else { OtherInstaller::ServerSideApply };
                refusals.extend(on_server.map(|it| (installer, ApplyMode::ServerSide, it)));
            }
            let refusal = |(installer, mode, message)| {
                let is_chosen = (self.row.apply != ApplyMode::Create).then_some(self.row.apply == mode);
                InstallerRefusal { installer, message, is_chosen }
            };
            if let Some(submission) = done.submissions.iter_mut().find(|it| it.is_for(&object.body, &object.origin)) {
                submission.refused_by = refusals.into_iter().map(refusal).collect();
            }
        }
        Ok(())
    }

    async fn server_side_refusal(&mut self, object: &Object, submission: &Submission) -> Result<Option<String>> {
        let lost_a_field = matches!(&submission.outcome, Outcome::Accepted { dropped } if !dropped.is_empty());
        if WITHOUT_KEYED_LISTS.contains(&object.kind()) && !lost_a_field && unknown_fields(submission).is_empty() {
            return Ok(None);
        }
        let Some(resource) = self.applier.resolve(object.api_version(), object.kind()).await? else { return Ok(None) };
        // The server first fits an object to its schema, and then finds that nothing has this UID. So validation and
        // admission, which have judged the object already, are spared.
        let mut probe = (*object.body).clone();
        probe["metadata"]["name"] = json!("kubematrix-probe");
        probe["metadata"]["uid"] = json!("00000000-0000-0000-0000-000000000000");
        let path = resource.object(&submission.object.namespace, probe.name());
        let reply =
            self.applier.api.patch(&format!("{path}?fieldManager=kubematrix&dryRun=All"), APPLY_PATCH, &probe).await;
        // In beta it could not apply every kind: 1.17 hangs up on an APIService.
        if reply.is_err() && self.minor < SERVER_SIDE_APPLY_IS_STABLE && self.applier.api.is_ready().await {
            return Ok(None);
        }
        let misfit = pattern!(r"(?s)failed to create typed patch object(?: \(.*?\))?: (?:errors:\s*)?(.*)");
        Ok(misfit.captures(reply?.body.text("/message")).map(|found| found[1].to_owned()))
    }
}

fn unknown_fields(submission: &Submission) -> Vec<&str> {
    submission.warnings.iter().map(String::as_str).filter(|warning| warning.starts_with("unknown field")).collect()
}

/// kubectl has the server refuse the unknown fields that it would otherwise warn of. Before 1.25 kubectl looked for them
/// itself, in the schema that server-side apply uses.
fn kubectl_refusal(object: &Object, submission: &Submission, on_server: Option<&str>) -> Option<String> {
    let mut unknown = unknown_fields(submission);
    if unknown.is_empty() {
        unknown.extend(
            on_server.iter().flat_map(|it| it.lines()).filter(|line| line.contains("field not declared in schema")),
        );
    }
    if !unknown.is_empty() {
        return Some(unknown.join("\n"));
    }
    let size = object.body.to_string().len();
    (size > ANNOTATION_BYTES).then(|| {
        format!("it is too long for the last-applied-configuration annotation: {size} bytes, and the limit is {ANNOTATION_BYTES}")
    })
}
