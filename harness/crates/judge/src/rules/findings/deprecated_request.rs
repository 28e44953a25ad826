//! A call of the operator's to an API that a later Kubernetes removes.

use std::collections::BTreeMap;

use kubematrix_model::{
    apis,
    record::{Finding, Forecast, Severity},
};

use crate::{
    facts::Facts,
    rule::{Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let mut first = BTreeMap::new();
    for (_, request, pod) in facts.own_requests().filter(|(_, it, _)| it.code < 400 && !it.resource.is_empty()) {
        first.entry((&request.api_version, &request.resource)).or_insert((request, pod));
    }

    for (request, pod) in first.into_values() {
        let kind = apis::kind_of(&request.api_version, &request.resource).unwrap_or(&request.resource);
        let removed = request.annotations.get("k8s.io/removed-release").and_then(|release| release.parse().ok());
        // An API with no planned removal, such as Endpoints, is not reported. Servers before 1.19 mark no request as
        // deprecated.
        let is_doomed = apis::lifetime(&request.api_version, kind).is_some_and(|it| it.removed.is_some());
        if is_doomed || request.annotations.contains_key("k8s.io/deprecated") {
            let severity = if removed.is_some() { Severity::Warn } else { Severity::Note };
            let subject = format!("{} sends `{}`: {kind}", facts.name_of(pod), request.line());
            let finding = words::api::deprecated(&request.api_version, kind, removed, severity, &subject);
            let calls = format!("{} {}", request.api_version, request.resource);
            let forecast = removed.map(|breaks_on| Forecast { breaks_on, calls, disproved_on: None });
            found.findings.push(Finding { forecast, ..finding });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn only_a_planned_removal_warns() {
        let call = |notes: &[(&str, &str)]| {
            let annotations = notes.iter().map(|(key, value)| (key.to_string(), value.to_string())).collect();
            Story::running().ask(Request { annotations, ..request("list", "endpoints", 200) }).verdict()
        };
        let doomed = call(&[("k8s.io/deprecated", "true"), ("k8s.io/removed-release", "1.32")]);
        assert_eq!(grave(&doomed), [(Kind::DeprecatedApi, Warn)]);
        assert_eq!(doomed.findings[0].forecast.as_ref().unwrap().breaks_on, Minor(32));
        assert_eq!(grave(&call(&[("k8s.io/deprecated", "true")])), []);
    }
}
