//! Installing a chart with Helm itself, against the live server, and turning what Helm says into evidence.

use std::{fs, time::Duration};

use anyhow::{Result, bail};
use kubematrix_host::process::{Output, scratch};
use kubematrix_inputs::{
    config::{ApplyMode, format::ChartPart},
    manifest::export::STAND_IN,
    sources::Chart,
};
use kubematrix_model::{
    BUILT_IN_NAMESPACES, Object, Platform, Refusal, apis,
    fault::Unavailable,
    hook::Hook,
    json::Fields,
    prose::{last_lines, one_line, pattern, some_of},
    timeline::{Outcome, Submission},
};
use serde_json::json;

use crate::install::{
    Installation, InstalledChart, Installer,
    apply::{Sending, is_our_fault, namespace_of},
    hooks,
    hooks::without_own_kinds,
    in_order,
    post_render::{RENDERED_FILE, REWRITE_FILE},
    rewrite::is_aggregated_api,
    warnings::is_of_an_old_object,
};

/// In bytes, together.
const SMALL_CRDS: usize = 256 << 10;

impl<'a> Installer<'a> {
    pub(super) async fn install_chart(&mut self, chart: &Chart, done: &mut Installation) -> Result<()> {
        let home = scratch::Directory::new(self.directory, "helm")?;
        home.write(REWRITE_FILE, serde_json::to_vec(&(self.rewrite, &chart.post_renderers))?)?;
        self.applier.ensure_namespace(self.row.namespace()).await?;
        self.hand_over_namespace(chart).await?;
        self.cluster.ensure_controllers().await?;

        let is_upgrade = !self.applier.releases.insert((self.row.namespace().to_owned(), chart.name.clone()));
        if !is_upgrade {
            self.create_crds_ahead(chart).await?;
        }
        if self.validates(chart) && chart.preview.iter().any(|it| !apis::is_built_in(it.api_version())) {
            self.applier.api.await_openapi().await?;
        }
        let words = [if is_upgrade { "upgrade" } else { "install" }];
        let mut ran = self.run_helm_unless_a_hook_fails(chart, &home, &words).await?;
        if let Some(output) = ran.as_ref().filter(|output| !output.succeeded())
            && (self.await_own_kind(chart, &output.stderr).await? || self.await_own_schemas(&output.stderr).await?)
        {
            ran = self.run_helm_unless_a_hook_fails(chart, &home, &words).await?;
        }
        let was_stopped = ran.is_none();
        let mut output = ran.unwrap_or(Output { status: None, stdout: String::new(), stderr: String::new() });
        let rendered = fs::read_to_string(home.join(RENDERED_FILE));
        let was_rendered = rendered.is_ok();
        if !was_rendered && !was_stopped && !output.succeeded() {
            self.rule_out_stand_ins(chart, &output).await?;
        }
        let mut rendered = kubematrix_inputs::sources::chart::objects(&rendered.unwrap_or_default(), &chart.origin);
        // Helm 4 gives its hooks to the post-renderer too.
        rendered.retain(|object| Hook::of(&object.body).is_none());
        chart.place(&mut rendered);
        if !output.succeeded() && self.create_named_namespaces(&rendered, &output.stderr).await? {
            output = self.run_helm(chart, &home, &["upgrade"]).await?;
        }
        // An upgrade leaves the chart's crds/ folder alone.
        let mut objects = Vec::from_iter(chart.crds.own.iter().filter(|_| !is_upgrade).chain(&rendered).cloned());
        let identity = json!({"kind": Submission::HELM_RELEASE, "metadata": {"name": chart.name}});
        let mut release = Submission::new(&identity, &chart.origin, Outcome::Accepted { dropped: Vec::new() });
        let (mut submissions, hooks) = (
            Vec::new(),
            if chart.skip.contains(&ChartPart::Hooks) {
                Some(Vec::new())
            } else if output.succeeded() {
                Some(hooks::in_release(chart, &output.stdout))
            } else if was_rendered {
                self.hooks_after_failure(chart, &home).await?
            } else {
                None
            },
        );
        done.has_unseen_hooks |= hooks.is_none();
        let mut hooks = hooks.unwrap_or_default();
        chart.place(&mut hooks);
        if output.succeeded() {
            for object in &objects {
                submissions.extend(self.read_back(object).await?);
            }
            for object in chart.crds.optional.iter().filter(|_| !is_upgrade) {
                let submission = self.read_back(object).await?;
                objects.extend(submission.as_ref().map(|_| object.clone()));
                submissions.extend(submission);
            }
            release.warnings = self.hand_out_warnings(&output.stderr, &objects, &mut submissions).await?;
            release.warnings.retain(|warning| !is_upgrade || !is_of_an_old_object(warning, &hooks));
            if self.hook_limit().is_none() {
                submissions.extend(self.dry_run_hooks(&hooks, is_upgrade).await?);
            }
        } else {
            done.hook_failed |= was_stopped
                || pattern!("failed (pre|post)-install|(pre|post)-upgrade hooks failed").is_match(&output.stderr);
            submissions = self.find_refusals(chart, &objects, &output).await?;
            // Helm sent nothing, and our own patch of an old object need not be the one that it would have sent.
            if is_upgrade && output.stderr.contains("ValidationError(") {
                submissions.retain(|it| !matches!(it.outcome, Outcome::Refused(_)));
            }
            if !was_stopped && submissions.iter().all(Submission::is_accepted) {
                release.outcome = Outcome::Refused(self.own_refusal(&output).await?);
            }
            // Hooks that have run are in the way of their own dry run.
            if self.hook_limit().is_none() {
                submissions.extend(self.dry_run_hooks(&hooks, is_upgrade).await?);
                submissions = without_own_kinds(submissions);
            }
        }
        done.submissions.extend(submissions.into_iter().chain([release]));
        done.objects.extend(objects);
        done.hooks.extend(hooks.iter().cloned());
        done.charts.push(InstalledChart {
            name: chart.name.clone(),
            objects: rendered,
            hooks,
            crds: chart.crds.clone(),
            is_upgrade,

            succeeded: output.succeeded(),
            applies_on_server: self.applies_on_server(chart),
        });
        Ok(())
    }

