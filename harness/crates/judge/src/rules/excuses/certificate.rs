//! A Certificate that asks for what only cert-manager can make, and whose Secret the failing program mounts or reads.

use kubematrix_model::{Workload, timeline::UnsupportedCertificate};

use crate::{
    facts::Facts,
    rule::{Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let may_be_at_fault = |workload: &Workload| symptom.workload().is_none_or(|failing| failing == workload);
    let is_used = |unsupported: &&UnsupportedCertificate| {
        facts.activity.pods.iter().filter(|pod| pod.info.main_runs() && may_be_at_fault(&pod.info.workload)).any(
            |pod| {
                let mut requests = pod.requests_between(f64::NEG_INFINITY, symptom.at);
                unsupported.users.contains(&pod.info.workload)
                    || requests.any(|(_, it)| it.resource == "secrets" && it.name == unsupported.secret)
            },
        )
    };
    let UnsupportedCertificate { certificate, request, .. } =
        facts.installs().flat_map(|install| &install.unsupported_certificates).find(is_used)?;
    Some(Excuse::Untested(format!(
        "{certificate} asks for {request}, which only cert-manager itself can make; add it to `needs`, and run on kind"
    )))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_keystore_that_nobody_mounts_excuses_nothing() {
        let status = |users| {
            let certificate = object("cert-manager.io/v1", "Certificate");
            let keystore = UnsupportedCertificate {
                certificate,
                request: "a keystore".to_owned(),
                secret: "tls".to_owned(),
                users,
            };
            Story::starting().install(|it| it.unsupported_certificates.push(keystore)).exit(1, "no").verdict().status
        };
        assert_eq!(status(vec![workload("Deployment", "operator")]), Status::Untested);
        assert_eq!(status(Vec::new()), Status::Fail);
    }
}
