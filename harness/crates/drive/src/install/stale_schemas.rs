//! Helm validates a chart against the server's OpenAPI document, which follows its CRDs some seconds late. So after a
//! reset it may still hold the schemas of an earlier cell.

use std::fs;

use anyhow::Result;
use kubematrix_host::process::scratch::Directory;
use kubematrix_inputs::sources::{Chart, chart};
use kubematrix_model::{
    prose::{join, pattern},
    timeline::Outcome,
};

use crate::install::{Installer, post_render::RENDERED_FILE};

impl Installer<'_> {
    /// Whether Helm complains of a custom schema, and the server does not bear that out.
    pub(super) async fn met_a_stale_schema(
        &mut self,
        chart: &Chart,
        home: &Directory,
        complaint: &str,
    ) -> Result<bool> {
        // One schema that Helm cannot read stops it, whatever the chart holds.
        if let Some(found) = pattern!(r"SchemaError\(([a-z0-9.-]+)\.(v\w+)\.([A-Z]\w*)").captures(complaint) {
            let [reversed_group, version, kind] = found.extract().1;
            let api_version = format!("{}/{version}", join(reversed_group.rsplit('.'), "."));
            return Ok(self.applier.api.resource(&api_version, kind).await?.is_none());
        }
        let kinds = pattern!(r"ValidationError\((\w+)").captures_iter(complaint);
        let kinds = Vec::from_iter(kinds.map(|found| found.extract::<1>().1[0]));
        if kinds.is_empty() || complaint.contains(" io.k8s.api") {
            return Ok(false);
        }
        for object in chart::objects(&fs::read_to_string(home.join(RENDERED_FILE))?, &chart.origin) {
            if kinds.contains(&object.kind()) {
                let outcome = self.applier.apply(&object, self.dry_run()).await?.outcome;
                if !matches!(outcome, Outcome::Accepted { dropped } if dropped.is_empty()) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
