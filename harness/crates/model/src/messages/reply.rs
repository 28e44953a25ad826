//! What the API server's refusals and warnings say.

use crate::{
    Refusal,
    prose::{clip, one_line, pattern},
    version::Minor,
};

/// Why the server could not call a webhook.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CallFault {
    Tls,
    Timeout,
    NoBackend,
    Other,
}

pub struct FailedCall<'a> {
    /// A conversion webhook has no name.
    pub webhook: Option<&'a str>,
    /// The namespace and the name of the Service that was called.
    pub service: Option<(&'a str, &'a str)>,
    pub fault: CallFault,
}

impl<'a> FailedCall<'a> {
    pub fn of(said: &'a str) -> Self {
        let tls = pattern!("x509|tls:|TLS handshake error|HTTP response to HTTPS|unable to load root certificates");
        let timeout =
            pattern!("(?i)deadline exceeded|timeout exceeded|timed out|(i/o|handshake) timeout|request canceled");
        let no_backend =
            pattern!("no endpoints|no service port|service .* not found|connection refused|no route to host|code 503");
        let faults = [(tls, CallFault::Tls), (timeout, CallFault::Timeout), (no_backend, CallFault::NoBackend)];
        let fault = faults.into_iter().find_map(|(words, fault)| words.is_match(said).then_some(fault));
        let webhook = pattern!(r#"failed calling webhook \\?"([^"\\]+)"#).captures(said);
        let service = pattern!(r"//([\w-]+)\.([\w-]+)\.svc").captures(said).map(|found| found.extract().1);
        Self {
            webhook: webhook.map(|found| found.extract::<1>().1[0]),
            service: service.map(|[name, namespace]| (namespace, name)),
            fault: fault.unwrap_or(CallFault::Other),
        }
    }
}

/// A warning that the server sent with its answer.
#[derive(Debug, PartialEq)]
pub enum Warning<'a> {
    UnknownField(&'a str),
    Deprecated { api_version: &'a str, kind: &'a str, removed: Option<Minor> },
    Other,
}

impl<'a> Warning<'a> {
    pub fn of(warning: &'a str) -> Self {
        if let Some(found) = pattern!(r#"^unknown field "(.*)"$"#).captures(warning) {
            return Self::UnknownField(found.extract::<1>().1[0]);
        }
        let Some(found) = pattern!(r"^(\S*v\S*) (\w+) is deprecated").captures(warning) else { return Self::Other };
        let [api_version, kind] = found.extract().1;
        let removed = pattern!(r"unavailable in v(1\.\d+)").captures(warning).and_then(|found| found[1].parse().ok());
        Self::Deprecated { api_version, kind, removed }
    }
}

impl Refusal {
    /// A webhook was asked, and said no.
    pub fn is_webhook_denial(&self) -> bool {
        self.message.contains("admission webhook") && self.message.contains("denied the request")
    }

    /// Whether the request failed because a webhook could not be called, and not because the object was refused.
    pub fn is_webhook_failure(&self) -> bool {
        self.message.contains("failed calling webhook") || self.message.contains("conversion webhook for")
    }

    pub fn is_policy_denial(&self) -> bool {
        self.message.contains("AdmissionPolicy")
    }

    pub fn is_dry_run_unsupported(&self) -> bool {
        self.message.contains("does not support dry run")
    }

    /// Whether admission looked for another object, such as a ServiceAccount, and did not find it.
    pub fn lacks_an_object(&self) -> bool {
        self.message.ends_with("found")
    }

