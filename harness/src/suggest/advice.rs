//! From the changes that worked to what their user is to paste or edit.

use kubematrix_host::cache::is_on_loopback;
use kubematrix_model::{
    json::nested,
    prose::{command_line, without_login},
    record::{Cell, Edit, Finding, Kind, ReleaseChange, Severity, Suggestion, table::without_numbers},
    version::Minor,
};
use serde_json::json;

use super::{
    place::line_that_sets,
    release::{Edition, Release},
    route::{Hop, Route},
    trials::Trials,
};

/// Stands in a command for a chart whose place is not known.
const UNKNOWN_CHART: &str = "PATH_TO_CHART";

struct Adviser<'a> {
    release: &'a Release<'a>,
    /// The release's cell as it is today.
    control: &'a Cell,
    kube_context: Option<&'a str>,
}

/// `blank` is the suggestion with nothing found.
pub fn of(
    route: Route,
    trials: &Trials<'_>,
    control: &Cell,
    kube_context: Option<&str>,
    blank: Suggestion,
) -> Suggestion {
    let adviser = Adviser { release: trials.release, control, kube_context };
    let (mut changes, mut earlier) = (Vec::new(), &Edition::default());
    for hop in &route.hops {
        changes.extend(adviser.changes(earlier, hop));
        earlier = &hop.proof.edition;
    }
    let not_run =
        trials.not_run.iter().map(|why| format!("no image was run, as the installed release does not run here: {why}"));
    Suggestion {
        changes,
        reaches: route.reaches,
        // One that needs later steps is no simple alternative.
        alternative: route
            .alternative
            .filter(|it| it.proof.renewals.is_empty())
            .and_then(|it| adviser.changes(&Edition::default(), &it).pop()),
        newest: route.newest,
        notes: trials.release.notes.iter().cloned().chain(not_run).chain(route.notes).collect(),
        ..blank
    }
}

