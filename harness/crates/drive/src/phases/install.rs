//! The phases that install a row, or upgrade the cluster under it.

use std::{collections::BTreeMap, sync::Arc};

use anyhow::{Context, Result};
use kubematrix_cluster::Spec;
use kubematrix_inputs::{
    config::RunSettings,
    plan::{cell::InstallPhase, selection},
    sources::Installable,
};
use kubematrix_model::{
    Column, Object, RequestRule, Role,
    hook::Hook,
    json::Fields,
    manifest::is_admission_policy,
    references::{self, Reference},
    timeline::{
        Concern, Dropped, Event, Imitation, Install, Limitation, SkipReason, StartProblem, UnsupportedCertificate,
    },
    version::Minor,
    workload::{pod_template, workload_of},
};
use serde_json::Value;

use crate::{
    driver::{Driver, InstalledWorkload},
    inspect,
    inspect::Inspector,
    install::{
        Installation, Installer,
        apply::namespace_of,
        certificates,
        rewrite::{Rewrite, converts_by_webhook},
    },
    programs,
    recorder::lock,
    running_row::RunningRow,
    stored,
};

fn names<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Vec<String> {
    objects.into_iter().map(|object| object.reference().to_string()).collect()
}

fn is_upgrade_hook(object: &Object) -> bool {
    Hook::of(&object.body).is_some_and(|hook| hook.is_due(true) && !hook.is_due(false))
}

fn grants_creation_of_crds(role: &Object) -> bool {
    let mut rules = RequestRule::all_in(&role.body).filter(|_| role.kind() == "ClusterRole");
    role.body.text("/roleRef/name") == "cluster-admin"
        || rules.any(|rule| rule.covers_creating("apiextensions.k8s.io", "customresourcedefinitions"))
}

/// `objects` are those of its row, whose Pods may use its Secret.
fn unsupported(certificate: &Object, objects: &[&Object]) -> Option<UnsupportedCertificate> {
    let secret = certificate.body.text("/spec/secretName");
    let uses_it = |pod: &Value| references::of(pod).contains(&Reference { kind: "Secret", name: secret });
    let users = objects.iter().filter(|object| pod_template(object).is_some_and(uses_it));
    Some(UnsupportedCertificate {
        certificate: certificate.reference(),
        request: certificates::unsupported_request(certificate)?,
        secret: secret.to_owned(),
        users: users.filter_map(|object| workload_of(object)).collect(),
    })
}