    /// Whether the object or its namespace is on its way out.
    pub fn is_of_something_going(&self) -> bool {
        pattern!("being terminated|Precondition failed").is_match(&self.message)
    }
}

/// Whether one of Kubernetes' own controllers is about to supply what a Pod was refused for.
pub fn is_about_to_be_mended(said: &str) -> bool {
    pattern!("No API token found|status unknown for quota").is_match(said)
}

pub fn names_unknown_field(said: &str) -> bool {
    pattern!("unknown field|not declared").is_match(said)
}

pub fn says_already_exists(said: &str) -> bool {
    pattern!("AlreadyExists|already exists").is_match(said)
}

/// A `${NAME}` in a refusal: the manifest is a template that some script fills in.
pub fn placeholder(said: &str) -> Option<&str> {
    Some(pattern!(r"\$\{\w+\}|\(\(\w+\)\)|\{\{[\w. ]+\}\}").find(said)?.as_str())
}

/// Whether a complaint, such as "Required value", says nothing without its field.
pub fn needs_its_field(complaint: &str) -> bool {
    complaint.len() < 40 || complaint.starts_with("Invalid value")
}

/// Whether a cause only sums up others.
pub fn is_summary(said: &str) -> bool {
    pattern!("contributed to estimated|cost total for entire|some validation rules were not checked").is_match(said)
}

/// A path into a CRD's schema as the path of the field that it describes.
pub fn short_path(field: &str) -> String {
    let inside = pattern!(r"^spec\.(validation|versions\[\d+\]\.schema)\.openAPIV3Schema\.").replace(field, "");
    let plain = pattern!(r"properties\[([^\]]*)\]").replace_all(&inside, "$1").replace(".items.", "[].");
    plain.replace("<nil>", "")
}

/// A server that refuses a patch quotes all of it before the reason.
pub fn without_long_values(said: &str) -> String {
    pattern!(r#"Invalid value: "(?:[^"\\]|\\.){200,}""#).replace_all(said, r#"Invalid value: "…""#).into_owned()
}

/// The complaint without dumped Go values, addresses and advice.
pub fn complaint(said: &str) -> String {
    let said = one_line(said);
    // A Pod's name differs from one try to the next.
    let said = pattern!(r#"^pods "[^"]*" is forbidden: "#).replace(&said, "");
    let said =
        pattern!(r"^Invalid value: (\[\]|&|\*)?([\w.]+\{|\{|map\[|\[\]).*?[})]: ([a-zA-Z])").replace(&said, "$3");
    let said =
        pattern!(r"^(Forbidden|Required value): | \(try simplifying the rule[^)]*\)|ERROR: <input>:\d+:\d+: | \| .*$")
            .replace_all(&said, "");
    clip(&pattern!("0x[0-9a-f]{6,}").replace_all(&without_go_values(&said), "0x…"), 240)
}

pub fn exceeds_a_quota(said: &str) -> bool {
    said.contains("exceeded quota: ")
}

/// What to do about a refusal, where its words show that.
pub fn advice(said: &str) -> &'static str {
    const MIGRATE: &str = "before the upgrade, rewrite the stored objects at a version that stays, and remove the old one from status.storedVersions";
    const ADVICE: &[(&str, &str)] = &[
        (
            "SchemaError(",
            "correct that CRD's schema, or require a later Kubernetes. A first `helm install` may finish before the server publishes it, \
             but from then on Helm and `kubectl apply` fail for everything in the cluster",
        ),
        ("x-kubernetes-list-map-keys", "give the list's key a default, or make it required"),
        (
            "must be greater than or equal to 1",
            "raise it; a HorizontalPodAutoscaler scales to zero only with the HPAScaleToZero feature gate",
        ),
        // kubernetes/kubernetes#99804: compiled with Go 1.16, a server before 1.21 takes every zero value for null.
        (
            r#"must be of type string: "null""#,
            "if the value is an empty string, try the official build of 1.20: conda-forge's has a fault that refuses it",
        ),
        (
            "field is immutable",
            "delete the object before the upgrade, so that it is made again, or keep the field as it was",
        ),
        ("must appear in spec.versions", MIGRATE),
        ("was previously a storage version", MIGRATE),
        ("feature gate", "require a Kubernetes on which that feature gate is on, or leave the field out here"),
        ("exceeds budget", "bound what the rule reads with maxLength, maxItems or maxProperties"),
        ("compilation failed", "the rule uses CEL that this version lacks: rewrite it, or require a later Kubernetes"),
        ("Too long: m", "if this is kubectl's last-applied annotation, install with create or server-side apply"),
        ("field not declared in schema", "server-side apply refuses fields that this version lacks: leave it out here"),
        (
            "ValidationError(",
            "Helm refuses what does not fit this version's schema: correct the field or leave it out here, or install with --disable-openapi-validation",
        ),
        (
            "chart requires kubeVersion",
            "use a release whose chart allows this version; if the chart is yours, widen its kubeVersion or narrow `supports`",
        ),
        (
            "violates PodSecurity",
            "give the Pod the securityContext that its namespace enforces, or relax the namespace's label",
        ),
        ("match these scopes", "add a ResourceQuota for that PriorityClass to the namespace"),
        ("blockOwnerDeletion", "grant `update` on the owner's `finalizers` subresource"),
        ("quota", "give the containers requests and limits that fit the namespace's ResourceQuota"),
        ("api-approved.kubernetes.io", "add the api-approved.kubernetes.io annotation, or use a group outside k8s.io"),
    ];
    ADVICE.iter().find(|(sign, _)| said.contains(sign)).map_or("", |(_, advice)| advice)
}

/// Replaces each value that Go printed as `pkg.Type{...}` or `map[string]string{...}`, which the quotation still has.
pub fn without_go_values(text: &str) -> String {
    let Some(start) = pattern!(r"(&|\[\]|\*)*\b([a-z]\w*\.[A-Z]\w*|map\[\w+\]([\w.]+|interface \{\}))\{").find(text)
    else {
        return text.to_owned();
    };
    let (rest, mut depth) = (&text[start.end()..], 1);
    let end = rest.find(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    });
    format!("{}{{…}}{}", &text[..start.start()], end.map(|end| without_go_values(&rest[end + 1..])).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dumped_values_are_left_out() {
        let probe = "Invalid value: core.Probe{Handler:core.Handler{Exec:(*core.ExecAction)(0xc01ec1bd60)}, Period:10}: must not be set";
        assert_eq!(complaint(probe), "must not be set");
        assert_eq!(
            complaint(r#"Invalid value: "null": must be a string"#),
            r#"Invalid value: "null": must be a string"#
        );
    }

    #[test]
    fn the_reason_survives_a_quoted_patch() {
        let said = format!(r#"patch: Invalid value: "map[{}]": cannot convert int64"#, r#"a:\"b\" "#.repeat(900));
        assert_eq!(without_long_values(&said), r#"patch: Invalid value: "…": cannot convert int64"#);
        assert_eq!(without_long_values(r#"Invalid value: "v1": gone"#), r#"Invalid value: "v1": gone"#);
    }

    #[test]
    fn a_schema_path_reads_as_the_field() {
        let field =
            "spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default";
        assert_eq!(short_path(field), "spec.ports[].protocol.default");
    }

    #[test]
    fn go_values_go_and_other_braces_stay() {
        let said = r#"selector: Invalid value: &v1.LabelSelector{MatchLabels:map[string]string{"a":"b"}}: immutable {x} []core.Port{{"#;
        assert_eq!(without_go_values(said), "selector: Invalid value: {…}: immutable {x} {…}");
    }

    #[test]
    fn the_ways_for_a_call_to_fail_are_told_apart() {
        for (ending, fault) in [
            ("context deadline exceeded", CallFault::Timeout),
            ("x509: certificate relies on legacy Common Name field", CallFault::Tls),
            ("no endpoints available for service \"s\"", CallFault::NoBackend),
            ("EOF", CallFault::Other),
        ] {
            let said = format!("failed calling webhook \"w.io\": Post \"https://s.n.svc:443/?timeout=2s\": {ending}");
            let call = FailedCall::of(&said);
            assert_eq!((call.webhook, call.service, call.fault), (Some("w.io"), Some(("n", "s")), fault));
        }
    }
}
