//! A Certificate that asks for what only cert-manager can make, and whose Secret the failing program mounts or reads.

use kubematrix_model::{
    Workload,
    messages::{crash::Sign, log_line},
    timeline::UnsupportedCertificate,
};

use crate::{
    facts::Facts,
    logged_errors,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    if has_other_words(facts, symptom) {
        return None;
    }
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

/// Whether the program says what is wrong, and that is not about certificates.
fn has_other_words(facts: &Facts<'_>, symptom: &Symptom<'_>) -> bool {
    let lines = match &symptom.about {
        About::Exit { crash, .. } if crash.sign != Some(Sign::MissingFile) => Vec::from_iter(crash.lines.lines()),
        About::Step(played) => logged_errors::during(facts, played),
        _ => Vec::new(),
    };
    !lines.is_empty() && !lines.into_iter().any(log_line::speaks_of_certificates)
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_keystore_that_nobody_mounts_excuses_nothing() {
        let status = |users, words| {
            let certificate = object("cert-manager.io/v1", "Certificate");
            let keystore = UnsupportedCertificate {
                certificate,
                request: "a keystore".to_owned(),
                secret: "tls".to_owned(),
                users,
            };
            Story::starting().install(|it| it.unsupported_certificates.push(keystore)).exit(1, words).verdict().status
        };
        let operator = || vec![workload("Deployment", "operator")];
        assert_eq!(status(operator(), "no keystore"), Status::Untested);
        assert_eq!(status(operator(), "panic: nil map"), Status::Fail);
        assert_eq!(status(Vec::new(), "no keystore"), Status::Fail);
    }

    #[test]
    fn a_step_is_excused_only_if_the_operator_gives_no_other_reason() {
        let status = |line| {
            let certificate = object("cert-manager.io/v1", "Certificate");
            let users = vec![workload("Deployment", "operator")];
            let keystore =
                UnsupportedCertificate { certificate, request: String::new(), secret: "tls".to_owned(), users };
            let story = Story::running().install(|it| it.unsupported_certificates.push(keystore));
            story.scenario().log(line).miss(unmet(|_| {})).verdict().status
        };
        assert_eq!([status("ERROR no keystore"), status("ERROR bad size")], [Status::Untested, Status::Fail]);
    }
}
