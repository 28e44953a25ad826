//! The API versions at which a CRD's objects may still be stored. The server refuses a CRD that drops one of them.

use anyhow::Result;
use kubematrix_api::{CRDS, escape};
use kubematrix_model::{
    json::Fields,
    timeline::{Concern, Problem},
};

use super::Inspector;
use crate::install::Installation;

impl Inspector<'_> {
    pub async fn old_stored_versions(&self, done: &Installation) -> Result<Vec<Concern>> {
        let mut concerns = Vec::new();
        for crd in done.objects.iter().filter(|object| object.is_crd() && object.body.items("/spec/versions").len() > 1)
        {
            let path = format!("{CRDS}/{}", escape(crd.body.name()));
            let live = self.applier.api.get(&path).await?.body;
            for version in live.items("/spec/versions").iter().filter(|version| version["storage"] != true) {
                if live.items("/status/storedVersions").contains(&version["name"]) {
                    let (is_served, version) = (version["served"] == true, version.text("/name").to_owned());
                    concerns.push(self.concern(done, crd, Problem::OldStoredVersion { version, is_served }));
                }
            }
        }
        Ok(concerns)
    }
}