    /// A chart that renders with no cluster, and not in this one, may have looked up a Secret whose values we made up.
    async fn rule_out_stand_ins(&mut self, chart: &Chart, output: &Output) -> Result<()> {
        let path = format!("/api/v1/namespaces/{}/secrets?labelSelector={STAND_IN}", self.row.namespace());
        let secrets = self.applier.api.get(&path).await?.body;
        let names = Vec::from_iter(secrets.items("/items").iter().map(Fields::name));
        let is_in_template = pattern!("template: |execution error at").is_match(&output.stderr);
        if is_in_template && !names.is_empty() && !self.render(chart, &mut Installation::default()).await?.is_empty() {
            bail!(Unavailable(format!(
                "the chart may need the real values of Secret {}, which were withheld: {}",
                some_of(&names, 3),
                one_line(&last_lines(&output.stderr, 2))
            )));
        }
        Ok(())
    }

    /// Creates some of the `crds` directory first, which Helm then leaves alone. What is refused here, Helm will meet too.
    ///
    /// A post-renderer never sees that directory, so the server could dial a webhook's `url` from there. And Helm waits two
    /// seconds for CRDs that it has created, which is longer than it takes to send small ones twice.
    async fn create_crds_ahead(&mut self, chart: &Chart) -> Result<()> {
        let dials_out = |object: &&Object| {
            let conversion = &object.body["spec"]["conversion"];
            let webhooks = object.body.items("/webhooks").iter().chain([&conversion["webhook"]]);
            let mut clients = webhooks.map(|it| &it["clientConfig"]).chain([&conversion["webhookClientConfig"]]);
            self.rewrite.idles(object) && clients.any(|client| client["url"].is_string())
        };
        let are_small = chart.crds.own.iter().map(|it| it.body.to_string().len()).sum::<usize>() < SMALL_CRDS;
        let own = chart.crds.own.iter().filter(|it| dials_out(it) || (are_small && it.is_crd()));
        for object in Vec::from_iter(own.chain(chart.crds.optional.iter().filter(dials_out))) {
            let Some(resource) = self.applier.resolve(object.api_version(), object.kind()).await? else { continue };
            let created = self.applier.api.post(&resource.collection(""), &self.rewrite.apply(object).body).await?;
            if created.is_success() && object.is_crd() {
                self.applier.crds.expect(&created.body, &object.origin);
            }
        }
        self.applier.crds.settle(true).await.map(drop)
    }

