//! Helm logs the server's warnings without saying which object drew them. This finds out.

use anyhow::Result;
use kubematrix_model::{
    Object,
    messages::reply::Warning,
    prose::pattern,
    timeline::{Outcome, Submission},
};

use crate::install::{Installer, apply::namespace_of};

fn in_log(log: &str) -> Vec<String> {
    let lines = pattern!(r"(?m)^[IW]\d{4} .*? warnings\.go:\d+\] (.*)$").captures_iter(log);
    let text = |line: &str| serde_json::from_str::<String>(line).unwrap_or_else(|_| line.to_owned());
    let mut warnings = Vec::from_iter(lines.map(|line| text(&line[1]).trim_start_matches("Warning: ").to_owned()));
    warnings.sort();
    warnings.dedup();
    warnings
}

/// Whether a warning says by itself that it is about this object.
fn concerns(warning: &str, submission: &Submission) -> bool {
    let is_dropped = matches!(&submission.outcome, Outcome::Accepted { dropped } if dropped.iter().any(|path| warning.contains(path)));
    is_dropped || warning.starts_with(&format!("{} {} ", submission.object.api_version, submission.object.kind))
}

/// Whether a warning that none of an upgrade's objects drew came from Helm's removal of an earlier release's object.
pub(super) fn is_of_an_old_object(warning: &str, hooks: &[Object]) -> bool {
    let Warning::Deprecated { api_version, kind, .. } = Warning::of(warning) else { return false };
    !hooks.iter().any(|hook| hook.api_version() == api_version && hook.kind() == kind)
}

impl Installer<'_> {
    /// Gives each warning in Helm's log to the submissions that it is about, and returns those that are about none.
    pub(super) async fn hand_out_warnings(
        &mut self,
        log: &str,
        objects: &[Object],
        submissions: &mut [Submission],
    ) -> Result<Vec<String>> {
        let (plain, unclear): (Vec<_>, Vec<_>) =
            in_log(log).into_iter().partition(|warning| submissions.iter().any(|it| concerns(warning, it)));
        for submission in submissions.iter_mut() {
            let own = Vec::from_iter(plain.iter().filter(|warning| concerns(warning, submission)).cloned());
            submission.warnings.extend(own);
        }
        let mut left = unclear.clone();
        // CRDs are slow to validate, so they are only asked about if nothing else accounts for a warning.
        for asks_crds in [false, true] {
            let has_left = !left.is_empty();
            for object in objects.iter().filter(|object| has_left && object.is_crd() == asks_crds) {
                let Some(submission) = submissions.iter_mut().find(|it| it.is_for(&object.body, &object.origin)) else {
                    continue;
                };
                let Some(resource) = self.applier.resolve(object.api_version(), object.kind()).await? else { continue };
                // The server warns of a new object before it finds that the name is taken.
                let path = resource.collection(namespace_of(&object.body, &resource, self.row.namespace()));
                let drawn = self.applier.api.post(&format!("{path}?dryRun=All"), &object.body).await?.warnings;
                left.retain(|warning| !drawn.contains(warning));
                submission.warnings.extend(drawn.into_iter().filter(|warning| unclear.contains(warning)));
            }
        }
        Ok(left)
    }
}