impl Adviser<'_> {
    /// A hop's own change, and then the renewals that it needs later.
    fn changes(&self, earlier: &Edition, Hop { proof, needed_by, effects, loss }: &Hop) -> Vec<ReleaseChange> {
        let (edition, cell) = (&proof.edition, &proof.cell);
        let findings = Vec::from_iter(cell.upgrades.iter().flat_map(|it| &it.findings).filter(|it| self.is_news(it)));
        let change = ReleaseChange {
            on: proof.on,
            needed_by: *needed_by,
            version: (edition.version != earlier.version).then(|| self.release.version(edition).to_owned()),
            value: effects.as_ref().and(edition.set.last().cloned()),
            effects: effects.clone().unwrap_or_default(),
            loss: loss.clone(),
            commands: Vec::new(),
            edit: None,
            depth: Some(cell.depth),
            installed_on: proof.installed_on.clone(),
            idle_controllers: cell.idle_controllers.clone(),
            warnings: findings
                .iter()
                .map(|it| it.message.clone())
                .chain(self.cautions(earlier, edition, *needed_by))
                .collect(),
        };
        let renewals = proof.renewals.iter().map(|&on| ReleaseChange {
            on,
            needed_by: on.next(),
            version: None,
            value: None,
            effects: Vec::new(),
            loss: None,
            depth: None,
            warnings: Vec::new(),
            ..change.clone()
        });
        // Only a live release can have been stored by an older cluster than this one.
        let is_needed =
            edition != earlier || (proof.renewals.is_empty() && self.release.loaded.row.live_release.is_some());
        let has_new_crds = findings.iter().any(|it| it.kind == Kind::StaleCrd && it.quote.is_empty());
        let own = is_needed.then(|| self.with_means(change.clone(), earlier, edition, has_new_crds));
        own.into_iter().chain(renewals.map(|it| self.with_means(it, edition, edition, false))).collect()
    }

    /// What no server can tell of a change.
    fn cautions(&self, earlier: &Edition, edition: &Edition, needed_by: Minor) -> Vec<String> {
        let major = |edition: &Edition| self.release.version(edition).trim_start_matches('v').split('.').next();
        let objects = self.release.loaded.sources.iter().flat_map(|source| source.preview());
        let drops_policies = needed_by == Minor(25) && objects.into_iter().any(|it| it.kind() == "PodSecurityPolicy");
        let cautions = [
            (
                major(earlier) != major(edition),
                "this is a new major version, whose defaults may differ; read the chart's upgrade notes",
            ),
            (
                drops_policies,
                "if the cluster enforces PodSecurityPolicies, its Pods need another one until that is switched off",
            ),
        ];
        cautions.into_iter().filter(|(holds, _)| *holds).map(|(_, caution)| caution.to_owned()).collect()
    }

    /// The APIs that go after the target are for a later plan.
    fn is_news(&self, finding: &Finding) -> bool {
        let is_old =
            self.control.findings.iter().any(|old| without_numbers(&old.cause) == without_numbers(&finding.cause));
        finding.severity == Severity::Warn && finding.kind != Kind::DeprecatedApi && !is_old
    }

    fn with_means(
        &self,
        mut change: ReleaseChange,
        earlier: &Edition,
        edition: &Edition,
        has_new_crds: bool,
    ) -> ReleaseChange {
        let row = &self.release.loaded.row;
        let manager = row.live_release.as_ref().and_then(|it| it.managed_by.as_ref());
        let (place, origin) = match (manager, &row.declared_by) {
            (Some(manager), _) => (format!("{manager}, or the file that it comes from"), None),
            (None, Some((kind, origin))) => (format!("this {kind}"), Some(origin.clone())),
            (None, None) => {
                change.commands = self.commands(&change, edition, has_new_crds);
                return change;
            }
        };
        change.edit = Some(match (&change.version, change.value.as_ref().and_then(|it| it.split_once('='))) {
            (Some(version), _) => {
                let written = self.release.written.version.as_deref().unwrap_or_default();
                match line_that_sets(row, &["version", "targetRevision", "tag", "semver", "value"], written) {
                    Some(line) => {
                        let old = if earlier.version.is_some() { self.release.version(earlier) } else { written };
                        Edit { origin: Some(line), text: format!("change the chart's version from {old} to {version}") }
                    }
                    None => Edit { origin, text: format!("set the chart's version to {version} for {place}") },
                }
            }
            // Such a setting wins over any values.
            (None, Some((key, value)))
                if self.release.written.set.iter().any(|it| it.starts_with(&format!("{key}="))) =>
            {
                let origin = line_that_sets(row, &["name", "targetPath"], key).or(origin);
                Edit { origin, text: format!("change what {place} gives {key} to {value}") }
            }
            (None, Some((key, value))) => {
                let values = nested(key, serde_json::from_str(value).unwrap_or(json!(value)));
                Edit { origin, text: format!("merge {values} into the values of {place}") }
            }
            (None, None) => Edit {
                origin,
                text: format!(
                    "force an upgrade of {place}, as `flux reconcile helmrelease --force` and `helmfile sync` do"
                ),
            },
        });
        change
    }

    /// The words that name an edition's chart to Helm, and the command that has to come first.
    fn chart(&self, edition: &Edition) -> (Vec<String>, Option<String>) {
        let release = self.release;
        let Some(history) = release.history.as_ref().filter(|_| {
            edition.version.is_some() || (release.is_published && release.loaded.row.live_release.is_some())
        }) else {
            let is_known = release.loaded.row.live_release.is_none();
            return (
                vec![if is_known { without_login(&release.written.chart) } else { UNKNOWN_CHART.to_owned() }],
                None,
            );
        };
        let (chart, version) = (history.chart.clone(), ["--version".to_owned(), release.version(edition).to_owned()]);
        let (place, update) = match (&history.repository.alias, chart.strip_prefix("oci://")) {
            (Some(alias), _) => {
                (vec![format!("{alias}/{chart}")], Some(command_line(&["helm", "repo", "update", alias])))
            }
            (None, Some(reference)) => {
                let is_plain = reference.split('/').next().is_some_and(is_on_loopback);
                ([chart.clone()].into_iter().chain(is_plain.then(|| "--plain-http".to_owned())).collect(), None)
            }
            (None, None) => (vec![chart, "--repo".to_owned(), history.repository.to_string()], None),
        };
        ([&place[..], &version].concat(), update)
    }

    fn commands(&self, change: &ReleaseChange, edition: &Edition, has_new_crds: bool) -> Vec<String> {
        let (chart, update) = self.chart(edition);
        let chart = Vec::from_iter(chart.iter().map(String::as_str));
        let context = |flag: &'static str| Vec::from_iter(self.kube_context.into_iter().flat_map(|name| [flag, name]));
        let crds = has_new_crds.then(|| {
            let apply =
                [&["kubectl", "apply", "--server-side", "--force-conflicts", "-f", "-"], &context("--context")[..]]
                    .concat();
            format!("{} | {}", command_line(&[&["helm", "show", "crds"], &chart[..]].concat()), command_line(&apply))
        });
        let mut upgrade = vec!["helm", "upgrade", &self.release.written.name];
        upgrade.extend(chart);
        upgrade.extend(["--namespace", self.release.loaded.row.namespace(), "--reset-then-reuse-values"]);
        upgrade.extend(change.value.iter().flat_map(|value| ["--set", value]));
        upgrade.extend(context("--kube-context"));
        update.into_iter().chain(crds).chain([command_line(&upgrade)]).collect()
    }
}
