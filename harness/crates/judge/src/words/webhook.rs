//! Findings about a webhook that the server cannot call.

use kubematrix_model::{
    messages::reply::{CallFault, FailedCall},
    record::{Finding, Kind, Severity},
};

/// What is wrong with the webhook, and what to do about it.
pub fn fault(fault: CallFault) -> (&'static str, &'static str) {
    match fault {
        CallFault::Tls => (
            "has a TLS fault",
            "the certificate must name SERVICE.NAMESPACE.svc as a SAN, and `caBundle` must hold its issuer",
        ),
        CallFault::Timeout => ("timed out", "it takes the call and does not answer within `timeoutSeconds`"),
        CallFault::NoBackend => {
            ("has no backend", "check that its Service selects a ready Pod, on the port that the operator serves")
        }
        CallFault::Other => ("gave no usable answer", ""),
    }
}

/// The finding for the server's message about a failed call.
pub fn failure(said: &str, severity: Severity) -> Finding {
    let call = FailedCall::of(said);
    let who = call.webhook.map_or("a conversion webhook".to_owned(), |name| format!("the webhook {name}"));
    let (how, advice) = fault(call.fault);
    Finding::new(Kind::WebhookFailed, severity, format!("{who} {how}")).quoting(said).advising(advice)
}
