//! Signs that a failure on the stand-in node is for want of real ones, and says nothing of the operator.

use super::{requests::Traffic, webhook::NO_NODE};
use crate::{
    prose::{clip, one_line, pattern},
    results::Finding,
};

/// `is_plain` is whether the operator ran with no sandbox.
pub fn needs_nodes(traffic: &Traffic<'_>, findings: &[Finding], is_plain: bool) -> Option<String> {
    let said = |line: &str| clip(&one_line(line), 200);
    // The operator's Pod reaches the API server and nothing else.
    let unreachable = pattern!(
        r"(?i)network is unreachable|no such host|name resolution|name or service not known|failed to lookup address|dial tcp: lookup |\b(198\.1[89]|10\.96)\.\d+\.\d+.*(timeout|timed out|refused|unreachable|no route)"
    );
    if let Some(line) = traffic.log.lines().rfind(|line| unreachable.is_match(line)) {
        return Some(format!("the operator dialled something that does not run here: {}", said(line)));
    }
    let streams = ["exec", "attach", "log", "portforward", "proxy"];
    if let Some(request) =
        traffic.own().find(|it| streams.contains(&it.subresource.as_str()) && it.code >= 400 && it.code != 403)
    {
        return Some(format!("the operator reaches into Pods (`{}`)", request.line()));
    }
    if let Some(finding) = findings.iter().find(|finding| finding.quote.contains(NO_NODE)) {
        return Some(format!("{}: {NO_NODE}", finding.cause));
    }
    let confined = pattern!(
        r"(?i)/var/run/secrets|address (already )?in use|KUBERNETES_SERVICE_HOST|in-cluster|bind: permission denied"
    );
    let line = traffic.log.lines().rfind(|line| is_plain && traffic.has_exited && confined.is_match(line))?;
    Some(format!("the operator cannot run without a sandbox: {}", said(line)))
}

/// Only one container of the operator's Pod runs, so nothing answers on its other containers' ports.
pub fn needs_sidecar(log: &str) -> Option<String> {
    let line = log.lines().rfind(|line| pattern!(r"(?i)(localhost|127\.0\.0\.1|::1).*refused").is_match(line))?;
    Some(format!("the operator dialled a sidecar, and those do not run here: {}", clip(&one_line(line), 200)))
}