    /// Helm will not take over a Namespace that it did not make, and we made the release's, unless every cluster has it.
    async fn hand_over_namespace(&self, chart: &Chart) -> Result<()> {
        let namespace = self.row.namespace();
        let ownership = json!({"metadata": {
            "labels": {"app.kubernetes.io/managed-by": "Helm"},
            "annotations": {"meta.helm.sh/release-name": chart.name, "meta.helm.sh/release-namespace": namespace},
        }});
        let may_hold_it = chart.preview.is_empty()
            || chart.preview.iter().any(|it| it.is("", "Namespace") && it.body.name() == namespace);
        if may_hold_it && !BUILT_IN_NAMESPACES.contains(&namespace) {
            self.applier
                .api
                .patch(&format!("/api/v1/namespaces/{namespace}"), kubematrix_api::MERGE_PATCH, &ownership)
                .await?;
        }
        Ok(())
    }

    /// Helm waits for a CRD to be Established, which a large one is before discovery lists it. Returns whether that is
    /// what stopped it.
    async fn await_own_kind(&self, chart: &Chart, complaint: &str) -> Result<bool> {
        let mut crds = chart.crds.own.iter().chain(&chart.crds.optional);
        let Some((kind, api_version)) = unknown_kinds(complaint).next() else { return Ok(false) };
        let defines = |crd: &Object| {
            crd.body["spec"]["names"]["kind"] == kind && api_version.starts_with(crd.body.text("/spec/group"))
        };
        let is_served = || self.applier.api.resource(api_version, kind);
        Ok(crds.any(defines) && kubematrix_host::poll(Duration::from_secs(10), is_served).await?.is_some())
    }

    /// One schema that Helm cannot read stops it, whatever the chart holds, and that may be of an earlier cell's CRD.
    /// Returns whether such a schema is what stopped it.
    async fn await_own_schemas(&self, complaint: &str) -> Result<bool> {
        let is_unreadable = complaint.contains("SchemaError(");
        if is_unreadable {
            self.applier.api.await_openapi().await?;
        }
        Ok(is_unreadable)
    }

    /// Helm makes no namespace that a chart only names. Returns whether that is what stopped it.
    async fn create_named_namespaces(&mut self, rendered: &[Object], complaint: &str) -> Result<bool> {
        if !pattern!(r#"namespaces "[^"]+" not found"#).is_match(complaint) {
            return Ok(false);
        }
        for object in rendered.iter().filter(|object| !object.body.namespace().is_empty()) {
            self.applier.ensure_namespace(object.body.namespace()).await?;
        }
        Ok(true)
    }

