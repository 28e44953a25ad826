//! Webhooks that could not be asked, and why.

use crate::{
    evidence::Request,
    prose::pattern,
    results::{Finding, Kind, Severity},
};

/// What the local provider's egress answers for a Pod that is only reported ready.
pub const NO_NODE: &str = "its Pod does not run without nodes";

fn how(said: &str) -> (&'static str, &'static str) {
    if pattern!(r"x509|tls:|TLS handshake error|HTTP response to HTTPS|unable to load root certificates").is_match(said)
    {
        (
            "has a TLS fault",
            "the certificate must name SERVICE.NAMESPACE.svc as a SAN, and `caBundle` must hold its issuer",
        )
    } else if pattern!("(?i)deadline exceeded|timeout exceeded|timed out|(i/o|handshake) timeout|request canceled")
        .is_match(said)
    {
        ("timed out", "it takes the call and does not answer within `timeoutSeconds`")
    } else if said.contains(NO_NODE)
        || pattern!(r"no endpoints|no service port|service .* not found|connection refused|no route to host")
            .is_match(said)
    {
        ("has no backend", "check that its Service selects a ready Pod, on the port that the operator serves")
    } else {
        ("gave no usable answer", "")
    }
}

/// From the server's words for a failed call.
pub fn failure(said: &str, severity: Severity) -> Finding {
    let name = pattern!(r#"failed calling webhook \\?"([^"\\]+)"#)
        .captures(said)
        .map(|name| format!("the webhook {}", &name[1]));
    let (how, advice) = how(said);
    let cause = format!("{} {how}", name.as_deref().unwrap_or("a conversion webhook"));
    Finding::new(Kind::WebhookFailed, severity, cause).quoting(said).advising(advice)
}

pub fn failing_open(server_log: &str) -> impl Iterator<Item = &str> {
    server_log.lines().filter(|line| line.contains("Failed calling webhook, failing open"))
}

/// `requests` and `opened` are from while the operator was ready.
pub fn findings<'a>(requests: &[Request], opened: impl Iterator<Item = &'a str>) -> Vec<Finding> {
    // The administrator's own refusals are reported with their steps.
    let refused = requests.iter().filter(|it| it.refusal.is_webhook_failure() && !it.is_harness());
    let closed = refused.map(|request| failure(&request.refusal.message, Severity::Warn).about(request.object()));
    let open = opened.filter(|line| !line.contains(".kubematrix.invalid")).map(|line| {
        let finding = failure(line.split_once("] ").map_or(line, |(_, said)| said), Severity::Warn);
        let cause = format!("{} and fails open, so objects are admitted unchecked", finding.cause);
        Finding { message: cause.clone(), cause, ..finding }
    });
    closed.chain(open).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ways_to_fail_are_told_apart() {
        let cause = |said: &str| {
            failure(
                &format!("failed calling webhook \"w.io\": Post \"https://s.n.svc:443/?timeout=2s\": {said}"),
                Severity::Warn,
            )
            .cause
        };
        assert_eq!(cause("context deadline exceeded"), "the webhook w.io timed out");
        assert_eq!(cause("x509: certificate relies on legacy Common Name field"), "the webhook w.io has a TLS fault");
        assert_eq!(cause("no endpoints available for service \"s\""), "the webhook w.io has no backend");
        assert_eq!(cause("EOF"), "the webhook w.io gave no usable answer");
    }
}
