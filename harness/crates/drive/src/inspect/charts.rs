//! What the next upgrade trips over: CRDs that Helm leaves as they were, APIs in a stored release, and the older APIs
//! through which exported objects were written.

use anyhow::Result;
use kubematrix_inputs::manifest::{export::WRITTEN_AS, release::STORED_IN};
use kubematrix_model::{
    Object, RequestRule, apis,
    fields::changes,
    json::Fields,
    timeline::{Concern, Problem},
};

use crate::{inspect::Inspector, install::Installation};

/// Whether the hooks of an upgrade give themselves the right to change CRDs.
fn may_apply_crds(hooks: &[Object]) -> bool {
    let due = hooks.iter().filter(|hook| super::supply::is_made_by_an_upgrade(hook));
    due.flat_map(|hook| RequestRule::all_in(&hook.body))
        .any(|rule| rule.covers_creating("apiextensions.k8s.io", "customresourcedefinitions"))
}

impl Inspector<'_> {
    pub async fn charts(&mut self, done: &Installation) -> Result<Vec<Concern>> {
        let mut concerns = Vec::new();
        let is_doomed =
            |it: &&Object| apis::lifetime(it.api_version(), it.kind()).is_some_and(|it| it.removed.is_some());
        for object in
            done.objects.iter().filter(is_doomed).filter(|it| !kubematrix_inputs::manifest::release::is_stored_hook(it))
        {
            let release = object.body["metadata"]["annotations"][STORED_IN].as_str().map(str::to_owned);
            concerns.extend(release.map(|release| self.concern(done, object, Problem::StoredIn { release })));
        }
        for object in &done.objects {
            let older = object.body["metadata"]["annotations"][WRITTEN_AS].as_str().filter(|it| !it.is_empty());
            concerns.extend(older.map(|it| self.concern(done, object, Problem::WrittenAs(it.to_owned()))));
        }
        for chart in done.charts.iter().filter(|chart| chart.succeeded) {
            let stored = |object| self.concern(done, object, Problem::StoredIn { release: chart.name.clone() });
            concerns.extend(chart.objects.iter().filter(is_doomed).map(stored));
            let crds =
                chart.crds.own.iter().map(|crd| (crd, true)).chain(chart.crds.optional.iter().map(|crd| (crd, false)));
            // What has not changed since the earlier release was that release's to warn of.
            let is_new = |crd: &Object| self.earlier_crds.iter().all(|earlier| earlier.body != crd.body);
            let is_left_to_helm = chart.is_upgrade && (self.runs || !may_apply_crds(&chart.hooks));
            for (crd, is_required) in
                Vec::from_iter(crds.filter(|(crd, _)| is_left_to_helm && crd.is_crd() && is_new(crd)))
            {
                let problem = self.staleness(crd, is_required).await?;
                concerns.extend(problem.map(|problem| self.concern(done, crd, problem)));
            }
        }
        Ok(concerns)
    }

    /// A dry run of the update shows what would change, without the defaults and dropped fields of a plain comparison.
    async fn staleness(&mut self, crd: &Object, is_required: bool) -> Result<Option<Problem>> {
        let Some(resource) = self.applier.resolve(crd.api_version(), crd.kind()).await? else { return Ok(None) };
        let path = resource.object("", crd.body.name());
        let Some(live) = self.applier.api.get(&path).await?.found()? else {
            return Ok(is_required.then_some(Problem::StaleCrd { paths: Vec::new(), refusal: None }));
        };
        if live["metadata"]["labels"][kubematrix_model::Platform::IMITATED].is_string() {
            return Ok(None);
        }
        let mut wanted = live.clone();
        wanted["spec"] = crd.body["spec"].clone();
        // That is for the operator, cert-manager or us to fill in.
        wanted["spec"]["conversion"] = live["spec"]["conversion"].clone();
        let reply = self.applier.api.put(&format!("{path}?dryRun=All"), &wanted).await?;
        let refusal = (reply.code == 422).then(|| reply.refusal());
        if !reply.is_success() {
            return Ok(refusal.map(|it| Problem::StaleCrd { paths: vec!["spec".to_owned()], refusal: Some(it) }));
        }
        let changed = changes::between(&live, &reply.body).into_iter().map(|change| change.path);
        let paths = Vec::from_iter(changed.filter(|path| path.starts_with("spec") && !path.ends_with(".description")));
        Ok((!paths.is_empty()).then_some(Problem::StaleCrd { paths, refusal: None }))
    }
}