    /// What the server kept of an object that Helm created.
    async fn read_back(&mut self, original: &Object) -> Result<Option<Submission>> {
        let object = self.rewrite.apply(original);
        let Some(resource) = self.applier.resolve(object.api_version(), object.kind()).await? else { return Ok(None) };
        let namespace = namespace_of(&object.body, &resource, self.row.namespace());
        let (api, path) = (self.applier.api.clone(), resource.object(namespace, object.body.name()));
        let mut live = api.get(&path).await?;
        if !live.is_success() || object.body.name().is_empty() {
            return Ok(None);
        }
        // Helm has left the platform's CRD as it was, and that says nothing of the chart's.
        if live.body["metadata"]["labels"][Platform::IMITATED].is_string() {
            return Ok(None);
        }
        if self.rewrite.hides_part_of(original) {
            // The object exists already, so the original is sent under another name, as a dry run.
            let mut twin = original.clone();
            let plural = format!("x{}", original.body.text("/spec/names/plural"));
            twin.edit()["metadata"]["name"] = format!("{plural}.{}", original.body.text("/spec/group")).into();
            twin.edit()["spec"]["names"]["plural"] = plural.into();
            let judged = self.applier.apply(&twin, self.dry_run()).await?;
            if !judged.is_accepted() {
                return Ok(Some(Submission { object: original.reference(), ..judged }));
            }
        }
        // A post-renderer never sees the `crds` directory.
        let (written, wanted) = (&original.body["spec"]["conversion"], &object.body["spec"]["conversion"]);
        if wanted != written && *wanted != live.body["spec"]["conversion"] {
            let change = crate::install::update::merge_patch(Some(&live.body["spec"]["conversion"]), wanted);
            live = api.patch(&path, kubematrix_api::MERGE_PATCH, &json!({"spec": {"conversion": change}})).await?;
        }
        if self.rewrite.disables_webhooks() && is_aggregated_api(&object) {
            api.delete(&path, None).await?;
        }
        if object.is_crd() {
            self.applier.crds.expect(&live.body, &object.origin);
        }
        let outcome =
            Outcome::Accepted { dropped: self.applier.dropped(&resource, namespace, &object.body, &live.body).await? };
        let mut submission = Submission::new(&object.body, &object.origin, outcome);
        submission.object.namespace = namespace.to_owned();
        Ok(Some(submission))
    }

    pub(super) fn dry_run(&self) -> Sending<'a> {
        Sending { mode: ApplyMode::Create, ..self.how(true) }
    }

    /// Helm stops at the first stage that fails and flattens the server's answers, so each object is put to the server
    /// again as a dry run.
    async fn find_refusals(&mut self, chart: &Chart, objects: &[Object], output: &Output) -> Result<Vec<Submission>> {
        let mut submissions = Vec::new();
        for object in in_order(objects) {
            for object in self.rewrite.expand(object)? {
                let mode = if self.applies_on_server(chart) { ApplyMode::ServerSide } else { ApplyMode::Create };
                submissions.push(self.applier.apply(&object, Sending { mode, ..self.dry_run() }).await?);
            }
        }
        // Hooks and the CRDs of dependencies are not among `objects`.
        for (kind, api_version) in unknown_kinds(&output.stderr) {
            if !submissions.iter().any(|it| it.object.kind == kind && it.object.api_version == api_version) {
                let body = json!({"kind": kind, "apiVersion": api_version});
                submissions
                    .push(self.applier.not_served(&Object { body: body.into(), origin: chart.origin.clone() }).await?);
            }
        }
        Ok(without_own_kinds(submissions))
    }

    /// Helm's own reason for refusing the chart. It is an error if kubematrix or the host made Helm fail.
    pub(super) async fn own_refusal(&self, output: &Output) -> Result<Refusal> {
        // Some charts draw a box around their message.
        let frame = pattern!(r"(?m)[+#*]?[-=#*]{8,}[+#*]?|^[ \t]*\| | \|$");
        let said = output.stderr.split_once("Error: ").map(|(_, said)| one_line(&frame.replace_all(said, "")));
        let ours = pattern!(
            "cluster unreachable|error while running (post render|command)|Timeout exceeded|missing in charts/"
        );
        match said {
            Some(said) if !ours.is_match(&said) && !is_our_fault(&said) && self.applier.api.is_ready().await => {
                let preamble =
                    pattern!(r#"^(INSTALLATION|UPGRADE) FAILED: (.*?error validating "": error validating data: )?"#);
                let message = preamble.replace(&said, "").into_owned();
                Ok(Refusal { code: 0, message, causes: Vec::new() })
            }
            _ => bail!("Helm {}: {}", output.ending(), last_lines(&output.stderr, 4)),
        }
    }
}

/// The kinds that Helm found no resource for, each with its API version.
fn unknown_kinds(complaint: &str) -> impl Iterator<Item = (&str, &str)> {
    let found = pattern!(r#"no matches for kind "([^"]+)" in version "([^"]+)""#).captures_iter(complaint);
    found.map(|it| it.extract().1).map(|[kind, api_version]| (kind, api_version))
}
