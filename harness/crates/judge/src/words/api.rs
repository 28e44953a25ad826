//! Findings about an API that is not served, or soon will not be.

use kubematrix_model::{
    apis::{Lifetime, lifetime},
    record::{Finding, Kind, Severity},
    version::Minor,
};

/// Servers before this send no warnings.
pub const FIRST_TO_WARN: Minor = Minor(19);

/// `served` are the API versions in which this server does have the kind. The message starts with `subject`.
pub fn not_served(api_version: &str, kind: &str, minor: Minor, served: &[String], subject: &str) -> Finding {
    let finding = |how: &str| {
        Finding::new(Kind::ApiNotServed, Severity::Fail, format!("{kind} {api_version} is {how}"))
            .saying(format!("{subject} {api_version} is {how}"))
    };
    let instead = served.first().map(|served| format!("this server has {served}"));
    let (finding, history) = match lifetime(api_version, kind) {
        Some(Lifetime { removed: Some((until, by)), .. }) if minor.0 >= *until => {
            let since =
                lifetime(by, kind).filter(|it| it.since > 0).map(|it| format!(", served since {}", Minor(it.since)));
            let advice = format!("use {by}{}", since.unwrap_or_default());
            (
                finding("no longer served").advising(advice).due(Some(Minor(*until))),
                Some(format!("removed in {}; use {by}", Minor(*until))),
            )
        }
        Some(Lifetime { since, .. }) if minor.0 < *since => {
            let older = served.first().map(|served| format!(", or use {served} on older versions")).unwrap_or_default();
            let advice = format!("require Kubernetes {} or later{older}", Minor(*since));
            (finding("not served yet").advising(advice), Some(format!("introduced in {}", Minor(*since))))
        }
        _ if instead.is_some() => (finding("not served").advising(format!("use {}", served.join(" or "))), instead),
        _ => (
            finding("not served").advising("check the spelling, and whether this API needs a feature gate"),
            Some(format!("the server has no kind {kind} in that API group")),
        ),
    };
    let message = format!("{}{}", finding.message, history.map(|history| format!(" ({history})")).unwrap_or_default());
    finding.saying(message)
}

/// A forecast of the version that will break. `removed` is the server's own word on that, where it gave one.
pub fn deprecated(api_version: &str, kind: &str, removed: Option<Minor>, severity: Severity, subject: &str) -> Finding {
    let known = lifetime(api_version, kind).and_then(|it| it.removed);
    let removed = removed.or(known.map(|(until, _)| Minor(until)));
    let end = removed.map(|end| format!(", and is removed in {end}"));
    let fate = format!("{api_version} is deprecated{}", end.unwrap_or_default());
    Finding::new(Kind::DeprecatedApi, severity, format!("{kind} {fate}"))
        .saying(format!("{subject} {fate}"))
        .due(removed)
        .advising(known.map(|(_, by)| format!("use {by}")).unwrap_or_default())
}

/// Why a cell with this finding is untested.
pub fn missing_dependency(finding: &Finding) -> String {
    format!("{}; {}", finding.cause, finding.next)
}
