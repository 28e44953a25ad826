//! Splits the server's long refusal of an object into one finding for each cause.

use kubematrix_model::{
    Refusal,
    prose::{clip, one_line, pattern},
    record::{Finding, Kind, Severity},
};

/// `subject` is what was refused.
pub fn findings(subject: &str, kind: &str, refusal: &Refusal) -> Vec<Finding> {
    if refusal.is_webhook_failure() {
        return vec![crate::webhook::failure(&refusal.message, Severity::Fail).about(subject)];
    }
    let mut causes: Vec<(String, String)> =
        refusal.causes.iter().filter(|(_, said)| !said.is_empty()).cloned().collect();
    if causes.is_empty() {
        causes.push((String::new(), refusal.message.clone()));
    }
    // The server lists them in a random order. Those that only sum up others go last.
    causes.sort_by_key(|(field, said)| (is_summary(said), field.clone(), said.clone()));
    let finding = |(field, said): &(String, String)| {
        let (path, complaint) = (short_path(field), complaint(said));
        let leaf = path.rsplit('.').next().unwrap_or_default();
        // "Required value" or "Invalid value" says nothing without its field.
        let short = if (complaint.len() < 40 || complaint.starts_with("Invalid value")) && !leaf.is_empty() {
            format!("{leaf}: {complaint}")
        } else {
            complaint.clone()
        };
        let (place, quote) =
            if field.is_empty() { Default::default() } else { (format!(" at {path}"), format!("{field}: ")) };
        let finding = Finding::new(Kind::Rejected, Severity::Fail, format!("{kind} is refused: {short}"));
        let finding = finding.saying(format!("{subject} is refused{place}: {complaint}")).about(subject);
        let paths = Some(path).into_iter().filter(|path| !path.is_empty()).collect();
        Finding { paths, ..finding.quoting(&format!("{quote}{}", clip(said, 1200))).advising(advice(said)) }
    };
    causes.iter().map(finding).collect()
}

fn is_summary(said: &str) -> bool {
    pattern!("contributed to estimated|cost total for entire|some validation rules were not checked").is_match(said)
}

/// A path into a CRD's schema as the path of the field that it describes.
fn short_path(field: &str) -> String {
    let inside = pattern!(r"^spec\.(validation|versions\[\d+\]\.schema)\.openAPIV3Schema\.").replace(field, "");
    let plain = pattern!(r"properties\[([^\]]*)\]").replace_all(&inside, "$1").replace(".items.", "[].");
    plain.replace("<nil>", "")
}

/// The complaint without dumped Go values, addresses and advice.
fn complaint(said: &str) -> String {
    let said = one_line(said);
    // A Pod's name differs from one try to the next.
    let said = pattern!(r#"^pods "[^"]*" is forbidden: "#).replace(&said, "");
    let said =
        pattern!(r"^Invalid value: (\[\]|&|\*)?([\w.]+\{|\{|map\[|\[\]).*?[})]: ([a-zA-Z])").replace(&said, "$3");
    let said =
        pattern!(r"^(Forbidden|Required value): | \(try simplifying the rule[^)]*\)|ERROR: <input>:\d+:\d+: | \| .*$")
            .replace_all(&said, "");
    clip(&pattern!("0x[0-9a-f]{6,}").replace_all(&crate::wording::trimmed(&said), "0x…"), 240)
}

fn advice(said: &str) -> &'static str {
    const ADVICE: &[(&str, &str)] = &[
        ("x-kubernetes-list-map-keys", "give the list's key a default, or make it required"),
        (
            "must be greater than or equal to 1",
            "raise it; a HorizontalPodAutoscaler scales to zero only with the HPAScaleToZero feature gate",
        ),
        ("exceeds budget", "bound what the rule reads with maxLength, maxItems or maxProperties"),
        ("compilation failed", "the rule uses CEL that this version lacks: rewrite it, or require a later Kubernetes"),
        ("Too long: m", "if this is kubectl's last-applied annotation, install with create or server-side apply"),
        ("field not declared in schema", "server-side apply refuses fields that this version lacks: leave it out here"),
        ("chart requires kubeVersion", "narrow `supports` to the chart's kubeVersion, or widen that"),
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
    fn a_schema_path_reads_as_the_field() {
        let field =
            "spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default";
        assert_eq!(short_path(field), "spec.ports[].protocol.default");
    }
}
