//! What was found by looking over an install. It fails if the row itself makes it certain, and warns if a real cluster
//! might be different.

use kubematrix_model::{
    apis,
    prose::{join, some_of},
    record::{Finding, Kind, Severity},
    timeline::{Absence, Backend, Concern, Problem, Service},
    version::Minor,
};

use crate::{
    facts::Facts,
    rule::{Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

/// The labels that kubeadm has stopped putting on nodes, each with the first version without it, and its successor.
const RETIRED_NODE_LABELS: [(&str, Minor, &str); 1] =
    [("node-role.kubernetes.io/master", Minor(24), "node-role.kubernetes.io/control-plane")];

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let mut findings = Vec::new();
    for concern in facts.concerns() {
        for finding in of(facts, concern) {
            let mut finding = Finding { origin: Some(concern.origin.clone()), ..finding.about(concern.object.clone()) };
            if concern.is_idle {
                finding.severity = finding.severity.max(Severity::Warn);
            }
            // Custom resources are read again after each scenario.
            findings.extend((!findings.contains(&finding)).then_some(finding));
        }
    }
    found.findings.extend(findings);
}

fn of(facts: &Facts<'_>, concern: &Concern) -> Vec<Finding> {
    let object = &concern.object;
    let who = match &concern.hook {
        Some(events) => format!("the {events} hook {} {}", object.kind, object.name),
        None => format!("{} {}", object.kind, object.name),
    };
    let finding = match &concern.problem {
        Problem::PodRefused(refusal) => return words::refusal::findings(&format!("the Pod of {who}"), "Pod", refusal),
        Problem::PodNotJudged(_) | Problem::PodLeftToWebhook(_) => None,
        Problem::BreaksConstraint { constraint, fields, admitting } => {
            Some(breaks_constraint(&who, constraint, fields, admitting))
        }
        Problem::OldStoredVersion { version, is_served } => {
            Some(old_stored_version(facts, &object.name, version, *is_served))
        }
        Problem::SecretChanged { name, key } => {
            let cause = format!(
                "the upgrade changes {key} in Secret {name}, and {who} keeps a volume that may hold the old value"
            );
            Some(
                Finding::new(Kind::LostObject, Severity::Warn, cause)
                    .advising("keep a generated value with Helm's `lookup`, or have users set it"),
            )
        }
        Problem::Lacks { kind, name, why } => Some(lacks(&who, &format!("{kind} {name}"), *why)),
        Problem::NeedsNodeLabel(label) => {
            let retired =
                RETIRED_NODE_LABELS.iter().find(|(retired, since, _)| retired == label && facts.minor >= *since);
            retired.map(|(_, since, successor)| {
                let cause = format!("{who} needs a node labelled {label}, which kubeadm stopped setting in {since}");
                Finding::new(Kind::NodeLabel, Severity::Warn, cause)
                    .advising(format!("select {successor}, or accept either label"))
            })
        }
        Problem::NodeLabelAbsent(label) => {
            let cause = format!("{who} needs a node labelled {label}, and this platform has none");
            Some(Finding::new(Kind::NodeLabel, Severity::Warn, cause).advising("let it run on any node"))
        }
        Problem::NoService { service, port, ports } => Some(match ports {
            Some(ports) => {
                let cause = format!("{who} calls port {port} of {service}, which has only {}", join(ports, ", "));
                Finding::new(Kind::WebhookFailed, Severity::Warn, cause)
                    .advising("name one of the Service's ports; the default is 443")
            }
            None => {
                let cause = format!("{who} calls {service}, which nothing in the row installs");
                Finding::new(Kind::WebhookFailed, Severity::Warn, cause)
                    .advising("check the Service's name and namespace")
            }
        }),
        Problem::Unreadable { version, refusal, service } => {
            let is_named = |it: &&Service| {
                service.as_ref().is_some_and(|called| (&called.namespace, &called.name) == (&it.namespace, &it.name))
            };
            let failure = words::webhook::failure(&refusal.message, Severity::Warn);
            let cause = format!("{} cannot be read at {version}: {}", object.name, failure.cause);
            let has_run = facts.services().find(is_named).is_none_or(|service| service.backend != Backend::DoesNotRun);
            has_run.then(|| Finding { message: cause.clone(), cause, ..failure })
        }
        Problem::StaleCrd { paths, refusal } => {
            let (name, finding) = (&object.name, |cause: &str| Finding::new(Kind::StaleCrd, Severity::Warn, cause));
            let finding = match (&paths[..], refusal) {
                ([], _) => finding("`helm upgrade` does not install a CRD that is new in crds/")
                    .saying(format!("`helm upgrade` does not install the new CRD {name}, as it never touches crds/")),
                (_, Some(refusal)) => {
                    finding(&format!("`helm upgrade` leaves the old CRD {name}, and the server refuses the new one"))
                        .quoting(&refusal.message)
                }
                _ => finding("`helm upgrade` leaves an old CRD, as it never touches crds/").saying(format!(
                    "`helm upgrade` leaves the old CRD {name}; the new one differs at {}",
                    some_of(paths, 2)
                )),
            };
            let advice =
                "tell users to apply the chart's crds/ before they upgrade, or apply them in a pre-upgrade hook";
            Some(Finding { paths: paths.clone(), ..finding.advising(advice) })
        }
        Problem::WrittenAs(api_version) => {
            apis::lifetime(api_version, &object.kind).and_then(|it| it.removed).map(|(removed, by)| {
                let kind = if facts.minor >= Minor(removed) { Kind::ApiNotServed } else { Kind::DeprecatedApi };
                let cause =
                    format!("a {} was written through {api_version}, which {} removes", object.kind, Minor(removed));
                Finding::new(kind, Severity::Warn, cause)
                    .due(Some(Minor(removed)))
                    .advising(format!("make sure that whatever writes it now uses {by}"))
            })
        }
        Problem::StoredIn { .. } => stored(facts, concern),
        Problem::Hinders(obstacle) => words::obstacle::finding(object, obstacle, facts.minor),
    };
    Vec::from_iter(finding)
}

fn breaks_constraint(who: &str, constraint: &str, fields: &[String], admitting: &[String]) -> Finding {
    let refuses = format!("the security context constraint {constraint} refuses {}", some_of(fields, 3));
    let advice = match admitting {
        [] => "leave those fields unset".to_owned(),
        _ => format!("leave those fields unset, or let the Pod's ServiceAccount use one of {}", join(admitting, ", ")),
    };
    Finding::new(Kind::Rejected, Severity::Fail, &refuses)
        .saying(format!("{refuses} in the Pods of {who}"))
        .advising(advice)
}

/// Most CRDs carry an old version for years. One that is no longer served is about to go, and only a program can migrate it.
fn old_stored_version(facts: &Facts<'_>, crd: &str, version: &str, is_served: bool) -> Finding {
    let has_run = facts.activity.up_since.is_some();
    let severity = if has_run && !is_served { Severity::Warn } else { Severity::Note };
    let cause = "a CRD keeps an old version in status.storedVersions";
    Finding::new(Kind::StaleCrd, severity, cause)
        .saying(format!(
            "{crd} keeps {version} in status.storedVersions, so the server will refuse a CRD without that version"
        ))
        .advising(
            "before a release drops it, rewrite every stored object and then take it out of status.storedVersions",
        )
}

fn lacks(who: &str, what: &str, why: Absence) -> Finding {
    let (severity, how, advice) = match why {
        Absence::NotInRow => (
            Severity::Warn,
            "nothing in the row makes",
            "add it to the row, or tell users that their cluster must have it",
        ),
        Absence::NotInOwnNamespace => {
            (Severity::Fail, "is not in the namespace that the row creates", "add it to the row, or correct the name")
        }
        Absence::MadeLater => (
            Severity::Fail,
            "Helm makes only afterwards",
            "make it a hook of the same event, with a lower helm.sh/hook-weight",
        ),
        Absence::OnlyOnInstall => (
            Severity::Warn,
            "only the hooks of a first install make",
            "run that hook on an upgrade too, as pre-upgrade or post-upgrade",
        ),
        Absence::DeletedEarlier => (
            Severity::Fail,
            "Helm has deleted by then",
            "make it a hook of the same event, or keep it from being deleted",
        ),
    };
    Finding::new(Kind::MissingReference, severity, format!("the Pods of {who} need {what}, which {how}"))
        .advising(advice)
}

fn stored(facts: &Facts<'_>, concern: &Concern) -> Option<Finding> {
    let (api_version, kind) = (&concern.object.api_version, &concern.object.kind);
    let removed = apis::removal(api_version, kind)?;
    let cause = format!("the stored Helm release holds {kind} {api_version}, which blocks `helm upgrade` on {removed}");
    let advice = format!(
        "before the cluster reaches {removed}, upgrade the release to a chart or values without it; \
         afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does"
    );
    let severity = if facts.minor < words::api::FIRST_TO_WARN { Severity::Note } else { Severity::Warn };
    Some(Finding {
        blocks_helm_on: Some(removed),
        ..Finding::new(Kind::DeprecatedApi, severity, cause).advising(advice)
    })
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn what_a_pod_lacks_fails_only_if_no_cluster_could_have_it() {
        let lacking = |why| {
            grave(
                &Story::installed()
                    .concern(Problem::Lacks { kind: "Secret".to_owned(), name: "a".to_owned(), why })
                    .verdict(),
            )
        };
        assert_eq!(lacking(Absence::NotInOwnNamespace), [(Kind::MissingReference, Fail)]);
        assert_eq!(lacking(Absence::NotInRow), [(Kind::MissingReference, Warn)]);
    }
}