impl Driver<'_> {
    /// `sources` are all of the row's, or those that are installed again after an upgrade of the cluster.
    pub async fn install(&mut self, phase: &InstallPhase<'_>, sources: &[Arc<Installable>]) -> Result<()> {
        let (row, role) = (&phase.loaded.row, phase.role);
        // Once a needed row has failed, the others are only judged as manifests.
        let run = phase.run.as_ref().filter(|_| self.progress.halted.is_none());
        let rewrite = self.rewrite(phase, run).await?;
        let running = run.map(|run| {
            let (id, policy) = (row.id.to_string(), row.policy.clone());
            self.supervisor.add_row(RunningRow { id, role, run: run.clone(), policy, is_released: Default::default() })
        });
        let recorder = self.place.recorder;
        sources.iter().filter_map(|source| source.objects()).flatten().for_each(|it| recorder.learn_from(&it.body));
        if let Some((run, node)) = run.zip(self.place.cluster.stand_in_node()) {
            programs::pull_images(
                run,
                &Vec::from_iter(sources.iter().flat_map(|source| source.preview()).cloned()),
                node,
            )
            .await;
        }
        let mut done = self.installer(phase, &rewrite).install(sources).await?;
        if sources.iter().any(|source| source.objects().is_none()) {
            done.objects.iter().chain(&done.hooks).for_each(|it| recorder.learn_from(&it.body));
        }
        if sources.len() < phase.loaded.sources.len() {
            let others = phase.loaded.sources.iter().filter(|source| !source.stores_a_release());
            done.objects.extend(others.flat_map(|source| source.preview()).cloned());
        }
        self.note_installed(phase, &rewrite, &done).await?;
        let mut is_ready = done.is_whole() && !done.hook_failed && self.progress.halted.is_none();
        let everything = [&done.objects[..], &done.hooks].concat();
        // A chart may hold more on this server than it did with none.
        if let Some((run, node)) = run.zip(self.place.cluster.stand_in_node()) {
            programs::pull_images(run, &done.objects, node).await;
        }
        if let Some(problem) =
            row.run.as_ref().filter(|_| is_ready && run.is_some()).and_then(|run| selection::problem(run, &everything))
        {
            recorder.record(Event::Limitation(Limitation::WrongSelection(problem)));
            is_ready = false;
        }
        is_ready &= role == Role::Needed || run.is_some() || row.run.is_none();
        // The policies of a platform or of a needed row have to be in force before the row is installed.
        let is_obeyed = role == Role::Needed || self.plan.needs_running_pods;
        if is_ready && is_obeyed && done.objects.iter().any(is_admission_policy) {
            self.place.cluster.api().await_admission_policies().await?;
        }
        if done.objects.iter().any(inspect::is_limit) {
            inspect::put_in_force(self.place.cluster).await?;
        }
        if is_ready && self.plan.needs_running_pods {
            self.applier.crds.settle(true).await?;
            if role == Role::UnderTest || run.is_some() {
                self.place.cluster.refresh_controllers().await?;
            }
        }
        if role == Role::UnderTest {
            // Pods are admitted only once the controllers have given their namespace a ServiceAccount.
            if everything.iter().any(|object| pod_template(object).is_some()) {
                self.place.cluster.ensure_controllers().await?;
            }
            let concerns = self.inspector(phase, run.is_some()).pods(&done).await?;
            self.record_concerns(concerns);
        }
        if done.hook_failed {
            recorder.record(Event::StartEnded { row: row.id.to_string(), role, problem: Some(StartProblem::Failing) });
        } else if let Some(running) = running.filter(|_| is_ready) {
            is_ready = self.start(&running).await?;
            if !is_ready {
                self.progress.halted = Some(SkipReason::OperatorIsDown);
            } else if done.objects.iter().any(|it| it.is_crd() && it.body["spec"]["group"] == certificates::GROUP)
                && self.has_running_workload(&running.id)
            {
                self.installed.issuer = None;
            }
        }
        if is_ready {
            self.installer(phase, &rewrite).finish(&mut done).await?;
        }
        if !is_ready || !done.is_whole() {
            self.progress.halted.get_or_insert(SkipReason::InstallFailed);
        }
        if role == Role::UnderTest {
            let (is_up, mut inspector) = (is_ready, self.inspector(phase, run.is_some()));
            inspector.other_installers(&mut done).await?;
            let mut concerns = inspector.charts(&done).await?;
            if !inspector.earlier.is_empty() {
                concerns.extend(inspector.old_stored_versions(&done).await?);
                concerns.extend(inspector.changed_passwords(&done));
            }
            // An operator that did not come up has not had the chance to make or mend anything.
            if is_up || run.is_none() {
                concerns.extend(inspector.backends(&done).await?);
            }
            concerns.extend_from_slice(&row.obstacles);
            self.record_concerns(concerns);
        }
        recorder.record(Event::Sent {
            row: row.id.to_string(),
            role,
            submissions: std::mem::take(&mut done.submissions),
        });
        if role == Role::UnderTest {
            let before = std::mem::take(&mut self.installed.before_upgrade);
            for (object, harm) in stored::harms(&mut self.applier, &before, &done).await? {
                recorder.record(Event::Harmed { object, harm });
            }
        }
        match role {
            Role::UnderTest => self.installed.own = done,
            Role::Needed => self.installed.needed.extend(everything),
        }
        Ok(())
    }

    fn inspector<'s>(&'s mut self, phase: &'s InstallPhase<'_>, runs: bool) -> Inspector<'s> {
        let (minor, earlier) =
            (self.applier.kubectl.minor, [&self.installed.own.objects[..], &self.installed.own.hooks].concat());
        Inspector {
            cluster: self.place.cluster,
            applier: &mut self.applier,
            row: &phase.loaded.row,
            minor,
            runs,
            needed: &self.installed.needed,
            earlier,
            earlier_crds: self
                .installed
                .own
                .charts
                .iter()
                .flat_map(|chart| chart.crds.own.iter().chain(&chart.crds.optional))
                .collect(),
            platform: &self.place.spec.platform,
        }
    }

    fn record_concerns(&self, concerns: Vec<Concern>) {
        concerns.into_iter().for_each(|concern| self.place.recorder.record(Event::Concern(concern.into())));
    }

    /// Has the running operator convert its custom resources to every version that their CRDs serve.
    pub async fn read_at_every_version(&self) -> Result<()> {
        let is_up = self.place.recorder.look(|activity| activity.up_since.is_some());
        if is_up && self.progress.halted.is_none() && !self.supervisor.is_uninstalling() {
            for crd in self.installed.own.objects.iter().filter(|it| converts_by_webhook(it)) {
                self.record_concerns(inspect::unreadable_versions(self.place.cluster.api(), crd).await?);
            }
        }
        Ok(())
    }

    fn has_running_workload(&self, row: &str) -> bool {
        self.installed.workloads.iter().any(|it| it.row == row && it.is_meant_to_run)
    }

    pub fn installer<'s>(&'s mut self, phase: &'s InstallPhase<'_>, rewrite: &'s Rewrite) -> Installer<'s> {
        Installer {
            recorder: self.place.recorder,
            cluster: self.place.cluster,
            applier: &mut self.applier,
            row: &phase.loaded.row,
            rewrite,
            unused_crds: &self.plan.unused_crds,
            directory: &self.directory,
        }
    }

    pub async fn rewrite(&mut self, phase: &InstallPhase<'_>, run: Option<&RunSettings>) -> Result<Rewrite> {
        let row = &phase.loaded.row;
        for image in row.images.iter().chain(run.and_then(|run| run.image.as_ref())) {
            if let Some(store) = self.place.cluster.image_store().filter(|_| self.plan.needs_running_pods)
                && store.load(image).await?
            {
                self.installed.loaded_images.insert(image.clone());
            }
        }
        let mut issuer = self.installed.issuer.clone();
        let platform = &self.place.spec.platform;
        if let Some(issuer) = &mut issuer {
            issuer.service_ca_for = platform.has_service_ca.then(|| row.namespace().to_owned());
            issuer.crds_are_installed =
                self.applier.resolve(&format!("{}/v1", certificates::GROUP), "Certificate").await?.is_some();
        }
        let mut own_service_prefix = None;
        if platform.service_range.is_none() && platform.commands.is_none() {
            let first = self.place.cluster.api().get("/api/v1/namespaces/default/services/kubernetes").await?.body;
            own_service_prefix = kubematrix_model::prose::pattern!(r"^\d+\.\d+\.")
                .find(first.text("/spec/clusterIP"))
                .map(|it| it.as_str().to_owned());
        }
        let is_kept_from_running = !self.plan.needs_running_pods || (run.is_none() && row.run.is_some());
        let mut rewrite = Rewrite {
            run: run.cloned(),
            replaced_image: None,
            mirrored: BTreeMap::new(),
            loaded: self.installed.loaded_images.iter().cloned().collect(),
            alone: phase.shares_host_ports,
            park: self.place.cluster.capabilities().runs_pods && is_kept_from_running,
            own_service_prefix,
            issuer,
        };
        // What Helm installs is surveyed by its post-renderer.
        phase
            .loaded
            .sources
            .iter()
            .filter(|source| !source.stores_a_release())
            .for_each(|source| rewrite.survey(source.preview()));
        // The stand-in node asks the cache, which knows the mirrors. A real one has to be told in the manifests.
        if self.place.cluster.capabilities().runs_pods {
            let pods = phase.loaded.sources.iter().flat_map(|source| source.preview()).filter_map(pod_template);
            let images = pods.flat_map(kubematrix_model::json::containers_of).map(|container| container.text("/image"));
            rewrite.mirrored = images.map(|image| (image.to_owned(), self.place.cache.mirrored_image(image))).collect();
            rewrite.mirrored.retain(|image, mirrored| image != mirrored);
        }
        Ok(rewrite)
    }

    pub async fn path_of(&mut self, object: &Object, default_namespace: &str) -> Result<Option<(String, String)>> {
        let Some(resource) = self.applier.resolve(object.api_version(), object.kind()).await? else { return Ok(None) };
        let namespace = namespace_of(&object.body, &resource, default_namespace);
        Ok(Some((resource.object(namespace, object.body.name()), namespace.to_owned())))
    }

    async fn dropped_by(&mut self, phase: &InstallPhase<'_>, done: &Installation) -> Result<Vec<Dropped>> {
        let is_kept = |old: &Object| {
            done.objects.iter().any(|new| (new.kind(), new.body.name()) == (old.kind(), old.body.name()))
        };
        let earlier = self
            .installed
            .own
            .objects
            .iter()
            .filter(|old| phase.role == Role::UnderTest && !old.is_crd() && !is_kept(old));
        let mut dropped = Vec::new();
        for old in Vec::from_iter(earlier.cloned()) {
            let Some((path, _)) = self.path_of(&old, phase.loaded.row.namespace()).await? else { continue };
            dropped.push(Dropped {
                object: old.reference(),
                is_left: self.applier.api.get(&path).await?.is_success(),
                webhooks: old.body.items("/webhooks").iter().map(|webhook| webhook.text("/name").to_owned()).collect(),
            });
        }
        Ok(dropped)
    }

    async fn note_installed(&mut self, phase: &InstallPhase<'_>, rewrite: &Rewrite, done: &Installation) -> Result<()> {
        let (row, run) = (&phase.loaded.row, rewrite.run.as_ref());
        let everything = || done.objects.iter().chain(&done.hooks);

        let mut workloads = Vec::new();
        for object in everything().filter(|_| self.plan.needs_running_pods) {
            if rewrite.issuer.is_some() && certificates::injects_from_secret(object) {
                let path = self.path_of(object, row.namespace()).await?;
                lock(&self.supervisor.wanting_a_ca).extend(path.map(|(path, _)| path));
            }
            let Some((workload, pod)) = workload_of(object).zip(pod_template(object)) else {
                continue;
            };
            let Some((path, namespace)) = self.path_of(object, row.namespace()).await? else { continue };
            let is_operator = run.is_some_and(|run| selection::is_operator(run, &workload));
            let has_command = run.is_some_and(|run| selection::has_command(run, &workload.name));
            let runs_as_image =
                run.is_some_and(|run| !run.has_commands() || self.place.cluster.capabilities().runs_pods);
            workloads.push(InstalledWorkload {
                row: row.id.to_string(),
                role: phase.role,
                service_account: pod["spec"]["serviceAccountName"].as_str().unwrap_or("default").to_owned(),
                is_meant_to_run: is_operator || has_command || runs_as_image,
                is_operator: is_operator || has_command,
                workload,
                namespace,
                path,
            });
        }
        let certificates =
            || done.objects.iter().filter(|it| rewrite.issuer.is_some() && certificates::is_certificate(it));
        let groups = done.objects.iter().filter(|it| it.is_crd()).map(|it| it.body.text("/spec/group").to_owned());
        let freed = done.objects.iter().filter(|it| rewrite.readdressed(it).is_some());
        let freed = freed.map(|service| Imitation::OtherClusterIp(service.reference()));
        let install = Install {
            dropped: self.dropped_by(phase, done).await?,
            row: row.id.to_string(),
            is_needed: phase.role == Role::Needed,
            runs: run.is_some(),
            groups: groups.collect::<std::collections::BTreeSet<_>>().into_iter().collect(),
            may_create_crds: everything().any(grants_creation_of_crds),
            workloads: workloads.iter().map(|it| it.workload.clone()).collect(),
            upgrade_hooks: done.hooks.iter().filter(|object| is_upgrade_hook(object)).filter_map(workload_of).collect(),
            disabled_webhooks: names(done.objects.iter().filter(|object| rewrite.idles(object))),
            dry_run_hooks: names(done.hooks.iter().filter(|_| run.is_none())),
            has_unseen_hooks: done.has_unseen_hooks,
            hook_failed: done.hook_failed,
            issued_certificates: names(certificates()),
            unsupported_certificates: certificates()
                .filter(|_| run.is_some())
                .filter_map(|certificate| unsupported(certificate, &Vec::from_iter(everything())))
                .collect(),
            imitations: done.imitations.iter().cloned().chain(freed).collect(),
        };
        self.place.recorder.record(Event::Installed(install.into()));
        self.installed.workloads.retain(|earlier| phase.role == Role::Needed || earlier.role == Role::Needed);
        self.installed.workloads.extend(workloads);
        Ok(())
    }

    pub async fn upgrade_cluster(
        &mut self,
        to: Minor,
        gates: &BTreeMap<String, bool>,
        phase: &InstallPhase<'_>,
    ) -> Result<()> {
        let column = Column { version: to.into(), ..self.place.spec.column.clone() };
        let spec = Spec { column, gates: gates.clone(), ..self.place.spec.clone() };
        self.place.cluster.upgrader().context("this cluster cannot be upgraded")?.upgrade(&spec).await?;
        self.place.recorder.record(Event::ClusterUpgraded(to));
        self.applier.server_was_upgraded_to(to);
        let serving = self.place.recorder.look(|activity| {
            let pods = activity.pods.iter().filter(|pod| pod.is_serving());
            Vec::from_iter(pods.map(|pod| format!("/api/v1/namespaces/{}/pods/{}", pod.info.namespace, pod.info.name)))
        });
        for path in serving {
            self.place.cluster.api().delete(&path, None).await?.found()?;
        }
        let releases = Vec::from_iter(phase.loaded.sources.iter().filter(|source| source.stores_a_release()).cloned());
        self.install(phase, &releases).await
    }
}
